//! Designs block patterns by annealing.
//!
//! A move adds or removes a short line of blocks with its mirror image. The cost forbids what the style
//! forbids, holds the word and block counts near a newspaper's, and in American grids avoids crossings of
//! slots that have little choice, which is what makes a grid hard to fill. An American grid also pays for a
//! section that hangs on one cell, and for large clumps of blocks.

mod annealing;
mod costs;
mod prices;
mod skeleton;

use std::ops::Range;

use annealing::Schedule;
use prices::{Price, Prices};

use super::counts::Counts;
use super::design::{DESPERATE_SLACK, Design, Reserved, is_word_line};
use super::flow::Flow;
use crate::generate::effort::Dice;
use crate::generate::pattern::{Pattern, Tile};
use crate::generate::recipe::Style;
use crate::lexicon::{Dictionary, set_bits};
use crate::model::{Axis, Entry, Grid, Letter, Pos};

/// A pattern with a line that costs this much is thrown away.
const FORBIDDEN: i64 = 3000;
/// A clump of so many blocks is no eyesore.
const TIDY_CLUMP: usize = 4;
/// For each time that a fill has stuck at a slot, up to a limit.
const BLAME: i64 = 500;
const MOST_BLAME: i64 = 4 * BLAME;
/// A draft with more faulty lines and spare pairs of blocks than this is not worth revising.
const MOST_FAULTS: usize = 4;

/// A letter of a theme word.
#[derive(Clone, Copy)]
struct Fixed {
    letter: Letter,
    /// `None` if the dictionary lacks the letter.
    code: Option<u8>,
}

/// The run of open cells through one cell, along one axis. Both figures are 0 on a block.
#[derive(Clone, Copy, Default)]
struct Run {
    length: u16,
    tightness: u16,
}

/// A row's or a column's entries, and what its slots cost.
#[derive(Clone, Copy, Default)]
struct Tally {
    entries: i64,
    cost: i64,
    blame: i64,
}

/// Lines are numbered through the rows and then the columns, and a set of them is the bits of a `u64`.
pub struct Draft<'a> {
    design: Design,
    dictionary: &'a Dictionary,
    wanted: Counts,
    fixed: Grid<Option<Fixed>>,
    blocks: Grid<bool>,
    block_count: i64,
    locked: Grid<bool>,
    /// For each line, a bit for each open cell.
    open: Vec<u32>,
    prices: Vec<Prices>,
    tallies: Vec<Tally>,
    total: Tally,
    across: Grid<Run>,
    down: Grid<Run>,
    /// The lines whose runs are out of date. Most moves are turned down without them.
    stale: u64,
    flow: Flow,
}

impl Design {
    /// Steps to charge for one call of [`Self::draw`].
    pub fn work(self) -> u64 {
        Schedule::FIRST.work(self.size)
    }

    /// Steps to charge for one call of [`Draft::revise`].
    pub fn work_of_revision(self) -> u64 {
        Schedule::REVISION.work(self.size)
    }

    /// Blocks around the reserved words, or `None` if those found no rows.
    pub fn draw<'a>(
        self,
        reserved: &[Reserved],
        dictionary: &'a Dictionary,
        dice: &mut Dice,
    ) -> Option<Draft<'a>> {
        let mut draft = Draft::around(self, reserved, dictionary, dice)?;
        draft.set_prices();
        draft.anneal(Schedule::FIRST, dice);
        Some(draft)
    }
}

/// The runs of ones.
fn slots(mut open: u32) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = (open != 0).then(|| open.trailing_zeros())?;
        let end = start + (open >> start).trailing_ones();
        open &= u32::MAX << end;
        Some(start as usize..end as usize)
    })
}

impl<'a> Draft<'a> {
    fn new(design: Design, dictionary: &'a Dictionary, dice: &mut Dice) -> Self {
        let (rows, cols) = design.size;
        let mut draft = Self {
            design,
            dictionary,
            wanted: Counts::wanted(design, dice),
            fixed: Grid::from_fn(rows, cols, |_| None),
            blocks: Grid::from_fn(rows, cols, |_| false),
            block_count: 0,
            locked: Grid::from_fn(rows, cols, |_| false),
            open: [vec![(1 << cols) - 1; rows], vec![(1 << rows) - 1; cols]].concat(),
            prices: Vec::new(),
            tallies: vec![Tally::default(); rows + cols],
            total: Tally::default(),
            across: Grid::from_fn(rows, cols, |_| Run::default()),
            down: Grid::from_fn(rows, cols, |_| Run::default()),
            stale: 0,
            flow: Flow::default(),
        };
        if design.style == Style::British {
            // As a rule, only the cells between a lattice's crossings may change.
            for pos in draft.blocks.positions() {
                let in_word_row = is_word_line(pos.row, rows);
                let in_word_col = is_word_line(pos.col, cols);
                let is_block = !in_word_row && !in_word_col;
                draft.set(pos, is_block);
                draft.locked[pos] = in_word_row == in_word_col && (is_block || !design.needs_even_slots());
            }
        }
        draft
    }

    fn image(&self, pos: Pos) -> Pos {
        let (row, col) = self.design.symmetry.image((pos.row, pos.col), self.design.size);
        Pos::new(row, col)
    }

    fn every_line(&self) -> u64 {
        (1 << self.open.len()) - 1
    }

    /// Those of a cell and of its image.
    fn lines_through(&self, pos: Pos) -> u64 {
        let (rows, _) = self.design.size;
        let image = self.image(pos);
        1 << pos.row | 1 << image.row | 1 << (rows + pos.col) | 1 << (rows + image.col)
    }

    fn cell(&self, line: usize, at: usize) -> Pos {
        match line.checked_sub(self.design.size.0) {
            None => Pos::new(line, at),
            Some(col) => Pos::new(at, col),
        }
    }

    /// Sets a cell and its image, to be followed by [`Self::tally`].
    fn set(&mut self, pos: Pos, block: bool) {
        let (rows, _) = self.design.size;
        for pos in [pos, self.image(pos)] {
            if std::mem::replace(&mut self.blocks[pos], block) != block {
                self.block_count += if block { 1 } else { -1 };
                self.open[pos.row] ^= 1 << pos.col;
                self.open[rows + pos.col] ^= 1 << pos.row;
                self.stale |= 1 << pos.row | 1 << (rows + pos.col);
            }
        }
    }

    fn set_prices(&mut self) {
        let (rows, cols) = self.design.size;
        let of_row = |row| {
            Prices::new(cols, |slot| {
                if slot.clone().all(|col| self.locked[Pos::new(row, col)]) {
                    Price::reserved(slot.len())
                } else {
                    Price::of_length(slot.len(), self.design)
                }
            })
        };
        let of_column = |col| {
            let cells: Vec<_> = (0..rows).map(|row| self.fixed[Pos::new(row, col)]).collect();
            Prices::new(rows, |slot| Price::crossing(&cells[slot], self.design, self.dictionary))
        };
        self.prices = (0..rows).map(of_row).chain((0..cols).map(of_column)).collect();
        self.stale = self.every_line();
    }

    fn tally(&mut self, lines: u64) {
        for line in set_bits(lines) {
            let mut tally = Tally::default();
            for slot in slots(self.open[line]) {
                let price = self.prices[line].of(&slot);
                tally.entries += i64::from(slot.len() > 1);
                tally.cost += price.cost;
                tally.blame += price.blame;
            }
            let old = std::mem::replace(&mut self.tallies[line], tally);
            self.total.entries += tally.entries - old.entries;
            self.total.cost += tally.cost - old.cost;
            self.total.blame += tally.blame - old.blame;
        }
    }

    /// Moves a few blocks, above all those that make the slot at which a fill has stuck.
    pub fn revise(&mut self, stuck_at: Option<&Entry>, dice: &mut Dice) {
        if let Some(Entry { axis, cells, .. }) = stuck_at {
            let (line, start) = match axis {
                Axis::Across => (cells[0].row, cells[0].col),
                Axis::Down => (self.design.size.0 + cells[0].col, cells[0].row),
            };
            let price = self.prices[line].of_mut(&(start..start + cells.len()));
            price.blame = (price.blame + BLAME).min(MOST_BLAME);
        }
        self.anneal(Schedule::REVISION, dice);
    }

    fn faulty_lines(&self) -> usize {
        self.tallies.iter().filter(|tally| tally.cost >= FORBIDDEN).count()
    }

    pub fn is_nearly_sound(&self) -> bool {
        let spare_pairs = (self.block_count - self.wanted.blocks).max(0) as usize / 2;
        self.faulty_lines() + spare_pairs <= MOST_FAULTS
    }

    fn is_sound(&mut self) -> bool {
        let (rows, cols) = self.design.size;
        let (apart, hinge) = self.flow.weak_points(&self.blocks);
        let entries = self.total.entries;
        let fills_frame = [0, rows - 1, rows, rows + cols - 1].iter().all(|&line| self.open[line] != 0);
        let is_open_enough = self.block_count <= self.wanted.blocks
            && (hinge.is_none() || self.design.slack >= DESPERATE_SLACK);
        let is_within_counts = match self.design.style {
            Style::British => self.design.max_entries.is_none_or(|most| entries <= most as i64),
            _ => entries <= self.wanted.entries && is_open_enough,
        };
        apart == 0 && fills_frame && is_within_counts && self.faulty_lines() == 0
    }

    /// `None` while it breaks a rule of its style.
    pub fn pattern(&mut self) -> Option<Pattern> {
        let (rows, cols) = self.design.size;
        self.is_sound().then(|| {
            Pattern(Grid::from_fn(rows, cols, |pos| match self.fixed[pos] {
                _ if self.blocks[pos] => Tile::Block,
                Some(fixed) => Tile::Fixed(fixed.letter),
                None => Tile::Open,
            }))
        })
    }
}
