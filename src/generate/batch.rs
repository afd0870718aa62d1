//! Many puzzles from one recipe: a class set or a book.

use super::{Control, CrosswordOptions, Dice, Kind, Recipe, Source};
use crate::lexicon::Theme;
use crate::model::{Diagnostic, Puzzle, Word};

pub const MAX_COUNT: usize = 2000;
/// Seeds tried for each puzzle before a repeat or a failure is accepted as the recipe's own.
const TRIES: usize = 4;

impl Recipe {
    /// `count` different puzzles, going through `themes` in turn if there are any. The first is the
    /// recipe's own. `made` hears how many are done.
    pub(crate) fn make_many(
        &self,
        count: usize,
        themes: &[Theme],
        control: &Control,
        mut made: impl FnMut(usize),
    ) -> Result<(Vec<Puzzle>, Vec<Diagnostic>), Diagnostic> {
        let (mut puzzles, mut warnings) = (Vec::<Puzzle>::new(), Vec::new());
        let (mut seeds, mut recipe) = (Dice::new(self.seed), self.clone());
        for nth in 0..count {
            if !themes.is_empty() {
                recipe.source = Source::Theme(themes[nth % themes.len()]);
            }
            let mut result = recipe.make_with(control);
            for _ in 1..if nth == 0 { 0 } else { TRIES } {
                if result.as_ref().is_ok_and(|new| !puzzles.contains(&new.puzzle)) {
                    break;
                }
                recipe.seed = seeds.seed();
                result = recipe.make_with(control);
            }
            let mut new = result?;
            if puzzles.contains(&new.puzzle) {
                new.warnings.push(Diagnostic::warning(
                    "These words have so few layouts that some puzzles are the same.",
                ));
            }
            new.warnings.retain(|warning| !warnings.contains(warning));
            warnings.extend(new.warnings);
            puzzles.push(new.puzzle);
            recipe.seed = seeds.seed();
            made(nth + 1);
        }
        Ok((puzzles, warnings))
    }
}

impl Puzzle {
    /// Whether its words can be laid out another way. A dense crossword's cannot.
    pub(crate) fn has_other_layouts(&self) -> bool {
        self.as_crossword().is_none_or(|crossword| {
            let letters: usize = crossword.entries().iter().map(|entry| entry.cells.len()).sum();
            crossword.no_checking().is_none() && letters * 10 < crossword.required_cells().count() * 13
        })
    }

    /// This puzzle and other layouts of its words, `count` in all.
    pub(crate) fn class_set(
        &self,
        count: usize,
        control: &Control,
        mut made: impl FnMut(usize),
    ) -> Result<Vec<Self>, Diagnostic> {
        let others = match self {
            Self::WordSearch(search) => {
                let layout = |nth: usize| {
                    search
                        .shuffled_with(nth as u64 + 1000, control)
                        .map(Self::WordSearch)
                        .inspect(|_| made(nth))
                };
                (1..count).map(layout).collect::<Result<_, _>>()?
            }
            Self::Crossword(crossword) => {
                let words = crossword.entries().iter().filter_map(|entry| {
                    Some(Word::new(&crossword.answer(entry)?).ok()?.with_clue(&entry.clue))
                });
                let recipe =
                    Recipe::new(Source::Words(words.collect()), Kind::Crossword(CrosswordOptions::default()));
                Recipe { title: Some(self.metadata().title.clone()), ..recipe }
                    .make_many(count - 1, &[], control, made)?
                    .0
            }
        };
        Ok([vec![self.clone()], others].concat())
    }
}
