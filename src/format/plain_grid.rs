//! A crossword as .puz and .xd hold it: blocks and letters, with numbers that follow from those alone.

use std::collections::HashMap;

use crate::model::{Cell, Crossword, Entry, Language, Square, numbering};

pub const MIRRORED: &str = "answers that run from right to left (the grid is mirrored)";

/// Each entry of the plain grid in the plain order, with the puzzle's own entry that starts there.
pub fn slots(crossword: &Crossword) -> Vec<(Entry, Option<&Entry>)> {
    let plain = crossword
        .cells()
        .map(|cell| if cell.square().is_some() { Cell::Open(Square::default()) } else { Cell::Block });
    let own: HashMap<_, &Entry> =
        crossword.entries().iter().map(|entry| ((entry.axis, entry.cells[0]), entry)).collect();
    let with_own = |slot: Entry| {
        let entry = own.get(&(slot.axis, slot.cells[0])).copied();
        (slot, entry)
    };
    numbering::standard_entries(&plain).into_iter().map(with_own).collect()
}

/// What neither format holds, each with whether this crossword has it.
pub fn lost(crossword: &Crossword) -> Vec<(bool, &'static str)> {
    let slots = slots(crossword);
    let is_same = |(slot, entry): &(Entry, Option<&Entry>)| {
        entry.is_some_and(|entry| entry.cells == slot.cells && entry.number == slot.number)
    };
    let about = &crossword.metadata;
    vec![
        (crossword.squares().any(|square| square.bar_above || square.bar_left), "bars"),
        (
            slots.len() != crossword.entries().len() || !slots.iter().all(is_same),
            "this numbering (clues go to the plain grid's entries, and any without one are lost)",
        ),
        (
            crossword.no_checking().is_some()
                && crossword.squares().any(|square| square.solution != square.given),
            "a partial solution",
        ),
        (about.language.as_ref().is_some_and(Language::is_determined), "the language"),
        (crossword.entries().iter().any(|entry| !entry.continued.is_empty()), "the links between clues"),
        (!about.briefing.instructions.is_empty(), "the instructions"),
    ]
}
