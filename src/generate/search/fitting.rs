//! Finds a grid for a word list, of the user's size or ours, or says why there is none.

use super::attempt::{Layout, Unplaced, attempt};
use super::picking;
use super::rules::{Rules, open_cells};
use super::sizing::Sizer;
use crate::generate::job::{Job, cannot_place, is_squarish};
use crate::generate::supply;
use crate::model::text::capitalised;
use crate::model::{Diagnostic, Grid, Word};

/// Steps for a size that the user has fixed: four seconds' worth for a list of ordinary length, and more
/// for each word past that. Only a search that comes within one word of success spends them all.
const SIZED_BUDGET: u64 = 95_000_000;
const ORDINARY_WORDS: usize = 50;
const STEPS_PER_FURTHER_WORD: u64 = 5_500_000;
const MOST_STEPS: u64 = 250_000_000;
/// Steps for a grid where another size, or padding, is the cheaper way out.
const QUICK_BUDGET: u64 = 1_500_000;
/// Steps for one choice of words on a fixed grid, where other words or fewer can be tried next.
const PICK_BUDGET: u64 = 5_000_000;
/// The size that the words had before is worth keeping, but nobody has asked for it.
const FORMER_SIZE_BUDGET: u64 = SIZED_BUDGET / 4;
/// If no exact grid comes quickly, the likeliest few get longer.
const EXACT_SIZES_RETRIED: usize = 3;
const EXACT_BUDGET: u64 = 9_000_000;
const THEME_PICKS: usize = 8;
/// So many picks or sizes are tried before an easier way out: padding, top-up, or other words.
const TRIES_BEFORE_WAY_OUT: usize = 3;
/// Each round on a fixed grid is without the words that the last could not place.
const MOST_ROUNDS: usize = 8;
/// Without leave to omit words, the rounds only show whether that would help, and must not take long.
const TRIAL_ROUNDS: usize = 2;

/// Lays out the user's own words. Any that are left out are taken from `words`.
pub fn fit_list(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    mask: Option<&Grid<bool>>,
    words: &mut Vec<Word>,
) -> Result<Layout, Diagnostic> {
    if rules.options.pad && rules.message.is_some() && !rules.is_padded {
        let sizer = Sizer::new(rules, words);
        let masks = match mask {
            Some(mask) => vec![mask.clone()],
            // A long, thin grid is too high a price for an exact one.
            None => sizer
                .candidates()
                .into_iter()
                .filter(|&size| is_squarish(size))
                .map(|size| rules.mask(size))
                .collect(),
        };
        for mask in masks.iter().filter(|mask| sizer.is_worth_trying(mask)).take(TRIES_BEFORE_WAY_OUT) {
            if let Ok(layout) = attempt(job, rules, mask, words, QUICK_BUDGET)? {
                return Ok(layout);
            }
        }
        return fit_list(job, &rules.padded(), mask, words);
    }
    match mask {
        Some(mask) => on_fixed_grid(job, rules, mask, words),
        None => on_chosen_grid(job, rules, words, true)?.ok_or_else(|| no_grid(rules, words)),
    }
}

/// Picks from a theme until a pick can be laid out. Its own words come before the dictionary's.
pub fn fit_theme(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    mask: Option<&Grid<bool>>,
    pool: &[Word],
) -> Result<(Layout, Vec<Word>), Diagnostic> {
    let alone = Rules { top_up: None, ..rules.clone() };
    let has_way_out = rules.message.is_some() && (rules.top_up.is_some() || rules.options.pad);
    let way_out = if rules.top_up.is_some() { rules.clone() } else { rules.padded() };
    let stages = if has_way_out {
        vec![(&alone, TRIES_BEFORE_WAY_OUT), (&way_out, THEME_PICKS)]
    } else {
        vec![(rules, THEME_PICKS)]
    };
    let mut problem = no_grid(rules, pool);
    for (rules, picks) in stages {
        for setbacks in 0..picks {
            let words = picking::pick(job, rules, mask, pool, setbacks);
            supply::require_some(&words)?;
            let sizer = Sizer::new(rules, &words);
            let layout = match mask {
                Some(mask) if sizer.is_worth_trying(mask) => {
                    attempt(job, rules, mask, &words, PICK_BUDGET)?.ok()
                }
                Some(_) => None,
                None => on_chosen_grid(job, rules, &words, false)?,
            };
            if let Some(layout) = layout {
                return Ok((layout, words));
            }
            if setbacks == 0 {
                problem = match mask {
                    Some(mask) => sizer
                        .impossibility(mask)
                        .unwrap_or_else(|| Diagnostic::error(capitalised(&crowded(rules, mask, &words)))),
                    None => no_grid(rules, &words),
                };
            }
        }
    }
    Err(problem)
}

/// `persists` is false where other words can be tried instead.
fn on_chosen_grid(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    words: &[Word],
    persists: bool,
) -> Result<Option<Layout>, Diagnostic> {
    let sizer = Sizer::new(rules, words);
    let masks: Vec<Grid<bool>> = sizer.candidates().into_iter().map(|size| rules.mask(size)).collect();
    let masks = || masks.iter().filter(|mask| sizer.is_worth_trying(mask) && sizer.shape_holds_longest(mask));
    let is_hard = rules.is_exact() || rules.options.connected;
    let tried = if persists { usize::MAX } else { TRIES_BEFORE_WAY_OUT };
    let retried = if is_hard && persists { EXACT_SIZES_RETRIED } else { 0 };
    let quick = masks().take(tried).map(|mask| (mask, QUICK_BUDGET));
    let patient = masks().take(retried).map(|mask| (mask, EXACT_BUDGET));
    for (mask, budget) in quick.chain(patient) {
        if let Ok(layout) = attempt(job, rules, mask, words, budget)? {
            return Ok(Some(layout));
        }
    }
    Ok(None)
}

/// Tries the size that the words had before.
pub fn on_former_grid(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    mask: &Grid<bool>,
    words: &[Word],
) -> Result<Option<Layout>, Diagnostic> {
    let sizer = Sizer::new(rules, words);
    if !sizer.is_worth_trying(mask) || !sizer.holds_longest(mask) {
        return Ok(None);
    }
    Ok(attempt(job, rules, mask, words, FORMER_SIZE_BUDGET)?.ok())
}

fn no_grid(rules: &Rules<'_>, words: &[Word]) -> Diagnostic {
    let letters = supply::letter_count(words);
    let message = rules.message_length();
    Diagnostic::error(if rules.is_exact() && !rules.shares_letters() {
        format!(
            "These words share no letters, so with the hidden answer they need a grid of exactly {} cells, and none was found.",
            letters + message
        )
    } else if rules.is_exact() {
        "No grid was found that these words fill with exactly the hidden answer left over.".into()
    } else if rules.options.connected {
        "No fair grid was found in which these words all hang together.".into()
    } else if rules.top_up.is_some() && message > 0 {
        "The dictionary's words could not fill a grid with exactly the hidden answer left over.".into()
    } else {
        "No grid was found that holds each of these words exactly once, and nothing rude.".into()
    })
}

fn on_fixed_grid(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    mask: &Grid<bool>,
    words: &mut Vec<Word>,
) -> Result<Layout, Diagnostic> {
    let sizer = Sizer::new(rules, words);
    if let Some(problem) = sizer.impossibility(mask) {
        return Err(problem);
    }
    let further_words = words.len().saturating_sub(ORDINARY_WORDS) as u64;
    let budget = if sizer.is_hopeless(mask) {
        QUICK_BUDGET
    } else {
        (SIZED_BUDGET + STEPS_PER_FURTHER_WORD * further_words).min(MOST_STEPS)
    };
    let unplaced = match attempt(job, rules, mask, words, budget)? {
        Ok(layout) => return Ok(layout),
        Err(unplaced) => unplaced,
    };
    let why = crowded(rules, mask, words);
    let Some((layout, left_out)) = without_the_unplaced(job, rules, mask, words, unplaced.clone())? else {
        return Err(if unplaced.is_empty() {
            Diagnostic::error(capitalised(&why))
        } else {
            cannot_place(&unplaced, &why)
        });
    };
    job.could_leave_out = true;
    job.leave_out(&left_out, &why)?;
    Ok(layout)
}

/// A layout of fewer words, and those that it lacks.
fn without_the_unplaced(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    mask: &Grid<bool>,
    words: &mut Vec<Word>,
    mut unplaced: Unplaced,
) -> Result<Option<(Layout, Vec<Word>)>, Diagnostic> {
    let mut left_out = Vec::new();
    let rounds = if job.recipe.allow_missing { MOST_ROUNDS } else { TRIAL_ROUNDS };
    for _ in 0..rounds {
        if unplaced.is_empty() {
            unplaced.extend(words.iter().min_by_key(|word| word.len()).cloned());
        }
        left_out.extend(words.extract_if(.., |word| unplaced.contains(word)));
        if words.is_empty() || Sizer::new(rules, words).impossibility(mask).is_some() {
            break;
        }
        match attempt(job, rules, mask, words, PICK_BUDGET)? {
            Ok(layout) => return Ok(Some((layout, left_out))),
            Err(more) => unplaced = more,
        }
    }
    Ok(None)
}

fn crowded(rules: &Rules<'_>, mask: &Grid<bool>, words: &[Word]) -> String {
    let letters = supply::letter_count(words);
    let cells = open_cells(mask);
    let mut demands = String::new();
    if !rules.pins.is_empty() {
        demands += " around the pinned words";
    }
    if rules.options.connected {
        demands += ", all hanging together";
    }
    if rules.is_padded {
        demands += ", with room for the hidden answer";
    } else if rules.message.is_some() {
        demands += ", with exactly the hidden answer left over";
    }
    let added = if rules.top_up.is_some() && rules.message.is_some() { " and added words" } else { "" };
    format!("no fair way was found to fit {letters} letters{added} into {cells} cells{demands}.")
}
