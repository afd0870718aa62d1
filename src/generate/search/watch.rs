//! Spots what must not be in a grid: a second occurrence of a listed word, or a rude word.
//!
//! Both come to one rule. A watched spelling may stand only wholly inside one placed word.

use aho_corasick::Anchored;
use aho_corasick::automaton::{Automaton, StateID};
use aho_corasick::nfa::contiguous::NFA;

use super::board::{Board, Item, NOBODY, Place};
use crate::generate::alphabet::{Alphabet, Code};
use crate::lexicon::blocklist;
use crate::model::{Diagnostic, Direction};

const AXES: [Direction; 4] = [Direction::E, Direction::S, Direction::SE, Direction::NE];

pub struct Watch {
    automaton: NFA,
    start: StateID,
    lengths: Vec<usize>,
    longest: usize,
}

/// A self-delimiting spelling of a code, so that no match begins inside a letter.
fn bytes(code: Code) -> impl Iterator<Item = u8> {
    let (high, middle, low) =
        (0xc0 | (code >> 12) as u8, 0x80 | (code >> 6 & 63) as u8, 0x80 | (code & 63) as u8);
    if code < 0x80 { [code as u8, 0, 0].into_iter().take(1) } else { [high, middle, low].into_iter().take(3) }
}

impl Watch {
    pub fn new(items: &[Item], alphabet: &Alphabet) -> Result<Self, Diagnostic> {
        let rude: Vec<Vec<Code>> =
            blocklist::rude_words().iter().filter_map(|word| alphabet.known(word)).collect();
        let (mut spellings, mut lengths) = (Vec::<Vec<u8>>::new(), Vec::new());
        for codes in items.iter().map(|item| &item.codes).chain(&rude) {
            spellings.push(codes.iter().flat_map(|&code| bytes(code)).collect());
            spellings.push(codes.iter().rev().flat_map(|&code| bytes(code)).collect());
            lengths.extend([codes.len(); 2]);
        }
        let too_much = || Diagnostic::error("The words are too many and too long to check.");
        let automaton =
            NFA::builder().prefilter(false).dense_depth(3).build(&spellings).map_err(|_| too_much())?;
        let start = automaton.start_state(Anchored::No).map_err(|_| too_much())?;
        Ok(Self { automaton, start, longest: lengths.iter().copied().max().unwrap_or(0), lengths })
    }

    /// Whether a word just put down has made nothing unfair.
    pub fn allows_word(&self, board: &Board, item: usize, place: Place) -> bool {
        let length = board.items[item].codes.len();
        let others = || AXES.into_iter().filter(|&axis| axis as usize != place.way as usize % 4);
        self.around(board, place, length).is_none()
            && board
                .cells_of(item)
                .filter(|&cell| !board.is_shared(cell))
                .all(|start| others().all(|way| self.around(board, Place { start, way }, 1).is_none()))
    }

    /// The cells of something unfair that passes through this cell.
    pub fn fault_at(&self, board: &Board, start: usize) -> Option<Vec<usize>> {
        let fault = AXES.into_iter().find_map(|way| self.around(board, Place { start, way }, 1));
        fault.map(|(place, length)| board.cells(place, length).collect())
    }

    /// The cells of something unfair anywhere.
    pub fn any_fault(&self, board: &Board) -> Option<Vec<usize>> {
        let heads = board.open.iter().flat_map(|&start| AXES.map(|way| Place { start, way }));
        let mut heads = heads.filter(|head| !board.has_letter(board.next(head.start, head.way.opposite())));
        let fault = heads.find_map(|head| self.scan(board, head, 0..usize::MAX / 2));
        fault.map(|(place, length)| board.cells(place, length).collect())
    }

    fn around(&self, board: &Board, mut from: Place, length: usize) -> Option<(Place, usize)> {
        let mut before = 0;
        while before + 1 < self.longest && board.has_letter(board.next(from.start, from.way.opposite())) {
            from.start = board.next(from.start, from.way.opposite());
            before += 1;
        }
        self.scan(board, from, before..before + length)
    }

    /// Reads letters from a place on, for a fault that touches the `focus` among them.
    fn scan(&self, board: &Board, from: Place, focus: std::ops::Range<usize>) -> Option<(Place, usize)> {
        let (mut state, mut cell, back) = (self.start, from.start, from.way.opposite());
        // How many letters up to here belong to one word.
        let (mut owner, mut owned) = (NOBODY, 0);
        for read in 0..focus.end + self.longest {
            if !board.has_letter(cell) {
                break;
            }
            let link = board.link(cell, back);
            owned = if link == NOBODY {
                1
            } else if link == owner {
                owned + 1
            } else {
                2
            };
            owner = link;
            state = bytes(board.codes[cell])
                .fold(state, |at, byte| self.automaton.next_state(Anchored::No, at, byte));
            if read >= focus.start && self.automaton.is_match(state) {
                for nth in 0..self.automaton.match_len(state) {
                    let length = self.lengths[self.automaton.match_pattern(state, nth).as_usize()];
                    if length > owned && read + 1 - length < focus.end {
                        return Some((Place { start: cell, way: back }, length));
                    }
                }
            }
            cell = board.next(cell, from.way);
        }
        None
    }
}
