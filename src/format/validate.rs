//! The last step for a word search from any file: build it, and say what is wrong with its words.

use std::hash::Hash;

use crate::model::text::quoted;
use crate::model::{Diagnostic, Grid, Letter, Metadata, Word, WordSearch, drop_repeats};

/// A word with its line, where the file has lines.
pub type Listed = (Option<usize>, Word);

/// Keeps the first of the words that are alike, and names the others.
pub fn without_repeats<K: Eq + Hash>(
    words: &mut Vec<Listed>,
    warnings: &mut Vec<Diagnostic>,
    likeness: impl Fn(&Word) -> K,
) {
    for (line, word) in drop_repeats(words, |(_, word)| likeness(word)) {
        warnings.push(
            Diagnostic::warning(format!("{} is listed twice, and is used once.", quoted(word.text())))
                .at(line),
        );
    }
}

pub fn word_search(
    metadata: Metadata,
    grid: Grid<Option<Letter>>,
    mut words: Vec<Listed>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<WordSearch, Diagnostic> {
    without_repeats(&mut words, warnings, |word| word.letters().to_vec());
    let (lines, words): (Vec<_>, Vec<_>) = words.into_iter().unzip();
    let search = WordSearch::new(metadata, grid, words)?;
    if search.keys().next().is_none() {
        let first = search.problem(0).map(|problem| problem.message).unwrap_or_default();
        return Err(Diagnostic::error(format!("None of the words can be found: {first}"))
            .at(lines[0])
            .with_hint("Check that the list belongs to this grid."));
    }
    for (word, line) in lines.into_iter().enumerate() {
        if let Some(problem) = search.problem(word) {
            warnings.push(problem.at(line));
        }
    }
    Ok(search)
}
