use std::fmt;
use std::ops::{Add, Index, IndexMut, Mul};
use std::str::FromStr;

use super::Diagnostic;
use super::text::quoted;

/// A cell, counted from 0 at the top left. It displays as players name it: `B3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// Rows down from the top.
    pub row: usize,
    /// Columns from the left.
    pub col: usize,
}

impl Pos {
    /// The cell in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

/// A, B … Z, AA, AB …
pub(crate) fn column_name(col: usize) -> String {
    let last = char::from(b'A' + (col % 26) as u8);
    if col < 26 { last.into() } else { format!("{}{last}", column_name(col / 26 - 1)) }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_name(self.col), self.row + 1)
    }
}

/// One of the eight ways a word can run, by the compass: north is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs, reason = "compass points explain themselves")]
pub enum Direction {
    E,
    S,
    SE,
    NE,
    W,
    N,
    NW,
    SW,
}

impl Direction {
    /// All eight: first the four that read forwards, then their opposites.
    pub const ALL: [Self; 8] = [Self::E, Self::S, Self::SE, Self::NE, Self::W, Self::N, Self::NW, Self::SW];

    /// The change in row and column for one step.
    pub(crate) const fn step(self) -> (isize, isize) {
        match self {
            Self::E => (0, 1),
            Self::S => (1, 0),
            Self::SE => (1, 1),
            Self::NE => (-1, 1),
            Self::W => (0, -1),
            Self::N => (-1, 0),
            Self::NW => (-1, -1),
            Self::SW => (1, -1),
        }
    }

    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::E => Self::W,
            Self::S => Self::N,
            Self::SE => Self::NW,
            Self::NE => Self::SW,
            Self::W => Self::E,
            Self::N => Self::S,
            Self::NW => Self::SE,
            Self::SW => Self::NE,
        }
    }

    /// With left and right swapped.
    pub(crate) const fn mirrored(self) -> Self {
        match self {
            Self::E => Self::W,
            Self::W => Self::E,
            Self::SE => Self::SW,
            Self::SW => Self::SE,
            Self::NE => Self::NW,
            Self::NW => Self::NE,
            Self::N | Self::S => self,
        }
    }

    pub(crate) const fn is_diagonal(self) -> bool {
        matches!(self, Self::SE | Self::NE | Self::NW | Self::SW)
    }

    pub(crate) const fn is_backwards(self) -> bool {
        matches!(self, Self::W | Self::N | Self::NW | Self::SW)
    }

    /// As the command line and files have it.
    pub(crate) const fn compass(self) -> &'static str {
        match self {
            Self::E => "E",
            Self::S => "S",
            Self::SE => "SE",
            Self::NE => "NE",
            Self::W => "W",
            Self::N => "N",
            Self::NW => "NW",
            Self::SW => "SW",
        }
    }

    pub(crate) const fn in_words(self) -> &'static str {
        match self {
            Self::E => "to the right",
            Self::S => "down",
            Self::SE => "down and to the right",
            Self::NE => "up and to the right",
            Self::W => "to the left",
            Self::N => "up",
            Self::NW => "up and to the left",
            Self::SW => "down and to the left",
        }
    }
}

impl FromStr for Direction {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self, Diagnostic> {
        Self::ALL.into_iter().find(|way| way.compass().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            Diagnostic::error(format!("{} is not a direction.", quoted(name)))
                .with_hint("Use N, NE, E, SE, S, SW, W or NW.")
        })
    }
}

/// Some steps in one direction: `Direction::SE * 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset(Direction, usize);

impl Mul<usize> for Direction {
    type Output = Offset;

    fn mul(self, steps: usize) -> Offset {
        Offset(self, steps)
    }
}

/// `None` above the top row or left of the first column.
///
/// ```
/// use wordloom::{Direction, Pos};
/// assert_eq!(Pos::new(0, 0) + Direction::SE * 2, Some(Pos::new(2, 2)));
/// assert_eq!(Pos::new(0, 0) + Direction::N * 1, None);
/// ```
impl Add<Offset> for Pos {
    type Output = Option<Self>;

    fn add(self, Offset(direction, steps): Offset) -> Option<Self> {
        let (down, right) = direction.step();
        let steps = isize::try_from(steps).ok()?;
        Some(Self::new(
            self.row.checked_add_signed(down * steps)?,
            self.col.checked_add_signed(right * steps)?,
        ))
    }
}

/// A straight run of cells: along a row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    start: Pos,
    end: Pos,
}

impl Span {
    /// `None` unless the two cells are in line.
    pub fn new(start: Pos, end: Pos) -> Option<Self> {
        let (rows, cols) = (start.row.abs_diff(end.row), start.col.abs_diff(end.col));
        (rows == 0 || cols == 0 || rows == cols).then_some(Self { start, end })
    }

    pub(crate) fn along(start: Pos, direction: Direction, length: usize) -> Option<Self> {
        Some(Self { start, end: (start + direction * length.checked_sub(1)?)? })
    }

    /// The first cell.
    pub fn start(self) -> Pos {
        self.start
    }

    /// The last cell.
    pub fn end(self) -> Pos {
        self.end
    }

    /// The way it runs; east for a single cell.
    pub fn direction(self) -> Direction {
        let step = (self.end.row.cmp(&self.start.row) as isize, self.end.col.cmp(&self.start.col) as isize);
        Direction::ALL.into_iter().find(|way| way.step() == step).unwrap_or(Direction::E)
    }

    /// Its cells, from start to end.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let direction = self.direction();
        (0..self.length()).map_while(move |steps| self.start + direction * steps)
    }

    pub(crate) fn length(self) -> usize {
        self.start.row.abs_diff(self.end.row).max(self.start.col.abs_diff(self.end.col)).saturating_add(1)
    }

    pub(crate) fn reversed(self) -> Self {
        Self { start: self.end, end: self.start }
    }
}

/// A rectangle of cells, indexed by [`Pos`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Self {
        Self { rows, cols, cells: positions(rows, cols).map(cell).collect() }
    }

    /// The height in cells.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width in cells.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// `None` off the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// Every cell in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    pub(crate) fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        positions(self.rows, self.cols)
    }

    pub(crate) fn values(&self) -> &[T] {
        &self.cells
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.cols.max(1))
    }

    pub(crate) fn neighbour(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        (pos + direction * 1).filter(|&next| self.contains(next))
    }

    /// The cells from `start` to the edge.
    pub(crate) fn ray(&self, start: Pos, direction: Direction) -> impl Iterator<Item = Pos> {
        std::iter::successors(self.contains(start).then_some(start), move |&pos| {
            self.neighbour(pos, direction)
        })
    }

    /// The cell that left and right swapped would put here.
    pub(crate) fn mirror(&self, pos: Pos) -> Pos {
        Pos::new(pos.row, self.cols - 1 - pos.col)
    }

    pub(crate) fn mirrored(&self) -> Self
    where
        T: Clone,
    {
        Self::from_fn(self.rows, self.cols, |pos| self[self.mirror(pos)].clone())
    }

    pub(crate) fn map<U>(&self, cell: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.iter().map(cell).collect() }
    }
}

fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos { row, col }))
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[pos.row * self.cols..][..self.cols][pos.col]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[pos.row * self.cols..][..self.cols][pos.col]
    }
}
