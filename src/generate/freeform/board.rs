//! A free-form grid under construction, in which every run of letters is a placed word.

use crate::generate::pieces::Pieces;
use crate::model::alphabet::Code;

const EMPTY: Code = Code::MAX;
const WALL: Code = Code::MAX - 1;
const NOBODY: u32 = u32::MAX;

/// The user's words, and after them any spares that may be added.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub codes: &'a [Vec<Code>],
    pub own: usize,
}

impl Words<'_> {
    pub fn has_spares(self) -> bool {
        self.codes.len() > self.own
    }

    pub fn empty_layout(self) -> Layout {
        vec![None; self.codes.len()]
    }

    /// How many of the user's words a layout has.
    pub fn count_in(self, layout: &Layout) -> usize {
        layout[..self.own].iter().flatten().count()
    }

    pub fn frame(self, layout: &Layout) -> Option<Frame> {
        Frame::around(layout.iter().zip(self.codes).filter_map(|(slot, codes)| Some(((*slot)?, codes.len()))))
    }
}

/// A word's first cell, as (row, column), and whether it runs down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub row: usize,
    pub col: usize,
    pub down: bool,
}

impl Slot {
    /// The row and column of the letter at this position.
    pub fn cell(self, at: usize) -> (usize, usize) {
        if self.down { (self.row + at, self.col) } else { (self.row, self.col + at) }
    }

    pub fn shifted(self, down: isize, right: isize) -> Option<Self> {
        Some(Self {
            row: self.row.checked_add_signed(down)?,
            col: self.col.checked_add_signed(right)?,
            ..self
        })
    }
}

/// Each word's slot, if it has one.
pub type Layout = Vec<Option<Slot>>;

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub struct Frame {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Frame {
    /// The smallest that holds words of these slots and lengths.
    pub fn around(words: impl Iterator<Item = (Slot, usize)>) -> Option<Self> {
        let corners = words.map(|(slot, length)| (slot.cell(0), slot.cell(length - 1)));
        let ((top, left), (bottom, right)) =
            corners.reduce(|(a, b), (c, d)| ((a.0.min(c.0), a.1.min(c.1)), (b.0.max(d.0), b.1.max(d.1))))?;
        Some(Self { top, left, rows: bottom + 1 - top, cols: right + 1 - left })
    }

    /// How many rows and columns it would gain by taking in a word.
    pub fn growth(self, slot: Slot, length: usize) -> usize {
        let (last_row, last_col) = slot.cell(length - 1);
        self.top.saturating_sub(slot.row)
            + self.left.saturating_sub(slot.col)
            + (last_row + 1).saturating_sub(self.top + self.rows)
            + (last_col + 1).saturating_sub(self.left + self.cols)
    }
}

pub struct Board<'a> {
    pub words: &'a [Vec<Code>],
    pub slots: Layout,
    pub size: (usize, usize),
    pub crossings: i64,
    /// Cells in one array with a wall all round.
    codes: Vec<Code>,
    owners: Vec<[u32; 2]>,
    /// For each letter, the cells where a word could still cross it.
    anchors: Vec<Vec<(u16, u16, bool)>>,
}

impl<'a> Board<'a> {
    pub fn new(words: &'a [Vec<Code>], size: (usize, usize)) -> Self {
        let inside = |cell: usize| {
            (1..=size.0).contains(&(cell / (size.1 + 2))) && (1..=size.1).contains(&(cell % (size.1 + 2)))
        };
        let codes: Vec<Code> =
            (0..(size.0 + 2) * (size.1 + 2)).map(|cell| if inside(cell) { EMPTY } else { WALL }).collect();
        let alphabet = words.iter().flatten().max().map_or(0, |&code| code as usize + 1);
        let owners = vec![[NOBODY; 2]; codes.len()];
        Self {
            words,
            slots: vec![None; words.len()],
            size,
            crossings: 0,
            codes,
            owners,
            anchors: vec![Vec::new(); alphabet],
        }
    }

    fn cell(&self, row: usize, col: usize) -> usize {
        (row + 1) * (self.size.1 + 2) + col + 1
    }

    /// The array steps along a word and across it.
    fn steps(&self, down: bool) -> (usize, usize) {
        if down { (self.size.1 + 2, 1) } else { (1, self.size.1 + 2) }
    }

    /// The words that cross a slot, each with its position along it.
    pub fn crossers(&self, slot: Slot, length: usize) -> impl Iterator<Item = (usize, usize)> {
        let (start, (along, _)) = (self.cell(slot.row, slot.col), self.steps(slot.down));
        let owners =
            (0..length).map(move |at| (at, self.owners[start + at * along][usize::from(!slot.down)]));
        owners.filter(|&(_, owner)| owner != NOBODY).map(|(at, owner)| (at, owner as usize))
    }

    pub fn words_at(&self, row: usize, col: usize) -> impl Iterator<Item = usize> + use<> {
        self.owners[self.cell(row, col)]
            .into_iter()
            .filter(|&owner| owner != NOBODY)
            .map(|owner| owner as usize)
    }

    /// How many words this one would cross there; `None` if it may not go there.
    pub fn fit(&self, word: usize, slot: Slot) -> Option<usize> {
        let codes = &self.words[word];
        let (first, room) = if slot.down { (slot.row, self.size.0) } else { (slot.col, self.size.1) };
        if first + codes.len() > room || slot.row >= self.size.0 || slot.col >= self.size.1 {
            return None;
        }
        let (mut cell, (along, across)) = (self.cell(slot.row, slot.col), self.steps(slot.down));
        if self.codes[cell - along] < WALL || self.codes[cell + codes.len() * along] < WALL {
            return None;
        }
        let mut crossings = 0;
        for &code in codes {
            match self.codes[cell] {
                EMPTY if self.codes[cell - across] >= WALL && self.codes[cell + across] >= WALL => {}
                there if there == code && self.owners[cell][usize::from(slot.down)] == NOBODY => {
                    crossings += 1
                }
                _ => return None,
            }
            cell += along;
        }
        Some(crossings)
    }

    /// Every slot that lays one of the word's letters on the same letter, legal or not.
    pub fn offers(&self, word: usize) -> impl Iterator<Item = Slot> {
        self.words[word].iter().enumerate().flat_map(move |(at, &code)| {
            self.anchors[code as usize].iter().filter_map(move |&(row, col, down)| {
                let (row, col) = (usize::from(row), usize::from(col));
                Some(if down {
                    Slot { row: row.checked_sub(at)?, col, down }
                } else {
                    Slot { row, col: col.checked_sub(at)?, down }
                })
            })
        })
    }

    pub fn put(&mut self, word: usize, slot: Slot) {
        self.slots[word] = Some(slot);
        self.write(word, slot, word as u32);
    }

    pub fn lift(&mut self, word: usize) -> Option<Slot> {
        let slot = self.slots[word].take()?;
        self.write(word, slot, NOBODY);
        Some(slot)
    }

    fn write(&mut self, word: usize, slot: Slot, owner: u32) {
        for (at, &code) in self.words[word].iter().enumerate() {
            let (row, col) = slot.cell(at);
            let cell = self.cell(row, col);
            self.owners[cell][usize::from(slot.down)] = owner;
            let (crossed, placing) = (self.owners[cell][usize::from(!slot.down)] != NOBODY, owner != NOBODY);
            self.codes[cell] = if crossed || placing { code } else { EMPTY };
            self.crossings += i64::from(crossed) * if placing { 1 } else { -1 };
            let (anchors, anchor) =
                (&mut self.anchors[code as usize], (row as u16, col as u16, slot.down == crossed));
            if crossed != placing {
                anchors.push(anchor);
            } else if let Some(index) = anchors.iter().rposition(|&other| other == anchor) {
                anchors.swap_remove(index);
            }
        }
    }

    /// Joins the placed words that cross, and returns how many pieces they form.
    pub fn join(&self, pieces: &mut Pieces) -> usize {
        pieces.reset(self.words.len());
        let mut count = 0;
        for (word, slot) in self.placed() {
            count += 1;
            if slot.down {
                let joins = self
                    .crossers(slot, self.words[word].len())
                    .filter(|&(_, other)| pieces.join(word, other));
                count -= joins.count() as isize;
            }
        }
        count as usize
    }

    pub fn placed(&self) -> impl Iterator<Item = (usize, Slot)> + Clone {
        self.slots.iter().enumerate().filter_map(|(word, slot)| Some((word, (*slot)?)))
    }
}
