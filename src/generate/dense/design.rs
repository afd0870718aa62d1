//! What a pattern of blocks is drawn to.

use crate::generate::recipe::{Style, Symmetry};
use crate::model::Word;

pub const SHORTEST_ENTRY: usize = 3;
pub const MOST_CELLS_A_SIDE: usize = 21;
/// With this much slack, a grid may hang on one cell rather than not be made.
pub const DESPERATE_SLACK: usize = 4;
const THEME_MARGIN: usize = 2;
const FEWEST_ROWS_FOR_MARGIN: usize = 11;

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
    /// How many slots of each length a lattice must have for words that are not reserved.
    pub slots_needed: [u8; MOST_CELLS_A_SIDE + 1],
}

impl Design {
    /// The rows at the top and at the bottom that theme words keep out of.
    pub fn theme_margin(&self) -> usize {
        if self.style == Style::British || self.size.0 < FEWEST_ROWS_FOR_MARGIN { 0 } else { THEME_MARGIN }
    }

    /// How many rows above the middle one can take a theme word, with a row between each two.
    pub fn pairs_beside_centre(&self) -> usize {
        (self.size.0 / 2 - self.theme_margin()) / 2
    }

    /// Between a lattice's crossings, blocks leave only odd lengths. An even one needs a block on a crossing.
    pub fn needs_even_slots(&self) -> bool {
        self.slots_needed.iter().step_by(2).any(|&count| count > 0)
    }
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
