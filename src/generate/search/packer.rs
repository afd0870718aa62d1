//! Places words by ruin and recreate.
//!
//! Each step lifts the words around one cell, puts back every unplaced word, longest first, at its best
//! place plus noise, and keeps the result as in annealing. Words that stay out gain weight. For an exact
//! leftover, a place is good if it shares as many letters as are still owed for each word to come.

use super::board::{Board, Place};
use super::watch::Watch;
use crate::generate::effort::{Dice, Meter};
use crate::generate::pieces::Pieces;
use crate::model::Direction;

pub fn tune(name: &str, default: i64) -> i64 { std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default) }
macro_rules! tunables { ($($n:ident : $t:ty = $v:expr;)*) => { $(static $n: std::sync::LazyLock<$t> = std::sync::LazyLock::new(|| tune(stringify!($n), $v) as $t);)* } }
tunables! {
    UNPLACED_WORD: i64 = 100;
    UNPLACED_LETTER: i64 = 20;
    WRONG_LEFTOVER: i64 = 30;
    FREE_CELL: i64 = 20;
    EXTRA_PIECE: i64 = 40;
    MISSING_DIAGONAL: i64 = 30;
    TEMPERATURE: i64 = 45;
    WEIGHT_EVERY: u64 = 50;
    OVERLAP: i32 = 100;
    AIM: i32 = 60;
    JOIN: i32 = 60;
    LOOP: i32 = 30;
    DIAGONAL: i32 = 50;
    NOISE: i32 = 60;
    NEAR: usize = 4;
    FAR: usize = 2;
    HUG: i32 = 6;
    ORDER: i32 = 40;
    BALANCE: i32 = 40;
 HOT: i64 = 45;
 CYCLE: u64 = 20000;
 LAZY: u64 = 1;
 SQ: i64 = 0;
 KEEP: usize = 0;
}
/// So many steps with nothing wrong but too few diagonals lower the quota by one.
const QUOTA_PATIENCE: u32 = 1500;
/// How many of a word's best places are tried for fairness before it is left for later.
const FAIR_TRIES: usize = 12;

/// How the words should share letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crossing {
    Never,
    /// Now and then, with the words spread evenly.
    Light,
    Heavy,
}

/// How many cells the words must leave free.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leftover {
    AtLeast(usize),
    Exactly(usize),
}

#[derive(Clone, Copy)]
pub struct Goal {
    pub crossing: Crossing,
    pub leftover: Leftover,
    pub connected: bool,
    /// How many words should run diagonally. It is lowered before the search would fail for it.
    pub diagonals: i32,
}

pub struct Packer<'a> {
    pub board: Board,
    watch: &'a Watch,
    goal: Goal,
    unplaced: Vec<usize>,
    weights: Vec<i64>,
    pieces: Pieces,
    piece_count: usize,
    /// Letters in each ninth of the grid.
    crowding: [i32; 9],
    /// Each word moved in this step, with its place before.
    moved: Vec<(usize, Option<Place>)>,
    candidates: Vec<(i32, Place)>,
    steps: u64,
    is_tight: bool,
    only_diagonals_short: u32,
    /// The board with the fewest words out so far.
    pub best: (usize, Vec<Option<Place>>),
    work: u64,
}

impl<'a> Packer<'a> {
    pub fn new(board: Board, watch: &'a Watch, goal: Goal) -> Self {
        let count = board.items.len();
        Self {
            unplaced: (0..count).filter(|&item| board.places[item].is_none()).collect(),
            weights: board.items.iter().map(|item| *UNPLACED_WORD + *UNPLACED_LETTER * item.codes.len() as i64 + *SQ * item.codes.len().pow(2) as i64).collect(),
            pieces: Pieces::default(),
            piece_count: 0,
            crowding: [0; 9],
            moved: Vec::new(),
            candidates: Vec::new(),
            steps: 0,
            is_tight: goal.crossing == Crossing::Heavy && board.items.iter().all(|item| item.codes.len() > 3),
            only_diagonals_short: 0,
            best: (count + 1, Vec::new()),
            work: 0,
            board,
            watch,
            goal,
        }
    }

    /// Searches until the goal is met, or the meter runs out.
    pub fn pack(&mut self, dice: &mut Dice, meter: &mut Meter<'_>) -> bool {
        self.recreate(dice, meter, i64::MAX);
        let mut cost = self.cost();
        loop {
            if self.unplaced.len() < self.best.0 {
                self.best = (self.unplaced.len(), self.board.places.clone());
            }
            if !meter.spend(std::mem::take(&mut self.work) + 10) {
                return false;
            }
            if self.is_sound() {
                if self.missing_diagonals() == 0 {
                    return true;
                }
                self.only_diagonals_short += 1;
                self.goal.diagonals -= i32::from(self.only_diagonals_short.is_multiple_of(QUOTA_PATIENCE));
            }
            self.steps += 1;
            if self.steps.is_multiple_of(*WEIGHT_EVERY) {
                self.reweigh(meter);
                cost = self.cost();
            }
            let before = (self.unplaced.clone(), self.piece_count);
            self.moved.clear();
            self.ruin(dice);
            let ceiling = cost + dice.slack(if self.rewards_free_cells() { *HOT - (*HOT - *TEMPERATURE) * (self.steps % *CYCLE) as i64 / *CYCLE as i64 } else { 12 });
            let earned = if self.rewards_free_cells() { *FREE_CELL * self.board.free_count as i64 } else { 0 };
            self.recreate(dice, meter, ceiling + earned);
            if self.cost() <= ceiling && self.step_is_fair() {
                cost = self.cost();
            } else {
                self.revert();
                (self.unplaced, self.piece_count) = before;
            }
        }
    }

    /// Lifts a word that has a part in a fault, or failing that any word, so that packing goes on.
    pub fn disturb(&mut self, fault: &[usize], dice: &mut Dice) {
        let culprits: Vec<usize> = fault.iter().flat_map(|&cell| self.board.words_on(cell)).collect();
        self.take(dice.pick(&culprits).copied().unwrap_or_else(|| dice.below(self.weights.len())));
        self.ruin(dice);
    }

    /// In a tight grid most steps are undone, so fairness is checked only for those that are kept.
    fn checks_late(&self) -> bool {
        self.steps > 0 && self.is_tight && *LAZY > 0
    }

    fn step_is_fair(&self) -> bool {
        let placed = self.moved.iter().filter(|(item, before)| before.is_none() && !self.moved.contains(&(*item, self.board.places[*item])));
        !self.checks_late() || placed.filter_map(|&(item, _)| Some((item, self.board.places[item]?))).all(|(item, place)| self.watch.allows_word(&self.board, item, place))
    }

    fn is_sound(&self) -> bool {
        self.unplaced.is_empty() && self.leftover_error() == 0 && self.piece_count <= 1
    }

    fn leftover_error(&self) -> usize {
        match self.goal.leftover {
            Leftover::AtLeast(cells) => cells.saturating_sub(self.board.free_count),
            Leftover::Exactly(cells) => cells.abs_diff(self.board.free_count - 0),
        }
    }

    fn missing_diagonals(&self) -> i32 {
        let diagonal = Direction::ALL.into_iter().filter(|way| way.is_diagonal());
        (self.goal.diagonals - diagonal.map(|way| self.board.per_direction[way as usize]).sum::<i32>()).max(0)
    }

    fn rewards_free_cells(&self) -> bool {
        matches!(self.goal.leftover, Leftover::AtLeast(_))
    }

    /// The letters that words still out must share, beyond fitting into the free cells.
    fn owed(&self, unplaced_letters: usize) -> i64 {
        let (Leftover::AtLeast(reserved) | Leftover::Exactly(reserved)) = self.goal.leftover;
        (unplaced_letters + reserved) as i64 - self.board.free_count as i64
    }

    fn letters(&self, items: &[usize]) -> usize {
        items.iter().map(|&item| self.board.items[item].codes.len()).sum()
    }

    fn cost(&self) -> i64 {
        let owed = self.owed(self.letters(&self.unplaced));
        let room = if self.rewards_free_cells() {
            *FREE_CELL * owed
        } else {
            *WRONG_LEFTOVER * (owed - self.unplaced.len() as i64).abs()
        };
        self.unplaced.iter().map(|&item| self.weights[item]).sum::<i64>()
            + room
            + *EXTRA_PIECE * self.piece_count.saturating_sub(1) as i64
            + *MISSING_DIAGONAL * i64::from(self.missing_diagonals())
    }

    fn reweigh(&mut self, meter: &Meter<'_>) {
        for &item in &self.unplaced {
            self.weights[item] += 1;
        }
        // Holding every word matters more than the mix of directions.
        let left = 100 - meter.percent_spent() as i32;
        self.goal.diagonals = self.goal.diagonals.min(self.weights.len() as i32 * (left - 30).max(0) / 140);
    }

    fn take(&mut self, item: usize) {
        if let Some(place) = self.board.lift(item) {
            self.moved.push((item, Some(place)));
            self.unplaced.push(item);
        }
    }

    fn ruin(&mut self, dice: &mut Dice) {
        let mut cell = self.board.open[dice.below(self.board.open.len())];
        let wanted = self.moved.len() + 2 + dice.below(*NEAR);
        for _ in 0..40 {
            let first = self.board.words_on(cell).next();
            first.into_iter().for_each(|item| self.take(item));
            if self.moved.len() >= wanted {
                break;
            }
            let next = self.board.next(cell, Direction::ALL[dice.below(8)]);
            cell = if self.board.codes[next] == super::board::WALL { cell } else { next };
        }
        for _ in 0..dice.below(*FAR + 1) {
            self.take(dice.below(self.weights.len()));
        }
    }

    fn revert(&mut self) {
        while let Some((item, place)) = self.moved.pop() {
            match place {
                Some(place) => self.board.put(item, place),
                None => drop(self.board.lift(item)),
            }
        }
    }

    /// Tries every unplaced word, but stops once those that failed weigh more than `ceiling`.
    fn recreate(&mut self, dice: &mut Dice, meter: &mut Meter<'_>, ceiling: i64) {
        self.find_pieces();
        let mut order: Vec<(i32, usize)> = Vec::with_capacity(self.unplaced.len());
        let mut letters = self.letters(&self.unplaced);
        for item in self.unplaced.drain(..) {
            order.push((self.board.items[item].codes.len() as i32 * 10 + dice.noise(*ORDER), item));
        }
        order.sort_unstable();
        let mut failed = 0;
        while let Some((_, item)) = order.pop() {
            let owed_tenths = self.owed(letters) * 10 / (order.len() as i64 + 1);
            letters -= self.board.items[item].codes.len();
            let going = failed <= ceiling && meter.spend(std::mem::take(&mut self.work));
            if !(going && self.insert(item, owed_tenths.clamp(-50, 50) as i32, dice)) {
                failed += self.weights[item];
                self.unplaced.push(item);
            }
        }
    }

    fn find_pieces(&mut self) {
        if !self.goal.connected {
            return;
        }
        self.pieces.reset(self.weights.len());
        self.piece_count = self.weights.len() - self.unplaced.len();
        for at in 0..self.board.open.len() {
            let cell = self.board.open[at];
            if self.board.is_shared(cell) {
                self.join_at(cell);
            }
        }
        self.work += self.board.open.len() as u64 / 8;
    }

    fn join_at(&mut self, cell: usize) {
        let mut words = self.board.words_on(cell);
        if let Some(first) = words.next() {
            words.for_each(|other| self.piece_count -= usize::from(self.pieces.join(first, other)));
        }
    }

    fn insert(&mut self, item: usize, owed_tenths: i32, dice: &mut Dice) -> bool {
        self.gather(item, owed_tenths, dice);
        for _ in 0..FAIR_TRIES {
            let Some(best) = (0..self.candidates.len()).max_by_key(|&at| self.candidates[at].0) else { break };
            let (_, place) = self.candidates.swap_remove(best);
            self.board.put(item, place);
            self.work += 10;
            if self.checks_late() || self.watch.allows_word(&self.board, item, place) {
                self.note_placed(item);
                return true;
            }
            self.board.lift(item);
        }
        false
    }

    fn note_placed(&mut self, item: usize) {
        self.moved.push((item, None));
        self.piece_count += usize::from(self.goal.connected);
        for cell in self.board.cells_of(item) {
            if self.goal.connected && self.board.is_shared(cell) {
                self.join_at(cell);
            }
            if self.steps == 0 {
                self.crowding[self.ninth(cell)] += 1;
            }
        }
    }

    fn ninth(&self, cell: usize) -> usize {
        let (pos, (rows, cols)) = (self.board.pos(cell), self.board.size());
        pos.row * 3 / rows * 3 + pos.col * 3 / cols
    }

    /// Scores a word's legal places; on a large or empty grid, only a sample of them.
    fn gather(&mut self, item: usize, owed_tenths: i32, dice: &mut Dice) {
        self.candidates.clear();
        let (length, chunks) = (self.board.items[item].codes.len(), self.board.chunks());
        let sample = if self.weights.len() > 200 { 60 } else { 600 };
        let seeks_crossings = self.goal.crossing == Crossing::Heavy || self.goal.connected;
        let first = dice.below(chunks);
        for chunk in (first..chunks).chain(0..first) {
            let enough = self.candidates.len() >= sample;
            if enough && (!seeks_crossings || self.candidates.len() >= 2 * sample) {
                break;
            }
            for at in 0..self.board.items[item].ways.len() {
                let way = self.board.items[item].ways[at];
                self.work += 1;
                for start in self.board.starts(&self.board.items[item].codes, way, chunk, enough) {
                    let place = Place { start, way };
                    self.work += 3;
                    let allowed = if self.goal.crossing == Crossing::Never { 0 } else { length - 1 };
                    if let Some(overlap) = self.board.overlap(place, length).filter(|&shared| shared <= allowed) {
                        let merit = self.merit(place, length, overlap as i32, owed_tenths) + dice.noise(*NOISE);
                        self.candidates.push((merit, place));
                    }
                }
            }
        }
    }

    fn merit(&mut self, place: Place, length: usize, overlap: i32, owed_tenths: i32) -> i32 {
        let cells = self.board.cells(place, length);
        let placed: i32 = self.board.per_direction.iter().sum();
        let overuse = self.board.per_direction[place.way as usize] * 8 - placed;
        let mut merit = if self.goal.connected && overlap > 0 { self.joining_merit(place, length, overlap) } else { 0 };
        if self.steps == 0 && self.goal.crossing != Crossing::Heavy && self.rewards_free_cells() {
            let load = cells.map(|cell| self.crowding[self.ninth(cell)]).sum::<i32>() / length as i32;
            return 4 * merit + 25 * overlap.min(1) - 12 * overuse - load * 2700 / self.board.open.len() as i32;
        }
        merit += match self.goal.leftover {
            Leftover::AtLeast(_) => *OVERLAP * overlap,
            Leftover::Exactly(_) => -*AIM * (overlap * 10 - owed_tenths).abs() / 10,
        };
        if *HUG > 0 {
            // Keeping to walls and other words leaves the free cells together, where words can use them.
            let beside = [Direction::E, Direction::S, Direction::W, Direction::N];
            let free = |cell: usize| self.board.codes[cell] == super::board::FREE;
            let open_sides: usize = cells.filter(|&cell| free(cell)).map(|cell| beside.iter().filter(|&&way| free(self.board.next(cell, way))).count()).sum();
            merit -= *HUG * open_sides as i32;
        }
        let wanted = place.way.is_diagonal() && self.missing_diagonals() > 0;
        merit + *DIAGONAL * i32::from(wanted) - overuse * *BALANCE / (placed + 8)
    }

    fn joining_merit(&mut self, place: Place, length: usize, overlap: i32) -> i32 {
        let (mut roots, mut joins) = ([usize::MAX; 4], 0);
        for word in self.board.cells(place, length).filter_map(|cell| self.board.words_on(cell).next()) {
            let root = self.pieces.root(word);
            if !roots.contains(&root) {
                roots[joins % 4] = root;
                joins += 1;
            }
        }
        *JOIN * joins as i32 - *LOOP * (overlap - joins as i32)
    }
}
