//! Fills a very large grid exactly, one panel at a time.
//!
//! The last holes of a large grid lie too far apart for any one step to close. So it is cut into panels of
//! newspaper size, and each is packed exactly with its share of the words and of the leftover cells.

use std::ops::Range;

use super::board::{Board, Item, Place};
use super::goal::{Goal, Leftover};
use super::packer::Packer;
use super::watch::Watch;
use crate::generate::effort::{Dice, Meter};
use crate::model::{Grid, Pos};

/// Smaller grids are packed whole.
const FEWEST_CELLS: usize = 900;
const PANEL_SIDE: usize = 14;
/// A panel is packed beside so many rows and columns of its neighbours, so that little is spelled across a seam.
const MARGIN: usize = 5;
/// A panel that is not packed in so many steps is given other words, so many times.
const STEPS_PER_TRY: u64 = 3000;
const TRIES: usize = 12;

struct Panel {
    rows: Range<usize>,
    cols: Range<usize>,
}

pub fn suits(board: &Board, goal: &Goal) -> bool {
    let (rows, cols) = board.size();
    goal.is_exact() && !goal.connected && board.free_count == rows * cols && board.free_count >= FEWEST_CELLS
}

/// Returns whether every word was placed.
pub fn pack(board: &mut Board, watch: &Watch, goal: Goal, dice: &mut Dice, meter: &mut Meter<'_>) -> bool {
    let (Leftover::Exactly(mut leftover) | Leftover::AtLeast(mut leftover)) = goal.leftover;
    let (mut pool, mut cells): (Vec<usize>, _) = ((0..board.items.len()).collect(), board.free_count);
    for panel in panels(board) {
        let own_cells = panel.rows.len() * panel.cols.len();
        let own_leftover = leftover * own_cells / cells;
        let letters = letter_count(board, &pool) * (own_cells - own_leftover) / (cells - leftover).max(1);
        let packed = (0..TRIES).find_map(|_| {
            let count = bring_forward(board, &mut pool, letters, dice);
            let diagonals = goal.diagonals * count as i32 / board.items.len() as i32;
            let goal = Goal { leftover: Leftover::Exactly(own_leftover), diagonals, ..goal };
            panel.pack(board, &pool[..count], watch, goal, dice, meter).then_some(count)
        });
        let Some(count) = packed else { return false };
        pool.drain(..count);
        (cells, leftover) = (cells - own_cells, leftover - own_leftover);
    }
    pool.is_empty()
}

fn panels(board: &Board) -> Vec<Panel> {
    let longest = board.items.iter().map(|item| item.codes.len()).max().unwrap_or(1);
    let cut = |side: usize| {
        let parts = ((side + PANEL_SIDE / 2) / PANEL_SIDE).min(side / longest).max(1);
        (0..parts).map(move |part| side * part / parts..side * (part + 1) / parts)
    };
    let (rows, cols) = board.size();
    cut(rows).flat_map(|rows| cut(cols).map(move |cols| Panel { rows: rows.clone(), cols })).collect()
}

fn letter_count(board: &Board, items: &[usize]) -> usize {
    items.iter().map(|&item| board.items[item].codes.len()).sum()
}

/// Moves words with about so many letters in all to the front of the pool, and returns how many they are.
fn bring_forward(board: &Board, pool: &mut [usize], letters: usize, dice: &mut Dice) -> usize {
    dice.shuffle(pool);
    let length = |item: usize| board.items[item].codes.len();
    let (mut count, mut total) = (0, 0);
    while count < pool.len() && total + length(pool[count]) / 2 < letters {
        total += length(pool[count]);
        count += 1;
    }
    for spare in (count..pool.len()).filter(|_| count > 0) {
        let chosen = spare % count;
        let swapped = total + length(pool[spare]) - length(pool[chosen]);
        if swapped.abs_diff(letters) < total.abs_diff(letters) {
            pool.swap(chosen, spare);
            total = swapped;
        }
    }
    count
}

impl Panel {
    /// Puts all the items into this panel of the board, or none.
    fn pack(
        &self,
        board: &mut Board,
        items: &[usize],
        watch: &Watch,
        goal: Goal,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> bool {
        let corner = Pos::new(self.rows.start.saturating_sub(MARGIN), self.cols.start.saturating_sub(MARGIN));
        let on_board = |pos: Pos| Pos::new(pos.row + corner.row, pos.col + corner.col);
        let is_own = |pos: Pos| self.rows.contains(&pos.row) && self.cols.contains(&pos.col);
        let width = (self.cols.end + MARGIN).min(board.size().1) - corner.col;
        let mask = Grid::from_fn(self.rows.end - corner.row, width, |pos| is_own(on_board(pos)));
        let own_items: Vec<Item> = items.iter().map(|&item| board.items[item].clone()).collect();
        let mut part = Board::new(&mask, own_items, board.alphabet_size());
        for pos in mask.positions().filter(|&pos| !mask[pos] && board.has_letter(board.cell(on_board(pos)))) {
            let cell = part.cell(pos);
            part.codes[cell] = board.codes[board.cell(on_board(pos))];
        }
        let mut packer = Packer::new(part, watch, goal);
        packer.most_steps = Some(STEPS_PER_TRY);
        let is_packed = !items.is_empty()
            && packer.pack(dice, meter)
            && items.iter().zip(packer.board.places.iter().flatten()).all(|(&item, place)| {
                let start = board.cell(on_board(packer.board.pos(place.start)));
                watch.put_if_fair(board, item, Place { start, ..*place })
            });
        if !is_packed {
            for &item in items {
                board.lift(item);
            }
        }
        is_packed
    }
}
