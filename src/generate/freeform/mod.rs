//! Free-form crosswords: only the listed words, in one compact piece.

mod lattice;
mod weaver;

use weaver::{Weave, Weaver};

use super::alphabet::{Alphabet, Code};
use super::effort::{Dice, Meter, race};
use super::pieces::Pieces;
use super::{CrosswordOptions, Job, Symmetry, clues, supply};
use crate::model::limits::MAX_SIDE;
use crate::model::{Cell, Crossword, Diagnostic, Grid, Pos, Remedy, Word};

const THEME_WORDS: usize = 20;
const SYMMETRIC_THEME_SIZE: (usize, usize) = (17, 17);
/// Steps for each word, up to `MOST_STEPS` in all.
const STEPS_PER_WORD: u64 = 1_500_000;
const MOST_STEPS: u64 = 200_000_000;
/// Dictionary words on offer for each length that needs a partner.
const SPARE_PARTNERS: usize = 40;

pub(super) fn make(job: &mut Job<'_>, options: &CrosswordOptions) -> Result<Crossword, Diagnostic> {
    let recipe = job.recipe;
    let symmetry = options.symmetry.unwrap_or(Symmetry::None);
    let side = recipe.size.map_or(MAX_SIDE, |(rows, cols)| rows.max(cols));
    let mut words = supply::words(job, side)?;
    // With a frame to fill, the whole theme is on offer and whatever fits is taken.
    let takes_what_fits = recipe.theme().is_some()
        && recipe.pick.is_none()
        && (recipe.size.is_some() || symmetry != Symmetry::None);
    if recipe.theme().is_some() && !takes_what_fits {
        words.truncate(recipe.pick.unwrap_or(THEME_WORDS));
    }
    let misfit = Diagnostic::error(format!("an entry has from 2 to {side} letters here."));
    supply::keep_fitting(job, &mut words, |word| (2..=side).contains(&word.len()), misfit)?;
    supply::require_some(&words)?;
    let crossable = crossable(&words);
    let alone = Diagnostic::error("no other word has a letter to cross it at.")
        .with_hint("Remove it, or add a word that has.");
    supply::keep_fitting(job, &mut words, |word| crossable.contains(word), alone)?;

    let own = words.len();
    if options.partners && symmetry != Symmetry::None {
        add_spare_partners(job, &mut words);
    }
    let mut alphabet = Alphabet::default();
    let codes: Vec<Vec<Code>> = words.iter().map(|word| alphabet.encode(word.letters())).collect();
    let loom = Loom {
        codes: &codes,
        own,
        symmetry,
        size: recipe.size.or(takes_what_fits.then_some(SYMMETRIC_THEME_SIZE)),
    };
    let budget = (STEPS_PER_WORD
        * if takes_what_fits { THEME_WORDS } else { own.max(THEME_WORDS / 2) } as u64)
        .min(MOST_STEPS);
    let outcome = race(&mut job.dice, budget, job.control, |dice, meter| loom.run(budget, dice, meter))?;
    let weave = outcome.unwrap_or_else(|[a, b]| if loom.rank(&a) >= loom.rank(&b) { a } else { b });

    let unplaced: Vec<Word> =
        (0..own).filter(|&word| weave[word].is_none()).map(|word| words[word].clone()).collect();
    if !takes_what_fits {
        supply::leave_out(
            job,
            &unplaced,
            why_unplaced(recipe.size, symmetry, options.partners, &words[..own]),
        )?;
    }
    let (top, left, rows, cols) = loom.frame(&weave).ok_or_else(|| {
        Diagnostic::error("No symmetric grid was found for these words.")
            .with_hint("Add words of the same lengths.")
    })?;
    let mut letters = Grid::from_fn(rows, cols, |_| None);
    for (word, slot) in words.iter().zip(&weave).filter_map(|(word, slot)| Some((word, (*slot)?))) {
        for (at, &letter) in word.letters().iter().enumerate() {
            let (down, across) = if slot.down { (at, 0) } else { (0, at) };
            letters[Pos::new(slot.row + down - top, slot.col + across - left)] = Some(letter);
        }
    }
    clues::assemble(&letters, &Cell::Void, &words, recipe, &mut job.dice)
}

/// The largest group of words that shared letters could join.
fn crossable(words: &[Word]) -> Vec<Word> {
    let mut pieces = Pieces::default();
    pieces.reset(words.len());
    let mut first_with = std::collections::HashMap::new();
    for (number, word) in words.iter().enumerate() {
        word.letters()
            .iter()
            .for_each(|letter| _ = pieces.join(number, *first_with.entry(letter).or_insert(number)));
    }
    pieces.largest(0..words.len()).into_iter().map(|number| words[number].clone()).collect()
}

/// The lengths that an odd number of the words have.
fn odd_lengths(lengths: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut lengths: Vec<usize> = lengths.collect();
    lengths.sort_unstable();
    lengths.chunk_by(|a, b| a == b).filter(|equal| equal.len() % 2 == 1).map(|equal| equal[0]).collect()
}

fn add_spare_partners(job: &mut Job<'_>, words: &mut Vec<Word>) {
    let dictionary = job.recipe.dictionary();
    for length in odd_lengths(words.iter().map(Word::len)) {
        let Some(index) = dictionary.of_length(length) else { continue };
        let mut listings: Vec<usize> = (0..index.count()).map(|word| index.listing(word)).collect();
        job.dice.shuffle(&mut listings);
        listings.sort_by_key(|&listing| std::cmp::Reverse(dictionary.score(listing).min(90)));
        let new = |spare: &Word| {
            words.iter().all(|word| !word.letters().starts_with(&spare.letters()[..length.min(4)]))
        };
        let spares: Vec<Word> = listings
            .into_iter()
            .filter_map(|listing| dictionary.word(listing))
            .filter(new)
            .take(SPARE_PARTNERS)
            .collect();
        words.extend(spares);
    }
}

fn why_unplaced(
    size: Option<(usize, usize)>,
    symmetry: Symmetry,
    partners: bool,
    words: &[Word],
) -> Diagnostic {
    let roomy = (supply::letter_count(words) * 2).isqrt().max(supply::longest(words)) + 2;
    match size {
        Some((rows, cols)) if rows * cols < roomy * roomy => {
            Diagnostic::error(format!("there is no room in {rows} × {cols} cells."))
                .with_hint(format!("Use a size of about {roomy}x{roomy}, or let it be chosen."))
                .with_remedy(Remedy::ChooseSize)
        }
        _ if symmetry != Symmetry::None && !partners => {
            Diagnostic::error("symmetry needs a partner of the same length.")
                .with_hint("Add one, or let dictionary words be partners.")
        }
        _ => Diagnostic::error("no crossing was found.")
            .with_hint("Add a word that shares letters with the rest."),
    }
}

/// Chooses the frames to weave in.
struct Loom<'a> {
    codes: &'a [Vec<Code>],
    own: usize,
    symmetry: Symmetry,
    size: Option<(usize, usize)>,
}

impl Loom<'_> {
    /// `Ok` ends the race; otherwise the better of the two lanes' results is taken.
    fn run(&self, budget: u64, dice: &mut Dice, meter: &mut Meter<'_>) -> Result<Weave, Weave> {
        let lengths = || self.codes[..self.own].iter().map(Vec::len);
        let longest = lengths().max().unwrap_or(0);
        let side = |cells_per_ten_letters: usize| {
            (lengths().sum::<usize>() * cells_per_ten_letters / 10).isqrt().max(longest)
        };
        if self.symmetry != Symmetry::None {
            return self.symmetric(side(26) + 1, budget, dice, meter);
        }
        let mut best = vec![None; self.codes.len()];
        for growth in [22, 28, 40, 80] {
            let size = self.size.unwrap_or((
                (side(growth) + growth / 20).min(MAX_SIDE),
                (side(growth) + growth / 20).min(MAX_SIDE),
            ));
            let steps = if self.size.is_some() { budget } else { budget / 8 };
            let (count, weave) =
                Weaver::new(self.codes, self.own, size, self.symmetry).weave(self.own, steps, dice, meter);
            match count == self.own {
                true if self.size.is_some() && meter.spend(0) => return Ok(weave),
                true => return Err(self.shrink(weave, longest, budget / 3, dice, meter)),
                false if self.rank(&weave) > self.rank(&best) => best = weave,
                false => {}
            }
        }
        Err(best)
    }

    /// Takes a row or column off the longer side and mends the weave, for as long as that works.
    fn shrink(
        &self,
        mut weave: Weave,
        longest: usize,
        steps: u64,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> Weave {
        while let Some((top, left, rows, cols)) = self.frame(&weave) {
            let mut smaller = [(rows - 1, cols), (rows, cols - 1)];
            smaller.sort_by_key(|&(rows, cols)| rows.abs_diff(cols));
            let is_fit = |&(rows, cols): &(usize, usize)| {
                rows.max(cols) >= longest && rows.min(cols) * 3 >= rows.max(cols) * 2
            };
            let Some(size) = smaller.into_iter().find(is_fit) else { break };
            let mut weaver = Weaver::new(self.codes, self.own, size, self.symmetry);
            weaver.start_from(
                &weave,
                (top + dice.below(1 + rows - size.0), left + dice.below(1 + cols - size.1)),
            );
            match weaver.weave(self.own, steps, dice, meter) {
                (count, smaller) if count == self.own => weave = smaller,
                _ => break,
            }
        }
        weave
    }

    /// The frame's sides are odd or even to suit a word that can take the centre.
    fn symmetric(
        &self,
        side: usize,
        budget: u64,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> Result<Weave, Weave> {
        let odd = odd_lengths(self.codes[..self.own].iter().map(Vec::len));
        let has_spares = self.codes.len() > self.own;
        let centred = odd.iter().filter(|&length| length % 2 == 1).count().min(2).max(odd.len().min(1));
        let possible = match self.symmetry {
            Symmetry::Rotational if !has_spares => self.own - odd.len() + centred,
            _ => self.own,
        };
        let mut best = vec![None; self.codes.len()];
        for round in 0..6 {
            let odd_width = match (odd.iter().any(|length| length % 2 == 1), odd.is_empty()) {
                (false, false) if self.symmetry == Symmetry::Rotational => round % 3 == 2,
                _ => round % 3 != 2,
            };
            let side = (side + round * side / 6).min(MAX_SIDE - 2);
            let (rows, cols) = self.size.unwrap_or((side | 1, (side | 1) + 1));
            let size =
                ((rows - (1 - rows % 2)).max(1), (cols - usize::from((cols % 2 == 1) != odd_width)).max(1));
            let (count, weave) = Weaver::new(self.codes, self.own, size, self.symmetry).weave(
                possible,
                budget / 6,
                dice,
                meter,
            );
            if count >= possible && meter.spend(0) {
                return Ok(weave);
            } else if count > 0 && self.rank(&weave) > self.rank(&best) {
                best = weave;
            }
        }
        Err(best)
    }

    /// The top, left, rows and columns of the cells in use.
    fn frame(&self, weave: &Weave) -> Option<(usize, usize, usize, usize)> {
        let placed =
            || weave.iter().zip(self.codes).filter_map(|(slot, codes)| Some(((*slot)?, codes.len())));
        let (top, left) =
            (placed().map(|(slot, _)| slot.row).min()?, placed().map(|(slot, _)| slot.col).min()?);
        let bottom = placed().map(|(slot, length)| slot.row + if slot.down { length } else { 1 }).max()?;
        let right = placed().map(|(slot, length)| slot.col + if slot.down { 1 } else { length }).max()?;
        Some((top, left, bottom - top, right - left))
    }

    /// More of the user's words first, then a smaller area.
    fn rank(&self, weave: &Weave) -> (usize, std::cmp::Reverse<usize>) {
        let area = self.frame(weave).map_or(0, |(_, _, rows, cols)| rows * cols);
        (weave[..self.own].iter().flatten().count(), std::cmp::Reverse(area))
    }
}
