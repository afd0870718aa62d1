use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::Diagnostic;

/// Lets another thread watch and stop a job.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    is_batch: AtomicBool,
    thousandths: AtomicU32,
}

impl Control {
    /// Makes the job end soon, with an error.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// The share of its allowed effort that the current search has used, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.thousandths.load(Relaxed) as f32 / 1000.0
    }

    /// Reports how many of a batch are done. From then on, single searches no longer move the progress.
    pub(crate) fn report_batch(&self, done: usize, total: usize) {
        self.0.is_batch.store(true, Relaxed);
        self.report(done as u64, total as u64);
    }

    pub(crate) fn report_search(&self, steps: u64, budget: u64) {
        if !self.0.is_batch.load(Relaxed) {
            self.report(steps, budget);
        }
    }

    fn report(&self, done: u64, total: u64) {
        self.0.thousandths.store((done.min(total) * 1000 / total.max(1)) as u32, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    pub(crate) fn check(&self) -> Result<(), Diagnostic> {
        if self.is_cancelled() { Err(Diagnostic::error("Cancelled.")) } else { Ok(()) }
    }
}
