//! Where the player is in a crossword, and how keys move them.

use crate::model::{Axis, Crossword, Direction, Entry, Pos, Progress, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub pos: Pos,
    /// The crossword entry being worked on. A cell may be in two on one axis, so this is kept, not derived.
    pub entry: Option<usize>,
}

impl Cursor {
    pub fn first(puzzle: &Puzzle, progress: &Progress) -> Self {
        match puzzle {
            Puzzle::WordSearch(search) => {
                let first_letter = search.grid().iter().find(|(_, cell)| cell.is_some());
                Self { pos: first_letter.map(|(pos, _)| pos).unwrap_or_default(), entry: None }
            }
            Puzzle::Crossword(crossword) => {
                let has_gap =
                    |entry: &Entry| entry.cells.iter().any(|&pos| is_empty(crossword, progress, pos));
                let unfinished = crossword.entries().iter().position(has_gap);
                Self::in_entry(crossword, progress, unfinished.unwrap_or(0))
            }
        }
    }

    /// On the entry's first empty cell, or its first cell if it is full.
    pub fn in_entry(crossword: &Crossword, progress: &Progress, entry: usize) -> Self {
        let cells = &crossword.entries()[entry].cells;
        let pos = cells.iter().copied().find(|&pos| is_empty(crossword, progress, pos)).unwrap_or(cells[0]);
        Self { pos, entry: Some(entry) }
    }

    pub fn axis(self, crossword: &Crossword) -> Axis {
        self.entry.map(|entry| crossword.entries()[entry].axis).unwrap_or_default()
    }

    pub fn cells(self, crossword: &Crossword) -> &[Pos] {
        self.entry.map_or(&[], |entry| &crossword.entries()[entry].cells)
    }

    /// Its entry and those that are linked to it.
    pub fn linked(self, crossword: &Crossword) -> Vec<usize> {
        self.entry.map(|entry| crossword.linked(entry)).unwrap_or_default()
    }

    /// The other entry through the cursor's cell.
    pub fn crossing(self, crossword: &Crossword) -> Option<usize> {
        crossword.entry_at(self.pos, self.axis(crossword).other())
    }

    /// On another cell, on the same axis if an entry runs that way there.
    pub fn at(self, crossword: &Crossword, pos: Pos) -> Self {
        let axis = self.axis(crossword);
        let same = self.entry.filter(|_| self.cells(crossword).contains(&pos));
        Self { pos, entry: same.or(crossword.entry_at(pos, axis)).or(crossword.entry_at(pos, axis.other())) }
    }

    pub fn turned(self, crossword: &Crossword) -> Self {
        Self { entry: self.crossing(crossword).or(self.entry), ..self }
    }

    pub fn moved(self, crossword: &Crossword, direction: Direction) -> Self {
        let axis = if direction.step().0 == 0 { Axis::Across } else { Axis::Down };
        if axis != self.axis(crossword) && self.crossing(crossword).is_some() {
            return self.turned(crossword);
        }
        let next =
            crossword.cells().ray(self.pos, direction).skip(1).find(|&pos| crossword.square(pos).is_some());
        next.map_or(self, |pos| match crossword.entry_at(pos, axis) {
            Some(entry) if axis != self.axis(crossword) => Self { pos, entry: Some(entry) },
            _ => self.at(crossword, pos),
        })
    }

    /// After typing: on through the entry and those linked to it. Skipping goes round to any gap left behind.
    pub fn advanced(self, crossword: &Crossword, progress: &Progress, skip_filled: bool) -> Self {
        let (path, here) = self.path(crossword);
        let mut after = path.iter().skip(here + 1);
        let mut round = after.clone().chain(&path[..here]);
        if skip_filled && let Some(&gap) = round.find(|next| is_empty(crossword, progress, next.pos)) {
            return gap;
        }
        after.find(|next| crossword.is_writable(next.pos)).copied().unwrap_or(self)
    }

    /// One cell back, into the entry before if this is the first.
    pub fn retreated(self, crossword: &Crossword) -> Self {
        let (path, here) = self.path(crossword);
        let earlier_entry = || {
            let entry = self.entry?.checked_sub(1)?;
            Some(Self { pos: *crossword.entries()[entry].cells.last()?, entry: Some(entry) })
        };
        path[..here]
            .iter()
            .rfind(|back| crossword.is_writable(back.pos))
            .copied()
            .or_else(earlier_entry)
            .unwrap_or(self)
    }

    /// Every step through the entry and those linked to it, and which of them this is.
    fn path(self, crossword: &Crossword) -> (Vec<Self>, usize) {
        let of_entry = |entry: usize| {
            crossword.entries()[entry].cells.iter().map(move |&pos| Self { pos, entry: Some(entry) })
        };
        let path: Vec<Self> = self.linked(crossword).into_iter().flat_map(of_entry).collect();
        let here = path.iter().position(|&step| step == self).unwrap_or(0);
        (path, here)
    }
}

fn is_empty(crossword: &Crossword, progress: &Progress, pos: Pos) -> bool {
    crossword.is_writable(pos) && !progress.marks.contains_key(&pos)
}
