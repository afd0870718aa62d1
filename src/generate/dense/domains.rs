//! What each slot and cell of a fill can still hold.
//!
//! A slot's candidates are a bitset over the letter index, and a cell's are a mask of letters. Changes
//! spread between them until they agree, smallest slot first. A trail undoes them.

use crate::lexicon::{LetterIndex, members, set_bits};

/// Up to this many candidates, reading the words is quicker than testing each letter's bitset.
const READ_WORDS_BELOW: u32 = 160;
/// A cell's mask has a bit for each letter.
pub const MOST_LETTERS: usize = u64::BITS as usize;
/// Charged each time that a slot is read or narrowed, beside the work on its words.
const STEPS_PER_VISIT: u64 = 4;

pub struct Slot<'a> {
    pub index: &'a LetterIndex,
    pub cells: Vec<usize>,
    /// The other slot on each cell, and the cell's position in it.
    pub crossings: Vec<Option<(usize, usize)>>,
    pub words: Vec<u64>,
    pub count: u32,
    /// The level at which `words` was last put on the trail.
    saved_at: u64,
}

enum Undo {
    Slot { slot: usize, count: u32, saved_at: u64 },
    Cell { cell: usize, letters: u64 },
}

pub struct Domains<'a> {
    pub slots: Vec<Slot<'a>>,
    pub letters: Vec<u64>,
    /// How often each cell has emptied a slot.
    pub failures: Vec<u32>,
    pub last_emptied: usize,
    pub work: u64,
    queue: Vec<usize>,
    trail: Vec<Undo>,
    saved_words: Vec<u64>,
    level: u64,
    scratch: Vec<u64>,
}

impl<'a> Domains<'a> {
    pub fn new(slots: Vec<(&'a LetterIndex, Vec<usize>)>, cell_count: usize, alphabet: usize) -> Self {
        let mut users = vec![Vec::new(); cell_count];
        for (slot, (_, cells)) in slots.iter().enumerate() {
            for (position, &cell) in cells.iter().enumerate() {
                users[cell].push((slot, position));
            }
        }
        let slot = |(own, (index, cells)): (usize, (&'a LetterIndex, Vec<usize>))| Slot {
            crossings: cells
                .iter()
                .map(|&cell| users[cell].iter().copied().find(|&(slot, _)| slot != own))
                .collect(),
            words: index.everything(),
            count: index.count() as u32,
            saved_at: 0,
            index,
            cells,
        };
        Self {
            queue: (0..slots.len()).collect(),
            slots: slots.into_iter().enumerate().map(slot).collect(),
            letters: vec![u64::MAX >> (MOST_LETTERS - alphabet); cell_count],
            failures: vec![1; cell_count],
            last_emptied: 0,
            work: 0,
            trail: Vec::new(),
            saved_words: Vec::new(),
            level: 0,
            scratch: Vec::new(),
        }
    }

    /// A point that [`Self::undo`] can go back to.
    pub fn mark(&mut self) -> usize {
        self.level += 1;
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        for undo in self.trail.drain(mark..).rev() {
            match undo {
                Undo::Cell { cell, letters } => self.letters[cell] = letters,
                Undo::Slot { slot, count, saved_at } => {
                    let slot = &mut self.slots[slot];
                    let start = self.saved_words.len() - slot.words.len();
                    slot.words.copy_from_slice(&self.saved_words[start..]);
                    self.saved_words.truncate(start);
                    slot.count = count;
                    slot.saved_at = saved_at;
                }
            }
        }
        self.queue.clear();
        self.level += 1;
    }

    fn edit(&mut self, number: usize) {
        let slot = &mut self.slots[number];
        if slot.saved_at != self.level {
            self.trail.push(Undo::Slot { slot: number, count: slot.count, saved_at: slot.saved_at });
            self.saved_words.extend_from_slice(&slot.words);
            slot.saved_at = self.level;
        }
        if !self.queue.contains(&number) {
            self.queue.push(number);
        }
    }

    pub fn assign(&mut self, slot: usize, word: usize) -> bool {
        self.edit(slot);
        let slot = &mut self.slots[slot];
        slot.words.fill(0);
        slot.words[word / 64] = 1 << (word % 64);
        slot.count = 1;
        self.propagate()
    }

    pub fn forbid(&mut self, number: usize, word: usize) -> bool {
        self.edit(number);
        let slot = &mut self.slots[number];
        slot.words[word / 64] &= !(1 << (word % 64));
        slot.count -= 1;
        slot.count > 0 && self.propagate()
    }

    /// Keeps only these of a slot's words, before anything else is done.
    pub fn restrict(&mut self, slot: usize, words: Vec<u64>) -> bool {
        self.slots[slot].count = words.iter().map(|bits| bits.count_ones()).sum();
        self.slots[slot].words = words;
        self.slots[slot].count > 0
    }

    /// Fixes a slot's letter, to be followed by [`Self::propagate`].
    pub fn fix(&mut self, slot: usize, position: usize, code: u8) -> bool {
        self.narrow(slot, position, 1 << code, u64::MAX)
    }

    pub fn propagate(&mut self) -> bool {
        let mut possible = Vec::new();
        while let Some(at) = (0..self.queue.len()).min_by_key(|&at| self.slots[self.queue[at]].count) {
            let number = self.queue.swap_remove(at);
            self.possible_letters(number, &mut possible);
            for (position, &letters) in possible.iter().enumerate() {
                let cell = self.slots[number].cells[position];
                let before = self.letters[cell];
                if before & !letters == 0 {
                    continue;
                }
                self.trail.push(Undo::Cell { cell, letters: before });
                self.letters[cell] = before & letters;
                if let Some((other, position)) = self.slots[number].crossings[position]
                    && !self.narrow(other, position, before & letters, before & !letters)
                {
                    self.failures[cell] += 1;
                    return false;
                }
            }
        }
        true
    }

    fn possible_letters(&mut self, slot: usize, possible: &mut Vec<u64>) {
        let Slot { index, cells, words, count, .. } = &self.slots[slot];
        possible.clear();
        possible.resize(cells.len(), 0);
        self.work += STEPS_PER_VISIT + u64::from((*count).min(READ_WORDS_BELOW)) / 4;
        if *count < READ_WORDS_BELOW {
            for word in members(words) {
                for (letters, code) in possible.iter_mut().zip(index.codes(word)) {
                    *letters |= 1 << code;
                }
            }
            return;
        }
        // In a sorted dictionary, the words that are left lie close together.
        let first = words.iter().position(|&bits| bits != 0).unwrap_or(0);
        let last = words.iter().rposition(|&bits| bits != 0).unwrap_or(0);
        for (position, &cell) in cells.iter().enumerate() {
            for code in set_bits(self.letters[cell]) {
                let used = overlap(&index.with(position, code)[first..=last], &words[first..=last]);
                possible[position] |= u64::from(used) << code;
            }
        }
    }

    /// Keeps a slot's words that have one of the `kept` letters at a position.
    fn narrow(&mut self, number: usize, position: usize, kept: u64, lost: u64) -> bool {
        self.edit(number);
        let Slot { index, words, count, .. } = &mut self.slots[number];
        let passes = kept.count_ones().min(lost.count_ones());
        self.work += STEPS_PER_VISIT + u64::from(passes) * words.len() as u64 / 32;
        // The quickest of three ways: test each word, strike out the lost letters, or gather the kept.
        if (*count as usize) < words.len() * passes as usize / 8 {
            for (block, bits) in words.iter_mut().enumerate() {
                for bit in set_bits(*bits) {
                    *bits &= !((!kept >> index.codes(block * 64 + bit)[position] & 1) << bit);
                }
            }
        } else if lost.count_ones() < kept.count_ones() {
            for code in set_bits(lost) {
                for (bits, with) in words.iter_mut().zip(index.with(position, code)) {
                    *bits &= !with;
                }
            }
        } else {
            self.scratch.clear();
            self.scratch.resize(words.len(), 0);
            for code in set_bits(kept) {
                for (any, with) in self.scratch.iter_mut().zip(index.with(position, code)) {
                    *any |= with;
                }
            }
            for (bits, any) in words.iter_mut().zip(&self.scratch) {
                *bits &= any;
            }
        }
        *count = words.iter().filter(|&&bits| bits != 0).map(|bits| bits.count_ones()).sum();
        self.last_emptied = number;
        *count > 0
    }
}

/// Whether two bitsets share a word. Blocks are taken several at a time, which the processor does at once.
fn overlap(some: &[u64], others: &[u64]) -> bool {
    const AT_ONCE: usize = 8;
    let share =
        |some: &[u64], others: &[u64]| some.iter().zip(others).fold(0, |any, (a, b)| any | a & b) != 0;
    let ((some, some_left), (others, others_left)) =
        (some.as_chunks::<AT_ONCE>(), others.as_chunks::<AT_ONCE>());
    some.iter().zip(others).any(|(some, others)| share(some, others)) || share(some_left, others_left)
}
