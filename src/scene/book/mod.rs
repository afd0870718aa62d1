//! A bound book: its front matter, puzzles and keys, and its cover.

mod binding;
mod contents;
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
use contents::{Contents, Entry};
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
    fn phrases(self) -> &'static Phrases {
        Phrases::of(self.games.first().and_then(|game| game.puzzle().language()))
    }

    fn book_phrases(self) -> &'static BookPhrases {
        BookPhrases::of(self.games.first().and_then(|game| game.puzzle().language()))
    }

    fn has_only_crosswords(self) -> bool {
        self.games.iter().all(|game| game.puzzle().as_crossword().is_some())
    }

    /// "3. Rivers", for the puzzle with this index.
    fn numbered_title(self, nth: usize) -> String {
        format!("{}. {}", nth + 1, self.games[nth].puzzle().heading())
    }

    /// "100 puzzles · Large print".
    fn boast(self) -> String {
        let phrases = self.book_phrases();
        let mut claims = Vec::new();
        if self.games.len() > 1 {
            claims.push(filled(phrases.puzzles, self.games.len()));
        }
        if self.options.large_print {
            claims.push(phrases.large_print.to_owned());
        }
        claims.join(" · ")
    }
}

pub fn interior(matter: Matter<'_>, control: &Control) -> Result<Interior, Diagnostic> {
    checked_isbn(&matter.binding.isbn)?;
    // A page for each puzzle, and a quarter of one for its key.
    let likely_pages = matter.games.len() * 5 / 4;
    // A thicker book needs a wider inner margin, which may make it thicker still.
    let mut inner_margin = press::inner_margin(likely_pages);
    loop {
        let mut interior = set(matter, inner_margin, control)?;
        let needed = press::inner_margin(interior.pages.len());
        if needed <= inner_margin {
            for page in &mut interior.pages {
                press::make_printable(page);
            }
            interior.warnings.extend(press::unmet_rules(&interior.pages, matter.options.paper));
            return Ok(interior);
        }
        inner_margin = needed;
    }
}

fn set(matter: Matter<'_>, inner_margin: f32, control: &Control) -> Result<Interior, Diagnostic> {
    let Matter { games, binding, options, fonts } = matter;
    let mut pages = Pages::bound(options, fonts, inner_margin);
    pages.border = binding.design.border(pages.palette);
    front::title_page(&mut pages, matter);
    front::copyright_page(&mut pages, matter);
    let first_numbered = pages.scenes.len();
    let mut contents = Contents::reserve(&mut pages, matter);
    let mut starts = Vec::new();
    let mut keys = Vec::new();
    let mut warnings = Vec::new();
    let mut sections = 0;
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
        let page = puzzle::draw(&mut pages, matter, nth);
        let title = matter.numbered_title(nth);
        starts.push(page);
        contents.note_puzzle(nth, &title, page);
        keys.extend(Key::of(game, title, page, options, &mut warnings));
    }
    warnings.extend(pages.warning());
    let key_pages = keys::draw(&mut pages, matter, &keys);
    if let Some(&page) = key_pages.first() {
        contents.note(Entry::major(matter.phrases().answers, page));
    }
    contents.draw(&mut pages, matter);
    let mut references = vec![String::new(); pages.scenes.len()];
    for (key, at) in keys.iter().zip(key_pages) {
        references[key.page] = filled(key.solved.puzzle().phrases().answers_on_page, at + 1);
    }
    for (page, reference) in references.iter().enumerate().skip(first_numbered) {
        binding.design.foot(&mut pages, page, reference);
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
