//! Guesses which rows among the words only head a group of them, as "Challenge words" and "Down" do.

use super::names::sounds_like_title;
use super::table::Row;
use crate::format::line_kinds::is_heading;

/// `rows` are those between the header and the notes. Returns places among them.
pub fn guess(rows: &[Row]) -> Vec<usize> {
    let mostly = |holds: fn(&Row) -> bool| rows.iter().filter(|row| holds(row)).count() * 2 > rows.len();
    let list = List { is_marked: mostly(|row| row.is_marked), is_table: mostly(|row| !row.is_lone()) };
    let places = rows.windows(2).enumerate().filter(|(_, pair)| list.heads(&pair[0], &pair[1]));
    let places: Vec<usize> = places.map(|(place, _)| place).collect();
    // A heading has two rows or more under it, on the whole.
    if places.len() * 3 <= rows.len() { places } else { Vec::new() }
}

/// What most of the rows are like.
struct List {
    is_marked: bool,
    is_table: bool,
}

impl List {
    fn heads(&self, row: &Row, next: &Row) -> bool {
        let Some(text) = row.lone_cell().filter(|_| !row.is_marked) else { return false };
        // The colon may have been taken for the separator.
        let has_colon = row.typed.as_deref().unwrap_or(text).trim_end_matches([' ', '*']).ends_with(':');
        let starts_paragraph = row.after_gap && !next.after_gap;
        let below = next.filled().next().map_or("", |(_, cell)| cell);
        let stands_out = text.starts_with(char::is_uppercase) && below.starts_with(char::is_lowercase);
        let is_named = || {
            let is_way = ["Across", "ACROSS", "Down", "DOWN"].contains(&text);
            is_way || is_heading(text) || sounds_like_title(text)
        };
        if self.is_marked && next.is_marked {
            has_colon || starts_paragraph || stands_out || is_named()
        } else if self.is_table {
            let is_in_capitals = !text.contains(char::is_lowercase) && text.contains(' ') && stands_out;
            !next.is_lone() && (starts_paragraph && (has_colon || stands_out) || is_in_capitals || is_named())
        } else {
            let ends_as_title =
                || text.ends_with(|c: char| c.is_ascii_digit()) || text.to_lowercase().ends_with(" words");
            has_colon || (starts_paragraph || stands_out && ends_as_title()) && sounds_like_title(text)
        }
    }
}
