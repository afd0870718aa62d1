//! Newspaper-dense crosswords: design a pattern, seat the user's words, and fill the rest.

mod blocks;
mod company;
mod design;
mod domains;
mod fill;
mod flow;
mod plan;
mod refill;
pub(crate) mod review;
mod seating;
pub(crate) mod setting;
mod taste;

use design::Design;
use plan::{Failure, Plan, SHORTEST_THEME_ANSWER};
use taste::Taste;

use super::job::{Job, Manner, about, cannot_place};
use super::pattern::{Pattern, Tile};
use super::recipe::{CrosswordOptions, Style};
use super::{clues, supply};
use crate::model::text::{capitalised, counted, listed, quoted};
use crate::model::{Cell, Crossword, Diagnostic, Word};

const SIDES: std::ops::RangeInclusive<usize> = 5..=21;
const DEFAULT_SIDE: usize = 15;
/// The whole search's steps: two seconds' worth at the usual size, and in proportion at any other.
const BUDGET: u64 = 60_000_000;
/// A book's theme gives only words that it has not had, while it has this many.
const ENOUGH_FRESH_WORDS: usize = 16;
/// A length needs this many dictionary words before patterns may use it freely.
const ENOUGH_WORDS: usize = 150;

/// Among more of the user's words than this, no one of them is the trouble.
const MOST_BLAMED: usize = 12;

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
    let mut taste = Taste::new(recipe, &dictionary, job.start);
    taste.clues = words.iter().filter_map(Word::clue).filter(|_| words.len() <= MOST_BLAMED).collect();
    let plan = Plan {
        design: Design {
            size,
            style: options.style,
            symmetry: options.outline(),
            longest: longest.unwrap_or(side),
            max_entries: options.max_entries,
            slack: 0,
        },
        pattern: pattern.as_ref(),
        taste: &taste,
        words: &words,
        theme_words: recipe.theme().map(|_| recipe.pick),
        allow_missing: recipe.allow_missing,
    };
    let unpaired = recipe
        .theme()
        .is_none()
        .then(|| unpaired(&words, plan.design))
        .flatten()
        .filter(|_| pattern.is_none());
    job.warnings.extend(unpaired.clone());
    let (cells, usual_cells) = ((size.0 * size.1) as u64, (DEFAULT_SIDE * DEFAULT_SIDE) as u64);
    let crowded = format!(
        "no {} × {} grid was found that fills around {} of your own.",
        size.0,
        size.1,
        counted(words.len(), "word")
    ) + &unpaired.map(|warning| format!(" {}", warning.message)).unwrap_or_default();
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
        Err([Failure::Stuck(Some(stuck)), _]) if let Some(pattern) = &pattern => {
            return Err(Diagnostic::error(stuck.explain(pattern)));
        }
        Err(_) if let Some(most) = options.max_entries => {
            return Err(Diagnostic::error(format!(
                "No {} × {} grid of at most {most} entries could be filled.",
                size.0, size.1
            )));
        }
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

/// Names the theme answers that have no other of their length to face.
fn unpaired(words: &[Word], design: Design) -> Option<Diagnostic> {
    let mut long: Vec<Word> =
        words.iter().filter(|word| word.len() >= SHORTEST_THEME_ANSWER).cloned().collect();
    let reserved = seating::reserve(&mut long, design);
    let alone = reserved.iter().filter(|reserved| reserved.partner.is_none() && !reserved.is_centre);
    let names: Vec<String> =
        alone.map(|reserved| format!("{} ({})", quoted(reserved.word.text()), reserved.word.len())).collect();
    let message =
        format!("Symmetry pairs answers of equal length, and there is no partner for {}.", listed(&names));
    let is_told = design.symmetry == super::Symmetry::Rotational && words.len() > 1 && !names.is_empty();
    is_told.then(|| Diagnostic::warning(message).with_hint("A dictionary entry takes the place opposite."))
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
