//! Makes puzzles from recipes.

mod alphabet;
pub(crate) mod batch;
pub(crate) mod clues;
mod dense;
mod effort;
mod freeform;
mod pieces;
pub(crate) mod presets;
mod recipe;
mod search;
mod shape;
mod supply;

pub use dense::Pattern;
pub(crate) use dense::refill;
pub use effort::Control;
use effort::Dice;
pub(crate) use effort::fresh_seed;
pub use recipe::{CrosswordOptions, Difficulty, Kind, Recipe, SearchOptions, Source, Style, Symmetry};
pub use shape::Shape;

use crate::model::{Diagnostic, Puzzle, limits};

/// A new puzzle, and anything about it that is not as asked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Made {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Words left out, entries without a clue, and the like.
    pub warnings: Vec<Diagnostic>,
}

impl Recipe {
    /// Makes the puzzle, or says within a bounded effort why it cannot be made and what would work.
    pub fn make(&self) -> Result<Made, Diagnostic> {
        self.make_with(&Control::default())
    }

    /// The same, watched and stoppable from another thread.
    pub fn make_with(&self, control: &Control) -> Result<Made, Diagnostic> {
        if let Some((rows, cols)) = self.size {
            limits::check_size(rows, cols)?;
        }
        let mut job = Job { recipe: self, dice: Dice::new(self.seed), control, warnings: Vec::new() };
        let mut puzzle = match &self.kind {
            Kind::Search(options) => Puzzle::WordSearch(search::make(&mut job, options)?),
            Kind::Crossword(options) if options.style == Style::Freeform && options.pattern.is_none() => {
                Puzzle::Crossword(freeform::make(&mut job, options)?)
            }
            Kind::Crossword(options) => Puzzle::Crossword(dense::make(&mut job, options)?),
        };
        job.warnings.extend(puzzle.as_crossword().and_then(clues::missing));
        puzzle.set_title(self.title.as_deref().or(self.theme().map(|theme| theme.title())).unwrap_or(""));
        Ok(Made { puzzle, warnings: job.warnings })
    }
}

/// What every maker works with.
struct Job<'a> {
    recipe: &'a Recipe,
    dice: Dice,
    control: &'a Control,
    warnings: Vec<Diagnostic>,
}
