//! The coloured pictures on cards.

use egui::{Align2, Color32, CornerRadius, Painter, Rect, Stroke, Vec2, vec2};

use crate::gui::theme::bold;
use crate::gui::{icons, paint, widgets};
use crate::model::text::stable_hash;
use crate::model::{Letter, Word};

/// Each is dark enough for white letters.
const COLOURS: [Color32; 7] = [
    Color32::from_rgb(0xb3, 0x32, 0x2c),
    Color32::from_rgb(0x16, 0x75, 0x8a),
    Color32::from_rgb(0x4c, 0x3f, 0x9e),
    Color32::from_rgb(0x3f, 0x7d, 0x26),
    Color32::from_rgb(0xb8, 0x47, 0x1e),
    Color32::from_rgb(0x24, 0x5c, 0xb3),
    Color32::from_rgb(0xa0, 0x33, 0x68),
];
const FILLER: &[u8] = b"AESCTLERNIHODAMTRUESLP";
/// A circled word has so many letters, if one does.
const WORD_LENGTHS: std::ops::RangeInclusive<usize> = 4..=5;
/// The cells of a larger grid would be specks.
const MOST_CELLS_A_SIDE: usize = 9;

#[derive(Clone)]
pub struct Art {
    colour: Color32,
    motif: Motif,
}

#[derive(Clone)]
enum Motif {
    Circled(Vec<Letter>),
    /// A crossword with so many cells a side.
    Grid(usize),
}

/// A colour that a name always gets.
pub fn colour_of(name: &str) -> Color32 {
    COLOURS[stable_hash(name).bytes().map(usize::from).sum::<usize>() % COLOURS.len()]
}

impl Art {
    /// One of these words, circled, on the `nth` colour.
    pub fn search(nth: usize, words: &[Word]) -> Self {
        let word = words
            .iter()
            .find(|word| WORD_LENGTHS.contains(&word.len()))
            .or(words.iter().min_by_key(|word| word.len()));
        let letters = word.map(|word| word.letters().to_vec()).unwrap_or_default();
        Self { colour: COLOURS[nth % COLOURS.len()], motif: Motif::Circled(letters) }
    }

    pub fn crossword(nth: usize, side: usize) -> Self {
        let odd_side = side.min(MOST_CELLS_A_SIDE) | 1;
        Self { colour: COLOURS[nth % COLOURS.len()], motif: Motif::Grid(odd_side) }
    }

    pub fn paint_emblem(&self, painter: &Painter, square: Rect) {
        icons::emblem(painter, square, self.colour, matches!(self.motif, Motif::Grid(_)));
    }

    /// Across the top of a card.
    pub fn paint(&self, painter: &Painter, rect: Rect) {
        let corners = CornerRadius { sw: 0, se: 0, ..CornerRadius::same(widgets::CARD_RADIUS) };
        painter.rect_filled(rect, corners, self.colour);
        match &self.motif {
            Motif::Circled(letters) => circled(painter, rect, letters),
            Motif::Grid(side) => grid(painter, rect, *side),
        }
    }
}

/// Three rows of letters, with the word in the middle one.
fn circled(painter: &Painter, rect: Rect, word: &[Letter]) {
    let columns = word.len() + 2;
    let pitch = (rect.width() / (columns as f32 + 0.4)).min(rect.height() / 3.4).floor();
    let at = |row: usize, col: usize| {
        rect.center() + vec2(col as f32 - (columns - 1) as f32 / 2.0, row as f32 - 1.0) * pitch
    };
    let stroke = Stroke::new(2.0, Color32::WHITE);
    painter.add(paint::capsule(
        at(1, 1),
        at(1, word.len()),
        pitch * 0.46,
        Color32::from_white_alpha(36),
        stroke,
    ));
    for (row, col) in (0..3).flat_map(|row| (0..columns).map(move |col| (row, col))) {
        let (text, ink) = if row == 1 && (1..=word.len()).contains(&col) {
            (word[col - 1].to_string(), Color32::WHITE)
        } else {
            let filler = char::from(FILLER[(row * columns + col) % FILLER.len()]);
            (filler.to_string(), Color32::from_white_alpha(70))
        };
        painter.text(at(row, col), Align2::CENTER_CENTER, text, bold((pitch * 0.56).round()), ink);
    }
}

fn grid(painter: &Painter, rect: Rect, side: usize) {
    let pitch = (rect.height() * 0.7 / side as f32).floor();
    let corner = (rect.center() - Vec2::splat(pitch * side as f32 / 2.0)).round();
    let is_block = |row: usize, col: usize| match side {
        ..=5 => (row, col) == (0, 0),
        _ => [(0, 4), (1, 4), (3, 0), (3, 5), (2, 7)].contains(&(row, col)),
    };
    for (row, col) in (0..side).flat_map(|row| (0..side).map(move |col| (row, col))) {
        let is_dim = is_block(row, col) || is_block(side - 1 - row, side - 1 - col);
        let cell =
            Rect::from_min_size(corner + vec2(col as f32, row as f32) * pitch, Vec2::splat(pitch - 1.0));
        painter.rect_filled(cell, pitch * 0.14, Color32::from_white_alpha(if is_dim { 50 } else { 245 }));
    }
}
