//! A head start: a few words circled, or a few letters given.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Action, Game};
use crate::model::text::counted;
use crate::model::{Axis, Crossword, Diagnostic, Pos, Puzzle};

impl Game {
    /// The same game with so many more words circled, or letters given.
    pub(crate) fn with_starters(&self, count: usize) -> Result<Self, Diagnostic> {
        let too_many = |left: usize, noun: &str| {
            Diagnostic::error(format!(
                "{} would leave nothing to do: the puzzle has {}.",
                counted(count, "starter"),
                counted(left, noun)
            ))
        };
        match self.puzzle() {
            _ if count == 0 => Ok(self.clone()),
            Puzzle::WordSearch(search) => {
                let mut left: Vec<_> = search.keys().filter(|&(word, _)| !self.is_found(word)).collect();
                if count >= left.len() {
                    return Err(too_many(left.len(), "word"));
                }
                let (mut game, mut shown) = (self.clone(), Vec::new());
                for _ in 0..count {
                    // Each shows another way that words run, for as long as there is one.
                    let fresh = left.iter().position(|(_, span)| !shown.contains(&span.direction()));
                    let (word, span) = left.remove(fresh.unwrap_or(0));
                    shown.extend(fresh.map(|_| span.direction()));
                    game.apply(Action::SelectWord(word, span.start(), span.end()));
                }
                Ok(game)
            }
            Puzzle::Crossword(crossword) => {
                if crossword.no_checking().is_some() {
                    return Err(Diagnostic::error(
                        "The puzzle has no readable solution to take starters from.",
                    ));
                }
                let cells = helpful_cells(crossword);
                if count >= cells.len() {
                    return Err(too_many(cells.len(), "letter"));
                }
                let (mut crossword, mut progress) = (crossword.clone(), self.progress.clone());
                for &pos in &cells[..count] {
                    crossword.give(pos);
                    progress.marks.remove(&pos);
                }
                Ok(Self::resume(Puzzle::Crossword(crossword), progress))
            }
        }
    }
}

/// The cells to fill, in rounds that give each entry one letter more. Crossings and first letters help most.
fn helpful_cells(crossword: &Crossword) -> Vec<Pos> {
    let entries = |pos| Axis::BOTH.into_iter().filter_map(move |axis| crossword.entry_at(pos, axis));
    let mut left: Vec<Pos> = crossword.required_cells().collect();
    left.sort_by_cached_key(|&pos| {
        let starts = entries(pos).filter(|&entry| crossword.entries()[entry].cells[0] == pos).count();
        let length: usize = entries(pos).map(|entry| crossword.entries()[entry].cells.len()).sum();
        Reverse((starts, length))
    });
    let mut ordered = Vec::new();
    while !left.is_empty() {
        let mut helped = HashSet::new();
        ordered.extend(left.extract_if(.., |&mut pos| {
            let is_new = entries(pos).all(|entry| !helped.contains(&entry));
            helped.extend(entries(pos).filter(|_| is_new));
            is_new
        }));
    }
    ordered
}
