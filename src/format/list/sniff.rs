//! Makes each guess in turn, or takes the user's word for it.

use std::borrow::Cow;

use super::apply::{Found, LeftOut, Parts, apply};
use super::columns::Columns;
use super::directives::Directives;
use super::items::{self, Item, Label};
use super::reading::{Clues, Guess, Overrides, Reading, STATED_IN_FILE, Separator, Words};
use super::table::{Row, Table};
use super::{doubts, rows, separator, subheadings, unfolding};
use crate::format::tidy::{Line, Lines};
use crate::model::Diagnostic;
use crate::model::text::{counted, listed, quoted};

/// Beside a grid fewer guesses are needed, since the grid shows which words are words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Alone,
    BesideGrid,
}

/// A table, how it was read, and what that gave.
#[derive(Clone, Debug)]
pub struct Sniffed {
    pub table: Table,
    pub reading: Reading,
    pub found: Found,
    /// Guesses that could well be wrong.
    pub doubts: Vec<Diagnostic>,
}

impl Sniffed {
    pub fn text(lines: Lines, told: &Overrides, setting: Setting) -> Result<Self, Diagnostic> {
        let Lines { content, mut comments } = lines;
        let directives = Directives::take(&mut comments);
        let mut items = items::items(&content);
        let is_typed = told.separator.is_none() && !directives.is_deck;
        if told.separator == Some(Separator::LineBreak) {
            let below_title = items.split_off(told.title_rows.unwrap_or(0).min(items.len()));
            items.extend(unfolding::joined(&below_title, |_, _| true));
        }
        // "cat: feline, pet" is more likely a clue than a group of two.
        let fewest_in_group = if setting == Setting::Alone { 3 } else { 2 };
        let labels = if is_typed { items::take_labels(&mut items, fewest_in_group) } else { Vec::new() };
        let mut doubts: Vec<Diagnostic> = labels.iter().filter_map(doubt_about_label).collect();
        let separator = match (&told.separator, &directives.separator) {
            (Some(separator), _) => Guess::told(separator.clone()),
            (None, Some(separator)) => Guess::new(separator.clone(), STATED_IN_FILE),
            (None, None) => guess_separator(&mut items, setting),
        };
        let mut table = Table::split(items, &separator.value);
        if is_typed && setting == Setting::Alone {
            doubts.extend(split_last_two(&mut table));
        }
        let mut sniffed = Self::new(table, Some(separator), &directives, told)?;
        doubts.extend(comments.iter().find_map(doubt_about_comment));
        let left_out = &mut sniffed.found.left_out;
        for Label { line, text, .. } in labels {
            left_out.push(LeftOut { line, column: None, text, why: "a heading" });
        }
        for Line { number, text, .. } in comments {
            left_out.push(LeftOut { line: number, column: None, text, why: "a comment" });
        }
        left_out.sort_by_key(|left_out| left_out.line);
        sniffed.doubts.extend(doubts);
        Ok(sniffed)
    }

    pub fn sheet(table: Table, told: &Overrides) -> Result<Self, Diagnostic> {
        Self::new(table, None, &Directives::default(), told)
    }

    fn new(
        mut table: Table,
        separator: Option<Guess<Separator>>,
        directives: &Directives,
        told: &Overrides,
    ) -> Result<Self, Diagnostic> {
        let may_stack = told.words.is_none() && told.clues.is_none() && told.header != Some(false);
        let stacked = if may_stack { unfolding::stack_tables(&mut table) } else { None };
        check_columns(&table, told)?;
        let reading = read_table(&table, separator, directives, told);
        let found = apply(&table, &reading, !directives.is_plain_text)?;
        let mut doubts: Vec<Diagnostic> =
            reading.statements().iter().filter_map(|guess| guess.doubt.cloned()).collect();
        doubts.extend(stacked.into_iter().chain(doubt_about_subheadings(&table, &reading)));
        doubts.extend(doubts::implausible(&found, &table, &reading, told));
        Ok(Self { table, reading, found, doubts })
    }
}

fn read_table(
    table: &Table,
    separator: Option<Guess<Separator>>,
    directives: &Directives,
    told: &Overrides,
) -> Reading {
    let all_cards = "each row of a deck is a card";
    let title_rows = match told.title_rows {
        Some(count) => Guess::told(count),
        None if directives.is_deck => Guess::new(0, all_cards),
        // The header of a list of one column would otherwise be taken as its title as well.
        None if told.header.is_some() && table.width() == 1 => {
            Guess::new(0, "you said whether there is a header")
        }
        None => rows::guess_title_rows(&table.rows),
    };
    let below_title = Parts::new(&table.rows, title_rows.value, false, 0).body;
    let header = match told.header {
        Some(has_header) => Guess::told(has_header),
        None if directives.is_deck => Guess::new(false, all_cards),
        None => rows::guess_header(below_title),
    };
    let note_rows = match told.note_rows {
        Some(count) => Guess::told(count),
        None if directives.is_deck => Guess::new(0, all_cards),
        None => rows::guess_note_rows(Parts::new(below_title, 0, header.value, 0).body),
    };
    let parts = Parts::new(&table.rows, title_rows.value, header.value, note_rows.value);
    let has_groups = told.title_rows.is_none() && !directives.is_deck;
    let subheadings = if has_groups { subheadings::guess(parts.body) } else { Vec::new() };
    let body = without(parts.body, &subheadings);
    let subheadings = subheadings.iter().map(|place| place + parts.first_of_body()).collect();
    let columns = Columns::new(&body, parts.header, separator.as_ref().map(|guess| &guess.value), directives);
    let words = match (told.words, &told.separator) {
        (Some(words), _) => Guess::told(words),
        (None, Some(separator))
            if separator.leads_to_clue() && parts.body.len() > 1 && told.clues.is_none() && !header.value =>
        {
            Guess::new(Words::Column(0), "it comes before your separator")
        }
        (None, _) => columns.guess_words(told.clues),
    };
    let is_told = told.words.is_some() || told.separator.is_some();
    let clues = told.clues.map_or_else(|| columns.guess_clues(words.value, is_told), Guess::told);
    let numbering = columns.numbering();
    Reading {
        encoding: None,
        sheet: None,
        separator,
        title_rows,
        header,
        note_rows,
        subheadings,
        words,
        clues,
        numbering,
    }
}

/// `places` are in order.
fn without<'r>(rows: &'r [Row], places: &[usize]) -> Cow<'r, [Row]> {
    if places.is_empty() {
        return rows.into();
    }
    let kept = rows.iter().enumerate().filter(|(place, _)| places.binary_search(place).is_err());
    kept.map(|(_, row)| row.clone()).collect()
}

fn check_columns(table: &Table, told: &Overrides) -> Result<(), Diagnostic> {
    let words = told.words.and_then(Words::column);
    let clues = told.clues.and_then(Clues::first_column);
    if let Some(column) = words.max(clues).filter(|&column| column >= table.width()) {
        let message =
            format!("There is no column {}: the list has {}.", column + 1, counted(table.width(), "column"));
        return Err(Diagnostic::error(message)
            .with_hint("`wordloom words` shows how it is cut up, and --separator changes that."));
    }
    if words.is_some() && words == clues || told.words == Some(Words::EveryCell) && clues.is_some() {
        return Err(Diagnostic::error("One column cannot hold both the words and their clues."));
    }
    Ok(())
}

/// If the whole list is one line of cards, or each card has two lines, this also gives each card a row.
fn guess_separator(items: &mut Vec<Item>, setting: Setting) -> Guess<Separator> {
    if let Some(pairs) = unfolding::pair_lines(items) {
        *items = pairs;
        return Guess::new(Separator::LineBreak, "short lines and long ones take turns").doubted(
            items[0].line,
            "Every other line is taken as a clue.",
            "If all are words, use --separator none.",
        );
    }
    let cards = if let [only] = &items[..] { separator::cards_on_one_line(only) } else { None };
    let Some((cards, between)) = cards else { return separator::guess(items, setting == Setting::Alone) };
    *items = cards;
    let reason =
        format!("it stands in each of the cards, which share one line with {} between them", quoted(between));
    Guess::new(separator::guess(items, false).value, reason)
}

fn doubt_about_subheadings(table: &Table, reading: &Reading) -> Option<Diagnostic> {
    let rows: Vec<&Row> = reading.subheadings.iter().map(|&place| &table.rows[place]).collect();
    let names = listed(rows.iter().map(|row| quoted(&row.whole())));
    let taken = if rows.len() == 1 { "is taken as a heading, not a word" } else { "are taken as headings" };
    let hint =
        format!("If only the top has headings, say so with --title-rows {}.", reading.title_rows.value);
    Some(Diagnostic::warning(format!("{names} {taken}.")).at(rows.first()?.line).with_hint(hint))
}

fn doubt_about_label(label: &Label) -> Option<Diagnostic> {
    if label.is_certain {
        return None;
    }
    let message = format!("{} is taken as a heading, not a word.", quoted(&label.text));
    let hint = "If what follows it is its clue, use --separator \":\".";
    Some(Diagnostic::warning(message).at(label.line).with_hint(hint))
}

/// A comment has a space after its mark, where "#blessed" may be a word.
fn doubt_about_comment(comment: &Line) -> Option<Diagnostic> {
    let after_mark = comment.text.trim_start_matches(['"', ' ']).strip_prefix('#')?;
    if !after_mark.starts_with(char::is_alphabetic) {
        return None;
    }
    let message =
        format!("{} is taken as a comment, like any line that starts with #.", quoted(&comment.text));
    Some(Diagnostic::warning(message).at(comment.number).with_hint("If it is a word, take the # off."))
}

/// A list of one line may be a sentence: "cat, dog and horse".
fn split_last_two(table: &mut Table) -> Option<Diagnostic> {
    let [row] = &mut table.rows[..] else { return None };
    let (last, others) = row.cells.split_last()?;
    let last = last.trim().to_owned();
    let (a, b) =
        last.split_once(" and ").or(last.split_once(" & ")).or(last.strip_prefix("and ").map(|b| ("", b)))?;
    let are_single_words =
        others.iter().map(|cell| cell.trim()).chain([a, b]).all(|word| !word.contains(' '));
    if others.is_empty() || !are_single_words || table.joint != "," || row.typed.as_ref()?.contains('"') {
        return None;
    }
    row.cells.pop();
    row.cells.extend([a, b].map(str::to_owned));
    let message = format!("{} is taken as the end of the list, not a phrase.", quoted(&last));
    Some(Diagnostic::warning(message).at(row.line).with_hint("Put a phrase in quotes to keep it whole."))
}
