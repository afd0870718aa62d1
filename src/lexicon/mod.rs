//! The words that makers draw on: the dictionary with its clues, the themes, and what to keep out.

pub(crate) mod bank;
pub(crate) mod blocklist;
mod dictionary;
mod letter_index;
mod line;
pub(crate) mod stem;
mod theme;
pub(crate) mod typos;

pub use dictionary::Dictionary;
pub(crate) use letter_index::{LetterIndex, members, set_bits};
pub use theme::Theme;

/// A text's lines, with any carriage returns. `str::lines` would be a fifth of the time to fill a grid.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}
