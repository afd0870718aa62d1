//! What an editor asks of a dense crossword.

use std::collections::HashSet;

use wordloom::{
    Axis, Crossword, CrosswordOptions, Document, Edit, Format, Kind, Pos, Puzzle, Recipe, Source, Style, Word,
};

use crate::support::*;

fn made(options: &[&str], list: &str) -> (Crossword, String) {
    let done = run(&[&["new", "crossword", "--style", "american"], options].concat(), list);
    (crossword(&done.out.parse::<Puzzle>().unwrap_or_else(|_| panic!("{}", done.err))).clone(), done.err)
}

/// Whether the cells are still one piece without this one.
fn holds_without(cells: &HashSet<Pos>, gone: Pos) -> bool {
    let mut left: HashSet<Pos> = cells.iter().copied().filter(|&pos| pos != gone).collect();
    let mut reached = Vec::from_iter(left.iter().next().copied());
    while let Some(pos) = reached.pop() {
        reached
            .extend(left.extract_if(|other| other.row.abs_diff(pos.row) + other.col.abs_diff(pos.col) <= 1));
    }
    left.is_empty()
}

#[test]
fn a_grid_is_open_and_gives_no_answer_away() {
    for seed in ["1", "2", "3"] {
        let (grid, _) = made(&["--seed", seed], "");
        let (answers, cells): (_, HashSet<Pos>) =
            (answers(&grid), grid.entries().iter().flat_map(|entry| entry.cells.clone()).collect());
        let blocks = 15 * 15 - cells.len();
        assert!(answers.len() <= 76 && blocks <= 38 && answers.iter().any(|answer| answer.len() >= 10));
        assert!(cells.iter().all(|&cell| holds_without(&cells, cell)));
        let clues: HashSet<String> = grid.entries().iter().map(|entry| entry.clue.to_uppercase()).collect();
        let printed: HashSet<&str> =
            clues.iter().flat_map(|clue| clue.split(|c: char| !c.is_alphabetic())).collect();
        assert_eq!(clues.len(), answers.len());
        for answer in &answers {
            assert!(!printed.contains(answer.as_str()), "{answer}");
            assert!(
                answer.len() < 5 || answers.iter().filter(|other| other.contains(answer)).count() == 1,
                "{answer}"
            );
        }
    }
    assert!(made(&["--seed", "1", "--max-entries", "72"], "").0.entries().len() <= 72);
}

#[test]
fn theme_answers_keep_their_order_and_are_the_longest() {
    let theme = ["SPRINGONION", "SUMMERHOUSE", "FALLTHROUGH", "WINTERSPORT"];
    let (grid, _) = made(&["--seed", "1", "--words", "-"], &theme.join("\n"));
    let long: Vec<_> = grid.entries().iter().filter(|entry| entry.cells.len() >= 11).collect();
    assert!(long.iter().all(|entry| entry.axis == Axis::Across));
    assert_eq!(long.iter().map(|entry| grid.answer(entry).unwrap()).collect::<Vec<_>>(), theme);
    let (_, said) = made(&["--seed", "1", "--words", "-"], "spring onion\nsummer house\nwinter coat");
    assert!(said.contains("no partner for \"winter coat\" (10)"), "{said}");
}

#[test]
fn unpaired_answers_that_outnumber_the_rows_are_explained_without_a_search() {
    let theme = "porcupine\nchimpanzee\ncaterpillar\nhippopotamus";
    let said = run(&split("new crossword --style american --seed 2 --words -"), theme).err;
    assert!(said.contains("Cannot place \"porcupine\": no row of a 15 × 15 grid is left."), "{said}");
    assert!(said.contains("\"chimpanzee\" (10), \"hippopotamus\" (12) and \"porcupine\" (9)."), "{said}");
}

#[test]
fn four_theme_answers_that_each_force_a_row_of_blocks_are_filled_round() {
    let theme = "APPLEOFMYEYE\nBANANASPLITS\nCHERRYPICKER\nLEMONSQUEEZY";
    for seed in ["71", "72"] {
        let (grid, _) = made(&["--seed", seed, "--words", "-"], theme);
        assert!(theme.lines().all(|answer| answers(&grid).contains(&answer.into())));
    }
}

#[test]
fn a_lattice_has_slots_for_short_words_of_even_length() {
    for list in ["newt", "newt,frog,toad,pond,lily,reed,otter"] {
        let done = run(&split("new crossword --style british --seed 1 --words -"), list);
        let grid = answers(crossword(&done.out.parse().unwrap_or_else(|_| panic!("{}", done.err))));
        assert!(list.split(',').all(|word| grid.contains(&word.to_uppercase())), "{grid:?}");
    }
}

#[test]
fn own_words_go_on_top_of_the_bank_and_bans_and_the_floor_hold() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let (pattern, extra) = (
        path("pattern", "#...#\n.....\n.....\n.....\n#...#"),
        path("extra", "snarl;60;My own clue\nsterp;20;Poor"),
    );
    let with = |options: &[&str]| made(&[&["--seed", "1", "--pattern", &pattern], options].concat(), "").0;
    let own = with(&["--extra-words", &extra, "--min-score", "55"]);
    assert!(
        own.entries().iter().any(|entry| entry.clue == "My own clue")
            && !answers(&own).contains(&"STERP".into())
    );
    let first = answers(&with(&[]));
    assert!(answers(&with(&["--ban", &first.join(",")])).iter().all(|answer| !first.contains(answer)));
}

#[test]
fn a_book_of_minis_repeats_hardly_a_word() {
    let folder = tempfile::tempdir().unwrap();
    run_in(
        folder.path(),
        &split("new crossword --style american --size 5 --count 20 --seed 1 -o m.ipuz"),
        "",
    );
    let all: Vec<String> = folder
        .path()
        .read_dir()
        .unwrap()
        .flat_map(|entry| answers(crossword(&open(entry.unwrap().path()))))
        .collect();
    assert!(all.len() == 200 && all.iter().collect::<HashSet<_>>().len() >= 196);
}

#[test]
fn a_year_of_minis_has_no_grid_twice() {
    let mut options = CrosswordOptions::default();
    options.style = Style::American;
    let mut recipe = Recipe::new(Source::Words(Vec::new()), Kind::Crossword(options));
    recipe.size = Some((5, 5));
    let mut seen = HashSet::new();
    for seed in 1..=365 {
        recipe.seed = seed;
        let mut words = answers(crossword(&recipe.make().unwrap().puzzle));
        words.sort();
        assert!(seen.insert(words), "seed {seed}");
    }
}

fn edited(grid: &Crossword, edit: Edit) -> (Crossword, String) {
    let mut document = Document::from(Puzzle::Crossword(grid.clone()));
    let warnings = document.apply(edit).unwrap().iter().map(ToString::to_string).collect();
    (crossword(document.puzzle().unwrap()).clone(), warnings)
}

#[test]
fn a_short_word_is_fitted_into_the_grid_that_there_is() {
    let (grid, _) = made(&["--seed", "1", "--size", "11x11"], "");
    let (before, word) = (answers(&grid), Word::new("otter").unwrap());
    let old = before.iter().find(|answer| answer.len() == 5).unwrap();
    for edit in [Edit::Add(vec![word.clone()]), Edit::Replace(old.clone(), word)] {
        let (changed, said) = edited(&grid, edit);
        let after = answers(&changed);
        let slots =
            |grid: &Crossword| grid.entries().iter().map(|entry| entry.cells.clone()).collect::<Vec<_>>();
        assert_eq!((slots(&changed), said.as_str()), (slots(&grid), ""));
        let kept = after.iter().filter(|answer| before.contains(answer)).count();
        assert!(after.contains(&"OTTER".into()) && kept * 3 > after.len(), "{kept} of {after:?}");
    }
    let (_, said) = edited(&grid, Edit::Add(vec![Word::new("kingfishers").unwrap()]));
    assert!(said.contains("This is a new grid"), "{said}");
}

#[test]
fn an_opened_crossword_keeps_its_marks_through_an_edit_and_names_stale_clues() {
    let ipuz = r##"{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 2, 3], [4, 0, 0], [5, 0, {"cell": 0, "style": {"shapebg": "circle"}}]],
        "solution": [["C", "A", "T"], ["A", "G", "E"], ["R", "O", "E"]],
        "clues": {"Across": [[1, "Zog's pet (3)"], [4, "Years"], [5, "<i>Fish</i> eggs, for a 1-Across"]],
            "Down": [[1, "Auto"], [2, "Past"], [3, "Peg"]]}}"##;
    let grid = crossword(&ipuz.parse().unwrap()).clone();
    let (changed, said) = edited(&grid, Edit::Replace("cat".into(), Word::new("bat").unwrap()));
    assert_eq!(answers(&changed), ["BAT", "AGE", "ROE", "BAR", "AGO", "TEE"]);
    assert!(changed.entries()[0].clue.starts_with("Zog's pet") && said.contains("5 Across"), "{said}");
    let barred = ipuz.replace(r#""shapebg": "circle""#, r#""barred": "T""#).parse::<Puzzle>().unwrap();
    let refused = Document::from(barred).apply(Edit::Remove("cat".into())).unwrap_err();
    assert!(refused.message.contains("bars") && said.contains("gone, with their clues: \"CAR\""), "{said}");
    let saved = String::from_utf8(Puzzle::Crossword(changed).write(Format::Ipuz).unwrap().bytes).unwrap();
    assert!(saved.contains("circle") && saved.contains("<i>Fish</i>"), "{saved}");
}

#[test]
fn a_word_in_the_middle_row_leaves_the_others_rows_enough() {
    let words = "ALLIGATOR\nANTELOPE\nSEALION\nRABBIT";
    let (grid, _) = made(&["--seed", "1", "--words", "-"], words);
    assert!(words.lines().all(|word| answers(&grid).contains(&word.into())));
}
