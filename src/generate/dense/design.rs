//! What a pattern of blocks is drawn to.

use crate::generate::recipe::{Style, Symmetry};
use crate::model::Word;

pub const SHORTEST_ENTRY: usize = 3;
/// With this much slack, a grid may hang on one cell rather than not be made.
pub const DESPERATE_SLACK: usize = 4;

#[derive(Clone, Copy)]
pub struct Design {
    pub size: (usize, usize),
    pub style: Style,
    pub symmetry: Symmetry,
    /// No entry is longer, but for those that are reserved.
    pub longest: usize,
    pub max_entries: Option<usize>,
    /// How far the counts may go beyond the best, from 0 up. A theme needs some, and failures earn more.
    pub slack: usize,
}

/// A long word that a pattern is designed around.
pub struct Reserved {
    pub word: Word,
    /// The word for the slot's mirror image.
    pub partner: Option<Word>,
    /// It takes the middle row, and is its own image.
    pub is_centre: bool,
}

/// Whether a lattice has words along this row or column, of `count`. An even count has no middle
/// line, so its halves mirror each other.
pub fn is_word_line(line: usize, count: usize) -> bool {
    let from_edge = line.min(count - 1 - line);
    let parity = if count % 2 == 1 { 0 } else { count / 2 % 2 };
    from_edge % 2 == parity
}
