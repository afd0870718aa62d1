//! Designs block patterns by annealing.
//!
//! A move adds or removes a short line of blocks with its mirror image. The cost forbids what the style
//! forbids, holds the word and block counts near a newspaper's, and in American grids avoids long entries
//! that cross or stack, which is what makes a grid hard to fill. An American grid also pays for a section
//! that hangs on one cell, and for large clumps of blocks.

mod skeleton;

use std::ops::Range;

use super::counts::Counts;
use super::design::{DESPERATE_SLACK, Design, MOST_CELLS_A_SIDE, Reserved, SHORTEST_ENTRY, is_word_line};
use super::flow::Flow;
use crate::generate::effort::Dice;
use crate::generate::pattern::{Pattern, Tile};
use crate::generate::recipe::Style;
use crate::lexicon::Dictionary;
use crate::model::{Axis, Entry, Grid, Letter, Pos};

/// A pattern with a line that costs this much is thrown away.
const FORBIDDEN: i64 = 3000;
/// For each further letter of an entry that is too long, so that shortening it pays.
const EXCESS_LETTER: i64 = FORBIDDEN / 4;
const THREE_LETTERS: i64 = 60;
const THREE_LETTERS_IN_LATTICE: i64 = 300;
/// For each entry or block over the count. A lattice pays for too few entries as well.
const EXCESS_ENTRY: i64 = 800;
const EXCESS_BLOCK: i64 = 400;
const ENTRY_OFF_LATTICE_COUNT: i64 = 200;
const MISSING_SLOT: i64 = 1500;
const BLOCK_IN_LATTICE: i64 = 150;
/// A cell's openness is the square of the product of its two runs' lengths.
const OPENNESS_PER_COST: i64 = 24;
/// A slot with two to this power words left to choose from is in no trouble.
const AMPLE_HALVINGS: u32 = 7;
const SCARCITY: i64 = 25;
/// For a section that hangs on one cell, and for each block in a clump beyond those of a tidy one.
const HINGE: i64 = 1200;
const CLUMP: i64 = 300;
const TIDY_CLUMP: usize = 4;
/// For each time that a fill has stuck at a slot, up to a limit.
const BLAME: i64 = 500;
const MOST_BLAME: usize = 4;
/// A draft with more faulty lines and spare pairs of blocks than this is not worth revising.
const MOST_FAULTS: usize = 4;

const MOVES_PER_CELL: usize = 30;
const REVISION_MOVES_PER_CELL: usize = 3;
const LONGEST_MOVE: usize = 3;
/// Each move looks at every cell.
const CELLS_PER_STEP: u64 = 4;
/// The temperature falls evenly, by `COOLING` in all.
const END_TEMPERATURE: i64 = 30;
const COOLING: i64 = 500;

/// A letter of a theme word.
#[derive(Clone, Copy)]
struct Fixed {
    letter: Letter,
    /// `None` if the dictionary lacks the letter.
    code: Option<u8>,
}

/// The lengths of the runs of open cells through one cell; 0 on a block.
#[derive(Clone, Copy, Default)]
struct Runs {
    across: u8,
    down: u8,
}

impl Runs {
    fn along(&mut self, axis: Axis) -> &mut u8 {
        match axis {
            Axis::Across => &mut self.across,
            Axis::Down => &mut self.down,
        }
    }

    fn is_uncrossed(self) -> bool {
        self.across == 1 || self.down == 1
    }
}

/// A row's or a column's entries, and what they cost.
#[derive(Clone, Copy, Default)]
struct Tally {
    entries: i64,
    cost: i64,
    /// Apart from the cost, so that it never makes a line forbidden.
    blame: i64,
}

pub struct Draft<'a> {
    design: Design,
    dictionary: &'a Dictionary,
    wanted: Counts,
    fixed: Grid<Option<Fixed>>,
    blocks: Grid<bool>,
    locked: Grid<bool>,
    runs: Grid<Runs>,
    /// For each row and then each column.
    lines: Vec<Tally>,
    flow: Flow,
    /// For each line, the cells of the slots at which fills have stuck.
    blamed: Vec<Vec<Range<usize>>>,
}

impl Design {
    /// Steps to charge for one call of [`Self::draw`].
    pub fn work(self) -> u64 {
        let (rows, cols) = self.size;
        (rows * cols).pow(2) as u64 * MOVES_PER_CELL as u64 / CELLS_PER_STEP
    }

    /// Steps to charge for one call of [`Draft::revise`], and for trying what it gives.
    pub fn work_of_revision(self) -> u64 {
        self.work() * (REVISION_MOVES_PER_CELL as u64 + 1) / MOVES_PER_CELL as u64
    }

    /// Blocks around the reserved words, or `None` if those found no rows.
    pub fn draw<'a>(
        self,
        reserved: &[Reserved],
        dictionary: &'a Dictionary,
        dice: &mut Dice,
    ) -> Option<Draft<'a>> {
        let mut draft = Draft::around(self, reserved, dictionary, dice)?;
        draft.anneal(MOVES_PER_CELL, dice);
        Some(draft)
    }

    fn length_cost(self, length: usize) -> i64 {
        match (self.style, length) {
            (_, 0) | (Style::British, 1) => 0,
            (_, ..SHORTEST_ENTRY) => FORBIDDEN,
            _ if length > self.longest => FORBIDDEN + EXCESS_LETTER * (length - self.longest - 1) as i64,
            (Style::British, 3) => THREE_LETTERS_IN_LATTICE,
            (_, 3) => THREE_LETTERS,
            _ => 0,
        }
    }
}

impl<'a> Draft<'a> {
    fn new(design: Design, dictionary: &'a Dictionary, dice: &mut Dice) -> Self {
        let (rows, cols) = design.size;
        let mut blocks = Grid::from_fn(rows, cols, |_| false);
        let mut locked = blocks.clone();
        if design.style == Style::British {
            // As a rule, only the cells between a lattice's crossings may change.
            for pos in blocks.positions() {
                let in_word_row = is_word_line(pos.row, rows);
                let in_word_col = is_word_line(pos.col, cols);
                blocks[pos] = !in_word_row && !in_word_col;
                locked[pos] = in_word_row == in_word_col && (blocks[pos] || !design.needs_even_slots());
            }
        }
        Self {
            design,
            dictionary,
            wanted: Counts::wanted(design, dice),
            fixed: Grid::from_fn(rows, cols, |_| None),
            blocks,
            locked,
            runs: Grid::from_fn(rows, cols, |_| Runs::default()),
            lines: vec![Tally::default(); rows + cols],
            flow: Flow::default(),
            blamed: vec![Vec::new(); rows + cols],
        }
    }

    fn image(&self, pos: Pos) -> Pos {
        let (row, col) = self.design.symmetry.image((pos.row, pos.col), self.design.size);
        Pos::new(row, col)
    }

    fn set(&mut self, pos: Pos, block: bool) {
        for pos in [pos, self.image(pos)] {
            self.blocks[pos] = block;
            self.measure(Axis::Across, pos.row);
            self.measure(Axis::Down, pos.col);
        }
    }

    /// Brings the runs and the tally of one row or column up to date.
    fn measure(&mut self, axis: Axis, line: usize) {
        let (rows, cols) = self.design.size;
        let (count, place) = match axis {
            Axis::Across => (cols, line),
            Axis::Down => (rows, rows + line),
        };
        let cell = |at| match axis {
            Axis::Across => Pos::new(line, at),
            Axis::Down => Pos::new(at, line),
        };
        let mut tally = Tally::default();
        let mut start = 0;
        for end in 0..=count {
            if end < count && !self.blocks[cell(end)] {
                continue;
            }
            let length = end - start;
            for at in start..end {
                *self.runs[cell(at)].along(axis) = length as u8;
            }
            if end < count {
                *self.runs[cell(end)].along(axis) = 0;
            }
            tally.entries += i64::from(length > 1);
            let blames = self.blamed[place].iter().filter(|slot| **slot == (start..end)).count();
            tally.blame += BLAME * blames.min(MOST_BLAME) as i64;
            tally.cost += match axis {
                // A reserved slot may have any length.
                Axis::Across if (start..end).all(|at| self.locked[cell(at)]) => 0,
                Axis::Across => self.design.length_cost(length),
                Axis::Down => self.design.length_cost(length) + self.rarity(line, start..end),
            };
            start = end + 1;
        }
        self.lines[place] = tally;
    }

    /// What theme letters cost a down entry: ever more for each halving of the words that fit it.
    fn rarity(&self, col: usize, rows: Range<usize>) -> i64 {
        if rows.len() < SHORTEST_ENTRY {
            return 0;
        }
        let Some(index) = self.dictionary.of_length(rows.len()) else { return 0 };
        let mut letters = Vec::new();
        for (position, row) in rows.enumerate() {
            if let Some(fixed) = self.fixed[Pos::new(row, col)] {
                let Some(code) = fixed.code else { return FORBIDDEN };
                letters.push((position, code));
            }
        }
        if letters.is_empty() {
            return 0;
        }
        match index.count_matching(&letters) {
            0 => FORBIDDEN,
            fitting => SCARCITY * i64::from(AMPLE_HALVINGS.saturating_sub(fitting.ilog2())).pow(2),
        }
    }

    fn block_count(&self) -> usize {
        self.blocks.values().iter().filter(|&&is_block| is_block).count()
    }

    fn total(&self) -> Tally {
        let mut total = Tally::default();
        for line in &self.lines {
            total.entries += line.entries;
            total.cost += line.cost + line.blame;
        }
        total
    }

    fn cost(&self) -> i64 {
        let total = self.total();
        let extra_entries = total.entries - self.wanted.entries;
        if self.design.style == Style::British {
            return total.cost + ENTRY_OFF_LATTICE_COUNT * extra_entries.abs() + self.cost_of_lattice();
        }
        let mut blocks = 0;
        let mut openness = 0;
        for runs in self.runs.values() {
            let crossing = i32::from(runs.across) * i32::from(runs.down);
            blocks += i32::from(runs.across == 0);
            openness += crossing * crossing;
        }
        let extra_blocks = i64::from(blocks) - self.wanted.blocks;
        total.cost
            + i64::from(openness) / OPENNESS_PER_COST
            + EXCESS_ENTRY * extra_entries.max(0)
            + EXCESS_BLOCK * extra_blocks.max(0)
    }

    /// What a lattice pays for crossings that cross nothing, cells in no entry, and words that have no slot.
    fn cost_of_lattice(&self) -> i64 {
        let (rows, cols) = self.design.size;
        let mut cells_by_length = [0; MOST_CELLS_A_SIDE + 1];
        let mut stranded = 0;
        for (pos, runs) in self.runs.iter() {
            let is_crossing = is_word_line(pos.row, rows) && is_word_line(pos.col, cols);
            stranded += i64::from(is_crossing && runs.is_uncrossed() || runs.across.max(runs.down) == 1);
            cells_by_length[usize::from(runs.across)] += 1;
            cells_by_length[usize::from(runs.down)] += 1;
        }
        let missing = (SHORTEST_ENTRY..=MOST_CELLS_A_SIDE).map(|length| {
            usize::from(self.design.slots_needed[length]).saturating_sub(cells_by_length[length] / length)
        });
        // With its crossings free to go, a lattice would otherwise fill up with blocks.
        let blocks = if self.design.needs_even_slots() { self.block_count() } else { 0 };
        FORBIDDEN * stranded + MISSING_SLOT * missing.sum::<usize>() as i64 + BLOCK_IN_LATTICE * blocks as i64
    }

    fn cost_of_flow(&mut self) -> i64 {
        if self.design.style == Style::British {
            return 0;
        }
        let (apart, hinge) = self.flow.weak_points(&self.blocks);
        let clump = self.flow.largest_clump(&self.blocks).saturating_sub(TIDY_CLUMP) as i64;
        FORBIDDEN * i64::from(apart > 0) + HINGE * i64::from(hinge.is_some()) + CLUMP * clump
    }

    /// The whole cost, unless it is over `most`. The flow is dear to work out, so it is left until last.
    fn cost_within(&mut self, most: i64) -> Option<i64> {
        let cost = self.cost();
        if cost > most {
            return None;
        }
        let cost = cost + self.cost_of_flow();
        (cost <= most).then_some(cost)
    }

    fn measure_all(&mut self) {
        let (rows, cols) = self.design.size;
        for row in 0..rows {
            self.measure(Axis::Across, row);
        }
        for col in 0..cols {
            self.measure(Axis::Down, col);
        }
    }

    /// Moves a few blocks, above all those that make the slot at which a fill has stuck.
    pub fn revise(&mut self, stuck_at: Option<&Entry>, dice: &mut Dice) {
        if let Some(Entry { axis, cells, .. }) = stuck_at {
            let (line, start) = match axis {
                Axis::Across => (cells[0].row, cells[0].col),
                Axis::Down => (self.design.size.0 + cells[0].col, cells[0].row),
            };
            self.blamed[line].push(start..start + cells.len());
        }
        self.anneal(REVISION_MOVES_PER_CELL, dice);
    }

    pub fn is_nearly_sound(&self) -> bool {
        let spare_pairs = self.block_count().saturating_sub(self.wanted.blocks as usize) / 2;
        self.lines.iter().filter(|line| line.cost >= FORBIDDEN).count() + spare_pairs <= MOST_FAULTS
    }

    fn anneal(&mut self, moves_per_cell: usize, dice: &mut Dice) {
        self.measure_all();
        let moves = self.blocks.values().len() * moves_per_cell;
        let mut cost = self.cost() + self.cost_of_flow();
        let mut changed = Vec::new();
        for step in 0..moves {
            self.make_move(&mut changed, dice);
            if changed.is_empty() {
                continue;
            }
            let temperature = END_TEMPERATURE + COOLING * (moves - step) as i64 / moves as i64;
            if let Some(new_cost) = self.cost_within(cost + dice.slack(temperature)) {
                cost = new_cost;
            } else {
                for &pos in changed.iter().rev() {
                    self.set(pos, !self.blocks[pos]);
                }
            }
            changed.clear();
        }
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

    fn is_sound(&mut self) -> bool {
        let (rows, cols) = self.design.size;
        let open: Vec<Pos> = self.blocks.positions().filter(|&pos| !self.blocks[pos]).collect();
        let (apart, hinge) = self.flow.weak_points(&self.blocks);
        let entries = self.total().entries;
        let fills_frame = [0, rows - 1].iter().all(|&row| open.iter().any(|pos| pos.row == row))
            && [0, cols - 1].iter().all(|&col| open.iter().any(|pos| pos.col == col));
        let is_open_enough = self.block_count() as i64 <= self.wanted.blocks
            && (hinge.is_none() || self.design.slack >= DESPERATE_SLACK);
        let is_within_counts = match self.design.style {
            Style::British => self.design.max_entries.is_none_or(|most| entries <= most as i64),
            _ => entries <= self.wanted.entries && is_open_enough,
        };
        apart == 0 && fills_frame && is_within_counts && self.lines.iter().all(|line| line.cost < FORBIDDEN)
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
