//! How many entries and blocks a pattern aims for, which is about what a newspaper's has.

use super::design::{DESPERATE_SLACK, Design, is_word_line};
use crate::generate::effort::Dice;
use crate::generate::recipe::Style;

/// A newspaper's 15 × 15 grid.
const DAILY_CELLS: i64 = 225;
const DAILY_ENTRIES: i64 = 76;
const DAILY_BLOCKS: i64 = 38;
const DAILY_LATTICE_ENTRIES: i64 = 32;
/// Up to 6 × 6, each row and column is one entry.
const MINI_CELLS: i64 = 36;
/// A mini may have one block for every three cells beyond these, and up to two pairs more.
const MINI_OPEN_CELLS: i64 = 21;
/// A lattice no larger than this keeps some of its lines whole, or falls apart.
const SMALL_LATTICE_SIDE: usize = 10;
const WHOLE_LINES: usize = 4;
/// Symmetry adds blocks and entries two at a time.
const PAIR: i64 = 2;

pub struct Counts {
    pub entries: i64,
    pub blocks: i64,
}

impl Counts {
    pub fn wanted(design: Design, dice: &mut Dice) -> Self {
        let (rows, cols) = design.size;
        let area = (rows * cols) as i64;
        let mut wanted = match design.style {
            Style::British => Self { entries: lattice_entries(rows, cols), blocks: area },
            _ => Self::american(design, dice),
        };
        if let Some(most) = design.max_entries {
            wanted.entries = wanted.entries.min(most as i64);
        }
        if area > MINI_CELLS {
            wanted.blocks += PAIR * design.slack.min(DESPERATE_SLACK) as i64;
        }
        wanted
    }

    fn american(design: Design, dice: &mut Dice) -> Self {
        let (rows, cols) = design.size;
        let area = (rows * cols) as i64;
        let percent = |share: i64| area * share / 100;
        match area {
            ..=MINI_CELLS => Self {
                entries: (rows + cols) as i64,
                blocks: (area - MINI_OPEN_CELLS) / 3 + PAIR * dice.below(3) as i64,
            },
            _ if area <= 10 * 10 => Self { entries: percent(40) + PAIR, blocks: percent(20) },
            _ if area <= 14 * 14 => Self { entries: percent(38), blocks: percent(19) },
            _ if area <= DAILY_CELLS => Self {
                entries: area * DAILY_ENTRIES / DAILY_CELLS + PAIR * i64::from(design.slack > 0),
                blocks: area * DAILY_BLOCKS / DAILY_CELLS,
            },
            _ => Self { entries: percent(33), blocks: percent(19) },
        }
    }
}

fn lattice_entries(rows: usize, cols: usize) -> i64 {
    let in_proportion = (rows * cols) as i64 * DAILY_LATTICE_ENTRIES / DAILY_CELLS;
    let usual = in_proportion.max(((rows + cols) / 2 + 1) as i64);
    if rows.max(cols) > SMALL_LATTICE_SIDE {
        return usual;
    }
    let word_lines = |count| (0..count).filter(|&line| is_word_line(line, count)).count();
    let most = 2 * (word_lines(rows) + word_lines(cols)) - WHOLE_LINES;
    usual.min(most as i64)
}
