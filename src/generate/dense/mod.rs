//! Newspaper-dense crosswords: design a pattern, seat the user's words, and fill the rest.

mod blocks;
mod design;
mod domains;
mod fill;
mod refill;
mod seating;

use design::Design;
use fill::{Filler, Stuck};

use super::effort::{Dice, Meter};
use super::job::{Job, Manner, about, cannot_place};
use super::pattern::{Pattern, Tile};
use super::recipe::{CrosswordOptions, Style};
use super::{clues, supply};
use crate::lexicon::Dictionary;
use crate::model::text::{capitalised, counted};
use crate::model::{Cell, Crossword, Diagnostic, Grid, Letter, Word};

const SIDES: std::ops::RangeInclusive<usize> = 5..=21;
const DEFAULT_SIDE: usize = 15;
/// The whole search's steps: two seconds' worth at the usual size, and in proportion at any other.
const BUDGET: u64 = 60_000_000;
/// A book's theme gives only words that it has not had, while it has this many.
const ENOUGH_FRESH_WORDS: usize = 16;
/// A generated pattern that has not filled in this many steps for each cell is replaced.
const PATIENCE_PER_CELL: u64 = 5_000;
/// After this many patterns fail, a theme's words are tried one pair fewer.
const TRIES_PER_THEME_SIZE: usize = 16;
/// A length needs this many dictionary words before patterns may use it freely.
const ENOUGH_WORDS: usize = 150;

/// Among more of the user's words than this, no one of them is the trouble.
const MOST_BLAMED: usize = 12;

struct Filled {
    letters: Grid<Option<Letter>>,
    seated: Vec<Word>,
    left_out: Vec<Word>,
}

pub(super) fn make(job: &mut Job<'_>, options: &CrosswordOptions) -> Result<Crossword, Diagnostic> {
    let recipe = job.recipe;
    let dictionary = recipe.dictionary("fill")?;
    let pattern = options.pattern.as_ref().map(|pattern| {
        if recipe.is_right_to_left() { Pattern(pattern.0.mirrored()) } else { pattern.clone() }
    });
    let size = match &pattern {
        Some(pattern) => (pattern.0.rows(), pattern.0.cols()),
        None => recipe.size.unwrap_or((DEFAULT_SIDE, DEFAULT_SIDE)),
    };
    let side = size.0.max(size.1);
    let mut words = supply::words(job, side)?;
    job.keep_fitting(
        &mut words,
        |word| (3..=side).contains(&word.len()),
        &format!("entries here have from 3 to {side} letters."),
    )?;
    let old = clues::previous_crossword(job).filter(|old| {
        job.start.manner == Manner::InPlace && (old.cells().rows(), old.cells().cols()) == size
    });
    if let Some(letters) =
        old.map(|old| refill::without_banned(job, &old, &words, &dictionary)).transpose()?.flatten()
    {
        return clues::assemble(job, &letters, &Cell::Block, &words);
    }
    match &pattern {
        Some(pattern) => check_slots(pattern)?,
        None if SIDES.contains(&size.0) && SIDES.contains(&size.1) => {}
        None => return Err(Diagnostic::error("A dense crossword has from 5 to 21 cells a side.")),
    }
    if recipe.theme().is_some() {
        let fresh = words.iter().filter(|word| job.start.times_used(word.letters()) == 0).count();
        words.truncate(fresh.max(ENOUGH_FRESH_WORDS).max(recipe.pick.unwrap_or(0)));
    }

    let longest =
        (3..=side).take_while(|&n| dictionary.of_length(n).is_some_and(|i| i.count() >= ENOUGH_WORDS)).last();
    if pattern.is_none() && options.style == Style::American {
        check_middle_line(size, longest.unwrap_or(side), &words)?;
    }
    let plan = Plan {
        design: Design {
            size,
            style: options.style,
            symmetry: options.outline(),
            longest: longest.unwrap_or(side),
        },
        pattern: pattern.as_ref(),
        dictionary: &dictionary,
        banned: &recipe.banned,
        words: &words,
        theme_words: recipe.theme().map(|_| recipe.pick),
        allow_missing: recipe.allow_missing,
    };
    let (cells, usual_cells) = ((size.0 * size.1) as u64, (DEFAULT_SIDE * DEFAULT_SIDE) as u64);
    let crowded = format!(
        "no {} × {} grid was found that fills around {} of your own.",
        size.0,
        size.1,
        counted(words.len(), "word")
    );
    let filled = match job.effort.race(
        &mut job.dice,
        BUDGET * if pattern.is_some() { cells.max(usual_cells) } else { cells } / usual_cells,
        |dice, meter| plan.search(dice, meter),
    )? {
        Ok(filled) => filled,
        Err(_) if recipe.theme().is_none() && words.len() > MOST_BLAMED => {
            return Err(about(Diagnostic::error(capitalised(&crowded)), &words));
        }
        Err([Failure::Words(unseated), _] | [_, Failure::Words(unseated)]) if recipe.theme().is_none() => {
            return Err(cannot_place(&unseated, &crowded));
        }
        Err([Failure::Stuck(Some(stuck)), _]) => return Err(explain(stuck)),
        Err(_) if words.is_empty() => {
            return Err(Diagnostic::error(format!(
                "No {} × {} grid could be filled from the dictionary.",
                size.0, size.1
            )));
        }
        Err(_) if recipe.theme().is_some() => {
            return Err(Diagnostic::error(
                "No grid of this size was found that fills around the theme's words.",
            ));
        }
        Err(_) => return Err(cannot_place(&words, &crowded)),
    };
    job.leave_out(&filled.left_out, &crowded)?;
    if recipe.theme().is_some() {
        job.drawn = filled.seated;
    }
    clues::assemble(job, &filled.letters, &Cell::Block, &words)
}

enum Failure {
    Stuck(Option<Stuck>),
    Words(Vec<Word>),
}

struct Plan<'a> {
    design: Design,
    pattern: Option<&'a Pattern>,
    dictionary: &'a Dictionary,
    banned: &'a [String],
    words: &'a [Word],
    /// Set if the words are a theme's to pick from, with the number asked for.
    theme_words: Option<Option<usize>>,
    allow_missing: bool,
}

impl Plan<'_> {
    fn search(&self, dice: &mut Dice, meter: &mut Meter<'_>) -> Result<Filled, Failure> {
        if let (Some(pattern), []) = (self.pattern, self.words) {
            let letters = Filler::new(pattern, self.dictionary, self.banned)
                .and_then(|mut f| f.fill(dice, meter, u64::MAX));
            return letters
                .map(|letters| Filled { letters, seated: Vec::new(), left_out: Vec::new() })
                .map_err(|s| Failure::Stuck(Some(s)));
        }
        let patience = PATIENCE_PER_CELL * (self.design.size.0 * self.design.size.1) as u64;
        let mut failure = Failure::Stuck(None);
        let mut tries = 0;
        while meter.spend(self.design.work()) {
            tries += 1;
            let (words, mut left_out) = self.words_to_try(tries / TRIES_PER_THEME_SIZE, dice);
            let mut others = words.clone();
            let reserved =
                if self.pattern.is_some() { Vec::new() } else { seating::reserve(&mut others, self.design) };
            let Some(mut pattern) =
                self.pattern.cloned().or_else(|| self.design.draw(&reserved, self.dictionary, dice))
            else {
                continue;
            };
            let unseated =
                seating::seat(&mut pattern, &others, self.design.symmetry, self.dictionary, dice, meter);
            let picks_freely = self.theme_words == Some(None);
            let may_go_without = self.allow_missing || picks_freely && tries > 4 * TRIES_PER_THEME_SIZE;
            if !unseated.is_empty() && !may_go_without {
                if !matches!(&failure, Failure::Words(fewest) if fewest.len() < unseated.len()) {
                    failure = Failure::Words(unseated);
                }
                continue;
            }
            let seated = words.iter().filter(|word| !unseated.contains(word)).cloned().collect();
            left_out.extend(unseated.into_iter().filter(|_| !picks_freely));
            match Filler::new(&pattern, self.dictionary, self.banned)
                .and_then(|mut f| f.fill(dice, meter, patience))
            {
                Ok(letters) if meter.spend(0) => return Ok(Filled { letters, seated, left_out }),
                _ if words.is_empty() => {}
                _ if matches!(failure, Failure::Stuck(_)) => failure = Failure::Words(words),
                _ => {}
            }
        }
        Err(failure)
    }

    /// The words for one try and those given up, after so many `setbacks`.
    fn words_to_try(&self, setbacks: usize, dice: &mut Dice) -> (Vec<Word>, Vec<Word>) {
        let mut words = self.words.to_vec();
        dice.shuffle(&mut words);
        let Some(pick) = self.theme_words else {
            words.sort_by_key(|word| std::cmp::Reverse(word.len()));
            let kept = (0..setbacks).fold(words.len(), |kept, _| (kept * 4 / 5).max(1));
            let dropped =
                words.split_off(if self.allow_missing { kept.min(words.len()) } else { words.len() });
            return (words, dropped);
        };
        // A theme gives pairs of equal length, which can face each other across the grid.
        let (rows, cols) = self.design.size;
        let usual = if self.design.style == Style::British { rows / 2 } else { rows / 4 + 1 };
        let count = pick.unwrap_or((usual / 2).saturating_sub(setbacks / 2).max(1) * 2);
        let long_enough = (cols * 3 / 5).saturating_sub(setbacks / 2).min(8);
        words.sort_by_key(|word| word.len() < long_enough || word.len() > cols);
        let mut chosen = Vec::new();
        while chosen.len() < count && !words.is_empty() {
            let first = words.remove(0);
            let twin = words.iter().position(|word| word.len() == first.len()).map(|at| words.remove(at));
            if twin.is_some() || words.len() < count {
                chosen.extend([first].into_iter().chain(twin));
            }
        }
        chosen.truncate(count);
        (chosen, Vec::new())
    }
}

/// In an American grid five cells wide, a block in the middle line would leave entries of two letters.
fn check_middle_line((rows, cols): (usize, usize), longest: usize, words: &[Word]) -> Result<(), Diagnostic> {
    let side = rows.max(cols);
    if rows.min(cols) == *SIDES.start() && side > longest && words.iter().all(|word| word.len() != side) {
        return Err(Diagnostic::error(format!(
            "In a {rows} × {cols} grid the middle line can have no block, and the dictionary has too few entries of {side} letters."
        )));
    }
    Ok(())
}

fn check_slots(pattern: &Pattern) -> Result<(), Diagnostic> {
    let mut lone = pattern.0.map(|&tile| tile != Tile::Block);
    pattern.slots().iter().flat_map(|slot| &slot.cells).for_each(|&pos| lone[pos] = false);
    match lone.positions().find(|&pos| lone[pos]) {
        Some(pos) => Err(Diagnostic::error(format!("The pattern's cell {pos} is in no entry."))
            .with_hint("Make it a block.")),
        None => Ok(()),
    }
}

fn explain(stuck: Stuck) -> Diagnostic {
    Diagnostic::error(match stuck {
        Stuck::NoWordFits(slot) => format!("No word in the dictionary fits {slot}."),
        Stuck::Impossible(slot) => {
            format!("The pattern cannot be filled: no word for {slot} agrees with its crossings.")
        }
        Stuck::GaveUp(slot) => format!("No fill was found; the hardest slot is {slot}."),
    })
}
