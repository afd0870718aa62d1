//! The packs, and the puzzles of the one that is open.

use egui::{RichText, Ui};

use super::art::Art;
use super::cards::{self, Card, Headway};
use crate::generate::Difficulty;
use crate::generate::slot::{Pack, Slot};
use crate::gui::request::Request;
use crate::gui::theme::{Look, bold};
use crate::lexicon::Theme;
use crate::model::Word;
use crate::store::history::{History, Key};

/// The dailies above them have the colours before this one.
const FIRST_COLOUR: usize = 3;

pub struct Packs(Vec<(Pack, Art)>);

impl Packs {
    pub fn new() -> Self {
        let with_art = |(nth, pack): (usize, Pack)| {
            (pack, Art::search(FIRST_COLOUR + nth, Word::new(pack.emblem).ok().as_slice()))
        };
        Self(Pack::all().enumerate().map(with_art).collect())
    }

    /// Returns the one that was opened.
    pub fn show(&self, ui: &mut Ui, look: Look<'_>, history: &History) -> Option<OpenPack> {
        let cards = self.0.iter().map(|(pack, art)| {
            let solved = pack.slots().filter(|&slot| history.status(&Key::Slot(slot)).is_solved()).count();
            let words = format!("{solved} of {} solved", Pack::SIZE);
            let headway = if solved == Pack::SIZE {
                Headway::Done(words)
            } else {
                Headway::Under(solved as f32 / Pack::SIZE as f32, words)
            };
            let name = format!("{} pack", pack.name);
            Card {
                name,
                title: pack.name,
                level: "Beginner to expert",
                about: String::new(),
                art: Some(art),
                headway,
            }
        });
        let nth = cards::shelf(ui, look, cards)?;
        let (pack, _) = self.0[nth];
        let with_art = |(theme, level): (Theme, Difficulty)| {
            (theme, level, Art::search(FIRST_COLOUR + nth + level as usize, &theme.words()))
        };
        Some(OpenPack { pack, puzzles: pack.contents().into_iter().map(with_art).collect() })
    }
}

pub struct OpenPack {
    pack: Pack,
    puzzles: Vec<(Theme, Difficulty, Art)>,
}

impl OpenPack {
    /// Returns whether it stays open.
    pub fn show(&self, ui: &mut Ui, look: Look<'_>, history: &History, requests: &mut Vec<Request>) -> bool {
        ui.add_space(look.margin().into());
        let back = ui.horizontal(|ui| {
            let back = ui.button("‹ Back");
            ui.label(RichText::new(self.pack.name).font(bold(21.0)));
            back
        });
        let cards = self.puzzles.iter().enumerate().map(|(nth, (theme, level, art))| Card {
            name: format!("Puzzle {}, {}", nth + 1, theme.title()),
            title: theme.title(),
            level: level.name(),
            about: format!("{} of {}", nth + 1, Pack::SIZE),
            art: Some(art),
            headway: history.status(&Key::Slot(Slot::Pack(self.pack, nth))).into(),
        });
        if let Some(nth) = cards::shelf(ui, look, cards) {
            requests.push(Request::PlaySlot(Slot::Pack(self.pack, nth)));
        }
        !back.inner.clicked()
    }
}
