//! What stands beside a solved grid.

use egui::{Button, Frame, Margin, RichText, Ui};

use super::Play;
use crate::game::Action;
use crate::gui::command::Command;
use crate::gui::request::Request;
use crate::gui::theme::{Look, bold};
use crate::gui::{bidi, widgets};
use crate::model::Language;
use crate::model::text::{clock, counted};
use crate::scene::palette::SPOTLIT_INK;

/// A closing message of more letters is set smaller.
const LONGEST_LARGE_MESSAGE: usize = 40;

/// What a button under Next puzzle does.
#[derive(Clone, Copy)]
enum Choice {
    Command(Command),
    PlayAgain,
    CopyResult,
}

impl Play {
    pub(super) fn finish(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        ui.set_width(ui.available_width());
        let is_own = !self.game.progress().solution_shown;
        let headline = RichText::new(if is_own { "Solved!" } else { "Solution" }).color(look.palette.accent);
        widgets::announce(&ui.label(headline.font(bold(if look.is_short { 21.0 } else { 28.0 }))));
        self.closing_message(ui, look);
        if is_own {
            let font = bold(if look.is_narrow { 14.0 } else { 17.0 });
            ui.label(RichText::new(self.time_and_points()).font(font));
            let honours = self.honours();
            if !honours.is_empty() {
                widgets::note(ui, honours.join(" · "));
            }
        }
        ui.add_space(2.0);
        ui.vertical_centered_justified(|ui| {
            if widgets::primary(ui, look, "Next puzzle").clicked() {
                requests.push(Request::Command(Command::PlayAnother));
            }
            self.other_buttons(ui, is_own, requests);
        });
        if look.is_compact() && !self.moment.message.is_empty() {
            widgets::announce(&widgets::note(ui, &self.moment.message));
        }
    }

    fn other_buttons(&mut self, ui: &mut Ui, is_own: bool, requests: &mut Vec<Request>) {
        /// Two stand side by side in this width.
        const ROOM_FOR_TWO: f32 = 210.0;
        let choices = [
            ("Export picture", Choice::Command(Command::ExportPicture), true),
            ("Copy result", Choice::CopyResult, is_own),
            ("Play again", Choice::PlayAgain, true),
            ("Home", Choice::Command(Command::Home), true),
        ];
        ui.spacing_mut().button_padding.x = 2.0;
        ui.spacing_mut().item_spacing.x = 5.0;
        for row in choices.chunks(if ui.available_width() >= ROOM_FOR_TWO { 2 } else { 1 }) {
            ui.columns(row.len(), |columns| {
                for (ui, &(name, choice, enabled)) in columns.iter_mut().zip(row) {
                    let button =
                        ui.vertical_centered_justified(|ui| ui.add_enabled(enabled, Button::new(name)));
                    if button.inner.clicked() {
                        self.choose(choice, ui.ctx(), requests);
                    }
                }
            });
        }
    }

    fn choose(&mut self, choice: Choice, ctx: &egui::Context, requests: &mut Vec<Request>) {
        match choice {
            Choice::Command(command) => requests.push(Request::Command(command)),
            Choice::PlayAgain => requests.push(Request::Play(Action::Restart)),
            Choice::CopyResult => {
                ctx.copy_text(self.result());
                self.tell("Your result is on the clipboard.".into(), ctx);
            }
        }
    }

    fn closing_message(&self, ui: &mut Ui, look: Look<'_>) {
        let puzzle = self.game.puzzle();
        let Some(search) = puzzle.as_search() else { return };
        let Some(message) = search.closing_message() else { return };
        let name = if search.hidden_answer().is_some() { "Hidden answer" } else { "Leftover letters" };
        let message = Language::upper_case(puzzle.language(), &message);
        let frame = Frame::new()
            .fill(look.palette.spotlight.into())
            .corner_radius(8)
            .inner_margin(Margin::symmetric(9, 5));
        frame.show(ui, |ui| {
            ui.visuals_mut().override_text_color = Some(SPOTLIT_INK.into());
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(RichText::new(name).size(12.0));
            let font = bold(if look.is_compact() || message.chars().count() > LONGEST_LARGE_MESSAGE {
                13.5
            } else {
                17.0
            });
            let galley = bidi::paragraph(
                ui.painter(),
                &message,
                font,
                ui.available_width(),
                puzzle.metadata().is_right_to_left(),
            );
            let area =
                egui::ScrollArea::vertical().id_salt("closing").max_height(66.0).min_scrolled_height(66.0);
            area.show(ui, |ui| bidi::place(ui, galley, &format!("{name}: {message}")));
        });
    }

    fn time_and_points(&self) -> String {
        format!("{} · {}", clock(self.game.seconds()), counted(self.game.points(), "point"))
    }

    /// Any record and streak.
    fn honours(&self) -> Vec<String> {
        let mut honours = Vec::new();
        if self.game.progress().is_helped() {
            honours.push("With help".into());
        } else if self.verdict.is_best {
            honours.push("Your best time at this size".into());
        } else if let Some(seconds) = self.verdict.best {
            honours.push(format!("Best {}", clock(seconds)));
        }
        if self.verdict.streak > 1 {
            honours.push(format!("{} days in a row", self.verdict.streak));
        }
        honours
    }

    /// For sending to others, so it has no word of the puzzle but its title.
    fn result(&self) -> String {
        let puzzle = self.game.puzzle();
        let (rows, cols) = puzzle.size();
        let title = format!("Wordloom: {} ({rows} × {cols})", puzzle.heading());
        let result = [format!("Solved in {}", self.time_and_points())].into_iter().chain(self.honours());
        format!("{title}\n{}", result.collect::<Vec<_>>().join(" · ").replace("Your best", "My best"))
    }
}
