//! Spots likely typos in English words.

use std::collections::HashMap;

use super::{Dictionary, Theme, blocklist};
use crate::model::text::capitalised;
use crate::model::{Letter, Word};

/// SCOWL's words and names that the clue bank lacks, in American and British spellings, sorted.
const OTHER_WORDS: &str = include_str!("../../assets/words/spelling.txt");
/// Nearly any shorter string is one slip away from some word.
const SHORTEST_CHECKED: usize = 4;
const LONGEST_CHECKED: usize = 15;

/// Past this many words, nobody reads the marks.
const MOST_CHECKED: usize = 500;
/// A list with more unknown entries than this, and over half of them unknown, is in some other language.
const MOST_TYPOS_BELIEVED: usize = 3;

/// What each likely typo in a list was meant to be.
pub fn corrections(words: &[Word]) -> HashMap<String, String> {
    let checked = words.iter().take(MOST_CHECKED).map(Word::text);
    let half = checked.len() / 2;
    let unknown: Vec<&str> =
        checked.filter(|text| !text.split(' ').all(|word| is_known(&word.to_lowercase()))).collect();
    if unknown.len() > MOST_TYPOS_BELIEVED.max(half) {
        return HashMap::new();
    }
    unknown.into_iter().filter_map(|text| Some((text.to_owned(), correction(text)?))).collect()
}

/// `word` is in lower case.
fn is_known(word: &str) -> bool {
    let letters = Letter::spell(word);
    Dictionary::built_in().find(&letters).is_some() || is_other_word(word) || Theme::any_has(&letters)
}

/// The text as it was probably meant, if a word of it is unknown but one slip away from a common one.
fn correction(text: &str) -> Option<String> {
    let corrected: Vec<String> =
        text.split(' ').map(|word| correct_word(word).unwrap_or_else(|| word.to_owned())).collect();
    Some(corrected.join(" ")).filter(|corrected| corrected != text)
}

fn correct_word(typed: &str) -> Option<String> {
    let word = typed.to_lowercase();
    let is_checked = (SHORTEST_CHECKED..=LONGEST_CHECKED).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_lowercase());
    if !is_checked || is_known(&word) {
        return None;
    }
    let meant = slips(&word).into_iter().find_map(commonest)?;
    Some(match typed {
        _ if !typed.contains(char::is_lowercase) => meant.to_uppercase(),
        _ if typed.starts_with(char::is_uppercase) => capitalised(&meant),
        _ => meant,
    })
}

/// The commonest of these that is a word, since it is likelier to have been meant than a rare one.
fn commonest(slips: Vec<String>) -> Option<String> {
    let bank = Dictionary::built_in();
    let score = |slip: &str| match bank.find(&Letter::spell(slip)) {
        Some(listing) => Some(bank.score(listing)),
        None => is_other_word(slip).then_some(0),
    };
    let fit = slips.into_iter().filter(|slip| !blocklist::is_unfit(slip));
    let (_, word) = fit.filter_map(|slip| Some((score(&slip)?, slip))).max()?;
    Some(word)
}

/// What is one slip away from an ASCII word, the commonest kinds of slip first: two letters swapped, one
/// missed, a wrong one, and one too many. People seldom get the first letter wrong.
fn slips(word: &str) -> [Vec<String>; 4] {
    let with_each_letter = |at: usize, skipped: usize| {
        ('a'..='z').map(move |c| format!("{}{c}{}", &word[..at], &word[at + skipped..]))
    };
    let swapped =
        |at: usize| format!("{}{}{}{}", &word[..at], &word[at + 1..=at + 1], &word[at..=at], &word[at + 2..]);
    [
        (0..word.len() - 1).map(swapped).collect(),
        (1..=word.len()).flat_map(|at| with_each_letter(at, 0)).collect(),
        (1..word.len()).flat_map(|at| with_each_letter(at, 1)).collect(),
        (1..word.len()).map(|at| format!("{}{}", &word[..at], &word[at + 1..])).collect(),
    ]
}

fn is_other_word(word: &str) -> bool {
    super::find_line(OTHER_WORDS, |line| word.cmp(line.trim_end())).is_some()
}

#[cfg(test)]
mod tests {
    use super::{correction, corrections};

    #[test]
    fn a_list_in_another_language_has_no_typos() {
        let count = |list: &str| corrections(&crate::WordList::parse(list).unwrap().words).len();
        assert_eq!(count("la gare, le château, la piscine, la mairie, la boulangerie"), 0);
        assert_eq!(count("beleive, freind"), 2);
    }

    #[test]
    fn slips_are_corrected_and_real_words_are_left_alone() {
        for (typed, meant) in [
            ("beleive", "believe"),
            ("Seperate", "Separate"),
            ("POLAR BAER", "POLAR BEAR"),
            ("neccessary", "necessary"),
        ] {
            assert_eq!(correction(typed).as_deref(), Some(meant));
        }
        for word in ["believe", "colour", "gecko", "Oslo", "zygotes", "crème", "qwxzy"] {
            assert_eq!(correction(word), None, "{word}");
        }
    }
}
