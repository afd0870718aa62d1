//! Fills a pattern with dictionary words.
//!
//! Depth-first search over [`Domains`]. It takes the slot with the fewest candidates for its cells'
//! failures, tries first the common words that leave the crossing slots most choice, and restarts with
//! a growing allowance of dead ends, keeping what it has learnt about the hard cells.

use super::company::Company;
use super::domains::{Domains, MOST_LETTERS, Slot};
use super::taste::Taste;
use crate::generate::effort::{Dice, Meter};
use crate::generate::pattern::{Pattern, Tile};
use crate::lexicon::{members, set_bits};
use crate::model::{Entry, Grid, Letter, Pos};

/// Dead ends before the first restart; each restart allows a quarter more.
const FIRST_ALLOWANCE: u32 = 40;
/// Each try for a fill with no weak word has one of so many shares of the budget.
const SHARES_OF_PATIENCE: u64 = 20;
/// The random part of a word's merit, which makes seeds differ. A small grid is easy, and can afford more.
const MERIT_NOISE: i32 = 40;
const SMALL_GRID_NOISE: i32 = 120;
const MOST_SLOTS_IN_SMALL_GRID: usize = 24;
/// The user's own words go first into one of so many slots, until this many dead ends show that they will not.
const SLOTS_PER_PREFERRED: usize = 10;
const DEAD_ENDS_FOR_PREFERRED: u32 = 200;
/// Charged for each word that is tried, beside the work that it causes.
const STEPS_PER_WORD: u64 = 20;
/// Scales a slot's count of words, so that dividing it by its failures keeps a fraction.
const URGENCY_SCALE: u64 = 1 << 16;
/// That count is also taken up to three sixteenths higher at random, so that restarts differ.
const URGENCY_NOISE: usize = 4;

/// Why a pattern was not filled, with the slot to blame.
#[derive(Clone)]
pub enum Stuck {
    NoWordFits(Box<Entry>),
    Impossible(Box<Entry>),
    GaveUp(Box<Entry>),
}

impl Stuck {
    pub fn slot(&self) -> &Entry {
        let (Self::NoWordFits(slot) | Self::Impossible(slot) | Self::GaveUp(slot)) = self;
        slot
    }

    pub fn explain(&self, pattern: &Pattern, blank: char) -> String {
        let slot = pattern.describe(self.slot(), blank);
        match self {
            Self::NoWordFits(_) => format!("No word in the dictionary fits {slot}."),
            Self::Impossible(_) => {
                format!("The pattern cannot be filled: no word for {slot} agrees with its crossings.")
            }
            Self::GaveUp(_) => format!("No fill was found; the hardest slot is {slot}."),
        }
    }
}

enum End {
    Filled,
    Exhausted,
    Restart,
    OutOfSteps,
}

pub struct Filler<'a> {
    pattern: &'a Pattern,
    taste: &'a Taste<'a>,
    pub entries: Vec<Entry>,
    pub domains: Domains<'a>,
    /// The slots that need no word chosen.
    pub settled: Vec<bool>,
    pub company: Company<'a>,
    allowance: u32,
    dead_ends: u32,
}

impl<'a> Filler<'a> {
    pub fn new(pattern: &'a Pattern, taste: &'a Taste<'a>, floor: u8) -> Result<Self, Stuck> {
        Self::of_slots(pattern, pattern.slots(), taste, floor)
    }

    /// Slots whose letters are all fixed stand as they are, listed in the dictionary or not.
    pub fn of_slots(
        pattern: &'a Pattern,
        all: Vec<Entry>,
        taste: &'a Taste<'a>,
        floor: u8,
    ) -> Result<Self, Stuck> {
        let grid = &pattern.0;
        let dictionary = taste.dictionary;
        let fixed = |&pos: &Pos| if let Tile::Fixed(letter) = grid[pos] { Some(letter) } else { None };
        let mut entries = Vec::new();
        let mut slots = Vec::new();
        let mut standing = Vec::new();
        for entry in all {
            if let Some(letters) = entry.cells.iter().map(fixed).collect::<Option<Vec<_>>>() {
                standing.push(letters);
                continue;
            }
            let index = dictionary
                .of_length(entry.cells.len())
                .ok_or_else(|| Stuck::NoWordFits(entry.clone().into()))?;
            slots.push((index, entry.cells.iter().map(|pos| pos.row * grid.cols() + pos.col).collect()));
            entries.push(entry);
        }
        let mut domains = Domains::new(slots, grid.values().len(), dictionary.alphabet().len());
        let mut good = std::collections::BTreeMap::new();
        for (slot, entry) in entries.iter().enumerate() {
            let good_enough = good
                .entry(entry.cells.len())
                .or_insert_with(|| taste.good_enough(domains.slots[slot].index, floor));
            let mut has_words = good_enough.clone().is_none_or(|words| domains.restrict(slot, words));
            for (position, pos) in entry.cells.iter().enumerate() {
                if has_words && let Some(letter) = fixed(pos) {
                    has_words = dictionary.code(letter).is_some_and(|code| domains.fix(slot, position, code));
                }
            }
            if !has_words {
                return Err(Stuck::NoWordFits(entry.clone().into()));
            }
        }
        if !domains.propagate() {
            return Err(Stuck::Impossible(entries.swap_remove(domains.last_emptied).into()));
        }
        let (settled, company) = (vec![false; entries.len()], Company::new(taste, &standing));
        Ok(Self { pattern, taste, entries, domains, settled, company, allowance: 0, dead_ends: 0 })
    }

    /// A fill with no weak word if one is soon found, or else any. `begin` is given each floor to try.
    pub fn fill_well(
        taste: &Taste<'_>,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
        begin: impl Fn(u8) -> Result<Self, Stuck>,
    ) -> Result<Grid<Option<Letter>>, Stuck> {
        for floor in (0..).map(|setbacks| taste.floor(setbacks)).take_while(|&floor| floor > 0) {
            let patience = meter.budget() / SHARES_OF_PATIENCE;
            if let Ok(letters) = begin(floor).and_then(|mut filler| filler.fill(dice, meter, patience)) {
                return Ok(letters);
            }
        }
        begin(0)?.fill(dice, meter, u64::MAX)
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
                End::Exhausted => return Err(Stuck::Impossible(self.hardest().into())),
                End::Restart if meter.spent() < give_up_at => {}
                End::Restart | End::OutOfSteps => return Err(Stuck::GaveUp(self.hardest().into())),
            }
        }
    }

    fn descend(&mut self, dice: &mut Dice, meter: &mut Meter<'_>) -> End {
        let Some(slot) = self.slot_for_preferred(dice).or_else(|| self.choose_slot(dice)) else {
            return End::Filled;
        };
        let start = self.domains.mark();
        self.settled[slot] = true;
        let end = loop {
            if !meter.spend(std::mem::take(&mut self.domains.work) + STEPS_PER_WORD) {
                break End::OutOfSteps;
            }
            let word = self.choose_word(slot, dice);
            let listing = self.domains.slots[slot].index.listing(word);
            if self.company.admit(listing) {
                let mark = self.domains.mark();
                let end =
                    if self.domains.assign(slot, word) { self.descend(dice, meter) } else { End::Exhausted };
                if matches!(end, End::Filled) {
                    return end;
                }
                self.domains.undo(mark);
                self.company.dismiss();
                if !matches!(end, End::Exhausted) {
                    break end;
                }
            } else {
                for &cell in &self.domains.slots[slot].cells {
                    self.domains.failures[cell] += 1;
                }
            }
            if !self.domains.forbid(slot, word) {
                break End::Exhausted;
            }
            if self.allowance == 0 {
                break End::Restart;
            }
            self.allowance -= 1;
            self.dead_ends += 1;
        };
        self.settled[slot] = false;
        self.domains.undo(start);
        end
    }

    /// Left to the usual order, the slots would have their letters before a short list had its turn.
    fn slot_for_preferred(&self, dice: &mut Dice) -> Option<usize> {
        let dictionary = self.taste.dictionary;
        let chosen = self.company.count();
        if !dictionary.has_preferred()
            || self.dead_ends > DEAD_ENDS_FOR_PREFERRED
            || chosen > self.settled.len() / SLOTS_PER_PREFERRED
        {
            return None;
        }
        let can_take_one = |&number: &usize| {
            let slot = &self.domains.slots[number];
            let mut listings = members(&slot.words).map(|word| slot.index.listing(word));
            !self.settled[number]
                && listings.any(|listing| dictionary.is_preferred(listing) && !self.company.has(listing))
        };
        dice.pick(&(0..self.settled.len()).filter(can_take_one).collect::<Vec<_>>()).copied()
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
                u64::from(slot.count) * URGENCY_SCALE * (16 + dice.below(URGENCY_NOISE) as u64) / (weight + 1)
            }
        };
        (0..self.settled.len()).filter(|&slot| !self.settled[slot]).min_by_key(urgency)
    }

    fn choose_word(&mut self, number: usize, dice: &mut Dice) -> usize {
        let slot = &self.domains.slots[number];
        let mut merits = vec![[0; MOST_LETTERS]; if slot.count > 1 { slot.cells.len() } else { 0 }];
        let mut work = u64::from(slot.count) / 2;
        for ((merits, crossing), &cell) in merits.iter_mut().zip(&slot.crossings).zip(&slot.cells) {
            let letters = self.domains.letters[cell];
            let Some((other, position)) = crossing.filter(|_| !letters.is_power_of_two()) else { continue };
            let other = &self.domains.slots[other];
            let counts = count_letters(other, position, letters);
            work += u64::from(other.count).min(other.words.len() as u64 * 8) / 8;
            for code in set_bits(letters) {
                let ending =
                    if position + 1 == other.cells.len() { self.taste.cost_of_ending(code) } else { 0 };
                merits[code] = sixteenths_log2(counts[code]) - ending;
            }
        }
        let own_merits = self.taste.merits(slot.index);
        let noise =
            if self.entries.len() <= MOST_SLOTS_IN_SMALL_GRID { SMALL_GRID_NOISE } else { MERIT_NOISE };
        let merit = |&word: &usize| {
            let crossing: i32 =
                merits.iter().zip(slot.index.codes(word)).map(|(at, &code)| at[usize::from(code)]).sum();
            crossing + own_merits(word) + dice.noise(noise)
        };
        let best = members(&slot.words).max_by_key(merit).unwrap_or(0);
        self.domains.work += work;
        best
    }

    fn hardest(&self) -> Entry {
        let trouble = |&slot: &usize| {
            let cells = &self.domains.slots[slot].cells;
            cells.iter().map(|&cell| self.domains.failures[cell] as usize).sum::<usize>() * 16 / cells.len()
        };
        (0..self.entries.len()).max_by_key(trouble).map(|slot| self.entries[slot].clone()).unwrap_or_default()
    }

    fn letters(&self) -> Grid<Option<Letter>> {
        let grid = &self.pattern.0;
        Grid::from_fn(grid.rows(), grid.cols(), |pos| match grid[pos] {
            Tile::Block => None,
            Tile::Fixed(letter) => Some(letter),
            Tile::Open => {
                let code = self.domains.letters[pos.row * grid.cols() + pos.col].trailing_zeros();
                self.taste.dictionary.alphabet().get(code as usize).copied()
            }
        })
    }
}

/// How many of a slot's words have each of these letters at a position, by the quicker of two ways.
fn count_letters(slot: &Slot<'_>, position: usize, letters: u64) -> [u32; MOST_LETTERS] {
    let mut counts = [0; MOST_LETTERS];
    if slot.count as usize <= slot.words.len() * letters.count_ones() as usize / 2 {
        for word in members(&slot.words) {
            counts[usize::from(slot.index.codes(word)[position])] += 1;
        }
    } else {
        for code in set_bits(letters) {
            let with = slot.index.with(position, code);
            counts[code] = with.iter().zip(&slot.words).map(|(a, b)| (a & b).count_ones()).sum();
        }
    }
    counts
}

/// log₂ in sixteenths, near enough, and the same on every machine.
pub fn sixteenths_log2(count: u32) -> i32 {
    let whole = count.max(1).ilog2();
    (whole * 16 + ((u64::from(count) << 4 >> whole) & 15) as u32) as i32
}
