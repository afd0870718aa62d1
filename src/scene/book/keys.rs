//! The keys at the back: four to a page where they stay readable, or else two, or one.

use super::Matter;
use crate::model::Given;
use crate::model::phrases::filled;
use crate::scene::board::Numbers;
use crate::scene::key::Key;
use crate::scene::pages::{Border, Pages, frame_gap};
use crate::scene::print_options::{FULLEST_CELL, SMALLEST_TYPE};
use crate::scene::{Align, Area, Font, Palette, Pen, lists};

const SMALLEST_CELL: f32 = SMALLEST_TYPE / FULLEST_CELL;
/// Cells of this size have room for outlined capsules, and let large print have four keys to a page.
const LARGE_CELL: f32 = 17.0;
const LARGEST_CELL: f32 = 34.0;
const GAP: f32 = 12.0;
/// Between a key's caption and its grid.
const CAPTION_GAP: f32 = 3.0;

/// A key that has found room.
struct Fitted {
    space: Area,
    caption: Vec<(String, Font)>,
    cell: f32,
}

fn page_in_words(key: &Key) -> String {
    filled(key.solved.puzzle().phrases().page, key.page + 1)
}

/// The words that a word search's own list kept back, in that list's order.
fn withheld_words(key: &Key, pages: &Pages<'_>) -> Option<String> {
    let puzzle = key.solved.puzzle();
    let search = puzzle.as_search().filter(|_| puzzle.briefing().given != Given::Words)?;
    let order = lists::list_order(&key.solved.blank(), search, pages.options);
    let word = |(nth, word): (usize, usize)| format!("{}\u{a0}{}", nth + 1, search.words()[word].text());
    Some(order.into_iter().enumerate().map(word).collect::<Vec<_>>().join(", "))
}

fn fit(key: &Key, pages: &Pages<'_>, space: Area) -> Fitted {
    let size = if pages.options.large_print { 13.0 } else { 8.5 };
    let bold = Font::bold(size, pages.palette.ink);
    let soft = Font::regular(size, pages.palette.soft_ink);
    let title_room = space.width - pages.fonts.width(&page_in_words(key), soft) - size;
    let mut caption = vec![(pages.fonts.shortened(&key.title, bold, title_room), bold)];
    for note in lists::key_preamble(key.solved.puzzle()).into_iter().chain(withheld_words(key, pages)) {
        caption.extend(pages.fonts.wrap(&note, soft, space.width).into_iter().map(|line| (line, soft)));
    }
    let grid_height = space.height - caption.len() as f32 * bold.line_height() - CAPTION_GAP;
    let cell = Pages::fitting_cell(&key.solved, space.width, grid_height).min(LARGEST_CELL);
    Fitted { space, caption, cell }
}

/// As many of the first keys as the rest of the page will take, which may be none.
fn arrange(pages: &Pages<'_>, keys: &[Key]) -> Vec<Fitted> {
    let room = Area { y: pages.y, height: pages.room(), ..pages.body() };
    for across in [2, 1] {
        let fitted: Vec<Fitted> =
            keys.iter().zip(two_rows(room, across)).map(|(key, space)| fit(key, pages, space)).collect();
        let least = if pages.options.large_print && across > 1 { LARGE_CELL } else { SMALLEST_CELL };
        if fitted.iter().all(|fitted| fitted.cell >= least) {
            return fitted;
        }
    }
    let alone = fit(&keys[0], pages, room);
    if alone.cell >= SMALLEST_CELL { vec![alone] } else { Vec::new() }
}

/// Equal spaces in reading order, so many to a row.
fn two_rows(room: Area, across: usize) -> impl Iterator<Item = Area> {
    let width = (room.width + GAP) / across as f32;
    let height = (room.height + GAP) / 2.0;
    (0..across * 2).map(move |nth| {
        let x = room.x + (nth % across) as f32 * width;
        let y = room.y + (nth / across) as f32 * height;
        Area::new(x, y, width - GAP, height - GAP)
    })
}

/// Returns the page that each key is on.
pub fn draw(pages: &mut Pages<'_>, matter: Matter<'_>, mut keys: &[Key]) -> Vec<usize> {
    let name = matter.phrases().answers;
    let mut placed = Vec::new();
    pages.numbers = Numbers::Hidden;
    pages.border = Some(Border { pen: Pen { colour: pages.palette.rule, width: 0.8 }, radius: 0.2 });
    while let Some(first) = keys.first() {
        let page = pages.scenes.len();
        let bookmark = placed.is_empty().then(|| name.to_owned());
        pages.start_page(bookmark.clone());
        matter.binding.design.heading(pages, None, name, None);
        let fitted = arrange(pages, keys);
        if fitted.is_empty() {
            pages.scenes.truncate(page);
            first.draw_page(pages, bookmark, &page_in_words(first));
        }
        for (key, fitted) in keys.iter().zip(&fitted) {
            draw_one(pages, key, fitted);
        }
        let count = fitted.len().max(1);
        placed.extend(vec![page; count]);
        keys = &keys[count..];
    }
    placed
}

fn draw_one(pages: &mut Pages<'_>, key: &Key, Fitted { space, caption, cell }: &Fitted) {
    let (rows, cols) = key.solved.puzzle().size();
    let (title, font) = &caption[0];
    let soft = Font::regular(font.size, pages.palette.soft_ink);
    let grid_width = cols as f32 * cell + 2.0 * frame_gap(*cell);
    let page = page_in_words(key);
    // The caption lines up with the grid, unless it needs more room.
    let first_line = pages.fonts.width(title, *font) + pages.fonts.width(&page, soft) + font.size;
    let width = caption
        .iter()
        .map(|(line, font)| pages.fonts.width(line, *font))
        .fold(grid_width.max(first_line), f32::max)
        .min(space.width);
    let left = space.centre().0 - width / 2.0;
    let middle = |line: usize| space.y + (line as f32 + 0.5) * font.line_height();
    for (nth, (line, font)) in caption.iter().enumerate() {
        pages.add([font.text(line, (left, middle(nth)), Align::Left)]);
    }
    pages.add([soft.text(page, (left + width, middle(0)), Align::Right)]);
    let corner = (
        space.centre().0 - cols as f32 * cell / 2.0,
        space.y + caption.len() as f32 * font.line_height() + CAPTION_GAP + frame_gap(*cell),
    );
    let usual = pages.palette;
    if *cell < LARGE_CELL && key.solved.puzzle().as_search().is_some() {
        pages.palette = &Palette::SMALL_KEY;
    }
    pages.board(&key.solved, corner, *cell, 0..rows, 0..cols);
    pages.palette = usual;
}
