//! A crossword's cells, rules, numbers and letters.

use std::collections::BTreeMap;

use super::board::{Board, Emphasis, Numbers};
use super::palette::Inks;
use super::{Align, Area, Colour, Figure, Font, Item};
use crate::game::Game;
use crate::model::{Axis, Crossword, Pos, Square, WordBreak};

/// How much of a block's colour an enclosed gap has.
pub const GAP_TINT: f32 = 0.4;
/// In cells: a number's usual size, and how far it and the dot of a revealed letter are from their corners.
const NUMBER_SIZE: f32 = 0.27;
const NUMBER_INSET: f32 = 0.06;
const DOT_INSET: f32 = 0.14;
/// In points: the smallest number that is worth drawing beside a letter, and in an empty cell.
const SMALLEST_NUMBER: f32 = 4.0;
const SMALLEST_LONE_NUMBER: f32 = 3.0;
/// In cells: the largest number and letter that have room for each other.
const LARGEST_NUMBER: f32 = 0.33;
const LARGEST_NUMBERED_LETTER: f32 = 0.6;
/// The most that a text's size times its length may be, in cells. Letters are well under an em wide.
pub const TEXT_ROOM: f32 = 1.1;

/// What one cell is drawn with.
#[derive(Clone, Copy)]
struct Manner {
    /// The width of the rules.
    thin: f32,
    /// The side that its number stands on.
    corner: Align,
    inks: Inks,
}

impl Board<'_> {
    pub(super) fn draw_crossword(
        &self,
        crossword: &Crossword,
        game: &Game,
        emphasis: &Emphasis,
        items: &mut Vec<Item>,
    ) {
        let palette = self.palette;
        self.draw_grounds(crossword, emphasis, items);
        let shaded = |pos| Some((pos, self.shaded_ground(pos, crossword.square(pos)?.shade?, emphasis)));
        let shades: BTreeMap<Pos, Colour> = self.positions().filter_map(shaded).collect();
        items.extend(shades.iter().map(|(&pos, &shade)| self.plain(pos).filled(shade)));
        let thin = (self.cell * 0.022).clamp(0.4, 1.0);
        for axis in [Axis::Across, Axis::Down] {
            self.draw_rules(axis, &crossword.drawn_cells(), thin, items);
        }
        self.draw_outlines(emphasis, items);
        let corner = if crossword.is_right_to_left() { Align::Right } else { Align::Left };
        for pos in self.positions() {
            let Some(square) = crossword.square(pos) else { continue };
            let mut inks = if emphasis.cursor == Some(pos) { Inks::DARK } else { palette.inks };
            if let Some(&shade) = shades.get(&pos) {
                inks = inks.on(shade);
            }
            self.draw_square(pos, square, game, Manner { thin, corner, inks }, items);
        }
        let breaks = crossword.word_breaks().into_iter().filter(|gap| self.shows(gap.before));
        items.extend(breaks.map(|gap| self.word_break(gap)));
    }

    fn draw_grounds(&self, crossword: &Crossword, emphasis: &Emphasis, items: &mut Vec<Item>) {
        let palette = self.palette;
        let has_gaps = crossword.has_gaps();
        let is_drawn = crossword.drawn_cells();
        if has_gaps {
            let enclosed = crossword.enclosed_gaps().into_iter().filter(|&pos| self.shows(pos));
            items.extend(
                enclosed.map(|pos| self.plain(pos).filled(palette.block.over(palette.card, GAP_TINT))),
            );
        }
        for pos in self.positions().filter(|&pos| is_drawn(pos)) {
            if crossword.square(pos).is_none() {
                items.push(self.plain(pos).filled(palette.block));
            } else if has_gaps || palette.square != palette.card {
                items.push(self.plain(pos).filled(palette.square));
            }
        }
        let tints = emphasis.tints.iter().copied().chain(emphasis.cursor.map(|pos| (pos, palette.spotlight)));
        for (pos, colour) in tints.filter(|&(pos, _)| self.shows(pos)) {
            items.push(self.plain(pos).filled(colour));
        }
    }

    fn plain(&self, pos: Pos) -> Figure {
        Figure::Rectangle { area: self.area(pos), radius: 0.0 }
    }

    /// A solid colour, with any tint or cursor mixed in.
    fn shaded_ground(&self, pos: Pos, shade: [u8; 3], emphasis: &Emphasis) -> Colour {
        if emphasis.cursor == Some(pos) {
            return self.palette.shaded_cursor(shade);
        }
        match emphasis.tints.iter().find(|(tinted, _)| *tinted == pos) {
            Some(&(_, tint)) => self.palette.shaded_tint(shade, tint),
            None => self.palette.shaded_square(shade),
        }
    }

    /// Each straight stretch of grid line once, so that no part prints darker than another.
    fn draw_rules(&self, axis: Axis, is_drawn: &dyn Fn(Pos) -> bool, width: f32, items: &mut Vec<Item>) {
        let down = axis == Axis::Down;
        let (lines, along) = if down { (&self.cols, &self.rows) } else { (&self.rows, &self.cols) };
        let pos = |line, at| if down { Pos::new(at, line) } else { Pos::new(line, at) };
        let corner = |line, at| (self.area(pos(line, at)).x, self.area(pos(line, at)).y);
        for line in lines.start..=lines.end {
            let beside = [line.wrapping_sub(1), line];
            let is_ruled =
                |at: usize| beside.iter().any(|&side| lines.contains(&side) && is_drawn(pos(side, at)));
            let ruled: Vec<usize> = along.clone().filter(|&at| is_ruled(at)).collect();
            for run in ruled.chunk_by(|a, b| a + 1 == *b) {
                let figure =
                    Figure::Line { from: corner(line, run[0]), to: corner(line, run[0] + run.len()) };
                items.push(figure.stroked(self.palette.grid_line, width));
            }
        }
    }

    /// Round the current entry and the cursor, so that neither is told by its tint alone.
    fn draw_outlines(&self, emphasis: &Emphasis, items: &mut Vec<Item>) {
        let width = (self.cell * 0.05).clamp(1.5, 2.5);
        let is_in_line = |a: &Pos, b: &Pos| {
            let first = emphasis.entry[0];
            a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1
                && (a.row == first.row && b.row == first.row || a.col == first.col && b.col == first.col)
        };
        for run in emphasis.entry.chunk_by(is_in_line) {
            let (first, last) = (run[0], run[run.len() - 1]);
            let start = self.area(first.min(last));
            let end = self.area(first.max(last));
            let area = Area::new(start.x, start.y, end.right() - start.x, end.bottom() - start.y);
            items.push(Figure::Rectangle { area, radius: 0.0 }.stroked(self.palette.accent, width));
        }
        if let Some(pos) = emphasis.cursor {
            items
                .push(Figure::Rectangle { area: self.area(pos), radius: 0.0 }.stroked(Inks::DARK.own, width));
        }
    }

    /// A hyphen across the line between two cells, or a bar along it that stops short of a barred grid's.
    fn word_break(&self, WordBreak { before, after, is_hyphen }: WordBreak) -> Item {
        let (a, b) = (self.area(before).centre(), self.area(after).centre());
        let (x, y) = (a.0.midpoint(b.0), a.1.midpoint(b.1));
        let reach = self.cell * if is_hyphen { 0.1 } else { 0.36 };
        let (from, to) = if (before.row == after.row) == is_hyphen {
            ((x - reach, y), (x + reach, y))
        } else {
            ((x, y - reach), (x, y + reach))
        };
        Figure::Capsule { from, to, radius: self.cell * 0.035 }.filled(self.palette.inks.own)
    }

    fn draw_square(&self, pos: Pos, square: &Square, game: &Game, manner: Manner, items: &mut Vec<Item>) {
        let area = self.area(pos);
        let cell = self.cell;
        for (is_barred, to) in
            [(square.bar_above, (area.right(), area.y)), (square.bar_left, (area.x, area.bottom()))]
        {
            if is_barred {
                items
                    .push(Figure::Line { from: (area.x, area.y), to }.stroked(self.palette.ink, cell * 0.09));
            }
        }
        let text = game.text_at(pos);
        // A filled cell's letter grows into the number's room only if the number is too small to read.
        let digits = square.number.chars().count().max(1) as f32;
        let number = self.shrunk((cell * NUMBER_SIZE).min(cell * TEXT_ROOM / digits));
        let has_room = if text.is_empty() {
            number >= SMALLEST_LONE_NUMBER
        } else {
            (SMALLEST_NUMBER..=cell * LARGEST_NUMBER).contains(&number)
                && self.letter <= cell * LARGEST_NUMBERED_LETTER
        };
        let is_numbered = has_room && !matches!(self.numbers, Numbers::Hidden);
        let shows_number = !square.number.is_empty() && is_numbered && self.letter > 0.0;
        if square.circled {
            let (centre, radius) = (area.centre(), cell * 0.48);
            let ring = if shows_number {
                Figure::OpenRing { centre, radius, gap: manner.corner }
            } else {
                Figure::circle(centre, radius)
            };
            items.push(ring.stroked(manner.inks.pencil, manner.thin));
        }
        if shows_number {
            let number = if text.is_empty() { number.max(self.letter * 0.46) } else { number };
            let inset = cell * NUMBER_INSET;
            let at = (inside(area, manner.corner, inset), area.y + inset + number * 0.42);
            items.push(Font::regular(number, manner.inks.own).text(&square.number, at, manner.corner));
        }
        if !text.is_empty() && self.letter > 0.0 {
            let middle = if is_numbered { area.y + cell * 0.6 } else { area.centre().1 - self.lift() };
            self.draw_letter(pos, game, middle, manner, items);
        }
    }

    fn draw_letter(&self, pos: Pos, game: &Game, middle: f32, manner: Manner, items: &mut Vec<Item>) {
        let area = self.area(pos);
        let cell = self.cell;
        let inks = manner.inks;
        let text = game.text_at(pos);
        let mark = game.progress().marks.get(&pos);
        let colour = match mark {
            Some(mark) if mark.wrong => inks.wrong,
            Some(mark) if mark.revealed => inks.revealed,
            Some(mark) if mark.pencil => inks.pencil,
            _ => inks.own,
        };
        let letters = unicode_width::UnicodeWidthStr::width(text) as f32;
        let font = Font {
            bold: mark.is_none_or(|mark| !mark.pencil),
            ..Font::regular(self.letter.min(cell * TEXT_ROOM / letters), colour)
        };
        items.push(font.text(self.cased(text, game), (area.centre().0, middle), Align::Centre));
        if mark.is_some_and(|mark| mark.wrong) {
            let slash = area.grown(-cell * 0.1);
            let line = Figure::Line { from: (slash.x, slash.bottom()), to: (slash.right(), slash.y) };
            items.push(line.stroked(colour, manner.thin * 1.5));
        } else if mark.is_some_and(|mark| mark.revealed) {
            let inset = cell * DOT_INSET;
            let dot = (inside(area, manner.corner.mirrored(), inset), area.y + inset);
            items.push(Figure::circle(dot, cell * 0.055).filled(colour));
        }
    }
}

/// The x that is so far in from a cell's left or right side.
fn inside(area: Area, side: Align, inset: f32) -> f32 {
    if side == Align::Left { area.x + inset } else { area.right() - inset }
}
