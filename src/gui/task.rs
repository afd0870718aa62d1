//! Work off the UI thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, channel};

use crate::generate::Control;
use crate::model::Diagnostic;
use crate::store::crash_log;

/// Quicker work finishes before a progress bar could do more than flicker.
const SHOWN_AFTER_SECONDS: f64 = 0.25;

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
        let ((sender, result), control) = (channel(), Control::default());
        let (worker_control, worker_ctx) = (control.clone(), ctx.clone());
        std::thread::spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&worker_control)));
            let crashed = || {
                Diagnostic::error(format!(
                    "Something went wrong. The details are in {}.",
                    crash_log::path().display()
                ))
            };
            _ = sender.send(outcome.unwrap_or_else(|_| Err(crashed())));
            worker_ctx.request_repaint();
        });
        Self { result, control, started: ctx.input(|input| input.time) }
    }

    /// Takes a finished task's result out of its slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, Diagnostic>> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }

    pub fn age(&self, ctx: &egui::Context) -> f64 {
        ctx.input(|input| input.time) - self.started
    }

    /// `None` while it is too early to show. Keeps frames coming, so that the bar moves.
    pub fn progress(&self, ctx: &egui::Context) -> Option<f32> {
        ctx.request_repaint_after_secs(0.1);
        (self.age(ctx) > SHOWN_AFTER_SECONDS).then(|| self.control.progress())
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
