//! A crossword being set: its cells may be empty, and its blocks may change.

use std::collections::BTreeSet;

use super::{Axis, Cell, Entry, Grid, Letter, Pos, Square, clusters, numbering};

/// Its across answers run to the right, whatever its script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// Without numbers. An empty cell has an empty solution.
    pub cells: Grid<Cell>,
    /// The letters that the setter has put in, which no fill changes.
    pub pinned: BTreeSet<Pos>,
}

impl Sketch {
    pub fn empty(rows: usize, cols: usize) -> Self {
        Self { cells: Grid::from_fn(rows, cols, |_| Cell::Open(Square::default())), pinned: BTreeSet::new() }
    }

    pub fn entries(&self) -> Vec<Entry> {
        numbering::standard_entries(&self.cells)
    }

    pub fn entry_at(&self, pos: Pos, axis: Axis) -> Option<Entry> {
        self.entries().into_iter().find(|entry| entry.axis == axis && entry.cells.contains(&pos))
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        self.cells.get(pos).is_some_and(|cell| cell.square().is_some())
    }

    pub fn text_at(&self, pos: Pos) -> &str {
        self.cells[pos].square().map_or("", |square| &square.solution)
    }

    /// Empty until the entry is full. A rebus gives each of its letters.
    pub fn answer(&self, entry: &Entry) -> Vec<Letter> {
        if entry.cells.iter().any(|&pos| self.text_at(pos).is_empty()) {
            return Vec::new();
        }
        let letters = |text: &str| match Letter::in_cell(text) {
            Some(letter) => vec![letter],
            None => clusters(text).filter_map(Letter::new).collect(),
        };
        entry.cells.iter().flat_map(|&pos| letters(self.text_at(pos))).collect()
    }

    pub fn is_full(&self) -> bool {
        self.cells.values().iter().filter_map(Cell::square).all(|square| !square.solution.is_empty())
    }

    /// With empty text it erases.
    pub fn write(&mut self, pos: Pos, text: &str, is_pinned: bool) {
        if !self.is_open(pos) {
            return;
        }
        if let Some(square) = self.cells[pos].square_mut() {
            text.clone_into(&mut square.solution);
            square.given.clear();
        }
        if is_pinned && !text.is_empty() {
            self.pinned.insert(pos);
        } else {
            self.pinned.remove(&pos);
        }
    }
}
