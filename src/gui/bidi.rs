//! Text in any script. egui shapes each word rightly, but sets words only from left to right, and breaks
//! lines only at spaces and between ideographs.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align, Color32, FontId, Galley, Painter, Response, Role, Sense, TextFormat, Ui, WidgetInfo, vec2,
};
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

use crate::model::italics;
use crate::scene::wrapping::wrap;

/// Scripts before this one in Unicode need nothing from here.
const HEBREW: char = '\u{590}';
/// Dashes, quotation marks and currency signs, which need nothing either.
const PUNCTUATION: Range<char> = '\u{2000}'..'\u{2100}';
const MIRRORED: [(char, char); 4] = [('(', ')'), ('[', ']'), ('«', '»'), ('‹', '›')];

fn is_plain(text: &str) -> bool {
    text.chars().all(|c| c < HEBREW || PUNCTUATION.contains(&c))
}

/// One line, with its words in the order in which they stand from the left.
pub fn in_order(line: &str) -> Cow<'_, str> {
    if is_plain(line) {
        return line.into();
    }
    let (levels, runs) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
    let ordered = |run: Range<usize>| {
        if levels[run.start].is_rtl() { words_reversed(&line[run]) } else { line[run].to_owned() }
    };
    runs.into_iter().map(ordered).collect()
}

fn words_reversed(run: &str) -> String {
    let is_shaped =
        |c: char| matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::NSM | BidiClass::BN);
    let chars: Vec<char> = run.chars().collect();
    chars.chunk_by(|&a, &b| is_shaped(a) && is_shaped(b)).rev().flatten().copied().map(mirrored).collect()
}

fn mirrored(c: char) -> char {
    for (open, close) in MIRRORED {
        if c == open {
            return close;
        } else if c == close {
            return open;
        }
    }
    c
}

/// An English message, with the user's words that it quotes in order.
pub fn quotations_in_order(message: &str) -> String {
    message.split('"').map(in_order).collect::<Vec<_>>().join("\"")
}

fn width_of(painter: &Painter, text: &str, font: &FontId) -> f32 {
    painter.layout_no_wrap(text.into(), font.clone(), Color32::PLACEHOLDER).size().x
}

/// A paragraph. One that reads from the right has its origin at its right edge.
pub fn paragraph(
    painter: &Painter,
    text: &str,
    font: FontId,
    width: f32,
    right_to_left: bool,
) -> Arc<Galley> {
    with_italics(painter, (text, &[]), font, width, right_to_left)
}

/// The same with parts of it slanted, if its script has italics.
pub fn with_italics(
    painter: &Painter,
    (text, slanted): (&str, &[Range<usize>]),
    font: FontId,
    width: f32,
    right_to_left: bool,
) -> Arc<Galley> {
    let font = shrunk_to_fit(painter, text, font, width);
    let format = |italics| TextFormat { italics, ..TextFormat::simple(font.clone(), Color32::PLACEHOLDER) };
    let mut job =
        LayoutJob { halign: if right_to_left { Align::RIGHT } else { Align::LEFT }, ..LayoutJob::default() };
    if is_plain(text) && !text.is_empty() {
        job.wrap.max_width = width;
        for (run, is_slanted) in italics::runs(text, slanted) {
            job.append(run, 0.0, format(is_slanted));
        }
    } else {
        let lines = wrap(text, width, |part| width_of(painter, part, &font));
        let lines: Vec<_> = lines.iter().map(|line| in_order(line)).collect();
        job.append(&lines.join("\n"), 0.0, format(false));
    }
    painter.layout_job(job)
}

/// A word that is too long for its line is set smaller, which reads better than breaking it.
fn shrunk_to_fit(painter: &Painter, text: &str, font: FontId, width: f32) -> FontId {
    const SMALLEST_SHARE: f32 = 0.6;
    let may_be_too_wide = |word: &&str| word.len() as f32 * font.size > width && is_plain(word);
    let widest = text
        .split(' ')
        .filter(may_be_too_wide)
        .map(|word| width_of(painter, word, &font))
        .fold(0.0, f32::max);
    if widest <= width {
        return font;
    }
    FontId { size: (font.size * (width / widest).max(SMALLEST_SHARE)).floor(), ..font }
}

/// A paragraph across the width.
pub fn label(ui: &mut Ui, text: &str, font: FontId, right_to_left: bool) -> Response {
    let galley = paragraph(ui.painter(), text, font, ui.available_width(), right_to_left);
    place(ui, galley, text)
}

/// Puts a paragraph across the width. Screen readers say `spoken`.
pub fn place(ui: &mut Ui, galley: Arc<Galley>, spoken: &str) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), galley.size().y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken));
    let origin = if galley.job.halign == Align::RIGHT { rect.right_top() } else { rect.min };
    ui.painter().galley(origin, galley, ui.visuals().text_color());
    response
}

/// One line, cut short if it is wider than `width`.
pub fn line(painter: &Painter, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let measure = |part: &str| width_of(painter, part, &font);
    // egui would cut off the right end, which is where some scripts begin.
    let is_cut = !is_plain(text) && measure(text) > width;
    let text = if is_cut {
        wrap(text, width - measure("…"), measure).swap_remove(0) + "…"
    } else {
        text.to_owned()
    };
    let mut job = LayoutJob::simple_singleline(in_order(&text).into(), font, Color32::PLACEHOLDER);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    painter.layout_job(job)
}

#[cfg(test)]
mod tests {
    use super::in_order;

    #[test]
    fn words_change_places_and_keep_their_letters() {
        assert_eq!(in_order("שלום עולם (4,3)"), "(4,3) עולם שלום");
        assert_eq!(in_order("Found בית ספר."), "Found ספר בית.");
        assert_eq!(in_order("ice cream (3,5)"), "ice cream (3,5)");
    }
}
