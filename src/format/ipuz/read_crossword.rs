use std::collections::BTreeSet;

use serde_json::Value;

use super::{EXTENSION, elapsed, items, metadata, positions, scalar, size, unwrapped};
use crate::format::entries::{self, Clue};
use crate::format::{Opened, markup};
use crate::model::text::{listed, printable, quoted};
use crate::model::{Axis, Cell, Crossword, Diagnostic, Grid, Mark, Pos, Solution, Square};

/// For "highlight", and for colours given by number.
const PLAIN_SHADE: [u8; 3] = [0xd0; 3];

pub fn read(root: &Value, diagramless: bool) -> Result<Opened, Diagnostic> {
    let (rows, cols) = size(root, if root["puzzle"].is_null() { "solution" } else { "puzzle" })?;
    if !items(&root["solution"]).is_empty() {
        size(root, "solution")?;
    }
    let mut reader = CellReader::new(root);
    let mut cells = Grid::from_fn(rows, cols, |pos| reader.cell(pos));
    let mut progress = elapsed(root);
    progress.marks = cells
        .positions()
        .map(|pos| (pos, Mark::ink(reader.value("saved", pos))))
        .filter(|(_, mark)| !mark.text.is_empty())
        .collect();
    let extras = &root[EXTENSION];
    let flag = |name: &str, set: fn(&mut Mark), marks: &mut std::collections::BTreeMap<Pos, Mark>| {
        positions(&extras[name], 1).iter().for_each(|pos| _ = marks.get_mut(pos).map(set));
    };
    flag("pencil", |mark| mark.pencil = true, &mut progress.marks);
    flag("wrong", |mark| mark.wrong = true, &mut progress.marks);
    flag("revealed", |mark| mark.revealed = true, &mut progress.marks);

    let mut warnings: Vec<Diagnostic> = diagramless.then(entries::diagramless).into_iter().collect();
    warnings.extend(entries::not_shown(listed(reader.unshown)));
    entries::add_bars(&mut cells, reader.bars);
    let clues = read_clues(root, &cells, &mut warnings)?;
    let entries = entries::resolve(&mut cells, clues, &mut warnings)?;
    let mut crossword = Crossword::new(metadata(root), cells, entries)?;
    if extras["scrambled"] == true {
        crossword.solution = Solution::Scrambled;
    }
    Ok(entries::opened(crossword, progress, warnings))
}

struct CellReader<'a> {
    root: &'a Value,
    block: String,
    empty: String,
    bars: Vec<(Pos, Axis)>,
    unshown: BTreeSet<&'static str>,
}

impl<'a> CellReader<'a> {
    fn new(root: &'a Value) -> Self {
        let symbol =
            |key: &str, usual: &str| if root[key].is_null() { usual.to_owned() } else { scalar(&root[key]) };
        Self {
            root,
            block: symbol("block", "#"),
            empty: symbol("empty", "0"),
            bars: Vec::new(),
            unshown: BTreeSet::new(),
        }
    }

    /// A cell of "solution" or "saved"; of several accepted values, the first.
    fn value(&self, key: &str, pos: Pos) -> String {
        let cell = &self.root[key][pos.row][pos.col];
        let value = if cell["Across"].is_null() { unwrapped(cell, "value") } else { &cell["Across"] };
        let value = items(value).first().unwrap_or(value);
        let text = scalar(value);
        let is_blank =
            text == self.block || *value == 0 || (text == self.empty && (key == "saved" || text != "0"));
        if is_blank { String::new() } else { entries::cell_text(&text) }
    }

    fn cell(&mut self, pos: Pos) -> Cell {
        let (cell, answer) =
            (&self.root["puzzle"][pos.row][pos.col], &self.root["solution"][pos.row][pos.col]);
        let (label, solution) = (scalar(unwrapped(cell, "cell")), self.value("solution", pos));
        let omitted = cell.is_null() || cell.get("cell").is_some_and(Value::is_null);
        if label == self.block || scalar(unwrapped(answer, "value")) == self.block && !omitted {
            return Cell::Block;
        } else if omitted && solution.is_empty() {
            return if self.root["puzzle"].is_null() { Cell::Block } else { Cell::Void };
        }
        let style = cell["style"].as_str().map_or(&cell["style"], |name| &self.root["styles"][name]);
        let sides = scalar(&style["barred"]).to_uppercase();
        self.bars.extend(sides.contains('B').then_some((Pos::new(pos.row + 1, pos.col), Axis::Down)));
        self.bars.extend(sides.contains('R').then_some((Pos::new(pos.row, pos.col + 1), Axis::Across)));
        let extras = [
            ("image", "pictures"),
            ("imagebg", "pictures"),
            ("mark", "corner marks"),
            ("label", "cell labels"),
            ("divided", "divided cells"),
        ];
        self.unshown
            .extend(extras.into_iter().filter(|(key, _)| !style[key].is_null()).map(|(_, name)| name));
        let other_shape = style["shapebg"].as_str().is_some_and(|shape| shape != "circle");
        self.unshown.extend(other_shape.then_some("shapes other than circles"));
        let tinted = style["highlight"] == true || style["color"].as_u64().is_some_and(|index| index > 0);
        Cell::Open(Square {
            solution,
            number: if label == self.empty || label == "0" { String::new() } else { printable(&label) },
            given: entries::cell_text(&scalar(&cell["value"])),
            circled: style["shapebg"].is_string(),
            shade: style["color"].as_str().and_then(entries::shade).or(tinted.then_some(PLAIN_SHADE)),
            bar_above: sides.contains('T'),
            bar_left: sides.contains('L'),
        })
    }
}

fn axis_named(direction: &str) -> Option<Axis> {
    Axis::BOTH
        .into_iter()
        .find(|axis| direction.split(':').next().is_some_and(|name| name.eq_ignore_ascii_case(axis.key())))
}

fn read_clues(
    root: &Value,
    cells: &Grid<Cell>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Clue>, Diagnostic> {
    let lists = || root["clues"].as_object().into_iter().flatten();
    let first = first_index(lists().flat_map(|(_, list)| items(list)), cells);
    let mut clues = Vec::new();
    for (direction, list) in lists() {
        if direction.starts_with("Diagonal") && !items(list).is_empty() {
            return Err(entries::needs("diagonal entries"));
        }
        let mut placeless = false;
        for (nth, item) in items(list).iter().enumerate() {
            let extra = &root[EXTENSION]["entries"][format!("{direction} {nth}")];
            let field = |key: &str| if extra[key].is_null() { &item[key] } else { &extra[key] };
            let covered = positions(field("cells"), if extra.is_null() { first } else { 1 });
            let Some(axis) = axis_named(direction).or(entries::axis_of(&covered)) else {
                placeless = true;
                continue;
            };
            let (number, text) = match item {
                Value::Array(_) => (scalar(&item[0]), scalar(&item[1])),
                Value::Object(_) if item["number"].is_null() => (
                    items(&item["numbers"]).iter().map(scalar).collect::<Vec<_>>().join("/"),
                    scalar(&item["clue"]),
                ),
                Value::Object(_) => (scalar(&item["number"]), scalar(&item["clue"])),
                _ => (String::new(), scalar(item)),
            };
            let link =
                |next: &Value| (axis_named(&scalar(&next["direction"])), scalar(unwrapped(next, "number")));
            let continued = items(field("continued")).iter().map(link).collect();
            clues.push(Clue {
                axis,
                number,
                text: markup::with_italics(&text),
                enumeration: enumeration(&item["enumeration"]),
                cells: covered,
                continued,
            });
        }
        if placeless {
            warnings.push(Diagnostic::warning(format!(
                "The clue list {} has no cells, and is not shown.",
                quoted(direction)
            )));
        }
    }
    Ok(clues)
}

/// ipuz separates words with spaces, where print uses commas.
fn enumeration(value: &Value) -> String {
    let text = scalar(value);
    if text.chars().all(|c| c.is_ascii_digit() || c == ' ' || c == '-') {
        text.replace(' ', ",")
    } else {
        text
    }
}

/// Whether cell lists count from 0 or 1: whichever puts more clues on their numbers.
fn first_index<'a>(clues: impl Iterator<Item = &'a Value>, cells: &Grid<Cell>) -> usize {
    let mut votes = [0, 0];
    for clue in clues.filter(|clue| clue["cells"].is_array()) {
        if positions(&clue["cells"], 0).iter().any(|pos| pos.row == 0 || pos.col == 0) {
            return 0;
        }
        for (first, votes) in votes.iter_mut().enumerate() {
            let start = positions(&clue["cells"], first).first().and_then(|&pos| cells.get(pos)?.square());
            *votes += usize::from(start.is_some_and(|square| square.number == scalar(&clue["number"])));
        }
    }
    usize::from(votes[1] >= votes[0])
}
