//! What a puzzle is. Nothing here knows about files, play or drawing.

mod crossword;
mod diagnostic;
mod grid;
mod letter;
pub(crate) mod limits;
pub(crate) mod numbering;
pub(crate) mod occurrences;
mod progress;
mod puzzle;
pub(crate) mod text;
mod word;
mod word_search;

pub use crossword::{Axis, Crossword, Entry};
pub(crate) use crossword::{Cell, Solution, Square};
pub(crate) use diagnostic::Remedy;
pub use diagnostic::{Diagnostic, Severity};
pub(crate) use grid::column_name;
pub use grid::{Direction, Grid, Offset, Pos, Span};
pub use letter::Letter;
pub(crate) use progress::{Find, Mark, Progress};
pub use puzzle::{Metadata, Puzzle};
pub use word::Word;
pub use word_search::WordSearch;
