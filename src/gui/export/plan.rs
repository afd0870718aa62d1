//! Which games an export is of.

use std::path::PathBuf;

use crate::game::Game;
use crate::generate::presets::{self, BookKind};
use crate::generate::{Difficulty, Recipe};
use crate::lexicon::Theme;
use crate::model::{Briefing, Control, Diagnostic, Puzzle};
use crate::store::files;

/// The game being exported, and the rules for other layouts of it.
#[derive(Clone)]
pub struct Subject {
    pub game: Game,
    pub recipe: Recipe,
}

impl Subject {
    pub fn is_played(&self) -> bool {
        !self.game.progress().is_untouched()
    }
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
    pub briefing: Briefing,
    pub starters: usize,
    pub has_levels: bool,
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
        let (games, warnings) = match subject {
            Some(subject) => self.sheets(subject, control)?,
            None => self
                .book(control)
                .map(|(puzzles, warnings)| (puzzles.into_iter().map(Game::new).collect(), warnings))?,
        };
        Ok((
            if self.content == Content::Solution { games.iter().map(Game::solved).collect() } else { games },
            warnings,
        ))
    }

    fn sheets(
        &self,
        subject: &Subject,
        control: &Control,
    ) -> Result<(Vec<Game>, Vec<Diagnostic>), Diagnostic> {
        let (mut game, mut recipe) = (subject.game.clone(), subject.recipe.clone());
        game.brief(self.briefing.clone());
        recipe.briefing = self.briefing.clone();
        if self.content == Content::AsItStands {
            return Ok((vec![game], Vec::new()));
        } else if self.has_levels {
            return recipe.levels(game.puzzle(), control);
        }
        let layouts = recipe.class_set(game.puzzle(), self.count, control)?.into_iter();
        Ok((
            layouts.map(|puzzle| Game::new(puzzle).with_starters(self.starters)).collect::<Result<_, _>>()?,
            Vec::new(),
        ))
    }

    fn book(&self, control: &Control) -> Result<(Vec<Puzzle>, Vec<Diagnostic>), Diagnostic> {
        if self.from_files {
            return files::open_puzzles(&self.files, control);
        }
        let themes = if self.theme.is_some() { self.theme.as_slice() } else { Theme::all() };
        let report = |done| control.report_batch(done, self.count);
        let book = presets::book(self.kind, self.difficulty, self.seed)
            .make_many(self.count, themes, control, report)?;
        Ok((book.puzzles, book.warnings))
    }
}
