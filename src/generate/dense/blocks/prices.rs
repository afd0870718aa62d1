//! What each slot that a line could have would cost, worked out once for a draft.

use std::ops::Range;

use super::{FORBIDDEN, Fixed};
use crate::generate::dense::design::{Design, SHORTEST_ENTRY};
use crate::generate::dense::fill::sixteenths_log2;
use crate::generate::recipe::Style;
use crate::lexicon::Dictionary;

/// For each further letter of an entry that is too long, so that shortening it pays.
const EXCESS_LETTER: i64 = FORBIDDEN / 4;
const THREE_LETTERS: i64 = 60;
const THREE_LETTERS_IN_LATTICE: i64 = 300;
/// A slot with two to this power words left to choose from is in no trouble.
const AMPLE_HALVINGS: u32 = 7;
const SCARCITY: i64 = 25;
/// In sixteenths of a doubling: the tightness of a slot that has one word, and what each doubling of the choice
/// in an open cell takes off. With these, a slot with no theme letter would get about the square of its length.
const TIGHTEST: i32 = 130;
const EASING: i32 = 22;

#[derive(Clone, Copy, Default)]
pub struct Price {
    pub cost: i64,
    /// For the fills that have stuck here. It is apart from the cost, so that it never makes a line forbidden.
    pub blame: i64,
    /// How little choice it leaves in each open cell. With no theme letter, that is the square of its length.
    pub tightness: u16,
}

/// One line's.
pub struct Prices {
    cells: usize,
    by_ends: Vec<Price>,
}

impl Prices {
    pub fn new(cells: usize, price: impl Fn(Range<usize>) -> Price) -> Self {
        let slots = (0..cells).flat_map(|start| (1..=cells).map(move |end| start..end));
        let by_ends =
            slots.map(|slot| if slot.is_empty() { Price::default() } else { price(slot) }).collect();
        Self { cells, by_ends }
    }

    pub fn of(&self, slot: &Range<usize>) -> &Price {
        &self.by_ends[slot.start * self.cells + slot.end - 1]
    }

    pub fn of_mut(&mut self, slot: &Range<usize>) -> &mut Price {
        &mut self.by_ends[slot.start * self.cells + slot.end - 1]
    }
}

impl Price {
    /// A reserved slot may have any length.
    pub fn reserved(length: usize) -> Self {
        Self { cost: 0, blame: 0, tightness: (length * length) as u16 }
    }

    pub fn of_length(length: usize, design: Design) -> Self {
        let cost = match (design.style, length) {
            (Style::British, 1) => 0,
            (_, ..SHORTEST_ENTRY) => FORBIDDEN,
            _ if length > design.longest => FORBIDDEN + EXCESS_LETTER * (length - design.longest - 1) as i64,
            (Style::British, 3) => THREE_LETTERS_IN_LATTICE,
            (_, 3) => THREE_LETTERS,
            _ => 0,
        };
        Self { cost, ..Self::reserved(length) }
    }

    /// A slot that crosses theme words pays ever more for each halving of the words that fit it.
    pub fn crossing(cells: &[Option<Fixed>], design: Design, dictionary: &Dictionary) -> Self {
        let plain = Self::of_length(cells.len(), design);
        let open = cells.iter().filter(|cell| cell.is_none()).count();
        if open == cells.len() || cells.len() < SHORTEST_ENTRY || plain.cost >= FORBIDDEN {
            return plain;
        }
        let fitting = count_fitting(cells, dictionary).unwrap_or(0) as u32;
        let scarcity = match fitting.checked_ilog2() {
            Some(halvings) => SCARCITY * i64::from(AMPLE_HALVINGS.saturating_sub(halvings)).pow(2),
            None => FORBIDDEN,
        };
        let choice_per_cell = sixteenths_log2(fitting) / open.max(1) as i32;
        let tightness = two_to_sixteenths((TIGHTEST - EASING * choice_per_cell / 16).max(0));
        Self { cost: plain.cost + scarcity, blame: 0, tightness }
    }
}

fn count_fitting(cells: &[Option<Fixed>], dictionary: &Dictionary) -> Option<usize> {
    let mut letters = Vec::new();
    for (position, cell) in cells.iter().enumerate() {
        if let Some(fixed) = cell {
            letters.push((position, fixed.code?));
        }
    }
    Some(dictionary.of_length(cells.len())?.count_matching(&letters))
}

/// The reverse of [`sixteenths_log2`].
fn two_to_sixteenths(power: i32) -> u16 {
    ((16 + power % 16) << (power / 16) >> 4) as u16
}
