//! Recipes that need no choices: the puzzles of the day, quick play, and books of themes.

use super::calendar;
use super::recipe::{CrosswordOptions, Difficulty, Kind, Recipe, SearchOptions, Source, Style};
use crate::lexicon::Theme;
use crate::model::Puzzle;
use crate::model::text::LONG_DATE;

/// The sides of dense grids that are made without a wait.
const SMALLEST_QUICK_GRID: usize = 5;
const LARGEST_QUICK_GRID: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Daily {
    Search,
    Mini,
    Crossword,
}

impl Daily {
    pub const ALL: [Self; 3] = [Self::Search, Self::Mini, Self::Crossword];

    pub fn name(self) -> &'static str {
        match self {
            Self::Search => "Daily word search",
            Self::Mini => "Daily mini",
            Self::Crossword => "Daily crossword",
        }
    }

    /// As stored files have it, which must never change.
    pub fn key(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Mini => "mini",
            Self::Crossword => "crossword",
        }
    }

    pub fn side(self) -> usize {
        match self {
            Self::Search => 13,
            Self::Mini => 5,
            Self::Crossword => 15,
        }
    }

    /// The same for everyone on the same date.
    pub fn recipe(self, date: chrono::NaiveDate) -> Recipe {
        let day = u64::from(chrono::Datelike::num_days_from_ce(&date).unsigned_abs());
        let (recipe, name) = if self == Self::Search {
            let theme = calendar::theme_of(date);
            let search = Kind::Search(SearchOptions { theme_message: true, ..SearchOptions::default() });
            let recipe = Recipe::new(Source::Theme(theme), search);
            (Recipe { size: Some((self.side(), self.side())), seed: day, ..recipe }, theme.title())
        } else {
            (dense(Style::American, self.side(), day), self.name())
        };
        Recipe { title: Some(format!("{name}, {}", date.format(LONG_DATE))), ..recipe }
    }
}

/// A full grid of dictionary words.
pub fn dense(style: Style, side: usize, seed: u64) -> Recipe {
    let kind = Kind::Crossword(CrosswordOptions { style, ..CrosswordOptions::default() });
    Recipe { size: Some((side, side)), seed, ..Recipe::new(Source::Words(Vec::new()), kind) }
}

/// A theme's words, crossing where they can.
pub fn free_form(theme: Theme, seed: u64) -> Recipe {
    Recipe { seed, ..Recipe::new(Source::Theme(theme), Kind::Crossword(CrosswordOptions::default())) }
}

pub fn quick_play(theme: Theme, difficulty: Difficulty, seed: u64) -> Recipe {
    let options = SearchOptions {
        difficulty,
        theme_message: difficulty == Difficulty::Expert,
        pad: difficulty == Difficulty::Expert,
        ..SearchOptions::default()
    };
    Recipe { seed, ..Recipe::new(Source::Theme(theme), Kind::Search(options)) }
}

/// What a new document starts from.
pub fn blank(seed: u64) -> Recipe {
    Recipe { seed, ..Recipe::new(Source::Words(Vec::new()), Kind::Search(SearchOptions::default())) }
}

/// A puzzle under the rules of the one just played, on a new theme.
pub fn another(last: Option<&Puzzle>, seed: u64) -> Recipe {
    let rules = last.map(Recipe::of);
    let last_theme = rules.as_ref().and_then(|rules| match rules.drawn_from {
        Some(Source::Theme(theme)) => Some(theme),
        _ => None,
    });
    let theme = theme_after(last_theme, seed);
    let Some(Recipe { mut kind, mut size, .. }) = rules else {
        return quick_play(theme, Difficulty::Standard, seed);
    };
    let mut source = Source::Theme(theme);
    match &mut kind {
        Kind::Search(options) => {
            options.theme_message |= options.message.take().is_some();
            // The theme may have too few words to fill the grid exactly.
            options.pad |= options.theme_message;
        }
        Kind::Crossword(options) if options.is_dense() => {
            let side = last
                .map_or(LARGEST_QUICK_GRID, |puzzle| puzzle.size().0)
                .clamp(SMALLEST_QUICK_GRID, LARGEST_QUICK_GRID);
            source = Source::Words(Vec::new());
            size = Some((side, side));
            options.pattern = None;
            if options.style == Style::Freeform {
                options.style = Style::American;
            }
        }
        Kind::Crossword(_) => {}
    }
    Recipe { seed, size, ..Recipe::new(source, kind) }
}

/// Any other theme, but a young child stays among the first words, and nobody else is sent there.
fn theme_after(last: Option<Theme>, seed: u64) -> Theme {
    let is_for_young = |theme: Theme| theme.group() == "first-words";
    let was_for_young = last.is_some_and(is_for_young);
    let suits = |&theme: &Theme| Some(theme) != last && is_for_young(theme) == was_for_young;
    let themes: Vec<Theme> = Theme::all().iter().copied().filter(suits).collect();
    themes[seed as usize % themes.len()]
}

/// What each puzzle of a book of themes is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookKind {
    Search,
    HiddenAnswer,
    Crossword(Style),
}

/// The recipe for a book's puzzles, which [`Recipe::make_many`] gives their themes.
pub fn book(kind: BookKind, difficulty: Difficulty, seed: u64) -> Recipe {
    let kind = match kind {
        BookKind::Crossword(style) => {
            Kind::Crossword(CrosswordOptions { style, ..CrosswordOptions::default() })
        }
        _ => Kind::Search(SearchOptions {
            difficulty,
            theme_message: kind == BookKind::HiddenAnswer,
            ..SearchOptions::default()
        }),
    };
    Recipe { seed, ..Recipe::new(Source::Words(Vec::new()), kind) }
}
