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
/// Letters in a hundred cells of a grid that we choose. With only diagonals, the corners are hard to use.
const DIAGONAL_DENSITY: usize = 60;
const BEGINNER_DENSITY: usize = 72;
const USUAL_DENSITY: usize = 80;
const EXPERT_DENSITY: usize = 95;
/// The sides to try, as steps up from the first.
const GROWTHS: [usize; 5] = [0, 1, 2, 4, 8];
/// One cell means little to a large grid, so a step is a cell longer for each so many of its side: in looking for the
/// first side, in growing from it, and in looking for an exact shape.
const SIDE_PER_SEARCH_STEP: usize = 64;
const SIDE_PER_GROWTH_STEP: usize = 20;
const SIDE_PER_SHAPE_STEP: usize = 30;
/// Where in the easy range of shared letters an exact grid should be, in tenths. Connecting takes many already.
const CONNECTED_SHARING: i64 = 1;
const USUAL_SHARING: i64 = 6;
const PAVED_SHARING: i64 = 7;
const EXPERT_SHARING: i64 = 8;
/// Connected words readily share one more letter than they must for each so many of them.
const WORDS_PER_LOOP: i64 = 5;
const MOST_EXACT_SIZES: usize = 8;
/// An exact shape is looked for up to this side, however few the letters.
const SHAPE_SIDES_TRIED: usize = 20;
/// An exact rectangle is at most so many times as wide as it is high, unless a word needs more.
const WIDEST_RATIO: usize = 3;
/// What an exact size costs: for being twice as wide as high, and for each word being one shared letter off the ideal.
const OBLONG: i64 = 150;
const STRAIN: i64 = 100;
/// Each shared letter past the easy range counts so many times more.
const HARD_SHARING: i64 = 2;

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
            (true, true) => words - 1..=words + words / WORDS_PER_LOOP + 1,
        }
    }

    pub fn ideal_sharing(&self) -> i64 {
        let easy = self.easy_sharing();
        let tenths = if self.rules.options.connected {
            CONNECTED_SHARING
        } else if self.letters >= paving::FEWEST_CELLS {
            PAVED_SHARING
        } else if self.rules.difficulty() == Difficulty::Expert {
            EXPERT_SHARING
        } else {
            USUAL_SHARING
        };
        easy.start() + (easy.end() - easy.start()) * tenths / 10
    }

    /// The grids to try in turn, when the user has named none.
    pub fn candidates(&self) -> Vec<(usize, usize)> {
        if self.rules.is_exact() { self.exact_sizes() } else { self.roomy_sizes() }
    }

    pub fn roomy_sizes(&self) -> Vec<(usize, usize)> {
        let first = self.roomy_side();
        let step = 1 + first / SIDE_PER_GROWTH_STEP;
        let mut sides = GROWTHS.map(|steps| (first + steps * step).min(MAX_SIDE)).to_vec();
        sides.dedup();
        sides.into_iter().map(|side| (side, side)).collect()
    }

    /// The side of the smallest square that has the room usual for these words.
    fn roomy_side(&self) -> usize {
        let density = match self.rules.difficulty() {
            _ if self.rules.ways.iter().all(|way| way.is_diagonal()) => DIAGONAL_DENSITY,
            Difficulty::Beginner => BEGINNER_DENSITY,
            Difficulty::Easy | Difficulty::Standard => USUAL_DENSITY,
            Difficulty::Expert => EXPERT_DENSITY,
        };
        let cells = self.letters * 100 / density + self.rules.message_length();
        let pinned_ends = self.rules.pins.values().flat_map(|span| [span.start(), span.end()]);
        let side_for_pins = pinned_ends.map(|pos| pos.row.max(pos.col).saturating_add(1)).max().unwrap_or(0);
        let mut side = (self.longest + ROOM_BESIDE_LONGEST)
            .max(side_for_pins)
            .max(cells.isqrt())
            .max(if self.rules.options.shape.is_some() { SMALLEST_SHAPE } else { 0 })
            .min(MAX_SIDE);
        let fits = |side| {
            let mask = self.rules.mask((side, side));
            open_cells(&mask) >= cells && self.shape_holds_longest(&mask)
        };
        while side < MAX_SIDE && !fits(side) {
            side += 1 + side / SIDE_PER_SEARCH_STEP;
        }
        side
    }

    fn exact_sizes(&self) -> Vec<(usize, usize)> {
        let has_shape = self.rules.options.shape.is_some();
        let heights = if has_shape {
            let root = (self.letters + self.rules.message_length()).isqrt();
            (root..=(root * 2).clamp(SHAPE_SIDES_TRIED, MAX_SIDE)).step_by(1 + root / SIDE_PER_SHAPE_STEP)
        } else {
            (2..=MAX_SIDE).step_by(1)
        };
        let mut sizes = Vec::new();
        for rows in heights {
            // A shape must stay nearly square to be recognised.
            let widest = if has_shape { rows + 2 } else { (rows * WIDEST_RATIO).max(self.longest + 2) };
            for cols in rows.max(self.longest)..=widest.min(MAX_SIDE) {
                if let Some(cost) = self.exact_cost(rows, cols) {
                    sizes.push((cost, (rows, cols)));
                }
            }
        }
        sizes.sort_unstable();
        sizes.into_iter().take(MOST_EXACT_SIZES).map(|(_, size)| size).collect()
    }

    /// How poorly a size suits an exact leftover; `None` if the words would share too few letters or too many.
    fn exact_cost(&self, rows: usize, cols: usize) -> Option<i64> {
        let cells = match &self.rules.options.shape {
            Some(shape) => open_cells(&shape.mask(rows, cols)),
            None => rows * cols,
        };
        let shared = self.shared_letters(cells);
        let easy = self.easy_sharing();
        if shared < *easy.start() || shared > self.most_sharing() {
            return None;
        }
        let strain = (shared - self.ideal_sharing()).abs() + HARD_SHARING * (shared - easy.end()).max(0);
        Some(OBLONG * (cols - rows) as i64 / rows as i64 + STRAIN * strain / self.words as i64)
    }

    /// Why counting alone rules this grid out, if it does.
    pub fn impossibility(&self, mask: &Grid<bool>) -> Option<Diagnostic> {
        let cells = open_cells(mask);
        let shared = self.shared_letters(cells);
        let fewest = *self.easy_sharing().start();
        if self.rules.message_length() >= cells {
            let message =
                format!("The hidden answer leaves no room for words in {}.", counted(cells, "cell"));
            return Some(Diagnostic::error(message));
        }
        if !self.rules.is_exact() || shared >= fewest {
            return None;
        }
        let letters = self.letters;
        let left = self.rules.message_length();
        let short = counted((fewest - shared) as usize, "letter");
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

    /// Whether the longest word has a line in an allowed direction.
    pub fn holds_longest(&self, mask: &Grid<bool>) -> bool {
        self.rules.longest_line(mask) >= self.longest
    }

    /// The same for a size of our choosing. That is wide enough for the word, so only a shape is measured.
    pub fn shape_holds_longest(&self, mask: &Grid<bool>) -> bool {
        self.rules.options.shape.is_none() || self.holds_longest(mask)
    }

    pub fn is_hopeless(&self, mask: &Grid<bool>) -> bool {
        let cells = open_cells(mask).saturating_sub(self.rules.message_length());
        let densest = if self.rules.shares_letters() { HOPELESS_DENSITY } else { 100 };
        self.letters * 100 > cells * densest
    }

    /// Whether a search is likely to be repaid, where there is something else to try.
    pub fn is_worth_trying(&self, mask: &Grid<bool>) -> bool {
        let needs_too_much_sharing =
            self.rules.is_exact() && self.shared_letters(open_cells(mask)) > self.most_sharing();
        let holds_pins =
            self.rules.pins.values().all(|span| span.cells().all(|pos| mask.get(pos) == Some(&true)));
        holds_pins && !self.is_hopeless(mask) && !needs_too_much_sharing && self.impossibility(mask).is_none()
    }

    /// The most shared letters that a patient search finds: a third more than are readily found.
    fn most_sharing(&self) -> i64 {
        self.easy_sharing().end() * 4 / 3
    }
}
