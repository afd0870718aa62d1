use egui::{Event, Key, Modifiers, vec2};
use wordloom::{Pos, Span};

use super::{App, button};
use crate::support::*;

fn eight_directions() -> (tempfile::TempDir, App, Vec<Span>) {
    let home = tempfile::tempdir().unwrap();
    let app = App::start(home.path(), Some(project("puzzles/eight-directions.txt")));
    let spans = (0..8).map(|word| search(app.game().puzzle()).key(word).unwrap()).collect();
    (home, app, spans)
}

#[test]
fn wobbly_drags_in_all_eight_directions_solve_the_puzzle_from_either_end() {
    for backwards in [false, true] {
        let (_home, mut app, spans) = eight_directions();
        for (nth, span) in spans.iter().enumerate() {
            let (from, to) = if backwards { (span.end(), span.start()) } else { (span.start(), span.end()) };
            app.drag(app.cell(from).min + vec2(1.0, 1.0), app.cell(to).center() + vec2(14.0, -11.0));
            assert_eq!(app.game().tally().0, nth + 1, "{span:?}");
        }
        assert!(app.shows("Solved!") && app.shows("Next puzzle") && app.shows("1. apple, found"));
    }
}

#[test]
fn two_clicks_or_a_drag_within_one_frame_find_a_word() {
    let (_home, mut app, spans) = eight_directions();
    for pos in [spans[0].end(), spans[0].start()] {
        let at = app.cell(pos).center();
        app.send([Event::PointerMoved(at), button(at, true), button(at, false)]);
    }
    let (from, to) = (app.cell(spans[1].start()).center(), app.cell(spans[1].end()).center());
    app.send([Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)]);
    assert_eq!(app.game().tally().0, 2);
}

#[test]
fn a_finger_circles_a_word() {
    let (_home, mut app, spans) = eight_directions();
    let (from, to) = (app.cell(spans[0].start()).center(), app.cell(spans[0].end()).center());
    let touch = |phase, pos| Event::Touch {
        device_id: egui::TouchDeviceId(1),
        id: egui::TouchId(1),
        phase,
        pos,
        force: None,
    };
    // As egui-winit reports a touch.
    app.send([touch(egui::TouchPhase::Start, from), Event::PointerMoved(from), button(from, true)]);
    app.send([touch(egui::TouchPhase::Move, to), Event::PointerMoved(to)]);
    app.send([touch(egui::TouchPhase::End, to), button(to, false), Event::PointerGone]);
    assert_eq!(app.game().tally().0, 1);
}

#[test]
fn a_miss_says_why_and_undo_and_redo_work() {
    let (_home, mut app, _) = eight_directions();
    app.drag(app.cell(Pos::new(0, 0)).center(), app.cell(Pos::new(0, 1)).center());
    assert!(app.shows("is not in the list"));
    app.circle(0);
    app.circle(0);
    assert!(app.shows("already found apple"));
    let shift = Modifiers::COMMAND | Modifiers::SHIFT;
    for (modifiers, key, found) in
        [(Modifiers::COMMAND, Key::Z, 0), (shift, Key::Z, 1), (Modifiers::COMMAND, Key::R, 0)]
    {
        app.key(modifiers, key);
        assert_eq!(app.game().tally().0, found);
    }
}

#[test]
fn the_keyboard_alone_solves_a_whole_puzzle() {
    let (_home, mut app, spans) = eight_directions();
    app.key(Modifiers::NONE, Key::Space);
    app.key(Modifiers::NONE, Key::Escape);
    let mut cursor = Pos::new(0, 0);
    for (target, mark) in spans.iter().flat_map(|span| [(span.start(), Key::Space), (span.end(), Key::Enter)])
    {
        let vertical = vec![
            if target.row > cursor.row { Key::ArrowDown } else { Key::ArrowUp };
            target.row.abs_diff(cursor.row)
        ];
        let horizontal = vec![
            if target.col > cursor.col { Key::ArrowRight } else { Key::ArrowLeft };
            target.col.abs_diff(cursor.col)
        ];
        for key in [vertical, horizontal, vec![mark]].concat() {
            app.key(Modifiers::NONE, key);
        }
        cursor = target;
    }
    assert!(app.shows("Solved!"));
}

#[test]
fn the_first_run_has_a_tip_and_the_end_spells_the_hidden_answer() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    let answer = search(app.game().puzzle()).hidden_answer().unwrap().to_uppercase();
    assert!(app.shows("Drag across a word") && app.shows("blanks") && !app.shows(&answer));
    app.menu("Game", "List only their lengths");
    assert!(app.shows("letters") && !app.shows(search(app.game().puzzle()).words()[0].text()));
    app.menu("Game", "Show solution…");
    assert!(!app.game().is_solved());
    app.click("Show solution");
    assert!(app.shows(&format!("Hidden answer: {answer}")));
}

#[test]
fn the_clock_runs_only_while_playing_and_an_idle_window_asks_for_no_frames() {
    let (_home, mut app, _) = eight_directions();
    let next_frame = |app: &mut App| {
        app.harness.run_steps(60);
        app.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    };
    assert_eq!(next_frame(&mut app), std::time::Duration::MAX);
    app.circle(0);
    assert!(!next_frame(&mut app).is_zero() && app.shows("00:01"));
    app.click("Pause");
    assert!(next_frame(&mut app) == std::time::Duration::MAX && app.shows("00:01") && !app.shows("A1: "));
    app.click("Resume");
    app.harness.input_mut().focused = false;
    assert!(next_frame(&mut app) == std::time::Duration::MAX && app.shows("00:01"));
}

#[test]
fn a_drag_held_past_the_edge_keeps_up_with_the_scroll() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("wide.txt");
    std::fs::write(&path, format!("2 70\nC A T {}Z\n{}\n1\ncat", "X ".repeat(66), "Y ".repeat(70))).unwrap();
    let mut app = App::start(home.path(), Some(path));
    let from = app.cell(Pos::new(0, 0)).center();
    app.send([
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(egui::pos2(1119.0, from.y)),
    ]);
    assert!(app.shows("CATXXX") && !app.shows("XXZ"));
    app.harness.run_steps(200);
    assert!(app.shows("XXZ"));
}

#[test]
fn what_the_list_gives_is_a_choice_for_one_puzzle_and_a_hint_names_its_word() {
    let (home, mut app, _) = eight_directions();
    app.click("Hint");
    assert!(app.shows("Word 1, apple, starts at"));
    app.menu("Game", "List only their lengths");
    app.open(&fixture("inputs/clean.txt"));
    app.wait_for("1. heron");
    drop(app);
    let app = App::start(home.path(), Some(project("puzzles/eight-directions.txt")));
    assert!(app.shows("1. 5 letters") && !app.shows("apple"));
}
