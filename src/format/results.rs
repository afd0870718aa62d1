//! What readers and writers return.

use crate::model::text::listed;
use crate::model::{Details, Diagnostic, Progress, Puzzle};

/// A puzzle as read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What was odd about the file, or could not be kept.
    pub warnings: Vec<Diagnostic>,
    pub(crate) progress: Progress,
}

impl Opened {
    pub(crate) fn new(puzzle: Puzzle, warnings: Vec<Diagnostic>) -> Self {
        Self { puzzle, warnings, progress: Progress::default() }
    }
}

/// A file's contents, and what its format could not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// What was left out.
    pub warnings: Vec<Diagnostic>,
}

/// One warning for all that a format cannot hold.
pub fn losses(format: &str, lost: &[(bool, &str)]) -> Vec<Diagnostic> {
    let names: Vec<&str> = lost.iter().filter(|(is_lost, _)| *is_lost).map(|(_, name)| *name).collect();
    let message = format!("The {format} format cannot hold {}.", listed(&names));
    (!names.is_empty())
        .then(|| Diagnostic::warning(message).with_hint("An .ipuz file can."))
        .into_iter()
        .collect()
}

/// Their name among a format's losses.
pub fn details_named(details: &Details) -> String {
    format!("the other details ({})", listed(details.keys()))
}
