//! Fills a very large grid exactly.
//!
//! The last holes of such a grid lie too far apart for the packer to close. But while most words are still to
//! come, one of them fits almost any gap. So the grid is paved inwards from its edge, leaving no holes, and
//! only its middle is packed, with the last words.

use std::ops::RangeInclusive;

use super::board::{Board, FREE, Item, Line, Place, WALL, best_first};
use super::goal::{Crossing, Goal, Leftover};
use super::packer::Packer;
use super::watch::Watch;
use crate::generate::effort::{Dice, Meter};
use crate::model::{Grid, Pos};

/// Smaller grids are packed whole.
pub const FEWEST_CELLS: usize = 1100;
pub const STEPS_PER_CELL: u64 = 5_000;
const MIDDLE_SIDE: usize = 26;
/// The middle takes so many of the leftover cells at most, and has about so many letters in a hundred cells.
const MIDDLE_HOLES: usize = 16;
const MIDDLE_DENSITY: usize = 110;
const WORKABLE_DENSITIES: RangeInclusive<usize> = 100..=115;
/// It is packed beside so many rows and columns of the paving, so that nothing is spelled across the seam.
const MARGIN: usize = 8;
const MIDDLE_STEPS: u64 = 40_000;
const MIDDLE_TRIES: usize = 6;
/// Paving starts again after so many cells have been tried with no headway.
const MOST_VAIN_CELLS: usize = 2500;
const MOST_LIFTED: usize = 3;
/// The best lines through a cell for which a word is looked for.
const LINES_TRIED: usize = 60;
/// What a line is worth: each letter, each shared letter off the aim, and each free cell beside it.
const LETTER: i32 = 50;
/// Short words close gaps, and must last to the end: a length is worth more while more of it is left.
const FULL_STOCK: i32 = 1500;
const OFF_AIM: i32 = 80;
const OPEN_SIDE: i32 = 12;
/// Against it counts a gap at either end that is too short for any word, and more if none may cross it.
const STUB: i32 = 60;
const UNCROSSABLE_STUB: i32 = 150;
const WANTED_DIAGONAL: i32 = 40;
const NOISE: i32 = 60;
/// No word is asked to share more than two letters, in tenths.
const MOST_OWED_TENTHS: i32 = 20;
/// The meter's steps for a cell, and for each line through it.
const CELL_WORK: u64 = 500;
const LINE_WORK: u64 = 10;

pub fn suits(board: &Board, goal: &Goal) -> bool {
    let (rows, cols) = board.size();
    let is_blank_rectangle = board.free_count == rows * cols && rows.min(cols) >= MIDDLE_SIDE;
    goal.is_exact() && !goal.connected && is_blank_rectangle && board.free_count >= FEWEST_CELLS
}

/// One try. `finish` completes a packed board, unless that would make it unfair.
pub fn pack<T>(
    mut board: Board,
    watch: &Watch,
    goal: Goal,
    dice: &mut Dice,
    meter: &mut Meter<'_>,
    finish: impl Fn(Board, &mut Dice, &mut Meter<'_>) -> Option<T>,
) -> Option<T> {
    let holes = middle_holes(&goal);
    let (rows, cols) = board.size();
    let middle = Middle { corner: Pos::new((rows - MIDDLE_SIDE) / 2, (cols - MIDDLE_SIDE) / 2) };
    let (mut fenced, mut cells): (Vec<usize>, Vec<usize>) =
        board.open.iter().partition(|&&cell| middle.contains(board.pos(cell)));
    dice.shuffle(&mut cells);
    // The leftover cells that the middle cannot take are strewn over the rest, and paved round.
    fenced.extend(cells.drain(..(goal.leftover_cells() - holes).min(cells.len())));
    cells.sort_by_key(|&cell| {
        let Pos { row, col } = board.pos(cell);
        let from_edge = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
        std::cmp::Reverse((from_edge, cell))
    });

    let mut paver = Paver::new(&mut board, watch, goal, fenced.len(), dice);
    for &cell in &fenced {
        paver.board.codes[cell] = WALL;
    }
    let is_paved = paver.pave(cells, dice, meter);
    let last_words = paver.unplaced.concat();
    for &cell in &fenced {
        board.codes[cell] = FREE;
    }
    let diagonals = goal.diagonals * last_words.len() as i32 / board.items.len() as i32;
    let goal = Goal { leftover: Leftover::Exactly(holes), diagonals, ..goal };
    let letters: usize = last_words.iter().map(|&item| board.items[item].codes.len()).sum();
    let density = letters * 100 / (MIDDLE_SIDE.pow(2) - holes);
    if !is_paved || !WORKABLE_DENSITIES.contains(&density) {
        return None;
    }
    // Words that will not pack are better paved again. An unfair letter only needs another packing.
    for _ in 0..MIDDLE_TRIES {
        let mut board = board.clone();
        let is_fair = middle.pack(&mut board, &last_words, watch, goal, dice, meter)?;
        if is_fair && let Some(finished) = finish(board, dice, meter) {
            return Some(finished);
        }
    }
    None
}

fn middle_holes(goal: &Goal) -> usize {
    goal.leftover_cells().min(MIDDLE_HOLES)
}

struct Paver<'a> {
    board: &'a mut Board,
    watch: &'a Watch,
    goal: Goal,
    /// By length.
    unplaced: Vec<Vec<usize>>,
    /// How many of each length there are in all.
    stock: Vec<usize>,
    /// The free cells that are not to be paved.
    fenced: usize,
}

impl<'a> Paver<'a> {
    fn new(board: &'a mut Board, watch: &'a Watch, goal: Goal, fenced: usize, dice: &mut Dice) -> Self {
        let mut unplaced =
            vec![Vec::new(); board.items.iter().map(|item| item.codes.len() + 1).max().unwrap_or(0)];
        for (item, word) in board.items.iter().enumerate() {
            unplaced[word.codes.len()].push(item);
        }
        for items in &mut unplaced {
            dice.shuffle(items);
        }
        Self { board, watch, goal, stock: unplaced.iter().map(Vec::len).collect(), unplaced, fenced }
    }

    /// Covers the cells, the last first. Where no word will, it takes up a few beside the cell and tries again.
    fn pave(&mut self, mut cells: Vec<usize>, dice: &mut Dice, meter: &mut Meter<'_>) -> bool {
        let mut fewest_free = usize::MAX;
        let mut vain_cells = 0;
        while let Some(cell) = cells.pop() {
            if self.board.codes[cell] != FREE {
                continue;
            }
            let lines = self.lines_through(cell, dice);
            vain_cells = if self.board.free_count < fewest_free { 0 } else { vain_cells + 1 };
            fewest_free = fewest_free.min(self.board.free_count);
            if vain_cells > MOST_VAIN_CELLS || !meter.spend(CELL_WORK + LINE_WORK * lines.len() as u64) {
                return false;
            }
            if !lines.into_iter().take(LINES_TRIED).any(|line| self.put_word(line)) {
                self.lift_beside(cell, &mut cells, dice);
                cells.push(cell);
            }
        }
        true
    }

    /// Takes up a few words near a cell, and adds their cells to those still to pave.
    fn lift_beside(&mut self, cell: usize, to_pave: &mut Vec<usize>, dice: &mut Dice) {
        let mut beside = cell;
        for _ in 0..=dice.below(MOST_LIFTED) {
            beside = self.board.random_neighbour(beside, dice).unwrap_or(cell);
            let Some(item) = self.board.words_on(beside).next() else { continue };
            to_pave.extend(self.board.cells_of(item));
            self.board.lift(item);
            let alike = &mut self.unplaced[self.board.items[item].codes.len()];
            alike.insert(dice.below(alike.len() + 1), item);
        }
    }

    /// The lines that a word could take through a cell, the best first.
    fn lines_through(&self, cell: usize, dice: &mut Dice) -> Vec<Line> {
        let board = &*self.board;
        let aim = self.tenths_to_share();
        let placed = board.placed_count();
        let diagonals = self.goal.diagonals - self.goal.missing_diagonals(board);
        let wants_diagonal = diagonals * (board.items.len() as i32) < self.goal.diagonals * placed;
        let stub = if self.goal.crossing == Crossing::Never { UNCROSSABLE_STUB } else { STUB };
        let shortest = self.unplaced.iter().position(|items| !items.is_empty()).unwrap_or(0);
        let mut lines = Vec::new();
        for &way in &board.items[0].ways {
            let backwards = board.cells(Place { start: cell, way: way.opposite() }, self.unplaced.len());
            for (before, start) in backwards.take_while(|&start| board.codes[start] != WALL).enumerate() {
                let place = Place { start, way };
                let room = board.room(place, self.unplaced.len() - 1);
                for length in (before + 1..=room).filter(|&length| !self.unplaced[length].is_empty()) {
                    let most_shared = self.goal.most_shared(length);
                    let Some(shared) = board.overlap(place, length).filter(|&shared| shared <= most_shared)
                    else {
                        break;
                    };
                    let merit = LETTER * length as i32
                        + FULL_STOCK * self.unplaced[length].len() as i32 / self.stock[length] as i32
                        - OFF_AIM * (10 * shared as i32 - aim).abs() / 10
                        - OPEN_SIDE * board.open_sides(place, length) as i32
                        - stub * board.stubs(place, length, shortest)
                        + WANTED_DIAGONAL * i32::from(wants_diagonal && way.is_diagonal());
                    lines.push((merit + dice.noise(NOISE), Line { place, length }));
                }
            }
        }
        best_first(lines)
    }

    /// How many letters each word should share, in tenths, for the middle to be left just the letters that it needs.
    fn tenths_to_share(&self) -> i32 {
        let letters: usize =
            self.unplaced.iter().enumerate().map(|(length, items)| length * items.len()).sum();
        let for_middle = (MIDDLE_SIDE.pow(2) - middle_holes(&self.goal)) * MIDDLE_DENSITY / 100;
        let cells = (self.board.free_count - self.fenced) as i32;
        let words =
            self.unplaced.iter().map(Vec::len).sum::<usize>() as i32 * cells / self.board.free_count as i32;
        ((letters as i32 - for_middle as i32 - cells) * 10 / words.max(1))
            .clamp(-MOST_OWED_TENTHS, MOST_OWED_TENTHS)
    }

    fn put_word(&mut self, Line { place, length }: Line) -> bool {
        let fitting = self.unplaced[length].iter().position(|&item| {
            self.board.fit(item, place).is_some()
                && self.board.items[item].ways.contains(&place.way)
                && self.watch.put_if_fair(self.board, item, place)
        });
        let Some(nth) = fitting else { return false };
        self.unplaced[length].swap_remove(nth);
        true
    }
}

struct Middle {
    corner: Pos,
}

impl Middle {
    fn contains(&self, pos: Pos) -> bool {
        let span = |first: usize| first..first + MIDDLE_SIDE;
        span(self.corner.row).contains(&pos.row) && span(self.corner.col).contains(&pos.col)
    }

    /// Returns whether all the items are fairly on the board, or `None` if they could not be packed.
    fn pack(
        &self,
        board: &mut Board,
        items: &[usize],
        watch: &Watch,
        goal: Goal,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> Option<bool> {
        let (above, left) = (self.corner.row.min(MARGIN), self.corner.col.min(MARGIN));
        let on_board =
            |pos: Pos| Pos::new(pos.row + self.corner.row - above, pos.col + self.corner.col - left);
        let mask = Grid::from_fn(MIDDLE_SIDE + 2 * above, MIDDLE_SIDE + 2 * left, |pos| {
            self.contains(on_board(pos))
        });
        let own_items: Vec<Item> = items.iter().map(|&item| board.items[item].clone()).collect();
        let mut part = Board::new(&mask, own_items, board.alphabet_size());
        for pos in mask.positions().filter(|&pos| board.has_letter(board.cell(on_board(pos)))) {
            let cell = part.cell(pos);
            part.codes[cell] = board.codes[board.cell(on_board(pos))];
        }
        let mut packer = Packer::new(part, watch, goal);
        packer.most_steps = Some(MIDDLE_STEPS);
        if !packer.pack(dice, meter) {
            return None;
        }
        for (&item, place) in items.iter().zip(packer.board.places.iter().flatten()) {
            let start = board.cell(on_board(packer.board.pos(place.start)));
            if !watch.put_if_fair(board, item, Place { start, ..*place }) {
                return Some(false);
            }
        }
        Some(true)
    }
}
