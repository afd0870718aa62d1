//! Text to clean, numbered lines.

use unicode_normalization::UnicodeNormalization;

use super::line_kinds::{has_letters, is_spaced_row};
use crate::model::limits::{MAX_SIDE, MAX_WORDS};
use crate::model::{Diagnostic, limits};

/// Room for the largest grid, a comment on every word, and a preamble.
const MAX_LINES: usize = 2 * MAX_WORDS + 2 * MAX_SIDE;
/// A hundred columns of the longest list.
const MAX_CELLS: usize = 100 * MAX_WORDS;
const LINE_ENDS: [char; 7] = ['\n', '\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

/// A line with something on it.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// A blank line or a rule comes before it.
    pub after_gap: bool,
}

/// A text's lines, without the blank ones and the rules.
#[derive(Clone, Debug, Default)]
pub struct Lines {
    pub content: Vec<Line>,
    pub comments: Vec<Line>,
}

pub fn lines(text: &str) -> Result<Lines, Diagnostic> {
    if text.bytes().filter(|byte| b",;|\t".contains(byte)).count() > MAX_CELLS {
        return Err(Diagnostic::error(
            "The file has more cells than any grid or list: the limit is two million.",
        ));
    }
    let unified = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let mut lines = Lines::default();
    let mut after_gap = false;
    for (number, raw) in (1..).zip(unified.split(LINE_ENDS)) {
        let text = tidy(raw.trim_end());
        // A lone quote ends a cell of several lines.
        if !has_letters(&text) && !is_spaced_row(&text) && text.matches('"').count().is_multiple_of(2) {
            after_gap = true;
        } else if is_comment(&text) {
            lines.comments.push(Line { number, text, after_gap });
        } else {
            lines.content.push(Line { number, text, after_gap: std::mem::take(&mut after_gap) });
        }
        let count = lines.content.len() + lines.comments.len();
        if count > MAX_LINES {
            limits::check_word_count(count).map_err(|error| error.at(number))?;
        }
    }
    close_up_double_spacing(&mut lines.content);
    Ok(lines)
}

/// "#" may also head a column of numbers, number an item, or be a cell outside a grid's shape.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start().trim_start_matches('"');
    let is_hash_comment = text.strip_prefix('#').is_some_and(|rest| {
        let next = rest.trim_start_matches([' ', '"']);
        !next.starts_with([',', ';', '\t', '|']) && !rest.starts_with(|c: char| c.is_ascii_digit())
    });
    (is_hash_comment || text.starts_with("//") || text.starts_with("sep=")) && !is_spaced_row(text)
}

/// In double-spaced text, only a wider gap separates anything.
fn close_up_double_spacing(lines: &mut [Line]) {
    if lines.len() > 2 && lines[1..].iter().all(|line| line.after_gap) {
        let least = lines.windows(2).map(|pair| pair[1].number - pair[0].number).min().unwrap_or(0);
        for at in 1..lines.len() {
            lines[at].after_gap = lines[at].number - lines[at - 1].number > least;
        }
    }
}

/// Without invisible characters, and with plain spaces, quotes and hyphens.
pub fn tidy(raw: &str) -> String {
    if raw.is_ascii() {
        return raw.to_owned();
    }
    let plain = |c| match c {
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '‘' | '’' | 'ʼ' | '´' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '‐' | '‑' => Some('-'),
        '，' | '、' | '،' => Some(','),
        '：' => Some(':'),
        '；' => Some(';'),
        c if c.is_whitespace() && c != '\t' => Some(' '),
        c => Some(c),
    };
    raw.chars().filter_map(plain).nfc().collect()
}
