//! The window's state, and one frame of it.

mod books;
mod commands;
mod dispatch;
mod editing;
mod geometry;
mod menu;
mod playing;
mod unsaved;

use std::path::PathBuf;

use chrono::NaiveDate;
use egui::{Event, Frame, Margin, Ui, ViewportCommand};

use super::book::{AddingDialog, BookEditor};
use super::command::Command;
use super::editor::{Editor, ReadingDialog};
use super::export::ExportDialog;
use super::home::Home;
use super::play::Play;
use super::request::{Dialog, ListSource, Purpose, Request};
use super::task::Task;
use super::theme::{self, Look};
use super::{opening, widgets};
use crate::document::Document;
use crate::game::Game;
use crate::model::{Control, Diagnostic};
use crate::store::{Geometry, Saver, Settings, Store, batch};

/// egui makes its sheet of glyphs as wide as a texture may be, which would be megabytes of empty pixels.
const LONGEST_TEXTURE_SIDE: usize = 4096;

enum Screen {
    Home(Box<Home>),
    Play,
    Editor,
    Book,
}

/// The whole desktop program.
pub struct Window {
    store: Store,
    saver: Saver,
    settings: Settings,
    screen: Screen,
    play: Option<Play>,
    /// It stays while its puzzle is tried out, so that its changes can still be undone.
    editor: Option<Editor>,
    /// It stays while one of its puzzles is in the editor.
    book: Option<BookEditor>,
    adding: Option<AddingDialog>,
    /// A command that needs the editor's layout, which is still being made.
    waiting: Option<Command>,
    export: Option<ExportDialog>,
    reading: Option<ReadingDialog>,
    dialog: Option<Dialog>,
    /// Work whose result is the next request, and what to call it meanwhile. A file dialog has no name.
    task: Option<Task<Request>>,
    task_name: &'static str,
    /// Since a file dialog was last asked for.
    has_lost_focus: bool,
    notices: Vec<Diagnostic>,
    requests: Vec<Request>,
    title: String,
    /// Which of the menus their dialog shows.
    open_menu: Option<usize>,
    /// A size that is not yet in the settings, and since when the window has had it.
    new_geometry: Option<(Geometry, f64)>,
    /// In place of the system's.
    date: Option<NaiveDate>,
}

impl Window {
    /// Opens `file`, or else goes on from where the player left off. `home` holds settings and saved games.
    pub fn new(ctx: &egui::Context, home: PathBuf, file: Option<PathBuf>) -> Self {
        let mut store = Store::at(home.clone());
        store.migrate();
        let (settings, saver_ctx) = (store.settings(), ctx.clone());
        theme::install_fonts(ctx);
        theme::apply(ctx, &settings);
        ctx.set_zoom_factor(theme::zoom(&settings, None));
        let mut window = Self {
            store,
            saver: Saver::new(home, move || saver_ctx.request_repaint()),
            settings,
            screen: Screen::Play,
            play: None,
            editor: None,
            book: None,
            adding: None,
            waiting: None,
            export: None,
            reading: None,
            dialog: None,
            task: None,
            task_name: "",
            has_lost_focus: false,
            notices: Vec::new(),
            requests: Vec::new(),
            title: String::new(),
            open_menu: None,
            new_geometry: None,
            date: None,
        };
        window.open_first(file);
        window
    }

    /// Has it take this for today's date.
    pub fn set_date(&mut self, date: NaiveDate) {
        self.date = Some(date);
    }

    fn today(&self) -> NaiveDate {
        self.date.unwrap_or_else(|| chrono::Local::now().date_naive())
    }

    /// The game being played.
    pub fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(|play| &play.game)
    }

    /// The document being edited.
    pub fn document(&self) -> Option<&Document> {
        self.editor_in_view().map(|editor| &editor.document)
    }

    /// Whether the setter's candidates are those of the grid as it now is.
    pub fn shows_candidates(&self) -> bool {
        self.editor_in_view().is_some_and(|editor| !editor.setter.is_looking())
    }

    fn game_in_view(&self) -> Option<&Game> {
        self.game().filter(|_| matches!(self.screen, Screen::Play))
    }

    fn editor_in_view(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|_| matches!(self.screen, Screen::Editor))
    }

    /// The game that Save, Export and Print are about.
    fn subject(&self) -> Option<&Game> {
        self.editor_in_view().map_or(self.game_in_view(), Editor::game)
    }

    fn is_interrupted(&self) -> bool {
        self.dialog.is_some()
            || self.export.is_some()
            || self.reading.is_some()
            || self.adding.is_some()
            || self.open_menu.is_some()
            || self.task.is_some()
    }

    fn in_background(
        &mut self,
        ctx: &egui::Context,
        name: &'static str,
        work: impl FnOnce(&Control) -> Result<Request, Diagnostic> + Send + 'static,
    ) {
        (self.task, self.task_name) = (Some(Task::spawn(ctx, work)), name);
    }

    fn read_input(&mut self, ctx: &egui::Context) {
        self.has_lost_focus |=
            ctx.input(|input| !input.focused || input.events.contains(&Event::WindowFocused(false)));
        if let Some(result) = Task::finish(&mut self.task) {
            self.requests.push(result.unwrap_or_else(|problem| Request::Show(Dialog::Problem(problem))));
        }
        let mut dropped: Vec<PathBuf> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        let paste = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        let mut pasted =
            ctx.input(|input| input.events.iter().find_map(paste)).filter(|_| !ctx.text_edit_focused());
        // Wayland delivers no dropped files, so a pasted one does the same.
        if let Some(path) = pasted.as_deref().and_then(opening::copied_file) {
            dropped.push(path);
            pasted = None;
        }
        let is_for_book = self.book_in_view().is_some() && self.dialog.is_none() && self.task.is_none();
        if is_for_book && dropped.iter().any(|path| opening::is_named_as_puzzle(path)) {
            self.adding = None;
            self.requests.push(Request::Use(Purpose::BookPuzzles, dropped.clone()));
        } else if is_for_book {
            let source = dropped
                .first()
                .cloned()
                .map(ListSource::Path)
                .or(pasted.as_deref().map(|text| ListSource::Pasted(text.into())));
            self.requests.extend(source.map(|source| Request::OfferPuzzles(Some(source))));
        }
        if self.is_interrupted() {
            return;
        }
        // A cell in which nothing has been typed leaves Undo to the document.
        let (is_editing, in_field) = (self.editor_in_view().is_some(), ctx.text_edit_focused());
        let is_typing = in_field && self.editor_in_view().is_none_or(Editor::is_typing);
        self.requests.extend(Command::pressed(ctx, is_typing).into_iter().map(Request::Command));
        if is_for_book {
            return;
        } else if let Some(path) = dropped.into_iter().next() {
            self.requests
                .push(Request::Use(if is_editing { Purpose::WordList } else { Purpose::Puzzle }, vec![path]));
        }
        match pasted {
            Some(text) if is_editing => self.requests.push(Request::ReadList(text.into())),
            Some(text) => self.in_background(ctx, "Reading…", |_| Ok(opening::pasted(text))),
            None => {}
        }
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Request> {
        self.saver.catch_up();
        let (ctx, mut requests) = (ui.ctx().clone(), Vec::new());
        let bar = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(8, 4));
        let (interrupted, look) = (self.is_interrupted(), Look::new(&ctx, &self.settings, self.today()));
        if !look.is_compact() {
            egui::Panel::top("menu").frame(bar).show(ui, |ui| self.menu_bar(ui, &mut requests));
        } else if !interrupted
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::F10))
        {
            requests.push(Request::Command(Command::Menu));
        }
        if !self.notices.is_empty() {
            let mut dismissed = false;
            egui::Panel::bottom("notices").frame(bar.inner_margin(8)).show(ui, |ui| {
                widgets::button_row(ui, |ui| {
                    dismissed = ui.button("Dismiss").clicked();
                    ui.vertical(|ui| widgets::problems(ui, look, &self.notices));
                });
            });
            self.notices.retain(|_| !dismissed);
        }
        self.unsaved_bar(ui, look, bar.inner_margin(8), &mut requests);
        let is_saved = self.is_saved();
        if let Some(play) = &mut self.play {
            play.keep_time(&ctx, !interrupted && matches!(self.screen, Screen::Play), &mut requests);
        }
        match (&mut self.screen, &mut self.play, &mut self.editor) {
            (Screen::Home(home), ..) => home.show(ui, look, &mut requests),
            (Screen::Book, ..) if let Some(book) = &mut self.book => {
                book.show(ui, look, is_saved.err(), &mut requests)
            }
            (Screen::Play, Some(play), _) => play.show(ui, look, !interrupted, &mut requests),
            (Screen::Editor, _, Some(editor)) => editor.show(ui, look, is_saved, &mut requests),
            _ => requests.push(Request::Command(Command::Home)),
        }
        self.open_menu = self.open_menu.and_then(|open| self.menu_dialog(&ctx, look, open, &mut requests));
        self.export.take_if(|export| !export.show(&ctx, look, &mut requests));
        self.adding.take_if(|adding| !adding.show(&ctx, look, &mut requests));
        self.reading.take_if(|reading| !reading.show(&ctx, look, &mut requests));
        self.dialog = self.dialog.take().and_then(|dialog| dialog.show(&ctx, look, &mut requests));
        self.task.take_if(|task| {
            let name = self.task_name;
            !name.is_empty()
                && task.is_slow(&ctx)
                && widgets::modal(&ctx, look, "task", 300.0, |ui| task.show(ui, look, name)).inner
        });
        requests
    }

    fn retitle(&mut self, ctx: &egui::Context) {
        let heading = match self.document() {
            Some(document) => document.recipe().title.as_deref(),
            None => self
                .game_in_view()
                .map(|game| game.puzzle().heading())
                .or(self.book_in_view().map(|editor| editor.book.binding().heading())),
        };
        let title = heading.map_or("Wordloom".into(), |heading| format!("{heading} – Wordloom"));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for Window {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(LONGEST_TEXTURE_SIDE));
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let (ctx, settings) = (ui.ctx().clone(), self.settings.clone());
        self.follow_layout(&ctx);
        self.read_input(&ctx);
        // What was typed in this frame comes before any shortcut that is to act on it.
        let drawn = self.draw(ui);
        self.requests.splice(0..0, drawn);
        self.settings.tip_seen |= self.game_in_view().is_some_and(|game| !game.progress().finds.is_empty());
        self.settings.print =
            self.export.as_ref().map_or(&self.settings.print, ExportDialog::print_options).clone();
        self.guard_closing(&ctx);
        while !self.requests.is_empty() {
            for request in std::mem::take(&mut self.requests) {
                self.handle(request, &ctx, frame);
            }
            ctx.request_repaint();
        }
        let size = frame.winit_window().map(|native| geometry::size_of(native));
        if let Some(size) = size {
            self.follow_size(size, &ctx);
        }
        ctx.set_zoom_factor(theme::zoom(&self.settings, size));
        if self.settings != settings {
            self.store.save_settings(&self.settings);
            theme::apply(&ctx, &self.settings);
        }
        let problems = self.store.take_problems();
        if !problems.is_empty() {
            self.notices.extend(problems);
            ctx.request_repaint();
        }
        self.retitle(&ctx);
    }

    /// Quit on macOS sends no close request, but eframe still calls this.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Some((geometry, _)) = self.new_geometry {
            self.settings.window = geometry;
            self.store.save_settings(&self.settings);
        }
        self.keep_game_in_view();
        self.finish_typing(&egui::Context::default());
        self.saver.flush();
        batch::wait();
    }
}
