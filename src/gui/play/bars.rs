//! The strips above and below the grid: the clock and buttons, the current clue, and messages.

use egui::{Align, Button, Frame, Layout, Margin, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::Play;
use crate::game::Scope;
use crate::gui::command::Command;
use crate::gui::request::Request;
use crate::gui::theme::{Look, bold, regular};
use crate::gui::widgets;
use crate::gui::{bidi, paint};
use crate::model::Language;
use crate::model::text::clock;
use crate::scene::{self, Colour, Figure, Font};

/// Below this width the toolbar keeps only what matters most.
const NARROW: f32 = 560.0;

impl Play {
    pub(super) fn toolbar(&self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let (game, narrow) = (&self.game, ui.available_width() < NARROW);
        let (time, points) = (clock(game.progress().millis / 1000), format!("{} points", game.points()));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (headline, detail) = if game.is_solved() {
                requests.extend(
                    widgets::primary(ui, look, "Play another")
                        .clicked()
                        .then_some(Request::Command(Command::PlayAnother)),
                );
                command_button(ui, Button::new("Export"), Command::ExportPicture, true, requests);
                let best = match self.best_time.filter(|_| !game.progress().solution_shown) {
                    Some(best) if best == game.progress().millis / 1000 => " · your best time".into(),
                    Some(best) => format!(" · best {}", clock(best)),
                    None => String::new(),
                };
                (
                    if game.progress().solution_shown { "Solution" } else { "Solved!" }.into(),
                    format!("{time} · {points}{best}"),
                )
            } else {
                self.buttons(ui, narrow, requests);
                (time, points)
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(4.0);
                let headline = RichText::new(headline).font(bold(if game.is_solved() { 24.0 } else { 19.0 }));
                let label =
                    ui.label(if game.is_solved() { headline.color(look.palette.accent) } else { headline });
                if game.is_solved() {
                    widgets::announce(&label);
                }
                ui.add(egui::Label::new(RichText::new(detail).weak()).truncate());
            });
        });
    }

    /// From the right.
    fn buttons(&self, ui: &mut Ui, narrow: bool, requests: &mut Vec<Request>) {
        let crossword = self.game.puzzle().as_crossword();
        let can_help = crossword.is_none_or(|crossword| crossword.no_checking().is_none());
        if !narrow {
            command_button(ui, Button::new("Home"), Command::Home, true, requests);
            if self.sitting.origin.document.is_some() {
                command_button(ui, Button::new("Edit"), Command::EditPuzzle, true, requests);
            }
        }
        command_button(ui, Button::new("Pause").selected(self.paused), Command::Pause, true, requests);
        command_button(ui, Button::new("Hint"), Command::Hint, can_help, requests);
        if crossword.is_some() && ui.available_width() > 300.0 {
            command_button(ui, Button::new("Check"), Command::Check(Scope::Grid), can_help, requests);
            command_button(
                ui,
                Button::new("Pencil").selected(self.game.typing.pencil),
                Command::Pencil,
                true,
                requests,
            );
        }
        if ui.available_width() > 150.0 {
            command_button(ui, Button::new("Undo"), Command::Undo, self.game.can_undo(), requests);
        }
    }

    /// Its height suits the puzzle's longest clue, so that the grid holds still from clue to clue.
    pub(super) fn clue_bar(&self, ui: &mut Ui, look: Look<'_>) {
        let Some(crossword) = self.game.puzzle().as_crossword() else { return };
        let size = look.list_size() + 1.0;
        let longest = crossword
            .entries()
            .iter()
            .max_by_key(|entry| entry.clue.len())
            .map(|entry| entry.full_clue())
            .unwrap_or_default();
        let tallest = ui
            .painter()
            .layout(longest, regular(size), look.palette.ink.into(), ui.available_width() - size * 6.5 - 36.0)
            .size()
            .y;
        let height = tallest.clamp(size * 1.3, size * 3.9);
        Frame::new()
            .fill(look.palette.accent.faded(0.14).into())
            .corner_radius(10)
            .inner_margin(Margin::symmetric(14, 10))
            .show(ui, |ui| {
                ui.set_min_size(vec2(ui.available_width(), height));
                let Some(entry) = self
                    .game
                    .cursor()
                    .entry
                    .filter(|_| !self.paused)
                    .map(|entry| &crossword.entries()[entry])
                else {
                    return;
                };
                ui.spacing_mut().interact_size.y = 0.0;
                let right_to_left = crossword.is_right_to_left();
                let layout = if right_to_left {
                    Layout::right_to_left(Align::TOP)
                } else {
                    Layout::left_to_right(Align::TOP)
                };
                ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, |ui| {
                    ui.label(RichText::new(entry.name()).font(bold(size)));
                    egui::ScrollArea::vertical()
                        .id_salt(("clue", entry.name()))
                        .max_height(height)
                        .min_scrolled_height(height)
                        .show(ui, |ui| {
                            widgets::announce(&bidi::label(
                                ui,
                                &entry.full_clue(),
                                regular(size),
                                right_to_left,
                            ));
                        });
                });
            });
    }

    pub(super) fn status(&self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let (palette, space, search) =
            (look.palette, ui.available_rect_before_wrap(), self.game.puzzle().as_search());
        let closing = search
            .filter(|_| self.game.is_solved())
            .and_then(|search| Some((search.closing_message()?, search.hidden_answer().is_some())));
        if let Some(letters) = self.circling.spelled(&self.game) {
            pill(ui, space, &letters, (palette.accent, palette.on_accent), 3.0);
        } else if !self.moment.message.is_empty() {
            let text = RichText::new(bidi::quotations_in_order(&self.moment.message))
                .size(15.0)
                .color(if self.moment.is_miss { palette.error } else { palette.ink });
            widgets::announce(&ui.put(space, egui::Label::new(text).wrap()));
        } else if let Some((message, is_answer)) = closing {
            let name = if is_answer { "Hidden answer" } else { "Leftover letters" };
            pill(
                ui,
                space,
                &format!("{name}: {}", Language::upper_case(self.game.puzzle().language(), &message)),
                (palette.spotlight, scene::palette::SPOTLIT_INK),
                0.6,
            );
        } else if search.is_some() && !look.settings.tip_seen {
            tip(ui, look, space, requests);
        }
    }
}

fn command_button(
    ui: &mut Ui,
    button: Button<'_>,
    command: Command,
    enabled: bool,
    requests: &mut Vec<Request>,
) {
    if command.button(ui, button, enabled) {
        requests.push(Request::Command(command));
    }
}

fn pill(ui: &mut Ui, space: Rect, text: &str, (fill, ink): (Colour, Colour), spacing: f32) {
    let format = egui::TextFormat {
        extra_letter_spacing: spacing,
        ..egui::TextFormat::simple(bold(if text.len() > 40 { 14.0 } else { 17.0 }), ink.into())
    };
    let mut job = egui::text::LayoutJob::single_section(bidi::in_order(text).into(), format);
    job.wrap =
        egui::text::TextWrapping { max_rows: 2, max_width: space.width() - 40.0, ..Default::default() };
    let galley = ui.painter().layout_job(job);
    let rect = Rect::from_center_size(space.center(), galley.size() + vec2(36.0, 14.0));
    ui.painter().rect_filled(rect, 18.0, fill);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink.into());
    let response = ui.interact(rect, egui::Id::unique("pill"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    widgets::announce(&response);
}

/// An example word being circled, beside one line of how.
fn tip(ui: &mut Ui, look: Look<'_>, space: Rect, requests: &mut Vec<Request>) {
    const STEP: f32 = 22.0;
    let row = Rect::from_center_size(space.center(), vec2(space.width().min(620.0), 44.0));
    ui.scope_builder(
        egui::UiBuilder::new().max_rect(row).layout(Layout::right_to_left(Align::Center)),
        |ui| {
            requests.extend(ui.button("Got it").clicked().then_some(Request::DismissTip));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (picture, _) = ui.allocate_exact_size(vec2(STEP * 6.0, 30.0), Sense::hover());
                let at = |nth: f32| (picture.left() + STEP * (nth + 0.5), picture.center().y);
                let (accent, end) = (look.palette.accent, at(1.0 + 3.0 * look.motion(ui.ctx(), 0.0)));
                let mut items = vec![Figure::Capsule { from: at(1.0), to: end, radius: 11.0 }.outlined(
                    accent.faded(0.17),
                    accent,
                    2.0,
                )];
                items.extend((0u8..).zip("XWORDQ".chars()).map(|(nth, letter)| {
                    Font::bold(14.0, look.palette.ink).text(letter, at(nth.into()), scene::Align::Centre)
                }));
                paint::items(ui.painter(), &items);
                ui.add(
                    egui::Label::new(
                        RichText::new(
                            "Drag across a word to circle it, or click its first and last letters.",
                        )
                        .size(13.0),
                    )
                    .wrap(),
                );
            });
        },
    );
}
