//! Turns a recipe's source into words.

use std::collections::HashSet;

use super::job::{Job, about};
use super::recipe::Source;
use crate::lexicon::Dictionary;
use crate::model::text::{counted, quoted};
use crate::model::{Diagnostic, Letter, Spelling, Word, drop_repeats, limits};

/// With proper nouns allowed, one random word in this many is one.
const PROPER_NOUN_ODDS: usize = 4;
/// In a longer random list, comparing every pair of words would take longer than placing them.
const MOST_COMPARED: usize = 300;
/// Shorter words of the built-in dictionary make a dull list.
const SHORTEST_PLAIN: usize = 4;

/// The recipe's words as they will stand in the grid, all different. A theme gives all that fit for the maker
/// to pick from, shuffled, with those that a book has used least first.
/// `longest` bounds only the words that we choose: the user's own are never dropped here.
pub fn words(job: &mut Job<'_>, longest: usize) -> Result<Vec<Word>, Diagnostic> {
    let recipe = job.recipe;
    let mut words = match &recipe.source {
        Source::Words(words) => match recipe.pick {
            Some(count) if recipe.drawn_from.is_none() => pick(job, words, count)?,
            _ => words.clone(),
        },
        Source::Theme(theme) => {
            let mut words = theme.words();
            words.retain(|word| word.len() <= longest);
            job.dice.shuffle(&mut words);
            words.sort_by_key(|word| job.start.times_used(word.letters()));
            check_enough("theme", words.len(), recipe.pick.unwrap_or(1))?;
            words
        }
        Source::Random { count, proper_nouns } => random(job, *count, *proper_nouns, longest)?,
    };
    limits::check_word_count(words.len())?;
    job.drawn.clone_from(&words);
    let spelling = recipe.spelling();
    job.warnings.extend(no_articles(&words, &spelling));
    words = words.iter().map(|word| spelling.apply(word)).collect();
    for repeat in drop_repeats(&mut words, |word| word.letters().to_vec()) {
        job.warnings.push(same_letters(&repeat, &words, &spelling));
    }
    Ok(words)
}

/// Articles to drop, and none found, usually mean that the language is wrong.
fn no_articles(words: &[Word], spelling: &Spelling) -> Option<Diagnostic> {
    let has_article = |word: &Word| spelling.article_length(word.text()) > 0;
    if !spelling.drop_articles || words.is_empty() || words.iter().any(has_article) {
        return None;
    }
    let language = spelling.language.as_ref().map_or("English".into(), |language| language.name());
    let warning = Diagnostic::warning(format!("No word starts with an article in {language}."));
    Some(warning.with_hint("Check the language (--language)."))
}

fn same_letters(repeat: &Word, words: &[Word], spelling: &Spelling) -> Diagnostic {
    let first = words.iter().find(|word| word.letters() == repeat.letters()).map_or("", Word::text);
    let message =
        format!("{} has the same letters as {}, and is left out.", quoted(repeat.text()), quoted(first));
    let warning = about(Diagnostic::warning(message), std::slice::from_ref(repeat));
    if spelling.language.is_none() && [first, repeat.text()].iter().any(|text| text.contains('ı')) {
        return warning.with_hint(
            "If the words are Turkish, choose that language (--language tr) to keep ı and i apart.",
        );
    }
    warning
}

fn check_enough(source: &str, available: usize, wanted: usize) -> Result<(), Diagnostic> {
    if wanted > available {
        return Err(Diagnostic::error(format!(
            "The {source} has {} to pick from, not {wanted}.",
            counted(available, "word")
        )));
    }
    Ok(())
}

/// Some of a list's words, in the list's order.
fn pick(job: &mut Job<'_>, words: &[Word], count: usize) -> Result<Vec<Word>, Diagnostic> {
    check_enough("list", words.len(), count)?;
    let mut chosen: Vec<usize> = (0..words.len()).collect();
    job.dice.shuffle(&mut chosen);
    chosen.sort_by_key(|&index| job.start.times_used(words[index].letters()));
    chosen.truncate(count);
    chosen.sort_unstable();
    Ok(chosen.into_iter().map(|index| words[index].clone()).collect())
}

fn random(
    job: &mut Job<'_>,
    count: usize,
    proper_nouns: bool,
    longest: usize,
) -> Result<Vec<Word>, Diagnostic> {
    limits::check_word_count(count)?;
    let Job { recipe, dice, start, .. } = job;
    let is_own = recipe.dictionary.is_some();
    // The larger dictionary for dense grids is meant for their fill, and not for a list.
    let dictionary = if is_own || !recipe.is_dense() {
        recipe.dictionary("give the words for")?
    } else {
        Dictionary::built_in()
    };
    let (mut listings, everyday) = dictionary.by_familiarity();
    let (first, rest) = listings.split_at_mut(if is_own { 0 } else { everyday });
    dice.shuffle(first);
    dice.shuffle(rest);
    let mut names: Vec<&str> =
        if proper_nouns && !is_own { Dictionary::proper_nouns().collect() } else { Vec::new() };
    dice.shuffle(&mut names);
    let is_plain = |listing| {
        is_own || dictionary.entry(listing).len() >= SHORTEST_PLAIN && !dictionary.is_inflected(listing)
    };

    let mut words = Vec::new();
    let mut spellings = HashSet::new();
    let mut stems = HashSet::new();
    // Plain, unrelated words make the best list; the second pass takes whatever is left.
    for choosy in [true, false] {
        for &listing in &listings {
            if words.len() == count {
                break;
            }
            let name = if dice.one_in(PROPER_NOUN_ODDS) || words.is_empty() { names.pop() } else { None };
            let word = match name {
                Some(name) => Word::new(name).ok(),
                None => dictionary.word(listing).filter(|_| !choosy || is_plain(listing)),
            };
            let Some(word) = word.filter(|word| (2..=longest).contains(&word.len())) else { continue };
            let keys = dictionary.stems(word.letters());
            let is_distinct = || {
                start.times_used(word.letters()) == 0
                    && !keys.iter().any(|key| stems.contains(key))
                    && (count > MOST_COMPARED || stands_apart(&word, &words))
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

/// Whether a word reads only one way, and neither holds another nor lies inside one.
fn stands_apart(word: &Word, others: &[Word]) -> bool {
    let own = word.letters();
    let backwards: Vec<Letter> = own.iter().rev().copied().collect();
    let holds = |long: &[Letter], short: &[Letter]| long.windows(short.len()).any(|part| part == short);
    let nests = |other: &[Letter]| [own, &backwards].iter().any(|own| holds(own, other) || holds(other, own));
    own != backwards && !others.iter().map(Word::letters).any(nests)
}

/// Takes out each word that holds an earlier one or lies inside it, unless fewer than `needed` would remain.
pub fn drop_nested(words: &mut Vec<Word>, needed: usize) {
    let mut apart = Vec::new();
    let mut nested = Vec::new();
    for word in words.drain(..) {
        if stands_apart(&word, &apart) {
            apart.push(word);
        } else {
            nested.push(word);
        }
    }
    nested.truncate(needed.saturating_sub(apart.len()));
    *words = [apart, nested].concat();
}

pub fn sort(words: &mut [Word]) {
    words.sort_by(|a, b| a.letters().cmp(b.letters()));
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
