//! The recipe of a finished puzzle: from its record, or failing that from what its grid shows.

use std::collections::{HashMap, HashSet};

use super::pieces::Pieces;
use super::recipe::{CrosswordOptions, Difficulty, Kind, Recipe, SearchOptions, Source, Style};
use super::record::Record;
use super::shape::Shape;
use crate::model::{Crossword, Letter, Metadata, Puzzle, Spelling, Word, WordSearch};

/// Fewer words than these show nothing about the directions allowed, or about being meant to connect.
const WORDS_SHOWING_DIRECTIONS: usize = 3;
const WORDS_SHOWING_CONNECTION: usize = 6;
/// In a free-form grid, fewer than this many cells in a hundred are in two entries.
const FREE_FORM_CROSSINGS: usize = 30;
/// Gaps in place of blocks are a sign of free-form too, so such a grid may have more.
const GAPPED_FREE_FORM_CROSSINGS: usize = 50;
/// An American grid has all its cells in two entries, or very nearly.
const AMERICAN_CROSSINGS: usize = 90;
/// A crossword of this many cells a side, or fewer, is a mini.
const LARGEST_MINI: usize = 7;

impl Recipe {
    /// A recipe for the same words under the same rules. The grid is the truth wherever the record disagrees.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let is_same_kind = |recipe: &Self| recipe.search().is_some() == puzzle.as_search().is_some();
        match Record::inside(puzzle).and_then(|record| record.recipe()).filter(is_same_kind) {
            Some(recorded) => recorded.with_metadata(puzzle.metadata()).agreeing_with(puzzle),
            None => guess(puzzle),
        }
    }

    pub(crate) fn with_metadata(self, about: &Metadata) -> Self {
        Self {
            title: Some(about.title.clone()).filter(|title| !title.is_empty()),
            author: about.author.clone(),
            copyright: about.copyright.clone(),
            notes: about.notes.clone(),
            briefing: about.briefing.clone(),
            details: about.details.clone(),
            language: about.language.clone().filter(|language| language.is_determined()),
            ..self
        }
    }

    /// The same rules for a word search of just these words, with none drawn or added.
    pub(super) fn for_exactly(mut self, words: Vec<Word>) -> Self {
        if let Kind::Search(options) = &mut self.kind {
            options.top_up = false;
        }
        Self { source: Source::Words(words), pick: None, drawn_from: None, ..self }
    }

    /// Whether its puzzles may hold words that it does not list.
    pub(crate) fn adds_words(&self) -> bool {
        match &self.kind {
            Kind::Search(options) => options.top_up,
            Kind::Crossword(options) => options.partners || options.is_dense(),
        }
    }

    /// Another program may have changed the puzzle's words or clues, and left the record as it was.
    fn agreeing_with(mut self, puzzle: &Puzzle) -> Self {
        let placed = puzzle.words();
        let spelling = self.spelling();
        let by_letters: HashMap<&[Letter], &Word> =
            placed.iter().map(|word| (word.letters(), word)).collect();
        let as_placed = |word: &Word| match by_letters.get(spelling.apply(word).letters()) {
            Some(placed) if word.clue().is_some() || puzzle.as_search().is_some() => {
                Some(word.clone().with_clue(placed.clue().unwrap_or_default()))
            }
            Some(_) => Some(word.clone()),
            None => self.allow_missing.then(|| word.clone()),
        };
        let mut words: Vec<Word> = self.words().iter().filter_map(as_placed).collect();
        if !self.adds_words() {
            let listed: HashSet<Vec<Letter>> =
                words.iter().map(|word| spelling.apply(word).letters().to_vec()).collect();
            words.extend(placed.iter().filter(|word| !listed.contains(word.letters())).cloned());
        }
        self.pins.retain(|pin| puzzle.as_search().is_some_and(|search| search.word_at(pin.span).is_some()));
        Self { source: Source::Words(words), ..self }
    }
}

impl Puzzle {
    /// A word search's difficulty, or a crossword's style.
    pub(crate) fn level_name(&self) -> &'static str {
        let (rows, cols) = self.size();
        match Recipe::of(self).kind {
            Kind::Search(options) => options.difficulty.name(),
            Kind::Crossword(options) if options.is_dense() && rows.max(cols) <= LARGEST_MINI => "Mini",
            Kind::Crossword(options) => options.style.name(),
        }
    }

    /// A crossword's answers in its own order, spelled as their maker typed them where that is known.
    pub(crate) fn answers_as_typed(&self) -> Vec<Word> {
        let recipe = Recipe::of(self);
        let spelling = recipe.spelling();
        let typed: Vec<Word> = recipe.words().iter().map(|word| spelling.apply(word)).collect();
        let typed: HashMap<&[Letter], &Word> = typed.iter().map(|word| (word.letters(), word)).collect();
        self.words()
            .into_iter()
            .map(|word| typed.get(word.letters()).map_or(word, |&own| own.clone()))
            .collect()
    }
}

fn guess(puzzle: &Puzzle) -> Recipe {
    let (words, kind, size) = match puzzle {
        Puzzle::WordSearch(search) => (puzzle.words(), Kind::Search(search_rules(search)), None),
        Puzzle::Crossword(crossword) => {
            let options = CrosswordOptions { style: style(crossword), ..CrosswordOptions::default() };
            let (words, size) =
                if options.is_dense() { (Vec::new(), Some(puzzle.size())) } else { (puzzle.words(), None) };
            (words, Kind::Crossword(options), size)
        }
    };
    let unchanged = |spelling: &Spelling| words.iter().filter(|word| spelling.apply(word) == **word).count();
    // Of equals the last wins, so they are reversed for that to be the plainest.
    let spelling =
        Spelling::variants(puzzle.language()).into_iter().rev().max_by_key(unchanged).unwrap_or_default();
    let recipe = Recipe::new(Source::Words(words), kind).with_metadata(puzzle.metadata());
    Recipe { size, fold_accents: spelling.fold_accents, drop_articles: spelling.drop_articles, ..recipe }
}

fn search_rules(search: &WordSearch) -> SearchOptions {
    let used = search.directions();
    let placed = search.keys().count();
    let allows_all =
        |level: &Difficulty| used.iter().all(|&way| level.directions().contains(&search.way_as_read(way)));
    let joins = joins(search);
    let mut levels = Difficulty::ALL.into_iter().filter(|&level| level != Difficulty::Beginner || joins == 0);
    let difficulty = levels.find(allows_all).unwrap_or_default();
    let shows_directions = placed >= WORDS_SHOWING_DIRECTIONS && used.len() < difficulty.directions().len();
    let has_outline = search.grid().values().contains(&None);
    SearchOptions {
        difficulty,
        directions: if shows_directions { used } else { Vec::new() },
        message: search.hidden_answer().map(str::to_owned),
        pad: search.is_padded(),
        connected: placed >= WORDS_SHOWING_CONNECTION && joins + 1 == placed,
        shape: has_outline.then(|| Shape::of_mask(search.grid().map(Option::is_some))),
        ..SearchOptions::default()
    }
}

/// How many crossings join words that were apart: one fewer than the words, if they all hang together.
fn joins(search: &WordSearch) -> usize {
    let mut owners = search.grid().map(|_| None);
    let mut pieces = Pieces::default();
    pieces.reset(search.words().len());
    let mut joins = 0;
    for (word, span) in search.keys() {
        for pos in span.cells() {
            joins += usize::from(pieces.join(word, *owners[pos].get_or_insert(word)));
        }
    }
    joins
}

fn style(crossword: &Crossword) -> Style {
    let cells = crossword.squares().count();
    let crossed =
        crossword.entries().iter().map(|entry| entry.cells.len()).sum::<usize>().saturating_sub(cells);
    let has_single_letters = crossword
        .entries()
        .iter()
        .all(|entry| crossword.word(entry).is_some_and(|word| word.len() == entry.cells.len()));
    let free_form = if crossword.has_gaps() { GAPPED_FREE_FORM_CROSSINGS } else { FREE_FORM_CROSSINGS };
    if has_single_letters && crossed * 100 < cells * free_form {
        Style::Freeform
    } else if crossed * 100 >= cells * AMERICAN_CROSSINGS {
        Style::American
    } else {
        Style::British
    }
}
