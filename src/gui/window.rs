//! The window's state, and one frame of it.

use std::path::PathBuf;

use egui::{Event, Frame, Margin, Ui, ViewportCommand};

use super::command::Command;
use super::dialogs::Dialog;
use super::export::ExportDialog;
use super::home::Home;
use super::maker::Maker;
use super::play::Play;
use super::request::{Purpose, Request};
use super::task::Task;
use super::theme::{self, Look};
use super::widgets;
use crate::game::Game;
use crate::model::Diagnostic;
use crate::store::{Settings, Store};

pub(super) enum Screen {
    Home(Home),
    Play,
    Maker(Box<Maker>),
}

/// The whole desktop program.
pub struct Window {
    pub(super) store: Store,
    pub(super) settings: Settings,
    pub(super) screen: Screen,
    pub(super) play: Option<Play>,
    pub(super) export: Option<ExportDialog>,
    pub(super) dialog: Option<Dialog>,
    /// Work whose result is the next request, and what to call it meanwhile. A file dialog has no name.
    pub(super) task: Option<Task<Request>>,
    pub(super) task_name: &'static str,
    pub(super) notices: Vec<Diagnostic>,
    pub(super) requests: Vec<Request>,
    title: String,
}

impl Window {
    /// Opens `file`, or else goes on from where the player left off. `home` holds settings and saved games.
    pub fn new(ctx: &egui::Context, home: PathBuf, file: Option<PathBuf>) -> Self {
        let mut store = Store::at(home);
        let settings = store.settings();
        theme::install_fonts(ctx);
        theme::apply(ctx, &settings);
        let mut window = Self {
            store,
            settings,
            screen: Screen::Play,
            play: None,
            export: None,
            dialog: None,
            task: None,
            task_name: "",
            notices: Vec::new(),
            requests: Vec::new(),
            title: String::new(),
        };
        window.open_first(file);
        window
    }

    /// The game being played.
    pub fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(|play| &play.game)
    }

    /// The game that Save, Export and Print are about.
    pub(super) fn subject(&self) -> Option<&Game> {
        if let Screen::Maker(maker) = &self.screen { maker.game() } else { self.game_in_view() }
    }

    fn is_interrupted(&self) -> bool {
        self.dialog.is_some() || self.export.is_some() || self.task.is_some()
    }

    fn read_input(&mut self, ctx: &egui::Context) {
        if ctx.input(|input| input.viewport().close_requested()) && self.has_unsaved_puzzle() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.requests.push(Request::Command(Command::Quit));
        }
        if let Some(result) = Task::finish(&mut self.task) {
            self.requests.push(result.unwrap_or_else(|problem| Request::Show(Dialog::Problem(problem))));
        }
        if self.is_interrupted() {
            return;
        }
        self.requests.extend(Command::pressed(ctx).into_iter().map(Request::Command));
        let (is_making, typing) = (matches!(self.screen, Screen::Maker(_)), ctx.text_edit_focused());
        ctx.input(|input| {
            let dropped = input.raw.dropped_files.first().map(|file| vec![file.path().to_owned()]);
            self.requests.extend(dropped.map(|paths| {
                Request::Use(if is_making { Purpose::WordList } else { Purpose::Puzzle }, paths)
            }));
            for event in input.events.iter().filter(|_| !typing) {
                if let Event::Paste(text) = event {
                    self.requests.push(if is_making {
                        Request::MakeFrom(text.clone())
                    } else {
                        super::opening::pasted(text)
                    });
                }
            }
        });
    }

    fn draw(&mut self, ui: &mut Ui) {
        let (ctx, mut requests) = (ui.ctx().clone(), Vec::new());
        let bar = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(8, 4));
        egui::Panel::top("menu").frame(bar).show(ui, |ui| self.menu_bar(ui, &mut requests));
        let (interrupted, look) = (self.is_interrupted(), Look::new(&ctx, &self.settings));
        if !self.notices.is_empty() {
            let mut dismissed = false;
            egui::Panel::bottom("notices").frame(bar.inner_margin(8)).show(ui, |ui| {
                widgets::button_row(ui, |ui| {
                    dismissed = ui.button("Dismiss").clicked();
                    ui.vertical(|ui| widgets::problems(ui, look, &self.notices, |_| {}));
                });
            });
            self.notices.retain(|_| !dismissed);
        }
        if let Some(play) = &mut self.play {
            play.keep_time(&ctx, !interrupted && matches!(self.screen, Screen::Play), &mut self.store);
        }
        match (&mut self.screen, &mut self.play) {
            (Screen::Home(home), _) => home.show(ui, look, &mut requests),
            (Screen::Maker(maker), _) => maker.show(ui, look, &mut self.store, &mut requests),
            (Screen::Play, Some(play)) => play.show(ui, look, !interrupted, &mut self.store, &mut requests),
            (Screen::Play, None) => requests.push(Request::Command(Command::Home)),
        }
        if let Some(export) = &mut self.export
            && !export.show(&ctx, look, &mut requests)
        {
            self.export = None;
        }
        self.dialog = self.dialog.take().and_then(|dialog| dialog.show(&ctx, look, &mut requests));
        let share =
            self.task.as_ref().filter(|_| !self.task_name.is_empty()).and_then(|task| task.progress(&ctx));
        if share.is_some_and(|share| {
            widgets::modal(&ctx, "task", 300.0, |ui| widgets::progress(ui, look, self.task_name, share)).inner
        }) {
            self.task = None;
        }
        self.requests.extend(requests);
    }

    fn retitle(&mut self, ctx: &egui::Context) {
        let title = self
            .game_in_view()
            .map_or("Wordloom".into(), |game| format!("{} – Wordloom", game.puzzle().heading()));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let (ctx, settings) = (ui.ctx().clone(), self.settings.clone());
        self.read_input(&ctx);
        self.draw(ui);
        self.settings.tip_seen |= self.game_in_view().is_some_and(|game| !game.progress().finds.is_empty());
        self.settings.print =
            self.export.as_ref().map_or(&self.settings.print, ExportDialog::print_options).clone();
        while !self.requests.is_empty() {
            std::mem::take(&mut self.requests)
                .into_iter()
                .for_each(|request| self.handle(request, &ctx, frame));
            ctx.request_repaint();
        }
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

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Some(play) = &self.play {
            play.save(&mut self.store);
        }
    }
}
