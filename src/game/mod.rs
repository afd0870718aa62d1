//! The rules of play. [`Game::apply`] is the only way to change a game, for every front end.

mod action;
mod circling;
mod cursor;
#[cfg(test)]
mod move_lists;
mod score;
pub(crate) mod selection;
mod starters;
mod telling;
mod writing;

use std::sync::{Arc, OnceLock};

pub use action::{Action, Miss, Outcome, Scope};
pub(crate) use circling::HINT_STEPS;
pub(crate) use cursor::Cursor;

use crate::model::text::printable;
use crate::model::{Briefing, Find, Mark, Pos, Progress, Puzzle, pens};

/// How typing behaves in a crossword.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Typing {
    pub pencil: bool,
    pub skip_filled: bool,
    /// Tab passes over entries that are full.
    pub skip_full_entries: bool,
    /// Filling an entry goes on to the next that is not full.
    pub moves_on: bool,
    pub auto_check: bool,
    /// O is wrong where Ô stands.
    pub strict_accents: bool,
}

/// What it takes to reverse a move. Applying one gives the one that reverses it again.
#[derive(Clone, Debug)]
enum Change {
    RemoveFinds(usize),
    AddFinds(Vec<Find>),
    Marks(Vec<(Pos, Option<Mark>)>, Cursor),
    Everything(Progress),
}

/// A puzzle being played.
///
/// ```
/// use wordloom::{Action, Game, Outcome, Pos};
/// let mut game = Game::new("2 3\nC A T\nX Y Z\n1\ncat".parse()?);
/// let outcome = game.apply(Action::Select(Pos::new(0, 0), Pos::new(0, 2)));
/// assert!(matches!(outcome, Outcome::Found(0, _)) && game.is_solved());
/// # Ok::<(), wordloom::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Arc<Puzzle>,
    progress: Progress,
    /// Whether each word is among `progress.finds`.
    found: Vec<bool>,
    cursor: Cursor,
    pub(crate) typing: Typing,
    /// The cell that the last action typed in, which the next letter may join as a pair.
    just_typed: Option<Pos>,
    /// Worked out when first drawn.
    pens: Arc<OnceLock<Vec<u8>>>,
    undo: Vec<Change>,
    redo: Vec<Change>,
}

impl Game {
    /// A fresh game.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::resume(puzzle, Progress::default())
    }

    /// The finds of an earlier sitting can be undone too.
    pub(crate) fn resume(puzzle: Puzzle, progress: Progress) -> Self {
        let mut game = Self {
            cursor: Cursor::first(&puzzle, &progress),
            puzzle: Arc::new(puzzle),
            found: Vec::new(),
            typing: Typing::default(),
            just_typed: None,
            pens: Arc::default(),
            undo: vec![Change::RemoveFinds(1); progress.finds.len()],
            redo: Vec::new(),
            progress,
        };
        game.index_finds();
        game
    }

    /// Plays one action.
    pub fn apply(&mut self, action: Action) -> Outcome {
        let puzzle = Arc::clone(&self.puzzle);
        if !matches!(action, Action::Type(_)) {
            self.just_typed = None;
        }
        match (action, &*puzzle) {
            (Action::Undo, _) => {
                let Some(change) = self.undo.pop() else { return Outcome::Unchanged };
                let reverse = self.make(change);
                self.redo.push(reverse);
                Outcome::Changed
            }
            (Action::Redo, _) => {
                let Some(change) = self.redo.pop() else { return Outcome::Unchanged };
                let reverse = self.make(change);
                self.undo.push(reverse);
                Outcome::Changed
            }
            (Action::Restart, _) => {
                self.commit(Change::Everything(Progress::default()));
                self.cursor = Cursor::first(&puzzle, &self.progress);
                Outcome::Changed
            }
            (action, Puzzle::WordSearch(search)) => self.play_search(search, action),
            (action, Puzzle::Crossword(crossword)) => self.play_crossword(crossword, action),
        }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether every word that is in the grid has been found, or every cell rightly filled.
    /// A crossword without a readable solution is never known to be solved.
    pub fn is_solved(&self) -> bool {
        let (done, all) = self.tally();
        done == all && self.puzzle.as_crossword().is_none_or(|crossword| self.is_all_right(crossword))
    }

    /// Words found or entries filled, and how many there are to do.
    pub fn tally(&self) -> (usize, usize) {
        match &*self.puzzle {
            Puzzle::WordSearch(search) => (self.progress.finds.len(), search.keys().count()),
            Puzzle::Crossword(crossword) => {
                let entries = crossword.entries();
                (entries.iter().filter(|entry| self.is_filled(entry)).count(), entries.len())
            }
        }
    }

    /// "6 of 16 found".
    pub(crate) fn tally_in_words(&self) -> String {
        let (done, all) = self.tally();
        format!("{done} of {all} {}", if self.puzzle.as_search().is_some() { "found" } else { "filled" })
    }

    /// Whether there is anything to check against, hint at or show.
    pub(crate) fn has_solution(&self) -> bool {
        self.puzzle.as_crossword().is_none_or(|crossword| crossword.no_checking().is_none())
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn cursor(&self) -> Cursor {
        self.cursor
    }

    pub(crate) fn is_found(&self, word: usize) -> bool {
        self.found[word]
    }

    /// Which of a palette's pens draws a word.
    pub(crate) fn pen(&self, word: usize) -> usize {
        self.pens.get_or_init(|| self.puzzle.as_search().map(pens::assign).unwrap_or_default())[word].into()
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// The game has no clock of its own: a front end tells it how long was played.
    pub(crate) fn pass_time(&mut self, millis: u64) {
        self.progress.millis = self.progress.millis.saturating_add(millis);
    }

    /// The time played. A solved game has taken one second at least.
    pub(crate) fn seconds(&self) -> u64 {
        (self.progress.millis / 1000).max(self.is_solved().into())
    }

    pub(crate) fn date_finish(&mut self, today: chrono::NaiveDate) {
        self.progress.solved_on = Some(today);
    }

    /// Changes what the solver is told, which leaves the game as it is.
    pub(crate) fn brief(&mut self, briefing: Briefing) {
        Arc::make_mut(&mut self.puzzle).metadata_mut().briefing = briefing;
    }

    /// Changes the author and the copyright line, where they are given.
    pub(crate) fn credit(&mut self, author: Option<&str>, copyright: Option<&str>) {
        let about = Arc::make_mut(&mut self.puzzle).metadata_mut();
        if let Some(author) = author {
            about.author = printable(author);
        }
        if let Some(copyright) = copyright {
            about.copyright = printable(copyright);
        }
    }

    /// The same puzzle with everything solved, for answer keys.
    pub(crate) fn solved(&self) -> Self {
        let mut game = self.blank();
        game.apply(Action::ShowSolution);
        for mark in game.progress.marks.values_mut() {
            mark.revealed = false;
        }
        game
    }

    pub(crate) fn blank(&self) -> Self {
        let mut game =
            Self { progress: Progress::default(), undo: Vec::new(), redo: Vec::new(), ..self.clone() };
        game.index_finds();
        game
    }

    fn commit(&mut self, change: Change) {
        let reverse = self.make(change);
        self.undo.push(reverse);
        self.redo.clear();
    }

    fn make(&mut self, change: Change) -> Change {
        match change {
            Change::RemoveFinds(count) => {
                let finds = self.progress.finds.split_off(self.progress.finds.len() - count);
                for find in &finds {
                    self.found[find.word] = false;
                }
                Change::AddFinds(finds)
            }
            Change::AddFinds(finds) => {
                for &find in &finds {
                    self.found[find.word] = true;
                    self.progress.finds.push(find);
                }
                Change::RemoveFinds(finds.len())
            }
            Change::Marks(marks, cursor) => {
                let swap = |(pos, mark)| match mark {
                    Some(mark) => (pos, self.progress.marks.insert(pos, mark)),
                    None => (pos, self.progress.marks.remove(&pos)),
                };
                let mut before: Vec<_> = marks.into_iter().map(swap).collect();
                before.reverse();
                Change::Marks(before, std::mem::replace(&mut self.cursor, cursor))
            }
            Change::Everything(progress) => {
                let before = std::mem::replace(&mut self.progress, progress);
                self.index_finds();
                Change::Everything(before)
            }
        }
    }

    fn index_finds(&mut self) {
        self.found = vec![false; self.puzzle.as_search().map_or(0, |search| search.words().len())];
        for find in &self.progress.finds {
            self.found[find.word] = true;
        }
    }
}
