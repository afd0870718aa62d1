//! One puzzle with its heading, grid, lists and blanks: on paper, or as a picture of any height.

use super::columns::Lists;
use super::fonts::Fonts;
use super::pages::{MARGIN, Pages, frame_gap};
use super::{Align, Area, Figure, Font, Palette, PrintOptions, Scene, lists};
use crate::game::Game;
use crate::model::{Letter, Level, WordSearch};

const LARGEST_CELL: f32 = 54.0;
/// List sizes to try, the largest first.
const FITS: [Fit; 6] = [
    Fit { list_size: 13.0, least_cell: 28.0 },
    Fit { list_size: 12.0, least_cell: 26.0 },
    Fit { list_size: 11.0, least_cell: 24.0 },
    Fit { list_size: 10.0, least_cell: 22.0 },
    Fit { list_size: 9.0, least_cell: 20.0 },
    Fit { list_size: 8.0, least_cell: 14.0 },
];
/// Lists that run on to another page have no reason to be squeezed.
const FLOWING_LIST_SIZE: f32 = 11.0;
/// Cells that keep this share of the size they would have without lists are large enough for any [`Fit`].
const NEARLY_FULL_SIZE: f32 = 0.85;
/// A grid takes this share of a page's height even if that means turning the page.
const LEAST_GRID_SHARE: f32 = 0.6;
pub const GAP: f32 = 14.0;
/// A picture is wider than this only to give its cells [`LEAST_PICTURE_CELL`], or to keep a long list squarish.
const PICTURE_WIDTH: f32 = 620.0;
const LEAST_PICTURE_CELL: f32 = 14.0;
const WIDTH_PER_ROOT_OF_WORDS: f32 = 30.0;
/// Taller than any picture, so that nothing in one flows on.
const ENDLESS: f32 = 1.0e6;

/// A page of this width, or a title of so many bytes, takes a smaller heading.
const NARROW_PAGE: f32 = 450.0;
const LONG_TITLE: usize = 60;

/// Round a picture of the grid alone.
const GRID_BORDER: f32 = 4.0;
/// Above each row of a hidden answer's boxes.
const BOX_ROW_GAP: f32 = 4.0;

/// A size of list, and the smallest cell that is worth keeping it for.
struct Fit {
    list_size: f32,
    least_cell: f32,
}

/// The game as it stands, in colour, on one sheet as tall as it needs.
pub fn picture(game: &Game, options: &PrintOptions, fonts: &Fonts) -> Scene {
    let options = PrintOptions { large_print: false, name_lines: false, ..options.clone() };
    let (rows, cols) = game.puzzle().size();
    let words = game.puzzle().as_search().map_or(0, |search| search.words().len());
    let grid_width = cols as f32 * LEAST_PICTURE_CELL + 2.0 * MARGIN;
    let list_width = (words as f32).sqrt() * WIDTH_PER_ROOT_OF_WORDS;
    let width = PICTURE_WIDTH.max(grid_width).max(list_width);
    let mut pages = Pages::new(&options, fonts, (width, ENDLESS));
    pages.palette = &Palette::LIGHT;
    if options.grid_only {
        let cell = Pages::fitting_cell(game, width, ENDLESS).min(LARGEST_CELL);
        let inset = GRID_BORDER + frame_gap(cell);
        pages.start_page(Some(game.puzzle().heading().to_owned()));
        let grid = pages.board(game, (inset, inset), cell, 0..rows, 0..cols).frame().grown(inset);
        return Scene { width: grid.width, height: grid.height, ..pages.scenes.swap_remove(0) };
    }
    draw(&mut pages, game, game.puzzle().heading());
    let height = pages.y + MARGIN;
    Scene { height, ..pages.scenes.swap_remove(0) }
}

/// The title, and the lines under it.
pub fn heading(pages: &mut Pages<'_>, title: &str, preamble: &[String]) {
    let is_roomy = pages.body().width > NARROW_PAGE && title.len() < LONG_TITLE;
    let size = if is_roomy { 24.0 } else { 18.0 };
    pages.paragraph(title, Font::bold(size, pages.palette.ink), Align::Left);
    pages.paragraph(&preamble.join("\n"), pages.note_font(), Align::Left);
    pages.y += GAP * 0.8;
}

pub fn draw(pages: &mut Pages<'_>, game: &Game, title: &str) {
    let options = pages.options;
    let puzzle = game.puzzle();
    pages.start_page(Some(title.to_owned()));
    if let Some(level) = puzzle.briefing().level {
        level_mark(pages, level);
    }
    if options.grid_only {
        return grid_with(pages, game, &[], 0.0);
    }
    if options.name_lines {
        name_lines(pages, game);
    }
    pages.right_to_left = puzzle.metadata().is_right_to_left();
    heading(pages, title, &lists::preamble(game, options));
    let blanks = Blanks::new(pages, game);
    let spare = blanks.as_ref().map_or(0.0, Blanks::height);
    grid_with(pages, game, &lists_of(game, options), spare);
    if let Some(blanks) = blanks {
        blanks.draw(pages, game);
    }
    pages.right_to_left = false;
}

/// The words or clues, and the word bank. Either may be empty.
pub fn lists_of(game: &Game, options: &PrintOptions) -> [Vec<lists::Section>; 2] {
    [lists::main_list(game, options), lists::word_bank(game.puzzle(), options).into_iter().collect()]
}

/// The grid and the lists under it, as large as keep them to this page with so much height to spare.
pub fn grid_with(pages: &mut Pages<'_>, game: &Game, lists: &[Vec<lists::Section>], spare: f32) {
    let (cell, lists) = one_page(pages, game, lists, spare)
        .unwrap_or_else(|| (cell_alone(pages, game), set(pages, lists, FLOWING_LIST_SIZE)));
    draw_fitted(pages, game, cell, &lists);
}

pub fn draw_fitted(pages: &mut Pages<'_>, game: &Game, cell: f32, lists: &[Lists]) {
    pages.grid(game, cell.min(LARGEST_CELL));
    draw_lists(pages, lists);
}

pub fn draw_lists(pages: &mut Pages<'_>, lists: &[Lists]) {
    for list in lists {
        pages.y += GAP;
        list.draw(pages);
    }
}

/// What [`draw_lists`] takes of a page.
pub fn height_of(lists: &[Lists]) -> f32 {
    lists.iter().map(|list| GAP + list.height()).sum()
}

/// The cell and the lists, if both fit what is left of the page.
pub fn one_page(
    pages: &Pages<'_>,
    game: &Game,
    lists: &[Vec<lists::Section>],
    spare: f32,
) -> Option<(f32, Vec<Lists>)> {
    let alone = cell_alone(pages, game);
    // A book has a facing page to turn to, so it need not squeeze.
    let fits = if pages.is_bound() { &FITS[..FITS.len() - 1] } else { &FITS };
    for fit in fits {
        let lists = set(pages, lists, fit.list_size);
        let below = height_of(&lists) + spare;
        let cell = Pages::fitting_cell(game, pages.body().width, pages.room() - below - 1.0);
        if cell >= fit.least_cell.min(alone * NEARLY_FULL_SIZE).max(pages.options.smallest_cell()) {
            return Some((cell, lists));
        }
    }
    None
}

fn cell_alone(pages: &Pages<'_>, game: &Game) -> f32 {
    let height = pages.room().max(pages.body().height * LEAST_GRID_SHARE);
    Pages::fitting_cell(game, pages.body().width, height).min(LARGEST_CELL)
}

pub fn set(pages: &Pages<'_>, lists: &[Vec<lists::Section>], size: f32) -> Vec<Lists> {
    let present = lists.iter().filter(|sections| !sections.is_empty());
    present.map(|sections| Lists::new(sections, pages.options.type_size(size), pages)).collect()
}

/// One to three dots in the top corner.
fn level_mark(pages: &mut Pages<'_>, level: Level) {
    const RADIUS: f32 = 1.4;
    for nth in 0..level.mark().chars().count() {
        let dot = (pages.body().right() - RADIUS * (1 + 4 * nth) as f32, pages.y + RADIUS);
        pages.add([Figure::circle(dot, RADIUS).filled(pages.palette.rule)]);
    }
    pages.y += RADIUS * 4.0;
}

fn name_lines(pages: &mut Pages<'_>, game: &Game) {
    let phrases = game.puzzle().phrases();
    let font = Font::regular(pages.options.type_size(11.0), pages.palette.soft_ink);
    let body = pages.body();
    let y = pages.y + font.size;
    let base = y + font.size * 0.5;
    // Each runs between two shares of the width.
    for (label, from, to) in [(phrases.name, 0.0, 0.6), (phrases.date, 0.64, 0.995)] {
        let x = body.x + body.width * from;
        let line = Figure::Line {
            from: (x + pages.fonts.width(label, font) + 6.0, base),
            to: (body.x + body.width * to, base),
        };
        pages.add([font.text(label, (x, y), Align::Left), line.stroked(pages.palette.rule, 0.6)]);
    }
    pages.y += font.size * 2.6;
}

/// A box for each letter of the hidden answer, in rows that break between its words.
pub struct Blanks {
    label: Vec<String>,
    font: Font,
    side: f32,
    rows: Vec<Vec<Option<Letter>>>,
}

impl Blanks {
    pub fn new(pages: &Pages<'_>, game: &Game) -> Option<Self> {
        let has_blanks = |search: &&WordSearch| {
            search.hidden_answer().is_some() || game.is_solved() && !search.closing_cells().is_empty()
        };
        let search = game.puzzle().as_search().filter(has_blanks)?;
        let font = pages.note_font();
        let side = (font.size * 1.45).max(23.0);
        let label = lists::answer_label(search);
        let rows = lists::answer_rows(search, (pages.body().width / side) as usize);
        Some(Self { label: pages.fonts.wrap(label, font, pages.body().width), font, side, rows })
    }

    pub fn height(&self) -> f32 {
        GAP * 0.7
            + self.label.len() as f32 * self.font.line_height()
            + self.rows.len() as f32 * (self.side + BOX_ROW_GAP)
    }

    pub fn draw(&self, pages: &mut Pages<'_>, game: &Game) {
        pages.need(self.height().min(self.side * 5.0));
        pages.y += GAP * 0.7;
        pages.paragraph(&self.label.join("\n"), self.font, Align::Centre);
        for row in &self.rows {
            pages.need(self.side + BOX_ROW_GAP);
            let left = pages.body().centre().0 - row.len() as f32 * self.side / 2.0;
            for (nth, letter) in row.iter().enumerate() {
                let Some(letter) = letter else { continue };
                let x = pages.as_read(left + (nth as f32 + 0.5) * self.side) - self.side / 2.0;
                let area = Area::new(x, pages.y + BOX_ROW_GAP, self.side, self.side).grown(-1.2);
                draw_box(pages, game, area, letter);
            }
            pages.y += self.side + BOX_ROW_GAP;
        }
    }
}

/// It stays empty until the game is solved.
fn draw_box(pages: &mut Pages<'_>, game: &Game, area: Area, letter: &Letter) {
    let is_filled = game.is_solved();
    let fill = pages.palette.spotlight.faded(if is_filled { 1.0 } else { 0.0 });
    pages.add([Figure::Rectangle { area, radius: 3.0 }.outlined(fill, pages.palette.grid_line, 0.7)]);
    if is_filled {
        let font = Font::bold(pages.options.type_size(13.0), pages.palette.ink);
        let text = pages.options.cased(letter.as_str(), game.puzzle().language());
        pages.add([font.text(text, area.centre(), Align::Centre)]);
    }
}
