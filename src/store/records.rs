//! What outlasts a game: finishes, best times and recent files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Store;
use super::save_file::{Origin, fingerprint};
use super::versioned::Versioned;
use crate::game::Game;
use crate::generate::slot::Slot;
use crate::model::Puzzle;

const FILE: &str = "records.json";
const RECENT_FILES: usize = 8;
/// How the [`class`] of a word search begins.
pub const SEARCH_CLASS: &str = "Word search";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The latest first.
    pub recent_files: Vec<PathBuf>,
    /// In seconds, for each [`class`] of puzzle.
    pub(super) best_times: BTreeMap<String, u64>,
    /// One for each puzzle that has been finished, the latest last.
    pub(super) finishes: Vec<Finish>,
}

impl Versioned for Records {
    const VERSION: u64 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// At the first go, with no help. Only these times count.
    Unaided,
    Helped,
    /// The player gave up.
    Shown,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finish {
    /// Its fingerprint.
    pub puzzle: String,
    slot: Option<String>,
    pub class: String,
    pub date: NaiveDate,
    pub seconds: u64,
    pub ending: Ending,
}

impl Finish {
    /// `date` serves if the game has none of its own.
    pub(super) fn of(game: &Game, origin: &Origin, date: NaiveDate) -> Self {
        let progress = game.progress();
        Self {
            puzzle: fingerprint(game.puzzle()),
            slot: origin.slot.clone(),
            class: class(game.puzzle()),
            date: progress.solved_on.unwrap_or(date),
            seconds: game.seconds(),
            ending: if progress.solution_shown {
                Ending::Shown
            } else if progress.is_helped() || progress.millis == 0 {
                // Without a time, it came solved in its file.
                Ending::Helped
            } else {
                Ending::Unaided
            },
        }
    }

    pub fn slot(&self) -> Option<Slot> {
        Slot::from_key(self.slot.as_deref()?)
    }
}

/// A puzzle's kind and size. Times are filed under this, so it must never change.
pub fn class(puzzle: &Puzzle) -> String {
    let (rows, cols) = puzzle.size();
    format!("{} {rows} × {cols}", if puzzle.as_search().is_some() { SEARCH_CLASS } else { "Crossword" })
}

impl Records {
    /// Some files hold 0 for a game won by hints alone, which nobody could beat.
    pub fn best_time(&self, class: &str) -> Option<u64> {
        self.best_times.get(class).copied().filter(|&seconds| seconds > 0)
    }

    /// A puzzle counts once. Solving it after seeing its solution counts as solving it with help.
    fn add(&mut self, mut finish: Finish) {
        if let Some(earlier) = self.finishes.iter().position(|earlier| earlier.puzzle == finish.puzzle) {
            if self.finishes[earlier].ending != Ending::Shown || finish.ending == Ending::Shown {
                return;
            }
            self.finishes.remove(earlier);
            finish.ending = Ending::Helped;
        }
        if finish.ending == Ending::Unaided {
            let best = self.best_time(&finish.class).map_or(finish.seconds, |best| best.min(finish.seconds));
            self.best_times.insert(finish.class.clone(), best);
        }
        self.finishes.push(finish);
    }
}

impl Store {
    pub fn records(&mut self) -> Records {
        self.read(FILE)
    }

    pub fn note_recent_file(&mut self, path: &Path) {
        self.update(FILE, |records: &mut Records| {
            records.recent_files.retain(|known| known != path);
            records.recent_files.insert(0, path.to_owned());
            records.recent_files.truncate(RECENT_FILES);
        });
    }

    /// Records a solved game, unless its puzzle has been solved before.
    pub fn note_finish(&mut self, game: &Game, origin: &Origin, today: NaiveDate) -> Records {
        self.note_finishes(vec![Finish::of(game, origin, today)])
    }

    pub(super) fn note_finishes(&mut self, finishes: Vec<Finish>) -> Records {
        self.update(FILE, |records: &mut Records| {
            for finish in finishes {
                records.add(finish);
            }
        })
    }
}
