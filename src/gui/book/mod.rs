//! The book's screen: its parts on the left, facing pages in the middle, and its choices on the right.

mod adding;
mod choices;
mod parts;
mod spread;

pub use adding::AddingDialog;
use egui::{Align, Button, Frame, Layout, Margin, RichText, Ui};
use spread::Spread;

use super::command::Command;
use super::font_menu::FontMenu;
use super::request::{Delivery, Dialog, Request};
use super::theme::{Look, bold};
use super::{bidi, widgets};
use crate::book::{Book, BookEdit};
use crate::export::{Export, Format};
use crate::model::Diagnostic;
use crate::store::library::Claim;

/// The least width for all three panes side by side.
const THREE_PANES: f32 = 1000.0;
const PANE_WIDTH: f32 = 272.0;
/// Changes of one thing with no longer pause between them are undone together, as typing is.
const PAUSE_SECONDS: f64 = 1.5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pane {
    Parts,
    Pages,
    Choices,
}

/// What can be typed in, so that a run of changes to it is undone as one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Typed {
    Binding,
    Part(usize),
}

pub struct BookEditor {
    pub book: Book,
    pub claim: Claim,
    pub status: String,
    /// What came up while its puzzles were made.
    pub notes: Vec<Diagnostic>,
    undo: Vec<Book>,
    redo: Vec<Book>,
    /// What the last change typed in, and when.
    last_typed: Option<(Typed, f64)>,
    picked: Option<usize>,
    /// The list is to scroll to the picked part.
    seeks_picked: bool,
    pane: Pane,
    spread: Spread,
    fonts: FontMenu,
}

impl BookEditor {
    pub fn new(book: Book, claim: Claim, ctx: &egui::Context) -> Self {
        Self {
            book,
            claim,
            status: String::new(),
            notes: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            last_typed: None,
            picked: None,
            seeks_picked: false,
            pane: Pane::Parts,
            spread: Spread::default(),
            fonts: FontMenu::new(ctx),
        }
    }

    pub fn change(&mut self, edit: BookEdit, now: f64) {
        let typed = match edit {
            BookEdit::Bind(_) => Some(Typed::Binding),
            BookEdit::Replace(place, _) => Some(Typed::Part(place)),
            _ => None,
        };
        let picked = match edit {
            BookEdit::Replace(place, _) | BookEdit::Add(place, _) | BookEdit::Move { to: place, .. } => {
                Some(place)
            }
            _ => self.picked,
        };
        let goes_on =
            self.last_typed.is_some_and(|(last, when)| Some(last) == typed && now - when < PAUSE_SECONDS);
        if !goes_on {
            self.undo.push(self.book.clone());
        }
        self.last_typed = typed.map(|typed| (typed, now));
        self.redo.clear();
        self.book.apply(edit);
        if picked != self.picked {
            self.pick(picked);
        }
        self.catch_up();
    }

    /// Undoes, or redoes.
    pub fn step(&mut self, is_back: bool) {
        let (from, to) =
            if is_back { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        if let Some(book) = from.pop() {
            to.push(std::mem::replace(&mut self.book, book));
        }
        self.last_typed = None;
        self.catch_up();
    }

    pub fn can_step(&self, is_back: bool) -> bool {
        let steps = if is_back { &self.undo } else { &self.redo };
        !steps.is_empty()
    }

    fn catch_up(&mut self) {
        let last = self.book.parts().len().checked_sub(1);
        self.picked = self.picked.zip(last).map(|(picked, last)| picked.min(last));
        self.status.clear();
        self.spread.is_stale = true;
    }

    fn pick(&mut self, place: Option<usize>) {
        self.picked = place;
        self.spread.wanted_part = place;
        self.seeks_picked = true;
    }

    /// Where new parts go.
    pub fn place_for_new(&self) -> usize {
        self.picked.map_or(self.book.parts().len(), |picked| picked + 1)
    }

    pub fn is_previewed(&self) -> bool {
        self.spread.is_up_to_date()
    }

    pub fn has_puzzles(&self) -> bool {
        self.book.documents().next().is_some()
    }

    /// A book with a puzzle missing must not reach the printer.
    pub fn delivery(&self, format: Format, is_cover: bool) -> Result<Delivery, Diagnostic> {
        if let Some(gap) = self.book.gaps().into_iter().next() {
            return Err(gap);
        }
        let (games, binding) = self.book.matter();
        let export = Export {
            options: self.book.options().clone(),
            binding: Some(binding),
            is_cover,
            ..Export::new(format)
        };
        Ok(Delivery { games: games.into(), export })
    }

    pub fn export(&self, format: Format, is_cover: bool) -> Request {
        match self.delivery(format, is_cover) {
            Ok(delivery) => Request::save_as(delivery),
            Err(gap) => Request::Show(Dialog::Problem(gap)),
        }
    }

    /// `unsaved` is why the book cannot be kept.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        unsaved: Option<Diagnostic>,
        requests: &mut Vec<Request>,
    ) {
        let is_wide = ui.available_width() >= THREE_PANES;
        let panel = Frame::side_top_panel(ui.style());
        let top = egui::Panel::top("book").frame(panel.inner_margin(Margin::symmetric(look.margin(), 0)));
        top.exact_size(look.bar_height()).show(ui, |ui| self.toolbar(ui, look, requests));
        let side = |pane: egui::Panel| {
            pane.frame(panel.inner_margin(look.margin())).resizable(false).exact_size(PANE_WIDTH)
        };
        if is_wide {
            side(egui::Panel::right("book choices")).show(ui, |ui| self.choices(ui, look, requests));
        }
        if !look.is_narrow {
            side(egui::Panel::left("book parts")).show(ui, |ui| {
                if is_wide || self.pane == Pane::Pages {
                    self.pane = Pane::Parts;
                }
                if !is_wide {
                    let panes = [(Pane::Parts, "Contents"), (Pane::Choices, "Choices")];
                    widgets::segments(ui, look, &mut self.pane, &panes);
                }
                self.show_pane(ui, look, self.pane, None, requests);
            });
        }
        let desk = Frame::new().fill(look.palette.desk.into()).inner_margin(look.margin());
        egui::CentralPanel::no_frame().frame(desk).show(ui, |ui| {
            if look.is_narrow {
                let panes = [(Pane::Parts, "Contents"), (Pane::Pages, "Pages"), (Pane::Choices, "Choices")];
                widgets::segments(ui, look, &mut self.pane, &panes);
            }
            self.show_pane(ui, look, if look.is_narrow { self.pane } else { Pane::Pages }, unsaved, requests);
        });
    }

    fn show_pane(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        pane: Pane,
        unsaved: Option<Diagnostic>,
        requests: &mut Vec<Request>,
    ) {
        match pane {
            Pane::Parts => self.parts(ui, look, requests),
            Pane::Pages => {
                let notes = unsaved.into_iter().chain(self.notes.iter().cloned()).collect();
                self.spread.show(ui, look, &self.book, notes);
            }
            Pane::Choices => self.choices(ui, look, requests),
        }
    }

    fn toolbar(&self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        ui.horizontal_centered(|ui| {
            let back = ui.button(if look.is_compact() { "‹" } else { "‹ My puzzles" });
            widgets::name(&back, "Back to My puzzles");
            if back.clicked() {
                requests.push(Request::Command(Command::MyPuzzles));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if widgets::menu_button(ui, look) {
                    requests.push(Request::Command(Command::Menu));
                }
                requests.extend(self.export_menu(ui, look));
                for (command, is_back) in [(Command::Redo, false), (Command::Undo, true)] {
                    if !look.is_narrow
                        && command.button(ui, Button::new(command.label()), self.can_step(is_back))
                    {
                        requests.push(Request::Command(command));
                    }
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.title(ui, look));
            });
        });
    }

    /// A status stands beside it, or in a narrow window takes its place.
    fn title(&self, ui: &mut Ui, look: Look<'_>) {
        if self.status.is_empty() || !look.is_narrow {
            let title = RichText::new(bidi::in_order(self.book.binding().heading())).font(bold(18.0));
            ui.add(egui::Label::new(title).truncate());
        }
        if !self.status.is_empty() {
            widgets::announce(
                &ui.add(egui::Label::new(RichText::new(&self.status).size(13.0).weak()).truncate()),
            );
        }
    }

    fn export_menu(&self, ui: &mut Ui, look: Look<'_>) -> Option<Request> {
        let button = widgets::primary_if(ui, look, "Export", self.has_puzzles());
        let items = [
            ("The pages, as PDF…", Format::Pdf, false),
            ("The cover, as PDF…", Format::Pdf, true),
            ("A web page…", Format::Html, false),
            ("The book's own file…", Format::Book, false),
        ];
        let menu = egui::Popup::menu(&button).align(egui::RectAlign::BOTTOM_END).gap(4.0).show(|ui| {
            widgets::as_menu(ui);
            items.map(|(name, format, is_cover)| {
                widgets::menu_item(ui, name).then(|| self.export(format, is_cover))
            })
        });
        menu?.inner.into_iter().flatten().next()
    }
}
