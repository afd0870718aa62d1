//! A figure as a path, for the exporters that draw paths.

use crate::scene::{Align, Figure, Point};

/// How far a Bézier control point reaches to make a quarter circle.
const KAPPA: f32 = 0.552_284_8;

pub enum Step {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

pub fn steps(figure: Figure) -> Vec<Step> {
    match figure {
        Figure::Line { from, to } => vec![Step::Move(from), Step::Line(to)],
        Figure::Rectangle { area, radius } => {
            let inner = area.grown(-radius);
            let corners = [
                (inner.right(), inner.y),
                (inner.right(), inner.bottom()),
                (inner.x, inner.bottom()),
                (inner.x, inner.y),
            ];
            rounded(corners, (0.0, -radius))
        }
        Figure::OpenRing { centre, radius, gap } => {
            let start = if gap == Align::Left { (0.0, -radius) } else { (radius, 0.0) };
            quarters(&[centre; 3], start)
        }
        Figure::Capsule { from, to, radius } => {
            let (dx, dy) = (to.0 - from.0, to.1 - from.1);
            let length = dx.hypot(dy);
            rounded(
                [to, to, from, from],
                if length > 0.0 { (dy * radius / length, -dx * radius / length) } else { (0.0, -radius) },
            )
        }
    }
}

fn rounded(corners: [Point; 4], out: Point) -> Vec<Step> {
    let mut steps = quarters(&corners, out);
    steps.push(Step::Close);
    steps
}

/// A quarter circle clockwise round each centre, the first starting `out` from it.
fn quarters(centres: &[Point], mut out: Point) -> Vec<Step> {
    let mut steps = Vec::new();
    for &(x, y) in centres {
        let next = (-out.1, out.0);
        let at = |own: f32, other: f32| (x + out.0 * own + next.0 * other, y + out.1 * own + next.1 * other);
        steps.push(if steps.is_empty() { Step::Move(at(1.0, 0.0)) } else { Step::Line(at(1.0, 0.0)) });
        if out != (0.0, 0.0) {
            steps.push(Step::Curve(at(1.0, KAPPA), at(KAPPA, 1.0), at(0.0, 1.0)));
        }
        out = next;
    }
    steps
}

/// tiny-skia's and krilla's builders have the same methods but share no trait.
macro_rules! build_path {
    ($builder:ty, $figure:expr) => {{
        use $crate::export::outline::{Step, steps};
        let mut path = <$builder>::new();
        for step in steps($figure) {
            match step {
                Step::Move((x, y)) => path.move_to(x, y),
                Step::Line((x, y)) => path.line_to(x, y),
                Step::Curve(a, b, end) => path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1),
                Step::Close => path.close(),
            }
        }
        path.finish()
    }};
}
pub(crate) use build_path;
