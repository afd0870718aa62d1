//! The rules of a word search.

use super::{Action, Change, Game, Miss, Outcome};
use crate::model::{Find, Given, Letter, Pos, Span, WordSearch};

/// The first letter, the direction, the word.
pub const HINT_STEPS: u8 = 3;

impl Game {
    pub(super) fn play_search(&mut self, search: &WordSearch, action: Action) -> Outcome {
        match action {
            Action::Select(from, to) => self.select(search, None, from, to).unwrap_or_else(Outcome::Missed),
            Action::SelectWord(word, ..) | Action::HintFor(word) if word >= search.words().len() => {
                Outcome::Missed(Miss::NoSuchNumber(word.saturating_add(1).to_string()))
            }
            Action::SelectWord(word, from, to) => {
                self.select(search, Some(word), from, to).unwrap_or_else(Outcome::Missed)
            }
            Action::HintFor(word) => self.hint(search, word),
            Action::Hint => {
                let begun = self.progress.hints.keys().copied();
                let next =
                    begun.chain(search.keys().map(|(word, _)| word)).find(|&word| !self.is_found(word));
                next.map_or(Outcome::Unchanged, |word| self.hint(search, word))
            }
            Action::ShowSolution if !self.is_solved() => {
                let finds: Vec<Find> = search
                    .keys()
                    .filter(|&(word, _)| !self.is_found(word))
                    .map(|(word, span)| Find { word, span })
                    .collect();
                self.progress.hints.extend(finds.iter().map(|find| (find.word, HINT_STEPS)));
                self.progress.solution_shown = true;
                self.commit(Change::AddFinds(finds));
                Outcome::Changed
            }
            Action::Move(direction) => {
                self.cursor.pos = search.step(self.cursor.pos, direction);
                Outcome::Unchanged
            }
            Action::Point(pos) if search.grid().get(pos).is_some_and(Option::is_some) => {
                self.cursor.pos = pos;
                Outcome::Unchanged
            }
            _ => Outcome::Unchanged,
        }
    }

    fn select(
        &mut self,
        search: &WordSearch,
        named: Option<usize>,
        from: Pos,
        to: Pos,
    ) -> Result<Outcome, Miss> {
        if search.grid().get(from).is_none() || search.grid().get(to).is_none() {
            return Err(Miss::OffGrid);
        }
        let span = Span::new(from, to).ok_or(Miss::NotStraight)?;
        let letters = search.letters_on(span).ok_or(Miss::OffGrid)?;
        let text = |word: usize| search.words()[word].text().to_owned();
        let all: Vec<(usize, Span)> = search.readings(span).collect();
        let meant = || all.iter().copied().filter(|&(word, _)| named.is_none_or(|named| named == word));
        if let Some((word, span)) = meant().find(|&(word, _)| !self.is_found(word)) {
            self.commit(Change::AddFinds(vec![Find { word, span }]));
            return Ok(Outcome::Found(word, span));
        }
        if let Some((word, _)) = meant().next() {
            return Err(Miss::AlreadyFound(text(word)));
        }
        match named {
            Some(named) if !all.is_empty() => Err(Miss::NotThere(text(named))),
            _ => Err(Miss::NotListed(Letter::join(&letters))),
        }
    }

    fn hint(&mut self, search: &WordSearch, word: usize) -> Outcome {
        let text = search.words()[word].text().to_owned();
        let Some(span) = search.key(word) else { return Outcome::Unchanged };
        if self.is_found(word) {
            return Outcome::Missed(Miss::AlreadyFound(text));
        }
        let shown = self.progress.hints.entry(word).or_insert(0);
        let step = (*shown + 1).min(HINT_STEPS);
        *shown = step;
        let number = word + 1;
        let start = span.start();
        // Only as the list names it, or the hint would give more than was asked for.
        let name = match self.puzzle.briefing().given {
            Given::Words | Given::Clues => {
                format!("Word {number}, {},", self.prompt(word).unwrap_or_default())
            }
            Given::Lengths | Given::Nothing => format!("Word {number}, of {} letters,", span.length()),
        };
        Outcome::Hinted(match step {
            1 => format!("{name} starts at {start}."),
            2 => format!("{name} runs {} from {start}.", span.direction().in_words()),
            _ => {
                self.commit(Change::AddFinds(vec![Find { word, span }]));
                format!("Word {number}, {text}, runs from {start} to {}.", span.end())
            }
        })
    }

    /// The place of each word being hinted at, and how many steps have been shown.
    pub(crate) fn open_hints(&self) -> impl Iterator<Item = (Span, u8)> {
        let unfound = self
            .progress
            .hints
            .iter()
            .filter(|&(&word, _)| !self.is_found(word) && !self.progress.solution_shown);
        unfound.filter_map(|(&word, &steps)| Some((self.puzzle.as_search()?.key(word)?, steps)))
    }
}
