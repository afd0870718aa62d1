//! Recipes that need no choices: the puzzles of the day, and quick play.

use super::{CrosswordOptions, Dice, Difficulty, Kind, Recipe, SearchOptions, Source, Style};
use crate::lexicon::Theme;
use crate::model::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    Search,
    Mini,
    Crossword,
}

impl Daily {
    pub const ALL: [Self; 3] = [Self::Search, Self::Mini, Self::Crossword];

    pub fn name(self) -> &'static str {
        ["Daily word search", "Daily mini", "Daily crossword"][self as usize]
    }

    /// The same for everyone on the same date.
    pub fn recipe(self, date: chrono::NaiveDate) -> Recipe {
        let day = u64::from(chrono::Datelike::num_days_from_ce(&date).unsigned_abs());
        // One fixed shuffle, so that every theme has its day before any comes again.
        let mut themes = Theme::all().to_vec();
        Dice::new(0).shuffle(&mut themes);
        let theme = themes[day as usize % themes.len()];
        let dense =
            Kind::Crossword(CrosswordOptions { style: Style::American, ..CrosswordOptions::default() });
        let search = Kind::Search(SearchOptions { theme_message: true, ..SearchOptions::default() });
        let (source, kind, side, name) = match self {
            Self::Search => (Source::Theme(theme), search, 13, theme.title()),
            Self::Mini => (Source::Words(Vec::new()), dense, 5, self.name()),
            Self::Crossword => (Source::Words(Vec::new()), dense, 15, self.name()),
        };
        let title = Some(format!("{name}, {}", date.format("%-d %B %Y")));
        Recipe { size: Some((side, side)), seed: day, title, ..Recipe::new(source, kind) }
    }
}

pub fn quick_play(theme: Theme, difficulty: Difficulty, seed: u64) -> Recipe {
    let options = SearchOptions {
        difficulty,
        theme_message: difficulty == Difficulty::Expert,
        ..SearchOptions::default()
    };
    Recipe { seed, ..Recipe::new(Source::Theme(theme), Kind::Search(options)) }
}

/// A new puzzle of about the kind just played.
pub fn another(last: Option<&Puzzle>, seed: u64) -> Recipe {
    let theme = Theme::all()[seed as usize % Theme::all().len()];
    let crossword = |source, style| Recipe {
        seed,
        ..Recipe::new(source, Kind::Crossword(CrosswordOptions { style, ..CrosswordOptions::default() }))
    };
    match last {
        Some(puzzle @ Puzzle::Crossword(_)) if puzzle.has_other_layouts() => {
            crossword(Source::Theme(theme), Style::Freeform)
        }
        Some(puzzle @ Puzzle::Crossword(_)) => {
            let side = puzzle.size().0.clamp(5, 15);
            Recipe { size: Some((side, side)), ..crossword(Source::Words(Vec::new()), Style::American) }
        }
        Some(Puzzle::WordSearch(search)) => {
            let level = Difficulty::ALL
                .into_iter()
                .find(|level| search.directions().iter().all(|way| level.directions().contains(way)));
            let options = SearchOptions {
                difficulty: level.unwrap_or_default(),
                theme_message: search.hidden_answer().is_some(),
                ..SearchOptions::default()
            };
            Recipe { seed, ..Recipe::new(Source::Theme(theme), Kind::Search(options)) }
        }
        None => quick_play(theme, Difficulty::Standard, seed),
    }
}
