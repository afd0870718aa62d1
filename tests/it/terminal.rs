use crate::support::*;

fn play(moves: &str) -> String {
    run(&["play", fixture("inputs/clean.txt").to_str().unwrap()], moves).out
}

fn is_solved(out: &str) -> bool {
    out.lines().any(|line| line.starts_with("Solved"))
}

#[test]
fn the_key_finishes_every_puzzle_and_leaves_no_saved_game() {
    let odd = [
        "inputs/phrases-palindrome-nested.txt",
        "inputs/cyrillic.txt",
        "inputs/word-not-in-grid.txt",
        "features.ipuz",
    ]
    .map(fixture);
    let folder = tempfile::tempdir().unwrap();
    for path in project("puzzles").read_dir().unwrap().map(|entry| entry.unwrap().path()).chain(odd) {
        let key = run(&["solve", path.to_str().unwrap()], "").out;
        assert!(is_solved(&run_in(folder.path(), &["play", path.to_str().unwrap()], &key).out), "{path:?}");
        assert!(
            !is_solved(
                &run_in(folder.path(), &["play", path.to_str().unwrap()], key.lines().next().unwrap()).out
            ),
            "{path:?}"
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn every_form_of_move_finds_a_word_and_marks_it_in_capitals() {
    for typed in
        ["B2 F2", "f2 b2", "B2 e", "B2 E 5", "2 2 2 6", "HERON b2 E", "1 B2 F2", "1 2 2 2 6", "heron B2 E 5"]
    {
        let out = play(typed);
        assert!(
            out.contains("2  d H E R O N h h w  2") && out.contains("1. [x] heron") && !out.contains('\x1b'),
            "{typed}: {out}"
        );
    }
    assert!(
        run(&["play", fixture("inputs/clean.txt").to_str().unwrap(), "--highlight", "color"], "B2 F2")
            .out
            .contains("\x1b[")
    );
}

#[test]
fn a_wrong_move_gets_its_own_message_and_no_redraw() {
    let cases = [
        ("Z9 A1", "off the grid"),
        ("0 0 1 1", "off the grid"),
        ("A1 N", "off the grid"),
        ("A1 E 99999999999999999999", "off the grid"),
        ("A1 C2", "not a straight line"),
        ("A1 C1", "not in the list"),
        ("badger B2 E", "not in the list"),
        ("F2 B2", "already found"),
        ("9 B2 F2", "no word number"),
        ("what?", "not understood"),
    ];
    let before = play("B2 F2\n").lines().count();
    for (typed, message) in cases {
        let out = play(&format!("B2 F2\n{typed}\n"));
        assert!(out.matches(message).count() == 1 && out.lines().count() == before + 1, "{typed}: {out}");
    }
}

#[test]
fn it_asks_for_a_file_until_one_opens() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(fixture("inputs/clean.txt"), folder.path().join("my puzzle.dat")).unwrap();
    for name in ["my puzzle.dat", "'my puzzle.dat' ", "\"my puzzle.dat\""] {
        let out = run_in(folder.path(), &["play"], &format!("nowhere\n{name}\nquit\nB2 F2\n")).out;
        assert!(out.contains("no such file") && out.contains("[ ] heron") && !out.contains("[x]"), "{out}");
    }
    assert!(run(&["play"], "\n").out.contains("By the Sea"));
    assert_eq!(run(&["play"], "nowhere\n").code, 0);
}

#[test]
fn wide_letters_line_up_and_control_characters_never_get_through() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("p"), "Solved\x1b[2J\x07\n\nね こ A\nB C D\nねこ\nb\x1bc").unwrap();
    let done = run_in(folder.path(), &["play", "p"], "");
    assert!(done.out.contains("1  ね こ a   1") && done.out.contains("2  b  c  d   2"), "{}", done.out);
    assert!(!is_solved(&done.out) && !(done.out + &done.err).contains(['\x1b', '\x07']));
}
