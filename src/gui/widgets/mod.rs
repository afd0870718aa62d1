//! Small pieces that several views share.

mod controls;
mod modal;

pub use controls::{chevron_button, dropdown, fold, given, language, number, pager, segments, tick};
use egui::{
    Button, Frame, Margin, Rect, Response, RichText, Role, Sense, Stroke, TextEdit, Ui, WidgetInfo, vec2,
};
pub use modal::{Pressed, body_height, is_focus_inside, keep_focus_inside, main_or_cancel, modal, two_panes};

use super::bidi;
use super::command::Command;
use super::theme::{Look, bold};
use crate::model::{Diagnostic, Direction, Severity};

pub const CARD_RADIUS: u8 = 12;

/// The one button that goes on.
pub fn primary(ui: &mut Ui, look: Look<'_>, text: &str) -> Response {
    let text = RichText::new(text).font(bold(14.0)).color(look.palette.on_accent);
    let response = ui.add(Button::new(text).fill(look.palette.accent).stroke(Stroke::NONE));
    focus_ring(ui, &response, look);
    response
}

/// The same, greyed unless `enabled`.
pub fn primary_if(ui: &mut Ui, look: Look<'_>, text: &str, enabled: bool) -> Response {
    ui.add_enabled_ui(enabled, |ui| primary(ui, look, text)).inner
}

/// What a compact window has in place of the menu bar. Returns whether it was pressed.
pub fn menu_button(ui: &mut Ui, look: Look<'_>) -> bool {
    look.is_compact() && Command::Menu.button(ui, Button::new("Menu"), true)
}

fn focus_ring(ui: &Ui, response: &Response, look: Look<'_>) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            8.0,
            Stroke::new(2.0, look.palette.ink),
            egui::StrokeKind::Outside,
        );
    }
}

/// Text in the accent colour that acts as a button.
pub fn link(ui: &mut Ui, look: Look<'_>, text: &str) -> Response {
    let response = ui.add(
        Button::new(RichText::new(text).font(bold(13.5)).color(look.palette.accent)).frame(false).small(),
    );
    focus_ring(ui, &response, look);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// Gives a widget the name that screen readers say.
pub fn name(response: &Response, name: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
}

pub fn caption(ui: &mut Ui, text: &str) -> Response {
    ui.add_space(4.0);
    ui.label(RichText::new(text).font(bold(13.0)).weak())
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(RichText::new(text).size(13.0).weak()).wrap())
}

/// A one-line text field under its caption.
pub fn field(ui: &mut Ui, name: &str, text: &mut String, hint: &'static str) -> Response {
    let label = caption(ui, name);
    ui.add(
        TextEdit::singleline(text)
            .hint_text(hint)
            .margin(Margin::symmetric(8, 6))
            .desired_width(f32::INFINITY),
    )
    .labelled_by(label.id)
}

/// A field under a drop-down, for what that does not offer. Only screen readers say `spoken`.
pub fn other_field(ui: &mut Ui, spoken: &str, text: &mut String, hint: &'static str) -> Response {
    let response = ui.add(TextEdit::singleline(text).hint_text(hint).margin(6).desired_width(f32::INFINITY));
    name(&response, spoken);
    response
}

/// A field of several lines under its caption.
pub fn long_field(ui: &mut Ui, name: &str, text: &mut String) -> Response {
    let label = caption(ui, name);
    ui.add(
        TextEdit::multiline(text)
            .margin(Margin::symmetric(8, 6))
            .desired_rows(3)
            .desired_width(f32::INFINITY),
    )
    .labelled_by(label.id)
}

pub fn bar(ui: &mut Ui, look: Look<'_>, share: f32, name: &str) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    response.widget_info(|| WidgetInfo {
        value: Some(share.into()),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, name)
    });
    paint_bar(ui, look, rect, share);
}

pub fn paint_bar(ui: &Ui, look: Look<'_>, rect: Rect, share: f32) {
    ui.painter().rect_filled(rect, 3.0, look.palette.soft_ink.faded(0.2));
    ui.painter().rect_filled(rect.with_max_x(rect.left() + rect.width() * share), 3.0, look.palette.accent);
}

pub fn card(look: Look<'_>) -> Frame {
    Frame::new()
        .fill(look.palette.card.into())
        .stroke(Stroke::new(1.0, look.palette.rule))
        .corner_radius(CARD_RADIUS)
        .inner_margin(14)
}

/// A card whose contents are painted too.
pub fn paint_card(ui: &Ui, look: Look<'_>, rect: Rect) {
    let edge = Stroke::new(1.0, look.palette.rule);
    ui.painter().rect(rect, CARD_RADIUS, look.palette.card, edge, egui::StrokeKind::Inside);
}

/// A panel of fixed size that only sets room aside.
pub fn bare(panel: egui::Panel) -> egui::Panel {
    panel.frame(Frame::NONE).show_separator_line(false).resizable(false)
}

/// Where a row is or would be, inside a `show_rows` that begins at `first_shown`.
pub fn row_rect(ui: &Ui, row: usize, first_shown: usize, height: f32) -> Rect {
    let top = ui.max_rect().top() + (row as f32 - first_shown as f32) * height;
    Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + height)
}

/// A problem without what its hint says to the command line: the window has buttons and menus for that.
pub fn in_words(problem: &Diagnostic) -> String {
    let without_option = |hint: &str| match hint.split_once(" (--") {
        Some((before, option)) => before.to_owned() + option.split_once(')').map_or("", |(_, after)| after),
        None => hint.to_owned(),
    };
    let hint = problem.hint.as_deref().map(without_option).filter(|hint| !hint.contains("--"));
    Diagnostic { hint, ..problem.clone() }.to_string()
}

/// A tinted box of problems, which scrolls if they are many.
pub fn problems(ui: &mut Ui, look: Look<'_>, problems: &[Diagnostic]) {
    problems_with_buttons(ui, look, problems, |_| {});
}

pub fn problems_with_buttons(
    ui: &mut Ui,
    look: Look<'_>,
    problems: &[Diagnostic],
    buttons: impl FnOnce(&mut Ui),
) {
    const MOST_SHOWN: usize = 100;
    let is_error = problems.iter().any(|problem| problem.severity == Severity::Error);
    let tint = if is_error { look.palette.error.faded(0.1) } else { look.palette.glow.faded(0.28) };
    Frame::new().fill(tint.into()).corner_radius(10).inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let height = if look.is_short { 36.0 } else { 92.0 };
        egui::ScrollArea::vertical()
            .id_salt("problems")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                for problem in problems.iter().take(MOST_SHOWN) {
                    let text = bidi::quotations_in_order(&in_words(problem));
                    announce(&ui.add(egui::Label::new(text).wrap()));
                }
                if problems.len() > MOST_SHOWN {
                    note(
                        ui,
                        format!("And {} more; `wordloom check` lists them all.", problems.len() - MOST_SHOWN),
                    );
                }
            });
        buttons(ui);
    });
}

/// The items of a pop-up menu stand close together.
pub fn as_menu(ui: &mut Ui) {
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.x) = (0.0, 10.0);
}

/// Returns whether it was chosen, which closes its menu.
pub fn menu_item(ui: &mut Ui, name: &str) -> bool {
    let is_chosen = ui.button(name).clicked();
    if is_chosen {
        ui.close();
    }
    is_chosen
}

/// Has screen readers speak a widget when its text changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// A row laid out from the right, so the first button given is the rightmost.
pub fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 32.0),
        egui::Layout::right_to_left(egui::Align::Center),
        buttons,
    )
    .inner
}

/// Lets Page Up and Page Down move the scroll area that this is called in.
pub fn scroll_by_keys(ui: &Ui) {
    /// A little stays in view, for the reader to find their place by.
    const PAGE_SHARE: f32 = 0.85;
    let pages = ui.input(|input| {
        input.num_presses(egui::Key::PageUp) as f32 - input.num_presses(egui::Key::PageDown) as f32
    });
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * PAGE_SHARE));
    }
}

pub fn arrow(key: egui::Key) -> Option<Direction> {
    match key {
        egui::Key::ArrowUp => Some(Direction::N),
        egui::Key::ArrowDown => Some(Direction::S),
        egui::Key::ArrowLeft => Some(Direction::W),
        egui::Key::ArrowRight => Some(Direction::E),
        _ => None,
    }
}
