//! What a draft pays for its lines, for the tightness of its cells, and for its shape as a whole.

use super::{Draft, FORBIDDEN, Run, TIDY_CLUMP, slots};
use crate::generate::dense::design::{MOST_CELLS_A_SIDE, SHORTEST_ENTRY, is_word_line};
use crate::generate::recipe::Style;
use crate::lexicon::set_bits;
use crate::model::Pos;

/// For each entry or block over the count. A lattice pays for too few entries as well.
const EXCESS_ENTRY: i64 = 500;
const EXCESS_BLOCK: i64 = 800;
const ENTRY_OFF_LATTICE_COUNT: i64 = 200;
const MISSING_SLOT: i64 = 1500;
const BLOCK_IN_LATTICE: i64 = 150;
/// A cell pays for the product of its two slots' tightness.
const TIGHTNESS_PER_COST: i64 = 24;
/// For a section that hangs on one cell, and for each block in a clump beyond those of a tidy one.
const HINGE: i64 = 1200;
const CLUMP: i64 = 400;

impl Draft<'_> {
    fn measure_runs(&mut self) {
        let (rows, cols) = self.design.size;
        for line in set_bits(std::mem::take(&mut self.stale)) {
            let mut runs = [Run::default(); MOST_CELLS_A_SIDE];
            for slot in slots(self.open[line]) {
                let run = Run { length: slot.len() as u16, tightness: self.prices[line].of(&slot).tightness };
                runs[slot].fill(run);
            }
            if line < rows {
                for (col, mut run) in runs.into_iter().enumerate().take(cols) {
                    let pos = Pos::new(line, col);
                    // A theme word's cell has nothing to choose.
                    if self.fixed[pos].is_some() {
                        run.tightness = 0;
                    }
                    self.across[pos] = run;
                }
            } else {
                for (row, run) in runs.into_iter().enumerate().take(rows) {
                    self.down[Pos::new(row, line - rows)] = run;
                }
            }
        }
    }

    pub(super) fn cost_of_lines(&self) -> i64 {
        let extra_entries = self.total.entries - self.wanted.entries;
        let extra_blocks = self.block_count - self.wanted.blocks;
        let counts = match self.design.style {
            Style::British => ENTRY_OFF_LATTICE_COUNT * extra_entries.abs(),
            _ => EXCESS_ENTRY * extra_entries.max(0) + EXCESS_BLOCK * extra_blocks.max(0),
        };
        self.total.cost + self.total.blame + counts
    }

    pub(super) fn cost_of_tightness(&mut self) -> i64 {
        if self.design.style == Style::British {
            return 0;
        }
        self.measure_runs();
        let cells = self.across.values().iter().zip(self.down.values());
        let sum: u32 =
            cells.map(|(across, down)| u32::from(across.tightness) * u32::from(down.tightness)).sum();
        i64::from(sum) / TIGHTNESS_PER_COST
    }

    pub(super) fn cost_of_shape(&mut self) -> i64 {
        if self.design.style == Style::British {
            return self.cost_of_lattice();
        }
        let (apart, hinge) = self.flow.weak_points(&self.blocks);
        let clump = self.flow.largest_clump(&self.blocks).saturating_sub(TIDY_CLUMP) as i64;
        FORBIDDEN * i64::from(apart > 0) + HINGE * i64::from(hinge.is_some()) + CLUMP * clump
    }

    /// What a lattice pays for crossings that cross nothing, cells in no entry, and words that have no slot.
    fn cost_of_lattice(&mut self) -> i64 {
        self.measure_runs();
        let (rows, cols) = self.design.size;
        let mut cells_by_length = [0; MOST_CELLS_A_SIDE + 1];
        let mut stranded = 0;
        for pos in self.blocks.positions() {
            let (across, down) = (usize::from(self.across[pos].length), usize::from(self.down[pos].length));
            let is_crossing = is_word_line(pos.row, rows) && is_word_line(pos.col, cols);
            stranded += i64::from(is_crossing && across.min(down) == 1 || across.max(down) == 1);
            cells_by_length[across] += 1;
            cells_by_length[down] += 1;
        }
        let missing = (SHORTEST_ENTRY..=MOST_CELLS_A_SIDE).map(|length| {
            usize::from(self.design.slots_needed[length]).saturating_sub(cells_by_length[length] / length)
        });
        // With its crossings free to go, a lattice would otherwise fill up with blocks.
        let blocks = if self.design.needs_even_slots() { self.block_count } else { 0 };
        FORBIDDEN * stranded + MISSING_SLOT * missing.sum::<usize>() as i64 + BLOCK_IN_LATTICE * blocks
    }
}
