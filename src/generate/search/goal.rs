use super::board::Board;
use crate::model::Direction;

/// How the words should share letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crossing {
    Never,
    /// Now and then, with the words spread evenly.
    Light,
    Heavy,
}

/// How many cells the words must leave free.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leftover {
    AtLeast(usize),
    Exactly(usize),
}

/// What a packed board must be like.
#[derive(Clone, Copy)]
pub struct Goal {
    pub crossing: Crossing,
    pub leftover: Leftover,
    pub connected: bool,
    /// How many words should run diagonally. It is lowered before the search would fail for it.
    pub diagonals: i32,
    /// The longest words should not lie side by side, where finding one gives the next away. This too is
    /// given up before the search would fail for it.
    pub parts_long_words: bool,
    /// The words already on the board should stay where they are.
    pub keeps_places: bool,
}

impl Goal {
    pub fn is_exact(&self) -> bool {
        matches!(self.leftover, Leftover::Exactly(_))
    }

    pub fn leftover_cells(&self) -> usize {
        let (Leftover::AtLeast(cells) | Leftover::Exactly(cells)) = self.leftover;
        cells
    }

    pub fn is_met_by(&self, free_cells: usize) -> bool {
        match self.leftover {
            Leftover::AtLeast(cells) => free_cells >= cells,
            Leftover::Exactly(cells) => free_cells == cells,
        }
    }

    /// How many letters a word of this length may share. One at least must be its own.
    pub fn most_shared(&self, length: usize) -> usize {
        if self.crossing == Crossing::Never { 0 } else { length - 1 }
    }

    pub fn missing_diagonals(&self, board: &Board) -> i32 {
        let diagonal = Direction::ALL.into_iter().filter(|way| way.is_diagonal());
        (self.diagonals - diagonal.map(|way| board.per_direction[way as usize]).sum::<i32>()).max(0)
    }
}
