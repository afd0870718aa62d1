//! Finds every word in a grid in one pass.
//!
//! One Aho-Corasick automaton holds each word forwards and backwards, and runs along the rows, the
//! columns and both diagonals. Hits are filed by automaton state rather than by word, so time and
//! memory follow the grid's size even where millions of occurrences overlap.

use std::collections::HashMap;

use aho_corasick::Anchored;
use aho_corasick::automaton::{Automaton, StateID};
use aho_corasick::nfa::noncontiguous::NFA;

use super::alphabet::{Alphabet, Code, code_bytes};
use super::{Diagnostic, Direction, Grid, Letter, Pos, Span};

/// Enough to tell one place from two, and a mirror pair's two from more.
const STANDALONE_KEPT: usize = 3;
/// Any grid holds a shorter word with one letter off, so that would say nothing.
const SHORTEST_NEAR_MISS: usize = 4;

#[derive(Clone, Copy)]
struct Pattern {
    word: usize,
    length: usize,
    reversed: bool,
}

/// The last cell of a hit, and the way the scan was going.
type Hit = (Pos, Direction);

/// A cell in which some words end.
struct Ending {
    /// How far along its line it is.
    index: usize,
    pos: Pos,
    /// Where the automaton's state there is filed.
    slot: usize,
}

pub struct Occurrences {
    hits_by_state: Vec<Vec<Hit>>,
    states_by_word: Vec<Vec<(usize, Pattern)>>,
    standalone: Vec<Vec<Span>>,
}

impl Occurrences {
    pub fn scan(grid: &Grid<Option<Letter>>, words: &[&[Letter]]) -> Result<Self, Diagnostic> {
        let mut alphabet = Alphabet::default();
        let (patterns, spellings) = patterns_of(words, &mut alphabet);
        let automaton = NFA::builder().prefilter(false).build(&spellings).map_err(too_much)?;
        let start = automaton.start_state(Anchored::No).map_err(too_much)?;
        let in_no_word = alphabet.letters().len() as Code;
        let coded = grid.map(|cell| cell.and_then(|letter| alphabet.code(letter)).unwrap_or(in_no_word));

        let mut found = Self {
            hits_by_state: Vec::new(),
            states_by_word: vec![Vec::new(); words.len()],
            standalone: vec![Vec::new(); words.len()],
        };
        let mut slots: HashMap<StateID, usize> = HashMap::new();
        let mut longest_by_state: Vec<Vec<Pattern>> = Vec::new();
        for way in [Direction::E, Direction::S, Direction::SE, Direction::NE] {
            for head in grid.positions().filter(|&pos| grid.neighbour(pos, way.opposite()).is_none()) {
                let mut state = start;
                let mut on_line = Vec::new();
                for (index, pos) in coded.ray(head, way).enumerate() {
                    for byte in code_bytes(coded[pos]) {
                        state = automaton.next_state(Anchored::No, state, byte);
                    }
                    if automaton.is_match(state) {
                        let slot = *slots.entry(state).or_insert_with(|| {
                            let ending = (0..automaton.match_len(state))
                                .map(|n| patterns[automaton.match_pattern(state, n).as_usize()]);
                            longest_by_state.push(found.add_state(ending.collect()));
                            longest_by_state.len() - 1
                        });
                        found.hits_by_state[slot].push((pos, way));
                        on_line.push(Ending { index, pos, slot });
                    }
                }
                found.note_standalone(&on_line, way, &longest_by_state);
            }
        }
        Ok(found)
    }

    /// Files a state under the words that end in it, and returns the longest of them.
    fn add_state(&mut self, mut ending: Vec<Pattern>) -> Vec<Pattern> {
        for &pattern in &ending {
            self.states_by_word[pattern.word].push((self.hits_by_state.len(), pattern));
        }
        self.hits_by_state.push(Vec::new());
        let longest = ending.iter().map(|pattern| pattern.length).max();
        ending.retain(|pattern| Some(pattern.length) == longest);
        ending
    }

    /// Going backwards along a line, a hit stands alone if it starts before every hit that ends later.
    fn note_standalone(&mut self, on_line: &[Ending], way: Direction, longest_by_state: &[Vec<Pattern>]) {
        let mut earliest = usize::MAX;
        for &Ending { index, pos, slot } in on_line.iter().rev() {
            let longest = &longest_by_state[slot];
            let begins = index + 1 - longest[0].length;
            if begins >= earliest {
                continue;
            }
            earliest = begins;
            for &pattern in longest {
                let kept = &mut self.standalone[pattern.word];
                if kept.len() < STANDALONE_KEPT {
                    kept.extend(span_of((pos, way), pattern));
                }
            }
        }
    }

    pub fn has(&self, word: usize) -> bool {
        self.all(word).next().is_some()
    }

    /// Every place of a word; a palindrome counts once.
    pub fn all(&self, word: usize) -> impl Iterator<Item = Span> {
        self.states_by_word[word].iter().flat_map(|&(slot, pattern)| {
            self.hits_by_state[slot].iter().filter_map(move |&hit| span_of(hit, pattern))
        })
    }

    /// The first few places that are not inside a longer word.
    pub fn standalone(&self, word: usize) -> &[Span] {
        &self.standalone[word]
    }
}

/// Each word both ways round, with the bytes that the automaton is to find.
fn patterns_of(words: &[&[Letter]], alphabet: &mut Alphabet) -> (Vec<Pattern>, Vec<Vec<u8>>) {
    let bytes = |codes: &[Code]| codes.iter().flat_map(|&code| code_bytes(code)).collect::<Vec<u8>>();
    let mut patterns = Vec::new();
    let mut spellings = Vec::new();
    for (word, letters) in words.iter().enumerate() {
        let forwards = alphabet.encode(letters);
        let backwards: Vec<Code> = forwards.iter().rev().copied().collect();
        if backwards != forwards {
            patterns.push(Pattern { word, length: letters.len(), reversed: true });
            spellings.push(bytes(&backwards));
        }
        patterns.push(Pattern { word, length: letters.len(), reversed: false });
        spellings.push(bytes(&forwards));
    }
    (patterns, spellings)
}

fn span_of((last, way): Hit, pattern: Pattern) -> Option<Span> {
    if pattern.length == 1 && way != Direction::E {
        return None;
    }
    let backwards = Span::along(last, way.opposite(), pattern.length)?;
    Some(if pattern.reversed { backwards } else { backwards.reversed() })
}

fn too_much(_: impl std::error::Error) -> Diagnostic {
    Diagnostic::error("The words are too many and too long to search for.")
}

/// A place where the word stands with one letter wrong, and that letter's cell.
/// `effort` counts comparisons down, so that thousands of missing words cannot stall opening.
pub fn near_miss(grid: &Grid<Option<Letter>>, word: &[Letter], effort: &mut usize) -> Option<(Span, Pos)> {
    if word.len() < SHORTEST_NEAR_MISS {
        return None;
    }
    for (start, way) in grid.positions().flat_map(|pos| Direction::ALL.map(|way| (pos, way))) {
        *effort = effort.checked_sub(1)?;
        let Some(span) = Span::along(start, way, word.len()).filter(|span| grid.contains(span.end())) else {
            continue;
        };
        let compared = span.cells().zip(word).inspect(|_| *effort = effort.saturating_sub(1));
        let mut wrong = compared.filter(|&(pos, letter)| grid[pos] != Some(*letter));
        if let (Some((pos, _)), None) = (wrong.next(), wrong.next())
            && grid[pos].is_some()
        {
            return Some((span, pos));
        }
    }
    None
}
