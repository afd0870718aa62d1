//! How well a pattern's open cells hang together, and how its blocks lie.

use crate::model::{Grid, Pos};

/// Room for the walks, kept from one pattern to the next.
#[derive(Default)]
pub struct Flow {
    /// When each cell was reached, from 1.
    reached: Vec<usize>,
    count: usize,
    worst: Option<(usize, Pos)>,
    total: usize,
}

fn beside(blocks: &Grid<bool>, pos: Pos) -> impl Iterator<Item = Pos> {
    let around = [
        (pos.row.wrapping_sub(1), pos.col),
        (pos.row + 1, pos.col),
        (pos.row, pos.col.wrapping_sub(1)),
        (pos.row, pos.col + 1),
    ];
    around
        .into_iter()
        .map(|(row, col)| Pos::new(row, col))
        .filter(move |&next| blocks.get(next) == Some(&blocks[pos]))
}

impl Flow {
    /// How many open cells are apart from the first one's piece, and the cell on which most others hang, with how many.
    pub fn weak_points(&mut self, blocks: &Grid<bool>) -> (usize, Option<(usize, Pos)>) {
        self.reached.clear();
        self.reached.resize(blocks.values().len(), 0);
        self.count = 0;
        self.worst = None;
        self.total = blocks.values().iter().filter(|&&is_block| !is_block).count();
        if let Some(first) = blocks.positions().find(|&pos| !blocks[pos]) {
            self.walk(blocks, first);
        }
        (self.total - self.count, self.worst)
    }

    /// Tarjan's search for cut points. Returns the earliest cell that this one's branch touches.
    fn walk(&mut self, blocks: &Grid<bool>, pos: Pos) -> usize {
        self.count += 1;
        let own = self.count;
        let mut earliest = self.count;
        self.reached[pos.row * blocks.cols() + pos.col] = own;
        for next in beside(blocks, pos) {
            let reached = self.reached[next.row * blocks.cols() + next.col];
            let before = self.count;
            let touched = if reached > 0 { reached } else { self.walk(blocks, next) };
            let branch = self.count - before;
            let hanging = branch.min(self.total - 1 - branch);
            if touched >= own && hanging > self.worst.map_or(0, |(most, _)| most) {
                self.worst = Some((hanging, pos));
            }
            earliest = earliest.min(touched);
        }
        earliest
    }

    /// The most blocks that touch one another.
    pub fn largest_clump(&mut self, blocks: &Grid<bool>) -> usize {
        self.reached.fill(0);
        blocks.positions().filter(|&pos| blocks[pos]).map(|pos| self.clump(blocks, pos)).max().unwrap_or(0)
    }

    fn clump(&mut self, blocks: &Grid<bool>, pos: Pos) -> usize {
        if std::mem::replace(&mut self.reached[pos.row * blocks.cols() + pos.col], 1) > 0 {
            return 0;
        }
        1 + beside(blocks, pos).map(|next| self.clump(blocks, next)).sum::<usize>()
    }
}
