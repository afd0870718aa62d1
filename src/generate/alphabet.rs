use std::collections::HashMap;

use crate::model::Letter;

/// A letter's number in one search's alphabet.
pub type Code = u32;

/// Numbers letters in the order they are met, so that searches can work on small integers.
#[derive(Clone, Default)]
pub struct Alphabet {
    letters: Vec<Letter>,
    codes: HashMap<Letter, Code>,
}

impl Alphabet {
    pub fn encode(&mut self, letters: &[Letter]) -> Vec<Code> {
        let code = |&letter: &Letter| {
            *self.codes.entry(letter).or_insert_with(|| {
                self.letters.push(letter);
                self.letters.len() as Code - 1
            })
        };
        letters.iter().map(code).collect()
    }

    /// `None` if any letter is new.
    pub fn known(&self, letters: &[Letter]) -> Option<Vec<Code>> {
        letters.iter().map(|letter| self.codes.get(letter).copied()).collect()
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }
}
