//! Which runs of cells are entries, and their numbers.

use super::{Axis, Cell, Entry, Grid, Pos};

/// The next cell of a run, unless a block, a bar or the edge ends it.
fn following(cells: &Grid<Cell>, pos: Pos, axis: Axis) -> Option<Pos> {
    cells[pos].square()?;
    let next = cells.neighbour(pos, axis.direction())?;
    let square = cells[next].square()?;
    let is_barred = match axis {
        Axis::Across => square.bar_left,
        Axis::Down => square.bar_above,
    };
    (!is_barred).then_some(next)
}

/// The cells from `start` to the end of its run.
pub fn run_from(cells: &Grid<Cell>, start: Pos, axis: Axis) -> Vec<Pos> {
    std::iter::successors(Some(start), |&pos| following(cells, pos, axis)).collect()
}

/// Every run of two or more cells, numbered left to right and top to bottom, Across before Down.
pub fn standard_entries(cells: &Grid<Cell>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut number = 0;
    for pos in cells.positions() {
        let starts = |axis: &Axis| {
            let before = cells.neighbour(pos, axis.direction().opposite());
            following(cells, pos, *axis).is_some()
                && before.and_then(|cell| following(cells, cell, *axis)).is_none()
        };
        let mut axes = Axis::BOTH.into_iter().filter(starts).peekable();
        if axes.peek().is_some() {
            number += 1;
        }
        for axis in axes {
            let cells = run_from(cells, pos, axis);
            entries.push(Entry { number: number.to_string(), axis, cells, ..Entry::default() });
        }
    }
    entries
}

/// Numbers the grid in the standard way and returns its entries, still without clues.
pub fn number(cells: &mut Grid<Cell>) -> Vec<Entry> {
    let entries = standard_entries(cells);
    for entry in &entries {
        if let Some(square) = cells[entry.cells[0]].square_mut() {
            square.number.clone_from(&entry.number);
        }
    }
    entries
}
