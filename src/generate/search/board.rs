//! A word-search grid under construction.
//!
//! Cells lie in one padded array with a wall column between rows, so a step in any direction is an
//! addition. Bitboards of the free cells and of each letter give all legal starts of a word at once.

use crate::generate::effort::Dice;
use crate::lexicon::set_bits;
use crate::model::alphabet::Code;
use crate::model::{Direction, Grid, Pos, Span};

pub const FREE: Code = Code::MAX;
pub const WALL: Code = Code::MAX - 1;
pub const NOBODY: u32 = u32::MAX;
pub const SIDES: [Direction; 4] = [Direction::E, Direction::S, Direction::W, Direction::N];
/// Opposite directions share an axis, whose number is a direction's own modulo this.
pub const AXIS_COUNT: usize = 4;
/// Two parallel words that touch along this many cells are seen together.
const SIDE_BY_SIDE: usize = 3;
/// The cells that one unaligned 64-bit read is sure to cover.
const CHUNK: usize = 56;
/// Walls before and after the grid, so that a 64-bit read near either end stays inside the array.
const PADDING: usize = 64;

/// Where a word starts, as an index into the padded array, and which way it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub start: usize,
    pub way: Direction,
}

impl Place {
    /// `None` unless the span is a word's length and lies on the board's rectangle.
    pub fn along(span: Span, length: usize, board: &Board) -> Option<Self> {
        let is_inside = |pos: Pos| pos.row < board.size.0 && pos.col < board.size.1;
        (span.length() == length && is_inside(span.start()) && is_inside(span.end()))
            .then(|| Self { start: board.cell(span.start()), way: span.direction() })
    }
}

/// A place for a word of some length.
#[derive(Clone, Copy)]
pub struct Line {
    pub place: Place,
    pub length: usize,
}

/// Lines in order of their merits.
pub fn best_first(mut lines: Vec<(i32, Line)>) -> Vec<Line> {
    lines.sort_by_key(|&(merit, _)| -merit);
    lines.into_iter().map(|(_, line)| line).collect()
}

/// A word that was lifted or put down, as it must be remembered to undo that.
#[derive(PartialEq, Eq)]
pub struct Move {
    pub item: usize,
    /// `None` if it was off the board.
    pub from: Option<Place>,
}

/// One word to place.
#[derive(Clone, Default)]
pub struct Item {
    pub codes: Vec<Code>,
    pub ways: Vec<Direction>,
    /// Where it was before an edit.
    pub home: Option<Place>,
    pub is_pinned: bool,
    /// It is one of the longest, which solvers find first.
    pub is_long: bool,
}

#[derive(Clone)]
struct Bits(Vec<u8>);

impl Bits {
    fn flip(&mut self, cell: usize) {
        self.0[cell / 8] ^= 1 << (cell % 8);
    }

    /// The bits of this cell and those after it. At least the lowest `CHUNK` are true to the grid.
    fn read(&self, cell: usize) -> u64 {
        self.0[cell / 8..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes)) >> (cell % 8)
    }
}

#[derive(Clone)]
pub struct Board {
    pub items: Vec<Item>,
    pub places: Vec<Option<Place>>,
    pub codes: Vec<Code>,
    /// The cells inside the shape, in reading order.
    pub open: Vec<usize>,
    pub free_count: usize,
    pub per_direction: [i32; 8],
    /// How many words cover each cell.
    cover: Vec<u8>,
    /// The word that runs from each cell to the next on each axis. Words may share a cell but never
    /// such a link, so none can hide inside another.
    links: Vec<[u32; AXIS_COUNT]>,
    free: Bits,
    letters: Vec<Bits>,
    steps: [isize; 8],
    size: (usize, usize),
    origin: usize,
}

impl Board {
    pub fn new(mask: &Grid<bool>, items: Vec<Item>, alphabet: usize) -> Self {
        let stride = mask.cols() + 1;
        let origin = stride + PADDING;
        let length = 2 * origin + mask.rows() * stride + 2 * PADDING;
        let empty = Bits(vec![0; length / 8 + size_of::<u64>()]);
        let open: Vec<usize> = mask
            .positions()
            .filter(|&pos| mask[pos])
            .map(|pos| origin + pos.row * stride + pos.col)
            .collect();
        let mut codes = vec![WALL; length];
        let mut free = empty.clone();
        for &cell in &open {
            codes[cell] = FREE;
            free.flip(cell);
        }
        Self {
            places: vec![None; items.len()],
            free_count: open.len(),
            per_direction: [0; 8],
            cover: vec![0; length],
            links: vec![[NOBODY; AXIS_COUNT]; length],
            letters: vec![empty; alphabet],
            steps: Direction::ALL.map(|way| way.step().0 * stride as isize + way.step().1),
            size: (mask.rows(), mask.cols()),
            items,
            codes,
            open,
            free,
            origin,
        }
    }

    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    pub fn alphabet_size(&self) -> usize {
        self.letters.len()
    }

    pub fn cell(&self, pos: Pos) -> usize {
        self.origin + pos.row * (self.size.1 + 1) + pos.col
    }

    pub fn pos(&self, cell: usize) -> Pos {
        Pos::new((cell - self.origin) / (self.size.1 + 1), (cell - self.origin) % (self.size.1 + 1))
    }

    pub fn next(&self, cell: usize, way: Direction) -> usize {
        cell.wrapping_add_signed(self.steps[way as usize])
    }

    /// The cell beside this one in a random direction, unless that is a wall.
    pub fn random_neighbour(&self, cell: usize, dice: &mut Dice) -> Option<usize> {
        let next = self.next(cell, Direction::ALL[dice.below(Direction::ALL.len())]);
        (self.codes[next] != WALL).then_some(next)
    }

    /// How many cells there are from a place to the wall, up to `most`.
    pub fn room(&self, place: Place, most: usize) -> usize {
        self.cells(place, most).take_while(|&cell| self.codes[cell] != WALL).count()
    }

    pub fn placed_count(&self) -> i32 {
        self.per_direction.iter().sum()
    }

    pub fn cells(&self, place: Place, length: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let step = self.steps[place.way as usize];
        (0..length as isize).map(move |n| place.start.wrapping_add_signed(n * step))
    }

    pub fn cells_of(&self, item: usize) -> impl Iterator<Item = usize> + use<> {
        match self.places[item] {
            Some(place) => self.cells(place, self.items[item].codes.len()),
            None => self.cells(Place { start: 0, way: Direction::E }, 0),
        }
    }

    pub fn has_letter(&self, cell: usize) -> bool {
        self.codes[cell] < WALL
    }

    /// The word that runs from this cell to its neighbour.
    pub fn link(&self, cell: usize, way: Direction) -> u32 {
        let first = if way.is_backwards() { self.next(cell, way) } else { cell };
        self.links[first][way as usize % AXIS_COUNT]
    }

    /// The words on a cell; one that passes through comes twice.
    pub fn words_on(&self, cell: usize) -> impl Iterator<Item = usize> {
        let ways: &[Direction] = if self.has_letter(cell) { &Direction::ALL } else { &[] };
        ways.iter()
            .map(move |&way| self.link(cell, way))
            .filter(|&word| word != NOBODY)
            .map(|word| word as usize)
    }

    pub fn chunks(&self) -> usize {
        (self.size.0 * (self.size.1 + 1)).div_ceil(CHUNK)
    }

    /// The starts in one chunk where the letters agree with the grid; with `crossing`, only those that
    /// share a letter.
    pub fn starts(
        &self,
        codes: &[Code],
        way: Direction,
        chunk: usize,
        crossing: bool,
    ) -> impl Iterator<Item = usize> + use<> {
        let first = self.origin + chunk * CHUNK;
        let mut legal = (1 << CHUNK) - 1;
        let mut shared = if crossing { 0 } else { u64::MAX };
        let mut cell = first;
        for &code in codes {
            let same = self.letters[code as usize].read(cell);
            legal &= same | self.free.read(cell);
            shared |= same;
            if legal == 0 {
                break;
            }
            cell = self.next(cell, way);
        }
        set_bits(legal & shared).map(move |bit| first + bit)
    }

    /// How many letters a legal place shares; `None` if it would run along another word.
    pub fn overlap(&self, place: Place, length: usize) -> Option<usize> {
        let mut overlap = 0;
        let mut after_letter = false;
        for cell in self.cells(place, length) {
            let taken = self.cover[cell] > 0;
            if taken && after_letter && self.link(cell, place.way.opposite()) != NOBODY {
                return None;
            }
            overlap += usize::from(taken);
            after_letter = taken;
        }
        Some(overlap)
    }

    /// How many letters a word would share in a place; `None` if it may not go there.
    pub fn fit(&self, item: usize, place: Place) -> Option<usize> {
        let codes = &self.items[item].codes;
        let agrees = self
            .cells(place, codes.len())
            .zip(codes)
            .all(|(cell, &code)| [FREE, code].contains(&self.codes[cell]));
        if agrees { self.overlap(place, codes.len()) } else { None }
    }

    /// Whether the words on the board already spell this, in any direction.
    pub fn spells(&self, codes: &[Code]) -> bool {
        let spells_from = |mut cell: usize, way: Direction| {
            let mut starts = (1 << CHUNK) - 1;
            for &code in codes {
                starts &= self.letters[code as usize].read(cell);
                if starts == 0 {
                    return false;
                }
                cell = self.next(cell, way);
            }
            true
        };
        (0..self.chunks())
            .any(|chunk| Direction::ALL.into_iter().any(|way| spells_from(self.origin + chunk * CHUNK, way)))
    }

    /// How many sides of a place's free cells face other free cells.
    pub fn open_sides(&self, place: Place, length: usize) -> usize {
        let is_free = |cell: usize| self.codes[cell] == FREE;
        let open = |cell: usize| SIDES.into_iter().filter(|&way| is_free(self.next(cell, way))).count();
        self.cells(place, length).filter(|&cell| is_free(cell)).map(open).sum()
    }

    /// Whether a word in this place would lie alongside one of the long ones.
    pub fn is_beside_long_word(&self, item: usize, place: Place) -> bool {
        let is_long =
            |other: u32| other != NOBODY && other as usize != item && self.items[other as usize].is_long;
        let has_long_parallel = |cell: usize| {
            self.has_letter(cell)
                && (is_long(self.link(cell, place.way)) || is_long(self.link(cell, place.way.opposite())))
        };
        let touches = |&cell: &usize| SIDES.into_iter().any(|side| has_long_parallel(self.next(cell, side)));
        self.cells(place, self.items[item].codes.len()).filter(touches).count() >= SIDE_BY_SIDE
    }

    /// How many ends of a line would leave a gap of free cells shorter than `shortest`.
    pub fn stubs(&self, place: Place, length: usize, shortest: usize) -> i32 {
        let is_stub = |end: usize, way: Direction| {
            let beyond = self.cells(Place { start: self.next(end, way), way }, shortest);
            (1..shortest).contains(&beyond.take_while(|&cell| self.codes[cell] == FREE).count())
        };
        let last = self.cells(place, length).last().unwrap_or(place.start);
        i32::from(is_stub(place.start, place.way.opposite())) + i32::from(is_stub(last, place.way))
    }

    pub fn is_shared(&self, cell: usize) -> bool {
        self.cover[cell] > 1
    }

    pub fn put(&mut self, item: usize, place: Place) {
        self.places[item] = Some(place);
        self.per_direction[place.way as usize] += 1;
        for (at, cell) in self.cells_of(item).enumerate() {
            self.cover[cell] += 1;
            if self.cover[cell] == 1 {
                self.codes[cell] = self.items[item].codes[at];
                self.flip(cell);
                self.free_count -= 1;
            }
        }
        self.set_links(item, place, item as u32);
    }

    pub fn lift(&mut self, item: usize) -> Option<Place> {
        let place = self.places[item]?;
        for cell in self.cells_of(item) {
            self.cover[cell] -= 1;
            if self.cover[cell] == 0 {
                self.flip(cell);
                self.codes[cell] = FREE;
                self.free_count += 1;
            }
        }
        self.set_links(item, place, NOBODY);
        self.per_direction[place.way as usize] -= 1;
        self.places[item].take()
    }

    fn flip(&mut self, cell: usize) {
        self.free.flip(cell);
        self.letters[self.codes[cell] as usize].flip(cell);
    }

    fn set_links(&mut self, item: usize, place: Place, owner: u32) {
        let skipped = usize::from(place.way.is_backwards());
        for cell in self.cells_of(item).skip(skipped).take(self.items[item].codes.len() - 1) {
            self.links[cell][place.way as usize % AXIS_COUNT] = owner;
        }
    }

    /// Takes out every letter that belongs to no word. Filler is written straight into `codes`.
    pub fn clear_filler(&mut self) {
        for &cell in self.open.iter().filter(|&&cell| self.cover[cell] == 0) {
            self.codes[cell] = FREE;
        }
    }

    pub fn free_cells(&self) -> Vec<usize> {
        self.open.iter().copied().filter(|&cell| self.codes[cell] == FREE).collect()
    }
}
