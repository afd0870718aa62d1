//! The middle pane: any problem with the buttons that mend it, above the grid or the printed page.

use std::sync::Arc;

use egui::{Rect, RichText, Ui, UiBuilder, vec2};

use super::Editor;
use super::canvas::Subject;
use crate::document::Edit;
use crate::export::{Export, Format};
use crate::game::Game;
use crate::gui::request::Request;
use crate::gui::sheet::Sheet;
use crate::gui::task::{self, Task};
use crate::gui::theme::Look;
use crate::gui::widgets;
use crate::model::{Diagnostic, Remedy};
use crate::scene::{PrintOptions, Scene};

/// The first page as it would be printed.
#[derive(Default)]
pub struct Page {
    pub is_shown: bool,
    /// What it was begun for, unless the puzzle has changed since.
    options: Option<PrintOptions>,
    task: Option<Task<Vec<Scene>>>,
    scene: Option<Arc<Scene>>,
    sheet: Sheet,
}

impl Page {
    pub fn forget(&mut self) {
        self.options = None;
    }

    fn show(&mut self, ui: &Ui, space: Rect, game: &Game, options: &PrintOptions) {
        if self.options.as_ref() != Some(options) {
            self.options = Some(options.clone());
            let games = [game.clone()];
            let export = Export { options: options.clone(), ..Export::new(Format::Pdf) };
            let lay_out =
                move |control: &_| export.scenes(&games, &export.fonts()?, control, &mut Vec::new());
            self.task = Some(Task::spawn(ui.ctx(), lay_out));
        }
        if let Some(scenes) = Task::finish(&mut self.task) {
            self.scene = scenes.ok().and_then(|scenes| scenes.into_iter().next()).map(Arc::new);
        }
        if let Some(scene) = &self.scene {
            self.sheet.show(ui, space, scene, options.font.as_deref());
        }
    }
}

impl Editor {
    /// `unsaved` is why the document cannot be kept.
    pub(super) fn middle(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        unsaved: Option<Diagnostic>,
        requests: &mut Vec<Request>,
    ) {
        self.page.is_shown &= !look.is_short;
        if self.preview.is_some() && !look.is_short {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), 32.0));
            let mut switch = ui.new_child(
                UiBuilder::new().max_rect(Rect::from_center_size(row.center(), vec2(200.0, 32.0))),
            );
            widgets::segments(&mut switch, look, &mut self.page.is_shown, &[(false, "Grid"), (true, "Page")]);
        }
        // Below the grid, so that a passing message does not shift it from under the pointer.
        let foot = widgets::bare(egui::Panel::bottom("foot"));
        foot.show(ui, |ui| self.problems(ui, look, unsaved, requests));
        let space = ui.available_rect_before_wrap().shrink2(vec2(0.0, 4.0));
        let is_stale = self.document.problem().is_some();
        match &self.preview {
            Some(preview) if self.page.is_shown => {
                self.page.show(ui, space, &preview.blank, &look.settings.print)
            }
            Some(preview) => {
                let subject =
                    Subject { game: &preview.solved, rows: &self.rows, recipe: self.document.recipe() };
                let before = self.picked;
                if let Some(edit) = self.canvas.show(ui, look, space, subject, &mut self.picked) {
                    requests.push(Request::Edit(edit));
                }
                if self.picked != before {
                    self.wanted_row = self.picked;
                    ui.ctx().request_repaint();
                }
            }
            None if is_stale || self.is_laying_out() => {}
            None => {
                let text = RichText::new("Your puzzle appears here as you type.").size(16.0).weak();
                ui.put(space, egui::Label::new(text));
            }
        }
        if is_stale {
            ui.painter().rect_filled(space.expand(4.0), 0.0, look.palette.desk.faded(0.6));
        }
        // A rough layout is whole, and is tightened without a word.
        let is_awaited = self.document.puzzle().is_none();
        if is_awaited
            && let Some((_, task)) = &self.layout
            && task.show_over(ui, look, space, "Fitting the words…")
        {
            self.end_layout(Err(task::cancelled()), ui.ctx());
        }
    }

    fn problems(
        &self,
        ui: &mut Ui,
        look: Look<'_>,
        unsaved: Option<Diagnostic>,
        requests: &mut Vec<Request>,
    ) {
        let failure = self.document.problem();
        // The buttons say what the hint would.
        let unhinted = |problem: &Diagnostic| Diagnostic {
            hint: problem.hint.clone().filter(|_| problem.remedies.is_empty()),
            ..problem.clone()
        };
        let problems: Vec<Diagnostic> =
            self.refusal.iter().chain(failure).chain(&unsaved).chain(&self.warnings).map(unhinted).collect();
        if problems.is_empty() {
            let advice = if self.can_move_words() && !self.page.is_shown { self.canvas.advice() } else { "" };
            if !look.is_short {
                ui.vertical_centered(|ui| widgets::note(ui, advice));
            }
            return;
        }
        widgets::problems_with_buttons(ui, look, &problems, |ui| {
            let Some(failure) = failure else { return };
            let buttons = |ui: &mut Ui| {
                for &remedy in &failure.remedies {
                    if ui.button(label(remedy)).clicked() {
                        requests.push(Request::choose(move |recipe| *recipe = recipe.with_remedy(remedy)));
                    }
                }
                if self.document.can_undo() && ui.button("Undo the change").clicked() {
                    requests.push(Request::Edit(Edit::Undo));
                }
            };
            let height = if look.is_short { 64.0 } else { 140.0 };
            let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.show(ui, |ui| ui.horizontal_wrapped(buttons));
        });
    }
}

fn label(remedy: Remedy) -> String {
    match remedy {
        Remedy::Resize(rows, cols) => format!("Use {rows} × {cols}"),
        other => other.label(),
    }
}
