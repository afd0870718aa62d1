//! Outlines for word searches.

use std::sync::Arc;

use crate::model::text::{listed, quoted};
use crate::model::{Diagnostic, Grid, Pos};

/// Each cell is judged at this many points a side.
const SAMPLES: usize = 4;
/// A silhouette is reduced to this many pixels a side, which is more than any grid has cells.
const SILHOUETTE_SIDE: u32 = 512;
/// From half-way up, a pixel's alpha counts as opaque.
const OPAQUE: u8 = 128;
/// A picture's ground is dark only if more of its border than this is, in hundredths, since a dark figure may
/// reach the edges.
const DARK_BORDER: usize = 75;

/// Whether a point is inside. Both coordinates run from -1 to 1, with y downwards. Only exactly
/// rounded arithmetic is used, so that a shape is the same on every machine.
type Outline = fn(f64, f64) -> bool;

const BUILT_IN: [(&str, Outline); 10] = [
    ("circle", |x, y| disc(x, y, 1.02)),
    ("diamond", |x, y| x.abs() + y.abs() <= 1.08),
    ("heart", |x, y| {
        disc(x.abs() - 0.48, y + 0.44, 0.55) || (y > -0.3 && y < 1.08 - x.abs() * 1.27 && x.abs() < 0.92)
    }),
    ("star", |x, y| {
        polygon(
            x.abs(),
            y,
            &[(0.0, -1.15), (0.33, -0.4), (1.12, -0.33), (0.56, 0.26), (0.74, 1.08), (0.0, 0.62)],
        )
    }),
    ("triangle", |x, y| x.abs() * 2.0 <= y + 1.08),
    ("hexagon", |x, y| x.abs() + y.abs() / 2.0 <= 1.02),
    ("ring", |x, y| disc(x, y, 1.02) && !disc(x, y, 0.36)),
    ("cross", |x, y| x.abs().min(y.abs()) <= 0.45),
    ("house", |x, y| {
        if y < -0.1 { x.abs() <= (y + 1.06) * 1.15 } else { x.abs() <= 0.8 && (x.abs() > 0.2 || y < 0.55) }
    }),
    ("tree", |x, y| {
        let tier = |top: f64, bottom: f64| y >= top && y <= bottom && x.abs() <= (y - top) * 1.05;
        tier(-1.08, -0.3) || tier(-0.7, 0.2) || tier(-0.28, 0.72) || (y > 0.0 && x.abs() <= 0.2)
    }),
];

fn disc(x: f64, y: f64, radius: f64) -> bool {
    x * x + y * y <= radius * radius
}

fn polygon(x: f64, y: f64, corners: &[(f64, f64)]) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    // A ray from a point inside crosses an odd number of edges.
    let crossed = edges
        .filter(|&(&(x1, y1), &(x2, y2))| (y1 > y) != (y2 > y) && x < x1 + (y - y1) * (x2 - x1) / (y2 - y1));
    crossed.count() % 2 == 1
}

#[derive(Clone, Copy)]
struct Pixel {
    tone: u8,
    alpha: u8,
}

/// Which pixels are the figure, and not its ground.
fn figure(pixels: &Grid<Pixel>) -> Grid<bool> {
    if pixels.values().iter().any(|pixel| pixel.alpha < OPAQUE) {
        return pixels.map(|pixel| pixel.alpha >= OPAQUE);
    }
    let tones = || pixels.values().iter().map(|pixel| pixel.tone);
    let middle = tones().min().unwrap_or(0).midpoint(tones().max().unwrap_or(0));
    let is_dark = |pixel: Pixel| pixel.tone <= middle;
    let on_border =
        |pos: &Pos| [0, pixels.rows() - 1].contains(&pos.row) || [0, pixels.cols() - 1].contains(&pos.col);
    let border = || pixels.positions().filter(on_border);
    let is_ground_dark =
        border().filter(|&pos| is_dark(pixels[pos])).count() * 100 > border().count() * DARK_BORDER;
    pixels.map(|&pixel| is_dark(pixel) != is_ground_dark)
}

/// A figure without its margins; `None` if it is blank.
fn cropped(figure: &Grid<bool>) -> Option<Grid<bool>> {
    let inside = || figure.positions().filter(|&pos| figure[pos]);
    let range = |of: fn(Pos) -> usize| Some(inside().map(of).min()?..inside().map(of).max()? + 1);
    let (rows, cols) = (range(|pos| pos.row)?, range(|pos| pos.col)?);
    Some(Grid::from_fn(rows.len(), cols.len(), |pos| {
        figure[Pos::new(pos.row + rows.start, pos.col + cols.start)]
    }))
}

/// The outline of a word search: built in, or taken from a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape(Form);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    BuiltIn(usize),
    Silhouette(Arc<Grid<bool>>),
}

impl Shape {
    /// The names that [`Shape::named`] knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(name, _)| *name)
    }

    /// A built-in shape.
    pub fn named(name: &str) -> Result<Self, Diagnostic> {
        let index = Self::names().position(|known| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
            Diagnostic::error(format!("There is no shape or picture called {}.", quoted(name)))
                .with_hint(format!("The built-in shapes are {}.", listed(Self::names())))
        })?;
        Ok(Self(Form::BuiltIn(index)))
    }

    /// The figure in a PNG, JPEG, GIF or BMP file: what is opaque if some of it is transparent, and
    /// otherwise what stands out from the border.
    pub fn from_image(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let picture = crate::format::picture::read(bytes, SILHOUETTE_SIDE)?.into_luma_alpha8();
        let pixels = Grid::from_fn(picture.height() as usize, picture.width() as usize, |pos| {
            let [tone, alpha] = picture.get_pixel(pos.col as u32, pos.row as u32).0;
            Pixel { tone, alpha }
        });
        cropped(&figure(&pixels)).map(Self::of_mask).ok_or_else(|| {
            Diagnostic::error("The picture is blank.").with_hint("Use a dark figure on a light ground.")
        })
    }

    /// The outline of an existing grid.
    pub(crate) fn of_mask(mask: Grid<bool>) -> Self {
        Self(Form::Silhouette(Arc::new(mask)))
    }

    /// `None` for a picture's.
    pub(crate) fn name(&self) -> Option<&'static str> {
        if let Form::BuiltIn(index) = self.0 { Some(BUILT_IN[index].0) } else { None }
    }

    /// A picture's figure: for each row, the lengths of its runs outside and inside in turn.
    pub(crate) fn runs(&self) -> Vec<Vec<usize>> {
        let Form::Silhouette(figure) = &self.0 else { return Vec::new() };
        let runs = |row: &[bool]| {
            let mut runs = if row[0] { vec![0] } else { Vec::new() };
            runs.extend(row.chunk_by(|a, b| a == b).map(<[bool]>::len));
            runs
        };
        figure.lines().map(runs).collect()
    }

    /// `None` unless the rows are of one width, and of a size that [`Self::runs`] could have given.
    pub(crate) fn from_runs(runs: &[Vec<usize>]) -> Option<Self> {
        let width = |row: &Vec<usize>| row.iter().try_fold(0_usize, |sum, &run| sum.checked_add(run));
        let cols = width(runs.first()?)
            .filter(|&cols| cols > 0 && cols.max(runs.len()) <= SILHOUETTE_SIDE as usize)?;
        let pixels = |row: &Vec<usize>| -> Option<Vec<bool>> {
            let of_run = |(nth, &run): (usize, &usize)| std::iter::repeat_n(nth % 2 == 1, run);
            (width(row) == Some(cols)).then(|| row.iter().enumerate().flat_map(of_run).collect())
        };
        let rows: Vec<Vec<bool>> = runs.iter().map(pixels).collect::<Option<_>>()?;
        Some(Self::of_mask(Grid::from_fn(rows.len(), cols, |pos| rows[pos.row][pos.col])))
    }

    /// Which cells of a grid are inside.
    pub(crate) fn mask(&self, rows: usize, cols: usize) -> Grid<bool> {
        Grid::from_fn(rows, cols, |pos| {
            let at = |cell: usize, sample: usize, cells: usize| {
                (2.0 * (cell * SAMPLES + sample) as f64 + 1.0 - (cells * SAMPLES) as f64)
                    / (cells * SAMPLES) as f64
            };
            let inside = |sample: &usize| {
                let (x, y) = (at(pos.col, sample % SAMPLES, cols), at(pos.row, sample / SAMPLES, rows));
                self.contains(x, y, cols as f64 / rows as f64)
            };
            (0..SAMPLES * SAMPLES).filter(inside).count() * 2 >= SAMPLES * SAMPLES
        })
    }

    fn contains(&self, x: f64, y: f64, grid_aspect: f64) -> bool {
        match &self.0 {
            Form::BuiltIn(index) => BUILT_IN[*index].1(x, y),
            Form::Silhouette(figure) => {
                // A picture keeps its proportions, centred in the grid.
                let stretch = grid_aspect * figure.rows() as f64 / figure.cols() as f64;
                let (x, y) = (x * stretch.max(1.0), y / stretch.min(1.0));
                // Rounding can carry a point that is just inside the far edge onto it.
                let pixel =
                    |at: f64, pixels: usize| (((at + 1.0) / 2.0 * pixels as f64) as usize).min(pixels - 1);
                x.abs() < 1.0
                    && y.abs() < 1.0
                    && figure[Pos::new(pixel(y, figure.rows()), pixel(x, figure.cols()))]
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Grid, Pos, Shape};

    #[test]
    fn a_point_on_the_far_edge_of_a_picture_is_judged_like_one_on_the_near_edge() {
        let mask = Shape::of_mask(Grid::from_fn(12, 11, |_| true)).mask(15, 15);
        assert!(mask[Pos::new(7, 7)]);
        assert_eq!(mask, mask.mirrored());
    }
}
