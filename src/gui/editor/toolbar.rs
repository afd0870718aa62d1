//! The strip above the editor: the way back, the title, and what can be done with the puzzle.

use egui::{Align, Button, Color32, Frame, Layout, Margin, RichText, Ui};

use super::Editor;
use super::typing::Field;
use crate::gui::command::Command;
use crate::gui::request::Request;
use crate::gui::theme::{Look, bold, regular};
use crate::gui::{bidi, paint, widgets};

/// A button gives way, and stays only in the menus, before the title has less room than this.
const LEAST_TITLE_ROOM: f32 = 230.0;
const SHORTEST_TITLE_FIELD: f32 = 150.0;
const FOCUSED_TITLE_FIELD: f32 = 420.0;
const ROOM_FOR_STATUS: f32 = 56.0;
/// In a narrower strip the way back is only an arrow.
const ROOM_FOR_PLACE: f32 = 700.0;

impl Editor {
    /// `is_saved` is `None` if saving has failed.
    pub(super) fn toolbar(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        is_saved: Option<bool>,
        requests: &mut Vec<Request>,
    ) {
        ui.horizontal_centered(|ui| {
            let (place, name, command) = match self.place_in_book {
                Some(_) => ("‹ Book", "Back to the book", Command::BackToBook),
                None => ("‹ My puzzles", "Back to My puzzles", Command::MyPuzzles),
            };
            let response = ui.button(if ui.available_width() < ROOM_FOR_PLACE { "‹" } else { place });
            widgets::name(&response, name);
            if response.clicked() {
                requests.push(Request::Command(command));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                requests.extend(self.actions(ui, look).map(Request::Command));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    self.title(ui);
                    self.saving_status(ui, is_saved);
                });
            });
        });
    }

    /// From the right.
    fn actions(&self, ui: &mut Ui, look: Look<'_>) -> Option<Command> {
        let mut pressed = None;
        if widgets::menu_button(ui, look) {
            pressed = Some(Command::Menu);
        }
        let name = if look.is_narrow { "Share" } else { "Print or share" };
        if widgets::primary_if(ui, look, name, self.has_puzzle()).clicked() {
            pressed = Some(Command::ExportPages);
        }
        for (name, command, enabled) in [
            ("Play", Command::PlayPuzzle, self.has_puzzle()),
            ("Shuffle", Command::Shuffle, !self.document.is_blank()),
            ("Redo", Command::Redo, self.document.can_redo()),
            ("Undo", Command::Undo, self.document.can_undo()),
        ] {
            let applies = command != Command::Shuffle || self.document.sketch().is_none();
            if applies
                && ui.available_width() > LEAST_TITLE_ROOM
                && command.button(ui, Button::new(name), enabled)
            {
                pressed = Some(command);
            }
        }
        pressed
    }

    fn title(&mut self, ui: &mut Ui) {
        let title = self.document.recipe().metadata().title;
        let has_focus = ui.memory(|memory| memory.has_focus(Field::Title.id()));
        let wanted = if has_focus {
            FOCUSED_TITLE_FIELD
        } else if title.is_empty() {
            SHORTEST_TITLE_FIELD
        } else {
            bidi::line(ui.painter(), &title, bold(18.0), f32::INFINITY).size().x + 24.0
        };
        let width = wanted.min(ui.available_width() - ROOM_FOR_STATUS);
        let margin = Margin::symmetric(8, 4);
        let is_framed = has_focus
            || title.is_empty()
            || ui.ctx().read_response(Field::Title.id()).is_some_and(|field| field.hovered());
        let response = self.typing.field(ui, Field::Title, ("", &title), |edit| {
            let edit = edit
                .font(bold(18.0))
                .hint_text(RichText::new("Add a title").font(regular(18.0)))
                .text_color_opt((!has_focus).then_some(Color32::TRANSPARENT))
                .desired_width(width);
            if is_framed { edit.margin(margin) } else { edit.frame(Frame::new().inner_margin(margin)) }
        });
        widgets::name(&response, "Title");
        // The field itself would cut a long title in the middle of a letter.
        if !has_focus {
            let room = response.rect - margin;
            let galley = bidi::line(ui.painter(), &title, bold(18.0), room.width());
            paint::text_from(ui.painter(), room.left_center(), galley, ui.visuals().text_color());
        }
    }

    fn saving_status(&self, ui: &mut Ui, is_saved: Option<bool>) {
        let status = match is_saved {
            _ if !self.status.is_empty() => &self.status,
            None => "Not saved",
            _ if !self.is_kept && self.document.is_blank() => "",
            _ if !self.is_kept => "A copy",
            Some(true) => "Saved",
            Some(false) => "Saving",
        };
        let label = ui.add(egui::Label::new(RichText::new(status).size(13.0).weak()).truncate());
        if !self.status.is_empty() {
            widgets::announce(&label);
        }
    }
}
