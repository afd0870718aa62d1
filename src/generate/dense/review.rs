//! What an editor would say of a grid and its clues.

use std::collections::{HashMap, HashSet};

use super::company::SHORTEST_CONTAINED;
use super::flow::Flow;
use crate::generate::clues::printed_in;
use crate::lexicon::Dictionary;
use crate::model::text::{counted, listed};
use crate::model::{Entry, Letter, Sketch};

const MOST_NAMED: usize = 4;

/// `entries` have their clues. Only an American grid must have every letter crossed.
pub fn remarks(
    sketch: &Sketch,
    entries: &[Entry],
    dictionary: Option<&Dictionary>,
    is_american: bool,
) -> Vec<String> {
    let mut remarks = of_pattern(sketch, entries, is_american);
    let answers: Vec<(&Entry, Vec<Letter>)> = entries
        .iter()
        .map(|entry| (entry, sketch.answer(entry)))
        .filter(|(_, answer)| !answer.is_empty())
        .collect();
    let texts: Vec<String> = answers.iter().map(|(_, answer)| Letter::join(answer)).collect();
    let (mut stems, mut clues) = (HashMap::new(), HashMap::new());
    for ((entry, answer), text) in answers.iter().zip(&texts) {
        let own_stems = dictionary.map_or_else(|| vec![text.clone()], |dictionary| dictionary.stems(answer));
        let earlier = own_stems.into_iter().filter_map(|stem| stems.insert(stem, text)).last();
        remarks.extend(earlier.map(|other| {
            if other == text {
                format!("{text} is there twice.")
            } else {
                format!("{other} and {text} are forms of one word.")
            }
        }));
        let outer = texts
            .iter()
            .find(|other| answer.len() >= SHORTEST_CONTAINED && *other != text && other.contains(text));
        remarks.extend(outer.map(|outer| format!("{text} is inside {outer}.")));
        let printed = printed_in(&entry.clue).into_iter().find(|word| texts.contains(word));
        remarks.extend(printed.map(|word| format!("{word} is printed in the clue of {}.", entry.name())));
        let twin = clues.insert(&entry.clue, entry.name()).filter(|_| !entry.clue.is_empty());
        remarks.extend(twin.map(|twin| format!("{twin} and {} have the same clue.", entry.name())));
    }
    let is_stranger = |(entry, answer): &&(&Entry, Vec<Letter>)| {
        entry.clue.is_empty() && dictionary.is_some_and(|dictionary| dictionary.find(answer).is_none())
    };
    remarks.extend(named(
        "Not in the dictionary",
        answers.iter().filter(is_stranger).map(|(_, answer)| Letter::join(answer)),
    ));
    remarks.extend(named(
        "No clue yet",
        answers.iter().filter(|(entry, _)| entry.clue.is_empty()).map(|(entry, _)| entry.name()),
    ));
    remarks
}

fn of_pattern(sketch: &Sketch, entries: &[Entry], is_american: bool) -> Vec<String> {
    let (apart, hinge) = Flow::default().weak_points(&sketch.cells.map(|cell| cell.square().is_none()));
    let (mut once, mut twice) = (HashSet::new(), HashSet::new());
    for &pos in entries.iter().flat_map(|entry| &entry.cells) {
        if !once.insert(pos) {
            twice.insert(pos);
        }
    }
    let lacking = sketch
        .cells
        .positions()
        .filter(|&pos| sketch.is_open(pos) && !if is_american { &twice } else { &once }.contains(&pos));
    let remarks = [
        (apart > 0).then(|| "The grid is not in one piece.".to_owned()),
        hinge
            .filter(|_| is_american && apart == 0)
            .map(|(cells, pos)| format!("A section of {} hangs on {pos}.", counted(cells, "cell"))),
        named("Under three letters", entries.iter().filter(|entry| entry.cells.len() < 3).map(Entry::name)),
        named(if is_american { "Not crossed" } else { "In no entry" }, lacking.map(|pos| pos.to_string())),
    ];
    remarks.into_iter().flatten().collect()
}

fn named(what: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let mut names: Vec<String> = names.collect();
    if names.len() > MOST_NAMED {
        let more = names.split_off(MOST_NAMED - 1).len();
        names.push(format!("{more} more"));
    }
    (!names.is_empty()).then(|| format!("{what}: {}.", listed(names)))
}
