//! Guesses which columns hold the words and the clues.

use std::collections::HashSet;

use super::directives::Directives;
use super::names::named_columns;
use super::reading::{Clues, Guess, Separator, Words};
use super::table::Row;
use crate::format::line_kinds::is_number;
use crate::model::Language;

/// A table has no more columns than this; a longer row is a run of words.
const MOST_COLUMNS: usize = 64;
/// The first rows show what a column holds as well as all of them would.
const ROWS_SAMPLED: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    Numbering,
    /// Ids, or a few values over and over, such as a part of speech.
    Bookkeeping,
    Numbers,
    Text,
}

/// The cells of one column that hold something.
struct Column<'a> {
    index: usize,
    cells: Vec<&'a str>,
    content: Content,
}

impl Column<'_> {
    fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| holds(cell)).count() * 2 > self.cells.len()
    }

    fn nearly_all(&self, holds: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| holds(cell)).count() * 5 >= self.cells.len() * 4
    }

    fn words_in_all(&self) -> usize {
        self.cells.iter().map(|cell| word_count(cell)).sum()
    }

    /// Whether its cells have more than this many words on average.
    fn is_wordier_than(&self, words: usize) -> bool {
        self.words_in_all() > words * self.cells.len()
    }

    fn has_phrases(&self) -> bool {
        self.mostly(|cell| word_count(cell) > 1)
    }

    /// "la gare" is one term, however many words it has.
    fn has_nouns_with_articles(&self) -> bool {
        let starts_with_article =
            |cell: &str| Language::is_any_article(&cell.split(' ').next().unwrap_or(cell).to_lowercase());
        self.mostly(|cell| starts_with_article(cell) && word_count(cell) == 2)
    }
}

/// Notes in brackets do not count.
fn word_count(cell: &str) -> usize {
    cell.split(['(', '[']).next().unwrap_or(cell).split_whitespace().count()
}

fn content(cells: &[&str], is_leading: bool) -> Content {
    let numbers: Vec<i64> =
        cells.iter().filter_map(|cell| cell.trim_matches(['.', ')', '(', '#']).parse().ok()).collect();
    let steps_of_one = numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1])).count();
    let counts_up = numbers.len() == cells.len() && (steps_of_one * 2 >= numbers.len() || numbers == [1]);
    let is_id = |cell: &&str| {
        let has = |kind: fn(char) -> bool| cell.contains(kind);
        let is_jumble = has(|c| c.is_ascii_digit()) || has(|c| "!#$%&*+<=>?@^_`{|}~".contains(c));
        cell.len() >= 8
            && cell.is_ascii()
            && !has(char::is_whitespace)
            && is_jumble
            && !is_number(cell)
            && !cell.contains("</")
            || cell.len() >= 10 && cell.bytes().all(|byte| byte.is_ascii_digit())
            || cell.starts_with("http")
    };
    let different = cells.iter().collect::<HashSet<_>>().len();
    let is_repetitive = different == 1 && cells.len() > 2 || different * 2 <= cells.len() && cells.len() > 3;
    if counts_up && is_leading
        || !cells
            .iter()
            .any(|cell| cell.contains(char::is_alphanumeric) || !cell.is_ascii() && cell.len() > 3)
    {
        Content::Numbering
    } else if is_repetitive || cells.iter().filter(|cell| is_id(cell)).count() * 3 > cells.len() * 2 {
        Content::Bookkeeping
    } else if cells.iter().all(|cell| is_number(cell)) {
        Content::Numbers
    } else {
        Content::Text
    }
}

/// What the guesses are made from.
pub struct Columns<'a> {
    rows: &'a [Row],
    header: Option<&'a Row>,
    /// `None` for a sheet.
    separator: Option<&'a Separator>,
    is_deck: bool,
    /// Those that are not empty.
    columns: Vec<Column<'a>>,
}

impl<'a> Columns<'a> {
    pub fn new(
        rows: &'a [Row],
        header: Option<&'a Row>,
        separator: Option<&'a Separator>,
        directives: &Directives,
    ) -> Self {
        let sample = &rows[..rows.len().min(ROWS_SAMPLED)];
        let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut columns: Vec<Column<'_>> = Vec::new();
        for index in 0..width {
            let cells: Vec<&str> =
                sample.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()).collect();
            if cells.is_empty() {
                continue;
            }
            // Numbers that count up after a word are its clues, unless another word follows them.
            let is_leading = index + 1 < width;
            let content = if directives.bookkeeping.contains(&index) {
                Content::Bookkeeping
            } else {
                content(&cells, is_leading)
            };
            columns.push(Column { index, cells, content });
            if columns.len() == MOST_COLUMNS {
                break;
            }
        }
        Self { rows, header, separator, is_deck: directives.is_deck, columns }
    }

    pub fn numbering(&self) -> Vec<usize> {
        self.columns
            .iter()
            .filter(|column| column.content == Content::Numbering)
            .map(|column| column.index)
            .collect()
    }

    /// Those that could be words or clues.
    fn candidates(&self) -> Vec<&Column<'a>> {
        self.columns
            .iter()
            .filter(|column| matches!(column.content, Content::Text | Content::Numbers))
            .collect()
    }

    fn leads_to_clue(&self) -> bool {
        self.separator.is_some_and(Separator::leads_to_clue)
    }

    fn line(&self) -> usize {
        self.rows.first().map_or(1, |row| row.line)
    }

    pub fn guess_words(&self, told_clues: Option<Clues>) -> Guess<Words> {
        let (named_words, named_clues) = self.header.map_or((None, None), named_columns);
        let taken = match told_clues {
            Some(Clues::Column(column) | Clues::From(column)) => Some(column),
            _ => named_clues,
        };
        if let Some(column) = named_words.filter(|&column| Some(column) != taken) {
            return Guess::new(Words::Column(column), "the header names it");
        }
        let mut candidates = self.candidates();
        candidates.retain(|column| Some(column.index) != taken);
        let is_table = taken.is_some() || self.header.is_some() || self.is_deck;
        if let Some(every_cell) = self.every_cell(&candidates).filter(|_| !is_table) {
            return every_cell;
        }
        match candidates[..] {
            [] => {
                let first = self.columns.iter().find(|column| Some(column.index) != taken);
                Guess::new(Words::Column(first.map_or(0, |column| column.index)), "it is the first column")
            }
            [only] => Guess::new(Words::Column(only.index), "no other column could be words"),
            [first, second, ..] if taken.is_none() => self.first_or_second(first, second),
            [first, ..] => {
                Guess::new(Words::Column(first.index), "it is the first column that could be words")
            }
        }
    }

    /// Several words to a row, where nothing makes the rows a table.
    fn every_cell(&self, candidates: &[&Column<'_>]) -> Option<Guess<Words>> {
        let guess = |reason| Some(Guess::new(Words::EveryCell, reason));
        let rows_of_several = self.rows.iter().filter(|row| !row.is_lone()).count();
        let [first, second, ..] = candidates else { return None };
        if rows_of_several == 0 {
            return guess("each row has one cell");
        }
        if let [only] = self.rows {
            let has_clue = self.leads_to_clue() && self.separator != Some(&Separator::text(" "))
                || only.filled().count() == 2
                    && second.words_in_all() > first.words_in_all() + 1
                    && !second.cells[0].contains(" and ");
            return if has_clue { None } else { guess("the list is one row") };
        }
        let has_clues = candidates[1..]
            .iter()
            .any(|column| column.cells.len() * 2 >= rows_of_several && column.is_wordier_than(2))
            || second.has_phrases()
                && second.words_in_all() * first.cells.len() > first.words_in_all() * second.cells.len();
        let has_other_data = self
            .columns
            .iter()
            .any(|column| matches!(column.content, Content::Bookkeeping | Content::Numbers));
        if self.leads_to_clue() || has_clues || has_other_data || first.is_wordier_than(3) {
            None
        } else if rows_of_several * 2 <= self.rows.len() {
            guess("only some rows have more than one cell")
        } else if candidates.len() == 2 && self.separator != Some(&Separator::Gap) {
            None
        } else if self.rows.len() > 2
            && candidates.iter().all(|column| column.cells.len() == first.cells.len())
        {
            guess("no column looks like clues").map(|guess| {
                guess.doubted(
                    self.line(),
                    "Every column is taken as words.",
                    "If only one is, name it with --word-column and --clue-column.",
                )
            })
        } else {
            guess("no column looks like clues")
        }
    }

    /// The words come first, unless the first column is plainly the clues.
    fn first_or_second(&self, first: &Column<'_>, second: &Column<'_>) -> Guess<Words> {
        let has_single_words =
            second.content == Content::Text && second.nearly_all(|cell| word_count(cell) <= 1);
        let has_sentences = first.nearly_all(|cell| word_count(cell) > 1) && !first.has_nouns_with_articles();
        let reason = if has_sentences
            && (has_single_words && first.is_wordier_than(2)
                || first.is_wordier_than(4) && !second.is_wordier_than(2))
        {
            "the column before it has sentences"
        } else if first.content == Content::Numbers
            && has_single_words
            && !self.leads_to_clue()
            && !self.is_deck
        {
            "the column before it has numbers"
        } else {
            let guess = Guess::new(Words::Column(first.index), "it is the first column that could be words");
            let is_longer = has_sentences
                && first.words_in_all() * second.cells.len()
                    > second.words_in_all() * first.cells.len() * 3 / 2;
            if !is_longer
                || second.content != Content::Text
                || first.nearly_all(|cell| !cell.contains(char::is_lowercase))
            {
                return guess;
            }
            let message = format!(
                "Column {} is taken as the words, though they are longer than their clues.",
                first.index + 1
            );
            return guess.doubted(
                self.line(),
                &message,
                &format!("To swap them, use --word-column {}.", second.index + 1),
            );
        };
        let message = format!(
            "Column {} is taken as the words, and column {} as their clues.",
            second.index + 1,
            first.index + 1
        );
        Guess::new(Words::Column(second.index), reason).doubted(
            self.line(),
            &message,
            &format!("To swap them, use --word-column {}.", first.index + 1),
        )
    }

    /// `is_told` says that the user has named the separator or the words' column, and so has seen the table.
    pub fn guess_clues(&self, words: Words, is_told: bool) -> Guess<Clues> {
        let Words::Column(words) = words else { return Guess::new(Clues::None, "every cell is a word") };
        if let Some(column) =
            self.header.and_then(|header| named_columns(header).1).filter(|&column| column != words)
        {
            return Guess::new(self.with_spill(column, words), "the header names it");
        }
        // Whatever follows a word and its colon is its clue, even if all the clues are alike.
        let next = self
            .columns
            .iter()
            .find(|column| column.index > words)
            .filter(|_| self.leads_to_clue() && !self.is_deck);
        let mut others = self.candidates();
        others.retain(|column| column.index != words);
        let best = others.iter().copied().min_by_key(|column| {
            (column.content != Content::Text, column.index.abs_diff(words), column.index < words)
        });
        let wordier = others.iter().copied().find(|column| {
            column.is_wordier_than(2) && column.cells.len() * 2 > self.rows.len().min(ROWS_SAMPLED)
        });
        let has_short_note = |column: &&Column<'_>| {
            others.len() > 1 && column.nearly_all(|cell| cell.ends_with('.') && cell.len() <= 5)
        };
        let Some(column) =
            next.or(if best.as_ref().is_some_and(has_short_note) { wordier.or(best) } else { best })
        else {
            return Guess::new(Clues::None, "no other column could be clues");
        };
        let guess = Guess::new(self.with_spill(column.index, words), "it is the nearest other column");
        let is_sure = is_told || self.header.is_some() || self.is_deck || self.leads_to_clue();
        if is_sure {
            guess
        } else if others.len() > 1 && matches!(guess.value, Clues::Column(_)) {
            let message = format!(
                "Column {} is taken as the words and column {} as clues; the other columns are not used.",
                words + 1,
                column.index + 1
            );
            guess.doubted(self.line(), &message, "Name other columns with --word-column and --clue-column.")
        } else if column.content == Content::Text && !column.has_phrases() && column.index > words {
            let message = format!("Column {} is taken as clues.", column.index + 1);
            guess.doubted(self.line(), &message, "If it holds more words, use --word-column all.")
        } else {
            guess
        }
    }

    /// A typed clue may have the separator in it, which makes some rows longer than others.
    fn with_spill(&self, column: usize, words: usize) -> Clues {
        let Some(separator) = self.separator.filter(|_| column > words && !self.is_deck) else {
            return Clues::Column(column);
        };
        let spills = self.rows.iter().any(|row| row.cells.len() > column + 1);
        let is_last = match self.header {
            Some(header) => header.cells.len() == column + 1,
            None if separator.leads_to_clue() => true,
            None => {
                let is_typed =
                    |row: &Row| row.cells.iter().skip(column + 1).all(|cell| cell.starts_with(' '));
                *separator != Separator::text("\t")
                    && *separator != Separator::text("|")
                    && *separator != Separator::Gap
                    && self.rows.iter().all(is_typed)
            }
        };
        if spills && is_last { Clues::From(column) } else { Clues::Column(column) }
    }
}
