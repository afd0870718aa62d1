//! One try after another: choose the long entries, draw a pattern round them, seat the rest, and fill.

use super::design::{Design, Reserved};
use super::fill::{Filler, Stuck};
use super::seating;
use super::taste::Taste;
use crate::generate::effort::{Dice, Meter};
use crate::generate::pattern::Pattern;
use crate::generate::recipe::{Style, Symmetry};
use crate::model::{Grid, Letter, Word};

/// A generated pattern that has not filled in this many steps for each cell is replaced.
const PATIENCE_PER_CELL: u64 = 3_000;
/// After this many patterns fail, a theme's words are tried one pair fewer.
const TRIES_PER_THEME_SIZE: usize = 16;
/// Each time that so much of the budget has gone, in hundredths, patterns get more slack.
const SHARE_PER_SLACK: u64 = 20;
/// The same for letting weaker words in.
const SHARE_PER_FLOOR: u64 = 10;
const THEMED_SHARE_PER_FLOOR: u64 = 4;
/// Words of this length are theme answers, which nothing else should outdo.
pub const SHORTEST_THEME_ANSWER: usize = 9;
/// A smaller grid has no room to be built round long entries.
const SMALLEST_WITH_LONG_ENTRIES: usize = 11;
const LARGEST_MINI: usize = 7;

pub struct Filled {
    pub letters: Grid<Option<Letter>>,
    pub seated: Vec<Word>,
    pub left_out: Vec<Word>,
}

pub enum Failure {
    Stuck(Option<Stuck>),
    Words(Vec<Word>),
}

pub struct Plan<'a> {
    pub design: Design,
    pub pattern: Option<&'a Pattern>,
    pub taste: &'a Taste<'a>,
    pub words: &'a [Word],
    /// Set if the words are a theme's to pick from, with the number asked for.
    pub theme_words: Option<Option<usize>>,
    pub allow_missing: bool,
}

impl Plan<'_> {
    pub fn search(&self, dice: &mut Dice, meter: &mut Meter<'_>) -> Result<Filled, Failure> {
        if let (Some(pattern), []) = (self.pattern, self.words) {
            let letters =
                Filler::fill_well(self.taste, dice, meter, |floor| Filler::new(pattern, self.taste, floor));
            let filled = |letters| Filled { letters, seated: Vec::new(), left_out: Vec::new() };
            return letters.map(filled).map_err(|stuck| Failure::Stuck(Some(stuck)));
        }
        let patience = PATIENCE_PER_CELL * (self.design.size.0 * self.design.size.1) as u64;
        let (mut failure, mut tries, lively) = (Failure::Stuck(None), 0, self.lively_entries());
        while meter.spend(self.design.work()) {
            tries += 1;
            let (words, mut left_out) = self.words_to_try(tries / TRIES_PER_THEME_SIZE, dice);
            let mut others = words.clone();
            let slack = (meter.percent_spent() / SHARE_PER_SLACK) as usize;
            let Some(mut pattern) =
                self.pattern.cloned().or_else(|| self.draw(&mut others, &lively, (tries, slack), dice))
            else {
                continue;
            };
            let unseated =
                seating::seat(&mut pattern, &others, self.design.symmetry, self.taste, dice, meter);
            let picks_freely = self.theme_words == Some(None);
            let may_go_without = self.allow_missing || picks_freely && tries > 4 * TRIES_PER_THEME_SIZE;
            if !unseated.is_empty() && !may_go_without {
                if !matches!(&failure, Failure::Words(fewest) if fewest.len() < unseated.len()) {
                    failure = Failure::Words(unseated);
                }
                continue;
            }
            let seated = words.iter().filter(|word| !unseated.contains(word)).cloned().collect();
            left_out.extend(unseated.into_iter().filter(|_| !picks_freely));
            let floor = self.taste.floor(
                (meter.percent_spent()
                    / if words.is_empty() { SHARE_PER_FLOOR } else { THEMED_SHARE_PER_FLOOR })
                    as usize,
            );
            match Filler::new(&pattern, self.taste, floor)
                .and_then(|mut filler| filler.fill(dice, meter, patience))
            {
                Ok(letters) if meter.spend(0) => return Ok(Filled { letters, seated, left_out }),
                _ if words.is_empty() => {}
                _ if matches!(failure, Failure::Stuck(_)) => failure = Failure::Words(words),
                _ => {}
            }
        }
        Err(failure)
    }

    /// A pattern round the longest of the words, which are taken out; or with none, round a pair of lively entries.
    fn draw(
        &self,
        words: &mut Vec<Word>,
        lively: &[Vec<Word>],
        (tries, slack): (usize, usize),
        dice: &mut Dice,
    ) -> Option<Pattern> {
        let (mut reserved, mut design) = (seating::reserve(words, self.design), self.design);
        // Theme entries need more blocks around them, as they do in newspapers.
        design.slack = slack.max(reserved.len().min(2));
        let shortest = reserved.iter().map(|reserved| reserved.word.len()).min().filter(|_| words.is_empty());
        if let Some(shortest) = shortest.filter(|&length| length >= SHORTEST_THEME_ANSWER && slack < 3) {
            design.longest = design.longest.min(shortest - 1);
        }
        if let Some(entries) = dice.pick(lively).filter(|_| slack < 2) {
            let (word, partner) = (dice.pick(entries)?.clone(), dice.pick(entries)?.clone());
            let pairs = design.symmetry == Symmetry::Rotational && partner != word;
            reserved.push(Reserved { word, partner: pairs.then_some(partner), is_centre: false });
        }
        let (rows, cols) = design.size;
        if self.words.is_empty()
            && rows == cols
            && rows <= LARGEST_MINI
            && rows % 2 == 1
            && design.style == Style::American
            && tries < TRIES_PER_THEME_SIZE
        {
            reserved.extend(self.taste.word_of_seed(cols, tries).map(|word| Reserved {
                word,
                partner: None,
                is_centre: true,
            }));
        }
        design.draw(&reserved, self.taste.dictionary, dice)
    }

    /// For a grid with no words of the user's: some of each length that suits it.
    fn lively_entries(&self) -> Vec<Vec<Word>> {
        let (rows, cols) = self.design.size;
        if !self.words.is_empty() || rows.min(cols) < SMALLEST_WITH_LONG_ENTRIES {
            return Vec::new();
        }
        let longest = (cols - 4).min(self.design.longest);
        // The rest of the row must be a block and a word; in a lattice, also a block and the edge's own cell.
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
        let mut words = self.words.to_vec();
        dice.shuffle(&mut words);
        let Some(pick) = self.theme_words else {
            words.sort_by_key(|word| std::cmp::Reverse(word.len()));
            let kept = (0..setbacks).fold(words.len(), |kept, _| (kept * 4 / 5).max(1));
            let dropped =
                words.split_off(if self.allow_missing { kept.min(words.len()) } else { words.len() });
            return (self.words.iter().filter(|word| !dropped.contains(word)).cloned().collect(), dropped);
        };
        // A theme gives pairs of equal length, which can face each other across the grid.
        let (rows, cols) = self.design.size;
        let usual = if self.design.style == Style::British { rows / 2 } else { rows / 4 + 1 };
        let count = pick.unwrap_or((usual / 2).saturating_sub(setbacks / 2).max(1) * 2);
        let long_enough = (cols * 3 / 5).saturating_sub(setbacks / 2).min(8);
        words.sort_by_key(|word| word.len() < long_enough || word.len() > cols);
        let mut chosen = Vec::new();
        while chosen.len() < count && !words.is_empty() {
            let first = words.remove(0);
            let twin = words.iter().position(|word| word.len() == first.len()).map(|at| words.remove(at));
            if twin.is_some() || words.len() < count {
                chosen.extend([first].into_iter().chain(twin));
            }
        }
        chosen.truncate(count);
        (chosen, Vec::new())
    }
}
