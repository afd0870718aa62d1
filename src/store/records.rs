use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Store;
use super::versioned::Versioned;
use crate::game::Game;

const FILE: &str = "records.json";
const RECENT_FILES: usize = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The latest first.
    pub recent_files: Vec<PathBuf>,
    /// In seconds, for each kind and size of puzzle.
    pub best_times: BTreeMap<String, u64>,
}

impl Versioned for Records {
    const VERSION: u64 = 1;
}

impl Store {
    pub fn records(&mut self) -> Records {
        self.read(FILE)
    }

    pub fn note_recent_file(&mut self, path: &Path) {
        // JSON cannot hold a name that is not Unicode.
        let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) else {
            return;
        };
        self.update(FILE, |records: &mut Records| {
            records.recent_files.retain(|known| *known != path);
            records.recent_files.insert(0, path);
            records.recent_files.truncate(RECENT_FILES);
        });
    }

    /// Records a solved game's time unless its solution was shown. Returns the best time for its size.
    pub fn note_finish(&mut self, game: &Game) -> Option<u64> {
        let ((rows, cols), progress) = (game.puzzle().size(), game.progress());
        // Times are filed under this, so it must never change.
        let kind = if game.puzzle().as_search().is_some() { "Word search" } else { "Crossword" };
        let class = format!("{kind} {rows} × {cols}");
        let own_work =
            !progress.solution_shown && progress.hints.values().all(|&steps| steps < crate::game::HINT_STEPS);
        let records = self.update(FILE, |records: &mut Records| {
            if own_work {
                let best = records.best_times.entry(class.clone()).or_insert(u64::MAX);
                *best = (progress.millis / 1000).min(*best);
            }
        });
        records.best_times.get(&class).copied()
    }
}
