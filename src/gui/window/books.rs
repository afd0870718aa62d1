//! Which book is open, keeping it, and going to and from its puzzles.

use chrono::Datelike;

use super::{Screen, Window};
use crate::book::{self, Book, BookEdit, Made};
use crate::gui::book::{AddingDialog, BookEditor};
use crate::gui::editor::Editor;
use crate::gui::request::{ListSource, Request};
use crate::model::Diagnostic;
use crate::scene::book::{Binding, CoverPicture};
use crate::scene::{Paper, PrintOptions};
use crate::store::library::{DocumentId, Work};

impl Window {
    pub(super) fn book_in_view(&self) -> Option<&BookEditor> {
        self.book.as_ref().filter(|_| matches!(self.screen, Screen::Book))
    }

    /// Whether a book is in view, with its pages as they now are.
    pub fn shows_book(&self) -> bool {
        self.book_in_view().is_some_and(BookEditor::is_previewed)
    }

    pub(super) fn new_book(&mut self, ctx: &egui::Context) {
        let binding = Binding { year: Some(self.today().year()), ..Binding::default() };
        self.open_book(
            None,
            Book::new([], binding, PrintOptions { paper: Paper::Letter, ..PrintOptions::default() }),
            ctx,
        );
        self.offer_puzzles(None, ctx);
    }

    /// A book without an id is kept from its first change on.
    pub(super) fn open_book(&mut self, id: Option<DocumentId>, book: Book, ctx: &egui::Context) {
        self.editor = None;
        self.book = None;
        let claim = self.store.claim(id.clone().unwrap_or_else(DocumentId::fresh));
        self.notices.clear();
        if id.is_some_and(|id| id != claim.id) {
            self.notices
                .push(Diagnostic::warning("This book is open in another window, so you are editing a copy."));
        }
        self.book = Some(BookEditor::new(book, claim, ctx));
        self.screen = Screen::Book;
    }

    pub(super) fn offer_puzzles(&mut self, source: Option<ListSource>, ctx: &egui::Context) {
        let dialog = self.adding.get_or_insert_with(AddingDialog::new);
        if let Some(source) = source {
            dialog.read(source, None, ctx);
        }
    }

    /// Makes a change, and keeps it.
    pub(super) fn change_book(&mut self, change: impl FnOnce(&mut BookEditor)) {
        if let Some(editor) = &mut self.book {
            change(editor);
            self.saver.save(&editor.claim.id, Work::Book(editor.book.clone()));
        }
    }

    pub(super) fn edit_book(&mut self, edit: BookEdit, ctx: &egui::Context) {
        self.change_book(|editor| editor.change(edit, ctx.input(|input| input.time)));
    }

    pub(super) fn add_parts(
        &mut self,
        Made { parts, warnings }: Made,
        replaces_all: bool,
        ctx: &egui::Context,
    ) {
        let Some(editor) = &mut self.book else { return };
        editor.notes = warnings;
        let edit = if replaces_all {
            BookEdit::ReplaceAll(parts)
        } else {
            BookEdit::Add(editor.place_for_new(), parts)
        };
        self.edit_book(edit, ctx);
    }

    pub(super) fn set_cover_picture(&mut self, picture: CoverPicture, ctx: &egui::Context) {
        let Some(editor) = &self.book else { return };
        let binding = Binding { picture: Some(picture), ..editor.book.binding().clone() };
        self.edit_book(BookEdit::Bind(binding), ctx);
    }

    pub(super) fn raise_difficulty(&mut self, ctx: &egui::Context) {
        let parts = self.book.as_ref().map(|editor| editor.book.parts().to_vec()).unwrap_or_default();
        self.in_background(ctx, "Laying out the puzzles…", |control| {
            Ok(Request::AddParts(book::rising(parts, control)?, true))
        });
    }

    pub(super) fn edit_part(&mut self, place: usize, ctx: &egui::Context) {
        let Some(document) = self.book.as_ref().and_then(|editor| editor.book.parts().get(place)?.document())
        else {
            return;
        };
        let mut editor = Editor::new(document.snapshot(), self.store.claim(DocumentId::fresh()), true, ctx);
        editor.place_in_book = Some(place);
        self.editor = Some(editor);
        self.screen = Screen::Editor;
    }
}
