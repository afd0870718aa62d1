//! The .xd text format, as its version 3 specification has it.

mod read;
mod spans;
mod write;

pub use read::{is_xd, read};
pub use write::write;

const BLOCK: char = '#';
const VOID: char = '_';
const UNKNOWN: char = '.';
const DATE: &str = "%Y-%m-%d";

/// A date in another format, or any other text as it is.
fn redated(text: &str, from: &str, to: &str) -> String {
    chrono::NaiveDate::parse_from_str(text, from).map_or(text.to_owned(), |date| date.format(to).to_string())
}
