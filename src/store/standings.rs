//! How far each saved game has got. The answers are kept in one file, so that only the saves that have
//! changed since need be opened.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Store;
use super::records::Finish;
use super::save_file::{Origin, fingerprint};
use super::versioned::Versioned;

const FILE: &str = "standings.json";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standing {
    /// The save file's name, and its time and length when it was read.
    name: String,
    stamp: (SystemTime, u64),
    #[serde(skip)]
    pub path: PathBuf,
    /// Its fingerprint.
    pub puzzle: String,
    pub origin: Origin,
    pub title: String,
    pub level: String,
    /// "6 of 16 found".
    pub tally: String,
    /// From 0 to 1.
    pub share: f32,
    pub seconds: u64,
    pub is_started: bool,
    pub is_solved: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct Standings {
    games: Vec<Standing>,
}

impl Versioned for Standings {
    const VERSION: u64 = 1;
}

impl Store {
    /// The most recently played first. A solved game that the records lack is added to them.
    pub(super) fn standings(&mut self) -> Vec<Standing> {
        let stored: Standings = self.read(FILE);
        let mut known: HashMap<String, Standing> =
            stored.games.into_iter().map(|standing| (standing.name.clone(), standing)).collect();
        let mut games = Vec::new();
        let mut finishes = Vec::new();
        let mut has_changed = false;
        for path in self.save_files("") {
            let Some(stamp) = stamp(&path) else { continue };
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if let Some(standing) = known.remove(&name).filter(|standing| standing.stamp == stamp) {
                games.push(Standing { path, ..standing });
                continue;
            }
            let Some(saved) = self.saved(&path) else { continue };
            let game = saved.game();
            if game.is_solved() {
                let day = chrono::DateTime::<chrono::Local>::from(stamp.0).date_naive();
                finishes.push(Finish::of(&game, &saved.origin, day));
            }
            let (done, all) = game.tally();
            has_changed = true;
            games.push(Standing {
                name,
                stamp,
                path,
                puzzle: fingerprint(game.puzzle()),
                origin: saved.origin,
                title: game.puzzle().heading().to_owned(),
                level: game.puzzle().level_name().to_owned(),
                tally: game.tally_in_words(),
                share: done as f32 / all.max(1) as f32,
                seconds: game.seconds(),
                is_started: !game.progress().is_untouched(),
                is_solved: game.is_solved(),
            });
        }
        if !finishes.is_empty() {
            finishes.reverse();
            self.note_finishes(finishes);
        }
        if has_changed {
            self.update(FILE, |stored: &mut Standings| stored.games.clone_from(&games));
        }
        games
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let about = path.metadata().ok()?;
    Some((about.modified().ok()?, about.len()))
}
