//! What a move came to, in words, for every front end.

use super::{Game, Outcome};
use crate::model::Puzzle;
use crate::model::text::counted;

impl Game {
    /// `None` if there is nothing to say.
    pub(crate) fn describe(&self, outcome: &Outcome) -> Option<String> {
        Some(match (outcome, self.puzzle()) {
            (Outcome::Found(word, _), Puzzle::WordSearch(search)) => {
                format!("Found {}.", search.words()[*word].text())
            }
            (Outcome::Missed(miss), _) => miss.to_string(),
            (Outcome::Hinted(hint), _) => hint.clone(),
            (Outcome::Checked(0), _) => "No letter is wrong.".into(),
            (Outcome::Checked(wrong), _) => format!("{} wrong, and marked.", counted(*wrong, "letter")),
            (Outcome::FullButWrong, _) => "The grid is full, but something in it is wrong.".into(),
            (Outcome::Changed, _) if self.is_full() && !self.is_solved() => {
                "The grid is full. This puzzle has no solution to check it against.".into()
            }
            _ => return None,
        })
    }
}
