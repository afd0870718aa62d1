//! Adding words to a list that may have some of them already.

use std::collections::{HashMap, HashSet};

use super::changes::by_hand;
use super::state::State;
use crate::format::WordList;
use crate::generate::Manner;
use crate::model::text::{listed_briefly, quoted};
use crate::model::{Diagnostic, Language, Letter, Word, limits};

const MOST_NAMED: usize = 5;

impl State {
    /// Returns the words that are new. A repeat gives its clue to the listed word, if that has none.
    pub(super) fn add(&mut self, words: Vec<Word>) -> Result<Vec<Word>, Diagnostic> {
        let mut list = self.recipe.words().to_vec();
        let before = list.len();
        let mut places: HashMap<Vec<Letter>, usize> =
            list.iter().map(|word| self.spelled(word)).zip(0..).collect();
        let (mut repeats, mut with_other_clues) = (Vec::new(), Vec::new());
        for word in words {
            let place = *places.entry(self.spelled(&word)).or_insert(list.len());
            let Some(listed) = list.get_mut(place) else {
                list.push(word);
                continue;
            };
            match (listed.clue(), word.clue()) {
                (None, Some(clue)) => *listed = listed.clone().with_clue(clue),
                (Some(own), Some(other)) if own != other => {
                    repeats.push(word.clone());
                    with_other_clues.push(word);
                }
                _ => repeats.push(word),
            }
        }
        let about_repeats = already_listed(&repeats) + &clues_left_out(&with_other_clues, repeats.len());
        if list == self.recipe.words() {
            return Err(Diagnostic::error(about_repeats));
        }
        limits::check_word_count(list.len())?;
        let new = list[before..].to_vec();
        self.recipe_mut().banned.retain(|banned| !new.iter().any(|word| word.is_called(banned)));
        self.edit_words(|words| *words = list);
        // A list that more than doubles is a new puzzle, not an edit.
        self.owe(if new.len() > before.max(1) { Manner::Afresh } else { Manner::InPlace });
        if let Some(owed) = self.owed.as_mut().filter(|_| !repeats.is_empty()) {
            owed.warnings.push(Diagnostic::warning(about_repeats));
        }
        Ok(new)
    }

    /// Returns the list without the words that were here before it.
    pub fn add_list(&mut self, list: &WordList, former: &WordList) -> Result<WordList, Diagnostic> {
        if self.sketch.is_some() {
            return Err(by_hand());
        }
        let misread: HashSet<&str> = former.words.iter().map(Word::text).collect();
        self.edit_words(|words| words.retain(|word| !misread.contains(word.text())));
        let recipe = self.recipe_mut();
        recipe.title.take_if(|title| Some(&*title) == former.title.as_ref());
        recipe.title = recipe.title.take().or(list.title.clone());
        recipe.language = recipe.language.take().or(list.language.clone().filter(Language::is_determined));
        let mut added = list.clone();
        if list.words.is_empty() {
            self.owe(Manner::InPlace);
        } else {
            added.words = self.add(added.words)?;
        }
        self.restamp();
        Ok(added)
    }
}

pub fn already_listed(words: &[Word]) -> String {
    match words {
        [] => "There is no word to add.".into(),
        [_] => format!("{} is already in the list.", names(words)),
        _ => format!("{} are already in the list.", names(words)),
    }
}

fn clues_left_out(words: &[Word], repeats: usize) -> String {
    match words {
        [] => String::new(),
        [_] if repeats == 1 => " It keeps the clue that it had.".into(),
        _ if repeats == words.len() => " They keep the clues that they had.".into(),
        [_] => format!(" {} keeps the clue that it had.", names(words)),
        _ => format!(" {} keep the clues that they had.", names(words)),
    }
}

fn names(words: &[Word]) -> String {
    listed_briefly(MOST_NAMED, words.iter().map(|word| quoted(word.text())))
}
