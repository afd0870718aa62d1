//! The home screen: puzzles to play, and those that the user has made.

mod art;
mod cards;
mod dailies;
mod library;
mod packs;
mod quick_play;
mod shelves;
mod statistics;

use egui::{Align, Button, Frame, Layout, Margin, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use library::Library;
use packs::OpenPack;
use shelves::Shelves;
use statistics::Statistics;

use super::command::Command;
use super::request::Request;
use super::theme::{Look, bold, regular};
use super::widgets;
use crate::store::Store;
use crate::store::history::History;

const WIDEST: f32 = 1120.0;
/// Below this width the header has no room for the name.
const ROOM_FOR_NAME: f32 = 720.0;
/// A button gives way, and stays only in the menus, when no more than this is left for it.
const ROOM_FOR_BUTTON: f32 = 120.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Play,
    MyPuzzles,
    Statistics,
}

pub struct Home {
    tab: Tab,
    history: History,
    shelves: Shelves,
    pack: Option<OpenPack>,
    pub library: Library,
    statistics: Statistics,
}

impl Home {
    pub fn new(store: &mut Store, tab: Tab, today: chrono::NaiveDate) -> Self {
        let history = store.history();
        Self {
            tab,
            shelves: Shelves::new(today),
            pack: None,
            library: Library::new(store.library()),
            statistics: Statistics::new(&history.records),
            history,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let side = ((ui.available_width() - WIDEST) / 2.0).max(f32::from(look.margin()) * 1.5);
        let header = Frame::side_top_panel(ui.style()).inner_margin(Margin::ZERO);
        egui::Panel::top("home").frame(header).exact_size(look.bar_height()).show(ui, |ui| {
            let row = egui::UiBuilder::new().max_rect(ui.max_rect().shrink2(vec2(side, 0.0)));
            ui.scope_builder(row.layout(Layout::left_to_right(Align::Center)), |ui| {
                self.header(ui, look, requests)
            });
        });
        egui::CentralPanel::no_frame().frame(Frame::new().fill(look.palette.desk.into())).show(ui, |ui| {
            egui::ScrollArea::vertical()
                .id_salt((self.tab as u8, self.pack.is_some()))
                .auto_shrink(false)
                .show(ui, |ui| {
                    widgets::scroll_by_keys(ui);
                    let column =
                        ui.available_rect_before_wrap().shrink2(vec2(side, 4.0)).with_max_y(f32::INFINITY);
                    ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                        self.page(ui, look, requests)
                    });
                    ui.add_space(24.0);
                });
        });
    }

    fn page(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        match self.tab {
            Tab::Play => match &self.pack {
                Some(pack) => {
                    if !pack.show(ui, look, &self.history, requests) {
                        self.pack = None;
                    }
                }
                None => self.pack = self.shelves.show(ui, look, &self.history, requests),
            },
            Tab::MyPuzzles => self.library.show(ui, look, &self.history, requests),
            Tab::Statistics => self.statistics.show(ui, look, &self.history.records),
        }
    }

    fn header(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        if ui.available_width() >= ROOM_FOR_NAME {
            ui.label(RichText::new("Wordloom").font(bold(21.0)));
            ui.add_space(20.0);
        } else if look.is_narrow {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 9.0);
        }
        let count = self.library.listings.iter().filter(|listing| !listing.is_deleted).count();
        self.tab(ui, look, Tab::Play, "Play".into());
        let own =
            if count > 0 && !look.is_narrow { format!("My puzzles ({count})") } else { "My puzzles".into() };
        self.tab(ui, look, Tab::MyPuzzles, own);
        self.tab(ui, look, Tab::Statistics, "Statistics".into());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if widgets::menu_button(ui, look) {
                requests.push(Request::Command(Command::Menu));
            }
            if widgets::primary(ui, look, if look.is_narrow { "Make" } else { "Make a puzzle" }).clicked() {
                requests.push(Request::Command(Command::New));
            }
            for (name, command) in [("Open a file", Command::Open), ("Make a book", Command::NewBook)] {
                if ui.available_width() > ROOM_FOR_BUTTON && command.button(ui, Button::new(name), true) {
                    requests.push(Request::Command(command));
                }
            }
        });
    }

    fn tab(&mut self, ui: &mut Ui, look: Look<'_>, tab: Tab, name: String) {
        let palette = look.palette;
        let is_chosen = self.tab == tab;
        let text = |font| ui.painter().layout_no_wrap(name.clone(), font, egui::Color32::PLACEHOLDER);
        // Measured in bold, so that the tabs hold still.
        let width = text(bold(15.0)).size().x + if look.is_narrow { 12.0 } else { 22.0 };
        let galley = text(if is_chosen { bold(15.0) } else { regular(15.0) });
        let (rect, response) = ui.allocate_exact_size(vec2(width, ui.available_height()), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_chosen, &name));
        let ink = if is_chosen || response.hovered() { palette.ink } else { palette.soft_ink };
        ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink.into());
        if is_chosen || response.has_focus() {
            let colour = if is_chosen { palette.accent } else { palette.soft_ink };
            ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 3.0), 0.0, colour);
        }
        if response.clicked() {
            (self.tab, self.pack) = (tab, None);
        }
    }
}
