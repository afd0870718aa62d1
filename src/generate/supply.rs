//! Turns a recipe's source into words.

use std::collections::HashSet;

use super::{Dice, Job, Recipe, Source};
use crate::lexicon::{Dictionary, stem};
use crate::model::text::{counted, listed, quoted};
use crate::model::{Diagnostic, Letter, Severity, Word, limits};

/// With proper nouns allowed, one random word in this many is one.
const PROPER_NOUN_ODDS: usize = 4;
/// In a longer random list, comparing every pair of words would take longer than placing them.
const MOST_COMPARED: usize = 300;

/// The recipe's words, all different. A theme gives all that fit, shuffled, for the maker to pick from.
/// `longest` bounds only the words that we choose: the user's own are never dropped here.
pub(super) fn words(job: &mut Job<'_>, longest: usize) -> Result<Vec<Word>, Diagnostic> {
    let Job { recipe, dice, warnings, .. } = job;
    let mut words = match &recipe.source {
        Source::Words(words) => words.clone(),
        Source::Theme(theme) => {
            let mut words = theme.words();
            words.retain(|word| word.len() <= longest);
            dice.shuffle(&mut words);
            if let Some(pick) = recipe.pick.filter(|&pick| pick > words.len()) {
                let available = counted(words.len(), "word");
                return Err(Diagnostic::error(format!(
                    "The theme has {available} to pick from, not {pick}."
                )));
            }
            words
        }
        Source::Random { count, proper_nouns } => random(recipe, *count, *proper_nouns, longest, dice)?,
    };
    limits::check_word_count(words.len())?;
    if recipe.fold_accents {
        words =
            words.into_iter().map(|word| word.clone().with_letters(Letter::fold(word.letters()))).collect();
    }
    let mut seen = HashSet::new();
    words.retain(|word| {
        let new = seen.insert(word.letters().to_vec());
        if !new {
            let name = quoted(word.text());
            warnings.push(Diagnostic::warning(format!(
                "{name} has the same letters as another word, and is used once."
            )));
        }
        new
    });
    Ok(words)
}

fn random(
    recipe: &Recipe,
    count: usize,
    proper_nouns: bool,
    longest: usize,
    dice: &mut Dice,
) -> Result<Vec<Word>, Diagnostic> {
    limits::check_word_count(count)?;
    let dictionary = recipe.dictionary();
    let own = recipe.dictionary.is_some();
    let (mut listings, everyday) = dictionary.by_familiarity();
    let (first, rest) = listings.split_at_mut(if own { 0 } else { everyday });
    dice.shuffle(first);
    dice.shuffle(rest);
    let mut names: Vec<&str> = Dictionary::proper_nouns().filter(|_| proper_nouns && !own).collect();
    dice.shuffle(&mut names);

    let (mut words, mut spellings, mut stems) = (Vec::new(), HashSet::new(), HashSet::new());
    // Plain, unrelated words make the best list; the second pass takes whatever is left.
    for choosy in [true, false] {
        for &listing in &listings {
            if words.len() == count {
                break;
            }
            let name = if dice.one_in(PROPER_NOUN_ODDS) || words.is_empty() { names.pop() } else { None };
            let plain = || own || dictionary.spelling(listing).len() > 3 && !dictionary.is_inflected(listing);
            let word = match name {
                Some(name) => Word::new(name).ok(),
                None => dictionary.word(listing).filter(|_| !choosy || plain()),
            };
            let Some(word) = word.filter(|word| (2..=longest).contains(&word.len())) else { continue };
            let keys = stem::keys(&word.text().to_lowercase());
            let is_distinct = || {
                !keys.iter().any(|key| stems.contains(key))
                    && (count > MOST_COMPARED
                        || stands_apart(word.letters(), words.iter().map(Word::letters)))
            };
            if (!choosy || is_distinct()) && spellings.insert(word.letters().to_vec()) {
                stems.extend(keys);
                words.push(word);
            }
        }
    }
    if words.len() < count {
        let available = counted(words.len(), "word");
        return Err(Diagnostic::error(format!(
            "The dictionary has only {available} that would fit, not {count}."
        )));
    }
    sort(&mut words);
    Ok(words)
}

/// Whether a spelling reads only one way, and neither holds another nor lies inside one.
pub fn stands_apart<'a, T: Copy + PartialEq + 'a>(
    own: &[T],
    mut others: impl Iterator<Item = &'a [T]>,
) -> bool {
    let backwards: Vec<T> = own.iter().rev().copied().collect();
    let holds = |long: &[T], short: &[T]| long.windows(short.len()).any(|part| part == short);
    let nests = |other: &[T]| [own, &backwards].iter().any(|own| holds(own, other) || holds(other, own));
    own != backwards && !others.any(nests)
}

pub fn sort(words: &mut [Word]) {
    words.sort_by(|a, b| a.letters().cmp(b.letters()));
}

/// Words that cannot be placed: an error, or with `allow_missing` a warning.
pub(super) fn leave_out(job: &mut Job<'_>, words: &[Word], problem: Diagnostic) -> Result<(), Diagnostic> {
    if words.is_empty() {
        return Ok(());
    }
    let names = listed(words.iter().map(|word| quoted(word.text())));
    let explained = |lead: &str, make: fn(String) -> Diagnostic| Diagnostic {
        hint: problem.hint.clone(),
        remedy: problem.remedy,
        words: words.iter().map(|word| word.text().to_owned()).collect(),
        ..make(format!("{lead} {names}: {}", problem.message))
    };
    if !job.recipe.allow_missing {
        return Err(explained("Cannot place", Diagnostic::error));
    }
    job.warnings.push(explained("Left out", Diagnostic::warning));
    Ok(())
}

/// Takes out the words that fail `fits`, as [`leave_out`] does.
pub(super) fn keep_fitting(
    job: &mut Job<'_>,
    words: &mut Vec<Word>,
    fits: impl Fn(&Word) -> bool,
    problem: Diagnostic,
) -> Result<(), Diagnostic> {
    let misfits: Vec<Word> = words.extract_if(.., |word| !fits(word)).collect();
    leave_out(job, &misfits, problem)?;
    // With no word left, being allowed to leave some out is no help.
    let last_word = job.warnings.pop_if(|_| words.is_empty() && !misfits.is_empty());
    last_word.map_or(Ok(()), |why| Err(Diagnostic { severity: Severity::Error, ..why }))
}

pub fn require_some(words: &[Word]) -> Result<(), Diagnostic> {
    if words.is_empty() {
        return Err(Diagnostic::error("There are no words to make a puzzle from."));
    }
    Ok(())
}

pub fn letter_count(words: &[Word]) -> usize {
    words.iter().map(Word::len).sum()
}

pub fn longest(words: &[Word]) -> usize {
    words.iter().map(Word::len).max().unwrap_or(0)
}
