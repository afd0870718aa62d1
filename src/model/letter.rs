use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// Enough for the longest clusters of Indic scripts.
const CAPACITY: usize = 23;

/// What one cell holds: a single grapheme, in upper case and NFC.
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
    /// `None` unless `text` is exactly one visible grapheme.
    pub fn new(text: &str) -> Option<Self> {
        if let [byte] = text.as_bytes() {
            return byte.is_ascii_graphic().then(|| Self::ascii(*byte));
        }
        let visible = !text.chars().any(|c| c.is_control() || c.is_whitespace());
        if text.len() > 2 * CAPACITY || !visible || text.graphemes(true).count() != 1 {
            return None;
        }
        // "SS" would be two letters, so ß takes its rare capital form.
        let upper: String = text.replace('ß', "ẞ").to_uppercase().nfc().collect();
        let normal = if upper.graphemes(true).count() == 1 { upper } else { text.nfc().collect() };
        let mut bytes = [0; CAPACITY];
        bytes.get_mut(..normal.len())?.copy_from_slice(normal.as_bytes());
        Some(Self { bytes, len: normal.len() as u8 })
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
        text.graphemes(true).filter_map(Self::new).filter(Self::belongs_in_words).collect()
    }

    pub(crate) fn belongs_in_words(&self) -> bool {
        let is_picture = |c| matches!(c, '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}');
        self.as_str().starts_with(|c: char| (c.is_alphanumeric() && c != 'ʼ') || is_picture(c))
    }

    /// Without accents. Й and the voiced kana are letters of their own, and stay.
    pub(crate) fn bare(self) -> Self {
        if self.len == 1 || !self.as_str().starts_with(|c| c < '\u{400}' || matches!(c, 'Ё' | 'Ḁ'..='ῼ'))
        {
            return self;
        }
        let base: String = self.as_str().nfd().filter(|&c| !is_combining_mark(c)).collect();
        match base.as_str() {
            "Ø" => Self::ascii(b'O'),
            "Ł" => Self::ascii(b'L'),
            "Đ" => Self::ascii(b'D'),
            base => Self::new(base).unwrap_or(self),
        }
    }

    /// Without accents, and with ß, æ and œ written out.
    pub(crate) fn fold(letters: &[Self]) -> Vec<Self> {
        let pairs = [("ẞ", "SS"), ("Æ", "AE"), ("Œ", "OE")];
        Self::respell(letters, &pairs).into_iter().map(Self::bare).collect()
    }

    pub(crate) fn respell(letters: &[Self], pairs: &[(&str, &str)]) -> Vec<Self> {
        Self::spell(&pairs.iter().fold(Self::join(letters), |text, (from, to)| text.replace(from, to)))
    }

    pub(crate) fn join<'a>(letters: impl IntoIterator<Item = &'a Self>) -> String {
        letters.into_iter().map(Self::as_str).collect()
    }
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
