//! Draws scene items on screen.

use std::collections::HashMap;
use std::f32::consts::PI;
use std::sync::Arc;

use egui::{Color32, Galley, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::bidi;
use super::theme::{bold, regular};
use crate::game::Game;
use crate::scene::board::{Board, Emphasis};
use crate::scene::{Align, Area, Figure, Item, Palette};

/// Smaller letters are only specks.
pub const SMALLEST_LETTER: f32 = 4.0;
const LARGEST_FITTED_CELL: f32 = 56.0;
/// A fitted grid's letters keep this size for as long as they take no more than that share of a cell.
const LEGIBLE_LETTER: f32 = 7.0;
const MOST_LETTER_SHARE: f32 = 0.72;
/// Text is set in steps of a quarter point, so that zooming does not fill the glyph atlas with sizes.
const STEPS_PER_POINT: f32 = 4.0;

pub fn rect(area: Area) -> Rect {
    Rect::from_min_size(pos2(area.x, area.y), vec2(area.width, area.height))
}

pub fn area(rect: Rect) -> Area {
    Area::new(rect.left(), rect.top(), rect.width(), rect.height())
}

fn point((x, y): (f32, f32)) -> Pos2 {
    pos2(x, y)
}

pub fn items(painter: &Painter, items: &[Item]) {
    // A grid has thousands of letters but only a few different ones.
    let mut galleys = HashMap::new();
    let mut shapes = Vec::with_capacity(items.len());
    for item in items {
        match item {
            Item::Figure { figure, fill, pen } => {
                let fill = fill.map_or(Color32::TRANSPARENT, Color32::from);
                let stroke = pen.map_or(Stroke::NONE, |pen| Stroke::new(pen.width, pen.colour));
                shapes.push(shape_of(figure, fill, stroke));
            }
            Item::Text(text) => {
                let steps = (text.font.size * STEPS_PER_POINT).round().max(STEPS_PER_POINT);
                let key = (text.text.as_str(), steps as u32, text.font.bold);
                let galley = galleys.entry(key).or_insert_with(|| {
                    let size = steps / STEPS_PER_POINT;
                    let font = if text.font.bold { bold(size) } else { regular(size) };
                    painter.layout_no_wrap(bidi::in_order(&text.text).into(), font, Color32::PLACEHOLDER)
                });
                let corner = point(text.origin(galley.size().x)) - vec2(0.0, baseline(galley));
                shapes.push(Shape::galley(corner, galley.clone(), text.font.colour.into()));
            }
            // Only covers have these, and they are shown as a `Sheet`.
            Item::Sideways(_) | Item::Picture { .. } => {}
        }
    }
    painter.extend(shapes);
}

fn shape_of(figure: &Figure, fill: Color32, stroke: Stroke) -> Shape {
    match *figure {
        Figure::Rectangle { area, radius } => {
            egui::epaint::RectShape::new(rect(area), radius, fill, stroke, StrokeKind::Middle).into()
        }
        Figure::Line { from, to } => Shape::line_segment([point(from), point(to)], stroke),
        Figure::OpenRing { centre, radius, gap } => {
            let start = if gap == Align::Left { -PI / 2.0 } else { 0.0 };
            Shape::line(arc(point(centre), radius, start, 1.5 * PI).collect(), stroke)
        }
        Figure::Capsule { from, to, radius } => capsule(point(from), point(to), radius, fill, stroke),
    }
}

fn baseline(galley: &Galley) -> f32 {
    galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y)
}

/// Text with the middle of its left edge at `start`.
pub fn text_from(painter: &Painter, start: Pos2, galley: Arc<Galley>, ink: impl Into<Color32>) {
    painter.galley(start - vec2(0.0, galley.size().y / 2.0), galley, ink.into());
}

pub fn capsule(from: Pos2, to: Pos2, radius: f32, fill: Color32, stroke: Stroke) -> Shape {
    if from == to {
        return egui::epaint::CircleShape { center: from, radius, fill, stroke }.into();
    }
    let heading = (to - from).angle();
    let cap = |centre, start| arc(centre, radius, start, PI);
    Shape::convex_polygon(
        cap(to, heading - PI / 2.0).chain(cap(from, heading + PI / 2.0)).collect(),
        fill,
        stroke,
    )
}

/// Clockwise, with angles in radians.
fn arc(centre: Pos2, radius: f32, start: f32, sweep: f32) -> impl Iterator<Item = Pos2> {
    let steps = (radius.clamp(4.0, 20.0) * sweep / PI).round() as usize;
    (0..=steps).map(move |step| centre + radius * Vec2::angled(start + sweep * step as f32 / steps as f32))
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
    let letter = board.letter.max((cell * MOST_LETTER_SHARE).min(LEGIBLE_LETTER));
    board.letter = if letter >= SMALLEST_LETTER { letter } else { 0.0 };
    board
}

pub fn board(painter: &Painter, board: &Board<'_>, game: &Game, emphasis: Emphasis) {
    let mut drawn = Vec::new();
    board.draw(game, emphasis, &mut drawn);
    items(painter, &drawn);
}
