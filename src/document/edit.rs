use crate::generate::{Difficulty, Recipe};
use crate::model::{Span, Word};

/// A change to a [`Document`](super::Document). Words are named as they are listed, in any case; a
/// crossword's entry may also be named as "12 Across".
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Edit {
    /// Adds words, moving as few others as will do. A repeat gives its clue to the listed word, if that has none.
    Add(Vec<Word>),
    /// Takes a word out. If the maker had added it, another takes its place.
    Remove(String),
    /// Changes a word, in its place if it fits there. Its own clue stays, unless the new word has one.
    Replace(String, Word),
    /// Gives a word this clue. Nothing moves.
    Clue(String, String),
    /// Nothing moves.
    Title(String),
    /// Puts the list in alphabetical order. Nothing moves.
    Sort,
    /// Pins a word of a word search to these cells. The others make way.
    Place(String, Span),
    /// Lets a pinned word move again.
    Unpin(String),
    /// A new layout from this seed, under the puzzle's own rules.
    Shuffle(u64),
    /// A new layout of a word search, under this level's rules.
    Difficulty(Difficulty),
    /// Makes a word search a crossword of the same words, or the reverse.
    SwitchKind,
    /// Takes all the choices of a recipe, which is usually a changed copy of the document's own.
    Choose(Box<Recipe>),
    /// Takes back the last change.
    Undo,
    /// Makes an undone change again.
    Redo,
}
