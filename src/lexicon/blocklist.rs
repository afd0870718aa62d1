//! Words that a teacher must never find in a puzzle.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::stem::bases;
use crate::model::Letter;

const RUDE: &str = include_str!("../../assets/words/rude.txt");
const UNFIT: &str = include_str!("../../assets/words/unfit.txt");

/// The lists are in ROT13 so that nobody reads them by accident.
fn decoded(list: &str) -> impl Iterator<Item = String> {
    let rot13 =
        |c: char| if c.is_ascii_lowercase() { char::from(b'a' + (c as u8 - b'a' + 13) % 26) } else { c };
    list.lines().filter(|line| !line.starts_with('#')).map(move |line| line.chars().map(rot13).collect())
}

/// What may not stand anywhere in a word search.
pub fn rude_words() -> &'static [Vec<Letter>] {
    static WORDS: LazyLock<Vec<Vec<Letter>>> =
        LazyLock::new(|| decoded(RUDE).map(|word| Letter::spell(&word)).collect());
    &WORDS
}

/// Whether a lower-case dictionary word is unfit for a classroom.
pub fn is_unfit(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| decoded(RUDE).chain(decoded(UNFIT)).collect());
    // Each is an innocent word that looks like a listed one with an ending.
    const INNOCENT: [&str; 8] = ["butte", "spice", "spici", "luster", "titter", "assess", "peer", "cocker"];
    let innocent = INNOCENT.iter().any(|start| word.starts_with(start));
    WORDS.contains(word) || !innocent && bases(word).any(|base| WORDS.contains(&base))
}
