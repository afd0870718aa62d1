//! Text to clean, numbered lines, and a line to its fields.

use unicode_normalization::UnicodeNormalization;

use crate::model::limits::{MAX_SIDE, MAX_WORDS};
use crate::model::{Diagnostic, limits};

/// Room for the largest grid, a comment on every word, and a preamble.
const MAX_LINES: usize = 2 * MAX_WORDS + 2 * MAX_SIDE;

/// A line with something on it.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// A blank line or a rule comes before it.
    pub after_gap: bool,
}

/// Leaves out blank lines, rules and comments.
pub fn lines(text: &str) -> Result<Vec<Line>, Diagnostic> {
    let unified = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let (mut lines, mut after_gap) = (Vec::<Line>::new(), false);
    for (number, raw) in
        (1..).zip(unified.split(['\n', '\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}']))
    {
        let text = tidy(raw);
        let content = text.trim().trim_start_matches('"');
        let is_row = super::line_kinds::is_spaced_row(content);
        if !is_row && crate::model::Letter::spell(&content.chars().take(2000).collect::<String>()).is_empty()
        {
            after_gap = true;
        } else if is_row
            || !(content.starts_with('#') || content.starts_with("//") || content.starts_with("sep="))
        {
            lines.push(Line { number, text, after_gap: std::mem::take(&mut after_gap) });
        }
        if lines.len() > MAX_LINES {
            limits::check_word_count(lines.len()).map_err(|error| error.at(number))?;
        }
    }
    // In double-spaced text a blank line separates nothing.
    if lines.len() > 2 && lines[1..].iter().all(|line| line.after_gap) {
        let least = lines.windows(2).map(|pair| pair[1].number - pair[0].number).min().unwrap_or(0);
        (1..lines.len()).for_each(|at| lines[at].after_gap = lines[at].number - lines[at - 1].number > least);
    }
    Ok(lines)
}

fn tidy(raw: &str) -> String {
    if raw.is_ascii() {
        return raw.trim_end().to_owned();
    }
    let plain = |c| match c {
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '‘' | '’' | 'ʼ' | '´' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '‐' | '‑' => Some('-'),
        '，' | '、' => Some(','),
        c if c.is_whitespace() && c != '\t' => Some(' '),
        c => Some(c),
    };
    raw.trim_end().chars().filter_map(plain).nfc().collect()
}

/// Joins the lines of a quoted cell that has line breaks in it.
pub fn join_quoted(lines: &[Line]) -> Vec<Line> {
    let is_open = |text: &str| text.matches('"').count() % 2 == 1;
    let (mut joined, mut at) = (Vec::new(), 0);
    while let Some(line) = lines.get(at) {
        let opens_cell = is_open(&line.text)
            && [",\"", ";\"", "\t\""].iter().any(|start| format!(",{}", line.text).contains(start));
        let closing =
            lines[at + 1..].iter().take(8).position(|next| is_open(&next.text)).filter(|_| opens_cell);
        let end = at + closing.map_or(1, |offset| offset + 2);
        let texts: Vec<&str> = lines[at..end].iter().map(|line| line.text.as_str()).collect();
        joined.push(Line { text: texts.join(" "), ..line.clone() });
        at = end;
    }
    joined
}

/// Splits lines into CSV fields. One reader serves every line, since building one is the slow part.
pub struct Splitter(csv::Reader<std::io::Cursor<Vec<u8>>>, char);

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
        Self(builder.from_reader(std::io::Cursor::default()), delimiter.into())
    }

    /// The fields, without quotes and without the empty ones at the end.
    pub fn fields(&mut self, line: &str) -> Vec<String> {
        // People type a space after the comma, which would hide the quote from a CSV reader.
        let line = line.trim_start_matches(' ').replace(&format!("{} \"", self.1), &format!("{}\"", self.1));
        let mut record = csv::StringRecord::new();
        let whole_cells = line.split(self.1).all(|cell| {
            !cell.starts_with('"') || cell.trim_end().ends_with('"') || cell.matches('"').count() % 2 == 1
        });
        *self.0.get_mut() = std::io::Cursor::new(line.clone().into_bytes());
        let start = self.0.seek_raw(std::io::SeekFrom::Start(0), csv::Position::new());
        let parsed = whole_cells && start.and_then(|()| self.0.read_record(&mut record)).is_ok();
        let mut fields: Vec<String> = if parsed {
            record.iter().map(str::to_owned).collect()
        } else {
            line.split(self.1).map(|cell| cell.trim().to_owned()).collect()
        };
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        fields
    }
}
