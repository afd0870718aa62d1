use super::outline::{Step, steps};
use crate::scene::fonts::Fonts;
use crate::scene::{Colour, Figure, Item, Pen, Scene, Text};

pub fn write(scene: &Scene, fonts: &Fonts) -> String {
    let Scene { width, height, .. } = scene;
    let family = super::css_family(&fonts.name());
    let mut lines = vec![format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2}pt" height="{height:.2}pt" viewBox="0 0 {width:.2} {height:.2}" font-family="{family}, Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="square" xml:space="preserve">"#
    )];
    if let Some(title) = &scene.bookmark {
        lines.push(format!("<title>{}</title>", html_escape::encode_text(title)));
    }
    if let Some(colour) = scene.background {
        lines.push(format!(r#"<rect width="100%" height="100%"{}/>"#, paint("fill", colour)));
    }
    lines.extend(scene.items.iter().map(|item| element(item, fonts)));
    lines.join("\n") + "\n</svg>\n"
}

fn element(item: &Item, fonts: &Fonts) -> String {
    match item {
        Item::Figure { figure, fill, pen } => path_element(*figure, *fill, *pen),
        Item::Text(text) => text_element(text, fonts),
        // Only a cover has these, and it is always a PDF.
        Item::Sideways(_) | Item::Picture { .. } => String::new(),
    }
}

fn path_element(figure: Figure, fill: Option<Colour>, pen: Option<Pen>) -> String {
    let step = |step| match step {
        Step::Move((x, y)) => format!("M{x:.2} {y:.2}"),
        Step::Line((x, y)) => format!("L{x:.2} {y:.2}"),
        Step::Curve((a, b), (c, d), (x, y)) => format!("C{a:.2} {b:.2} {c:.2} {d:.2} {x:.2} {y:.2}"),
        Step::Close => "Z".into(),
    };
    let path: String = steps(figure).into_iter().map(step).collect();
    let fill = fill.map_or(r#" fill="none""#.into(), |colour| paint("fill", colour));
    let stroke = pen.map(|pen| format!(r#"{} stroke-width="{:.2}""#, paint("stroke", pen.colour), pen.width));
    format!(r#"<path d="{path}"{fill}{}/>"#, stroke.unwrap_or_default())
}

fn text_element(text: &Text, fonts: &Fonts) -> String {
    let width = fonts.width(&text.text, text.font);
    let (left, y) = text.origin(width);
    // A viewer without the font must keep to its widths, or columns and strike-throughs would drift.
    let length = if text.text.chars().count() > 2 {
        format!(r#" textLength="{width:.2}" lengthAdjust="spacingAndGlyphs""#)
    } else {
        String::new()
    };
    // A viewer would drop the space between upright text and italics.
    let spaces = if text.text.trim() == text.text { "" } else { r#" xml:space="preserve""# };
    format!(
        r#"<text x="{:.2}" y="{y:.2}" font-size="{:.2}"{}{}{}{length}{spaces}>{}</text>"#,
        left + width / 2.0,
        text.font.size,
        if text.font.bold { r#" font-weight="600""# } else { "" },
        if text.font.italic { r#" font-style="italic""# } else { "" },
        paint("fill", text.font.colour),
        html_escape::encode_text(&text.text)
    )
}

fn paint(name: &str, colour: Colour) -> String {
    let opacity = if colour.alpha < u8::MAX {
        format!(r#" {name}-opacity="{:.2}""#, f32::from(colour.alpha) / 255.0)
    } else {
        String::new()
    };
    format!(r##" {name}="#{}"{opacity}"##, colour.in_hex())
}
