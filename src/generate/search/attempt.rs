//! One bounded try at laying a word list on one grid.

use std::collections::HashMap;

use super::board::{Board, Item, Place};
use super::filler::Filler;
use super::goal::{Crossing, Goal, Leftover};
use super::packer::Packer;
use super::scout::Scout;
use super::top_up::TopUp;
use super::watch::Watch;
use crate::generate::alphabet::Alphabet;
use crate::generate::effort::{Control, Dice, Meter, race};
use crate::generate::{Difficulty, supply};
use crate::lexicon::Dictionary;
use crate::model::{Diagnostic, Direction, Grid, Letter, Word, WordSearch};

/// Top-up starts again from a disturbed packing after this many retractions.
const TOP_UP_ROUNDS: usize = 60;

/// What any grid for this puzzle must satisfy.
pub struct Rules<'a> {
    pub difficulty: Difficulty,
    pub ways: Vec<Direction>,
    pub message: Option<Vec<Letter>>,
    pub connected: bool,
    pub top_up: Option<&'a Dictionary>,
    /// A puzzle whose words and filler are to stay where they can.
    pub start_from: Option<&'a WordSearch>,
}

pub struct Layout {
    pub grid: Grid<Option<Letter>>,
    pub added: Vec<Word>,
}

/// The words that the best try could not place. None, if the trouble lay elsewhere.
pub type Unplaced = Vec<Word>;

impl Rules<'_> {
    pub fn shares_letters(&self) -> bool {
        self.difficulty != Difficulty::Beginner || self.connected
    }

    /// Whether STAR and RATS can be one placement, read from either end.
    fn two_way_directions(&self) -> Vec<Direction> {
        self.ways
            .iter()
            .copied()
            .filter(|way| self.ways.contains(&way.opposite()) && self.shares_letters())
            .collect()
    }

    /// The words that need a place of their own, each with its mirror if that comes free.
    pub fn placements<'w>(&self, words: &'w [Word]) -> Vec<(&'w Word, Option<&'w Word>)> {
        let pairs_up = !self.two_way_directions().is_empty();
        let mut placements: Vec<(&Word, Option<&Word>)> = Vec::new();
        let mut seen: HashMap<&[Letter], usize> = HashMap::new();
        for word in words {
            let mirror: Vec<Letter> = word.letters().iter().rev().copied().collect();
            match seen.get(&mirror[..]).filter(|_| pairs_up) {
                Some(&partner) => placements[partner].1 = Some(word),
                None => {
                    seen.insert(word.letters(), placements.len());
                    placements.push((word, None));
                }
            }
        }
        placements
    }

    pub fn attempt(
        &self,
        mask: &Grid<bool>,
        words: &[Word],
        budget: u64,
        dice: &mut Dice,
        control: &Control,
    ) -> Result<Result<Layout, Unplaced>, Diagnostic> {
        let placements = self.placements(words);
        let mut alphabet = Alphabet::default();
        let item = |&(word, mirror): &(&Word, Option<&Word>)| Item {
            codes: alphabet.encode(word.letters()),
            ways: if mirror.is_some() { self.two_way_directions() } else { self.ways.clone() },
        };
        let items: Vec<Item> = placements.iter().map(item).collect();
        let spare = alphabet.encode(&neighbouring_letters(words));
        let message = self.message.as_ref().map(|letters| alphabet.encode(letters));
        alphabet.encode(self.top_up.map_or(&[], Dictionary::alphabet));
        let old_letters = self.start_from.iter().flat_map(|old| old.grid().iter());
        let kept: Vec<_> =
            old_letters.filter_map(|(pos, &letter)| Some((pos, alphabet.encode(&[letter?])[0]))).collect();

        let watch = Watch::new(&items, &alphabet)?;
        let goal = self.goal(mask, &items);
        let own = items.iter().flat_map(|item| item.codes.clone()).collect();
        let mut board = Board::new(mask, items, alphabet.letters().len());
        self.keep_places(&mut board, &placements);
        let filler = Filler {
            own,
            spare,
            message: message.as_deref(),
            decoys: self.difficulty == Difficulty::Expert,
            kept: kept.into_iter().map(|(pos, code)| (board.cell(pos), code)).collect(),
        };
        let finisher = Finisher { rules: self, goal, words, alphabet: &alphabet, watch: &watch, filler };
        let result = race(dice, budget, control, |dice, meter| {
            let mut packer = Packer::new(board.clone(), &watch, goal);
            while packer.pack(dice, meter) {
                match finisher.finish(packer.board.clone(), dice, meter) {
                    Ok(layout) if meter.spend(0) => return Ok(layout),
                    Ok(_) => break,
                    Err(fault) => packer.disturb(&fault, dice),
                }
                meter.spend(board.open.len() as u64 * 4);
            }
            Err(packer.best)
        })?;
        Ok(result.map_err(|[a, b]| {
            let (_, places) = if a.0 <= b.0 { a } else { b };
            let out = placements.iter().zip(places).filter(|(_, place)| place.is_none());
            out.flat_map(|(&(word, mirror), _)| [Some(word), mirror]).flatten().cloned().collect()
        }))
    }

    fn goal(&self, mask: &Grid<bool>, items: &[Item]) -> Goal {
        let cells = super::sizing::open_cells(mask);
        let density = items.iter().map(|item| item.codes.len()).sum::<usize>() * 100 / cells.max(1);
        let reserved = self.message.as_ref().map(Vec::len);
        let diagonal_ways = self.ways.iter().filter(|way| way.is_diagonal()).count();
        let fit_diagonally =
            items.iter().filter(|item| item.codes.len() + 1 < mask.rows().min(mask.cols())).count();
        // Of each hundred words, with half the directions diagonal. The densest grids have room for fewer.
        let share = if density > 120 { 20 } else { 35 };
        let diagonals = (items.len() * share * 2 * diagonal_ways / self.ways.len()).div_ceil(100);
        Goal {
            crossing: match self.difficulty {
                _ if !self.shares_letters() => Crossing::Never,
                Difficulty::Expert => Crossing::Heavy,
                _ if density > 85 => Crossing::Heavy,
                _ => Crossing::Light,
            },
            leftover: match reserved {
                Some(cells) if self.top_up.is_none() => Leftover::Exactly(cells),
                _ => Leftover::AtLeast(reserved.unwrap_or(0)),
            },
            connected: self.connected,
            keeps_places: self.start_from.is_some(),
            diagonals: if self.start_from.is_some() {
                0
            } else {
                diagonals.min(fit_diagonally * 2 / 3) as i32
            },
        }
    }

    fn keep_places(&self, board: &mut Board, placements: &[(&Word, Option<&Word>)]) {
        let Some(old) = self.start_from else { return };
        let spans: HashMap<&[Letter], _> =
            old.keys().map(|(word, span)| (old.words()[word].letters(), span)).collect();
        let mut longest_first: Vec<usize> = (0..placements.len()).collect();
        longest_first.sort_by_key(|&item| std::cmp::Reverse(placements[item].0.len()));
        for item in longest_first {
            let Some(span) = spans.get(placements[item].0.letters()) else { continue };
            let place = Place { start: board.cell(span.start()), way: span.direction() };
            if board.overlap(place, span.length()).is_some() {
                board.put(item, place);
            }
        }
    }
}

/// Completes a packed board: top-up words, then filler or the message.
struct Finisher<'a> {
    rules: &'a Rules<'a>,
    goal: Goal,
    words: &'a [Word],
    alphabet: &'a Alphabet,
    watch: &'a Watch,
    filler: Filler<'a>,
}

impl Finisher<'_> {
    fn finish(&self, mut board: Board, dice: &mut Dice, meter: &mut Meter<'_>) -> Result<Layout, Vec<usize>> {
        let mut added = Vec::new();
        match self.rules.top_up {
            None => self.filler.fill(&mut board, self.watch, dice)?,
            Some(dictionary) => self.top_up(&mut board, &mut added, dictionary, dice, meter)?,
        }
        let (rows, cols) = board.size();
        let letter = |pos| self.alphabet.letters().get(board.codes[board.cell(pos)] as usize).copied();
        supply::sort(&mut added);
        Ok(Layout { grid: Grid::from_fn(rows, cols, letter), added })
    }

    fn top_up(
        &self,
        board: &mut Board,
        added: &mut Vec<Word>,
        dictionary: &Dictionary,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> Result<(), Vec<usize>> {
        let overlap =
            usize::from(self.rules.connected)..=if self.rules.shares_letters() { usize::MAX } else { 0 };
        let top_up = TopUp {
            dictionary,
            alphabet: self.alphabet,
            listed: self.words,
            ways: &self.rules.ways,
            overlap,
        };
        let exact = self.filler.message.map(<[_]>::len);
        let mut fault = Vec::new();
        for _ in 0..TOP_UP_ROUNDS {
            // Without a message a few free cells are no harm, and closing them would take scraps of words.
            let leftover = exact.unwrap_or((board.open.len() / 12).min(board.free_count));
            let watch = Watch::new(&board.items, self.alphabet).map_err(|_| Vec::new())?;
            let reached = top_up.run(board, added, &watch, leftover, dice, meter) || exact.is_none();
            let watch = Watch::new(&board.items, self.alphabet).map_err(|_| Vec::new())?;
            fault = match reached.then(|| self.filler.fill(board, &watch, dice)) {
                Some(Ok(())) => return Ok(()),
                Some(Err(fault)) => fault,
                None => Vec::new(),
            };
            if !meter.spend(board.open.len() as u64 * 40) {
                break;
            }
            TopUp::retract(board, added, &fault, dice);
            if !reached {
                TopUp::retract(board, added, &[], dice);
            }
            // Added words that hung only on one just retracted must go too.
            while let Some(stray) = Scout::new(&self.goal).stray(board) {
                TopUp::retract(board, added, &board.cells_of(stray).collect::<Vec<_>>(), dice);
            }
        }
        Err(fault)
    }
}

/// Letters of the same script as the words, for when their own are too few to fill a grid fairly.
fn neighbouring_letters(words: &[Word]) -> Vec<Letter> {
    let first = words.first().and_then(|word| word.letters()[0].as_str().chars().next()).unwrap_or('A');
    let near = match first {
        '0'..='9' => u32::from('0')..=u32::from('9'),
        ..'\u{250}' => u32::from('A')..=u32::from('Z'),
        _ => u32::from(first) - 10..=u32::from(first) + 10,
    };
    near.filter_map(char::from_u32).flat_map(|c| Letter::spell(&c.to_string())).collect()
}
