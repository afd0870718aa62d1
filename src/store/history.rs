//! How far the player is with any puzzle, wherever it is shown.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::records::{Ending, Records};
use super::{Standing, Store};
use crate::generate::slot::Slot;

/// A way of knowing a puzzle.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Fingerprint(String),
    Slot(Slot),
    File(PathBuf),
}

#[derive(Clone, Copy)]
pub enum Status<'a> {
    Fresh,
    Started(&'a Standing),
    /// In so many seconds. Playing it again does not undo that.
    Solved(u64),
    /// The player gave up.
    Shown,
}

impl Status<'_> {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved(_))
    }
}

pub struct History {
    pub records: Records,
    /// The most recently played first.
    pub standings: Vec<Standing>,
    /// Places in `standings`, and among the records' finishes.
    saved: HashMap<Key, usize>,
    finished: HashMap<Key, usize>,
}

impl Store {
    pub fn history(&mut self) -> History {
        // Reading the standings may add to the records.
        let standings = self.standings();
        let records = self.records();
        let mut saved = HashMap::new();
        for (nth, Standing { puzzle, origin, .. }) in standings.iter().enumerate() {
            saved.entry(Key::Fingerprint(puzzle.clone())).or_insert(nth);
            if let Some(slot) = origin.slot() {
                saved.entry(Key::Slot(slot)).or_insert(nth);
            }
            if let Some(file) = &origin.file {
                saved.entry(Key::File(file.clone())).or_insert(nth);
            }
        }
        let mut finished = HashMap::new();
        for (nth, finish) in records.finishes.iter().enumerate() {
            finished.insert(Key::Fingerprint(finish.puzzle.clone()), nth);
            if let Some(slot) = finish.slot() {
                finished.insert(Key::Slot(slot), nth);
            }
        }
        History { records, standings, saved, finished }
    }
}

impl History {
    pub fn standing(&self, key: &Key) -> Option<&Standing> {
        Some(&self.standings[*self.saved.get(key)?])
    }

    /// The save of a daily or a pack's puzzle, which is to be played in place of whatever would be made now.
    pub fn save_of(&self, slot: Slot) -> Option<&Path> {
        Some(&self.standing(&Key::Slot(slot))?.path)
    }

    pub fn status(&self, key: &Key) -> Status<'_> {
        let standing = self.standing(key);
        let of_its_puzzle = || self.finished.get(&Key::Fingerprint(standing?.puzzle.clone()));
        let finish = self.finished.get(key).or_else(of_its_puzzle).map(|&nth| &self.records.finishes[nth]);
        match (finish, standing) {
            (Some(finish), _) if finish.ending != Ending::Shown => Status::Solved(finish.seconds),
            (_, Some(standing)) if standing.is_started && !standing.is_solved => Status::Started(standing),
            (Some(_), _) => Status::Shown,
            (None, _) => Status::Fresh,
        }
    }

    /// The games worth going on with: those begun, and the very last that was opened.
    pub fn unfinished(&self) -> impl Iterator<Item = &Standing> {
        let games = self.standings.iter().enumerate();
        games.filter(|(nth, game)| !game.is_solved && (game.is_started || *nth == 0)).map(|(_, game)| game)
    }
}
