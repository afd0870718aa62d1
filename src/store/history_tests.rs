use chrono::NaiveDate;

use super::history::{Key, Status};
use super::tests::find;
use super::*;
use crate::format::WordList;
use crate::game::{Action, Game, Scope};
use crate::generate::presets::Daily;
use crate::generate::slot::Slot;
use crate::generate::{CrosswordOptions, Kind, Recipe, SearchOptions, Source};
use crate::model::{Control, Progress, Puzzle};

fn day(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, day).unwrap()
}

fn store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path().into());
    (folder, store)
}

fn mini(date: u32) -> Puzzle {
    Slot::Daily(Daily::Mini, day(date)).make(&Control::default()).unwrap()
}

fn solved(puzzle: Puzzle, first_move: Action, seconds: u64) -> Game {
    let mut game = Game::new(puzzle.clone());
    game.apply(first_move);
    game.pass_time(seconds * 1000);
    for (index, word) in puzzle.words().iter().enumerate() {
        match puzzle {
            Puzzle::WordSearch(_) => find(&mut game, index),
            Puzzle::Crossword(_) => _ = game.apply(Action::Answer(index, word.text().into())),
        }
    }
    assert!(game.is_solved());
    game
}

#[test]
fn help_of_any_kind_and_a_second_go_set_no_best_time() {
    let search = crate::samples::first().unwrap().puzzle;
    let helped = [
        (search.clone(), Action::Hint),
        (search, Action::ShowSolution),
        (mini(1), Action::Hint),
        (mini(1), Action::Reveal(Scope::Letter)),
        (mini(1), Action::ClearWrong),
    ];
    for (puzzle, help) in helped {
        let (_folder, mut store) = store();
        for game in [solved(puzzle.clone(), help, 5), solved(puzzle, Action::Turn, 3)] {
            let verdict = store.note_finish(&game, &Origin::default(), day(1)).verdict(&game, day(1));
            assert_eq!((verdict.best, verdict.is_best), (None, false));
        }
    }
}

#[test]
fn times_and_streaks_are_counted_and_a_best_time_of_nothing_gives_way() {
    let (folder, mut store) = store();
    let released = r#"{"version": 1, "best_times": {"Crossword 5 × 5": 0, "Word search 7 × 9": 83}}"#;
    std::fs::write(folder.path().join("records.json"), released).unwrap();
    for (date, seconds, is_best) in [(1, 90, true), (2, 120, false), (3, 60, true), (5, 200, false)] {
        let (game, slot) = (solved(mini(date), Action::Turn, seconds), Slot::Daily(Daily::Mini, day(date)));
        let records = store.note_finish(&game, &Origin::in_slot(slot), day(date));
        assert_eq!(records.verdict(&game, day(date)).is_best, is_best);
    }
    let records = store.records();
    assert_eq!([3, 4, 5, 6, 7].map(|today| records.streak(day(today))), [3, 3, 1, 1, 0]);
    assert_eq!(records.longest_streak(), 3);
    let rows: Vec<_> =
        records.classes().iter().map(|class| (class.solved, class.best, class.typical())).collect();
    assert_eq!(rows, [(4, Some(60), Some(105)), (1, Some(83), None)]);
}

#[test]
fn a_daily_that_was_saved_without_its_slot_is_known_and_stays_solved_when_played_again() {
    let (_folder, mut store) = store();
    let (_, sitting) = store.begin(mini(9), Progress::default(), Origin::default());
    let mut game = solved(mini(9), Action::Turn, 75);
    let key = Key::Slot(Slot::Daily(Daily::Mini, day(9)));
    for _ in 0..2 {
        store.save(&sitting, &game);
        let history = store.history();
        assert!(matches!(history.status(&key), Status::Solved(75)));
        assert_eq!(history.records.streak(day(9)), 1);
        game.apply(Action::Restart);
    }
}

/// Everyone with one version must get the same dailies, on any machine. A change to a maker, a theme or
/// the bank that alters them is allowed, but must be meant: then put the new values here.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let control = Control::default();
    let slots = Daily::ALL.map(|daily| Slot::Daily(daily, day(25)));
    let mut puzzles: Vec<Puzzle> = slots.iter().map(|slot| slot.make(&control).unwrap()).collect();
    let words = WordList::parse("otter, heron, willow, trout, reeds, newt").unwrap().words;
    for kind in [Kind::Search(SearchOptions::default()), Kind::Crossword(CrosswordOptions::default())] {
        puzzles.push(
            Recipe { seed: 7, ..Recipe::new(Source::Words(words.clone()), kind) }.make().unwrap().puzzle,
        );
    }
    assert_eq!(
        puzzles.iter().map(fingerprint).collect::<Vec<_>>(),
        ["239ac5c823fa83c5", "d5a8a37cc2dbb7b8", "36f3078a0a35ff2c", "790d45fd143db17a", "830e278b1309e498"]
    );
}
