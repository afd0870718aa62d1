use std::fmt;

use crate::model::{Direction, Pos, Span};

/// How much of a crossword to check or reveal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// The cell under the cursor.
    Letter,
    /// The entry under the cursor.
    Entry,
    /// Everything.
    Grid,
}

/// Something a player does. One that belongs to the other kind of puzzle does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Circles the letters between two cells, given in either order.
    Select(Pos, Pos),
    /// Like [`Action::Select`], but only for the listed word with this index.
    SelectWord(usize, Pos, Pos),
    /// The next step of help: in a word search the first letter, the direction, then the word.
    Hint,
    /// The next step of help for the listed word with this index.
    HintFor(usize),
    /// Takes back the last move.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Clears everything; it can be undone.
    Restart,
    /// Finishes the puzzle, for no points.
    ShowSolution,
    /// Writes one cell's letter, or several for a rebus, and moves on.
    Type(String),
    /// Writes the whole answer of the entry with this index.
    Answer(usize, String),
    /// Erases, stepping back first if the cell is empty.
    Backspace,
    /// Erases and stays.
    Delete,
    /// An arrow key. In a crossword, an arrow across the entry first turns.
    Move(Direction),
    /// Switches between Across and Down.
    Turn,
    /// Puts the cursor on a cell; in a crossword, turns if it is there already.
    Point(Pos),
    /// Puts the cursor in the entry with this index.
    GoToEntry(usize),
    /// The next clue in order, full or not.
    NextEntry,
    /// The clue before.
    PreviousEntry,
    /// The entry's first cell.
    Home,
    /// The entry's last cell.
    End,
    /// Marks wrong letters.
    Check(Scope),
    /// Writes in the right letters.
    Reveal(Scope),
    /// Erases every wrong letter, at the cost of a check.
    ClearWrong,
}

/// What came of an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The word with this index was found there.
    Found(usize, Span),
    /// The move was not made.
    Missed(Miss),
    /// Help was given, in these words.
    Hinted(String),
    /// A check found this many wrong letters.
    Checked(usize),
    /// Every cell is filled, but not all of them rightly.
    FullButWrong,
    /// The puzzle's state changed.
    Changed,
    /// At most the cursor moved.
    Unchanged,
    /// This many wrong letters were erased.
    Cleared(usize),
}

impl Outcome {
    /// Whether there is anything new to save.
    pub(crate) fn is_progress(&self) -> bool {
        !matches!(self, Self::Missed(_) | Self::Unchanged)
    }
}

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Miss {
    /// A cell is off the grid, or outside its shape.
    OffGrid,
    /// The cells are not in one row, column or diagonal.
    NotStraight,
    /// The cells spell these letters, which are no listed word.
    NotListed(String),
    /// This word has been found before.
    AlreadyFound(String),
    /// This word is not on those cells.
    NotThere(String),
    /// There is no word or entry with this number.
    NoSuchNumber(String),
    /// The answer should have this many letters.
    WrongLength(usize),
    /// The puzzle has no readable solution.
    NoSolution,
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffGrid => f.write_str("That is off the grid."),
            Self::NotStraight => f.write_str("That is not a straight line."),
            Self::NotListed(letters) => write!(f, "{letters} is not in the list."),
            Self::AlreadyFound(word) => write!(f, "You have already found {word}."),
            Self::NotThere(word) => write!(f, "Those cells do not spell {word}."),
            Self::NoSuchNumber(number) => write!(f, "There is no word number {number}."),
            Self::WrongLength(letters) => write!(f, "That entry has {letters} letters."),
            Self::NoSolution => f.write_str("This puzzle has no readable solution to check against."),
        }
    }
}
