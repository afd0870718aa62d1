//! One bounded try at laying a word list on one grid.

use super::board::{Board, Item, Place};
use super::filler::Filler;
use super::goal::{Crossing, Goal, Leftover};
use super::packer::{Best, Packer};
use super::paving;
use super::rules::{Placement, Rules, open_cells};
use super::top_up::TopUp;
use super::watch::Watch;
use crate::generate::effort::{Dice, Meter};
use crate::generate::job::Job;
use crate::generate::recipe::Difficulty;
use crate::generate::supply;
use crate::model::alphabet::Alphabet;
use crate::model::{Diagnostic, Grid, Letter, Span, Spelling, Word};

/// Further steps for each word, and with top-up for each cell, so that large puzzles get through their first pass.
const STEPS_PER_WORD: u64 = 20_000;
const TOP_UP_STEPS_PER_CELL: u64 = 4_000;
/// The meter's steps for each cell of a board that was finished in vain.
const FINISHING_WORK: u64 = 4;
/// From this many letters in a hundred cells, words must cross as much as they can.
const TIGHT_DENSITY: usize = 85;
/// Of each hundred words, so many should be diagonal where half the directions are. Past `DENSEST` letters
/// in a hundred cells there is room for fewer.
const DIAGONAL_SHARE: usize = 35;
const DENSEST_DIAGONAL_SHARE: usize = 20;
const DENSEST: usize = 120;
/// The longest words are kept from lying side by side: so many of them, and any that tie with the last.
const LONG_WORDS: usize = 3;
const MOST_LONG_WORDS: usize = 7;
/// Where the Latin letters end in Unicode.
const PAST_LATIN: char = '\u{250}';
/// In another script, the letters this near a word's first in Unicode are likely to be of the same alphabet.
const NEAR_LETTERS: u32 = 10;

pub struct Layout {
    pub grid: Grid<Option<Letter>>,
    pub added: Vec<Word>,
}

/// The words that the best try could not place. None, if the trouble lay elsewhere.
pub type Unplaced = Vec<Word>;

/// The outer error stops the whole job, as cancelling does. The inner one means only that this try failed.
pub fn attempt(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    mask: &Grid<bool>,
    words: &[Word],
    budget: u64,
) -> Result<Result<Layout, Unplaced>, Diagnostic> {
    let placements = rules.placements(words);
    let mut alphabet = Alphabet::default();
    let item = |placement: &Placement<'_>| Item {
        codes: alphabet.encode(placement.word.letters()),
        ways: if placement.mirror.is_some() { rules.two_way_directions() } else { rules.ways.clone() },
        ..Item::default()
    };
    let mut items: Vec<Item> = placements.iter().map(item).collect();
    mark_long_words(&mut items);
    let spare = alphabet.encode(&neighbouring_letters(words));
    let message = alphabet.encode(rules.message.as_deref().unwrap_or_default());
    if let Some(supply) = rules.top_up {
        alphabet.encode(supply.dictionary.alphabet());
    }
    let old_filler = rules.kept.iter().flat_map(|kept| &kept.filler).filter(|(pos, _)| mask.contains(*pos));
    let old_filler: Vec<_> = old_filler.map(|&(pos, letter)| (pos, alphabet.add(letter))).collect();

    let watch = Watch::new(&items, &alphabet)?;
    let goal = goal(rules, mask, &items);
    let own = items.iter().flat_map(|item| item.codes.clone()).collect();
    let mut board = Board::new(mask, items, alphabet.letters().len());
    if let Err(unfair) = put_back(&mut board, rules, &placements, &watch) {
        return Ok(Err(vec![unfair.clone()]));
    }
    let filler = Filler {
        own,
        spare,
        message,
        right_to_left: rules.right_to_left,
        decoys: rules.difficulty() == Difficulty::Expert,
        kept: old_filler.into_iter().map(|(pos, code)| (board.cell(pos), code)).collect(),
    };
    let finisher = Finisher { rules, words, alphabet: &alphabet, watch: &watch, filler };
    let steps_per_cell = match rules.top_up {
        Some(_) => TOP_UP_STEPS_PER_CELL,
        None if paving::suits(&board, &goal) => paving::STEPS_PER_CELL,
        None => 0,
    };
    let budget = budget + STEPS_PER_WORD * words.len() as u64 + steps_per_cell * board.open.len() as u64;
    let result =
        job.effort.race(&mut job.dice, budget, |dice, meter| search(&board, goal, &finisher, dice, meter))?;
    Ok(result.map_err(|[a, b]| unplaced(&placements, if a.unplaced <= b.unplaced { a } else { b })))
}

/// One lane: packs the board until it can be finished fairly, or the meter runs out.
fn search(
    board: &Board,
    goal: Goal,
    finisher: &Finisher<'_>,
    dice: &mut Dice,
    meter: &mut Meter<'_>,
) -> Result<Layout, Best> {
    let cells = board.open.len() as u64;
    while paving::suits(board, &goal) && meter.spend(cells) {
        let finish =
            |packed, dice: &mut Dice, meter: &mut Meter<'_>| finisher.finish(packed, dice, meter).ok();
        if let Some(layout) = paving::pack(board.clone(), finisher.watch, goal, dice, meter, finish) {
            return Ok(layout);
        }
    }
    let mut packer = Packer::new(board.clone(), finisher.watch, goal);
    while packer.pack(dice, meter) {
        match finisher.finish(packer.board.clone(), dice, meter) {
            Ok(layout) if meter.spend(0) => return Ok(layout),
            Ok(_) => break,
            Err(fault) => packer.disturb(&fault, dice),
        }
        meter.spend(cells * FINISHING_WORK);
    }
    Err(packer.best)
}

fn unplaced(placements: &[Placement<'_>], best: Best) -> Unplaced {
    let mut words = Vec::new();
    for (placement, place) in placements.iter().zip(best.places) {
        if place.is_none() {
            words.push(placement.word.clone());
            words.extend(placement.mirror.cloned());
        }
    }
    words
}

fn mark_long_words(items: &mut [Item]) {
    let mut longest_first: Vec<&mut Item> = items.iter_mut().rev().collect();
    longest_first.sort_by_key(|item| std::cmp::Reverse(item.codes.len()));
    let shortest = longest_first.get(LONG_WORDS - 1).map_or(0, |item| item.codes.len());
    for item in longest_first.into_iter().take(MOST_LONG_WORDS) {
        item.is_long = item.codes.len() >= shortest;
    }
}

fn goal(rules: &Rules<'_>, mask: &Grid<bool>, items: &[Item]) -> Goal {
    let density = items.iter().map(|item| item.codes.len()).sum::<usize>() * 100 / open_cells(mask).max(1);
    let is_edit = rules.kept.is_some();
    Goal {
        crossing: match rules.difficulty() {
            _ if !rules.shares_letters() => Crossing::Never,
            Difficulty::Expert => Crossing::Heavy,
            _ if density > TIGHT_DENSITY => Crossing::Heavy,
            _ => Crossing::Light,
        },
        leftover: if rules.is_exact() {
            Leftover::Exactly(rules.message_length())
        } else {
            Leftover::AtLeast(rules.message_length())
        },
        connected: rules.options.connected,
        keeps_places: is_edit,
        diagonals: if is_edit { 0 } else { wanted_diagonals(rules, mask, items, density) as i32 },
        parts_long_words: !is_edit && density <= DENSEST,
    }
}

fn wanted_diagonals(rules: &Rules<'_>, mask: &Grid<bool>, items: &[Item], density: usize) -> usize {
    let share = if density > DENSEST { DENSEST_DIAGONAL_SHARE } else { DIAGONAL_SHARE };
    let diagonal_ways = rules.ways.iter().filter(|way| way.is_diagonal()).count();
    let wanted = (items.len() * share * 2 * diagonal_ways / rules.ways.len()).div_ceil(100);
    // Asking it of more than two thirds of the words that are short enough would leave the packer no choice.
    let short_enough =
        items.iter().filter(|item| item.codes.len() + 1 < mask.rows().min(mask.cols())).count();
    wanted.min(short_enough * 2 / 3)
}

/// Puts the pinned words in their places, and then the others at home where they are still fair there.
/// A pinned word that cannot be in its place is the error.
fn put_back<'w>(
    board: &mut Board,
    rules: &Rules<'_>,
    placements: &[Placement<'w>],
    watch: &Watch,
) -> Result<(), &'w Word> {
    let try_put = |board: &mut Board, item: usize, span: Span| {
        let Some(place) = Place::along(span, board.items[item].codes.len(), board) else { return false };
        board.items[item].home = Some(place);
        let fits = board.fit(item, place).is_some_and(|shared| shared == 0 || rules.shares_letters());
        fits && watch.put_if_fair(board, item, place)
    };
    for (item, placement) in placements.iter().enumerate() {
        let Some(span) = placement.span_in(&rules.pins) else { continue };
        board.items[item].is_pinned = true;
        if !try_put(board, item, span) {
            return Err(placement.word);
        }
    }
    let Some(kept) = rules.kept else { return Ok(()) };
    // A retyped word may no longer agree with its crossings, and it is the one that should then move.
    let mut unpinned: Vec<usize> =
        (0..placements.len()).filter(|&item| !board.items[item].is_pinned).collect();
    let is_retyped =
        |&item: &usize| kept.retyped.iter().any(|letters| letters == placements[item].word.letters());
    unpinned.sort_by_key(is_retyped);
    for item in unpinned {
        if let Some(home) = placements[item].span_in(&kept.homes) {
            try_put(board, item, home);
        }
    }
    Ok(())
}

/// Completes a packed board: top-up words, then the message and filler.
struct Finisher<'a> {
    rules: &'a Rules<'a>,
    words: &'a [Word],
    alphabet: &'a Alphabet,
    watch: &'a Watch,
    filler: Filler,
}

impl Finisher<'_> {
    /// The error is the cells of a fault that moving one of the listed words may mend.
    fn finish(&self, mut board: Board, dice: &mut Dice, meter: &mut Meter<'_>) -> Result<Layout, Vec<usize>> {
        let mut added = match self.rules.top_up {
            None => {
                self.filler.fill(&mut board, self.watch, dice)?;
                Vec::new()
            }
            Some(supply) => {
                TopUp::new(&mut board, self.rules, supply, self.alphabet, self.watch.clone(), self.words)
                    .run(&self.filler, dice, meter)?
            }
        };
        let (rows, cols) = board.size();
        let letter = |pos| self.alphabet.letters().get(board.codes[board.cell(pos)] as usize).copied();
        supply::sort(&mut added);
        Ok(Layout { grid: Grid::from_fn(rows, cols, letter), added })
    }
}

/// Letters of the same script as the words, for when their own are too few to fill a grid fairly.
fn neighbouring_letters(words: &[Word]) -> Vec<Letter> {
    let first = words.first().and_then(|word| word.letters()[0].as_str().chars().next()).unwrap_or('A');
    let near = match first {
        '0'..='9' => u32::from('0')..=u32::from('9'),
        ..PAST_LATIN => u32::from('A')..=u32::from('Z'),
        _ => u32::from(first) - NEAR_LETTERS..=u32::from(first) + NEAR_LETTERS,
    };
    // Hebrew's final forms and small kana lie among the ordinary letters, and must not get in.
    let plain = ["he", "ja"].map(|tag| Spelling::of(tag.parse().ok().as_ref()));
    let is_ordinary =
        |letter: &Letter| plain.iter().all(|spelling| spelling.letters(letter.as_str()) == [*letter]);
    near.filter_map(char::from_u32)
        .flat_map(|c| Letter::spell(&c.to_string()))
        .filter(|letter| first.is_ascii() || is_ordinary(letter))
        .collect()
}
