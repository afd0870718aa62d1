//! Small pictures, drawn so that they need no font.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

const LINE: f32 = 1.6;

/// It points along `heading`, which is one unit long.
pub fn chevron(painter: &Painter, centre: Pos2, heading: Vec2, colour: Color32) {
    let (tip, wing) = (centre + heading * 2.5, heading.rot90() * 4.5);
    let back = tip - heading * 4.5;
    painter.add(Shape::line(vec![back - wing, tip, back + wing], Stroke::new(LINE, colour)));
}

pub fn tick(painter: &Painter, centre: Pos2, colour: Color32) {
    let points = [vec2(-4.0, 0.2), vec2(-1.2, 3.0), vec2(4.2, -3.0)].map(|point| centre + point);
    painter.add(Shape::line(points.into(), Stroke::new(2.0, colour)));
}

/// A plus, or a minus.
pub fn sign(painter: &Painter, centre: Pos2, is_plus: bool, colour: Color32) {
    line_through(painter, centre, vec2(5.0, 0.0), colour);
    if is_plus {
        line_through(painter, centre, vec2(0.0, 5.0), colour);
    }
}

pub fn cross(painter: &Painter, centre: Pos2, colour: Color32) {
    line_through(painter, centre, vec2(4.0, 4.0), colour);
    line_through(painter, centre, vec2(4.0, -4.0), colour);
}

fn line_through(painter: &Painter, centre: Pos2, arm: Vec2, colour: Color32) {
    painter.line_segment([centre - arm, centre + arm], Stroke::new(LINE, colour));
}

pub fn lock(painter: &Painter, centre: Pos2, colour: Color32) {
    let shackle = Rect::from_center_size(centre - vec2(0.0, 2.0), vec2(6.0, 9.0));
    painter.rect_stroke(shackle, 3.0, Stroke::new(LINE, colour), StrokeKind::Middle);
    painter.rect_filled(Rect::from_center_size(centre + vec2(0.0, 2.5), vec2(12.0, 9.0)), 2.0, colour);
}

/// A few blocks, or a circled word, on a square of colour.
pub fn emblem(painter: &Painter, square: Rect, colour: Color32, is_crossword: bool) {
    painter.rect_filled(square, square.width() * 0.22, colour);
    let pitch = square.width() * 0.22;
    for (row, col) in (-1..=1_i8).flat_map(|row| (-1..=1_i8).map(move |col| (row, col))) {
        let centre = square.center() + vec2(col.into(), row.into()) * pitch;
        let is_lit = if is_crossword { row != col || row == 0 } else { row == -col };
        let ink = Color32::WHITE.gamma_multiply(if is_lit { 1.0 } else { 0.35 });
        if is_crossword {
            painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(pitch - 1.5)), 1.5, ink);
        } else {
            painter.circle_filled(centre, pitch * 0.2, ink);
        }
    }
    if !is_crossword {
        let reach = vec2(pitch, -pitch);
        let line = Stroke::new(LINE, Color32::WHITE);
        painter.add(super::paint::capsule(
            square.center() - reach,
            square.center() + reach,
            pitch * 0.52,
            Color32::TRANSPARENT,
            line,
        ));
    }
}
