use serde_json::Value;
use wordloom::{Action, Direction, Format, Game, Miss, Outcome, Pos, Scope};

use crate::support::*;

/// CAT.    1 Across, 1 Down and 2 Down.
/// O#O.
/// W#PAL   3 Across.
fn game() -> Game {
    let file = r##"{"kind": ["http://ipuz.org/crossword#1"], "puzzle": [[1,0,2,"#","#"],[0,"#",0,"#","#"],[0,"#",3,0,0]],
        "solution": [["C","A","T","#","#"],["O","#","O","#","#"],["W","#","P","A","L"]],
        "clues": {"Across": [[1,"Purrer"],[3,"Friend"]], "Down": [[1,"Mooer"],[2,"Summit"]]}}"##;
    Game::new(file.parse().unwrap())
}

/// What is written after some keys, each of which is a letter or one of the signs below.
fn after(keys: &str) -> String {
    let mut game = game();
    for key in keys.chars() {
        game.apply(match key {
            '←' => Action::Move(Direction::W),
            '→' => Action::Move(Direction::E),
            '↓' => Action::Move(Direction::S),
            '_' => Action::Turn,
            '<' => Action::Backspace,
            '~' => Action::Delete,
            '>' => Action::NextEntry,
            '|' => Action::PreviousEntry,
            '[' => Action::Home,
            ']' => Action::End,
            '!' => Action::Undo,
            '*' => Action::Point(Pos::new(0, 0)),
            letter => Action::Type(letter.into()),
        });
    }
    let file: Value = serde_json::from_slice(&game.write(Format::Ipuz).unwrap().bytes).unwrap();
    let cell =
        |cell: &Value| Some(cell.as_str().unwrap()).filter(|text| !text.is_empty()).unwrap_or(".").to_owned();
    file["saved"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_array().unwrap().iter().map(cell).collect::<String>())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn keys_behave_as_solvers_expect() {
    let cases = [
        ("caé", "CAÉ## .#.## .#..."),
        ("↓x", "X..## .#.## .#..."),
        ("↓↓xy", "...## X#.## Y#..."),
        ("_↓↓→x", "...## .#.## .#X.."),
        ("*xy", "X..## Y#.## .#..."),
        (">>x", "X..## .#.## .#..."),
        ("|xy", "..X## .#Y## .#..."),
        ("ca<x", "CX.## .#.## .#..."),
        ("cat<<", "C..## .#.## .#..."),
        ("cat←~x", "CXT## .#.## .#..."),
        ("]x[y", "Y.X## .#.## .#..."),
        ("cat!!x", "CX.## .#.## .#..."),
        ("xxx>xxx>xx>x>a>b>c", "CXX## X#X## X#BXX"),
    ];
    assert_eq!(cases.map(|(keys, _)| (keys, after(keys))), cases.map(|(keys, grid)| (keys, grid.to_owned())));
}

#[test]
fn a_full_but_wrong_grid_says_so_and_checking_counts_the_errors() {
    let mut game = game();
    let outcomes = [(0, "cat"), (1, "pat"), (2, "cow"), (3, "to"), (3, "top")]
        .map(|(entry, text)| game.apply(Action::Answer(entry, text.into())));
    assert_eq!(outcomes[3..], [Outcome::Missed(Miss::WrongLength(3)), Outcome::FullButWrong]);
    assert_eq!(
        [Scope::Entry, Scope::Grid].map(|scope| game.apply(Action::Check(scope))),
        [Outcome::Checked(0), Outcome::Checked(1)]
    );
    game.apply(Action::GoToEntry(1));
    game.apply(Action::Reveal(Scope::Entry));
    assert!(game.is_solved());
}

#[test]
fn a_rebus_and_a_linked_answer_are_typed_whole() {
    let mut game = Game::new(open(fixture("features.ipuz")));
    assert_eq!(game.apply(Action::Answer(0, "[star]at pen".into())), Outcome::Changed);
    assert_eq!(game.apply(Action::Check(Scope::Grid)), Outcome::Checked(0));
    assert_eq!(game.tally(), (3, 4));
}
