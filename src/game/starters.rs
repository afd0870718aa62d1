//! A head start: a few words circled, or a few letters given.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Action, Game};
use crate::model::text::counted;
use crate::model::{Axis, Crossword, Diagnostic, Pos, Puzzle, WordSearch};

impl Game {
    /// The same game with so many more words circled, or letters given.
    pub(crate) fn with_starters(&self, count: usize) -> Result<Self, Diagnostic> {
        match self.puzzle() {
            _ if count == 0 => Ok(self.clone()),
            Puzzle::WordSearch(search) => self.with_words_circled(search, count),
            Puzzle::Crossword(crossword) => self.with_letters_given(crossword, count),
        }
    }

    fn with_words_circled(&self, search: &WordSearch, count: usize) -> Result<Self, Diagnostic> {
        let mut left: Vec<_> = search.keys().filter(|&(word, _)| !self.is_found(word)).collect();
        if count >= left.len() {
            return Err(too_many(count, left.len(), "word"));
        }
        let mut game = self.clone();
        let mut shown = Vec::new();
        for _ in 0..count {
            // Each shows another way that words run, for as long as there is one.
            let fresh = left.iter().position(|(_, span)| !shown.contains(&span.direction()));
            let (word, span) = left.remove(fresh.unwrap_or(0));
            shown.push(span.direction());
            game.apply(Action::SelectWord(word, span.start(), span.end()));
        }
        Ok(game)
    }

    fn with_letters_given(&self, crossword: &Crossword, count: usize) -> Result<Self, Diagnostic> {
        if !self.has_solution() {
            return Err(Diagnostic::error("The puzzle has no readable solution to take starters from."));
        }
        let cells = helpful_cells(crossword);
        if count >= cells.len() {
            return Err(too_many(count, cells.len(), "letter"));
        }
        let mut crossword = crossword.clone();
        let mut progress = self.progress.clone();
        for &pos in &cells[..count] {
            crossword.give(pos);
            progress.marks.remove(&pos);
        }
        Ok(Self::resume(Puzzle::Crossword(crossword), progress))
    }
}

fn too_many(starters: usize, left: usize, noun: &str) -> Diagnostic {
    Diagnostic::error(format!(
        "{} would leave nothing to do: the puzzle has {}.",
        counted(starters, "starter"),
        counted(left, noun)
    ))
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
            if is_new {
                helped.extend(entries(pos));
            }
            is_new
        }));
    }
    ordered
}
