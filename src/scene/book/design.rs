//! How each design sets headings, frames and page numbers.

use super::Design;
use crate::generate::Difficulty;
use crate::scene::pages::{Border, MARGIN, Pages};
use crate::scene::typefaces::EARLY_READER;
use crate::scene::{Align, Area, Colour, Figure, Font, Item, Palette, Pen, Point};

/// Under a heading.
const GAP: f32 = 10.0;
/// In ems, with room for half a page number.
const LONGEST_REFERENCE: f32 = 15.0;
/// From one of a level's dots to the next, and the room that they all take before its name.
const DOT_PITCH: f32 = 8.5;
const DOTS_WIDTH: f32 = 38.0;

/// A puzzle's level, and for a word search its rank among the four.
#[derive(Clone, Copy)]
pub struct Label {
    pub name: &'static str,
    pub rank: Option<usize>,
}

impl Label {
    fn font(pages: &Pages<'_>, colour: Colour) -> Font {
        Font::regular(pages.options.type_size(9.5), colour)
    }

    /// Large print has no room for the dots.
    fn has_dots(self, pages: &Pages<'_>) -> bool {
        self.rank.is_some() && !pages.options.large_print
    }

    fn dots_width(self, pages: &Pages<'_>) -> f32 {
        if self.has_dots(pages) { DOTS_WIDTH } else { 0.0 }
    }

    fn width(self, pages: &Pages<'_>) -> f32 {
        self.dots_width(pages) + pages.fonts.width(self.name, Self::font(pages, pages.palette.ink))
    }

    fn draw(self, pages: &mut Pages<'_>, (left, y): Point, colour: Colour) {
        if self.has_dots(pages) {
            for nth in 0..Difficulty::ALL.len() {
                let dot = Figure::circle((left + 3.0 + nth as f32 * DOT_PITCH, y), 2.6);
                let fill = colour.faded(if Some(nth) <= self.rank { 1.0 } else { 0.0 });
                pages.add([dot.outlined(fill, colour, 0.8)]);
            }
        }
        let at = (left + self.dots_width(pages), y);
        pages.add([Self::font(pages, colour).text(self.name, at, Align::Left)]);
    }
}

impl Design {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Bold, Self::Playful];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Bold => "Bold",
            Self::Playful => "Playful",
        }
    }

    /// Unless the maker has chosen one.
    pub fn font(self) -> Option<&'static str> {
        (self == Self::Playful).then_some(EARLY_READER)
    }

    pub(super) fn border(self, palette: &Palette) -> Option<Border> {
        match self {
            Self::Classic => Some(Border { pen: Pen { colour: palette.ink, width: 0.8 }, radius: 0.0 }),
            Self::Bold => None,
            Self::Playful => Some(Border { pen: Pen { colour: palette.rule, width: 2.4 }, radius: 0.55 }),
        }
    }

    /// Of display text: title pages and openers.
    pub(super) fn align(self) -> Align {
        if self == Self::Bold { Align::Left } else { Align::Centre }
    }

    /// Across the top of a page.
    pub(super) fn heading(
        self,
        pages: &mut Pages<'_>,
        number: Option<usize>,
        title: &str,
        label: Option<Label>,
    ) {
        let size = pages.options.type_size((pages.body().width / 21.0).clamp(15.0, 24.0));
        match self {
            Self::Classic => {
                centred_heading(pages, Font::bold(size, pages.palette.ink), number, title, label)
            }
            Self::Bold | Self::Playful => self.row_heading(pages, size, number, title, label),
        }
        pages.y += GAP;
    }

    /// The number, the title and the label in a row: in a black band, or after a round badge.
    fn row_heading(
        self,
        pages: &mut Pages<'_>,
        size: f32,
        number: Option<usize>,
        title: &str,
        label: Option<Label>,
    ) {
        let body = pages.body();
        let palette = pages.palette;
        let is_band = self == Self::Bold;
        let font = Font::bold(size, if is_band { palette.card } else { palette.ink });
        let inset = if is_band { size * 0.5 } else { 0.0 };
        let diameter = size * 1.8;
        let number = number.map(|number| number.to_string());
        let badge = number
            .as_ref()
            .map_or(0.0, |number| (pages.fonts.width(number, font) + size * 0.9).max(diameter));
        let left = body.x + if number.is_some() { badge + size * 0.5 } else { inset };
        // A narrow page gives its room to the title.
        let label = label.filter(|label| label.width(pages) < (body.right() - left) * 0.45);
        let right = body.right() - inset - label.map_or(0.0, |label| label.width(pages) + size * 0.5);
        let lines = pages.fonts.wrap(title, font, right - left);
        let area =
            Area::new(body.x, pages.y, body.width, size * 0.5 + lines.len() as f32 * font.line_height());
        let middle = pages.y + diameter / 2.0;
        if is_band {
            pages.add([Figure::Rectangle { area, radius: 0.0 }.filled(palette.ink)]);
        }
        if let Some(number) = number {
            let ground = Area { width: badge, height: if is_band { area.height } else { diameter }, ..area };
            let (radius, fill) =
                if is_band { (0.0, palette.soft_ink) } else { (diameter / 2.0, palette.ink) };
            pages.add([Figure::Rectangle { area: ground, radius }.filled(fill)]);
            let reversed = Font { colour: palette.card, ..font };
            pages.add([reversed.text(number, (ground.centre().0, middle), Align::Centre)]);
        }
        for (nth, line) in lines.into_iter().enumerate() {
            pages.add([font.text(line, (left, middle + nth as f32 * font.line_height()), Align::Left)]);
        }
        if let Some(label) = label {
            label.draw(pages, (body.right() - inset - label.width(pages), middle), font.colour);
        }
        pages.y = area.bottom();
    }

    /// A page's number, and where its key is. A blank page stays blank.
    pub(super) fn foot(self, pages: &mut Pages<'_>, page: usize, reference: &str) {
        if pages.scenes[page].items.is_empty() {
            return;
        }
        let font = pages.foot_font();
        let body = pages.body_of(page);
        let number = (page + 1).to_string();
        let y = pages.scenes[page].height - MARGIN - font.size * 0.75;
        let outer = if page.is_multiple_of(2) { Align::Right } else { Align::Left };
        let inner = outer.mirrored();
        let edge = |side: Align| if side == Align::Right { body.right() } else { body.x };
        let width = pages.fonts.width(&number, font) + font.size;
        let strong = Font::bold(font.size, pages.palette.ink);
        let mut items: Vec<Item> = match self {
            Self::Classic if font.size * LONGEST_REFERENCE < body.width / 2.0 => {
                vec![font.text(number, (body.centre().0, y), Align::Centre)]
            }
            Self::Classic => vec![font.text(number, (edge(outer), y), outer)],
            Self::Bold => {
                let above = y - font.size * 0.5 - 4.0;
                let rule = Figure::Line { from: (body.x + 1.0, above), to: (body.right() - 1.0, above) };
                vec![rule.stroked(strong.colour, 1.5), strong.text(number, (edge(outer), y), outer)]
            }
            Self::Playful => {
                let height = font.size * 1.44;
                let area = Area::new(edge(outer) - width * outer.share(), y - height / 2.0, width, height);
                let ground = Figure::Rectangle { area, radius: area.height / 2.0 };
                vec![
                    ground.filled(strong.colour.faded(0.14)),
                    strong.text(number, area.centre(), Align::Centre),
                ]
            }
        };
        if !reference.is_empty() && pages.fonts.width(reference, font) + width < body.width {
            items.push(font.text(reference, (edge(inner), y), inner));
        }
        pages.scenes[page].items.extend(items);
    }
}

/// The title over a rule that the label breaks.
fn centred_heading(
    pages: &mut Pages<'_>,
    font: Font,
    number: Option<usize>,
    title: &str,
    label: Option<Label>,
) {
    let text = number.map_or(title.to_owned(), |number| format!("{number}. {title}"));
    pages.paragraph(&text, font, Align::Centre);
    let body = pages.body();
    let ink = pages.palette.soft_ink;
    let height = if label.is_some() { Label::font(pages, ink).line_height() } else { 6.0 };
    let middle = body.centre().0;
    let y = pages.y + height / 2.0;
    let half_gap = label.map_or(0.0, |label| label.width(pages) / 2.0 + 8.0);
    for (from, to) in [(body.x + 1.0, middle - half_gap), (middle + half_gap, body.right() - 1.0)] {
        pages.add([Figure::Line { from: (from, y), to: (to, y) }.stroked(ink, 0.8)]);
    }
    if let Some(label) = label {
        label.draw(pages, (middle - label.width(pages) / 2.0, y), ink);
    }
    pages.y += height;
}
