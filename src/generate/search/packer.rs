//! Places words by ruin and recreate.
//!
//! Each step lifts the words around one cell and a few others, puts back every unplaced word, longest
//! first, at its best place plus noise, and keeps the result as in annealing. Words that stay out gain
//! weight for a while.

use super::board::{Board, Item, Move, Place};
use super::goal::{Crossing, Goal, Leftover};
use super::scout::Scout;
use super::watch::Watch;
use crate::generate::effort::{Dice, Meter};

/// What a board costs. A word left out counts this, and more by the square of its length.
const UNPLACED_WORD: i64 = 100;
const UNPLACED_SQUARE: i64 = 3;
const MISSING_DIAGONAL: i64 = 30;
const BUNCHED_WORD: i64 = 25;
/// In an edit, each word that is not where it was.
const MOVED_WORD: i64 = 45;
const REWEIGH_EVERY: u64 = 50;
const WEIGHT_GAIN: i64 = 12;
/// Gains are halved this often. Left to pile up, they make tight lists fail more often.
const FADE_EVERY: u64 = 15 * REWEIGH_EVERY;
/// Shuffles the longest-first order, in tenths of a letter.
const ORDER_NOISE: i32 = 40;
/// So many steps with nothing wrong but the look of the grid lower the quota of diagonals by one. With that
/// met, they let long words lie together.
const LOOKS_PATIENCE: u32 = 1500;
/// Holding every word matters more than looks, which are given up by this share of the budget, in hundredths.
const LOOKS_GIVEN_UP_AT: i32 = 70;
/// A search that is still two words short after this share of a long budget will not succeed, nor one that is
/// three or more short after that share.
const TWO_SHORT_GIVES_UP_AT: u64 = 25;
const MORE_SHORT_GIVES_UP_AT: u64 = 10;
const LONG_BUDGET: u64 = 20_000_000;
/// How many of a word's best places are tried for fairness before it is left for later.
const FAIR_TRIES: usize = 12;
/// Words this short are often spelled by accident, so with any of them each placing is checked at once.
const SHORT_WORD: usize = 3;
/// The walk that looks for words to lift ends after so many cells, in case it finds too few.
const LONGEST_WALK: usize = 40;
/// An edit lifts at most so many words around a cell at first, and one more each time it has taken so many steps.
const EDIT_NEAR: usize = 2;
const EDIT_WIDENS_EVERY: usize = 500;
/// One time in so many a word tries elsewhere than home, if a hidden answer or a connection may need it there.
const LEAVES_HOME_ODDS: usize = 3;
/// No word is asked to share more than five letters, in tenths.
const MOST_OWED_TENTHS: i64 = 50;
/// Words seldom average more shared letters than this.
const HOPED_SHARING: i64 = 2;
/// The meter's steps for a step of this search, and for placing a word with and without checking it.
const STEP_WORK: u64 = 20;
const CHECKED_PLACING_WORK: u64 = 40;
const UNCHECKED_PLACING_WORK: u64 = 15;

struct Tuning {
    /// The cost of each letter that the words share too few, or for an exact leftover too many.
    owed_letter: i64,
    /// The cost of each piece after the first, where the words must hang together.
    extra_piece: i64,
    temperature: i64,
    /// The most words lifted around one cell, and from anywhere.
    near: usize,
    far: usize,
}

/// Packing tightly needs large, hot steps. Hitting an exact leftover needs small, cool ones.
const PACKING: Tuning = Tuning { owed_letter: 60, extra_piece: 200, temperature: 55, near: 13, far: 4 };
const AIMING: Tuning = Tuning { owed_letter: 30, extra_piece: 50, temperature: 12, near: 5, far: 2 };

/// The fewest words that have been out so far, and the places at that time.
pub struct Best {
    pub unplaced: usize,
    pub places: Vec<Option<Place>>,
}

/// An unplaced word's turn to be put back. The greatest goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    /// A word that is new in an edit goes first, or those lifted to make room would take it back.
    is_urgent: bool,
    noisy_length: i32,
    item: usize,
}

pub struct Packer<'a> {
    pub board: Board,
    pub best: Best,
    /// Set for a part of a grid, where starting again is better than going on.
    pub most_steps: Option<u64>,
    watch: &'a Watch,
    goal: Goal,
    tuning: Tuning,
    scout: Scout,
    unplaced: Vec<usize>,
    weights: Vec<i64>,
    /// The moves of this step.
    moved: Vec<Move>,
    /// In a tight grid most steps are undone and faults are rare, so only the steps kept are checked.
    checks_late: bool,
    /// A finished board was unfair.
    was_disturbed: bool,
    steps: u64,
    only_looks_wrong: u32,
    long_words: Vec<usize>,
}

impl<'a> Packer<'a> {
    pub fn new(board: Board, watch: &'a Watch, goal: Goal) -> Self {
        let count = board.items.len();
        Self {
            best: Best { unplaced: count + 1, places: Vec::new() },
            most_steps: None,
            tuning: if goal.is_exact() { AIMING } else { PACKING },
            scout: Scout::new(&goal, &board),
            unplaced: (0..count).filter(|&item| board.places[item].is_none()).collect(),
            weights: board.items.iter().map(first_weight).collect(),
            moved: Vec::new(),
            checks_late: false,
            was_disturbed: false,
            steps: 0,
            only_looks_wrong: 0,
            long_words: (0..count).filter(|&item| board.items[item].is_long).collect(),
            board,
            watch,
            goal,
        }
    }

    /// Searches until the goal is met, or the meter runs out.
    pub fn pack(&mut self, dice: &mut Dice, meter: &mut Meter<'_>) -> bool {
        self.checks_late = false;
        self.recreate(dice, meter, i64::MAX);
        self.scout.spreads = false;
        self.checks_late = self.goal.crossing == Crossing::Heavy
            && self.board.items.iter().all(|item| item.codes.len() > SHORT_WORD);
        let mut cost = self.cost();
        loop {
            if self.unplaced.len() < self.best.unplaced {
                self.best = Best { unplaced: self.unplaced.len(), places: self.board.places.clone() };
            }
            if !meter.spend(std::mem::take(&mut self.scout.work) + STEP_WORK) || self.is_past_hope(meter) {
                return false;
            }
            let is_sound = self.unplaced.is_empty()
                && self.goal.is_met_by(self.board.free_count)
                && self.scout.connections.count <= 1;
            if is_sound && self.looks_will_do() {
                return true;
            }
            self.steps += 1;
            if self.steps.is_multiple_of(REWEIGH_EVERY) {
                self.reweigh(meter);
                cost = self.cost();
            }
            cost = self.step(cost + dice.slack(self.tuning.temperature), dice, meter).unwrap_or(cost);
        }
    }

    fn is_past_hope(&self, meter: &Meter<'_>) -> bool {
        let gives_up_at = match self.best.unplaced {
            0 | 1 => 100,
            2 => TWO_SHORT_GIVES_UP_AT,
            _ => MORE_SHORT_GIVES_UP_AT,
        };
        let is_stuck = meter.budget() >= LONG_BUDGET
            && meter.percent_spent() > gives_up_at
            && self.steps > self.weights.len() as u64;
        self.most_steps.map_or(is_stuck, |most| self.steps > most)
    }

    /// Asks for less each time that looks alone have held a sound board back for long.
    fn looks_will_do(&mut self) -> bool {
        let lacks_diagonals = self.goal.missing_diagonals(&self.board) > 0;
        if !lacks_diagonals && self.bunched_words() == 0 {
            return true;
        }
        self.only_looks_wrong += 1;
        if self.only_looks_wrong.is_multiple_of(LOOKS_PATIENCE) {
            if lacks_diagonals {
                self.goal.diagonals -= 1;
            } else {
                self.goal.parts_long_words = false;
            }
        }
        false
    }

    fn bunched_words(&self) -> usize {
        let is_bunched = |&&item: &&usize| {
            self.board.places[item].is_some_and(|place| self.board.is_beside_long_word(item, place))
        };
        if self.goal.parts_long_words { self.long_words.iter().filter(is_bunched).count() } else { 0 }
    }

    fn moved_words(&self) -> usize {
        if !self.goal.keeps_places {
            return 0;
        }
        let words = self.board.items.iter().zip(&self.board.places);
        words.filter(|(item, place)| item.home.is_some() && item.home != **place).count()
    }

    /// Lifts a word that has a part in a fault, or failing that any word, so that packing goes on.
    pub fn disturb(&mut self, fault: &[usize], dice: &mut Dice) {
        let culprits: Vec<usize> = fault
            .iter()
            .flat_map(|&cell| self.board.words_on(cell))
            .filter(|&item| !self.board.items[item].is_pinned)
            .collect();
        self.take(dice.pick(&culprits).copied().unwrap_or_else(|| dice.below(self.weights.len())));
        self.was_disturbed = true;
        if !self.goal.keeps_places {
            self.ruin(dice);
        }
    }

    /// Returns the new cost, or undoes the step if that is above the ceiling.
    fn step(&mut self, ceiling: i64, dice: &mut Dice, meter: &mut Meter<'_>) -> Option<i64> {
        let unplaced = self.unplaced.clone();
        let pieces = self.scout.connections.count;
        self.moved.clear();
        self.ruin(dice);
        self.recreate(dice, meter, ceiling);
        let cost = self.cost();
        if cost <= ceiling && (!self.checks_late || self.moves_are_fair()) {
            return Some(cost);
        }
        while let Some(Move { item, from }) = self.moved.pop() {
            match from {
                Some(place) => self.board.put(item, place),
                None => _ = self.board.lift(item),
            }
        }
        self.unplaced = unplaced;
        self.scout.connections.count = pieces;
        None
    }

    /// A word that went back where it was needs no check.
    fn moves_are_fair(&self) -> bool {
        let is_fair = |item: usize| {
            self.board.places[item].is_none_or(|place| {
                self.moved.contains(&Move { item, from: Some(place) })
                    || self.watch.allows_word(&self.board, item, place)
            })
        };
        self.moved.iter().filter(|moved| moved.from.is_none()).all(|moved| is_fair(moved.item))
    }

    /// The letters that the words still out must share, beyond fitting into the free cells.
    fn owed(&self, unplaced_letters: usize) -> i64 {
        (unplaced_letters + self.goal.leftover_cells()) as i64 - self.board.free_count as i64
    }

    fn unplaced_letters(&self) -> usize {
        self.unplaced.iter().map(|&item| self.board.items[item].codes.len()).sum()
    }

    fn cost(&self) -> i64 {
        let owed = self.owed(self.unplaced_letters());
        // A word still out can be expected to share one letter.
        let off_target = match self.goal.leftover {
            Leftover::Exactly(_) => (owed - self.unplaced.len() as i64).abs(),
            // An edit needs room enough, and gains nothing from packing tighter.
            Leftover::AtLeast(_) if self.goal.keeps_places => owed.max(0),
            Leftover::AtLeast(_) => owed,
        };
        self.unplaced.iter().map(|&item| self.weights[item]).sum::<i64>()
            + self.tuning.owed_letter * off_target
            + self.tuning.extra_piece * self.scout.connections.count.saturating_sub(1) as i64
            + MISSING_DIAGONAL * i64::from(self.goal.missing_diagonals(&self.board))
            + BUNCHED_WORD * self.bunched_words() as i64
            + MOVED_WORD * self.moved_words() as i64
    }

    fn reweigh(&mut self, meter: &Meter<'_>) {
        for &item in &self.unplaced {
            self.weights[item] += WEIGHT_GAIN;
        }
        if self.steps.is_multiple_of(FADE_EVERY) {
            for (weight, item) in self.weights.iter_mut().zip(&self.board.items) {
                *weight = weight.midpoint(first_weight(item));
            }
        }
        // The most diagonals that may be asked for falls from half of the words to none as the budget is spent.
        let left = (LOOKS_GIVEN_UP_AT - meter.percent_spent() as i32).max(0);
        self.goal.diagonals =
            self.goal.diagonals.min(self.weights.len() as i32 * left / (2 * LOOKS_GIVEN_UP_AT));
        self.goal.parts_long_words &= left > LOOKS_GIVEN_UP_AT / 2;
    }

    fn take(&mut self, item: usize) {
        if !self.board.items[item].is_pinned
            && let Some(place) = self.board.lift(item)
        {
            self.moved.push(Move { item, from: Some(place) });
            self.unplaced.push(item);
        }
    }

    fn ruin(&mut self, dice: &mut Dice) {
        // An edit disturbs as few words as will do, and more only as it goes on failing.
        let (near, far) = if self.goal.keeps_places {
            ((EDIT_NEAR + self.steps as usize / EDIT_WIDENS_EVERY).min(self.tuning.near), 1)
        } else {
            (self.tuning.near, self.tuning.far)
        };
        let mut cell = self.board.open[dice.below(self.board.open.len())];
        let wanted = self.moved.len() + 1 + dice.below(near);
        for _ in 0..LONGEST_WALK {
            let first = self.board.words_on(cell).next();
            if let Some(item) = first {
                self.take(item);
            }
            if self.moved.len() >= wanted {
                break;
            }
            cell = self.board.random_neighbour(cell, dice).unwrap_or(cell);
        }
        for _ in 0..dice.below(far + 1) {
            self.take(dice.below(self.weights.len()));
        }
    }

    /// Tries every unplaced word, but stops once the cost is all but sure to pass the ceiling.
    fn recreate(&mut self, dice: &mut Dice, meter: &mut Meter<'_>, ceiling: i64) {
        self.scout.work += self.scout.connections.survey(&self.board);
        let mut letters = self.unplaced_letters();
        let turn = |item: usize| {
            let Item { codes, home, .. } = &self.board.items[item];
            Turn {
                is_urgent: home.is_none() || !self.moved.iter().any(|moved| moved.item == item),
                noisy_length: codes.len() as i32 * 10 + dice.noise(ORDER_NOISE),
                item,
            }
        };
        let mut order: Vec<Turn> = self.unplaced.drain(..).map(turn).collect();
        order.sort_unstable();
        let mut failed_weight = 0;
        let mut failed_letters = 0;
        while let Some(Turn { item, .. }) = order.pop() {
            let to_come = order.len() as i64 + 1;
            let length = self.board.items[item].codes.len();
            let owed_tenths =
                (self.owed(letters) * 10 / to_come).clamp(-MOST_OWED_TENTHS, MOST_OWED_TENTHS) as i32;
            let owed_at_best = if self.goal.is_exact() {
                0
            } else {
                self.owed(letters + failed_letters) - HOPED_SHARING * to_come - 1
            };
            let has_hope = failed_weight + self.tuning.owed_letter * owed_at_best <= ceiling
                && meter.spend(std::mem::take(&mut self.scout.work));
            letters -= length;
            if has_hope && (self.put_at_home(item, dice) || self.insert(item, owed_tenths, dice)) {
                self.moved.push(Move { item, from: None });
                self.scout.note_placed(&self.board, item);
            } else {
                failed_weight += self.weights[item];
                failed_letters += length;
                self.unplaced.push(item);
            }
        }
    }

    /// Whether an edit can need words to move that are in nobody's way.
    fn needs_moves(&self) -> bool {
        self.goal.is_exact() || self.goal.connected || self.was_disturbed
    }

    fn put_at_home(&mut self, item: usize, dice: &mut Dice) -> bool {
        let Some(home) = self.board.items[item].home else { return false };
        let may_share = self.goal.crossing != Crossing::Never;
        let is_free = self.board.fit(item, home).is_some_and(|shared| shared == 0 || may_share);
        if !is_free || self.needs_moves() && dice.one_in(LEAVES_HOME_ODDS) {
            return false;
        }
        let is_fair = self.watch.put_if_fair(&mut self.board, item, home);
        if is_fair {
            self.scout.work += CHECKED_PLACING_WORK;
        }
        is_fair
    }

    /// Puts a word in the best of its places that is fair.
    fn insert(&mut self, item: usize, owed_tenths: i32, dice: &mut Dice) -> bool {
        self.scout.gather(&self.board, &self.goal, item, owed_tenths, dice);
        for _ in 0..FAIR_TRIES {
            let Some(place) = self.scout.take_best() else { break };
            if self.checks_late {
                self.scout.work += UNCHECKED_PLACING_WORK;
                self.board.put(item, place);
                return true;
            }
            self.scout.work += CHECKED_PLACING_WORK;
            if self.watch.put_if_fair(&mut self.board, item, place) {
                return true;
            }
        }
        false
    }
}

fn first_weight(item: &Item) -> i64 {
    UNPLACED_WORD + UNPLACED_SQUARE * item.codes.len().pow(2) as i64
}
