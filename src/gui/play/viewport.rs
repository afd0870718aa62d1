//! Which part of the grid is on screen, and how large.

use egui::{Rect, Vec2, vec2};

use crate::model::Pos;

const SMALLEST_CELL: f32 = 0.5;
const LARGEST_CELL: f32 = 140.0;
/// A fitted grid never has larger cells than this.
const LARGEST_FITTED_CELL: f32 = 92.0;
/// Larger fitted cells are cut to whole points, which keeps crossword lines even.
const LARGEST_UNROUNDED_CELL: f32 = 12.0;

#[derive(Default)]
pub struct Viewport {
    /// The cell size that the player has zoomed to.
    chosen: Option<f32>,
    cell: f32,
    /// The point of the grid at the view's top left, in cells.
    scroll: Vec2,
    wanted: Option<Pos>,
    /// The part of the screen that shows cells.
    view: Option<Rect>,
}

impl Viewport {
    pub fn zoom(&mut self, factor: f32) {
        self.zoom_about(factor, self.view.map_or(Vec2::ZERO, |view| view.size() / 2.0));
    }

    /// `fixed` is measured from the view's top left, and stays over the same cell.
    pub fn zoom_about(&mut self, factor: f32, fixed: Vec2) {
        let cell = (self.cell * factor).clamp(SMALLEST_CELL, LARGEST_CELL);
        self.scroll += fixed / self.cell.max(SMALLEST_CELL) - fixed / cell;
        (self.chosen, self.cell) = (Some(cell), cell);
    }

    /// A cell is never smaller than fits, so the least size stands for that in any window.
    pub fn fit(&mut self) {
        self.chosen = Some(0.0);
    }

    pub fn pan(&mut self, by: Vec2) {
        self.scroll -= by / self.cell.max(SMALLEST_CELL);
    }

    pub fn bring_into_view(&mut self, pos: Pos) {
        self.wanted = Some(pos);
    }

    /// Places the grid in a space. Returns the view, the first cell's corner and the cell size.
    /// Until the player zooms, a grid that would fit only with cells under `legible` scrolls instead.
    pub fn arrange(
        &mut self,
        space: Rect,
        (rows, cols): (usize, usize),
        legible: f32,
    ) -> (Rect, egui::Pos2, f32) {
        let cells = vec2(cols as f32, rows as f32);
        let fitted = (space.size() / cells).min_elem().clamp(SMALLEST_CELL, LARGEST_FITTED_CELL);
        self.cell = self.chosen.unwrap_or(legible).max(fitted);
        if self.cell == fitted && fitted > LARGEST_UNROUNDED_CELL {
            self.cell = fitted.floor();
        }
        let size = (cells * self.cell).min(space.size().max(Vec2::splat(1.0)));
        let view = Rect::from_min_size((space.center() - size / 2.0).round(), size);
        let shown = size / self.cell;
        if let Some(pos) = self.wanted.take() {
            // With a cell to spare on every side.
            let at = vec2(pos.col as f32, pos.row as f32);
            self.scroll = self.scroll.min(at - Vec2::splat(1.0)).max(at + Vec2::splat(2.0) - shown);
        }
        self.scroll = self.scroll.min(cells - shown).max(Vec2::ZERO);
        self.view = Some(view);
        (view, view.min - self.scroll * self.cell, self.cell)
    }
}
