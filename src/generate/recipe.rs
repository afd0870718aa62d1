use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Pattern, Shape};
use crate::lexicon::{Dictionary, Theme};
use crate::model::{Direction, Word};

/// Where a puzzle's words come from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// Exactly these. A dense crossword may have none.
    Words(Vec<Word>),
    /// As many of a theme's words as suit the puzzle, or [`Recipe::pick`] of them.
    Theme(Theme),
    /// Words from the dictionary.
    Random {
        /// How many.
        count: usize,
        /// Whether names of places and people may be among them.
        proper_nouns: bool,
    },
}

/// How hard a word search is to solve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Across and down, with no shared letters.
    Beginner,
    /// Forward diagonals too.
    Easy,
    /// All eight directions.
    #[default]
    Standard,
    /// Heavy crossing, and near misses in the filler.
    Expert,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Beginner, Self::Easy, Self::Standard, Self::Expert];

    pub(crate) fn directions(self) -> &'static [Direction] {
        &Direction::ALL[..[2, 4, 8, 8][self as usize]]
    }
}

/// The choices that only word searches have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchOptions {
    /// Sets the directions, the crossing and the filler.
    pub difficulty: Difficulty,
    /// Overrides the difficulty's directions, unless empty.
    pub directions: Vec<Direction>,
    /// What the leftover letters are to spell.
    pub message: Option<String>,
    /// With a theme and no `message`, hides one of the theme's own answers.
    pub theme_message: bool,
    /// May add words to fill the grid.
    pub top_up: bool,
    /// All words hang together through shared letters.
    pub connected: bool,
    /// The outline of the grid.
    pub shape: Option<Shape>,
}

/// A crossword's build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// Only the listed words, crossing where they can.
    #[default]
    Freeform,
    /// Every letter in two entries.
    American,
    /// A lattice with about half the letters crossed.
    British,
}

/// The symmetry of a crossword's outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// Any outline.
    None,
    /// The same upside down.
    Rotational,
    /// The same left and right.
    Mirror,
}

impl Symmetry {
    /// The cell that must match this one, both as (row, column).
    pub(crate) fn image(self, (row, col): (usize, usize), (rows, cols): (usize, usize)) -> (usize, usize) {
        match self {
            Self::None => (row, col),
            Self::Rotational => (rows - 1 - row, cols - 1 - col),
            Self::Mirror => (row, cols - 1 - col),
        }
    }
}

/// The choices that only crosswords have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CrosswordOptions {
    /// Free-form or dense.
    pub style: Style,
    /// By default none for free-form, and rotational for the rest.
    pub symmetry: Option<Symmetry>,
    /// Dictionary words may partner the words that a symmetric free-form would leave over.
    pub partners: bool,
    /// A grid to fill, in place of a generated one.
    pub pattern: Option<Pattern>,
}

/// Which puzzle to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A word search.
    Search(SearchOptions),
    /// A crossword.
    Crossword(CrosswordOptions),
}

/// Everything that decides a puzzle: the same recipe always makes the same one.
///
/// ```
/// use wordloom::{Kind, Puzzle, Recipe, SearchOptions, Source, Theme};
/// let mut options = SearchOptions::default();
/// options.message = Some("Low tide".into());
/// let mut recipe = Recipe::new(Source::Theme(Theme::named("seaside")?), Kind::Search(options));
/// recipe.seed = 7;
/// let Puzzle::WordSearch(search) = recipe.make()?.puzzle else { unreachable!() };
/// assert_eq!(search.leftover(), "LOWTIDE");
/// # Ok::<(), wordloom::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// The words.
    pub source: Source,
    /// The kind of puzzle, with its own choices.
    pub kind: Kind,
    /// Rows and columns; chosen to suit the words if `None`.
    pub size: Option<(usize, usize)>,
    /// Picks one of the possible puzzles.
    pub seed: u64,
    /// By default the theme's title, or none.
    pub title: Option<String>,
    /// How many of a theme's words to use.
    pub pick: Option<usize>,
    /// Accepts a puzzle without every word; a warning names those left out.
    pub allow_missing: bool,
    /// Writes É as E and ß as SS in the grid. The list keeps its spelling.
    pub fold_accents: bool,
    /// Replaces the built-in dictionary.
    pub dictionary: Option<Arc<Dictionary>>,
}

impl Recipe {
    /// A recipe with seed 0 and every other choice at its default.
    pub fn new(source: Source, kind: Kind) -> Self {
        Self {
            source,
            kind,
            size: None,
            seed: 0,
            title: None,
            pick: None,
            allow_missing: false,
            fold_accents: false,
            dictionary: None,
        }
    }

    pub(crate) fn dictionary(&self) -> Arc<Dictionary> {
        self.dictionary.clone().unwrap_or_else(Dictionary::built_in)
    }

    /// British clues end with their answers' lengths.
    pub(crate) fn wants_enumerations(&self) -> bool {
        matches!(&self.kind, Kind::Crossword(options) if options.style == Style::British)
    }

    pub(crate) fn theme(&self) -> Option<Theme> {
        if let Source::Theme(theme) = self.source { Some(theme) } else { None }
    }
}
