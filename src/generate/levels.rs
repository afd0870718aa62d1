//! The same words as an easy, a standard and an expert sheet.

use super::making::Made;
use super::recipe::{Difficulty, Kind, Recipe};
use crate::game::Game;
use crate::model::{Briefing, Control, Crossword, Diagnostic, Level, Puzzle};

/// An easy crossword has a letter given for each entry, and a standard one for each so many.
const ENTRIES_PER_STANDARD_STARTER: usize = 3;
/// But a small grid is not given away: it has at most one starter for each so many cells.
const FEWEST_CELLS_PER_STARTER: usize = 3;

impl Recipe {
    /// A word search is laid out under each other level's rules. A crossword keeps its grid, and gives more or less away.
    pub(crate) fn levels(
        &self,
        puzzle: &Puzzle,
        control: &Control,
    ) -> Result<(Vec<Game>, Vec<Diagnostic>), Diagnostic> {
        let mut games = Vec::new();
        let mut warnings = Vec::new();
        for level in Level::ALL {
            control.report_batch(games.len(), Level::ALL.len());
            let mut game = match puzzle {
                Puzzle::WordSearch(_) if self.is_at(level) => Game::new(puzzle.clone()),
                Puzzle::WordSearch(_) => {
                    let made = self.at_level(level).with_words_of(puzzle, control)?;
                    let new: Vec<_> =
                        made.warnings.into_iter().filter(|new| !warnings.contains(new)).collect();
                    warnings.extend(new);
                    Game::new(made.puzzle)
                }
                Puzzle::Crossword(crossword) => {
                    Game::new(puzzle.clone()).with_starters(starters(crossword, level))?
                }
            };
            game.brief(Briefing { level: Some(level), ..puzzle.briefing().clone() });
            games.push(game);
        }
        Ok((games, warnings))
    }

    /// Top-up words stay too, unless only others would leave the hidden answer over.
    fn with_words_of(&self, puzzle: &Puzzle, control: &Control) -> Result<Made, Diagnostic> {
        if !self.adds_words() {
            return self.make_with(control);
        }
        self.clone().for_exactly(puzzle.words()).make_with(control).or_else(|_| {
            let mut made = self.make_with(control)?;
            made.warnings.push(Diagnostic::warning(
                "To keep the hidden answer, the levels have different added words.",
            ));
            Ok(made)
        })
    }

    fn is_at(&self, level: Level) -> bool {
        self.search()
            .is_some_and(|options| options.difficulty == difficulty(level) && options.directions.is_empty())
    }

    fn at_level(&self, level: Level) -> Self {
        let mut recipe = Self { pins: Vec::new(), ..self.clone() };
        if let Kind::Search(options) = &mut recipe.kind {
            options.difficulty = difficulty(level);
            options.directions.clear();
        }
        recipe
    }
}

fn difficulty(level: Level) -> Difficulty {
    match level {
        Level::Easy => Difficulty::Easy,
        Level::Standard => Difficulty::Standard,
        Level::Expert => Difficulty::Expert,
    }
}

/// How many letters are given.
fn starters(crossword: &Crossword, level: Level) -> usize {
    let entries = crossword.entries().len();
    match level {
        Level::Easy => entries.min(crossword.required_cells().count() / FEWEST_CELLS_PER_STARTER),
        Level::Standard => entries.div_ceil(ENTRIES_PER_STANDARD_STARTER),
        Level::Expert => 0,
    }
}
