//! Puzzles and word lists as people save them: decode, tidy, recognise the layout, validate.

pub mod decode;
mod grid_block;
mod items;
mod layout;
mod line_kinds;
mod table;
mod tidy;
mod unspaced;
pub mod validate;
pub mod word_list;

use super::Opened;
use crate::model::Diagnostic;

pub fn read_puzzle(text: &str) -> Result<Opened, Diagnostic> {
    layout::recognise(&tidy::lines(text)?)
}
