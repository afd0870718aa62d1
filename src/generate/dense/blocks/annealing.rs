//! Moves a draft's blocks about, taking ever fewer changes for the worse.

use super::{Draft, Tally};
use crate::generate::effort::Dice;
use crate::lexicon::set_bits;
use crate::model::Pos;

const LONGEST_MOVE: usize = 3;
const STEPS_PER_MOVE: u64 = 18;
const END_TEMPERATURE: i64 = 30;

/// The temperature falls evenly, by `cooling` in all. It starts high enough to pass through forbidden lines.
#[derive(Clone, Copy)]
pub struct Schedule {
    moves_per_cell: usize,
    cooling: i64,
}

impl Schedule {
    pub const FIRST: Self = Self { moves_per_cell: 24, cooling: 1600 };
    pub const REVISION: Self = Self { moves_per_cell: 3, cooling: 1000 };

    pub fn work(self, (rows, cols): (usize, usize)) -> u64 {
        (rows * cols * self.moves_per_cell) as u64 * STEPS_PER_MOVE
    }
}

impl Draft<'_> {
    pub(super) fn anneal(&mut self, Schedule { moves_per_cell, cooling }: Schedule, dice: &mut Dice) {
        self.tally(self.every_line());
        let moves = self.blocks.values().len() * moves_per_cell;
        let mut tightness = self.cost_of_tightness();
        let mut cost = self.cost_of_lines() + tightness + self.cost_of_shape();
        let mut changed = Vec::new();
        let mut before: Vec<Tally> = self.tallies.clone();
        for step in 0..moves {
            self.make_move(&mut changed, dice);
            if changed.is_empty() {
                continue;
            }
            let lines = changed.iter().fold(0, |lines, &pos| lines | self.lines_through(pos));
            let total_before = self.total;
            self.tally(lines);
            let temperature = END_TEMPERATURE + cooling * (moves - step) as i64 / moves as i64;
            let most = cost + dice.slack(temperature);
            if let Some(costs) = self.costs_within(most, tightness) {
                (cost, tightness) = costs;
                before.copy_from_slice(&self.tallies);
            } else {
                for &pos in changed.iter().rev() {
                    self.set(pos, !self.blocks[pos]);
                }
                for line in set_bits(lines) {
                    self.tallies[line] = before[line];
                }
                self.total = total_before;
            }
            changed.clear();
        }
    }

    /// The whole cost and the tightness in it, unless that is over `most`. The dearer parts to work out come last.
    fn costs_within(&mut self, most: i64, tightness_before: i64) -> Option<(i64, i64)> {
        let lines = self.cost_of_lines();
        // One move seldom eases a grid by more than a quarter.
        if lines + tightness_before * 3 / 4 > most {
            return None;
        }
        let tightness = self.cost_of_tightness();
        if lines + tightness > most {
            return None;
        }
        let cost = lines + tightness + self.cost_of_shape();
        (cost <= most).then_some((cost, tightness))
    }

    /// Adds or removes a short line of blocks, and lists the cells that it has `changed`.
    fn make_move(&mut self, changed: &mut Vec<Pos>, dice: &mut Dice) {
        let (rows, cols) = self.design.size;
        let mut pos = Pos::new(dice.below(rows), dice.below(cols));
        let block = !self.blocks[pos];
        let goes_down = dice.one_in(2);
        for _ in 0..=dice.below(LONGEST_MOVE) {
            if self.can_set(pos, block) {
                self.set(pos, block);
                changed.push(pos);
            }
            pos = if goes_down { Pos::new(pos.row + 1, pos.col) } else { Pos::new(pos.row, pos.col + 1) };
        }
        // Half the moves shift blocks: they also undo one beside the first.
        if let Some(&first) = changed.first()
            && dice.one_in(2)
        {
            let mut near = |at: usize| (at + dice.below(3)).saturating_sub(1);
            let other = Pos::new(near(first.row), near(first.col));
            if self.can_set(other, !block) {
                self.set(other, !block);
                changed.push(other);
            }
        }
    }

    /// Whether the cell is in the grid, is free to change, and is not so already.
    fn can_set(&self, pos: Pos, block: bool) -> bool {
        self.blocks.get(pos) == Some(&!block) && !self.locked[pos]
    }
}
