//! Gives each word of a word search a pen, so that capsules which touch differ in colour.

use super::{Direction, WordSearch};

/// Every palette in colour has this many pens.
pub const PEN_COUNT: usize = 7;
/// After the first choice, each word that still clashes chooses again, so many times at most.
const PASSES: usize = 20;

/// Each word's pen, by its place in the list.
pub fn assign(search: &WordSearch) -> Vec<u8> {
    let neighbours = neighbours(search);
    let mut order: Vec<usize> = (0..neighbours.len()).collect();
    order.sort_by_key(|&word| std::cmp::Reverse(neighbours[word].len()));
    let mut pens: Vec<Option<usize>> = vec![None; order.len()];
    for pass in 0..PASSES {
        let mut has_changed = false;
        for &word in &order {
            let clashes =
                |pen: &usize| neighbours[word].iter().filter(|&&other| pens[other] == Some(*pen)).count();
            if pens[word].is_none_or(|pen| clashes(&pen) > 0) {
                // Starting from the word's own number keeps the list colourful, and steady under edits.
                pens[word] = (0..PEN_COUNT).map(|nth| (word + pass + nth) % PEN_COUNT).min_by_key(clashes);
                has_changed = true;
            }
        }
        if !has_changed {
            break;
        }
    }
    pens.into_iter().map(|pen| pen.unwrap_or(0) as u8).collect()
}

/// For each word, those that cross it, lie next to it, or run on from one of its ends.
fn neighbours(search: &WordSearch) -> Vec<Vec<usize>> {
    // More words on one cell than there are pens could not be told apart anyway.
    let mut owners = search.grid().map(|_| Vec::new());
    for (word, span) in search.keys() {
        for pos in span.cells() {
            if owners[pos].len() < PEN_COUNT {
                owners[pos].push(word);
            }
        }
    }
    let mut neighbours = vec![Vec::new(); search.words().len()];
    for (word, span) in search.keys() {
        let sides = span.cells().flat_map(|pos| {
            [Direction::E, Direction::S, Direction::W, Direction::N].map(|side| pos + side * 1)
        });
        let ends = [span.start() + span.direction().opposite() * 1, span.end() + span.direction() * 1];
        let touched = sides.chain(ends).flatten().chain(span.cells());
        for &other in touched.filter_map(|pos| owners.get(pos)).flatten() {
            if other != word {
                neighbours[word].push(other);
                neighbours[other].push(word);
            }
        }
    }
    for words in &mut neighbours {
        words.sort_unstable();
        words.dedup();
    }
    neighbours
}
