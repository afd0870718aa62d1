//! Turns a grid of letters into a numbered, clued crossword.

use super::{Dice, Recipe};
use crate::lexicon::{Dictionary, Theme};
use crate::model::text::listed;
use crate::model::{Cell, Crossword, Diagnostic, Grid, Letter, Metadata, Square, Word, numbering};

/// `gap` is what stands where there is no letter. Each answer takes the clue that came with its word,
/// or else one from the recipe's dictionary, the clue bank or a theme.
pub fn assemble(
    letters: &Grid<Option<Letter>>,
    gap: &Cell,
    words: &[Word],
    recipe: &Recipe,
    dice: &mut Dice,
) -> Result<Crossword, Diagnostic> {
    let open = |letter: Letter| Cell::Open(Square { solution: letter.to_string(), ..Square::default() });
    let mut cells = letters.map(|letter| letter.map_or_else(|| gap.clone(), open));
    let mut entries = numbering::number(&mut cells);
    for entry in &mut entries {
        let answer: Vec<Letter> = entry.cells.iter().filter_map(|&pos| letters[pos]).collect();
        let word = words.iter().find(|word| word.letters() == answer);
        let mut look_up = |dictionary: &Dictionary| {
            dice.pick(&dictionary.clues(dictionary.find(&answer)?)).map(|&clue| clue.to_owned())
        };
        let own = word.and_then(Word::clue).map(str::to_owned);
        entry.clue = own
            .or_else(|| look_up(recipe.dictionary.as_deref()?))
            .or_else(|| look_up(&Dictionary::built_in()))
            .or_else(|| Theme::clue_for(&answer))
            .unwrap_or_default();
        entry.enumeration = match word.map(Word::enumeration) {
            Some(lengths) if lengths.contains([',', '-']) => lengths,
            _ if recipe.wants_enumerations() => answer.len().to_string(),
            _ => String::new(),
        };
    }
    Crossword::new(Metadata::default(), cells, entries)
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
