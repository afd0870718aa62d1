//! A bound book: its front matter, puzzles and keys, and its cover.

mod binding;
mod cover;
mod design;
mod front;
mod keys;
mod ornament;
mod press;
mod puzzle;
#[cfg(test)]
mod tests;

pub use binding::{Binding, CoverPicture, Design, Insert, checked_isbn};
pub use cover::cover;

use super::fonts::Fonts;
use super::key::Key;
use super::pages::Pages;
use super::{PrintOptions, Scene};
use crate::game::Game;
use crate::model::phrases::filled;
use crate::model::{BookPhrases, Control, Diagnostic, Phrases};

/// A book's pages. The first is on the right.
pub struct Interior {
    pub pages: Vec<Scene>,
    /// The page of each puzzle and insert in their order, counted from 0.
    pub starts: Vec<usize>,
    pub warnings: Vec<Diagnostic>,
}

/// All that is to be set.
#[derive(Clone, Copy)]
pub struct Matter<'a> {
    pub games: &'a [Game],
    pub binding: &'a Binding,
    pub options: &'a PrintOptions,
    pub fonts: &'a Fonts,
}

impl Matter<'_> {
    /// A book speaks the language of its first puzzle.
    fn phrases(self) -> (&'static Phrases, &'static BookPhrases) {
        let language = self.games.first().and_then(|game| game.puzzle().language());
        (Phrases::of(language), BookPhrases::of(language))
    }

    /// "100 puzzles · Large print".
    fn boast(self) -> String {
        let (_, phrases) = self.phrases();
        let count = (self.games.len() > 1).then(|| filled(phrases.puzzles, self.games.len()));
        count
            .into_iter()
            .chain(self.options.large_print.then(|| phrases.large_print.to_owned()))
            .collect::<Vec<_>>()
            .join(" · ")
    }
}

pub fn interior(matter: Matter<'_>, control: &Control) -> Result<Interior, Diagnostic> {
    checked_isbn(&matter.binding.isbn)?;
    // A thicker book needs a wider inner margin, which may make it thicker still.
    let mut inner_margin = press::inner_margin(matter.games.len() * 5 / 4);
    loop {
        let mut interior = set(matter, inner_margin, control)?;
        let needed = press::inner_margin(interior.pages.len());
        if needed <= inner_margin {
            interior.pages.iter_mut().for_each(press::make_printable);
            interior.warnings.extend(press::unmet_rules(&interior.pages, matter.options.paper));
            return Ok(interior);
        }
        inner_margin = needed;
    }
}

fn set(matter: Matter<'_>, inner_margin: f32, control: &Control) -> Result<Interior, Diagnostic> {
    let Matter { games, binding, options, fonts } = matter;
    let (design, mut pages) = (binding.design, Pages::bound(options, fonts, inner_margin));
    pages.frame = design.frame(pages.palette);
    front::title_page(&mut pages, matter);
    front::copyright_page(&mut pages, matter);
    let (first_numbered, mut contents) = (pages.scenes.len(), front::Contents::reserve(&mut pages, matter));
    let (mut starts, mut keys, mut warnings, mut sections) = (Vec::new(), Vec::new(), Vec::new(), 0);
    let mut owes_rules = binding.has_instructions && !games.is_empty();
    for nth in 0..=games.len() {
        control.check()?;
        control.report_batch(nth, games.len());
        for (_, insert) in binding.inserts.iter().filter(|(before, _)| *before.min(&games.len()) == nth) {
            if insert.is_section && std::mem::take(&mut owes_rules) {
                contents.note(front::how_to_play(&mut pages, matter));
            }
            sections += usize::from(insert.is_section);
            let entry = front::insert(&mut pages, matter, insert, sections);
            starts.push(entry.page);
            contents.note(entry);
        }
        let Some(game) = games.get(nth) else { break };
        if std::mem::take(&mut owes_rules) {
            contents.note(front::how_to_play(&mut pages, matter));
        }
        let (page, title) =
            (puzzle::draw(&mut pages, matter, nth), format!("{}. {}", nth + 1, game.puzzle().heading()));
        starts.push(page);
        contents.note_puzzle(nth, &title, page);
        keys.extend(Key::of(game, title, page, options, &mut warnings));
    }
    warnings.extend(pages.warning());
    let key_pages = keys::draw(&mut pages, matter, &keys);
    if let Some(&page) = key_pages.first() {
        contents.note(front::Entry::major(matter.phrases().0.answers, page));
    }
    contents.draw(&mut pages, matter);
    let mut references = vec![String::new(); pages.scenes.len()];
    for (key, at) in keys.iter().zip(key_pages) {
        references[key.page] = filled(key.solved.puzzle().phrases().answers_on_page, at + 1);
    }
    for (page, reference) in references.iter().enumerate().skip(first_numbered) {
        design.foot(&mut pages, page, reference);
    }
    // A leaf has two sides.
    turn_to(&mut pages, Side::Right);
    Ok(Interior { pages: pages.scenes, starts, warnings })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

/// Leaves a page blank if the next would not be on this side.
fn turn_to(pages: &mut Pages<'_>, side: Side) {
    if pages.scenes.len().is_multiple_of(2) != (side == Side::Right) {
        pages.start_page(None);
    }
}
