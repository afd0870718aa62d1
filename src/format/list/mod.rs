//! Word lists, in any layout.
//!
//! Text or a sheet becomes a [`Table`]. A [`Reading`] says what its rows and columns are, each a guess with
//! its reason unless the user has overruled it. Applying one to the other gives the words.

mod apply;
mod columns;
mod content;
mod directives;
mod doubts;
mod items;
mod markers;
mod names;
mod reading;
mod rows;
mod separator;
mod sniff;
mod subheadings;
mod table;
mod unfolding;

pub(crate) use apply::{Found, LeftOut};
pub(crate) use markers::after_marker;
pub(crate) use names::{NamedColumns, is_clue_name, is_column_name, is_word_name, named_columns};
pub(crate) use reading::{Clues, Guess, Overrides, Reading, Separator, Words};
pub(crate) use rows::labelled_title;
pub(crate) use sniff::{Setting, Sniffed};
pub(crate) use table::{Row, Table};
