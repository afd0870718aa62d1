//! Which commands apply just now, and what each does.

use super::{Screen, Window};
use crate::document::{Document, Edit, SketchEdit};
use crate::export::Format;
use crate::game::{Action, Game, Scope};
use crate::generate::{Recipe, fresh_seed};
use crate::gui::command::{Command, GAME_MENU};
use crate::gui::editor::Editor;
use crate::gui::export::{ExportDialog, Goal, Subject};
use crate::gui::home::Tab;
use crate::gui::request::{Dialog, HelpPage, Purpose, Request};
use crate::gui::theme::TEXT_SIZES;
use crate::model::{Briefing, Given};
use crate::store::Settings;

use Command as C;

/// In percent.
const TEXT_STEP: u16 = 10;

/// The setting that a command switches on and off.
fn switch(command: Command, settings: &mut Settings) -> Option<&mut bool> {
    Some(match command {
        C::AutoCheck => &mut settings.auto_check,
        C::SkipFilled => &mut settings.skip_filled,
        C::SkipFullEntries => &mut settings.skip_full_entries,
        C::MovesOn => &mut settings.moves_on,
        C::StrictAccents => &mut settings.strict_accents,
        C::HighContrast => &mut settings.high_contrast,
        C::LargePrint => &mut settings.large_print,
        C::LowerCase => &mut settings.lower_case,
        C::Labels => &mut settings.labels,
        C::ReducedMotion => &mut settings.reduced_motion,
        _ => return None,
    })
}

fn needs_puzzle(command: Command) -> bool {
    matches!(command, C::Save | C::ExportPicture | C::CopyPicture | C::ExportPages | C::Print | C::PlayPuzzle)
}

impl Window {
    /// `None` for a command that belongs to the other kind of puzzle, and is left out of the menus.
    pub(super) fn is_enabled(&self, command: Command) -> Option<bool> {
        let (game, editor) = (self.game_in_view(), self.editor_in_view());
        let search = game.and_then(|game| game.puzzle().as_search());
        let crossword = game.and_then(|game| game.puzzle().as_crossword());
        let is_setting = self.document().and_then(Document::sketch).is_some();
        let unsolved = game.is_some_and(|game| !game.is_solved());
        let can_help = unsolved && game.is_some_and(Game::has_solution);
        Some(match command {
            C::Save | C::ExportPages | C::Print if let Some(book) = self.book_in_view() => book.has_puzzles(),
            C::Undo | C::Redo if let Some(book) = self.book_in_view() => book.can_step(command == C::Undo),
            C::PlayPuzzle => editor.is_some_and(Editor::has_puzzle),
            _ if needs_puzzle(command) => game.is_some() || editor.is_some_and(Editor::has_puzzle),
            C::Undo => game.is_some_and(Game::can_undo) || self.document().is_some_and(Document::can_undo),
            C::Redo => game.is_some_and(Game::can_redo) || self.document().is_some_and(Document::can_redo),
            C::FillGrid => is_setting,
            C::AddWord | C::RemoveWord | C::SortWords | C::Shuffle | C::SetGrid if is_setting => false,
            C::SetGrid => crossword.is_some() || editor.is_some_and(Editor::has_crossword),
            C::EditPuzzle => game.is_some(),
            C::AddWord => game.is_some() || editor.is_some(),
            C::RemoveWord => editor.is_some_and(|editor| editor.picked().is_some()),
            C::MoveWord => editor.is_some_and(Editor::can_move_words),
            C::SortWords => self.document().is_some_and(|document| document.recipe().words().len() > 1),
            C::Shuffle => search.is_some() || self.document().is_some_and(|document| !document.is_blank()),
            C::Hint | C::ShowSolution => can_help,
            C::Pause => unsolved,
            C::Restart | C::ZoomIn | C::ZoomOut | C::ZoomToFit => game.is_some(),
            C::List(given) => {
                search?.words().iter().any(|word| word.clue().is_some()) || given != Given::Clues
            }
            C::Check(_) | C::Reveal(_) | C::ClearWrong | C::AutoCheck => crossword.map(|_| can_help)?,
            C::Pencil | C::Rebus | C::SkipFilled | C::SkipFullEntries | C::MovesOn | C::StrictAccents => {
                crossword.map(|_| unsolved)?
            }
            C::LargerText => self.settings.text_size < *TEXT_SIZES.end(),
            C::SmallerText => self.settings.text_size > *TEXT_SIZES.start(),
            _ => true,
        })
    }

    pub(super) fn is_ticked(&self, command: Command) -> bool {
        match command {
            C::List(given) => self.game_in_view().is_some_and(|game| game.puzzle().briefing().given == given),
            C::Look(appearance) => self.settings.appearance == appearance,
            C::Pencil => self.game_in_view().is_some_and(|game| game.typing.pencil),
            C::Pause => self.play.as_ref().is_some_and(|play| play.paused),
            _ => switch(command, &mut self.settings.clone()).is_some_and(|on| *on),
        }
    }

    pub(super) fn command(&mut self, command: Command, ctx: &egui::Context) {
        self.finish_typing(ctx);
        self.waiting = None;
        if self.is_enabled(command) != Some(true) {
            return;
        }
        if (needs_puzzle(command) || command == C::BackToBook)
            && self.editor_in_view().is_some_and(Editor::is_laying_out)
        {
            self.waiting = Some(command);
        } else if let Some(request) = self.request_for(command) {
            self.requests.push(request);
        } else {
            self.perform(command, ctx);
        }
    }

    /// The request that a command stands for, if it is no more than that.
    fn request_for(&self, command: Command) -> Option<Request> {
        let (subject, editor) = (self.subject(), self.editor_in_view());
        let confirmed =
            |question, detail, verb, then| Request::Show(Dialog::confirm(question, detail, verb, then));
        Some(match command {
            C::Save if let Some(book) = self.book_in_view() => book.export(Format::Book, false),
            C::ExportPages if let Some(book) = self.book_in_view() => book.export(Format::Pdf, false),
            C::Print if let Some(book) = self.book_in_view() => book
                .delivery(Format::Pdf, false)
                .map_or_else(|gap| Request::Show(Dialog::Problem(gap)), Request::Print),
            C::Undo | C::Redo if self.book_in_view().is_some() => return None,
            C::Open => Request::Pick(Purpose::Puzzle),
            C::OpenByPath => Request::Show(Dialog::Path {
                purpose: Box::new(Purpose::Puzzle),
                typed: String::new(),
                is_fallback: false,
            }),
            C::Save => Request::Show(Dialog::Format(Box::new(subject?.clone()), Format::Ipuz)),
            C::Undo if editor.is_some() => Request::Edit(Edit::Undo),
            C::Redo if editor.is_some() => Request::Edit(Edit::Redo),
            C::Shuffle if editor.is_some() => Request::Edit(Edit::Shuffle(fresh_seed())),
            C::RemoveWord => Request::Edit(Edit::Remove(editor?.picked()?.name.clone())),
            C::SortWords => Request::Edit(Edit::Sort),
            C::Undo => Request::Play(Action::Undo),
            C::Redo => Request::Play(Action::Redo),
            C::Hint => Request::Play(Action::Hint),
            C::Restart => Request::Play(Action::Restart),
            C::Check(scope) => Request::Play(Action::Check(scope)),
            C::ShowSolution | C::Reveal(Scope::Grid) => {
                let detail = "This ends the game, and its time will not count.";
                confirmed("Show the solution?", detail, "Show solution", Request::Play(Action::ShowSolution))
            }
            C::Reveal(scope) => Request::Play(Action::Reveal(scope)),
            C::Shuffle
                if subject.is_some_and(|game| !game.progress().finds.is_empty() && !game.is_solved()) =>
            {
                let detail = "The words get new places, and you start again.";
                confirmed("Shuffle this puzzle?", detail, "Shuffle", Request::PlayShuffled)
            }
            C::Shuffle => Request::PlayShuffled,
            C::Rebus => Request::Show(Dialog::Rebus(subject?.text_at(subject?.cursor().pos).to_owned())),
            C::ClearWrong => Request::Play(Action::ClearWrong),
            C::List(given) => Request::Brief(Briefing { given, ..subject?.puzzle().briefing().clone() }),
            C::HowToPlay if self.book_in_view().is_some() => Request::Show(Dialog::Help(HelpPage::Printing)),
            C::HowToPlay if editor.is_some() => Request::Show(Dialog::Help(HelpPage::Making)),
            C::HowToPlay => Request::Show(Dialog::Help(HelpPage::Playing)),
            C::Shortcuts => Request::Show(Dialog::Help(HelpPage::Shortcuts)),
            C::About => Request::Show(Dialog::Help(HelpPage::About)),
            _ => return None,
        })
    }

    fn perform(&mut self, command: Command, ctx: &egui::Context) {
        match command {
            C::Home => self.go_home(Tab::Play),
            C::MyPuzzles => self.go_home(Tab::MyPuzzles),
            C::Statistics => self.go_home(Tab::Statistics),
            C::Menu => self.open_menu = Some(if self.game_in_view().is_some() { GAME_MENU } else { 0 }),
            C::PlayAnother => self.play_next(),
            C::New => self.new_document(ctx),
            C::EditPuzzle => self.edit_game(ctx),
            C::PlayPuzzle => self.play_document(),
            C::AddWord | C::MoveWord => {
                self.edit_game(ctx);
                if let Some(editor) = &mut self.editor {
                    if command == C::AddWord { editor.focus_new_word() } else { editor.focus_grid() }
                }
            }
            C::NewGrid => {
                self.new_document(ctx);
                self.change_sketch(SketchEdit::Begin(false), ctx);
            }
            C::SetGrid => {
                self.edit_game(ctx);
                if self.document().and_then(Document::sketch).is_none() {
                    self.change_sketch(SketchEdit::Begin(true), ctx);
                }
            }
            C::FillGrid => self.fill_sketch(ctx),
            C::NewBook => self.new_book(ctx),
            C::BackToBook => (self.editor, self.screen) = (None, Screen::Book),
            C::Undo | C::Redo => self.change_book(|editor| editor.step(command == C::Undo)),
            C::ExportPicture => self.open_export(Goal::Picture, ctx),
            C::CopyPicture => self.open_export(Goal::Clipboard, ctx),
            C::ExportPages => self.open_export(Goal::Pages, ctx),
            C::Print => self.open_export(Goal::Printer, ctx),
            C::Quit => ctx.send_viewport_cmd(egui::ViewportCommand::Close),
            C::Look(appearance) => self.settings.appearance = appearance,
            C::LargerText => self.settings.text_size += TEXT_STEP,
            C::SmallerText => self.settings.text_size -= TEXT_STEP,
            C::Pause | C::Pencil | C::ZoomIn | C::ZoomOut | C::ZoomToFit => {
                if let Some(play) = &mut self.play {
                    play.perform(command);
                }
            }
            _ => {
                if let Some(on) = switch(command, &mut self.settings) {
                    *on = !*on;
                }
            }
        }
    }

    fn open_export(&mut self, goal: Goal, ctx: &egui::Context) {
        let subject = self.subject().map(|game| {
            let recipe = self
                .document()
                .map_or_else(|| Recipe::of(game.puzzle()), |document| document.recipe().clone());
            Subject { game: game.clone(), recipe }
        });
        self.export =
            subject.map(|subject| ExportDialog::new(goal, subject, self.settings.print.clone(), ctx));
    }
}
