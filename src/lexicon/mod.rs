//! The words that makers draw on: the dictionary with its clues, the themes, and what to keep out.

pub(crate) mod bank;
pub(crate) mod blocklist;
mod dictionary;
mod letter_index;
mod line;
pub(crate) mod stem;
mod theme;
pub(crate) mod typos;

use std::cmp::Ordering;

pub use dictionary::Dictionary;
pub(crate) use letter_index::{LetterIndex, members, set_bits};
pub use theme::Theme;

/// A text's lines, with any carriage returns. `str::lines` would be a fifth of the time to fill a grid.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

/// A binary search of sorted text, so that nothing needs indexing. `compare` says where the wanted line stands.
fn find_line(mut text: &str, compare: impl Fn(&str) -> Ordering) -> Option<&str> {
    while !text.is_empty() {
        let start = text[..text.floor_char_boundary(text.len() / 2)].rfind('\n').map_or(0, |end| end + 1);
        let (line, after) = text[start..].split_once('\n').unwrap_or((&text[start..], ""));
        text = match compare(line) {
            Ordering::Less => &text[..start],
            Ordering::Equal => return Some(line),
            Ordering::Greater => after,
        };
    }
    None
}
