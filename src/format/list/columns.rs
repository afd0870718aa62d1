//! Guesses which columns hold the words and the clues.

use super::content::{Column, Content, word_count};
use super::directives::Directives;
use super::names::{NamedColumns, named_columns};
use super::reading::{Clues, Guess, NAMED_BY_HEADER, Separator, Words};
use super::table::Row;
use crate::model::text::quoted;

/// A table has no more columns than this; a longer row is a run of words.
const MOST_COLUMNS: usize = 64;
/// The first rows show what a column holds as well as all of them would.
const ROWS_SAMPLED: usize = 500;
/// A column with more words than this to a cell could be clues.
const WORDS_IN_A_TERM: usize = 2;
/// With more than this, it is not one of several columns of words.
const WORDS_IN_A_PHRASE: usize = 3;
/// With more than this, it is clues even beside terms of two words.
const WORDS_IN_A_SAYING: usize = 4;
/// The bytes of a part of speech such as "prep.".
const LONGEST_ABBREVIATION: usize = 5;
/// A comma on no more than one row in so many is a stray.
const ROWS_PER_STRAY: usize = 4;
const FIRST_CANDIDATE: &str = "it is the first column that could be words";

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
                Content::of(&cells, is_leading)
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

    fn named(&self) -> NamedColumns {
        self.header.map(named_columns).unwrap_or_default()
    }

    pub fn guess_words(&self, told_clues: Option<Clues>) -> Guess<Words> {
        let named = self.named();
        let taken = told_clues.and_then(Clues::first_column).or(named.clues);
        if let Some(column) = named.words.filter(|&column| Some(column) != taken) {
            return Guess::new(Words::Column(column), NAMED_BY_HEADER);
        }
        let mut candidates = self.candidates();
        candidates.retain(|column| Some(column.index) != taken);
        let is_table = taken.is_some() || self.header.is_some() || self.is_deck;
        if !is_table && let Some(every_cell) = self.every_cell(&candidates) {
            return every_cell;
        }
        match candidates[..] {
            [] => {
                let first = self.columns.iter().find(|column| Some(column.index) != taken);
                Guess::new(Words::Column(first.map_or(0, |column| column.index)), "it is the first column")
            }
            [only] => Guess::new(Words::Column(only.index), "no other column could be words"),
            [first, second, ..] if taken.is_none() => self.first_or_second(first, second),
            [first, ..] => Guess::new(Words::Column(first.index), FIRST_CANDIDATE),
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
            let has_clue_mark = self.leads_to_clue() && self.separator != Some(&Separator::text(" "));
            let reads_as_clue = only.filled().count() == 2
                && second.words_in_all() > first.words_in_all() + 1
                && !second.cells[0].contains(" and ");
            return if has_clue_mark || reads_as_clue { None } else { guess("the list is one row") };
        }
        let could_be_clues = |column: &&Column<'_>| {
            column.cells.len() * 2 >= rows_of_several && column.is_wordier_than(WORDS_IN_A_TERM)
        };
        let has_clues =
            candidates[1..].iter().any(could_be_clues) || second.has_phrases() && second.outruns(first);
        let has_other_data = self
            .columns
            .iter()
            .any(|column| matches!(column.content, Content::Bookkeeping | Content::Numbers));
        if self.leads_to_clue() || has_clues || has_other_data || first.is_wordier_than(WORDS_IN_A_PHRASE) {
            return None;
        }
        if rows_of_several * 2 <= self.rows.len() {
            return Some(
                self.doubted_if_stray(Guess::new(Words::EveryCell, "only some rows have more than one cell")),
            );
        }
        if candidates.len() == 2 && self.separator != Some(&Separator::Gap) {
            return None;
        }
        let guess = Guess::new(Words::EveryCell, "no column looks like clues");
        let could_be_table =
            self.rows.len() > 2 && candidates.iter().all(|column| column.cells.len() == first.cells.len());
        if !could_be_table {
            return Some(guess);
        }
        let hint = "If only one is, name it with --word-column and --clue-column.";
        Some(guess.doubted(self.line(), "Every column is taken as words.", hint))
    }

    /// Among rows of one cell, a row of two may be one entry with a comma in it.
    fn doubted_if_stray(&self, guess: Guess<Words>) -> Guess<Words> {
        let several: Vec<&Row> = self.rows.iter().filter(|row| !row.is_lone()).collect();
        let is_stray = several.len() * ROWS_PER_STRAY <= self.rows.len()
            && self.separator == Some(&Separator::text(","));
        let Some(row) = several.first().filter(|row| is_stray && row.filled().count() == 2) else {
            return guess;
        };
        let message = format!("{} is taken as two words.", quoted(&row.whole()));
        guess.doubted(row.line, &message, "If it is one, use --separator none.")
    }

    /// The words come first, unless the first column is plainly the clues.
    fn first_or_second(&self, first: &Column<'_>, second: &Column<'_>) -> Guess<Words> {
        let swap_to = |column: &Column<'_>| format!("To swap them, use --word-column {}.", column.index + 1);
        let take_second = |reason: &str| {
            let message = format!(
                "Column {} is taken as the words, and column {} as their clues.",
                second.index + 1,
                first.index + 1
            );
            Guess::new(Words::Column(second.index), reason).doubted(self.line(), &message, &swap_to(first))
        };
        let has_single_words =
            second.content == Content::Text && second.nearly_all(|cell| word_count(cell) <= 1);
        let has_sentences = first.nearly_all(|cell| word_count(cell) > 1) && !first.has_nouns_with_articles();
        let is_plainly_longer = has_single_words && first.is_wordier_than(WORDS_IN_A_TERM)
            || first.is_wordier_than(WORDS_IN_A_SAYING) && !second.is_wordier_than(WORDS_IN_A_TERM);
        if has_sentences && is_plainly_longer {
            return take_second("the column before it has sentences");
        }
        if first.content == Content::Numbers && has_single_words && !self.leads_to_clue() && !self.is_deck {
            return take_second("the column before it has numbers");
        }
        let guess = Guess::new(Words::Column(first.index), FIRST_CANDIDATE);
        let could_be_clues = has_sentences
            && first.outruns_by_half(second)
            && second.content == Content::Text
            && !first.nearly_all(|cell| !cell.contains(char::is_lowercase));
        if !could_be_clues {
            return guess;
        }
        let message = format!(
            "Column {} is taken as the words, though they are longer than their clues.",
            first.index + 1
        );
        guess.doubted(self.line(), &message, &swap_to(second))
    }

    /// `is_told` says that the user has named the separator or the words' column, and so has seen the table.
    pub fn guess_clues(&self, words: Words, is_told: bool) -> Guess<Clues> {
        let Words::Column(words) = words else { return Guess::new(Clues::None, "every cell is a word") };
        if let Some(column) = self.named().clues.filter(|&column| column != words) {
            return Guess::new(self.with_spill(column, words), NAMED_BY_HEADER);
        }
        let mut others = self.candidates();
        others.retain(|column| column.index != words);
        let Some(column) = self.likeliest_clues(words, &others) else {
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

    fn likeliest_clues<'c>(&'c self, words: usize, others: &[&'c Column<'a>]) -> Option<&'c Column<'a>> {
        // Whatever follows a word and its colon is its clue, even if all the clues are alike.
        if self.leads_to_clue()
            && !self.is_deck
            && let Some(next) = self.columns.iter().find(|column| column.index > words)
        {
            return Some(next);
        }
        let nearest = others.iter().copied().min_by_key(|column| {
            (column.content != Content::Text, column.index.abs_diff(words), column.index < words)
        })?;
        let is_abbreviation = |cell: &str| cell.ends_with('.') && cell.len() <= LONGEST_ABBREVIATION;
        if others.len() == 1 || !nearest.nearly_all(is_abbreviation) {
            return Some(nearest);
        }
        let sampled = self.rows.len().min(ROWS_SAMPLED);
        let wordier = others
            .iter()
            .copied()
            .find(|column| column.is_wordier_than(WORDS_IN_A_TERM) && column.cells.len() * 2 > sampled);
        wordier.or(Some(nearest))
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
