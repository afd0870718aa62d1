//! What each edit does to the recipe, and how much of the layout it lets stand.

use std::sync::Arc;

use super::adding::already_listed;
use super::edit::Edit;
use super::sketching::SketchEdit;
use super::state::{OtherKind, State};
use crate::generate::{CrosswordOptions, Kind, Manner, Pin, Recipe, SearchOptions, Source, clues};
use crate::model::text::{printable, quoted};
use crate::model::{Diagnostic, Letter, Puzzle, Span, Word};

/// What an edit's name for a word turns out to mean.
enum Named {
    /// The word with this index in the user's list.
    Listed(usize),
    /// One that the maker added, with its index among the puzzle's words or entries. A crossword without a
    /// readable solution has entries but no words.
    Added(usize, Option<Word>),
}

impl State {
    pub fn change(&mut self, edit: Edit) -> Result<(), Diagnostic> {
        match edit {
            Edit::Choose(recipe) if self.sketch.is_some() => {
                self.recipe = Arc::new(*recipe);
                self.follow_sketch();
            }
            Edit::Clue(answer, clue) if self.sketch.is_some() => {
                self.change_sketch(SketchEdit::Clue(answer, clue))?
            }
            _ if self.sketch.is_some() && !matches!(edit, Edit::Title(_)) => return Err(by_hand()),
            Edit::Add(words) => _ = self.add(words)?,
            Edit::Remove(name) => self.remove(&name)?,
            Edit::Replace(name, word) => self.replace(&name, word)?,
            Edit::Clue(name, clue) => self.set_clue(&name, &clue)?,
            Edit::Title(title) => {
                self.recipe_mut().title = Some(printable(title.trim())).filter(|title| !title.is_empty())
            }
            Edit::Sort => self.sort(),
            Edit::Place(name, span) => self.place(&name, span)?,
            Edit::Unpin(name) => {
                let text = self.word(&self.find(&name)?)?.text().to_owned();
                self.recipe_mut().pins.retain(|pin| pin.word != text);
            }
            Edit::Shuffle(seed) => {
                self.recipe_mut().seed = seed;
                self.owe(Manner::SameSize);
            }
            Edit::Difficulty(difficulty) => {
                let Kind::Search(options) = &mut self.recipe_mut().kind else {
                    return Err(Diagnostic::error("Only a word search has a difficulty."));
                };
                options.difficulty = difficulty;
                options.directions.clear();
                self.owe(Manner::Afresh);
            }
            Edit::SwitchKind => self.switch_kind(),
            Edit::Choose(recipe) => self.choose(*recipe),
            Edit::Undo | Edit::Redo => {}
        }
        self.restamp();
        Ok(())
    }

    pub(super) fn spelled(&self, word: &Word) -> Vec<Letter> {
        self.recipe.spelling().apply(word).letters().to_vec()
    }

    fn find(&self, name: &str) -> Result<Named, Diagnostic> {
        if let Some(index) = self.listed_index(name) {
            return Ok(Named::Listed(index));
        }
        if let Some((index, word)) = self.puzzle.as_deref().and_then(|puzzle| find_in(puzzle, name)) {
            if let Some(word) = &word
                && let Some(own) =
                    self.recipe.words().iter().position(|own| self.spelled(own) == word.letters())
            {
                return Ok(Named::Listed(own));
            }
            // Where the maker adds no words, this is one that has just been taken out.
            if self.recipe.adds_words() {
                return Ok(Named::Added(index, word));
            }
        }
        Err(Diagnostic::error(format!("{} is not in the list.", quoted(name))))
    }

    /// The closest match in the user's list.
    fn listed_index(&self, name: &str) -> Option<usize> {
        let words = self.recipe.words();
        let spelling = self.recipe.spelling();
        let exactly = words.iter().position(|word| word.text() == name);
        let by_letters =
            || words.iter().position(|word| spelling.apply(word).letters() == spelling.letters(name));
        let loosely = || words.iter().position(|word| spelling.apply(word).is_called(name));
        exactly.or_else(by_letters).or_else(loosely)
    }

    fn word(&self, named: &Named) -> Result<Word, Diagnostic> {
        match named {
            Named::Listed(index) => Ok(self.recipe.words()[*index].clone()),
            Named::Added(_, word) => {
                word.clone().ok_or_else(|| Diagnostic::error("The puzzle has no readable answers to change."))
            }
        }
    }

    /// Changes the list. Words that were drawn from a theme are the user's own from then on.
    pub(super) fn edit_words<T>(&mut self, change: impl FnOnce(&mut Vec<Word>) -> T) -> T {
        let recipe = self.recipe_mut();
        let mut words = recipe.words().to_vec();
        let result = change(&mut words);
        recipe.source = Source::Words(words);
        recipe.drawn_from = None;
        recipe.pick = None;
        if let Kind::Search(options) = &mut recipe.kind {
            options.theme_message = false;
        }
        result
    }

    fn remove(&mut self, name: &str) -> Result<(), Diagnostic> {
        let named = self.find(name)?;
        let word = self.word(&named)?;
        if let Named::Listed(index) = named {
            self.edit_words(|words| words.remove(index));
        }
        self.ban(&word);
        self.recipe_mut().pins.retain(|pin| pin.word != word.text());
        self.owe(Manner::InPlace);
        Ok(())
    }

    /// Keeps the maker from adding a word that has just been taken out.
    fn ban(&mut self, word: &Word) {
        if self.recipe.adds_words() {
            let letters = Letter::join(&self.spelled(word));
            self.recipe_mut().banned.push(letters);
        }
    }

    fn replace(&mut self, name: &str, new: Word) -> Result<(), Diagnostic> {
        let named = self.find(name)?;
        let old = self.word(&named)?;
        let is_new = |word: &Word| self.spelled(word) == self.spelled(&new);
        if !is_new(&old) {
            if self.recipe.words().iter().any(is_new) {
                return Err(Diagnostic::error(already_listed(&[new])));
            }
            self.ban(&old);
        }
        let new_text = new.text().to_owned();
        for pin in self.recipe_mut().pins.iter_mut().filter(|pin| pin.word == old.text()) {
            pin.word.clone_from(&new_text);
        }
        let has_own_clue = match named {
            Named::Listed(_) => true,
            Named::Added(..) => self.recipe.is_dense() && !clues::are_built_in(std::slice::from_ref(&old)),
        };
        let new = match old.clue().filter(|_| has_own_clue && new.clue().is_none()) {
            Some(clue) => {
                let clue = clues::with_lengths_of(&new, clue, old.len());
                new.with_clue(&clue)
            }
            None => new,
        };
        self.edit_words(|words| match named {
            Named::Listed(index) => words[index] = new,
            Named::Added(..) => words.push(new),
        });
        self.owe(Manner::InPlace);
        if let Some(owed) = &mut self.owed {
            owed.renamed.push((old.text().to_owned(), new_text));
        }
        Ok(())
    }

    fn set_clue(&mut self, name: &str, clue: &str) -> Result<(), Diagnostic> {
        let in_puzzle = match self.find(name)? {
            Named::Listed(index) => {
                self.edit_words(|words| words[index] = words[index].clone().with_clue(clue));
                let letters = self.spelled(&self.recipe.words()[index]);
                self.puzzle.as_ref().and_then(|puzzle| puzzle.index_with(&letters))
            }
            Named::Added(index, word) => {
                if let Some(word) = word {
                    self.recipe_mut()
                        .other_clues
                        .insert(Letter::join(word.letters()), printable(clue.trim()));
                }
                Some(index)
            }
        };
        if let (Some(index), Some(puzzle)) = (in_puzzle, &mut self.puzzle) {
            Arc::make_mut(puzzle).set_clue(index, clue);
        }
        Ok(())
    }

    fn sort(&mut self) {
        // Words that are still to be drawn would be replaced by an empty list.
        if !matches!(self.recipe.source, Source::Words(_)) {
            return;
        }
        let spelling = self.recipe.spelling();
        let order = |word: &Word| spelling.sort_key(spelling.apply(word).letters());
        self.edit_words(|words| words.sort_by_cached_key(order));
        if self.recipe.search().is_some() {
            self.owe(Manner::InPlace);
        }
    }

    fn place(&mut self, name: &str, span: Span) -> Result<(), Diagnostic> {
        let named = self.find(name)?;
        let word = self.word(&named)?;
        self.check_place(&word, span)
            .map_err(|why| Diagnostic::error(format!("{} cannot go there: {why}.", quoted(word.text()))))?;
        let pin = Pin { word: word.text().to_owned(), span };
        self.edit_words(|words| {
            if let Named::Added(..) = named {
                words.push(word);
            }
        });
        self.recipe_mut().pins.retain(|other| other.word != pin.word);
        self.recipe_mut().pins.push(pin);
        self.owe(Manner::InPlace);
        Ok(())
    }

    fn check_place(&self, word: &Word, span: Span) -> Result<(), String> {
        let (Some(options), Some(search)) =
            (self.recipe.search(), self.puzzle.as_deref().and_then(Puzzle::as_search))
        else {
            return Err("only a word search's words can be placed".into());
        };
        let letters = self.spelled(word);
        if span.length() != letters.len() {
            return Err(format!("it has {} letters", letters.len()));
        }
        if search.letters_on(span).is_none() {
            return Err("it would leave the grid".into());
        }
        if !options.ways(self.recipe.is_right_to_left()).contains(&span.direction()) {
            return Err(format!("no word in this puzzle may run {}", span.direction().in_words()));
        }
        for pin in self.recipe.pins.iter().filter(|pin| pin.word != word.text()) {
            let Some(pinned) = self.recipe.words().iter().find(|other| other.text() == pin.word) else {
                continue;
            };
            let cells: Vec<_> = pin.span.cells().zip(self.spelled(pinned)).collect();
            let letter_at = |pos| cells.iter().find(|&&(own, _)| own == pos).map(|&(_, letter)| letter);
            // For each cell that the two share, whether they agree on its letter.
            let meetings: Vec<bool> = span
                .cells()
                .zip(&letters)
                .filter_map(|(pos, letter)| Some(letter_at(pos)? == *letter))
                .collect();
            let most_shared = if options.shares_letters() { 1 } else { 0 };
            if meetings.contains(&false) || meetings.len() > most_shared {
                return Err(format!("{} is pinned in its way", quoted(&pin.word)));
            }
        }
        Ok(())
    }

    fn switch_kind(&mut self) {
        let usual = match self.recipe.kind {
            Kind::Search(_) => Kind::Crossword(CrosswordOptions::default()),
            Kind::Crossword(_) => Kind::Search(SearchOptions::default()),
        };
        let OtherKind { kind, size } =
            self.other_kind.take().unwrap_or(OtherKind { kind: usual, size: None });
        // A dense grid may have no words of the user's, and then its entries are the words.
        let entries =
            self.puzzle.as_ref().filter(|_| self.recipe.words().is_empty()).map(|puzzle| puzzle.words());
        if let Some(entries) = entries {
            self.edit_words(|words| *words = entries);
        }
        let recipe = self.recipe_mut();
        let other = OtherKind {
            kind: std::mem::replace(&mut recipe.kind, kind),
            size: std::mem::replace(&mut recipe.size, size),
        };
        if recipe.is_dense() {
            recipe.draw_again();
        }
        self.other_kind = Some(other);
        self.owe(Manner::Afresh);
    }

    fn choose(&mut self, mut new: Recipe) {
        let manner = manner_between(&self.recipe, &new);
        if let (Some(Source::Theme(old)), Source::Theme(_) | Source::Random { .. }) =
            (&self.recipe.drawn_from, &new.source)
        {
            new.title.take_if(|title| title == old.title());
        }
        match (&new.source, manner) {
            // Drawn words were chosen to suit the old choices.
            (Source::Words(words), Some(_)) if words == self.recipe.words() => new.draw_again(),
            (Source::Words(_), Some(_)) => {
                new.drawn_from = None;
                new.pick = None;
            }
            (Source::Words(_), None) => {}
            // A theme or the dictionary is drawn from afresh, without the pins and answer of the last draw.
            (source, _) => {
                new.drawn_from = Some(source.clone());
                new.draw_again();
            }
        }
        let manner = if matches!(new.source, Source::Words(_)) { manner } else { Some(Manner::Afresh) };
        self.recipe = Arc::new(new);
        if let Some(manner) = manner {
            self.owe(manner);
        }
    }
}

/// The index of the puzzle's word or entry with this name, and its word if that can be read.
fn find_in(puzzle: &Puzzle, name: &str) -> Option<(usize, Option<Word>)> {
    match puzzle {
        Puzzle::WordSearch(search) => {
            let index = search.index_of(name)?;
            Some((index, Some(search.words()[index].clone())))
        }
        Puzzle::Crossword(crossword) => {
            for (index, entry) in crossword.entries().iter().enumerate() {
                let word = crossword.word(entry);
                if entry.name().eq_ignore_ascii_case(name)
                    || word.as_ref().is_some_and(|word| word.is_called(name))
                {
                    return Some((index, word));
                }
            }
            None
        }
    }
}

/// How much of a layout can stand when the choices change; `None` if all of it.
fn manner_between(old: &Recipe, new: &Recipe) -> Option<Manner> {
    let keeps_rules = match (&old.kind, &new.kind) {
        (Kind::Search(old), Kind::Search(new)) => {
            (old.difficulty, &old.directions, &old.shape, old.connected)
                == (new.difficulty, &new.directions, &new.shape, new.connected)
        }
        (Kind::Crossword(old), Kind::Crossword(new)) => {
            (old.style, old.outline(), &old.pattern) == (new.style, new.outline(), &new.pattern)
        }
        _ => false,
    };
    let dictionary = |recipe: &Recipe| recipe.dictionary.as_ref().map(Arc::as_ptr);
    let keeps_frame = (old.size, old.seed, old.pick, old.is_right_to_left(), dictionary(old))
        == (new.size, new.seed, new.pick, new.is_right_to_left(), dictionary(new));
    if !keeps_rules || !keeps_frame || old.source != new.source {
        Some(Manner::Afresh)
    } else if old.kind != new.kind
        || old.spelling() != new.spelling()
        || old.allow_missing != new.allow_missing
    {
        Some(Manner::InPlace)
    } else {
        None
    }
}

pub(super) fn by_hand() -> Diagnostic {
    Diagnostic::error("This grid is being set by hand.").with_hint("Type the words into it.")
}
