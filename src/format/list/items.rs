//! From a list's lines to its items: one for each row, without bullets or numbers.

use super::markers::{BULLETS, Counting, after_marker};
use super::names::sounds_like_title;
use crate::format::line_kinds::{bare, is_heading, plainly_labelled_answer};
use crate::format::tidy::Line;
use crate::model::limits::MAX_WORDS;
use crate::model::text::is_among;

/// Teachers put these before the last words of a list.
const EXTRA_LABELS: &str = "bonus challenge extra extension review";
/// A quote that is still open after this many lines was never a cell's.
const LONGEST_QUOTED_CELL: usize = 40;
/// Reading stops here, where a list is too long even if most of its items are not words.
const MOST_ITEMS: usize = 3 * MAX_WORDS;
/// Numbering starts within this many items, since a title and a header may stand above it.
const NUMBERING_STARTS_WITHIN: usize = 4;
/// Two items and their markers.
const FEWEST_TOKENS: usize = 4;

/// The text of one row, before it is cut into cells.
#[derive(Clone, Debug)]
pub struct Item {
    pub line: usize,
    pub after_gap: bool,
    /// It had a bullet or a number.
    pub is_marked: bool,
    pub text: String,
}

pub fn items(lines: &[Line]) -> Vec<Item> {
    let mut items = Vec::with_capacity(lines.len());
    for line in join_quoted(lines) {
        let item = |nth: usize, is_marked: bool, text: &str| Item {
            line: line.number,
            after_gap: line.after_gap && nth == 0,
            is_marked,
            text: text.to_owned(),
        };
        let text = without_array_brackets(&line.text);
        match (several_on_a_line(text), after_marker(text)) {
            (Some(texts), _) => {
                items.extend(texts.iter().enumerate().map(|(nth, text)| item(nth, true, text)))
            }
            // A marker with a tab after it is a column, as the user will count them.
            (None, Some(rest)) if !rest.starts_with('\t') => items.push(item(0, true, rest.trim_start())),
            (None, marked) => items.push(item(0, marked.is_some(), text)),
        }
        if items.len() > MOST_ITEMS {
            break;
        }
    }
    for counting in Counting::ALL {
        take_off_counting(&mut items, counting);
    }
    take_off_stray_numbers(&mut items);
    items
}

/// Joins the lines of a quoted cell that has line breaks in it.
fn join_quoted(lines: &[Line]) -> Vec<Line> {
    let is_open = |text: &str| text.matches('"').count() % 2 == 1;
    let opens_cell =
        |text: &str| text.starts_with('"') || [",\"", ";\"", "\t\""].iter().any(|start| text.contains(start));
    let mut joined = Vec::with_capacity(lines.len());
    let mut rest = lines;
    while let [line, later @ ..] = rest {
        let closing = if is_open(&line.text) && opens_cell(&line.text) {
            later.iter().take(LONGEST_QUOTED_CELL).position(|next| is_open(&next.text))
        } else {
            None
        };
        let (inside, after) = later.split_at(closing.map_or(0, |at| at + 1));
        let text = inside.iter().fold(line.text.clone(), |text, next| text + " " + &next.text);
        joined.push(Line { text, ..*line });
        rest = after;
    }
    joined
}

/// Programs print a list as ["cat", "dog"].
fn without_array_brackets(text: &str) -> &str {
    let inner = text.trim().strip_prefix('[').filter(|rest| rest.starts_with(['"', '\'']));
    inner.map_or(text, |inner| inner.trim_end_matches([']', ';']))
}

/// A bare number, a letter or a Roman numeral before each item is numbering only if they count up.
fn take_off_counting(items: &mut [Item], counting: Counting) {
    let is_first = |item: &Item| !item.is_marked && counting.after(1, &item.text).is_some();
    let Some(first) = items.iter().take(NUMBERING_STARTS_WITHIN).position(is_first) else { return };
    let run: Vec<String> = (1..)
        .zip(&items[first..])
        .map_while(|(number, item)| counting.after(number, &item.text).map(str::to_owned))
        .collect();
    if run.len() > 1 && run.len() * 2 > items.len() - first {
        for (item, rest) in items[first..].iter_mut().zip(run) {
            item.is_marked = true;
            item.text = rest;
        }
    }
}

/// In a numbered list, one number may have been typed without its full stop.
fn take_off_stray_numbers(items: &mut [Item]) {
    let mut number = 1;
    for item in items {
        if !item.is_marked
            && number > 1
            && let Some(rest) = Counting::Figures.after(number, &item.text)
        {
            item.text = rest.to_owned();
            item.is_marked = true;
        }
        number += usize::from(item.is_marked);
    }
}

/// The items of "1. cat  2. dog", "• cat • dog" or "cat - dog - cow".
fn several_on_a_line(text: &str) -> Option<Vec<String>> {
    let stands_between = |token: &&str| "-–—/•·".contains(token);
    let is_unmarked = text.starts_with(char::is_alphabetic) && !text.starts_with(|c| BULLETS.contains(c));
    // Most lines are ruled out without cutting them up.
    if is_unmarked && !text.split_whitespace().nth(3).as_ref().is_some_and(stands_between) {
        return None;
    }
    let tokens: Vec<&str> = text.split_whitespace().take(MOST_ITEMS).collect();
    if tokens.len() < FEWEST_TOKENS {
        return None;
    }
    let first = tokens[0];
    let is_numbering = |token: &str| {
        token.strip_suffix(['.', ')']).is_some_and(|n| n.trim_start_matches('(').parse::<u32>().is_ok())
    };
    let has_clue = text.contains(": ") || text.contains(" - ");
    let is_in_columns = || ["  ", "\t"].iter().any(|gap| text.trim().contains(&format!("{gap}{first} ")));
    let between = |is_marker: &dyn Fn(&str) -> bool| -> Vec<String> {
        tokens.split(|token| is_marker(token)).skip(1).map(|item| item.join(" ")).collect()
    };
    let items = if is_numbering(first) && !has_clue {
        between(&is_numbering)
    } else if BULLETS.contains(first) && (!"-–—".contains(first) || is_in_columns()) {
        between(&|token| token == first)
    } else if tokens.len() > FEWEST_TOKENS
        && tokens.iter().skip(1).step_by(2).all(stands_between)
        && !first.ends_with(':')
    {
        tokens.iter().step_by(2).map(|&word| word.to_owned()).collect()
    } else {
        return None;
    };
    (items.len() > 1 && !items.contains(&String::new())).then_some(items)
}

/// A name before a colon that heads words, and is none itself.
pub struct Label {
    pub line: usize,
    pub text: String,
    /// It says what it is, as "Words:" does. Any other could be a word before its clue.
    pub is_certain: bool,
}

/// Takes the label off "Words: cat, dog" and "Pets: cat, dog, fish". An unknown label counts only if at
/// least `fewest` single words follow it.
pub fn take_labels(items: &mut [Item], fewest: usize) -> Vec<Label> {
    // Where any colon leads to a clue, "Bonus: extra" is a word and its clue too.
    let mut parts = items.iter().filter_map(|item| item.text.split_once(':'));
    let has_no_clues =
        items.len() > 2 && parts.all(|(label, rest)| rest.trim().is_empty() || names_group(label));
    items.iter_mut().filter_map(|item| take_label(item, fewest, has_no_clues)).collect()
}

fn take_label(item: &mut Item, fewest: usize, has_no_clues: bool) -> Option<Label> {
    if item.is_marked || !item.text.contains(':') {
        return None;
    }
    let text = bare(&item.text);
    let (label, rest) = text.split_once(':').filter(|(label, _)| !label.contains([',', ';', '\t']))?;
    let is_certain = is_heading(label) && (label.contains(' ') || label.to_lowercase().ends_with('s'));
    let lists_words =
        rest.split(',').count() >= fewest && rest.split(',').all(|word| !word.trim().contains([' ', ':']));
    let heads_group = has_no_clues && rest.split(',').all(|word| word.split_whitespace().count() == 1);
    if rest.trim().is_empty()
        || plainly_labelled_answer(&text).is_some()
        || !(is_certain || lists_words || heads_group)
    {
        return None;
    }
    item.text = rest.trim().to_owned();
    Some(Label { line: item.line, text: label.to_owned(), is_certain })
}

fn names_group(label: &str) -> bool {
    let name = label.to_lowercase();
    label.starts_with(char::is_uppercase)
        && (is_among(name.trim_end_matches(" word"), EXTRA_LABELS) || sounds_like_title(label))
}
