use egui::{Event, ImeEvent, Key, Modifiers};
use wordloom::Axis;

use super::App;
use crate::support::*;

#[test]
fn the_keyboard_alone_solves_a_crossword() {
    let (home, path) = (tempfile::tempdir().unwrap(), project("puzzles/crossword-mini.ipuz"));
    let (mut app, puzzle) = (App::start(home.path(), Some(path.clone())), open(path));
    for entry in crossword(&puzzle).entries().iter().filter(|entry| entry.axis == Axis::Across) {
        assert!(app.shows(&format!("{} Across: {}", entry.number, entry.clue)) && !app.shows("Solved!"));
        app.send([Event::Text(crossword(&puzzle).answer(entry).unwrap().to_lowercase())]);
    }
    assert!(app.shows("Solved!"));
}

#[test]
fn input_methods_pencil_rebus_skipping_and_checking_while_typing_work() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), Some(fixture("features.ipuz")));
    app.key(Modifiers::NONE, Key::ArrowRight);
    app.key(Modifiers::COMMAND, Key::D);
    app.send([Event::Ime(ImeEvent::Commit("é".into()))]);
    assert!(app.shows("B1: É, in pencil"));
    app.key(Modifiers::COMMAND, Key::D);
    app.key(Modifiers::NONE, Key::Home);
    app.key(Modifiers::NONE, Key::Insert);
    app.send([Event::Text("star".into())]);
    app.key(Modifiers::NONE, Key::Enter);
    app.menu("Game", "Check while typing");
    app.send([Event::Text("x".into())]);
    assert!(app.shows("A1: STAR, number 1, circled") && app.shows("C1: X, number 2, wrong"));
}

#[test]
fn full_entries_are_passed_over_unless_that_is_turned_off_and_wrong_letters_are_cleared() {
    let (home, path) = (tempfile::tempdir().unwrap(), project("puzzles/crossword-mini.ipuz"));
    let (mut app, puzzle) = (App::start(home.path(), Some(path.clone())), open(path));
    let entries = crossword(&puzzle).entries();
    let is_at =
        |app: &App, nth: usize| app.shows(&format!("{} {:?}. ", entries[nth].number, entries[nth].axis));
    let wrong = |nth: usize| Event::Text("q".repeat(crossword(&puzzle).answer(&entries[nth]).unwrap().len()));
    app.send([wrong(0)]);
    assert!(is_at(&app, 1));
    app.click("Previous clue");
    assert!(is_at(&app, entries.len() - 1));
    app.menu("Game", "Tab skips full entries");
    app.click("Next clue");
    assert!(is_at(&app, 0));
    app.menu("Game", "Move on after an answer");
    app.click("Next clue");
    app.send([wrong(1)]);
    assert!(is_at(&app, 1) && app.game().points() == 0);
    app.menu("Game", "Clear wrong letters");
    assert!(app.shows("Cleared") && !app.shows(": Q"));
}
