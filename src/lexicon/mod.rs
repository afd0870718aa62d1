//! The words that makers draw on: the dictionary with its clues, the themes, and what to keep out.

pub(crate) mod bank;
pub(crate) mod blocklist;
mod dictionary;
mod letter_index;
pub(crate) mod stem;
mod theme;
pub(crate) mod typos;

pub use dictionary::Dictionary;
pub(crate) use letter_index::{LetterIndex, members, set_bits};
pub use theme::Theme;
