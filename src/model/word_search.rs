use std::collections::{HashMap, HashSet};

use super::occurrences::{Occurrences, near_miss};
use super::respelling::adopt_grid_spellings;
use super::text::quoted;
use super::{Diagnostic, Direction, Grid, Letter, Metadata, Pos, Span, Spelling, Word, limits};

/// Comparisons spent on looking for the near misses of missing words.
const NEAR_MISS_EFFORT: usize = 10_000_000;
/// Leftover letters may be an answer that the file does not mention if they are no more than this many,
/// and no more than one in so many cells.
const MOST_SPELLED_OUT: usize = 60;
const CELLS_PER_LEFTOVER: usize = 5;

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
    answer: Option<Answer>,
}

/// A hidden answer as typed, and the letters of each of its words.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Answer {
    text: String,
    words: Vec<Vec<Letter>>,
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
        search.find_leftover();
        Ok(search)
    }

    fn find_leftover(&mut self) {
        let mut unused = self.grid.map(Option::is_some);
        for pos in self.keys().flat_map(|(_, span)| span.cells()) {
            unused[pos] = false;
        }
        self.leftover = unused.positions().map(|pos| self.as_read(pos)).filter(|&pos| unused[pos]).collect();
    }

    /// Where a word stands more than once, the key takes the first of these places that spells it.
    pub(crate) fn prefer_places(&mut self, places: impl IntoIterator<Item = (usize, Vec<Span>)>) {
        for (word, spans) in places {
            let spells_it = |span: &Span| {
                self.letters_on(*span).is_some_and(|letters| letters == self.words[word].letters())
            };
            if let Some(place) = spans.into_iter().find(spells_it)
                && let Standing::Once(key) | Standing::Repeated(key) = &mut self.standings[word]
            {
                *key = place;
            }
        }
        self.find_leftover();
    }

    /// Turns a cell counted from the start of its line into one counted from the left, and back.
    pub(crate) fn as_read(&self, pos: Pos) -> Pos {
        if self.metadata.is_right_to_left() { self.grid.mirror(pos) } else { pos }
    }

    /// A direction as a left-to-right reader would meet it, so that east is always forwards.
    pub(crate) fn way_as_read(&self, way: Direction) -> Direction {
        if self.metadata.is_right_to_left() { way.mirrored() } else { way }
    }

    /// Records the hidden answer as typed, if the leftover letters do spell it: all of them, or with
    /// `may_be_padded` the first of them.
    pub(crate) fn set_answer(&mut self, answer: &str, may_be_padded: bool) -> bool {
        let leftover = self.leftover_letters();
        let bare = |letters: &[Letter]| letters.iter().map(|letter| letter.bare()).collect::<Vec<_>>();
        let spelled = |spelling: Spelling| {
            let text = Word::new(answer).ok()?.text().to_owned();
            let words: Vec<Vec<Letter>> =
                text.split(' ').map(|word| spelling.letters(word)).filter(|word| !word.is_empty()).collect();
            let letters = words.concat();
            let spelling_it = if may_be_padded { leftover.get(..letters.len())? } else { &leftover };
            (bare(spelling_it) == bare(&letters)).then_some(Answer { text, words })
        };
        self.answer = Spelling::variants(self.metadata.language.as_ref()).into_iter().find_map(spelled);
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
        self.answer.as_ref().map(|answer| answer.text.as_str())
    }

    /// Whether filler follows the hidden answer among the leftover letters.
    pub(crate) fn is_padded(&self) -> bool {
        self.answer.is_some() && self.closing_cells().len() < self.leftover.len()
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

    pub(crate) fn set_clue(&mut self, word: usize, clue: &str) {
        self.words[word] = self.words[word].clone().with_clue(clue);
    }

    /// The next cell of the shape in a direction, or the same one at the edge.
    pub(crate) fn step(&self, from: Pos, direction: Direction) -> Pos {
        self.grid.ray(from, direction).skip(1).find(|&pos| self.grid[pos].is_some()).unwrap_or(from)
    }

    pub(crate) fn index_with(&self, letters: &[Letter]) -> Option<usize> {
        self.by_letters.get(letters).copied()
    }

    pub(crate) fn index_of(&self, typed: &str) -> Option<usize> {
        let letters = Spelling::of(self.metadata.language.as_ref()).letters(typed);
        let loosely = || self.words.iter().position(|word| word.is_called(typed));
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

    /// The cells to light up at the end, in reading order: the hidden answer's, or leftovers few enough to be one.
    pub(crate) fn closing_cells(&self) -> &[Pos] {
        if let Some(answer) = &self.answer {
            return &self.leftover[..answer.words.iter().map(Vec::len).sum()];
        }
        let cells = self.grid.values().iter().flatten().count();
        let are_few =
            self.leftover.len() <= MOST_SPELLED_OUT && self.leftover.len() * CELLS_PER_LEFTOVER <= cells;
        if are_few { &self.leftover } else { &[] }
    }

    /// What those cells spell, word by word.
    pub(crate) fn closing_words(&self) -> Vec<Vec<Letter>> {
        match &self.answer {
            Some(answer) => answer.words.clone(),
            None => vec![self.closing_cells().iter().filter_map(|&pos| self.grid[pos]).collect()],
        }
    }

    pub(crate) fn closing_message(&self) -> Option<String> {
        match self.hidden_answer() {
            Some(answer) => Some(answer.to_owned()),
            None if self.closing_cells().is_empty() => None,
            None => Some(self.leftover()),
        }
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
        let most_places = if has_mirror { 2 } else { 1 };
        if alone.len() > most_places { Standing::Repeated(span) } else { Standing::Once(span) }
    };
    words.iter().enumerate().map(standing).collect()
}
