//! Which games an export is of.

use crate::game::Game;
use crate::generate::Recipe;
use crate::model::{Briefing, Control, Diagnostic};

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
    /// Different layouts of one puzzle.
    pub count: usize,
    pub briefing: Briefing,
    pub starters: usize,
    pub has_levels: bool,
}

impl Plan {
    pub fn games(
        &self,
        subject: &Subject,
        control: &Control,
    ) -> Result<(Vec<Game>, Vec<Diagnostic>), Diagnostic> {
        let (mut games, warnings) = self.sheets(subject, control)?;
        if self.content == Content::Solution {
            games = games.iter().map(Game::solved).collect();
        }
        Ok((games, warnings))
    }

    fn sheets(
        &self,
        subject: &Subject,
        control: &Control,
    ) -> Result<(Vec<Game>, Vec<Diagnostic>), Diagnostic> {
        let mut game = subject.game.clone();
        let mut recipe = subject.recipe.clone();
        game.brief(self.briefing.clone());
        recipe.briefing = self.briefing.clone();
        if self.content == Content::AsItStands {
            return Ok((vec![game], Vec::new()));
        }
        if self.has_levels {
            return recipe.levels(game.puzzle(), control);
        }
        let layouts = recipe.class_set(game.puzzle(), self.count, control)?;
        let games = layouts.into_iter().map(|puzzle| Game::new(puzzle).with_starters(self.starters));
        Ok((games.collect::<Result<_, _>>()?, Vec::new()))
    }
}
