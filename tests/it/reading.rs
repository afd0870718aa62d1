//! Word searches as people save them.

use proptest::prelude::*;
use wordloom::{Format, Kind, Puzzle, SearchOptions, WordList};

use crate::support::*;

fn grid(separator: &str, end: &str) -> String {
    RIVER_ROWS
        .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(separator) + end + "\n")
        .concat()
}

fn problem(bytes: impl AsRef<[u8]>) -> String {
    Puzzle::read(bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn the_sample_inputs_give_their_expected_results() {
    let expected = read_json(fixture("inputs/expected.json"));
    for (name, expected) in expected.as_object().unwrap() {
        let done = run(&["solve", fixture("inputs").join(name).to_str().unwrap(), "--json"], "");
        assert_eq!(done.code, i32::from(expected["grid"].is_null()), "{name}: {}", done.err);
        for text in expected["says"].as_array().into_iter().flatten() {
            assert!(done.err.to_lowercase().contains(text.as_str().unwrap()), "{name}: {}", done.err);
        }
        if expected["grid"].is_null() {
            continue;
        }
        let solved: serde_json::Value = serde_json::from_str(&done.out).unwrap();
        assert_eq!(
            serde_json::json!(rows(search(&open(fixture("inputs").join(name))))),
            expected["grid"],
            "{name}"
        );
        let words = solved["words"].as_array().unwrap();
        assert_eq!(words.len(), expected["places"].as_object().unwrap().len(), "{name}");
        for word in words {
            assert_eq!(
                expected["places"][word["word"].as_str().unwrap().to_lowercase()],
                word["places"].as_array().unwrap().len(),
                "{name}"
            );
        }
    }
}

#[test]
fn every_mix_of_layouts_gives_the_same_puzzle() {
    let heads = [
        "",
        "7 9\n",
        "7x9\n",
        "7\n9\n",
        "Rows: 7\nColumns: 9\n",
        "By the River\n\n7 9\n",
        "By the River\n",
        "# a comment\n7,9,,,\n",
        "7 9\nNO_WRAP\n",
        "Grid:\n",
    ];
    let grids = [
        grid(" ", ""),
        grid("", ""),
        grid(",", ",,"),
        grid(";", ";"),
        grid("\t", "\t"),
        grid("\u{a0}", " "),
        grid(" ", "").to_lowercase(),
        grid("", "").to_lowercase(),
    ];
    let numbered: String =
        (1..).zip(RIVER_WORDS).map(|(number, word)| format!("{number}. {word}\n")).collect();
    let (lines, commas) = (RIVER_WORDS.join("\n"), RIVER_WORDS.join(", "));
    let lists = [
        format!("6\n{lines}"),
        lines.clone(),
        format!("\n{}", lines.to_uppercase()),
        format!("\nWords to find:\n{numbered}"),
        format!("\nWORDS\n{lines}"),
        format!("true\n6\n{lines}"),
        format!("\nWords: {commas}"),
        format!(",,,\n{},,,", RIVER_WORDS.join(",,,\n")),
        format!("\n{}", RIVER_WORDS.join(" ")),
        "\nheron\totter\nwillow\treeds\ntrout\tnewt".into(),
    ];
    let mut files = Vec::new();
    for (head, grid) in heads.iter().flat_map(|head| grids.iter().map(move |grid| (head, grid))) {
        files.extend(lists.iter().map(|list| format!("{head}{grid}{list}")));
    }
    for (grid, head) in grids.iter().flat_map(|grid| ["", "7 9\n"].map(|head| (grid, head))) {
        files.extend(
            [&lines, &commas, &numbered, &format!("6\n{lines}"), &format!("By the River\n\n{lines}")]
                .map(|list| format!("{list}\n\n{head}{grid}")),
        );
    }
    let wrong: Vec<String> = files
        .into_iter()
        .filter_map(|file| match Puzzle::read(file.as_bytes()) {
            Ok(opened) => {
                let (search, warnings) = (search(&opened.puzzle), &opened.warnings);
                let words = texts(search.words()).join(" ").to_lowercase();
                let is_right =
                    rows(search) == RIVER_ROWS && words == RIVER_WORDS.join(" ") && warnings.is_empty();
                (!is_right)
                    .then(|| format!("{file:?} gave {} rows, {words}, {warnings:?}", rows(search).len()))
            }
            Err(problem) => Some(format!("{file:?} gave {problem}")),
        })
        .collect();
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong.iter().step_by(wrong.len() / 12 + 1).cloned().collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn labels_and_words_beside_the_grid_are_understood() {
    let spaced = grid(" ", "");
    let labelled: String =
        (1..).zip(spaced.lines()).map(|(number, row)| format!("{number} {row} {number}\n")).collect();
    let beside: String = grid(",", "")
        .lines()
        .zip(RIVER_WORDS.into_iter().chain([""]))
        .map(|(row, word)| format!("{row},,{word}\n"))
        .collect();
    for file in [format!("  A B C D E F G H I\n{labelled}\n{}", RIVER_WORDS.join("\n")), beside] {
        let puzzle = file.parse().unwrap();
        assert_eq!(
            (rows(search(&puzzle)), texts(search(&puzzle).words())),
            (RIVER_ROWS.map(String::from).into(), RIVER_WORDS.into())
        );
    }
}

#[test]
fn what_looks_like_a_row_or_a_clue_is_settled_by_the_grid() {
    let spaced = "C A T S\nO H I E\nW X Y A\n";
    let files = [
        format!("F A R M\n\n{spaced}\ncats\ncow\nsea"),
        format!("{spaced}\n1. cats  2. cow\n3. sea"),
        format!("{spaced}\ncats, cow and sea"),
        format!("{spaced}\nAcross: cats, cow, sea"),
        "CATS\nOHIE\nWXYA\nCATS\nCOW\nSEA".into(),
        "CATS    cats\nOHIE    cow\nWXYA    sea".into(),
    ];
    for file in files {
        let puzzle = file.parse().unwrap_or_else(|problem| panic!("{file}: {problem}"));
        assert_eq!(rows(search(&puzzle)), ["CATS", "OHIE", "WXYA"], "{file}");
        assert_eq!(texts(search(&puzzle).words()).join(" ").to_lowercase(), "cats cow sea", "{file}");
    }
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    for (name, encoding) in
        [("accents-decomposed.txt", encoding_rs::WINDOWS_1252), ("cyrillic.txt", encoding_rs::WINDOWS_1251)]
    {
        let puzzle = open(fixture("inputs").join(name));
        for end in ["\n", "\r\n", "\r"] {
            let text =
                String::from_utf8(puzzle.write(Format::Classic).unwrap().bytes).unwrap().replace('\n', end);
            let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
                text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
            };
            let marked = format!("\u{feff}{text}");
            for bytes in
                [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into_bytes()]
            {
                assert_eq!(Puzzle::read(&bytes).unwrap().puzzle, puzzle);
            }
            // Without a mark, the encoding is either found or said to be a guess that --encoding settles.
            let unmarked = [
                (encoding.name(), encoding.encode(&text).0.into()),
                ("utf-16le", utf16(&text, u16::to_le_bytes)),
            ];
            for (label, bytes) in unmarked {
                let folder = tempfile::tempdir().unwrap();
                std::fs::write(folder.path().join("in.txt"), &bytes).unwrap();
                let is_found = Puzzle::read(&bytes).is_ok_and(|opened| opened.puzzle == puzzle);
                assert!(
                    is_found || run_in(folder.path(), &["check", "in.txt"], "").err.contains("--encoding"),
                    "{label}"
                );
                run_in(folder.path(), &["export", "in.txt", "--encoding", label, "-o", "out.txt"], "");
                assert_eq!(open(folder.path().join("out.txt")), puzzle);
            }
        }
    }
}

#[test]
fn letter_case_does_not_matter_in_german_or_greek() {
    let files = [
        "S T R A S S E\nX X X X X X X\nStraße",
        "s t r a ß e\nx x x x x x\nSTRASSE",
        "S T R A SS E\nX X X X X X\nstraße",
        "Σ Κ Υ Λ Ο Σ\nΑ Α Α Α Α Α\nσκύλος",
        "σ κ ύ λ ο ς\nα α α α α α\nΣΚΥΛΟΣ",
    ];
    for file in files {
        assert_eq!(Puzzle::read(file.as_bytes()).unwrap().warnings, [], "{file}");
    }
}

#[test]
fn a_word_one_letter_off_names_its_nearest_match() {
    let warnings = Puzzle::read(format!("{}heron\nwillew", grid(" ", "")).as_bytes()).unwrap().warnings;
    assert!(
        warnings[0]
            .to_string()
            .starts_with("Line 9: \"willew\" is not in the grid. The nearest match is WILLOW"),
        "{warnings:?}"
    );
}

#[test]
fn broken_files_are_refused_with_the_line() {
    let (words, spaced, unspaced) = (RIVER_WORDS.join("\n"), grid(" ", ""), grid("", ""));
    let three_rows: String = spaced.split_inclusive('\n').take(3).collect();
    let cases = [
        (format!("7 9\n{}6\n{words}", unspaced.replace("ETTOBL", "ETTOB")), "Line 5: This row has 8"),
        (format!("{}\n{words}", unspaced.replace("ETTOBL", "ETTOBLL")), "Line 4: This row has 10"),
        (format!("{}\n{words}", unspaced.replace("TKBW", "TKB")), "Line 7: This row has 8"),
        (format!("{}\n{words}", spaced.replace("T T O", "TT O")), "Line 4: \"TT\""),
        (
            format!("{}\n{words}", spaced.replace("W F R E T T O B L", "WFRETTOBL")),
            "Line 4: This line breaks",
        ),
        (format!("7 9\n{three_rows}"), "Line 4: The file is cut short"),
        (format!("7 9\n{three_rows}W F R"), "Line 5: This row has 3"),
        (words, "looks like a word list"),
        ("\0\x01\x02\0\0\0\x7f".into(), "binary"),
        ("{\"kind\": [".into(), "cut short"),
    ];
    for (file, expected) in cases {
        assert!(problem(&file).contains(expected), "{file:?} gave {}", problem(&file));
    }
    assert!(run(&["solve", "."], "").err.contains("folder"));
}

#[test]
fn limits_are_named() {
    assert!(problem(format!("{0}\n{0}\nab", "A B ".repeat(251))).contains("500"));
    assert!(
        problem(format!("A B\nC D\n{}", (0..20_001).map(|n| format!("w{n}\n")).collect::<String>()))
            .contains("20,000")
    );
    let huge = vec![b' '; (32 << 20) + 1];
    assert!(problem(&huge).contains("32 MiB") && problem(zipped(&[("a.jpz", &huge)])).contains("32 MiB"));
    assert!(problem(r#"{"kind":["http://ipuz.org/crossword#1"],"dimensions":{"width":4000000000,"height":4000000000}}"#).contains("500"));
    assert!(problem(format!("<?xml version='1.0'?>{}", "<a b='/>'>".repeat(100_000))).contains("nested"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn writing_then_reading_gives_the_same_puzzle(words in prop::collection::vec("[a-zéжωね]{3,9}", 1..12), title in "[ -~]{0,20}", seed: u64) {
        let mut recipe = recipe(&words.join(","), Kind::Search(SearchOptions::default()));
        recipe.seed = seed;
        let untitled = recipe.make().unwrap().puzzle;
        prop_assert_eq!(&Puzzle::read(&untitled.write(Format::Classic).unwrap().bytes).unwrap().puzzle, &untitled);
        recipe.title = Some(title);
        let titled = recipe.make().unwrap().puzzle;
        prop_assert_eq!(reopened(&titled), titled);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn damaged_files_are_read_or_refused_in_plain_text(sample: prop::sample::Index, edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), 0..3u8), 1..6)) {
        let names = ["inputs/clean.txt", "inputs/commas.csv", "inputs/comment.txt", "inputs/cyrillic.txt", "features.ipuz", "features.jpz", "features.puz", "list.xlsx", "list.ods"];
        let mut bytes = std::fs::read(fixture(names[sample.index(names.len())])).unwrap();
        for (at, byte, kind) in edits {
            let at = at.index(bytes.len());
            match kind {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, b"0123456789\n ,-"[usize::from(byte) % 14]),
                _ => bytes.truncate(at.max(bytes.len() * 3 / 4).max(1)),
            }
        }
        let said = match Puzzle::read(&bytes) {
            Ok(opened) => opened.warnings,
            Err(problem) => vec![problem],
        };
        for problem in said.into_iter().chain(WordList::read(&bytes).err()) {
            prop_assert!(!problem.message.is_empty() && !problem.to_string().contains(char::is_control));
        }
    }
}
