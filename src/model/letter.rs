use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::Language;

/// Enough for the longest clusters of Indic scripts.
const CAPACITY: usize = 23;
/// Latin and Greek come before this in Unicode.
const FIRST_CYRILLIC: char = '\u{400}';

/// What one cell holds, in upper case and NFC: one letter with its marks, or in a few languages a pair.
///
/// ```
/// use wordloom::Letter;
/// assert_eq!(Letter::new("e\u{301}"), Letter::new("É"));
/// assert_eq!(Letter::new("ab"), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Letter {
    bytes: [u8; CAPACITY],
    len: u8,
}

impl Letter {
    /// `None` unless `text` is exactly one visible letter, with any marks.
    pub fn new(text: &str) -> Option<Self> {
        if let [byte] = text.as_bytes() {
            return byte.is_ascii_graphic().then(|| Self::ascii(*byte));
        }
        if text.is_ascii() {
            return None;
        }
        let visible = !text.chars().any(|c| c.is_control() || c.is_whitespace());
        if text.len() > 2 * CAPACITY || !visible || clusters(text).count() != 1 {
            return None;
        }
        // "SS" would be two letters, so ß takes its rare capital form.
        let upper: String = text.replace('ß', "ẞ").to_uppercase().nfc().collect();
        Self::holding(&if clusters(&upper).count() == 1 { upper } else { text.nfc().collect() })
    }

    /// What a file may have in one cell: a letter, or a pair of capitals that some language counts as one.
    pub(crate) fn in_cell(text: &str) -> Option<Self> {
        Self::new(text).or_else(|| Self::holding(text).filter(|_| Language::is_any_digraph(text)))
    }

    fn holding(text: &str) -> Option<Self> {
        let mut bytes = [0; CAPACITY];
        bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        Some(Self { bytes, len: text.len() as u8 })
    }

    pub(crate) fn as_ascii(self) -> Option<u8> {
        (self.len == 1).then_some(self.bytes[0])
    }

    pub(crate) fn ascii(byte: u8) -> Self {
        let mut bytes = [0; CAPACITY];
        bytes[0] = byte.to_ascii_uppercase();
        Self { bytes, len: 1 }
    }

    /// The letter as text.
    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.bytes[..usize::from(self.len)]).unwrap_or_default()
    }

    /// The letters of a word or phrase, without its spaces and punctuation.
    pub(crate) fn spell(text: &str) -> Vec<Self> {
        if text.is_ascii() {
            return text.bytes().filter(u8::is_ascii_alphanumeric).map(Self::ascii).collect();
        }
        let text: String = text.chars().flat_map(without_ligature).collect();
        clusters(&text).filter_map(Self::new).filter(Self::belongs_in_words).collect()
    }

    pub(crate) fn belongs_in_words(&self) -> bool {
        let is_picture = |c| matches!(c, '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}');
        self.as_str().starts_with(|c: char| (c.is_alphanumeric() && c != 'ʼ') || is_picture(c))
    }

    /// Without accents or vowel points. Й and the voiced kana are letters of their own, and stay.
    pub(crate) fn bare(self) -> Self {
        if self.len == 1 {
            return self;
        }
        if !self.as_str().starts_with(|c| c < FIRST_CYRILLIC || matches!(c, 'Ё' | 'Ḁ'..='ῼ')) {
            return Self::holding(&self.as_str().replace(is_vowel_point, ""))
                .filter(|bare| bare.len > 0)
                .unwrap_or(self);
        }
        let base: String = self.as_str().nfd().filter(|&c| !is_combining_mark(c)).collect();
        match base.as_str() {
            "Ø" => Self::ascii(b'O'),
            "Ł" => Self::ascii(b'L'),
            "Đ" => Self::ascii(b'D'),
            base => Self::new(base).unwrap_or(self),
        }
    }

    pub(crate) fn join<'a>(letters: impl IntoIterator<Item = &'a Self>) -> String {
        letters.into_iter().map(Self::as_str).collect()
    }
}

/// Splits text into letters. They are its graphemes, except that a Burmese vowel sign or tone mark, which
/// Unicode counts as one of its own, stays with its consonant.
pub fn clusters(text: &str) -> impl Iterator<Item = &str> {
    let mut graphemes = text.grapheme_indices(true).peekable();
    std::iter::from_fn(move || {
        let (start, first) = graphemes.next()?;
        let mut end = start + first.len();
        let takes_marks = first.starts_with(char::is_alphabetic);
        while let Some((_, mark)) =
            graphemes.next_if(|(_, next)| takes_marks && next.starts_with(is_combining_mark))
        {
            end += mark.len();
        }
        Some(&text[start..end])
    })
}

/// The marks of Hebrew and Arabic, which everyday writing leaves out.
pub(super) fn is_vowel_point(c: char) -> bool {
    is_combining_mark(c) && matches!(c, '\u{591}'..='\u{6ed}')
}

/// Text copied from a PDF often holds "ﬁ" and its like.
fn without_ligature(c: char) -> Vec<char> {
    if matches!(c, 'ﬀ'..='ﬆ') { std::iter::once(c).nfkc().collect() } else { vec![c] }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
