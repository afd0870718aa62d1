//! What every maker works with.

use std::collections::HashMap;

use super::effort::{Dice, Effort};
use super::recipe::{Pin, Recipe};
use crate::model::text::{listed, quoted};
use crate::model::{Diagnostic, Letter, Puzzle, Word};

/// How much of an earlier layout to keep, from most to least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Manner {
    /// Moves as few words as will do.
    InPlace,
    /// A new layout on a grid of the same size.
    SameSize,
    #[default]
    Afresh,
    /// Afresh, but without the search for a smaller grid that takes most of a free-form crossword's time.
    Rough,
}

/// How often each word and hidden answer has come in a book so far, by its letters.
pub type Uses = HashMap<Vec<Letter>, usize>;

/// What a layout starts from, beside its recipe.
#[derive(Clone, Copy, Default)]
pub struct Start<'a> {
    /// Its clues are kept in any manner.
    pub previous: Option<&'a Puzzle>,
    pub manner: Manner,
    /// Each word that was retyped, with the text that it had before.
    pub renamed: &'a [(String, String)],
    pub uses: Option<&'a Uses>,
}

impl Start<'_> {
    pub fn times_used(&self, letters: &[Letter]) -> usize {
        self.uses.and_then(|uses| uses.get(letters)).copied().unwrap_or(0)
    }

    /// What a word was called in the previous puzzle.
    pub fn former_text<'w>(&'w self, word: &'w Word) -> &'w str {
        self.renamed.iter().rev().fold(word.text(), |text, (old, new)| if new == text { old } else { text })
    }
}

pub struct Job<'a> {
    pub recipe: &'a Recipe,
    pub start: Start<'a>,
    pub dice: Dice,
    pub effort: Effort<'a>,
    pub warnings: Vec<Diagnostic>,
    /// The recipe's own words, once a maker has drawn them from a theme or the dictionary.
    pub drawn: Vec<Word>,
    /// The hidden answer, once one has been chosen.
    pub answer: Option<String>,
    /// The pins that still hold.
    pub pins: Vec<Pin>,
    /// It failed only for words that it had a layout without, so leaving those out is sure to work.
    pub could_leave_out: bool,
}

impl<'a> Job<'a> {
    pub fn new(recipe: &'a Recipe, start: Start<'a>, effort: Effort<'a>) -> Self {
        Self {
            recipe,
            start,
            dice: Dice::new(recipe.seed),
            effort,
            warnings: Vec::new(),
            drawn: Vec::new(),
            answer: None,
            pins: Vec::new(),
            could_leave_out: false,
        }
    }

    /// Words that cannot be placed: an error, or with `allow_missing` a warning.
    pub fn leave_out(&mut self, words: &[Word], why: &str) -> Result<(), Diagnostic> {
        if words.is_empty() {
            return Ok(());
        }
        if !self.recipe.allow_missing {
            return Err(cannot_place(words, why));
        }
        self.warnings.push(about(Diagnostic::warning(format!("Left out {}: {why}", names(words))), words));
        Ok(())
    }

    /// Takes out the words that fail `fits`, as [`Self::leave_out`] does.
    pub fn keep_fitting(
        &mut self,
        words: &mut Vec<Word>,
        fits: impl Fn(&Word) -> bool,
        why: &str,
    ) -> Result<(), Diagnostic> {
        let misfits: Vec<Word> = words.extract_if(.., |word| !fits(word)).collect();
        // With no word left, being allowed to leave some out is no help.
        if words.is_empty() && !misfits.is_empty() {
            return Err(cannot_place(&misfits, why));
        }
        self.leave_out(&misfits, why)
    }
}

/// Whether the longer side is at most half as long again as the shorter. A thinner grid looks odd on a page.
pub fn is_squarish((rows, cols): (usize, usize)) -> bool {
    rows.max(cols) * 2 <= rows.min(cols) * 3
}

pub fn cannot_place(words: &[Word], why: &str) -> Diagnostic {
    about(Diagnostic::error(format!("Cannot place {}: {why}", names(words))), words)
}

pub fn names(words: &[Word]) -> String {
    listed(words.iter().map(|word| quoted(word.text())))
}

pub fn about(problem: Diagnostic, words: &[Word]) -> Diagnostic {
    Diagnostic { words: words.iter().map(|word| word.text().to_owned()).collect(), ..problem }
}
