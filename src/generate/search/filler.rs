//! Writes the letters that belong to no word.

use super::board::{Board, FREE, Place};
use super::watch::Watch;
use crate::generate::effort::Dice;
use crate::model::alphabet::Code;

/// Draws from the words' own letters before any other letter is tried.
const OWN_LETTER_TRIES: usize = 24;
/// How often one cell may send the filler back to redo its neighbours.
const RETRIES: usize = 200;
/// A decoy has one of so many lengths from the shortest up, unless its word is shorter still.
const SHORTEST_DECOY: usize = 4;
const DECOY_LENGTHS: usize = 3;
/// Fewer letters would mislead nobody.
const FEWEST_DECOY_LETTERS: usize = 3;
/// Places tried for a decoy before the word does without.
const DECOY_TRIES: usize = 24;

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
        let result = self.try_fill(board, watch, dice);
        if result.is_err() {
            board.clear_filler();
        }
        result
    }

    fn try_fill(&self, board: &mut Board, watch: &Watch, dice: &mut Dice) -> Result<(), Vec<usize>> {
        let mut spoken_for = board.free_cells();
        if self.right_to_left {
            spoken_for.sort_by_key(|&cell| (board.pos(cell).row, std::cmp::Reverse(cell)));
        }
        spoken_for.truncate(self.message.len());
        for (&cell, &code) in spoken_for.iter().zip(&self.message) {
            write(board, watch, cell, code)?;
        }
        self.scatter(board, watch, &spoken_for, dice)?;
        watch.any_fault(board).map_or(Ok(()), Err)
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
            let Err(fault) = self.write_any(board, watch, cell, dice) else { continue };
            if retries == 0 {
                return Err(fault);
            }
            retries -= 1;
            for other in fault {
                if other != cell && !spoken_for.contains(&other) && board.words_on(other).next().is_none() {
                    board.codes[other] = FREE;
                    to_fill.push(other);
                }
            }
            to_fill.push(cell);
        }
        Ok(())
    }

    /// Writes a random letter that is fair there, or returns the fault of the last one tried.
    fn write_any(
        &self,
        board: &mut Board,
        watch: &Watch,
        cell: usize,
        dice: &mut Dice,
    ) -> Result<(), Vec<usize>> {
        let mut result = Ok(());
        for tries in 0..OWN_LETTER_TRIES + self.spare.len() {
            let letters = if tries < OWN_LETTER_TRIES { &self.own } else { &self.spare };
            result = write(board, watch, cell, dice.pick(letters).copied().unwrap_or(0));
            if result.is_ok() {
                break;
            }
        }
        result
    }

    /// Lays a word's opening letters, followed by a wrong one.
    fn lay_decoy(&self, board: &mut Board, watch: &Watch, item: usize, dice: &mut Dice) {
        let word = board.items[item].clone();
        let mut decoy = word.codes.clone();
        decoy.truncate(SHORTEST_DECOY + dice.below(DECOY_LENGTHS));
        let right = decoy.pop();
        if let Some(&wrong) = dice.pick(&self.own)
            && Some(wrong) != right
        {
            decoy.push(wrong);
        }
        if decoy.len() < FEWEST_DECOY_LETTERS {
            return;
        }
        for _ in 0..DECOY_TRIES {
            let Some(&way) = dice.pick(&word.ways) else { return };
            let starts: Vec<usize> = board.starts(&decoy, way, dice.below(board.chunks()), false).collect();
            let Some(&start) = dice.pick(&starts) else { continue };
            let cells = board.cells(Place { start, way }, decoy.len()).zip(decoy.iter().copied());
            let new: Vec<(usize, Code)> = cells.filter(|&(cell, code)| board.codes[cell] != code).collect();
            if new.len() > 1 && new.iter().all(|&(cell, _)| board.codes[cell] == FREE) {
                if new.iter().all(|&(cell, code)| write(board, watch, cell, code).is_ok()) {
                    return;
                }
                for (cell, _) in new {
                    board.codes[cell] = FREE;
                }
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
