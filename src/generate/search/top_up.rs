//! Adds dictionary words to a packed grid until just the wanted cells are free.
//!
//! A first pass covers each free cell with the best line through it that some word fits. If more cells must
//! then go, it takes out the words round one of them and covers the hole again, for as long as that is no worse.

use std::collections::HashMap;

use super::board::{Board, FREE, Item, Place, WALL};
use super::filler::Filler;
use super::rules::{Rules, Supply};
use super::scout::Connections;
use super::watch::{LONGEST_ADDED, Watch};
use crate::generate::effort::{Dice, Meter};
use crate::model::alphabet::Alphabet;
use crate::model::{Direction, Word};

const SHORTEST_ADDED: usize = 3;
/// Without a message, one cell in this many may stay free: closing them all would take scraps of words.
const CELLS_PER_FREE_CELL: usize = 12;
/// The best lines through a cell that the dictionary is asked about, and the words drawn for each.
const LINES_TRIED: usize = 24;
const WORDS_DRAWN: usize = 6;
/// What a line is worth: each cell that it covers, and each letter of its length up to `AMPLE_LENGTH`.
const COVERED_CELL: i32 = 16;
const LETTER: i32 = 14;
const AMPLE_LENGTH: usize = 6;
/// Against it count each letter that a word must match after the first, and each free cell beside it.
const MATCHED_LETTER: i32 = 22;
const OPEN_SIDE: i32 = 5;
/// Where words may not cross, a gap at its end that is too short for another word.
const STUB: i32 = 60;
const NOISE: i32 = 70;
/// Taken off a word's score if it is an inflection, and for each time that a book has had it.
const INFLECTED: i32 = 25;
const USED_BEFORE: i32 = 60;
const MOST_LIFTED: usize = 4;
/// After this many holes covered in vain, the listed words may move too; after `MOST_VAIN_STEPS` they are packed again.
const STEPS_BEFORE_MOVING_LISTED: usize = 20;
const MOST_VAIN_STEPS: usize = 1500;

struct Added {
    word: Word,
    stems: Vec<String>,
}

pub struct TopUp<'a> {
    board: &'a mut Board,
    rules: &'a Rules<'a>,
    supply: Supply<'a>,
    alphabet: &'a Alphabet,
    watch: Watch,
    /// The board's items from this one on are the added words, some of them taken out again.
    listed: usize,
    added: Vec<Added>,
    /// How many words on the board have each stem.
    stems: HashMap<String, usize>,
    /// Each word moved since the last step began, with its place before.
    moved: Vec<(usize, Option<Place>)>,
    leftover: usize,
    work: u64,
}

impl<'a> TopUp<'a> {
    pub fn new(
        board: &'a mut Board,
        rules: &'a Rules<'a>,
        supply: Supply<'a>,
        alphabet: &'a Alphabet,
        watch: Watch,
        listed: &[Word],
    ) -> Self {
        let stems = listed
            .iter()
            .flat_map(|word| supply.dictionary.stems(word.letters()))
            .map(|stem| (stem, 1))
            .collect();
        let leftover = rules.message.as_ref().map_or(board.open.len() / CELLS_PER_FREE_CELL, Vec::len);
        Self {
            listed: board.items.len(),
            board,
            rules,
            supply,
            alphabet,
            watch,
            added: Vec::new(),
            stems,
            moved: Vec::new(),
            leftover,
            work: 0,
        }
    }

    /// Completes the board and returns the added words, or else the cells of what stood in the way.
    pub fn run(
        mut self,
        filler: &Filler,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Word>, Vec<usize>> {
        for (word, span) in self.rules.kept.iter().flat_map(|kept| &kept.added) {
            if let Some(place) = Place::along(*span, word.len(), self.board) {
                self.add(word.clone(), place);
            }
        }
        let mut cells = self.board.free_cells();
        // Words that may not cross leave the fewest gaps when laid like bricks, from one corner.
        if self.rules.shares_letters() || self.rules.message.is_none() {
            dice.shuffle(&mut cells);
        }
        self.cover(&cells, dice, meter);
        let (mut fewest, mut vain_steps) = (usize::MAX, 0);
        loop {
            let is_full = self.rules.message.is_none() || self.board.free_count == self.leftover;
            let fault = match is_full.then(|| filler.fill(self.board, &self.watch, dice)) {
                Some(Ok(())) => break,
                Some(Err(fault)) => fault,
                None => self.board.free_cells(),
            };
            self.work += self.board.open.len() as u64 / if is_full { 1 } else { 32 };
            vain_steps = if self.board.free_count < fewest { 0 } else { vain_steps + 1 };
            fewest = fewest.min(self.board.free_count);
            if vain_steps > MOST_VAIN_STEPS || !meter.spend(std::mem::take(&mut self.work)) {
                return Err(fault);
            }
            let Some(&cell) = dice.pick(&fault) else { return Err(fault) };
            self.cover_again(cell, vain_steps > STEPS_BEFORE_MOVING_LISTED, dice, meter);
        }
        let on_board = self
            .added
            .into_iter()
            .zip(&self.board.places[self.listed..])
            .filter(|(_, place)| place.is_some());
        Ok(on_board.map(|(added, _)| added.word).collect())
    }

    fn cover(&mut self, cells: &[usize], dice: &mut Dice, meter: &mut Meter<'_>) {
        for &cell in cells {
            if self.board.free_count <= self.leftover || !meter.spend(std::mem::take(&mut self.work)) {
                return;
            }
            if self.board.codes[cell] != FREE {
                continue;
            }
            let lines = self.lines_through(cell, SHORTEST_ADDED..=LONGEST_ADDED, dice);
            for (place, length) in lines.into_iter().take(LINES_TRIED) {
                if self.word_for(place, length, dice).is_some_and(|word| self.add(word, place)) {
                    break;
                }
            }
        }
    }

    /// One step of ruin and recreate, undone if it leaves more cells free than before.
    fn cover_again(&mut self, mut cell: usize, moves_listed: bool, dice: &mut Dice, meter: &mut Meter<'_>) {
        let (free_before, items_before) = (self.board.free_count, self.board.items.len());
        let (mut hole, wanted) = (vec![cell], 1 + dice.below(MOST_LIFTED));
        self.moved.clear();
        for _ in 0..8 * MOST_LIFTED {
            let may_move =
                |&item: &usize| item >= self.listed || moves_listed && !self.board.items[item].is_pinned;
            let lifted = self.board.words_on(cell).find(may_move).filter(|_| self.moved.len() < wanted);
            if let Some(item) = lifted {
                hole.extend(self.board.cells_of(item));
                let place = self.lift(item);
                self.moved.push((item, place));
            }
            let next = self.board.next(cell, Direction::ALL[dice.below(8)]);
            cell = if self.board.codes[next] == WALL { cell } else { next };
            hole.push(cell);
        }
        let listed: Vec<usize> =
            self.moved.iter().map(|&(item, _)| item).filter(|&item| item < self.listed).collect();
        let all_listed_are_back = listed.into_iter().all(|item| self.put_in_hole(item, &hole, dice));
        if all_listed_are_back {
            self.cover(&hole, dice, meter);
        }
        let is_no_worse = self.board.free_count <= free_before + usize::from(dice.one_in(16))
            || self.rules.message.is_none();
        if !(all_listed_are_back
            && is_no_worse
            && self.board.free_count >= self.rules.message_length()
            && self.hangs_together())
        {
            while let Some((item, place)) = self.moved.pop() {
                match place {
                    Some(place) => self.put(item, place),
                    None => _ = self.lift(item),
                }
            }
            self.forget_from(items_before);
        }
    }

    fn put_in_hole(&mut self, item: usize, hole: &[usize], dice: &mut Dice) -> bool {
        let length = self.board.items[item].codes.len();
        for _ in 0..hole.len() {
            let Some(&cell) = dice.pick(hole) else { break };
            for (place, _) in self.lines_through(cell, length..=length, dice) {
                let is_allowed =
                    self.board.items[item].ways.contains(&place.way) && self.board.fit(item, place).is_some();
                if is_allowed && self.watch.put_if_fair(self.board, item, place) {
                    self.moved.push((item, None));
                    return true;
                }
            }
        }
        false
    }

    fn hangs_together(&mut self) -> bool {
        let mut connections = Connections::new(self.rules.options.connected);
        self.work += connections.survey(self.board);
        connections.count <= 1
    }

    /// The lines of these lengths that a word could take through a cell, the best first.
    fn lines_through(
        &mut self,
        cell: usize,
        lengths: std::ops::RangeInclusive<usize>,
        dice: &mut Dice,
    ) -> Vec<(Place, usize)> {
        let mut lines = Vec::new();
        for &way in &self.rules.ways {
            let mut start = cell;
            for before in 0..*lengths.end() {
                if self.board.codes[start] == WALL {
                    break;
                }
                let place = Place { start, way };
                let room = self
                    .board
                    .cells(place, *lengths.end())
                    .take_while(|&cell| self.board.codes[cell] != WALL)
                    .count();
                for length in (before + 1).max(*lengths.start())..=room {
                    lines.extend(
                        self.merit(place, length).map(|merit| (merit + dice.noise(NOISE), place, length)),
                    );
                    self.work += 2;
                }
                start = self.board.next(start, way.opposite());
            }
        }
        lines.sort_by_key(|&(merit, ..)| -merit);
        lines.into_iter().map(|(_, place, length)| (place, length)).collect()
    }

    /// `None` for a line that the rules do not allow, or that would leave too few cells free.
    fn merit(&self, place: Place, length: usize) -> Option<i32> {
        let (board, shared) = (&*self.board, self.board.overlap(place, length)?);
        let sharing = usize::from(self.rules.options.connected)..=if self.rules.shares_letters() {
            length - 1
        } else {
            0
        };
        if !sharing.contains(&shared) || board.free_count < self.rules.message_length() + length - shared {
            return None;
        }
        let stubs = if self.rules.shares_letters() { 0 } else { board.stubs(place, length, SHORTEST_ADDED) };
        let placed: i32 = board.per_direction.iter().sum();
        let overuse = (board.per_direction[place.way as usize] * self.rules.ways.len() as i32 - placed) * 100
            / (placed + 8);
        Some(
            COVERED_CELL * (length - shared) as i32 + LETTER * length.min(AMPLE_LENGTH) as i32
                - MATCHED_LETTER * shared.saturating_sub(1) as i32
                - OPEN_SIDE * board.open_sides(place, length) as i32
                - STUB * stubs
                - overuse,
        )
    }

    /// The most appealing of a few words that fit the letters on a line.
    fn word_for(&mut self, place: Place, length: usize, dice: &mut Dice) -> Option<Word> {
        let Supply { dictionary, banned, start } = self.supply;
        let letter = |cell: usize| match self.board.codes[cell] {
            FREE => Some(None),
            code => dictionary.code(self.alphabet.letters()[code as usize]).map(Some),
        };
        let pattern: Vec<Option<u8>> = self.board.cells(place, length).map(letter).collect::<Option<_>>()?;
        let index = dictionary.of_length(length)?;
        let matches = index.matching(&pattern);
        self.work += 20 + matches.len() as u64 / 16 + if matches.is_empty() { 0 } else { 200 };
        let drawn = (0..WORDS_DRAWN).filter_map(|_| Some(index.listing(*dice.pick(&matches)?)));
        let appeal = |listing: usize| {
            let word = dictionary
                .word(listing)
                .filter(|word| !banned.iter().any(|banned| word.is_called(banned)))?;
            let flaws = INFLECTED * i32::from(dictionary.is_inflected(listing))
                + USED_BEFORE * start.times_used(word.letters()) as i32;
            Some((i32::from(dictionary.score(listing)) - flaws, word))
        };
        drawn.filter_map(appeal).max_by_key(|(appeal, _)| *appeal).map(|(_, word)| word)
    }

    /// Puts a new word down, unless it would be unfair there or is too like another.
    fn add(&mut self, word: Word, place: Place) -> bool {
        let Some(codes) = self.alphabet.known(word.letters()).filter(|codes| codes.len() <= LONGEST_ADDED)
        else {
            return false;
        };
        let stems = self.supply.dictionary.stems(word.letters());
        let is_related = stems.iter().any(|stem| self.stems.get(stem).is_some_and(|&count| count > 0));
        let is_palindrome = codes.iter().eq(codes.iter().rev());
        if is_related || is_palindrome || self.watch.is_inside(&codes) {
            return false;
        }
        self.work += self.board.chunks() as u64;
        let item = self.board.items.len();
        if self.board.spells(&codes) {
            return false;
        }
        self.board.items.push(Item { codes, ways: self.rules.ways.clone(), ..Item::default() });
        self.board.places.push(None);
        self.added.push(Added { word, stems });
        if self.board.fit(item, place).is_some()
            && self.merit(place, self.board.items[item].codes.len()).is_some()
        {
            self.put(item, place);
            if self.watch.allows_word(self.board, item, place) {
                self.moved.push((item, None));
                return true;
            }
            self.lift(item);
        }
        self.forget_from(item);
        false
    }

    fn put(&mut self, item: usize, place: Place) {
        self.board.put(item, place);
        self.note(item, true);
    }

    fn lift(&mut self, item: usize) -> Option<Place> {
        self.note(item, false);
        self.board.lift(item)
    }

    /// An added word is watched, and holds its stems, only while it is on the board.
    fn note(&mut self, item: usize, is_on_board: bool) {
        let Some(added) = item.checked_sub(self.listed).map(|nth| &self.added[nth]) else { return };
        self.watch.set_added(&self.board.items[item].codes, is_on_board);
        for stem in &added.stems {
            self.stems.insert(stem.clone(), usize::from(is_on_board));
        }
    }

    fn forget_from(&mut self, item: usize) {
        self.board.items.truncate(item);
        self.board.places.truncate(item);
        self.added.truncate(item - self.listed);
    }
}
