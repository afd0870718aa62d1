//! Puts the user's own words into a pattern before it is filled.

use super::design::{Design, Reserved};
use super::fill::Filler;
use super::taste::Taste;
use crate::generate::effort::{Dice, Meter};
use crate::generate::pattern::{Pattern, Tile};
use crate::generate::recipe::{Style, Symmetry};
use crate::model::{Axis, Entry, Pos, Word};

/// Shorter words find a slot in any pattern.
const RESERVE_FROM: usize = 6;
/// A grid has so many rows for each that takes a reserved word; more if the word's image takes another.
const ROWS_PER_WORD: usize = 3;
const ROWS_PER_ROTATED_PAIR: usize = 5;
/// What is charged for a trial that leaves some crossing no word.
const FAILED_TRIAL_STEPS: u64 = 2000;

/// Takes the longest words out of `words`, paired by length, as far as the grid has rows for them. Of words of
/// one length the first faces the last, which keeps their order down the grid.
pub fn reserve(words: &mut Vec<Word>, design: Design) -> Vec<Reserved> {
    let listed = words.clone();
    let (rows, cols) = design.size;
    let rotates = design.symmetry == Symmetry::Rotational;
    let mirrors = design.symmetry == Symmetry::Mirror;
    let mut has_middle = rotates && rows % 2 == 1 && (design.style != Style::British || rows / 2 % 2 == 0);
    let mut rows_left = if rotates { rows / ROWS_PER_ROTATED_PAIR } else { rows / ROWS_PER_WORD };
    let mut reserved = Vec::new();
    let mut rest = Vec::new();
    words.sort_by_key(|word| std::cmp::Reverse(word.len()));
    for mut group in words.chunk_by(|a, b| a.len() == b.len()).map(<[Word]>::to_vec) {
        let length = group[0].len();
        let spans_middle = mirrors && group[0].len() * 2 >= cols;
        let fits = (RESERVE_FROM.min(cols)..=cols).contains(&length);
        let centres = fits && (cols - length) % 2 == 0;
        if centres && has_middle && group.len() % 2 == 1 {
            reserved.push(Reserved { word: group.remove(group.len() / 2), partner: None, is_centre: true });
            has_middle = false;
        }
        while !group.is_empty() && fits && rows_left > 0 && (centres || !spans_middle) {
            let word = group.remove(0);
            let pairs = !spans_middle && (rotates || mirrors);
            reserved.push(Reserved { word, partner: group.pop_if(|_| pairs), is_centre: false });
            rows_left -= 1;
        }
        rest.extend(group);
    }
    if reserved.iter().filter(|reserved| !reserved.is_centre).count() > design.pairs_beside_centre()
        && reserved.iter().any(|reserved| reserved.is_centre)
        && let Some(shortest) = reserved.pop()
    {
        rest.extend([shortest.word].into_iter().chain(shortest.partner));
    }
    *words = rest;
    // The centre's row is not chosen, so it must be taken first.
    reserved
        .sort_by_key(|reserved| (!reserved.is_centre, listed.iter().position(|word| *word == reserved.word)));
    reserved
}

/// Writes the words into slots that leave every crossing a word, longest first, each opposite an earlier
/// one where it can be. Returns those that found no slot.
pub fn seat(
    pattern: &mut Pattern,
    words: &[Word],
    symmetry: Symmetry,
    taste: &Taste<'_>,
    dice: &mut Dice,
    meter: &mut Meter<'_>,
) -> Vec<Word> {
    let size = (pattern.0.rows(), pattern.0.cols());
    let mut slots = pattern.slots();
    let mut order: Vec<&Word> = words.iter().collect();
    dice.shuffle(&mut order);
    dice.shuffle(&mut slots);
    order.sort_by_key(|word| std::cmp::Reverse(word.len()));
    let mut unseated = Vec::new();
    for word in order {
        let is_fixed = |pos: &Pos| {
            let (row, col) = symmetry.image((pos.row, pos.col), size);
            matches!(pattern.0[Pos::new(row, col)], Tile::Fixed(_))
        };
        slots.sort_by_key(|slot| (!slot.cells.iter().all(is_fixed), slot.axis == Axis::Down));
        let seated = slots.iter().enumerate().find_map(|(at, slot)| {
            let trial = written(pattern, slot, word)?;
            let work = Filler::new(&trial, taste, 0).map(|filler| filler.work());
            meter.spend(work.as_ref().map_or(FAILED_TRIAL_STEPS, |work| *work));
            (work.is_ok() && only_completes(&trial, pattern, slot, &slots)).then_some((at, trial))
        });
        match seated {
            Some((at, trial)) => {
                slots.swap_remove(at);
                *pattern = trial;
            }
            None => unseated.push(word.clone()),
        }
    }
    unseated
}

fn written(pattern: &Pattern, slot: &Entry, word: &Word) -> Option<Pattern> {
    let cells = || slot.cells.iter().zip(word.letters());
    let agrees = cells().all(|(&pos, &letter)| [Tile::Open, Tile::Fixed(letter)].contains(&pattern.0[pos]));
    if slot.cells.len() != word.len() || !agrees {
        return None;
    }
    let mut trial = pattern.clone();
    for (&pos, &letter) in cells() {
        trial.0[pos] = Tile::Fixed(letter);
    }
    Some(trial)
}

/// A slot with all its letters fixed is taken on trust, so none may come about by accident.
fn only_completes(trial: &Pattern, before: &Pattern, own: &Entry, slots: &[Entry]) -> bool {
    slots.iter().all(|slot| slot == own || !is_full(trial, slot) || is_full(before, slot))
}

pub fn is_full(pattern: &Pattern, slot: &Entry) -> bool {
    slot.cells.iter().all(|&pos| pattern.0[pos] != Tile::Open)
}
