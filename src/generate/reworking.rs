//! Changing a finished word search: add a word, remove one, or shuffle.

use std::ops::{Add, Sub};

use super::job::{Manner, Start};
use super::recipe::Recipe;
use crate::model::text::quoted;
use crate::model::{Control, Diagnostic, Puzzle, Remedy, Word, WordSearch};

impl WordSearch {
    /// The puzzle with one more word, and the others moved as little as possible. The grid grows if it must.
    /// A hidden answer is kept if the words can still leave exactly its letters over.
    ///
    /// ```
    /// use wordloom::{Puzzle, Word};
    /// let Puzzle::WordSearch(search) = "3 3\nC A T\nX Y Z\nQ R S\n1\ncat".parse()? else { unreachable!() };
    /// let more = (&search + Word::new("dog")?)?;
    /// assert_eq!(more.key(0), search.key(0));
    /// assert_eq!((&more - "cat")?.words().len(), 1);
    /// # Ok::<(), wordloom::Diagnostic>(())
    /// ```
    pub fn with_word(&self, word: Word) -> Result<Self, Diagnostic> {
        if self.words().iter().any(|listed| listed.letters() == word.letters()) {
            return Err(Diagnostic::error(format!("{} is already in the list.", quoted(word.text()))));
        }
        self.rearranged([self.words(), &[word]].concat())
    }

    /// The puzzle without a word. Its cells take filler, and nothing else moves unless a hidden answer needs it.
    pub fn without_word(&self, word: &str) -> Result<Self, Diagnostic> {
        let index = self
            .index_of(word)
            .ok_or_else(|| Diagnostic::error(format!("{} is not in the list.", quoted(word))))?;
        if self.words().len() == 1 {
            return Err(Diagnostic::error("A word search needs at least one word."));
        }
        let mut words = self.words().to_vec();
        words.remove(index);
        self.rearranged(words)
    }

    /// The same words, size, shape, directions and hidden answer, laid out afresh.
    pub fn shuffled(&self, seed: u64) -> Result<Self, Diagnostic> {
        let recipe = Recipe {
            seed,
            size: Some((self.grid().rows(), self.grid().cols())),
            ..self.recipe_for(self.words().to_vec())
        };
        self.remade(&recipe, Manner::SameSize)
    }

    /// The puzzle's own rules, for exactly these words.
    fn recipe_for(&self, words: Vec<Word>) -> Recipe {
        let recipe = Recipe::of(&Puzzle::WordSearch(self.clone())).for_exactly(words);
        Recipe { size: None, allow_missing: false, ..recipe }
    }

    fn rearranged(&self, words: Vec<Word>) -> Result<Self, Diagnostic> {
        let recipe = self.recipe_for(words);
        if self.hidden_answer().is_some() {
            let same_size = Recipe { size: Some((self.grid().rows(), self.grid().cols())), ..recipe.clone() };
            if let Ok(search) = self.remade(&same_size, Manner::InPlace) {
                return Ok(search);
            }
        }
        self.remade(&recipe.with_remedy(Remedy::DropAnswer), Manner::InPlace)
    }

    fn remade(&self, recipe: &Recipe, manner: Manner) -> Result<Self, Diagnostic> {
        let previous = Puzzle::WordSearch(self.clone());
        let start = Start { previous: Some(&previous), manner, ..Start::default() };
        match recipe.make_from(start, &Control::default())?.puzzle {
            Puzzle::WordSearch(search) => Ok(search),
            Puzzle::Crossword(_) => Err(Diagnostic::error("A word search's rules made a crossword.")),
        }
    }
}

/// [`WordSearch::with_word`].
impl Add<Word> for &WordSearch {
    type Output = Result<WordSearch, Diagnostic>;

    fn add(self, word: Word) -> Self::Output {
        self.with_word(word)
    }
}

/// [`WordSearch::without_word`].
impl Sub<&str> for &WordSearch {
    type Output = Result<WordSearch, Diagnostic>;

    fn sub(self, word: &str) -> Self::Output {
        self.without_word(word)
    }
}
