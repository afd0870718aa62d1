//! Books, from the command line to their pages.

use std::path::Path;

use crate::support::*;

const LISTS: &str = "River\notter\nheron\nwillow\n\nFarm\ngoat\ntractor\nbarn\n\nZoo\nlion\notter\nzebra\n";

fn themed(options: &[&str]) -> Vec<Vec<String>> {
    pages_of(
        "",
        &[&["new", "search", "--theme", "all", "--seed", "1", "--book", "--paper", "6x9"], options].concat(),
    )
}

fn page_with(pages: &[Vec<String>], text: &str) -> usize {
    pages.iter().rposition(|page| has(page, text) && !has(page, "Answers") && !has(page, "Contents")).unwrap()
}

fn pages_in(book: &Path) -> Vec<Vec<String>> {
    pages_of("", &["export", book.to_str().unwrap()])
}

#[test]
fn a_book_has_its_front_matter_and_true_references_and_starts_on_the_right() {
    let pages = themed(&[
        "--count",
        "8",
        "--rising",
        "--title",
        "Eight",
        "--author",
        "A. Setter",
        "--isbn",
        "978-0-306-40615-7",
    ]);
    assert!(
        has(&pages[0], "Eight") && has(&pages[0], "A. Setter") && has(&pages[1], "ISBN 978-0-306-40615-7")
    );
    assert!(pages[1].iter().any(|line| line.starts_with("Copyright © 20") && line.ends_with("A. Setter")));
    assert!(pages[3].join(" ").contains("Beginner: Find the words. They run across and down."));
    let entries: Vec<_> = pages[2][1..].chunks_exact(2).collect();
    // How to play, the four levels, the eight puzzles and the answers.
    assert_eq!(entries.len(), 1 + 4 + 8 + 1);
    for entry in entries {
        assert!(has(&pages[entry[1].parse::<usize>().unwrap() - 1], &entry[0]), "{entry:?}");
    }
    let first = page_with(&pages, "1. Across Africa");
    let key = pages[first].iter().find_map(|line| line.strip_prefix("Answers on page ")).unwrap();
    assert!(first.is_multiple_of(2) && has(&pages[first], "Beginner"));
    assert!(has(&pages[key.parse::<usize>().unwrap() - 1], &format!("Page {}", first + 1)));
    assert_eq!(pages.iter().filter(|page| has(page, "Answers") && !has(page, "Contents")).count(), 2);
}

#[test]
fn large_print_keeps_a_grid_whole_with_its_list_on_the_facing_page_and_two_keys_to_a_page() {
    for size in [15, 20] {
        let pages = themed(&["--count", "4", "--large-print", "--size", &size.to_string(), "--pick", "24"]);
        let grid = page_with(&pages, "1. Across Africa");
        assert!(
            grid.is_multiple_of(2)
                && pages[grid].iter().filter(|text| text.len() == 1).count() >= size * size
        );
        assert!(pages[grid - 1].len() > 24);
        let key_pages = pages.iter().filter(|page| has(page, "Answers") && !has(page, "Contents")).count();
        assert!((1..=2).contains(&key_pages), "{key_pages}");
    }
    let cramped = run(&split("new search --theme pets --size 20 --large-print --paper 6x9 -o p.pdf"), "");
    assert!(cramped.err.contains("under 18 pt. Paper of 8x10 inches would do."), "{}", cramped.err);
}

#[test]
fn a_changed_word_changes_only_its_page_and_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let made = run_in(
        folder.path(),
        &split("new search --lists - --seed 21 --design bold --paper 7x10 -o b.wlbook"),
        LISTS,
    );
    assert!(
        made.err.contains("Read 3 lists") && made.err.contains("\"otter\" (puzzles 1, 3)"),
        "{}",
        made.err
    );
    let before = pages_in(&folder.path().join("b.wlbook"));
    let edited = run_in(
        folder.path(),
        &["edit", "b.wlbook", "--puzzle", "2", "--replace", "goat=lamb", "-o", "b.wlbook"],
        "",
    );
    assert_eq!(edited.code, 0, "{}", edited.err);
    let after = pages_in(&folder.path().join("b.wlbook"));
    let changed: Vec<usize> = (0..after.len()).filter(|&page| before[page] != after[page]).collect();
    assert_eq!((after.len(), changed.len()), (before.len(), 2), "{changed:?}");
    assert!(has(&after[changed[0]], "lamb") && has(&after[changed[1]], "Answers"));
}

#[test]
fn every_problem_is_reported_in_one_run_by_list_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let lists = LISTS.replace("willow", "kingfisher").replace("zebra", "hippopotamus");
    let done = run_in(
        folder.path(),
        &["new", "search", "--lists", "-", "--size", "8", "--cover", "c.pdf", "-o", "b.pdf"],
        &lists,
    );
    let errors: Vec<&str> = done.err.lines().filter(|line| line.starts_with("error")).collect();
    assert!(
        matches!(errors[..], [river, zoo] if river.contains("\"River\": ") && zoo.contains("\"Zoo\": ")),
        "{}",
        done.err
    );
    assert!(done.code == 1 && folder.path().read_dir().unwrap().count() == 0);
}

#[test]
fn what_the_printer_would_refuse_is_named() {
    let said = |options: &[&str]| {
        run(&[&["new", "search", "--lists", "-", "-o", "b.pdf"], options].concat(), LISTS).err
    };
    assert!(said(&[]).contains("needs at least 24"));
    assert!(said(&["--paper", "9x12"]).contains("does not take 9x12 paper"));
    assert!(said(&["--isbn", "978-0-306-40615-8"]).contains("one is mistyped"));
    assert!(said(&["--cover", "b.pdf"]).contains("cannot go to one file"));
}

#[test]
fn a_version_1_book_opens_whole_and_a_damaged_or_newer_one_says_so() {
    let pages = pages_in(&fixture("v1/book.wlbook"));
    for text in ["Welcome", "Thank you for playing.", "tractor"] {
        assert!(pages.iter().any(|page| has(page, text)), "{text}");
    }
    assert!(has(&pages[0], "Three Places"));
    let folder = tempfile::tempdir().unwrap();
    let text = std::fs::read_to_string(fixture("v1/book.wlbook")).unwrap();
    for (changed, cause) in
        [(text[..text.len() / 2].to_owned(), "damaged"), (text.replacen(":1,", ":2,", 1), "newer version")]
    {
        std::fs::write(folder.path().join("b.wlbook"), changed).unwrap();
        assert!(run_in(folder.path(), &["export", "b.wlbook", "-o", "b.pdf"], "").err.contains(cause));
    }
}

#[test]
fn what_solvers_see_is_changed_for_one_puzzle_alone() {
    let arguments =
        ["edit", &fixture("v1/book.wlbook").display().to_string(), "--puzzle", "2", "--show", "lengths"];
    let pages = pages_of("", &arguments);
    assert!(
        has(&pages[page_with(&pages, "2. Farm")], "7 letters")
            && has(&pages[page_with(&pages, "1. River")], "otter")
    );
}
