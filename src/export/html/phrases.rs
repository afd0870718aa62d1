//! What the page's buttons and messages say, in each language that has them. The translations are model-written.

use serde_json::{Value, json};

use crate::model::{Language, Phrases};

/// By language, and then by name. Each `{}` is a place for the script to put something.
const ALL: &str = include_str!("../../../assets/player/phrases.json");

/// The phrases, and the code of the language that they are in: English, for one that has none of its own.
pub fn of(language: Option<&Language>) -> (Value, &str) {
    let mut all: Value = serde_json::from_str(ALL).unwrap_or_default();
    let code = language.map(Language::code).filter(|code| all.get(code).is_some()).unwrap_or("en");
    let mut phrases = all[code].take();
    let printed = Phrases::of(language);
    phrases["search"] = json!(printed.search);
    phrases["crossword"] = json!(printed.crossword);
    (phrases, code)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    #[test]
    fn every_language_has_every_phrase_with_the_same_places() {
        let all: BTreeMap<String, BTreeMap<String, String>> = serde_json::from_str(super::ALL).unwrap();
        let places = |code: &str| -> Vec<_> {
            all[code].iter().map(|(name, phrase)| (name, phrase.matches("{}").count())).collect()
        };
        for code in ["es", "fr", "de", "it", "pt", "nl"] {
            assert_eq!(places(code), places("en"), "{code}");
        }
    }
}
