//! Fills a pattern with dictionary words.
//!
//! Depth-first search over [`Domains`]. It takes the slot with the fewest candidates for its cells'
//! failures, tries first the common words that leave the crossing slots most choice, and restarts with
//! a growing allowance of dead ends, keeping what it has learnt about the hard cells.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::domains::Domains;
use crate::generate::effort::{Dice, Meter};
use crate::generate::pattern::{Pattern, Tile};
use crate::lexicon::{Dictionary, blocklist, members, set_bits};
use crate::model::{Entry, Grid, Letter, Pos};

/// Dead ends before the first restart; each restart allows a quarter more.
const FIRST_ALLOWANCE: u32 = 40;
/// A word's merit is in sixteenths of a doubling of the crossing slots' choices. These are its bonus
/// for ten points of dictionary score, and the random part that makes seeds differ.
const MERIT_PER_TEN_POINTS: i32 = 7;
const MERIT_NOISE: i32 = 40;

/// Why a pattern was not filled, with the slot to blame.
#[derive(Clone)]
pub enum Stuck {
    NoWordFits(String),
    Impossible(String),
    GaveUp(String),
}

enum End {
    Filled,
    Exhausted,
    Restart,
    OutOfSteps,
}

pub struct Filler<'a> {
    pattern: &'a Pattern,
    dictionary: &'a Dictionary,
    entries: Vec<Entry>,
    domains: Domains<'a>,
    settled: Vec<bool>,
    /// The stems of the words in the grid, and of those banned from it.
    stems: HashSet<String>,
    /// Each tried listing's stems; `None` if it is unfit.
    stems_of: HashMap<usize, Option<Rc<[String]>>>,
    allowance: u32,
}

impl<'a> Filler<'a> {
    /// Slots whose letters are all fixed stand as they are, listed in the dictionary or not.
    pub fn new(pattern: &'a Pattern, dictionary: &'a Dictionary, banned: &[String]) -> Result<Self, Stuck> {
        let grid = &pattern.0;
        let fixed = |&pos: &Pos| if let Tile::Fixed(letter) = grid[pos] { Some(letter) } else { None };
        let mut stems: HashSet<String> =
            banned.iter().flat_map(|word| dictionary.stems(&Letter::spell(word))).collect();
        let (mut entries, mut slots) = (Vec::new(), Vec::new());
        for entry in pattern.slots() {
            if let Some(letters) = entry.cells.iter().map(fixed).collect::<Option<Vec<_>>>() {
                stems.extend(dictionary.stems(&letters));
                continue;
            }
            let index = dictionary
                .of_length(entry.cells.len())
                .ok_or_else(|| Stuck::NoWordFits(pattern.describe(&entry)))?;
            slots.push((index, entry.cells.iter().map(|pos| pos.row * grid.cols() + pos.col).collect()));
            entries.push(entry);
        }
        let mut domains = Domains::new(slots, grid.values().len(), dictionary.alphabet().len());
        for (slot, entry) in entries.iter().enumerate() {
            for (position, letter) in entry.cells.iter().map(fixed).enumerate() {
                if letter.is_some_and(|l| {
                    !dictionary.code(l).is_some_and(|code| domains.fix(slot, position, code))
                }) {
                    return Err(Stuck::NoWordFits(pattern.describe(entry)));
                }
            }
        }
        if !domains.propagate() {
            return Err(Stuck::Impossible(pattern.describe(&entries[domains.last_emptied])));
        }
        let settled = vec![false; entries.len()];
        Ok(Self {
            pattern,
            dictionary,
            entries,
            domains,
            settled,
            stems,
            stems_of: HashMap::new(),
            allowance: 0,
        })
    }

    pub fn work(&self) -> u64 {
        self.domains.work
    }

    /// Searches until the meter runs out, or `patience` steps have gone.
    pub fn fill(
        &mut self,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
        patience: u64,
    ) -> Result<Grid<Option<Letter>>, Stuck> {
        let give_up_at = meter.spent().saturating_add(patience);
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            self.allowance = allowance;
            allowance = allowance.saturating_add(allowance / 4);
            match self.descend(dice, meter) {
                End::Filled => return Ok(self.letters()),
                End::Exhausted => return Err(Stuck::Impossible(self.hardest())),
                End::Restart if meter.spent() < give_up_at => {}
                End::Restart | End::OutOfSteps => return Err(Stuck::GaveUp(self.hardest())),
            }
        }
    }

    fn descend(&mut self, dice: &mut Dice, meter: &mut Meter<'_>) -> End {
        let Some(slot) = self.choose_slot(dice) else { return End::Filled };
        let start = self.domains.mark();
        self.settled[slot] = true;
        let end = loop {
            if !meter.spend(std::mem::take(&mut self.domains.work) + 20) {
                break End::OutOfSteps;
            }
            let word = self.choose_word(slot, dice);
            let listing = self.domains.slots[slot].index.listing(word);
            if let Some(stems) = self.usable(listing) {
                let mark = self.domains.mark();
                self.stems.extend(stems.iter().cloned());
                let end =
                    if self.domains.assign(slot, word) { self.descend(dice, meter) } else { End::Exhausted };
                if matches!(end, End::Filled) {
                    return end;
                }
                self.domains.undo(mark);
                for stem in stems.iter() {
                    self.stems.remove(stem);
                }
                if !matches!(end, End::Exhausted) {
                    break end;
                }
            } else {
                self.domains.slots[slot].cells.iter().for_each(|&cell| self.domains.failures[cell] += 1);
            }
            if !self.domains.forbid(slot, word) {
                break End::Exhausted;
            }
            if self.allowance == 0 {
                break End::Restart;
            }
            self.allowance -= 1;
        };
        self.settled[slot] = false;
        self.domains.undo(start);
        end
    }

    fn choose_slot(&self, dice: &mut Dice) -> Option<usize> {
        let urgency = |&number: &usize| {
            let slot = &self.domains.slots[number];
            let undecided = slot.cells.iter().filter(|&&cell| !self.domains.letters[cell].is_power_of_two());
            let weight: u64 = undecided.map(|&cell| u64::from(self.domains.failures[cell])).sum();
            // A forced word goes in at once, so that a repeat is caught before anything is built on it.
            if slot.count == 1 {
                0
            } else {
                (u64::from(slot.count) << 16) * (16 + dice.below(4) as u64) / (weight + 1)
            }
        };
        (0..self.settled.len()).filter(|&slot| !self.settled[slot]).min_by_key(urgency)
    }

    fn choose_word(&mut self, number: usize, dice: &mut Dice) -> usize {
        let slot = &self.domains.slots[number];
        let mut merits = vec![[0; 64]; if slot.count > 1 { slot.cells.len() } else { 0 }];
        let mut work = u64::from(slot.count) / 2;
        for ((merits, crossing), &cell) in merits.iter_mut().zip(&slot.crossings).zip(&slot.cells) {
            let letters = self.domains.letters[cell];
            let Some((other, position)) = crossing.filter(|_| !letters.is_power_of_two()) else { continue };
            let other = &self.domains.slots[other];
            let mut counts = [0; 64];
            if other.count as usize <= other.words.len() * letters.count_ones() as usize / 2 {
                members(&other.words)
                    .for_each(|word| counts[usize::from(other.index.codes(word)[position])] += 1);
            } else {
                for code in set_bits(letters) {
                    let with = other.index.with(position, code);
                    counts[code] = with.iter().zip(&other.words).map(|(a, b)| (a & b).count_ones()).sum();
                }
            }
            work += u64::from(other.count).min(other.words.len() as u64 * 8) / 8;
            set_bits(letters).for_each(|code| merits[code] = sixteenths_log2(counts[code]));
        }
        let merit = |&word: &usize| {
            let crossing: i32 =
                merits.iter().zip(slot.index.codes(word)).map(|(at, &code)| at[usize::from(code)]).sum();
            let score = i32::from(self.dictionary.score(slot.index.listing(word)));
            crossing + score * MERIT_PER_TEN_POINTS / 10 + dice.noise(MERIT_NOISE)
        };
        let best = members(&slot.words).max_by_key(merit).unwrap_or(0);
        self.domains.work += work;
        best
    }

    /// A listing's stems, unless it is unfit or a relative is in the grid already.
    fn usable(&mut self, listing: usize) -> Option<Rc<[String]>> {
        let stems = self.stems_of.entry(listing).or_insert_with(|| {
            let letters = Letter::spell(self.dictionary.entry(listing));
            (!blocklist::is_unfit(&Letter::join(&letters).to_lowercase()))
                .then(|| self.dictionary.stems(&letters).into())
        });
        stems.clone().filter(|stems| !stems.iter().any(|stem| self.stems.contains(stem)))
    }

    fn hardest(&self) -> String {
        let trouble = |&slot: &usize| {
            let cells = &self.domains.slots[slot].cells;
            cells.iter().map(|&cell| self.domains.failures[cell] as usize).sum::<usize>() * 16 / cells.len()
        };
        (0..self.entries.len())
            .max_by_key(trouble)
            .map(|slot| self.pattern.describe(&self.entries[slot]))
            .unwrap_or_default()
    }

    fn letters(&self) -> Grid<Option<Letter>> {
        let grid = &self.pattern.0;
        Grid::from_fn(grid.rows(), grid.cols(), |pos| match grid[pos] {
            Tile::Block => None,
            Tile::Fixed(letter) => Some(letter),
            Tile::Open => {
                let code = self.domains.letters[pos.row * grid.cols() + pos.col].trailing_zeros();
                self.dictionary.alphabet().get(code as usize).copied()
            }
        })
    }
}

/// log₂ in sixteenths, near enough, and the same on every machine.
fn sixteenths_log2(count: u32) -> i32 {
    let whole = count.max(1).ilog2();
    (whole * 16 + ((u64::from(count) << 4 >> whole) & 15) as u32) as i32
}
