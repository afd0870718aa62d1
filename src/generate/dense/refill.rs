//! Strikes a word out of a filled grid, changing as little around it as will do.

use super::fill::Filler;
use super::pattern::{Pattern, Tile};
use crate::generate::effort::race;
use crate::generate::{Control, Dice, Recipe, Source, clues};
use crate::model::{Cell, Crossword, Diagnostic, Letter, Word};

const STEPS_PER_RING: u64 = 4_000_000;
const MAX_RINGS: usize = 8;

/// Refills the corner around an entry without any of the `struck` words, which should include its own.
/// The recipe's own words stay, and so does the clue of every entry that is unchanged.
pub fn refill(
    crossword: &Crossword,
    entry: usize,
    struck: &[String],
    recipe: &Recipe,
    control: &Control,
) -> Result<Crossword, Diagnostic> {
    let entries = crossword.entries();
    let kept: Vec<Word> = entries
        .iter()
        .filter_map(|entry| Some(Word::new(&crossword.answer(entry)?).ok()?.with_clue(&entry.clue)))
        .collect();
    let own = match &recipe.source {
        Source::Words(words) => words.clone(),
        Source::Theme(theme) => theme.words().into_iter().filter(|word| word.len() > 5).collect(),
        Source::Random { .. } => Vec::new(),
    };
    let is_own =
        |index: usize| index != entry && own.iter().any(|word| word.is_called(kept[index].letters()));
    let dictionary = recipe.dictionary();
    let mut dice = Dice::new(recipe.seed);
    let mut loose = crossword.cells().map(|_| false);
    entries[entry].cells.iter().for_each(|&pos| loose[pos] = true);
    for _ in 0..MAX_RINGS {
        let mut tiles = crossword.cells().map(|cell| {
            cell.square().and_then(|square| Letter::new(&square.solution)).map_or(Tile::Block, Tile::Fixed)
        });
        let mut open = loose.clone();
        (0..kept.len())
            .filter(|&index| is_own(index))
            .flat_map(|index| &entries[index].cells)
            .for_each(|&pos| open[pos] = false);
        open.positions().filter(|&pos| open[pos]).for_each(|pos| tiles[pos] = Tile::Open);
        let pattern = Pattern(tiles);
        let filled = race(&mut dice, STEPS_PER_RING, control, |dice, meter| {
            Filler::new(&pattern, &dictionary, struck)?.fill(dice, meter, u64::MAX)
        })?;
        if let (Ok(letters), true) = (filled, entries[entry].cells.iter().any(|&pos| open[pos])) {
            let mut refilled = clues::assemble(&letters, &Cell::Block, &kept, recipe, &mut dice)?;
            refilled.metadata = crossword.metadata.clone();
            return Ok(refilled);
        }
        let touched: Vec<_> =
            entries.iter().filter(|entry| entry.cells.iter().any(|&pos| loose[pos])).collect();
        touched.into_iter().flat_map(|entry| &entry.cells).for_each(|&pos| loose[pos] = true);
    }
    Err(Diagnostic::error(format!("Nothing else fits at {}.", entries[entry].name()))
        .with_hint("Shuffle for a new grid."))
}
