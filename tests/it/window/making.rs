use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::App;
use crate::support::*;

fn maker(home: &std::path::Path, words: &str) -> App {
    let mut app = App::start(home, None);
    app.key(Modifiers::COMMAND, Key::N);
    app.send([Event::Text(words.into())]);
    app
}

#[test]
fn typed_words_are_previewed_survive_a_restart_and_are_not_dropped_unasked() {
    let home = tempfile::tempdir().unwrap();
    maker(home.path(), "otter, heron, willow").wait_for("Preview, 10 by 10");
    let mut app = maker(home.path(), "");
    app.wait_for("Preview, 10 by 10");
    app.click("Play");
    app.circle(0);
    app.menu("Edit", "Add word…");
    app.send([Event::Text("trout".into())]);
    app.key(Modifiers::NONE, Key::Enter);
    app.wait_for("1 of 4 found");
    app.menu("Edit", "Remove word…");
    app.click("Remove");
    app.wait_for("0 of 3 found");
    app.open(&fixture("inputs/clean.txt"));
    app.wait_for("Save this puzzle first?");
    app.click("Cancel");
    assert_eq!(texts(search(app.game().puzzle()).words()), ["heron", "willow", "trout"]);
}

#[test]
fn a_problem_comes_with_a_button_that_fixes_it() {
    let home = tempfile::tempdir().unwrap();
    let mut app = maker(home.path(), "otter, heron, quiz");
    app.click("Crossword");
    app.wait_for("Cannot place \"quiz\"");
    app.click("Remove quiz");
    app.wait_for("Preview, ");
    assert!(!app.shows("quiz"));
}

#[test]
fn a_clue_can_be_rewritten_and_a_fill_word_struck_out() {
    let home = tempfile::tempdir().unwrap();
    let mut app = maker(home.path(), "");
    ["Crossword", "American"].into_iter().for_each(|choice| app.click(choice));
    app.wait_for("Preview, 15 by 15");
    let answers = |app: &App| -> Vec<String> {
        let buttons = app.harness.query_all_by_label_contains("Replace ");
        buttons
            .map(|node| {
                egui_kittest::kittest::NodeT::accesskit_node(&node).label().unwrap().replace("Replace ", "")
            })
            .collect()
    };
    let before = answers(&app);
    app.click(&format!("Replace {}", before[0]));
    while answers(&app).contains(&before[0]) {
        assert!(!app.shows("Nothing else fits"));
        app.settle();
    }
    assert!(answers(&app).iter().filter(|answer| before.contains(answer)).count() > before.len() / 2);
    app.harness
        .get_all_by_role(egui::Role::TextInput)
        .find(|node| node.value().is_some_and(|clue| !clue.is_empty()))
        .unwrap()
        .focus();
    app.settle();
    app.key(Modifiers::COMMAND, Key::A);
    app.send([Event::Text("My own clue".into())]);
    app.click("Play");
    assert_eq!(crossword(app.game().puzzle()).entries()[0].clue, "My own clue");
}

#[test]
fn the_book_dialog_previews_its_real_pages() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    app.key(Modifiers::COMMAND, Key::B);
    app.wait_for("Page 1 of 26");
    app.click("Answer keys");
    app.wait_for("Page 1 of 21");
}

#[test]
fn a_version_1_draft_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    std::fs::copy(fixture("v1/draft.json"), home.path().join("draft.json")).unwrap();
    let mut app = maker(home.path(), "");
    app.wait_for("Preview, 8 by 11");
    assert!(app.shows("3 words, 1 with clues"));
}
