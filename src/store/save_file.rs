//! The format of a saved game. It holds the puzzle, so that it opens whatever became of the file.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::library::DocumentId;
use super::versioned::Versioned;
use crate::format::ipuz;
use crate::game::{Game, HINT_STEPS};
use crate::generate::slot::Slot;
use crate::model::text::{printable, stable_hash};
use crate::model::{Briefing, Find, Given, Letter, Mark, Pos, Progress, Puzzle, Span};

/// Leaves room to count on from whatever a file says.
const MOST_HELPS: u32 = u32::MAX / 2;

/// Where a puzzle came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    /// The document in My puzzles that it is a layout of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub document: Option<DocumentId>,
    /// The key of its place among the dailies or packs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) slot: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<PathBuf>,
    /// Set by releases without a library on a puzzle that was made here and is in no file.
    pub(super) unsaved: bool,
}

impl Origin {
    pub fn of(document: &DocumentId) -> Self {
        Self { document: Some(document.clone()), ..Self::default() }
    }

    pub fn in_slot(slot: Slot) -> Self {
        Self { slot: Some(slot.key()), ..Self::default() }
    }

    pub fn in_file(path: &Path) -> Self {
        // JSON cannot hold a name that is not Unicode.
        Self {
            file: std::path::absolute(path).ok().filter(|path| path.to_str().is_some()),
            ..Self::default()
        }
    }

    pub fn slot(&self) -> Option<Slot> {
        Slot::from_key(self.slot.as_deref()?)
    }
}

/// Cells are [row, column] and words are list positions, all from 0.
#[derive(Serialize, Deserialize)]
pub struct SaveFile<'a> {
    /// As ipuz.
    puzzle: Cow<'a, serde_json::Value>,
    origin: Origin,
    finds: Vec<(usize, [usize; 2], [usize; 2])>,
    marks: Vec<SavedMark>,
    hints: Vec<(usize, u8)>,
    helps: u32,
    solution_shown: bool,
    millis: u64,
    #[serde(default)]
    solved_on: Option<chrono::NaiveDate>,
    /// What the player has the list give, which need not be the puzzle's own choice.
    #[serde(default)]
    given: Option<Given>,
}

impl Versioned for SaveFile<'_> {
    const VERSION: u64 = 1;
}

#[derive(Serialize, Deserialize)]
struct SavedMark {
    cell: [usize; 2],
    text: String,
    pencil: bool,
    wrong: bool,
    revealed: bool,
}

pub struct Saved {
    pub puzzle: Puzzle,
    pub progress: Progress,
    pub origin: Origin,
    pub(super) given: Option<Given>,
}

impl Saved {
    /// The game, on this copy of its puzzle. The player's choice of list holds until the maker changes theirs.
    pub fn game_of(&self, puzzle: Puzzle) -> Game {
        let briefing = puzzle.briefing().clone();
        let mut game = Game::resume(puzzle, self.progress.clone());
        if let Some(given) = self.given.filter(|_| briefing.given == self.puzzle.briefing().given) {
            game.brief(Briefing { given, ..briefing });
        }
        game
    }

    pub fn game(&self) -> Game {
        self.game_of(self.puzzle.clone())
    }
}

impl<'a> SaveFile<'a> {
    pub fn new(puzzle: &'a serde_json::Value, game: &Game, origin: &Origin) -> Self {
        let progress = game.progress();
        let cell = |pos: Pos| [pos.row, pos.col];
        let mark = |(&pos, mark): (&Pos, &Mark)| SavedMark {
            cell: cell(pos),
            text: mark.text.clone(),
            pencil: mark.pencil,
            wrong: mark.wrong,
            revealed: mark.revealed,
        };
        Self {
            puzzle: Cow::Borrowed(puzzle),
            origin: origin.clone(),
            finds: progress
                .finds
                .iter()
                .map(|find| (find.word, cell(find.span.start()), cell(find.span.end())))
                .collect(),
            marks: progress.marks.iter().map(mark).collect(),
            hints: progress.hints.iter().map(|(&word, &steps)| (word, steps)).collect(),
            helps: progress.helps,
            solution_shown: progress.solution_shown,
            millis: progress.millis,
            solved_on: progress.solved_on,
            given: Some(game.puzzle().briefing().given),
        }
    }

    /// `None` if the progress does not belong to the puzzle.
    pub fn checked(self) -> Option<Saved> {
        let puzzle = ipuz::from_value(&self.puzzle).ok()?.puzzle;
        let pos = |[row, col]: [usize; 2]| Pos::new(row, col);
        let mut seen = HashSet::new();
        let find = |(word, start, end)| {
            let span = Span::new(pos(start), pos(end))?;
            (puzzle.as_search()?.readings(span).any(|reading| reading == (word, span)) && seen.insert(word))
                .then_some(Find { word, span })
        };
        let mark = |SavedMark { cell, text, pencil, wrong, revealed }| {
            puzzle
                .as_crossword()?
                .is_writable(pos(cell))
                .then(|| (pos(cell), Mark { text: printable(&text), pencil, wrong, revealed }))
        };
        let hint = |(word, steps)| puzzle.as_search()?.key(word).map(|_| (word, u8::min(steps, HINT_STEPS)));
        let progress = Progress {
            finds: self.finds.into_iter().map(find).collect::<Option<_>>()?,
            marks: self.marks.into_iter().map(mark).collect::<Option<_>>()?,
            hints: self.hints.into_iter().map(hint).collect::<Option<_>>()?,
            helps: self.helps.min(MOST_HELPS),
            solution_shown: self.solution_shown,
            millis: self.millis,
            solved_on: self.solved_on,
        };
        let mut origin = self.origin;
        if origin.document.is_none() && origin.slot.is_none() {
            origin.slot = Slot::from_title(&puzzle).map(|slot| slot.key());
        }
        Some(Saved { puzzle, progress, origin, given: self.given })
    }
}

/// Names a puzzle by its grid and words or clues, not its title or file. Saves are filed under this,
/// so it must never change.
pub fn fingerprint(puzzle: &Puzzle) -> String {
    let (rows, cols) = puzzle.size();
    let mut parts = vec![format!("{rows}x{cols}")];
    match puzzle {
        Puzzle::WordSearch(search) => {
            let cells = search.grid().values().iter();
            parts.push(cells.map(|cell| cell.as_ref().map_or(" ", Letter::as_str)).collect());
            parts.extend(search.words().iter().map(|word| Letter::join(word.letters())));
        }
        Puzzle::Crossword(crossword) => {
            let letter = |pos| {
                if crossword.is_writable(pos) { crossword.solution_at(pos).unwrap_or("?") } else { "#" }
            };
            parts.push(crossword.cells().positions().map(letter).collect());
            parts.extend(crossword.entries().iter().map(|entry| entry.clue.clone()));
        }
    }
    stable_hash(&parts.join("\n"))
}
