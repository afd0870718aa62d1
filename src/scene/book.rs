//! Whole documents: worksheets with their keys, a class set, or a bound book.

use super::fonts::Fonts;
use super::key::{self, Key};
use super::pages::{MARGIN, Pages};
use super::{Align, Figure, Font, PrintOptions, Scene, lists, worksheet};
use crate::game::Game;
use crate::model::Control;
use crate::model::Diagnostic;
use crate::model::phrases::filled;
use crate::model::text::counted;

pub struct Contents<'a> {
    pub games: &'a [Game],
    /// Makes it a book, with this on its title page. Otherwise the sheets are loose, to hand out.
    pub book_title: Option<&'a str>,
}

pub fn document(
    contents: &Contents<'_>,
    options: &PrintOptions,
    fonts: &Fonts,
    control: &Control,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Scene>, Diagnostic> {
    let mut pages = Pages::new(options, fonts, options.paper.size(), contents.book_title.is_some());
    if let Some(title) = contents.book_title {
        title_page(&mut pages, title, contents.games);
    }
    let (front, mut keys) = (pages.scenes.len(), Vec::new());
    for (nth, game) in contents.games.iter().enumerate() {
        control.check()?;
        let title = lists::title(game.puzzle(), nth, contents.games.len());
        let page = pages.scenes.len();
        worksheet::draw(&mut pages, game, &title);
        match game.puzzle().as_crossword().and_then(|crossword| crossword.no_checking()) {
            _ if !options.keys || options.grid_only => {}
            Some(_) => warnings.push(lists::no_key(&title)),
            None => keys.push(Key { solved: game.solved(), title, page }),
        }
    }
    if contents.book_title.is_some() {
        let key_pages = key::draw_at_back(&mut pages, &keys);
        let reference = |(key, at): (&Key, usize)| {
            (key.page, filled(key.solved.puzzle().phrases().answers_on_page, at + 1))
        };
        add_feet(&mut pages, front, keys.iter().zip(key_pages).map(reference));
    } else {
        for key in &keys {
            let name = key.solved.puzzle().phrases().answer_key;
            key.draw_page(&mut pages, Some(format!("{name}: {}", key.title)), name);
        }
    }
    Ok(pages.scenes)
}

fn title_page(pages: &mut Pages<'_>, title: &str, games: &[Game]) {
    pages.start_page(Some(title.to_owned()));
    pages.y += pages.body().height * 0.28;
    pages.paragraph(title, Font::bold(pages.body().width / 13.0, pages.palette.ink), Align::Centre);
    pages.need(80.0);
    let (x, y) = (pages.body().centre().0, pages.y + 24.0);
    let stroke = Figure::Capsule { from: (x - 36.0, y), to: (x + 36.0, y), radius: 5.0 };
    pages.add([stroke.outlined(pages.palette.ink.faded(pages.palette.tint), pages.palette.ink, 1.0)]);
    pages.y += 48.0;
    let print = if pages.options.large_print { " in large print" } else { "" };
    let keys = if pages.options.keys { ", with answers" } else { "" };
    let subtitle = format!("{}{print}{keys}", counted(games.len(), "puzzle"));
    pages.paragraph(
        &subtitle,
        Font::regular(pages.options.type_size(14.0), pages.palette.soft_ink),
        Align::Centre,
    );
}

/// Page numbers on the outer edge, and on the inner edge where each puzzle's key is.
fn add_feet(pages: &mut Pages<'_>, front: usize, references: impl Iterator<Item = (usize, String)>) {
    let font = pages.foot_font();
    let numbers = (front..pages.scenes.len()).map(|page| (page, (page + 1).to_string(), true));
    let references = references.map(|(page, text)| (page, text, false));
    for (page, text, outer) in numbers.chain(references).collect::<Vec<_>>() {
        let (body, y) = (pages.body_of(page), pages.scenes[page].height - MARGIN - font.size * 0.6);
        let (x, align) = if page.is_multiple_of(2) == outer {
            (body.right(), Align::Right)
        } else {
            (body.x, Align::Left)
        };
        pages.scenes[page].items.push(font.text(text, (x, y), align));
    }
}

#[cfg(test)]
mod tests;
