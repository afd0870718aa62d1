//! From a file, pasted text or a saved game to the game in the window.

use std::path::{Path, PathBuf};

use super::dialogs::Dialog;
use super::home::Home;
use super::play::Play;
use super::request::{Delivery, Purpose, Request};
use super::window::{Screen, Window};
use crate::export::Format;
use crate::format::{Opened, WordList, read_text};
use crate::game::Game;
use crate::model::{Diagnostic, Puzzle};
use crate::samples;
use crate::store::{Origin, Sitting, Store, files};

/// The request that follows from a file's contents: play them, or say why not.
pub fn read(bytes: Result<Vec<u8>, Diagnostic>, file: Option<PathBuf>) -> Request {
    match bytes.as_deref().map_err(Diagnostic::clone).and_then(Puzzle::read) {
        Ok(mut opened) => {
            file.iter().for_each(|path| files::title_after_file(&mut opened.puzzle, path));
            Request::Start { opened: Box::new(opened), origin: Origin::default(), file }
        }
        Err(problem) => {
            let text =
                bytes.ok().filter(|_| problem.remedy.is_some()).and_then(|bytes| read_text(&bytes).ok());
            let name = file.map_or("the pasted text".into(), |path| {
                path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
            });
            Request::Show(Dialog::CannotOpen {
                name,
                problem,
                text: text.map(|text| text.text).unwrap_or_default(),
                words: String::new(),
            })
        }
    }
}

/// A pasted path opens its file; anything else is read as a puzzle.
pub fn pasted(text: &str) -> Request {
    let path = Some(text)
        .filter(|text| text.trim().lines().count() == 1)
        .map(files::typed_path)
        .filter(|path| path.is_file());
    path.map_or_else(|| Request::Read(text.into()), |path| Request::Use(Purpose::Puzzle, vec![path]))
}

/// A grid that had no words, with a list in any layout put below it.
pub fn with_words(grid: &str, list: &[u8]) -> Request {
    match WordList::read(list) {
        Ok(list) => Request::Read(format!("{grid}\n\n{}", WordList::plain_text(&list.words)).into()),
        Err(problem) => Request::Show(Dialog::Problem(problem)),
    }
}

impl Window {
    /// A file that will not open still leaves a game to play behind its message.
    pub(super) fn open_first(&mut self, file: Option<PathBuf>) {
        match file.map(|path| read(files::read(&path), Some(path))) {
            Some(Request::Start { opened, origin, file }) => {
                return self.start(*opened, origin, file.as_deref());
            }
            other => self.requests.extend(other),
        }
        let last = self.store.recent_games().next();
        match last {
            Some(last) if last.game.is_solved() => self.screen = Screen::Home(Home::new(&mut self.store)),
            Some(last) => self.resume(&last.path),
            None => {
                samples::first().into_iter().for_each(|opened| self.start(opened, Origin::default(), None))
            }
        }
    }

    /// Lets go of the current game, so that its save can be taken up again.
    fn put_away(&mut self) {
        if let Some(play) = self.play.take() {
            play.save(&mut self.store);
        }
    }

    fn sit_down(&mut self, (game, sitting): (Game, Sitting)) {
        let play = Play::new(game, sitting);
        play.save(&mut self.store);
        (self.play, self.screen) = (Some(play), Screen::Play);
    }

    pub(super) fn start(&mut self, opened: Opened, origin: Origin, file: Option<&Path>) {
        self.put_away();
        file.into_iter().for_each(|path| self.store.note_recent_file(path));
        let begun = self.store.begin(opened.puzzle, opened.progress, origin);
        self.notices = opened.warnings;
        self.sit_down(begun);
    }

    pub(super) fn resume(&mut self, path: &Path) {
        if let Some(resumed) = self.store.resume(path) {
            self.put_away();
            self.notices.clear();
            self.sit_down(resumed);
        }
    }

    /// Only the latest version of a puzzle being edited stays among the saved games.
    pub(super) fn replace_with_edited(&mut self, opened: Opened) {
        let draft = self.play.take_if(|play| play.sitting.origin.unsaved);
        self.start(opened, Origin { unsaved: true }, None);
        draft.into_iter().for_each(|play| Store::discard(&play.sitting));
    }

    pub(super) fn use_files(&mut self, purpose: Purpose, paths: Vec<PathBuf>, ctx: &egui::Context) {
        let Some(path) = paths.first().cloned() else { return };
        let used = match purpose {
            Purpose::Puzzle => {
                return self.in_background(ctx, "Opening the puzzle…", move |_| {
                    Ok(read(files::read(&path), Some(path)))
                });
            }
            Purpose::WordList => files::read(&path).and_then(|bytes| WordList::read(&bytes)).map(|list| {
                let title = list.title.map(|title| format!("Title: {title}\n")).unwrap_or_default();
                self.requests.push(Request::MakeFrom(title + &WordList::plain_text(&list.words)));
                self.notices = list.warnings;
            }),
            Purpose::WordsFor(grid) => {
                files::read(&path).map(|list| self.requests.push(with_words(&grid, &list)))
            }
            Purpose::Silhouette | Purpose::Dictionary | Purpose::Pattern => {
                return self.maker().set_file(&purpose, path);
            }
            Purpose::BookPuzzles => {
                return self.export.iter_mut().for_each(|export| export.add_files(&paths));
            }
            Purpose::Output(delivery) => return self.requests.push(destination(delivery, path)),
        };
        if let Err(problem) = used {
            self.dialog = Some(Dialog::Problem(problem.in_file(path.display())));
        }
    }
}

/// A known suffix picks the format. Otherwise one is added, which the file dialog has not checked for overwriting.
fn destination(mut delivery: Delivery, mut path: PathBuf) -> Request {
    let named = Format::of_path(&path);
    delivery.export.format = named.unwrap_or(delivery.export.format);
    if named.is_none() {
        path.add_extension(delivery.export.format.suffix());
    }
    let may_be_numbered =
        delivery.export.pages.is_some() && matches!(delivery.export.format, Format::Png | Format::Svg);
    let numbered = [2, 10, 100]
        .into_iter()
        .filter(|_| may_be_numbered)
        .map(|count| files::numbered(&path, count).swap_remove(0));
    let clash = numbered.chain(named.is_none().then(|| path.clone())).find(|path| path.exists());
    let write = Request::Write(delivery, path);
    match clash {
        Some(clash) => Request::Show(Dialog::replace(&clash, write)),
        None => write,
    }
}
