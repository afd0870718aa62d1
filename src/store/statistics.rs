//! Counts, times and streaks, worked out from the records.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::fingerprint;
use super::records::{Ending, Finish, Records, SEARCH_CLASS, class};
use crate::game::Game;
use crate::generate::slot::Slot;

/// The games of one kind and size of puzzle.
#[derive(Debug, Default)]
pub struct Class {
    pub name: String,
    pub solved: usize,
    pub best: Option<u64>,
    /// The day and the seconds of each that was solved unaided, the latest last.
    pub times: Vec<(NaiveDate, u64)>,
}

impl Class {
    pub fn is_search(&self) -> bool {
        self.name.starts_with(SEARCH_CLASS)
    }

    /// The median time.
    pub fn typical(&self) -> Option<u64> {
        let mut seconds: Vec<u64> = self.times.iter().map(|&(_, seconds)| seconds).collect();
        seconds.sort_unstable();
        Some(seconds.get(seconds.len() / 2)?.midpoint(seconds[(seconds.len() - 1) / 2]))
    }
}

/// How a finished game compares with the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// The best time at its kind and size.
    pub best: Option<u64>,
    pub is_best: bool,
    /// Days in a row, if it is a daily.
    pub streak: usize,
}

impl Records {
    fn solved(&self) -> impl Iterator<Item = &Finish> {
        self.finishes.iter().filter(|finish| finish.ending != Ending::Shown)
    }

    /// The most played first.
    pub fn classes(&self) -> Vec<Class> {
        let timed = self.best_times.keys().filter(|name| self.best_time(name).is_some());
        let mut classes: BTreeMap<&String, Class> = timed.map(|name| (name, Class::default())).collect();
        for finish in self.solved() {
            let class = classes.entry(&finish.class).or_default();
            class.solved += 1;
            if finish.ending == Ending::Unaided {
                class.times.push((finish.date, finish.seconds));
            }
        }
        // A best time may be all that is known of a game.
        let named = |(name, class): (&String, Class)| Class {
            name: name.clone(),
            best: self.best_time(name),
            solved: class.solved.max(1),
            ..class
        };
        let mut classes: Vec<Class> = classes.into_iter().map(named).collect();
        classes.sort_by_key(|class| std::cmp::Reverse(class.solved));
        classes
    }

    /// The days of which a daily has been solved, then or since.
    fn days(&self) -> BTreeSet<NaiveDate> {
        let day = |finish: &Finish| if let Slot::Daily(_, day) = finish.slot()? { Some(day) } else { None };
        self.solved().filter_map(day).collect()
    }

    /// Days in a row up to today. Today's puzzles may still be waiting.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let days = self.days();
        let before = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt)
            .take_while(|day| days.contains(day))
            .count();
        before + usize::from(days.contains(&today))
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<NaiveDate> = self.days().into_iter().collect();
        days.chunk_by(|day, next| day.succ_opt() == Some(*next)).map(<[_]>::len).max().unwrap_or(0)
    }

    pub fn verdict(&self, game: &Game, today: NaiveDate) -> Verdict {
        let id = fingerprint(game.puzzle());
        let best = self.best_time(&class(game.puzzle()));
        let Some(own) = self.solved().find(|finish| finish.puzzle == id) else {
            return Verdict { best, ..Verdict::default() };
        };
        Verdict {
            best,
            is_best: own.ending == Ending::Unaided
                && best == Some(own.seconds)
                && own.seconds == game.seconds(),
            streak: if matches!(own.slot(), Some(Slot::Daily(..))) { self.streak(today) } else { 0 },
        }
    }
}
