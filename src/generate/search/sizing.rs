//! Counting arguments: which grids are worth a search, and why a given one cannot work.

use super::attempt::Rules;
use crate::generate::{Difficulty, Shape};
use crate::model::limits::MAX_SIDE;
use crate::model::text::counted;
use crate::model::{Diagnostic, Grid, Remedy, Word};

/// No search gets past this many letters for each hundred cells with ordinary words, but it tries.
const HOPELESS_DENSITY: usize = 200;

pub fn open_cells(mask: &Grid<bool>) -> usize {
    mask.values().iter().filter(|&&open| open).count()
}

pub struct Sizer<'a> {
    pub rules: &'a Rules<'a>,
    pub shape: Option<&'a Shape>,
    words: usize,
    letters: usize,
    longest: usize,
}

impl<'a> Sizer<'a> {
    pub fn new(rules: &'a Rules<'a>, shape: Option<&'a Shape>, words: &[Word]) -> Self {
        let lengths: Vec<usize> = rules.placements(words).iter().map(|(word, _)| word.len()).collect();
        let longest = lengths.iter().copied().max().unwrap_or(0);
        Self { rules, shape, words: lengths.len(), letters: lengths.iter().sum(), longest }
    }

    pub fn mask(&self, (rows, cols): (usize, usize)) -> Grid<bool> {
        self.shape.map_or_else(|| Grid::from_fn(rows, cols, |_| true), |shape| shape.mask(rows, cols))
    }

    /// The longest word that the mask holds in an allowed direction.
    pub fn longest_line(&self, mask: &Grid<bool>) -> usize {
        let line = |(pos, way): (_, crate::model::Direction)| {
            let is_head = mask.neighbour(pos, way.opposite()).is_none_or(|before| !mask[before]);
            if is_head { mask.ray(pos, way).take_while(|&cell| mask[cell]).count() } else { 0 }
        };
        mask.positions()
            .flat_map(|pos| self.rules.ways.iter().map(move |&way| (pos, way)))
            .map(line)
            .max()
            .unwrap_or(0)
    }

    fn message_length(&self) -> usize {
        self.rules.message.as_ref().map_or(0, Vec::len)
    }

    /// How many letters the words must share for the message to be exactly what is left.
    pub fn shared_letters(&self, cells: usize) -> i64 {
        (self.letters + self.message_length()) as i64 - cells as i64
    }

    /// From the fewest shared letters that can work to the most that are readily found.
    pub fn easy_sharing(&self) -> std::ops::RangeInclusive<i64> {
        let words = self.words as i64;
        match (self.rules.shares_letters(), self.rules.connected) {
            (false, _) => 0..=0,
            (true, false) => 0..=words,
            (true, true) => words - 1..=words + words / 5 + 1,
        }
    }

    pub fn ideal_sharing(&self) -> i64 {
        let (easy, expert) = (self.easy_sharing(), self.rules.difficulty == Difficulty::Expert);
        let tenths = if self.rules.connected {
            1
        } else if expert {
            8
        } else {
            6
        };
        easy.start() + (easy.end() - easy.start()) * tenths / 10
    }

    fn is_exact(&self) -> bool {
        self.rules.message.is_some() && self.rules.top_up.is_none()
    }

    /// The grids to try in turn, when the user has named none.
    pub fn candidates(&self) -> Vec<(usize, usize)> {
        if self.is_exact() { self.exact_sizes() } else { self.roomy_sizes() }
    }

    pub fn roomy_sizes(&self) -> Vec<(usize, usize)> {
        let density = match self.rules.difficulty {
            _ if self.rules.ways.iter().all(|way| way.is_diagonal()) => 60,
            Difficulty::Beginner => 72,
            Difficulty::Easy | Difficulty::Standard => 80,
            Difficulty::Expert => 95,
        };
        let cells = self.letters * 100 / density + self.message_length();
        // Below fifteen cells a side, a shape is too coarse to recognise.
        let mut side = (self.longest + 4)
            .max(cells.isqrt())
            .max(if self.shape.is_some() { 15 } else { 0 })
            .min(MAX_SIDE);
        let fits = |side| {
            let mask = self.mask((side, side));
            open_cells(&mask) >= cells && (self.shape.is_none() || self.longest_line(&mask) >= self.longest)
        };
        while side < MAX_SIDE && !fits(side) {
            side += 1 + side / 64;
        }
        let mut sides: Vec<usize> =
            [0, 1, 2, 4, 8].iter().map(|more| (side + more * (1 + side / 20)).min(MAX_SIDE)).collect();
        sides.dedup();
        sides.into_iter().map(|side| (side, side)).collect()
    }

    fn exact_sizes(&self) -> Vec<(usize, usize)> {
        let (easy, ideal) = (self.easy_sharing(), self.ideal_sharing());
        let root = (self.letters + self.message_length()).isqrt();
        let mut sizes = Vec::new();
        let sides = if self.shape.is_some() { root..=(root * 2).max(20) } else { 2..=MAX_SIDE };
        for rows in sides.filter(|&rows| rows <= MAX_SIDE).step_by(if self.shape.is_some() {
            1 + root / 30
        } else {
            1
        }) {
            let widths =
                if self.shape.is_some() { rows..=rows + 2 } else { rows..=(rows * 3).max(self.longest + 2) };
            for size in
                widths.filter(|&cols| cols <= MAX_SIDE && cols >= self.longest).map(|cols| (rows, cols))
            {
                let cells = self.shape.map_or(size.0 * size.1, |_| open_cells(&self.mask(size)));
                let shared = self.shared_letters(cells);
                if (*easy.start()..=easy.end() + easy.end() / 3).contains(&shared) {
                    let oblong = (size.1 - size.0) as i64 * 150 / size.0 as i64;
                    let strain = (shared - ideal).abs() + 2 * (shared - easy.end()).max(0);
                    sizes.push((oblong + strain * 100 / self.words as i64, size));
                }
            }
        }
        sizes.sort_unstable();
        sizes.into_iter().take(10).map(|(_, size)| size).collect()
    }

    /// Why counting alone rules this grid out, if it does.
    pub fn impossibility(&self, mask: &Grid<bool>) -> Option<Diagnostic> {
        let cells = open_cells(mask);
        let (shared, fewest) = (self.shared_letters(cells), *self.easy_sharing().start());
        if self.message_length() >= cells {
            let message =
                format!("The hidden answer leaves no room for words in {}.", counted(cells, "cell"));
            return Some(
                Diagnostic::error(message).with_hint("Use a larger size.").with_remedy(Remedy::ChooseSize),
            );
        }
        if !self.is_exact() || shared >= fewest {
            return None;
        }
        let (letters, left) = (self.letters, self.message_length());
        let message = if self.rules.connected {
            format!(
                "{} must share at least {fewest} letters to hang together. Their {letters} letters then leave at least {} \
                 of the {cells} cells over, and the hidden answer has {left}.",
                counted(self.words, "word"),
                left as i64 + fewest - shared,
            )
        } else {
            format!(
                "The words have {letters} letters and the hidden answer {left}, too few to fill {cells} cells."
            )
        };
        let hint = format!(
            "Add at least {} to the hidden answer or the words, or allow top-up, or let the size be chosen.",
            counted((fewest - shared) as usize, "letter")
        );
        Some(Diagnostic::error(message).with_hint(hint).with_remedy(Remedy::TopUp))
    }

    pub fn is_hopeless(&self, mask: &Grid<bool>) -> bool {
        self.letters * 100
            > open_cells(mask) * if self.rules.shares_letters() { HOPELESS_DENSITY } else { 100 }
    }

    /// How many more letters would fill the next square grid that holds the longest word.
    pub fn letters_to_next_square(&self) -> usize {
        let covered = (self.shared_letters(0) - self.ideal_sharing()).max(0) as usize;
        let cells =
            (self.longest.max(covered.isqrt())..MAX_SIDE).map(|side| open_cells(&self.mask((side, side))));
        cells.into_iter().find(|&cells| cells > covered + 2).map_or(0, |cells| cells - covered)
    }

    /// How many letters to take away for the words to go readily into this grid.
    pub fn excess_letters(&self, mask: &Grid<bool>) -> i64 {
        let over = self.shared_letters(open_cells(mask)) - self.ideal_sharing();
        // Each word taken away also takes its share of the crossings.
        over + over / 6
    }
}
