//! The editor: words on the left, the puzzle in the middle, and a few choices on the right.

mod canvas;
mod choices;
mod middle;
mod placing;
mod reading;
mod setter;
mod table;
mod toolbar;
mod typing;
mod words;

use std::collections::HashMap;

use canvas::Canvas;
use egui::{Frame, Margin, Ui};
pub use reading::ReadingDialog;
use typing::{Field, Typing};

use super::request::{List, Request};
use super::task::Task;
use super::theme::Look;
use super::widgets;
use crate::document::{Document, Edit, LayoutJob, Row};
use crate::format::WordList;
use crate::game::Game;
use crate::generate::Made;
use crate::lexicon::typos;
use crate::model::Diagnostic;
use crate::store::library::Claim;

/// The least width for all three panes side by side.
const THREE_PANES: f32 = 940.0;
const CHOICES_WIDTH: f32 = 268.0;
/// Of the window's width.
const WORDS_SHARE: f32 = 0.32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pane {
    Words,
    Puzzle,
    Choices,
}

pub struct Editor {
    pub document: Document,
    pub claim: Claim,
    /// Whether it is in My puzzles yet.
    pub is_kept: bool,
    /// Its place in the open book, where it is kept in place of My puzzles.
    pub place_in_book: Option<usize>,
    /// Why the last edit was not made.
    pub refusal: Option<Diagnostic>,
    pub status: String,
    rows: Vec<Row>,
    preview: Option<Preview>,
    warnings: Vec<Diagnostic>,
    layout: Option<(LayoutJob, Task<Made>)>,
    typos: HashMap<String, String>,
    typo_check: Option<Task<HashMap<String, String>>>,
    /// The list that was last pasted or opened.
    list: Option<List>,
    /// What that list added, which another reading of it takes back.
    added: WordList,
    typing: Typing,
    /// The row that is lit, and one that the table is to scroll to.
    picked: Option<usize>,
    wanted_row: Option<usize>,
    canvas: Canvas,
    pub setter: setter::Setter,
    page: middle::Page,
    /// What a window too narrow for everything shows.
    pane: Pane,
    shows_more: bool,
}

/// The latest grid.
struct Preview {
    blank: Game,
    solved: Game,
}

impl Editor {
    pub fn new(document: Document, claim: Claim, is_kept: bool, ctx: &egui::Context) -> Self {
        let mut editor = Self {
            document,
            claim,
            is_kept,
            place_in_book: None,
            refusal: None,
            status: String::new(),
            rows: Vec::new(),
            preview: None,
            warnings: Vec::new(),
            layout: None,
            typos: HashMap::new(),
            typo_check: None,
            list: None,
            added: WordList::default(),
            typing: Typing::default(),
            picked: None,
            wanted_row: None,
            canvas: Canvas::default(),
            setter: setter::Setter::default(),
            page: middle::Page::default(),
            pane: Pane::Words,
            shows_more: false,
        };
        editor.refresh(ctx);
        if editor.document.is_blank() {
            editor.focus_new_word();
        }
        editor
    }

    /// Catches up with a change to the document, and starts any layout that it owes.
    pub fn refresh(&mut self, ctx: &egui::Context) {
        self.layout = self.document.layout_job().map(|job| {
            let running = job.clone();
            (job, Task::spawn(ctx, move |control| running.run(control)))
        });
        self.rows = self.document.rows();
        self.warnings = self.document.warnings();
        self.picked.take_if(|row| *row >= self.rows.len());
        self.preview = self.document.latest_grid().map(|puzzle| {
            let blank = Game::new(puzzle.clone());
            Preview { solved: blank.solved(), blank }
        });
        self.page.forget();
        self.setter.refresh(&self.document);
        let recipe = self.document.recipe();
        let is_checked =
            self.document.sketch().is_none() && recipe.drawn_from.is_none() && recipe.spelling().is_english();
        let words = if is_checked { recipe.words().to_vec() } else { Vec::new() };
        self.typo_check = Some(Task::spawn(ctx, move |_| Ok(typos::corrections(&words))));
        ctx.request_repaint();
    }

    /// Returns whether a layout has just been finished.
    pub fn take_layout(&mut self, ctx: &egui::Context) -> bool {
        if let Some(found) = Task::finish(&mut self.typo_check) {
            self.typos = found.unwrap_or_default();
        }
        let Some(result) = self.layout.as_ref().and_then(|(_, task)| task.result()) else { return false };
        self.end_layout(result, ctx);
        true
    }

    fn end_layout(&mut self, result: Result<Made, Diagnostic>, ctx: &egui::Context) {
        if let Some((job, _)) = self.layout.take() {
            self.document.adopt(&job, result);
            self.refresh(ctx);
        }
    }

    pub fn is_laying_out(&self) -> bool {
        self.layout.is_some()
    }

    /// Whether there is a puzzle, or one on its way.
    pub fn has_puzzle(&self) -> bool {
        self.document.puzzle().is_some() || self.is_laying_out()
    }

    /// The finished puzzle, unless the grid is out of date.
    pub fn game(&self) -> Option<&Game> {
        self.document.puzzle().and(self.preview.as_ref()).map(|preview| &preview.blank)
    }

    pub fn picked(&self) -> Option<&Row> {
        self.rows.get(self.picked?)
    }

    /// Whether the latest grid is a crossword's, which can be worked on by hand.
    pub fn has_crossword(&self) -> bool {
        self.document.latest_grid().is_some_and(|grid| grid.as_crossword().is_some())
    }

    pub fn can_move_words(&self) -> bool {
        self.document.recipe().search().is_some()
            && self.document.latest_grid().is_some_and(|grid| grid.as_search().is_some())
    }

    pub fn focus_new_word(&mut self) {
        self.pane = Pane::Words;
        self.typing.focus(Field::NewWord);
    }

    pub fn focus_grid(&mut self) {
        self.pane = Pane::Puzzle;
        self.picked.get_or_insert(0);
        self.page.is_shown = false;
        self.canvas.wants_focus = true;
    }

    pub fn focus_sketch(&mut self) {
        self.pane = Pane::Puzzle;
        self.picked = None;
        self.setter.wants_focus = true;
        self.typing = Typing::default();
    }

    pub fn is_typing(&self) -> bool {
        self.typing.is_pending()
    }

    /// The edit that a half-typed field stands for.
    pub fn take_typing(&mut self) -> Option<Result<Edit, Diagnostic>> {
        self.typing.close(self.document.recipe())
    }

    pub fn last_added(&self) -> &WordList {
        &self.added
    }

    pub fn note_list(&mut self, list: List, added: WordList) {
        self.list = Some(list);
        self.added = added;
    }

    /// `is_saved` says whether every change is on disk, or why one cannot be.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        is_saved: Result<bool, Diagnostic>,
        requests: &mut Vec<Request>,
    ) {
        let mut later = Vec::new();
        self.panels(ui, look, is_saved, &mut later);
        self.setter.follow(&self.document, ui.ctx());
        // Typing that a click has just ended comes before what the click asks for.
        for entered in self.typing.end_frame(ui.ctx(), self.document.recipe()) {
            match entered {
                Ok(edit) => requests.push(Request::Edit(edit)),
                Err(problem) => self.refusal = Some(problem),
            }
        }
        requests.extend(later);
    }

    fn panels(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        is_saved: Result<bool, Diagnostic>,
        requests: &mut Vec<Request>,
    ) {
        let width = ui.available_width();
        let is_wide = width >= THREE_PANES;
        let panel = Frame::side_top_panel(ui.style());
        egui::Panel::top("editor")
            .frame(panel.inner_margin(Margin::symmetric(look.margin(), 0)))
            .exact_size(look.bar_height())
            .show(ui, |ui| self.toolbar(ui, look, is_saved.as_ref().ok().copied(), requests));
        let side = panel.inner_margin(Margin { bottom: 6, ..Margin::same(look.margin()) });
        if is_wide {
            let choices =
                egui::Panel::right("choices").frame(side).resizable(false).exact_size(CHOICES_WIDTH);
            choices.show(ui, |ui| self.show_pane(ui, look, Pane::Choices, None, requests));
        }
        if !look.is_narrow {
            let words = egui::Panel::left("words").frame(side).resizable(false);
            // Candidates need less room than a table of clues, and a setter's grid needs more.
            let widest = if self.document.sketch().is_some() { 300.0 } else { 460.0 };
            words.exact_size((width * WORDS_SHARE).clamp(300.0, widest)).show(ui, |ui| {
                if is_wide || self.pane == Pane::Puzzle {
                    self.pane = Pane::Words;
                }
                if !is_wide {
                    let panes = [(Pane::Words, "Words"), (Pane::Choices, "Choices")];
                    widgets::segments(ui, look, &mut self.pane, &panes);
                }
                self.show_pane(ui, look, self.pane, None, requests);
            });
        }
        let desk = Frame::new()
            .fill(look.palette.desk.into())
            .inner_margin(Margin::symmetric(look.margin(), look.margin() * 3 / 4));
        egui::CentralPanel::no_frame().frame(desk).show(ui, |ui| {
            if look.is_narrow {
                let panes = [(Pane::Words, "Words"), (Pane::Puzzle, "Puzzle"), (Pane::Choices, "Choices")];
                widgets::segments(ui, look, &mut self.pane, &panes);
            }
            let pane = if look.is_narrow { self.pane } else { Pane::Puzzle };
            self.show_pane(ui, look, pane, is_saved.err(), requests);
        });
    }

    fn show_pane(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        pane: Pane,
        unsaved: Option<Diagnostic>,
        requests: &mut Vec<Request>,
    ) {
        if let Some(sketch) = self.document.sketch().cloned() {
            return match pane {
                Pane::Words => self.slot_pane(ui, look, &sketch, requests),
                Pane::Puzzle => self.sketch_pane(ui, look, &sketch, unsaved, requests),
                Pane::Choices => self.tools_pane(ui, look, &sketch, requests),
            };
        }
        match pane {
            Pane::Words => self.words(ui, look, requests),
            Pane::Puzzle => self.middle(ui, look, unsaved, requests),
            Pane::Choices => self.choices(ui, look, requests),
        }
    }
}
