//! The rules of a crossword.

use super::{Action, Change, Cursor, Game, Miss, Outcome, Scope};
use crate::model::{Crossword, Entry, Letter, Mark, Pos, Spelling, clusters};

/// The longest rebus that can be typed.
const MAX_REBUS: usize = 32;

impl Game {
    pub(super) fn play_crossword(&mut self, crossword: &Crossword, action: Action) -> Outcome {
        let cursor = self.cursor;
        let count = crossword.entries().len();
        let entry = |entry: usize| Cursor::in_entry(crossword, &self.progress, entry);
        let end = |pos: Option<&Pos>| Cursor { pos: pos.copied().unwrap_or(cursor.pos), ..cursor };
        self.cursor = match action {
            Action::Move(direction) => cursor.moved(crossword, direction),
            Action::Turn => cursor.turned(crossword),
            Action::Point(pos) if pos == cursor.pos => cursor.turned(crossword),
            Action::Point(pos) if crossword.square(pos).is_some() => cursor.at(crossword, pos),
            Action::GoToEntry(index) if index < count => entry(index),
            Action::NextEntry => entry(self.entry_beside(crossword, 1)),
            Action::PreviousEntry => entry(self.entry_beside(crossword, count - 1)),
            Action::Home => end(cursor.cells(crossword).first()),
            Action::End => end(cursor.cells(crossword).last()),
            _ if self.is_solved() => cursor,
            action => return self.edit(crossword, action).unwrap_or_else(Outcome::Missed),
        };
        Outcome::Unchanged
    }

    fn edit(&mut self, crossword: &Crossword, action: Action) -> Result<Outcome, Miss> {
        let cursor = self.cursor;
        Ok(match action {
            Action::Type(text) => self.write_letter(crossword, &text),
            Action::Answer(entry, text) => {
                let marks = self.answer_marks(crossword, entry, &text)?;
                self.cursor = Cursor::in_entry(crossword, &self.progress, entry);
                self.set(crossword, marks)
            }
            Action::Backspace => {
                if self.progress.marks.get(&cursor.pos).is_none_or(|mark| mark.revealed) {
                    self.cursor = cursor.retreated(crossword);
                }
                self.set(crossword, vec![(self.cursor.pos, None)])
            }
            Action::Delete => self.set(crossword, vec![(cursor.pos, None)]),
            Action::Check(_)
            | Action::ClearWrong
            | Action::Reveal(_)
            | Action::Hint
            | Action::ShowSolution
                if !self.has_solution() =>
            {
                return Err(Miss::NoSolution);
            }
            Action::Check(scope) => self.check(crossword, scope),
            Action::ClearWrong => self.clear_wrong(crossword),
            Action::ShowSolution | Action::Reveal(Scope::Grid) => {
                self.progress.solution_shown = true;
                self.reveal(crossword, self.not_right(crossword, Scope::Grid))
            }
            Action::Reveal(scope) => self.reveal(crossword, self.not_right(crossword, scope)),
            Action::Hint => self.reveal_nearest(crossword),
            _ => Outcome::Unchanged,
        })
    }

    fn check(&mut self, crossword: &Crossword, scope: Scope) -> Outcome {
        let mut marks = Vec::new();
        for pos in self.not_right(crossword, scope) {
            if let Some(mark) = self.progress.marks.get(&pos) {
                marks.push((pos, Some(Mark { wrong: true, ..mark.clone() })));
            }
        }
        let count = marks.len();
        self.progress.helps += 1;
        self.set(crossword, marks);
        Outcome::Checked(count)
    }

    fn clear_wrong(&mut self, crossword: &Crossword) -> Outcome {
        let mut wrong = self.not_right(crossword, Scope::Grid);
        wrong.retain(|pos| self.progress.marks.contains_key(pos));
        self.progress.helps += 1;
        self.set(crossword, wrong.iter().map(|&pos| (pos, None)).collect());
        Outcome::Cleared(wrong.len())
    }

    /// One letter: under the cursor, or else in its entry, or else anywhere.
    fn reveal_nearest(&mut self, crossword: &Crossword) -> Outcome {
        let nearest = [Scope::Letter, Scope::Entry, Scope::Grid]
            .into_iter()
            .find_map(|scope| self.not_right(crossword, scope).first().copied());
        let Some(pos) = nearest else { return Outcome::Unchanged };
        self.reveal(crossword, vec![pos]);
        self.cursor = self.cursor.at(crossword, pos).advanced(crossword, &self.progress, true);
        Outcome::Hinted(format!("{pos} is {}.", crossword.solution_at(pos).unwrap_or_default()))
    }

    fn write_letter(&mut self, crossword: &Crossword, text: &str) -> Outcome {
        let cursor = self.cursor;
        let text: String = cell_texts(crossword, text).take(MAX_REBUS).collect();
        if text.is_empty() {
            return Outcome::Unchanged;
        }
        if let Some(pos) = self.just_typed.take()
            && let Some(pair) = spelling(crossword).digraph(self.text_at(pos), &text)
        {
            return self.set(crossword, vec![(pos, Some(self.typed(crossword, pos, pair.to_string())))]);
        }
        self.just_typed = Some(cursor.pos);
        let was_empty = !self.progress.marks.contains_key(&cursor.pos);
        let outcome = self.set(crossword, vec![(cursor.pos, Some(self.typed(crossword, cursor.pos, text)))]);
        // Typing over a full entry must not jump about.
        let skips = self.typing.skip_filled && was_empty;
        self.cursor = cursor.advanced(crossword, &self.progress, skips);
        let is_done = (self.cursor == cursor || skips)
            && cursor.linked(crossword).into_iter().all(|part| self.is_filled(&crossword.entries()[part]));
        if self.typing.moves_on
            && is_done
            && let Some(next) = self.unfilled_entry_beside(crossword, 1)
        {
            self.cursor = Cursor::in_entry(crossword, &self.progress, next);
            // The next answer's first letter is no half of a pair, unless a pair belongs here.
            self.just_typed
                .take_if(|pos| crossword.solution_at(*pos).is_some_and(|own| clusters(own).count() == 1));
        }
        outcome
    }

    /// The entry that Tab goes to. `step` is added to the entry's index, going round.
    fn entry_beside(&self, crossword: &Crossword, step: usize) -> usize {
        let unfilled = self.unfilled_entry_beside(crossword, step).filter(|_| self.typing.skip_full_entries);
        unfilled.or(self.cursor.entry.map(|entry| (entry + step) % crossword.entries().len())).unwrap_or(0)
    }

    fn unfilled_entry_beside(&self, crossword: &Crossword, step: usize) -> Option<usize> {
        let (entries, own) = (crossword.entries(), self.cursor.entry?);
        let mut others = (1..entries.len()).map(|nth| (own + nth * step) % entries.len());
        others.find(|&entry| !self.is_filled(&entries[entry]))
    }

    fn typed(&self, crossword: &Crossword, pos: Pos, text: String) -> Mark {
        let wrong = self.typing.auto_check
            && crossword.solution_at(pos).is_some_and(|solution| !self.agrees(crossword, &text, solution));
        Mark { text, pencil: self.typing.pencil, wrong, revealed: false }
    }

    /// An answer may cover the linked entries too, and a rebus is given in brackets or just spelled out.
    fn answer_marks(
        &self,
        crossword: &Crossword,
        entry: usize,
        text: &str,
    ) -> Result<Vec<(Pos, Option<Mark>)>, Miss> {
        let Some(Entry { cells: own, .. }) = crossword.entries().get(entry) else {
            return Err(Miss::NoSuchNumber(entry.saturating_add(1).to_string()));
        };
        let linked: Vec<Pos> = crossword
            .linked(entry)
            .into_iter()
            .flat_map(|part| crossword.entries()[part].cells.clone())
            .collect();
        let bracketed = bracketed_cells(crossword, text);
        let letters: Vec<String> = spelling(crossword).letters(text).iter().map(Letter::to_string).collect();
        for cells in [own, &linked] {
            let solution: Vec<String> =
                cells.iter().filter_map(|&pos| Some(crossword.solution_at(pos)?.to_owned())).collect();
            let spelled_out = Some(&solution).filter(|solution| solution.concat() == bracketed.concat());
            let mut readings = spelled_out.into_iter().chain([&bracketed, &letters]);
            if let Some(parts) = readings.find(|parts| parts.len() == cells.len()) {
                let mark =
                    |(&pos, part): (&Pos, &String)| (pos, Some(self.typed(crossword, pos, part.clone())));
                return Ok(cells.iter().zip(parts).map(mark).collect());
            }
        }
        Err(Miss::WrongLength(own.len()))
    }

    fn reveal(&mut self, crossword: &Crossword, cells: Vec<Pos>) -> Outcome {
        self.progress.helps += cells.len() as u32;
        let revealed =
            |pos| (pos, crossword.solution_at(pos).map(|text| Mark { revealed: true, ..Mark::ink(text) }));
        self.set(crossword, cells.into_iter().map(revealed).collect())
    }

    /// Given and revealed letters stay as they are.
    fn set(&mut self, crossword: &Crossword, mut marks: Vec<(Pos, Option<Mark>)>) -> Outcome {
        marks.retain(|(pos, mark)| {
            let before = self.progress.marks.get(pos);
            crossword.is_writable(*pos)
                && before != mark.as_ref()
                && !(before.is_some_and(|old| old.revealed) && self.is_right(crossword, *pos))
        });
        if marks.is_empty() {
            return Outcome::Unchanged;
        }
        self.commit(Change::Marks(marks, self.cursor));
        let is_full_but_wrong = self.has_solution() && self.is_full() && !self.is_all_right(crossword);
        if is_full_but_wrong { Outcome::FullButWrong } else { Outcome::Changed }
    }

    /// The cells in a scope that are empty or wrong.
    fn not_right(&self, crossword: &Crossword, scope: Scope) -> Vec<Pos> {
        let mut cells = match scope {
            Scope::Letter => vec![self.cursor.pos],
            Scope::Entry => self.cursor.cells(crossword).to_vec(),
            Scope::Grid => crossword.cells().positions().collect(),
        };
        cells.retain(|&pos| {
            crossword.is_writable(pos)
                && crossword.solution_at(pos) != Some("")
                && !self.is_right(crossword, pos)
        });
        cells
    }

    pub(super) fn is_right(&self, crossword: &Crossword, pos: Pos) -> bool {
        self.progress
            .marks
            .get(&pos)
            .zip(crossword.solution_at(pos))
            .is_some_and(|(mark, solution)| self.agrees(crossword, &mark.text, solution))
    }

    /// As in newspapers' apps, a rebus also takes its first letter alone, and accents need not be typed.
    fn agrees(&self, crossword: &Crossword, typed: &str, solution: &str) -> bool {
        if typed == solution {
            return true;
        }
        let spelling = spelling(crossword);
        let plain = |letter: Letter| if self.typing.strict_accents { letter } else { spelling.bare(letter) };
        let letters = |text| clusters(text).filter_map(Letter::new).map(plain).collect::<Vec<_>>();
        let (typed, solution) = (letters(typed), letters(solution));
        // Half of a pair such as IJ is another letter, not its first.
        let is_pair = match solution[..] {
            [first, second] => spelling.digraph(first.as_str(), second.as_str()).is_some(),
            _ => false,
        };
        typed == solution || !is_pair && solution.get(..1) == Some(&typed)
    }

    pub(super) fn is_all_right(&self, crossword: &Crossword) -> bool {
        crossword.required_cells().all(|pos| self.is_right(crossword, pos))
    }

    pub(crate) fn is_filled(&self, entry: &Entry) -> bool {
        entry.cells.iter().all(|&pos| !self.text_at(pos).is_empty())
    }

    pub(crate) fn is_full(&self) -> bool {
        let (done, all) = self.tally();
        done == all
    }

    /// What a crossword cell shows: its given letter or the player's.
    pub(crate) fn text_at(&self, pos: Pos) -> &str {
        let given = || self.puzzle.as_crossword()?.square(pos).map(|square| square.given.as_str());
        self.progress.marks.get(&pos).map(|mark| mark.text.as_str()).or_else(given).unwrap_or_default()
    }
}

fn spelling(crossword: &Crossword) -> Spelling {
    Spelling::of(crossword.metadata.language.as_ref())
}

/// A cell for each letter, but one for all that stand in square brackets.
fn bracketed_cells(crossword: &Crossword, text: &str) -> Vec<String> {
    let mut cells = Vec::new();
    for (nth, part) in text.split(['[', ']']).enumerate() {
        let is_bracketed = nth % 2 == 1;
        if is_bracketed {
            cells.push(cell_texts(crossword, part).collect());
        } else {
            cells.extend(cell_texts(crossword, part));
        }
    }
    cells
}

/// Each typed letter in the form that the puzzle's language gives it in a grid. A symbol stays as it is.
fn cell_texts(crossword: &Crossword, text: &str) -> impl Iterator<Item = String> {
    let spelling = spelling(crossword);
    let in_grid =
        move |cluster| Some(Letter::join(&spelling.letters(cluster))).filter(|letters| !letters.is_empty());
    clusters(text)
        .filter_map(move |cluster| in_grid(cluster).or_else(|| Some(Letter::new(cluster)?.to_string())))
}
