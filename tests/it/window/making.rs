use egui::{Event, Key, Modifiers, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use wordloom::{Direction, Kind, Pos, Span};

use super::{App, editor};
use crate::fairness::assert_fair;
use crate::support::*;

impl App {
    fn words(&mut self) -> String {
        texts(search(&self.puzzle()).words()).join(",")
    }

    fn preview_cell(&mut self, pos: Pos) -> Pos2 {
        let (cols, grid) =
            (self.puzzle().size().1, self.harness.get_by_label_contains("Preview, ").rect().shrink(12.0));
        grid.min + vec2(pos.col as f32 + 0.5, pos.row as f32 + 0.5) * grid.width() / cols as f32
    }
}

#[test]
fn typed_words_are_kept_at_once_and_reopen_from_home_as_they_were_left() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "");
    app.enter("otter", Key::Tab);
    app.enter("River swimmer", Key::Enter);
    app.enter("heron, ice cream", Key::Enter);
    app.retype("Title", "River");
    let left = app.puzzle();
    assert_eq!(
        (app.words().as_str(), search(&left).words()[0].clue()),
        ("otter,heron,ice cream", Some("River swimmer"))
    );
    app.wait_for("Saved");
    drop(app);

    let mut app = App::start(home.path(), None);
    app.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::M);
    app.click("Play River");
    assert_eq!(app.game().puzzle(), &left);
    app.click("Edit");
    assert_eq!(app.puzzle(), left);
}

#[test]
fn a_typo_is_mended_in_one_click_and_every_change_is_undone() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "school\nbeleive\nfriend\nisland");
    let before = app.puzzle();
    app.wait_for("Change beleive to believe");
    app.click("Change beleive to believe");
    assert_eq!(app.words(), "school,believe,friend,island");
    assert_eq!(search(&app.puzzle()).key(0), search(&before).key(0));
    app.click("Remove friend");
    app.click("Sort");
    assert_eq!(app.words(), "believe,island,school");
    for _ in 0..3 {
        app.click("Undo");
    }
    assert_eq!(app.puzzle(), before);
    app.click("Redo");
    assert_eq!(app.words(), "school,believe,friend,island");
}

#[test]
fn a_word_is_dragged_turned_and_placed_by_keys_and_then_stays_put() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "");
    app.enter("kingfisher", Key::Enter);
    app.puzzle();
    app.menu("Edit", "Move word");
    // Turn it through its eight directions, pushing it into the corner each time, until it lies along the top.
    for key in [&[Key::Space][..], &[Key::ArrowUp; 13], &[Key::ArrowLeft; 13]].concat().repeat(8) {
        if !app.shows("kingfisher from A1 to J1") || app.shows("to J10") {
            app.key(Modifiers::NONE, key);
        }
    }
    app.key(Modifiers::NONE, Key::Enter);
    assert_eq!(search(&app.puzzle()).key(0), Span::new(Pos::new(0, 0), Pos::new(0, 9)));

    let (from, to) = (app.preview_cell(Pos::new(0, 4)), app.preview_cell(Pos::new(2, 5)));
    app.drag(from, to);
    assert_eq!(search(&app.puzzle()).key(0), Span::new(Pos::new(2, 1), Pos::new(2, 10)));
    let (from, to) = (app.preview_cell(Pos::new(2, 10)), app.preview_cell(Pos::new(9, 8)));
    app.drag(from, to);
    let turned = search(&app.puzzle()).key(0).unwrap();
    assert_eq!((turned.start(), turned.direction()), (Pos::new(2, 1), Direction::SE));

    app.send([Event::Paste("otter\nheron\nwillow".into())]);
    app.wait_for("4 words");
    app.click("Shuffle");
    assert!(search(&app.puzzle()).key(0) == Some(turned) && app.shows("Unpin kingfisher"));
    assert_fair(search(&app.puzzle()));
}

#[test]
fn the_reading_is_shown_and_can_be_overruled() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), None);
    app.send([Event::Paste("En ville\n\nla gare - station\nle musée - museum\nla piscine - pool".into())]);
    app.wait_for("Read as word – clue, with a title.");
    assert_eq!(
        (app.words().as_str(), app.puzzle().metadata().title.as_str()),
        ("la gare,le musée,la piscine", "En ville")
    );
    app.click("Change");
    app.choose("Words", "Column 2");
    app.wait_for("1 · Clues");
    app.click("Use 3 words");
    assert_eq!(app.words(), "station,museum,pool");
    assert_eq!(search(&app.puzzle()).words()[0].clue(), Some("la gare"));
}

#[test]
fn another_reading_leaves_the_words_that_were_there_before_the_list() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "gare\nheron");
    app.send([Event::Paste("gare - station\nmusée - museum\npiscine - pool".into())]);
    app.wait_for("Read as word – clue");
    app.click("Change");
    app.choose("Words", "Column 2");
    app.wait_for("1 · Clues");
    app.click("Use 3 words");
    assert_eq!(app.words(), "gare,heron,station,museum,pool");
}

#[test]
fn work_that_cannot_be_saved_stays_within_reach() {
    let home = tempfile::tempdir().unwrap();
    let obstacle = home.path().join("puzzles");
    std::fs::write(&obstacle, "").unwrap();
    let mut app = editor(home.path(), "otter\nheron");
    app.wait_for("Not saved");
    app.menu("File", "Home screen");
    app.wait_for("\"otter, heron\" cannot be kept");
    let window = app.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    window.events.push(egui::ViewportEvent::Close);
    app.wait_for("Close without saving?");
    app.click("Cancel");
    app.click("Go back to it");
    assert_eq!(app.words(), "otter,heron");
    std::fs::remove_file(&obstacle).unwrap();
    app.menu("File", "Home screen");
    assert!(!app.has("Go back to it"));
    assert!(App::start(home.path(), None).has("Edit otter, heron"));
}

#[test]
fn a_problem_comes_with_buttons_that_fix_it() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "otter\nheron\nquiz");
    app.click("Crossword");
    app.wait_for("Cannot place \"quiz\"");
    app.click("Remove quiz");
    assert_eq!(crossword(&app.puzzle()).entries().len(), 2);
    app.click("Word search");
    app.choose("Size", "12 × 12");
    app.retype("Hidden answer", "Well done");
    app.wait_for("Add words to fill the grid");
    app.click("Pad the hidden answer with other letters");
    assert_eq!(
        (app.words().as_str(), search(&app.puzzle()).hidden_answer()),
        ("otter,heron", Some("Well done"))
    );
    app.click("Play");
    app.wait_for("The first leftover letters spell the hidden answer");
}

#[test]
fn a_hidden_answer_outlasts_the_click_that_ends_its_typing() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "otter\nheron");
    app.click("More choices");
    app.harness.get_by_label("Hidden answer").focus();
    app.settle();
    app.send([Event::Text("Well done".into())]);
    let arrow = app.rect_of("To the right").center();
    app.drag(arrow, arrow);
    let Kind::Search(options) = &app.harness.state().document().unwrap().recipe().kind else {
        panic!("it is no word search")
    };
    assert!(!options.directions.is_empty(), "the click missed");
    assert_eq!(options.message.as_deref(), Some("Well done"));
}

#[test]
fn a_clue_can_be_rewritten_and_a_fill_word_struck_out() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "");
    app.click("Crossword");
    app.click("American");
    let before = answers(crossword(&app.puzzle()));
    app.harness.get_all_by_label_contains("Replace ").next().unwrap().click_accesskit();
    app.settle();
    let after = answers(crossword(&app.puzzle()));
    assert!(
        !after.contains(&before[0])
            && after.iter().filter(|answer| before.contains(answer)).count() > before.len() / 2
    );
    app.harness.get_all_by_label_contains("Clue for ").next().unwrap().focus();
    app.settle();
    app.key(Modifiers::COMMAND, Key::A);
    app.send([Event::Text("My own clue".into())]);
    app.key(Modifiers::COMMAND, Key::Enter);
    assert_eq!(crossword(app.game().puzzle()).entries()[0].clue, "My own clue");
}

#[test]
fn my_puzzles_are_searched_renamed_duplicated_deleted_and_brought_back() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "Title: River\notter\nheron");
    app.click("Back to My puzzles");
    app.click("More River");
    app.click("Duplicate");
    app.click("More River");
    app.click("Rename…");
    app.key(Modifiers::COMMAND, Key::A);
    app.enter("Stream", Key::Enter);
    app.click("More River (copy)");
    app.click("Delete");
    assert!(app.shows("My puzzles (1)") && !app.shows("Edit River (copy)"));
    app.click("Bring it back");
    app.retype("Search my puzzles", "stre otter");
    assert!(app.shows("My puzzles (2)") && app.shows("Edit Stream") && !app.shows("Edit River (copy)"));
}

#[test]
fn an_opened_file_is_edited_as_a_copy() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::start(home.path(), Some(fixture("inputs/clean.txt")));
    app.menu("Edit", "Add word");
    assert!(app.shows("A copy"));
    app.enter("weir", Key::Enter);
    assert_eq!(app.words(), RIVER_WORDS.join(",") + ",weir");
    assert_eq!(search(&app.puzzle()).key(0), search(app.game().puzzle()).key(0));
}

#[test]
fn a_theme_is_found_by_searching() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "");
    app.click("Theme");
    app.enter("diwali", Key::Enter);
    assert!(app.puzzle().metadata().title.contains("Diwali"));
}

#[test]
fn right_to_left_words_are_listed_edited_and_played() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "בית ספר - מקום לימוד\nשלום - ברכה\nספרים - על המדף");
    app.retype("Word: שלום", "תלמיד");
    assert_eq!(app.words(), "בית ספר,תלמיד,ספרים");
    app.click("Play");
    app.wait_for("1. בית ספר");
}

#[test]
fn a_version_1_draft_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    std::fs::copy(fixture("v1/draft.json"), home.path().join("draft.json")).unwrap();
    let mut app = App::start(home.path(), None);
    app.click("Edit River");
    assert_eq!((app.words().as_str(), app.puzzle().size()), ("otter,heron,willow", (8, 11)));
}

#[test]
fn a_maker_who_quits_comes_back_to_my_puzzles() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "otter\nheron\nwillow");
    app.retype("Title", "River");
    app.wait_for("Saved");
    eframe::App::on_exit(app.harness.state_mut(), None);
    drop(app);
    let mut app = App::start(home.path(), None);
    assert!(app.harness.state().game().is_none());
    app.wait_for("Edit River");
}

#[test]
fn a_cell_that_the_keyboard_reaches_is_typed_over() {
    let home = tempfile::tempdir().unwrap();
    let mut app = editor(home.path(), "otter: Swimmer\nheron: Wader\nwillow: Tree");
    app.harness.get_by_label("Word: otter").focus();
    app.settle();
    app.key(Modifiers::NONE, Key::Tab);
    app.enter("Eats fish", Key::Enter);
    app.enter("Tall bird", Key::Enter);
    let puzzle = app.puzzle();
    let clues: Vec<_> = search(&puzzle).words().iter().filter_map(|word| word.clue()).collect();
    assert_eq!(clues, ["Eats fish", "Tall bird", "Tree"]);
}
