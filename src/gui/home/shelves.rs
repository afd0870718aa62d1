//! Everything there is to play.

use chrono::NaiveDate;
use egui::Ui;

use super::art::Art;
use super::cards::{self, Card, heading};
use super::dailies::Dailies;
use super::packs::{OpenPack, Packs};
use super::quick_play::QuickPlay;
use crate::format::Opened;
use crate::generate::slot::Slot;
use crate::gui::request::{Purpose, Request};
use crate::gui::theme::Look;
use crate::model::Puzzle;
use crate::model::text::printable;
use crate::samples;
use crate::store::history::{History, Key, Status};
use crate::store::{Origin, Standing, fingerprint};

const MOST_CONTINUED: usize = 6;

struct Sample {
    puzzle: Puzzle,
    key: Key,
    level: &'static str,
    art: Art,
}

pub struct Shelves {
    dailies: Dailies,
    packs: Packs,
    quick_play: QuickPlay,
    samples: Vec<Sample>,
}

impl Shelves {
    pub fn new(today: NaiveDate) -> Self {
        let sample = |(nth, puzzle): (usize, Puzzle)| Sample {
            key: Key::Fingerprint(fingerprint(&puzzle)),
            level: puzzle.level_name(),
            art: match puzzle.as_search() {
                Some(search) => Art::search(nth + 1, search.words()),
                None => Art::crossword(nth, puzzle.size().0),
            },
            puzzle,
        };
        Self {
            dailies: Dailies::new(today, today),
            packs: Packs::new(),
            quick_play: QuickPlay::new(),
            samples: samples::all().into_iter().enumerate().map(sample).collect(),
        }
    }

    /// Returns the pack that was opened.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        history: &History,
        requests: &mut Vec<Request>,
    ) -> Option<OpenPack> {
        requests.extend(self.dailies.show(ui, look, history));
        requests.extend(unfinished(ui, look, history));
        heading(ui, look, "Quick play");
        if let Some(recipe) = self.quick_play.show(ui, look) {
            requests.push(Request::Make(Box::new(recipe)));
        }
        requests.extend(recent_files(ui, look, history));
        heading(ui, look, "Packs");
        let opened = self.packs.show(ui, look, history);
        heading(ui, look, "More puzzles");
        requests.extend(self.samples(ui, look, history));
        opened
    }

    fn samples(&self, ui: &mut Ui, look: Look<'_>, history: &History) -> Option<Request> {
        let cards = self.samples.iter().map(|Sample { puzzle, key, level, art }| Card {
            name: format!("Play {}", puzzle.heading()),
            title: puzzle.heading(),
            level,
            about: format!("{} × {}", puzzle.size().0, puzzle.size().1),
            art: Some(art),
            headway: history.status(key).into(),
        });
        let chosen = &self.samples[cards::shelf(ui, look, cards)?];
        Some(Request::start(Opened::new(chosen.puzzle.clone(), Vec::new()), Origin::default()))
    }
}

fn unfinished(ui: &mut Ui, look: Look<'_>, history: &History) -> Option<Request> {
    let is_shown_above =
        |game: &Standing| matches!(game.origin.slot(), Some(Slot::Daily(_, day)) if day == look.today);
    let games: Vec<_> =
        history.unfinished().filter(|game| !is_shown_above(game)).take(MOST_CONTINUED).collect();
    if games.is_empty() {
        return None;
    }
    heading(ui, look, "Continue");
    let cards = games.iter().map(|game| Card {
        name: format!("Continue {}", game.title),
        title: &game.title,
        level: &game.level,
        about: String::new(),
        art: None,
        headway: Status::Started(game).into(),
    });
    Some(Request::Resume(games[cards::shelf(ui, look, cards)?].path.clone()))
}

fn recent_files(ui: &mut Ui, look: Look<'_>, history: &History) -> Option<Request> {
    let paths = &history.records.recent_files;
    if paths.is_empty() {
        return None;
    }
    heading(ui, look, "Recent files");
    let name = |name: Option<&std::ffi::OsStr>| printable(&name.unwrap_or_default().to_string_lossy());
    let names: Vec<String> = paths.iter().map(|path| name(path.file_name())).collect();
    let cards = paths.iter().zip(&names).map(|(path, title)| {
        let key = Key::File(path.clone());
        Card {
            name: format!("Open {title}"),
            title,
            level: history.standing(&key).map_or("", |game| &game.level),
            about: format!("in {}", name(path.parent().and_then(|folder| folder.file_name()))),
            art: None,
            headway: history.status(&key).into(),
        }
    });
    Some(Request::Use(Purpose::Puzzle, vec![paths[cards::shelf(ui, look, cards)?].clone()]))
}
