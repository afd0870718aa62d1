//! Work off the UI thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, channel};

use egui::{Rect, Ui, vec2};

use super::theme::Look;
use super::widgets;
use crate::model::{Control, Diagnostic};
use crate::store::crash_log;

/// Quicker work finishes before a progress bar could do more than flicker.
const SHOWN_AFTER_SECONDS: f64 = 0.25;
const BAR_REDRAW_SECONDS: f32 = 0.1;

/// Dropping it cancels the work.
pub struct Task<T> {
    result: Receiver<Result<T, Diagnostic>>,
    control: Control,
    started: f64,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(
        ctx: &egui::Context,
        work: impl FnOnce(&Control) -> Result<T, Diagnostic> + Send + 'static,
    ) -> Self {
        let (sender, result) = channel();
        let control = Control::default();
        let (worker_control, worker_ctx) = (control.clone(), ctx.clone());
        std::thread::spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&worker_control)));
            _ = sender.send(outcome.unwrap_or_else(|_| Err(crashed())));
            worker_ctx.request_repaint();
        });
        Self { result, control, started: ctx.input(|input| input.time) }
    }

    /// It is given only once.
    pub fn result(&self) -> Option<Result<T, Diagnostic>> {
        self.result.try_recv().ok()
    }

    /// Takes a finished task's result out of its slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Diagnostic>> {
        let result = slot.as_ref()?.result()?;
        *slot = None;
        Some(result)
    }

    /// Whether it has run long enough to be shown. Keeps frames coming, so that its bar moves.
    pub fn is_slow(&self, ctx: &egui::Context) -> bool {
        ctx.request_repaint_after_secs(BAR_REDRAW_SECONDS);
        ctx.input(|input| input.time) - self.started > SHOWN_AFTER_SECONDS
    }

    /// Its progress. Returns whether Cancel was pressed.
    pub fn show(&self, ui: &mut Ui, look: Look<'_>, doing: &str) -> bool {
        ui.label(doing);
        widgets::bar(ui, look, self.control.progress(), "Progress");
        ui.button("Cancel").clicked()
    }

    /// The same on a card over a preview, once it is slow.
    pub fn show_over(&self, ui: &mut Ui, look: Look<'_>, preview: Rect, doing: &str) -> bool {
        let card =
            egui::UiBuilder::new().max_rect(Rect::from_center_size(preview.center(), vec2(260.0, 110.0)));
        self.is_slow(ui.ctx())
            && widgets::card(look).show(&mut ui.new_child(card), |ui| self.show(ui, look, doing)).inner
    }
}

fn crashed() -> Diagnostic {
    Diagnostic::error(format!("Something went wrong. The details are in {}.", crash_log::path().display()))
}

/// What stands in place of a preview whose task was cancelled.
pub fn cancelled() -> Diagnostic {
    Diagnostic::warning("Cancelled.").with_hint("Change anything to start again.")
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
