//! What a pattern of blocks is drawn to.

use crate::generate::recipe::{Style, Symmetry};
use crate::model::Word;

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
