//! What a puzzle is. Nothing here knows about files, play or drawing.

pub(crate) mod alphabet;
mod control;
mod crossword;
mod diagnostic;
mod grid;
mod language;
mod letter;
pub(crate) mod limits;
pub(crate) mod numbering;
pub(crate) mod occurrences;
pub(crate) mod pens;
mod progress;
mod puzzle;
mod respelling;
mod spelling;
pub(crate) mod text;
mod word;
mod word_search;

pub use control::Control;
pub use crossword::{Axis, Crossword, Entry};
pub(crate) use crossword::{Cell, Solution, Square};
pub(crate) use diagnostic::Remedy;
pub use diagnostic::{Diagnostic, Severity};
pub(crate) use grid::column_name;
pub use grid::{Direction, Grid, Offset, Pos, Span};
pub use language::Language;
pub use letter::Letter;
pub(crate) use letter::clusters;
pub(crate) use progress::{Find, Mark, Progress};
pub(crate) use puzzle::Making;
pub use puzzle::{Metadata, Puzzle};
pub(crate) use spelling::Spelling;
pub use word::Word;
pub(crate) use word::drop_repeats;
pub use word_search::WordSearch;
