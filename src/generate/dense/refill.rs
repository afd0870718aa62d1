//! Strikes words out of a filled grid, changing as little around them as will do.

use super::fill::Filler;
use super::taste::Taste;
use crate::generate::job::Job;
use crate::generate::pattern::{Pattern, Tile};
use crate::lexicon::Dictionary;
use crate::model::{Crossword, Diagnostic, Entry, Grid, Letter, Word};

const STEPS_PER_RING: u64 = 4_000_000;
const MAX_RINGS: usize = 8;

/// The old grid's letters with the banned words gone, and the user's own still in place. `None` if it
/// lacks one of those, or has cells that no fill could give.
pub fn without_banned(
    job: &mut Job<'_>,
    old: &Crossword,
    own: &[Word],
    dictionary: &Dictionary,
) -> Result<Option<Grid<Option<Letter>>>, Diagnostic> {
    let Some(answers) = old.entries().iter().map(|entry| old.word(entry)).collect::<Option<Vec<Word>>>()
    else {
        return Ok(None);
    };
    let entries = || old.entries().iter().zip(&answers);
    let is_own = |answer: &Word| own.iter().any(|word| word.letters() == answer.letters());
    let is_plain = entries().all(|(entry, answer)| entry.cells.len() == answer.len());
    if !is_plain || answers.iter().filter(|answer| is_own(answer)).count() < own.len() {
        return Ok(None);
    }
    let letters = old.cells().map(|cell| Letter::in_cell(&cell.square()?.solution));
    let banned = &job.recipe.banned;
    let is_banned = |answer: &Word| !is_own(answer) && banned.iter().any(|banned| answer.is_called(banned));
    let mut loose: Vec<&Entry> =
        entries().filter(|(_, answer)| is_banned(answer)).map(|(entry, _)| entry).collect();
    let Some(&struck) = loose.first() else { return Ok(Some(letters)) };
    // Each ring frees the entries that cross those of the last.
    for _ in 0..MAX_RINGS {
        let fixed = |letter: &Option<Letter>| letter.map_or(Tile::Block, Tile::Fixed);
        let mut tiles = letters.map(fixed);
        for &pos in loose.iter().flat_map(|entry| &entry.cells) {
            tiles[pos] = Tile::Open;
        }
        let ring = old
            .entries()
            .iter()
            .filter(|entry| entry.cells.iter().any(|&pos| tiles[pos] == Tile::Open))
            .collect();
        for &pos in entries().filter(|(_, answer)| is_own(answer)).flat_map(|(entry, _)| &entry.cells) {
            tiles[pos] = fixed(&letters[pos]);
        }
        let can_change = struck.cells.iter().any(|&pos| tiles[pos] == Tile::Open);
        let mut taste = Taste::new(job.recipe, dictionary, job.start);
        let stays = |entry: &&Entry| entry.cells.iter().all(|&pos| tiles[pos] != Tile::Open);
        taste.clues = old.entries().iter().filter(stays).map(|entry| entry.clue.as_str()).collect();
        let pattern = Pattern(tiles);
        let filled = job.effort.race(&mut job.dice, STEPS_PER_RING, |dice, meter| {
            Filler::fill_well(&taste, dice, meter, |floor| Filler::new(&pattern, &taste, floor))
        })?;
        if can_change && let Ok(letters) = filled {
            return Ok(Some(letters));
        }
        loose = ring;
    }
    Err(Diagnostic::error(format!("Nothing else fits at {}.", struck.name())))
}
