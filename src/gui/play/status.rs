//! The strip under the grid: the letters being circled, a message, or the first tip.

use egui::{Align, Layout, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::Play;
use crate::gui::request::Request;
use crate::gui::theme::{Look, bold, regular};
use crate::gui::{bidi, paint, widgets};
use crate::scene::{self, Figure, Font};

/// Where a message covers something else, it stays for so long, and longer for each letter.
const MESSAGE_SECONDS: f64 = 0.8;
const SECONDS_PER_LETTER: f64 = 0.08;
/// As a share of the text's size.
const LINE_HEIGHT: f32 = 1.2;
/// A narrower tip has no picture.
const ROOM_FOR_EXAMPLE: f32 = 400.0;

impl Play {
    pub(super) fn status_height(&self, look: Look<'_>) -> f32 {
        match self.game.puzzle().as_search() {
            _ if !look.is_compact() => 56.0,
            Some(_) if !self.game.is_solved() => 38.0,
            _ => 6.0,
        }
    }

    pub(super) fn status(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let space = ui.available_rect_before_wrap();
        let is_search = self.game.puzzle().as_search().is_some();
        if look.is_compact() && (!is_search || self.game.is_solved()) {
            return;
        }
        if let Some(letters) = self.circling.spelled(&self.game) {
            pill(ui, look, space, &letters);
            return;
        }
        if self.message(ui, look, space) || self.paused {
            return;
        }
        if look.is_narrow {
            self.strip(ui, look, space);
        } else if is_search && !look.settings.tip_seen && !self.game.is_solved() {
            tip(ui, look, space, requests);
        }
    }

    /// Returns whether there is one.
    pub(super) fn message(&self, ui: &mut Ui, look: Look<'_>, space: Rect) -> bool {
        let message = &self.moment.message;
        let ends = self.moment.at + MESSAGE_SECONDS + SECONDS_PER_LETTER * message.chars().count() as f64;
        let left = ends - ui.input(|input| input.time);
        if message.is_empty() || look.is_compact() && left <= 0.0 {
            return false;
        }
        if look.is_compact() {
            ui.ctx().request_repaint_after_secs(left as f32);
        }
        let ink = if self.moment.is_miss { look.palette.error } else { look.palette.ink };
        let size = if look.is_compact() { 13.5 } else { 15.0 };
        let mut job = egui::text::LayoutJob::simple(
            bidi::quotations_in_order(message),
            regular(size),
            ink.into(),
            space.width(),
        );
        job.wrap.max_rows = ((space.height() / size / LINE_HEIGHT) as usize).max(1);
        job.halign = Align::Center;
        let galley = ui.painter().layout_job(job);
        ui.painter().galley(space.center() - vec2(0.0, galley.size().y / 2.0), galley, ink.into());
        speak(ui, space, message);
        true
    }
}

fn speak(ui: &Ui, rect: Rect, text: &str) {
    let response = ui.interact(rect, ui.make_persistent_id("message"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    widgets::announce(&response);
}

fn pill(ui: &Ui, look: Look<'_>, space: Rect, text: &str) {
    let ink = look.palette.on_accent.into();
    let format = egui::TextFormat { extra_letter_spacing: 3.0, ..egui::TextFormat::simple(bold(17.0), ink) };
    let mut job = egui::text::LayoutJob::single_section(bidi::in_order(text).into(), format);
    job.wrap = egui::text::TextWrapping::truncate_at_width(space.width() - 40.0);
    let galley = ui.painter().layout_job(job);
    let rect = Rect::from_center_size(space.center(), galley.size() + vec2(36.0, 12.0));
    ui.painter().rect_filled(rect, 18.0, look.palette.accent);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
    speak(ui, rect, text);
}

/// An example word being circled, beside one line of how.
fn tip(ui: &mut Ui, look: Look<'_>, space: Rect, requests: &mut Vec<Request>) {
    let size = vec2(space.width().min(620.0), space.height().min(44.0));
    let row = egui::UiBuilder::new().max_rect(Rect::from_center_size(space.center(), size));
    ui.scope_builder(row.layout(Layout::right_to_left(Align::Center)), |ui| {
        if ui.button("Got it").clicked() {
            requests.push(Request::DismissTip);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if ui.available_width() < ROOM_FOR_EXAMPLE {
                widgets::note(ui, "Drag across a word to circle it.");
                return;
            }
            example(ui, look);
            let how = "Drag across a word to circle it, or click its first and last letters.";
            ui.add(egui::Label::new(RichText::new(how).size(13.0)).wrap());
        });
    });
}

/// WORD being circled, between two other letters.
fn example(ui: &mut Ui, look: Look<'_>) {
    const LETTERS: &str = "XWORDQ";
    const STEP: f32 = 22.0;
    let (picture, _) = ui.allocate_exact_size(vec2(STEP * LETTERS.len() as f32, 30.0), Sense::hover());
    let at = |nth: f32| (picture.left() + STEP * (nth + 0.5), picture.center().y);
    let accent = look.palette.accent;
    let end = at(1.0 + 3.0 * look.motion(ui.ctx(), 0.0));
    let capsule = Figure::Capsule { from: at(1.0), to: end, radius: STEP / 2.0 };
    let mut items = vec![capsule.outlined(accent.faded(0.17), accent, 2.0)];
    for (nth, letter) in LETTERS.chars().enumerate() {
        items.push(Font::bold(14.0, look.palette.ink).text(letter, at(nth as f32), scene::Align::Centre));
    }
    paint::items(ui.painter(), &items);
}
