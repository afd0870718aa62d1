//! Dialogs' frames, which fit any window.

use egui::{Frame, Rect, Response, Ui, UiBuilder, vec2};

use super::{button_row, primary_if, segments};
use crate::gui::theme::Look;

/// What a dialog's heading and its row of buttons take.
const HEADING_AND_BUTTONS: f32 = 82.0;

/// Inside a dialog's frame.
fn padding(look: Look<'_>) -> i8 {
    if look.is_compact() { 10 } else { 20 }
}

/// The most that a dialog's contents can take of the window.
fn room(ctx: &egui::Context, look: Look<'_>) -> egui::Vec2 {
    let outside = if look.is_compact() { 5.0 } else { 22.0 };
    ctx.content_rect().shrink(f32::from(padding(look)) + outside).size()
}

/// The most room between a dialog's heading and its buttons.
pub fn body_height(ctx: &egui::Context, look: Look<'_>) -> f32 {
    (room(ctx, look).y - HEADING_AND_BUTTONS).max(60.0)
}

pub fn modal<R>(
    ctx: &egui::Context,
    look: Look<'_>,
    name: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> egui::ModalResponse<R> {
    let style = ctx.global_style();
    let frame = Frame::window(&style).inner_margin(padding(look)).shadow(style.visuals.popup_shadow);
    egui::Modal::new(egui::Id::unique(name)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(room(ctx, look).x));
        contents(ui)
    })
}

/// A dialog's heading, then a form that scrolls beside what it leads to. A narrow window shows one at a time.
/// Returns the place for the result, unless the form is in its way.
pub fn two_panes(ui: &mut Ui, look: Look<'_>, heading: &str, form: impl FnOnce(&mut Ui)) -> Option<Ui> {
    const FORM_WIDTH: f32 = 310.0;
    const TALLEST: f32 = 620.0;
    let key = ui.make_persistent_id("shows result");
    let mut shows_result = ui.data(|data| data.get_temp(key)).unwrap_or(false);
    if look.is_narrow {
        segments(ui, look, &mut shows_result, &[(false, heading), (true, "Preview")]);
        ui.data_mut(|data| data.insert_temp(key, shows_result));
    } else {
        ui.heading(heading);
    }
    let (_, body) = ui.allocate_space(vec2(ui.available_width(), body_height(ui.ctx(), look).min(TALLEST)));
    let (left, right) =
        if look.is_narrow { (body, body) } else { body.split_left_right_at_x(body.left() + FORM_WIDTH) };
    let mut pane = |name: &str, rect: Rect| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    if !(look.is_narrow && shows_result) {
        egui::ScrollArea::vertical().auto_shrink(false).show(&mut pane("form", left), |ui| {
            ui.set_width(left.width() - 16.0);
            form(ui);
        });
    }
    (shows_result || !look.is_narrow).then(|| pane("result", right))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pressed {
    Main,
    Cancel,
}

/// The two buttons at a dialog's foot.
pub fn main_or_cancel(ui: &mut Ui, look: Look<'_>, text: &str, is_ready: bool) -> Option<Pressed> {
    button_row(ui, |ui| {
        let main = primary_if(ui, look, text, is_ready);
        keep_focus_inside(ui, &main);
        let cancel = ui.button("Cancel");
        if main.clicked() { Some(Pressed::Main) } else { cancel.clicked().then_some(Pressed::Cancel) }
    })
}

/// Whether the focus is in the dialog or pop-up that `ui` belongs to.
pub fn is_focus_inside(ui: &Ui) -> bool {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    focused.is_some_and(|focused| focused.layer_id == ui.layer_id())
}

/// Gives a dialog's first widget the focus whenever nothing else in the dialog has it.
pub fn keep_focus_inside(ui: &Ui, first: &Response) {
    let is_on_top = ui.memory(|memory| memory.top_modal_layer()) == Some(ui.layer_id())
        && !egui::Popup::is_any_open(ui.ctx());
    let is_moving = ui.input(|input| input.key_pressed(egui::Key::Tab) || input.pointer.any_down());
    if !is_focus_inside(ui) && is_on_top && first.enabled() && !is_moving {
        first.request_focus();
    }
}
