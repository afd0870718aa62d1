//! Plays the lists of moves that tests/player/play.js also plays in a browser, so that the web page's rules
//! stay the same as these. Each line is a move, and after `=>` what the player then sees.

use std::path::Path;

use super::{Action, Game, Outcome, Scope, Typing};
use crate::model::{Direction, Pos, Puzzle};

fn actions(line: &str) -> Vec<Action> {
    let cell = |name: &str| {
        Pos::new(name[1..].parse::<usize>().unwrap() - 1, usize::from(name.as_bytes()[0] - b'A'))
    };
    vec![match line.split(' ').collect::<Vec<_>>()[..] {
        ["type", text] => return text.chars().map(|letter| Action::Type(letter.into())).collect(),
        ["circle", from, to] => Action::Select(cell(from), cell(to)),
        ["click", name] => Action::Point(cell(name)),
        ["check"] => Action::Check(Scope::Grid),
        ["key", "Tab"] => Action::NextEntry,
        ["key", "Shift+Tab"] => Action::PreviousEntry,
        ["key", "Space"] => Action::Turn,
        ["key", "Backspace"] => Action::Backspace,
        ["key", "Delete"] => Action::Delete,
        ["key", "Home"] => Action::Home,
        ["key", "End"] => Action::End,
        ["key", "ArrowUp"] => Action::Move(Direction::N),
        ["key", "ArrowDown"] => Action::Move(Direction::S),
        ["key", "ArrowLeft"] => Action::Move(Direction::W),
        ["key", "ArrowRight"] => Action::Move(Direction::E),
        _ => panic!("{line} is no move"),
    }]
}

fn seen(game: &Game, outcome: &Outcome) -> String {
    let Some(crossword) = game.puzzle().as_crossword().filter(|_| !game.is_solved()) else {
        let message = game.describe(outcome).unwrap_or_default();
        return if game.is_solved() {
            "solved".into()
        } else {
            format!("{}; {message}", game.tally_in_words())
        };
    };
    let cell = |pos| {
        let is_wrong = game.progress().marks.get(&pos).is_some_and(|mark| mark.wrong);
        let text = if game.text_at(pos).is_empty() { "." } else { game.text_at(pos) };
        format!("{text}{}", if is_wrong { "!" } else { "" })
    };
    let grid: String =
        crossword.cells().positions().filter(|&pos| crossword.square(pos).is_some()).map(cell).collect();
    let entry = game.cursor().entry.map(|entry| crossword.entries()[entry].name()).unwrap_or_default();
    format!("{} {entry}; {grid}", game.cursor().pos)
}

#[test]
fn every_list_of_moves_plays_as_written() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let lists: Vec<_> =
        project.join("tests/player/moves").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!lists.is_empty());
    for path in lists {
        let list = std::fs::read_to_string(&path).unwrap();
        let (puzzle, moves) = list.split_once('\n').unwrap();
        let mut game = Game::new(Puzzle::read(&std::fs::read(project.join(puzzle)).unwrap()).unwrap().puzzle);
        game.typing =
            Typing { skip_filled: true, skip_full_entries: true, moves_on: true, ..Typing::default() };
        for line in moves.lines() {
            let (played, expected) = line.split_once(" => ").unwrap();
            let outcomes: Vec<Outcome> =
                actions(played).into_iter().map(|action| game.apply(action)).collect();
            assert_eq!(seen(&game, outcomes.last().unwrap()), expected, "{}: {played}", path.display());
        }
    }
}
