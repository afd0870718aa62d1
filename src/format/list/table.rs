//! A list as rows of cells.

use unicode_script::{Script, UnicodeScript};

use super::items::Item;
use super::reading::Separator;
use crate::format::line_kinds::bare;
use crate::format::tidy::Line;
use crate::model::limits::MAX_WORDS;

/// What may follow a word and lead to its clue.
pub const CLUE_MARKS: [&str; 5] = [":", "- ", "– ", "—", "="];
/// A line of more cells than this holds more words than any list may.
const MOST_CELLS: usize = 2 * MAX_WORDS + 2;

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// What stood between the cells, for putting a clue together again.
    pub joint: String,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    pub after_gap: bool,
    /// It had a bullet or a number.
    pub is_marked: bool,
    /// As they stood, spaces and all, without the empty ones at the end.
    pub cells: Vec<String>,
    /// The line before it was cut up; `None` for a sheet's row.
    pub typed: Option<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The cells that hold something, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|cell| cell.trim()).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub fn is_lone(&self) -> bool {
        self.lone_cell().is_some()
    }

    /// Its text, if just one cell holds something.
    pub fn lone_cell(&self) -> Option<&str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none()).map(|(_, cell)| cell)
    }

    /// The row as one text, as a title or a note is read.
    pub fn whole(&self) -> String {
        match &self.typed {
            Some(line) if !self.is_lone() && !line.contains(['\t', '\n']) => bare(line),
            _ => self.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(" "),
        }
    }
}

impl Table {
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// Cut only at a mark that spreadsheets write, since any other is part of some list's own layout.
    pub fn delimited(lines: &[Line], told: Option<&Separator>) -> Self {
        let items = super::items::items(lines);
        let lines_with = |mark: &char| items.iter().filter(|item| item.text.contains(*mark)).count();
        let commonest = ['|', ',', ';', '\t'].into_iter().max_by_key(lines_with);
        let commonest = commonest.map_or(Separator::None, |mark| Separator::Text(mark.into()));
        Self::split(items, told.unwrap_or(&commonest))
    }

    pub fn split(items: Vec<Item>, separator: &Separator) -> Self {
        let cells = match separator.delimiter() {
            Some(delimiter) => delimited(&items, delimiter),
            None => items.iter().map(|item| typed_cells(&item.text, separator)).collect(),
        };
        let row = |(item, mut cells): (Item, Vec<String>)| {
            while cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
            let Item { line, after_gap, is_marked, text } = item;
            Row { line, after_gap, is_marked, cells, typed: Some(text) }
        };
        Self {
            rows: items.into_iter().zip(cells).map(row).filter(|row| !row.cells.is_empty()).collect(),
            joint: if let Separator::Text(text) = separator { text.clone() } else { " ".into() },
        }
    }
}

/// One pass of the CSV reader. A line whose quotes are only part of its text is cut plainly instead,
/// since the reader would drop them, or run on into the next line.
fn delimited(items: &[Item], delimiter: u8) -> Vec<Vec<String>> {
    let mark = char::from(delimiter);
    // People type a space after the comma, which would hide a quote from the reader.
    let spaced_quote = format!("{mark} \"");
    let quote = format!("{mark}\"");
    let as_csv = |item: &Item| {
        if !item.text.contains('"') {
            return None;
        }
        let line = item.text.trim_start_matches(' ').replace(&spaced_quote, &quote);
        has_whole_quoted_cells(&line, mark).then_some(line)
    };
    let quoted: Vec<Option<String>> = items.iter().map(as_csv).collect();
    let text = quoted.iter().flatten().map(String::as_str).collect::<Vec<_>>().join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut records = reader.records().flatten();
    let mut rows = Vec::with_capacity(items.len());
    for (item, as_csv) in items.iter().zip(&quoted) {
        let record = if as_csv.is_some() { records.next() } else { None };
        rows.push(match record {
            Some(record) => record.iter().take(MOST_CELLS).map(str::to_owned).collect(),
            None => item.text.split(mark).take(MOST_CELLS).map(str::to_owned).collect(),
        });
    }
    rows
}

/// Whether every quote that opens a cell is closed at that cell's end.
fn has_whole_quoted_cells(line: &str, delimiter: char) -> bool {
    let mut is_open = false;
    for part in line.split(delimiter) {
        if is_open || part.starts_with('"') {
            is_open ^= part.matches('"').count() % 2 == 1;
            if !is_open && !part.trim_end().ends_with('"') {
                return false;
            }
        }
    }
    !is_open
}

fn typed_cells(line: &str, separator: &Separator) -> Vec<String> {
    let pair = |split: Option<(&str, &str)>| match split {
        Some((word, clue)) => vec![bare(word), clue.to_owned()],
        None => vec![bare(line)],
    };
    match separator {
        Separator::None => pair(None),
        Separator::ClueMark => pair(
            CLUE_MARKS.iter().filter_map(|mark| split_outside(line, mark)).min_by_key(|(word, _)| word.len()),
        ),
        Separator::ChangeOfWriting => pair(split_at_change_of_writing(line)),
        Separator::LineBreak => pair(line.split_once('\n')),
        Separator::Gap => {
            line.split("  ").map(bare).filter(|cell| !cell.is_empty()).take(MOST_CELLS).collect()
        }
        Separator::Text(space) if space == " " => {
            line.split_whitespace().take(MOST_CELLS).map(str::to_owned).collect()
        }
        Separator::Text(mark) => match split_outside(line, mark) {
            Some((first, rest)) => std::iter::once(bare(first))
                .chain(rest.split(mark).take(MOST_CELLS).map(str::to_owned))
                .collect(),
            None => pair(None),
        },
    }
}

/// Splits at the first mark that is not in quotes, in brackets, or the colon of a time such as 12:30.
pub fn split_outside<'t>(line: &'t str, mark: &str) -> Option<(&'t str, &'t str)> {
    let mut depth = 0_usize;
    let mut is_quoted = false;
    let mut scanned = 0;
    // Looking for one character is far quicker than setting up a search for text.
    let (lead, first) = mark.char_indices().find(|&(_, c)| c != ' ').or(mark.char_indices().next())?;
    let starts = line.match_indices(first).filter_map(|(at, _)| at.checked_sub(lead));
    for at in starts.filter(|&at| line.get(at..).is_some_and(|rest| rest.starts_with(mark))) {
        for byte in line[scanned..at].bytes() {
            match byte {
                b'"' => is_quoted = !is_quoted,
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        scanned = at;
        let (before, after) = (&line[..at], &line[at + mark.len()..]);
        let is_digit = |c: char| c.is_ascii_digit();
        let is_time = mark == ":" && before.ends_with(is_digit) && after.starts_with(is_digit);
        if depth == 0 && !is_quoted && !is_time {
            return Some((before, after));
        }
    }
    None
}

/// "POLAR BEAR Arctic hunter", "otter Playful swimmer" or "猫 cat".
pub fn split_at_change_of_writing(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let (first, rest) = line.split_once(' ')?;
    let is_capitals = |word: &str| {
        word.chars().filter(|c| c.is_uppercase()).count() > 1 && !word.contains(char::is_lowercase)
    };
    let mut spaces = line.match_indices(' ').map(|(at, _)| (&line[..at], line[at..].trim_start()));
    if is_capitals(first) {
        return spaces
            .find(|(_, rest)| !is_capitals(first_word(rest)))
            .filter(|(_, rest)| rest.contains(char::is_lowercase));
    }
    let script = script_of(first)?;
    let starts_sentence =
        first.starts_with(char::is_lowercase) && rest.starts_with(char::is_uppercase) && rest.contains(' ');
    let other_script =
        spaces.find(|(_, rest)| script_of(first_word(rest)).is_some_and(|other| other != script));
    other_script.or(starts_sentence.then_some((first, rest)))
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or_default()
}

/// The script of a text's first letter. Japanese mixes three, which count as one.
pub fn script_of(text: &str) -> Option<Script> {
    match text.chars().find(|c| c.is_alphabetic())?.script() {
        Script::Hiragana | Script::Katakana => Some(Script::Han),
        script => Some(script),
    }
}
