//! Chooses the frames that a free-form crossword is tried in.

use std::cmp::Reverse;

use super::board::{Frame, Layout, Words};
use super::placer::Placer;
use crate::generate::effort::{Dice, Meter};
use crate::generate::job::is_squarish;
use crate::generate::recipe::Symmetry;
use crate::model::limits::MAX_SIDE;

/// The cells for each ten letters of the frames to try in turn, from snug to one that anything fits.
const CELLS_PER_TEN_LETTERS: [usize; 4] = [22, 28, 40, 80];
/// For each so many of those cells a frame has one more a side, which is what gives a short list its room.
const CELLS_PER_EXTRA_SIDE: usize = 20;
/// The budget is divided by these for each frame that we choose, and for each smaller one after it.
const FRAME_BUDGET_DIVISOR: u64 = 8;
const SHRINKING_BUDGET_DIVISOR: u64 = 3;
/// Symmetry wastes room.
const SYMMETRIC_CELLS_PER_TEN_LETTERS: usize = 26;
const SYMMETRIC_ROUNDS: usize = 6;
/// One round in so many has the width, odd or even, that suits the words less.
const OTHER_WIDTH_EVERY: usize = 3;
/// Added to a symmetric frame's side. Added words need room too, and a short list needs about one for each of its own.
const SYMMETRIC_MARGIN: usize = 1;
const MARGIN_WITH_SPARES: usize = 4;
/// Once every word is in, further steps to do with fewer added words.
const TRIMMING_STEPS: u64 = 2_000_000;
/// Steps for mending a layout, and those that then look for a way that moves fewer words.
pub const MENDING_BUDGET: u64 = 3_000_000;
const MENDING_POLISH: u64 = 150_000;

pub struct Framer<'a> {
    pub words: Words<'a>,
    pub symmetry: Symmetry,
    pub size: Option<(usize, usize)>,
    /// Any layout will do, however roomy.
    pub is_rough: bool,
}

/// What one lane found.
pub struct Outcome {
    pub layout: Layout,
    /// Nothing better is to be had, so the other lane can stop.
    pub is_final: bool,
}

impl Framer<'_> {
    fn lengths(&self) -> impl Iterator<Item = usize> {
        self.words.codes[..self.words.own].iter().map(Vec::len)
    }

    fn longest(&self) -> usize {
        self.lengths().max().unwrap_or(0)
    }

    fn side(&self, cells_per_ten_letters: usize) -> usize {
        (self.lengths().sum::<usize>() * cells_per_ten_letters / 10).isqrt().max(self.longest())
    }

    fn placer(&self, size: (usize, usize)) -> Placer<'_> {
        let polish = if self.words.has_spares() { TRIMMING_STEPS } else { 0 };
        Placer::new(self.words, size, self.symmetry, polish)
    }

    pub fn lay_out(&self, dice: &mut Dice, meter: &mut Meter<'_>) -> Outcome {
        if self.symmetry != Symmetry::None {
            return self.symmetric(dice, meter);
        }
        let mut best = self.words.empty_layout();
        let budget = meter.budget();
        for cells in CELLS_PER_TEN_LETTERS {
            let side = (self.side(cells) + cells / CELLS_PER_EXTRA_SIDE).min(MAX_SIDE);
            let steps = if self.size.is_some() { budget } else { budget / FRAME_BUDGET_DIVISOR };
            let layout =
                self.placer(self.size.unwrap_or((side, side))).search(self.words.own, steps, dice, meter);
            if self.words.count_in(&layout) < self.words.own {
                best = std::cmp::max_by_key(layout, best, |layout| self.rank(layout));
            } else if self.size.is_some() || self.is_rough || self.words.has_spares() {
                return Outcome { layout, is_final: true };
            } else {
                let layout = self.shrink(layout, budget / SHRINKING_BUDGET_DIVISOR, dice, meter);
                return Outcome { layout, is_final: false };
            }
        }
        Outcome { layout: best, is_final: false }
    }

    /// Takes a row or column off the longer side and mends the layout, for as long as that works.
    fn shrink(&self, mut layout: Layout, steps: u64, dice: &mut Dice, meter: &mut Meter<'_>) -> Layout {
        while let Some(Frame { top, left, rows, cols }) = self.words.frame(&layout) {
            let mut smaller = [(rows - 1, cols), (rows, cols - 1)];
            smaller.sort_by_key(|&(rows, cols)| rows.abs_diff(cols));
            let is_fit = |&(rows, cols): &(usize, usize)| {
                rows.max(cols) >= self.longest() && is_squarish((rows, cols))
            };
            let Some(size) = smaller.into_iter().find(is_fit) else { break };
            let up = top + dice.below(1 + rows - size.0);
            let back = left + dice.below(1 + cols - size.1);
            let mut placer = self.placer(size);
            placer.start_from(&shifted(&layout, -(up as isize), -(back as isize)));
            match placer.search(self.words.own, steps, dice, meter) {
                smaller if self.words.count_in(&smaller) == self.words.own => layout = smaller,
                _ => break,
            }
        }
        layout
    }

    /// The frame's sides are odd or even to suit a word that can take the centre.
    fn symmetric(&self, dice: &mut Dice, meter: &mut Meter<'_>) -> Outcome {
        let unpaired = unpaired_lengths(self.lengths());
        let with_middle_letter = unpaired.iter().filter(|&length| length % 2 == 1).count();
        // Two words of odd lengths can cross at the centre, and otherwise only one word can be there.
        let centred = if with_middle_letter >= 2 { 2 } else { unpaired.len().min(1) };
        let is_rotational = self.symmetry == Symmetry::Rotational;
        let possible = if is_rotational && !self.words.has_spares() {
            self.words.own - unpaired.len() + centred
        } else {
            self.words.own
        };
        let margin = if self.words.has_spares() { MARGIN_WITH_SPARES } else { SYMMETRIC_MARGIN };
        let first_side = self.side(SYMMETRIC_CELLS_PER_TEN_LETTERS) + margin;
        let prefers_even_width = is_rotational && !unpaired.is_empty() && with_middle_letter == 0;
        let mut best = self.words.empty_layout();
        for round in 0..SYMMETRIC_ROUNDS {
            let tries_other_width = (round + 1).is_multiple_of(OTHER_WIDTH_EVERY);
            let has_odd_width = if tries_other_width { prefers_even_width } else { !prefers_even_width };
            let side = (first_side + round * first_side / SYMMETRIC_ROUNDS).min(MAX_SIDE - 2);
            let odd_side = side | 1;
            let (rows, cols) = self.size.unwrap_or((odd_side, odd_side + 1));
            let size = (with_parity(rows, true), with_parity(cols, has_odd_width));
            let layout =
                self.placer(size).search(possible, meter.budget() / SYMMETRIC_ROUNDS as u64, dice, meter);
            if self.words.count_in(&layout) >= possible {
                return Outcome { layout, is_final: true };
            }
            best = std::cmp::max_by_key(layout, best, |layout| self.rank(layout));
        }
        Outcome { layout: best, is_final: false }
    }

    /// Keeps the words at their `homes`, in a grid that was `old_size`, as far as they can stay there.
    pub fn mend(
        &self,
        homes: &Layout,
        old_size: (usize, usize),
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> Outcome {
        // An equal margin on both sides keeps any symmetry.
        let margin =
            |old: usize, most: usize| most.checked_sub(old).map(|spare| (spare / 2).min(self.longest()));
        let (most_rows, most_cols) = self.size.unwrap_or((MAX_SIDE, MAX_SIDE));
        let (rows, cols) = old_size;
        let Some((top, left)) = margin(rows, most_rows).zip(margin(cols, most_cols)) else {
            return Outcome { layout: self.words.empty_layout(), is_final: false };
        };
        let size = (rows + 2 * top, cols + 2 * left);
        let mut placer = Placer::new(self.words, size, self.symmetry, MENDING_POLISH);
        placer.stay_near(shifted(homes, top as isize, left as isize), Frame { top, left, rows, cols });
        let layout = placer.search(self.words.own, MENDING_BUDGET, dice, meter);
        Outcome { is_final: self.words.count_in(&layout) == self.words.own, layout }
    }

    /// More of the user's words first, then a smaller area.
    pub fn rank(&self, layout: &Layout) -> (usize, Reverse<usize>) {
        let area = self.words.frame(layout).map_or(0, |frame| frame.rows * frame.cols);
        (self.words.count_in(layout), Reverse(area))
    }
}

/// This side or one less, whichever is odd or even as asked, but never 0.
fn with_parity(side: usize, is_odd: bool) -> usize {
    (side - usize::from((side % 2 == 1) != is_odd)).max(1)
}

/// Without the words that this would move off the top or the left.
fn shifted(layout: &Layout, down: isize, right: isize) -> Layout {
    layout.iter().map(|slot| slot.and_then(|slot| slot.shifted(down, right))).collect()
}

/// The lengths that an odd number of the words have.
pub fn unpaired_lengths(lengths: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut lengths: Vec<usize> = lengths.collect();
    lengths.sort_unstable();
    lengths.chunk_by(|a, b| a == b).filter(|equal| equal.len() % 2 == 1).map(|equal| equal[0]).collect()
}
