//! An answer key on a page of its own.

use super::pages::Pages;
use super::{PrintOptions, lists, worksheet};
use crate::game::Game;
use crate::model::Diagnostic;
use crate::model::text::quoted;

pub struct Key {
    pub solved: Game,
    pub title: String,
    /// Where its puzzle is, counted from 0.
    pub page: usize,
}

impl Key {
    /// `None`, perhaps with a warning, if the puzzle is to have none.
    pub fn of(
        game: &Game,
        title: String,
        page: usize,
        options: &PrintOptions,
        warnings: &mut Vec<Diagnostic>,
    ) -> Option<Self> {
        if !options.keys || options.grid_only {
            return None;
        }
        if game.puzzle().as_crossword().is_some_and(|crossword| crossword.no_checking().is_some()) {
            let message = format!("{} has no readable solution, so it has no key.", quoted(&title));
            warnings.push(Diagnostic::warning(message));
            return None;
        }
        Some(Self { solved: game.solved(), title, page })
    }

    pub(super) fn draw_page(&self, pages: &mut Pages<'_>, bookmark: Option<String>, subtitle: &str) {
        let puzzle = self.solved.puzzle();
        pages.start_page(bookmark);
        pages.right_to_left = puzzle.metadata().is_right_to_left();
        let preamble = [vec![subtitle.to_owned()], lists::key_preamble(puzzle)].concat();
        worksheet::heading(pages, &self.title, &preamble);
        let list = lists::key_list(&self.solved, pages.options).into_iter().collect();
        worksheet::grid_with(pages, &self.solved, &[list], 0.0);
        pages.right_to_left = false;
    }
}
