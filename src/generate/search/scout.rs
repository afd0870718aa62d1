//! Finds the places where a word could go, and says how good each is.
//!
//! In a roomy grid, a good place is in a little-used direction and region. In a tight one it shares many
//! letters; for an exact leftover, just as many as are still owed for each word to come.

use super::board::{Board, Place};
use super::goal::{Crossing, Goal};
use crate::generate::effort::Dice;
use crate::generate::pieces::Pieces;
use crate::model::Direction;

/// What a place is worth: each shared letter, or each letter off the aim.
const SHARED_LETTER: i32 = 100;
const OFF_AIM: i32 = 60;
/// Each piece that it joins, and each crossing that joins nothing new.
const JOIN: i32 = 60;
const LOOP: i32 = 30;
const WANTED_DIAGONAL: i32 = 50;
/// Keeping to walls and other words leaves the free cells together, where words can use them.
const OPEN_SIDE: i32 = 4;
/// For a long word alongside another.
const BUNCHED: i32 = 150;
const NOISE: i32 = 60;

/// Which of the placed words hang together, where they must.
pub struct Connections {
    /// How many separate groups they form; 0 unless they must be connected.
    pub count: usize,
    are_needed: bool,
    pieces: Pieces,
}

impl Connections {
    pub fn new(are_needed: bool) -> Self {
        Self { count: 0, are_needed, pieces: Pieces::default() }
    }

    /// Works the groups out afresh, after words have been lifted. Returns the steps that this took.
    pub fn survey(&mut self, board: &Board) -> u64 {
        if !self.are_needed {
            return 0;
        }
        self.pieces.reset(board.items.len());
        self.count = board.places.iter().flatten().count();
        self.join_at(board, board.open.iter().copied());
        board.open.len() as u64 / 4
    }

    fn join_at(&mut self, board: &Board, cells: impl Iterator<Item = usize>) {
        for cell in cells.filter(|&cell| board.is_shared(cell)) {
            let mut words = board.words_on(cell);
            let Some(first) = words.next() else { continue };
            for other in words {
                self.count -= usize::from(self.pieces.join(first, other));
            }
        }
    }
}

pub struct Scout {
    /// Whether to spread words evenly. It ends when that has failed to place them all.
    pub spreads: bool,
    pub connections: Connections,
    pub work: u64,
    /// Letters in each ninth of the grid.
    crowding: [i32; 9],
    candidates: Vec<(i32, Place)>,
}

impl Scout {
    pub fn new(goal: &Goal, board: &Board) -> Self {
        let mut crowding = [0; 9];
        for &cell in board.open.iter().filter(|&&cell| board.has_letter(cell)) {
            crowding[ninth(board, cell)] += 1;
        }
        Self {
            spreads: goal.crossing != Crossing::Heavy && !goal.is_exact(),
            connections: Connections::new(goal.connected),
            work: 0,
            crowding,
            candidates: Vec::new(),
        }
    }

    pub fn note_placed(&mut self, board: &Board, item: usize) {
        if self.connections.are_needed {
            self.connections.count += 1;
            self.connections.join_at(board, board.cells_of(item));
        }
        if self.spreads {
            for cell in board.cells_of(item) {
                self.crowding[ninth(board, cell)] += 1;
            }
        }
    }

    pub fn take_best(&mut self) -> Option<Place> {
        let best = (0..self.candidates.len()).max_by_key(|&at| self.candidates[at].0)?;
        Some(self.candidates.swap_remove(best).1)
    }

    /// Scores a word's legal places; on a large or empty grid, only a sample of them.
    pub fn gather(&mut self, board: &Board, goal: &Goal, item: usize, owed_tenths: i32, dice: &mut Dice) {
        self.candidates.clear();
        let (word, chunks) = (&board.items[item], board.chunks());
        let (length, sample) = (word.codes.len(), if board.items.len() > 200 { 60 } else { 600 });
        let most_shared = if goal.crossing == Crossing::Never { 0 } else { length - 1 };
        let way_merits = self.way_merits(board, goal);
        let (first, mut seen, mut best) = (dice.below(chunks), 0, i32::MIN);
        for chunk in (first..chunks).chain(0..first) {
            if seen >= if goal.crossing == Crossing::Heavy || goal.connected { 2 * sample } else { sample } {
                break;
            }
            for &way in &word.ways {
                self.work += 1;
                // Once a place that shares nothing cannot win, such places are not even listed.
                let must_cross = seen >= sample || !self.spreads && best > way_merits[way as usize] + NOISE;
                for start in board.starts(&word.codes, way, chunk, must_cross) {
                    let place = Place { start, way };
                    let Some(shared) = board.overlap(place, length).filter(|&shared| shared <= most_shared)
                    else {
                        continue;
                    };
                    (seen, self.work) = (seen + 1, self.work + 2);
                    let mut merit = way_merits[way as usize]
                        + dice.noise(NOISE)
                        + self.sharing_merit(board, goal, (place, length), shared as i32, owed_tenths);
                    // The rest only takes merit away, and is the slow part.
                    if self.spreads || merit > best {
                        merit -= self.position_penalty(board, place, length);
                        if word.is_long
                            && (goal.parts_long_words || self.spreads)
                            && board.is_beside_long_word(item, place)
                        {
                            merit -= BUNCHED;
                        }
                        best = best.max(merit);
                    } else {
                        merit -= OPEN_SIDE * 4 * length as i32;
                    }
                    self.candidates.push((merit, place));
                }
            }
        }
    }

    /// Favours the directions that have been used least.
    fn way_merits(&self, board: &Board, goal: &Goal) -> [i32; 8] {
        let (placed, wants_diagonals) =
            (board.per_direction.iter().sum::<i32>(), goal.missing_diagonals(board) > 0);
        Direction::ALL.map(|way| {
            let overuse = board.per_direction[way as usize] * 8 - placed;
            if self.spreads {
                -12 * overuse
            } else {
                WANTED_DIAGONAL * i32::from(wants_diagonals && way.is_diagonal())
                    - overuse * 40 / (placed + 8)
            }
        })
    }

    fn sharing_merit(
        &mut self,
        board: &Board,
        goal: &Goal,
        (place, length): (Place, usize),
        shared: i32,
        owed_tenths: i32,
    ) -> i32 {
        let (mut roots, mut joins) = ([usize::MAX; 4], 0);
        let crossed = board
            .cells(place, if goal.connected && shared > 0 { length } else { 0 })
            .filter_map(|cell| board.words_on(cell).next());
        for root in crossed.map(|word| self.connections.pieces.root(word)) {
            if !roots.contains(&root) {
                roots[joins % 4] = root;
                joins += 1;
            }
        }
        let joining = if goal.connected { JOIN * joins as i32 - LOOP * (shared - joins as i32) } else { 0 };
        match (self.spreads, goal.is_exact()) {
            (true, _) => 4 * joining + 25 * shared.min(1),
            (false, true) => joining - OFF_AIM * (shared * 10 - owed_tenths).abs() / 10,
            (false, false) => joining + SHARED_LETTER * shared,
        }
    }

    fn position_penalty(&self, board: &Board, place: Place, length: usize) -> i32 {
        let cells = board.cells(place, length);
        if self.spreads {
            return cells.map(|cell| self.crowding[ninth(board, cell)]).sum::<i32>() / length as i32 * 2700
                / board.open.len() as i32;
        }
        OPEN_SIDE * board.open_sides(place, length) as i32
    }
}

fn ninth(board: &Board, cell: usize) -> usize {
    let (pos, (rows, cols)) = (board.pos(cell), board.size());
    pos.row * 3 / rows * 3 + pos.col * 3 / cols
}
