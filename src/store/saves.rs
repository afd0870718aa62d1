//! Saved games: one file for each, locked by the copy of the program that is playing it.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::Store;
use super::library::DocumentId;
use super::save_file::{Origin, SaveFile, Saved, fingerprint};
use crate::format::ipuz;
use crate::game::Game;
use crate::model::{Given, Progress, Puzzle};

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

impl Store {
    /// The save files whose names start so, the most recently played first.
    pub(super) fn save_files(&self, prefix: &str) -> Vec<PathBuf> {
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

    pub(super) fn saved(&mut self, path: &Path) -> Option<Saved> {
        self.load(path, SaveFile::checked).found()
    }

    /// The game that was played last, and its save file.
    pub fn last_game(&mut self) -> Option<(Game, PathBuf)> {
        self.save_files("").into_iter().find_map(|path| Some((self.saved(&path)?.game(), path)))
    }

    pub fn resume(&mut self, path: &Path) -> Option<(Game, Sitting)> {
        let saved = self.saved(path)?;
        Some((saved.game(), self.sit(&saved.puzzle, Some(path), saved.origin)))
    }

    /// Starts a puzzle as it was left, solved or not, or at `progress` if it has not been played.
    pub fn begin(&mut self, puzzle: Puzzle, progress: Progress, mut origin: Origin) -> (Game, Sitting) {
        let id = fingerprint(&puzzle);
        let latest = self.save_files(&id).into_iter().find_map(|path| {
            Some((self.saved(&path).filter(|saved| fingerprint(&saved.puzzle) == id)?, path))
        });
        let Some((mut saved, path)) = latest else {
            let sitting = self.sit(&puzzle, None, origin);
            return (Game::resume(puzzle, progress), sitting);
        };
        origin.slot = origin.slot.or(saved.origin.slot.take());
        origin.file = origin.file.or(saved.origin.file.take());
        if saved.progress.is_untouched() {
            saved.progress = progress;
        }
        let sitting = self.sit(&puzzle, Some(&path), origin);
        (saved.game_of(puzzle), sitting)
    }

    /// Claims the `own` file, or a new one beside it if another running copy has that.
    fn sit(&self, puzzle: &Puzzle, own: Option<&Path>, origin: Origin) -> Sitting {
        let id = fingerprint(puzzle);
        let fresh =
            (1..).map(|n| self.folder.join(format!("games/{id}-{n}.json"))).filter(|path| !path.exists());
        let claim = |path: PathBuf| self.lock(&path).ok().map(|lock| (path, lock));
        let (path, lock) =
            own.map(Path::to_owned).into_iter().chain(fresh).find_map(claim).unwrap_or_default();
        Sitting { origin, path, puzzle: ipuz::to_value(puzzle, &Progress::default()), _lock: lock }
    }

    /// Has each word search that was saved without a choice of list keep this one.
    pub(super) fn choose_lists(&mut self, given: Given) {
        for path in self.save_files("") {
            let is_unchosen = |saved: &Saved| saved.given.is_none() && saved.puzzle.as_search().is_some();
            if let Some(saved) = self.saved(&path).filter(is_unchosen) {
                self.amend(&path, &Saved { given: Some(given), ..saved });
            }
        }
    }

    /// Gives each game whose puzzle is in no file a document.
    pub(super) fn adopt_unsaved_games(&mut self) {
        for path in self.save_files("") {
            let Some(saved) = self.saved(&path).filter(|saved| saved.origin.unsaved) else { continue };
            let id = DocumentId::fresh();
            match self.keep_document(&id, &saved.puzzle.clone().into()) {
                Ok(()) => self.amend(&path, &Saved { origin: Origin::of(&id), ..saved }),
                Err(problem) => self.problems.push(problem),
            }
        }
    }

    /// Keeps the file's time, since games are listed by when they were last played.
    fn amend(&mut self, path: &Path, saved: &Saved) {
        let modified = path.metadata().and_then(|about| about.modified());
        let puzzle = ipuz::to_value(&saved.puzzle, &Progress::default());
        self.keep(path, &SaveFile::new(&puzzle, &saved.game(), &saved.origin));
        if let Ok(time) = modified
            && let Ok(file) = File::options().write(true).open(path)
        {
            _ = file.set_modified(time);
        }
    }

    pub fn save(&mut self, sitting: &Sitting, game: &Game) {
        self.keep(&sitting.path, &SaveFile::new(&sitting.puzzle, game, &sitting.origin));
    }
}
