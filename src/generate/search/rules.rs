//! What any grid for one puzzle must satisfy.

use std::collections::HashMap;

use crate::generate::job::Start;
use crate::generate::recipe::{Difficulty, SearchOptions};
use crate::lexicon::Dictionary;
use crate::model::{Direction, Grid, Letter, Pos, Span, Word};

#[derive(Clone)]
pub struct Rules<'a> {
    pub options: &'a SearchOptions,
    pub ways: Vec<Direction>,
    pub right_to_left: bool,
    pub message: Option<Vec<Letter>>,
    /// Filler may follow the message among the leftover letters.
    pub is_padded: bool,
    pub top_up: Option<Supply<'a>>,
    /// The words that may not move, by their letters.
    pub pins: HashMap<Vec<Letter>, Span>,
    pub kept: Option<&'a Kept>,
}

/// Where added words come from.
#[derive(Clone, Copy)]
pub struct Supply<'a> {
    pub dictionary: &'a Dictionary,
    pub banned: &'a [String],
    pub start: Start<'a>,
}

/// What an edit leaves where it was, if it can.
#[derive(Default)]
pub struct Kept {
    /// Where each of the user's words was, by its letters.
    pub homes: HashMap<Vec<Letter>, Span>,
    /// The words whose homes were those of another spelling.
    pub retyped: Vec<Vec<Letter>>,
    pub added: Vec<(Word, Span)>,
    pub filler: Vec<(Pos, Letter)>,
}

/// A word that needs a place of its own, and its mirror if that comes free with it.
pub struct Placement<'w> {
    pub word: &'w Word,
    pub mirror: Option<&'w Word>,
}

impl Placement<'_> {
    /// Where a table by letters puts the word, or its mirror.
    pub fn span_in(&self, spans: &HashMap<Vec<Letter>, Span>) -> Option<Span> {
        spans
            .get(self.word.letters())
            .copied()
            .or_else(|| Some(spans.get(self.mirror?.letters())?.reversed()))
    }
}

pub fn open_cells(mask: &Grid<bool>) -> usize {
    mask.values().iter().filter(|&&open| open).count()
}

impl Rules<'_> {
    pub fn difficulty(&self) -> Difficulty {
        self.options.difficulty
    }

    pub fn shares_letters(&self) -> bool {
        self.options.shares_letters()
    }

    pub fn message_length(&self) -> usize {
        self.message.as_ref().map_or(0, Vec::len)
    }

    /// Whether the listed words alone must leave just the message over.
    pub fn is_exact(&self) -> bool {
        self.message.is_some() && self.top_up.is_none() && !self.is_padded
    }

    pub fn padded(&self) -> Self {
        Self { is_padded: true, top_up: None, ..self.clone() }
    }

    /// Which cells of a grid of this size are inside the shape.
    pub fn mask(&self, (rows, cols): (usize, usize)) -> Grid<bool> {
        match &self.options.shape {
            Some(shape) => shape.mask(rows, cols),
            None => Grid::from_fn(rows, cols, |_| true),
        }
    }

    /// The longest word that the mask holds in an allowed direction.
    pub fn longest_line(&self, mask: &Grid<bool>) -> usize {
        let mut longest = 0;
        for pos in mask.positions() {
            for &way in &self.ways {
                let is_head = mask.neighbour(pos, way.opposite()).is_none_or(|before| !mask[before]);
                if is_head {
                    longest = longest.max(mask.ray(pos, way).take_while(|&cell| mask[cell]).count());
                }
            }
        }
        longest
    }

    /// The ways in which STAR and RATS can be one placement, read from either end.
    pub fn two_way_directions(&self) -> Vec<Direction> {
        self.ways
            .iter()
            .copied()
            .filter(|way| self.ways.contains(&way.opposite()) && self.shares_letters())
            .collect()
    }

    pub fn placements<'w>(&self, words: &'w [Word]) -> Vec<Placement<'w>> {
        let pairs_up = !self.two_way_directions().is_empty();
        let mut placements: Vec<Placement<'_>> = Vec::new();
        let mut seen: HashMap<&[Letter], usize> = HashMap::new();
        for word in words {
            let mirror: Vec<Letter> = word.letters().iter().rev().copied().collect();
            match seen.get(&mirror[..]).filter(|_| pairs_up) {
                Some(&partner) => placements[partner].mirror = Some(word),
                None => {
                    seen.insert(word.letters(), placements.len());
                    placements.push(Placement { word, mirror: None });
                }
            }
        }
        placements
    }
}
