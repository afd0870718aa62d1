use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::shape::Shape;
use crate::lexicon::{Dictionary, Theme};
use crate::model::text::quoted;
use crate::model::{Briefing, Details, Diagnostic, Direction, Language, Metadata, Span, Spelling, Word};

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

    /// The level of the `nth` of so many puzzles that rise in equal steps.
    pub(crate) fn at(nth: usize, count: usize) -> Self {
        Self::ALL[nth * Self::ALL.len() / count]
    }

    pub(crate) fn directions(self) -> &'static [Direction] {
        match self {
            Self::Beginner => &[Direction::E, Direction::S],
            Self::Easy => &[Direction::E, Direction::S, Direction::SE, Direction::NE],
            Self::Standard | Self::Expert => &Direction::ALL,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Easy => "Easy",
            Self::Standard => "Standard",
            Self::Expert => "Expert",
        }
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
    /// If no grid leaves exactly the message, the first leftover letters spell it.
    pub pad: bool,
    /// May add words to fill the grid.
    pub top_up: bool,
    /// All words hang together through shared letters.
    pub connected: bool,
    /// The outline of the grid.
    pub shape: Option<Shape>,
}

impl SearchOptions {
    /// The ways that words may run. A difficulty's are mirrored for a script that reads from the right.
    pub(crate) fn ways(&self, right_to_left: bool) -> Vec<Direction> {
        let as_read = |way: &Direction| if right_to_left { way.mirrored() } else { *way };
        let usual: Vec<Direction> = self.difficulty.directions().iter().map(as_read).collect();
        let chosen = if self.directions.is_empty() { &usual } else { &self.directions };
        Direction::ALL.into_iter().filter(|way| chosen.contains(way)).collect()
    }

    pub(crate) fn shares_letters(&self) -> bool {
        self.difficulty != Difficulty::Beginner || self.connected
    }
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

impl Style {
    pub(crate) const ALL: [Self; 3] = [Self::Freeform, Self::American, Self::British];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Freeform => "Free-form",
            Self::American => "American",
            Self::British => "British",
        }
    }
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
    /// Dictionary words may be added to a free-form grid: to partner words for symmetry, or to bridge gaps.
    pub partners: bool,
    /// A grid to fill, in place of a generated one.
    pub pattern: Option<Pattern>,
    /// A dense grid has at most so many entries.
    pub max_entries: Option<usize>,
    /// A dense grid's fill has no word with a lower score.
    pub min_score: u8,
}

impl CrosswordOptions {
    pub(crate) fn is_dense(&self) -> bool {
        self.style != Style::Freeform || self.pattern.is_some()
    }

    pub(crate) fn outline(&self) -> Symmetry {
        self.symmetry.unwrap_or(if self.is_dense() { Symmetry::Rotational } else { Symmetry::None })
    }
}

/// A word of a word search that its maker has put in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin {
    /// As it is listed.
    pub word: String,
    pub span: Span,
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
    /// How many of a theme's or a list's words to use.
    pub pick: Option<usize>,
    /// Accepts a puzzle without every word; a warning names those left out.
    pub allow_missing: bool,
    /// Writes É as E and ß as SS in the grid. The list keeps its spelling.
    pub fold_accents: bool,
    /// Replaces the built-in dictionary.
    pub dictionary: Option<Arc<Dictionary>>,
    /// The words' language, which settles capitals, folding, pairs that fill one cell, and the direction of
    /// reading. The built-in dictionary serves only English.
    pub language: Option<Language>,
    /// Leading articles stay in the list and out of the grid.
    pub drop_articles: bool,
    pub(crate) author: String,
    pub(crate) copyright: String,
    pub(crate) notes: String,
    pub(crate) briefing: Briefing,
    pub(crate) details: Details,
    pub(crate) pins: Vec<Pin>,
    /// Words that were thrown out, and are not to be added again.
    pub(crate) banned: Vec<String>,
    /// The user's clues for words that the maker adds, by their letters.
    pub(crate) other_clues: BTreeMap<String, String>,
    /// The theme or dictionary that the words were drawn from, once they have been.
    pub(crate) drawn_from: Option<Source>,
    /// It was made with a dictionary of the user's, which files do not carry.
    pub(crate) lacks_dictionary: bool,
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
            language: None,
            drop_articles: false,
            author: String::new(),
            copyright: String::new(),
            notes: String::new(),
            briefing: Briefing::default(),
            details: Details::new(),
            pins: Vec::new(),
            banned: Vec::new(),
            other_clues: BTreeMap::new(),
            drawn_from: None,
            lacks_dictionary: false,
        }
    }

    /// Lets go of words and a hidden answer that were drawn, so that the next layout draws its own.
    pub(crate) fn draw_again(&mut self) {
        let Some(source) = self.drawn_from.take() else { return };
        self.source = source;
        self.pins.clear();
        if let Kind::Search(options @ SearchOptions { theme_message: true, .. }) = &mut self.kind {
            options.message = None;
        }
    }

    pub(crate) fn spelling(&self) -> Spelling {
        Spelling {
            language: self.language.clone(),
            fold_accents: self.fold_accents,
            drop_articles: self.drop_articles,
        }
    }

    /// The dictionary to take words from for `purpose`, spelled as the puzzle is.
    pub(crate) fn dictionary(&self, purpose: &str) -> Result<Arc<Dictionary>, Diagnostic> {
        match (&self.dictionary, &self.language) {
            (Some(own), _) => Ok(own.spelled(&Spelling { drop_articles: false, ..self.spelling() })),
            (None, Some(language)) if !self.spelling().is_english() => Err(Diagnostic::error(format!(
                "The built-in dictionary is English, and cannot {purpose} a puzzle in {}.",
                quoted(&language.name())
            ))
            .with_hint("Give it a dictionary of your own (--dictionary).")),
            (None, _) if self.is_dense() => Ok(Dictionary::for_dense_grids()),
            (None, _) => Ok(Dictionary::built_in()),
        }
    }

    pub(crate) fn search(&self) -> Option<&SearchOptions> {
        if let Kind::Search(options) = &self.kind { Some(options) } else { None }
    }

    pub(crate) fn crossword(&self) -> Option<&CrosswordOptions> {
        if let Kind::Crossword(options) = &self.kind { Some(options) } else { None }
    }

    pub(crate) fn is_dense(&self) -> bool {
        self.crossword().is_some_and(CrosswordOptions::is_dense)
    }

    pub(crate) fn theme(&self) -> Option<Theme> {
        if let Source::Theme(theme) = self.source { Some(theme) } else { None }
    }

    /// Where its words came from, even if they have been drawn already.
    pub(crate) fn origin(&self) -> &Source {
        self.drawn_from.as_ref().unwrap_or(&self.source)
    }

    /// The words that it names outright.
    pub(crate) fn words(&self) -> &[Word] {
        if let Source::Words(words) = &self.source { words } else { &[] }
    }

    /// With no language given, words in a script that reads from the right still make such a puzzle.
    pub(crate) fn puzzle_language(&self) -> Option<Language> {
        self.language.clone().or_else(|| Language::of_script(self.words().first()?.text()))
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.puzzle_language().is_some_and(|language| language.is_right_to_left())
    }

    pub(crate) fn metadata(&self) -> Metadata {
        let title = self.title.as_deref().or(self.theme().map(Theme::title)).unwrap_or_default();
        Metadata {
            language: self.puzzle_language(),
            briefing: self.briefing.clone(),
            details: self.details.clone(),
            ..Metadata::new(title, &self.author, &self.copyright, &self.notes)
        }
    }
}
