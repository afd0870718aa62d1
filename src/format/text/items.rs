//! Bullets, numbering and labels: what stands around the items of a list.

use super::line_kinds::{bare, is_heading};
use super::tidy::Line;
use crate::model::limits::MAX_WORDS;

const BULLETS: &str = "-–—*•◦▪·‣●○■□☐☑✓>+\u{f0b7}";

pub fn is_number(cell: &str) -> bool {
    let digits = cell.trim_matches(['.', ')', '(', '#']);
    !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit() || c == '.')
}

pub fn without_bullet(text: &str) -> &str {
    let text = text.trim().trim_start_matches(|c| BULLETS.contains(c)).trim_start();
    let text = text.strip_prefix("[ ]").or(text.strip_prefix("[x]")).unwrap_or(text).trim_start();
    let unbracketed = text.trim_start_matches('(');
    let after_digits = unbracketed.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_marker = after_digits.trim_start_matches(['.', ')']);
    let is_numbered = after_digits.len() < unbracketed.len() && after_marker.len() < after_digits.len();
    match unbracketed.split_once(") ") {
        _ if is_numbered && after_marker.contains(char::is_alphanumeric) => after_marker.trim_start(),
        Some((letter, rest)) if letter.len() == 1 => rest,
        _ => text,
    }
}

/// One line for each item, where several share a line: "1. cat  2. dog", "• cat • dog" or "cat - dog - cow".
pub fn one_to_a_line(line: &Line) -> Vec<Line> {
    let tokens: Vec<&str> = line.text.split_whitespace().take(3 * MAX_WORDS).collect();
    let is_numbering = |token: &str| is_number(token) && token.ends_with(['.', ')']);
    let first = tokens.first().copied().unwrap_or_default();
    let has_clue = [": ", " - "].iter().any(|mark| line.text.contains(mark));
    let in_columns = ["  ", "\t"].iter().any(|gap| line.text.trim().contains(&format!("{gap}{first} ")));
    let items: Vec<String> = if is_numbering(first) && !has_clue {
        tokens
            .split(|token| is_numbering(token))
            .skip(1)
            .map(|item| format!("- {}", item.join(" ")))
            .collect()
    } else if BULLETS.contains(first) && (in_columns || !"-–—".contains(first)) {
        tokens.split(|&token| token == first).skip(1).map(|item| format!("- {}", item.join(" "))).collect()
    } else if tokens.len() > 4 && tokens.iter().skip(1).step_by(2).all(|token| "-–—/•·".contains(token))
    {
        tokens.iter().step_by(2).map(|&word| word.to_owned()).collect()
    } else {
        Vec::new()
    };
    if items.len() < 2 || items.iter().any(|item| item == "- ") {
        return vec![line.clone()];
    }
    let item = |(nth, text)| Line { number: line.number, text, after_gap: line.after_gap && nth == 0 };
    items.into_iter().enumerate().map(item).collect()
}

/// What comes before a colon.
pub enum Label {
    /// The whole line is a title or a heading; a heading has no text worth keeping.
    Alone(Option<String>),
    /// "Words: cat, dog". The text is what follows.
    Heading(String),
    /// "Pets: cat, dog, fish", which could also be a word and its clue. The label, and what follows.
    Guessed(String, String),
}

/// `least` is how many single words must follow an unknown label for them to be a list.
pub fn label(line: &Line, least: usize) -> Option<Label> {
    let text = bare(&line.text);
    let (label, rest) = text.split_once(':').filter(|(label, _)| !label.contains([',', ';', '\t']))?;
    let rest = rest.trim().to_owned();
    let lists_words =
        rest.split(',').count() >= least && rest.split(',').all(|word| !word.trim().contains(' '));
    if label.eq_ignore_ascii_case("title") {
        Some(Label::Alone(Some(rest)))
    } else if rest.is_empty() {
        Some(Label::Alone(Some(label.to_owned()).filter(|label| !is_heading(label))))
    } else if is_heading(label) && (label.contains(' ') || label.to_lowercase().ends_with('s')) {
        Some(Label::Heading(rest))
    } else {
        lists_words.then(|| Label::Guessed(label.to_owned(), rest))
    }
}
