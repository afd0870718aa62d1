//! Many puzzles from one recipe: a class set or a book.

use super::effort::Dice;
use super::job::{Manner, Start, Uses};
use super::recipe::{Difficulty, Kind, Recipe, SearchOptions, Source};
use crate::lexicon::Theme;
use crate::model::{Control, Diagnostic, Letter, Puzzle};

pub const MAX_COUNT: usize = 2000;
/// Further seeds tried for a puzzle before a repeat or a failure is accepted as the recipe's own.
const RETRIES: usize = 3;

/// Puzzles that differ from one another, and each warning about them once.
#[derive(Default)]
pub struct Batch {
    pub puzzles: Vec<Puzzle>,
    pub warnings: Vec<Diagnostic>,
}

impl Batch {
    /// Adds a puzzle that is unlike the others, if a few seeds find one. The first is the recipe's own.
    fn add(
        &mut self,
        recipe: &mut Recipe,
        start: Start<'_>,
        seeds: &mut Dice,
        control: &Control,
    ) -> Result<(), Diagnostic> {
        let mut result = recipe.make_from(start, control);
        let retries = if self.puzzles.is_empty() { 0 } else { RETRIES };
        for _ in 0..retries {
            if result.as_ref().is_ok_and(|new| !self.puzzles.contains(&new.puzzle)) {
                break;
            }
            recipe.seed = seeds.seed();
            result = recipe.make_from(start, control);
        }
        let mut new = result?;
        if self.puzzles.contains(&new.puzzle) {
            new.warnings
                .push(Diagnostic::warning("These words have so few layouts that some puzzles are the same."));
        }
        new.warnings.retain(|warning| !self.warnings.contains(warning));
        self.warnings.extend(new.warnings);
        self.puzzles.push(new.puzzle);
        recipe.seed = seeds.seed();
        Ok(())
    }
}

/// A puzzle from each recipe. Of the words and hidden answers that are ours to choose, none comes again while
/// fresh ones remain. `made` hears how many are done.
pub fn in_turn(
    recipes: impl Iterator<Item = Recipe>,
    control: &Control,
    mut made: impl FnMut(usize),
) -> Result<Batch, Diagnostic> {
    let mut batch = Batch::default();
    let mut uses = Uses::new();
    for (nth, mut recipe) in recipes.enumerate() {
        let mut seeds = Dice::new(recipe.seed).split();
        let start = Start { uses: (nth > 0).then_some(&uses), ..Start::default() };
        batch.add(&mut recipe, start, &mut seeds, control)?;
        let puzzle = &batch.puzzles[nth];
        let answer = puzzle.as_search().and_then(|search| search.hidden_answer()).map(Letter::spell);
        for letters in puzzle.words().iter().map(|word| word.letters().to_vec()).chain(answer) {
            *uses.entry(letters).or_default() += 1;
        }
        made(nth + 1);
    }
    Ok(batch)
}

impl Recipe {
    /// `count` different puzzles, going through `themes` in turn if there are any. If it `rises`, word searches go from
    /// beginner to expert.
    pub(crate) fn make_many(
        &self,
        count: usize,
        themes: &[Theme],
        rises: bool,
        control: &Control,
    ) -> Result<Batch, Diagnostic> {
        let mut seeds = Dice::new(self.seed);
        let recipe = |nth: usize| Self {
            source: match themes {
                [] => self.source.clone(),
                _ => Source::Theme(themes[nth % themes.len()]),
            },
            seed: if nth == 0 { self.seed } else { seeds.seed() },
            kind: match &self.kind {
                Kind::Search(options) if rises => {
                    Kind::Search(SearchOptions { difficulty: Difficulty::at(nth, count), ..options.clone() })
                }
                kind => kind.clone(),
            },
            ..self.clone()
        };
        in_turn((0..count).map(recipe), control, |done| control.report_batch(done, count))
    }

    /// A puzzle and other layouts of its words under these rules, `count` in all.
    pub(crate) fn class_set(
        &self,
        puzzle: &Puzzle,
        count: usize,
        control: &Control,
    ) -> Result<Vec<Puzzle>, Diagnostic> {
        let mut batch = Batch { puzzles: vec![puzzle.clone()], warnings: Vec::new() };
        let mut seeds = Dice::new(self.seed);
        let mut recipe = Self { seed: seeds.seed(), ..self.clone() };
        let start = Start { previous: Some(puzzle), manner: Manner::SameSize, ..Start::default() };
        for done in 1..count {
            control.report_batch(done, count);
            batch.add(&mut recipe, start, &mut seeds, control)?;
        }
        Ok(batch.puzzles)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::generate::Difficulty;
    use crate::generate::presets::{self, BookKind};
    use crate::lexicon::Theme;
    use crate::model::{Control, Puzzle};

    fn book(kind: BookKind, difficulty: Difficulty, count: usize) -> Vec<Puzzle> {
        let themes = [Theme::named("seaside").unwrap()];
        presets::book(kind, difficulty, 5)
            .make_many(count, &themes, false, &Control::default())
            .unwrap()
            .puzzles
    }

    #[test]
    fn no_word_or_answer_comes_twice_in_a_book_while_fresh_ones_remain() {
        let words: Vec<_> =
            book(BookKind::Search, Difficulty::Easy, 4).iter().flat_map(Puzzle::words).collect();
        assert_eq!(words.iter().map(|word| word.text()).collect::<HashSet<_>>().len(), 4 * 14);
        let puzzles = book(BookKind::HiddenAnswer, Difficulty::Standard, 8);
        let answers: HashSet<_> =
            puzzles.iter().filter_map(|puzzle| puzzle.as_search()?.hidden_answer()).collect();
        assert_eq!(answers.len(), 8);
    }
}
