//! The built-in words and their clues.

use std::collections::{HashMap, HashSet};

use super::Theme;
use crate::model::Letter;

pub const PLAIN: &str = include_str!("../../assets/words/clues.txt");
/// What only dense grids use.
pub const FOR_GRIDS: [&str; 5] = [
    include_str!("../../assets/words/phrases.txt"),
    include_str!("../../assets/words/short-phrases.txt"),
    include_str!("../../assets/words/names.txt"),
    include_str!("../../assets/words/abbreviations.txt"),
    include_str!("../../assets/words/foreign.txt"),
];

/// An answer as it is listed, and its clues.
pub struct Clued<'a> {
    pub entry: &'a str,
    pub clues: Vec<&'a str>,
}

pub fn text_for_grids() -> String {
    [PLAIN].into_iter().chain(FOR_GRIDS).collect()
}

/// Looks answers up by their capitals, in the bank and then the themes. One pass is far quicker than indexing it all.
pub fn look_up(answers: &HashSet<String>, is_dense: bool) -> HashMap<String, Clued<'static>> {
    let lines = [PLAIN].into_iter().chain(FOR_GRIDS.into_iter().filter(|_| is_dense)).flat_map(str::lines);
    let listed = lines.filter_map(|line| line.split_once(';')).map(|(entry, rest)| (entry, rest, true));
    let mut starts = vec![false; 1 << 16];
    let start = |text: &str| {
        text.bytes()
            .filter(|byte| !b" -'.".contains(byte))
            .take(2)
            .fold(0, |key, byte| key << 8 | usize::from(byte.to_ascii_uppercase()))
    };
    for answer in answers {
        starts[start(answer)] = true;
    }
    let (mut found, mut letters) = (HashMap::new(), String::new());
    for (entry, rest, has_score) in listed.chain(Theme::entries().map(|(entry, clue)| (entry, clue, false))) {
        if found.len() == answers.len() {
            break;
        } else if !entry.is_ascii() {
            letters = Letter::join(&Letter::spell(entry));
        } else if starts[start(entry)] {
            letters.clear();
            letters.extend(
                entry.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_uppercase()),
            );
        } else {
            continue;
        }
        if answers.contains(&letters) {
            let clues = if has_score { rest.split_once(';').map_or("", |(_, clues)| clues) } else { rest };
            found
                .entry(letters.clone())
                .or_insert_with(|| Clued { entry, clues: clues.split('|').collect() });
        }
    }
    found
}
