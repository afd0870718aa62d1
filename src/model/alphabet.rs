use std::collections::HashMap;

use super::Letter;

/// A letter's number in an [`Alphabet`].
pub type Code = u32;

/// Numbers letters in the order they are met, so that searches can work on small integers.
#[derive(Clone, Debug)]
pub struct Alphabet {
    letters: Vec<Letter>,
    /// Nearly every letter is ASCII, and hashing those would be most of the time to index a dictionary.
    ascii: [Option<Code>; 128],
    others: HashMap<Letter, Code>,
}

impl Default for Alphabet {
    fn default() -> Self {
        Self { letters: Vec::new(), ascii: [None; 128], others: HashMap::new() }
    }
}

impl Alphabet {
    /// The letter's code, which is a new one if it has none yet.
    pub fn add(&mut self, letter: Letter) -> Code {
        if let Some(code) = self.code(letter) {
            return code;
        }
        let code = self.letters.len() as Code;
        self.letters.push(letter);
        match letter.as_ascii() {
            Some(byte) => self.ascii[usize::from(byte)] = Some(code),
            None => _ = self.others.insert(letter, code),
        }
        code
    }

    pub fn encode(&mut self, letters: &[Letter]) -> Vec<Code> {
        letters.iter().map(|&letter| self.add(letter)).collect()
    }

    pub fn code(&self, letter: Letter) -> Option<Code> {
        match letter.as_ascii() {
            Some(byte) => self.ascii[usize::from(byte)],
            None => self.others.get(&letter).copied(),
        }
    }

    /// `None` if any letter is new.
    pub fn known(&self, letters: &[Letter]) -> Option<Vec<Code>> {
        letters.iter().map(|&letter| self.code(letter)).collect()
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }
}

/// A code as bytes for an automaton. As in UTF-8, the first byte is unlike the rest, so that no match
/// can begin inside a letter.
pub fn code_bytes(code: Code) -> impl Iterator<Item = u8> {
    let tail = |shift: u32| 0x80 | (code >> shift & 63) as u8;
    let (bytes, length) = if code < 0x80 {
        ([code as u8, 0, 0, 0], 1)
    } else {
        ([0xc0 | (code >> 18) as u8, tail(12), tail(6), tail(0)], 4)
    };
    bytes.into_iter().take(length)
}
