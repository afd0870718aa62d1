//! The bullets and numbers that stand before a list's items.

pub const BULLETS: &str = "-–—*•◦▪·‣●○■□☐☑✓>+\u{f0b7}";
const ROMAN_UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

/// What follows a bullet, a tick box, "1." or "a)"; `None` if there is no such marker.
pub fn after_marker(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(' ');
    // A minus sign is part of its number.
    let is_negative =
        text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    // So are the stars round a word in bold or italics part of it.
    let starred = text.strip_prefix('*').map(|rest| rest.trim_start_matches('*'));
    let is_emphasis = starred.is_some_and(|rest| !rest.starts_with(' ') && rest.contains('*'));
    let unbulleted =
        if is_negative || is_emphasis { text } else { text.trim_start_matches(|c| BULLETS.contains(c)) };
    let spaced = unbulleted.trim_start_matches(' ');
    let lettered = spaced
        .trim_start_matches(['(', '#'])
        .strip_prefix(|c: char| c.is_ascii_alphabetic())
        .and_then(|rest| rest.strip_prefix(") "));
    let boxed = spaced.strip_prefix("[ ]").or(spaced.strip_prefix("[x]"));
    let bulleted = (unbulleted.len() < text.len()).then_some(unbulleted);
    after_number(spaced).or(lettered).or(boxed).or(bulleted)
}

/// What follows "1.", "(1)", "#1" or "①", in any script's digits.
fn after_number(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(|c| matches!(c, '①'..='⒛' | '❶'..='➓')) {
        return Some(rest);
    }
    let is_digit = char::is_numeric;
    let after_digits =
        text.trim_start_matches(['(', '#']).strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let rest = match after_digits.strip_prefix(['.', ')', '、', '．', '）']) {
        Some(rest) => rest.trim_start_matches(')'),
        // Arabic lists have a dash where others have a full stop.
        None if !text.starts_with(|c: char| c.is_ascii()) => after_digits.strip_prefix('-')?,
        None if text.starts_with('#') => after_digits,
        None => return None,
    };
    // "2.5" is one number.
    (!rest.starts_with(is_digit) && rest.contains(char::is_alphanumeric)).then_some(rest)
}

/// The ways of counting whose marks could also be the start of an item.
#[derive(Clone, Copy)]
pub enum Counting {
    Figures,
    Letters,
    Roman,
}

impl Counting {
    pub const ALL: [Self; 3] = [Self::Figures, Self::Letters, Self::Roman];

    /// What follows this way's mark for `number`, counted from 1.
    pub fn after(self, number: usize, text: &str) -> Option<&str> {
        let (mark, rest) = text.trim_start().split_once(' ')?;
        let name = || mark.trim_start_matches('(').strip_suffix(['.', ')']).map(str::to_ascii_lowercase);
        let is_it = match self {
            Self::Figures => mark.trim_end_matches([':', '-']).parse() == Ok(number),
            Self::Letters => name()?.chars().eq(('a'..='z').nth(number - 1)),
            Self::Roman => name()? == "x".repeat(number / 10) + ROMAN_UNITS[number % 10],
        };
        is_it.then(|| rest.trim_start_matches(['-', '–', ' ']))
    }
}
