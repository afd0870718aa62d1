//! What the window does for each request and command.

use std::path::PathBuf;

use super::command::Command;
use super::dialogs::Dialog;
use super::export::{ExportDialog, Goal};
use super::help::Page;
use super::home::Home;
use super::maker::Maker;
use super::request::{Delivery, Edit, Purpose, Request};
use super::task::Task;
use super::window::{Screen, Window};
use super::{menu, opening, picker};
use crate::export::{Format, png};
use crate::format::Opened;
use crate::game::{Action, Game, Scope};
use crate::generate::{Control, fresh_seed, presets};
use crate::model::{Diagnostic, Puzzle};
use crate::scene::{self, fonts::Fonts};
use crate::store::{Origin, files};

impl Window {
    pub(super) fn in_background(
        &mut self,
        ctx: &egui::Context,
        name: &'static str,
        work: impl FnOnce(&Control) -> Result<Request, Diagnostic> + Send + 'static,
    ) {
        (self.task, self.task_name) = (Some(Task::spawn(ctx, work)), name);
    }

    pub(super) fn has_unsaved_puzzle(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.sitting.origin.unsaved)
    }

    fn mark_saved(&mut self) {
        if let Some(play) = &mut self.play {
            play.sitting.origin.unsaved = false;
            play.save(&mut self.store);
        }
    }

    pub(super) fn handle(&mut self, request: Request, ctx: &egui::Context, frame: &eframe::Frame) {
        match request {
            Request::Start { .. } | Request::Resume(_) | Request::Command(Command::Quit)
                if self.has_unsaved_puzzle() && !self.is_current(&request) =>
            {
                self.dialog =
                    self.game().map(|game| Dialog::Unsaved(Box::new(game.clone()), Box::new(request)));
            }
            // A second press must not open a second file dialog, or start the work again.
            Request::Pick(_) | Request::Copy(_) | Request::Print(_) if self.task.is_some() => {}
            Request::Discard(request) => {
                self.mark_saved();
                self.requests.push(*request);
            }
            Request::Command(command) if self.is_enabled(command) == Some(true) => self.perform(command, ctx),
            Request::Command(_) => {}
            Request::Play(action) => {
                self.play.iter_mut().for_each(|play| play.act(action.clone(), ctx, &mut self.store))
            }
            Request::Show(dialog) => self.dialog = Some(dialog),
            Request::DismissTip => self.settings.tip_seen = true,
            Request::Pick(purpose) => {
                (self.task, self.task_name) = (Some(picker::pick(ctx, frame, purpose)), "")
            }
            Request::Use(purpose, paths) => self.use_files(purpose, paths, ctx),
            Request::Read(bytes) => {
                self.in_background(ctx, "Reading the puzzle…", move |_| Ok(opening::read(Ok(bytes), None)))
            }
            Request::Start { opened, origin, file } => self.start(*opened, origin, file.as_deref()),
            Request::Resume(_) if self.is_current(&request) => self.screen = Screen::Play,
            Request::Resume(path) => self.resume(&path),
            Request::Make(recipe) => self.in_background(ctx, "Making the puzzle…", move |control| {
                let made = recipe.make_with(control)?;
                Ok(Request::start(Opened::new(made.puzzle, made.warnings), Origin::default()))
            }),
            Request::MakeFrom(words) if self.maker().has_words() => {
                let detail = "The new list takes the place of the words that are there now.";
                self.dialog = Some(Dialog::confirm(
                    "Replace your words?",
                    detail,
                    "Replace",
                    Request::ReplaceWords(words),
                ));
            }
            Request::MakeFrom(words) | Request::ReplaceWords(words) => self.maker().set_words(words),
            Request::Edit(edit) => self.edit(edit, ctx),
            Request::Edited(opened) => self.replace_with_edited(*opened),
            Request::Write(delivery, path) => {
                self.in_background(ctx, "Writing the file…", |control| write(delivery, path, control))
            }
            Request::Written { message, warnings, saves_puzzle, then } => {
                if saves_puzzle && (self.game_in_view().is_some() || then.is_some()) {
                    self.mark_saved();
                }
                (self.export, self.notices) = (None, warnings);
                self.tell(message, ctx);
                self.requests.extend(then.map(|then| *then));
            }
            Request::Print(delivery) => {
                let folder = self.store.print_folder();
                self.in_background(ctx, "Making the pages…", move |control| {
                    print(&delivery, folder?, control)
                });
            }
            Request::Copy(game) => self.in_background(ctx, "Drawing the picture…", move |_| {
                let fonts = Fonts::default();
                let picture = png::full_size(&scene::picture(&game, &fonts), &fonts)?;
                Ok(Request::Copied(egui::ColorImage::from_rgba_unmultiplied(
                    [picture.width() as usize, picture.height() as usize],
                    &picture,
                )))
            }),
            Request::Copied(picture) => {
                ctx.copy_image(picture);
                self.export = None;
                self.tell("The picture is on the clipboard.".into(), ctx);
            }
        }
    }

    fn is_current(&self, request: &Request) -> bool {
        matches!((request, &self.play), (Request::Resume(path), Some(play)) if play.sitting.path() == path)
    }

    fn tell(&mut self, message: String, ctx: &egui::Context) {
        match (&mut self.screen, &mut self.play) {
            (Screen::Play, Some(play)) => play.tell(message, ctx),
            (Screen::Maker(maker), _) => maker.status = message,
            _ => self.notices.push(Diagnostic::warning(message)),
        }
    }

    /// Goes to the maker, unless it is open already.
    pub(super) fn maker(&mut self) -> &mut Maker {
        if !matches!(self.screen, Screen::Maker(_)) {
            self.notices.clear();
            self.screen = Screen::Maker(Box::new(Maker::new(&mut self.store)));
        }
        let Screen::Maker(maker) = &mut self.screen else { unreachable!("it was set just above") };
        maker
    }

    fn perform(&mut self, command: Command, ctx: &egui::Context) {
        use Command as C;
        let (subject, print) = (self.subject().cloned(), self.settings.print.clone());
        let export = |goal| Some(ExportDialog::new(goal, subject.clone(), print.clone()));
        let mut ask = |request| self.requests.push(request);
        match command {
            C::Home => self.screen = Screen::Home(Home::new(&mut self.store)),
            C::New => _ = self.maker(),
            C::NewBook => self.export = export(Goal::Book),
            C::Open => ask(Request::Pick(Purpose::Puzzle)),
            C::OpenByPath => ask(Request::Show(Dialog::path(Purpose::Puzzle))),
            C::Save => subject
                .into_iter()
                .for_each(|game| ask(Request::Pick(Purpose::Output(Delivery::of_puzzle(game, None))))),
            C::ExportPicture => self.export = export(Goal::Picture),
            C::CopyPicture => self.export = export(Goal::Clipboard),
            C::ExportPages => self.export = export(Goal::Pages),
            C::Print => self.export = export(Goal::Printer),
            C::Quit => ctx.send_viewport_cmd(egui::ViewportCommand::Close),
            C::Undo => ask(Request::Play(Action::Undo)),
            C::Redo => ask(Request::Play(Action::Redo)),
            C::Hint => ask(Request::Play(Action::Hint)),
            C::Restart => ask(Request::Play(Action::Restart)),
            C::Check(scope) => ask(Request::Play(Action::Check(scope))),
            C::ShowSolution | C::Reveal(Scope::Grid) => {
                let detail = "This ends the game, and its time will not count.";
                self.dialog = Some(Dialog::confirm(
                    "Show the solution?",
                    detail,
                    "Show solution",
                    Request::Play(Action::ShowSolution),
                ));
            }
            C::Reveal(scope) => ask(Request::Play(Action::Reveal(scope))),
            C::Shuffle
                if subject
                    .as_ref()
                    .is_some_and(|game| !game.progress().finds.is_empty() && !game.is_solved()) =>
            {
                let detail = "The words get new places, and you start again.";
                self.dialog = Some(Dialog::confirm(
                    "Shuffle this puzzle?",
                    detail,
                    "Shuffle",
                    Request::Edit(Edit::Shuffle),
                ));
            }
            C::Shuffle => ask(Request::Edit(Edit::Shuffle)),
            C::AddWord => self.dialog = Some(Dialog::AddWord(String::new(), String::new())),
            C::RemoveWord => {
                self.dialog = subject.and_then(|game| Some(Dialog::remove_word(game.puzzle().as_search()?)))
            }
            C::Rebus => {
                self.dialog = subject.map(|game| Dialog::Rebus(game.text_at(game.cursor().pos).to_owned()))
            }
            C::PlayAnother => ask(Request::Make(Box::new(presets::another(
                subject.as_ref().map(Game::puzzle),
                fresh_seed(),
            )))),
            C::List(mode) => self.settings.list_mode = mode,
            C::Look(appearance) => self.settings.appearance = appearance,
            C::LargerText => self.settings.text_size += 10,
            C::SmallerText => self.settings.text_size -= 10,
            C::HowToPlay => self.dialog = Some(Dialog::Help(Page::Playing)),
            C::Shortcuts => self.dialog = Some(Dialog::Help(Page::Shortcuts)),
            C::About => self.dialog = Some(Dialog::Help(Page::About)),
            C::Pause | C::Pencil | C::ZoomIn | C::ZoomOut | C::ZoomToFit => {
                self.play.iter_mut().for_each(|play| play.perform(command))
            }
            _ => menu::switch(command, &mut self.settings).into_iter().for_each(|on| *on = !*on),
        }
    }

    fn edit(&mut self, edit: Edit, ctx: &egui::Context) {
        let Some(game) = self.game().cloned() else { return };
        self.in_background(ctx, "Laying out the words…", move |control| {
            let search = game
                .puzzle()
                .as_search()
                .ok_or_else(|| Diagnostic::error("Only word searches can be edited here."))?;
            let (edited, keeps_finds) = match edit {
                Edit::Add(word) => ((search + word)?, true),
                Edit::Remove(word) => ((search - &word)?, true),
                Edit::Shuffle => (search.shuffled_with(fresh_seed(), control)?, false),
            };
            let lost_answer = search.hidden_answer().is_some() && edited.hidden_answer().is_none();
            let warnings = lost_answer.then(|| {
                Diagnostic::warning("The words no longer leave just the hidden answer over, so it is gone.")
            });
            let progress = if keeps_finds { game.progress_carried_to(&edited) } else { Default::default() };
            Ok(Request::Edited(Box::new(Opened {
                puzzle: Puzzle::WordSearch(edited),
                warnings: warnings.into_iter().collect(),
                progress,
            })))
        });
    }
}

fn write(
    Delivery { games, export, then }: Delivery,
    path: PathBuf,
    control: &Control,
) -> Result<Request, Diagnostic> {
    let made = export.run(&games, control)?;
    control.check()?;
    let paths = files::write(&path, &made.contents)?;
    let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let names: Vec<String> = paths.first().into_iter().chain(paths[1..].last()).map(name).collect();
    Ok(Request::Written {
        message: format!("Saved {}.", names.join(" to ")),
        warnings: made.warnings,
        saves_puzzle: !export.format.is_drawing(),
        then,
    })
}

fn print(delivery: &Delivery, folder: PathBuf, control: &Control) -> Result<Request, Diagnostic> {
    let made = delivery.export.run(&delivery.games, control)?;
    let path = folder.join(delivery.file_name()).with_extension(Format::Pdf.suffix());
    files::write(&path, &made.contents)?;
    // Some launchers return only when the viewer closes, so silence for a moment counts as success.
    let (sender, launched) = std::sync::mpsc::channel();
    let viewed = path.clone();
    std::thread::spawn(move || sender.send(open::that(viewed)));
    if let Ok(Err(_)) = launched.recv_timeout(std::time::Duration::from_secs(2)) {
        return Err(Diagnostic::error("No PDF viewer could be started.")
            .with_hint(format!("The pages are in {}.", path.display())));
    }
    Ok(Request::Written {
        message: "The pages are open in your PDF viewer, ready to print.".into(),
        warnings: made.warnings,
        saves_puzzle: false,
        then: None,
    })
}
