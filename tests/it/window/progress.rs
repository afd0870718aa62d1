use std::path::Path;

use egui::{Event, Key, Modifiers, OutputCommand};
use egui_kittest::kittest::NodeT;

use super::App;
use crate::support::*;

impl App {
    fn home_on(home: &Path, date: &str) -> Self {
        let mut app = Self::start(home, None);
        app.harness.state_mut().set_date(date.parse().unwrap());
        app.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::H);
        app
    }

    fn card_says(&self, name: &str, text: &str) -> bool {
        self.starting(name).accesskit_node().label().unwrap().contains(text)
    }

    fn play_card(&mut self, name: &str) {
        self.open_card(name);
        self.wait_for("Puzzle grid");
    }
}

#[test]
fn a_solved_daily_stays_solved_across_a_restart_and_a_change_of_date() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::home_on(home.path(), "2027-02-28");
    app.play_card("Daily mini");
    app.solve();
    assert!(app.shows("Your best time"));
    app.click("Home");
    assert!(app.card_says("Daily mini", "Solved in 00:01") && app.shows("1 day in a row"));
    app.play_card("Daily word search");
    app.circle(0);
    let started = app.game().puzzle().clone();
    drop(app);

    let mut app = App::home_on(home.path(), "2027-03-01");
    assert!(app.card_says("Daily mini", "Not started") && app.shows("1 day in a row"));
    app.play_card("Daily mini");
    app.solve();
    assert!(app.shows("2 days in a row"));
    app.click("Home");
    app.click("Month before");
    app.click("28 February 2027: 1 solved");
    assert!(app.card_says("Daily word search", "1 of "));
    app.play_card("Daily mini");
    assert!(app.shows("Solved!"));
    app.click("Next puzzle");
    app.wait_until("the next puzzle", |app| !app.game().is_solved());
    assert_eq!(app.game().puzzle().metadata().title, "Daily crossword, 28 February 2027");
    app.menu("Game", "Next puzzle");
    assert!(app.game().puzzle() == &started && app.game().tally().0 == 1);

    app.click("Home");
    app.harness.state_mut().set_date("2027-03-03".parse().unwrap());
    app.settle();
    assert!(app.shows("Wednesday 3 March") && !app.shows("in a row"));
    app.click("Statistics");
    assert!(app.shows("Crossword 5 × 5: 2 solved, best 00:01") && app.shows("Longest streak: 2"));
}

#[test]
fn a_pack_goes_on_to_its_next_puzzle_and_playing_again_unsolves_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::home_on(home.path(), "2027-01-05");
    app.open_card("First words pack");
    assert!(app.shows("Beginner, 1 of 12") && app.shows("Expert, 12 of 12"));
    let first = app
        .harness
        .root()
        .children_recursive()
        .filter_map(|node| node.accesskit_node().label())
        .find(|label| label.starts_with("Puzzle 1, "));
    app.click(&first.unwrap());
    app.wait_for("Puzzle grid");
    app.solve();
    let solved = app.game().puzzle().clone();
    app.click("Play again");
    assert_eq!(app.game().tally().0, 0);
    app.menu("Game", "Next puzzle");
    app.wait_until("the next puzzle", |app| app.game().puzzle() != &solved);
    app.click("Home");
    assert!(app.card_says("First words pack", "1 of 12 solved"));
}

#[test]
fn hints_set_no_best_time_and_the_copied_result_gives_nothing_away() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    let search = search(app.game().puzzle()).clone();
    // The third hint for a word circles it.
    for _ in 0..search.words().len() * 3 {
        app.key(Modifiers::COMMAND, Key::I);
    }
    assert!(app.shows("Solved!") && app.shows("With help") && !app.shows("best"));
    let [OutputCommand::CopyText(result)] = &app.commands_after("Copy result")[..] else { panic!("no text") };
    assert!(result.starts_with("Wordloom: By the Sea") && result.contains("With help"));
    assert!(!result.to_lowercase().contains(&search.hidden_answer().unwrap().to_lowercase()));
    app.menu("File", "Statistics");
    assert!(app.shows("1 solved, best –, typical –"));
}

#[test]
fn quick_play_makes_crosswords_too() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::home_on(home.path(), "2027-01-05");
    app.click("Crossword");
    app.click("Quick play");
    app.wait_for("0 of 10 filled");
    app.send([Event::Text("a".into())]);
    app.click("Home");
    assert!(app.card_says("Continue Crossword", "Mini"));
}

#[test]
fn released_best_times_are_among_the_statistics() {
    let home = tempfile::tempdir().unwrap();
    std::fs::copy(fixture("v1/records.json"), home.path().join("records.json")).unwrap();
    let mut app = App::home_on(home.path(), "2027-01-05");
    app.click("Statistics");
    assert!(app.shows("Word search 7 × 9: 1 solved, best 01:23"));
}
