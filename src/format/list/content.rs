//! What one column holds, taken alone.

use std::collections::HashSet;

use crate::format::line_kinds::is_number;
use crate::model::Language;

/// A shorter mix of letters and digits may be a word, as "H2O" is.
const SHORTEST_ID: usize = 8;
/// The digits of a timestamp. A shorter number may be a clue.
const SHORTEST_SERIAL: usize = 10;
/// Bullets and tick boxes take no more. Emoji do, and may be clues.
const BYTES_IN_A_BULLET: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Numbering,
    /// Ids, or a few values over and over, such as a part of speech.
    Bookkeeping,
    Numbers,
    Text,
}

impl Content {
    /// `is_leading` says that another column follows.
    pub fn of(cells: &[&str], is_leading: bool) -> Self {
        let are_mostly_ids = || cells.iter().filter(|cell| is_id(cell)).count() * 3 > cells.len() * 2;
        if is_leading && count_up(cells) || cells.iter().all(|cell| is_bullet(cell)) {
            Self::Numbering
        } else if are_repetitive(cells) || are_mostly_ids() {
            Self::Bookkeeping
        } else if cells.iter().all(|cell| is_number(cell)) {
            Self::Numbers
        } else {
            Self::Text
        }
    }
}

/// Whether all are numbers, and at least half follow on from the one above.
fn count_up(cells: &[&str]) -> bool {
    let numbers: Vec<i64> =
        cells.iter().filter_map(|cell| cell.trim_matches(['.', ')', '(', '#']).parse().ok()).collect();
    let steps_of_one = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
    numbers.len() == cells.len() && (steps_of_one * 2 >= numbers.len() || numbers == [1])
}

fn is_bullet(cell: &str) -> bool {
    !cell.contains(char::is_alphanumeric) && (cell.is_ascii() || cell.len() <= BYTES_IN_A_BULLET)
}

/// One value three times or more, or several values twice each on average.
fn are_repetitive(cells: &[&str]) -> bool {
    let different = cells.iter().collect::<HashSet<_>>().len();
    different == 1 && cells.len() > 2 || different * 2 <= cells.len() && cells.len() > 3
}

fn is_id(cell: &str) -> bool {
    let unemphasised = cell.trim_matches(['*', '_', '`']);
    let is_jumble = cell.len() >= SHORTEST_ID
        && cell.is_ascii()
        && !cell.contains(char::is_whitespace)
        && unemphasised.contains(|c: char| c.is_ascii_digit() || "!#$%&*+<=>?@^_`{|}~".contains(c))
        && !is_number(cell)
        && !cell.contains("</");
    let is_serial = cell.len() >= SHORTEST_SERIAL && cell.bytes().all(|byte| byte.is_ascii_digit());
    is_jumble || is_serial || cell.starts_with("http")
}

/// The cells of one column that hold something.
pub struct Column<'a> {
    pub index: usize,
    pub cells: Vec<&'a str>,
    pub content: Content,
}

impl Column<'_> {
    fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| holds(cell)).count() * 2 > self.cells.len()
    }

    /// Four cells in five.
    pub fn nearly_all(&self, holds: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| holds(cell)).count() * 5 >= self.cells.len() * 4
    }

    pub fn words_in_all(&self) -> usize {
        self.cells.iter().map(|cell| word_count(cell)).sum()
    }

    /// Whether its cells have more than this many words on average.
    pub fn is_wordier_than(&self, words: usize) -> bool {
        self.words_in_all() > words * self.cells.len()
    }

    /// Whether its cells have more words on average than another's.
    pub fn outruns(&self, other: &Column<'_>) -> bool {
        self.words_in_all() * other.cells.len() > other.words_in_all() * self.cells.len()
    }

    /// Whether they have over half as many again.
    pub fn outruns_by_half(&self, other: &Column<'_>) -> bool {
        self.words_in_all() * other.cells.len() > other.words_in_all() * self.cells.len() * 3 / 2
    }

    pub fn has_phrases(&self) -> bool {
        self.mostly(|cell| word_count(cell) > 1)
    }

    /// "la gare" is one term, however many words it has.
    pub fn has_nouns_with_articles(&self) -> bool {
        let starts_with_article =
            |cell: &str| Language::is_any_article(&cell.split(' ').next().unwrap_or(cell).to_lowercase());
        self.mostly(|cell| starts_with_article(cell) && word_count(cell) == 2)
    }
}

/// Notes in brackets do not count.
pub fn word_count(cell: &str) -> usize {
    cell.split(['(', '[']).next().unwrap_or(cell).split_whitespace().count()
}
