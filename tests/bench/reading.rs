use wordloom::{Action, Game, Puzzle, WordList};

use crate::{Row, timed};

pub const ROWS: &[Row] = &[
    ("read a list: 2,000 lines", || read_list(2_000, " - ")),
    ("read a list: 20,000 lines", || read_list(20_000, " - ")),
    ("read a list: 20,000 lines of CSV", || read_list(20_000, ",")),
    ("open and solve 50 x 50, 200 words", || open_and_solve(&random_puzzle(50, 200))),
    ("open and solve 158 x 158, 2,000 words", || open_and_solve(&random_puzzle(158, 2_000))),
    ("open and solve 500 x 500, 20,000 words", || open_and_solve(&random_puzzle(500, 20_000))),
    ("open and solve 158 x 158 of one letter, 158 words", || open_and_solve(&one_letter(158))),
    ("open and solve 500 x 500 of one letter, 500 words", || open_and_solve(&one_letter(500))),
];

fn classic(rows: &[Vec<char>], words: &[String]) -> String {
    let lines: Vec<String> =
        rows.iter().map(|row| row.iter().flat_map(|&letter| [letter, ' ']).collect()).collect();
    format!("{0} {0}\n{1}\n{2}\n{3}\n", rows.len(), lines.join("\n"), words.len(), words.join("\n"))
}

/// Random letters, with words of 8 letters read off its rows.
pub fn random_puzzle(side: usize, words: usize) -> String {
    let mut state = 1u64;
    let mut letter = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        char::from(b'A' + ((state >> 33) % 26) as u8)
    };
    let rows: Vec<Vec<char>> = (0..side).map(|_| (0..side).map(|_| letter()).collect()).collect();
    let words: Vec<String> =
        rows.iter().flat_map(|row| row.chunks_exact(8)).take(words).map(String::from_iter).collect();
    classic(&rows, &words)
}

fn one_letter(side: usize) -> String {
    classic(&vec![vec!['A'; side]; side], &(1..=side).map(|length| "a".repeat(length)).collect::<Vec<_>>())
}

fn open_and_solve(file: &str) -> String {
    timed(5, |_| {
        let puzzle: Puzzle = file.parse().unwrap();
        let Puzzle::WordSearch(search) = &puzzle else { unreachable!() };
        let key: Vec<_> = (0..search.words().len()).map(|word| search.key(word).unwrap()).collect();
        let mut game = Game::new(puzzle);
        for span in key {
            game.apply(Action::Select(span.start(), span.end()));
        }
        assert!(game.is_solved());
    })
}

fn read_list(lines: usize, separator: &str) -> String {
    let word = |nth: usize| {
        (0..6).map(|digit| char::from(b'a' + (nth / 26usize.pow(digit) % 26) as u8)).collect::<String>()
    };
    // Steps of a prime keep the words apart and out of order.
    let text: String = (0..lines)
        .map(|nth| format!("{}{separator}\"A clue, of a few words\"\n", word(nth * 7919)))
        .collect();
    timed(10, |_| assert_eq!(WordList::read(text.as_bytes()).unwrap().words.len(), lines))
}
