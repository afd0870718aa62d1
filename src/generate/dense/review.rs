//! What an editor would say of a grid and its clues.

use std::collections::{HashMap, HashSet};

use super::company::SHORTEST_CONTAINED;
use super::design::SHORTEST_ENTRY;
use super::flow::Flow;
use crate::generate::clues::printed_in;
use crate::lexicon::Dictionary;
use crate::model::text::{counted, listed_briefly};
use crate::model::{Entry, Letter, Sketch};

const MOST_NAMED: usize = 3;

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
    let mut stems = HashMap::new();
    let mut clues = HashMap::new();
    for ((entry, answer), text) in answers.iter().zip(&texts) {
        let own_stems = dictionary.map_or_else(|| vec![text.clone()], |dictionary| dictionary.stems(answer));
        let earlier = own_stems.into_iter().filter_map(|stem| stems.insert(stem, text)).last();
        match earlier {
            Some(other) if other == text => remarks.push(format!("{text} is there twice.")),
            Some(other) => remarks.push(format!("{other} and {text} are forms of one word.")),
            None => {}
        }
        if answer.len() >= SHORTEST_CONTAINED
            && let Some(outer) = texts.iter().find(|other| *other != text && other.contains(text))
        {
            remarks.push(format!("{text} is inside {outer}."));
        }
        if let Some(word) = printed_in(&entry.clue).into_iter().find(|word| texts.contains(word)) {
            remarks.push(format!("{word} is printed in the clue of {}.", entry.name()));
        }
        if !entry.clue.is_empty()
            && let Some(twin) = clues.insert(&entry.clue, entry.name())
        {
            remarks.push(format!("{twin} and {} have the same clue.", entry.name()));
        }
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
    let mut once = HashSet::new();
    let mut twice = HashSet::new();
    for &pos in entries.iter().flat_map(|entry| &entry.cells) {
        if !once.insert(pos) {
            twice.insert(pos);
        }
    }
    let (served, lack) = if is_american { (twice, "Not crossed") } else { (once, "In no entry") };
    let lacking = sketch.cells.positions().filter(|&pos| sketch.is_open(pos) && !served.contains(&pos));
    let short = entries.iter().filter(|entry| entry.cells.len() < SHORTEST_ENTRY);
    let mut remarks = Vec::new();
    if apart > 0 {
        remarks.push("The grid is not in one piece.".to_owned());
    } else if is_american && let Some((cells, pos)) = hinge {
        remarks.push(format!("A section of {} hangs on {pos}.", counted(cells, "cell")));
    }
    remarks.extend(named("Under three letters", short.map(Entry::name)));
    remarks.extend(named(lack, lacking.map(|pos| pos.to_string())));
    remarks
}

fn named(what: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let names = listed_briefly(MOST_NAMED, names);
    (!names.is_empty()).then(|| format!("{what}: {names}."))
}
