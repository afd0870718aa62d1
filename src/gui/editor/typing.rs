//! The editor's text fields. What is typed waits here until it is entered, and is then one edit.

use egui::text::{CCursor, CCursorRange};
use egui::{Id, Key, Response, TextEdit, Ui};

use crate::document::Edit;
use crate::format::WordList;
use crate::generate::{Kind, Recipe};
use crate::model::{Diagnostic, Word};

/// Text that moves no word is entered after so long a pause. Half a word would only shake the grid.
const PAUSE_SECONDS: f64 = 0.8;
/// A field that is to have the focus may first have to be made, or scrolled to.
const FRAMES_TO_FIND_FIELD: u8 = 5;

/// The numbers are rows of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Title,
    Answer,
    Word(usize),
    Clue(usize),
    NewWord,
}

#[derive(Clone)]
struct Typed {
    field: Field,
    /// What edits call the field's row.
    name: String,
    text: String,
    /// When it was last changed, unless it has been entered since.
    changed_at: Option<f64>,
}

#[derive(Default)]
pub struct Typing {
    open: Option<Typed>,
    entered: Vec<Typed>,
    /// The field that is to have the focus, and the frames left for finding it.
    wanted: Option<(Field, u8)>,
}

impl Field {
    pub fn id(self) -> Id {
        Id::unique(("editor", self))
    }
}

impl Typing {
    pub fn focus(&mut self, field: Field) {
        self.wanted = Some((field, FRAMES_TO_FIND_FIELD));
    }

    pub fn is_pending(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.changed_at.is_some() && !open.text.is_empty())
    }

    /// Shows `stored`, or what has been typed over it. `name` is what edits call its row.
    pub fn field(
        &mut self,
        ui: &mut Ui,
        field: Field,
        (name, stored): (&str, &str),
        style: impl for<'t> FnOnce(TextEdit<'t>) -> TextEdit<'t>,
    ) -> Response {
        let own = self.open.as_ref().filter(|open| open.field == field);
        let mut text = own.map_or(stored, |open| &open.text).to_owned();
        // Return does not leave a field of several lines, so no letter of the next word is missed.
        let edit = match field {
            Field::NewWord => TextEdit::multiline(&mut text).desired_rows(1),
            _ => TextEdit::singleline(&mut text),
        };
        let response = ui.add(style(edit.id(field.id())));
        if response.changed() {
            if let Some(other) = self.open.take_if(|open| open.field != field) {
                self.entered.push(other);
            }
            let typed = |text: &str| Typed {
                field,
                name: name.into(),
                text: text.into(),
                changed_at: Some(ui.input(|input| input.time)),
            };
            let (lines, rest) = text.rsplit_once('\n').unwrap_or(("", &text));
            self.entered.extend(lines.lines().map(typed));
            self.open = Some(typed(rest));
        }
        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            self.open.take_if(|open| open.field == field);
        }
        if self.wanted.take_if(|(wanted, _)| *wanted == field).is_some() {
            response.request_focus();
            ui.ctx().request_repaint();
        }
        // As in a spreadsheet, what is typed in a cell that the keyboard has reached replaces its text.
        let is_by_pointer = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        let is_cell = matches!(field, Field::Word(_) | Field::Clue(_));
        if is_cell && response.gained_focus() && !is_by_pointer && !response.changed() {
            select_all(ui, field.id(), &text);
        }
        response
    }

    /// The edits entered in this frame.
    pub fn end_frame(&mut self, ctx: &egui::Context, recipe: &Recipe) -> Vec<Result<Edit, Diagnostic>> {
        self.wanted = self.wanted.and_then(|(field, frames)| Some((field, frames.checked_sub(1)?)));
        if self.wanted.is_some() {
            ctx.request_repaint();
        }
        if let Some(left) = self.open.take_if(|open| !ctx.memory(|memory| memory.has_focus(open.field.id())))
        {
            self.entered.push(left);
        }
        if let Some(open) = &mut self.open
            && !matches!(open.field, Field::Word(_) | Field::NewWord)
            && let Some(changed_at) = open.changed_at
        {
            let left = changed_at + PAUSE_SECONDS - ctx.input(|input| input.time);
            if left > 0.0 {
                ctx.request_repaint_after_secs(left as f32);
            } else {
                self.entered.push(open.clone());
                open.changed_at = None;
            }
        }
        self.entered.drain(..).filter_map(|typed| typed.edit(recipe)).collect()
    }

    /// Enters the open field now.
    pub fn close(&mut self, recipe: &Recipe) -> Option<Result<Edit, Diagnostic>> {
        self.open.take()?.edit(recipe)
    }

    pub fn has_text_in(&self, field: Field) -> bool {
        self.open.as_ref().is_some_and(|open| open.field == field && !open.text.trim().is_empty())
    }
}

fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), id);
}

impl Typed {
    fn edit(self, recipe: &Recipe) -> Option<Result<Edit, Diagnostic>> {
        self.changed_at?;
        let text = self.text.trim();
        Some(match self.field {
            Field::Title => Ok(Edit::Title(text.into())),
            Field::Clue(_) => Ok(Edit::Clue(self.name, text.into())),
            Field::Word(_) if text.is_empty() => Ok(Edit::Remove(self.name)),
            Field::Word(_) => Word::new(text).map(|word| Edit::Replace(self.name, word)),
            Field::NewWord if text.is_empty() => return None,
            Field::NewWord => WordList::of_typed_line(text).map(Edit::Add),
            Field::Answer => {
                let mut recipe = recipe.clone();
                let Kind::Search(options) = &mut recipe.kind else { return None };
                options.message = (!text.is_empty()).then(|| text.into());
                options.theme_message = false;
                Ok(Edit::Choose(Box::new(recipe)))
            }
        })
    }
}
