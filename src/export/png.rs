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
use crate::scene::{Colour, Item, Scene};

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
    let written = picture.write_to(&mut bytes, image::ImageFormat::Png);
    written
        .map(|()| bytes.into_inner())
        .map_err(|error| Diagnostic::error(format!("The picture could not be made: {error}.")))
}

pub fn render(scene: &Scene, scale: f32, fonts: &Fonts) -> Result<RgbaImage, Diagnostic> {
    let too_large =
        || Diagnostic::error("The picture would be too large.").with_hint("Export a PDF instead.");
    let (width, height) = ((scene.width * scale).round() as u32, (scene.height * scale).round() as u32);
    let mut pixmap = (width as f32 * height as f32 <= 2.0 * MOST_PIXELS)
        .then(|| Pixmap::new(width, height))
        .flatten()
        .ok_or_else(too_large)?;
    if let Some(background) = scene.background {
        pixmap.fill(colour(background));
    }
    let page = Transform::from_scale(scale, scale);
    let paint = |ink| Paint { shader: tiny_skia::Shader::SolidColor(colour(ink)), ..Paint::default() };
    let mut outlines = HashMap::new();
    for item in &scene.items {
        match item {
            Item::Figure { figure, fill, pen } => {
                let Some(path) = build_path!(PathBuilder, *figure) else { continue };
                if let Some(fill) = fill {
                    pixmap.fill_path(&path, &paint(*fill), FillRule::Winding, page, None);
                }
                if let Some(pen) = pen {
                    let stroke = Stroke { width: pen.width, line_cap: LineCap::Square, ..Stroke::default() };
                    pixmap.stroke_path(&path, &paint(pen.colour), &stroke, page, None);
                }
            }
            Item::Picture { area, jpeg } => {
                let picture =
                    crate::format::picture::read(jpeg, (area.width.max(area.height) * scale) as u32 + 1)?
                        .into_rgba8();
                let Some(pixels) = PixmapRef::from_bytes(&picture, picture.width(), picture.height()) else {
                    continue;
                };
                let place = page
                    .pre_translate(area.x, area.y)
                    .pre_scale(area.width / picture.width() as f32, area.height / picture.height() as f32);
                pixmap.draw_pixmap(0, 0, pixels, &PixmapPaint::default(), place, None);
            }
            Item::Text(text) | Item::Sideways(text) => {
                let page = if matches!(item, Item::Sideways(_)) {
                    page.pre_rotate_at(90.0, text.at.0, text.at.1)
                } else {
                    page
                };
                let (shaped, size) = (fonts.shape(&text.text, text.font.bold), text.font.size);
                let (x, y) = text.origin(shaped.width * size);
                for glyph in &shaped.glyphs {
                    let outline = outlines
                        .entry((glyph.face, glyph.id))
                        .or_insert_with(|| glyph_path(&fonts.face(glyph.face), glyph.id));
                    let place =
                        page.pre_translate(x + glyph.x * size, y - glyph.rise * size).pre_scale(size, -size);
                    outline.iter().for_each(|path| {
                        pixmap.fill_path(path, &paint(text.font.colour), FillRule::Winding, place, None)
                    });
                }
            }
        }
    }
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).ok_or_else(too_large)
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
