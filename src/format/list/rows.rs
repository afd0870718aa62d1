//! Guesses which rows are not words: a title above them, a header, and notes below.

use unicode_script::Script;

use super::names::{is_column_name, named_columns, sounds_like_title};
use super::reading::Guess;
use super::table::{Row, script_of};
use crate::format::line_kinds::{is_heading, is_number, is_sentence};
use crate::model::text::quoted;

/// A title and its subtitles take at most this many rows.
const MOST_TITLE_ROWS: usize = 5;
/// Fewer rows than this are too few to show what the rest look like.
const FEWEST_TO_COMPARE: usize = 3;
/// A longer paragraph is part of the list.
const MOST_NOTE_ROWS: usize = 5;
/// A cell of more words than this is no column's name.
const WORDS_IN_A_HEADER: usize = 4;
/// An entry usually has no more words than this, and nor has a column's name that is not a known one.
const WORDS_IN_A_TERM: usize = 2;
/// An entry of more words than this is a sentence.
const WORDS_IN_A_PHRASE: usize = 3;
/// A longer word in capitals, above words that are not, is their title.
const LONGEST_ACRONYM: usize = 6;
const NOTE_LABELS: [&str; 7] = ["note", "source", "total", "©", "copyright", "http", "www."];

pub fn guess_title_rows(rows: &[Row]) -> Guess<usize> {
    match (0..rows.len().min(MOST_TITLE_ROWS + 1)).find(|&at| names_its_columns(&rows[at..])) {
        Some(0) => Guess::new(0, "the header comes first"),
        Some(at) => Guess::new(at, "it stands above the header"),
        None => title_without_header(rows),
    }
}

fn title_without_header(rows: &[Row]) -> Guess<usize> {
    let mut count = 0;
    let mut first_reason = None;
    while count < MOST_TITLE_ROWS
        && let Some(found) = heading_at_top(&rows[count..], count == 0)
    {
        count += found.value;
        first_reason.get_or_insert(found.reason);
    }
    let Some(reason) = first_reason else { return Guess::new(0, "the first row looks like the rest") };
    let guess = Guess::new(count, reason);
    let text = rows[0].whole();
    if is_labelled(&text) {
        return guess;
    }
    let message = format!("{} is taken as a heading, not a word.", quoted(&text));
    guess.doubted(rows[0].line, &message, "If it is a word, say so with --title-rows 0.")
}

fn is_labelled(text: &str) -> bool {
    text.ends_with(':') || labelled_title(text).is_some()
}

/// A worksheet's "Name: ______".
pub fn is_name_line(text: &str) -> bool {
    text.split_once("___")
        .is_some_and(|(label, _)| label.trim().trim_end_matches(':').eq_ignore_ascii_case("name"))
}

/// The rest of "Title: Pond life".
pub fn labelled_title(text: &str) -> Option<&str> {
    text.split_once(':')
        .filter(|(label, _)| label.eq_ignore_ascii_case("title"))
        .map(|(_, title)| title.trim())
}

/// The rows at the top that one sign shows to be headings.
fn heading_at_top(rows: &[Row], is_first: bool) -> Option<Guess<usize>> {
    let (first, rest) = rows.split_first().filter(|(first, rest)| !first.is_marked && !rest.is_empty())?;
    let text = first.whole();
    if is_labelled(&text) {
        return Some(Guess::new(1, "a colon makes it a label"));
    }
    if is_name_line(&text) {
        return Some(Guess::new(1, "it is a line for a name"));
    }
    let first_marked = rows.iter().take(MOST_TITLE_ROWS).position(|row| row.is_marked);
    if let Some(at) = first_marked.filter(|&at| rows[at..].iter().filter(|row| row.is_marked).count() > at) {
        return Some(Guess::new(at, "the rows below it are numbered or bulleted"));
    }
    let lone_below = rest.iter().filter(|row| row.is_lone()).count();
    let is_unlike_rest = first.is_lone() || lone_below == rest.len();
    let has_list_below = rest.len() > 1 || !rest[0].is_lone();
    if !has_list_below || !is_unlike_rest {
        return None;
    }
    let reason = if is_first && rest[0].after_gap && rest.get(1).is_none_or(|next| !next.after_gap) {
        "a blank line sets it apart"
    } else if first.is_lone() && lone_below == 0 && (rest.len() > 1 || rest[0].filled().count() > 2) {
        "it has one cell, and the rows below have more"
    } else if text.parse() == Ok(rest.len()) && !is_number(&rest[0].whole()) {
        "it is the number of words"
    } else if reads_as_heading(&text, rest) {
        "it reads as a heading"
    } else if is_first {
        return subtitle_above_gap(rows);
    } else {
        return None;
    };
    Some(Guess::new(1, reason))
}

/// LIST and ANSWER are also words, so one alone is a heading only if it is written unlike the rest.
fn reads_as_heading(text: &str, rest: &[Row]) -> bool {
    let has_capital = |text: &str| text.starts_with(char::is_uppercase);
    let stands_out = has_capital(text) && !rest.iter().any(|row| has_capital(&row.whole()));
    let is_shouted = |text: &str| !text.contains(char::is_lowercase) && has_capital(text);
    let alone_is_shouted = is_shouted(text)
        && text.chars().count() > LONGEST_ACRONYM
        && (text.contains(' ') || stands_out)
        && rest.len() >= FEWEST_TO_COMPARE
        && rest.iter().all(|row| row.whole().contains(char::is_lowercase));
    match text.to_lowercase().as_str() {
        "word" | "words" => true,
        _ if alone_is_shouted => true,
        lower if lower.contains(" name") && is_column_name(text) => {
            !rest.iter().any(|row| is_column_name(&row.whole()))
        }
        _ if text.contains(' ') => {
            (is_heading(text) || sounds_like_title(text)) && !sounds_like_title(&rest[rest.len() - 1].whole())
        }
        _ => stands_out && (is_heading(text) || is_column_name(text)),
    }
}

/// A paragraph of two or three phrases above the only gap.
fn subtitle_above_gap(rows: &[Row]) -> Option<Guess<usize>> {
    let gap = 1 + rows[1..].iter().take(FEWEST_TO_COMPARE).position(|row| row.after_gap)?;
    let is_phrase = |row: &Row| row.is_lone() && row.whole().contains(' ');
    let (above, below) = rows.split_at(gap);
    let is_list =
        below.len() > above.len() && below.iter().filter(|row| is_phrase(row)).count() * 2 < below.len();
    (above.iter().all(is_phrase) && is_list).then(|| Guess::new(gap, "a blank line sets it apart"))
}

/// Whether the first row has the names that columns usually have.
fn names_its_columns(rows: &[Row]) -> bool {
    let Some(row) = rows.first().filter(|row| !row.is_marked && row.filled().count() > 1) else {
        return false;
    };
    let known = |row: &Row| row.filled().filter(|(_, cell)| is_column_name(cell)).count();
    let is_short = row.filled().all(|(_, cell)| cell.split(' ').count() <= WORDS_IN_A_HEADER);
    // A list of languages, or of words about words, has such names all the way down.
    if !is_short || rows.get(1).is_some_and(|next| known(next) >= known(row).max(2)) {
        return false;
    }
    let is_not_a_word = |(_, cell): (usize, &str)| is_number(cell) || cell.contains(' ');
    let heads_other_data = || rows[1..].iter().any(|row| row.filled().any(is_not_a_word));
    let is_just_name = |column: usize| is_column_name(row.cell(column));
    let are_single_words = row.filled().all(|(_, cell)| !cell.contains(' '));
    let named = named_columns(row);
    match (named.words, named.clues) {
        (Some(_), Some(_)) => true,
        _ if known(row) == row.filled().count() => rows.len() > 1,
        (Some(column), None) | (None, Some(column)) => {
            is_just_name(column) && are_single_words && heads_other_data()
        }
        (None, None) => false,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Writing {
    Number,
    In(Option<Script>),
}

fn writing(cell: &str) -> Writing {
    if is_number(cell) { Writing::Number } else { Writing::In(script_of(cell)) }
}

/// `rows` are those below the title.
pub fn guess_header(rows: &[Row]) -> Guess<bool> {
    if names_its_columns(rows) {
        return Guess::new(true, "it has the names that columns have");
    }
    let none = Guess::new(false, "the first row looks like the rest");
    let Some((first, rest)) = rows.split_first().filter(|(first, rest)| {
        !first.is_marked && first.filled().count() > 1 && rest.len() >= FEWEST_TO_COMPARE
    }) else {
        return none;
    };
    let all_below = |column: usize, holds: &dyn Fn(&str) -> bool| {
        let mut cells = rest.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some() && cells.all(holds)
    };
    let is_written_otherwise = |(column, cell): (usize, &str)| {
        let usual = writing(rest[0].cell(column));
        writing(cell) != usual && all_below(column, &|cell| writing(cell) == usual)
    };
    let alone_has_capital = |(column, cell): (usize, &str)| {
        cell.starts_with(char::is_uppercase)
            && all_below(column, &|cell| !cell.starts_with(char::is_uppercase))
    };
    let could_be_names =
        first.filled().all(|(_, cell)| !is_number(cell) && cell.split(' ').count() <= WORDS_IN_A_TERM);
    let reason = if could_be_names && first.filled().any(is_written_otherwise) {
        "the cells below it are numbers, or in another script"
    } else if could_be_names && first.filled().all(alone_has_capital) {
        "only its cells have capitals"
    } else {
        return none;
    };
    let message = format!("{} is taken as a header, not a word.", quoted(&first.whole()));
    Guess::new(true, reason).doubted(first.line, &message, "If it is a word, say so with --no-header.")
}

/// `rows` are those below the title and the header.
pub fn guess_note_rows(rows: &[Row]) -> Guess<usize> {
    let mut start = rows.len();
    while let Some(above) = paragraph_of_notes(&rows[..start]) {
        start = above;
    }
    let Some(first) = rows.get(start) else { return Guess::new(0, "the last row looks like the rest") };
    let message = format!("{} and what follows it are taken as notes, not words.", quoted(&first.whole()));
    Guess::new(rows.len() - start, "they are unlike the list, and at its foot").doubted(
        first.line,
        &message,
        "If they are words, say so with --note-rows 0.",
    )
}

/// Where the last paragraph starts, if it is notes. Under a marked list, any unmarked rows are a paragraph.
fn paragraph_of_notes(rows: &[Row]) -> Option<usize> {
    let after_marked =
        rows.iter().rposition(|row| row.is_marked).map(|last| last + 1).filter(|&at| at < rows.len());
    let after_gap = rows.iter().rposition(|row| row.after_gap);
    let last = rows.len().checked_sub(1)?;
    let start = after_gap.max(after_marked).filter(|&at| at > 0).unwrap_or(last);
    let (list, paragraph) = rows.split_at(start);
    // After a gap, a marked list has ended.
    let follows_marked = paragraph[0].after_gap
        && list.iter().filter(|row| row.is_marked).count() * 2 > list.len()
        && paragraph
            .iter()
            .all(|row| row.whole().starts_with(char::is_uppercase) && words_in_first_cell(row) > 1);
    let is_note = |row: &Row| {
        let text = row.whole();
        // A row of the table has a short word in its first cell.
        let is_prose = is_sentence(&text) && words_in_first_cell(row) > WORDS_IN_A_TERM;
        !row.is_marked && (is_prose || follows_marked || paragraph[0].after_gap && has_note_label(&text))
    };
    let sentences = list.iter().filter(|row| words_in_first_cell(row) > WORDS_IN_A_PHRASE).count();
    let is_above_notes = list.len() > 1 && sentences * 2 < list.len();
    (is_above_notes && paragraph.len() <= MOST_NOTE_ROWS && paragraph.iter().all(is_note)).then_some(start)
}

fn words_in_first_cell(row: &Row) -> usize {
    row.filled().next().map_or(0, |(_, cell)| cell.split(' ').count())
}

/// "Notes: …" or "Total 12", but not "notebook cover".
fn has_note_label(text: &str) -> bool {
    let text = text.to_lowercase();
    NOTE_LABELS.iter().filter_map(|label| text.strip_prefix(label)).any(|rest| {
        rest.contains([':', ' ', ',']) && !rest.trim_start_matches('s').starts_with(char::is_alphabetic)
    })
}
