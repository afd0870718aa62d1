//! The table of contents.

use super::Matter;
use super::front::{body_font, text_page};
use crate::scene::pages::Pages;
use crate::scene::{Align, Figure, Font, Item, Point};

/// A longer list of contents names only every so many puzzles: the first of these steps that is enough.
const MOST_PAGES: usize = 3;
const STEPS: [usize; 4] = [1, 10, 25, 50];
const LONGEST_STEP: usize = 100;
/// In ems: the narrowest page that takes two columns, the gap between them, and the room kept for a page's number.
const TWO_COLUMN_WIDTH: f32 = 32.0;
const COLUMN_GAP: f32 = 2.0;
const NUMBER_ROOM: f32 = 3.0;
/// At each end of the line that leads from a title to its number.
const LEADER_GAP: f32 = 5.0;

pub struct Entry {
    title: String,
    pub page: usize,
    is_major: bool,
}

impl Entry {
    pub fn major(title: &str, page: usize) -> Self {
        Self { title: title.to_owned(), page, is_major: true }
    }

    /// Its title, its page's number, and a line from one to the other.
    fn items(&self, pages: &Pages<'_>, (left, y): Point, width: f32) -> [Item; 3] {
        let font = Font { bold: self.is_major, ..body_font(pages) };
        let title = pages.fonts.shortened(&self.title, font, width - font.size * NUMBER_ROOM);
        let number = (self.page + 1).to_string();
        let from = left + pages.fonts.width(&title, font) + LEADER_GAP;
        let to = left + width - pages.fonts.width(&number, font) - LEADER_GAP;
        let baseline = y + font.size * 0.36;
        let leader = Figure::Line { from: (from, baseline), to: (to.max(from), baseline) };
        [
            font.text(title, (left, y), Align::Left),
            font.text(number, (left + width, y), Align::Right),
            leader.stroked(pages.palette.ink.faded(0.2), 0.8),
        ]
    }
}

/// Its pages are kept free at first, and filled once every entry's page is known.
pub struct Contents {
    first_page: usize,
    top: f32,
    columns: usize,
    rows: usize,
    /// Every so many puzzles have an entry.
    step: usize,
    entries: Vec<Entry>,
}

impl Contents {
    fn pitch(pages: &Pages<'_>) -> f32 {
        body_font(pages).size * 1.5
    }

    pub fn reserve(pages: &mut Pages<'_>, matter: Matter<'_>) -> Self {
        let first_page = pages.scenes.len();
        let binding = matter.binding;
        let mut contents = Self { first_page, top: 0.0, columns: 1, rows: 0, step: 1, entries: Vec::new() };
        if !binding.has_contents {
            return contents;
        }
        text_page(pages, matter, matter.book_phrases().contents);
        contents.top = pages.y;
        contents.rows = ((pages.room() / Self::pitch(pages)) as usize).max(1);
        let others =
            binding.inserts.len() + usize::from(binding.has_instructions) + usize::from(matter.options.keys);
        let has_room_for_two = pages.body().width >= body_font(pages).size * TWO_COLUMN_WIDTH;
        contents.columns =
            if has_room_for_two && matter.games.len() + others > contents.rows { 2 } else { 1 };
        let on_a_page = contents.rows * contents.columns;
        let count = |step: usize| matter.games.len().div_ceil(step) + others;
        contents.step =
            STEPS.into_iter().find(|&step| count(step) <= on_a_page * MOST_PAGES).unwrap_or(LONGEST_STEP);
        for _ in 1..count(contents.step).div_ceil(on_a_page) {
            pages.start_page(None);
        }
        contents
    }

    pub fn note(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    pub fn note_puzzle(&mut self, nth: usize, title: &str, page: usize) {
        if nth.is_multiple_of(self.step) {
            self.entries.push(Entry { is_major: false, ..Entry::major(title, page) });
        }
    }

    pub fn draw(&self, pages: &mut Pages<'_>, matter: Matter<'_>) {
        if !matter.binding.has_contents {
            return;
        }
        let gap = body_font(pages).size * COLUMN_GAP;
        let pitch = Self::pitch(pages);
        for (page, entries) in (self.first_page..).zip(self.entries.chunks(self.rows * self.columns)) {
            let body = pages.body_of(page);
            let rows = entries.len().div_ceil(self.columns);
            let width = (body.width + gap) / self.columns as f32 - gap;
            for (nth, entry) in entries.iter().enumerate() {
                let left = body.x + (nth / rows) as f32 * (width + gap);
                let y = self.top + ((nth % rows) as f32 + 0.5) * pitch;
                let items = entry.items(pages, (left, y), width);
                pages.scenes[page].items.extend(items);
            }
        }
    }
}
