//! Spots what must not be in a grid: a second occurrence of a listed word, or a rude word.
//!
//! Both come to one rule. A watched spelling may stand only wholly inside one placed word.

use std::sync::Arc;

use aho_corasick::Anchored;
use aho_corasick::automaton::{Automaton, StateID};
use aho_corasick::nfa::contiguous::NFA;

use super::board::{AXIS_COUNT, Board, Item, Line, NOBODY, Place};
use crate::lexicon::blocklist;
use crate::model::alphabet::{Alphabet, Code, code_bytes};
use crate::model::{Diagnostic, Direction};

const AXES: [Direction; AXIS_COUNT] = [Direction::E, Direction::S, Direction::SE, Direction::NE];

/// The longest word that top-up may add. Each letter more slows the reading of every cell.
pub const LONGEST_ADDED: usize = 10;
/// The automaton's states this near its start are the busiest, and get quick, large tables.
const DENSE_DEPTH: usize = 3;

/// Spellings that come and go, which an automaton cannot take once it is built. Node 0 is the root.
#[derive(Clone, Default)]
struct Trie(Vec<Node>);

#[derive(Clone, Default)]
struct Node {
    children: Vec<(Code, u32)>,
    ends_spelling: bool,
}

impl Trie {
    fn child(&self, node: u32, code: Code) -> Option<u32> {
        self.0.get(node as usize)?.children.iter().find(|(own, _)| *own == code).map(|&(_, child)| child)
    }

    fn set(&mut self, spelling: impl Iterator<Item = Code>, is_watched: bool) {
        self.0.resize(self.0.len().max(1), Node::default());
        let mut node = 0;
        for code in spelling {
            node = self.child(node, code).unwrap_or_else(|| {
                let child = self.0.len() as u32;
                self.0[node as usize].children.push((code, child));
                self.0.push(Node::default());
                child
            });
        }
        self.0[node as usize].ends_spelling = is_watched;
    }
}

/// How far the letters read so far match the watched spellings.
struct Reader<'a> {
    watch: &'a Watch,
    state: StateID,
    /// The trie's node for the last letter, the last two, and so on.
    nodes: [Option<u32>; LONGEST_ADDED],
}

impl Reader<'_> {
    /// Reads a letter, and returns the length of the longest watched spelling that ends with it, or 0.
    fn read(&mut self, code: Code) -> usize {
        let Watch { automaton, lengths, added, .. } = self.watch;
        self.state =
            code_bytes(code).fold(self.state, |state, byte| automaton.next_state(Anchored::No, state, byte));
        let mut longest = 0;
        if automaton.is_match(self.state) {
            for nth in 0..automaton.match_len(self.state) {
                longest = longest.max(lengths[automaton.match_pattern(self.state, nth).as_usize()]);
            }
        }
        if !added.0.is_empty() {
            for depth in (0..LONGEST_ADDED).rev() {
                let parent = if depth == 0 { Some(0) } else { self.nodes[depth - 1] };
                self.nodes[depth] = parent.and_then(|parent| added.child(parent, code));
                if self.nodes[depth].is_some_and(|node| added.0[node as usize].ends_spelling) {
                    longest = longest.max(depth + 1);
                }
            }
        }
        longest
    }
}

#[derive(Clone)]
pub struct Watch {
    automaton: Arc<NFA>,
    added: Trie,
    start: StateID,
    lengths: Vec<usize>,
    longest: usize,
}

impl Watch {
    pub fn new(items: &[Item], alphabet: &Alphabet) -> Result<Self, Diagnostic> {
        let rude: Vec<Vec<Code>> =
            blocklist::rude_words().iter().filter_map(|word| alphabet.known(word)).collect();
        let mut spellings = Vec::<Vec<u8>>::new();
        let mut lengths = Vec::new();
        for codes in items.iter().map(|item| &item.codes).chain(&rude) {
            spellings.push(codes.iter().flat_map(|&code| code_bytes(code)).collect());
            spellings.push(codes.iter().rev().flat_map(|&code| code_bytes(code)).collect());
            lengths.extend([codes.len(); 2]);
        }
        let too_much = || Diagnostic::error("The words are too many and too long to check.");
        let automaton = NFA::builder()
            .prefilter(false)
            .dense_depth(DENSE_DEPTH)
            .build(&spellings)
            .map_err(|_| too_much())?;
        let start = automaton.start_state(Anchored::No).map_err(|_| too_much())?;
        let longest = lengths.iter().copied().max().unwrap_or(0);
        Ok(Self { automaton: Arc::new(automaton), added: Trie::default(), start, longest, lengths })
    }

    /// Starts or stops watching a word that top-up has added.
    pub fn set_added(&mut self, codes: &[Code], is_watched: bool) {
        self.added.set(codes.iter().copied(), is_watched);
        self.added.set(codes.iter().rev().copied(), is_watched);
        self.longest = self.longest.max(codes.len());
    }

    fn reader(&self) -> Reader<'_> {
        Reader { watch: self, state: self.start, nodes: [None; LONGEST_ADDED] }
    }

    /// Whether a watched spelling lies inside this one.
    pub fn finds_any_in(&self, codes: &[Code]) -> bool {
        let mut reader = self.reader();
        codes.iter().any(|&code| reader.read(code) > 0)
    }

    /// Puts a word down and returns true, unless that would make something unfair.
    pub fn put_if_fair(&self, board: &mut Board, item: usize, place: Place) -> bool {
        board.put(item, place);
        let is_fair = self.allows_word(board, item, place);
        if !is_fair {
            board.lift(item);
        }
        is_fair
    }

    /// Whether a word just put down has made nothing unfair.
    pub fn allows_word(&self, board: &Board, item: usize, place: Place) -> bool {
        let length = board.items[item].codes.len();
        let others = || AXES.into_iter().filter(|&axis| axis as usize != place.way as usize % AXIS_COUNT);
        self.around(board, place, length).is_none()
            && board
                .cells_of(item)
                .filter(|&cell| !board.is_shared(cell))
                .all(|start| others().all(|way| self.around(board, Place { start, way }, 1).is_none()))
    }

    /// The cells of something unfair that passes through this cell.
    pub fn fault_at(&self, board: &Board, start: usize) -> Option<Vec<usize>> {
        let fault = AXES.into_iter().find_map(|way| self.around(board, Place { start, way }, 1));
        fault.map(|Line { place, length }| board.cells(place, length).collect())
    }

    /// The cells of something unfair anywhere.
    pub fn any_fault(&self, board: &Board) -> Option<Vec<usize>> {
        let heads = board.open.iter().flat_map(|&start| AXES.map(|way| Place { start, way }));
        let mut heads = heads.filter(|head| !board.has_letter(board.next(head.start, head.way.opposite())));
        let whole_line = 0..board.codes.len();
        let fault = heads.find_map(|head| self.scan(board, head, whole_line.clone()));
        fault.map(|Line { place, length }| board.cells(place, length).collect())
    }

    /// A fault that touches so many cells from a place on, along their own line.
    fn around(&self, board: &Board, mut from: Place, length: usize) -> Option<Line> {
        let mut before = 0;
        while before + 1 < self.longest && board.has_letter(board.next(from.start, from.way.opposite())) {
            from.start = board.next(from.start, from.way.opposite());
            before += 1;
        }
        self.scan(board, from, before..before + length)
    }

    /// Reads letters from a place on, for a fault that touches the `focus` among them.
    fn scan(&self, board: &Board, from: Place, focus: std::ops::Range<usize>) -> Option<Line> {
        let mut reader = self.reader();
        let mut cell = from.start;
        let back = from.way.opposite();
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
            let length = reader.read(board.codes[cell]);
            if read >= focus.start && length > owned && read + 1 - length < focus.end {
                return Some(Line { place: Place { start: cell, way: back }, length });
            }
            cell = board.next(cell, from.way);
        }
        None
    }
}
