use super::{Game, HINT_STEPS};
use crate::model::{Find, Puzzle};

const PER_LETTER: usize = 10;
/// Added for each letter of a diagonal word, and again for a backwards one.
const HARD_DIRECTION: usize = 5;
const HELP_COST: usize = 15;

impl Game {
    /// Ten a letter, and more for diagonal and backwards words. Help costs points, and what was shown
    /// scores nothing, and nor does a wrong letter.
    pub fn points(&self) -> usize {
        let progress = &self.progress;
        let (earned, helps) = match self.puzzle() {
            Puzzle::WordSearch(search) => {
                let worth = |find: &Find| {
                    let way = search.way_as_read(find.span.direction());
                    let hardness = usize::from(way.is_diagonal()) + usize::from(way.is_backwards());
                    find.span.length() * (PER_LETTER + HARD_DIRECTION * hardness)
                };
                let own =
                    progress.finds.iter().filter(|find| progress.hints.get(&find.word) != Some(&HINT_STEPS));
                (own.map(worth).sum(), progress.hints.values().map(|&steps| usize::from(steps)).sum())
            }
            Puzzle::Crossword(crossword) => {
                let may_be_right = |pos| !self.has_solution() || self.is_right(crossword, pos);
                let own = progress.marks.iter().filter(|&(&pos, mark)| !mark.revealed && may_be_right(pos));
                (own.count() * PER_LETTER, progress.helps as usize)
            }
        };
        usize::saturating_sub(earned, helps * HELP_COST)
    }

    /// A crossword's points are kept back until the end, since they would tell right letters from wrong.
    pub(crate) fn points_to_show(&self) -> Option<usize> {
        (self.puzzle.as_search().is_some() || self.is_solved()).then(|| self.points())
    }
}
