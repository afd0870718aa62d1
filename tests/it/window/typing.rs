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
        app.key(Modifiers::NONE, Key::Tab);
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
