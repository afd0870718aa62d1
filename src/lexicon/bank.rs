//! The built-in words and their clues. Each file is sorted by its entries' letters, which are ASCII.

use std::collections::{HashMap, HashSet};

use super::{Theme, line};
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

const LETTERS: usize = 26;

/// An answer as it is listed, and its clues.
pub struct Clued<'a> {
    pub entry: &'a str,
    pub clues: Vec<&'a str>,
}

pub fn text_for_grids() -> String {
    [PLAIN].into_iter().chain(FOR_GRIDS).collect()
}

/// Looks answers up by their capitals, in the bank and then the themes. It is far quicker than indexing them.
pub fn look_up(answers: &HashSet<String>, is_dense: bool) -> HashMap<String, Clued<'static>> {
    let files = || [PLAIN].into_iter().chain(FOR_GRIDS.into_iter().filter(|_| is_dense));
    let mut found = HashMap::new();
    for answer in answers {
        if let Some(line) = files().find_map(|file| line_of(answer, file)) {
            found.insert(answer.clone(), Clued { entry: entry_of(line), clues: line::clues(line) });
        }
    }
    if found.len() == answers.len() {
        return found;
    }
    // Few of the themes' thousands of words begin as a missing answer does, and only those are spelled out.
    let mut is_wanted = [[false; LETTERS]; LETTERS];
    let missing = answers.iter().filter(|&answer| !found.contains_key(answer));
    for [first, second] in missing.filter_map(|answer| beginning(answer)) {
        is_wanted[first][second] = true;
    }
    let may_be_wanted = |entry| beginning(entry).is_none_or(|[first, second]| is_wanted[first][second]);
    let mut letters = String::new();
    for (entry, clue) in Theme::entries().filter(|&(entry, _)| may_be_wanted(entry)) {
        letters.clear();
        if entry.is_ascii() {
            letters.extend(capitals(entry));
        } else {
            letters += &Letter::join(&Letter::spell(entry));
        }
        if answers.contains(&letters) {
            found.entry(letters.clone()).or_insert_with(|| Clued { entry, clues: clue.split('|').collect() });
        }
    }
    found
}

/// The places in the alphabet of its first two characters, if they are letters.
fn beginning(entry: &str) -> Option<[usize; 2]> {
    let pair: &[u8; 2] = entry.as_bytes().first_chunk()?;
    pair.iter().all(u8::is_ascii_alphabetic).then(|| pair.map(|letter| usize::from(line::code_of(letter))))
}

fn line_of<'a>(answer: &str, file: &'a str) -> Option<&'a str> {
    super::find_line(file, |line| answer.chars().cmp(capitals(entry_of(line))))
}

fn entry_of(line: &str) -> &str {
    line.split_once(';').map_or(line, |(entry, _)| entry)
}

fn capitals(entry: &str) -> impl Iterator<Item = char> {
    entry.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_uppercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_found_by_its_letters() {
        for file in [PLAIN].into_iter().chain(FOR_GRIDS) {
            for line in file.lines() {
                let answer = Letter::join(&Letter::spell(entry_of(line)));
                assert_eq!(line_of(&answer, file).map(str::trim_end), Some(line));
            }
            assert_eq!(["", "AAAAA", "MQZ", "ZZZZZ", "Ж"].map(|answer| line_of(answer, file)), [None; 5]);
        }
    }
}
