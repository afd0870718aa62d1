//! The words and their clues, as a table to type in.

use egui::{
    Align, Align2, Button, Color32, Event, Frame, Key, Layout, Margin, Rect, Response, RichText, Role, Sense,
    Stroke, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::Editor;
use super::typing::Field;
use crate::document::{Edit, Row};
use crate::gui::request::Request;
use crate::gui::theme::{Look, bold, regular};
use crate::gui::{bidi, icons, paint, widgets};
use crate::model::Word;

const ROW_HEIGHT: f32 = 34.0;
const WORD_SHARE: f32 = 0.42;
const ICON_WIDTH: f32 = 24.0;
const TEXT_SIZE: f32 = 14.5;
const CELL_MARGIN: Margin = Margin::symmetric(7, 7);

impl Editor {
    pub(super) fn table(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        self.take_pasted_lines(ui, requests);
        ui.spacing_mut().item_spacing.y = 0.0;
        if !look.is_short {
            self.header(ui, look, requests);
        }
        let count = self.rows.len();
        let height = (ui.available_height() - ROW_HEIGHT - 2.0).max(ROW_HEIGHT);
        let area = egui::ScrollArea::vertical().id_salt("table").auto_shrink([false, true]);
        area.max_height(height).min_scrolled_height(0.0).show_rows(ui, ROW_HEIGHT, count, |ui, shown| {
            if let Some(wanted) = self.wanted_row.take_if(|row| *row < count) {
                let rect = widgets::row_rect(ui, wanted, shown.start, ROW_HEIGHT);
                ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
            }
            for index in shown {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                self.row(ui, look, rect, index, requests);
            }
        });
        self.new_word(ui, look);
    }

    /// Several lines pasted among the words are a list, and among the clues they are the clues from there down.
    fn take_pasted_lines(&mut self, ui: &Ui, requests: &mut Vec<Request>) {
        let has_focus = |field: Field| ui.memory(|memory| memory.has_focus(field.id()));
        let in_clue = self.picked.filter(|&row| has_focus(Field::Clue(row)));
        let is_new = has_focus(Field::NewWord);
        if !(is_new || in_clue.is_some() || self.picked.is_some_and(|row| has_focus(Field::Word(row)))) {
            return;
        }
        let is_list =
            |text: &str| text.trim().contains(['\n', '\r', '\t']) || is_new && text.contains([',', ';']);
        let is_pasted_list = |event: &mut Event| matches!(event, Event::Paste(text) if is_list(text));
        let pasted = ui.input_mut(|input| input.events.extract_if(.., is_pasted_list).next());
        match (pasted, in_clue) {
            (Some(Event::Paste(text)), Some(first)) if !text.contains('\t') => {
                for (row, clue) in self.rows.iter().skip(first).zip(text.lines()) {
                    requests.push(Request::Edit(Edit::Clue(row.name.clone(), clue.into())));
                }
            }
            (Some(Event::Paste(text)), _) => requests.push(Request::ReadList(text.into())),
            _ => {}
        }
    }

    fn header(&self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 28.0));
        for (name, x) in [("Word", 0.0), ("Clue", rect.width() * WORD_SHARE)] {
            let at = rect.left_center() + vec2(x + CELL_MARGIN.leftf(), 0.0);
            ui.painter().text(at, Align2::LEFT_CENTER, name, bold(13.0), look.palette.soft_ink.into());
        }
        rule(ui, look, rect);
        let mut end = ui.new_child(
            UiBuilder::new()
                .max_rect(rect.shrink2(vec2(6.0, 0.0)))
                .layout(Layout::right_to_left(Align::Center)),
        );
        if self.document.recipe().words().len() > 1 && widgets::link(&mut end, look, "Sort").clicked() {
            requests.push(Request::Edit(Edit::Sort));
        }
    }

    fn row(&mut self, ui: &mut Ui, look: Look<'_>, rect: Rect, index: usize, requests: &mut Vec<Request>) {
        let row = self.rows[index].clone();
        let palette = look.palette;
        let problems = self.document.problem().into_iter().chain(&self.warnings);
        let is_blamed = problems.flat_map(|problem| &problem.words).any(|word| *word == row.text);
        if is_blamed || self.picked == Some(index) {
            let tint = if is_blamed { palette.error } else { palette.accent };
            ui.painter().rect_filled(rect, 0.0, tint.faded(0.12));
        }
        rule(ui, look, rect);
        let mut end = ui.new_child(
            UiBuilder::new().id_salt(index).max_rect(rect).layout(Layout::right_to_left(Align::Center)),
        );
        let is_lit = is_blamed || self.picked == Some(index) || ui.rect_contains_pointer(rect);
        requests.extend(self.row_end(&mut end, look, &row, is_lit).map(Request::Edit));
        let (word_cell, rest) = rect.split_left_right_at_fraction(WORD_SHARE);
        let clue_cell = rest.with_max_x((rect.left() + end.available_width()).max(rest.left() + 20.0));

        let word = self.cell(ui, look, word_cell, Field::Word(index), &row);
        if self.typos.contains_key(&row.text) && !word.has_focus() {
            underline_typo(ui, look, word_cell, &row.text);
        }
        let clue = self.cell(ui, look, clue_cell, Field::Clue(index), &row);
        self.move_on(ui, &word, index, Field::Word);
        self.move_on(ui, &clue, index, Field::Clue);
    }

    /// From the right: a way to remove the word, its lock, and its likely spelling or where it came from.
    fn row_end(&self, ui: &mut Ui, look: Look<'_>, row: &Row, is_lit: bool) -> Option<Edit> {
        let palette = look.palette;
        let mut edit = None;
        ui.spacing_mut().item_spacing.x = 0.0;
        let remove =
            icon_button(ui, &format!("{} {}", if row.is_added { "Replace" } else { "Remove" }, row.text));
        if is_lit {
            let ink = if remove.hovered() { palette.error } else { palette.soft_ink };
            icons::cross(ui.painter(), remove.rect.center(), ink.into());
        }
        if remove.clicked() {
            edit = Some(Edit::Remove(row.name.clone()));
        }
        if row.is_pinned {
            let unpin = icon_button(ui, &format!("Unpin {}", row.text));
            icons::lock(ui.painter(), unpin.rect.center(), palette.accent.into());
            if unpin.clicked() {
                edit.get_or_insert(Edit::Unpin(row.name.clone()));
            }
        }
        if let Some(meant) = self.typos.get(&row.text) {
            ui.spacing_mut().button_padding = vec2(8.0, 3.0);
            let fix = ui.add(
                Button::new(RichText::new(format!("{meant}?")).size(13.0).color(palette.accent))
                    .small()
                    .truncate(),
            );
            widgets::name(&fix, &format!("Change {} to {meant}", row.text));
            if fix.clicked()
                && let Ok(word) = Word::new(meant)
            {
                edit.get_or_insert(Edit::Replace(row.name.clone(), word));
            }
        } else if row.is_added && !self.document.recipe().is_dense() {
            ui.label(RichText::new("added").size(12.0).weak());
        }
        edit
    }

    /// Until it has the focus, its text is painted here, in reading order and with its article dimmed.
    fn cell(&mut self, ui: &mut Ui, look: Look<'_>, rect: Rect, field: Field, row: &Row) -> Response {
        let palette = look.palette;
        let is_word = matches!(field, Field::Word(_));
        let (stored, article) = if is_word { (&row.text, row.article) } else { (&row.clue, 0) };
        let has_focus = ui.memory(|memory| memory.has_focus(field.id()));
        let mut inside = ui.new_child(UiBuilder::new().id_salt(field).max_rect(rect.shrink2(vec2(0.0, 1.0))));
        let response = self.typing.field(&mut inside, field, (&row.name, stored), |edit| {
            let edit = edit.font(regular(TEXT_SIZE)).desired_width(rect.width());
            if has_focus {
                edit.margin(CELL_MARGIN)
            } else {
                edit.frame(Frame::new().inner_margin(CELL_MARGIN)).text_color(Color32::TRANSPARENT)
            }
        });
        widgets::name(&response, &format!("{} {}", if is_word { "Word:" } else { "Clue for" }, row.text));
        if has_focus {
            return response;
        }
        let needs_clue = stored.is_empty() && self.document.recipe().search().is_none();
        let parts = if needs_clue {
            vec![("Needs a clue", palette.error)]
        } else {
            vec![(&stored[..article], palette.soft_ink), (&stored[article..], palette.ink)]
        };
        let mut room = rect.shrink2(vec2(CELL_MARGIN.leftf(), 0.0));
        for (text, ink) in parts {
            let galley = bidi::line(ui.painter(), text, regular(TEXT_SIZE), room.width());
            let start = room.left_center();
            room.min.x += galley.size().x;
            paint::text_from(ui.painter(), start, galley, ink);
        }
        response
    }

    /// Return and the arrow keys go up and down a column, and from its foot to the new word.
    fn move_on(&mut self, ui: &Ui, cell: &Response, index: usize, column: fn(usize) -> Field) {
        if cell.has_focus() && self.picked != Some(index) {
            (self.picked, self.wanted_row) = (Some(index), Some(index));
            ui.ctx().request_repaint();
        }
        let pressed = |key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        let next = if cell.lost_focus() && pressed(Key::Enter) || cell.has_focus() && pressed(Key::ArrowDown)
        {
            index + 1
        } else if cell.has_focus() && index > 0 && pressed(Key::ArrowUp) {
            index - 1
        } else {
            return;
        };
        self.go_to(next, column);
    }

    fn go_to(&mut self, row: usize, column: fn(usize) -> Field) {
        self.typing.focus(if row < self.rows.len() { column(row) } else { Field::NewWord });
        self.wanted_row = Some(row);
    }

    fn new_word(&mut self, ui: &mut Ui, look: Look<'_>) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        rule(ui, look, rect);
        let had_text = self.typing.has_text_in(Field::NewWord);
        let new_row = self.document.recipe().words().len();
        let has_focus = ui.memory(|memory| memory.has_focus(Field::NewWord.id()));
        let mut inside = ui.new_child(UiBuilder::new().max_rect(rect.shrink2(vec2(0.0, 1.0))));
        let response = self.typing.field(&mut inside, Field::NewWord, ("", ""), |edit| {
            let edit = edit
                .font(regular(TEXT_SIZE))
                .desired_width(rect.width())
                .hint_text("Type a word, or paste a list…");
            if has_focus {
                edit.margin(CELL_MARGIN)
            } else {
                edit.frame(Frame::new().inner_margin(CELL_MARGIN))
            }
        });
        widgets::name(&response, "New word");
        let pressed = |key| ui.input(|input| input.key_pressed(key) && input.modifiers.is_none());
        if response.gained_focus() {
            self.picked = None;
        }
        if had_text && response.lost_focus() && pressed(Key::Tab) {
            self.typing.focus(Field::Clue(new_row));
            self.wanted_row = Some(new_row);
        } else if response.has_focus() && pressed(Key::Enter) {
            self.wanted_row = Some(new_row);
        } else if response.has_focus() && !self.rows.is_empty() && pressed(Key::ArrowUp) {
            self.go_to(self.rows.len() - 1, Field::Word);
        }
    }
}

fn rule(ui: &Ui, look: Look<'_>, row: Rect) {
    ui.painter().hline(row.x_range(), row.bottom() - 0.5, Stroke::new(1.0, look.palette.rule));
}

fn underline_typo(ui: &Ui, look: Look<'_>, cell: Rect, word: &str) {
    let room = cell.width() - CELL_MARGIN.sum().x;
    let width = bidi::line(ui.painter(), word, regular(TEXT_SIZE), room).size().x;
    let start = cell.left_center() + vec2(CELL_MARGIN.leftf(), 10.0);
    let ends = [start, start + vec2(width, 0.0)];
    ui.painter().extend(egui::Shape::dotted_line(&ends, look.palette.error, 3.5, 1.0));
}

/// It is no tab stop: the Edit menu does the same for the keyboard.
fn icon_button(ui: &mut Ui, name: &str) -> Response {
    let (_, response) = ui.allocate_exact_size(vec2(ICON_WIDTH, ROW_HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response.on_hover_text(name)
}
