//! Keeps documents on a thread of its own, so that typing never waits for the disk.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use super::Store;
use super::library::{DocumentId, Work};
use crate::model::Diagnostic;

/// The latest work on a document, which the disk refused.
pub struct Unsaved {
    pub id: DocumentId,
    pub work: Work,
    pub why: Diagnostic,
}

enum Answer {
    Saved(DocumentId),
    Failed(Box<Unsaved>),
    /// A later save of the same document was waiting.
    Outdated,
}

pub struct Saver {
    wanted: Sender<(DocumentId, Work)>,
    done: Receiver<Answer>,
    unanswered: usize,
    unsaved: Vec<Unsaved>,
}

impl Saver {
    /// `on_done` is called after each save, from the other thread.
    pub fn new(folder: PathBuf, on_done: impl Fn() + Send + 'static) -> Self {
        let (wanted, queue) = channel::<(DocumentId, Work)>();
        let (answer, done) = channel();
        std::thread::spawn(move || {
            let mut store = Store::at(folder);
            while let Ok(first) = queue.recv() {
                let mut waiting: VecDeque<_> = [first].into_iter().chain(queue.try_iter()).collect();
                while let Some((id, work)) = waiting.pop_front() {
                    // A large book takes longer to write than a key takes to type.
                    let is_outdated = waiting.iter().any(|(later, _)| *later == id);
                    _ = answer.send(if is_outdated { Answer::Outdated } else { keep(&mut store, id, work) });
                }
                on_done();
            }
        });
        Self { wanted, done, unanswered: 0, unsaved: Vec::new() }
    }

    pub fn save(&mut self, id: &DocumentId, work: Work) {
        if self.wanted.send((id.clone(), work)).is_ok() {
            self.unanswered += 1;
        }
    }

    /// Waits until everything asked for is on disk, or has failed a second time.
    pub fn flush(&mut self) {
        self.wait();
        for Unsaved { id, work, .. } in std::mem::take(&mut self.unsaved) {
            self.save(&id, work);
        }
        self.wait();
    }

    /// Tries once more, and forgets what has still not been saved.
    pub fn give_up(&mut self) {
        self.flush();
        self.unsaved.clear();
    }

    /// Takes note of the saves that have ended.
    pub fn catch_up(&mut self) {
        while let Ok(answer) = self.done.try_recv() {
            self.note(answer);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.unanswered == 0
    }

    pub fn unsaved(&self) -> &[Unsaved] {
        &self.unsaved
    }

    fn wait(&mut self) {
        while !self.is_idle()
            && let Ok(answer) = self.done.recv()
        {
            self.note(answer);
        }
    }

    fn note(&mut self, answer: Answer) {
        self.unanswered -= 1;
        match answer {
            Answer::Saved(id) => self.unsaved.retain(|older| older.id != id),
            Answer::Failed(unsaved) => {
                self.unsaved.retain(|older| older.id != unsaved.id);
                self.unsaved.push(*unsaved);
            }
            Answer::Outdated => {}
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.flush();
    }
}

fn keep(store: &mut Store, id: DocumentId, work: Work) -> Answer {
    match store.keep_work(&id, &work) {
        Ok(()) => Answer::Saved(id),
        Err(why) => Answer::Failed(Box::new(Unsaved { id, work, why })),
    }
}
