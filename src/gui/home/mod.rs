//! The home screen: puzzles to play, and those that the user has made.

mod library;
mod shelves;

use egui::{Align, Button, Frame, Layout, Margin, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use library::Library;
use shelves::Shelves;

use super::command::Command;
use super::request::Request;
use super::theme::{Look, bold, regular};
use super::widgets;
use crate::store::Store;

const WIDEST: f32 = 980.0;
const HEADER_HEIGHT: f32 = 56.0;
/// Below this width the header keeps only the tabs and the main button.
const NARROW: f32 = 760.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Play,
    MyPuzzles,
}

pub struct Home {
    tab: Tab,
    shelves: Shelves,
    pub library: Library,
}

impl Home {
    pub fn new(store: &mut Store, tab: Tab) -> Self {
        Self { tab, shelves: Shelves::new(store), library: Library::new(store.library()) }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let side = ((ui.available_width() - WIDEST) / 2.0).max(24.0);
        let header = Frame::side_top_panel(ui.style()).inner_margin(Margin::ZERO);
        egui::Panel::top("home").frame(header).exact_size(HEADER_HEIGHT).show(ui, |ui| {
            let row = egui::UiBuilder::new().max_rect(ui.max_rect().shrink2(vec2(side, 0.0)));
            ui.scope_builder(row.layout(Layout::left_to_right(Align::Center)), |ui| {
                self.header(ui, look, requests)
            });
        });
        egui::CentralPanel::no_frame().frame(Frame::new().fill(look.palette.desk.into())).show(ui, |ui| {
            egui::ScrollArea::vertical().id_salt(self.tab as u8).auto_shrink(false).show(ui, |ui| {
                widgets::scroll_by_keys(ui);
                let column =
                    ui.available_rect_before_wrap().shrink2(vec2(side, 4.0)).with_max_y(f32::INFINITY);
                ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| match self.tab {
                    Tab::Play => self.shelves.show(ui, look, requests),
                    Tab::MyPuzzles => self.library.show(ui, look, requests),
                });
                ui.add_space(24.0);
            });
        });
    }

    fn header(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let is_wide = ui.available_width() >= NARROW;
        if is_wide {
            ui.label(RichText::new("Wordloom").font(bold(21.0)));
            ui.add_space(20.0);
        }
        let count = self.library.listings.iter().filter(|listing| !listing.is_deleted).count();
        self.tab(ui, look, Tab::Play, "Play".into());
        self.tab(
            ui,
            look,
            Tab::MyPuzzles,
            if count > 0 { format!("My puzzles ({count})") } else { "My puzzles".into() },
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if widgets::primary(ui, look, "Make a puzzle").clicked() {
                requests.push(Request::Command(Command::New));
            }
            for (name, command) in [("Make a book", Command::NewBook), ("Open a file", Command::Open)] {
                if ui.available_width() > 130.0 && command.button(ui, Button::new(name), true) {
                    requests.push(Request::Command(command));
                }
            }
        });
    }

    fn tab(&mut self, ui: &mut Ui, look: Look<'_>, tab: Tab, name: String) {
        let (is_chosen, palette) = (self.tab == tab, look.palette);
        let text = |font| ui.painter().layout_no_wrap(name.clone(), font, egui::Color32::PLACEHOLDER);
        let (width, galley) =
            (text(bold(15.0)).size().x, text(if is_chosen { bold(15.0) } else { regular(15.0) }));
        let (rect, response) =
            ui.allocate_exact_size(vec2(width + 22.0, ui.available_height()), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_chosen, &name));
        let ink = if is_chosen || response.hovered() { palette.ink } else { palette.soft_ink };
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink.into());
        if is_chosen || response.has_focus() {
            let colour = if is_chosen { palette.accent } else { palette.soft_ink };
            ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 3.0), 0.0, colour);
        }
        if response.clicked() {
            self.tab = tab;
        }
    }
}
