//! Help for a setter: what fits a slot, where a grid is tight, and filling part of it.

use super::fill::Filler;
use super::seating::is_full;
use super::taste::Taste;
use crate::generate::effort::{Dice, Effort};
use crate::generate::job::Start;
use crate::generate::pattern::{Pattern, Tile};
use crate::generate::recipe::Recipe;
use crate::lexicon::{Dictionary, members};
use crate::model::{Control, Diagnostic, Entry, Grid, Letter, Pos, Sketch};

/// An empty cell with no more possible letters than this is tight.
const TIGHT: u32 = 3;
/// An empty cell in a message. To a setter, the full stop of pattern files is the key for a block.
const BLANK: char = '?';
const MOST_CANDIDATES: usize = 200;
/// Each of the best candidates is tried against the whole grid, while these steps last. The rest have passed
/// only the test of each letter against its crossing.
const TRIAL_STEPS: u64 = 500_000;
/// Looking further than this costs a search each time, and tells little more.
const MOST_DEAD_SLOTS: usize = 6;
const LONGEST_USUAL_SLOT: usize = 10;
const FILL_STEPS: u64 = 90_000_000;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub entry: String,
    pub letters: Vec<Letter>,
    pub score: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// For the slot that was asked about, the best first.
    pub candidates: Vec<Candidate>,
    pub tight: Vec<Pos>,
    /// The slots that nothing fits, each with its description.
    pub dead: Vec<(Entry, String)>,
}

pub struct Setting<'a> {
    pub sketch: &'a Sketch,
    pub recipe: &'a Recipe,
}

impl Setting<'_> {
    /// A cell with several letters has no tile, so it counts as a block, and its entries are left as they are.
    fn pattern(&self, is_loose: impl Fn(Pos) -> bool) -> (Pattern, Vec<Entry>) {
        let tile = |pos| match self.sketch.text_at(pos) {
            _ if !self.sketch.is_open(pos) => Tile::Block,
            text if text.is_empty() || is_loose(pos) => Tile::Open,
            text => Letter::in_cell(text).map_or(Tile::Block, Tile::Fixed),
        };
        let tiles = Grid::from_fn(self.sketch.cells.rows(), self.sketch.cells.cols(), tile);
        let mut slots = self.sketch.entries();
        slots.retain(|slot| slot.cells.iter().all(|&pos| tiles[pos] != Tile::Block));
        (Pattern(tiles), slots)
    }

    fn taste<'t>(&'t self, dictionary: &'t Dictionary, pattern: &Pattern, slots: &[Entry]) -> Taste<'t> {
        let mut taste = Taste::new(self.recipe, dictionary, Start::default());
        let standing = slots.iter().filter(|slot| is_full(pattern, slot));
        let clue = |slot| self.recipe.other_clues.get(&Letter::join(&self.sketch.answer(slot)));
        taste.clues = standing.filter_map(clue).map(String::as_str).collect();
        taste
    }

    /// A slot that is full is looked at as if it were empty, but for where it crosses the setter's own answers.
    pub fn outlook(&self, current: Option<&Entry>) -> Result<Outlook, Diagnostic> {
        let dictionary = self.recipe.dictionary("fill")?;
        let entries = self.sketch.entries();
        let is_own = |entry: &Entry| entry.cells.iter().all(|pos| self.sketch.pinned.contains(pos));
        let replaced = current.filter(|slot| !self.sketch.answer(slot).is_empty());
        let is_held = |pos: Pos| {
            entries.iter().any(|entry| Some(entry) != replaced && entry.cells.contains(&pos) && is_own(entry))
        };
        let mut outlook = self.look(&dictionary, |_| false, current.filter(|_| replaced.is_none()));
        if let Some(slot) = replaced {
            outlook.candidates =
                self.look(&dictionary, |pos| slot.cells.contains(&pos) && !is_held(pos), current).candidates;
            outlook.candidates.retain(|candidate| candidate.letters != self.sketch.answer(slot));
        }
        Ok(outlook)
    }

    fn look(
        &self,
        dictionary: &Dictionary,
        is_loose: impl Fn(Pos) -> bool,
        current: Option<&Entry>,
    ) -> Outlook {
        let (pattern, mut slots) = self.pattern(is_loose);
        let taste = self.taste(dictionary, &pattern, &slots);
        // Until its blocks are in, a grid's long slots would all be dead, which tells nothing.
        let is_unbegun = |slot: &Entry| slot.cells.iter().all(|&pos| self.sketch.text_at(pos).is_empty());
        let is_roughed_out =
            slots.iter().filter(|slot| slot.cells.len() > LONGEST_USUAL_SLOT).count() * 3 <= slots.len();
        if !is_roughed_out {
            slots.retain(|slot| {
                Some(slot) == current || slot.cells.len() <= LONGEST_USUAL_SLOT && !is_unbegun(slot)
            });
        }
        let mut outlook = Outlook::default();
        while outlook.dead.len() < MOST_DEAD_SLOTS {
            match Filler::of_slots(&pattern, slots.clone(), &taste, 0) {
                Ok(mut filler) => {
                    let is_tight = |pos: &Pos| {
                        pattern.0[*pos] == Tile::Open
                            && filler.domains.letters[pos.row * pattern.0.cols() + pos.col].count_ones()
                                <= TIGHT
                    };
                    outlook.tight = pattern.0.positions().filter(is_tight).collect();
                    if let Some(slot) = filler.entries.iter().position(|slot| Some(slot) == current) {
                        outlook.candidates = candidates(&mut filler, slot, dictionary);
                    }
                    break;
                }
                Err(stuck) => {
                    slots.retain(|slot| slot != stuck.slot());
                    outlook.dead.push((stuck.slot().clone(), pattern.describe(stuck.slot(), BLANK)));
                }
            }
        }
        outlook
    }

    /// New letters for every entry that touches the region, round what is pinned and what stands outside it.
    pub fn fill(&self, region: &[Pos], control: &Control) -> Result<Vec<(Pos, Letter)>, Diagnostic> {
        let is_loose = |pos: Pos| region.contains(&pos) && !self.sketch.pinned.contains(&pos);
        let dictionary = self.recipe.dictionary("fill")?;
        let (pattern, mut slots) = self.pattern(is_loose);
        let taste = self.taste(&dictionary, &pattern, &slots);
        let is_wanted = |slot: &Entry| slot.cells.iter().any(|pos| region.contains(pos));
        let cells: Vec<Pos> = slots
            .iter()
            .filter(|slot| is_wanted(slot))
            .flat_map(|slot| slot.cells.clone())
            .filter(|&pos| pattern.0[pos] == Tile::Open)
            .collect();
        // Trouble in some other corner must not stop this one.
        slots.retain(|slot| slot.cells.iter().any(|pos| cells.contains(pos)) || is_full(&pattern, slot));
        let is_completed =
            |slot: &Entry| slot.cells.iter().all(|pos| cells.contains(pos) || pattern.0[*pos] != Tile::Open);
        let filled =
            Effort::full(control).race(&mut Dice::new(self.recipe.seed), FILL_STEPS, |dice, meter| {
                Filler::fill_well(&taste, dice, meter, |floor| {
                    let mut filler = Filler::of_slots(&pattern, slots.clone(), &taste, floor)?;
                    filler.settled = filler.entries.iter().map(|slot| !is_completed(slot)).collect();
                    Ok(filler)
                })
            })?;
        let letters = filled.map_err(|[stuck, _]| {
            Diagnostic::error(stuck.explain(&pattern, BLANK))
                .with_hint("Select more cells, unpin some, or move a block.")
        })?;
        Ok(cells.into_iter().filter_map(|pos| Some((pos, letters[pos]?))).collect())
    }
}

fn candidates(filler: &mut Filler<'_>, slot: usize, dictionary: &Dictionary) -> Vec<Candidate> {
    let index = filler.domains.slots[slot].index;
    let mut words: Vec<usize> = members(&filler.domains.slots[slot].words).collect();
    words.sort_by_key(|&word| {
        std::cmp::Reverse((
            dictionary.is_preferred(index.listing(word)),
            dictionary.score(index.listing(word)),
        ))
    });
    filler.domains.work = 0;
    let mut found: Vec<Candidate> = Vec::new();
    for word in words {
        let listing = index.listing(word);
        let mark = filler.domains.mark();
        if found.len() == MOST_CANDIDATES {
            break;
        }
        if !filler.company.admit(listing) {
            continue;
        }
        filler.company.dismiss();
        let leaves_crossings = filler.domains.work > TRIAL_STEPS || filler.domains.assign(slot, word);
        filler.domains.undo(mark);
        let letters = dictionary.letters(listing);
        if leaves_crossings && !found.iter().any(|other| other.letters == letters) {
            found.push(Candidate {
                entry: dictionary.entry(listing).to_owned(),
                letters,
                score: dictionary.score(listing),
            });
        }
    }
    found
}
