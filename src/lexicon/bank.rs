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

const LETTERS_IN_OPENING: usize = 4;
const OPENINGS: usize = 1 << 14;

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
    // Most entries can be passed over on their first letters.
    let mut is_wanted = vec![false; OPENINGS];
    for key in answers.iter().filter_map(|answer| opening(answer)) {
        is_wanted[key] = true;
    }
    let may_be_wanted = |text: &str| opening(text).is_none_or(|key| is_wanted[key]);
    let lines = [PLAIN].into_iter().chain(FOR_GRIDS.into_iter().filter(|_| is_dense)).flat_map(super::lines);
    let listed = lines
        .filter(|line| may_be_wanted(line))
        .filter_map(|line| line.split_once(';'))
        .map(|(entry, rest)| (entry, rest, true));
    let themed =
        Theme::entries().filter(|(entry, _)| may_be_wanted(entry)).map(|(entry, clue)| (entry, clue, false));
    let mut found = HashMap::new();
    let mut letters = String::new();
    for (entry, rest, has_score) in listed.chain(themed) {
        if found.len() == answers.len() {
            break;
        }
        if entry.is_ascii() {
            letters.clear();
            letters.extend(
                entry.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_uppercase()),
            );
        } else {
            letters = Letter::join(&Letter::spell(entry));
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

/// A hash of an entry's first letters, or `None` if one is not ASCII and so has to be spelled.
fn opening(line: &str) -> Option<usize> {
    let entry = line.bytes().take_while(|&byte| byte != b';');
    let letters = entry.filter(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
    let mix = |key: usize, byte: u8| (key * 37 + usize::from(byte.to_ascii_uppercase())) % OPENINGS;
    letters.take(LETTERS_IN_OPENING).try_fold(0, |key, byte| byte.is_ascii().then(|| mix(key, byte)))
}
