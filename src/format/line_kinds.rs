//! What one line looks like, taken alone.

use std::collections::BTreeMap;

use crate::model::limits::MAX_SIDE;
use crate::model::text::is_among;
use crate::model::{Letter, clusters};

/// The words of a line that gives a size or a count.
const MEASURES: &str = "x by row rows col cols column columns width height size grid dimensions word words count number of total";
/// The words of a heading over a list or a grid.
const HEADINGS: &str = "word words wordlist list spelling vocabulary grid puzzle answer answers term terms \
    mots wörter palabras parole woorden слова";
/// Those that make a heading only together with another.
const HEADING_PARTS: &str = "to the these for following bank find hidden search";
/// Other programs' switches.
const FLAGS: [&str; 11] =
    ["true", "false", "yes", "no", "on", "off", "wrap", "nowrap", "no_wrap", "no-wrap", "end"];
/// So many tokens cover the widest row with its labels, and show that a longer one is too long.
pub const TOKENS_READ: usize = MAX_SIDE + 8;
/// Only this many bytes at the start of a line are searched for a size, since a line may be of any length.
const BYTES_MEASURED: usize = 2 * MAX_SIDE + 80;
/// With fewer single letters than this, a line with any other token in it is a phrase.
const FEWEST_BESIDE_A_STRAY: usize = 3;

pub fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '[' | ']' | '│');
    // Programs print rows as ['A', 'B'].
    let unquoted =
        |token| str::strip_prefix(token, '\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(token);
    line.split(is_separator).map(unquoted).filter(|token| !token.is_empty())
}

pub fn has_letters(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_alphanumeric()) || !text.is_ascii() && !Letter::spell(text).is_empty()
}

/// A figure in any dress: "12", "3.", "(4)", "1,000", "25%" or "12:30".
pub fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || ".,:/%()#+-$€£".contains(c))
}

/// Several words and a full stop.
pub fn is_sentence(text: &str) -> bool {
    text.split_whitespace().nth(3).is_some() && text.trim_end_matches(['"', ')']).ends_with(['.', '!', '?'])
}

/// One cell; the inner `None` is a cell outside the shape.
pub fn cell(token: &str) -> Option<Option<Letter>> {
    match token {
        "." | "#" | "_" | "*" | "·" => Some(None),
        // What ß becomes when a whole file is put in capitals.
        "SS" => Some(Letter::new("ß")),
        _ => Letter::in_cell(token).map(Some),
    }
}

/// Mostly single letters. A stray pair among them is an error in a row, not a reason to take it for a word.
pub fn is_spaced_row(line: &str) -> bool {
    let (mut all, mut single, mut strokes) = (0, 0, 0);
    for token in tokens(line).take(TOKENS_READ) {
        all += 1;
        single += usize::from(cell(token).is_some());
        strokes += usize::from(["-", "=", "+", "~"].contains(&token));
    }
    single >= 2
        && strokes < all
        && (single == all || single >= FEWEST_BESIDE_A_STRAY && single * 3 >= all * 2)
        && measures(line).is_none_or(|numbers| numbers.len() > 2)
}

/// The cells of a row written without spaces.
pub fn unspaced_row(line: &str) -> Option<Vec<Option<Letter>>> {
    let mut tokens = tokens(line);
    let row = tokens.next().filter(|row| tokens.next().is_none() && !row.ends_with(':'))?;
    clusters(row).take(MAX_SIDE + 1).map(cell).collect()
}

/// The numbers of a line such as "7 9", "7x9", "Rows: 7" or "6 words".
pub fn measures(line: &str) -> Option<Vec<usize>> {
    if !line.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let lower = line.get(..line.len().min(BYTES_MEASURED))?.to_lowercase();
    let mut words = lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    // A spreadsheet may have written 7 as 7.0.
    let digits = lower.replace(".0", " ");
    let numbers = digits.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<usize> = numbers.map(|digits| digits.parse().unwrap_or(usize::MAX)).collect();
    let is_numbered_item = lower.trim_start().starts_with(|c: char| c.is_ascii_digit())
        && (lower.contains(". ") || lower.contains(") "));
    (!numbers.is_empty() && !is_numbered_item && words.all(|word| is_among(word, MEASURES)))
        .then_some(numbers)
}

/// A heading such as "Words to find".
pub fn is_heading(text: &str) -> bool {
    let lower = text.to_lowercase();
    let words: Vec<&str> =
        lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [] => false,
        [only] => is_among(only, HEADINGS),
        _ => words.iter().all(|word| is_among(word, HEADINGS) || is_among(word, HEADING_PARTS)),
    }
}

pub fn is_flag(text: &str) -> bool {
    let text = bare(text).to_lowercase();
    FLAGS.contains(&text.as_str())
        || text.split_once('=').is_some_and(|(_, value)| FLAGS.contains(&value.trim()))
}

/// A label or a flag, which says nothing about the puzzle.
pub fn is_filler(text: &str) -> bool {
    let text = bare(text).to_lowercase();
    is_flag(&text) || text.ends_with(':') || ["grid", "puzzle", "letters", "board"].contains(&text.as_str())
}

/// The commonest of some rows' widths, and of two such the greater.
pub fn usual_width(widths: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    for width in widths {
        *counts.entry(width).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(width, _)| width)
}

/// Without the padding that a spreadsheet puts round a lone cell.
pub fn bare(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let text = text.trim_end_matches(",\"\"").trim_end_matches(";\"\"");
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => {
            inner.replace("\"\"", "\"").trim().to_owned()
        }
        _ => text.to_owned(),
    }
}

/// The rest of "Hidden answer: Well done".
pub fn labelled_answer(text: &str) -> Option<&str> {
    let (label, answer) = text.split_once(':')?;
    is_answer_name(label).then(|| answer.trim_matches([' ', '\t', '"'])).filter(|answer| !answer.is_empty())
}

pub fn is_answer_name(name: &str) -> bool {
    let name = name.trim_matches([' ', '"']).to_lowercase();
    let starts_right = ["hidden", "secret", "mystery"].iter().any(|start| name.starts_with(start));
    let ends_right =
        ["hidden", "secret", "answer", "message", "phrase", "word"].iter().any(|end| name.ends_with(end));
    name == "message" || starts_right && ends_right && name.split([' ', '_']).count() <= 2
}

/// The same in a list by itself, where a label of one word may be one of its words, with a clue.
pub fn plainly_labelled_answer(text: &str) -> Option<&str> {
    let (label, _) = text.split_once(':')?;
    labelled_answer(text).filter(|_| label.trim().contains(' '))
}
