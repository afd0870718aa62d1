//! The last step for a word search from any file: build it, and say what is wrong with its words.

use std::collections::HashSet;

use crate::model::text::quoted;
use crate::model::{Diagnostic, Grid, Letter, Metadata, Word, WordSearch};

/// Keeps the first of each spelling. Each word comes with its line, where the file has lines.
pub fn without_repeats(words: &mut Vec<(Option<usize>, Word)>, warnings: &mut Vec<Diagnostic>) {
    let mut seen = HashSet::new();
    words.retain(|(line, word)| {
        let new = seen.insert(word.letters().to_vec());
        if !new {
            warnings.push(
                Diagnostic::warning(format!("{} is listed twice, and is used once.", quoted(word.text())))
                    .at(*line),
            );
        }
        new
    });
}

pub fn word_search(
    metadata: Metadata,
    grid: Grid<Option<Letter>>,
    mut words: Vec<(Option<usize>, Word)>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<WordSearch, Diagnostic> {
    without_repeats(&mut words, warnings);
    let (lines, words): (Vec<_>, Vec<_>) = words.into_iter().unzip();
    let search = WordSearch::new(metadata, grid, words)?;
    if search.keys().next().is_none() {
        let first = search.problem(0).map(|problem| problem.message).unwrap_or_default();
        return Err(Diagnostic::error(format!("None of the words can be found: {first}"))
            .at(lines[0])
            .with_hint("Check that the list belongs to this grid."));
    }
    warnings
        .extend(lines.iter().enumerate().filter_map(|(word, line)| Some(search.problem(word)?.at(*line))));
    Ok(search)
}
