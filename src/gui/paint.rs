//! Draws scene items on screen.

use std::collections::HashMap;
use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::bidi;
use super::theme::{bold, regular};
use crate::game::Game;
use crate::scene::board::{Board, Emphasis};
use crate::scene::{Area, Figure, Item, Palette};

/// Smaller letters are only specks.
pub const SMALLEST_LETTER: f32 = 4.0;
const LARGEST_FITTED_CELL: f32 = 56.0;

pub fn rect(area: Area) -> Rect {
    Rect::from_min_size(pos2(area.x, area.y), vec2(area.width, area.height))
}

pub fn area(rect: Rect) -> Area {
    Area::new(rect.left(), rect.top(), rect.width(), rect.height())
}

pub fn items(painter: &Painter, items: &[Item]) {
    let point = |(x, y)| pos2(x, y);
    // A grid has thousands of letters but only a few different ones.
    let mut galleys = HashMap::new();
    let shapes: Vec<Shape> = items
        .iter()
        .map(|item| match item {
            Item::Figure { figure, fill, pen } => {
                let fill = fill.map_or(Color32::TRANSPARENT, Color32::from);
                let stroke = pen.map_or(Stroke::NONE, |pen| Stroke::new(pen.width, pen.colour));
                match *figure {
                    Figure::Rectangle { area, radius } => {
                        egui::epaint::RectShape::new(rect(area), radius, fill, stroke, StrokeKind::Middle)
                            .into()
                    }
                    Figure::Line { from, to } => Shape::line_segment([point(from), point(to)], stroke),
                    Figure::Capsule { from, to, radius } => {
                        capsule(point(from), point(to), radius, fill, stroke)
                    }
                }
            }
            // Only covers have these, and they are shown as a `Sheet`.
            Item::Sideways(_) | Item::Picture { .. } => Shape::Noop,
            Item::Text(text) => {
                // Rounded, so that zooming does not fill the glyph atlas with sizes.
                let quarters = (text.font.size * 4.0).round().max(4.0);
                let galley = galleys
                    .entry((text.text.as_str(), quarters as u32, text.font.bold))
                    .or_insert_with(|| {
                        let font =
                            if text.font.bold { bold(quarters / 4.0) } else { regular(quarters / 4.0) };
                        painter.layout_no_wrap(bidi::in_order(&text.text).into(), font, Color32::PLACEHOLDER)
                    });
                let baseline =
                    galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
                Shape::galley(
                    point(text.origin(galley.size().x)) - vec2(0.0, baseline),
                    galley.clone(),
                    text.font.colour.into(),
                )
            }
        })
        .collect();
    painter.extend(shapes);
}

pub fn capsule(from: Pos2, to: Pos2, radius: f32, fill: Color32, stroke: Stroke) -> Shape {
    if from == to {
        return egui::epaint::CircleShape { center: from, radius, fill, stroke }.into();
    }
    let (heading, steps) = ((to - from).angle(), (radius as usize).clamp(4, 20));
    let cap = |centre: Pos2, start: f32| {
        (0..=steps).map(move |step| centre + radius * Vec2::angled(start + PI * step as f32 / steps as f32))
    };
    Shape::convex_polygon(
        cap(to, heading - PI / 2.0).chain(cap(from, heading + PI / 2.0)).collect(),
        fill,
        stroke,
    )
}

/// What a grid lies on. A free-form crossword lies on the desk, so that its holes do not look like cells.
pub fn card(painter: &Painter, rect: Rect, game: &Game, palette: &Palette) {
    if !game.puzzle().as_crossword().is_some_and(|crossword| crossword.has_gaps()) {
        painter.rect(rect, 14.0, palette.card, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    }
}

/// A whole grid's cells, as large as fit.
pub fn fitted<'a>(game: &Game, space: Rect, palette: &'a Palette) -> Board<'a> {
    let (rows, cols) = game.puzzle().size();
    let cell =
        (space.width() / cols as f32).min(space.height() / rows as f32).clamp(0.1, LARGEST_FITTED_CELL);
    let corner = space.center() - vec2(cols as f32, rows as f32) * cell / 2.0;
    let mut board = Board::whole(game.puzzle(), (corner.x, corner.y), cell, palette);
    board.letter =
        Some(board.letter.max((cell * 0.72).min(7.0))).filter(|&size| size >= SMALLEST_LETTER).unwrap_or(0.0);
    board
}

pub fn board(painter: &Painter, board: &Board<'_>, game: &Game, emphasis: Emphasis) {
    let mut drawn = Vec::new();
    board.draw(game, emphasis, &mut drawn);
    items(painter, &drawn);
}
