//! The mechanical rules for everything that is shipped.

use std::collections::HashSet;

use wordloom::{Direction, Puzzle, Theme};

use crate::support::*;

fn fault(answer: &str, clue: &str) -> Option<&'static str> {
    let lower = clue.to_lowercase();
    let gives_away = |token: &str| {
        let is_part = token.len() >= 4 && (answer.starts_with(token) || answer.ends_with(token));
        let is_stem = token.len() >= 3
            && answer
                .strip_prefix(token)
                .is_some_and(|rest| ["s", "es", "d", "ed", "er", "ing"].contains(&rest));
        token.starts_with(answer) || answer.len() >= 4 && token.contains(answer) || is_part || is_stem
    };
    let rules = [
        (!(2..=60).contains(&clue.len()), "is too short or too long"),
        (
            clue.trim() != clue
                || clue.starts_with(char::is_lowercase)
                || clue.contains("  ")
                || !clue.is_ascii(),
            "is untidy",
        ),
        (["plural of", "past tense"].iter().any(|formula| lower.starts_with(formula)), "is a formula"),
        (lower.split(|c: char| !c.is_alphabetic()).any(gives_away), "holds part of its answer"),
    ];
    rules.into_iter().find(|(broken, _)| *broken).map(|(_, why)| why)
}

#[test]
fn the_clue_bank_is_large_sorted_and_keeps_the_rules() {
    let bank = std::fs::read_to_string(project("assets/words/clues.txt")).unwrap();
    let lines: Vec<(&str, Vec<&str>)> = bank
        .lines()
        .map(|line| {
            let [word, score, clues] = line.split(';').collect::<Vec<_>>()[..] else { panic!("{line}") };
            assert!(
                word.len() >= 3
                    && word.bytes().all(|byte| byte.is_ascii_lowercase())
                    && score.parse::<u8>().is_ok(),
                "{line}"
            );
            (word, clues.split('|').collect())
        })
        .collect();
    assert!(lines.len() >= 15_000 && lines.is_sorted_by(|a, b| a.0 < b.0));
    assert!(lines.iter().filter(|(_, clues)| clues.len() > 1).count() >= 1_500);
    assert!(["the", "she", "and", "was"].iter().all(|word| lines.iter().any(|line| line.0 == *word)));
    let faults: Vec<String> = lines
        .iter()
        .flat_map(|(word, clues)| {
            clues.iter().filter_map(move |clue| Some(format!("{word}: {clue:?} {}", fault(word, clue)?)))
        })
        .collect();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_theme_has_enough_words_each_with_a_fair_clue() {
    assert!(
        Theme::all().len() >= 120
            && Theme::all().len() == project("assets/themes").read_dir().unwrap().count()
    );
    for theme in Theme::all() {
        let words = theme.words();
        assert!(
            (60..=80).contains(&words.iter().map(|word| word.letters()).collect::<HashSet<_>>().len()),
            "{}",
            theme.name()
        );
        for word in words {
            assert_eq!(
                fault(&word.text().replace(' ', "").to_lowercase(), word.clue().unwrap()),
                None,
                "{word:?}"
            );
        }
    }
}

#[test]
fn every_theme_has_eight_hidden_answers_a_group_and_an_audience() {
    let listing = run(&["themes"], "").out;
    for theme in Theme::all() {
        let file = std::fs::read_to_string(project(&format!("assets/themes/{}.txt", theme.name()))).unwrap();
        let count =
            |label: &str| file.lines().filter(|line| line.starts_with(label)).collect::<HashSet<_>>().len();
        assert!(
            count("answer: ") >= 8 && count("group: ") == 1 && count("audience: ") == 1,
            "{}",
            theme.name()
        );
        assert!(listing.contains(theme.name()));
    }
    assert!(run(&["themes", "ages 5"], "").out.lines().count() >= 12);
}

#[test]
fn the_names_and_phrases_for_dense_grids_keep_the_rules() {
    for name in ["names", "abbreviations", "foreign", "short-phrases", "phrases"] {
        for line in std::fs::read_to_string(project(&format!("assets/words/{name}.txt"))).unwrap().lines() {
            let [entry, score, clues] = line.split(';').collect::<Vec<_>>()[..] else { panic!("{line}") };
            let answer = entry.replace(|c: char| !c.is_alphabetic(), "").to_lowercase();
            assert!(answer.len() >= 3 && score.parse::<u8>().is_ok(), "{line}");
            assert_eq!(clues.split('|').find_map(|clue| fault(&answer, clue)), None, "{line}");
        }
    }
}

#[test]
fn the_sample_puzzles_open_without_a_warning() {
    for entry in project("puzzles").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let opened = Puzzle::read(&std::fs::read(&path).unwrap()).unwrap();
        assert_eq!(opened.warnings, [], "{path:?}");
        if let Puzzle::WordSearch(search) = &opened.puzzle {
            assert!(!crate::fairness::is_bunched(search), "{path:?}");
        }
    }
    let small = open(project("puzzles/eight-directions.txt"));
    assert!(
        Direction::ALL.into_iter().all(|way| (0..8).any(|word| search(&small)
            .key(word)
            .unwrap()
            .direction()
            == way))
    );
}
