//! Adds dictionary words to a packed grid until just the wanted cells are free.
//!
//! It picks a line through a free cell and asks the letter index which words fit the letters already on
//! it. When nothing fits any more, it takes a few of its own words out again.

use super::board::{Board, FREE, Item, Place, WALL};
use super::watch::Watch;
use crate::generate::alphabet::Alphabet;
use crate::generate::effort::{Dice, Meter};
use crate::generate::supply::stands_apart;
use crate::lexicon::{Dictionary, stem};
use crate::model::{Direction, Word};

const LENGTHS: std::ops::RangeInclusive<usize> = 3..=10;
/// Lines looked at for each word added.
const LINES_TRIED: usize = 80;

pub struct TopUp<'a> {
    pub dictionary: &'a Dictionary,
    pub alphabet: &'a Alphabet,
    pub listed: &'a [Word],
    pub ways: &'a [Direction],
    /// How many letters an added word shares with others.
    pub overlap: std::ops::RangeInclusive<usize>,
}

impl TopUp<'_> {
    /// Adds words to the board and to `added` until `leftover` cells are free; false if it stalls first.
    pub fn run(
        &self,
        board: &mut Board,
        added: &mut Vec<Word>,
        watch: &Watch,
        leftover: usize,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> bool {
        let codes: Vec<Option<u8>> =
            self.alphabet.letters().iter().map(|&l| self.dictionary.code(l)).collect();
        let mut stalls = 0;
        while board.free_count > leftover && stalls < 6 && meter.spend(LINES_TRIED as u64 * 60) {
            let free = board.free_cells();
            let mut offers: Vec<(i32, Place, usize)> =
                (0..LINES_TRIED).filter_map(|_| self.offer(board, &free, &codes, leftover, dice)).collect();
            offers.sort_by_key(|&(merit, ..)| -merit);
            let placed =
                offers.iter().any(|&(_, place, listing)| self.add(board, added, watch, place, listing));
            stalls = if placed { 0 } else { stalls + 1 };
        }
        board.free_count == leftover
    }

    /// Takes out the added word on a fault, or else any of them.
    pub fn retract(board: &mut Board, added: &mut Vec<Word>, fault: &[usize], dice: &mut Dice) {
        if added.is_empty() {
            return;
        }
        let first = board.items.len() - added.len();
        let culprits: Vec<usize> =
            fault.iter().flat_map(|&cell| board.words_on(cell)).filter(|&w| w >= first).collect();
        let item = dice.pick(&culprits).copied().unwrap_or_else(|| first + dice.below(added.len()));
        board.lift(item);
        let last = board.lift(board.items.len() - 1);
        board.items.swap_remove(item);
        board.places.pop();
        added.swap_remove(item - first);
        last.into_iter().for_each(|place| board.put(item, place));
    }

    fn offer(
        &self,
        board: &Board,
        free: &[usize],
        codes: &[Option<u8>],
        leftover: usize,
        dice: &mut Dice,
    ) -> Option<(i32, Place, usize)> {
        let (way, length) = (*dice.pick(self.ways)?, LENGTHS.start() + dice.below(LENGTHS.count()));
        let inside = |cell: usize| Some(cell).filter(|&cell| board.codes[cell] != WALL);
        let start = (0..dice.below(length))
            .try_fold(*dice.pick(free)?, |at, _| inside(board.next(at, way.opposite())))?;
        let place = Place { start, way };
        let letter = |cell| match board.codes[inside(cell)?] {
            FREE => Some(None),
            code => codes[code as usize].map(Some),
        };
        let pattern: Vec<Option<u8>> = board.cells(place, length).map(letter).collect::<Option<_>>()?;
        let overlap = board.overlap(place, length).filter(|overlap| self.overlap.contains(overlap))?;
        board.free_count.checked_sub(leftover + length - overlap)?;
        let index = self.dictionary.of_length(length)?;
        let matches = index.matching(&pattern);
        let few: Vec<usize> = (0..6).filter_map(|_| Some(index.listing(*dice.pick(&matches)?))).collect();
        let appeal = |listing: usize| {
            let plural = self.dictionary.spelling(listing).ends_with('s');
            i32::from(self.dictionary.score(listing)) - 20 * i32::from(plural)
        };
        let listing = few.into_iter().max_by_key(|&listing| appeal(listing))?;
        Some((20 * (length - overlap) as i32 + 10 * length as i32 + appeal(listing), place, listing))
    }

    fn add(
        &self,
        board: &mut Board,
        added: &mut Vec<Word>,
        watch: &Watch,
        place: Place,
        listing: usize,
    ) -> bool {
        let Some(word) = self.dictionary.word(listing) else { return false };
        let Some(codes) = self.alphabet.known(word.letters()) else { return false };
        let stems = stem::keys(&word.text().to_lowercase());
        let related = |other: &Word| {
            other.letters()[0] == word.letters()[0]
                && stem::keys(&other.text().to_lowercase()).iter().any(|key| stems.contains(key))
        };
        if !stands_apart(&codes, board.items.iter().map(|item| &item.codes[..]))
            || self.listed.iter().chain(added.iter()).any(related)
        {
            return false;
        }
        let item = board.items.len();
        board.items.push(Item { codes, ways: self.ways.to_vec() });
        board.places.push(None);
        board.put(item, place);
        let fair = watch.allows_word(board, item, place);
        if fair {
            added.push(word);
        } else {
            board.lift(item);
            board.items.pop();
            board.places.pop();
        }
        fair
    }
}
