//! Dictionary words that may join a free-form crossword: as partners for symmetry, or as bridges.

use std::collections::HashSet;

use crate::generate::job::Job;
use crate::model::{Diagnostic, Word};

/// Words on offer of each length.
const SPARES_PER_LENGTH: usize = 70;
/// The lengths of words that bridge a gap.
const BRIDGES: std::ops::RangeInclusive<usize> = 3..=7;
/// From this score up, words are equally familiar.
const FAMILIAR: u8 = 90;

/// Plain, familiar words that are unrelated to the listed ones and to one another. Those that the previous
/// layout had come first.
pub fn spares(job: &mut Job<'_>, listed: &[Word]) -> Result<Vec<Word>, Diagnostic> {
    let dictionary = job.recipe.dictionary("add words to")?;
    let mut stems: HashSet<String> =
        listed.iter().flat_map(|word| dictionary.stems(word.letters())).collect();
    let banned = &job.recipe.banned;
    let mut is_new = |word: &Word| {
        let own = dictionary.stems(word.letters());
        let is_new = !own.iter().any(|stem| stems.contains(stem)) && !word.is_called_any(banned);
        if is_new {
            stems.extend(own);
        }
        is_new
    };
    let before =
        job.start.previous.filter(|puzzle| puzzle.as_crossword().is_some()).map(|puzzle| puzzle.words());
    let mut spares: Vec<Word> = before.into_iter().flatten().filter(&mut is_new).collect();
    let mut lengths: Vec<usize> = listed.iter().map(Word::len).chain(BRIDGES).collect();
    lengths.sort_unstable();
    lengths.dedup();
    for index in lengths.into_iter().filter_map(|length| dictionary.of_length(length)) {
        let mut listings: Vec<usize> = (0..index.count()).map(|word| index.listing(word)).collect();
        job.dice.shuffle(&mut listings);
        listings.sort_by_key(|&listing| std::cmp::Reverse(dictionary.score(listing).min(FAMILIAR)));
        let plain = listings.into_iter().filter(|&listing| !dictionary.is_inflected(listing));
        // Without its clue, so that it takes one from the dictionary as any other entry does.
        let words = plain.filter_map(|listing| dictionary.word(listing)).map(|word| word.with_clue(""));
        spares.extend(words.filter(&mut is_new).take(SPARES_PER_LENGTH));
    }
    Ok(spares)
}
