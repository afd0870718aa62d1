//! Turns a grid of letters into a numbered, clued crossword.

use std::collections::HashMap;

use super::job::Job;
use super::recipe::Style;
use crate::lexicon::{Dictionary, Theme};
use crate::model::text::listed;
use crate::model::{Cell, Crossword, Diagnostic, Entry, Grid, Letter, Puzzle, Square, Word, numbering};

/// The previous crossword as makers see one, with its across answers running to the right.
pub fn previous_crossword(job: &Job<'_>) -> Option<Crossword> {
    let crossword = job.start.previous?.as_crossword()?;
    Some(if crossword.is_right_to_left() { crossword.mirrored() } else { crossword.clone() })
}

/// `gap` is what stands where there is no letter. Each answer takes the clue that came with its word, or
/// else the one that it had before, or else one from the recipe's dictionary, the clue bank or a theme.
pub fn assemble(
    job: &mut Job<'_>,
    letters: &Grid<Option<Letter>>,
    gap: &Cell,
    words: &[Word],
) -> Result<Crossword, Diagnostic> {
    let recipe = job.recipe;
    let open = |letter: Letter| Cell::Open(Square { solution: letter.to_string(), ..Square::default() });
    let mut cells = letters.map(|letter| letter.map_or_else(|| gap.clone(), open));
    let mut entries = numbering::number(&mut cells);
    let own: HashMap<&[Letter], &Word> = words.iter().map(|word| (word.letters(), word)).collect();
    let previous = job.start.previous.and_then(Puzzle::as_crossword);
    let entries_before = previous
        .into_iter()
        .flat_map(|old| old.entries().iter().map(move |entry| (old.answer(entry), entry)));
    let before: HashMap<Option<String>, &Entry> = entries_before.collect();
    let is_british = recipe.crossword().is_some_and(|options| options.style == Style::British);
    let gives_lengths = is_british || previous.is_some_and(gives_every_length) && !recipe.is_dense();
    let own_dictionary = recipe.dictionary.as_ref().and_then(|_| recipe.dictionary("clue").ok());
    let is_english = recipe.spelling().is_english();
    for entry in &mut entries {
        let answer: Vec<Letter> = entry.cells.iter().filter_map(|&pos| letters[pos]).collect();
        let (word, old) = (own.get(&answer[..]), before.get(&Some(Letter::join(&answer))));
        let mut listed_as = None;
        let bank = if recipe.is_dense() { Dictionary::for_dense_grids } else { Dictionary::built_in };
        let mut look_up = |dictionary: &Dictionary| {
            let listing = dictionary.find(&answer)?;
            listed_as =
                Word::new(dictionary.entry(listing)).ok().map(|word| word.with_letters(answer.clone()));
            job.dice.pick(&dictionary.clues(listing)).map(|&clue| clue.to_owned())
        };
        entry.clue = word
            .and_then(|word| word.clue().map(str::to_owned))
            .or_else(|| recipe.other_clues.get(&Letter::join(&answer)).cloned())
            .or_else(|| old.map(|old| old.clue.clone()).filter(|clue| !clue.is_empty()))
            .or_else(|| look_up(own_dictionary.as_deref()?))
            .or_else(|| is_english.then(|| look_up(&bank()))?)
            .or_else(|| is_english.then(|| Theme::clue_for(&answer))?)
            .unwrap_or_default();
        // An American grid gives no lengths for its own phrases, only for the user's.
        let spelled = word.copied().or(listed_as.as_ref().filter(|_| gives_lengths));
        entry.enumeration = match (spelled.map(|word| word.enumeration(recipe.language.as_ref())), old) {
            (Some(lengths), _) if lengths.contains([',', '-']) => lengths,
            (None, Some(old)) if gives_lengths && !old.enumeration.is_empty() => old.enumeration.clone(),
            _ if gives_lengths => answer.len().to_string(),
            _ => String::new(),
        };
    }
    let crossword = Crossword::new(recipe.metadata(), cells, entries)?;
    Ok(if recipe.is_right_to_left() { crossword.mirrored() } else { crossword })
}

/// Whether even its single words have their lengths after their clues.
fn gives_every_length(crossword: &Crossword) -> bool {
    let lengths = || crossword.entries().iter().map(|entry| &entry.enumeration);
    lengths().all(|lengths| !lengths.is_empty()) && lengths().any(|lengths| !lengths.contains([',', '-']))
}

/// Names the entries that still need a clue.
pub fn missing(crossword: &Crossword) -> Option<Diagnostic> {
    let unclued = crossword.entries().iter().filter(|entry| entry.clue.trim().is_empty());
    let names: Vec<String> = unclued
        .map(|entry| {
            entry.name() + &crossword.answer(entry).map(|word| format!(" ({word})")).unwrap_or_default()
        })
        .collect();
    let verb = if names.len() == 1 { "needs" } else { "need" };
    (!names.is_empty()).then(|| Diagnostic::warning(format!("{} {verb} a clue.", listed(&names))))
}
