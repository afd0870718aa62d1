//! Keeps documents on a thread of its own, so that typing never waits for the disk.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::Store;
use super::library::{DocumentId, Work};
use crate::model::Diagnostic;

pub struct Saver {
    wanted: Sender<(DocumentId, Work)>,
    done: Receiver<Result<(), Diagnostic>>,
    unanswered: usize,
    /// Why the latest save failed.
    failure: Option<Diagnostic>,
}

impl Saver {
    /// `on_done` is called after each save, from the other thread.
    pub fn new(folder: PathBuf, on_done: impl Fn() + Send + 'static) -> Self {
        let (wanted, queue) = channel::<(DocumentId, Work)>();
        let (answer, done) = channel();
        std::thread::spawn(move || {
            let mut store = Store::at(folder);
            while let Ok(first) = queue.recv() {
                let waiting: Vec<_> = [first].into_iter().chain(queue.try_iter()).collect();
                for (nth, (id, work)) in waiting.iter().enumerate() {
                    // A large book takes longer to write than a key takes to type.
                    let is_outdated = waiting[nth + 1..].iter().any(|(later, _)| later == id);
                    _ = answer.send(if is_outdated { Ok(()) } else { store.keep_work(id, work) });
                }
                on_done();
            }
        });
        Self { wanted, done, unanswered: 0, failure: None }
    }

    pub fn save(&mut self, id: &DocumentId, work: Work) {
        if self.wanted.send((id.clone(), work)).is_ok() {
            self.unanswered += 1;
        }
    }

    /// Waits until everything asked for is on disk, or has failed.
    pub fn flush(&mut self) {
        while self.unanswered > 0 {
            self.unanswered -= 1;
            self.failure = self.done.recv().ok().and_then(Result::err);
        }
    }

    /// `Ok(true)` once everything asked for is on disk.
    pub fn is_saved(&mut self) -> Result<bool, Diagnostic> {
        for result in self.done.try_iter() {
            self.unanswered -= 1;
            self.failure = result.err();
        }
        match &self.failure {
            Some(failure) => Err(failure.clone()),
            None => Ok(self.unanswered == 0),
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.flush();
    }
}
