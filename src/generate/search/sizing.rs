//! Counting arguments: which grids are worth a search, and why a given one cannot work.

use super::paving;
use super::rules::{Rules, open_cells};
use crate::generate::recipe::Difficulty;
use crate::model::limits::MAX_SIDE;
use crate::model::text::counted;
use crate::model::{Diagnostic, Grid, Word};

/// No search gets past this many letters for each hundred cells with ordinary words.
const HOPELESS_DENSITY: usize = 160;
/// A grid that we choose is this much wider than its longest word.
const ROOM_BESIDE_LONGEST: usize = 4;
/// With fewer cells a side, a shape is too coarse to recognise.
const SMALLEST_SHAPE: usize = 15;
const MOST_EXACT_SIZES: usize = 8;

pub struct Sizer<'a> {
    rules: &'a Rules<'a>,
    words: usize,
    letters: usize,
    longest: usize,
}

impl<'a> Sizer<'a> {
    pub fn new(rules: &'a Rules<'a>, words: &[Word]) -> Self {
        let lengths: Vec<usize> =
            rules.placements(words).iter().map(|placement| placement.word.len()).collect();
        let longest = lengths.iter().copied().max().unwrap_or(0);
        Self { rules, words: lengths.len(), letters: lengths.iter().sum(), longest }
    }

    /// How many letters the words must share for the message to be exactly what is left.
    pub fn shared_letters(&self, cells: usize) -> i64 {
        (self.letters + self.rules.message_length()) as i64 - cells as i64
    }

    /// From the fewest shared letters that can work to the most that are readily found.
    pub fn easy_sharing(&self) -> std::ops::RangeInclusive<i64> {
        let words = self.words as i64;
        match (self.rules.shares_letters(), self.rules.options.connected) {
            (false, _) => 0..=0,
            (true, false) => 0..=words,
            (true, true) => words - 1..=words + words / 5 + 1,
        }
    }

    pub fn ideal_sharing(&self) -> i64 {
        let (easy, expert) = (self.easy_sharing(), self.rules.difficulty() == Difficulty::Expert);
        let tenths = if self.rules.options.connected {
            1
        } else if self.letters >= paving::FEWEST_CELLS {
            7
        } else if expert {
            8
        } else {
            6
        };
        easy.start() + (easy.end() - easy.start()) * tenths / 10
    }

    /// The grids to try in turn, when the user has named none.
    pub fn candidates(&self) -> Vec<(usize, usize)> {
        if self.rules.is_exact() { self.exact_sizes() } else { self.roomy_sizes() }
    }

    pub fn roomy_sizes(&self) -> Vec<(usize, usize)> {
        let density = match self.rules.difficulty() {
            _ if self.rules.ways.iter().all(|way| way.is_diagonal()) => 60,
            Difficulty::Beginner => 72,
            Difficulty::Easy | Difficulty::Standard => 80,
            Difficulty::Expert => 95,
        };
        let cells = self.letters * 100 / density + self.rules.message_length();
        let pinned = self
            .rules
            .pins
            .values()
            .flat_map(|span| [span.start(), span.end()])
            .map(|pos| pos.row.max(pos.col) + 1);
        let mut side = (self.longest + ROOM_BESIDE_LONGEST)
            .max(pinned.max().unwrap_or(0))
            .max(cells.isqrt())
            .max(if self.rules.options.shape.is_some() { SMALLEST_SHAPE } else { 0 })
            .min(MAX_SIDE);
        let fits = |side| {
            let mask = self.rules.mask((side, side));
            open_cells(&mask) >= cells
                && (self.rules.options.shape.is_none() || self.rules.longest_line(&mask) >= self.longest)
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
        let root = (self.letters + self.rules.message_length()).isqrt();
        let mut sizes = Vec::new();
        let sides = if self.rules.options.shape.is_some() { root..=(root * 2).max(20) } else { 2..=MAX_SIDE };
        for rows in sides.filter(|&rows| rows <= MAX_SIDE).step_by(if self.rules.options.shape.is_some() {
            1 + root / 30
        } else {
            1
        }) {
            let widths = if self.rules.options.shape.is_some() {
                rows..=rows + 2
            } else {
                rows..=(rows * 3).max(self.longest + 2)
            };
            for size in
                widths.filter(|&cols| cols <= MAX_SIDE && cols >= self.longest).map(|cols| (rows, cols))
            {
                let cells = self
                    .rules
                    .options
                    .shape
                    .as_ref()
                    .map_or(size.0 * size.1, |_| open_cells(&self.rules.mask(size)));
                let shared = self.shared_letters(cells);
                if (*easy.start()..=self.most_sharing()).contains(&shared) {
                    let oblong = (size.1 - size.0) as i64 * 150 / size.0 as i64;
                    let strain = (shared - ideal).abs() + 2 * (shared - easy.end()).max(0);
                    sizes.push((oblong + strain * 100 / self.words as i64, size));
                }
            }
        }
        sizes.sort_unstable();
        sizes.into_iter().take(MOST_EXACT_SIZES).map(|(_, size)| size).collect()
    }

    /// Why counting alone rules this grid out, if it does.
    pub fn impossibility(&self, mask: &Grid<bool>) -> Option<Diagnostic> {
        let cells = open_cells(mask);
        let (shared, fewest) = (self.shared_letters(cells), *self.easy_sharing().start());
        if self.rules.message_length() >= cells {
            let message =
                format!("The hidden answer leaves no room for words in {}.", counted(cells, "cell"));
            return Some(Diagnostic::error(message));
        }
        if !self.rules.is_exact() || shared >= fewest {
            return None;
        }
        let (letters, left, short) =
            (self.letters, self.rules.message_length(), counted((fewest - shared) as usize, "letter"));
        Some(Diagnostic::error(if self.rules.options.connected {
            format!(
                "{} must share at least {fewest} letters to hang together. With their {letters} letters and the hidden \
                 answer's {left}, they are then {short} short of filling {cells} cells.",
                counted(self.words, "word"),
            )
        } else {
            format!(
                "The words have {letters} letters and the hidden answer {left}, which is {short} short of filling {cells} cells."
            )
        }))
    }

    pub fn is_hopeless(&self, mask: &Grid<bool>) -> bool {
        let cells = open_cells(mask).saturating_sub(self.rules.message_length());
        self.letters * 100 > cells * if self.rules.shares_letters() { HOPELESS_DENSITY } else { 100 }
    }

    /// Whether a search is likely to be repaid, where there is something else to try.
    pub fn is_worth_trying(&self, mask: &Grid<bool>) -> bool {
        let needs_too_much_sharing =
            self.rules.is_exact() && self.shared_letters(open_cells(mask)) > self.most_sharing();
        let holds_pins =
            self.rules.pins.values().all(|span| span.cells().all(|pos| mask.get(pos) == Some(&true)));
        holds_pins && !self.is_hopeless(mask) && !needs_too_much_sharing && self.impossibility(mask).is_none()
    }

    /// The most shared letters that a patient search finds.
    fn most_sharing(&self) -> i64 {
        self.easy_sharing().end() * 4 / 3
    }
}
