//! One puzzle with its heading, grid, lists and blanks: on paper, or as a picture of any height.

use super::columns::Lists;
use super::fonts::Fonts;
use super::pages::{MARGIN, Pages, frame_gap};
use super::{Align, Area, Figure, Font, Palette, PrintOptions, Scene, lists};
use crate::game::Game;
use crate::model::{Language, Letter, Level, WordSearch};

const LARGEST_CELL: f32 = 54.0;
/// List sizes to try, each with the smallest cell that is worth keeping it for.
const FITS: [(f32, f32); 6] =
    [(13.0, 28.0), (12.0, 26.0), (11.0, 24.0), (10.0, 22.0), (9.0, 20.0), (8.0, 14.0)];
pub const GAP: f32 = 14.0;
const PICTURE_WIDTH: f32 = 620.0;
/// Taller than any picture, so that nothing in one flows on.
const ENDLESS: f32 = 1.0e6;

/// Round a picture of the grid alone.
const GRID_BORDER: f32 = 4.0;

/// The game as it stands, in colour, on one sheet as tall as it needs.
pub fn picture(game: &Game, options: &PrintOptions, fonts: &Fonts) -> Scene {
    let options = PrintOptions { large_print: false, name_lines: false, ..options.clone() };
    let (words, (rows, cols)) =
        (game.puzzle().as_search().map_or(0, |search| search.words().len()), game.puzzle().size());
    let width = PICTURE_WIDTH.max(cols as f32 * 14.0 + 2.0 * MARGIN).max((words as f32).sqrt() * 30.0);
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

pub fn heading(pages: &mut Pages<'_>, title: &str) {
    let usual = if pages.body().width > 450.0 && title.len() < 60 { 24.0 } else { 18.0 };
    pages.paragraph(title, Font::bold(usual, pages.palette.ink), Align::Left);
}

pub fn draw(pages: &mut Pages<'_>, game: &Game, title: &str) {
    let (options, puzzle) = (pages.options, game.puzzle());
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
    heading(pages, title);
    let font = Font::regular(options.type_size(10.5), pages.palette.soft_ink);
    pages.paragraph(&lists::preamble(game, options).join("\n"), font, Align::Left);
    pages.y += GAP * 0.8;
    let bank = lists::word_bank(puzzle, options).into_iter().collect();
    let blanks = Blanks::new(pages, game);
    grid_with(
        pages,
        game,
        &[lists::main_list(game, options), bank],
        blanks.as_ref().map_or(0.0, Blanks::height),
    );
    if let Some(blanks) = blanks {
        blanks.draw(pages, game);
    }
    pages.right_to_left = false;
}

/// The grid and the lists under it, as large as keep them to this page with so much height to spare.
pub fn grid_with(pages: &mut Pages<'_>, game: &Game, lists: &[Vec<lists::Section>], spare: f32) {
    let (cell, lists) = one_page(pages, game, lists, spare)
        .unwrap_or_else(|| (cell_alone(pages, game), set(pages, lists, 11.0)));
    draw_fitted(pages, game, cell, &lists);
}

pub fn draw_fitted(pages: &mut Pages<'_>, game: &Game, cell: f32, lists: &[Lists]) {
    pages.grid(game, cell.min(LARGEST_CELL));
    for list in lists {
        pages.y += GAP;
        list.draw(pages);
    }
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
    fits.iter().find_map(|&(size, least)| {
        let lists = set(pages, lists, size);
        let below = lists.iter().map(|list| GAP + list.height()).sum::<f32>() + spare;
        let cell = Pages::fitting_cell(game, pages.body().width, pages.room() - below - 1.0);
        (cell >= least.min(alone * 0.85).max(pages.options.smallest_cell())).then_some((cell, lists))
    })
}

fn cell_alone(pages: &Pages<'_>, game: &Game) -> f32 {
    Pages::fitting_cell(game, pages.body().width, pages.room().max(pages.body().height * 0.6))
        .min(LARGEST_CELL)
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
        pages.add([Figure::Capsule { from: dot, to: dot, radius: RADIUS }.filled(pages.palette.rule)]);
    }
    pages.y += RADIUS * 4.0;
}

fn name_lines(pages: &mut Pages<'_>, game: &Game) {
    let phrases = game.puzzle().phrases();
    let (font, body) = (Font::regular(pages.options.type_size(11.0), pages.palette.soft_ink), pages.body());
    let y = pages.y + font.size;
    for (label, from, to) in [(phrases.name, 0.0, 0.6), (phrases.date, 0.64, 0.995)] {
        let (x, base) = (body.x + body.width * from, y + font.size * 0.5);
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
        let font = Font::regular(pages.options.type_size(10.5), pages.palette.soft_ink);
        let side = (font.size * 1.45).max(23.0);
        let label = lists::answer_label(search);
        let rows = lists::answer_rows(search, (pages.body().width / side) as usize);
        Some(Self { label: pages.fonts.wrap(label, font, pages.body().width), font, side, rows })
    }

    pub fn height(&self) -> f32 {
        GAP * 0.7
            + self.label.len() as f32 * self.font.line_height()
            + self.rows.len() as f32 * (self.side + 4.0)
    }

    pub fn draw(&self, pages: &mut Pages<'_>, game: &Game) {
        let (filled, is_lower) = (game.is_solved(), pages.options.lower_case);
        let cased = |letter: &str| {
            if is_lower { Language::lower_case(game.puzzle().language(), letter) } else { letter.to_owned() }
        };
        pages.need(self.height().min(self.side * 5.0));
        pages.y += GAP * 0.7;
        pages.paragraph(&self.label.join("\n"), self.font, Align::Centre);
        let letter_font = Font::bold(pages.options.type_size(13.0), pages.palette.ink);
        for row in &self.rows {
            pages.need(self.side + 4.0);
            let left = pages.body().centre().0 - row.len() as f32 * self.side / 2.0;
            for (nth, letter) in row.iter().enumerate().filter_map(|(nth, letter)| Some((nth, (*letter)?))) {
                let middle = pages.as_read(left + (nth as f32 + 0.5) * self.side);
                let area =
                    Area::new(middle - self.side / 2.0, pages.y + 4.0, self.side, self.side).grown(-1.2);
                let fill = pages.palette.spotlight.faded(if filled { 1.0 } else { 0.0 });
                pages.add([Figure::Rectangle { area, radius: 3.0 }.outlined(
                    fill,
                    pages.palette.grid_line,
                    0.7,
                )]);
                pages.add(
                    filled.then(|| letter_font.text(cased(letter.as_str()), area.centre(), Align::Centre)),
                );
            }
            pages.y += self.side + 4.0;
        }
    }
}
