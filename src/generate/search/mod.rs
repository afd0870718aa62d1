//! Word searches: settle the rules and the words, and have them laid out.

mod attempt;
mod board;
mod editing;
mod filler;
mod fitting;
mod goal;
mod packer;
mod paving;
mod picking;
mod rules;
mod scout;
mod sizing;
mod top_up;
mod watch;

use attempt::Layout;
use rules::{Rules, Supply};

use super::job::{Job, Manner};
use super::recipe::{Pin, SearchOptions, Source};
use super::supply;
use crate::model::limits::MAX_SIDE;
use crate::model::text::{counted, quoted};
use crate::model::{Diagnostic, Grid, Letter, Puzzle, Span, Word, WordSearch};

/// A theme's hidden answer should take no more than one cell in so many.
const CELLS_PER_ANSWER_LETTER: usize = 4;

pub(super) fn make(job: &mut Job<'_>, options: &SearchOptions) -> Result<WordSearch, Diagnostic> {
    let recipe = job.recipe;
    // A theme's answer is drawn even if it is not wanted: skipping the draw would change each seed's puzzle.
    job.answer = options.message.clone().or_else(|| theme_answer(job).filter(|_| options.theme_message));
    let dictionary = if options.top_up { Some(recipe.dictionary("top up")?) } else { None };
    let mut rules = Rules {
        options,
        ways: options.ways(recipe.is_right_to_left()),
        right_to_left: recipe.is_right_to_left(),
        message: job.answer.as_deref().map(|answer| spell_answer(job, answer)).transpose()?,
        is_padded: false,
        top_up: dictionary.as_deref().map(|dictionary| Supply {
            dictionary,
            banned: &recipe.banned,
            start: job.start,
        }),
        pins: Default::default(),
        kept: None,
    };
    let fixed = recipe.size.map(|size| rules.mask(size));
    let longest = fixed.as_ref().map_or(MAX_SIDE, |mask| rules.longest_line(mask));
    let mut words = supply::words(job, longest)?;
    let layout = if recipe.theme().is_some() {
        let (layout, picked) = fitting::fit_theme(job, &rules, fixed.as_ref(), &words)?;
        job.drawn.clone_from(&picked);
        words = picked;
        layout
    } else {
        keep_placeable(job, &mut words, longest)?;
        hold_pins(job, &mut rules, fixed.as_ref(), &words);
        lay_out_list(job, &rules, fixed, &mut words)?
    };
    words.extend(layout.added);
    if options.top_up && !matches!(recipe.origin(), Source::Words(_)) {
        supply::sort(&mut words);
    }
    let mut search = WordSearch::new(recipe.metadata(), layout.grid, words)?;
    if let Some(answer) = &job.answer
        && !search.set_answer(answer, options.pad)
    {
        return Err(Diagnostic::error("The words can be read in a way that changes the leftover letters."));
    }
    Ok(search)
}

/// One of those that the book has had least, and that leaves most of a fixed grid to the words.
fn theme_answer(job: &mut Job<'_>) -> Option<String> {
    let mut answers = job.recipe.theme()?.answers();
    job.dice.shuffle(&mut answers);
    let room = job.recipe.size.map_or(usize::MAX, |(rows, cols)| rows * cols / CELLS_PER_ANSWER_LETTER);
    let rank = |answer: &&str| {
        let letters = Letter::spell(answer);
        (letters.len().saturating_sub(room), job.start.times_used(&letters))
    };
    answers.into_iter().min_by_key(rank).map(str::to_owned)
}

fn spell_answer(job: &Job<'_>, answer: &str) -> Result<Vec<Letter>, Diagnostic> {
    let word = Word::new(answer)
        .map_err(|error| Diagnostic::error(format!("The hidden answer will not do: {}", error.message)))?;
    Ok(job.recipe.spelling().letters(word.text()))
}

/// Takes out the words that are too short or too long for any line of the grid.
fn keep_placeable(job: &mut Job<'_>, words: &mut Vec<Word>, longest: usize) -> Result<(), Diagnostic> {
    job.keep_fitting(words, |word| word.len() > 1, "a word needs at least two letters.")?;
    let too_long = format!(
        "the grid's longest line has {}, and the words need {}.",
        counted(longest, "cell"),
        supply::longest(words)
    );
    job.keep_fitting(words, |word| word.len() <= longest, &too_long)?;
    supply::require_some(words)
}

/// Keeps each pin that the words, the directions and the grid still allow, and lets the others go.
fn hold_pins(job: &mut Job<'_>, rules: &mut Rules<'_>, fixed: Option<&Grid<bool>>, words: &[Word]) {
    for pin in &job.recipe.pins {
        let Some(word) = words.iter().find(|word| word.text() == pin.word) else { continue };
        let span = Span::along(pin.span.start(), pin.span.direction(), word.len());
        let is_inside = |pos| fixed.is_none_or(|mask| mask.get(pos) == Some(&true));
        match span.filter(|span| rules.ways.contains(&span.direction()) && span.cells().all(is_inside)) {
            Some(span) => {
                rules.pins.insert(word.letters().to_vec(), span);
                job.pins.push(Pin { span, ..pin.clone() });
            }
            None => job.warnings.push(Diagnostic::warning(format!(
                "{} no longer fits where it was pinned, and has moved.",
                quoted(&pin.word)
            ))),
        }
    }
}

/// Keeps as much of the previous layout as the job asks, and as will work.
fn lay_out_list(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    fixed: Option<Grid<bool>>,
    words: &mut Vec<Word>,
) -> Result<Layout, Diagnostic> {
    let Some(old) = job.start.previous.and_then(Puzzle::as_search) else {
        return fitting::fit_list(job, rules, fixed.as_ref(), words);
    };
    if job.start.manner == Manner::InPlace
        && let Some(layout) = editing::in_place(job, rules, words, old)?
    {
        return Ok(layout);
    }
    if fixed.is_none() && (job.start.manner == Manner::SameSize || !rules.pins.is_empty()) {
        let mask = rules.mask((old.grid().rows(), old.grid().cols()));
        let rules = if old.is_padded() && rules.options.pad { &rules.padded() } else { rules };
        if let Some(layout) = fitting::on_former_grid(job, rules, &mask, words)? {
            return Ok(layout);
        }
    }
    fitting::fit_list(job, rules, fixed.as_ref(), words)
}
