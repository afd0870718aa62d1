//! Which document is in the editor, keeping it, and My puzzles.

use super::{Screen, Window};
use crate::book::{BookEdit, Part};
use crate::document::{Document, SketchEdit};
use crate::format::Opened;
use crate::generate::dense::setting::Setting;
use crate::generate::{Recipe, fresh_seed, presets};
use crate::gui::editor::{Editor, ReadingDialog};
use crate::gui::home::{Home, Tab};
use crate::gui::request::{Dialog, List, Request, Shelving};
use crate::model::Diagnostic;
use crate::store::Origin;
use crate::store::library::{DocumentId, Work, gone};

impl Window {
    pub(super) fn go_home(&mut self, tab: Tab) {
        self.editor = None;
        self.book = None;
        self.keep_game_in_view();
        self.saver.flush();
        let today = self.today();
        self.screen = Screen::Home(Box::new(Home::new(&mut self.store, tab, today)));
    }

    /// A document without an id is kept from its first change on.
    fn open_editor(&mut self, id: Option<DocumentId>, document: Document, ctx: &egui::Context) {
        self.editor = None;
        self.book = None;
        let claim = self.store.claim(id.clone().unwrap_or_else(DocumentId::fresh));
        let is_kept = id.as_ref() == Some(&claim.id);
        self.notices.clear();
        if id.is_some() && !is_kept {
            self.notices.push(Diagnostic::warning(
                "This puzzle is open in another window, so you are editing a copy.",
            ));
        }
        self.editor = Some(Editor::new(document, claim, is_kept, ctx));
        self.screen = Screen::Editor;
    }

    pub(super) fn new_document(&mut self, ctx: &egui::Context) {
        self.open_editor(None, Document::unlaid(presets::blank(fresh_seed())), ctx);
    }

    /// Edits the document that the game in view is the layout of, or else a copy of its puzzle.
    pub(super) fn edit_game(&mut self, ctx: &egui::Context) {
        let Some(play) = self.play.as_ref().filter(|_| matches!(self.screen, Screen::Play)) else { return };
        let id = play.sitting.origin.document.clone();
        let puzzle = play.game.puzzle().clone();
        let is_its_layout =
            |document: &Document| document.puzzle().is_some_and(|own| own.has_same_grid(&puzzle));
        if let Some(editor) = &self.editor
            && Some(&editor.claim.id) == id.as_ref()
            && is_its_layout(&editor.document)
        {
            self.screen = Screen::Editor;
            return;
        }
        self.saver.flush();
        match id.as_ref().and_then(|id| self.latest_work(id)) {
            Some(Work::Document(document)) if is_its_layout(&document) => self.open_editor(id, document, ctx),
            _ => self.open_editor(None, puzzle.into(), ctx),
        }
    }

    pub(super) fn play_document(&mut self) {
        let Some(editor) = self.editor_in_view() else { return };
        if let Some(puzzle) = editor.document.puzzle() {
            self.start(Opened::new(puzzle.clone(), Vec::new()), Origin::of(&editor.claim.id));
        }
    }

    /// Makes a change, keeps it, and starts the layout that it needs.
    pub(super) fn change(
        &mut self,
        ctx: &egui::Context,
        change: impl FnOnce(&mut Document) -> Result<(), Diagnostic>,
    ) {
        let Some(editor) = &mut self.editor else { return };
        editor.refusal = change(&mut editor.document).err();
        if editor.refusal.is_none() {
            editor.status.clear();
            editor.refresh(ctx);
            self.keep_document(ctx);
        }
    }

    pub(super) fn change_sketch(&mut self, edit: SketchEdit, ctx: &egui::Context) {
        let takes_focus = matches!(edit, SketchEdit::Begin(_) | SketchEdit::Fill(_));
        self.change(ctx, |document| document.change_sketch(edit));
        if takes_focus && let Some(editor) = &mut self.editor {
            editor.focus_sketch();
        }
    }

    pub(super) fn fill_sketch(&mut self, ctx: &egui::Context) {
        let Some(editor) = &self.editor else { return };
        let Some(sketch) = editor.document.sketch().cloned() else { return };
        let region = editor.setter.region(&sketch);
        let recipe = Recipe { seed: fresh_seed(), ..editor.document.recipe().clone() };
        self.in_background(ctx, "Filling the grid…", move |control| {
            let letters = Setting { sketch: &sketch, recipe: &recipe }.fill(&region, control)?;
            Ok(Request::Sketch(SketchEdit::Fill(letters)))
        });
    }

    fn keep_document(&mut self, ctx: &egui::Context) {
        let Some(editor) = &mut self.editor else { return };
        if let Some(place) = editor.place_in_book {
            let part = Part::Puzzle(editor.document.snapshot());
            self.edit_book(BookEdit::Replace(place, part), ctx);
        } else if editor.is_kept || !editor.document.is_blank() {
            editor.is_kept = true;
            self.saver.save(&editor.claim.id, Work::Document(editor.document.snapshot()));
        }
    }

    pub(super) fn follow_layout(&mut self, ctx: &egui::Context) {
        if self.editor.as_mut().is_some_and(|editor| editor.take_layout(ctx)) {
            self.keep_document(ctx);
        }
        if !self.editor.as_ref().is_some_and(Editor::is_laying_out)
            && let Some(command) = self.waiting.take()
        {
            self.requests.push(Request::Command(command));
        }
    }

    /// Enters whatever stands half-typed in the editor.
    pub(super) fn finish_typing(&mut self, ctx: &egui::Context) {
        if let Some(entered) = self.editor.as_mut().and_then(Editor::take_typing) {
            self.change(ctx, |document| document.change(entered?));
        }
    }

    pub(super) fn add_list(&mut self, list: List, replaces_last: bool, ctx: &egui::Context) {
        let Ok(import) = &list.import else {
            self.reading = Some(ReadingDialog::new(list, false));
            return;
        };
        if self.editor_in_view().is_none() {
            self.new_document(ctx);
        }
        let last = self.editor.as_ref().map(Editor::last_added).filter(|_| replaces_last);
        let former = last.cloned().unwrap_or_default();
        let mut added = None;
        self.change(ctx, |document| document.add_list(&import.list, &former).map(|list| added = Some(list)));
        if let (Some(editor), Some(added)) = (&mut self.editor, added) {
            editor.note_list(list, added);
        }
    }

    pub(super) fn shelve(&mut self, id: DocumentId, shelving: Shelving, ctx: &egui::Context) {
        let done = match shelving {
            Shelving::Play => self.take_down(id, true, ctx),
            Shelving::Edit => self.take_down(id, false, ctx),
            Shelving::Rename(title) => self.store.retitle(&id, &id, &title),
            Shelving::Duplicate(title) => self.store.retitle(&id, &DocumentId::fresh(), &title),
            Shelving::Delete => self.store.set_deleted(&id, true),
            Shelving::BringBack => self.store.set_deleted(&id, false),
        };
        self.dialog = done.err().map(Dialog::Problem);
        if let Screen::Home(home) = &mut self.screen {
            home.library.listings = self.store.library();
        }
    }

    /// Opens something from My puzzles. Only a puzzle that has a layout can be played.
    fn take_down(&mut self, id: DocumentId, to_play: bool, ctx: &egui::Context) -> Result<(), Diagnostic> {
        match self.latest_work(&id).ok_or_else(gone)? {
            Work::Book(book) => self.open_book(Some(id), book, ctx),
            Work::Document(document) => match document.puzzle() {
                Some(puzzle) if to_play => {
                    self.start(Opened::new(puzzle.clone(), Vec::new()), Origin::of(&id))
                }
                _ => self.open_editor(Some(id), document, ctx),
            },
        }
        Ok(())
    }
}
