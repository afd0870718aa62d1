//! Turns a wobbly drag into a straight selection.

use crate::model::{Direction, Grid, Letter, Pos, Span};

/// The run from `anchor` that comes nearest to a point, staying inside the grid and its shape.
/// The point is measured in cells from the anchor's centre, as (down, right).
pub fn snap(grid: &Grid<Option<Letter>>, anchor: Pos, (down, right): (f32, f32)) -> Option<Span> {
    let measure = |way: Direction| {
        let (rows, cols) = (way.step().0 as f32, way.step().1 as f32);
        let squared = rows * rows + cols * cols;
        let along = down * rows + right * cols;
        (way, along / squared.sqrt(), along / squared)
    };
    let (way, _, steps) = Direction::ALL.into_iter().map(measure).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let inside = grid.ray(anchor, way).take_while(|&pos| grid[pos].is_some());
    // Anywhere within the anchor's own cell is still the anchor.
    let steps = if down.abs().max(right.abs()) <= 0.5 { 0 } else { steps.round() as usize };
    Span::new(anchor, inside.take(steps + 1).last()?)
}
