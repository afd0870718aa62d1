use std::collections::HashMap;
use std::ops::Range;

use super::text::printable;
use super::{Diagnostic, Direction, Grid, Letter, Metadata, Pos, Word, italics, limits};

/// Above this share of blocks, in hundredths, a grid reads better with its blocks left out.
const FREE_FORM_BLOCKS: usize = 45;

/// Which way a crossword entry runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Axis {
    /// Along a row: left to right, unless the puzzle's script runs the other way.
    #[default]
    Across,
    /// Top to bottom.
    Down,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    pub(crate) fn direction(self) -> Direction {
        match self {
            Self::Across => Direction::E,
            Self::Down => Direction::S,
        }
    }

    /// As people are shown it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Across => "Across",
            Self::Down => "Down",
        }
    }

    /// As files have it, which must never change.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Across => "Across",
            Self::Down => "Down",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    /// Outside the puzzle's shape.
    Void,
    Block,
    Open(Square),
}

impl Cell {
    pub fn square(&self) -> Option<&Square> {
        if let Self::Open(square) = self { Some(square) } else { None }
    }

    pub fn square_mut(&mut self) -> Option<&mut Square> {
        if let Self::Open(square) = self { Some(square) } else { None }
    }
}

/// A cell to write in. Stored grids have these fields, so their names must never change.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub(crate) struct Square {
    /// Several letters in a rebus; empty where the file does not say.
    pub solution: String,
    pub number: String,
    /// Printed in the puzzle from the start, or empty.
    pub given: String,
    pub circled: bool,
    pub shade: Option<[u8; 3]>,
    pub bar_above: bool,
    pub bar_left: bool,
}

/// Whether answers can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solution {
    Known,
    Scrambled,
    Absent,
}

/// One answer's place and clue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The number in its first cell, as the file has it.
    pub number: String,
    /// Across or down.
    pub axis: Axis,
    /// Its cells in order; never empty.
    pub cells: Vec<Pos>,
    /// Plain text; empty if it has none.
    pub clue: String,
    /// The lengths of its words, such as "3,5"; empty if not given.
    pub enumeration: String,
    /// The bytes of the clue that are in italics.
    pub(crate) italics: Vec<Range<usize>>,
    /// The entries in which this answer goes on.
    pub(crate) continued: Vec<(Axis, String)>,
}

impl Entry {
    /// "12 Across".
    pub(crate) fn name(&self) -> String {
        format!("{} {}", self.number, self.axis.name())
    }

    /// The clue as players see it, with the enumeration.
    pub(crate) fn full_clue(&self) -> String {
        let lengths = format!("({})", self.enumeration);
        if self.enumeration.is_empty() || self.clue.ends_with(&lengths) {
            self.clue.clone()
        } else {
            format!("{} {lengths}", self.clue).trim_start().to_owned()
        }
    }
}

/// A grid to fill in, and its clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossword {
    pub(crate) metadata: Metadata,
    pub(crate) solution: Solution,
    cells: Grid<Cell>,
    entries: Vec<Entry>,
    entry_at: Grid<[Option<usize>; 2]>,
}

impl Crossword {
    pub(crate) fn new(
        metadata: Metadata,
        mut cells: Grid<Cell>,
        mut entries: Vec<Entry>,
    ) -> Result<Self, Diagnostic> {
        limits::check_size(cells.rows(), cells.cols())?;
        limits::check_word_count(entries.len())?;
        if entries.is_empty() {
            return Err(Diagnostic::error("The crossword has no entries."));
        }
        let leftwards = runs_leftwards(&entries);
        entries.sort_by_key(|entry| {
            let start = entry.cells.first().filter(|&&pos| cells.contains(pos));
            (entry.axis, start.map(|&pos| if leftwards { cells.mirror(pos) } else { pos }))
        });
        let mut entry_at = cells.map(|_| [None; 2]);
        for (index, entry) in entries.iter_mut().enumerate() {
            let is_open = |pos: &Pos| cells.get(*pos).and_then(Cell::square).is_some();
            if entry.cells.is_empty() || !entry.cells.iter().all(is_open) {
                return Err(Diagnostic::error(format!("{} does not lie on open cells.", entry.name())));
            }
            for text in [&mut entry.clue, &mut entry.number, &mut entry.enumeration] {
                *text = printable(text.trim());
            }
            (entry.clue, entry.italics) = italics::lifted(&entry.clue);
            for &pos in &entry.cells {
                entry_at[pos][entry.axis as usize].get_or_insert(index);
            }
        }
        let mut unsolved = false;
        for pos in cells.positions() {
            if let Some(square) = cells[pos].square_mut() {
                if square.solution.is_empty() {
                    square.solution.clone_from(&square.given);
                }
                unsolved |= square.solution.is_empty() && entry_at[pos] != [None; 2];
            }
        }
        let solution = if unsolved { Solution::Absent } else { Solution::Known };
        Ok(Self { metadata, solution, cells, entries, entry_at })
    }

    /// The entries: all those across, then all those down.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// An entry's answer; `None` if the puzzle holds no readable solution.
    pub fn answer(&self, entry: &Entry) -> Option<String> {
        entry.cells.iter().map(|&pos| self.solution_at(pos)).collect()
    }

    /// Empty if the puzzle holds no readable solution.
    pub(crate) fn entries_by_answer(&self) -> HashMap<String, &Entry> {
        self.entries.iter().filter_map(|entry| Some((self.answer(entry)?, entry))).collect()
    }

    /// An entry's answer as a word: with its clue, and with the breaks that its enumeration gives.
    pub(crate) fn word(&self, entry: &Entry) -> Option<Word> {
        let cells: Vec<&str> = entry.cells.iter().map(|&pos| self.solution_at(pos)).collect::<Option<_>>()?;
        let mut text = String::new();
        let mut rest = &cells[..];
        for part in entry.enumeration.split_inclusive([',', '-']) {
            let Ok(length) = part.trim_matches([',', '-', ' ']).parse::<usize>() else { break };
            // The last word takes all the cells that are left, whatever the enumeration says.
            if length >= rest.len() {
                break;
            }
            let (word, after) = rest.split_at(length);
            text += &(word.concat() + if part.ends_with('-') { "-" } else { " " });
            rest = after;
        }
        let word = Word::new(&(text + &rest.concat())).ok()?.with_clue(&entry.clue);
        let letters: Option<Vec<Letter>> = cells.iter().map(|cell| Letter::in_cell(cell)).collect();
        Some(match letters {
            Some(letters) => word.with_letters(letters),
            None => word,
        })
    }

    /// Whether its across answers are written from right to left.
    pub(crate) fn is_right_to_left(&self) -> bool {
        runs_leftwards(&self.entries)
    }

    /// The same answers and numbers, with left and right swapped.
    pub(crate) fn mirrored(&self) -> Self {
        let mirrored_entry = |entry: &Entry| Entry {
            cells: entry.cells.iter().map(|&pos| self.cells.mirror(pos)).collect(),
            ..entry.clone()
        };
        let mut cells = self.cells.mirrored();
        for pos in cells.positions() {
            // A bar belongs to the cell on its right, which is now the other of the two.
            let other = Pos::new(pos.row, self.cells.mirror(pos).col + 1);
            if let Some(square) = cells[pos].square_mut() {
                square.bar_left = self.square(other).is_some_and(|other| other.bar_left);
            }
        }
        Self {
            metadata: self.metadata.clone(),
            solution: self.solution,
            cells,
            entries: self.entries.iter().map(mirrored_entry).collect(),
            entry_at: self.entry_at.mirrored(),
        }
    }

    pub(crate) fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub(crate) fn square(&self, pos: Pos) -> Option<&Square> {
        self.cells.get(pos)?.square()
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = &Square> {
        self.cells.values().iter().filter_map(Cell::square)
    }

    pub(crate) fn solution_at(&self, pos: Pos) -> Option<&str> {
        let solution = self.square(pos)?.solution.as_str();
        (self.solution == Solution::Known).then_some(solution)
    }

    pub(crate) fn entry_at(&self, pos: Pos, axis: Axis) -> Option<usize> {
        self.entry_at.get(pos)?[axis as usize]
    }

    pub(crate) fn is_writable(&self, pos: Pos) -> bool {
        self.square(pos).is_some_and(|square| square.given.is_empty())
    }

    /// The cells that the player must fill in to finish.
    pub(crate) fn required_cells(&self) -> impl Iterator<Item = Pos> {
        self.cells.positions().filter(|&pos| self.is_writable(pos) && self.entry_at[pos] != [None; 2])
    }

    pub(crate) fn find(&self, axis: Axis, number: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.axis == axis && entry.number.eq_ignore_ascii_case(number))
    }

    /// All the entries that make up one answer with this one, in order.
    pub(crate) fn linked(&self, index: usize) -> Vec<usize> {
        let name = (self.entries[index].axis, self.entries[index].number.clone());
        let head = self.entries.iter().position(|entry| entry.continued.contains(&name)).unwrap_or(index);
        let rest = self.entries[head].continued.iter().filter_map(|(axis, number)| self.find(*axis, number));
        std::iter::once(head).chain(rest).collect()
    }

    pub(crate) fn set_clue(&mut self, entry: usize, clue: &str) {
        self.entries[entry].clue = printable(clue);
        self.entries[entry].italics = Vec::new();
    }

    /// Gives an entry the marks of its answer's cells in another crossword, and the italics of the same clue.
    pub(crate) fn dress_like(&mut self, index: usize, other: &Self, model: &Entry) {
        let entry = &mut self.entries[index];
        if entry.clue == model.clue {
            entry.italics.clone_from(&model.italics);
        }
        for (&pos, &from) in entry.cells.iter().zip(&model.cells) {
            if let (Some(square), Some(from)) = (self.cells[pos].square_mut(), other.square(from)) {
                square.circled |= from.circled;
                square.shade = square.shade.or(from.shade);
                if from.given == square.solution {
                    square.given.clone_from(&from.given);
                }
            }
        }
    }

    /// Prints a cell's letter in the puzzle from the start.
    pub(crate) fn give(&mut self, pos: Pos) {
        if let Some(square) = self.cells[pos].square_mut() {
            square.given.clone_from(&square.solution);
        }
    }

    fn is_free_form(&self) -> bool {
        let blocks = self.cells.values().iter().filter(|cell| **cell == Cell::Block).count();
        blocks * 100 > self.cells.values().len() * FREE_FORM_BLOCKS
    }

    /// Tells which cells are drawn: none off the grid or its shape, and no blocks in a free-form grid.
    pub(crate) fn drawn_cells(&self) -> impl Fn(Pos) -> bool + Copy {
        let free_form = self.is_free_form();
        move |pos| {
            self.cells
                .get(pos)
                .is_some_and(|cell| *cell != Cell::Void && !(free_form && *cell == Cell::Block))
        }
    }

    /// The cells that are not drawn, and that drawn ones shut in. Left white, they would look like answer cells.
    pub(crate) fn enclosed_gaps(&self) -> Vec<Pos> {
        let is_drawn = self.drawn_cells();
        let mut is_enclosed = Grid::from_fn(self.cells.rows(), self.cells.cols(), |pos| !is_drawn(pos));
        let sides = [Direction::E, Direction::S, Direction::W, Direction::N];
        let is_at_edge = |pos: &Pos| sides.iter().any(|&side| self.cells.neighbour(*pos, side).is_none());
        let mut reached: Vec<Pos> = self.cells.positions().filter(is_at_edge).collect();
        while let Some(pos) = reached.pop() {
            if std::mem::take(&mut is_enclosed[pos]) {
                reached.extend(sides.iter().filter_map(|&side| self.cells.neighbour(pos, side)));
            }
        }
        self.cells.positions().filter(|&pos| is_enclosed[pos]).collect()
    }

    /// Whether some of its rectangle is drawn as nothing.
    pub(crate) fn has_gaps(&self) -> bool {
        self.is_free_form() || self.cells.values().contains(&Cell::Void)
    }

    /// Why answers cannot be checked, if they cannot.
    pub(crate) fn no_checking(&self) -> Option<&'static str> {
        match self.solution {
            Solution::Known => None,
            Solution::Scrambled => {
                Some("The solution is scrambled, so answers cannot be checked or revealed.")
            }
            Solution::Absent => Some("The file holds no solution, so answers cannot be checked or revealed."),
        }
    }
}

fn runs_leftwards(entries: &[Entry]) -> bool {
    let mut across =
        entries.iter().filter(|entry| entry.axis == Axis::Across && entry.cells.len() > 1).peekable();
    across.peek().is_some() && across.all(|entry| entry.cells[1].col < entry.cells[0].col)
}
