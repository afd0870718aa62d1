//! Fits words into a fixed frame by ruin and recreate.
//!
//! Each step lifts a few neighbouring words and regrows by most crossings, kept as in annealing. The grid
//! may fall into pieces on the way, at a price. With symmetry, words go in and out in pairs of one length.

mod regrowing;

use super::board::{Board, Frame, Layout, Slot, Words, placed};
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
/// An edit would leave the grid in pieces, or a word out, sooner than move others, so in one these cost more.
const PIECE_IN_EDIT: i64 = PIECE + 3 * MOVED_WORD;
const UNPLACED_FACTOR_IN_EDIT: i64 = 3;
const TEMPERATURE: i64 = 10;
/// Words that are still out gain weight after this many steps.
const REWEIGH_EVERY: u64 = 30;
const MOST_LIFTED: usize = 4;
/// The walk that looks for words to lift ends after so many cells, in case it finds too few.
const LONGEST_WALK: usize = 40;
/// A word that touches another at a corner fits only once the word through both is in, so an earlier layout
/// is put back in several passes.
const RESTORING_PASSES: usize = 3;
/// The meter's steps for each of the user's words, to find the largest piece.
const LARGEST_PIECE_WORK: u64 = 4;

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

/// The best piece seen in a search.
struct Best {
    layout: Layout,
    /// How many of the user's words it has.
    count: usize,
    price: i64,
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
        for _ in 0..RESTORING_PASSES {
            for (word, slot) in placed(layout) {
                if self.board.slots[word].is_none() && self.board.fit(word, slot).is_some() {
                    self.board.put(word, slot);
                }
            }
        }
        let placed: Vec<(usize, Slot)> = self.board.placed().collect();
        let mut unpaired = Vec::new();
        for &(word, slot) in &placed {
            let image = self.image(slot, self.length(word));
            let is_partner =
                |&&(other, slot): &&(usize, Slot)| slot == image && self.length(other) == self.length(word);
            match placed.iter().find(is_partner) {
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
        let mut best = Best { layout: self.words.empty_layout(), count: 0, price: i64::MAX };
        self.regrow(dice, i64::MAX);
        let mut cost = self.cost();
        for step in 1.. {
            if let Some(better) = self.better_than(&best, enough) {
                if best.count < enough && better.count >= enough {
                    stop = meter.spent() + self.polish;
                }
                best = better;
            }
            let is_done = best.count >= enough && (self.polish == 0 || best.price == 0);
            if is_done || !meter.spend(std::mem::take(&mut self.work)) || meter.spent() > stop {
                break;
            }
            if step % REWEIGH_EVERY == 0 {
                for word in self.unplaced().collect::<Vec<_>>() {
                    self.weights[word] += 1;
                }
                cost = self.cost();
            }
            cost = self.step(cost, dice);
        }
        best.layout
    }

    /// The board's largest piece, if it has more words than the best, or `enough` of them at a lower price.
    fn better_than(&mut self, best: &Best, enough: usize) -> Option<Best> {
        let placed = self.words.own - self.unplaced().count();
        let may_be_better =
            placed > best.count || placed >= enough && self.piece_count == 1 && self.price() < best.price;
        if !may_be_better {
            return None;
        }
        let layout = self.largest_piece();
        let count = self.words.count_in(&layout);
        (count > best.count || count >= enough).then(|| Best { layout, count, price: self.price() })
    }

    /// Ruins and regrows a layout of this cost, undoes that if it is too much worse, and returns the cost now.
    fn step(&mut self, cost: i64, dice: &mut Dice) -> i64 {
        let piece_count = self.piece_count;
        self.moved.clear();
        self.ruin(dice);
        let ceiling = cost + dice.slack(TEMPERATURE);
        self.regrow(dice, ceiling);
        let new_cost = self.cost();
        if new_cost <= ceiling {
            return new_cost;
        }
        self.revert_to(0);
        self.piece_count = piece_count;
        cost
    }

    /// Empty if that piece lies apart from its mirror image, and so is not symmetric.
    fn largest_piece(&mut self) -> Layout {
        self.board.join(&mut self.pieces);
        self.work += self.words.own as u64 * LARGEST_PIECE_WORK;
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
        let piece = if self.homes.is_some() { PIECE_IN_EDIT } else { PIECE };
        let unplaced_weight: i64 = self.unplaced().map(|word| self.weights[word]).sum();
        let urgency = if self.homes.is_some() { UNPLACED_FACTOR_IN_EDIT } else { 1 };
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
        let frame = self.homes.as_ref().map_or(Frame { top: 0, left: 0, rows, cols }, |homes| homes.frame);
        let mut row = frame.top + dice.below(frame.rows);
        let mut col = frame.left + dice.below(frame.cols);
        let wanted = 1 + dice.below(MOST_LIFTED);
        for _ in 0..LONGEST_WALK {
            if let Some(word) = self.board.words_at(row, col).next() {
                self.take(word);
            }
            if self.moved.len() >= wanted {
                break;
            }
            // One back, none or one on, each way.
            row = (row + dice.below(3)).saturating_sub(1).min(rows - 1);
            col = (col + dice.below(3)).saturating_sub(1).min(cols - 1);
        }
        if self.moved.is_empty() || dice.one_in(2) {
            self.take(dice.below(self.words.own));
        }
        self.take_stranded();
    }

    /// A word left crossing nothing is better off looking for a new place.
    fn take_stranded(&mut self) {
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
                None => _ = self.board.lift(word),
            }
            self.partners[word] = partner;
        }
    }

    /// The slot that symmetry pairs with this one.
    fn image(&self, slot: Slot, length: usize) -> Slot {
        let first = self.symmetry.image(slot.cell(0), self.board.size);
        let last = self.symmetry.image(slot.cell(length - 1), self.board.size);
        let (row, col) = first.min(last);
        Slot { row, col, ..slot }
    }
}
