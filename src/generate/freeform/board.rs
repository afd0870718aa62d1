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
        Frame::around(placed(layout).map(|(word, slot)| (slot, self.codes[word].len())))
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

/// The words that have a slot, each with it.
pub fn placed(layout: &Layout) -> impl Iterator<Item = (usize, Slot)> + Clone {
    layout.iter().enumerate().filter_map(|(word, slot)| Some((word, (*slot)?)))
}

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
        let (mut top, mut left, mut bottom, mut right) = (usize::MAX, usize::MAX, 0, 0);
        for (slot, length) in words {
            let (last_row, last_col) = slot.cell(length - 1);
            top = top.min(slot.row);
            left = left.min(slot.col);
            bottom = bottom.max(last_row);
            right = right.max(last_col);
        }
        (top <= bottom).then(|| Self { top, left, rows: bottom + 1 - top, cols: right + 1 - left })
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

/// A letter in just one word, and the way that another would run to cross it. It is small, as many are scanned.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Anchor {
    row: u16,
    col: u16,
    down: bool,
}

pub struct Board<'a> {
    pub words: &'a [Vec<Code>],
    pub slots: Layout,
    pub size: (usize, usize),
    pub crossings: i64,
    /// Cells in one array with a wall all round.
    codes: Vec<Code>,
    /// The word across and the word down on each cell.
    owners: Vec<[u32; 2]>,
    /// For each letter, the cells where a word could still cross it.
    anchors: Vec<Vec<Anchor>>,
}

impl<'a> Board<'a> {
    pub fn new(words: &'a [Vec<Code>], size: (usize, usize)) -> Self {
        let (rows, cols) = size;
        let stride = cols + 2;
        let inside =
            |cell: usize| (1..=rows).contains(&(cell / stride)) && (1..=cols).contains(&(cell % stride));
        let codes: Vec<Code> =
            (0..(rows + 2) * stride).map(|cell| if inside(cell) { EMPTY } else { WALL }).collect();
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
        let start = self.cell(slot.row, slot.col);
        let (along, _) = self.steps(slot.down);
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
        let mut cell = self.cell(slot.row, slot.col);
        let (along, across) = self.steps(slot.down);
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
            self.anchors[code as usize].iter().filter_map(move |&Anchor { row, col, down }| {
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
            let crossed = self.owners[cell][usize::from(!slot.down)] != NOBODY;
            let placing = owner != NOBODY;
            self.codes[cell] = if crossed || placing { code } else { EMPTY };
            self.crossings += i64::from(crossed) * if placing { 1 } else { -1 };
            // A letter is an anchor while just one word has it: this one if put down, or the other if this is lifted.
            let anchor = Anchor { row: row as u16, col: col as u16, down: slot.down == crossed };
            let anchors = &mut self.anchors[code as usize];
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
        let mut joins = 0;
        for (word, slot) in self.placed() {
            count += 1;
            if slot.down {
                for (_, other) in self.crossers(slot, self.words[word].len()) {
                    joins += usize::from(pieces.join(word, other));
                }
            }
        }
        count - joins
    }

    pub fn placed(&self) -> impl Iterator<Item = (usize, Slot)> + Clone {
        placed(&self.slots)
    }
}
