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
use crate::model::Control;
use crate::model::Diagnostic;
use crate::scene::fonts::Fonts;
use crate::scene::{Colour, Item, Scene};

pub fn write(scenes: &[Scene], title: &str, fonts: &Fonts, control: &Control) -> Result<Vec<u8>, Diagnostic> {
    let failed =
        |why: &dyn std::fmt::Display| Diagnostic::error(format!("The PDF could not be made: {why}."));
    let (mut document, mut outline, mut faces) = (krilla::Document::new(), Outline::new(), HashMap::new());
    for (number, scene) in scenes.iter().enumerate() {
        control.check()?;
        control.report_batch(number, scenes.len());
        let mut page = document.start_page_with(
            PageSettings::from_wh(scene.width, scene.height).ok_or_else(|| failed(&"a page has no size"))?,
        );
        let mut surface = page.surface();
        // A grid's row goes down as one run: the file is smaller, and a reader selects it in order.
        let same_line = |a: &Item, b: &Item| matches!((a, b), (Item::Text(a), Item::Text(b)) if a.font == b.font && a.at.1 == b.at.1 && a.at.0 < b.at.0);
        for run in scene.items.chunk_by(same_line) {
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

fn draw(run: &[Item], surface: &mut Surface<'_>, fonts: &Fonts, faces: &mut HashMap<usize, Option<Font>>) {
    let first = match &run[0] {
        Item::Text(text) => text,
        Item::Sideways(text) => {
            surface.push_transform(&Transform::from_rotate_at(90.0, text.at.0, text.at.1));
            draw(&[Item::Text(text.clone())], surface, fonts, faces);
            return surface.pop();
        }
        Item::Picture { area, jpeg } => {
            if let Some((image, size)) = Image::from_jpeg(Arc::clone(jpeg).into(), true)
                .ok()
                .zip(Size::from_wh(area.width, area.height))
            {
                surface.push_transform(&Transform::from_translate(area.x, area.y));
                surface.draw_image(image, size);
                surface.pop();
            }
            return;
        }
        Item::Figure { figure, fill: colour, pen } => {
            surface.set_fill(colour.map(fill));
            surface.set_stroke(pen.map(|pen| {
                let (paint, opacity) = paint(pen.colour);
                Stroke { paint, opacity, width: pen.width, line_cap: LineCap::Square, ..Stroke::default() }
            }));
            return build_path!(PathBuilder, *figure).iter().for_each(|path| surface.draw_path(path));
        }
    };
    let (size, mut line, mut placed) = (first.font.size, String::new(), Vec::new());
    for text in run.iter().filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None }) {
        let shaped = fonts.shape(&text.text, text.font.bold);
        let left = text.origin(shaped.width * size).0 / size;
        for glyph in &shaped.glyphs {
            let cluster = line.len() + glyph.cluster.start..line.len() + glyph.cluster.end;
            placed.push((
                glyph.face,
                left + glyph.x,
                KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance, 0.0, glyph.rise, 0.0, cluster, None),
            ));
        }
        line += &text.text;
    }
    surface.set_stroke(None);
    surface.set_fill(Some(fill(first.font.colour)));
    for part in placed.chunk_by(|a, b| a.0 == b.0) {
        let mut glyphs: Vec<KrillaGlyph> = part.iter().map(|(.., glyph)| glyph.clone()).collect();
        glyphs
            .iter_mut()
            .zip(part.windows(2))
            .for_each(|(glyph, pair)| glyph.x_advance = pair[1].1 - pair[0].1);
        let font = faces.entry(part[0].0).or_insert_with(|| {
            let face = fonts.face(part[0].0);
            Font::new(face.data.into(), face.index)
        });
        if let Some(font) = font {
            surface.draw_glyphs(
                Point::from_xy(part[0].1 * size, first.origin(0.0).1),
                &glyphs,
                font.clone(),
                &line,
                size,
                false,
            );
        }
    }
}
