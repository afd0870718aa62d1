//! Saved games: one file for each, locked by the copy of the program that is playing it.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Store;
use super::save_file::{SaveFile, Saved, fingerprint};
use crate::format::ipuz;
use crate::game::Game;
use crate::model::{Progress, Puzzle};

/// Where a puzzle came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    /// It was made or edited here, and is in no file of the user's yet.
    pub unsaved: bool,
}

/// A game's place in the store, held for as long as it is being played.
#[derive(Debug)]
pub struct Sitting {
    pub origin: Origin,
    path: PathBuf,
    puzzle: serde_json::Value,
    _lock: Option<File>,
}

impl Sitting {
    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// A saved game, for a list.
pub struct Summary {
    pub path: PathBuf,
    pub game: Game,
}

impl Store {
    /// The save files whose names start so, the most recently played first.
    fn save_files(&self, prefix: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.folder.join("games")).into_iter().flatten().flatten();
        let is_save =
            |name: &str| name.starts_with(prefix) && name.ends_with(".json") && !name.starts_with('.');
        let mut paths: Vec<PathBuf> = entries
            .filter(|entry| is_save(&entry.file_name().to_string_lossy()))
            .map(|entry| entry.path())
            .collect();
        paths.sort_by_cached_key(|path| {
            std::cmp::Reverse((path.metadata().and_then(|about| about.modified()).ok(), path.clone()))
        });
        paths
    }

    fn saved(&mut self, path: &Path) -> Option<Saved> {
        self.load(path, SaveFile::checked).found()
    }

    /// The latest saved games, finished or not.
    pub fn recent_games(&mut self) -> impl Iterator<Item = Summary> {
        self.save_files("").into_iter().filter_map(|path| {
            let saved = self.saved(&path)?;
            Some(Summary { game: Game::resume(saved.puzzle, saved.progress), path })
        })
    }

    /// Takes up one of [`Self::recent_games`].
    pub fn resume(&mut self, path: &Path) -> Option<(Game, Sitting)> {
        let saved = self.saved(path)?;
        let sitting = self.sit(&saved.puzzle, Some(path), saved.origin);
        Some((Game::resume(saved.puzzle, saved.progress), sitting))
    }

    /// Starts a puzzle where it was left, if it was left half-solved, and otherwise at `progress`.
    pub fn begin(&mut self, puzzle: Puzzle, progress: Progress, origin: Origin) -> (Game, Sitting) {
        let id = fingerprint(&puzzle);
        let latest = self.save_files(&id).into_iter().find_map(|path| {
            Some((self.saved(&path).filter(|saved| fingerprint(&saved.puzzle) == id)?, path))
        });
        let sitting = self.sit(&puzzle, latest.as_ref().map(|(_, path)| path.as_path()), origin);
        let resumed = latest
            .filter(|(saved, _)| !saved.progress.is_untouched())
            .map(|(saved, _)| Game::resume(puzzle.clone(), saved.progress));
        (resumed.filter(|game| !game.is_solved()).unwrap_or_else(|| Game::resume(puzzle, progress)), sitting)
    }

    /// Claims the `own` file, or a new one beside it if another running copy has that.
    fn sit(&self, puzzle: &Puzzle, own: Option<&Path>, origin: Origin) -> Sitting {
        let id = fingerprint(puzzle);
        let fresh =
            (1..).map(|n| self.folder.join(format!("games/{id}-{n}.json"))).filter(|path| !path.exists());
        let claim = |path: PathBuf| {
            let locks = self.folder.join("locks");
            let name = path.with_extension("lock");
            let lock = std::fs::create_dir_all(&locks)
                .and_then(|()| File::create(locks.join(name.file_name().unwrap_or_default())))
                .ok();
            // A disk that cannot lock is no reason not to play.
            let taken =
                lock.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
            (!taken).then_some((path, lock))
        };
        let (path, lock) =
            own.map(Path::to_owned).into_iter().chain(fresh).find_map(claim).unwrap_or_default();
        Sitting { origin, path, puzzle: ipuz::to_value(puzzle, &Progress::default()), _lock: lock }
    }

    /// Removes a save that an edited puzzle has replaced.
    pub fn discard(sitting: &Sitting) {
        _ = std::fs::remove_file(&sitting.path);
    }

    pub fn save(&mut self, sitting: &Sitting, game: &Game) {
        self.keep(&sitting.path, &SaveFile::new(&sitting.puzzle, game.progress(), &sitting.origin));
    }
}
