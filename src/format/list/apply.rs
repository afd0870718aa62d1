//! Takes the words and clues out of a table, as a reading says. Nothing here guesses, and every cell that
//! is not used is noted.

use super::markers::after_marker;
use super::reading::{Clues, Reading, Words};
use super::rows::{is_name_line, labelled_title};
use super::table::{Row, Table};
use crate::format::line_kinds::{has_letters, is_heading, is_number};
use crate::format::markup;
use crate::model::text::quoted;
use crate::model::{Diagnostic, Spelling, Word, limits};

/// What a spreadsheet shows for a formula that has failed.
const FORMULA_ERRORS: [&str; 10] =
    ["#N/A", "#REF!", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#VALUE!", "#SPILL!", "#CALC!", "#ERROR!"];
pub const UNUSED_COLUMN: &str = "an unused column";

/// A line or a cell that gave neither a word nor a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub line: usize,
    /// `None` for a whole line.
    pub column: Option<usize>,
    pub text: String,
    pub why: &'static str,
}

#[derive(Clone, Debug, Default)]
pub struct Found {
    pub title: Option<String>,
    /// Each with its line.
    pub words: Vec<(usize, Word)>,
    pub left_out: Vec<LeftOut>,
    pub warnings: Vec<Diagnostic>,
}

/// The rows that a reading gives each part.
pub struct Parts<'a> {
    pub title: &'a [Row],
    pub header: Option<&'a Row>,
    pub body: &'a [Row],
    pub notes: &'a [Row],
}

impl<'a> Parts<'a> {
    pub fn new(rows: &'a [Row], title_rows: usize, has_header: bool, note_rows: usize) -> Self {
        let (title, rest) = rows.split_at(title_rows.min(rows.len()));
        let (header, rest) = rest.split_at(usize::from(has_header).min(rest.len()));
        let (body, notes) = rest.split_at(rest.len().saturating_sub(note_rows));
        Self { title, header: header.first(), body, notes }
    }

    pub fn first_of_body(&self) -> usize {
        self.title.len() + usize::from(self.header.is_some())
    }

    pub fn of(table: &'a Table, reading: &Reading) -> Self {
        Self::new(&table.rows, reading.title_rows.value, reading.header.value, reading.note_rows.value)
    }
}

/// `may_be_html` is false for a file that says its angle brackets are text.
pub fn apply(table: &Table, reading: &Reading, may_be_html: bool) -> Result<Found, Diagnostic> {
    let parts = Parts::of(table, reading);
    let mut taker = Taker { found: Found::default(), reading, joint: &table.joint, may_be_html };
    for row in parts.title {
        match title_in(row).filter(|_| taker.found.title.is_none()) {
            Some(title) => taker.found.title = Some(title),
            None => taker.leave_out(row, None, "a heading"),
        }
    }
    for (place, row) in (parts.first_of_body()..).zip(parts.body) {
        if parts.header.is_some_and(|header| header.cells == row.cells) {
            taker.leave_out(row, None, "the header again");
        } else if reading.subheadings.binary_search(&place).is_ok() {
            taker.leave_out(row, None, "a heading");
        } else {
            taker.take_row(row)?;
        }
    }
    for row in parts.notes {
        taker.leave_out(row, None, "a note");
    }
    Ok(taker.found)
}

fn title_in(row: &Row) -> Option<String> {
    let text = row.whole();
    let title = labelled_title(&text).unwrap_or(text.trim_end_matches(':')).trim_matches(['*', '_', ' ']);
    Some(title.to_owned()).filter(|title| !is_heading(title) && !is_number(title) && !is_name_line(&text))
}

struct Taker<'a> {
    found: Found,
    reading: &'a Reading,
    joint: &'a str,
    may_be_html: bool,
}

impl Taker<'_> {
    fn leave_out(&mut self, row: &Row, column: Option<usize>, why: &'static str) {
        let text = column.map_or_else(|| row.whole(), |column| row.cell(column).to_owned());
        self.found.left_out.push(LeftOut { line: row.line, column, text, why });
    }

    /// Leaves out what the user will have meant to be used, and so must hear of.
    fn refuse(&mut self, row: &Row, column: Option<usize>, why: &'static str) {
        self.leave_out(row, column, why);
        let text = self.found.left_out.last().map(|left_out| quoted(&left_out.text)).unwrap_or_default();
        self.found.warnings.push(Diagnostic::warning(format!("{text} is left out as {why}.")).at(row.line));
    }

    fn take_row(&mut self, row: &Row) -> Result<(), Diagnostic> {
        if row.is_lone() && row.filled().all(|(_, cell)| cell.ends_with(':')) {
            self.refuse(row, None, "a heading");
            return Ok(());
        }
        let column = match self.reading.words.value {
            Words::Column(column) if row.cell(column).is_empty() => {
                // A numbered line that was never filled in has lost nothing.
                if row.filled().any(|(column, _)| !self.reading.numbering.contains(&column)) {
                    self.refuse(row, None, "a row without a word");
                }
                return Ok(());
            }
            Words::Column(column) => column,
            Words::EveryCell => return self.take_every_cell(row),
        };
        let clue_columns = match self.reading.clues.value {
            Clues::None => 0..0,
            Clues::Column(clue) => clue..clue + 1,
            Clues::From(clue) => clue..usize::MAX,
        };
        for (other, _) in row.filled().filter(|(other, _)| *other != column && !clue_columns.contains(other))
        {
            let why = if self.reading.numbering.contains(&other) { "numbering" } else { UNUSED_COLUMN };
            self.leave_out(row, Some(other), why);
        }
        let within_row = clue_columns.start.min(row.cells.len())..clue_columns.end.min(row.cells.len());
        let mut clue = row.cells[within_row].join(self.joint);
        if FORMULA_ERRORS.contains(&clue.trim()) {
            self.refuse(row, Some(clue_columns.start), "a formula's error");
            clue.clear();
        }
        self.take_word(row, column, &clue)
    }

    fn take_every_cell(&mut self, row: &Row) -> Result<(), Diagnostic> {
        for (column, _) in row.filled() {
            if self.reading.numbering.contains(&column) {
                self.leave_out(row, Some(column), "numbering");
            } else {
                self.take_word(row, column, "")?;
            }
        }
        Ok(())
    }

    fn take_word(&mut self, row: &Row, column: usize, clue: &str) -> Result<(), Diagnostic> {
        let text = self.plain(row.cell(column), markup::plain_piece);
        if FORMULA_ERRORS.contains(&text.as_str()) {
            self.refuse(row, Some(column), "a formula's error");
        } else if !has_letters(&text) {
            self.refuse(row, Some(column), "a cell without letters");
        } else {
            let word = Word::new(unadorned(&text)).map_err(|error| error.at(row.line))?;
            let word =
                if text.contains(['(', '[', '{', '（']) { Spelling::default().apply(&word) } else { word };
            // A tag that opens before the word may close after its clue.
            let without_tags =
                if row.cell(column).contains('<') { markup::plain_piece } else { markup::plain };
            self.found.words.push((row.line, word.with_clue(&self.plain(clue, without_tags))));
        }
        limits::check_word_count(self.found.words.len()).map_err(|error| error.at(row.line))
    }

    /// On one line, and without formatting or a flash card's media.
    fn plain(&self, cell: &str, without_tags: fn(&str) -> String) -> String {
        let mut text = markup::without_card_codes(cell);
        if self.may_be_html && (text.contains('<') || text.contains('&')) {
            text = without_tags(&text);
        }
        let is_tidy = text.bytes().all(|byte| matches!(byte, b' '..=b'~')) && !text.contains("  ");
        if is_tidy { text.trim().to_owned() } else { text.split_whitespace().collect::<Vec<_>>().join(" ") }
    }
}

/// Without the bullet, emoji, emphasis, quotes or closing punctuation round a word.
fn unadorned(text: &str) -> &str {
    let text = after_marker(text).unwrap_or(text).trim_matches([' ', ',', ';', '*', '_', '`']);
    let text = if text.contains(char::is_alphabetic) { text.trim_matches(is_ornament) } else { text };
    let wrapped = |open, close| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains([open, close]))
    };
    let text = wrapped('"', '"').or(wrapped('\'', '\'')).or(wrapped('[', ']')).unwrap_or(text);
    text.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(text)
}

/// An emoji, a dingbat, what joins or colours one, or the space beside it.
fn is_ornament(c: char) -> bool {
    matches!(c, ' ' | '\u{200d}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f1e6}'..='\u{1faff}')
}
