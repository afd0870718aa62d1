use std::collections::HashMap;
use std::io::Cursor;

use image::RgbaImage;
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use tiny_skia::{
    FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, PixmapPaint, PixmapRef, Stroke, Transform,
};

use super::outline::build_path;
use crate::model::Diagnostic;
use crate::scene::fonts::Fonts;
use crate::scene::typefaces::Face;
use crate::scene::{Area, Colour, Figure, Item, Pen, SLANT, Scene, Text};

const LEAST_WIDTH: f32 = 1800.0;
const PIXELS_PER_POINT: f32 = 3.0;
const MOST_PIXELS: f32 = 120e6;

/// Sharp enough to print, and never narrower than [`LEAST_WIDTH`].
pub fn full_size(scene: &Scene, fonts: &Fonts) -> Result<RgbaImage, Diagnostic> {
    let affordable = (MOST_PIXELS / (scene.width * scene.height)).sqrt();
    render(scene, PIXELS_PER_POINT.min(affordable).max(LEAST_WIDTH / scene.width), fonts)
}

pub fn encode(picture: &RgbaImage) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Cursor::new(Vec::new());
    picture
        .write_to(&mut bytes, image::ImageFormat::Png)
        .map_err(|error| Diagnostic::error(format!("The picture could not be made: {error}.")))?;
    Ok(bytes.into_inner())
}

pub fn render(scene: &Scene, scale: f32, fonts: &Fonts) -> Result<RgbaImage, Diagnostic> {
    let too_large =
        || Diagnostic::error("The picture would be too large.").with_hint("Export a PDF instead.");
    let (width, height) = ((scene.width * scale).round() as u32, (scene.height * scale).round() as u32);
    if width as f32 * height as f32 > 2.0 * MOST_PIXELS {
        return Err(too_large());
    }
    let mut pixmap = Pixmap::new(width, height).ok_or_else(too_large)?;
    if let Some(background) = scene.background {
        pixmap.fill(colour(background));
    }
    let mut canvas = Canvas { pixmap, scale, fonts, outlines: HashMap::new() };
    let page = canvas.page();
    for item in &scene.items {
        match item {
            Item::Figure { figure, fill, pen } => canvas.figure(*figure, *fill, *pen),
            Item::Picture { area, jpeg } => canvas.picture(*area, jpeg)?,
            Item::Text(text) => canvas.text(text, page),
            Item::Sideways(text) => canvas.text(text, page.pre_rotate_at(90.0, text.at.0, text.at.1)),
        }
    }
    RgbaImage::from_raw(width, height, canvas.pixmap.take_demultiplied()).ok_or_else(too_large)
}

struct Canvas<'a> {
    pixmap: Pixmap,
    scale: f32,
    fonts: &'a Fonts,
    /// By face and glyph.
    outlines: HashMap<(usize, u32), Option<Path>>,
}

impl Canvas<'_> {
    /// From points to pixels.
    fn page(&self) -> Transform {
        Transform::from_scale(self.scale, self.scale)
    }

    fn figure(&mut self, figure: Figure, fill: Option<Colour>, pen: Option<Pen>) {
        let Some(path) = build_path!(PathBuilder, figure) else { return };
        let page = self.page();
        if let Some(fill) = fill {
            self.pixmap.fill_path(&path, &paint(fill), FillRule::Winding, page, None);
        }
        if let Some(pen) = pen {
            let stroke = Stroke { width: pen.width, line_cap: LineCap::Square, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &paint(pen.colour), &stroke, page, None);
        }
    }

    fn picture(&mut self, area: Area, jpeg: &[u8]) -> Result<(), Diagnostic> {
        let longest_side = (area.width.max(area.height) * self.scale) as u32 + 1;
        let picture = crate::format::picture::read(jpeg, longest_side)?.into_rgba8();
        if let Some(pixels) = PixmapRef::from_bytes(&picture, picture.width(), picture.height()) {
            let place = self
                .page()
                .pre_translate(area.x, area.y)
                .pre_scale(area.width / picture.width() as f32, area.height / picture.height() as f32);
            self.pixmap.draw_pixmap(0, 0, pixels, &PixmapPaint::default(), place, None);
        }
        Ok(())
    }

    fn text(&mut self, text: &Text, page: Transform) {
        let shaped = self.fonts.shape(&text.text, text.font.bold);
        let size = text.font.size;
        let (x, y) = text.origin(shaped.width * size);
        let lean = Transform::from_skew(if text.font.italic { SLANT } else { 0.0 }, 0.0);
        for glyph in &shaped.glyphs {
            let outline = self
                .outlines
                .entry((glyph.face, glyph.id))
                .or_insert_with(|| glyph_path(&self.fonts.face(glyph.face), glyph.id));
            let Some(path) = outline else { continue };
            let place = page.pre_translate(x + glyph.x * size, y - glyph.rise * size).pre_scale(size, -size);
            self.pixmap.fill_path(
                path,
                &paint(text.font.colour),
                FillRule::Winding,
                place.pre_concat(lean),
                None,
            );
        }
    }
}

fn paint(ink: Colour) -> Paint<'static> {
    Paint { shader: tiny_skia::Shader::SolidColor(colour(ink)), ..Paint::default() }
}

fn colour(Colour { rgb: [red, green, blue], alpha }: Colour) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

/// One em high.
fn glyph_path(face: &Face, glyph: u32) -> Option<Path> {
    let mut pen = Tracer(PathBuilder::new());
    face.tables()?
        .outline_glyphs()
        .get(glyph.into())?
        .draw((Size::unscaled(), LocationRef::default()), &mut pen)
        .ok()?;
    pen.0.finish()?.transform(Transform::from_scale(1.0 / face.units_per_em(), 1.0 / face.units_per_em()))
}

struct Tracer(PathBuilder);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.cubic_to(ax, ay, bx, by, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
