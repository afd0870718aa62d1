//! Which words are forms of one another. It errs towards "related": a fill loses nothing
//! by keeping CORN from CORNER, and looks careless with EAT beside ATE.

use std::collections::HashMap;
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};

use crate::model::Spelling;

/// Forms that no ending explains; each line's first word is their base.
const IRREGULAR: &str = include_str!("../../assets/words/irregular.txt");

const ENDINGS: [&str; 16] =
    ["s", "es", "ed", "d", "ing", "er", "ers", "r", "rs", "est", "st", "ly", "y", "ness", "en", "ors"];

/// Shorter bases are mostly accidents, as WE is of WED.
const SHORTEST_BASE: usize = 3;
const SHORT_VERBS: [&str; 3] = ["do", "go", "be"];

/// What a lower-case word would be without an ending, in every spelling that English might use.
pub fn bases(word: &str) -> impl Iterator<Item = String> {
    ENDINGS
        .into_iter()
        .filter_map(|ending| Some(spellings(word.strip_suffix(ending)?, ending)))
        .flatten()
        .filter(|base| base.len() >= SHORTEST_BASE || SHORT_VERBS.contains(&base.as_str()))
}

/// How a root may have been spelled before it took an ending: RUNN as RUN, EASI as EASY, BAK as BAKE.
fn spellings(root: &str, ending: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    if !matches!(ending, "d" | "r" | "rs" | "st") || root.ends_with('e') {
        spellings.push(root.to_owned());
    }
    match root.as_bytes() {
        [.., a, b] if a == b && a.is_ascii() && ending.starts_with(['e', 'i', 'y']) => {
            spellings.push(root[..root.len() - 1].to_owned());
        }
        [.., b'i'] if ending.len() > 1 => spellings.push(format!("{}y", &root[..root.len() - 1])),
        _ if matches!(ending, "ing" | "ors") => spellings.push(format!("{root}e")),
        _ => {}
    }
    spellings
}

/// The keys of a lower-case word: two words are related if they share one.
pub fn keys(word: &str, spelling: &Spelling) -> Vec<String> {
    let algorithm = match spelling.language.as_ref().map_or("en", |language| language.code()) {
        "en" => return english_keys(word),
        "da" => Algorithm::Danish,
        "de" => Algorithm::German,
        "es" => Algorithm::Spanish,
        "fi" => Algorithm::Finnish,
        "fr" => Algorithm::French,
        "it" => Algorithm::Italian,
        "nl" => Algorithm::Dutch,
        "no" => Algorithm::Norwegian,
        "pt" => Algorithm::Portuguese,
        "ru" => Algorithm::Russian,
        "sv" => Algorithm::Swedish,
        _ => return vec![word.to_owned()],
    };
    vec![Stemmer::create(algorithm).stem(word).into_owned()]
}

fn english_keys(word: &str) -> Vec<String> {
    static FAMILIES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let family =
            |line: &'static str| line.split(' ').map(|form| (form, line.split(' ').next().unwrap_or(form)));
        IRREGULAR.lines().flat_map(family).collect()
    });
    let mut keys: Vec<String> = std::iter::once(word.to_owned()).chain(bases(word)).collect();
    let irregular: Vec<String> =
        keys.iter().filter_map(|key| FAMILIES.get(&**key).map(|&base| base.into())).collect();
    keys.extend(irregular);
    keys.push(Stemmer::create(Algorithm::English).stem(word).into_owned());
    keys.sort();
    keys.dedup();
    keys
}

#[cfg(test)]
mod tests {
    use super::{Spelling, english_keys as keys};

    fn related(a: &str, b: &str) -> bool {
        keys(a).iter().any(|key| keys(b).contains(key))
    }

    #[test]
    fn forms_of_one_word_are_related() {
        let pairs =
            "aorta aortas, eat ate, eaten eats, run running, use user, easy easiest, tooth teeth, tie tying";
        for (a, b) in pairs.split(", ").filter_map(|pair| pair.split_once(' ')) {
            assert!(related(a, b), "{a} {b}");
        }
        assert!(!related("cat", "catalog") && !related("ear", "era"));
    }

    #[test]
    fn english_endings_mean_nothing_in_other_languages() {
        let keys = |word, tag: &str| super::keys(word, &Spelling::of(tag.parse().ok().as_ref()));
        assert_ne!(keys("mated", "cy"), keys("mate", "cy"));
        assert_eq!(keys("chevaux", "fr"), keys("cheval", "fr"));
    }
}
