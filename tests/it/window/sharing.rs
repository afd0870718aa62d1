use egui::{Key, Modifiers, OutputCommand};

use super::{App, editor};
use crate::support::*;

#[test]
fn the_whole_picture_or_the_grid_alone_goes_to_the_clipboard() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    let mut copied = |part: &str| {
        app.menu("File", "Copy…");
        app.click(part);
        app.wait_for_preview("Copy");
        let [OutputCommand::CopyImage(picture)] = &app.commands_after("Copy")[..] else {
            panic!("no picture")
        };
        app.settle();
        [picture.width(), picture.height()]
    };
    let ([whole_width, whole_height], [grid_width, grid_height]) = (copied("Whole"), copied("Grid alone"));
    assert!(whole_width >= 1600 && whole_height > whole_width);
    assert!(grid_width >= 1600 && grid_height == grid_width);
}

#[test]
fn what_solvers_are_told_stays_with_the_puzzle_and_moves_no_word() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "Title: Ville\ngare - station\nmusée - museum\npiscine - pool");
    let before = app.puzzle();
    app.click("Print or share");
    app.choose("Solvers see", "Their clues");
    app.retype("Instructions", "Translate, then find.");
    app.click("Three levels of the same words");
    app.wait_for("Page 1 of 6");
    app.click("Close");
    assert_eq!(rows(search(&app.puzzle())), rows(search(&before)));
    app.wait_for("Saved");
    drop(app);

    let mut app = App::start(home.path(), None);
    app.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::M);
    app.click("Play Ville");
    assert!(app.shows("1. station (4)") && app.shows("Translate, then find.") && !app.shows("gare"));
}
