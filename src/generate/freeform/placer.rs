//! Fits words into a fixed frame by ruin and recreate.
//!
//! Each step lifts a few neighbouring words and regrows by most crossings, kept as in annealing. The grid
//! may fall into pieces on the way, at a price. With symmetry, words go in and out in pairs of one length.

use super::board::{Board, Frame, Layout, Slot, Words};
use crate::generate::effort::{Dice, Meter};
use crate::generate::pieces::Pieces;
use crate::generate::recipe::Symmetry;
use crate::model::alphabet::Code;

/// What a layout costs: each word left out and each of its letters, and each separate piece.
const UNPLACED_WORD: i64 = 60;
const UNPLACED_LETTER: i64 = 8;
const PIECE: i64 = 60;
/// Each crossing takes this off the cost, since it frees a cell.
const CROSSING: i64 = 25;
/// An added word costs more than its crossing saves, and less than the word that it lets in.
const ADDED_WORD: i64 = 45;
/// In an edit: each word that is not where it was, and each row or column by which a word enlarges the grid.
const MOVED_WORD: i64 = 70;
const GROWTH: i64 = 4;
const TEMPERATURE: i64 = 10;
/// Words that are still out gain weight after this many steps.
const REWEIGH_EVERY: u64 = 30;
/// What a slot is worth: each crossing, joining two pieces, and the random part.
const CROSSING_MERIT: i32 = 40;
const JOIN_MERIT: i32 = 40;
const HOME_MERIT: i32 = 75;
const GROWTH_MERIT: i32 = -10;
const MERIT_NOISE: i32 = 50;
const MOST_LIFTED: usize = 4;
/// Spare words tried as a bridge for each word that has no crossing.
const BRIDGES_TRIED: usize = 6;

/// Where the words were before an edit.
struct Homes {
    slots: Layout,
    frame: Frame,
}

/// A word's slot and partner before a step moved it.
struct Move {
    word: usize,
    slot: Option<Slot>,
    partner: usize,
}

pub struct Placer<'a> {
    words: Words<'a>,
    board: Board<'a>,
    symmetry: Symmetry,
    /// Steps to go on for once enough words are in, looking for a cheaper way.
    polish: u64,
    homes: Option<Homes>,
    /// The word in each word's mirror image, which may be itself.
    partners: Vec<usize>,
    weights: Vec<i64>,
    pieces: Pieces,
    piece_count: usize,
    moved: Vec<Move>,
    work: u64,
}

impl<'a> Placer<'a> {
    pub fn new(words: Words<'a>, size: (usize, usize), symmetry: Symmetry, polish: u64) -> Self {
        let weight = |word: &Vec<Code>| UNPLACED_WORD + UNPLACED_LETTER * word.len() as i64;
        Self {
            words,
            board: Board::new(words.codes, size),
            symmetry,
            polish,
            homes: None,
            partners: (0..words.codes.len()).collect(),
            weights: words.codes[..words.own].iter().map(weight).collect(),
            pieces: Pieces::default(),
            piece_count: 0,
            moved: Vec::new(),
            work: 0,
        }
    }

    /// Starts from as much of an earlier layout as fits.
    pub fn start_from(&mut self, layout: &Layout) {
        // A word that touches another at a corner fits only once the word through both is in.
        for _ in 0..3 {
            for (word, slot) in layout.iter().enumerate().filter_map(|(word, slot)| Some((word, (*slot)?))) {
                if self.board.slots[word].is_none() && self.board.fit(word, slot).is_some() {
                    self.board.put(word, slot);
                }
            }
        }
        let placed: Vec<(usize, Slot)> = self.board.placed().collect();
        let mut unpaired = Vec::new();
        for &(word, slot) in &placed {
            let image = self.image(slot, self.length(word));
            match placed
                .iter()
                .find(|&&(other, slot)| slot == image && self.length(other) == self.length(word))
            {
                Some(&(partner, _)) => self.partners[word] = partner,
                None => unpaired.push(word),
            }
        }
        for word in unpaired {
            self.take(word);
        }
    }

    /// Starts from an earlier layout in `frame`, and prefers layouts that differ little from it.
    pub fn stay_near(&mut self, slots: Layout, frame: Frame) {
        self.start_from(&slots);
        self.homes = Some(Homes { slots, frame });
    }

    /// Searches for `steps`, or until `enough` of the user's words hang together. Returns the best piece seen.
    pub fn search(&mut self, enough: usize, steps: u64, dice: &mut Dice, meter: &mut Meter<'_>) -> Layout {
        let mut stop = meter.spent() + steps;
        let (mut best, mut best_count, mut best_price) = (self.words.empty_layout(), 0, i64::MAX);
        self.regrow(dice, i64::MAX);
        let mut cost = self.cost();
        for step in 1.. {
            let placed = self.words.own - self.unplaced().count();
            if placed > best_count || placed >= enough && self.piece_count == 1 && self.price() < best_price {
                let piece = self.largest_piece();
                let count = self.words.count_in(&piece);
                if count > best_count || count >= enough {
                    stop = if best_count < enough && count >= enough {
                        meter.spent() + self.polish
                    } else {
                        stop
                    };
                    (best, best_count, best_price) = (piece, count, self.price());
                }
            }
            let is_done = best_count >= enough && (self.polish == 0 || best_price == 0);
            if is_done || !meter.spend(std::mem::take(&mut self.work)) || meter.spent() > stop {
                break;
            }
            if step % REWEIGH_EVERY == 0 {
                for word in self.unplaced().collect::<Vec<_>>() {
                    self.weights[word] += 1;
                }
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
                self.revert_to(0);
                self.piece_count = piece_count;
            }
        }
        best
    }

    /// Empty if that piece lies apart from its mirror image, and so is not symmetric.
    fn largest_piece(&mut self) -> Layout {
        self.board.join(&mut self.pieces);
        self.work += self.words.own as u64 * 4;
        let piece = self.pieces.largest(self.board.placed().map(|(word, _)| word));
        let mut layout = self.words.empty_layout();
        for &word in &piece {
            layout[word] = self.board.slots[word];
        }
        if piece.iter().all(|&word| layout[self.partners[word]].is_some()) {
            layout
        } else {
            self.words.empty_layout()
        }
    }

    fn unplaced(&self) -> impl Iterator<Item = usize> {
        (0..self.words.own).filter(|&word| self.board.slots[word].is_none())
    }

    fn cost(&self) -> i64 {
        // An edit would otherwise leave the grid in pieces sooner than move the words that could join them.
        let piece = if self.homes.is_some() { PIECE + 3 * MOVED_WORD } else { PIECE };
        let unplaced_weight: i64 = self.unplaced().map(|word| self.weights[word]).sum();
        let urgency = if self.homes.is_some() { 3 } else { 1 };
        urgency * unplaced_weight + piece * self.piece_count as i64 - CROSSING * self.board.crossings
            + self.price()
    }

    /// What the user would rather not have: added words and, in an edit, moved words and a larger grid.
    fn price(&self) -> i64 {
        let added = self.board.slots[self.words.own..].iter().flatten().count();
        let Some(homes) = &self.homes else { return ADDED_WORD * added as i64 };
        let price = |(word, slot): (usize, Slot)| match homes.slots[word] {
            Some(home) if home == slot => 0,
            home => {
                let change =
                    if word >= self.words.own { ADDED_WORD } else { MOVED_WORD * i64::from(home.is_some()) };
                change + GROWTH * homes.frame.growth(slot, self.length(word)) as i64
            }
        };
        self.board.placed().map(price).sum()
    }

    fn ruin(&mut self, dice: &mut Dice) {
        let (rows, cols) = self.board.size;
        let Frame { top, left, rows: height, cols: width } =
            self.homes.as_ref().map_or(Frame { top: 0, left: 0, rows, cols }, |homes| homes.frame);
        let (mut row, mut col) = (top + dice.below(height), left + dice.below(width));
        let wanted = 1 + dice.below(MOST_LIFTED);
        for _ in 0..40 {
            if let Some(word) = self.board.words_at(row, col).next() {
                self.take(word);
            }
            if self.moved.len() >= wanted {
                break;
            }
            row = (row + dice.below(3)).saturating_sub(1).min(rows - 1);
            col = (col + dice.below(3)).saturating_sub(1).min(cols - 1);
        }
        if self.moved.is_empty() || dice.one_in(2) {
            self.take(dice.below(self.words.own));
        }
        // A word left crossing nothing is better off looking for a new place.
        for at in 0..self.moved.len() {
            let Move { word, slot: Some(slot), .. } = self.moved[at] else { continue };
            let crossers: Vec<usize> =
                self.board.crossers(slot, self.length(word)).map(|(_, other)| other).collect();
            for other in crossers {
                if self.board.slots[other]
                    .is_some_and(|slot| self.board.crossers(slot, self.length(other)).next().is_none())
                {
                    self.take(other);
                }
            }
        }
    }

    fn length(&self, word: usize) -> usize {
        self.board.words[word].len()
    }

    fn take(&mut self, word: usize) {
        let Some(slot) = self.board.lift(word) else { return };
        self.moved.push(Move { word, slot: Some(slot), partner: self.partners[word] });
        self.take(self.partners[word]);
        // Two words that crossed it side by side would now spell a stray one.
        loop {
            let crossers = || self.board.crossers(slot, self.length(word));
            let Some(((_, other), _)) = crossers().zip(crossers().skip(1)).find(|(a, b)| a.0 + 1 == b.0)
            else {
                break;
            };
            self.take(other);
        }
    }

    /// Undoes the step's moves after the first `kept`.
    fn revert_to(&mut self, kept: usize) {
        for Move { word, slot, partner } in self.moved.drain(kept..).rev() {
            match slot {
                Some(slot) => self.board.put(word, slot),
                None => drop(self.board.lift(word)),
            }
            self.partners[word] = partner;
        }
    }

    /// Stops early once the words that found no place have made the step hopeless.
    fn regrow(&mut self, dice: &mut Dice, ceiling: i64) {
        self.piece_count = self.board.join(&mut self.pieces);
        self.work += self.words.own as u64 * 3 + self.words.codes.len() as u64 / 16;
        let mut order: Vec<(i32, usize)> =
            self.unplaced().map(|word| (self.length(word) as i32 + dice.noise(8), word)).collect();
        order.sort_unstable();
        let mut lost = PIECE - CROSSING * self.board.crossings;
        let mut failed = Vec::new();
        while let Some((_, word)) = order.pop() {
            let before = self.board.crossings;
            if self.board.slots[word].is_none()
                && !self.insert(word, dice)
                && !self.insert_by_bridge(word, dice)
            {
                lost += self.weights[word];
                failed.push(word);
            }
            lost -= CROSSING * (self.board.crossings - before);
            if lost - 2 * CROSSING * order.len() as i64 > ceiling && self.symmetry == Symmetry::None {
                return;
            }
        }
        if ceiling == i64::MAX {
            failed.retain(|&word| self.board.slots[word].is_none() && !self.insert(word, dice));
        }
        for _ in 0..BRIDGES_TRIED {
            let pieces = self.piece_count;
            if pieces > 1 && self.words.has_spares() {
                self.try_spare(dice, |placer, _| placer.piece_count < pieces);
            }
        }
    }

    /// Adds a spare word that gives this one something to cross.
    fn insert_by_bridge(&mut self, word: usize, dice: &mut Dice) -> bool {
        let is_in = |placer: &mut Self, dice: &mut Dice| {
            placer.board.slots[word].is_some() || placer.insert(word, dice)
        };
        self.words.has_spares() && (0..BRIDGES_TRIED).any(|_| self.try_spare(dice, is_in))
    }

    /// Puts in a spare word at random, and takes it out again unless it then `helps`.
    fn try_spare(&mut self, dice: &mut Dice, helps: impl Fn(&mut Self, &mut Dice) -> bool) -> bool {
        let (spare, before) =
            (self.words.own + dice.below(self.words.codes.len() - self.words.own), self.moved.len());
        if self.board.slots[spare].is_some() || !self.insert(spare, dice) {
            return false;
        }
        if helps(self, dice) {
            return true;
        }
        self.revert_to(before);
        self.piece_count = self.board.join(&mut self.pieces);
        self.work += self.words.codes.len() as u64 / 16;
        false
    }

    fn insert(&mut self, word: usize, dice: &mut Dice) -> bool {
        let mut choices: Vec<(i32, Slot)> = Vec::new();
        for slot in self.board.offers(word) {
            self.work += 1;
            if let Some(crossings) = self.board.fit(word, slot) {
                let mut roots = self
                    .board
                    .crossers(slot, self.board.words[word].len())
                    .map(|(_, other)| self.pieces.root(other));
                let first = roots.next();
                let joins = i32::from(roots.any(|root| Some(root) != first));
                let nearness = self.homes.as_ref().map_or(0, |homes| {
                    let growth = homes.frame.growth(slot, self.board.words[word].len()) as i32;
                    if homes.slots[word] == Some(slot) { HOME_MERIT } else { GROWTH_MERIT * growth }
                });
                choices.push((
                    CROSSING_MERIT * crossings as i32
                        + JOIN_MERIT * joins
                        + nearness
                        + dice.noise(MERIT_NOISE),
                    slot,
                ));
            }
        }
        // At home a word may wait for the one that will cross it.
        let home = self
            .homes
            .as_ref()
            .and_then(|homes| homes.slots[word])
            .filter(|&home| self.board.fit(word, home) == Some(0));
        choices.extend(home.map(|home| (CROSSING_MERIT + dice.noise(MERIT_NOISE), home)));
        if self.piece_count == 0 {
            choices.extend(self.openings(word, dice).into_iter().map(|slot| (0, slot)));
        }
        choices.sort_by_key(|&(merit, _)| -merit);
        choices.into_iter().any(|(_, slot)| self.place_with_partner(word, slot, dice))
    }

    /// Where the first word can go: in the middle, and with symmetry exactly so.
    fn openings(&self, word: usize, dice: &mut Dice) -> Vec<Slot> {
        let ((rows, cols), length) = (self.board.size, self.length(word));
        let across =
            cols.checked_sub(length).map(|spare| Slot { row: rows / 2, col: spare / 2, down: false });
        let down = rows.checked_sub(length).map(|spare| Slot { row: spare / 2, col: cols / 2, down: true });
        let mut slots: Vec<Slot> =
            across.into_iter().chain(down).filter(|&slot| self.image(slot, length) == slot).collect();
        dice.shuffle(&mut slots);
        slots
    }

    fn image(&self, slot: Slot, length: usize) -> Slot {
        let last = slot.cell(length - 1);
        let (row, col) = [(slot.row, slot.col), last]
            .map(|cell| self.symmetry.image(cell, self.board.size))
            .into_iter()
            .min()
            .unwrap_or(last);
        Slot { row, col, ..slot }
    }

    fn place_with_partner(&mut self, word: usize, slot: Slot, dice: &mut Dice) -> bool {
        let (length, count) = (self.length(word), self.partners.len());
        let image = self.image(slot, length);
        self.board.put(word, slot);
        let mut partner = Some(word).filter(|_| image == slot);
        if partner.is_none() {
            let free = |other: &usize| self.length(*other) == length && self.board.slots[*other].is_none();
            let first = dice.below(self.words.own);
            let old_partner = self
                .homes
                .as_ref()
                .and_then(|homes| homes.slots.iter().position(|&home| home == Some(image)));
            let own = old_partner
                .filter(|&old| old < self.words.own)
                .into_iter()
                .chain(first..self.words.own)
                .chain(0..first);
            let others = own.chain(old_partner).chain(self.words.own..count);
            partner = others.filter(free).find(|&other| self.board.fit(other, image).is_some());
            self.work += count as u64 / 4;
        }
        let Some(partner) = partner else {
            self.board.lift(word);
            return false;
        };
        if partner != word {
            self.board.put(partner, image);
        }
        for (placed, slot, other) in
            [(word, slot, partner), (partner, image, word)].into_iter().take(1 + usize::from(partner != word))
        {
            self.moved.push(Move { word: placed, slot: None, partner: self.partners[placed] });
            self.partners[placed] = other;
            self.piece_count += 1;
            for (_, crossed) in self.board.crossers(slot, length) {
                self.piece_count =
                    self.piece_count.saturating_sub(usize::from(self.pieces.join(placed, crossed)));
            }
        }
        self.work += 10;
        true
    }
}
