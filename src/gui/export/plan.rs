//! Which games an export is of.

use std::path::PathBuf;

use crate::game::Game;
use crate::generate::presets::{self, BookKind};
use crate::generate::{Difficulty, Recipe};
use crate::lexicon::Theme;
use crate::model::{Control, Diagnostic};
use crate::store::files;

/// The game being exported, and the rules for other layouts of it.
#[derive(Clone)]
pub struct Subject {
    pub game: Game,
    pub recipe: Recipe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    AsItStands,
    Blank,
    Solution,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub content: Content,
    /// Different layouts of one puzzle, or the puzzles in a book.
    pub count: usize,
    pub from_files: bool,
    pub files: Vec<PathBuf>,
    /// `None` for all of them in turn.
    pub theme: Option<Theme>,
    pub kind: BookKind,
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Plan {
    /// Without a subject, this is a book.
    pub fn games(
        &self,
        subject: Option<&Subject>,
        control: &Control,
    ) -> Result<(Vec<Game>, Vec<Diagnostic>), Diagnostic> {
        let (puzzles, warnings) = match subject {
            Some(Subject { game, .. }) if self.count == 1 && self.content == Content::AsItStands => {
                return Ok((vec![game.clone()], Vec::new()));
            }
            Some(Subject { game, recipe }) => {
                (recipe.class_set(game.puzzle(), self.count, control)?, Vec::new())
            }
            None if self.from_files => files::open_puzzles(&self.files, control)?,
            None => {
                let themes = if self.theme.is_some() { self.theme.as_slice() } else { Theme::all() };
                let report = |done| control.report_batch(done, self.count);
                let book = presets::book(self.kind, self.difficulty, self.seed)
                    .make_many(self.count, themes, control, report)?;
                (book.puzzles, book.warnings)
            }
        };
        let prepared = |puzzle| {
            if self.content == Content::Solution { Game::new(puzzle).solved() } else { Game::new(puzzle) }
        };
        Ok((puzzles.into_iter().map(prepared).collect(), warnings))
    }
}
