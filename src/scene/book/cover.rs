//! A wrap-around cover: the back, the spine and the front on one sheet.

use super::front::display_font;
use super::ornament::Ornament;
use super::press::{self, BLEED, FEWEST_PAGES_FOR_SPINE_TEXT};
use super::{CoverPicture, Design, Matter};
use crate::game::Game;
use crate::model::Diagnostic;
use crate::model::text::printable;
use crate::scene::board::{Board, Emphasis, Numbers};
use crate::scene::palette::hex;
use crate::scene::print_options::{INCH, SMALLEST_TYPE};
use crate::scene::{Align, Area, Colour, Figure, Font, Item, Palette, Scene, Text};

/// Text stays this far inside the trim, which is well over the printer's quarter inch.
const SAFE: f32 = 0.5 * INCH;
/// The foot of the back is left clear for the printer's barcode.
const BARCODE_ROOM: f32 = 1.6 * INCH;
/// On each side of the spine's text, since the fold may wander.
const SPINE_PLAY: f32 = 0.0625 * INCH;
const LEAST_DOTS_PER_INCH: f32 = 300.0;
/// Sizes on a cover are in units, so many to a page's width, so that it looks alike on any paper.
const UNITS_ACROSS: f32 = 30.0;
/// A title of so many bytes may take a third line.
const LONG_TITLE: usize = 34;

#[derive(Clone, Copy)]
struct Colours {
    ground: Colour,
    ink: Colour,
    accent: Colour,
    on_accent: Colour,
}

impl Colours {
    fn of(design: Design) -> Self {
        let [ground, ink, accent, on_accent] = match design {
            Design::Classic => [0x1d3557, 0xfbf6e9, 0xe0b455, 0x1d3557],
            Design::Bold => [0xffd23f, 0x111111, 0x111111, 0xffffff],
            Design::Playful => [0x12808f, 0xffffff, 0xffc857, 0x17313a],
        }
        .map(hex);
        Self { ground, ink, accent, on_accent }
    }
}

struct Cover<'a> {
    matter: Matter<'a>,
    colours: Colours,
    items: Vec<Item>,
    warnings: &'a mut Vec<Diagnostic>,
}

/// For a book of so many pages.
pub fn cover(matter: Matter<'_>, pages: usize, warnings: &mut Vec<Diagnostic>) -> Result<Scene, Diagnostic> {
    let colours = Colours::of(matter.binding.design);
    let (width, height) = matter.options.paper.size();
    let spine = press::spine(pages, matter.binding.is_on_cream);
    let back = Area::new(BLEED, BLEED, width, height);
    let sheet = Area::new(0.0, 0.0, 2.0 * (width + BLEED) + spine, height + 2.0 * BLEED);
    let items = vec![Figure::Rectangle { area: sheet, radius: 0.0 }.filled(colours.ground)];
    let mut cover = Cover { matter, colours, items, warnings };
    cover.front(Area { x: back.right() + spine, ..back })?;
    cover.back(back);
    if pages >= FEWEST_PAGES_FOR_SPINE_TEXT {
        cover.spine(Area::new(back.right(), back.y, spine, height));
    }
    Ok(Scene {
        width: sheet.width,
        height: sheet.height,
        background: Some(colours.ground),
        items: cover.items,
        bookmark: None,
    })
}

impl Cover<'_> {
    /// Sets lines from the top of `room`, and takes their height off it.
    fn text(&mut self, room: &mut Area, text: &str, largest: Font, most_lines: usize) {
        let text = printable(text.trim());
        let align = self.matter.binding.design.align();
        let font = display_font(self.matter, &text, largest, room.width, most_lines);
        for line in
            self.matter.fonts.wrap(&text, font, room.width).into_iter().filter(|line| !line.is_empty())
        {
            let height = font.size * if font.bold { 1.12 } else { 1.35 };
            if height > room.height {
                self.warnings.push(
                    Diagnostic::warning("The cover has no room for all of its text.")
                        .with_hint("Shorten it."),
                );
                self.warnings.dedup();
                return;
            }
            let at = (room.x + room.width * align.share(), room.y + height / 2.0);
            self.items.push(font.text(line, at, align));
            skip(room, height);
        }
    }

    fn front(&mut self, page: Area) -> Result<(), Diagnostic> {
        let binding = self.matter.binding;
        let Colours { ink, accent, .. } = self.colours;
        let unit = page.width / UNITS_ACROSS;
        let mut room = page.grown(-SAFE - unit * 0.5);
        if binding.design == Design::Classic {
            self.items
                .push(Figure::Rectangle { area: page.grown(-SAFE * 0.7), radius: 0.0 }.stroked(accent, 1.5));
        }
        skip(&mut room, unit * 0.6);
        let title_lines = if binding.heading().len() < LONG_TITLE { 2 } else { 3 };
        self.text(&mut room, binding.heading(), Font::bold(unit * 3.6, ink), title_lines);
        skip(&mut room, unit * 0.4);
        self.text(&mut room, &binding.subtitle, Font::regular(unit * 1.25, ink), 2);
        skip(&mut room, unit * 0.7);
        self.banner(&mut room, unit);
        let mut foot = Area { y: room.bottom() - unit * 2.0, height: unit * 2.0, ..room };
        self.text(&mut foot, &binding.author, Font::bold(unit * 1.4, ink), 1);
        let space = Area { height: (room.height - unit * 3.0).max(unit), ..room };
        if let Some(picture) = &binding.picture {
            self.picture(picture, space)?;
        } else if let Some(game) = self.matter.games.first() {
            self.sample(game, space);
        }
        Ok(())
    }

    fn picture(&mut self, picture: &CoverPicture, space: Area) -> Result<(), Diagnostic> {
        let (jpeg, pixels) = picture.cropped(space.width / space.height)?;
        let dots = pixels as f32 / space.width * INCH;
        if dots < LEAST_DOTS_PER_INCH {
            let needed = space.width / INCH * LEAST_DOTS_PER_INCH;
            let message = format!("The cover's picture has {dots:.0} dots an inch, and may print blurred.");
            let hint = format!("Use one that is {needed:.0} pixels wide or more.");
            self.warnings.push(Diagnostic::warning(message).with_hint(hint));
        }
        self.items.push(Item::Picture { area: space, jpeg });
        Ok(())
    }

    /// How many puzzles there are, on a strip of colour.
    fn banner(&mut self, room: &mut Area, unit: f32) {
        let text = self.matter.boast();
        let design = self.matter.binding.design;
        if text.is_empty() {
            return;
        }
        let font = Font::bold(unit * 1.1, self.colours.on_accent);
        let width = self.matter.fonts.width(&text, font) + unit * 2.0;
        let area =
            Area::new(room.x + (room.width - width) * design.align().share(), room.y, width, unit * 2.1);
        let radius = if design == Design::Playful { area.height / 2.0 } else { 0.0 };
        self.items.extend([
            Figure::Rectangle { area, radius }.filled(self.colours.accent),
            font.text(text, area.centre(), Align::Centre),
        ]);
        skip(room, unit * 3.2);
    }

    /// The corner of the first puzzle, with a few words circled.
    fn sample(&mut self, game: &Game, space: Area) {
        const MOST_CELLS: usize = 15;
        const CIRCLED: usize = 4;
        /// Round the grid, in cells.
        const RIM: f32 = 0.4;
        let (rows, cols) = game.puzzle().size();
        let (rows, cols) = (rows.min(MOST_CELLS), cols.min(MOST_CELLS));
        let cell = (space.width / (cols as f32 + 2.0 * RIM)).min(space.height / (rows as f32 + 2.0 * RIM));
        let spare_width = space.width - (cols as f32 + 2.0 * RIM) * cell;
        let left = space.x + spare_width * self.matter.binding.design.align().share() + RIM * cell;
        let corner = (left, space.centre().1 - rows as f32 * cell / 2.0);
        // Outlines alone need no transparency.
        let palette = Palette { tint: 1.0 / 256.0, boldness: 2.2, ..Palette::LIGHT };
        let board = Board {
            rows: 0..rows,
            cols: 0..cols,
            numbers: Numbers::Hidden,
            ..Board::whole(game.puzzle(), corner, cell, &palette)
        };
        let radius = if self.matter.binding.design == Design::Playful { cell * 0.7 } else { 0.0 };
        self.items
            .push(Figure::Rectangle { area: board.frame().grown(cell * RIM), radius }.filled(palette.card));
        let starters = if game.puzzle().as_search().is_some() { CIRCLED } else { 0 };
        let begun = game.blank().with_starters(starters).unwrap_or_else(|_| game.blank());
        board.draw(&begun, Emphasis::default(), &mut self.items);
    }

    fn back(&mut self, page: Area) {
        let binding = self.matter.binding;
        let Colours { ground, ink, accent, .. } = self.colours;
        let dim = ink.over(ground, 0.35);
        let unit = page.width / UNITS_ACROSS;
        let mut room = Area {
            height: page.height - SAFE - unit * 2.0 - BARCODE_ROOM,
            y: page.y + SAFE + unit * 2.0,
            ..page.grown(-SAFE - unit)
        };
        let ornament = Ornament::new(binding.heading(), self.matter.has_only_crosswords());
        let space = Area { height: unit * 6.0, ..room };
        self.items.extend(ornament.items(space, binding.design.align(), accent, dim));
        skip(&mut room, unit * 8.0);
        self.text(&mut room, binding.heading(), Font::bold(unit * 1.7, ink), 2);
        let boast = self.matter.boast();
        for paragraph in binding.blurb.lines().chain(boast.lines()).filter(|line| !line.trim().is_empty()) {
            skip(&mut room, unit * 0.7);
            self.text(&mut room, paragraph, Font::regular(unit, ink), usize::MAX);
        }
    }

    fn spine(&mut self, spine: Area) {
        let Matter { binding, fonts, .. } = self.matter;
        // Capitals are about three quarters of the size, and descenders take the rest.
        let font = Font::bold((spine.width - 2.0 * SPINE_PLAY).min(20.0), self.colours.ink);
        if font.size < SMALLEST_TYPE {
            return;
        }
        let words = [binding.heading(), binding.author.trim()].into_iter().filter(|part| !part.is_empty());
        let whole = printable(&words.collect::<Vec<_>>().join("  ·  "));
        let text = fonts.shortened(&whole, font, spine.height - 2.0 * SAFE);
        let (x, y) = spine.centre();
        let at = (x + font.size * 0.1, y);
        self.items.push(Item::Sideways(Text { text, at, align: Align::Centre, font }));
    }
}

fn skip(room: &mut Area, height: f32) {
    room.y += height;
    room.height -= height;
}
