use wordloom::{Action, Game, Miss, Outcome, Pos, Span};

use crate::support::*;

fn select(game: &mut Game, from: (usize, usize), to: (usize, usize)) -> Outcome {
    game.apply(Action::Select(Pos::new(from.0, from.1), Pos::new(to.0, to.1)))
}

#[test]
fn the_key_prefers_a_place_outside_a_longer_word_but_any_place_counts() {
    let mut game = Game::new("C A T A L O G\nX Y T A C Z Q\ncat\ncatalog".parse().unwrap());
    assert_eq!(search(game.puzzle()).key(0), Span::new(Pos::new(1, 4), Pos::new(1, 2)));
    assert_eq!(search(game.puzzle()).leftover(), "XYZQ");
    assert!(matches!(select(&mut game, (0, 2), (0, 0)), Outcome::Found(0, _)));
}

#[test]
fn words_never_wrap_and_a_missing_word_does_not_block_finishing() {
    let mut game = Game::new("X Y C A\nT D O G\ncat\ndog".parse().unwrap());
    assert_eq!(search(game.puzzle()).key(0), None);
    select(&mut game, (1, 1), (1, 3));
    assert!(game.is_solved());
}

#[test]
fn a_mirror_pair_is_found_from_each_end() {
    let mut game = Game::new("S T A R\nW X Y Z\nstar\nrats".parse().unwrap());
    assert!(matches!(
        [(); 3].map(|()| select(&mut game, (0, 3), (0, 0))),
        [Outcome::Found(1, _), Outcome::Found(0, _), Outcome::Missed(Miss::AlreadyFound(_))]
    ));
}

#[test]
fn undo_redo_and_restart_keep_the_tally_and_the_points() {
    let mut game = Game::new(open(fixture("inputs/clean.txt")));
    select(&mut game, (1, 1), (1, 5));
    select(&mut game, (3, 6), (3, 2));
    let after = [Action::Undo, Action::Redo, Action::Restart, Action::Undo, Action::Undo].map(|action| {
        game.apply(action);
        (game.tally().0, game.points())
    });
    assert_eq!(after, [(1, 50), (2, 125), (0, 0), (2, 125), (1, 50)]);
}

#[test]
fn hints_come_in_steps_and_cost_points() {
    let mut game = Game::new(open(fixture("inputs/clean.txt")));
    select(&mut game, (3, 6), (3, 2));
    let steps = [
        "Word 1, heron, starts at B2.",
        "Word 1, heron, runs to the right from B2.",
        "Word 1, heron, runs from B2 to F2.",
    ];
    assert_eq!([(); 3].map(|()| game.apply(Action::Hint)), steps.map(|step| Outcome::Hinted(step.into())));
    assert_eq!((game.tally().0, game.points()), (2, 30));
    game.apply(Action::ShowSolution);
    assert!(game.is_solved() && game.points() == 0);
}
