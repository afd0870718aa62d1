//! Word searches as people save them in text.
//!
//! The grid is found first. Every other line is then given its role, with the grid to say which words are words.

mod grid_block;
mod layout;
mod roles;
mod side;
mod unspaced;

pub use grid_block::plainly_holds_grid;
pub use layout::read_puzzle;

/// A shorter word may stand in any grid by chance.
const SHORTEST_TELLING_WORD: usize = 3;
