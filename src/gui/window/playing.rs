//! Which game is in the window, and keeping it.

use std::path::{Path, PathBuf};

use super::{Screen, Window};
use crate::document::{Document, Edit};
use crate::format::Opened;
use crate::game::Game;
use crate::generate::fresh_seed;
use crate::gui::home::Tab;
use crate::gui::opening;
use crate::gui::play::Play;
use crate::gui::request::Request;
use crate::samples;
use crate::store::{Origin, Sitting, library};

impl Window {
    /// A file that will not open still leaves a game to play behind its message.
    pub(super) fn open_first(&mut self, file: Option<PathBuf>) {
        match file.map(opening::puzzle_file) {
            Some(Request::Start { opened, origin, file }) => {
                return self.start(*opened, origin, file.as_deref());
            }
            other => self.requests.extend(other),
        }
        let last = self.store.recent_games().next();
        match last {
            Some(last) if self.store.was_editing_after(Some(&last.path)) => self.go_home(Tab::MyPuzzles),
            None if self.store.was_editing_after(None) => self.go_home(Tab::MyPuzzles),
            Some(last) if last.game.is_solved() => self.go_home(Tab::Play),
            Some(last) => self.resume(&last.path),
            None => {
                if let Ok(opened) = samples::first() {
                    self.start(opened, Origin::default(), None);
                }
            }
        }
    }

    pub(super) fn keep_game(&mut self) {
        if let Some(play) = &self.play {
            self.store.save(&play.sitting, &play.game);
        }
    }

    /// Lets go of the current game, so that its save can be taken up again.
    fn put_away(&mut self) {
        self.keep_game();
        self.play = None;
    }

    fn sit_down(&mut self, (game, sitting): (Game, Sitting)) {
        (self.play, self.screen) = (Some(Play::new(game, sitting)), Screen::Play);
        self.keep_game();
    }

    pub(super) fn start(&mut self, opened: Opened, origin: Origin, file: Option<&Path>) {
        self.put_away();
        if let Some(path) = file {
            self.store.note_recent_file(path);
        }
        let begun = self.store.begin(opened.puzzle, opened.progress, origin);
        self.notices = opened.warnings;
        self.sit_down(begun);
    }

    pub(super) fn resume(&mut self, path: &Path) {
        if self.play.as_ref().is_some_and(|play| play.sitting.path() == path) {
            self.screen = Screen::Play;
        } else if let Some(resumed) = self.store.resume(path) {
            self.put_away();
            self.notices.clear();
            self.sit_down(resumed);
        }
    }

    /// The new layout is only a game: a document that the old one came from stays as it is.
    pub(super) fn play_shuffled(&mut self, ctx: &egui::Context) {
        let Some(puzzle) = self.game().map(|game| game.puzzle().clone()) else { return };
        self.in_background(ctx, "Laying out the words…", move |control| {
            let mut document = Document::from(puzzle);
            let warnings = document.apply_all([Edit::Shuffle(fresh_seed())], control)?;
            let shuffled = document.puzzle().ok_or_else(library::gone)?;
            Ok(Request::start(Opened::new(shuffled.clone(), warnings), Origin::default()))
        });
    }
}
