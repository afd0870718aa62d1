//! Looks over a finished list for signs that it was misread.

use super::apply::Found;
use super::reading::{Overrides, Reading, Separator, Words};
use super::table::{Table, script_of};
use crate::model::text::quoted;
use crate::model::{Diagnostic, Word};

/// A list whose entries have this many words on average is one of sentences.
const WORDS_IN_A_SENTENCE: usize = 4;
/// No grid on a page has room for more letters than this in a line.
const MOST_LETTERS: usize = 30;

/// A warning for an implausible result, with its likely cause and the option that settles it.
pub fn implausible(found: &Found, table: &Table, reading: &Reading, told: &Overrides) -> Option<Diagnostic> {
    if told.separator.is_some() && told.words.is_some() {
        return None;
    }
    let parts = |word: &Word| word.text().split(' ').count();
    let count = found.words.len();
    let are_sentences =
        found.words.iter().map(|(_, word)| parts(word)).sum::<usize>() >= WORDS_IN_A_SENTENCE * count;
    let too_long = found.words.iter().find(|(_, word)| are_sentences || word.len() > MOST_LETTERS);
    let mixes_scripts = |word: &Word| script_of(word.text()) != word.text().rsplit(' ').find_map(script_of);
    let mixed = found.words.iter().filter(|(_, word)| !word.text().is_ascii() && mixes_scripts(word));
    let is_uncut = reading.separator.as_ref().is_some_and(|separator| separator.value == Separator::None);
    let suspect = too_long.or(mixed.clone().next().filter(|_| is_uncut && mixed.count() * 2 > count));
    if let Some((line, word)) =
        suspect.filter(|_| told.separator != Some(Separator::None) && told.words.is_none())
    {
        let hint = if table.width() > 1 {
            "The words may be in another column (--word-column), or the separator may be another (--separator)."
        } else {
            "If it has a clue or several words in it, name what stands between them with --separator."
        };
        return Some(
            Diagnostic::warning(format!("{} is long for a word.", quoted(word.text())))
                .at(*line)
                .with_hint(hint),
        );
    }
    let unused = found.left_out.iter().filter(|cell| cell.why == "an unused column");
    let used: usize = found.words.iter().map(|(_, word)| 1 + usize::from(word.clue().is_some())).sum();
    let is_said = reading.clues.doubt.is_some() || told.words.is_some() || told.clues.is_some();
    let (Words::Column(column), false) = (reading.words.value, is_said) else { return None };
    let is_named = reading.words.reason.contains("header")
        || reading.separator.as_ref().is_some_and(|s| s.reason.contains("file"));
    (unused.count() > used && !is_named).then(|| {
        Diagnostic::warning(format!(
            "Most cells are not used: the words are taken from column {}.",
            column + 1
        ))
        .with_hint("Name another with --word-column, or use --word-column all.")
    })
}
