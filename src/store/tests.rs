use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::*;
use crate::game::{Action, Game};
use crate::model::{Progress, Puzzle};

fn puzzle() -> Puzzle {
    crate::samples::first().unwrap().puzzle
}

fn begin(store: &mut Store) -> (Game, Sitting) {
    store.begin(puzzle(), Progress::default(), Origin::default())
}

fn saved_games(store: &mut Store) -> Vec<Game> {
    store.save_files("").iter().map(|path| store.saved(path).unwrap().game()).collect()
}

pub(super) fn find(game: &mut Game, word: usize) {
    let span = game.puzzle().as_search().unwrap().key(word).unwrap();
    game.apply(Action::Select(span.start(), span.end()));
}

/// A folder with one word found, and its save file.
fn half_solved() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::at(folder.path().into());
    let (mut game, sitting) = begin(&mut store);
    find(&mut game, 0);
    store.save(&sitting, &game);
    let path = sitting.path().to_owned();
    (folder, path)
}

#[test]
fn a_half_solved_puzzle_resumes_under_any_title() {
    let (folder, _) = half_solved();
    let mut renamed = puzzle();
    renamed.set_title("Moved");
    let (game, _) = Store::at(folder.path().into()).begin(renamed, Progress::default(), Origin::default());
    assert_eq!((game.tally().0, game.puzzle().heading()), (1, "Moved"));
}

#[test]
fn killing_the_process_loses_at_most_the_last_move() {
    const CHILD_HOME: &str = "WORDLOOM_TEST_VICTIM_HOME";
    if let Some(home) = std::env::var_os(CHILD_HOME) {
        // The victim: it saves without pause, each millisecond on its clock standing for one move.
        let mut store = Store::at(home.into());
        let (mut game, sitting) = begin(&mut store);
        for moves in 1..100_000 {
            game.pass_time(1);
            store.save(&sitting, &game);
            println!("saved {moves}");
        }
        return;
    }
    for kill_after in [1, 2, 5, 9, 17] {
        let folder = tempfile::tempdir().unwrap();
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["killing_the_process", "--nocapture"])
            .env(CHILD_HOME, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saves = lines.filter_map(|line| line.split_once("saved ")?.1.parse::<u64>().ok());
        let seen = saves.nth(kill_after - 1).unwrap();
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = saves.last().unwrap_or(seen);
        let mut store = Store::at(folder.path().into());
        let moves = store.last_game().unwrap().0.progress().millis;
        assert!((last..=last + 1).contains(&moves), "{moves} moves are saved, but {last} were made");
        assert_eq!(store.take_problems(), []);
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_reported() {
    let damages: [fn(&str) -> String; 3] = [
        |save| save[..save.len() / 2].into(),
        |_| String::new(),
        |save| save.replace("\"finds\":[[0,", "\"finds\":[[999,"),
    ];
    for damage in damages {
        let (folder, path) = half_solved();
        let damaged = damage(&std::fs::read_to_string(&path).unwrap());
        std::fs::write(&path, &damaged).unwrap();
        let mut store = Store::at(folder.path().into());
        let (game, sitting) = begin(&mut store);
        store.save(&sitting, &game);
        assert_eq!(game.tally().0, 0);
        assert!(store.take_problems()[0].message.contains("set aside"));
        assert_eq!(std::fs::read_to_string(path.with_extension("damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn a_newer_versions_files_are_left_alone() {
    let (folder, save) = half_solved();
    let newer = r#"{"version": 2, "who": "knows"}"#;
    let paths = [save, folder.path().join("settings.json"), folder.path().join("standings.json")];
    for path in &paths {
        std::fs::write(path, newer).unwrap();
    }
    let mut store = Store::at(folder.path().into());
    let (game, sitting) = begin(&mut store);
    store.save(&sitting, &game);
    store.save_settings(&Settings::default());
    store.save_settings(&Settings::default());
    assert_eq!(store.history().standings.len(), 1);
    assert_eq!(paths.map(|path| std::fs::read_to_string(path).unwrap()), [newer; 3]);
    let problems = store.take_problems();
    assert_eq!(problems.iter().filter(|problem| problem.message.contains("newer version")).count(), 3);
    assert!(sitting.path().exists());
}

#[test]
fn a_disk_that_takes_nothing_is_reported_once_and_play_goes_on() {
    // Permissions do not stop root, but nobody can make a folder inside a file.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = Store::at(file.path().join("home"));
    let (mut game, sitting) = begin(&mut store);
    for word in 0..3 {
        find(&mut game, word);
        store.save(&sitting, &game);
    }
    assert_eq!((store.take_problems().len(), game.tally().0), (1, 3));
    assert_eq!(files::cause(&std::io::ErrorKind::StorageFull.into()), "the disk is full");
}

#[test]
fn two_running_copies_keep_each_others_games() {
    let (folder, _) = half_solved();
    let mut stores = [(); 2].map(|()| Store::at(folder.path().into()));
    let mut copies = stores.each_mut().map(begin);
    for (nth, ((game, sitting), store)) in copies.iter_mut().zip(&mut stores).enumerate() {
        find(game, nth + 1);
        store.save(sitting, game);
        store.note_recent_file(Path::new(&format!("puzzle {nth}")));
    }
    let words = |game: Game| game.progress().finds.iter().map(|find| find.word).collect::<Vec<_>>();
    let mut saved: Vec<Vec<usize>> = saved_games(&mut stores[0]).into_iter().map(words).collect();
    saved.sort();
    assert_eq!(saved, [[0, 1], [0, 2]]);
    assert_eq!(stores[0].records().recent_files.len(), 2);
}

#[test]
fn version_1_files_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    std::fs::create_dir(folder.path().join("games")).unwrap();
    for path in ["", "games"]
        .into_iter()
        .flat_map(|part| fixture.join(part).read_dir().unwrap())
        .map(|entry| entry.unwrap().path())
    {
        if path.is_file() {
            std::fs::copy(&path, folder.path().join(path.strip_prefix(&fixture).unwrap())).unwrap();
        }
    }
    let mut store = Store::at(folder.path().into());
    store.migrate();
    let settings = store.settings();
    assert_eq!(settings.list_mode, None);
    assert_eq!(
        (settings.appearance, settings.text_size, settings.print.large_print),
        (Appearance::Dark, 120, true)
    );
    assert_eq!(store.records().best_time("Word search 7 × 9"), Some(83));
    let saved = saved_games(&mut store);
    let mut tallies: Vec<_> = saved.iter().map(|game| (game.tally_in_words(), game.points())).collect();
    tallies.sort();
    assert_eq!(tallies, [("1 of 2 filled".to_owned(), 30), ("2 of 6 found".to_owned(), 110)]);
    let search = saved.iter().find(|game| game.puzzle().as_search().is_some()).unwrap();
    assert_eq!(search.puzzle().briefing().given, crate::model::Given::Lengths);
    for game in saved {
        let (reopened, _) = store.begin(game.puzzle().clone(), Progress::default(), Origin::default());
        assert_eq!(reopened.progress(), game.progress(), "the save is no longer found by its puzzle");
    }
    assert_eq!(store.take_problems(), []);
}

#[test]
fn a_title_cannot_lead_out_of_a_folder() {
    let names =
        ["../../etc/passwd", "<b>&\"", "con", "", "Ελληνικά: 1"].map(|title| files::file_name(title, "pdf"));
    assert_eq!(names, ["etc passwd.pdf", "b &.pdf", "Puzzle con.pdf", "Puzzle.pdf", "Ελληνικά 1.pdf"]);
}
