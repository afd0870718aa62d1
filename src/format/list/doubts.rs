//! Looks over a finished list for signs that it was misread.

use super::apply::{Found, UNUSED_COLUMN};
use super::reading::{NAMED_BY_HEADER, Overrides, Reading, STATED_IN_FILE, Separator};
use super::table::{Table, script_of};
use crate::model::text::quoted;
use crate::model::{Diagnostic, Word};

/// A list whose entries have this many words on average is one of sentences.
const WORDS_IN_A_SENTENCE: usize = 4;
/// No grid on a page has room for more letters than this in a line.
const MOST_LETTERS: usize = 30;

/// A warning for an implausible result, with its likely cause and the option that settles it.
pub fn implausible(found: &Found, table: &Table, reading: &Reading, told: &Overrides) -> Option<Diagnostic> {
    if told.words.is_some() {
        return None;
    }
    if told.separator != Some(Separator::None) {
        if let Some(entry) = too_long(found) {
            return Some(uncut(entry, "is long for a word", table));
        }
        if let Some(entry) = in_two_scripts(found, reading) {
            return Some(uncut(entry, "is in two scripts", table));
        }
    }
    if told.clues.is_some() || reading.clues.doubt.is_some() {
        return None;
    }
    mostly_unused(found, reading)
}

/// For an entry that may be more than the word.
fn uncut((line, word): &(usize, Word), oddity: &str, table: &Table) -> Diagnostic {
    let hint = if table.width() > 1 {
        "The words may be in another column (--word-column), or the separator may be another (--separator)."
    } else {
        "If it has a clue or several words in it, name what stands between them with --separator."
    };
    Diagnostic::warning(format!("{} {oddity}.", quoted(word.text()))).at(*line).with_hint(hint)
}

/// The first entry of a list of sentences, or else one that no grid would hold.
fn too_long(found: &Found) -> Option<&(usize, Word)> {
    let parts: usize = found.words.iter().map(|(_, word)| word.text().split(' ').count()).sum();
    let are_sentences = parts >= WORDS_IN_A_SENTENCE * found.words.len();
    found.words.iter().find(|(_, word)| are_sentences || word.len() > MOST_LETTERS)
}

/// The first entry that ends in another script than it starts in, if most lines do and none was cut.
fn in_two_scripts<'f>(found: &'f Found, reading: &Reading) -> Option<&'f (usize, Word)> {
    if reading.separator.as_ref()?.value != Separator::None {
        return None;
    }
    let mixes_scripts =
        |text: &str| !text.is_ascii() && script_of(text) != text.rsplit(' ').find_map(script_of);
    let mut mixed = found.words.iter().filter(|(_, word)| mixes_scripts(word.text()));
    if mixed.clone().count() * 2 > found.words.len() { mixed.next() } else { None }
}

fn mostly_unused(found: &Found, reading: &Reading) -> Option<Diagnostic> {
    let column = reading.words.value.column()?;
    let is_named = reading.words.reason == NAMED_BY_HEADER
        || reading.separator.as_ref().is_some_and(|separator| separator.reason == STATED_IN_FILE);
    let unused = found.left_out.iter().filter(|cell| cell.why == UNUSED_COLUMN).count();
    let used: usize = found.words.iter().map(|(_, word)| 1 + usize::from(word.clue().is_some())).sum();
    if is_named || unused <= used {
        return None;
    }
    let message = format!("Most cells are not used: the words are taken from column {}.", column + 1);
    Some(Diagnostic::warning(message).with_hint("Name another with --word-column, or use --word-column all."))
}
