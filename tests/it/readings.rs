//! How a list was read is shown, and every guess can be overruled.

use serde_json::Value;
use wordloom::{Format, WordList};

use crate::support::*;

fn read(list: &str, options: &str) -> Value {
    let arguments: Vec<&str> =
        ["words", "-", "--json"].into_iter().chain(options.split_whitespace()).collect();
    let done = run(&arguments, list);
    serde_json::from_str(&done.out).unwrap_or_else(|_| panic!("{}", done.err))
}

fn words(list: &str, options: &str) -> String {
    let pair = |word: &Value| {
        format!("{}={}", word["word"].as_str().unwrap(), word["clue"].as_str().unwrap_or_default())
    };
    read(list, options)["words"].as_array().unwrap().iter().map(pair).collect::<Vec<_>>().join(" ")
}

const TOWN: &str = "Unit 4\n\nFrench,English,Gender\ngare,station,f\nécole,school,f\nmusée,museum,m\n";

#[test]
fn every_guess_is_printed_with_its_reason() {
    let printed = run(&["words", "-"], TOWN).out;
    for part in ["Separator", "comma", "Title", "Unit 4", "Header", "column 1", "column 2", "gare", "station"]
    {
        assert!(printed.contains(part), "{part} is not in:\n{printed}");
    }
    let reading = read(TOWN, "");
    for guess in ["separator", "title_rows", "header", "word_column", "clue_column", "note_rows"] {
        assert!(
            reading["reading"][guess]["reason"].as_str().is_some_and(|reason| !reason.is_empty()),
            "{guess} in {reading}"
        );
    }
}

#[test]
fn every_guess_can_be_overruled() {
    assert_eq!(words(TOWN, ""), "gare=station école=school musée=museum");
    assert_eq!(words(TOWN, "--word-column 2 --clue-column 1"), "station=gare school=école museum=musée");
    assert_eq!(
        words(TOWN, "--no-header --word-column 1 --clue-column 2"),
        "French=English gare=station école=school musée=museum"
    );
    assert_eq!(
        words(TOWN, "--title-rows 2 --note-rows 1 --no-header --word-column 1"),
        "gare=station école=school"
    );
    assert_eq!(words("rock and roll\nsalt and pepper", "--separator and"), "rock=roll salt=pepper");
}

#[test]
fn ordinary_lists_are_read_as_they_stand() {
    for (list, wanted) in [
        ("cat\ndog\nhen", "cat= dog= hen="),
        ("ice cream\nhot dog\napple pie", "ice cream= hot dog= apple pie="),
        ("New York\nParis\nRio de Janeiro", "New York= Paris= Rio de Janeiro="),
        ("cat, dog, hen\ncow, pig", "cat= dog= hen= cow= pig="),
        ("cat - dog - hen - cow", "cat= dog= hen= cow="),
        ("T-shirt\nyo-yo\nX-ray", "T-shirt= yo-yo= X-ray="),
        ("Year 3 Spellings - Week 4\n1. because\n2. friend\n3. people", "because= friend= people="),
        (
            "BREAD AND BUTTER\tLivelihood\nOTTER\tRiver swimmer",
            "BREAD AND BUTTER=Livelihood OTTER=River swimmer",
        ),
    ] {
        assert_eq!(words(list, ""), wanted);
    }
}

#[test]
fn a_saved_puzzle_gives_its_words_and_clues() {
    let list = WordList::parse("otter: Swimmer\nice cream: Treat").unwrap();
    for kind in [options(|_| {}), wordloom::Kind::Crossword(Default::default())] {
        let puzzle =
            wordloom::Recipe::new(wordloom::Source::Words(list.words.clone()), kind).make().unwrap().puzzle;
        let again = WordList::read(&puzzle.write(Format::Ipuz).unwrap().bytes).unwrap().words;
        let is_kept = |word: &wordloom::Word| {
            again.iter().any(|other| (other.letters(), other.clue()) == (word.letters(), word.clue()))
        };
        assert!(again.len() == 2 && list.words.iter().all(is_kept), "{again:?}");
    }
}
