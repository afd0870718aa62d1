use serde_json::{Value, json};

use super::{Fields, coordinates, object, rows};
use crate::format::{entries, markup};
use crate::model::{Axis, Cell, Crossword, Entry, Mark, Pos, Progress, Solution, Square, italics};

pub fn write(crossword: &Crossword, progress: &Progress) -> (Fields, Fields) {
    let cells = crossword.cells();
    let grid = |open: &dyn Fn(Pos, &Square) -> Value| {
        rows(cells, |pos| match &cells[pos] {
            Cell::Void => Value::Null,
            Cell::Block => json!("#"),
            Cell::Open(square) => open(pos, square),
        })
    };
    let (mut clues, mut unusual) = (Fields::new(), Fields::new());
    for axis in Axis::BOTH {
        let listed = || crossword.entries().iter().filter(|entry| entry.axis == axis);
        clues.insert(axis.key().into(), listed().map(clue).collect());
        for (nth, entry) in listed().enumerate() {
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
    let solution = (crossword.solution == Solution::Known).then(|| grid(&|_, square| json!(square.solution)));
    let typed = |pos, _: &Square| json!(progress.marks.get(&pos).map_or("", |mark| &mark.text));
    let marked = |has: fn(&Mark) -> bool| {
        coordinates(progress.marks.iter().filter(|(_, mark)| has(mark)).map(|(&pos, _)| pos))
    };
    (
        object([
            ("puzzle", grid(&|_, square| labelled(square))),
            ("solution", json!(solution)),
            ("saved", json!((!progress.marks.is_empty()).then(|| grid(&typed)))),
            (
                "showenumerations",
                json!(crossword.entries().iter().any(|entry| !entry.enumeration.is_empty())),
            ),
            ("clues", clues.into()),
        ]),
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

fn labelled(square: &Square) -> Value {
    let label = if square.number.is_empty() { json!(0) } else { number(&square.number) };
    let style = object([
        ("shapebg", json!(square.circled.then_some("circle"))),
        ("color", json!(square.shade.map(|[red, green, blue]| format!("{red:02X}{green:02X}{blue:02X}")))),
        (
            "barred",
            json!([if square.bar_above { "T" } else { "" }, if square.bar_left { "L" } else { "" }].concat()),
        ),
    ]);
    let fields = object([("cell", label.clone()), ("style", style.into()), ("value", json!(square.given))]);
    if fields.len() > 1 { fields.into() } else { label }
}
