use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use wordloom::{Crossword, Pos};

use super::App;
use crate::support::*;

impl App {
    fn type_in(&mut self, text: &str) {
        self.send([Event::Text(text.into())]);
        self.wait_until("candidates", |app| app.harness.state().shows_candidates());
    }

    fn keys(&mut self, modifiers: Modifiers, keys: &[Key]) {
        for &key in keys {
            self.key(modifiers, key);
        }
    }

    fn focus_grid(&mut self) {
        self.harness.get_by_label_contains("Grid being set").focus();
        self.settle();
    }

    fn filled(&mut self, button: &str) -> Crossword {
        let before = self.harness.state().document().unwrap().puzzle().cloned();
        self.click(button);
        self.wait_until("a fill", |app| app.harness.state().document().unwrap().puzzle() != before.as_ref());
        crossword(&self.puzzle()).clone()
    }

    /// An empty grid of five by five.
    fn small_grid(home: &std::path::Path) -> Self {
        let mut app = Self::start(home, None);
        app.menu("File", "New empty grid");
        for name in ["Rows: fewer", "Columns: fewer"].repeat(10) {
            app.click(name);
        }
        app.focus_grid();
        app
    }
}

fn answer(grid: &Crossword, entry: usize) -> String {
    grid.answer(&grid.entries()[entry]).unwrap()
}

#[test]
fn a_grid_is_set_from_nothing_kept_half_made_filled_and_undone() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::small_grid(home.path());
    app.type_in(".qx");
    app.wait_for("10 entries · 2 blocks");
    app.wait_for("Nothing fits 1 Across (QX??)");
    app.keys(Modifiers::NONE, &[Key::Backspace; 2]);
    app.type_in("sta");
    app.wait_for("star: ");
    assert!(!app.shows("Nothing fits"));
    app.open_card("star");
    app.retype("Clue", "My own clue");
    drop(app);

    let mut app = App::start(home.path(), None);
    app.click("Edit Untitled");
    let first = app.filled("Fill the rest");
    assert_eq!((answer(&first, 0).as_str(), first.entries()[0].clue.as_str()), ("STAR", "My own clue"));
    assert!(first.entries().iter().all(|entry| !entry.clue.is_empty()));
    app.wait_for("No rule is broken");

    app.keys(Modifiers::NONE, &[Key::ArrowRight, Key::Enter]);
    app.click("Ban");
    app.focus_grid();
    app.keys(Modifiers::SHIFT, &[[Key::ArrowRight; 4], [Key::ArrowDown; 4]].concat());
    let second = app.filled("Fill the selection");
    assert!(answer(&second, 0) == "STAR" && answer(&second, 1) != answer(&first, 1));
    app.click("Undo");
    app.click("Undo");
    assert_eq!(crossword(&app.puzzle()), &first);
}

#[test]
fn a_corner_of_an_opened_crossword_is_reworked_and_the_rest_keeps_its_words_and_clues() {
    let (home, path) = (tempfile::tempdir().unwrap(), fixture("american.ipuz"));
    let (mut app, before) = (App::start(home.path(), Some(path.clone())), crossword(&open(path)).clone());
    app.menu("Edit", "Work on the grid by hand");
    app.type_in("*");
    app.click("Ban");
    app.focus_grid();
    app.keys(Modifiers::SHIFT, &[[Key::ArrowRight; 3], [Key::ArrowDown; 3]].concat());
    let after = app.filled("Fill the selection");
    assert_ne!(answer(&after, 0), answer(&before, 0));
    let is_outside =
        |entry: &&wordloom::Entry| entry.cells.iter().all(|pos: &Pos| pos.row > 3 || pos.col > 3);
    for (old, new) in before.entries().iter().zip(after.entries()).filter(|(old, _)| is_outside(old)) {
        assert_eq!((before.answer(old), &old.clue), (after.answer(new), &new.clue));
    }
    app.click("Play");
    assert!(app.starting("A1").accesskit_node().label().unwrap().contains("circled"));
}

#[test]
fn the_editor_s_rules_show_as_the_setter_works() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::small_grid(home.path());
    app.type_in("ab.");
    app.wait_for("Under three letters: 1 Across");
    assert!(app.shows("Not in the dictionary: AB"));
}

#[test]
fn a_clue_follows_the_entries_that_it_names_or_says_that_it_cannot() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::small_grid(home.path());
    app.keys(Modifiers::NONE, &[Key::Enter; 2]);
    app.type_in("otter");
    app.retype("Clue", "Like 6- and 8-Across, not 3 Down");
    app.focus_grid();
    app.keys(Modifiers::NONE, &[[Key::ArrowLeft; 4], [Key::ArrowUp; 4]].concat());
    app.type_in(".");
    let grid = app.filled("Fill the rest");
    assert!(grid.entries().iter().any(|entry| entry.clue == "Like 5- and 7-Across, not 2 Down"));
    app.focus_grid();
    app.keys(Modifiers::NONE, &[Key::ArrowLeft, Key::ArrowLeft]);
    app.type_in(".");
    app.wait_for("An entry that is named in the clue for OTTER has changed");
}
