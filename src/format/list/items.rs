//! From a list's lines to its items: one for each row, without bullets or numbers.

use crate::format::line_kinds::{bare, is_heading};
use crate::format::tidy::Line;
use crate::model::limits::MAX_WORDS;

const BULLETS: &str = "-–—*•◦▪·‣●○■□☐☑✓>+\u{f0b7}";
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
    take_off_bare_numbers(&mut items);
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

/// What follows a bullet, a tick box, "1." or "a)"; `None` if there is no such marker.
pub fn after_marker(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(' ');
    // A minus sign is part of its number.
    let is_negative =
        text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let unbulleted = if is_negative { text } else { text.trim_start_matches(|c| BULLETS.contains(c)) };
    let spaced = unbulleted.trim_start_matches(' ');
    let lettered = spaced
        .trim_start_matches(['(', '#'])
        .strip_prefix(|c: char| c.is_ascii_alphabetic())
        .and_then(|rest| rest.strip_prefix(") "));
    let boxed = spaced.strip_prefix("[ ]").or(spaced.strip_prefix("[x]"));
    let bulleted = (unbulleted.len() < text.len()).then_some(unbulleted);
    after_number(spaced).or(lettered).or(boxed).or(bulleted)
}

/// What follows "1.", "(1)" or "#1".
fn after_number(text: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let after_digits =
        text.trim_start_matches(['(', '#']).strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let rest = match after_digits.strip_prefix(['.', ')']) {
        Some(rest) => rest.trim_start_matches(')'),
        None if text.starts_with('#') => after_digits,
        None => return None,
    };
    // "2.5" is one number.
    (!rest.starts_with(is_digit) && rest.contains(char::is_alphanumeric)).then_some(rest)
}

/// A bare number before each item is numbering only if the numbers count up.
fn take_off_bare_numbers(items: &mut [Item]) {
    let split = |item: &Item| {
        let (number, rest) = item.text.trim_start().split_once(' ')?;
        Some((number.trim_end_matches(':').parse::<usize>().ok()?, rest.trim_start().to_owned()))
    };
    let Some(first) = items
        .iter()
        .take(NUMBERING_STARTS_WITHIN)
        .position(|item| split(item).is_some_and(|(number, _)| number == 1))
    else {
        return;
    };
    let run: Vec<String> = (1..)
        .zip(&items[first..])
        .map_while(|(expected, item)| split(item).filter(|(number, _)| *number == expected))
        .map(|(_, rest)| rest)
        .collect();
    if run.len() > 1 && run.len() * 2 > items.len() - first {
        for (item, rest) in items[first..].iter_mut().zip(run) {
            item.is_marked = true;
            item.text = rest.trim_start_matches(['-', '–', ' ']).to_owned();
        }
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
    items.iter_mut().filter_map(|item| take_label(item, fewest)).collect()
}

fn take_label(item: &mut Item, fewest: usize) -> Option<Label> {
    if item.is_marked || !item.text.contains(':') {
        return None;
    }
    let text = bare(&item.text);
    let (label, rest) = text.split_once(':').filter(|(label, _)| !label.contains([',', ';', '\t']))?;
    let is_certain = is_heading(label) && (label.contains(' ') || label.to_lowercase().ends_with('s'));
    let lists_words =
        rest.split(',').count() >= fewest && rest.split(',').all(|word| !word.trim().contains([' ', ':']));
    if rest.trim().is_empty() || !(is_certain || lists_words) {
        return None;
    }
    item.text = rest.trim().to_owned();
    Some(Label { line: item.line, text: label.to_owned(), is_certain })
}
