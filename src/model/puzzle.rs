use std::collections::BTreeMap;
use std::sync::Arc;

use super::text::printable;
use super::{Briefing, Crossword, Language, Letter, Phrases, Word, WordSearch};

/// The words about a puzzle. Each is empty where there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Metadata {
    /// The puzzle's name.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// Its copyright line.
    pub copyright: String,
    /// Anything else for the solver; it may have several lines.
    pub notes: String,
    /// The language of its words, where that is known.
    pub language: Option<Language>,
    pub(crate) briefing: Briefing,
    pub(crate) making: Making,
    pub(crate) details: Details,
}

/// What else a file said about its puzzle, such as "editor" or "date", kept only to be written back.
pub(crate) type Details = BTreeMap<String, String>;

/// The record of how a puzzle was made. It travels with the puzzle through files and saved games, and only
/// the makers look inside. Two puzzles that look and play alike are equal, whatever their records say.
#[derive(Clone, Debug, Default)]
pub(crate) struct Making(pub Option<Arc<serde_json::Value>>);

impl PartialEq for Making {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Making {}

impl Metadata {
    pub(crate) fn new(title: &str, author: &str, copyright: &str, notes: &str) -> Self {
        let line = |text: &str| printable(text.trim());
        let notes = notes.trim().lines().map(line).collect::<Vec<_>>().join("\n");
        Self {
            title: line(title),
            author: line(author),
            copyright: line(copyright),
            notes,
            ..Self::default()
        }
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.language.as_ref().is_some_and(Language::is_right_to_left)
    }
}

/// A validated puzzle of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    /// Words to find in a grid of letters.
    WordSearch(WordSearch),
    /// Clues to answer in an empty grid.
    Crossword(Crossword),
}

impl Puzzle {
    /// Its title, author, copyright and notes.
    pub fn metadata(&self) -> &Metadata {
        match self {
            Self::WordSearch(search) => &search.metadata,
            Self::Crossword(crossword) => &crossword.metadata,
        }
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::WordSearch(search) => (search.grid().rows(), search.grid().cols()),
            Self::Crossword(crossword) => (crossword.cells().rows(), crossword.cells().cols()),
        }
    }

    pub(crate) fn metadata_mut(&mut self) -> &mut Metadata {
        match self {
            Self::WordSearch(search) => &mut search.metadata,
            Self::Crossword(crossword) => &mut crossword.metadata,
        }
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        self.metadata_mut().title = printable(title.trim());
    }

    pub(crate) fn language(&self) -> Option<&Language> {
        self.metadata().language.as_ref()
    }

    /// A word search's list, or a crossword's answers with their clues and, where it gives them, word breaks.
    pub(crate) fn words(&self) -> Vec<Word> {
        match self {
            Self::WordSearch(search) => search.words().to_vec(),
            Self::Crossword(crossword) => {
                crossword.entries().iter().filter_map(|entry| crossword.word(entry)).collect()
            }
        }
    }

    /// Whether a game of one is a game of the other, whatever their titles and clues.
    pub(crate) fn has_same_grid(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::WordSearch(a), Self::WordSearch(b)) => a.grid() == b.grid() && a.keys().eq(b.keys()),
            (Self::Crossword(a), Self::Crossword(b)) => a.cells() == b.cells(),
            _ => false,
        }
    }

    /// The index of the word or entry with these letters.
    pub(crate) fn index_with(&self, letters: &[Letter]) -> Option<usize> {
        match self {
            Self::WordSearch(search) => search.index_with(letters),
            Self::Crossword(crossword) => crossword
                .entries()
                .iter()
                .position(|entry| crossword.answer(entry) == Some(Letter::join(letters))),
        }
    }

    /// Gives the word or entry with this index a clue.
    pub(crate) fn set_clue(&mut self, index: usize, clue: &str) {
        match self {
            Self::WordSearch(search) => search.set_clue(index, clue),
            Self::Crossword(crossword) => crossword.set_clue(index, clue.trim()),
        }
    }

    pub(crate) fn briefing(&self) -> &Briefing {
        &self.metadata().briefing
    }

    pub(crate) fn phrases(&self) -> &'static Phrases {
        Phrases::of(self.language())
    }

    /// The title, or the kind of puzzle where it has none.
    pub(crate) fn heading(&self) -> &str {
        match (self.metadata().title.as_str(), self) {
            ("", Self::WordSearch(_)) => self.phrases().search,
            ("", Self::Crossword(_)) => self.phrases().crossword,
            (title, _) => title,
        }
    }

    pub(crate) fn as_search(&self) -> Option<&WordSearch> {
        if let Self::WordSearch(search) = self { Some(search) } else { None }
    }

    pub(crate) fn as_crossword(&self) -> Option<&Crossword> {
        if let Self::Crossword(crossword) = self { Some(crossword) } else { None }
    }
}
