//! The puzzles that have a place on the home screen, and are the same for everyone: dailies and packs.

use chrono::NaiveDate;

use super::presets::{self, Daily};
use super::recipe::Difficulty;
use crate::lexicon::Theme;
use crate::model::text::LONG_DATE;
use crate::model::{Control, Diagnostic, Puzzle};

const PUZZLES_PER_LEVEL: usize = 3;

/// Word searches on one group of themes, from beginner to expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pack {
    pub group: &'static str,
    pub name: &'static str,
    /// The word on its card.
    pub emblem: &'static str,
}

impl Pack {
    pub const SIZE: usize = PUZZLES_PER_LEVEL * Difficulty::ALL.len();

    pub fn all() -> impl Iterator<Item = Self> {
        Theme::groups().map(|(group, name, emblem)| Self { group, name, emblem })
    }

    pub fn slots(self) -> impl Iterator<Item = Slot> {
        (0..Self::SIZE).map(move |nth| Slot::Pack(self, nth))
    }

    /// Each puzzle's theme and level. A large group's themes are taken from all over it.
    pub fn contents(self) -> Vec<(Theme, Difficulty)> {
        let themes: Vec<Theme> =
            Theme::all().iter().copied().filter(|theme| theme.group() == self.group).collect();
        let theme = |nth: usize| {
            let is_large = themes.len() > Self::SIZE;
            themes[if is_large { nth * themes.len() / Self::SIZE } else { nth % themes.len() }]
        };
        (0..Self::SIZE).map(|nth| (theme(nth), Difficulty::ALL[nth / PUZZLES_PER_LEVEL])).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Daily(Daily, NaiveDate),
    /// Counted from 0.
    Pack(Pack, usize),
}

impl Slot {
    /// Games are filed under this, so it must never change.
    pub fn key(self) -> String {
        match self {
            Self::Daily(daily, date) => format!("daily/{}/{date}", daily.key()),
            Self::Pack(pack, nth) => format!("pack/{}/{nth}", pack.group),
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Some(match key.split('/').collect::<Vec<_>>()[..] {
            ["daily", kind, date] => {
                Self::Daily(Daily::ALL.into_iter().find(|daily| daily.key() == kind)?, date.parse().ok()?)
            }
            ["pack", group, nth] => {
                Pack::all().find(|pack| pack.group == group)?.slots().nth(nth.parse().ok()?)?
            }
            _ => return None,
        })
    }

    /// Games saved without a slot tell that they are dailies only by their titles.
    pub fn from_title(puzzle: &Puzzle) -> Option<Self> {
        let (name, date) = puzzle.metadata().title.rsplit_once(", ")?;
        let date = NaiveDate::parse_from_str(date, LONG_DATE).ok()?;
        let is_theme = puzzle.as_search().is_some() && Theme::named(name).is_ok();
        let daily = match Daily::ALL.into_iter().find(|daily| daily.name() == name) {
            Some(daily) => daily,
            None if is_theme => Daily::Search,
            None => return None,
        };
        (puzzle.size() == (daily.side(), daily.side())).then_some(Self::Daily(daily, date))
    }

    /// The others of its day or its pack, starting with the next.
    pub fn companions(self) -> Vec<Self> {
        let mut all: Vec<Self> = match self {
            Self::Daily(_, date) => Daily::ALL.map(|daily| Self::Daily(daily, date)).into(),
            Self::Pack(pack, _) => pack.slots().collect(),
        };
        let own = all.iter().position(|&slot| slot == self).unwrap_or(0);
        all.rotate_left(own);
        all.split_off(1)
    }

    pub fn make(self, control: &Control) -> Result<Puzzle, Diagnostic> {
        match self {
            Self::Daily(daily, date) => Ok(daily.recipe(date).make_with(control)?.puzzle),
            // Those before it are made too, so that it has none of their words.
            Self::Pack(pack, nth) => {
                let recipes = (0..)
                    .zip(pack.contents())
                    .map(|(seed, (theme, level))| presets::quick_play(theme, level, seed));
                Ok(super::batch::in_turn(recipes.take(nth + 1), control, |_| {})?.puzzles.swap_remove(nth))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_pack_can_be_made_and_one_has_no_word_twice() {
        for pack in Pack::all() {
            let last = Slot::Pack(pack, Pack::SIZE - 1);
            assert_eq!(last.make(&Control::default()).unwrap().level_name(), "Expert");
            assert_eq!(Slot::from_key(&last.key()), Some(last));
        }
        let puzzles = Pack::all().next().unwrap().slots().map(|slot| slot.make(&Control::default()).unwrap());
        let words: Vec<_> =
            puzzles.flat_map(|puzzle| puzzle.words()).map(|word| word.letters().to_vec()).collect();
        assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len());
    }
}
