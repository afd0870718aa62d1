//! The rules of print on demand, as publishing guides quote them for Amazon's KDP.

use crate::model::Diagnostic;
use crate::model::text::counted;
use crate::scene::print_options::{INCH, SMALLEST_TYPE};
use crate::scene::{Colour, Item, Paper, ROUNDING, Scene};

const FEWEST_PAGES: usize = 24;
/// At most so many pages, and at the largest size.
const MOST_PAGES: usize = 828;
const MOST_LARGE_PAGES: usize = 590;
/// In inches.
const LARGE_ABOVE_WIDTH: f32 = 8.25;
const WHITE_PAGE_THICKNESS: f32 = 0.002_252;
const CREAM_PAGE_THICKNESS: f32 = 0.0025;
const WIDTHS: std::ops::RangeInclusive<f32> = 4.0..=8.5;
const HEIGHTS: std::ops::RangeInclusive<f32> = 6.0..=11.695;
/// The inner margin in inches, up to each count of pages.
const INNER_MARGINS: [(usize, f32); 4] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75)];
const WIDEST_INNER_MARGIN: f32 = 0.875;
/// A thin book still looks better with this much, in points.
const LEAST_INNER_MARGIN: f32 = 42.0;
/// A little over the printer's 0.75 pt and 10% grey, so that rounding cannot take them under.
const THINNEST_LINE: f32 = 0.76;
const PALEST_GREY: u8 = 226;

pub const BLEED: f32 = 0.125 * INCH;
pub const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;

/// With room for half a line's width.
pub fn inner_margin(pages: usize) -> f32 {
    let inches = INNER_MARGINS
        .into_iter()
        .find(|&(most, _)| pages <= most)
        .map_or(WIDEST_INNER_MARGIN, |(_, inches)| inches);
    (inches * INCH + 2.0).max(LEAST_INNER_MARGIN)
}

pub fn spine(pages: usize, is_on_cream: bool) -> f32 {
    let thickness = if is_on_cream { CREAM_PAGE_THICKNESS } else { WHITE_PAGE_THICKNESS };
    pages.next_multiple_of(2) as f32 * INCH * thickness
}

/// Makes every line thick enough, and every colour a solid grey that will print.
pub fn make_printable(page: &mut Scene) {
    let mut items = Vec::with_capacity(page.items.len());
    // Solid tints would hide each other's outlines, so all of a run's tints go down first.
    for run in page.items.chunk_by(|a, b| is_tinted(a) && is_tinted(b)) {
        for item in run.iter().filter(|item| is_tinted(item)) {
            if let Item::Figure { figure, fill, .. } = *item {
                items.push(Item::Figure { figure, fill, pen: None });
            }
        }
        items.extend(run.iter().map(|item| match *item {
            Item::Figure { figure, pen, .. } if is_tinted(item) => Item::Figure { figure, fill: None, pen },
            _ => item.clone(),
        }));
    }
    for item in &mut items {
        if let Item::Figure { fill, pen, .. } = item {
            *fill = fill.map(solid_grey);
            if let Some(pen) = pen {
                pen.colour = solid_grey(pen.colour);
                pen.width = pen.width.max(THINNEST_LINE);
            }
        }
    }
    page.items = items;
}

/// Whether it is an outline round a fill that shows what is under it.
fn is_tinted(item: &Item) -> bool {
    matches!(item, Item::Figure { fill: Some(fill), pen: Some(_), .. } if fill.alpha < u8::MAX)
}

fn solid_grey(colour: Colour) -> Colour {
    let tone = colour.rgb.map(f32::from).iter().sum::<f32>() / 3.0;
    let grey = (255.0 - (255.0 - tone) * f32::from(colour.alpha) / 255.0).round() as u8;
    Colour { rgb: [if grey == u8::MAX { grey } else { grey.min(PALEST_GREY) }; 3], alpha: u8::MAX }
}

/// The rules that laying out cannot meet.
pub fn unmet_rules(pages: &[Scene], paper: Paper) -> Vec<Diagnostic> {
    let count = pages.len();
    let (width, height) = paper.inches();
    let mut unmet = Vec::new();
    let most = if width > LARGE_ABOVE_WIDTH { MOST_LARGE_PAGES } else { MOST_PAGES };
    let mut say = |message: String, hint: &str| unmet.push(Diagnostic::warning(message).with_hint(hint));
    if count < FEWEST_PAGES {
        say(
            format!(
                "The book has {}, and print on demand needs at least {FEWEST_PAGES}.",
                counted(count, "page")
            ),
            "Add puzzles or pages of text.",
        );
    } else if count > most {
        say(
            format!("The book has {count} pages, and print on demand takes at most {most} of this size."),
            "Make two books of it.",
        );
    }
    if !WIDTHS.contains(&width) || !HEIGHTS.contains(&height) {
        say(
            format!("Print on demand does not take {} paper.", paper.name()),
            "Its pages are 4 to 8.5 inches wide, and 6 to 11.69 high.",
        );
    }
    let is_small =
        |item: &Item| matches!(item, Item::Text(text) if text.font.size < SMALLEST_TYPE - ROUNDING);
    if let Some(page) = pages.iter().position(|page| page.items.iter().any(is_small)) {
        say(
            format!("Page {} has type under the {SMALLEST_TYPE} pt that print on demand needs.", page + 1),
            "Use larger paper, or a smaller grid.",
        );
    }
    unmet
}
