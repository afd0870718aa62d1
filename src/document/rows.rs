//! A document as a table: the user's words, and then those that the maker added.

use std::collections::HashMap;

use super::state::State;
use crate::model::{Entry, Letter, Pos, Puzzle, Word};

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// What edits call it.
    pub name: String,
    pub text: String,
    /// The bytes at the start of `text` that stay out of the grid.
    pub article: usize,
    pub clue: String,
    /// The maker added it, to fill the grid or to join the others.
    pub is_added: bool,
    pub is_pinned: bool,
    /// Empty while it has no place.
    pub cells: Vec<Pos>,
}

/// One of the puzzle's words or entries.
struct Placed {
    letters: Vec<Letter>,
    row: Row,
}

pub fn rows(state: &State) -> Vec<Row> {
    let recipe = &state.recipe;
    let spelling = recipe.spelling();
    let placed = state.puzzle.as_deref().map(placed_in).unwrap_or_default();
    let by_letters: HashMap<Vec<Letter>, usize> =
        placed.iter().map(|placed| placed.letters.clone()).zip(0..).collect();
    // The user's words take theirs out, which leaves those that were added.
    let mut unclaimed: Vec<Option<Placed>> = placed.into_iter().map(Some).collect();
    let own = |word: &Word| {
        let in_grid =
            by_letters.get(spelling.apply(word).letters()).and_then(|&index| unclaimed[index].take());
        let in_grid = in_grid.map(|placed| placed.row).unwrap_or_default();
        Row {
            name: word.text().to_owned(),
            text: word.text().to_owned(),
            article: spelling.article_length(word.text()),
            clue: word.clue().map_or(in_grid.clue, str::to_owned),
            is_added: false,
            is_pinned: recipe.search().is_some() && recipe.pins.iter().any(|pin| pin.word == word.text()),
            cells: in_grid.cells,
        }
    };
    let mut rows: Vec<Row> = recipe.words().iter().map(own).collect();
    let is_still_there =
        |placed: &Placed| recipe.adds_words() && !recipe.banned.contains(&Letter::join(&placed.letters));
    rows.extend(unclaimed.into_iter().flatten().filter(is_still_there).map(|placed| placed.row));
    rows
}

fn placed_in(puzzle: &Puzzle) -> Vec<Placed> {
    let added = |name: String, word: Option<&Word>, clue: &str, cells: Vec<Pos>| Placed {
        letters: word.map(|word| word.letters().to_vec()).unwrap_or_default(),
        row: Row {
            text: word.map_or_else(|| name.clone(), |word| word.text().to_owned()),
            name,
            clue: clue.to_owned(),
            is_added: true,
            cells,
            ..Row::default()
        },
    };
    match puzzle {
        Puzzle::WordSearch(search) => {
            let of_word = |(index, word): (usize, &Word)| {
                let cells = search.key(index).into_iter().flat_map(|span| span.cells()).collect();
                added(word.text().to_owned(), Some(word), word.clue().unwrap_or_default(), cells)
            };
            search.words().iter().enumerate().map(of_word).collect()
        }
        Puzzle::Crossword(crossword) => {
            let of_entry = |entry: &Entry| {
                added(entry.name(), crossword.word(entry).as_ref(), &entry.clue, entry.cells.clone())
            };
            crossword.entries().iter().map(of_entry).collect()
        }
    }
}
