//! Adds dictionary words to a packed grid until just the wanted cells are free.
//!
//! A first pass covers each free cell with the best line through it that some word fits. If more cells must
//! then go, it takes out the words round one of them and covers the hole again, for as long as that is no worse.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::board::{Board, FREE, Item, Line, Move, Place, WALL, best_first};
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
/// So does a gap at its end that is too short for another word, where words may not cross.
const STUB: i32 = 60;
/// So does a direction that is ahead of the others, which fades as the grid fills.
const OVERUSE: i32 = 100;
const NOISE: i32 = 70;
/// Taken off a word's score if it is an inflection, and for each time that a book has had it.
const INFLECTED: i32 = 25;
const USED_BEFORE: i32 = 60;
const MOST_LIFTED: usize = 4;
/// The cells of the random walk that finds the words to lift.
const WALK: usize = 8 * MOST_LIFTED;
/// One step in so many may leave one more cell free, to get out of a dead end.
const SETBACK_ODDS: usize = 16;
/// After this many holes covered in vain, the listed words may move too; after `MOST_VAIN_STEPS` they are packed again.
const STEPS_BEFORE_MOVING_LISTED: usize = 20;
const MOST_VAIN_STEPS: usize = 1500;
/// The meter's steps for scoring a line, for asking the dictionary about it, and for weighing the words drawn.
const LINE_WORK: u64 = 2;
const LOOK_UP_WORK: u64 = 20;
const DRAWING_WORK: u64 = 200;
/// So many are listed for one step: the words that match a line, and the cells that may be free.
const MATCHES_PER_STEP: u64 = 16;
const CELLS_PER_STEP: u64 = 32;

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
    /// Those of the words on the board. An added word shares none with another.
    stems: HashSet<String>,
    /// The moves since the last step began.
    moved: Vec<Move>,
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
        let stems = listed.iter().flat_map(|word| supply.dictionary.stems(word.letters())).collect();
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
        let mut fewest = usize::MAX;
        let mut vain_steps = 0;
        loop {
            let is_full = self.rules.message.is_none() || self.board.free_count == self.leftover;
            let fault = if is_full {
                let Err(fault) = filler.fill(self.board, &self.watch, dice) else { break };
                self.work += self.board.open.len() as u64;
                fault
            } else {
                self.work += self.board.open.len() as u64 / CELLS_PER_STEP;
                self.board.free_cells()
            };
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
            for Line { place, length } in lines.into_iter().take(LINES_TRIED) {
                if let Some(word) = self.word_for(place, length, dice)
                    && self.add(word, place)
                {
                    break;
                }
            }
        }
    }

    /// One step of ruin and recreate, undone if it leaves more cells free than before.
    fn cover_again(&mut self, cell: usize, moves_listed: bool, dice: &mut Dice, meter: &mut Meter<'_>) {
        let free_before = self.board.free_count;
        let items_before = self.board.items.len();
        self.moved.clear();
        let hole = self.lift_around(cell, moves_listed, dice);
        let listed: Vec<usize> =
            self.moved.iter().map(|moved| moved.item).filter(|&item| item < self.listed).collect();
        let all_listed_are_back = listed.into_iter().all(|item| self.put_in_hole(item, &hole, dice));
        if all_listed_are_back {
            self.cover(&hole, dice, meter);
        }
        let most_free = free_before + usize::from(dice.one_in(SETBACK_ODDS));
        let is_no_worse = self.board.free_count <= most_free || self.rules.message.is_none();
        let holds_message = self.board.free_count >= self.rules.message_length();
        if all_listed_are_back && is_no_worse && holds_message && self.hangs_together() {
            return;
        }
        while let Some(Move { item, from }) = self.moved.pop() {
            match from {
                Some(place) => self.put(item, place),
                None => _ = self.lift(item),
            }
        }
        self.forget_from(items_before);
    }

    /// Lifts a few words on a random walk, and returns their cells and those walked.
    fn lift_around(&mut self, mut cell: usize, moves_listed: bool, dice: &mut Dice) -> Vec<usize> {
        let mut hole = vec![cell];
        let wanted = 1 + dice.below(MOST_LIFTED);
        for _ in 0..WALK {
            let may_move =
                |&item: &usize| item >= self.listed || moves_listed && !self.board.items[item].is_pinned;
            let movable = self.board.words_on(cell).find(may_move);
            if let Some(item) = movable
                && self.moved.len() < wanted
            {
                hole.extend(self.board.cells_of(item));
                let from = self.lift(item);
                self.moved.push(Move { item, from });
            }
            cell = self.board.random_neighbour(cell, dice).unwrap_or(cell);
            hole.push(cell);
        }
        hole
    }

    fn put_in_hole(&mut self, item: usize, hole: &[usize], dice: &mut Dice) -> bool {
        let length = self.board.items[item].codes.len();
        for _ in 0..hole.len() {
            let Some(&cell) = dice.pick(hole) else { break };
            for Line { place, .. } in self.lines_through(cell, length..=length, dice) {
                let is_allowed =
                    self.board.items[item].ways.contains(&place.way) && self.board.fit(item, place).is_some();
                if is_allowed && self.watch.put_if_fair(self.board, item, place) {
                    self.moved.push(Move { item, from: None });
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
    fn lines_through(&mut self, cell: usize, lengths: RangeInclusive<usize>, dice: &mut Dice) -> Vec<Line> {
        let mut lines = Vec::new();
        for &way in &self.rules.ways {
            let mut start = cell;
            for before in 0..*lengths.end() {
                if self.board.codes[start] == WALL {
                    break;
                }
                let place = Place { start, way };
                let room = self.board.room(place, *lengths.end());
                for length in (before + 1).max(*lengths.start())..=room {
                    if let Some(merit) = self.merit(place, length) {
                        lines.push((merit + dice.noise(NOISE), Line { place, length }));
                    }
                    self.work += LINE_WORK;
                }
                start = self.board.next(start, way.opposite());
            }
        }
        best_first(lines)
    }

    /// `None` for a line that the rules do not allow, or that would leave too few cells free.
    fn merit(&self, place: Place, length: usize) -> Option<i32> {
        let board = &*self.board;
        let shared = board.overlap(place, length)?;
        let most_shared = if self.rules.shares_letters() { length - 1 } else { 0 };
        let sharing = usize::from(self.rules.options.connected)..=most_shared;
        if !sharing.contains(&shared) || board.free_count < self.rules.message_length() + length - shared {
            return None;
        }
        let stubs = if self.rules.shares_letters() { 0 } else { board.stubs(place, length, SHORTEST_ADDED) };
        let placed = board.placed_count();
        let lead = board.per_direction[place.way as usize] * self.rules.ways.len() as i32 - placed;
        let overuse = OVERUSE * lead / (placed + Direction::ALL.len() as i32);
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
        self.work += LOOK_UP_WORK + matches.len() as u64 / MATCHES_PER_STEP;
        if !matches.is_empty() {
            self.work += DRAWING_WORK;
        }
        let drawn = (0..WORDS_DRAWN).filter_map(|_| Some(index.listing(*dice.pick(&matches)?)));
        let appeal = |listing: usize| {
            let word = dictionary.word(listing).filter(|word| !word.is_called_any(banned))?;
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
        let is_related = stems.iter().any(|stem| self.stems.contains(stem));
        let is_palindrome = codes.iter().eq(codes.iter().rev());
        if is_related || is_palindrome || self.watch.finds_any_in(&codes) {
            return false;
        }
        self.work += self.board.chunks() as u64;
        if self.board.spells(&codes) {
            return false;
        }
        let item = self.board.items.len();
        self.board.items.push(Item { codes, ways: self.rules.ways.clone(), ..Item::default() });
        self.board.places.push(None);
        self.added.push(Added { word, stems });
        if self.board.fit(item, place).is_some()
            && self.merit(place, self.board.items[item].codes.len()).is_some()
        {
            self.put(item, place);
            if self.watch.allows_word(self.board, item, place) {
                self.moved.push(Move { item, from: None });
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
            if is_on_board {
                self.stems.insert(stem.clone());
            } else {
                self.stems.remove(stem);
            }
        }
    }

    fn forget_from(&mut self, item: usize) {
        self.board.items.truncate(item);
        self.board.places.truncate(item);
        self.added.truncate(item - self.listed);
    }
}
