//! Play and make word searches and crosswords.
//!
//! A [`Puzzle`] comes from [`Puzzle::read`] or from a [`Recipe`]. A [`Game`] plays it, one [`Action`] at
//! a time; a [`Document`] changes it, one [`Edit`] at a time; and [`Puzzle::write`] turns it into a file of
//! any [`Format`]. Whatever goes wrong is a [`Diagnostic`] in plain words.
//!
//! ```
//! use wordloom::{Action, Format, Game, Kind, Puzzle, Recipe, SearchOptions, Source, WordList};
//!
//! let list = WordList::parse("otter, heron, willow, trout")?;
//! let puzzle = Recipe::new(Source::Words(list.words), Kind::Search(SearchOptions::default())).make()?.puzzle;
//! let worksheet = puzzle.write(Format::Pdf)?;
//! assert!(worksheet.warnings.is_empty());
//!
//! let Puzzle::WordSearch(search) = &puzzle else { unreachable!() };
//! let otter = search.key(0).unwrap();
//! let mut game = Game::new(puzzle);
//! game.apply(Action::Select(otter.start(), otter.end()));
//! assert_eq!(game.tally(), (1, 4));
//! # Ok::<(), wordloom::Diagnostic>(())
//! ```

// The engine keeps what only the window calls, so that it is the same in either build.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod book;
mod cli;
mod document;
mod export;
mod format;
mod game;
mod generate;
#[cfg(feature = "gui")]
mod gui;
mod lexicon;
mod model;
mod samples;
mod scene;
mod store;
mod terminal;

pub use document::{Document, Edit};
pub use export::Format;
pub use format::{Opened, WordList, Written};
pub use game::{Action, Game, Miss, Outcome, Scope};
pub use generate::{
    CrosswordOptions, Difficulty, Kind, Made, Pattern, Recipe, SearchOptions, Shape, Source, Style, Symmetry,
};
pub use lexicon::{Dictionary, Theme};
pub use model::{
    Axis, Control, Crossword, Diagnostic, Direction, Entry, Grid, Language, Letter, Metadata, Offset, Pos,
    Puzzle, Severity, Span, Word, WordSearch,
};
pub use scene::{Paper, PrintOptions};

/// For this package's own executables, tests and benchmarks. It is not part of the library's interface.
#[doc(hidden)]
pub mod program {
    pub use crate::cli::{run, run_on};
    #[cfg(feature = "gui")]
    pub use crate::gui::Window;
}
