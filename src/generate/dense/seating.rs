//! Puts the user's own words into a pattern before it is filled.

use super::blocks::Design;
use super::fill::Filler;
use super::pattern::{Pattern, Tile};
use crate::generate::effort::{Dice, Meter};
use crate::generate::{Style, Symmetry};
use crate::lexicon::Dictionary;
use crate::model::{Axis, Entry, Pos, Word};

/// Shorter words find a slot in any pattern.
const RESERVE_FROM: usize = 6;

/// The across slots to reserve for the longest words: lengths that come with a mirror image, and a centre.
pub fn reservations(words: &[Word], design: Design) -> (Vec<usize>, Option<usize>) {
    let (rows, cols) = design.size;
    let mut lengths: Vec<usize> =
        words.iter().map(Word::len).filter(|&n| n >= RESERVE_FROM.min(cols) && n <= cols).collect();
    lengths.sort_unstable_by(|a, b| b.cmp(a));
    let (mut long, mut centre) = (Vec::new(), None);
    let middle_row = rows % 2 == 1 && (design.style != Style::British || rows / 2 % 2 == 0);
    for equal in lengths.chunk_by(|a, b| a == b) {
        let length = equal[0];
        match design.symmetry {
            Symmetry::Rotational => {
                let centred =
                    equal.len() % 2 == 1 && centre.is_none() && middle_row && (cols - length) % 2 == 0;
                centre = centre.or(centred.then_some(length));
                long.extend(vec![length; (equal.len() - usize::from(centred)).div_ceil(2)]);
            }
            Symmetry::Mirror if length * 2 < cols => long.extend(vec![length; equal.len().div_ceil(2)]),
            Symmetry::Mirror if (cols - length) % 2 == 1 => {}
            Symmetry::Mirror | Symmetry::None => long.extend(equal),
        }
    }
    long.truncate(if design.symmetry == Symmetry::Rotational { rows / 5 } else { rows / 3 });
    (long, centre)
}

/// Writes the words into slots that leave every crossing a word, longest first, each opposite an earlier
/// one where it can be. Returns those that found no slot.
pub fn seat(
    pattern: &mut Pattern,
    words: &[Word],
    symmetry: Symmetry,
    dictionary: &Dictionary,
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
            let work = Filler::new(&trial, dictionary, &[]).map(|filler| filler.work());
            meter.spend(work.as_ref().map_or(2000, |work| *work));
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
    (slot.cells.len() == word.len() && agrees).then(|| {
        let mut trial = pattern.clone();
        cells().for_each(|(&pos, &letter)| trial.0[pos] = Tile::Fixed(letter));
        trial
    })
}

/// A slot with all its letters fixed is taken on trust, so none may come about by accident.
fn only_completes(trial: &Pattern, before: &Pattern, own: &Entry, slots: &[Entry]) -> bool {
    let full = |pattern: &Pattern, slot: &Entry| slot.cells.iter().all(|&pos| pattern.0[pos] != Tile::Open);
    slots.iter().all(|slot| slot == own || !full(trial, slot) || full(before, slot))
}
