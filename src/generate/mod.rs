//! Makes puzzles from recipes.

pub(crate) mod batch;
mod calendar;
mod carrying;
pub(crate) mod clues;
pub(crate) mod dense;
mod effort;
mod freeform;
mod job;
mod levels;
mod making;
mod pattern;
mod pieces;
pub(crate) mod presets;
mod recipe;
mod record;
mod recovery;
mod remedy;
mod reworking;
mod search;
mod shape;
pub(crate) mod slot;
mod supply;

pub(crate) use effort::fresh_seed;
pub(crate) use job::{Manner, Start};
pub use making::Made;
pub use pattern::Pattern;
pub(crate) use recipe::Pin;
pub use recipe::{CrosswordOptions, Difficulty, Kind, Recipe, SearchOptions, Source, Style, Symmetry};
pub(crate) use record::Record;
pub use shape::Shape;
