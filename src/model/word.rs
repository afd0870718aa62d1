use std::collections::HashSet;
use std::hash::Hash;

use unicode_normalization::UnicodeNormalization;

use super::limits::MAX_SIDE;
use super::text::{printable, quoted};
use super::{Diagnostic, Language, Letter, Spelling};

/// Room for the longest letters in every cell of a row. Longer text is refused without being spelled.
const MOST_BYTES: usize = 32 * MAX_SIDE;

/// A word or phrase: its spelling as typed, the letters that stand in the grid, and perhaps a clue.
///
/// ```
/// let word = wordloom::Word::new("T-shirt")?.with_clue("Casual top");
/// assert_eq!((word.text(), word.letters().len()), ("T-shirt", 6));
/// # Ok::<(), wordloom::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    text: String,
    letters: Vec<Letter>,
    clue: Option<String>,
}

impl Word {
    /// Fails if `text` has no letters, or more than any grid can hold.
    pub fn new(text: &str) -> Result<Self, Diagnostic> {
        let too_long = || Diagnostic::error(format!("{} is longer than {MAX_SIDE} letters.", quoted(text)));
        if text.len() > MOST_BYTES {
            return Err(too_long());
        }
        let text = printable(text.trim());
        let text: String = if text.is_ascii() { text } else { text.nfc().collect() };
        let letters = Letter::spell(&text);
        match letters.len() {
            0 => Err(Diagnostic::error(format!("{} has no letters.", quoted(&text)))),
            1..=MAX_SIDE => Ok(Self { text, letters, clue: None }),
            _ => Err(too_long()),
        }
    }

    /// The same word with a clue; a blank clue is none.
    #[must_use]
    pub fn with_clue(self, clue: &str) -> Self {
        Self { clue: Some(printable(clue.trim())).filter(|clue| !clue.is_empty()), ..self }
    }

    /// The spelling in the list.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The letters in the grid.
    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    /// The clue, if it has one.
    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    pub(crate) fn len(&self) -> usize {
        self.letters.len()
    }

    pub(crate) fn with_letters(self, letters: Vec<Letter>) -> Self {
        Self { letters, ..self }
    }

    /// Whether `typed` means this word, whatever its case, spacing or accents.
    pub(crate) fn is_called(&self, typed: &str) -> bool {
        let loosely = Spelling { fold_accents: true, ..Spelling::default() };
        let typed = loosely.letters(typed);
        typed == loosely.letters(&self.text) || typed == loosely.letters(&Letter::join(&self.letters))
    }

    pub(crate) fn is_called_any(&self, names: &[String]) -> bool {
        names.iter().any(|name| self.is_called(name))
    }

    /// The lengths of its parts, as crosswords give them: "5", "3,5" or "1-5".
    pub(crate) fn enumeration(&self, language: Option<&Language>) -> String {
        let is_own =
            |spelling: &Spelling| spelling.letters(&spelling.hidden_part(&self.text)) == self.letters;
        let Some(spelling) = Spelling::variants(language).into_iter().find(is_own) else {
            return self.len().to_string();
        };
        let mut words = Vec::new();
        for word in spelling.hidden_part(&self.text).split(' ') {
            let lengths =
                word.split('-').map(|part| spelling.letters(part).len()).filter(|&length| length > 0);
            let lengths: Vec<String> = lengths.map(|length| length.to_string()).collect();
            if !lengths.is_empty() {
                words.push(lengths.join("-"));
            }
        }
        words.join(",")
    }
}

/// Keeps the first item of each key, and returns the others.
pub fn drop_repeats<T, K: Eq + Hash>(items: &mut Vec<T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut seen = HashSet::with_capacity(items.len());
    items.extract_if(.., |item| !seen.insert(key(item))).collect()
}
