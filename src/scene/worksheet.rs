//! One puzzle with its heading, grid, lists and blanks: on paper, or as a picture of any height.

use super::columns::Columns;
use super::fonts::Fonts;
use super::pages::{MARGIN, Pages};
use super::{Align, Area, Figure, Font, Palette, PrintOptions, Scene, lists};
use crate::game::Game;
use crate::model::{Letter, WordSearch};

const LARGEST_CELL: f32 = 54.0;
/// List sizes to try, each with the smallest cell that is worth keeping it for.
const FITS: [(f32, f32); 6] =
    [(13.0, 28.0), (12.0, 26.0), (11.0, 24.0), (10.0, 22.0), (9.0, 20.0), (8.0, 14.0)];
const GAP: f32 = 14.0;
const PICTURE_WIDTH: f32 = 620.0;
/// Taller than any picture, so that nothing in one flows on.
const ENDLESS: f32 = 1.0e6;

/// The game as it stands, in colour, on one sheet as tall as it needs.
pub fn picture(game: &Game, fonts: &Fonts) -> Scene {
    let options = PrintOptions::default();
    let words = game.puzzle().as_search().map_or(0, |search| search.words().len());
    let width = PICTURE_WIDTH
        .max(game.puzzle().size().1 as f32 * 14.0 + 2.0 * MARGIN)
        .max((words as f32).sqrt() * 30.0);
    let mut pages = Pages::new(&options, fonts, (width, ENDLESS), false);
    pages.palette = &Palette::LIGHT;
    draw(&mut pages, game, game.puzzle().heading());
    let height = pages.y + MARGIN;
    Scene { height, ..pages.scenes.swap_remove(0) }
}

pub fn heading(pages: &mut Pages<'_>, title: &str) {
    let usual = if pages.body().width > 450.0 && title.len() < 60 { 24.0 } else { 18.0 };
    pages.paragraph(title, Font::bold(usual, pages.palette.ink), Align::Left);
}

pub fn draw(pages: &mut Pages<'_>, game: &Game, title: &str) {
    let (options, puzzle, about) = (pages.options, game.puzzle(), game.puzzle().metadata());
    pages.start_page(Some(title.to_owned()));
    if options.name_lines {
        name_lines(pages);
    }
    pages.right_to_left = about.is_right_to_left();
    heading(pages, title);
    let bank = puzzle.as_crossword().filter(|_| options.word_bank).map(lists::word_bank).unwrap_or_default();
    let credits: Vec<&str> = [&about.author, &about.copyright]
        .into_iter()
        .filter(|text| !text.is_empty())
        .map(String::as_str)
        .collect();
    for text in [credits.join(" · "), lists::instructions(puzzle, !bank.is_empty()), about.notes.clone()] {
        pages.paragraph(&text, Font::regular(options.type_size(10.5), pages.palette.soft_ink), Align::Left);
    }
    pages.y += GAP * 0.8;

    let (items, blanks) = (lists::main_list(game, pages.palette), Blanks::new(pages, game));
    let layout = |size: f32| {
        let size = options.type_size(size);
        let (list, bank) =
            (Columns::new(&items, size, pages), (!bank.is_empty()).then(|| Columns::new(&bank, size, pages)));
        let below = GAP
            + list.height()
            + bank.as_ref().map_or(0.0, |bank| GAP + size * 1.6 + bank.height())
            + blanks.as_ref().map_or(0.0, Blanks::height);
        (Pages::fitting_cell(game, pages.body().width, pages.room() - below - 1.0), size, list, bank)
    };
    let alone = Pages::fitting_cell(game, pages.body().width, pages.room().max(pages.body().height * 0.6))
        .min(LARGEST_CELL);
    let one_page = FITS.into_iter().find_map(|(size, least)| {
        Some(layout(size)).filter(|(cell, ..)| *cell >= least.min(alone * 0.85).max(options.smallest_cell()))
    });
    let (cell, size, list, bank) = one_page.unwrap_or_else(|| {
        let (_, size, list, bank) = layout(11.0);
        (alone, size, list, bank)
    });
    pages.grid(game, cell.min(LARGEST_CELL));
    pages.y += GAP;
    list.draw(pages);
    if let Some(bank) = bank {
        pages.y += GAP;
        pages.need(size * 1.6 + bank.height().min(size * 7.0));
        pages.paragraph("Word bank", Font::bold(size, pages.palette.ink), Align::Left);
        pages.y += size * 0.3;
        bank.draw(pages);
    }
    if let Some(blanks) = blanks {
        blanks.draw(pages, game.is_solved());
    }
    pages.right_to_left = false;
}

fn name_lines(pages: &mut Pages<'_>) {
    let (font, body) = (Font::regular(pages.options.type_size(11.0), pages.palette.soft_ink), pages.body());
    let y = pages.y + font.size;
    for (label, from, to) in [("Name", 0.0, 0.6), ("Date", 0.64, 0.995)] {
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
struct Blanks {
    label: Vec<String>,
    font: Font,
    side: f32,
    rows: Vec<Vec<Option<Letter>>>,
}

impl Blanks {
    fn new(pages: &Pages<'_>, game: &Game) -> Option<Self> {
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

    fn height(&self) -> f32 {
        GAP * 0.7
            + self.label.len() as f32 * self.font.line_height()
            + self.rows.len() as f32 * (self.side + 4.0)
    }

    fn draw(&self, pages: &mut Pages<'_>, filled: bool) {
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
                pages.add(filled.then(|| letter_font.text(letter.as_str(), area.centre(), Align::Centre)));
            }
            pages.y += self.side + 4.0;
        }
    }
}
