use std::collections::BTreeMap;

use super::{Pos, Span};

/// A word that the player has circled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Find {
    pub word: usize,
    pub span: Span,
}

/// What the player has put in a crossword cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub text: String,
    pub pencil: bool,
    /// A check found it wrong.
    pub wrong: bool,
    pub revealed: bool,
}

impl Mark {
    pub fn ink(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

/// How far a puzzle has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// In the order found.
    pub finds: Vec<Find>,
    pub marks: BTreeMap<Pos, Mark>,
    /// The hint steps taken for each word of a word search.
    pub hints: BTreeMap<usize, u8>,
    /// Checks and letters revealed in a crossword.
    pub helps: u32,
    pub solution_shown: bool,
    pub millis: u64,
    /// The day on which it was last solved.
    pub solved_on: Option<chrono::NaiveDate>,
}

impl Progress {
    /// Whether any hint, check or reveal has been used. Undo does not take that back.
    pub fn is_helped(&self) -> bool {
        self.solution_shown
            || self.helps > 0
            || !self.hints.is_empty()
            || self.marks.values().any(|mark| mark.revealed)
    }

    pub fn is_untouched(&self) -> bool {
        self.finds.is_empty() && self.marks.is_empty() && self.hints.is_empty()
    }
}
