//! The strip above the grid: the way home, the clock, and what helps.

use egui::{Align, Button, Layout, RichText, Ui};

use super::Play;
use crate::game::Scope;
use crate::gui::command::Command;
use crate::gui::request::Request;
use crate::gui::theme::{Look, bold};
use crate::gui::widgets;
use crate::model::text::clock;

/// A button gives way, and stays only in the menus, when less than this is left for it and the clock.
const ROOM_FOR_ONE_MORE: f32 = 150.0;
const ROOM_FOR_POINTS: f32 = 90.0;

impl Play {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        ui.horizontal_centered(|ui| {
            if look.is_compact() {
                (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (5.0, 9.0);
            }
            let home = ui.button("‹ Home");
            widgets::name(&home, "Home");
            if home.clicked() {
                requests.push(Request::Command(Command::Home));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                requests.extend(self.buttons(ui, look).map(Request::Command));
                if !self.game.is_solved() {
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.score(ui));
                }
            });
        });
    }

    fn score(&self, ui: &mut Ui) {
        ui.add_space(4.0);
        ui.label(RichText::new(clock(self.game.seconds())).font(bold(19.0)));
        if ui.available_width() > ROOM_FOR_POINTS
            && let Some(points) = self.game.points_to_show()
        {
            ui.label(RichText::new(format!("{points} points")).weak());
        }
    }

    /// From the right, the most needed first.
    fn buttons(&mut self, ui: &mut Ui, look: Look<'_>) -> Option<Command> {
        let mut pressed = widgets::menu_button(ui, look).then_some(Command::Menu);
        let is_crossword = self.game.puzzle().as_crossword().is_some();
        let is_open = !self.game.is_solved();
        if look.is_narrow && is_open {
            let name = if is_crossword { "Clues" } else { "Words" };
            self.shows_list ^= ui.add(Button::new(name).selected(self.shows_list)).clicked();
        }
        let can_help = self.game.has_solution();
        let can_write = is_open && is_crossword;
        let buttons = [
            (is_open, Button::new("Hint"), Command::Hint, can_help),
            (is_open, Button::new("Pause").selected(self.paused), Command::Pause, true),
            (can_write, Button::new("Check"), Command::Check(Scope::Grid), can_help),
            (can_write, Button::new("Pencil").selected(self.game.typing.pencil), Command::Pencil, true),
            (is_open, Button::new("Undo"), Command::Undo, self.game.can_undo()),
            (self.sitting.origin.document.is_some(), Button::new("Edit"), Command::EditPuzzle, true),
        ];
        for (applies, button, command, enabled) in buttons {
            if applies && ui.available_width() > ROOM_FOR_ONE_MORE && command.button(ui, button, enabled) {
                pressed = Some(command);
            }
        }
        pressed
    }
}
