use super::text::printable;
use super::{Crossword, WordSearch};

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
}

impl Metadata {
    pub(crate) fn new(title: &str, author: &str, copyright: &str, notes: &str) -> Self {
        let line = |text: &str| printable(text.trim());
        let notes = notes.trim().lines().map(line).collect::<Vec<_>>().join("\n");
        Self { title: line(title), author: line(author), copyright: line(copyright), notes }
    }

    pub(crate) fn titled(title: &str) -> Self {
        Self::new(title, "", "", "")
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

    pub(crate) fn set_title(&mut self, title: &str) {
        let metadata = match self {
            Self::WordSearch(search) => &mut search.metadata,
            Self::Crossword(crossword) => &mut crossword.metadata,
        };
        metadata.title = printable(title.trim());
    }

    pub(crate) fn kind_name(&self) -> &'static str {
        match self {
            Self::WordSearch(_) => "Word search",
            Self::Crossword(_) => "Crossword",
        }
    }

    /// The title, or the kind of puzzle where it has none.
    pub(crate) fn heading(&self) -> &str {
        Some(self.metadata().title.as_str()).filter(|title| !title.is_empty()).unwrap_or(self.kind_name())
    }

    pub(crate) fn as_search(&self) -> Option<&WordSearch> {
        if let Self::WordSearch(search) = self { Some(search) } else { None }
    }

    pub(crate) fn as_crossword(&self) -> Option<&Crossword> {
        if let Self::Crossword(crossword) = self { Some(crossword) } else { None }
    }
}
