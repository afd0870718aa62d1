//! The second half of a step: puts the unplaced words back, longest first, each in its best slot.

use super::{CROSSING, Move, PIECE, Placer};
use crate::generate::effort::Dice;
use crate::generate::freeform::board::Slot;
use crate::generate::recipe::Symmetry;

/// What a slot is worth: each crossing, joining two pieces, and the random part.
const CROSSING_MERIT: i32 = 40;
const JOIN_MERIT: i32 = 40;
const MERIT_NOISE: i32 = 50;
/// In an edit: being where the word was, or else each row or column by which it enlarges the grid.
const HOME_MERIT: i32 = 75;
const GROWTH_MERIT: i32 = -10;
/// Shuffles the longest-first order, in letters.
const ORDER_NOISE: i32 = 8;
/// Words seldom average more crossings than this.
const HOPED_CROSSINGS: i64 = 2;
/// Spare words tried as a bridge for each word that has no crossing.
const BRIDGES_TRIED: usize = 6;
/// The meter's steps: for each of the user's words in a regrowing, and for each word placed.
const REGROWING_WORK: u64 = 3;
const PLACING_WORK: u64 = 10;
/// So many words are looked through for one step: to count the pieces, and to find a partner.
const WORDS_JOINED_PER_STEP: u64 = 16;
const PARTNERS_TRIED_PER_STEP: u64 = 4;

impl Placer<'_> {
    /// Stops early once the words that found no place have made the step hopeless.
    pub(super) fn regrow(&mut self, dice: &mut Dice, ceiling: i64) {
        self.count_pieces();
        self.work += self.words.own as u64 * REGROWING_WORK;
        let mut order: Vec<(i32, usize)> =
            self.unplaced().map(|word| (self.length(word) as i32 + dice.noise(ORDER_NOISE), word)).collect();
        order.sort_unstable();
        let mut lost = PIECE - CROSSING * self.board.crossings;
        let mut failed = Vec::new();
        while let Some((_, word)) = order.pop() {
            let before = self.board.crossings;
            if !self.ensure_placed(word, dice) && !self.insert_by_bridge(word, dice) {
                lost += self.weights[word];
                failed.push(word);
            }
            lost -= CROSSING * (self.board.crossings - before);
            let hoped = HOPED_CROSSINGS * CROSSING * order.len() as i64;
            if lost - hoped > ceiling && self.symmetry == Symmetry::None {
                return;
            }
        }
        // In the first layout, the early words had little to cross.
        if ceiling == i64::MAX {
            for word in failed {
                self.ensure_placed(word, dice);
            }
        }
        for _ in 0..BRIDGES_TRIED {
            let pieces = self.piece_count;
            if pieces > 1 && self.words.has_spares() {
                self.try_spare(dice, |placer, _| placer.piece_count < pieces);
            }
        }
    }

    fn count_pieces(&mut self) {
        self.piece_count = self.board.join(&mut self.pieces);
        self.work += self.words.codes.len() as u64 / WORDS_JOINED_PER_STEP;
    }

    /// Inserts a word unless it has come in already as another's partner. Returns whether it is in.
    fn ensure_placed(&mut self, word: usize, dice: &mut Dice) -> bool {
        self.board.slots[word].is_some() || self.insert(word, dice)
    }

    /// Adds a spare word that gives this one something to cross.
    fn insert_by_bridge(&mut self, word: usize, dice: &mut Dice) -> bool {
        self.words.has_spares()
            && (0..BRIDGES_TRIED)
                .any(|_| self.try_spare(dice, |placer, dice| placer.ensure_placed(word, dice)))
    }

    /// Puts in a spare word at random, and takes it out again unless it then `helps`.
    fn try_spare(&mut self, dice: &mut Dice, helps: impl Fn(&mut Self, &mut Dice) -> bool) -> bool {
        let spare = self.words.own + dice.below(self.words.codes.len() - self.words.own);
        let before = self.moved.len();
        if self.board.slots[spare].is_some() || !self.insert(spare, dice) {
            return false;
        }
        if helps(self, dice) {
            return true;
        }
        self.revert_to(before);
        self.count_pieces();
        false
    }

    fn insert(&mut self, word: usize, dice: &mut Dice) -> bool {
        let length = self.length(word);
        let mut choices: Vec<(i32, Slot)> = Vec::new();
        for slot in self.board.offers(word) {
            self.work += 1;
            let Some(crossings) = self.board.fit(word, slot) else { continue };
            let joins = {
                let mut roots = self.board.crossers(slot, length).map(|(_, other)| self.pieces.root(other));
                let first = roots.next();
                roots.any(|root| Some(root) != first)
            };
            let merit =
                CROSSING_MERIT * crossings as i32 + JOIN_MERIT * i32::from(joins) + self.nearness(word, slot);
            choices.push((merit + dice.noise(MERIT_NOISE), slot));
        }
        // At home a word may wait for the one that will cross it.
        if let Some(homes) = &self.homes
            && let Some(home) = homes.slots[word]
            && self.board.fit(word, home) == Some(0)
        {
            choices.push((CROSSING_MERIT + dice.noise(MERIT_NOISE), home));
        }
        if self.piece_count == 0 {
            choices.extend(self.openings(word, dice).into_iter().map(|slot| (0, slot)));
        }
        choices.sort_by_key(|&(merit, _)| -merit);
        choices.into_iter().any(|(_, slot)| self.place_with_partner(word, slot, dice))
    }

    /// What a slot is worth for keeping to the layout before an edit.
    fn nearness(&self, word: usize, slot: Slot) -> i32 {
        match &self.homes {
            None => 0,
            Some(homes) if homes.slots[word] == Some(slot) => HOME_MERIT,
            Some(homes) => GROWTH_MERIT * homes.frame.growth(slot, self.length(word)) as i32,
        }
    }

    /// Where the first word can go: in the middle, and with symmetry exactly so.
    fn openings(&self, word: usize, dice: &mut Dice) -> Vec<Slot> {
        let (rows, cols) = self.board.size;
        let length = self.length(word);
        let across =
            cols.checked_sub(length).map(|spare| Slot { row: rows / 2, col: spare / 2, down: false });
        let down = rows.checked_sub(length).map(|spare| Slot { row: spare / 2, col: cols / 2, down: true });
        let mut slots: Vec<Slot> =
            across.into_iter().chain(down).filter(|&slot| self.image(slot, length) == slot).collect();
        dice.shuffle(&mut slots);
        slots
    }

    fn place_with_partner(&mut self, word: usize, slot: Slot, dice: &mut Dice) -> bool {
        let length = self.length(word);
        let image = self.image(slot, length);
        self.board.put(word, slot);
        if image == slot {
            self.note_placed(word, slot, word);
        } else if let Some(partner) = self.partner_for(image, length, dice) {
            self.board.put(partner, image);
            self.note_placed(word, slot, partner);
            self.note_placed(partner, image, word);
        } else {
            self.board.lift(word);
            return false;
        }
        self.work += PLACING_WORK;
        true
    }

    /// An unplaced word that fits a slot: the user's before the spares, and of each the one that was there first.
    fn partner_for(&mut self, slot: Slot, length: usize, dice: &mut Dice) -> Option<usize> {
        let own = self.words.own;
        let count = self.words.codes.len();
        self.work += count as u64 / PARTNERS_TRIED_PER_STEP;
        let first = dice.below(own);
        let former =
            self.homes.as_ref().and_then(|homes| homes.slots.iter().position(|&home| home == Some(slot)));
        let users = former.filter(|&word| word < own).into_iter().chain(first..own).chain(0..first);
        let is_free = |&word: &usize| self.length(word) == length && self.board.slots[word].is_none();
        users
            .chain(former)
            .chain(own..count)
            .filter(is_free)
            .find(|&word| self.board.fit(word, slot).is_some())
    }

    fn note_placed(&mut self, word: usize, slot: Slot, partner: usize) {
        self.moved.push(Move { word, slot: None, partner: self.partners[word] });
        self.partners[word] = partner;
        self.piece_count += 1;
        for (_, crossed) in self.board.crossers(slot, self.length(word)) {
            if self.pieces.join(word, crossed) {
                self.piece_count = self.piece_count.saturating_sub(1);
            }
        }
    }
}
