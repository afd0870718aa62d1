//! Changes words in a filled grid, and as little around them as will do.

use super::fill::Filler;
use super::plan::SHORTEST_THEME_ANSWER;
use super::taste::Taste;
use crate::generate::clues;
use crate::generate::job::{Job, names};
use crate::generate::pattern::{Pattern, Tile};
use crate::lexicon::Dictionary;
use crate::model::{Crossword, Diagnostic, Entry, Grid, Letter, Pos, Word};

/// Shared among the slots that are tried.
const STEPS_PER_ROUND: u64 = 1_500_000;
const STEPS_PER_RESTORED: u64 = 50_000;
/// Each frees a few more entries.
const MOST_ROUNDS: usize = 30;
/// A new word is tried in so many slots.
const SLOTS_TRIED: usize = 6;

type Letters = Grid<Option<Letter>>;

/// The old grid's letters with the banned words gone and all the user's own in. `None` if one of those
/// finds no slot.
pub fn in_place(
    job: &mut Job<'_>,
    old: &Crossword,
    own: &[Word],
    dictionary: &Dictionary,
) -> Result<Option<Letters>, Diagnostic> {
    let slots = plain_slots(old).ok_or_else(|| {
        Diagnostic::error("A grid with bars, several letters in a cell or no answers cannot be refilled.")
            .with_hint("Work on it by hand in the editor, or shuffle for a new grid.")
    })?;
    let is_placed = |word: &&Word| slots.iter().any(|slot| slot.answer.letters() == word.letters());
    let new: Vec<Word> = own.iter().filter(|word| !is_placed(word)).cloned().collect();
    let start = Patch::of(job, old, &slots, own);
    if new.is_empty() && start.loose.is_empty() {
        return Ok(Some(start.letters));
    }
    let seated = |choice| new.iter().try_fold(start.clone(), |patch, word| patch.with(job, word, choice));
    let mut patches: Vec<Patch<'_>> = (0..SLOTS_TRIED).filter_map(seated).collect();
    patches.dedup_by(|a, b| a.letters == b.letters);
    let steps = STEPS_PER_ROUND / patches.len().max(1) as u64;
    for _ in 0..MOST_ROUNDS {
        for patch in &mut patches {
            match patch.fill(job, dictionary, steps)? {
                Ok(letters) => {
                    let letters = patch.restore(letters, job, dictionary)?;
                    job.warnings.extend(lost_clues(&slots, &letters, job));
                    return Ok(Some(letters));
                }
                Err(stuck_at) => patch.widen(&stuck_at),
            }
        }
    }
    if let (Some(struck), []) = (start.loose.first(), &new[..]) {
        return Err(Diagnostic::error(format!("Nothing else fits at {}.", struck.name())));
    }
    let message = format!("This is a new grid, as the last had no place for {}.", names(&new));
    job.warnings.push(Diagnostic::warning(message));
    Ok(None)
}

/// Names the answers that had to go with clues that only this puzzle had.
fn lost_clues(slots: &[Slot<'_>], letters: &Letters, job: &Job<'_>) -> Option<Diagnostic> {
    let gone = slots.iter().filter(|slot| !slot.is_in(letters) && !is_banned(&slot.answer, job));
    let gone: Vec<Word> = gone.map(|slot| slot.answer.clone()).collect();
    let message = format!("To make room, these are gone, with their clues: {}.", names(&gone));
    (!clues::are_built_in(&gone)).then(|| Diagnostic::warning(message))
}

fn is_banned(answer: &Word, job: &Job<'_>) -> bool {
    answer.is_called_any(&job.recipe.banned)
}

struct Slot<'a> {
    entry: &'a Entry,
    answer: Word,
}

impl Slot<'_> {
    /// Whether these letters have its old answer in it.
    fn is_in(&self, letters: &Letters) -> bool {
        self.entry.cells.iter().zip(self.answer.letters()).all(|(&pos, &letter)| letters[pos] == Some(letter))
    }
}

fn plain_slots(old: &Crossword) -> Option<Vec<Slot<'_>>> {
    let has_bars = old.squares().any(|square| square.bar_above || square.bar_left);
    let slot = |entry| Some(Slot { entry, answer: old.word(entry)? });
    let slots: Vec<Slot<'_>> = old.entries().iter().map(slot).collect::<Option<_>>()?;
    (!has_bars && slots.iter().all(|slot| slot.entry.cells.len() == slot.answer.len())).then_some(slots)
}

/// A grid with some entries to be filled again.
#[derive(Clone)]
struct Patch<'a> {
    slots: &'a [Slot<'a>],
    letters: Letters,
    /// The slots of the user's own words, whose letters stay.
    held: Vec<&'a Entry>,
    loose: Vec<&'a Entry>,
}

impl<'a> Patch<'a> {
    fn of(job: &Job<'_>, old: &Crossword, slots: &'a [Slot<'a>], own: &[Word]) -> Self {
        let is_own = |slot: &&Slot<'_>| own.iter().any(|word| word.letters() == slot.answer.letters());
        Self {
            slots,
            letters: old.cells().map(|cell| Letter::in_cell(&cell.square()?.solution)),
            held: slots.iter().filter(is_own).map(|slot| slot.entry).collect(),
            loose: slots
                .iter()
                .filter(|slot| !is_own(slot) && is_banned(&slot.answer, job))
                .map(|slot| slot.entry)
                .collect(),
        }
    }

    fn is_held(&self, pos: Pos) -> bool {
        self.held.iter().any(|entry| entry.cells.contains(&pos))
    }

    /// The cells of an entry whose letters a word would change.
    fn changes(&self, entry: &Entry, word: &Word) -> Vec<Pos> {
        let cells = entry.cells.iter().zip(word.letters());
        cells.filter(|&(&pos, &letter)| self.letters[pos] != Some(letter)).map(|(&pos, _)| pos).collect()
    }

    /// With a word written where the one that it replaces stood, or else in the slot of this rank.
    fn with(mut self, job: &Job<'_>, word: &Word, rank: usize) -> Option<Self> {
        let fits = |slot: &&Slot<'_>| {
            slot.answer.len() == word.len()
                && !self.held.contains(&slot.entry)
                && !self.changes(slot.entry, word).into_iter().any(|pos| self.is_held(pos))
        };
        let mut free: Vec<&Slot<'_>> = self.slots.iter().filter(fits).collect();
        free.sort_by_key(|slot| self.changes(slot.entry, word).len());
        let former = free.iter().find(|slot| slot.answer.is_called(job.start.former_text(word)));
        // A new theme answer needs a grid that is designed round it.
        let entry = former.or(free.get(rank).filter(|_| word.len() < SHORTEST_THEME_ANSWER))?.entry;
        let changed = self.changes(entry, word);
        self.loose.extend(self.entries_through(|pos| changed.contains(pos)));
        self.loose.retain(|&loose| loose != entry);
        self.held.push(entry);
        for (&pos, &letter) in entry.cells.iter().zip(word.letters()) {
            self.letters[pos] = Some(letter);
        }
        Some(self)
    }

    fn entries_through(&self, is_wanted: impl Fn(&Pos) -> bool) -> Vec<&'a Entry> {
        self.slots.iter().map(|slot| slot.entry).filter(|entry| entry.cells.iter().any(&is_wanted)).collect()
    }

    /// Frees the entry at which a fill has stuck, or else those that cross it, or else all that cross a free one.
    fn widen(&mut self, stuck_at: &[Pos]) {
        let is_loose = |pos: &Pos| self.loose.iter().any(|entry| entry.cells.contains(pos));
        let frees_more = |entries: &Vec<&Entry>| {
            entries.iter().any(|entry| !self.loose.contains(entry) && !self.held.contains(entry))
        };
        let crossing = self.entries_through(|pos| stuck_at.contains(pos));
        let own = crossing.iter().copied().filter(|entry| entry.cells == stuck_at).collect();
        let freed = [own, crossing, self.entries_through(is_loose)].into_iter().find(frees_more);
        self.loose.extend(freed.unwrap_or_default());
    }

    /// The letters, or the cells of the entry that is most in the way.
    fn fill(
        &self,
        job: &mut Job<'_>,
        dictionary: &Dictionary,
        steps: u64,
    ) -> Result<Result<Letters, Vec<Pos>>, Diagnostic> {
        let mut tiles = self.letters.map(|letter| letter.map_or(Tile::Block, Tile::Fixed));
        // An answer that the dictionary lacks could not come back, so it gives way only once it is loose itself.
        let is_rare = |slot: &&Slot<'_>| {
            !self.loose.contains(&slot.entry) && dictionary.find(slot.answer.letters()).is_none()
        };
        let rare: Vec<Pos> =
            self.slots.iter().filter(is_rare).flat_map(|slot| slot.entry.cells.clone()).collect();
        for &pos in self.loose.iter().flat_map(|entry| &entry.cells) {
            if !self.is_held(pos) && !rare.contains(&pos) {
                tiles[pos] = Tile::Open;
            }
        }
        let stays = |entry: &&Entry| entry.cells.iter().all(|&pos| tiles[pos] != Tile::Open);
        // The filler takes an entry with no open cell on trust.
        let mut closed =
            self.slots.iter().filter(|slot| stays(&slot.entry) && !self.held.contains(&slot.entry));
        if let Some(spoilt) = closed.find(|slot| !self.may_stand(slot, job, dictionary)) {
            return Ok(Err(spoilt.entry.cells.clone()));
        }
        let mut taste = Taste::new(job.recipe, dictionary, job.start);
        let entries = self.slots.iter().map(|slot| slot.entry);
        taste.clues = entries.filter(stays).map(|entry| entry.clue.as_str()).collect();
        let pattern = Pattern(tiles);
        let filled = job.effort.race(&mut job.dice, steps, |dice, meter| {
            Filler::fill_well(&taste, dice, meter, |floor| Filler::new(&pattern, &taste, floor))
        })?;
        Ok(filled.map_err(|[stuck, _]| stuck.slot().cells.clone()))
    }

    /// Whether a slot's letters are its old answer or a new word, and not banned.
    fn may_stand(&self, slot: &Slot<'_>, job: &Job<'_>, dictionary: &Dictionary) -> bool {
        let spelled =
            |slot: &Slot<'_>| slot.entry.cells.iter().filter_map(|&pos| self.letters[pos]).collect();
        let letters: Vec<Letter> = spelled(slot);
        let is_new_word = || {
            dictionary.find(&letters).is_some()
                && self.slots.iter().filter(|other| spelled(other) == letters).count() == 1
        };
        let Ok(answer) = Word::new(&Letter::join(&letters)) else { return false };
        (letters == slot.answer.letters() || is_new_word()) && !is_banned(&answer, job)
    }

    /// A fill takes no heed of the old letters, so this tries giving each changed entry its old answer back.
    fn restore(
        &self,
        mut filled: Letters,
        job: &mut Job<'_>,
        dictionary: &Dictionary,
    ) -> Result<Letters, Diagnostic> {
        for slot in self.slots {
            if slot.is_in(&filled) || !slot.is_in(&self.letters) || is_banned(&slot.answer, job) {
                continue;
            }
            let mut trial = self.clone();
            let kept = self.slots.iter().filter(|other| other.is_in(&filled));
            trial.held.extend(kept.chain([slot]).map(|slot| slot.entry));
            if let Ok(letters) = trial.fill(job, dictionary, STEPS_PER_RESTORED)? {
                filled = letters;
            }
        }
        Ok(filled)
    }
}
