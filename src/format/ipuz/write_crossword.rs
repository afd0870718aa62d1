//! A crossword and the game so far, as fields of the standard and as extras.

use serde_json::{Value, json};

use super::{Fields, Symbols, coordinates, object, rows};
use crate::format::{entries, markup};
use crate::model::text::listed;
use crate::model::{
    Axis, Cell, Crossword, Diagnostic, Entry, Mark, Pos, Progress, Solution, Square, italics,
};

/// What other programs will not get from the file.
pub fn cautions(crossword: &Crossword) -> Vec<Diagnostic> {
    let unusual = [
        (
            crossword.entries().iter().any(|entry| !entries::is_regular(crossword, entry)),
            "entries that do not run straight on from their numbers",
        ),
        (crossword.entries().iter().any(|entry| !entry.continued.is_empty()), "the links between clues"),
    ];
    let names: Vec<&str> =
        unusual.into_iter().filter(|(is_there, _)| *is_there).map(|(_, name)| name).collect();
    let mut cautions = Vec::from_iter(entries::scrambled_is_lost(crossword));
    if !names.is_empty() {
        cautions.push(Diagnostic::warning(format!(
            "Other programs will miss {}, which only Wordloom reads from this file.",
            listed(names)
        )));
    }
    cautions
}

pub fn write(crossword: &Crossword, progress: &Progress) -> (Fields, Fields) {
    let cells = crossword.cells();
    let texts = crossword.squares().flat_map(|square| [&square.solution, &square.number]);
    let symbols = Symbols::apart_from(
        &texts.chain(progress.marks.values().map(|mark| &mark.text)).map(String::as_str).collect(),
    );
    let grid = |open: &dyn Fn(Pos, &Square) -> Value| {
        rows(cells, |pos| match &cells[pos] {
            Cell::Void => Value::Null,
            Cell::Block => json!(symbols.block),
            Cell::Open(square) => open(pos, square),
        })
    };
    let (mut clues, mut unusual) = (Fields::new(), Fields::new());
    for axis in Axis::BOTH {
        let list = || crossword.entries().iter().filter(|entry| entry.axis == axis);
        clues.insert(axis.key().into(), list().map(clue).collect());
        for (nth, entry) in list().enumerate() {
            let path =
                (!entries::is_regular(crossword, entry)).then(|| coordinates(entry.cells.iter().copied()));
            let links = entry
                .continued
                .iter()
                .map(|(axis, number)| json!({"direction": axis.key(), "number": number}));
            let extra = object([("cells", json!(path)), ("continued", links.collect())]);
            unusual.extend(object([(&format!("{} {nth}", axis.key()), extra.into())]));
        }
    }
    let solution = crossword
        .squares()
        .any(|square| !square.solution.is_empty())
        .then(|| grid(&|_, square| json!(square.solution)));
    let typed = |pos, _: &Square| json!(progress.marks.get(&pos).map_or("", |mark| &mark.text));
    let marked = |has: fn(&Mark) -> bool| {
        coordinates(progress.marks.iter().filter(|(_, mark)| has(mark)).map(|(&pos, _)| pos))
    };
    let mut fields = symbols.fields();
    fields.extend(object([
        ("puzzle", grid(&|_, square| labelled(square, &symbols))),
        ("solution", json!(solution)),
        ("saved", json!((!progress.marks.is_empty()).then(|| grid(&typed)))),
        ("showenumerations", json!(crossword.entries().iter().any(|entry| !entry.enumeration.is_empty()))),
        ("clues", clues.into()),
    ]));
    (
        fields,
        object([
            ("entries", unusual.into()),
            ("scrambled", json!(crossword.solution == Solution::Scrambled)),
            ("pencil", marked(|mark| mark.pencil)),
            ("wrong", marked(|mark| mark.wrong)),
            ("revealed", marked(|mark| mark.revealed)),
        ]),
    )
}

fn number(label: &str) -> Value {
    label.parse::<u32>().ok().filter(|number| number.to_string() == label).map_or(json!(label), Value::from)
}

fn clue(entry: &Entry) -> Value {
    let html = |(run, is_italic)| {
        if is_italic { format!("<i>{}</i>", markup::escaped(run)) } else { markup::escaped(run) }
    };
    let text: String = italics::runs(&entry.clue, &entry.italics).into_iter().map(html).collect();
    let number = number(&entry.number);
    if entry.enumeration.is_empty() {
        json!([number, text])
    } else {
        json!({"number": number, "clue": text, "enumeration": entry.enumeration})
    }
}

fn labelled(square: &Square, symbols: &Symbols) -> Value {
    let label = match square.number.as_str() {
        "" => number(&symbols.empty),
        // As a JSON number it would be read as no label.
        Symbols::EMPTY => json!(Symbols::EMPTY),
        own => number(own),
    };
    let style = object([
        ("shapebg", json!(square.circled.then_some("circle"))),
        ("color", json!(square.shade.map(|[red, green, blue]| format!("{red:02X}{green:02X}{blue:02X}")))),
        (
            "barred",
            json!([if square.bar_above { "T" } else { "" }, if square.bar_left { "L" } else { "" }].concat()),
        ),
    ]);
    let others = object([("style", style.into()), ("value", json!(square.given))]);
    if others.is_empty() {
        label
    } else {
        Fields::from_iter([("cell".to_owned(), label)].into_iter().chain(others)).into()
    }
}
