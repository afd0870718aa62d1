use unicode_normalization::UnicodeNormalization;

use super::limits::MAX_SIDE;
use super::text::{printable, quoted};
use super::{Diagnostic, Letter};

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
        if text.len() > 32 * MAX_SIDE {
            return Err(too_long());
        }
        let text: String = printable(text.trim()).nfc().collect();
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
    pub(crate) fn is_called(&self, typed: &[Letter]) -> bool {
        self.letters == typed || Letter::fold(&Letter::spell(&self.text)) == Letter::fold(typed)
    }

    /// The lengths of its parts, as crosswords give them: "5", "3,5" or "1-5".
    pub(crate) fn enumeration(&self) -> String {
        let length = |part| Some(Letter::spell(part).len()).filter(|&n| n > 0).map(|n| n.to_string());
        if Letter::spell(&self.text).len() != self.len() {
            return self.len().to_string();
        }
        let words =
            self.text.split(' ').map(|word| word.split('-').filter_map(length).collect::<Vec<_>>().join("-"));
        words.filter(|lengths| !lengths.is_empty()).collect::<Vec<_>>().join(",")
    }
}
