//! From a recipe to a puzzle, or to the reason why there is none and what would work.

use super::effort::Effort;
use super::job::{Job, Manner, Start};
use super::recipe::{Kind, Pin, Recipe, Source};
use super::{carrying, clues, dense, freeform, remedy, search};
use crate::model::{Control, Diagnostic, Puzzle, Remedy, Word, limits};

/// Steps for trying out one remedy: a fifth of a second or so, and more for a long list.
const TRIAL_STEPS: u64 = 5_000_000;
const TRIAL_STEPS_PER_WORD: u64 = 20_000;
/// More choices than this help nobody to choose.
const MOST_REMEDIES: usize = 3;

/// A new puzzle, and anything about it that is not as asked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Made {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Words left out or added, entries without a clue, and the like.
    pub warnings: Vec<Diagnostic>,
    /// The recipe with nothing left to chance but the layout: its words and hidden answer are the puzzle's.
    pub(crate) recipe: Recipe,
}

impl Recipe {
    /// Makes the puzzle, or says within a bounded effort why it cannot be made and what would work.
    pub fn make(&self) -> Result<Made, Diagnostic> {
        self.make_with(&Control::default())
    }

    /// The same, watched and stoppable from another thread.
    pub fn make_with(&self, control: &Control) -> Result<Made, Diagnostic> {
        self.make_from(Start::default(), control)
    }

    pub(crate) fn make_from(&self, start: Start<'_>, control: &Control) -> Result<Made, Diagnostic> {
        let mut job = Job::new(self, start, Effort::full(control));
        match lay_out(&mut job) {
            Ok(puzzle) => Ok(finish(job, puzzle)),
            Err(problem) => {
                control.check()?;
                let remedies = self.working_remedies(&problem, &job);
                control.check()?;
                Err(remedy::offer(problem, remedies))
            }
        }
    }

    /// The changes to this recipe that have been seen to mend a problem.
    fn working_remedies(&self, problem: &Diagnostic, failed: &Job<'_>) -> Vec<Remedy> {
        let steps = TRIAL_STEPS + TRIAL_STEPS_PER_WORD * failed.drawn.len().max(self.words().len()) as u64;
        // A rough layout shows that there is one, and tightening it cannot fail.
        let manner = if failed.start.manner == Manner::Afresh { Manner::Rough } else { failed.start.manner };
        let size_with = |remedy: Remedy| {
            let recipe = self.with_remedy(remedy);
            let mut trial = Job::new(
                &recipe,
                Start { manner, ..failed.start },
                Effort::trial(failed.effort.control, steps),
            );
            lay_out(&mut trial).ok().map(|puzzle| puzzle.size())
        };
        let tried = |remedy: Remedy| match remedy {
            Remedy::AllowMissing if failed.could_leave_out => Some(remedy),
            // A size in figures tells the user more, if it works when it is asked for by name.
            Remedy::ChooseSize => {
                let (rows, cols) = size_with(remedy)?;
                let named = Remedy::Resize(rows, cols);
                Some(if size_with(named).is_some() { named } else { remedy })
            }
            _ => size_with(remedy).map(|_| remedy),
        };
        remedy::candidates(self, problem).into_iter().filter_map(tried).take(MOST_REMEDIES).collect()
    }
}

fn lay_out(job: &mut Job<'_>) -> Result<Puzzle, Diagnostic> {
    if let Some((rows, cols)) = job.recipe.size {
        limits::check_size(rows, cols)?;
    }
    Ok(match &job.recipe.kind {
        Kind::Search(options) => Puzzle::WordSearch(search::make(job, options)?),
        Kind::Crossword(options) if options.is_dense() => Puzzle::Crossword(dense::make(job, options)?),
        Kind::Crossword(options) => Puzzle::Crossword(freeform::make(job, options)?),
    })
}

fn finish(job: Job<'_>, mut puzzle: Puzzle) -> Made {
    let Job { recipe, start, mut warnings, drawn, answer, pins, .. } = job;
    if let (Some(Puzzle::Crossword(old)), Puzzle::Crossword(new)) = (start.previous, &mut puzzle) {
        warnings.extend(carrying::carry_over(old, new));
    }
    warnings.extend(puzzle.as_crossword().and_then(clues::missing));
    if recipe.lacks_dictionary && recipe.dictionary.is_none() {
        warnings.push(
            Diagnostic::warning(
                "The puzzle was made with a dictionary that is not in its file, so the built-in one is used.",
            )
            .with_hint("Choose it again (--dictionary)."),
        );
    }
    let recipe = settled(recipe, drawn, answer, pins);
    recipe.stamp(&mut puzzle);
    Made { puzzle, warnings, recipe }
}

/// The recipe with the words, the hidden answer and the pins that its layout ended up with.
fn settled(recipe: &Recipe, drawn: Vec<Word>, answer: Option<String>, pins: Vec<Pin>) -> Recipe {
    let mut settled = Recipe { lacks_dictionary: false, ..recipe.clone() };
    settled.title = Some(recipe.metadata().title).filter(|title| !title.is_empty());
    match &recipe.source {
        Source::Words(_) if recipe.pick.is_none() || recipe.drawn_from.is_some() => {}
        Source::Words(_) => {
            settled.source = Source::Words(drawn);
            settled.pick = None;
        }
        source => {
            settled.source = Source::Words(drawn);
            settled.drawn_from = Some(source.clone());
        }
    }
    // A crossword keeps the pins that it had as a word search, in case it becomes one again.
    if let Kind::Search(options) = &mut settled.kind {
        settled.pins = pins;
        // An answer that the user typed must not be taken for the theme's, and be drawn again.
        if options.message.is_some() && recipe.drawn_from.is_none() {
            options.theme_message = false;
        }
        options.message = answer;
    }
    settled
}
