//! Which words a fill may use, and which it would rather.

use std::sync::OnceLock;
use std::sync::atomic::AtomicI16;
use std::sync::atomic::Ordering::Relaxed;

use crate::generate::job::Start;
use crate::generate::pattern::Pattern;
use crate::generate::recipe::Recipe;
use crate::lexicon::{Dictionary, LetterIndex, members};
use crate::model::{Grid, Letter, Word};

/// Merits are in sixteenths of a doubling of the crossing slots' choices.
const PER_TEN_POINTS: i32 = 12;
const INFLECTED: i32 = -40;
const ENDING_IN_S: i32 = 20;
const ENDING_IN_D: i32 = 10;
/// For a long entry of several words.
const PHRASE: i32 = 40;
const SHORTEST_LIVELY: usize = 7;
const PREFERRED: i32 = 240;
/// For each time that a book has had the word, up to so many.
const USED: i32 = -60;
const MOST_USES: usize = 4;
/// Each word has one seed in so many on which it is favoured, so that days in a row share few.
const ROUND: usize = 7;
const FAVOURED: i32 = 60;
/// Words of only these letters suit so many edges that a few would stand in every other mini. So each has
/// its turn on only so many seeds of a round.
const HANDY_LETTERS: &[u8] = b"aeiorstn";
const TURNS_WHEN_HANDY: usize = 2;
const LARGEST_RATIONED: usize = 6;
/// The least scores to try for, in turn. Below the bank's 50, entries grow obscure.
const FLOORS: [u8; 3] = [50, 45, 40];
/// In place of a merit that has not been worked out.
const UNKNOWN: i16 = i16::MIN;

pub struct Taste<'a> {
    pub dictionary: &'a Dictionary,
    pub banned: &'a [String],
    min_score: u8,
    /// Its scores are the bank's, so they say what weak fill is.
    is_bank: bool,
    /// Clues that are written already, and must give nothing away.
    pub clues: Vec<&'a str>,
    start: Start<'a>,
    seed: u64,
    rations_handy_words: bool,
    is_english: bool,
    /// For each length, each word's merit.
    merits: Vec<OnceLock<Vec<AtomicI16>>>,
}

impl<'a> Taste<'a> {
    pub fn new(recipe: &'a Recipe, dictionary: &'a Dictionary, start: Start<'a>) -> Self {
        Self {
            dictionary,
            banned: &recipe.banned,
            min_score: recipe.crossword().map_or(0, |options| options.min_score),
            is_bank: recipe.dictionary.is_none() || dictionary.has_preferred(),
            clues: Vec::new(),
            start,
            seed: recipe.seed,
            rations_handy_words: recipe.dictionary.is_none()
                && recipe.size.is_some_and(|(rows, cols)| rows.max(cols) <= LARGEST_RATIONED),
            is_english: recipe.spelling().is_english(),
            merits: (0..=Dictionary::LONGEST).map(|_| OnceLock::new()).collect(),
        }
    }

    /// The least score to try for, after so many setbacks.
    pub fn floor(&self, setbacks: usize) -> u8 {
        if self.is_bank { FLOORS.get(setbacks).copied().unwrap_or(0) } else { 0 }
    }

    /// The words of one length that reach both the user's floor and this one; `None` if all do.
    pub fn good_enough(&self, index: &LetterIndex, floor: u8) -> Option<Vec<u64>> {
        let is_good = |listing| {
            let score = self.dictionary.score(listing);
            let is_wanted = floor == 0 || score >= floor && !self.is_resting(listing);
            score >= self.min_score && (is_wanted || self.dictionary.is_preferred(listing))
        };
        (self.min_score.max(floor) > 0).then(|| index.those(is_good))
    }

    fn is_resting(&self, listing: usize) -> bool {
        let letters = || {
            self.dictionary
                .entry(listing)
                .bytes()
                .filter(u8::is_ascii_alphabetic)
                .map(|byte| byte.to_ascii_lowercase())
        };
        self.rations_handy_words
            && letters().all(|letter| HANDY_LETTERS.contains(&letter))
            && self.place_in_round(letters()) >= TURNS_WHEN_HANDY
    }

    /// How many seeds have passed since this word's own.
    fn place_in_round(&self, codes: impl Iterator<Item = u8>) -> usize {
        // Any small hash will do that is the same on every machine.
        let phase = codes.fold(0, |sum: u32, code| sum.wrapping_mul(31).wrapping_add(code.into())) % 1009;
        (phase as usize + (self.seed % ROUND as u64) as usize) % ROUND
    }

    /// Gives the merit of each word in an index. A fill asks for few, so each is worked out when first wanted.
    pub fn merits<'s>(&'s self, index: &'s LetterIndex) -> impl Fn(usize) -> i32 + 's {
        let known = self.merits[index.length()]
            .get_or_init(|| (0..index.count()).map(|_| AtomicI16::new(UNKNOWN)).collect());
        move |word| match known[word].load(Relaxed) {
            UNKNOWN => {
                let merit = self.merit(index, word);
                known[word].store(merit as i16, Relaxed);
                merit
            }
            merit => merit.into(),
        }
    }

    fn merit(&self, index: &LetterIndex, word: usize) -> i32 {
        let listing = index.listing(word);
        let codes = index.codes(word);
        // In the bank, capitals mark an abbreviation. Another list may be all capitals.
        let is_inflected = self.is_english
            && if self.is_bank && !self.dictionary.is_preferred(listing) {
                looks_inflected(self.dictionary.entry(listing).as_bytes())
            } else {
                codes.last_chunk::<3>().is_some_and(|end| looks_inflected(&end.map(|code| b'a' + code)))
            };
        let letters = || {
            codes.iter().map(|&code| self.dictionary.alphabet()[usize::from(code)]).collect::<Vec<Letter>>()
        };
        let uses = if self.start.uses.is_some() { self.start.times_used(&letters()) } else { 0 };
        let marks = [
            (is_inflected, INFLECTED),
            (codes.len() >= SHORTEST_LIVELY && self.dictionary.is_phrase(listing, codes.len()), PHRASE),
            (self.dictionary.is_preferred(listing), PREFERRED),
            (uses > 0, USED * uses.min(MOST_USES) as i32),
            (self.place_in_round(codes.iter().copied()) == 0 && self.start.uses.is_none(), FAVOURED),
        ];
        i32::from(self.dictionary.score(listing)) * PER_TEN_POINTS / 10
            + marks.into_iter().filter(|&(applies, _)| applies).map(|(_, merit)| merit).sum::<i32>()
    }

    /// What it costs a word to end a crossing entry with this letter, which would likely be an inflection.
    pub fn cost_of_ending(&self, code: usize) -> i32 {
        match self.dictionary.alphabet()[code].as_ascii().filter(|_| self.is_english) {
            Some(b'S') => ENDING_IN_S,
            Some(b'D') => ENDING_IN_D,
            _ => 0,
        }
    }

    /// A good word that seeds in a row never share, which keeps small grids from coming twice.
    pub fn word_of_seed(&self, length: usize, tries: usize) -> Option<Word> {
        /// A prime, so that it steps through every word.
        const STRIDE: usize = 7919;
        const GOOD: u8 = 70;
        /// A further try borrows the word of a seed that is more than a year of dailies away.
        const YEAR: usize = 366;
        let index = self.dictionary.of_length(length)?;
        let good: Vec<usize> =
            members(&index.those(|listing| self.dictionary.score(listing) >= GOOD.max(self.min_score)))
                .collect();
        if good.is_empty() {
            return None;
        }
        let turn = self.seed as usize % good.len() + tries * YEAR;
        let word = self.dictionary.word(index.listing(good[turn * STRIDE % good.len()]))?;
        (self.start.times_used(word.letters()) == 0 && !self.is_banned(&word)).then_some(word)
    }

    /// Whether the book has had any of this fill's entries.
    pub fn has_used_any(&self, pattern: &Pattern, letters: &Grid<Option<Letter>>) -> bool {
        pattern.slots().iter().any(|slot| {
            let entry: Vec<Letter> = slot.cells.iter().filter_map(|&pos| letters[pos]).collect();
            self.start.times_used(&entry) > 0
        })
    }

    fn is_banned(&self, word: &Word) -> bool {
        let stems = self.dictionary.stems(word.letters());
        self.banned
            .iter()
            .flat_map(|banned| self.dictionary.stems(&Letter::spell(banned)))
            .any(|stem| stems.contains(&stem))
    }

    /// The best entries of one length, to build a grid round.
    pub fn lively(&self, length: usize) -> Vec<Word> {
        const MOST: usize = 300;
        const FEWEST: usize = 30;
        let Some(index) = self.dictionary.of_length(length).filter(|index| index.count() >= FEWEST) else {
            return Vec::new();
        };
        let merits = self.merits(index);
        let mut words = (0..index.count()).collect::<Vec<_>>();
        words.retain(|&word| self.dictionary.score(index.listing(word)) >= self.min_score);
        words.sort_by_key(|&word| -merits(word));
        let best = words
            .into_iter()
            .take(MOST.min(index.count() / 2))
            .filter_map(|word| self.dictionary.word(index.listing(word)));
        best.filter(|word| !self.is_banned(word)).collect()
    }
}

/// Near enough: a word that only looks so loses little by it.
fn looks_inflected(word: &[u8]) -> bool {
    matches!(word, [.., b's'] | [.., b'e', b'd'] | [.., b'i', b'n', b'g']) && !word.ends_with(b"ss")
}
