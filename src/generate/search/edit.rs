//! Changing a finished word search: add a word, remove one, or shuffle.

use std::ops::{Add, Sub};

use super::attempt::Rules;
use super::{SIZED_BUDGET, finished};
use crate::generate::{Control, Dice, Difficulty};
use crate::model::text::quoted;
use crate::model::{Diagnostic, Direction, Grid, Letter, Word, WordSearch};

/// Steps for finding the new word a place before the grid is given another row and column.
const INSERT_BUDGET: u64 = 3_000_000;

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
        self.shuffled_with(seed, &Control::default())
    }

    pub(crate) fn shuffled_with(&self, seed: u64, control: &Control) -> Result<Self, Diagnostic> {
        check_lengths(self.words())?;
        let mask = self.grid().map(Option::is_some);
        let layout =
            self.rules(true).attempt(&mask, self.words(), SIZED_BUDGET, &mut Dice::new(seed), control)?;
        let layout =
            layout.map_err(|_| Diagnostic::error("No other fair layout of these words was found."))?;
        finished(self.metadata.clone(), layout, self.words().to_vec(), self.hidden_answer())
    }

    fn rules(&self, with_answer: bool) -> Rules<'_> {
        let used = self.directions();
        let level = [Difficulty::Beginner, Difficulty::Easy]
            .into_iter()
            .find(|level| used.iter().all(|way| level.directions().contains(way)));
        let cells = self.grid().values().iter().flatten().count();
        let shares =
            self.keys().map(|(_, span)| span.length()).sum::<usize>() + self.leftover_cells().len() > cells;
        Rules {
            difficulty: level.filter(|_| !shares).unwrap_or(Difficulty::Standard),
            ways: level.map_or(Direction::ALL.to_vec(), |level| level.directions().to_vec()),
            message: self.hidden_answer().filter(|_| with_answer).map(|_| self.leftover_letters()),
            connected: false,
            top_up: None,
            start_from: None,
        }
    }

    fn rearranged(&self, words: Vec<Word>) -> Result<Self, Diagnostic> {
        check_lengths(&words)?;
        let (rows, cols) = (self.grid().rows(), self.grid().cols());
        let longest = crate::generate::supply::longest(&words);
        let needed = longest.saturating_sub(rows.max(cols));
        let base = self.without_cells_of_removed(&words)?;
        let with_answer = self.hidden_answer().map(|_| (true, needed));
        for (with_answer, more) in
            with_answer.into_iter().chain([0, 1, 2, 4].map(|more| (false, needed + more)))
        {
            crate::model::limits::check_size(rows + more, cols + more)?;
            let mask = Grid::from_fn(rows + more, cols + more, |pos| {
                self.grid().get(pos).is_none_or(Option::is_some)
            });
            let rules = Rules { start_from: Some(&base), ..self.rules(with_answer) };
            let budget = INSERT_BUDGET + 200 * (rows * cols) as u64;
            let mut dice = Dice::new(words.len() as u64);
            if let Ok(layout) = rules.attempt(&mask, &words, budget, &mut dice, &Control::default())? {
                return finished(
                    self.metadata.clone(),
                    layout,
                    words,
                    self.hidden_answer().filter(|_| with_answer),
                );
            }
        }
        Err(Diagnostic::error("No fair place was found for every word.")
            .with_hint("Remove another word first."))
    }

    /// A copy in which a removed word's own cells are blank, so that it does not linger as filler.
    fn without_cells_of_removed(&self, words: &[Word]) -> Result<Self, Diagnostic> {
        let mut grid: Grid<Option<Letter>> = self.grid().clone();
        let (kept, removed): (Vec<_>, Vec<_>) =
            self.keys().partition(|&(word, _)| words.contains(&self.words()[word]));
        removed.iter().flat_map(|(_, span)| span.cells()).for_each(|pos| grid[pos] = None);
        kept.iter().flat_map(|(_, span)| span.cells()).for_each(|pos| grid[pos] = self.grid()[pos]);
        Self::new(self.metadata.clone(), grid, words.to_vec())
    }
}

fn check_lengths(words: &[Word]) -> Result<(), Diagnostic> {
    match words.iter().find(|word| word.len() < 2) {
        Some(word) => {
            Err(Diagnostic::error(format!("{} is too short: a word needs two letters.", quoted(word.text()))))
        }
        None => Ok(()),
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
