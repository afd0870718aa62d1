//! Bytes to puzzles and word lists, and back. Formats are told apart by content, never by name.

mod across_text;
mod archive;
mod classic;
mod decode;
mod entries;
pub(crate) mod ipuz;
mod jpz;
pub(crate) mod json;
mod line_kinds;
pub(crate) mod list;
pub(crate) mod lists;
mod markup;
pub(crate) mod picture;
mod plain_grid;
mod puz;
mod puzzle;
pub(crate) mod reading_report;
mod results;
pub(crate) mod solution_json;
mod text;
mod tidy;
mod unused;
mod validate;
mod word_list;
mod workbook;
mod xd;
mod xml;

pub(crate) use decode::{decode, encoding_named};
pub(crate) use puzzle::{is_book, is_meant_as_puzzle, read_text, write_classic, write_puz, write_xd};
pub use results::{Opened, Written};
pub(crate) use word_list::Import;
pub use word_list::WordList;
