//! Turns a grid of letters into a numbered, clued crossword.

use std::collections::{HashMap, HashSet};

use super::job::{Job, Manner, Start};
use super::recipe::{Recipe, Style};
use crate::lexicon::{Dictionary, bank};
use crate::model::text::listed;
use crate::model::{Cell, Crossword, Diagnostic, Entry, Grid, Letter, Puzzle, Square, Word, numbering};

/// Seeds take their turns at a word's clues in rounds of this many.
const SEEDS_PER_ROUND: usize = 6;
/// A shorter word in a clue gives nothing away.
const SHORTEST_GIVEAWAY: usize = 3;

/// A word as a dictionary or the bank has it.
#[derive(Default)]
struct Listing<'a> {
    entry: &'a str,
    clues: Vec<&'a str>,
}

impl<'a> Listing<'a> {
    fn find(dictionary: &'a Dictionary, answer: &[Letter]) -> Option<Self> {
        let listing = dictionary.find(answer)?;
        Some(Self { entry: dictionary.entry(listing), clues: dictionary.clues(listing) })
    }
}

/// The previous crossword as makers see one, with its across answers running to the right.
pub fn previous_crossword(job: &Job<'_>) -> Option<Crossword> {
    let crossword = job.start.previous?.as_crossword()?;
    Some(if crossword.is_right_to_left() { crossword.mirrored() } else { crossword.clone() })
}

/// `gap` is what stands where there is no letter. Each answer takes the clue that came with its word, or
/// else the one that it had before, or else one from the recipe's dictionary, the clue bank or a theme.
pub fn assemble(
    job: &Job<'_>,
    letters: &Grid<Option<Letter>>,
    gap: &Cell,
    words: &[Word],
) -> Result<Crossword, Diagnostic> {
    let recipe = job.recipe;
    let open = |letter: Letter| Cell::Open(Square { solution: letter.to_string(), ..Square::default() });
    let mut cells = letters.map(|letter| letter.map_or_else(|| gap.clone(), open));
    let mut entries = numbering::number(&mut cells);
    let answers: Vec<Vec<Letter>> =
        entries.iter().map(|entry| entry.cells.iter().filter_map(|&pos| letters[pos]).collect()).collect();
    write(&mut entries, &answers, recipe, job.start, words);
    let crossword = Crossword::new(recipe.metadata(), cells, entries)?;
    Ok(if recipe.is_right_to_left() { crossword.mirrored() } else { crossword })
}

/// Gives each entry that has an answer its clue and its lengths.
pub fn write(
    entries: &mut [Entry],
    answers: &[Vec<Letter>],
    recipe: &Recipe,
    start: Start<'_>,
    words: &[Word],
) {
    let own: HashMap<&[Letter], &Word> = words.iter().map(|word| (word.letters(), word)).collect();
    let previous = start.previous.and_then(Puzzle::as_crossword);
    let before = previous.map(Crossword::entries_by_answer).unwrap_or_default();
    let is_british = recipe.crossword().is_some_and(|options| options.style == Style::British);
    let gives_lengths = is_british
        || previous.is_some_and(gives_every_length)
            && (!recipe.is_dense() || start.manner == Manner::InPlace);
    let texts: Vec<String> = answers.iter().map(Letter::join).collect();
    let own_dictionary = if recipe.dictionary.is_some() { recipe.dictionary("clue").ok() } else { None };
    let wanted = texts.iter().filter(|text| !text.is_empty() && recipe.spelling().is_english());
    let bank = bank::look_up(&wanted.cloned().collect(), recipe.is_dense());
    let mut choices = Vec::new();
    for ((entry, answer), text) in entries.iter_mut().zip(answers).zip(&texts) {
        let word = own.get(&answer[..]);
        let old = before.get(text);
        let in_own = own_dictionary.as_deref().and_then(|own| Listing::find(own, answer));
        let Listing { entry: listed_as, mut clues } = match (in_own, bank.get(text)) {
            (Some(own), _) if !own.clues.is_empty() => own,
            (_, Some(listed)) => Listing { entry: listed.entry, clues: listed.clues.clone() },
            (own, None) => own.unwrap_or_default(),
        };
        // A book's repeats of a word each take the next clue, and so do seeds in a row, as days have.
        let turn = if start.uses.is_some() {
            start.times_used(answer)
        } else {
            recipe.seed as usize % SEEDS_PER_ROUND
        };
        let first = (turn + text.bytes().map(usize::from).sum::<usize>()) % clues.len().max(1);
        clues.rotate_left(first);
        let settled = word
            .and_then(|word| word.clue())
            .or(recipe.other_clues.get(text).map(String::as_str))
            .or(old.map(|old| old.clue.as_str()).filter(|clue| !clue.is_empty()));
        choices.push(settled.map_or(clues, |clue| vec![clue]));
        // An American grid gives no lengths for its own phrases, only for the user's.
        let listed_as =
            Word::new(listed_as).ok().filter(|_| gives_lengths).map(|word| word.with_letters(answer.clone()));
        let spelled = word.copied().or(listed_as.as_ref());
        entry.enumeration = match (spelled.map(|word| word.enumeration(recipe.language.as_ref())), old) {
            (Some(lengths), _) if lengths.contains([',', '-']) => lengths,
            (None, Some(old))
                if !old.enumeration.is_empty() && (gives_lengths || old.enumeration.contains([',', '-'])) =>
            {
                old.enumeration.clone()
            }
            _ if gives_lengths => entry.cells.len().to_string(),
            _ => String::new(),
        };
    }
    for (entry, clue) in entries.iter_mut().zip(choose(&choices, &texts)) {
        entry.clue = clue.to_owned();
    }
}

/// For each answer the first of its clues that gives no other away and is not taken, or else its first.
fn choose<'c>(choices: &[Vec<&'c str>], answers: &[String]) -> Vec<&'c str> {
    let answers: HashSet<&str> = answers.iter().map(String::as_str).collect();
    let is_fair = |clue: &&str| !printed_in(clue).iter().any(|word| answers.contains(word.as_str()));
    let fair: Vec<Vec<&str>> =
        choices.iter().map(|clues| clues.iter().copied().filter(is_fair).collect()).collect();
    let mut order: Vec<usize> = (0..choices.len()).collect();
    order.sort_by_key(|&nth| fair[nth].len());
    let (mut chosen, mut taken) = (vec![""; choices.len()], HashSet::new());
    for nth in order {
        chosen[nth] = fair[nth]
            .iter()
            .find(|clue| taken.insert(**clue))
            .or(choices[nth].first())
            .copied()
            .unwrap_or_default();
    }
    chosen
}

/// The answers that a clue would give away, in capitals: its words, and each two of them together.
pub fn printed_in(clue: &str) -> Vec<String> {
    let words: Vec<String> = clue
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_uppercase)
        .collect();
    let pairs: Vec<String> = words.windows(2).map(<[String]>::concat).collect();
    words.into_iter().chain(pairs).filter(|word| word.len() >= SHORTEST_GIVEAWAY).collect()
}

/// Whether the bank has every clue that these words have.
pub fn are_built_in(words: &[Word]) -> bool {
    let answer = |word: &Word| Letter::join(word.letters());
    let bank = bank::look_up(&words.iter().map(answer).collect(), true);
    let is_listed =
        |word: &Word, clue| bank.get(&answer(word)).is_some_and(|listed| listed.clues.contains(&clue));
    words.iter().all(|word| word.clue().is_none_or(|clue| is_listed(word, clue)))
}

/// A clue for another word. Some formats have the lengths in the clue's own text, as in "Cold treat (3,5)".
pub fn with_lengths_of(word: &Word, clue: &str, former_length: usize) -> String {
    let total = |lengths: &str| -> Option<usize> {
        lengths.split([',', '-']).map(|length| length.trim().parse::<u8>().ok().map(usize::from)).sum()
    };
    match clue.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((text, lengths)) if total(lengths) == Some(former_length) => {
            format!("{text}({})", word.enumeration(None))
        }
        _ => clue.to_owned(),
    }
}

/// Whether even its single words have their lengths after their clues.
fn gives_every_length(crossword: &Crossword) -> bool {
    let lengths = || crossword.entries().iter().map(|entry| &entry.enumeration);
    lengths().all(|lengths| !lengths.is_empty()) && lengths().any(|lengths| !lengths.contains([',', '-']))
}

/// Names the entries that still need a clue.
pub fn missing(crossword: &Crossword) -> Option<Diagnostic> {
    let unclued = crossword.entries().iter().filter(|entry| entry.clue.trim().is_empty());
    let names: Vec<String> = unclued
        .map(|entry| {
            entry.name() + &crossword.answer(entry).map(|word| format!(" ({word})")).unwrap_or_default()
        })
        .collect();
    let verb = if names.len() == 1 { "needs" } else { "need" };
    (!names.is_empty()).then(|| Diagnostic::warning(format!("{} {verb} a clue.", listed(&names))))
}
