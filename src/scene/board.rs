//! A puzzle's grid as scene items, the same on screen and on paper.

use std::ops::Range;

use super::palette::SPOTLIT_INK;
use super::print_options::SMALLEST_TYPE;
use super::{Align, Area, Colour, Figure, Font, Item, Palette, Point};
use crate::game::Game;
use crate::model::{Language, Pos, Puzzle, Span, WordSearch, column_name};

/// A capsule's radius, in cells. Neighbouring diagonal capsules just clear each other.
const CAPSULE_RADIUS: f32 = 0.34;
/// Round large letters it grows to this many ems, but no further than keeps it inside its row.
const CAPSULE_RADIUS_IN_EMS: f32 = 0.62;
const LARGEST_CAPSULE_RADIUS: f32 = 0.46;
/// A capsule's outline, in cells.
const CAPSULE_PEN: f32 = 0.035;
/// The latest find's outline starts so many times as heavy as the rest, and loses this much as it settles.
const FRESH_WEIGHT: f32 = 4.0;
const SETTLING: f32 = 1.9;
const STROKE_RADIUS: f32 = 0.19;
pub const LETTER_SHARE: f32 = 0.52;
/// Two letters in one cell are set smaller, to stay inside a capsule.
const PAIR_SHARE: f32 = 0.76;

/// Where the cells are, and which of them to draw.
#[derive(Clone, Debug)]
pub struct Board<'a> {
    /// The top left corner of the first cell of the whole grid.
    pub origin: Point,
    pub cell: f32,
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// The letters' size; none are drawn at 0.
    pub letter: f32,
    pub lower_case: bool,
    pub numbers: Numbers,
    pub palette: &'a Palette,
}

/// A crossword's numbers.
#[derive(Clone, Copy, Debug)]
pub enum Numbers {
    /// They grow with the cells, from this size.
    AtLeast(f32),
    Hidden,
}

/// What to stress while playing.
#[derive(Clone, Debug, Default)]
pub struct Emphasis {
    /// How far the latest find has settled in, from 0 to 1; `None` leaves it like the rest.
    pub latest: Option<f32>,
    /// Drawn under the letters.
    pub under: Vec<Item>,
    /// Crossword cells to tint.
    pub tints: Vec<(Pos, Colour)>,
    /// The cells of the current entry, which are outlined, and the cursor's.
    pub entry: Vec<Pos>,
    pub cursor: Option<Pos>,
    /// How brightly the leftover letters glow, once the game is won.
    pub glow: f32,
}

impl<'a> Board<'a> {
    pub fn whole(puzzle: &Puzzle, origin: Point, cell: f32, palette: &'a Palette) -> Self {
        let (rows, cols) = puzzle.size();
        Self {
            origin,
            cell,
            rows: 0..rows,
            cols: 0..cols,
            letter: cell * LETTER_SHARE,
            lower_case: false,
            numbers: Numbers::AtLeast(0.0),
            palette,
        }
    }

    pub fn area(&self, pos: Pos) -> Area {
        Area::new(
            self.origin.0 + pos.col as f32 * self.cell,
            self.origin.1 + pos.row as f32 * self.cell,
            self.cell,
            self.cell,
        )
    }

    /// The area of the cells being drawn.
    pub fn frame(&self) -> Area {
        let first = self.area(Pos::new(self.rows.start, self.cols.start));
        Area {
            width: self.cols.len() as f32 * self.cell,
            height: self.rows.len() as f32 * self.cell,
            ..first
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Pos::new(row, col)))
    }

    pub(super) fn shows(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }

    /// A pen stroke round the part of a span that is being drawn. `weight` 1 is an ordinary find.
    pub fn capsule(&self, span: Span, colour: Colour, weight: f32) -> Option<Item> {
        let mut shown = span.cells().filter(|&pos| self.shows(pos));
        let first = shown.next()?;
        let from = self.area(first).centre();
        let to = self.area(shown.last().unwrap_or(first)).centre();
        if self.palette.boldness == 0.0 {
            return Some(
                Figure::Capsule { from, to, radius: self.cell * STROKE_RADIUS }
                    .filled(colour.faded(self.palette.tint)),
            );
        }
        let radius = (self.cell * CAPSULE_RADIUS)
            .max(self.letter * CAPSULE_RADIUS_IN_EMS)
            .min(self.cell * LARGEST_CAPSULE_RADIUS);
        let width = (self.cell * CAPSULE_PEN).max(0.5) * weight * self.palette.boldness;
        Some(Figure::Capsule { from, to, radius }.outlined(colour.faded(self.palette.tint), colour, width))
    }

    pub fn draw(&self, game: &Game, emphasis: Emphasis, items: &mut Vec<Item>) {
        match game.puzzle() {
            Puzzle::WordSearch(search) => self.draw_search(search, game, emphasis, items),
            Puzzle::Crossword(crossword) => self.draw_crossword(crossword, game, &emphasis, items),
        }
    }

    /// Row numbers left and right of `frame`, and column letters above and below it.
    pub fn draw_labels(&self, frame: Area, font: Font, items: &mut Vec<Item>) {
        let widest = column_name(self.cols.end.saturating_sub(1)).len() as f32 * font.size * 0.8;
        // Labels that need more than a cell each are thinned out.
        let every = |needed: f32| (needed / self.cell).ceil().max(1.0) as usize;
        let centre = |row, col| self.area(Pos::new(row, col)).centre();
        for row in self.rows.clone().filter(|row| row % every(font.size * 1.2) == 0) {
            let y = centre(row, 0).1;
            let reach = label_band(font.size) / 2.0;
            if (frame.y..frame.bottom()).contains(&y) {
                for x in [frame.x - reach, frame.right() + reach] {
                    items.push(font.text((row + 1).to_string(), (x, y), Align::Centre));
                }
            }
        }
        for col in self.cols.clone().filter(|col| col % every(widest) == 0) {
            let x = centre(0, col).0;
            let reach = font.size * 1.1;
            if (frame.x..frame.right()).contains(&x) {
                for y in [frame.y - reach, frame.bottom() + reach] {
                    items.push(font.text(column_name(col), (x, y), Align::Centre));
                }
            }
        }
    }

    pub(super) fn cased(&self, text: &str, game: &Game) -> String {
        if self.lower_case { Language::lower_case(game.puzzle().language(), text) } else { text.to_owned() }
    }

    /// A size for what must be smaller than the letters, but no smaller than numbers may be.
    pub(super) fn shrunk(&self, size: f32) -> f32 {
        match self.numbers {
            Numbers::AtLeast(least) => size.max(least),
            Numbers::Hidden => size.max(SMALLEST_TYPE.min(self.letter)),
        }
    }

    /// Small letters look low where capitals look centred.
    pub(super) fn lift(&self) -> f32 {
        if self.lower_case { self.letter * 0.08 } else { 0.0 }
    }

    fn draw_search(&self, search: &WordSearch, game: &Game, emphasis: Emphasis, items: &mut Vec<Item>) {
        let palette = self.palette;
        let finds = &game.progress().finds;
        let lit = if emphasis.glow > 0.0 && game.is_solved() { search.closing_cells() } else { &[] };
        for &pos in lit.iter().filter(|&&pos| self.shows(pos)) {
            let area = self.area(pos).grown(-self.cell * 0.12);
            items.push(
                Figure::Rectangle { area, radius: self.cell * 0.18 }
                    .filled(palette.spotlight.faded(emphasis.glow)),
            );
        }
        for (nth, find) in finds.iter().enumerate() {
            let weight = emphasis
                .latest
                .filter(|_| nth + 1 == finds.len())
                .map_or(1.0, |settled| FRESH_WEIGHT - SETTLING * settled);
            items.extend(self.capsule(find.span, palette.pen(game.pen(find.word)), weight));
        }
        items.extend(emphasis.under);
        if self.letter <= 0.0 {
            return;
        }
        let font = Font { bold: palette.tint > 0.0, ..Font::regular(self.letter, palette.ink) };
        for pos in self.positions() {
            let Some(letter) = search.grid()[pos] else { continue };
            let is_lit = emphasis.glow > 0.5 && lit.contains(&pos);
            let colour = if is_lit { SPOTLIT_INK } else { palette.ink };
            let is_pair = letter.as_ascii().is_none() && Language::is_any_digraph(letter.as_str());
            let font = Font {
                colour,
                size: if is_pair { self.shrunk(font.size * PAIR_SHARE) } else { font.size },
                ..font
            };
            let (x, y) = self.area(pos).centre();
            items.push(font.text(self.cased(letter.as_str(), game), (x, y - self.lift()), Align::Centre));
        }
    }
}

/// The room that labels of this size take on each side of the grid.
pub fn label_band(size: f32) -> f32 {
    size * 2.4
}
