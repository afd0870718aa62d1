//! A game in words, for every front end.

use super::{Game, Outcome};
use crate::model::phrases::filled;
use crate::model::text::{LONG_DATE, clock, counted};
use crate::model::{Given, Puzzle};

impl Game {
    /// What a word search's list gives of a word until it is found. A word without a clue is its own.
    pub(crate) fn prompt(&self, word: usize) -> Option<String> {
        let puzzle = self.puzzle();
        let word = &puzzle.as_search()?.words()[word];
        let lengths = || word.enumeration(puzzle.language());
        match (puzzle.briefing().given, word.clue()) {
            (Given::Words, _) | (Given::Clues, None) => Some(word.text().to_owned()),
            (Given::Clues, Some(clue)) => Some(format!("{clue} ({})", lengths())),
            (Given::Lengths, _) => Some(filled(puzzle.phrases().letters, lengths())),
            (Given::Nothing, _) => None,
        }
    }

    /// "Solved in 04:12 on 25 December 2026", as far as that is known; `None` unless the player solved it.
    pub(crate) fn finish_in_words(&self) -> Option<String> {
        let progress = self.progress();
        if !self.is_solved() || progress.solution_shown {
            return None;
        }
        let mut words = "Solved".to_owned();
        if progress.millis > 0 {
            words += &format!(" in {}", clock(self.seconds()));
        }
        if let Some(day) = progress.solved_on {
            words += &format!(" on {}", day.format(LONG_DATE));
        }
        Some(words)
    }

    /// `None` if there is nothing to say.
    pub(crate) fn describe(&self, outcome: &Outcome) -> Option<String> {
        Some(match (outcome, self.puzzle()) {
            (Outcome::Found(word, _), Puzzle::WordSearch(search)) => {
                format!("Found {}.", search.words()[*word].text())
            }
            (Outcome::Missed(miss), _) => miss.to_string(),
            (Outcome::Hinted(hint), _) => hint.clone(),
            (Outcome::Checked(0) | Outcome::Cleared(0), _) => "No letter is wrong.".into(),
            (Outcome::Checked(wrong), _) => format!("{} wrong, and marked.", counted(*wrong, "letter")),
            (Outcome::Cleared(wrong), _) => format!("Cleared {}.", counted(*wrong, "wrong letter")),
            (Outcome::FullButWrong, _) => "The grid is full, but something in it is wrong.".into(),
            (Outcome::Changed, _) if self.is_full() && !self.is_solved() => {
                "The grid is full. This puzzle has no solution to check it against.".into()
            }
            _ => return None,
        })
    }
}
