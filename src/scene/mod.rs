//! What is drawn, as data. The window and every exporter only draw a [`Scene`].

pub(crate) mod board;
pub(crate) mod book;
mod columns;
pub(crate) mod fonts;
pub(crate) mod key;
pub(crate) mod lists;
mod pages;
pub(crate) mod palette;
mod print_options;
mod shading;
mod sheets;
pub(crate) mod squares;
pub(crate) mod typefaces;
mod worksheet;
pub(crate) mod wrapping;

pub(crate) use palette::{Colour, Palette};
pub use print_options::{Paper, PrintOptions};
pub(crate) use sheets::sheets;
pub(crate) use worksheet::picture;

/// (x, y), with y downwards. On paper the unit is the point.
pub type Point = (f32, f32);

/// Half the height of Inter's capitals, in ems: from a line's visual middle to its baseline.
pub const HALF_CAP_HEIGHT: f32 = 0.364;

/// How far italics lean for their height, as Inter's own do.
pub const SLANT: f32 = 0.17;

/// From one line of text to the next, in ems.
const LINE_HEIGHT: f32 = 1.3;
/// Lengths that differ by less than this differ only by rounding.
const ROUNDING: f32 = 0.01;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn grown(self, by: f32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2.0 * by, self.height + 2.0 * by)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How far along a width the anchor is.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }

    pub fn mirrored(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Centre => Self::Centre,
            Self::Right => Self::Left,
        }
    }
}

/// One line of text. `at` is level with the middle of its capitals.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    pub at: Point,
    pub align: Align,
    pub font: Font,
}

impl Text {
    /// Where the baseline starts, for a line of this width.
    pub fn origin(&self, width: f32) -> Point {
        (self.at.0 - width * self.align.share(), self.at.1 + self.font.size * HALF_CAP_HEIGHT)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
    /// Its upright letters lean by [`SLANT`], and keep their widths.
    pub italic: bool,
    pub colour: Colour,
}

impl Font {
    pub fn regular(size: f32, colour: Colour) -> Self {
        Self { size, bold: false, italic: false, colour }
    }

    pub fn bold(size: f32, colour: Colour) -> Self {
        Self { bold: true, ..Self::regular(size, colour) }
    }

    pub fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    pub fn text(self, text: impl Into<String>, at: Point, align: Align) -> Item {
        Item::Text(Text { text: text.into(), at, align, font: self })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Rectangle {
        area: Area,
        radius: f32,
    },
    /// With square ends.
    Line {
        from: Point,
        to: Point,
    },
    /// A circle without its upper quarter on one side, where a cell's number stands.
    OpenRing {
        centre: Point,
        radius: f32,
        gap: Align,
    },
    /// All points within `radius` of a line: one shape, so that its tint is even.
    Capsule {
        from: Point,
        to: Point,
        radius: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Figure {
        figure: Figure,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    Text(Text),
    /// Turned a quarter clockwise about its anchor, as on a spine.
    Sideways(Text),
    /// A JPEG of the area's own shape.
    Picture {
        area: Area,
        jpeg: std::sync::Arc<Vec<u8>>,
    },
}

impl Figure {
    fn circle(centre: Point, radius: f32) -> Self {
        Self::Capsule { from: centre, to: centre, radius }
    }

    pub fn filled(self, fill: Colour) -> Item {
        Item::Figure { figure: self, fill: Some(fill), pen: None }
    }

    pub fn stroked(self, colour: Colour, width: f32) -> Item {
        Item::Figure { figure: self, fill: None, pen: Some(Pen { colour, width }) }
    }

    pub fn outlined(self, fill: Colour, colour: Colour, width: f32) -> Item {
        Item::Figure {
            figure: self,
            fill: Some(fill).filter(|fill| fill.alpha > 0),
            pen: Some(Pen { colour, width }),
        }
    }
}

/// A page or a picture: items in painting order.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub background: Option<Colour>,
    pub items: Vec<Item>,
    pub bookmark: Option<String>,
}
