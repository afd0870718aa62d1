//! What a pattern of blocks is drawn to.

use crate::generate::recipe::{Style, Symmetry};
use crate::model::Word;

#[derive(Clone, Copy)]
pub struct Design {
    pub size: (usize, usize),
    pub style: Style,
    pub symmetry: Symmetry,
    /// The dictionary has too few words beyond this length.
    pub longest: usize,
}

/// A long word that a pattern is designed around.
pub struct Reserved {
    pub word: Word,
    /// The word for the slot's mirror image.
    pub partner: Option<Word>,
    /// It takes the middle row, and is its own image.
    pub is_centre: bool,
}
