use egui::{Event, Key, Modifiers};

use super::App;
use crate::support::*;

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_file_that_will_not_open_leaves_the_game_untouched() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    app.circle(0);
    app.open(&fixture("inputs/short-row.txt"));
    app.wait_for("Line 5: This row has 8 letters");
    assert!(app.shows("Choose another…") && app.game().tally().0 == 1);
}

#[test]
fn games_and_settings_survive_a_restart_and_a_moved_file() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), Some(fixture("inputs/clean.txt")));
    app.circle(0);
    app.menu("View", "Dark");
    drop(app);
    let mut app = App::start(home.path(), None);
    assert!(app.shows("1 of 6 found") && app.harness.ctx.theme() == egui::Theme::Dark);
    app.click("Home");
    app.open_card("Daily mini");
    app.wait_for("0 of 10 filled");
    let moved = home.path().join("река без suffix");
    std::fs::copy(fixture("inputs/clean.txt"), &moved).unwrap();
    app.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(moved)));
    app.wait_for("1 of 6 found");
    app.click("Home");
    assert!(app.shows("Continue Река без suffix") && app.shows("река без suffix"));
}

#[test]
fn a_pasted_puzzle_opens_and_a_grid_without_words_asks_for_them() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    app.send([Event::Paste("C A T\nO H I\nW X Y\ncat, cow, dog".into())]);
    app.wait_for("3. dog (not in the grid)");
    app.open(&fixture("inputs/grid-only.txt"));
    app.wait_for("Paste or type its words here");
    app.send([Event::Paste("heron, otter".into())]);
    app.click("Play");
    app.wait_for("2. otter");
    app.send([Event::Paste("apple\npear\nplum".into())]);
    app.wait_for("Preview, 9 by 9");
    app.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::H);
    app.send([Event::Paste("cat\ndog\nhen".into())]);
    app.wait_for("Word: hen");
}

#[test]
fn quitting_without_a_close_request_keeps_a_half_typed_word() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    app.key(Modifiers::COMMAND, Key::N);
    app.send([Event::Text("otter".into())]);
    eframe::App::on_exit(app.harness.state_mut(), None);
    // On macOS the process ends here, with nothing dropped.
    std::mem::forget(app);
    let kept = home.path().join("puzzles").read_dir().unwrap().flatten();
    assert!(
        kept.filter_map(|file| std::fs::read_to_string(file.path()).ok()).any(|text| text.contains("otter"))
    );
}
