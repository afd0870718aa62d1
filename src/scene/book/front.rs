//! The pages that are not puzzles: the title, copyright, contents, rules, openers and the author's own.

use super::ornament::Ornament;
use super::{Design, Insert, Matter, Side, checked_isbn, puzzle, turn_to};
use crate::generate::Difficulty;
use crate::model::phrases::filled;
use crate::model::text::printable;
use crate::scene::pages::{MARGIN, Pages};
use crate::scene::{Align, Area, Figure, Font, lists};

/// A longer list of contents names only every so many puzzles.
const MOST_CONTENTS_PAGES: usize = 3;

fn body_font(pages: &Pages<'_>) -> Font {
    Font::regular(pages.options.type_size((pages.body().width / 33.0).clamp(10.5, 13.0)), pages.palette.ink)
}

/// As large as keeps its words whole, in so many lines.
pub fn display_font(matter: Matter<'_>, text: &str, largest: Font, width: f32, most_lines: usize) -> Font {
    let smaller = |font: &Font| Some(Font { size: font.size * 0.92, ..*font });
    let sizes = std::iter::successors(Some(largest), smaller)
        .take_while(|font| font.size >= matter.options.type_size(12.0));
    let fits = |font: &Font| {
        text.split(' ').all(|word| matter.fonts.width(word, *font) < width - font.size * 0.2)
            && matter.fonts.wrap(text, *font, width).len() <= most_lines
    };
    sizes
        .clone()
        .find(fits)
        .or(sizes.last())
        .unwrap_or(Font { size: matter.options.type_size(12.0), ..largest })
}

/// A title page or an opener: an ornament, a large title, and lines under it.
fn display(pages: &mut Pages<'_>, matter: Matter<'_>, emblem: &str, title: &str, lines: &[&str]) {
    let (design, body, palette) = (matter.binding.design, pages.body(), pages.palette);
    let is_crossword = matter.games.iter().all(|game| game.puzzle().as_crossword().is_some());
    let space = Area::new(body.x, body.y + body.height * 0.1, body.width, (body.height * 0.17).max(99.0));
    if design == Design::Playful {
        pages.add([
            Figure::Rectangle { area: space, radius: space.height * 0.3 }.filled(palette.ink.faded(0.12))
        ]);
    }
    let inside = if design == Design::Playful { space.grown(-6.0) } else { space };
    pages.add(Ornament::new(emblem, is_crossword).items(inside, design.align(), palette.ink, palette.rule));
    pages.y = space.bottom() + body.height * 0.06;
    let font = display_font(
        matter,
        title,
        Font::bold(body.width / if design == Design::Bold { 7.0 } else { 9.5 }, palette.ink),
        body.width,
        3,
    );
    pages.paragraph(title, font, design.align());
    pages.need(30.0);
    let (y, left, right) = (pages.y + 12.0, pages.body().x, pages.body().right());
    match design {
        Design::Classic => pages.add([y, y + 3.0].map(|y| {
            Figure::Line { from: (left + body.width * 0.3, y), to: (right - body.width * 0.3, y) }
                .stroked(palette.ink, 0.8)
        })),
        Design::Bold => {
            pages.add([Figure::Rectangle { area: Area::new(left, y - 4.0, body.width, 9.0), radius: 0.0 }
                .filled(palette.ink)])
        }
        Design::Playful => {}
    }
    pages.y += 30.0;
    for line in lines.iter().filter(|line| !line.trim().is_empty()) {
        pages.paragraph(
            &printable(line),
            Font::regular(pages.options.type_size(body.width / 27.0).max(11.0), palette.soft_ink),
            design.align(),
        );
        pages.y += 6.0;
    }
}

pub fn title_page(pages: &mut Pages<'_>, matter: Matter<'_>) {
    let (binding, title) = (matter.binding, printable(matter.binding.heading()));
    pages.start_page(Some(title.clone()));
    display(pages, matter, &title, &title, &[&binding.subtitle, &matter.boast()]);
    pages.y = pages.y.max(pages.body().y + pages.body().height * 0.86);
    let font = Font::bold(pages.options.type_size(pages.body().width / 25.0), pages.palette.ink);
    pages.paragraph(&printable(&binding.author), font, binding.design.align());
}

pub fn copyright_page(pages: &mut Pages<'_>, matter: Matter<'_>) {
    let binding = matter.binding;
    let owner =
        [binding.year.map(|year| year.to_string()).unwrap_or_default(), binding.author.clone()].join(" ");
    let notice = match binding.copyright.trim() {
        "" if owner.trim().is_empty() => String::new(),
        "" => format!("Copyright © {}\n{}", owner.trim(), matter.phrases().1.rights),
        own => own.to_owned(),
    };
    let isbn =
        checked_isbn(&binding.isbn).ok().filter(|isbn| !isbn.is_empty()).map(|isbn| format!("ISBN {isbn}"));
    let text: Vec<String> =
        [binding.heading()].into_iter().chain(notice.lines()).map(printable).chain(isbn).collect();
    pages.start_page(None);
    let font = Font::regular(pages.options.type_size(9.5), pages.palette.ink);
    let lines: usize = text.iter().map(|line| pages.fonts.wrap(line, font, pages.body().width).len()).sum();
    pages.y =
        (pages.body().bottom() - lines as f32 * font.line_height() - text.len() as f32 * 5.0).max(MARGIN);
    for line in text {
        pages.paragraph(&line, font, matter.binding.design.align());
        pages.y += 5.0;
    }
}

fn prose(pages: &mut Pages<'_>, text: &str) {
    for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
        pages.paragraph(&printable(paragraph), body_font(pages), Align::Left);
        pages.y += body_font(pages).size * 0.7;
    }
}

fn text_page(pages: &mut Pages<'_>, matter: Matter<'_>, title: &str) -> Entry {
    pages.start_page(Some(title.to_owned()));
    let entry = Entry::major(title, pages.scenes.len() - 1);
    matter.binding.design.heading(pages, None, title, None);
    pages.y += 6.0;
    entry
}

/// `sections` is how many have begun, with this one.
pub fn insert(pages: &mut Pages<'_>, matter: Matter<'_>, insert: &Insert, sections: usize) -> Entry {
    let title = match printable(insert.title.trim()) {
        title if title.is_empty() && insert.is_section => sections.to_string(),
        title => title,
    };
    if !insert.is_section {
        let entry = text_page(pages, matter, &title);
        prose(pages, &insert.text);
        return entry;
    }
    turn_to(pages, Side::Right);
    pages.start_page(Some(title.clone()));
    let entry = Entry::major(&title, pages.scenes.len() - 1);
    display(pages, matter, &title, &title, &insert.text.lines().collect::<Vec<_>>());
    entry
}

/// It says only what is true of this book's puzzles.
pub fn how_to_play(pages: &mut Pages<'_>, matter: Matter<'_>) -> Entry {
    let (phrases, own) = matter.phrases();
    let entry = text_page(pages, matter, own.how_to_play);
    let puzzles = || matter.games.iter().map(|game| game.puzzle());
    let searches: Vec<_> = puzzles().filter_map(|puzzle| puzzle.as_search()).collect();
    let subheading = |pages: &mut Pages<'_>, text: &str| {
        pages.need(body_font(pages).line_height() * 3.0);
        pages.paragraph(text, Font { bold: true, ..body_font(pages) }, Align::Left);
    };
    if !searches.is_empty() {
        subheading(pages, phrases.search);
        prose(pages, own.search_rules);
        example(pages, matter, false);
        for (level, name) in Difficulty::ALL.into_iter().zip(own.levels) {
            let at_level = puzzles().filter(|puzzle| puzzle::difficulty(puzzle) == Some(level));
            let ways: Vec<_> = at_level.flat_map(puzzle::possible_ways).collect();
            if !ways.is_empty() {
                prose(
                    pages,
                    &format!("{name}: {}", filled(phrases.find_words, lists::directions(&ways, phrases))),
                );
            }
        }
        if searches.iter().any(|search| search.hidden_answer().is_some()) {
            prose(pages, own.hidden_answer_rules);
        }
    }
    if puzzles().any(|puzzle| puzzle.as_crossword().is_some()) {
        subheading(pages, phrases.crossword);
        prose(pages, own.crossword_rules);
        example(pages, matter, true);
    }
    entry
}

/// One word, found or filled in.
fn example(pages: &mut Pages<'_>, matter: Matter<'_>, is_crossword: bool) {
    let height = body_font(pages).size * 6.0;
    pages.need(height);
    let space = Area { y: pages.y, height, ..pages.body() };
    pages.add(Ornament::new(matter.phrases().1.puzzles, is_crossword).items(
        space,
        Align::Centre,
        pages.palette.ink,
        pages.palette.soft_ink,
    ));
    pages.y += height + body_font(pages).size;
}

pub struct Entry {
    title: String,
    pub page: usize,
    is_major: bool,
}

impl Entry {
    pub fn major(title: &str, page: usize) -> Self {
        Self { title: title.to_owned(), page, is_major: true }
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
        let (first_page, binding) = (pages.scenes.len(), matter.binding);
        let mut contents = Self { first_page, top: 0.0, columns: 1, rows: 0, step: 1, entries: Vec::new() };
        if !binding.has_contents {
            return contents;
        }
        text_page(pages, matter, matter.phrases().1.contents);
        (contents.top, contents.rows) = (pages.y, ((pages.room() / Self::pitch(pages)) as usize).max(1));
        let others =
            binding.inserts.len() + usize::from(binding.has_instructions) + usize::from(matter.options.keys);
        let has_room_for_two = pages.body().width >= body_font(pages).size * 32.0;
        contents.columns =
            if has_room_for_two && matter.games.len() + others > contents.rows { 2 } else { 1 };
        let (on_a_page, count) =
            (contents.rows * contents.columns, |step: usize| matter.games.len().div_ceil(step) + others);
        contents.step = [1, 10, 25, 50]
            .into_iter()
            .find(|&step| count(step) <= on_a_page * MOST_CONTENTS_PAGES)
            .unwrap_or(100);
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
        let (font, pitch) = (body_font(pages), Self::pitch(pages));
        for (page, entries) in (self.first_page..).zip(self.entries.chunks(self.rows * self.columns)) {
            let (body, rows) = (pages.body_of(page), entries.len().div_ceil(self.columns));
            let width = (body.width + font.size * 2.0) / self.columns as f32 - font.size * 2.0;
            for (nth, entry) in entries.iter().enumerate() {
                let font = Font { bold: entry.is_major, ..font };
                let (left, y) = (
                    body.x + (nth / rows) as f32 * (width + font.size * 2.0),
                    self.top + ((nth % rows) as f32 + 0.5) * pitch,
                );
                let (title, number) = (
                    pages.fonts.shortened(&entry.title, font, width - font.size * 3.0),
                    (entry.page + 1).to_string(),
                );
                let (from, to) = (
                    left + pages.fonts.width(&title, font) + 5.0,
                    left + width - pages.fonts.width(&number, font) - 5.0,
                );
                let leader = Figure::Line {
                    from: (from, y + font.size * 0.36),
                    to: (to.max(from), y + font.size * 0.36),
                };
                let items = [
                    font.text(title, (left, y), Align::Left),
                    font.text(number, (left + width, y), Align::Right),
                ];
                pages.scenes[page]
                    .items
                    .extend(items.into_iter().chain([leader.stroked(pages.palette.ink.faded(0.2), 0.8)]));
            }
        }
    }
}
