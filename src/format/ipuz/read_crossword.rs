//! A crossword's cells, and the game so far.

use serde_json::Value;

use super::{
    EXTENSION, Symbols, about, elapsed, first_value, items, other_fields, positions, read_clues, scalar,
    size, unwrapped,
};
use crate::format::unused::Unused;
use crate::format::{Opened, entries};
use crate::model::text::printable;
use crate::model::{Axis, Cell, Crossword, Diagnostic, Grid, Mark, Pos, Progress, Solution, Square};

/// What the file's kinds say of it.
pub struct Variety {
    pub is_diagramless: bool,
    /// The solver must work out where the unnumbered clues go.
    pub is_jigsaw: bool,
}

pub fn read(root: &Value, variety: Variety) -> Result<Opened, Diagnostic> {
    let (rows, cols) = size(root, if root["puzzle"].is_null() { "solution" } else { "puzzle" })?;
    if !items(&root["solution"]).is_empty() {
        size(root, "solution")?;
    }
    let mut reader = CellReader {
        root,
        symbols: Symbols::of_file(root),
        is_diagramless: variety.is_diagramless,
        has_hidden_blocks: false,
        bars: Vec::new(),
        unused: Unused::default(),
    };
    let mut cells = Grid::from_fn(rows, cols, |pos| reader.cell(pos));
    let progress = reader.progress(&cells);
    let CellReader { has_hidden_blocks, bars, mut unused, .. } = reader;
    entries::add_bars(&mut cells, bars);
    let mut warnings = Vec::new();
    if variety.is_diagramless {
        warnings.push(entries::diagramless());
        // Its numbers are those of a grid with no blocks, but its clues go by the solution's.
        if has_hidden_blocks {
            clear_numbers(&mut cells);
        }
    }

    let mut metadata = about::read(root, "clues styles showenumerations fakeclues", &mut unused);
    let are_fake = root["fakeclues"] == true || root["fakeclues"] == "true";
    let clues = read_clues::read(root, &cells, are_fake || variety.is_jigsaw, &mut unused, &mut warnings)?;
    let has_loose_clue = clues.iter().any(|clue| clue.number.is_empty() && clue.cells.is_empty());
    let entries = if are_fake || variety.is_jigsaw && has_loose_clue {
        entries::set_apart(&mut cells, &clues, &mut metadata, &mut warnings)?
    } else {
        entries::resolve(&mut cells, clues, &mut warnings)?
    };
    warnings.extend(unused.warning());
    let mut crossword = Crossword::new(metadata, cells, entries)?;
    if root[EXTENSION]["scrambled"] == true {
        crossword.solution = Solution::Scrambled;
    }
    Ok(entries::opened(crossword, progress, warnings))
}

fn clear_numbers(cells: &mut Grid<Cell>) {
    for pos in cells.positions() {
        if let Some(square) = cells[pos].square_mut() {
            square.number.clear();
        }
    }
}

struct CellReader<'a> {
    root: &'a Value,
    symbols: Symbols,
    is_diagramless: bool,
    /// Some blocks are only in the solution.
    has_hidden_blocks: bool,
    bars: Vec<(Pos, Axis)>,
    unused: Unused,
}

impl CellReader<'_> {
    /// The letters in a cell of "solution" or "saved".
    fn letters(&mut self, key: &str, pos: Pos) -> String {
        let value = first_value(&self.root[key][pos.row][pos.col], &mut self.unused);
        let text = scalar(value);
        // An answer may be the digit in files that never thought to choose another symbol.
        let is_empty =
            *value == 0 || text == self.symbols.empty && (key == "saved" || text != Symbols::EMPTY);
        if is_empty || text == self.symbols.block { String::new() } else { entries::cell_text(&text) }
    }

    fn progress(&mut self, cells: &Grid<Cell>) -> Progress {
        let mut progress = elapsed(self.root);
        for pos in cells.positions() {
            let text = self.letters("saved", pos);
            if !text.is_empty() {
                progress.marks.insert(pos, Mark::ink(text));
            }
        }
        for name in ["pencil", "wrong", "revealed"] {
            for pos in positions(&self.root[EXTENSION][name], 1) {
                if let Some(mark) = progress.marks.get_mut(&pos) {
                    mark.pencil |= name == "pencil";
                    mark.wrong |= name == "wrong";
                    mark.revealed |= name == "revealed";
                }
            }
        }
        progress
    }

    fn cell(&mut self, pos: Pos) -> Cell {
        let root = self.root;
        let (cell, answer) = (&root["puzzle"][pos.row][pos.col], &root["solution"][pos.row][pos.col]);
        let label = scalar(unwrapped(cell, "cell"));
        let solution = self.letters("solution", pos);
        let style = cell["style"].as_str().map_or(&cell["style"], |name| &root["styles"][name]);
        let is_omitted = cell.is_null() || cell.get("cell").is_some_and(Value::is_null);
        let is_block_in_solution = scalar(unwrapped(answer, "value")) == self.symbols.block
            || self.is_diagramless && answer.is_null() && !items(&root["solution"]).is_empty();
        if label == self.symbols.block || is_block_in_solution && !is_omitted {
            self.has_hidden_blocks |= label != self.symbols.block;
            let is_black = other_fields(style, "").all(|(key, value)| key == "color" && value == "000000");
            let value = scalar(&cell["value"]);
            let has_letter = !value.is_empty() && value != self.symbols.block;
            if !is_black || has_letter {
                self.unused.feature("letters and colours on blocks");
            }
            return Cell::Block;
        }
        if is_omitted && solution.is_empty() {
            return if root["puzzle"].is_null() { Cell::Block } else { Cell::Void };
        }
        for (key, _) in other_fields(cell, "cell style value") {
            self.unused.field("a cell's", key);
        }
        let is_unnumbered = label == self.symbols.empty || *unwrapped(cell, "cell") == 0;
        Cell::Open(Square {
            solution,
            number: if is_unnumbered { String::new() } else { printable(&label) },
            given: entries::cell_text(&scalar(&cell["value"])),
            ..self.styled(pos, style)
        })
    }

    fn styled(&mut self, pos: Pos, style: &Value) -> Square {
        for (key, value) in other_fields(style, "barred color highlight") {
            match key.as_str() {
                "shapebg" if value == "circle" => {}
                "shapebg" => self.unused.feature("shapes other than circles"),
                "image" | "imagebg" => self.unused.feature("pictures"),
                "mark" => self.unused.feature("corner marks"),
                key => self.unused.field("a cell's", key),
            }
        }
        let sides = scalar(&style["barred"]).to_uppercase();
        if sides.contains('B') {
            self.bars.push((Pos::new(pos.row + 1, pos.col), Axis::Down));
        }
        if sides.contains('R') {
            self.bars.push((Pos::new(pos.row, pos.col + 1), Axis::Across));
        }
        let is_tinted = style["highlight"] == true || style["color"].as_u64().is_some_and(|index| index > 0);
        Square {
            circled: style["shapebg"].is_string(),
            shade: style["color"]
                .as_str()
                .and_then(entries::shade)
                .or(is_tinted.then_some(entries::PLAIN_SHADE)),
            bar_above: sides.contains('T'),
            bar_left: sides.contains('L'),
            ..Square::default()
        }
    }
}
