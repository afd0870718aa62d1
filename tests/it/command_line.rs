use serde_json::json;

use crate::support::*;

#[test]
fn solve_json_has_the_promised_fields() {
    let printed = run(&["solve", "-", "--json"], "3 3\nC A T\nO H I\nW X Y\n1\ncat\n").out;
    let expected = json!({"kind": "word-search", "title": null, "grid": [["C", "A", "T"], ["O", "H", "I"], ["W", "X", "Y"]],
        "words": [{"word": "cat", "places": [{"start": [1, 1], "end": [1, 3]}]}], "leftover": "OHIWXY"});
    assert_eq!(serde_json::from_str::<serde_json::Value>(&printed).unwrap(), expected);
    let crossword = solution(&fixture("features.puz"));
    assert_eq!(crossword["grid"][1], json!(["U", null, "O"]));
    let entry = json!({"number": "2", "direction": "down", "start": [1, 3], "answer": "TON", "clue": "Weight", "enumeration": null});
    assert_eq!(crossword["entries"][3], entry);
}

#[test]
fn exit_codes_tell_refusal_from_wrong_usage() {
    let (clean, missing) = (fixture("inputs/clean.txt"), fixture("inputs/word-not-in-grid.txt"));
    let cases: [(&[&str], i32); 9] = [
        (&["check", clean.to_str().unwrap()], 0),
        (&["check", clean.to_str().unwrap(), missing.to_str().unwrap()], 1),
        (&["solve", "nowhere"], 1),
        (&["new", "search", "--theme", "nothing"], 1),
        (&["new", "search"], 2),
        (&["new", "crossword"], 2),
        (&["new", "search", "--random", "5", "--size", "big"], 2),
        (&["export", clean.to_str().unwrap(), "-o", "out.doc"], 2),
        (&["themes"], 0),
    ];
    assert_eq!(cases.map(|(arguments, _)| (arguments, run(arguments, "").code)), cases);
}

#[test]
fn a_second_equals_sign_is_refused_in_a_replacement_but_not_in_a_clue() {
    let folder = tempfile::tempdir().unwrap();
    let command = |line| run_in(folder.path(), &split(line), "otter\nheron");
    assert_eq!(command("new search --words - -o p.ipuz").code, 0);
    let refused = command("edit p.ipuz --replace otter=newt=frog -o q.ipuz");
    assert!(refused.code == 2 && refused.err.contains("only one ="), "{}", refused.err);
    assert_eq!(command("edit p.ipuz --replace otter=newt --clue newt=1+1=2 -o q.ipuz").code, 0);
    let edited = open(folder.path().join("q.ipuz"));
    assert!(search(&edited).words().iter().any(|word| word.text() == "newt" && word.clue() == Some("1+1=2")));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_the_terminal() {
    let done = run(&[], "");
    assert!(done.code == 1 && done.err.contains("wordloom play"), "{}", done.err);
}

#[test]
fn a_failed_run_leaves_the_output_untouched() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("out.puz"), "precious").unwrap();
    assert_eq!(
        run_in(folder.path(), &["new", "search", "--words", "-", "-o", "out.puz"], "otter\nheron").code,
        1
    );
    assert_eq!(std::fs::read_to_string(folder.path().join("out.puz")).unwrap(), "precious");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn count_makes_different_numbered_files_and_classic_names_what_it_drops() {
    let folder = tempfile::tempdir().unwrap();
    let done = run_in(
        folder.path(),
        &["new", "search", "--words", "-", "--count", "2", "--title", "Treats", "-o", "p.txt"],
        "ice cream\nfudge",
    );
    assert!(done.err.contains("cannot hold the title"), "{}", done.err);
    let [first, second] =
        ["p-1.txt", "p-2.txt"].map(|name| std::fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(
        first != second && first.starts_with("12 12\n") && first.ends_with("\n2\nicecream\nfudge\n"),
        "{first}"
    );
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = tempfile::tempdir().unwrap();
    let output = program(folder.path(), &["themes"]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
