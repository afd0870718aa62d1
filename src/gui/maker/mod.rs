//! Making a puzzle: words on the left, and the puzzle on the right, redrawn while typing.

mod draft;
mod form;
mod review;

use std::path::PathBuf;

use draft::{Draft, Words};
use egui::{Button, Frame, Margin, Rect, RichText, Ui, vec2};

use super::command::Command;
use super::request::{Purpose, Request};
use super::task::Task;
use super::theme::Look;
use super::{paint, widgets};
use crate::format::{Opened, WordList};
use crate::game::Game;
use crate::generate::{Made, fresh_seed};
use crate::model::{Diagnostic, Puzzle};
use crate::store::{Origin, Store};

pub struct Maker {
    draft: Draft,
    /// The draft that the preview was begun for.
    previewed: Option<Draft>,
    list: WordList,
    task: Option<Task<Made>>,
    preview: Option<Preview>,
    problems: Vec<Diagnostic>,
    shows_answers: bool,
    pub status: String,
}

struct Preview {
    generated: Puzzle,
    blank: Game,
    solved: Game,
}

impl Preview {
    fn new(generated: Puzzle, draft: &Draft) -> Self {
        let blank = Game::new(draft.finish(generated.clone()));
        Self { solved: blank.solved(), blank, generated }
    }
}

impl Maker {
    pub fn new(store: &mut Store) -> Self {
        Self {
            draft: store.read(draft::FILE),
            previewed: None,
            list: WordList::default(),
            task: None,
            preview: None,
            problems: Vec::new(),
            shows_answers: true,
            status: String::new(),
        }
    }

    /// The finished puzzle, unless the preview is out of date.
    pub fn game(&self) -> Option<&Game> {
        self.preview.as_ref().filter(|_| self.task.is_none()).map(|preview| &preview.blank)
    }

    pub fn has_words(&self) -> bool {
        !self.draft.words.trim().is_empty()
    }

    pub fn set_words(&mut self, words: String) {
        (self.draft.source, self.draft.words) = (Words::Own, words);
    }

    pub fn set_file(&mut self, purpose: &Purpose, path: PathBuf) {
        *match purpose {
            Purpose::Silhouette => &mut self.draft.silhouette,
            Purpose::Pattern => &mut self.draft.pattern,
            _ => &mut self.draft.dictionary,
        } = Some(path);
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>, store: &mut Store, requests: &mut Vec<Request>) {
        let side =
            Frame::side_top_panel(ui.style()).inner_margin(Margin { left: 18, right: 4, top: 16, bottom: 8 });
        egui::Panel::left("form")
            .frame(side)
            .resizable(false)
            .exact_size(if ui.available_width() > 900.0 { 350.0 } else { 316.0 })
            .show(ui, |ui| {
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    ui.set_width(ui.available_width() - 12.0);
                    ui.heading("Make a puzzle");
                    form::show(ui, look, &mut self.draft, self.previewed.is_none(), requests);
                });
            });
        let desk = Frame::new().fill(look.palette.desk.into()).inner_margin(Margin::symmetric(16, 12));
        egui::CentralPanel::no_frame().frame(desk).show(ui, |ui| {
            self.buttons(ui, look, requests);
            if !self.problems.is_empty() {
                widgets::problems(ui, look, &self.problems, |ui| {
                    review::remedies(ui, &self.problems, &mut self.draft)
                });
            }
            let height = ui.available_height() * if self.draft.is_crossword { 0.36 } else { 0.22 };
            egui::Panel::bottom("review")
                .frame(Frame::NONE)
                .show_separator_line(false)
                .exact_size(height)
                .show(ui, |ui| self.review(ui, look));
            self.picture(ui, look);
        });
        self.follow_draft(ui.ctx(), store);
    }

    fn follow_draft(&mut self, ctx: &egui::Context, store: &mut Store) {
        if self.previewed.as_ref() != Some(&self.draft) {
            let before = self.previewed.replace(self.draft.clone());
            if before.as_ref().is_some_and(|before| before.same_grid(&self.draft)) {
                self.preview =
                    self.preview.take().map(|preview| Preview::new(preview.generated, &self.draft));
            } else {
                self.start(ctx);
            }
            store.update(draft::FILE, |stored: &mut Draft| stored.clone_from(&self.draft));
            self.status.clear();
            ctx.request_repaint();
        }
        if let Some(result) = Task::finish(&mut self.task) {
            let (puzzle, problems) = result
                .map_or_else(|problem| (None, vec![problem]), |made| (Some(made.puzzle), made.warnings));
            self.problems = [problems, self.list.warnings.clone()].concat();
            self.preview = puzzle.map(|puzzle| Preview::new(puzzle, &self.draft));
            ctx.request_repaint();
        }
    }

    fn start(&mut self, ctx: &egui::Context) {
        let is_own = self.draft.source == Words::Own;
        let parsed = WordList::parse(if is_own { &self.draft.words } else { "" });
        self.list = parsed.clone().unwrap_or_default();
        if parsed.is_err() || is_own && self.list.words.is_empty() && !self.draft.is_dense() {
            (self.task, self.preview, self.problems) = (None, None, parsed.err().into_iter().collect());
            return;
        }
        let (draft, list) = (self.draft.clone(), self.list.clone());
        self.task = Some(Task::spawn(ctx, move |control| draft.make(&list, control)));
    }

    fn buttons(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let (ready, narrow) = (self.game().is_some(), ui.available_width() < 560.0);
        let mut leave = |ui: &mut Ui, game: Option<&Game>| {
            if let Some(game) = game
                .filter(|_| ui.add_enabled_ui(ready, |ui| widgets::primary(ui, look, "Play")).inner.clicked())
            {
                requests.push(Request::start(
                    Opened::new(game.puzzle().clone(), Vec::new()),
                    Origin { unsaved: true },
                ));
            } else if game.is_none() {
                ui.add_enabled_ui(false, |ui| widgets::primary(ui, look, "Play"));
            }
            for (name, command) in
                [("Print", Command::Print), ("Export", Command::ExportPages), ("Save", Command::Save)]
            {
                widgets::command_button(ui, Button::new(name), command, ready, requests);
            }
        };
        let game = self.preview.as_ref().map(|preview| &preview.blank);
        let mut vary = |ui: &mut Ui| {
            if ui.button("Shuffle").clicked() {
                (self.draft.seed, self.draft.struck) = (fresh_seed(), Vec::new());
            }
            ui.checkbox(&mut self.shows_answers, "Show answers");
            widgets::announce(&ui.add(egui::Label::new(RichText::new(&self.status).weak()).truncate()));
        };
        widgets::button_row(ui, |ui| {
            leave(ui, game);
            if !narrow {
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), &mut vary);
            }
        });
        if narrow {
            ui.horizontal(vary);
        }
    }

    fn picture(&mut self, ui: &mut Ui, look: Look<'_>) {
        let space = ui.available_rect_before_wrap().shrink2(vec2(0.0, 4.0));
        match &self.preview {
            Some(preview) => {
                let (rows, cols) = preview.blank.puzzle().size();
                let cells = vec2(cols as f32, rows as f32);
                let grid = Rect::from_center_size(
                    space.center(),
                    cells * ((space.size() - vec2(24.0, 24.0)) / cells).min_elem().clamp(0.1, 56.0),
                );
                paint::card(ui.painter(), grid.expand(12.0), &preview.blank, look.palette);
                paint::grid(
                    ui.painter(),
                    if self.shows_answers { &preview.solved } else { &preview.blank },
                    grid,
                    look.palette,
                );
                let described = ui.interact(grid, egui::Id::unique("preview"), egui::Sense::hover());
                described.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Preview, {rows} by {cols}"))
                });
            }
            None if self.task.is_none() && self.problems.is_empty() => {
                ui.put(
                    space,
                    egui::Label::new(
                        RichText::new("Your puzzle appears here as you type.").size(16.0).weak(),
                    ),
                );
            }
            None => {}
        }
        if let Some(share) = self.task.as_ref().and_then(|task| task.progress(ui.ctx())) {
            let mut card = ui.new_child(
                egui::UiBuilder::new().max_rect(Rect::from_center_size(space.center(), vec2(260.0, 110.0))),
            );
            if widgets::card(look)
                .show(&mut card, |ui| widgets::progress(ui, look, "Fitting the words…", share))
                .inner
            {
                (self.task, self.preview) = (None, None);
                self.problems = vec![
                    Diagnostic::warning("Cancelled.")
                        .with_hint("Change anything, or press Shuffle, to try again."),
                ];
            }
        }
    }

    fn review(&mut self, ui: &mut Ui, look: Look<'_>) {
        let typed = Some(&self.list).filter(|_| self.draft.source == Words::Own);
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            match self.preview.as_ref().map(|preview| &preview.generated) {
                Some(Puzzle::Crossword(crossword)) => review::clues(ui, look, crossword, &mut self.draft),
                Some(Puzzle::WordSearch(search)) => {
                    review::words(ui, look, search.words(), typed, &self.problems, &mut self.draft)
                }
                None if self.list.words.is_empty() => {}
                None => review::words(ui, look, &self.list.words, typed, &self.problems, &mut self.draft),
            }
        });
    }
}
