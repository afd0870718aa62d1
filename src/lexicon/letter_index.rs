//! Which words have this letter with so many before and after it.
//!
//! There is one index for each word length. It holds a bitset of words for every position and letter,
//! so matching a pattern is a few ANDs.

use std::sync::OnceLock;

use super::line::Codes;

/// The words in one block of a bitset.
const BLOCK: usize = u64::BITS as usize;
/// Room that is never written costs nothing, whereas growing writes everything again.
const WORDS_RESERVED: usize = 1 << 14;

/// The dictionary's words of one length, with letters as their numbers in its alphabet.
#[derive(Debug, Default)]
pub struct LetterIndex {
    length: usize,
    alphabet: usize,
    /// Each word's place in the dictionary.
    listings: Vec<u32>,
    codes: Vec<u8>,
    bitsets: OnceLock<Vec<u64>>,
}

impl LetterIndex {
    #[inline]
    pub(super) fn push(&mut self, listing: usize, codes: &Codes, length: usize) {
        if self.listings.is_empty() {
            self.length = length;
            self.listings.reserve(WORDS_RESERVED);
            self.codes.reserve(WORDS_RESERVED * length);
        }
        self.listings.push(listing as u32);
        // A copy of fixed size needs no branch, and the lengths of a dictionary's words cannot be foreseen.
        self.codes.extend_from_slice(codes);
        self.codes.truncate(self.listings.len() * length);
    }

    pub(super) fn set_alphabet(&mut self, letters: usize) {
        self.alphabet = letters;
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn count(&self) -> usize {
        self.listings.len()
    }

    /// The size of each bitset.
    pub fn blocks(&self) -> usize {
        self.count().div_ceil(BLOCK)
    }

    pub fn listing(&self, word: usize) -> usize {
        self.listings[word] as usize
    }

    pub fn codes(&self, word: usize) -> &[u8] {
        &self.codes[word * self.length..][..self.length]
    }

    pub fn everything(&self) -> Vec<u64> {
        let words_in = |block: usize| (self.count() - block * BLOCK).min(BLOCK);
        (0..self.blocks()).map(|block| u64::MAX >> (BLOCK - words_in(block))).collect()
    }

    /// The words with this letter at this position.
    pub fn with(&self, position: usize, code: usize) -> &[u64] {
        let bitsets = self.bitsets.get_or_init(|| self.all_bitsets());
        &bitsets[self.bitset_start(position, code)..][..self.blocks()]
    }

    fn bitset_start(&self, position: usize, code: usize) -> usize {
        (position * self.alphabet + code) * self.blocks()
    }

    fn all_bitsets(&self) -> Vec<u64> {
        let mut bitsets = vec![0; self.length * self.alphabet * self.blocks()];
        for (word, codes) in self.codes.chunks_exact(self.length.max(1)).enumerate() {
            for (position, &code) in codes.iter().enumerate() {
                bitsets[self.bitset_start(position, code.into()) + word / BLOCK] |= 1 << (word % BLOCK);
            }
        }
        bitsets
    }

    /// The words whose listings pass a test.
    pub fn those(&self, passes: impl Fn(usize) -> bool) -> Vec<u64> {
        let block = |listings: &[u32]| {
            (0..)
                .zip(listings)
                .fold(0, |bits, (bit, &listing)| bits | u64::from(passes(listing as usize)) << bit)
        };
        self.listings.chunks(BLOCK).map(block).collect()
    }

    /// How many words have all these (position, letter) pairs.
    pub fn count_matching(&self, letters: &[(usize, u8)]) -> usize {
        self.with_all(letters.iter().copied()).iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// The words that fit a pattern, in which `None` is any letter.
    pub fn matching(&self, pattern: &[Option<u8>]) -> Vec<usize> {
        let letters = pattern.iter().enumerate().filter_map(|(at, code)| Some((at, (*code)?)));
        members(&self.with_all(letters)).collect()
    }

    fn with_all(&self, letters: impl Iterator<Item = (usize, u8)>) -> Vec<u64> {
        let mut words = self.everything();
        for (position, code) in letters {
            for (kept, with) in words.iter_mut().zip(self.with(position, code.into())) {
                *kept &= with;
            }
        }
        words
    }
}

/// The positions of the ones, lowest first.
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

pub fn members(bitset: &[u64]) -> impl Iterator<Item = usize> {
    bitset.iter().enumerate().flat_map(|(block, &bits)| set_bits(bits).map(move |bit| block * BLOCK + bit))
}
