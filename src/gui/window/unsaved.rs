//! Work that the disk has refused, which stays within reach for as long as the window is open.

use egui::{Frame, Ui, ViewportCommand};

use super::{Screen, Window};
use crate::gui::request::{Dialog, Request, Shelving};
use crate::gui::theme::Look;
use crate::gui::widgets;
use crate::model::Diagnostic;
use crate::store::library::{DocumentId, Work};

impl Window {
    /// Work that could not be saved is newer than what is on the disk.
    pub(super) fn latest_work(&mut self, id: &DocumentId) -> Option<Work> {
        let unsaved = self.saver.unsaved().iter().find(|unsaved| unsaved.id == *id);
        unsaved.map(|unsaved| unsaved.work.clone()).or_else(|| self.store.work(id))
    }

    /// What the editor or the book in view is kept as.
    fn id_in_view(&self) -> Option<&DocumentId> {
        let claim =
            self.book.as_ref().map(|book| &book.claim).or(self.editor.as_ref().map(|editor| &editor.claim));
        claim.filter(|_| matches!(self.screen, Screen::Editor | Screen::Book)).map(|claim| &claim.id)
    }

    /// Whether every change to the work in view is on disk, or why one cannot be.
    pub(super) fn is_saved(&self) -> Result<bool, Diagnostic> {
        let id = self.id_in_view();
        match self.saver.unsaved().iter().find(|unsaved| Some(&unsaved.id) == id) {
            Some(unsaved) => Err(unsaved.why.clone()),
            None => Ok(self.saver.is_idle()),
        }
    }

    /// Asks first, if closing the window would lose any.
    pub(super) fn guard_closing(&mut self, ctx: &egui::Context) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        self.finish_typing(ctx);
        self.saver.flush();
        if let Some(unsaved) = self.saver.unsaved().first() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            let why = unsaved.why.to_string();
            let question =
                Dialog::confirm("Close without saving?", &why, "Close anyway", Request::CloseAnyway);
            self.requests.push(Request::Show(question));
        }
    }

    pub(super) fn close_anyway(&mut self, ctx: &egui::Context) {
        self.saver.give_up();
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    /// Offers the way back to work that could not be saved and is no longer in view.
    pub(super) fn unsaved_bar(&self, ui: &mut Ui, look: Look<'_>, frame: Frame, requests: &mut Vec<Request>) {
        let in_view = self.id_in_view();
        let Some(unsaved) = self.saver.unsaved().iter().find(|unsaved| Some(&unsaved.id) != in_view) else {
            return;
        };
        egui::Panel::bottom("unsaved").frame(frame).show(ui, |ui| {
            widgets::button_row(ui, |ui| {
                if ui.button("Go back to it").clicked() {
                    requests.push(Request::Library(unsaved.id.clone(), Shelving::Edit));
                }
                ui.vertical(|ui| widgets::problems(ui, look, std::slice::from_ref(&unsaved.why)));
            });
        });
    }
}
