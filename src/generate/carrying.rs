//! What a changed crossword keeps of the last one, beside its clues, and what it cannot.

use crate::model::mentions::mentions;
use crate::model::text::listed;
use crate::model::{Axis, Crossword, Diagnostic, Square};

/// Gives each answer that has stayed its circles, shades, given letters and italics. Returns what was lost.
pub fn carry_over(old: &Crossword, new: &mut Crossword) -> Vec<Diagnostic> {
    let before = old.entries_by_answer();
    let mut stale = Vec::new();
    for index in 0..new.entries().len() {
        let entry = &new.entries()[index];
        let Some(&former) = new.answer(entry).and_then(|answer| before.get(&answer)) else { continue };
        let has_moved = |(number, axis)| !is_same_at(old, new, (axis, &entry.clue[number]));
        if entry.clue == former.clue && mentions(&entry.clue).into_iter().any(has_moved) {
            stale.push(entry.name());
        }
        new.dress_like(index, old, former);
    }
    let mut warnings = Vec::new();
    let lost = losses(old, new);
    if !lost.is_empty() {
        warnings.push(Diagnostic::warning(format!("The changed grid has lost some {}.", listed(lost))));
    }
    if !stale.is_empty() {
        let message =
            format!("An entry that is named in the clue for {} has changed or moved.", listed(stale));
        warnings.push(Diagnostic::warning(message).with_hint("Mend the number in the clue."));
    }
    warnings
}

fn losses(old: &Crossword, new: &Crossword) -> Vec<&'static str> {
    let has_fewer = |has: fn(&Square) -> bool| {
        new.squares().filter(|square| has(square)).count()
            < old.squares().filter(|square| has(square)).count()
    };
    let losses = [
        (has_fewer(|square| square.circled), "circles"),
        (has_fewer(|square| square.shade.is_some()), "shading"),
        (has_fewer(|square| !square.given.is_empty()), "given letters"),
        (old.entries().iter().any(|entry| !entry.continued.is_empty()), "links between clues"),
    ];
    losses.into_iter().filter(|&(is_lost, _)| is_lost).map(|(_, name)| name).collect()
}

fn is_same_at(old: &Crossword, new: &Crossword, (axis, number): (Axis, &str)) -> bool {
    let answer =
        |crossword: &Crossword| crossword.answer(&crossword.entries()[crossword.find(axis, number)?]);
    answer(old).is_none_or(|was| Some(was) == answer(new))
}
