//! The keys at the back: four to a page where they stay readable, or else two, or one.

use super::Matter;
use crate::model::Given;
use crate::model::phrases::filled;
use crate::scene::board::Numbers;
use crate::scene::key::Key;
use crate::scene::pages::{Pages, frame_gap};
use crate::scene::print_options::{FULLEST_CELL, SMALLEST_TYPE};
use crate::scene::{Align, Area, Font, Palette, Pen, lists};

const SMALLEST_CELL: f32 = SMALLEST_TYPE / FULLEST_CELL;
/// Cells of this size have room for outlined capsules, and let large print have four keys to a page.
const LARGE_CELL: f32 = 17.0;
const LARGEST_CELL: f32 = 34.0;
const GAP: f32 = 12.0;

/// A key that has found room.
struct Fitted {
    space: Area,
    caption: Vec<(String, Font)>,
    cell: f32,
}

fn page_in_words(key: &Key) -> String {
    filled(key.solved.puzzle().phrases().page, key.page + 1)
}

fn fit(key: &Key, pages: &Pages<'_>, space: Area) -> Fitted {
    let (puzzle, size) = (key.solved.puzzle(), if pages.options.large_print { 13.0 } else { 8.5 });
    let (bold, soft) = (Font::bold(size, pages.palette.ink), Font::regular(size, pages.palette.soft_ink));
    // The words that the puzzle's own list kept back, in that list's order.
    let search = puzzle.as_search().filter(|_| puzzle.briefing().given != Given::Words);
    let words = search.map(|search| {
        let order = lists::list_order(&key.solved.blank(), search, pages.options);
        let word = |(nth, word): (usize, usize)| format!("{}\u{a0}{}", nth + 1, search.words()[word].text());
        order.into_iter().enumerate().map(word).collect::<Vec<_>>().join(", ")
    });
    let title = pages.fonts.shortened(
        &key.title,
        bold,
        space.width - pages.fonts.width(&page_in_words(key), soft) - size,
    );
    let notes = lists::key_preamble(puzzle)
        .into_iter()
        .chain(words)
        .flat_map(|note| pages.fonts.wrap(&note, soft, space.width));
    let caption: Vec<(String, Font)> =
        [(title, bold)].into_iter().chain(notes.map(|line| (line, soft))).collect();
    let cell = Pages::fitting_cell(
        &key.solved,
        space.width,
        space.height - caption.len() as f32 * bold.line_height() - 3.0,
    );
    Fitted { space, caption, cell: cell.min(LARGEST_CELL) }
}

/// As many of the first keys as the rest of the page will take.
fn arrange(pages: &Pages<'_>, keys: &[Key]) -> Option<Vec<Fitted>> {
    let room = Area { y: pages.y, height: pages.room(), ..pages.body() };
    let in_columns = |across: usize| {
        let (width, height) = ((room.width + GAP) / across as f32, (room.height + GAP) / 2.0);
        let space = |nth: usize| {
            Area::new(
                room.x + (nth % across) as f32 * width,
                room.y + (nth / across) as f32 * height,
                width - GAP,
                height - GAP,
            )
        };
        let fitted: Vec<Fitted> =
            keys.iter().take(across * 2).enumerate().map(|(nth, key)| fit(key, pages, space(nth))).collect();
        let least = if pages.options.large_print && across > 1 { LARGE_CELL } else { SMALLEST_CELL };
        fitted.iter().all(|fitted| fitted.cell >= least).then_some(fitted)
    };
    let alone = || {
        Some(fit(&keys[0], pages, room))
            .filter(|fitted| fitted.cell >= SMALLEST_CELL)
            .map(|fitted| vec![fitted])
    };
    in_columns(2).or_else(|| in_columns(1)).or_else(alone)
}

/// Returns the page that each key is on.
pub fn draw(pages: &mut Pages<'_>, matter: Matter<'_>, mut keys: &[Key]) -> Vec<usize> {
    let (mut placed, name) = (Vec::new(), matter.phrases().0.answers);
    (pages.numbers, pages.frame) =
        (Numbers::Hidden, Some((Pen { colour: pages.palette.rule, width: 0.8 }, 0.2)));
    while let Some(first) = keys.first() {
        let (page, bookmark) = (pages.scenes.len(), placed.is_empty().then(|| name.to_owned()));
        pages.start_page(bookmark.clone());
        matter.binding.design.heading(pages, None, name, None);
        let fitted = arrange(pages, keys).unwrap_or_default();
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
    let ((rows, cols), (title, font)) = (key.solved.puzzle().size(), &caption[0]);
    let soft = Font::regular(font.size, pages.palette.soft_ink);
    let (grid_width, page) = (cols as f32 * cell + 2.0 * frame_gap(*cell), page_in_words(key));
    // The caption lines up with the grid, unless it needs more room.
    let first_line = pages.fonts.width(title, *font) + pages.fonts.width(&page, soft) + font.size;
    let width = caption
        .iter()
        .map(|(line, font)| pages.fonts.width(line, *font))
        .fold(grid_width.max(first_line), f32::max)
        .min(space.width);
    let (left, middle) =
        (space.centre().0 - width / 2.0, |line: usize| space.y + (line as f32 + 0.5) * font.line_height());
    pages.add(
        caption
            .iter()
            .enumerate()
            .map(|(nth, (line, font))| font.text(line, (left, middle(nth)), Align::Left)),
    );
    pages.add([soft.text(page, (left + width, middle(0)), Align::Right)]);
    let corner = (
        space.centre().0 - cols as f32 * cell / 2.0,
        space.y + caption.len() as f32 * font.line_height() + 3.0 + frame_gap(*cell),
    );
    let usual = pages.palette;
    if *cell < LARGE_CELL && key.solved.puzzle().as_search().is_some() {
        pages.palette = &Palette::SMALL_KEY;
    }
    pages.board(&key.solved, corner, *cell, 0..rows, 0..cols);
    pages.palette = usual;
}
