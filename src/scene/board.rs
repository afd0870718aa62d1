//! A puzzle's grid as scene items, the same on screen and on paper.

use std::ops::Range;

use super::palette::SPOTLIT_INK;
use super::{Align, Area, Colour, Figure, Font, Item, Palette, Point};
use crate::game::Game;
use crate::model::{Crossword, Language, Pos, Puzzle, Span, Square, WordSearch, column_name};

/// A capsule's radius, in cells. Neighbouring diagonal capsules just clear each other.
const CAPSULE_RADIUS: f32 = 0.34;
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
    pub palette: &'a Palette,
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

    fn shows(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }

    /// A pen stroke round the part of a span that is being drawn. `weight` 1 is an ordinary find.
    pub fn capsule(&self, span: Span, colour: Colour, weight: f32) -> Option<Item> {
        let mut shown = span.cells().filter(|&pos| self.shows(pos));
        let first = shown.next()?;
        let (from, to) = (self.area(first).centre(), self.area(shown.last().unwrap_or(first)).centre());
        let radius = (self.cell * CAPSULE_RADIUS).max(self.letter * 0.62).min(self.cell * 0.46);
        let width = (self.cell * 0.035).max(0.5) * weight * self.palette.boldness;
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
        let every = |needed: f32| (needed / self.cell).ceil().max(1.0) as usize;
        let centre = |row, col| self.area(Pos::new(row, col)).centre();
        for row in self.rows.clone().filter(|row| row % every(font.size * 1.2) == 0) {
            let (y, reach) = (centre(row, 0).1, label_band(font.size) / 2.0);
            for x in [frame.x - reach, frame.right() + reach]
                .into_iter()
                .filter(|_| (frame.y..frame.bottom()).contains(&y))
            {
                items.push(font.text((row + 1).to_string(), (x, y), Align::Centre));
            }
        }
        for col in self.cols.clone().filter(|col| col % every(widest) == 0) {
            let (x, reach) = (centre(0, col).0, font.size * 1.1);
            for y in [frame.y - reach, frame.bottom() + reach]
                .into_iter()
                .filter(|_| (frame.x..frame.right()).contains(&x))
            {
                items.push(font.text(column_name(col), (x, y), Align::Centre));
            }
        }
    }

    fn cased(&self, text: &str, game: &Game) -> String {
        if self.lower_case { Language::lower_case(game.puzzle().language(), text) } else { text.to_owned() }
    }

    fn draw_search(&self, search: &WordSearch, game: &Game, emphasis: Emphasis, items: &mut Vec<Item>) {
        let (palette, finds) = (self.palette, &game.progress().finds);
        let lit = if emphasis.glow > 0.0 && game.is_solved() { search.closing_cells() } else { &[] };
        for &pos in lit.iter().filter(|&&pos| self.shows(pos)) {
            let area = self.area(pos).grown(-self.cell * 0.12);
            items.push(
                Figure::Rectangle { area, radius: self.cell * 0.18 }
                    .filled(palette.spotlight.faded(emphasis.glow)),
            );
        }
        for (nth, find) in finds.iter().enumerate() {
            let weight =
                emphasis.latest.filter(|_| nth + 1 == finds.len()).map_or(1.0, |settled| 4.0 - 1.9 * settled);
            items.extend(self.capsule(find.span, palette.pen(game.pen(find.word)), weight));
        }
        items.extend(emphasis.under);
        let font = Font { size: self.letter, bold: palette.tint > 0.0, colour: palette.ink };
        for pos in self.positions().filter(|_| self.letter > 0.0) {
            let Some(letter) = search.grid()[pos] else { continue };
            let is_lit = emphasis.glow > 0.5 && lit.contains(&pos);
            let colour = if is_lit { SPOTLIT_INK } else { palette.ink };
            let is_pair = letter.as_ascii().is_none() && Language::is_any_digraph(letter.as_str());
            let font = Font { colour, size: font.size * if is_pair { PAIR_SHARE } else { 1.0 }, ..font };
            items.push(font.text(self.cased(letter.as_str(), game), self.area(pos).centre(), Align::Centre));
        }
    }

    fn draw_crossword(&self, crossword: &Crossword, game: &Game, emphasis: &Emphasis, items: &mut Vec<Item>) {
        let palette = self.palette;
        let has_gaps = crossword.has_gaps();
        let plain = |pos| Figure::Rectangle { area: self.area(pos), radius: 0.0 };
        let is_drawn = crossword.drawn_cells();
        for pos in self.positions().filter(|&pos| is_drawn(pos)) {
            match crossword.square(pos).map(|square| square.shade) {
                None => items.push(plain(pos).filled(palette.block)),
                // Tinted rather than painted, so that letters stay readable on any shade and theme.
                Some(Some(rgb)) => {
                    items.push(plain(pos).filled(Colour { rgb, alpha: shade_alpha(rgb, palette) }))
                }
                Some(None) if has_gaps => items.push(plain(pos).filled(palette.card)),
                Some(None) => {}
            }
        }
        items.extend(
            emphasis
                .tints
                .iter()
                .filter(|(pos, _)| self.shows(*pos))
                .map(|&(pos, colour)| plain(pos).filled(colour)),
        );
        let thin = (self.cell * 0.022).clamp(0.4, 1.0);
        let corner = if crossword.is_right_to_left() { Align::Right } else { Align::Left };
        for down in [false, true] {
            self.draw_rules(down, &is_drawn, thin, items);
        }
        for (pos, square) in self.positions().filter_map(|pos| Some((pos, crossword.square(pos)?))) {
            self.draw_square(pos, square, game, (thin, corner), items);
        }
    }

    /// Each straight stretch of grid line once, so that no part prints darker than another.
    fn draw_rules(&self, down: bool, is_drawn: &dyn Fn(Pos) -> bool, width: f32, items: &mut Vec<Item>) {
        let (lines, along) = if down { (&self.cols, &self.rows) } else { (&self.rows, &self.cols) };
        let pos = |line, at| if down { Pos::new(at, line) } else { Pos::new(line, at) };
        let corner = |line, at| (self.area(pos(line, at)).x, self.area(pos(line, at)).y);
        for line in lines.start..=lines.end {
            let beside = [line.wrapping_sub(1), line];
            let edges: Vec<(usize, bool)> = along
                .clone()
                .map(|at| (at, beside.iter().any(|&side| lines.contains(&side) && is_drawn(pos(side, at)))))
                .collect();
            for run in edges.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1) {
                let figure =
                    Figure::Line { from: corner(line, run[0].0), to: corner(line, run[0].0 + run.len()) };
                items.push(figure.stroked(self.palette.grid_line, width));
            }
        }
    }

    /// `thin` is the width of the rules, and `corner` the side that numbers stand on.
    fn draw_square(
        &self,
        pos: Pos,
        square: &Square,
        game: &Game,
        (thin, corner): (f32, Align),
        items: &mut Vec<Item>,
    ) {
        let (palette, area, cell) = (self.palette, self.area(pos), self.cell);
        for (barred, to) in
            [(square.bar_above, (area.right(), area.y)), (square.bar_left, (area.x, area.bottom()))]
        {
            items.extend(
                barred.then(|| Figure::Line { from: (area.x, area.y), to }.stroked(palette.ink, cell * 0.09)),
            );
        }
        if square.circled {
            items.push(
                Figure::Capsule { from: area.centre(), to: area.centre(), radius: cell * 0.48 }
                    .stroked(palette.grid_line, thin),
            );
        }
        let (text, mark) = (game.text_at(pos), game.progress().marks.get(&pos));
        // A filled cell's letter grows into the number's room only if the number is too small to read.
        let number = (cell * 0.27).min(cell * 1.1 / square.number.chars().count().max(1) as f32);
        let numbered = number >= 4.0 && self.letter <= cell * 0.6 || text.is_empty() && number >= 3.0;
        if !square.number.is_empty() && numbered && self.letter > 0.0 {
            let number = if text.is_empty() { number.max(self.letter * 0.46) } else { number };
            let x = if corner == Align::Left { area.x + cell * 0.06 } else { area.right() - cell * 0.06 };
            let at = (x, area.y + cell * 0.06 + number * 0.42);
            items.push(Font::regular(number, palette.ink).text(&square.number, at, corner));
        }
        if text.is_empty() || self.letter == 0.0 {
            return;
        }
        let colour = match mark {
            Some(mark) if mark.wrong => palette.error,
            Some(mark) if mark.revealed => palette.accent,
            Some(mark) if mark.pencil => palette.soft_ink,
            _ => palette.ink,
        };
        let letters = unicode_width::UnicodeWidthStr::width(text) as f32;
        let font = Font {
            size: self.letter.min(cell * 1.1 / letters),
            bold: mark.is_none_or(|mark| !mark.pencil),
            colour,
        };
        items.push(font.text(
            self.cased(text, game),
            (area.centre().0, area.y + cell * if numbered { 0.6 } else { 0.5 }),
            Align::Centre,
        ));
        if mark.is_some_and(|mark| mark.wrong) {
            let slash = area.grown(-cell * 0.1);
            items.push(
                Figure::Line { from: (slash.x, slash.bottom()), to: (slash.right(), slash.y) }
                    .stroked(colour, thin * 1.5),
            );
        } else if mark.is_some_and(|mark| mark.revealed) {
            let dot = (
                if corner == Align::Left { area.right() - cell * 0.14 } else { area.x + cell * 0.14 },
                area.y + cell * 0.14,
            );
            items.push(Figure::Capsule { from: dot, to: dot, radius: cell * 0.055 }.filled(colour));
        }
    }
}

/// The room that labels of this size take on each side of the grid.
pub fn label_band(size: f32) -> f32 {
    size * 2.4
}

/// The further a shade is from the card's own tone, the fainter it is laid on.
fn shade_alpha(rgb: [u8; 3], palette: &Palette) -> u8 {
    let distance = rgb[1].abs_diff(palette.card.rgb[1]).max(1);
    (60 * 255 / u32::from(distance)).min(255) as u8
}
