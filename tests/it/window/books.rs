use egui::{Event, Key, Modifiers};

use super::App;
use crate::support::run_in;

pub const LISTS: &str = "River Bank,On the Farm,Night Sky\notter,goat,comet\nheron,tractor,moon\nwillow,barn,planet\nreeds,,orbit";

#[test]
fn a_book_is_made_from_lists_rearranged_edited_and_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    app.key(Modifiers::COMMAND, Key::B);
    app.send([Event::Paste(LISTS.into())]);
    app.wait_for_preview("Add 3 puzzles");
    app.choose("Layout", "A row for each list");
    app.wait_for_preview("Add 5 puzzles");
    app.choose("Layout", "A column for each list");
    app.wait_for_preview("Add 3 puzzles");
    app.click("Add 3 puzzles");
    app.wait_for("3. Night Sky: Standard");
    app.retype("Title", "Out of Doors");

    app.click("3. Night Sky: Standard");
    app.click("Move up");
    app.click("Edit puzzle");
    app.retype("Word: moon", "star");
    app.click("Back to the book");
    app.wait_for("2. Night Sky");
    app.click("Add");
    app.click("A section");
    app.click("Remove");
    app.click("Undo");
    assert!(app.shows("New section: Section") && app.shows("3. On the Farm"));
    drop(app);

    let mut app = App::start(home.path(), None);
    app.click("Edit Out of Doors");
    app.click("2. Night Sky: Standard");
    app.wait_for("Pages 6–7 of 10");
    app.click("Edit puzzle");
    assert!(app.shows("Word: star"));
}

#[test]
fn a_file_pasted_into_a_book_gives_its_lists_or_its_puzzle() {
    let home = tempfile::tempdir().unwrap();
    let [lists, puzzle] = ["lists.csv", "a pond.ipuz"].map(|name| home.path().join(name));
    std::fs::write(&lists, LISTS).unwrap();
    run_in(home.path(), &["new", "search", "--theme", "pets", "--title", "Pond", "-o", "a pond.ipuz"], "");
    let mut app = App::start(home.path(), None);
    app.key(Modifiers::COMMAND, Key::B);
    app.send([Event::Paste(puzzle.display().to_string())]);
    app.wait_for("1. Pond");
    app.send([Event::Paste(lists.display().to_string())]);
    app.wait_for_preview("Add 3 puzzles");
}

#[test]
fn a_book_of_themes_rises_through_four_sections() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    app.key(Modifiers::COMMAND, Key::B);
    app.click("From themes");
    app.click("Add 20 puzzles");
    app.wait_for("20 puzzles");
    app.wait_for("1. Across Africa: Standard");
    app.click("Let the difficulty rise");
    app.wait_for("1. Across Africa: Beginner");
    assert!(app.shows("Easy: Section"));
}

#[test]
fn a_design_that_brings_the_chosen_font_can_be_undone() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    app.key(Modifiers::COMMAND, Key::B);
    app.click("Cancel");
    app.choose("Font", "Andika, for early readers");
    app.click("Playful");
    for _ in 0..2 {
        assert!(app.is_enabled("Undo"));
        app.click("Undo");
    }
    assert!(!app.is_enabled("Undo"));
}
