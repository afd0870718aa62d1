//! Every test that uses the library or the program from outside, in one binary.

#![allow(clippy::unwrap_used, reason = "in a test, a panic is the report")]

mod assets;
mod books;
mod cases;
mod command_line;
mod crossword_files;
mod crossword_making;
mod crossword_play;
mod crossword_texts;
mod dense_grids;
mod documents;
mod fairness;
mod languages;
mod many_lists;
mod nothing_lost;
mod printing;
mod reading;
mod readings;
mod search_making;
mod search_play;
mod sheets;
mod support;
mod terminal;
#[cfg(feature = "gui")]
mod window;
mod word_lists;
