//! Which game is in the window, and keeping it.

use std::path::{Path, PathBuf};

use super::{Screen, Window};
use crate::document::{Document, Edit};
use crate::format::Opened;
use crate::game::Game;
use crate::generate::slot::Slot;
use crate::generate::{fresh_seed, presets};
use crate::gui::home::Tab;
use crate::gui::opening;
use crate::gui::play::Play;
use crate::gui::request::Request;
use crate::model::Briefing;
use crate::samples;
use crate::store::history::{Key, Status};
use crate::store::{Origin, Sitting, library};

impl Window {
    /// A file that will not open still leaves a game to play behind its message.
    pub(super) fn open_first(&mut self, file: Option<PathBuf>) {
        match file.map(opening::puzzle_file) {
            Some(Request::Start { opened, origin }) => return self.start(*opened, origin),
            other => self.requests.extend(other),
        }
        match self.store.last_game() {
            Some((_, path)) if self.store.was_editing_after(Some(&path)) => self.go_home(Tab::MyPuzzles),
            None if self.store.was_editing_after(None) => self.go_home(Tab::MyPuzzles),
            Some((game, _)) if game.is_solved() => self.go_home(Tab::Play),
            Some((_, path)) => self.resume(&path),
            None => {
                if let Ok(opened) = samples::first() {
                    self.start(opened, Origin::default());
                }
            }
        }
    }

    pub(super) fn keep_game(&mut self) {
        if let Some(play) = &self.play {
            self.store.save(&play.sitting, &play.game);
        }
    }

    /// One out of view is kept already, and to keep it again would make it seem the latest thing done.
    pub(super) fn keep_game_in_view(&mut self) {
        if self.game_in_view().is_some() {
            self.keep_game();
        }
    }

    /// Lets go of the current game, so that its save can be taken up again.
    fn put_away(&mut self) {
        self.keep_game();
        self.play = None;
    }

    fn sit_down(&mut self, (game, sitting): (Game, Sitting)) {
        self.play = Some(Play::new(game, sitting));
        self.screen = Screen::Play;
        self.keep_game();
        self.judge();
    }

    pub(super) fn note_finish(&mut self) {
        let today = self.today();
        if let Some(play) = &mut self.play {
            play.game.date_finish(today);
        }
        self.keep_game();
        self.judge();
    }

    /// Puts a solved game in the records, and has it told how it compares.
    fn judge(&mut self) {
        let today = self.today();
        if let Some(play) = self.play.as_mut().filter(|play| play.game.is_solved()) {
            play.verdict =
                self.store.note_finish(&play.game, &play.sitting.origin, today).verdict(&play.game, today);
        }
    }

    pub(super) fn play_slot(&mut self, slot: Slot, ctx: &egui::Context) {
        match self.store.history().save_of(slot) {
            Some(path) => self.resume(path),
            None => self.in_background(ctx, "Making the puzzle…", move |control| {
                Ok(Request::start(Opened::new(slot.make(control)?, Vec::new()), Origin::in_slot(slot)))
            }),
        }
    }

    /// The next that is waiting in the same day or pack, or else a new one like the last.
    pub(super) fn play_next(&mut self) {
        let history = self.store.history();
        let play = self.play.as_ref();
        let companions =
            play.and_then(|play| play.sitting.origin.slot()).map(Slot::companions).unwrap_or_default();
        let is_waiting =
            |slot: &Slot| matches!(history.status(&Key::Slot(*slot)), Status::Fresh | Status::Started(_));
        self.requests.push(match companions.into_iter().find(is_waiting) {
            Some(slot) => Request::PlaySlot(slot),
            None => {
                Request::Make(Box::new(presets::another(play.map(|play| play.game.puzzle()), fresh_seed())))
            }
        });
    }

    pub(super) fn brief(&mut self, briefing: Briefing) {
        if self.editor_in_view().is_some() {
            self.requests.push(Request::choose(|recipe| recipe.briefing = briefing));
        } else if let Some(play) = &mut self.play {
            play.game.brief(briefing);
            self.keep_game();
        }
    }

    pub(super) fn start(&mut self, opened: Opened, origin: Origin) {
        self.put_away();
        if let Some(path) = &origin.file {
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
