//! Fits words into a fixed frame by ruin and recreate.
//!
//! Each step lifts a few neighbouring words and regrows by most crossings, kept as in annealing. The grid
//! may fall into pieces on the way, at a price. With symmetry, words go in and out in pairs of one length.

use super::lattice::{Lattice, Slot};
use crate::generate::Symmetry;
use crate::generate::alphabet::Code;
use crate::generate::effort::{Dice, Meter};
use crate::generate::pieces::Pieces;

/// What a weave costs: each word left out and each of its letters, and each separate piece.
const UNPLACED_WORD: i64 = 60;
const UNPLACED_LETTER: i64 = 8;
const PIECE: i64 = 60;
/// Each crossing takes this off the cost, since it frees a cell.
const CROSSING: i64 = 25;
const TEMPERATURE: i64 = 10;
/// Words that are still out gain weight after this many steps.
const REWEIGH_EVERY: u64 = 30;
/// What a slot is worth: each crossing, joining two pieces, and the random part.
const CROSSING_MERIT: i32 = 40;
const JOIN_MERIT: i32 = 40;
const MERIT_NOISE: i32 = 50;
const MOST_LIFTED: usize = 4;

/// Each word's slot, in one connected piece.
pub type Weave = Vec<Option<Slot>>;

pub struct Weaver<'a> {
    lattice: Lattice<'a>,
    symmetry: Symmetry,
    /// Words from this number on are spare partners: at most one of each length is used.
    own: usize,
    partners: Vec<usize>,
    weights: Vec<i64>,
    pieces: Pieces,
    piece_count: usize,
    moved: Vec<(usize, Option<Slot>, usize)>,
    work: u64,
}

impl<'a> Weaver<'a> {
    pub fn new(words: &'a [Vec<Code>], own: usize, size: (usize, usize), symmetry: Symmetry) -> Self {
        Self {
            lattice: Lattice::new(words, size),
            symmetry,
            own,
            partners: (0..words.len()).collect(),
            weights: words[..own]
                .iter()
                .map(|word| UNPLACED_WORD + UNPLACED_LETTER * word.len() as i64)
                .collect(),
            pieces: Pieces::default(),
            piece_count: 0,
            moved: Vec::new(),
            work: 0,
        }
    }

    /// Starts from as much of an earlier weave as fits, moved up and left by `shift`.
    pub fn start_from(&mut self, weave: &Weave, shift: (usize, usize)) {
        let moved = |slot: Slot| {
            Some(Slot { row: slot.row.checked_sub(shift.0)?, col: slot.col.checked_sub(shift.1)?, ..slot })
        };
        let mut waiting: Vec<(usize, Slot)> =
            (0..).zip(weave).filter_map(|(word, slot)| Some((word, moved((*slot)?)?))).collect();
        waiting.retain(|&(_, slot)| slot.row < self.lattice.size.0 && slot.col < self.lattice.size.1);
        // A word that touches another at a corner fits only once the word through both is in.
        for _ in 0..2 {
            for &(word, slot) in &waiting {
                if self.lattice.slots[word].is_none() && self.lattice.fit(word, slot).is_some() {
                    self.lattice.put(word, slot);
                }
            }
        }
    }

    /// Searches for `steps`, or until `enough` of the user's words hang together. Returns how many did.
    pub fn weave(
        &mut self,
        enough: usize,
        steps: u64,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> (usize, Weave) {
        let stop = meter.spent() + steps;
        let mut best = (0, vec![None; self.partners.len()]);
        self.regrow(dice, i64::MAX);
        let mut cost = self.cost();
        for step in 1.. {
            let placed = self.own - self.unplaced().count();
            if placed > best.0 {
                let (count, weave) = self.largest_piece();
                best = if count > best.0 { (count, weave) } else { best };
            }
            if best.0 >= enough || !meter.spend(std::mem::take(&mut self.work)) || meter.spent() > stop {
                break;
            }
            if step % REWEIGH_EVERY == 0 {
                self.unplaced().collect::<Vec<_>>().into_iter().for_each(|word| self.weights[word] += 1);
                cost = self.cost();
            }
            let piece_count = self.piece_count;
            self.moved.clear();
            self.ruin(dice);
            let ceiling = cost + dice.slack(TEMPERATURE);
            self.regrow(dice, ceiling);
            if self.cost() <= ceiling {
                cost = self.cost();
            } else {
                self.revert();
                self.piece_count = piece_count;
            }
        }
        best
    }

    fn largest_piece(&mut self) -> (usize, Weave) {
        self.lattice.join(&mut self.pieces);
        self.work += self.own as u64 * 4;
        let piece = self.pieces.largest(self.lattice.placed().map(|(word, _)| word));
        let mut weave = vec![None; self.partners.len()];
        piece.iter().for_each(|&word| weave[word] = self.lattice.slots[word]);
        // A piece apart from its mirror image is not symmetric.
        let whole = piece.iter().all(|&word| weave[self.partners[word]].is_some());
        (if whole { piece.iter().filter(|&&word| word < self.own).count() } else { 0 }, weave)
    }

    fn unplaced(&self) -> impl Iterator<Item = usize> {
        (0..self.own).filter(|&word| self.lattice.slots[word].is_none())
    }

    fn cost(&self) -> i64 {
        self.unplaced().map(|word| self.weights[word]).sum::<i64>() + PIECE * self.piece_count as i64
            - CROSSING * self.lattice.crossings
    }

    fn ruin(&mut self, dice: &mut Dice) {
        let (rows, cols) = self.lattice.size;
        let (mut row, mut col) = (dice.below(rows), dice.below(cols));
        let wanted = 1 + dice.below(MOST_LIFTED);
        for _ in 0..40 {
            self.lattice.words_at(row, col).take(1).for_each(|word| self.take(word));
            if self.moved.len() >= wanted {
                break;
            }
            row = (row + dice.below(3)).saturating_sub(1).min(rows - 1);
            col = (col + dice.below(3)).saturating_sub(1).min(cols - 1);
        }
        if self.moved.is_empty() || dice.one_in(2) {
            self.take(dice.below(self.own));
        }
        // A word left crossing nothing is better off looking for a new place.
        for at in 0..self.moved.len() {
            let (word, Some(slot), _) = self.moved[at] else { continue };
            let crossers: Vec<usize> =
                self.lattice.crossers(slot, self.length(word)).map(|(_, other)| other).collect();
            for other in crossers {
                if self.lattice.slots[other]
                    .is_some_and(|slot| self.lattice.crossers(slot, self.length(other)).next().is_none())
                {
                    self.take(other);
                }
            }
        }
    }

    fn length(&self, word: usize) -> usize {
        self.lattice.words[word].len()
    }

    fn take(&mut self, word: usize) {
        let Some(slot) = self.lattice.lift(word) else { return };
        self.moved.push((word, Some(slot), self.partners[word]));
        self.take(self.partners[word]);
        // Two words that crossed it side by side would now spell a stray one.
        loop {
            let crossers = || self.lattice.crossers(slot, self.length(word));
            let Some(((_, other), _)) = crossers().zip(crossers().skip(1)).find(|(a, b)| a.0 + 1 == b.0)
            else {
                break;
            };
            self.take(other);
        }
    }

    fn revert(&mut self) {
        while let Some((word, slot, partner)) = self.moved.pop() {
            match slot {
                Some(slot) => self.lattice.put(word, slot),
                None => drop(self.lattice.lift(word)),
            }
            self.partners[word] = partner;
        }
    }

    /// Stops early once the words that found no place have made the step hopeless.
    fn regrow(&mut self, dice: &mut Dice, ceiling: i64) {
        self.piece_count = self.lattice.join(&mut self.pieces);
        self.work += self.own as u64 * 3;
        let mut order: Vec<(i32, usize)> =
            self.unplaced().map(|word| (self.length(word) as i32 + dice.noise(8), word)).collect();
        order.sort_unstable();
        let mut lost = PIECE - CROSSING * self.lattice.crossings;
        let mut failed = Vec::new();
        while let Some((_, word)) = order.pop() {
            let before = self.lattice.crossings;
            if self.lattice.slots[word].is_none() && !self.insert(word, dice) {
                lost += self.weights[word];
                failed.push(word);
            }
            lost -= CROSSING * (self.lattice.crossings - before);
            if lost - 2 * CROSSING * order.len() as i64 > ceiling && self.symmetry == Symmetry::None {
                return;
            }
        }
        if ceiling == i64::MAX {
            failed.retain(|&word| self.lattice.slots[word].is_none() && !self.insert(word, dice));
        }
    }

    fn insert(&mut self, word: usize, dice: &mut Dice) -> bool {
        let mut choices: Vec<(i32, Slot)> = Vec::new();
        for slot in self.lattice.offers(word) {
            self.work += 1;
            if let Some(crossings) = self.lattice.fit(word, slot) {
                let mut roots = self
                    .lattice
                    .crossers(slot, self.lattice.words[word].len())
                    .map(|(_, other)| self.pieces.root(other));
                let first = roots.next();
                let joins = i32::from(roots.any(|root| Some(root) != first));
                choices.push((
                    CROSSING_MERIT * crossings as i32 + JOIN_MERIT * joins + dice.noise(MERIT_NOISE),
                    slot,
                ));
            }
        }
        if self.piece_count == 0 {
            choices.extend(self.openings(word, dice).into_iter().map(|slot| (0, slot)));
        }
        choices.sort_by_key(|&(merit, _)| -merit);
        choices.into_iter().any(|(_, slot)| self.place_with_partner(word, slot, dice))
    }

    /// Where the first word can go: in the middle, and with symmetry exactly so.
    fn openings(&self, word: usize, dice: &mut Dice) -> Vec<Slot> {
        let ((rows, cols), length) = (self.lattice.size, self.length(word));
        let across =
            cols.checked_sub(length).map(|spare| Slot { row: rows / 2, col: spare / 2, down: false });
        let down = rows.checked_sub(length).map(|spare| Slot { row: spare / 2, col: cols / 2, down: true });
        let mut slots: Vec<Slot> =
            across.into_iter().chain(down).filter(|&slot| self.image(slot, length) == slot).collect();
        dice.shuffle(&mut slots);
        slots
    }

    fn image(&self, slot: Slot, length: usize) -> Slot {
        let last =
            if slot.down { (slot.row + length - 1, slot.col) } else { (slot.row, slot.col + length - 1) };
        let (row, col) = [(slot.row, slot.col), last]
            .map(|cell| self.symmetry.image(cell, self.lattice.size))
            .into_iter()
            .min()
            .unwrap_or(last);
        Slot { row, col, ..slot }
    }

    fn place_with_partner(&mut self, word: usize, slot: Slot, dice: &mut Dice) -> bool {
        let (length, count) = (self.length(word), self.partners.len());
        let image = self.image(slot, length);
        self.lattice.put(word, slot);
        let mut partner = Some(word).filter(|_| image == slot);
        if partner.is_none() {
            let free = |other: &usize| self.length(*other) == length && self.lattice.slots[*other].is_none();
            let spare_used = (self.own..count).any(|other| self.length(other) == length && !free(&other));
            let first = dice.below(self.own);
            let others =
                (first..self.own).chain(0..first).chain(self.own..if spare_used { self.own } else { count });
            partner = others.filter(free).find(|&other| self.lattice.fit(other, image).is_some());
            self.work += count as u64 / 4;
        }
        let Some(partner) = partner else {
            self.lattice.lift(word);
            return false;
        };
        if partner != word {
            self.lattice.put(partner, image);
        }
        for (placed, slot, other) in
            [(word, slot, partner), (partner, image, word)].into_iter().take(1 + usize::from(partner != word))
        {
            self.moved.push((placed, None, self.partners[placed]));
            self.partners[placed] = other;
            self.piece_count += 1;
            for (_, crossed) in self.lattice.crossers(slot, length) {
                self.piece_count =
                    self.piece_count.saturating_sub(usize::from(self.pieces.join(placed, crossed)));
            }
        }
        self.work += 10;
        true
    }
}
