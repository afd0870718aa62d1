//! Word searches: choose the words and a grid, pack them, and explain a failure.

mod attempt;
mod board;
mod edit;
mod filler;
mod goal;
mod packer;
mod scout;
mod sizing;
mod top_up;
mod watch;

use attempt::{Layout, Rules};
use sizing::{Sizer, open_cells};

use super::{Difficulty, Job, SearchOptions, Source, supply};
use crate::model::limits::MAX_SIDE;
use crate::model::text::counted;
use crate::model::{Diagnostic, Grid, Letter, Metadata, Remedy, Word, WordSearch};

/// Steps for a size that the user has fixed: some seconds' worth.
const SIZED_BUDGET: u64 = 250_000_000;
/// Steps for each size that we choose, where the next one is the cheaper way out.
const TRIAL_BUDGET: u64 = 1_500_000;
const EXACT_TRIAL_BUDGET: u64 = 25_000_000;
/// Further steps for each word, so that long lists get through their first pass.
const STEPS_PER_WORD: u64 = 20_000;

pub(super) fn make(job: &mut Job<'_>, options: &SearchOptions) -> Result<WordSearch, Diagnostic> {
    let recipe = job.recipe;
    let theme_answer =
        recipe.theme().filter(|_| options.theme_message).and_then(|t| job.dice.pick(&t.answers()).copied());
    let answer = options.message.as_deref().or(theme_answer);
    let message = answer
        .map(Word::new)
        .transpose()
        .map_err(|error| Diagnostic::error(format!("The hidden answer will not do: {}", error.message)))?;
    let dictionary = options.top_up.then(|| recipe.dictionary());
    let mut ways =
        if options.directions.is_empty() { options.difficulty.directions() } else { &options.directions }
            .to_vec();
    ways.sort();
    ways.dedup();
    let mut rules = Rules {
        difficulty: options.difficulty,
        ways,
        message: message.map(|word| {
            if recipe.fold_accents { Letter::fold(word.letters()) } else { word.letters().to_vec() }
        }),
        connected: options.connected,
        top_up: dictionary.as_deref(),
        start_from: None,
    };
    let shape = options.shape.as_ref();
    let blank = Sizer::new(&rules, shape, &[]);
    let mask = recipe.size.map(|size| blank.mask(size));
    let longest = mask.as_ref().map_or(MAX_SIDE, |mask| blank.longest_line(mask));
    let mut words = supply::words(job, longest)?;
    if recipe.theme().is_some() {
        // Its own words come before the dictionary's, and they can be chosen to fit.
        let exact = Rules { top_up: None, ways: rules.ways.clone(), message: rules.message.clone(), ..rules };
        words = pick_theme_words(job, &exact, options, mask.as_ref(), words);
        let sizer = Sizer::new(&exact, shape, &words);
        if exact.message.is_some() && mask.as_ref().is_none_or(|mask| sizer.impossibility(mask).is_none()) {
            rules = exact;
        }
    }
    supply::keep_fitting(
        job,
        &mut words,
        |word| word.len() > 1,
        Diagnostic::error("a word needs at least two letters."),
    )?;
    let side = supply::longest(&words);
    let too_long = Diagnostic::error(format!("the grid's longest line has {}.", counted(longest, "cell")))
        .with_hint(format!("The words need a line of {side}."))
        .with_remedy(Remedy::ChooseSize);
    supply::keep_fitting(job, &mut words, |word| word.len() <= longest, too_long)?;
    supply::require_some(&words)?;

    let layout = match &mask {
        Some(mask) => on_fixed_grid(job, &rules, options, mask, &mut words)?,
        None => on_chosen_grid(job, &rules, options, &words)?
            .ok_or_else(|| no_grid(&Sizer::new(&rules, shape, &words)))?,
    };
    let mut search = finished(Metadata::default(), layout, words, answer)?;
    if !matches!(recipe.source, Source::Words(_)) && options.top_up {
        let mut words = search.words().to_vec();
        supply::sort(&mut words);
        search = finished(
            Metadata::default(),
            Layout { grid: search.grid().clone(), added: Vec::new() },
            words,
            answer,
        )?;
    }
    Ok(search)
}

fn finished(
    metadata: Metadata,
    layout: Layout,
    mut words: Vec<Word>,
    answer: Option<&str>,
) -> Result<WordSearch, Diagnostic> {
    words.extend(layout.added);
    let mut search = WordSearch::new(metadata, layout.grid, words)?;
    if answer.is_some_and(|answer| !search.set_answer(answer)) {
        return Err(Diagnostic::error("The words can be read in a way that changes the leftover letters.")
            .with_hint("Try another seed."));
    }
    Ok(search)
}

/// As many of the shuffled words as suit the grid, or the difficulty where the grid is ours to choose.
fn pick_theme_words(
    job: &Job<'_>,
    rules: &Rules<'_>,
    options: &SearchOptions,
    mask: Option<&Grid<bool>>,
    mut pool: Vec<Word>,
) -> Vec<Word> {
    let (usual, longest, density) = match options.difficulty {
        Difficulty::Beginner => (10, 7, 50),
        Difficulty::Easy => (14, 9, 55),
        Difficulty::Standard => (20, 11, 65),
        Difficulty::Expert => (30, MAX_SIDE, 85),
    };
    pool.sort_by_key(|word| word.len() > longest);
    let sizer = |words: &[Word]| Sizer::new(rules, options.shape.as_ref(), words);
    let fills_grid = rules.message.is_some() || options.top_up;
    let shortfall = |words: &[Word], cells| sizer(words).ideal_sharing() - sizer(words).shared_letters(cells);
    let count = match (job.recipe.pick, mask.map(open_cells)) {
        (Some(pick), None) => pick,
        (Some(pick), Some(_)) if !options.top_up => pick,
        (_, None) => usual + if rules.message.is_some() { usual / 5 } else { 0 },
        (_, Some(cells)) if fills_grid => {
            (1..pool.len()).find(|&n| shortfall(&pool[..n], cells) <= 0).unwrap_or(pool.len())
        }
        (_, Some(cells)) => {
            (2..=pool.len())
                .take_while(|&n| supply::letter_count(&pool[..n]) * 100 <= cells * density)
                .count()
                + 1
        }
    };
    let count = count.min(pool.len());
    // Swapping words for longer or shorter ones brings the letters to just the number needed.
    let cells = mask.map(open_cells).or_else(|| {
        let ideal = shortfall(&pool[..count], 0).unsigned_abs() as usize;
        let side = (ideal + ideal.isqrt()).isqrt();
        Some(side * side).filter(|_| options.shape.is_none() && side >= supply::longest(&pool[..count]))
    });
    if let Some(cells) = cells.filter(|_| rules.message.is_some()) {
        let mut gap = shortfall(&pool[..count], cells);
        for (chosen, spare) in (0..count)
            .flat_map(|chosen| (count..pool.len()).map(move |spare| (chosen, spare)))
            .collect::<Vec<_>>()
        {
            let gain = pool[spare].len() as i64 - pool[chosen].len() as i64;
            if (gap - gain).abs() < gap.abs() && pool[spare].len() <= longest.min(cells.isqrt()) {
                pool.swap(chosen, spare);
                gap -= gain;
            }
        }
    }
    pool.truncate(count);
    supply::sort(&mut pool);
    pool
}

fn on_chosen_grid(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    options: &SearchOptions,
    words: &[Word],
) -> Result<Option<Layout>, Diagnostic> {
    let sizer = Sizer::new(rules, options.shape.as_ref(), words);
    let budget = if rules.message.is_some() || rules.connected || options.top_up {
        EXACT_TRIAL_BUDGET
    } else {
        TRIAL_BUDGET
    };
    for mask in
        sizer.candidates().into_iter().map(|size| sizer.mask(size)).filter(|mask| !sizer.is_hopeless(mask))
    {
        if let Ok(layout) =
            rules.attempt(&mask, words, budget + allowance(words), &mut job.dice, job.control)?
        {
            return Ok(Some(layout));
        }
    }
    Ok(None)
}

fn allowance(words: &[Word]) -> u64 {
    STEPS_PER_WORD * words.len() as u64
}

fn no_grid(sizer: &Sizer<'_>) -> Diagnostic {
    let rules = sizer.rules;
    if rules.message.is_some() && rules.top_up.is_none() {
        Diagnostic::error("No grid was found that these words fill with exactly the hidden answer left over.")
            .with_hint(format!(
                "Allow top-up, or add about {} in short words.",
                counted(sizer.letters_to_next_square(), "letter")
            ))
            .with_remedy(Remedy::TopUp)
    } else if rules.connected {
        Diagnostic::error("No fair grid was found in which these words all hang together.")
            .with_hint("Add words with common letters, or do without connected words.")
    } else {
        Diagnostic::error("No grid was found that holds each of these words exactly once.")
            .with_hint("Remove words that are very short, or that repeat one letter.")
    }
}

fn on_fixed_grid(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    options: &SearchOptions,
    mask: &Grid<bool>,
    words: &mut Vec<Word>,
) -> Result<Layout, Diagnostic> {
    let mut left_out: Vec<Word> = Vec::new();
    let mut problem = None;
    // Each further round is without the words that the last one could not place.
    for round in 0..8 {
        let sizer = Sizer::new(rules, options.shape.as_ref(), words);
        sizer.impossibility(mask).map_or(Ok(()), Err)?;
        let budget = if sizer.is_hopeless(mask) { TRIAL_BUDGET } else { SIZED_BUDGET >> (2 * round.min(1)) };
        let mut unplaced =
            match rules.attempt(mask, words, budget + allowance(words), &mut job.dice, job.control)? {
                Ok(layout) => {
                    problem.map_or(Ok(()), |problem| supply::leave_out(job, &left_out, problem))?;
                    return Ok(layout);
                }
                Err(unplaced) => unplaced,
            };
        if problem.is_none() {
            problem = Some(crowded(job, &sizer, options, mask, words)?);
        }
        if unplaced.is_empty() && job.recipe.allow_missing {
            unplaced.extend(words.iter().min_by_key(|word| word.len()).cloned());
        }
        words.retain(|word| !unplaced.contains(word));
        left_out.extend(unplaced);
        if !job.recipe.allow_missing || words.is_empty() {
            break;
        }
    }
    let problem = problem.unwrap_or_else(|| no_grid(&Sizer::new(rules, options.shape.as_ref(), words)));
    supply::leave_out(job, &left_out, problem.clone())?;
    Err(Diagnostic { message: crate::model::text::capitalised(&problem.message), ..problem })
}

/// Says that the grid is too small, with a size that has been seen to work.
fn crowded(
    job: &mut Job<'_>,
    sizer: &Sizer<'_>,
    options: &SearchOptions,
    mask: &Grid<bool>,
    words: &[Word],
) -> Result<Diagnostic, Diagnostic> {
    let (letters, cells) = (supply::letter_count(words), open_cells(mask));
    let goal = if sizer.rules.message.is_some() { " around the hidden answer" } else { "" };
    let problem = Diagnostic::error(format!(
        "no fair way was found to fit {letters} letters into {cells} cells{goal}."
    ));
    let excess = sizer.excess_letters(mask);
    let fewer = (excess > 0).then(|| format!("Remove about {}", counted(excess as usize, "letter")));
    let working = on_chosen_grid(job, sizer.rules, options, words)?
        .map(|layout| (layout.grid.rows(), layout.grid.cols()));
    Ok(match (fewer, working) {
        (fewer, Some((rows, cols))) => {
            let lead = fewer.map_or("Use".into(), |fewer| format!("{fewer}, or use"));
            problem
                .with_hint(format!("{lead} a size of {rows}x{cols}."))
                .with_remedy(Remedy::Resize(rows, cols))
        }
        (Some(fewer), None) => problem.with_hint(format!("{fewer}.")),
        (None, None) => Diagnostic { message: problem.message, ..no_grid(sizer) },
    })
}
