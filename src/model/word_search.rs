use std::collections::{HashMap, HashSet};

use super::occurrences::{Occurrences, near_miss};
use super::text::quoted;
use super::{Diagnostic, Direction, Grid, Letter, Metadata, Pos, Span, Word, limits};

/// Comparisons spent on looking for the near misses of missing words.
const NEAR_MISS_EFFORT: usize = 10_000_000;

/// A grid of letters and the words to find in it.
///
/// ```
/// use wordloom::{Pos, Puzzle, Span};
/// let Puzzle::WordSearch(search) = "2 3\nC A T\nX Y Z\n1\ncat".parse()? else { unreachable!() };
/// let top_row = Span::new(Pos::new(0, 2), Pos::new(0, 0)).unwrap();
/// assert_eq!(search.word_at(top_row).map(|word| word.text()), Some("cat"));
/// assert_eq!(search.leftover(), "XYZ");
/// # Ok::<(), wordloom::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordSearch {
    pub(crate) metadata: Metadata,
    grid: Grid<Option<Letter>>,
    words: Vec<Word>,
    standings: Vec<Standing>,
    by_letters: HashMap<Vec<Letter>, usize>,
    leftover: Vec<Pos>,
    answer: Option<String>,
}

/// How a listed word stands in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    Once(Span),
    Repeated(Span),
    Nearly(Span, Pos),
    Missing,
}

impl WordSearch {
    /// The words must differ in their letters.
    pub(crate) fn new(
        metadata: Metadata,
        grid: Grid<Option<Letter>>,
        mut words: Vec<Word>,
    ) -> Result<Self, Diagnostic> {
        limits::check_size(grid.rows(), grid.cols())?;
        limits::check_word_count(words.len())?;
        if words.is_empty() {
            return Err(Diagnostic::error("A word search needs at least one word."));
        }
        let mut found = scan(&grid, &words)?;
        if adopt_grid_spellings(&grid, &mut words, &found)? {
            found = scan(&grid, &words)?;
        }
        let by_letters = words.iter().map(|word| word.letters().to_vec()).zip(0..).collect();
        let standings = standings(&grid, &words, &by_letters, &found);
        let mut search =
            Self { metadata, grid, words, standings, by_letters, leftover: Vec::new(), answer: None };
        let mut unused = search.grid.map(Option::is_some);
        search.keys().flat_map(|(_, span)| span.cells()).for_each(|pos| unused[pos] = false);
        search.leftover = unused.positions().filter(|&pos| unused[pos]).collect();
        Ok(search)
    }

    /// Records the hidden answer as typed, if the leftover letters do spell it.
    pub(crate) fn set_answer(&mut self, answer: &str) -> bool {
        let spelled = Word::new(answer).ok().filter(|word| word.is_called(&self.leftover_letters()));
        self.answer = spelled.map(|word| word.text().to_owned());
        self.answer.is_some()
    }

    /// The letters; `None` outside a shaped puzzle.
    pub fn grid(&self) -> &Grid<Option<Letter>> {
        &self.grid
    }

    /// The word list, in its own order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Where the answer key has the word with this index; `None` if it is not in the grid.
    pub fn key(&self, word: usize) -> Option<Span> {
        match self.standings.get(word)? {
            Standing::Once(span) | Standing::Repeated(span) => Some(*span),
            Standing::Nearly(..) | Standing::Missing => None,
        }
    }

    /// The listed word that a selection spells, from either end.
    pub fn word_at(&self, selection: Span) -> Option<&Word> {
        self.readings(selection).next().map(|(word, _)| &self.words[word])
    }

    /// The letters that the key leaves unused, in reading order.
    pub fn leftover(&self) -> String {
        Letter::join(&self.leftover_letters())
    }

    /// The hidden answer as its maker typed it.
    pub fn hidden_answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = (usize, Span)> {
        (0..self.words.len()).filter_map(|word| Some((word, self.key(word)?)))
    }

    /// The listed words on these cells, forwards and then backwards, each with its own direction.
    pub(crate) fn readings(&self, selection: Span) -> impl Iterator<Item = (usize, Span)> {
        [selection, selection.reversed()]
            .into_iter()
            .filter_map(|span| Some((*self.by_letters.get(&self.letters_on(span)?)?, span)))
    }

    /// `None` if any of it is off the grid or outside the shape.
    pub(crate) fn letters_on(&self, span: Span) -> Option<Vec<Letter>> {
        self.grid.get(span.end())?;
        span.cells().map(|pos| *self.grid.get(pos)?).collect()
    }

    pub(crate) fn index_of(&self, typed: &str) -> Option<usize> {
        let letters = Letter::spell(typed);
        let loosely = || self.words.iter().position(|word| word.is_called(&letters));
        self.by_letters.get(&letters).copied().or_else(loosely)
    }

    pub(crate) fn occurrences(&self) -> Result<Occurrences, Diagnostic> {
        scan(&self.grid, &self.words)
    }

    pub(crate) fn leftover_cells(&self) -> &[Pos] {
        &self.leftover
    }

    pub(crate) fn leftover_letters(&self) -> Vec<Letter> {
        self.leftover.iter().filter_map(|&pos| self.grid[pos]).collect()
    }

    /// What to spell out at the end: the hidden answer, or leftovers few enough to be one.
    pub(crate) fn closing_message(&self) -> Option<String> {
        let cells = self.grid.values().iter().flatten().count();
        let few = (1..=60).contains(&self.leftover.len()) && self.leftover.len() * 5 <= cells;
        self.answer.clone().or_else(|| few.then(|| self.leftover()))
    }

    /// The directions that the key uses.
    pub(crate) fn directions(&self) -> Vec<Direction> {
        let used = |way: &Direction| self.keys().any(|(_, span)| span.direction() == *way);
        Direction::ALL.into_iter().filter(used).collect()
    }

    /// What is wrong with this word's place in the grid, if anything.
    pub(crate) fn problem(&self, word: usize) -> Option<Diagnostic> {
        let name = || quoted(self.words[word].text());
        let missing = || Diagnostic::warning(format!("{} is not in the grid.", name()));
        match self.standings[word] {
            Standing::Once(_) => None,
            Standing::Repeated(_) => Some(
                Diagnostic::warning(format!("{} stands more than once in the grid.", name()))
                    .with_hint("Any of its places counts."),
            ),
            Standing::Nearly(span, wrong) => Some(missing().with_hint(format!(
                "The nearest match is {} from {} to {}, with another letter at {wrong}.",
                Letter::join(&self.letters_on(span)?),
                span.start(),
                span.end()
            ))),
            Standing::Missing => Some(missing()),
        }
    }

    pub(crate) fn nearest_match(&self, word: usize) -> Option<String> {
        let Standing::Nearly(span, _) = self.standings[word] else { return None };
        Some(Letter::join(&self.letters_on(span)?))
    }
}

fn scan(grid: &Grid<Option<Letter>>, words: &[Word]) -> Result<Occurrences, Diagnostic> {
    Occurrences::scan(grid, &words.iter().map(Word::letters).collect::<Vec<_>>())
}

fn standings(
    grid: &Grid<Option<Letter>>,
    words: &[Word],
    by_letters: &HashMap<Vec<Letter>, usize>,
    found: &Occurrences,
) -> Vec<Standing> {
    let mut effort = NEAR_MISS_EFFORT;
    let mut taken = HashSet::new();
    let standing = |(index, word): (usize, &Word)| {
        let alone = found.standalone(index);
        // STAR and RATS may each have a place; then each takes the one that reads forwards.
        let best = alone.iter().min_by_key(|span| {
            (taken.contains(&span.reversed()), span.direction().is_backwards(), span.start(), span.end())
        });
        let Some(span) = best.copied().or_else(|| found.all(index).next()) else {
            let near = near_miss(grid, word.letters(), &mut effort);
            return near.map_or(Standing::Missing, |(span, wrong)| Standing::Nearly(span, wrong));
        };
        taken.insert(span);
        let mirror: Vec<Letter> = word.letters().iter().rev().copied().collect();
        let has_mirror = by_letters.get(&mirror).is_some_and(|&other| other != index);
        if alone.len() > 1 + usize::from(has_mirror) {
            Standing::Repeated(span)
        } else {
            Standing::Once(span)
        }
    };
    words.iter().enumerate().map(standing).collect()
}

/// Grids in capitals drop accents and write ß as SS, while their lists do not, or the reverse.
/// A word that is missing as typed takes the grid's spelling. Returns whether any did.
fn adopt_grid_spellings(
    grid: &Grid<Option<Letter>>,
    words: &mut [Word],
    found: &Occurrences,
) -> Result<bool, Diagnostic> {
    let missing = |index: &usize| found.all(*index).next().is_none();
    let mut spellings: Vec<(usize, Vec<Letter>)> = Vec::new();
    for index in (0..words.len()).filter(missing) {
        let letters = words[index].letters();
        let bare = |letters: Vec<Letter>| letters.into_iter().map(Letter::bare).collect();
        let mut ways: Vec<Vec<Letter>> = vec![
            bare(letters.to_vec()),
            Letter::fold(letters),
            Letter::fold(&Letter::respell(letters, &[("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE")])),
            bare(Letter::respell(letters, &[("SS", "ẞ")])),
            bare(words[index].text().chars().filter_map(|c| Letter::new(&c.to_string())).collect()),
        ];
        ways.dedup();
        spellings.extend(ways.into_iter().filter(|way| !way.is_empty()).map(|way| (index, way)));
    }
    if spellings.is_empty() {
        return Ok(false);
    }
    let bare_grid = grid.map(|cell| cell.map(Letter::bare));
    let loose =
        Occurrences::scan(&bare_grid, &spellings.iter().map(|(_, way)| &way[..]).collect::<Vec<_>>())?;
    let mut in_use: HashSet<Vec<Letter>> = words.iter().map(|word| word.letters().to_vec()).collect();
    let mut adopted = HashSet::new();
    for (number, &(index, _)) in spellings.iter().enumerate() {
        let Some(span) = loose.all(number).next() else { continue };
        let letters: Vec<Letter> = span.cells().filter_map(|pos| grid[pos]).collect();
        if !adopted.contains(&index) && in_use.insert(letters.clone()) {
            adopted.insert(index);
            words[index] = words[index].clone().with_letters(letters);
        }
    }
    Ok(!adopted.is_empty())
}
