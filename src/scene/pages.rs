//! A run of pages being filled from the top.

use std::ops::Range;

use super::board::{Board, Emphasis, label_band};
use super::fonts::Fonts;
use super::{Align, Area, Figure, Font, Item, Palette, PrintOptions, Scene};
use crate::game::Game;

pub const MARGIN: f32 = 36.0;
/// Added to a book's inner margin, for the binding.
const GUTTER: f32 = 18.0;

pub struct Pages<'a> {
    pub options: &'a PrintOptions,
    pub palette: &'a Palette,
    pub fonts: &'a Fonts,
    pub scenes: Vec<Scene>,
    /// The top of the free space on the last page.
    pub y: f32,
    /// The puzzle being drawn is read from the right, so its text and lists start there.
    pub right_to_left: bool,
    size: (f32, f32),
    /// Bound on alternate sides, with a line kept at the foot.
    is_book: bool,
}

impl<'a> Pages<'a> {
    pub fn new(options: &'a PrintOptions, fonts: &'a Fonts, size: (f32, f32), is_book: bool) -> Self {
        Self {
            options,
            palette: options.palette(),
            fonts,
            scenes: Vec::new(),
            y: MARGIN,
            right_to_left: false,
            size,
            is_book,
        }
    }

    pub fn start_page(&mut self, bookmark: Option<String>) {
        let (width, height) = self.size;
        self.scenes.push(Scene {
            width,
            height,
            background: Some(Palette::PRINT.card),
            items: Vec::new(),
            bookmark,
        });
        self.y = MARGIN;
    }

    pub fn foot_font(&self) -> Font {
        Font::regular(self.options.type_size(9.0), self.palette.soft_ink)
    }

    /// What the margins leave of a page, counted from 0.
    pub fn body_of(&self, page: usize) -> Area {
        let (gutter, foot) = if self.is_book { (GUTTER, self.foot_font().size * 2.0) } else { (0.0, 0.0) };
        let left = MARGIN + if page.is_multiple_of(2) { gutter } else { 0.0 };
        Area::new(left, MARGIN, self.size.0 - 2.0 * MARGIN - gutter, self.size.1 - 2.0 * MARGIN - foot)
    }

    pub fn body(&self) -> Area {
        self.body_of(self.scenes.len().saturating_sub(1))
    }

    pub fn room(&self) -> f32 {
        self.body().bottom() - self.y
    }

    /// Turns the page unless this much height is left.
    pub fn need(&mut self, height: f32) {
        if height > self.room() + 0.01 && self.y > MARGIN {
            self.start_page(None);
        }
    }

    pub fn add(&mut self, items: impl IntoIterator<Item = Item>) {
        if let Some(scene) = self.scenes.last_mut() {
            scene.items.extend(items);
        }
    }

    /// Where something laid out from the left goes.
    pub fn as_read(&self, x: f32) -> f32 {
        if self.right_to_left { 2.0 * self.body().centre().0 - x } else { x }
    }

    pub fn line_start(&self) -> Align {
        if self.right_to_left { Align::Right } else { Align::Left }
    }

    pub fn paragraph(&mut self, text: &str, font: Font, align: Align) {
        for line in
            text.lines().flat_map(|line| self.fonts.wrap(line, font, self.body().width)).collect::<Vec<_>>()
        {
            self.need(font.line_height());
            let align = if self.right_to_left { align.mirrored() } else { align };
            let x = self.body().x + self.body().width * align.share();
            self.add([font.text(line, (x, self.y + font.line_height() / 2.0), align)]);
            self.y += font.line_height();
        }
    }

    /// Draws part of a grid with its top left corner at a point.
    pub fn board(
        &mut self,
        game: &Game,
        (x, y): (f32, f32),
        cell: f32,
        rows: Range<usize>,
        cols: Range<usize>,
    ) -> Board<'a> {
        let origin = (x - cols.start as f32 * cell, y - rows.start as f32 * cell);
        let board = Board {
            rows,
            cols,
            letter: self.options.letter_size(cell),
            lower_case: self.options.lower_case,
            ..Board::whole(game.puzzle(), origin, cell, self.palette)
        };
        let mut items = Vec::new();
        // A shape is its own frame, and a crossword has its lines.
        if game.puzzle().as_search().is_some_and(|search| !search.grid().values().contains(&None)) {
            items.push(
                Figure::Rectangle { area: board.frame().grown(frame_gap(cell)), radius: cell * 0.3 }
                    .stroked(self.palette.rule, 0.8),
            );
        }
        board.draw(game, Emphasis { glow: 1.0, ..Emphasis::default() }, &mut items);
        self.add(items);
        board
    }

    /// The largest cell at which the whole grid fits a space.
    pub fn fitting_cell(game: &Game, width: f32, height: f32) -> f32 {
        let (rows, cols) = game.puzzle().size();
        let frame = 2.0 * frame_gap(1.0);
        ((width - 1.0) / (cols as f32 + frame)).min((height - 1.0) / (rows as f32 + frame))
    }

    /// The whole grid, centred; or, if `cell` is too small to read, in labelled parts on pages of their own.
    pub fn grid(&mut self, game: &Game, cell: f32) {
        let (rows, cols) = game.puzzle().size();
        if cell >= self.options.smallest_cell() {
            self.need(rows as f32 * cell + 2.0 * frame_gap(cell));
            let corner = (self.body().centre().0 - cols as f32 * cell / 2.0, self.y + frame_gap(cell));
            self.y = self.board(game, corner, cell, 0..rows, 0..cols).frame().bottom() + frame_gap(cell);
            return;
        }
        let (cell, font) = (
            self.options.smallest_cell() * 1.1,
            Font::regular(self.options.type_size(7.0), self.palette.soft_ink),
        );
        let band = label_band(font.size) + frame_gap(cell);
        let parts = |count: usize, length: f32| {
            let size = count.div_ceil(count.div_ceil((((length - 2.0 * band) / cell) as usize).max(1)));
            (0..count).step_by(size).map(move |start| start..(start + size).min(count))
        };
        let body = self.body();
        for part_rows in parts(rows, body.height * 0.8) {
            for part_cols in parts(cols, body.width) {
                self.need(part_rows.len() as f32 * cell + 2.0 * band);
                let corner = (self.body().centre().0 - part_cols.len() as f32 * cell / 2.0, self.y + band);
                let board = self.board(game, corner, cell, part_rows.clone(), part_cols);
                let mut labels = Vec::new();
                board.draw_labels(board.frame().grown(frame_gap(cell)), font, &mut labels);
                self.add(labels);
                self.y = board.frame().bottom() + band;
            }
        }
    }
}

pub fn frame_gap(cell: f32) -> f32 {
    cell * 0.2
}
