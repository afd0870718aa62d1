//! Writes the letters that belong to no word.

use super::board::{Board, FREE, Place};
use super::watch::Watch;
use crate::generate::effort::Dice;
use crate::model::alphabet::Code;

/// Draws from the words' own letters before any other letter is tried.
const OWN_LETTER_TRIES: usize = 24;
/// How often one cell may send the filler back to redo its neighbours.
const RETRIES: usize = 200;

pub struct Filler {
    /// Every letter of every word, so that a draw follows their frequencies.
    pub own: Vec<Code>,
    /// The last resort where the words have so few letters that each would repeat one.
    pub spare: Vec<Code>,
    /// What the first free cells are to spell; perhaps nothing.
    pub message: Vec<Code>,
    pub right_to_left: bool,
    pub decoys: bool,
    /// Letters to keep where they can stay, by cell.
    pub kept: Vec<(usize, Code)>,
}

impl Filler {
    /// Fills every free cell fairly, or leaves them free and returns the cells of a fault.
    pub fn fill(&self, board: &mut Board, watch: &Watch, dice: &mut Dice) -> Result<(), Vec<usize>> {
        let mut free = board.free_cells();
        if self.right_to_left {
            free.sort_by_key(|&cell| (board.pos(cell).row, std::cmp::Reverse(cell)));
        }
        let (spoken_for, _) = free.split_at(self.message.len().min(free.len()));
        let result = spoken_for
            .iter()
            .zip(&self.message)
            .try_for_each(|(&cell, &code)| write(board, watch, cell, code));
        let result = result.and_then(|()| self.scatter(board, watch, spoken_for, dice));
        let result = result.and_then(|()| watch.any_fault(board).map_or(Ok(()), Err));
        if result.is_err() {
            board.clear_filler();
        }
        result
    }

    fn scatter(
        &self,
        board: &mut Board,
        watch: &Watch,
        spoken_for: &[usize],
        dice: &mut Dice,
    ) -> Result<(), Vec<usize>> {
        for &(cell, code) in &self.kept {
            if board.codes[cell] == FREE {
                write(board, watch, cell, code).ok();
            }
        }
        if self.decoys && board.free_count > spoken_for.len() {
            for item in 0..board.items.len() {
                self.lay_decoy(board, watch, item, dice);
            }
        }
        let mut to_fill = board.free_cells();
        let mut retries = RETRIES + to_fill.len();
        while let Some(cell) = to_fill.pop() {
            let mut fault = Vec::new();
            for tries in 0..OWN_LETTER_TRIES + self.spare.len() {
                let spare = tries.checked_sub(OWN_LETTER_TRIES).map(|_| &self.spare);
                let code = dice.pick(spare.unwrap_or(&self.own)).copied().unwrap_or(0);
                fault = write(board, watch, cell, code).err().unwrap_or_default();
                if fault.is_empty() {
                    break;
                }
            }
            if !fault.is_empty() {
                retries = retries.checked_sub(1).ok_or_else(|| fault.clone())?;
                fault.retain(|&other| {
                    other != cell && !spoken_for.contains(&other) && board.words_on(other).next().is_none()
                });
                fault.iter().for_each(|&other| board.codes[other] = FREE);
                to_fill.extend(fault.into_iter().chain([cell]));
            }
        }
        Ok(())
    }

    /// Lays a word's opening letters, followed by a wrong one.
    fn lay_decoy(&self, board: &mut Board, watch: &Watch, item: usize, dice: &mut Dice) {
        let word = board.items[item].clone();
        let mut decoy = word.codes.clone();
        decoy.truncate(4 + dice.below(3));
        let right = decoy.pop();
        decoy.extend(dice.pick(&self.own).filter(|&&wrong| Some(wrong) != right));
        for _ in 0..if decoy.len() > 2 { 24 } else { 0 } {
            let Some(&way) = dice.pick(&word.ways) else { return };
            let starts: Vec<usize> = board.starts(&decoy, way, dice.below(board.chunks()), false).collect();
            let Some(&start) = dice.pick(&starts) else { continue };
            let cells = || board.cells(Place { start, way }, decoy.len()).zip(decoy.iter().copied());
            let new: Vec<(usize, Code)> = cells().filter(|&(cell, code)| board.codes[cell] != code).collect();
            if new.len() > 1 && new.iter().all(|&(cell, _)| board.codes[cell] == FREE) {
                if new.iter().all(|&(cell, code)| write(board, watch, cell, code).is_ok()) {
                    return;
                }
                new.iter().for_each(|&(cell, _)| board.codes[cell] = FREE);
            }
        }
    }
}

/// Writes a letter unless it makes a fault.
fn write(board: &mut Board, watch: &Watch, cell: usize, code: Code) -> Result<(), Vec<usize>> {
    board.codes[cell] = code;
    let Some(fault) = watch.fault_at(board, cell) else { return Ok(()) };
    board.codes[cell] = FREE;
    Err(fault)
}
