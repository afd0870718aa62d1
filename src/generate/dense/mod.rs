//! Newspaper-dense crosswords: design a pattern, seat the user's words, and fill the rest.

mod blocks;
mod company;
mod counts;
mod design;
mod domains;
mod fill;
mod flow;
mod pairing;
mod plan;
mod refill;
pub(crate) mod review;
mod seating;
pub(crate) mod setting;
mod taste;

use design::{Design, MOST_CELLS_A_SIDE, SHORTEST_ENTRY};
use plan::{Failure, Plan, Selection};
use taste::Taste;

use super::job::{Job, Manner, about, cannot_place};
use super::pattern::{Pattern, Tile};
use super::recipe::{CrosswordOptions, Style};
use super::{clues, supply};
use crate::lexicon::Dictionary;
use crate::model::text::{capitalised, counted};
use crate::model::{Cell, Crossword, Diagnostic, Word};

const SIDES: std::ops::RangeInclusive<usize> = 5..=MOST_CELLS_A_SIDE;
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
        |word| (SHORTEST_ENTRY..=side).contains(&word.len()),
        &format!("entries here have from {SHORTEST_ENTRY} to {side} letters."),
    )?;
    if job.start.manner == Manner::InPlace
        && let Some(old) = clues::previous_crossword(job)
        && (old.cells().rows(), old.cells().cols()) == size
        && let Some(letters) = refill::in_place(job, &old, &words, &dictionary)?
    {
        return clues::assemble(job, &letters, &Cell::Block, &words);
    }
    match &pattern {
        Some(pattern) => check_slots(pattern)?,
        None => check_size(size)?,
    }
    let has_theme = recipe.theme().is_some();
    if has_theme {
        let fresh = words.iter().filter(|word| job.start.times_used(word.letters()) == 0).count();
        words.truncate(fresh.max(ENOUGH_FRESH_WORDS).max(recipe.pick.unwrap_or(0)));
    }

    let longest = longest_entry(&dictionary, side);
    if pattern.is_none() && options.style == Style::American {
        check_middle_line(size, longest, &words)?;
    }
    let mut taste = Taste::new(recipe, &dictionary, job.start);
    if words.len() <= MOST_BLAMED {
        taste.clues = words.iter().filter_map(Word::clue).collect();
    }
    let plan = Plan {
        design: Design {
            size,
            style: options.style,
            symmetry: options.outline(),
            longest,
            max_entries: options.max_entries,
            slack: 0,
            slots_needed: Default::default(),
        },
        pattern: pattern.as_ref(),
        taste: &taste,
        words: &words,
        selection: if has_theme { Selection::Theme { pick: recipe.pick } } else { Selection::All },
        allow_missing: recipe.allow_missing,
    };
    let mut crowded = format!(
        "no {} × {} grid was found that fills around {} of your own.",
        size.0,
        size.1,
        counted(words.len(), "word")
    );
    if !has_theme
        && pattern.is_none()
        && let Some(warning) = pairing::check(&words, plan.design, recipe.allow_missing)?
    {
        crowded = format!("{crowded} {}", warning.message);
        job.warnings.push(warning);
    }
    let filled = job
        .effort
        .race(&mut job.dice, budget(&plan), |dice, meter| plan.search(dice, meter))?
        .map_err(|failures| explain(failures, &plan, &crowded))?;
    job.leave_out(&filled.left_out, &crowded)?;
    if has_theme {
        job.drawn = filled.seated;
    }
    clues::assemble(job, &filled.letters, &Cell::Block, &words)
}

/// The length up to which the dictionary has enough words.
fn longest_entry(dictionary: &Dictionary, side: usize) -> usize {
    let has_enough =
        |&length: &usize| dictionary.of_length(length).is_some_and(|index| index.count() >= ENOUGH_WORDS);
    (SHORTEST_ENTRY..=side).take_while(has_enough).last().unwrap_or(side)
}

fn budget(plan: &Plan<'_>) -> u64 {
    let (rows, cols) = plan.design.size;
    let usual_cells = DEFAULT_SIDE * DEFAULT_SIDE;
    let cells = if plan.pattern.is_some() { usual_cells.max(rows * cols) } else { rows * cols };
    BUDGET * cells as u64 / usual_cells as u64
}

/// Why neither lane filled a grid. `crowded` is the reason to give if the user's own words are to blame.
fn explain(failures: [Failure; 2], plan: &Plan<'_>, crowded: &str) -> Diagnostic {
    let (rows, cols) = plan.design.size;
    let has_theme = plan.selection != Selection::All;
    match failures {
        _ if !has_theme && plan.words.len() > MOST_BLAMED => {
            about(Diagnostic::error(capitalised(crowded)), plan.words)
        }
        [Failure::Words(unseated), _] | [_, Failure::Words(unseated)] if !has_theme => {
            cannot_place(&unseated, crowded)
        }
        [Failure::Stuck(Some(stuck)), _] if let Some(pattern) = plan.pattern => {
            Diagnostic::error(stuck.explain(pattern, '.'))
        }
        _ if let Some(most) = plan.design.max_entries => {
            Diagnostic::error(format!("No {rows} × {cols} grid of at most {most} entries could be filled."))
        }
        _ if plan.words.is_empty() => {
            Diagnostic::error(format!("No {rows} × {cols} grid could be filled from the dictionary."))
        }
        _ if has_theme => {
            Diagnostic::error("No grid of this size was found that fills around the theme's words.")
        }
        _ => cannot_place(plan.words, crowded),
    }
}

fn check_size((rows, cols): (usize, usize)) -> Result<(), Diagnostic> {
    if SIDES.contains(&rows) && SIDES.contains(&cols) {
        return Ok(());
    }
    let (least, most) = SIDES.into_inner();
    Err(Diagnostic::error(format!("A dense crossword has from {least} to {most} cells a side.")))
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
    for pos in pattern.slots().into_iter().flat_map(|slot| slot.cells) {
        lone[pos] = false;
    }
    match lone.positions().find(|&pos| lone[pos]) {
        Some(pos) => Err(Diagnostic::error(format!("The pattern's cell {pos} is in no entry."))
            .with_hint("Make it a block.")),
        None => Ok(()),
    }
}
