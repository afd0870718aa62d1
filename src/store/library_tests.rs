use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use super::library::{DocumentId, Work};
use super::{Saver, Store};
use crate::document::{Document, Edit};
use crate::format::WordList;
use crate::generate::{Difficulty, Recipe, Source, presets};
use crate::model::{Direction, Pos, Word};

fn river() -> Document {
    let words = WordList::parse("otter: Swimmer\nheron\nwillow").unwrap().words;
    Document::new(Recipe { source: Source::Words(words), title: Some("River".into()), ..presets::blank(1) })
        .unwrap()
}

fn names(store: &mut Store, is_deleted: bool) -> Vec<String> {
    let listings = store.library().into_iter().filter(|listing| listing.is_deleted == is_deleted);
    let mut names: Vec<String> = listings.map(|listing| listing.card.name()).collect();
    names.sort();
    names
}

fn document(store: &mut Store, id: &DocumentId) -> Document {
    let Some(Work::Document(document)) = store.work(id) else { panic!("{id} is no document") };
    document
}

/// A store that holds one of the fixtures.
fn holding(fixture: &str, as_name: &str) -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(as_name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture), path).unwrap();
    let mut store = Store::at(folder.path().into());
    store.migrate();
    (folder, store)
}

fn only_document(store: &mut Store) -> Document {
    let [listing] = &store.library()[..] else { panic!("there is not exactly one document") };
    document(store, &listing.id)
}

#[test]
fn documents_are_renamed_duplicated_deleted_and_brought_back() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, id) = (Store::at(folder.path().into()), DocumentId::fresh());
    store.keep_document(&id, &river()).unwrap();
    store.retitle(&id, &DocumentId::fresh(), "Copy").unwrap();
    store.retitle(&id, &id, "Stream").unwrap();
    store.set_deleted(&id, true).unwrap();
    assert_eq!(
        (names(&mut store, false), names(&mut store, true)),
        (vec!["Copy".into()], vec!["Stream".into()])
    );
    store.set_deleted(&id, false).unwrap();
    assert!(document(&mut store, &id).puzzle().unwrap().has_same_grid(river().puzzle().unwrap()));
}

#[test]
fn words_that_have_no_layout_yet_are_kept_too() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut document) = (Store::at(folder.path().into()), river());
    document.change(Edit::Add(vec![Word::new("trout").unwrap()])).unwrap();
    store.keep_document(&DocumentId::fresh(), &document).unwrap();
    let mut reopened = only_document(&mut store);
    assert!(reopened.puzzle().is_none());
    reopened.apply_all([], &Default::default()).unwrap();
    let (search, before) = (reopened.puzzle().unwrap().as_search().unwrap(), river());
    assert!(
        search.words().len() == 4 && search.key(0) == before.puzzle().unwrap().as_search().unwrap().key(0)
    );
}

#[test]
fn a_second_running_copy_edits_a_copy() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path().into());
    let first = store.claim(DocumentId::fresh());
    assert_ne!(store.claim(first.id.clone()).id, first.id);
}

#[test]
fn a_failed_save_outlasts_anothers_success_and_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let (mut saver, id) = (Saver::new(folder.path().into(), || {}), DocumentId::fresh());
    let obstacle = folder.path().join(format!("puzzles/{id}.json"));
    std::fs::create_dir_all(&obstacle).unwrap();
    saver.save(&id, Work::Document(river()));
    saver.save(&DocumentId::fresh(), Work::Document(Document::unlaid(presets::blank(1))));
    saver.flush();
    let [unsaved] = saver.unsaved() else { panic!("one document has failed") };
    assert!(
        unsaved.id == id && unsaved.why.message.starts_with("\"River\" cannot be kept"),
        "{}",
        unsaved.why
    );
    std::fs::remove_dir(obstacle).unwrap();
    saver.flush();
    assert!(saver.unsaved().is_empty());
    assert_eq!(names(&mut Store::at(folder.path().into()), false), ["River", "Untitled"]);
}

#[test]
fn a_killed_editor_loses_at_most_the_last_edit() {
    const CHILD_HOME: &str = "WORDLOOM_TEST_EDITOR_HOME";
    if let Some(home) = std::env::var_os(CHILD_HOME) {
        let (mut saver, id, mut document) = (Saver::new(home.into(), || {}), DocumentId::fresh(), river());
        for edits in 1..100_000 {
            document.change(Edit::Title(edits.to_string())).unwrap();
            saver.save(&id, Work::Document(document.snapshot()));
            println!("edited {edits}");
            saver.flush();
        }
        return;
    }
    for kill_after in [2, 5, 11] {
        let folder = tempfile::tempdir().unwrap();
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim.args(["a_killed_editor", "--nocapture"]).env(CHILD_HOME, folder.path());
        let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        assert!(lines.any(|line| line.ends_with(&format!("edited {kill_after}"))));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let title = only_document(&mut Store::at(folder.path().into())).recipe().title.clone().unwrap();
        assert!(title.parse::<u32>().unwrap() >= kill_after - 1);
    }
}

#[test]
fn a_version_1_draft_becomes_one_document_once() {
    let (_folder, mut store) = holding("v1/draft.json", "draft.json");
    store.migrate();
    let document = only_document(&mut store);
    let (recipe, options) = (document.recipe(), document.recipe().search().unwrap());
    assert_eq!((recipe.title.as_deref(), recipe.size, recipe.seed), (Some("River"), Some((8, 11)), 5));
    assert_eq!(
        (options.difficulty, &options.directions[..]),
        (Difficulty::Easy, &[Direction::E, Direction::SE][..])
    );
    assert_eq!((recipe.words().len(), recipe.words()[0].clue()), (3, Some("River swimmer")));
}

#[test]
fn a_version_1_document_opens_as_it_was_left() {
    let (_folder, mut store) = holding("v1/document.json", "puzzles/kept.json");
    let document = only_document(&mut store);
    let search = document.puzzle().unwrap().as_search().unwrap();
    assert_eq!((search.hidden_answer(), search.is_padded()), (Some("Bravo"), true));
    assert_eq!((search.words()[0].text(), search.words()[0].clue()), ("la gare", Some("station")));
    let (recipe, pin) = (document.recipe(), &document.recipe().pins[0]);
    assert!(recipe.drop_articles && recipe.language.as_ref().unwrap().code() == "fr");
    assert_eq!(search.word_at(pin.span).unwrap().text(), pin.word);
}

#[test]
fn a_version_1_half_made_grid_opens_as_it_was_left() {
    let (_folder, mut store) = holding("v1/sketch.json", "puzzles/kept.json");
    let document = only_document(&mut store);
    let (sketch, top_row) = (document.sketch().unwrap(), [0, 1, 2].map(|col| Pos::new(0, col)));
    assert_eq!(top_row.map(|pos| sketch.text_at(pos)), ["", "Q", "Y"]);
    assert!(sketch.pinned.iter().eq([&top_row[1]]) && sketch.cells[top_row[0]].square().unwrap().circled);
    assert!(document.clued_sketch().unwrap().1.iter().any(|entry| entry.clue == "Velvety leather"));
}
