//! The words that go with a grid on a page.

use super::Palette;
use super::columns::ListItem;
use crate::game::Game;
use crate::model::text::listed;
use crate::model::{Axis, Crossword, Direction, Letter, Puzzle, WordSearch};

fn plain(text: String) -> ListItem {
    ListItem { number: String::new(), text, is_heading: false, struck: None }
}

fn heading(text: &str) -> ListItem {
    ListItem { is_heading: true, ..plain(text.to_owned()) }
}

/// The word list with finds struck through, or the clues.
pub fn main_list(game: &Game, palette: &Palette) -> Vec<ListItem> {
    match game.puzzle() {
        Puzzle::WordSearch(search) => (0..)
            .zip(search.words())
            .map(|(index, word)| {
                let note = if search.key(index).is_some() { "" } else { " (not in the grid)" };
                ListItem {
                    struck: game.is_found(index).then(|| palette.pen(game.pen(index))),
                    ..plain(format!("{}{note}", word.text()))
                }
            })
            .collect(),
        Puzzle::Crossword(crossword) => {
            let section = |axis: Axis| {
                let entries = crossword.entries().iter().filter(move |entry| entry.axis == axis);
                let title = entries.clone().next().map(|_| heading(axis.name()));
                title.into_iter().chain(
                    entries
                        .map(|entry| ListItem { number: entry.number.clone(), ..plain(entry.full_clue()) }),
                )
            };
            Axis::BOTH.into_iter().flat_map(section).collect()
        }
    }
}

/// The answers in alphabetical order, which gives no place away.
pub fn word_bank(crossword: &Crossword) -> Vec<ListItem> {
    let mut answers: Vec<String> =
        crossword.entries().iter().filter_map(|entry| crossword.answer(entry)).collect();
    answers.sort();
    answers.into_iter().map(plain).collect()
}

/// One line that is true of this puzzle.
pub fn instructions(puzzle: &Puzzle, has_word_bank: bool) -> String {
    match puzzle {
        Puzzle::Crossword(_) if has_word_bank => "Answer the clues with the words in the word bank.".into(),
        Puzzle::Crossword(_) => "Answer the clues, one letter to a square.".into(),
        Puzzle::WordSearch(search) => {
            let task = if search.keys().count() == 1 {
                "Find the word. It runs"
            } else {
                "Find the words. They run"
            };
            format!("{task} {}.", directions(search))
        }
    }
}

fn directions(search: &WordSearch) -> String {
    let used: Vec<Direction> = search.directions().into_iter().map(|way| search.way_as_read(way)).collect();
    let has = |way| used.contains(&way);
    let diagonal = used.iter().any(|way| way.is_diagonal());
    let slants_back = has(Direction::NW) || has(Direction::SW);
    let ways = [
        (has(Direction::E), "across"),
        (has(Direction::S), "down"),
        (has(Direction::N), "up"),
        (diagonal, "diagonally"),
        (has(Direction::W) || slants_back, "backwards"),
    ];
    if used.len() == 8 {
        "in all eight directions".into()
    } else if ways.iter().all(|(is_used, _)| *is_used) {
        "in any direction".into()
    } else {
        listed(ways.into_iter().filter(|(is_used, _)| *is_used).map(|(_, name)| name))
    }
}

/// What stands over the boxes for the letters that are left over.
pub fn answer_label(search: &WordSearch) -> &'static str {
    match search.hidden_answer() {
        Some(_) if search.is_padded() => "The first leftover letters spell the hidden answer:",
        Some(_) => "The leftover letters spell the hidden answer:",
        None => "The leftover letters:",
    }
}

/// A hidden answer's boxes in rows of at most `width`; `None` is the gap between two words.
pub fn answer_rows(search: &WordSearch, width: usize) -> Vec<Vec<Option<Letter>>> {
    let mut rows: Vec<Vec<Option<Letter>>> = Vec::new();
    for word in search.closing_words() {
        for part in word.chunks(width.max(1)) {
            let boxes = part.iter().copied().map(Some);
            match rows.last_mut().filter(|row| row.len() + 1 + part.len() <= width) {
                Some(row) => row.extend([None].into_iter().chain(boxes)),
                None => rows.push(boxes.collect()),
            }
        }
    }
    rows
}
