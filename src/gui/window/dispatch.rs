//! What the window does for each request.

use std::path::{Path, PathBuf};

use super::{Screen, Window};
use crate::document::Edit;
use crate::export::table::Clipping;
use crate::format::Opened;
use crate::gui::editor::ReadingDialog;
use crate::gui::request::{Dialog, ListSource, Purpose, Request};
use crate::gui::{opening, picker, writing};
use crate::model::Diagnostic;
use crate::store::Origin;

impl Window {
    pub(super) fn handle(&mut self, request: Request, ctx: &egui::Context, frame: &eframe::Frame) {
        match request {
            // A second press must not open a second file dialog, or start the work again.
            Request::Pick(_) | Request::CopyPicture(_) | Request::Print(_) if self.task.is_some() => {}
            Request::Command(command) => self.command(command, ctx),
            Request::Play(action) => {
                if let Some(play) = &mut self.play {
                    play.act(action, ctx, &mut self.requests);
                }
            }
            Request::KeepGame => self.keep_game(),
            Request::NoteFinish => self.note_finish(),
            Request::Show(dialog) => self.dialog = Some(dialog),
            Request::DismissTip => self.settings.tip_seen = true,
            Request::Pick(purpose) => {
                let folder = self.settings.folder.clone();
                self.has_lost_focus = false;
                (self.task, self.task_name) = (Some(picker::pick(ctx, frame, purpose, folder)), "");
            }
            // A dialog that never took the keyboard from the window was never there.
            Request::NothingPicked { purpose, was_instant } if was_instant || !self.has_lost_focus => {
                self.dialog = Some(Dialog::fallback(purpose, self.settings.folder.clone()))
            }
            Request::NothingPicked { purpose: Purpose::Output(_), .. } => {
                self.tell("Nothing was saved.".into(), ctx)
            }
            Request::NothingPicked { .. } => self.tell("No file was chosen.".into(), ctx),
            Request::Use(purpose, paths) => self.use_files(purpose, paths, ctx),
            Request::OpenWithWords { grid, list } => {
                self.in_background(ctx, "Reading the words…", move |_| {
                    opening::grid_with_words(&grid, &list)
                })
            }
            Request::Start { opened, origin } => self.start(*opened, origin),
            Request::PlaySlot(slot) => self.play_slot(slot, ctx),
            Request::Brief(briefing) => self.brief(briefing),
            Request::Resume(path) => self.resume(&path),
            Request::Make(recipe) => self.in_background(ctx, "Making the puzzle…", move |control| {
                let made = recipe.make_with(control)?;
                Ok(Request::start(Opened::new(made.puzzle, made.warnings), Origin::default()))
            }),
            Request::PlayShuffled => self.play_shuffled(ctx),
            Request::Library(id, shelving) => self.shelve(id, shelving, ctx),
            Request::Edit(edit) => self.change(ctx, |document| document.change(edit)),
            Request::Sketch(edit) => self.change_sketch(edit, ctx),
            Request::Choose(choose) => self.change(ctx, |document| {
                let mut recipe = document.recipe().clone();
                choose(&mut recipe);
                document.change(Edit::Choose(Box::new(recipe)))
            }),
            Request::OpenBook(book) => self.open_book(None, *book, ctx),
            Request::Book(edit) => self.edit_book(edit, ctx),
            Request::EditPart(place) => self.edit_part(place, ctx),
            Request::OfferPuzzles(source) => self.offer_puzzles(source, ctx),
            Request::MakeParts(job) => self.in_background(ctx, "Making the puzzles…", |control| {
                Ok(Request::AddParts(job(control)?, false))
            }),
            Request::AddParts(made, replaces_all) => self.add_parts(made, replaces_all, ctx),
            Request::CloseAnyway => self.close_anyway(ctx),
            Request::RaiseDifficulty => self.raise_difficulty(ctx),
            Request::SetCoverPicture(picture) => self.set_cover_picture(picture, ctx),
            Request::ReadList(bytes) => {
                self.in_background(ctx, "Reading the list…", |_| Ok(opening::list(bytes)))
            }
            Request::AddList(list) => self.add_list(*list, false, ctx),
            Request::ShowReading(list) => self.reading = Some(ReadingDialog::new(*list, true)),
            Request::ReplaceList(list) => self.add_list(*list, true, ctx),
            Request::Write(delivery, path) => self
                .in_background(ctx, "Writing the file…", |control| writing::write(delivery, path, control)),
            Request::Overwrite(made, path) => self.in_background(ctx, "Writing the file…", move |control| {
                writing::overwrite(made, &path, control)
            }),
            Request::Written { message, warnings } => {
                (self.export, self.notices) = (None, warnings);
                self.tell(message, ctx);
            }
            Request::Print(delivery) => {
                let folder = self.store.print_folder();
                self.in_background(ctx, "Making the pages…", move |control| {
                    writing::print(&delivery, &folder?, control)
                });
            }
            Request::CopyPicture(delivery) => {
                self.in_background(ctx, "Drawing the picture…", move |_| writing::picture(&delivery))
            }
            Request::Copied(picture) => {
                ctx.copy_image(picture);
                self.export = None;
                self.tell("The picture is on the clipboard.".into(), ctx);
            }
            Request::CopyTable(clipping) => self.copy_table(clipping, ctx),
        }
    }

    fn copy_table(&mut self, Clipping { html, text }: Clipping, ctx: &egui::Context) {
        let as_table =
            arboard::Clipboard::new().and_then(|mut clipboard| clipboard.set_html(&html, Some(&text)));
        // Only Wayland without X11 refuses, and spreadsheets make a table of text with tabs.
        let form = if as_table.is_ok() {
            "a table"
        } else {
            ctx.copy_text(text);
            "text with tabs"
        };
        self.export = None;
        self.tell(format!("The grid is on the clipboard, as {form}."), ctx);
    }

    fn use_files(&mut self, purpose: Purpose, paths: Vec<PathBuf>, ctx: &egui::Context) {
        let Some(path) = paths.first().cloned() else { return };
        // Settings are JSON, which has no room for a name that is not text.
        let folder = path.parent().filter(|folder| folder.is_absolute() && folder.to_str().is_some());
        self.settings.folder = folder.map(Path::to_owned).or(self.settings.folder.take());
        match purpose {
            Purpose::Puzzle => {
                self.in_background(ctx, "Opening the puzzle…", |_| Ok(opening::puzzle_file(path)))
            }
            Purpose::BookPuzzles => self
                .requests
                .push(Request::MakeParts(Box::new(move |control| opening::book_parts(&paths, control)))),
            Purpose::Lists | Purpose::ListsFolder => self.offer_puzzles(Some(ListSource::Path(path)), ctx),
            Purpose::Output(delivery) => self.requests.push(Request::Write(*delivery, path)),
            other => {
                self.in_background(ctx, "Reading the file…", move |_| opening::ingredient(other, &path))
            }
        }
    }

    fn tell(&mut self, message: String, ctx: &egui::Context) {
        match (&self.screen, &mut self.play, &mut self.editor) {
            (Screen::Play, Some(play), _) => play.tell(message, ctx),
            (Screen::Editor, _, Some(editor)) => editor.status = message,
            (Screen::Book, ..) if let Some(book) = &mut self.book => book.status = message,
            _ => self.notices.push(Diagnostic::warning(message)),
        }
    }
}
