//! One puzzle in a book: on a page, or with its lists on the page that faces it.

use super::design::Label;
use super::{Design, Matter, Side, turn_to};
use crate::game::Game;
use crate::generate::{Difficulty, Recipe};
use crate::model::{BookPhrases, Direction, Given, Puzzle};
use crate::scene::Align;
use crate::scene::columns::Lists;
use crate::scene::lists::{self, Section};
use crate::scene::pages::Pages;
use crate::scene::worksheet::{self, Blanks, GAP};

/// Sizes for lists that have a page to themselves, the largest first.
const FACING_SIZES: [f32; 8] = [15.0, 13.0, 12.0, 11.0, 10.0, 9.4, 8.8, 8.0];

pub fn difficulty(puzzle: &Puzzle) -> Option<Difficulty> {
    puzzle.as_search()?;
    Some(Recipe::of(puzzle).search()?.difficulty)
}

/// Those that its rules allow as well as those that it uses, so that a changed word does not change the rules' page.
pub fn possible_ways(puzzle: &Puzzle) -> Vec<Direction> {
    let Some(search) = puzzle.as_search() else { return Vec::new() };
    let recipe = Recipe::of(puzzle);
    let allowed = recipe.search().map(|options| options.ways(recipe.is_right_to_left())).unwrap_or_default();
    allowed.into_iter().map(|way| search.way_as_read(way)).chain(lists::ways_used(search)).collect()
}

fn label(puzzle: &Puzzle) -> Option<Label> {
    let Some(rank) = Difficulty::ALL.into_iter().position(|level| Some(level) == difficulty(puzzle)) else {
        let is_english = puzzle.language().is_none_or(|language| language.code() == "en");
        return is_english.then(|| Label { name: puzzle.level_name(), rank: None });
    };
    Some(Label { name: BookPhrases::of(puzzle.language()).levels[rank], rank: Some(rank) })
}

/// Returns the page of its grid.
pub fn draw(pages: &mut Pages<'_>, matter: Matter<'_>, nth: usize) -> usize {
    let game = &matter.games[nth];
    let before = pages.scenes.len();
    let mut lists = worksheet::lists_of(game, matter.options);
    for item in lists.iter_mut().flatten().flat_map(|section| &mut section.items) {
        item.has_box = matter.binding.design == Design::Playful && item.number.is_empty();
    }
    let lists = if matter.options.grid_only { &[][..] } else { &lists };
    if nth == 0 {
        turn_to(pages, Side::Right);
    }
    let mut page = start(pages, matter, nth);
    let blanks = Blanks::new(pages, game).filter(|_| !matter.options.grid_only);
    let spare = blanks.as_ref().map_or(0.0, Blanks::height);
    if let Some((cell, fitted)) = worksheet::one_page(pages, game, lists, spare) {
        worksheet::draw_fitted(pages, game, cell, &fitted);
    } else if let Some(fitted) = on_a_page(pages, game, lists) {
        pages.scenes.truncate(before);
        turn_to(pages, Side::Left);
        facing_page(pages, game, &fitted);
        page = start(pages, matter, nth);
        let cell = Pages::fitting_cell(game, pages.body().width, pages.room());
        // A little above the middle of what is left.
        pages.y += ((pages.room() - spare - cell * (game.puzzle().size().0 + 1) as f32) / 3.0).max(0.0);
        worksheet::grid_with(pages, game, &[], spare);
    } else {
        worksheet::grid_with(pages, game, lists, spare);
    }
    if let Some(blanks) = blanks {
        blanks.draw(pages, game);
    }
    pages.right_to_left = false;
    page
}

/// A new page, with the heading and whatever the page on how to play has not said.
fn start(pages: &mut Pages<'_>, matter: Matter<'_>, nth: usize) -> usize {
    let game = &matter.games[nth];
    let puzzle = game.puzzle();
    let page = pages.scenes.len();
    pages.start_page(Some(matter.numbered_title(nth)));
    matter.binding.design.heading(pages, Some(nth + 1), puzzle.heading(), label(puzzle));
    pages.right_to_left = puzzle.metadata().is_right_to_left();
    let is_said = matter.binding.has_instructions
        && puzzle.briefing().instructions.is_empty()
        && puzzle.briefing().given == Given::Words;
    let mut lines = lists::preamble(game, matter.options);
    if is_said {
        let usual = lists::instructions(puzzle, matter.options);
        lines.retain(|line| *line != usual);
    }
    if !lines.is_empty() {
        pages.paragraph(&lines.join("\n"), pages.note_font(), matter.binding.design.align());
        pages.y += GAP * 0.6;
    }
    page
}

/// The lists as large as fit a page of their own, under the instructions; `None` if there are none, or none fit.
fn on_a_page(pages: &Pages<'_>, game: &Game, lists: &[Vec<Section>]) -> Option<Vec<Lists>> {
    let font = pages.note_font();
    let lines =
        pages.fonts.wrap(&lists::instructions(game.puzzle(), pages.options), font, pages.body().width);
    let room = pages.body().height - lines.len() as f32 * font.line_height() - 1.0;
    let fits = |set: &Vec<Lists>| !set.is_empty() && worksheet::height_of(set) <= room;
    FACING_SIZES.into_iter().map(|size| worksheet::set(pages, lists, size)).find(fits)
}

fn facing_page(pages: &mut Pages<'_>, game: &Game, lists: &[Lists]) {
    pages.start_page(None);
    pages.paragraph(&lists::instructions(game.puzzle(), pages.options), pages.note_font(), Align::Left);
    worksheet::draw_lists(pages, lists);
}
