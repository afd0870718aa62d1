use std::collections::HashMap;
use std::sync::Arc;

use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::outline::build_path;
use crate::model::{Control, Diagnostic};
use crate::scene::fonts::Fonts;
use crate::scene::{Area, Colour, Figure, Item, Pen, SLANT, Scene, Text};

/// Each of the [`Fonts`]' faces is embedded once.
type Faces = HashMap<usize, Option<Font>>;

pub fn write(scenes: &[Scene], title: &str, fonts: &Fonts, control: &Control) -> Result<Vec<u8>, Diagnostic> {
    let failed =
        |why: &dyn std::fmt::Display| Diagnostic::error(format!("The PDF could not be made: {why}."));
    let mut document = krilla::Document::new();
    let mut outline = Outline::new();
    let mut faces = Faces::new();
    for (number, scene) in scenes.iter().enumerate() {
        control.check()?;
        control.report_batch(number, scenes.len());
        let mut page = document.start_page_with(
            PageSettings::from_wh(scene.width, scene.height).ok_or_else(|| failed(&"a page has no size"))?,
        );
        let mut surface = page.surface();
        for run in scene.items.chunk_by(continues_line) {
            draw(run, &mut surface, fonts, &mut faces);
        }
        if let Some(name) = &scene.bookmark {
            outline.push_child(OutlineNode::new(
                name.clone(),
                XyzDestination::new(number, Point::from_xy(0.0, 0.0)),
            ));
        }
    }
    document.set_outline(outline);
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Wordloom".to_owned()));
    document.finish().map_err(|error| failed(&error))
}

/// A grid's row goes down as one run: the file is smaller, and a reader selects it in order.
fn continues_line(first: &Item, second: &Item) -> bool {
    let (Item::Text(a), Item::Text(b)) = (first, second) else { return false };
    a.font == b.font && a.at.1 == b.at.1 && a.at.0 < b.at.0
}

/// Greys are written as greys, so that a printer uses only black ink for them.
fn paint(Colour { rgb: [red, green, blue], alpha }: Colour) -> (Paint, NormalizedF32) {
    let paint = if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    };
    (paint, NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE))
}

fn fill(colour: Colour) -> Fill {
    let (paint, opacity) = paint(colour);
    Fill { paint, opacity, ..Fill::default() }
}

/// One item, or the texts of one line.
fn draw(run: &[Item], surface: &mut Surface<'_>, fonts: &Fonts, faces: &mut Faces) {
    match &run[0] {
        Item::Text(first) => {
            let texts: Vec<&Text> = run
                .iter()
                .filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None })
                .collect();
            if first.font.italic {
                let (_, baseline) = first.origin(0.0);
                surface.push_transform(&Transform::from_row(1.0, 0.0, -SLANT, 1.0, SLANT * baseline, 0.0));
                draw_line(&texts, surface, fonts, faces);
                surface.pop();
            } else {
                draw_line(&texts, surface, fonts, faces);
            }
        }
        Item::Sideways(text) => {
            surface.push_transform(&Transform::from_rotate_at(90.0, text.at.0, text.at.1));
            draw_line(&[text], surface, fonts, faces);
            surface.pop();
        }
        Item::Picture { area, jpeg } => draw_picture(*area, jpeg, surface),
        Item::Figure { figure, fill, pen } => draw_figure(*figure, *fill, *pen, surface),
    }
}

fn draw_picture(area: Area, jpeg: &Arc<Vec<u8>>, surface: &mut Surface<'_>) {
    if let Ok(image) = Image::from_jpeg(Arc::clone(jpeg).into(), true)
        && let Some(size) = Size::from_wh(area.width, area.height)
    {
        surface.push_transform(&Transform::from_translate(area.x, area.y));
        surface.draw_image(image, size);
        surface.pop();
    }
}

fn draw_figure(figure: Figure, colour: Option<Colour>, pen: Option<Pen>, surface: &mut Surface<'_>) {
    surface.set_fill(colour.map(fill));
    surface.set_stroke(pen.map(|pen| {
        let (paint, opacity) = paint(pen.colour);
        Stroke { paint, opacity, width: pen.width, line_cap: LineCap::Square, ..Stroke::default() }
    }));
    if let Some(path) = build_path!(PathBuilder, figure) {
        surface.draw_path(&path);
    }
}

struct PlacedGlyph {
    face: usize,
    /// In ems, from the left of the page.
    x: f32,
    glyph: KrillaGlyph,
}

/// The texts share a font and a baseline.
fn draw_line(texts: &[&Text], surface: &mut Surface<'_>, fonts: &Fonts, faces: &mut Faces) {
    let size = texts[0].font.size;
    let (_, baseline) = texts[0].origin(0.0);
    let mut line = String::new();
    let mut placed = Vec::new();
    for text in texts {
        let shaped = fonts.shape(&text.text, text.font.bold);
        let left = text.origin(shaped.width * size).0 / size;
        for own in &shaped.glyphs {
            let cluster = line.len() + own.cluster.start..line.len() + own.cluster.end;
            let glyph =
                KrillaGlyph::new(GlyphId::new(own.id), own.advance, 0.0, own.rise, 0.0, cluster, None);
            placed.push(PlacedGlyph { face: own.face, x: left + own.x, glyph });
        }
        line += &text.text;
    }
    surface.set_stroke(None);
    surface.set_fill(Some(fill(texts[0].font.colour)));
    for part in placed.chunk_by(|a, b| a.face == b.face) {
        let mut glyphs: Vec<KrillaGlyph> = part.iter().map(|placed| placed.glyph.clone()).collect();
        // Each advances to where the next one stands, across any gap between two texts.
        for (glyph, pair) in glyphs.iter_mut().zip(part.windows(2)) {
            glyph.x_advance = pair[1].x - pair[0].x;
        }
        let font = faces.entry(part[0].face).or_insert_with(|| {
            let face = fonts.face(part[0].face);
            Font::new(face.data.into(), face.index)
        });
        if let Some(font) = font {
            let start = Point::from_xy(part[0].x * size, baseline);
            surface.draw_glyphs(start, &glyphs, font.clone(), &line, size, false);
        }
    }
}
