//! Finds the places where a word could go, and says how good each is.
//!
//! In a roomy grid, a good place is in a little-used direction and region. In a tight one it shares many
//! letters; for an exact leftover, just as many as are still owed for each word to come.

use super::board::{Board, Line, Place, SIDES};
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
/// For each word by which a direction is ahead of the others, in eighths. It fades as the grid fills.
const OVERUSE: i32 = 40;
/// While words are being spread, direction and joining count for more, and any crossing for a little.
const SPREAD_OVERUSE: i32 = 12;
const SPREAD_JOIN_FACTOR: i32 = 4;
const SPREAD_CROSSING: i32 = 25;
/// Against a place in a full region; an emptier one counts in proportion.
const FULL_REGION: i32 = 300;
/// Crowding is counted in so many regions a side.
const REGIONS_A_SIDE: usize = 3;
const REGIONS: usize = REGIONS_A_SIDE * REGIONS_A_SIDE;
const DIRECTIONS: i32 = Direction::ALL.len() as i32;
/// How many places are scored for a word. A long list has time for fewer.
const SAMPLE: usize = 600;
const LONG_LIST_SAMPLE: usize = 60;
const LONG_LIST: usize = 200;
/// The meter's steps for scoring a place, and the cells that are surveyed for one step.
const SCORING_WORK: u64 = 2;
const CELLS_SURVEYED_PER_STEP: u64 = 4;
/// A word seldom meets more pieces than this, so no more are remembered.
const PIECES_REMEMBERED: usize = 4;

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
        board.open.len() as u64 / CELLS_SURVEYED_PER_STEP
    }

    /// How many pieces a word on this line would cross.
    fn pieces_met(&mut self, board: &Board, line: Line) -> i32 {
        let mut roots = [usize::MAX; PIECES_REMEMBERED];
        let mut met = 0;
        for word in board.cells(line.place, line.length).filter_map(|cell| board.words_on(cell).next()) {
            let root = self.pieces.root(word);
            if !roots.contains(&root) {
                roots[met % PIECES_REMEMBERED] = root;
                met += 1;
            }
        }
        met as i32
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
    /// Letters in each region of the grid.
    crowding: [i32; REGIONS],
    candidates: Vec<(i32, Place)>,
}

impl Scout {
    pub fn new(goal: &Goal, board: &Board) -> Self {
        let mut crowding = [0; REGIONS];
        for &cell in board.open.iter().filter(|&&cell| board.has_letter(cell)) {
            crowding[region(board, cell)] += 1;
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
                self.crowding[region(board, cell)] += 1;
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
        let word = &board.items[item];
        let length = word.codes.len();
        let most_shared = goal.most_shared(length);
        let sample = if board.items.len() > LONG_LIST { LONG_LIST_SAMPLE } else { SAMPLE };
        // Where crossings matter, a second sample is of crossing places only.
        let most_seen = if goal.crossing == Crossing::Heavy || goal.connected { 2 * sample } else { sample };
        let avoids_long_words = word.is_long && (goal.parts_long_words || self.spreads);
        let way_merits = self.way_merits(board, goal);
        let chunks = board.chunks();
        let first = dice.below(chunks);
        let mut best = i32::MIN;
        for chunk in (first..chunks).chain(0..first) {
            if self.candidates.len() >= most_seen {
                break;
            }
            for &way in &word.ways {
                self.work += 1;
                let way_merit = way_merits[way as usize];
                // Once a place that shares nothing cannot win, such places are not even listed.
                let must_cross = self.candidates.len() >= sample || !self.spreads && best > way_merit + NOISE;
                for start in board.starts(&word.codes, way, chunk, must_cross) {
                    let place = Place { start, way };
                    let Some(shared) = board.overlap(place, length).filter(|&shared| shared <= most_shared)
                    else {
                        continue;
                    };
                    self.work += SCORING_WORK;
                    let line = Line { place, length };
                    let mut merit = way_merit
                        + dice.noise(NOISE)
                        + self.sharing_merit(board, goal, line, shared as i32, owed_tenths);
                    // The rest only takes merit away, and is the slow part.
                    if self.spreads || merit > best {
                        merit -= self.position_penalty(board, line);
                        if avoids_long_words && board.is_beside_long_word(item, place) {
                            merit -= BUNCHED;
                        }
                        best = best.max(merit);
                    } else {
                        merit -= OPEN_SIDE * (SIDES.len() * length) as i32;
                    }
                    self.candidates.push((merit, place));
                }
            }
        }
    }

    /// Favours the directions that have been used least.
    fn way_merits(&self, board: &Board, goal: &Goal) -> [i32; Direction::ALL.len()] {
        let placed = board.placed_count();
        let wants_diagonals = goal.missing_diagonals(board) > 0;
        Direction::ALL.map(|way| {
            let overuse = board.per_direction[way as usize] * DIRECTIONS - placed;
            if self.spreads {
                -SPREAD_OVERUSE * overuse
            } else {
                WANTED_DIAGONAL * i32::from(wants_diagonals && way.is_diagonal())
                    - OVERUSE * overuse / (placed + DIRECTIONS)
            }
        })
    }

    fn sharing_merit(
        &mut self,
        board: &Board,
        goal: &Goal,
        line: Line,
        shared: i32,
        owed_tenths: i32,
    ) -> i32 {
        let joining = if goal.connected && shared > 0 {
            let joins = self.connections.pieces_met(board, line);
            JOIN * joins - LOOP * (shared - joins)
        } else {
            0
        };
        if self.spreads {
            SPREAD_JOIN_FACTOR * joining + SPREAD_CROSSING * shared.min(1)
        } else if goal.is_exact() {
            joining - OFF_AIM * (shared * 10 - owed_tenths).abs() / 10
        } else {
            joining + SHARED_LETTER * shared
        }
    }

    fn position_penalty(&self, board: &Board, Line { place, length }: Line) -> i32 {
        if !self.spreads {
            return OPEN_SIDE * board.open_sides(place, length) as i32;
        }
        let crowding: i32 = board.cells(place, length).map(|cell| self.crowding[region(board, cell)]).sum();
        crowding / length as i32 * FULL_REGION * REGIONS as i32 / board.open.len() as i32
    }
}

fn region(board: &Board, cell: usize) -> usize {
    let pos = board.pos(cell);
    let (rows, cols) = board.size();
    pos.row * REGIONS_A_SIDE / rows * REGIONS_A_SIDE + pos.col * REGIONS_A_SIDE / cols
}
