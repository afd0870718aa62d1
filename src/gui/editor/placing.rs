//! Where a word goes while it is being moved or turned. It always stays inside the grid.

use egui::{Vec2, vec2};

use crate::model::{Direction, Pos, Span};

/// A grip within this many cells of a word's end turns it, and anywhere else moves it.
const END_REACH: f32 = 0.3;
/// In radians. It makes the way that a word runs already count as a whole turn.
const LEAST_TURN: f32 = 0.1;

#[derive(Clone, Copy)]
pub enum Grip {
    /// Held at this point, in cells from the centre of its first letter.
    Body(Vec2),
    Start,
    End,
}

/// The room that a word has, and the ways that it may run.
pub struct Room {
    pub rows: usize,
    pub cols: usize,
    pub ways: Vec<Direction>,
}

/// A cell's centre, in cells from the first cell's.
pub fn point(pos: Pos) -> Vec2 {
    vec2(pos.col as f32, pos.row as f32)
}

fn step(way: Direction) -> Vec2 {
    vec2(way.step().1 as f32, way.step().0 as f32)
}

impl Grip {
    pub fn at(span: Span, pointer: Vec2) -> Self {
        let offset = pointer - point(span.start());
        let step = step(span.direction());
        match offset.dot(step) / step.length_sq() {
            along if along < END_REACH => Self::Start,
            along if along > (span.length() - 1) as f32 - END_REACH => Self::End,
            _ => Self::Body(offset),
        }
    }
}

impl Room {
    /// The word that lay on `span`, with its grip at the pointer.
    pub fn dragged(&self, span: Span, grip: Grip, pointer: Vec2) -> Option<Span> {
        let (start, end, length) = (point(span.start()), point(span.end()), span.length());
        match grip {
            Grip::Body(offset) => self.inside(pointer - offset, span.direction(), length),
            Grip::End => self.inside(start, self.nearest_way(pointer - start)?, length),
            Grip::Start => {
                let way = self.nearest_way(end - pointer)?;
                self.inside(end - step(way) * (length - 1) as f32, way, length)
            }
        }
    }

    pub fn moved(&self, span: Span, way: Direction) -> Option<Span> {
        self.inside(point(span.start()) + step(way), span.direction(), span.length())
    }

    /// About its first letter, to the next way that it fits, clockwise or back.
    pub fn turned(&self, span: Span, is_clockwise: bool) -> Option<Span> {
        let turn = |way: &Direction| {
            let angle = step(*way).angle() - step(span.direction()).angle();
            let angle = if is_clockwise { angle } else { -angle };
            (angle - LEAST_TURN).rem_euclid(std::f32::consts::TAU)
        };
        let mut ways = self.ways.clone();
        ways.sort_by(|a, b| turn(a).total_cmp(&turn(b)));
        ways.into_iter().find_map(|way| self.inside(point(span.start()), way, span.length()))
    }

    fn nearest_way(&self, heading: Vec2) -> Option<Direction> {
        let agreement = |way: &Direction| step(*way).normalized().dot(heading);
        self.ways.iter().copied().max_by(|a, b| agreement(a).total_cmp(&agreement(b)))
    }

    /// Starts as near to `start` as the edges allow.
    fn inside(&self, start: Vec2, way: Direction, length: usize) -> Option<Span> {
        let reach = step(way) * (length - 1) as f32;
        let least = (-reach).max(Vec2::ZERO);
        let most = vec2(self.cols as f32 - 1.0, self.rows as f32 - 1.0) - reach.max(Vec2::ZERO);
        if least.x > most.x || least.y > most.y {
            return None;
        }
        let start = start.round().clamp(least, most);
        Span::along(Pos::new(start.y as usize, start.x as usize), way, length)
    }
}
