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
        ("first,last\nnext,then\nsoon,late", "first=last next=then soon=late"),
        ("knitting\nCrossword puzzles\nchess\nhiking", "knitting= Crossword puzzles= chess= hiking="),
        ("AUSTRALIA\nBrazil\nChile\nPeru", "AUSTRALIA= Brazil= Chile= Peru="),
        ("Bonus: extra\nWage: pay\nBoss\nStaff\nShift", "Bonus=extra Wage=pay Boss= Staff= Shift="),
        ("up\tnot down\ndown\nin\tnot out\non\tnot off", "up=not down down= in=not out on=not off"),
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
fn headings_notes_and_numbering_never_become_words() {
    for list in [
        "Nouns:\notter\nheron\nvole\n\nVerbs:\nswim\ndive",
        "otter\nheron\nvole\nChallenge Words\nswim\ndive",
        "1. otter\n2. heron\n3. vole\n\nTricky\n4. swim\n5. dive",
        "otter\nheron\nvole\nswim\nBonus: dive",
        "1. otter\n2. heron\n3. vole\n4. swim\n5. dive\n\nTest on Friday\nGood luck",
        "RIVER LIFE\notter\nheron\nvole\nswim\ndive",
        "Name: ______ Date: ______\notter\nheron\nvole\nswim\ndive",
        "First name\notter\nheron\nvole\nswim\ndive",
        "1. otter\n2. heron\n3 vole\n4. swim\n5. dive",
        "i. otter\nii. heron\niii. vole\niv. swim\nv. dive",
        "A. otter\nB. heron\nC. vole\nD. swim\nE. dive",
        "① otter\n② heron\n③ vole\n④ swim\n⑤ dive",
        "１．otter\n２．heron\n３．vole\n４．swim\n５．dive",
        "🦦 otter\n🐦 heron\n⭐️ vole\nswim 🏊\n✅ dive",
    ] {
        assert_eq!(words(list, ""), "otter= heron= vole= swim= dive=", "{list}");
    }
    let grouped = "otter\nheron\nvole\nChallenge Words\nswim\ndive";
    assert!(run(&["words", "-"], grouped).err.contains("--title-rows 0"));
    assert!(words(grouped, "--title-rows 0").contains("Challenge Words="));
}

#[test]
fn words_keep_their_clues_however_the_page_folds_them() {
    let wanted =
        "otter=It swims in rivers heron=A tall, grey wader vole=It lives in banks swan=A white water bird";
    for list in [
        "Across\n1. otter - It swims in rivers\n4. heron - A tall, grey wader\nDown\n2. vole - It lives in banks\n3. swan - A white water bird",
        "Word\tClue\nCHAPTER 1\notter\tIt swims in rivers\nheron\tA tall, grey wader\nCHAPTER 2\nvole\tIt lives in banks\nswan\tA white water bird",
        "Word\tClue\tWord\tClue\notter\tIt swims in rivers\tvole\tIt lives in banks\nheron\tA tall, grey wader\tswan\tA white water bird",
        "**otter** - It swims in rivers\n**heron** - A tall, grey wader\n*vole* - It lives in banks\n* **swan** - A white water bird",
        "otter\nIt swims in rivers\nheron\nA tall, grey wader\nvole\nIt lives in banks\nswan\nA white water bird",
        "Q: It swims in rivers\nA: otter\n\nQ: A tall, grey wader\nA: heron\n\nQ: It lives in banks\nA: vole\n\nQ: A white water bird\nA: swan",
    ] {
        assert_eq!(words(list, ""), wanted, "{list}");
    }
    let runs_on = words("Word,Clue,Word,Clue\notter,Swimmer,heron,Tall, grey wader", "");
    assert_eq!(runs_on, "otter=Swimmer heron=Tall, grey wader");
    assert_eq!(words("gare\nstation\nécole\nschool", "--separator line"), "gare=station école=school");
}

#[test]
fn a_stray_comma_is_kept_in_a_name_and_doubted_elsewhere() {
    assert_eq!(
        words("Rosa Parks\nMartin Luther King, Jr.\n1,000", ""),
        "Rosa Parks= Martin Luther King, Jr= 1,000="
    );
    assert!(run(&["words", "-"], "Rome\nParis, Texas\nOslo\nLima").err.contains("--separator none"));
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
