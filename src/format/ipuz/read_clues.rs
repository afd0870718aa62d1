//! A crossword's clue lists.

use serde_json::Value;

use super::{EXTENSION, items, other_fields, positions, scalar, unwrapped};
use crate::format::entries::{self, Clue};
use crate::format::markup;
use crate::format::unused::Unused;
use crate::model::text::quoted;
use crate::model::{Axis, Cell, Diagnostic, Grid};

/// A key such as "Across" or "Clues:Bands".
struct Heading<'a> {
    direction: &'a str,
    label: &'a str,
}

impl<'a> Heading<'a> {
    fn of(key: &'a str) -> Self {
        let (direction, label) = key.split_once(':').unwrap_or((key, key));
        Self { direction, label }
    }

    fn axis(&self) -> Option<Axis> {
        Axis::BOTH.into_iter().find(|axis| self.direction.eq_ignore_ascii_case(axis.key()))
    }
}

/// With `are_apart`, clues need no place in the grid.
pub fn read(
    root: &Value,
    cells: &Grid<Cell>,
    are_apart: bool,
    unused: &mut Unused,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Clue>, Diagnostic> {
    let lists = || other_fields(&root["clues"], "");
    let first = first_index(lists().flat_map(|(_, list)| items(list)), cells);
    let mut clues = Vec::new();
    for (key, list) in lists() {
        let heading = Heading::of(key);
        if heading.direction.starts_with("Diagonal") {
            return Err(entries::needs("diagonal entries"));
        }
        let before = clues.len();
        for (nth, item) in items(list).iter().enumerate() {
            let mut clue = clue(item, &root[EXTENSION]["entries"][format!("{key} {nth}")], first);
            name_the_rest(item, &clue, !root["solution"].is_null(), unused);
            if root["showenumerations"] == false {
                // One number is only the entry's length.
                if !clue.enumeration.bytes().all(|byte| byte.is_ascii_digit()) {
                    unused.feature("the word lengths that its setter hid");
                }
                clue.enumeration.clear();
            }
            if let Some(axis) =
                heading.axis().or(entries::axis_of(&clue.cells)).or(are_apart.then_some(Axis::Across))
            {
                clues.push(Clue { axis, ..clue });
            }
        }
        if clues.len() - before < items(list).len() {
            warnings.push(Diagnostic::warning(format!(
                "The clue list {} has clues without cells, which are not shown.",
                quoted(heading.label)
            )));
        }
        if clues.len() > before {
            warnings.extend(entries::other_heading(heading.label));
        }
    }
    Ok(clues)
}

/// `extra` is what Wordloom wrote about it among the extras. The file's own cells count from `first`.
fn clue(item: &Value, extra: &Value, first: usize) -> Clue {
    let field = |key: &str| if extra[key].is_null() { &item[key] } else { &extra[key] };
    let cells = positions(field("cells"), if extra.is_null() { first } else { 1 });
    let link =
        |next: &Value| (Heading::of(&scalar(&next["direction"])).axis(), scalar(unwrapped(next, "number")));
    let continued: Vec<_> = items(field("continued")).iter().map(link).collect();
    let (mut number, text) = match item {
        Value::Array(_) => (scalar(&item[0]), scalar(&item[1])),
        Value::Object(_) if item["number"].is_null() => {
            (items(&item["numbers"]).iter().map(scalar).collect::<Vec<_>>().join("/"), scalar(&item["clue"]))
        }
        Value::Object(_) => (scalar(&item["number"]), scalar(&item["clue"])),
        _ => (String::new(), scalar(item)),
    };
    // A label is shown in place of the number, unless the number is needed to find the cells.
    let label = scalar(&item["label"]);
    if !label.is_empty() && (number.is_empty() || !cells.is_empty() && continued.is_empty()) {
        number = label;
    }
    Clue {
        axis: Axis::Across,
        number,
        text: markup::with_italics(&text),
        enumeration: enumeration(&item["enumeration"]),
        cells,
        continued,
    }
}

fn name_the_rest(item: &Value, clue: &Clue, has_solution: bool, unused: &mut Unused) {
    unused.markup(&item.to_string());
    for (key, value) in other_fields(item, "number numbers clue enumeration cells continued") {
        match key.as_str() {
            // These say nothing that the grid and the links do not.
            "answer" if has_solution => {}
            "label" if scalar(value) == clue.number || !clue.continued.is_empty() => {}
            key => unused.field("a clue's", key),
        }
    }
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
    let (mut from_zero, mut from_one) = (0, 0);
    for clue in clues.filter(|clue| clue["cells"].is_array()) {
        if positions(&clue["cells"], 0).iter().any(|pos| pos.row == 0 || pos.col == 0) {
            return 0;
        }
        let starts_on_its_number = |first| {
            let start = positions(&clue["cells"], first).first().and_then(|&pos| cells.get(pos)?.square());
            start.is_some_and(|square| square.number == scalar(&clue["number"]))
        };
        from_zero += usize::from(starts_on_its_number(0));
        from_one += usize::from(starts_on_its_number(1));
    }
    if from_zero > from_one { 0 } else { 1 }
}
