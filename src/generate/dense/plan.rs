//! One try after another: choose the long entries, draw a pattern round them, seat the rest, and fill.

use std::cmp::Reverse;

use super::blocks::Draft;
use super::design::{Design, Reserved, SHORTEST_ENTRY};
use super::fill::{Filler, Stuck};
use super::seating;
use super::taste::Taste;
use crate::generate::effort::{Dice, Meter};
use crate::generate::pattern::Pattern;
use crate::generate::recipe::{Style, Symmetry};
use crate::model::{Grid, Letter, Pos, Word};

/// A generated pattern that has not filled in this many steps for each cell is replaced.
const PATIENCE_PER_CELL: u64 = 2_000;
/// Charged for each cell of a pattern that is ruled out before any word is tried, as most round a theme are.
const STEPS_TO_RULE_OUT_CELL: u64 = 60;
/// A draft round a theme is revised so often at most, and so often while it breaks a rule.
const MOST_REVISIONS: usize = 40;
const MOST_UNSOUND_REVISIONS: usize = 8;
/// After this many patterns fail, a theme's words are tried one pair fewer.
const TRIES_PER_THEME_SIZE: usize = 16;
/// After this many, a theme's word that finds no slot is dropped, if no number of them was asked for.
const TRIES_WITH_EVERY_WORD: usize = 4 * TRIES_PER_THEME_SIZE;
/// A theme's words are taken first if they span this share of the width, in hundredths, or have this many letters.
pub const LONG_SHARE: usize = 60;
const ALWAYS_LONG: usize = 8;
/// Where words may be missing, each setback keeps this share of them, in hundredths.
const KEPT_SHARE: usize = 80;
/// Each time that so much of the budget has gone, in hundredths, patterns get more slack.
const SHARE_PER_SLACK: u64 = 20;
/// The same for letting weaker words in.
const SHARE_PER_FLOOR: u64 = 10;
const THEMED_SHARE_PER_FLOOR: u64 = 8;
/// Each reserved word earns one slack, up to this much. Until a share of the budget has gone, all earn only one.
const MOST_THEME_SLACK: usize = 2;
const SHARE_BEFORE_THEME_SLACK: u64 = 4;
/// From this much slack on, no pattern is built round lively entries.
const SLACK_WITHOUT_LIVELY: usize = 2;
/// From this much on, other entries may be as long as the theme's.
const SLACK_TO_OUTDO_THEME: usize = 3;
/// Words of this length are theme answers, which nothing else should outdo.
pub const SHORTEST_THEME_ANSWER: usize = 9;
/// A smaller grid has no room to be built round long entries.
const SMALLEST_WITH_LONG_ENTRIES: usize = 11;
const LARGEST_MINI: usize = 7;
/// After this many, a mini may be one that another seed makes, or repeat a book's words.
const TRIES_FOR_FRESH_MINI: usize = 16;

pub struct Filled {
    pub letters: Grid<Option<Letter>>,
    pub seated: Vec<Word>,
    pub left_out: Vec<Word>,
}

pub enum Failure {
    Stuck(Option<Stuck>),
    Words(Vec<Word>),
}

/// Which of the words go in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    All,
    /// They are a theme's to pick from, perhaps with the number asked for.
    Theme {
        pick: Option<usize>,
    },
}

pub struct Plan<'a> {
    pub design: Design,
    pub pattern: Option<&'a Pattern>,
    pub taste: &'a Taste<'a>,
    pub words: &'a [Word],
    pub selection: Selection,
    pub allow_missing: bool,
}

impl Plan<'_> {
    pub fn search(&self, dice: &mut Dice, meter: &mut Meter<'_>) -> Result<Filled, Failure> {
        if let Some(pattern) = self.pattern
            && self.words.is_empty()
        {
            let begin = |floor| Filler::new(pattern, self.taste, floor);
            return match Filler::fill_well(self.taste, dice, meter, begin) {
                Ok(letters) => Ok(Filled { letters, seated: Vec::new(), left_out: Vec::new() }),
                Err(stuck) => Err(Failure::Stuck(Some(stuck))),
            };
        }
        let lively = self.lively_entries();
        let picks_freely = self.selection == Selection::Theme { pick: None };
        let needs_every_word =
            self.selection == Selection::All && !self.allow_missing && !self.words.is_empty();
        let mut failure = Failure::Stuck(None);
        let mut tries = 0;
        while meter.spend(self.design.work()) {
            tries += 1;
            let (words, mut left_out) = self.words_to_try(tries / TRIES_PER_THEME_SIZE, dice);
            let mut others = words.clone();
            let pattern = match self.pattern {
                Some(given) => Some(given.clone()),
                None => match self.draw(&mut others, &lively, tries, meter.percent_spent(), dice) {
                    Some(draft) if needs_every_word && others.is_empty() => {
                        if let Some(letters) = self.fill_revising(draft, dice, meter) {
                            return Ok(Filled { letters, seated: words, left_out });
                        }
                        continue;
                    }
                    draft => draft.and_then(|mut draft| draft.pattern()),
                },
            };
            let Some(mut pattern) = pattern else { continue };
            let unseated =
                seating::seat(&mut pattern, &others, self.design.symmetry, self.taste, dice, meter);
            let may_go_without = self.allow_missing || picks_freely && tries > TRIES_WITH_EVERY_WORD;
            if !unseated.is_empty() && !may_go_without {
                if !matches!(&failure, Failure::Words(fewest) if fewest.len() < unseated.len()) {
                    failure = Failure::Words(unseated);
                }
                continue;
            }
            if let Ok(letters) = self.fill(&pattern, !words.is_empty(), dice, meter) {
                if self.seeks_fresh_mini(tries)
                    && (is_flipped(&letters) || self.taste.has_used_any(&pattern, &letters))
                {
                    continue;
                }
                let seated = words.into_iter().filter(|word| !unseated.contains(word)).collect();
                if !picks_freely {
                    left_out.extend(unseated);
                }
                return Ok(Filled { letters, seated, left_out });
            }
            if !words.is_empty() && matches!(failure, Failure::Stuck(_)) {
                failure = Failure::Words(words);
            }
        }
        Err(failure)
    }

    /// Few drafts round a theme are sound, and one that will not fill is often a block or two from one that will.
    fn fill_revising(
        &self,
        mut draft: Draft<'_>,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> Option<Grid<Option<Letter>>> {
        let mut unsound = 0;
        for _ in 0..MOST_REVISIONS {
            let stuck = match draft.pattern().map(|pattern| self.fill(&pattern, true, dice, meter)) {
                Some(Ok(letters)) => return Some(letters),
                Some(Err(stuck)) => stuck,
                None if unsound < MOST_UNSOUND_REVISIONS && draft.is_nearly_sound() => {
                    unsound += 1;
                    None
                }
                None => break,
            };
            if !meter.spend(self.design.work_of_revision()) {
                break;
            }
            draft.revise(stuck.as_ref().map(Stuck::slot), dice);
        }
        None
    }

    /// One try's fill, with weaker words as the budget goes.
    fn fill(
        &self,
        pattern: &Pattern,
        is_themed: bool,
        dice: &mut Dice,
        meter: &mut Meter<'_>,
    ) -> Result<Grid<Option<Letter>>, Option<Stuck>> {
        let (rows, cols) = self.design.size;
        let cells = (rows * cols) as u64;
        let share = if is_themed { THEMED_SHARE_PER_FLOOR } else { SHARE_PER_FLOOR };
        let floor = self.taste.floor((meter.percent_spent() / share) as usize);
        let begun = Filler::new(pattern, self.taste, floor);
        if begun.is_err() {
            meter.spend(STEPS_TO_RULE_OUT_CELL * cells);
        }
        let letters = begun?.fill(dice, meter, PATIENCE_PER_CELL * cells)?;
        // A lane that the meter has refused may not succeed.
        if meter.spend(0) { Ok(letters) } else { Err(None) }
    }

    /// A pattern round the longest of the words, which are taken out; or with none, round a pair of lively entries.
    fn draw(
        &self,
        words: &mut Vec<Word>,
        lively: &[Vec<Word>],
        tries: usize,
        percent_spent: u64,
        dice: &mut Dice,
    ) -> Option<Draft<'_>> {
        let mut design = self.design;
        let mut reserved = seating::reserve(words, design);
        if design.style == Style::British && self.selection == Selection::All {
            for word in words.iter() {
                design.slots_needed[word.len()] = design.slots_needed[word.len()].saturating_add(1);
            }
        }
        // Theme entries need more blocks around them, as they do in newspapers.
        let most_for_theme = if percent_spent < SHARE_BEFORE_THEME_SLACK { 1 } else { MOST_THEME_SLACK };
        let slack = (percent_spent / SHARE_PER_SLACK) as usize;
        design.slack = slack.max(reserved.len().min(most_for_theme));
        if words.is_empty()
            && slack < SLACK_TO_OUTDO_THEME
            && let Some(shortest) = reserved.iter().map(|reserved| reserved.word.len()).min()
            && shortest >= SHORTEST_THEME_ANSWER
        {
            design.longest = design.longest.min(shortest - 1);
        }
        if let Some(entries) = dice.pick(lively)
            && slack < SLACK_WITHOUT_LIVELY
        {
            let word = dice.pick(entries)?.clone();
            let partner = dice.pick(entries)?.clone();
            let pairs = design.symmetry == Symmetry::Rotational && partner != word;
            reserved.push(Reserved { word, partner: pairs.then_some(partner), is_centre: false });
        }
        if let Some(word) = self.centre_of_mini(tries) {
            reserved.push(Reserved { word, partner: None, is_centre: true });
        }
        design.draw(&reserved, self.taste.dictionary, dice)
    }

    /// Whether this is one of the first tries at a small square grid with no words of the user's.
    fn seeks_fresh_mini(&self, tries: usize) -> bool {
        let (rows, cols) = self.design.size;
        let is_mini = rows == cols && rows <= LARGEST_MINI && self.design.style == Style::American;
        is_mini && self.words.is_empty() && tries < TRIES_FOR_FRESH_MINI
    }

    /// A word for the middle row of a fresh mini.
    fn centre_of_mini(&self, tries: usize) -> Option<Word> {
        let side = self.design.size.0;
        if self.seeks_fresh_mini(tries) && side % 2 == 1 {
            self.taste.word_of_seed(side, tries)
        } else {
            None
        }
    }

    /// For a grid with no words of the user's: some of each length that suits it.
    fn lively_entries(&self) -> Vec<Vec<Word>> {
        let (rows, cols) = self.design.size;
        if !self.words.is_empty() || rows.min(cols) < SMALLEST_WITH_LONG_ENTRIES {
            return Vec::new();
        }
        // The rest of the row must be a block and a word; in a lattice, also a block and the edge's own cell.
        let longest = (cols - 1 - SHORTEST_ENTRY).min(self.design.longest);
        let lengths =
            if self.design.style == Style::British { [longest, longest + 2] } else { [longest - 1, longest] };
        lengths
            .into_iter()
            .map(|length| self.taste.lively(length))
            .filter(|entries| !entries.is_empty())
            .collect()
    }

    /// The words for one try and those given up, after so many `setbacks`.
    fn words_to_try(&self, setbacks: usize, dice: &mut Dice) -> (Vec<Word>, Vec<Word>) {
        let mut shuffled = self.words.to_vec();
        dice.shuffle(&mut shuffled);
        match self.selection {
            Selection::Theme { pick } => (self.theme_pairs(shuffled, pick, setbacks), Vec::new()),
            Selection::All => {
                let dropped = if self.allow_missing { to_drop(shuffled, setbacks) } else { Vec::new() };
                let kept = self.words.iter().filter(|word| !dropped.contains(word)).cloned().collect();
                (kept, dropped)
            }
        }
    }

    /// A theme gives pairs of equal length, which can face each other across the grid.
    fn theme_pairs(&self, mut words: Vec<Word>, pick: Option<usize>, setbacks: usize) -> Vec<Word> {
        let (rows, cols) = self.design.size;
        let usual = if self.design.style == Style::British { rows / 2 } else { rows / 4 + 1 };
        let pairs = (usual / 2).saturating_sub(setbacks / 2).max(1);
        let count = pick.unwrap_or(pairs * 2);
        let long_enough = (cols * LONG_SHARE / 100).saturating_sub(setbacks / 2).min(ALWAYS_LONG);
        words.sort_by_key(|word| word.len() < long_enough || word.len() > cols);
        let mut chosen = Vec::new();
        while chosen.len() < count && !words.is_empty() {
            let first = words.remove(0);
            if let Some(twin) = words.iter().position(|word| word.len() == first.len()) {
                chosen.extend([first, words.remove(twin)]);
            } else if words.len() < count {
                chosen.push(first);
            }
        }
        chosen.truncate(count);
        chosen
    }
}

/// A square grid has the same words as its reflection in the diagonal, which another seed could make.
/// This is true of just one of the two.
fn is_flipped(letters: &Grid<Option<Letter>>) -> bool {
    let mut pairs =
        letters.positions().filter_map(|pos| letters[pos].zip(letters[Pos::new(pos.col, pos.row)]));
    pairs.find(|(own, reflected)| own != reflected).is_some_and(|(own, reflected)| own > reflected)
}

/// The shortest words: more of them with each setback, but never all.
fn to_drop(mut words: Vec<Word>, setbacks: usize) -> Vec<Word> {
    words.sort_by_key(|word| Reverse(word.len()));
    let mut kept = words.len();
    for _ in 0..setbacks {
        kept = (kept * KEPT_SHARE / 100).max(1);
    }
    words.split_off(kept.min(words.len()))
}
