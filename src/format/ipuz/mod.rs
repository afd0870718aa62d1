//! The ipuz JSON format, for both kinds of puzzle.
//!
//! What the standard has no field for, or strict validators refuse, goes under one extension key.

mod about;
mod read_clues;
mod read_crossword;
mod word_search;
mod write_crossword;

use std::collections::HashSet;

pub(super) use about::DATE;
use read_crossword::Variety;
use serde_json::{Map, Value, json};

use super::unused::Unused;
use super::{Opened, Written, entries};
use crate::model::text::{is_among, quoted};
use crate::model::{Diagnostic, Grid, Pos, Progress, Puzzle, limits};

const EXTENSION: &str = "wordloom:extras";

pub fn read(text: &str) -> Result<Opened, Diagnostic> {
    let json = text
        .trim_start()
        .strip_prefix("ipuz(")
        .map_or(text, |call| call.trim_end().trim_end_matches([';', ')']));
    from_value(&super::json::parse(json)?)
}

pub fn from_value(root: &Value) -> Result<Opened, Diagnostic> {
    let kinds: Vec<String> = if root["kind"].is_string() {
        vec![scalar(&root["kind"])]
    } else {
        items(&root["kind"]).iter().map(scalar).collect()
    };
    let is = |name: &str| kinds.iter().any(|kind| kind.contains(name));
    if let Some(name) = ["acrostic", "arrowword", "filippine", "coded"].into_iter().find(|name| is(name)) {
        Err(entries::needs(&format!("{name} play")))
    } else if is("/wordsearch") {
        word_search::read(root)
    } else if is("/crossword") {
        read_crossword::read(
            root,
            Variety { is_diagramless: is("diagramless"), is_jigsaw: is("logiccrossword") },
        )
    } else if let Some(kind) = kinds.first() {
        Err(entries::needs(&format!("the kind {}", quoted(kind))))
    } else {
        Err(Diagnostic::error("This JSON file is not an ipuz puzzle: it has no \"kind\"."))
    }
}

pub fn write(puzzle: &Puzzle, progress: &Progress) -> Written {
    let warnings = puzzle.as_crossword().map(write_crossword::cautions).unwrap_or_default();
    Written { bytes: (laid_out(&to_value(puzzle, progress), 0) + "\n").into_bytes(), warnings }
}

/// One row or clue on each line: easy to read, and far smaller than fully indented JSON.
fn laid_out(value: &Value, depth: usize) -> String {
    let pad = "  ".repeat(depth);
    let wrap = |open, parts: Vec<String>, close| {
        format!("{open}\n{pad}  {}\n{pad}{close}", parts.join(&format!(",\n{pad}  ")))
    };
    let field = |(key, value): (&String, &Value)| format!("{}: {}", json!(key), laid_out(value, depth + 1));
    match value {
        Value::Object(fields) if depth < 2 && !fields.is_empty() => {
            wrap('{', fields.iter().map(field).collect(), '}')
        }
        Value::Array(items) if items.first().is_some_and(|item| item.is_array() || item.is_object()) => {
            wrap('[', items.iter().map(Value::to_string).collect(), ']')
        }
        other => other.to_string(),
    }
}

pub fn to_value(puzzle: &Puzzle, progress: &Progress) -> Value {
    let (kind, (fields, mut extras)) = match puzzle {
        Puzzle::WordSearch(search) => ("wordsearch", word_search::write(search, progress)),
        Puzzle::Crossword(crossword) => ("crossword", write_crossword::write(crossword, progress)),
    };
    let mut root = object([
        ("version", json!("http://ipuz.org/v2")),
        ("kind", json!([format!("http://ipuz.org/{kind}#1")])),
    ]);
    about::write(puzzle.metadata(), &mut root, &mut extras);
    let (height, width) = puzzle.size();
    root.insert("dimensions".into(), json!({"width": width, "height": height}));
    root.extend(fields);
    extras.extend(object([("seconds", json!(Some(progress.millis / 1000).filter(|&seconds| seconds > 0)))]));
    root.extend(object([(EXTENSION, extras.into())]));
    root.into()
}

type Fields = Map<String, Value>;

fn is_blank(value: &Value) -> bool {
    [json!(null), json!(""), json!([]), json!({}), json!(false)].contains(value)
}

/// The fields that have anything in them.
fn object<const N: usize>(fields: [(&str, Value); N]) -> Fields {
    fields
        .into_iter()
        .filter(|(_, value)| !is_blank(value))
        .map(|(key, value)| (key.to_owned(), value))
        .collect()
}

/// An object's fields that have anything in them, but for the `used` ones, which have spaces between them.
fn other_fields<'a>(value: &'a Value, used: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    value.as_object().into_iter().flatten().filter(|(key, value)| !is_among(key, used) && !is_blank(value))
}

/// The value of a cell of letters. Of several that are accepted, it is the first.
fn first_value<'a>(cell: &'a Value, unused: &mut Unused) -> &'a Value {
    let by_axis = ["value", "Across", "Down"].map(|key| &cell[key]);
    let stated = if cell.is_object() {
        by_axis.into_iter().filter(|value| !value.is_null()).collect()
    } else {
        vec![cell]
    };
    let mut values = stated
        .into_iter()
        .flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    let first = values.next().unwrap_or(&Value::Null);
    if values.any(|other| other != first) {
        unused.feature("alternative letters for a cell (only the first counts)");
    }
    // Some writers repeat the cell's number here.
    for (key, _) in other_fields(cell, "value Across Down cell") {
        unused.field("a letter's", key);
    }
    first
}

/// What stands for a block and for an empty cell.
struct Symbols {
    block: String,
    empty: String,
}

impl Symbols {
    const BLOCK: &str = "#";
    const EMPTY: &str = "0";

    fn of_file(root: &Value) -> Self {
        let symbol =
            |key: &str, usual: &str| if root[key].is_null() { usual.to_owned() } else { scalar(&root[key]) };
        Self { block: symbol("block", Self::BLOCK), empty: symbol("empty", Self::EMPTY) }
    }

    /// The usual ones, unless a cell holds them.
    fn apart_from(texts: &HashSet<&str>) -> Self {
        let block =
            (1..).map(|length| Self::BLOCK.repeat(length)).find(|block| !texts.contains(block.as_str()));
        let empty = if texts.contains(Self::EMPTY) { "" } else { Self::EMPTY };
        Self { block: block.unwrap_or_default(), empty: empty.to_owned() }
    }

    fn fields(&self) -> Fields {
        let symbols = [("block", &self.block, Self::BLOCK), ("empty", &self.empty, Self::EMPTY)];
        symbols
            .into_iter()
            .filter(|(_, own, usual)| own != usual)
            .map(|(key, own, _)| (key.to_owned(), json!(own)))
            .collect()
    }
}

fn rows<T>(grid: &Grid<T>, cell: impl Fn(Pos) -> Value) -> Value {
    (0..grid.rows())
        .map(|row| (0..grid.cols()).map(|col| cell(Pos::new(row, col))).collect::<Value>())
        .collect()
}

/// As ipuz has them: [column, row], from 1.
fn coordinates(cells: impl Iterator<Item = Pos>) -> Value {
    cells.map(|pos| json!([pos.col + 1, pos.row + 1])).collect()
}

fn positions(list: &Value, first: usize) -> Vec<Pos> {
    let index = |value: &Value| scalar(value).parse::<usize>().ok()?.checked_sub(first);
    items(list).iter().filter_map(|pair| Some(Pos::new(index(&pair[1])?, index(&pair[0])?))).collect()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Numbers and strings stand for each other throughout.
fn scalar(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// A cell is its value, or an object that holds it under `key`.
fn unwrapped<'a>(cell: &'a Value, key: &str) -> &'a Value {
    if cell.is_object() { &cell[key] } else { cell }
}

fn elapsed(root: &Value) -> Progress {
    Progress {
        millis: root[EXTENSION]["seconds"].as_u64().unwrap_or(0).min(u32::MAX.into()) * 1000,
        ..Progress::default()
    }
}

/// The size, once the rows under `key` are seen to have it.
fn size(root: &Value, key: &str) -> Result<(usize, usize), Diagnostic> {
    let lines = items(&root[key]);
    let stated = |name: &str| scalar(&root["dimensions"][name]).parse::<usize>().ok();
    let (rows, cols) =
        (stated("height").unwrap_or(lines.len()), stated("width").unwrap_or(items(&root[key][0]).len()));
    limits::check_size(rows, cols)?;
    if lines.len() != rows {
        return Err(Diagnostic::error(format!(
            "\"{key}\" has {} rows, but the puzzle is {rows} high.",
            lines.len()
        )));
    }
    match lines.iter().position(|line| items(line).len() != cols) {
        Some(row) => {
            Err(Diagnostic::error(format!("Row {} of \"{key}\" does not have {cols} cells.", row + 1)))
        }
        None => Ok((rows, cols)),
    }
}
