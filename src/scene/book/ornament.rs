//! A word of the title, hidden as the book's own puzzles would hide it.

use crate::model::Letter;
use crate::scene::{Align, Area, Colour, Figure, Font, Item};

const FILLER: &[u8] = b"RNAELTSOIDMHEACUTRLEPNSIOAT";
const LENGTHS: std::ops::RangeInclusive<usize> = 3..=9;

pub struct Ornament {
    word: Vec<Letter>,
    is_crossword: bool,
}

impl Ornament {
    /// Of the text's longest word that will fit.
    pub fn new(text: &str, is_crossword: bool) -> Self {
        let words =
            text.split_whitespace().rev().map(Letter::spell).filter(|word| LENGTHS.contains(&word.len()));
        Self { word: words.max_by_key(Vec::len).unwrap_or_else(|| Letter::spell("ABC")), is_crossword }
    }

    /// Three rows, as large as fit.
    pub fn items(&self, space: Area, align: Align, ink: Colour, dim: Colour) -> Vec<Item> {
        let columns = self.word.len() + 2;
        let cell = ((space.width - 2.0) / columns as f32).min(space.height / 3.0);
        let left = space.x + 1.0 + (space.width - 2.0 - cell * columns as f32) * align.share();
        let area = |row: usize, col: usize| {
            Area::new(left + col as f32 * cell, space.centre().1 + (row as f32 - 1.5) * cell, cell, cell)
        };
        let mut items = Vec::new();
        for (row, col) in (0..3).flat_map(|row| (0..columns).map(move |col| (row, col))) {
            let square = area(row, col);
            // The word is in the middle row, with a cell to spare at each end.
            let own = if row == 1 && col > 0 { self.word.get(col - 1) } else { None };
            if self.is_crossword {
                let is_block = if row == 1 { own.is_none() } else { (col + row) % 4 == 3 };
                let fill = ink.faded(is_block.into());
                items.push(Figure::Rectangle { area: square, radius: 0.0 }.outlined(fill, ink, 1.0));
            }
            let (text, colour) = match own {
                Some(letter) => (letter.to_string(), ink),
                None if self.is_crossword => continue,
                None => (char::from(FILLER[(row * columns + col) % FILLER.len()]).to_string(), dim),
            };
            items.push(Font::bold(cell * 0.56, colour).text(text, square.centre(), Align::Centre));
        }
        if !self.is_crossword {
            let ring = Figure::Capsule {
                from: area(1, 1).centre(),
                to: area(1, self.word.len()).centre(),
                radius: cell * 0.44,
            };
            items.push(ring.stroked(ink, cell * 0.06));
        }
        items
    }
}
