//! Designs block patterns by annealing.
//!
//! A move adds or removes a short line of blocks with its mirror image. The cost forbids what the style
//! forbids, holds the word and block counts near a newspaper's, and in American grids avoids long entries
//! that cross or stack, which is what makes a grid hard to fill. An American grid also pays for a section
//! that hangs on one cell, and for large clumps of blocks.

use super::design::{Design, Reserved};
use super::flow::Flow;
use crate::generate::effort::Dice;
use crate::generate::pattern::{Pattern, Tile};
use crate::generate::recipe::{Style, Symmetry};
use crate::lexicon::Dictionary;
use crate::model::{Grid, Letter, Pos};

const FORBIDDEN: i64 = 3000;
/// A slot with two to this power words left to choose from is in no trouble.
const AMPLE_HALVINGS: u32 = 7;
const SCARCITY: i64 = 25;
const MOVES_PER_CELL: usize = 30;
const START_TEMPERATURE: i64 = 500;
/// For a section that hangs on one cell, and for each block in a clump beyond those of a tidy one.
const HINGE: i64 = 1200;
const CLUMP: i64 = 300;
const TIDY_CLUMP: usize = 4;
/// With this much slack, a grid may hang on one cell rather than not be made.
const DESPERATE: usize = 4;

struct Draft<'a> {
    design: Design,
    dictionary: &'a Dictionary,
    /// The theme words' letters, each with its code if the dictionary has it.
    fixed: Grid<Option<(Letter, Option<u8>)>>,
    blocks: Grid<bool>,
    locked: Grid<bool>,
    /// The length of each cell's run, across and down; 0 on a block.
    runs: Grid<[u8; 2]>,
    /// For each row and then each column: its entries, and the cost of their lengths.
    lines: Vec<(i64, i64)>,
    wanted_entries: i64,
    wanted_blocks: i64,
    flow: Flow,
}

impl Design {
    /// Steps to charge for one call of [`Self::draw`].
    pub fn work(self) -> u64 {
        (self.size.0 * self.size.1).pow(2) as u64 * MOVES_PER_CELL as u64 / 4
    }

    /// A pattern around the reserved words, or `None` if this try failed.
    pub fn draw(self, reserved: &[Reserved], dictionary: &Dictionary, dice: &mut Dice) -> Option<Pattern> {
        let mut draft = Draft::new(self, dictionary, dice);
        draft.reserve(reserved, dice)?;
        draft.anneal(dice);
        let is_sound = draft.is_sound();
        let tile = |pos| match draft.fixed[pos] {
            _ if draft.blocks[pos] => Tile::Block,
            fixed => fixed.map_or(Tile::Open, |(letter, _)| Tile::Fixed(letter)),
        };
        is_sound.then(|| Pattern(Grid::from_fn(self.size.0, self.size.1, tile)))
    }

    /// A newspaper's 15 × 15 lattice has 32 entries. A small one keeps four of its lines whole, or falls apart.
    fn lattice_entries(self) -> i64 {
        let (rows, cols) = self.size;
        let lines = |count| (0..count).filter(|&line| Self::is_word_line(line, count)).count();
        let usual = (rows * cols * 32 / 225).max((rows + cols) / 2 + 1);
        let most = if rows.max(cols) <= 10 { 2 * (lines(rows) + lines(cols)) - 4 } else { usual };
        usual.min(most) as i64
    }

    /// Whether a lattice has words along this row or column, of `count`. An even count has no middle
    /// line, so its halves mirror each other.
    fn is_word_line(line: usize, count: usize) -> bool {
        let from_edge = line.min(count - 1 - line);
        from_edge % 2 == if count % 2 == 1 { 0 } else { count / 2 % 2 }
    }
}

impl<'a> Draft<'a> {
    fn new(design: Design, dictionary: &'a Dictionary, dice: &mut Dice) -> Self {
        let (rows, cols) = design.size;
        let area = (rows * cols) as i64;
        let lines = |pos: Pos| (Design::is_word_line(pos.row, rows), Design::is_word_line(pos.col, cols));
        let british = design.style == Style::British;
        let (wanted_entries, wanted_blocks) = match area {
            _ if british => (design.lattice_entries(), area),
            ..=36 => ((rows + cols) as i64, (area - 21) / 3 + 2 * dice.below(3) as i64),
            37..=100 => (area * 2 / 5 + 2, area / 5),
            101..=196 => (area * 38 / 100, area * 19 / 100),
            197..=225 => (area * 76 / 225 + 2 * design.slack.min(1) as i64, area * 38 / 225),
            _ => (area * 33 / 100, area * 19 / 100),
        };
        let wanted_entries =
            design.max_entries.map_or(wanted_entries, |most| wanted_entries.min(most as i64));
        let wanted_blocks =
            wanted_blocks + if area > 36 { 2 * design.slack.min(DESPERATE) as i64 } else { 0 };
        let mut draft = Self {
            design,
            dictionary,
            fixed: Grid::from_fn(rows, cols, |_| None),
            blocks: Grid::from_fn(rows, cols, |pos| british && lines(pos) == (false, false)),
            locked: Grid::from_fn(rows, cols, |pos| british && lines(pos).0 == lines(pos).1),
            runs: Grid::from_fn(rows, cols, |_| [0; 2]),
            lines: vec![(0, 0); rows + cols],
            wanted_entries,
            wanted_blocks,
            flow: Flow::default(),
        };
        (0..rows + cols).for_each(|line| draft.measure(line));
        draft
    }

    fn image(&self, pos: Pos) -> Pos {
        let (row, col) = self.design.symmetry.image((pos.row, pos.col), self.design.size);
        Pos::new(row, col)
    }

    fn set(&mut self, pos: Pos, block: bool) {
        for pos in [pos, self.image(pos)] {
            self.blocks[pos] = block;
            self.measure(pos.row);
            self.measure(self.design.size.0 + pos.col);
        }
    }

    /// Writes the theme words in, on rows spread down the grid, and locks their slots.
    fn reserve(&mut self, reserved: &[Reserved], dice: &mut Dice) -> Option<()> {
        let (rows, cols) = self.design.size;
        let reach = if self.design.symmetry == Symmetry::Rotational { (rows - 1) / 2 } else { rows };
        let suits = |&row: &usize| match self.design.style {
            Style::British => Design::is_word_line(row, rows),
            _ => (2..rows - 2).contains(&row) || rows < 11,
        };
        let mut free_rows: Vec<usize> = (0..reach).filter(suits).collect();
        let mut chosen_rows = Vec::new();
        for Reserved { is_centre, .. } in reserved {
            let row = if *is_centre { rows / 2 } else { *dice.pick(&free_rows)? };
            // Two rows between theme words if there is room, and otherwise one.
            let is_roomy = rows > 12 && self.design.style != Style::British && reserved.len() <= reach / 3;
            free_rows.retain(|other| other.abs_diff(row) > 1 + usize::from(is_roomy));
            chosen_rows.push(row);
        }
        // They go down the grid in their own order.
        chosen_rows[usize::from(reserved.first().is_some_and(|first| first.is_centre))..].sort_unstable();
        for (Reserved { word, partner, is_centre }, row) in reserved.iter().zip(chosen_rows) {
            let (length, spare) = (word.len(), cols - word.len());
            let is_centred = *is_centre || self.design.symmetry == Symmetry::Mirror && length * 2 >= cols;
            let col = if is_centred { spare / 2 } else { *dice.pick(&[0, spare])? };
            for at in col.saturating_sub(1)..(col + length + 1).min(cols) {
                let pos = Pos::new(row, at);
                self.set(pos, !(col..col + length).contains(&at));
                [pos, self.image(pos)].into_iter().for_each(|pos| self.locked[pos] = true);
            }
            let opposite = self.image(Pos::new(row, col + length - 1));
            for (start, word) in
                [(Pos::new(row, col), word)].into_iter().chain(partner.as_ref().map(|word| (opposite, word)))
            {
                for (at, &letter) in (start.col..).zip(word.letters()) {
                    self.fixed[Pos::new(start.row, at)] = Some((letter, self.dictionary.code(letter)));
                }
            }
        }
        Some(())
    }

    /// What theme letters cost a down entry: ever more for each halving of the words that fit it.
    fn rarity(&self, length: usize, fixed: impl Iterator<Item = (usize, Option<u8>)>) -> i64 {
        let mut fixed = fixed.peekable();
        let Some(index) = self.dictionary.of_length(length).filter(|_| length > 2 && fixed.peek().is_some())
        else {
            return 0;
        };
        let letters: Option<Vec<(usize, u8)>> =
            fixed.map(|(position, code)| Some((position, code?))).collect();
        match letters.map_or(0, |letters| index.count_matching(&letters)) {
            0 => FORBIDDEN,
            fitting => SCARCITY * i64::from(AMPLE_HALVINGS.saturating_sub(fitting.ilog2())).pow(2),
        }
    }

    fn measure(&mut self, line: usize) {
        let (rows, cols) = self.design.size;
        let (axis, count) = if line < rows { (0, cols) } else { (1, rows) };
        let cell = |at| if line < rows { Pos::new(line, at) } else { Pos::new(at, line - rows) };
        let (mut entries, mut cost, mut start) = (0, 0, 0);
        for at in 0..=count {
            if at < count && !self.blocks[cell(at)] {
                continue;
            }
            let length = at - start;
            (start..at).for_each(|at| self.runs[cell(at)][axis] = length as u8);
            if at < count {
                self.runs[cell(at)][axis] = 0;
            }
            let reserved = length > 0 && axis == 0 && (start..at).all(|at| self.locked[cell(at)]);
            entries += i64::from(length > 1);
            cost += if reserved { 0 } else { self.length_cost(length) };
            let fixed = (start..at)
                .filter(|_| axis == 1)
                .filter_map(|at| Some((at - start, self.fixed[cell(at)]?.1)));
            cost += self.rarity(length, fixed);
            start = at + 1;
        }
        self.lines[line] = (entries, cost);
    }

    fn length_cost(&self, length: usize) -> i64 {
        match (self.design.style, length) {
            (_, 0) | (Style::British, 1) => 0,
            (_, 1 | 2) => FORBIDDEN,
            _ if length > self.design.longest => {
                FORBIDDEN + FORBIDDEN / 4 * (length - self.design.longest - 1) as i64
            }
            (Style::British, 3) => 300,
            (_, 3) => 60,
            _ => 0,
        }
    }

    fn cost(&self) -> i64 {
        let (entries, lengths) = self.lines.iter().fold((0, 0), |sum, line| (sum.0 + line.0, sum.1 + line.1));
        if self.design.style == Style::British {
            let uncrossed =
                self.runs.iter().filter(|&(pos, runs)| self.locked[pos] && runs.contains(&1)).count();
            return lengths + 200 * (entries - self.wanted_entries).abs() + FORBIDDEN * uncrossed as i64;
        }
        let (mut blocks, mut openness) = (0, 0);
        for &[across, down] in self.runs.values() {
            let crossing = i32::from(across) * i32::from(down);
            blocks += i32::from(across == 0);
            openness += crossing * crossing;
        }
        let excess =
            2 * (entries - self.wanted_entries).max(0) + (i64::from(blocks) - self.wanted_blocks).max(0);
        lengths + i64::from(openness) / 24 + 400 * excess
    }

    /// Dearer to work out than the rest of the cost, so it is left until a move has passed on that.
    fn cost_of_flow(&mut self) -> i64 {
        if self.design.style == Style::British {
            return 0;
        }
        let (apart, hinge) = self.flow.weak_points(&self.blocks);
        let clump = self.flow.largest_clump(&self.blocks).saturating_sub(TIDY_CLUMP) as i64;
        FORBIDDEN * i64::from(apart > 0) + HINGE * i64::from(hinge.is_some()) + CLUMP * clump
    }

    fn anneal(&mut self, dice: &mut Dice) {
        let (rows, cols) = self.design.size;
        (0..rows + cols).for_each(|line| self.measure(line));
        let moves = rows * cols * MOVES_PER_CELL;
        let mut cost = self.cost() + self.cost_of_flow();
        let mut changed = Vec::new();
        for step in 0..moves {
            let mut pos = Pos::new(dice.below(rows), dice.below(cols));
            let (block, down) = (!self.blocks[pos], dice.one_in(2));
            for _ in 0..=dice.below(3) {
                if self.blocks.get(pos) == Some(&!block) && !self.locked[pos] {
                    self.set(pos, block);
                    changed.push(pos);
                }
                pos = Pos::new(pos.row + usize::from(down), pos.col + usize::from(!down));
            }
            // Half the moves shift blocks: they also undo one beside the first.
            if let Some(&first) = changed.first().filter(|_| dice.one_in(2)) {
                let near = |at: usize, dice: &mut Dice| (at + dice.below(3)).saturating_sub(1);
                let other = Pos::new(near(first.row, dice), near(first.col, dice));
                if self.blocks.get(other) == Some(&block) && !self.locked[other] {
                    self.set(other, !block);
                    changed.push(other);
                }
            }
            if changed.is_empty() {
                continue;
            }
            let most = cost + dice.slack(30 + START_TEMPERATURE * (moves - step) as i64 / moves as i64);
            let new_cost =
                Some(self.cost()).filter(|&cost| cost <= most).map(|cost| cost + self.cost_of_flow());
            if let Some(new_cost) = new_cost.filter(|&cost| cost <= most) {
                cost = new_cost;
                changed.clear();
            }
            while let Some(pos) = changed.pop() {
                self.set(pos, !self.blocks[pos]);
            }
        }
    }

    fn is_sound(&mut self) -> bool {
        let (rows, cols) = self.design.size;
        let open: Vec<Pos> = self.blocks.positions().filter(|&pos| !self.blocks[pos]).collect();
        let (apart, hinge) = self.flow.weak_points(&self.blocks);
        let entries: i64 = self.lines.iter().map(|line| line.0).sum();
        let fills_frame = [0, rows - 1].iter().all(|&row| open.iter().any(|pos| pos.row == row))
            && [0, cols - 1].iter().all(|&col| open.iter().any(|pos| pos.col == col));
        let is_open_enough = (rows * cols - open.len()) as i64 <= self.wanted_blocks
            && (hinge.is_none() || self.design.slack >= DESPERATE);
        let is_within_counts = match self.design.style {
            Style::British => self.design.max_entries.is_none_or(|most| entries <= most as i64),
            _ => entries <= self.wanted_entries && is_open_enough,
        };
        apart == 0 && fills_frame && is_within_counts && self.lines.iter().all(|line| line.1 < FORBIDDEN)
    }
}
