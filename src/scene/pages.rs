//! A run of pages being filled from the top.

use std::ops::Range;

use super::board::{Board, Emphasis, Numbers, label_band};
use super::fonts::Fonts;
use super::print_options::SMALLEST_TYPE;
use super::{Align, Area, Figure, Font, Item, Palette, Paper, Pen, Point, PrintOptions, ROUNDING, Scene};
use crate::game::Game;
use crate::model::Diagnostic;
use crate::model::text::quoted;

pub const MARGIN: f32 = 36.0;
/// A grid with no longer side is never cut into parts, however small its cells.
const LARGEST_WHOLE_GRID: usize = 20;
/// A grid in parts has room to spare, so its cells are this much over the smallest.
const PART_ENLARGEMENT: f32 = 1.1;
/// The most of a page's height that one part takes, so that the first fits under a heading.
const PART_HEIGHT_SHARE: f32 = 0.8;
/// How much of its cell a letter takes in a book's key.
const KEY_LETTER_SHARE: f32 = 0.66;

/// The line round a word search.
#[derive(Clone, Copy)]
pub struct Border {
    pub pen: Pen,
    /// Of its corners, in cells.
    pub radius: f32,
}

/// A puzzle whose letters had to be smaller than was asked for.
#[derive(PartialEq)]
struct Cramped {
    title: String,
    longer_side: usize,
}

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
    /// A book's inner margin. It is bound on alternate sides, with a line kept at the foot.
    inner_margin: Option<f32>,
    pub border: Option<Border>,
    pub numbers: Numbers,
    cramped: Vec<Cramped>,
}

impl<'a> Pages<'a> {
    pub fn new(options: &'a PrintOptions, fonts: &'a Fonts, size: (f32, f32)) -> Self {
        Self {
            options,
            palette: options.palette(),
            fonts,
            scenes: Vec::new(),
            y: MARGIN,
            right_to_left: false,
            size,
            inner_margin: None,
            border: Some(Border { pen: Pen { colour: options.palette().rule, width: 0.8 }, radius: 0.3 }),
            numbers: Numbers::AtLeast(0.0),
            cramped: Vec::new(),
        }
    }

    pub fn bound(options: &'a PrintOptions, fonts: &'a Fonts, inner_margin: f32) -> Self {
        Self {
            inner_margin: Some(inner_margin),
            palette: if options.ink_saver { &Palette::INK_SAVER } else { &Palette::BOOK },
            numbers: Numbers::AtLeast(SMALLEST_TYPE),
            ..Self::new(options, fonts, options.paper.size())
        }
    }

    pub fn is_bound(&self) -> bool {
        self.inner_margin.is_some()
    }

    /// Names the grids that are too large for the paper, and the paper that would do.
    pub fn warning(&self) -> Option<Diagnostic> {
        let first = &self.cramped.first()?.title;
        let side = self.cramped.iter().map(|cramped| cramped.longer_side).max()? as f32;
        // Half a cell more is room for the border.
        let needed = (side + 0.5) * self.options.smallest_cell() + self.size.0 - self.body().width;
        let paper = [Paper::SixByNine, Paper::EightByTen, Paper::Letter]
            .into_iter()
            .find(|paper| paper.size().0 >= needed);
        let hint = paper.map_or("Use a smaller grid.".into(), |paper| {
            format!("Paper of {}x{} inches would do.", paper.inches().0, paper.inches().1)
        });
        let others = if self.cramped.len() > 1 {
            format!(" and {} more", self.cramped.len() - 1)
        } else {
            String::new()
        };
        let size = self.options.letter_size(self.options.smallest_cell());
        let message = format!(
            "To keep the grid whole, the letters of {}{others} are under {size:.0} pt.",
            quoted(first)
        );
        Some(Diagnostic::warning(message).with_hint(hint))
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

    /// For instructions and notes.
    pub fn note_font(&self) -> Font {
        Font::regular(self.options.type_size(10.5), self.palette.soft_ink)
    }

    pub fn foot_font(&self) -> Font {
        Font::regular(self.options.type_size(9.0), self.palette.soft_ink)
    }

    /// What the margins leave of a page, counted from 0.
    pub fn body_of(&self, page: usize) -> Area {
        let gutter = self.inner_margin.map_or(0.0, |inner| inner - MARGIN);
        let foot = if self.is_bound() { self.foot_font().size * 1.4 + 10.0 } else { 0.0 };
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
        if height > self.room() + ROUNDING && self.y > MARGIN {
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
        let align = if self.right_to_left { align.mirrored() } else { align };
        let lines: Vec<String> =
            text.lines().flat_map(|line| self.fonts.wrap(line, font, self.body().width)).collect();
        for line in lines {
            self.need(font.line_height());
            let x = self.body().x + self.body().width * align.share();
            self.add([font.text(line, (x, self.y + font.line_height() / 2.0), align)]);
            self.y += font.line_height();
        }
    }

    /// Draws part of a grid with its top left corner at a point.
    pub fn board(
        &mut self,
        game: &Game,
        (x, y): Point,
        cell: f32,
        rows: Range<usize>,
        cols: Range<usize>,
    ) -> Board<'a> {
        let origin = (x - cols.start as f32 * cell, y - rows.start as f32 * cell);
        let board = Board {
            rows,
            cols,
            letter: self.letter_size(cell),
            lower_case: self.options.lower_case,
            numbers: self.numbers,
            ..Board::whole(game.puzzle(), origin, cell, self.palette)
        };
        let mut items = Vec::new();
        // A shape is its own frame, and a crossword has its lines.
        let is_oblong =
            game.puzzle().as_search().is_some_and(|search| !search.grid().values().contains(&None));
        if is_oblong && let Some(Border { pen, radius }) = self.border {
            let frame =
                Figure::Rectangle { area: board.frame().grown(frame_gap(cell)), radius: cell * radius };
            items.push(frame.stroked(pen.colour, pen.width));
        }
        board.draw(game, Emphasis { glow: 1.0, ..Emphasis::default() }, &mut items);
        self.add(items);
        board
    }

    /// A key's letters are left room for their capsules, even in large print.
    fn letter_size(&self, cell: f32) -> f32 {
        let usual = self.options.letter_size(cell);
        if matches!(self.numbers, Numbers::Hidden) {
            (cell * KEY_LETTER_SHARE).max(usual.min(SMALLEST_TYPE))
        } else {
            usual
        }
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
        if cell < self.options.smallest_cell() {
            let longer_side = rows.max(cols);
            if longer_side > LARGEST_WHOLE_GRID {
                return self.grid_in_parts(game);
            }
            let cramped = Cramped { title: game.puzzle().heading().to_owned(), longer_side };
            if !self.cramped.contains(&cramped) {
                self.cramped.push(cramped);
            }
        }
        self.need(rows as f32 * cell + 2.0 * frame_gap(cell));
        let corner = (self.body().centre().0 - cols as f32 * cell / 2.0, self.y + frame_gap(cell));
        self.y = self.board(game, corner, cell, 0..rows, 0..cols).frame().bottom() + frame_gap(cell);
    }

    fn grid_in_parts(&mut self, game: &Game) {
        let (rows, cols) = game.puzzle().size();
        let cell = self.options.smallest_cell() * PART_ENLARGEMENT;
        let font = Font::regular(self.options.type_size(SMALLEST_TYPE), self.palette.soft_ink);
        let band = label_band(font.size) + frame_gap(cell);
        let parts = |count: usize, length: f32| {
            let most = (((length - 2.0 * band) / cell) as usize).max(1);
            // The fewest parts, as nearly equal as may be.
            let size = count.div_ceil(count.div_ceil(most));
            (0..count).step_by(size).map(move |start| start..(start + size).min(count))
        };
        let body = self.body();
        for part_rows in parts(rows, body.height * PART_HEIGHT_SHARE) {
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

/// Between a grid's cells and its border.
pub fn frame_gap(cell: f32) -> f32 {
    cell * 0.2
}
