//! The pages that are not puzzles: the title, copyright, rules, openers and the author's own.

use super::contents::Entry;
use super::ornament::Ornament;
use super::{Design, Insert, Matter, Side, checked_isbn, puzzle, turn_to};
use crate::generate::Difficulty;
use crate::model::phrases::filled;
use crate::model::text::printable;
use crate::scene::pages::{MARGIN, Pages};
use crate::scene::{Align, Area, Figure, Font, lists};

/// Display type is made smaller by this factor at a time, down to the least size.
const SHRINKING: f32 = 0.92;
const LEAST_DISPLAY_SIZE: f32 = 12.0;
const MOST_TITLE_LINES: usize = 3;
/// Under a large title, for its rule.
const RULE_ROOM: f32 = 30.0;
/// Between the paragraphs of the copyright page.
const NOTICE_GAP: f32 = 5.0;

pub fn body_font(pages: &Pages<'_>) -> Font {
    Font::regular(pages.options.type_size((pages.body().width / 33.0).clamp(10.5, 13.0)), pages.palette.ink)
}

/// As large as keeps its words whole, in so many lines.
pub fn display_font(matter: Matter<'_>, text: &str, largest: Font, width: f32, most_lines: usize) -> Font {
    let least = matter.options.type_size(LEAST_DISPLAY_SIZE);
    let smaller = |font: &Font| Some(Font { size: font.size * SHRINKING, ..*font });
    let sizes = std::iter::successors(Some(largest), smaller).take_while(|font| font.size >= least);
    let fits = |font: &Font| {
        text.split(' ').all(|word| matter.fonts.width(word, *font) < width - font.size * 0.2)
            && matter.fonts.wrap(text, *font, width).len() <= most_lines
    };
    sizes.clone().find(fits).or(sizes.last()).unwrap_or(Font { size: least, ..largest })
}

/// A title page or an opener: an ornament, a large title, and lines under it.
fn display(pages: &mut Pages<'_>, matter: Matter<'_>, title: &str, lines: &[&str]) {
    let design = matter.binding.design;
    let body = pages.body();
    let palette = pages.palette;
    let space = Area::new(body.x, body.y + body.height * 0.1, body.width, (body.height * 0.17).max(99.0));
    if design == Design::Playful {
        let ground = Figure::Rectangle { area: space, radius: space.height * 0.3 };
        pages.add([ground.filled(palette.ink.faded(0.12))]);
    }
    let inside = if design == Design::Playful { space.grown(-6.0) } else { space };
    let ornament = Ornament::new(title, matter.has_only_crosswords());
    pages.add(ornament.items(inside, design.align(), palette.ink, palette.rule));
    pages.y = space.bottom() + body.height * 0.06;

    let ems_across = if design == Design::Bold { 7.0 } else { 9.5 };
    let largest = Font::bold(body.width / ems_across, palette.ink);
    pages.paragraph(
        title,
        display_font(matter, title, largest, body.width, MOST_TITLE_LINES),
        design.align(),
    );
    title_rule(pages, design);

    let font = Font::regular(pages.options.type_size(body.width / 27.0).max(11.0), palette.soft_ink);
    for line in lines.iter().filter(|line| !line.trim().is_empty()) {
        pages.paragraph(&printable(line), font, design.align());
        pages.y += 6.0;
    }
}

fn title_rule(pages: &mut Pages<'_>, design: Design) {
    pages.need(RULE_ROOM);
    let body = pages.body();
    let ink = pages.palette.ink;
    let y = pages.y + 12.0;
    match design {
        Design::Classic => {
            let inset = body.width * 0.3;
            for y in [y, y + 3.0] {
                let line = Figure::Line { from: (body.x + inset, y), to: (body.right() - inset, y) };
                pages.add([line.stroked(ink, 0.8)]);
            }
        }
        Design::Bold => {
            let area = Area::new(body.x, y - 4.0, body.width, 9.0);
            pages.add([Figure::Rectangle { area, radius: 0.0 }.filled(ink)]);
        }
        Design::Playful => {}
    }
    pages.y += RULE_ROOM;
}

pub fn title_page(pages: &mut Pages<'_>, matter: Matter<'_>) {
    let binding = matter.binding;
    let title = printable(binding.heading());
    pages.start_page(Some(title.clone()));
    display(pages, matter, &title, &[&binding.subtitle, &matter.boast()]);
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
        "" => format!("Copyright © {}\n{}", owner.trim(), matter.book_phrases().rights),
        own => own.to_owned(),
    };
    let isbn =
        checked_isbn(&binding.isbn).ok().filter(|isbn| !isbn.is_empty()).map(|isbn| format!("ISBN {isbn}"));
    let text: Vec<String> =
        [binding.heading()].into_iter().chain(notice.lines()).map(printable).chain(isbn).collect();
    pages.start_page(None);
    let font = Font::regular(pages.options.type_size(9.5), pages.palette.ink);
    let lines: usize = text.iter().map(|line| pages.fonts.wrap(line, font, pages.body().width).len()).sum();
    pages.y = (pages.body().bottom() - lines as f32 * font.line_height() - text.len() as f32 * NOTICE_GAP)
        .max(MARGIN);
    for line in text {
        pages.paragraph(&line, font, matter.binding.design.align());
        pages.y += NOTICE_GAP;
    }
}

fn prose(pages: &mut Pages<'_>, text: &str) {
    for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
        pages.paragraph(&printable(paragraph), body_font(pages), Align::Left);
        pages.y += body_font(pages).size * 0.7;
    }
}

pub fn text_page(pages: &mut Pages<'_>, matter: Matter<'_>, title: &str) -> Entry {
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
    display(pages, matter, &title, &insert.text.lines().collect::<Vec<_>>());
    entry
}

/// It says only what is true of this book's puzzles.
pub fn how_to_play(pages: &mut Pages<'_>, matter: Matter<'_>) -> Entry {
    let phrases = matter.phrases();
    let own = matter.book_phrases();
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
        let mut tasks = Vec::new();
        for (level, name) in Difficulty::ALL.into_iter().zip(own.levels) {
            let at_level = puzzles().filter(|puzzle| puzzle::difficulty(puzzle) == Some(level));
            let ways: Vec<_> = at_level.flat_map(puzzle::possible_ways).collect();
            if !ways.is_empty() {
                tasks.push((name, filled(phrases.find_words, lists::directions(&ways, phrases))));
            }
        }
        for alike in tasks.chunk_by(|(_, one), (_, next)| one == next) {
            let names: Vec<&str> = alike.iter().map(|&(name, _)| name).collect();
            prose(pages, &format!("{}: {}", names.join(", "), alike[0].1));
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
    let ornament = Ornament::new(matter.book_phrases().puzzles, is_crossword);
    pages.add(ornament.items(space, Align::Centre, pages.palette.ink, pages.palette.soft_ink));
    pages.y += height + body_font(pages).size;
}
