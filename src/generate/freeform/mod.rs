//! Free-form crosswords: the listed words, in one compact piece.

mod board;
mod framing;
mod placer;
mod spares;

use std::collections::HashMap;

use board::{Frame, Layout, Slot, Words, placed};
use framing::{Framer, MENDING_BUDGET, Outcome, unpaired_lengths};

use super::effort::{Dice, Meter};
use super::job::{Job, Manner, names};
use super::pieces::Pieces;
use super::recipe::{CrosswordOptions, Symmetry};
use super::{clues, supply};
use crate::model::alphabet::{Alphabet, Code};
use crate::model::limits::MAX_SIDE;
use crate::model::text::listed;
use crate::model::{Axis, Cell, Crossword, Diagnostic, Entry, Grid, Letter, Pos, Word};

/// How many of a theme's words are used, unless the user says.
const THEME_WORDS: usize = 20;
/// The frame that a theme fills when symmetry is asked for and no size is.
const SYMMETRIC_THEME_SIZE: (usize, usize) = (17, 17);
/// Steps for each word, up to `MOST_STEPS` in all.
const STEPS_PER_WORD: u64 = 1_500_000;
const MOST_STEPS: u64 = 200_000_000;
/// A short list is given the steps of a list this long.
const FEWEST_WORDS_BUDGETED: usize = 10;
/// A size is blamed for unplaced words if it has fewer cells than this for each letter, with a border round them.
const ROOMY_CELLS_PER_LETTER: usize = 2;

pub(super) fn make(job: &mut Job<'_>, options: &CrosswordOptions) -> Result<Crossword, Diagnostic> {
    let recipe = job.recipe;
    let symmetry = options.outline();
    let side = recipe.size.map_or(MAX_SIDE, |(rows, cols)| rows.max(cols));
    let mut words = supply::words(job, side)?;
    // With a frame to fill, the whole theme is on offer and whatever fits is taken.
    let takes_what_fits = recipe.theme().is_some()
        && recipe.pick.is_none()
        && (recipe.size.is_some() || symmetry != Symmetry::None);
    if recipe.theme().is_some() {
        words = theme_words(job, words, takes_what_fits);
    }
    job.keep_fitting(
        &mut words,
        |word| (2..=side).contains(&word.len()),
        &format!("an entry has from 2 to {side} letters here."),
    )?;
    supply::require_some(&words)?;
    let crossable = crossable(&words);
    let can_all_cross = crossable.len() == words.len();
    if !options.partners {
        job.keep_fitting(
            &mut words,
            |word| crossable.contains(word),
            "no other word has a letter to cross it at.",
        )?;
    }

    let size = recipe.size.or(takes_what_fits.then_some(SYMMETRIC_THEME_SIZE));
    let budgeted = if takes_what_fits { THEME_WORDS } else { words.len().max(FEWEST_WORDS_BUDGETED) };
    let plan =
        Plan { own: words.len(), symmetry, size, budget: (STEPS_PER_WORD * budgeted as u64).min(MOST_STEPS) };
    let had_added_words = job.start.manner == Manner::InPlace
        && job.start.previous.is_some_and(|old| old.words().len() > words.len());
    // Without symmetry, words are added only where the list cannot do without them.
    let tries_alone = !options.partners || symmetry == Symmetry::None && can_all_cross && !had_added_words;
    let mut layout = if tries_alone { plan.lay_out(job, &words)? } else { vec![None; plan.own] };
    if options.partners && layout.contains(&None) {
        words.extend(spares::spares(job, &words)?);
        layout = plan.lay_out(job, &words)?;
    }

    let letters = letters(&words, &layout)
        .ok_or_else(|| Diagnostic::error("No symmetric grid was found for these words."))?;
    plan.report(job, &words, &layout, options.partners)?;
    clues::assemble(job, &letters, &Cell::Void, &words)
}

/// Those of a theme's words to offer. In a book, those that it has not had, while there are enough of them.
fn theme_words(job: &Job<'_>, mut words: Vec<Word>, takes_what_fits: bool) -> Vec<Word> {
    let fresh = words.iter().filter(|word| job.start.times_used(word.letters()) == 0).count();
    let count = if takes_what_fits { fresh.max(THEME_WORDS) } else { job.recipe.pick.unwrap_or(THEME_WORDS) };
    words.truncate(count);
    crossable(&words)
}

struct Plan {
    /// How many of the words are the user's. Any after them are spares.
    own: usize,
    symmetry: Symmetry,
    size: Option<(usize, usize)>,
    budget: u64,
}

impl Plan {
    fn lay_out(&self, job: &mut Job<'_>, words: &[Word]) -> Result<Layout, Diagnostic> {
        let mut alphabet = Alphabet::default();
        let codes: Vec<Vec<Code>> = words.iter().map(|word| alphabet.encode(word.letters())).collect();
        let framer = Framer {
            words: Words { codes: &codes, own: self.own },
            symmetry: self.symmetry,
            size: self.size,
            is_rough: job.start.manner == Manner::Rough,
        };
        if job.start.manner == Manner::InPlace
            && let Some(old) = clues::previous_crossword(job)
            && let Some(mended) = mend(job, &framer, words, &old)?
        {
            return Ok(mended);
        }
        race(job, &framer, self.budget, |dice, meter| framer.lay_out(dice, meter))
    }

    /// Tells the job which words were drawn, left out and added.
    fn report(
        &self,
        job: &mut Job<'_>,
        words: &[Word],
        layout: &Layout,
        has_partners: bool,
    ) -> Result<(), Diagnostic> {
        let mut used = Vec::new();
        let mut left_out = Vec::new();
        let mut added = Vec::new();
        for (number, (word, slot)) in words.iter().zip(layout).enumerate() {
            match slot {
                Some(_) if number < self.own => used.push(word.clone()),
                Some(_) => added.push(word.clone()),
                None if number < self.own => left_out.push(word.clone()),
                None => {}
            }
        }
        let is_theme = job.recipe.theme().is_some();
        if is_theme {
            supply::sort(&mut used);
            job.drawn = used;
        }
        if !is_theme || job.recipe.pick.is_some() {
            job.could_leave_out = true;
            job.leave_out(&left_out, &self.why_unplaced(&words[..self.own], has_partners))?;
        }
        if !added.is_empty() {
            job.warnings.push(Diagnostic::warning(format!("Added from the dictionary: {}.", names(&added))));
        }
        Ok(())
    }

    fn why_unplaced(&self, words: &[Word], has_partners: bool) -> String {
        let roomy =
            (supply::letter_count(words) * ROOMY_CELLS_PER_LETTER).isqrt().max(supply::longest(words)) + 2;
        let unpaired: Vec<String> =
            unpaired_lengths(words.iter().map(Word::len)).iter().map(usize::to_string).collect();
        match self.size {
            Some((rows, cols)) if rows * cols < roomy * roomy => {
                format!("no room was found in {rows} × {cols} cells.")
            }
            _ if self.symmetry == Symmetry::None => "no crossing was found.".into(),
            _ if has_partners || unpaired.is_empty() => "no symmetric layout was found.".into(),
            _ => {
                format!(
                    "symmetry pairs words of one length, and an odd number have {} letters.",
                    listed(unpaired)
                )
            }
        }
    }
}

/// A layout close to the old one; `None` if that cannot hold the words.
fn mend(
    job: &mut Job<'_>,
    framer: &Framer<'_>,
    words: &[Word],
    old: &Crossword,
) -> Result<Option<Layout>, Diagnostic> {
    let homes = homes(job, words, old);
    let old_size = (old.cells().rows(), old.cells().cols());
    let mended =
        race(job, framer, 2 * MENDING_BUDGET, |dice, meter| framer.mend(&homes, old_size, dice, meter))?;
    // Words that were left out before need not move all the others now.
    let may_stay_out = |word: usize| job.recipe.allow_missing && homes[word].is_none();
    let is_complete = (0..framer.words.own).all(|word| mended[word].is_some() || may_stay_out(word));
    let is_empty = mended.iter().all(Option::is_none);
    Ok((is_complete && !is_empty).then_some(mended))
}

/// The first final layout of the two lanes, or else the better of theirs.
fn race(
    job: &mut Job<'_>,
    framer: &Framer<'_>,
    budget: u64,
    search: impl Fn(&mut Dice, &mut Meter<'_>) -> Outcome + Sync,
) -> Result<Layout, Diagnostic> {
    let lanes = job.effort.race(&mut job.dice, budget, |dice, meter| match search(dice, meter) {
        Outcome { layout, is_final: true } if meter.spend(0) => Ok(layout),
        Outcome { layout, .. } => Err(layout),
    })?;
    Ok(lanes.unwrap_or_else(|[a, b]| std::cmp::max_by_key(b, a, |layout| framer.rank(layout))))
}

/// Where each word was in the old crossword, or the word that it was retyped from.
fn homes(job: &Job<'_>, words: &[Word], old: &Crossword) -> Layout {
    let slot = |entry: &Entry| Slot {
        row: entry.cells[0].row,
        col: entry.cells[0].col,
        down: entry.axis == Axis::Down,
    };
    let slots: HashMap<Option<String>, Slot> =
        old.entries().iter().map(|entry| (old.answer(entry), slot(entry))).collect();
    let slot_of = |word: &Word| slots.get(&Some(Letter::join(word.letters()))).copied();
    let former =
        |word: &Word| Some(job.recipe.spelling().apply(&Word::new(job.start.former_text(word)).ok()?));
    words.iter().map(|word| slot_of(word).or_else(|| slot_of(&former(word)?))).collect()
}

/// The grid of just the cells in use; `None` if there are none.
fn letters(words: &[Word], layout: &Layout) -> Option<Grid<Option<Letter>>> {
    let frame = Frame::around(placed(layout).map(|(word, slot)| (slot, words[word].len())))?;
    let mut letters = Grid::from_fn(frame.rows, frame.cols, |_| None);
    for (word, slot) in placed(layout) {
        for (at, &letter) in words[word].letters().iter().enumerate() {
            let (row, col) = slot.cell(at);
            letters[Pos::new(row - frame.top, col - frame.left)] = Some(letter);
        }
    }
    Some(letters)
}

/// The largest group of words that shared letters could join.
fn crossable(words: &[Word]) -> Vec<Word> {
    let mut pieces = Pieces::default();
    pieces.reset(words.len());
    let mut first_with = HashMap::new();
    for (number, word) in words.iter().enumerate() {
        for letter in word.letters() {
            pieces.join(number, *first_with.entry(letter).or_insert(number));
        }
    }
    pieces.largest(0..words.len()).into_iter().map(|number| words[number].clone()).collect()
}
