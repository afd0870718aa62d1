//! Small pieces that several views share.

use egui::{
    Button, Color32, Frame, Margin, Response, RichText, Role, Sense, Stroke, TextEdit, Ui, WidgetInfo, vec2,
};

use super::theme::{Look, bold};
use super::{bidi, icons};
use crate::generate::Difficulty;
use crate::model::{Diagnostic, Direction, Severity};

/// The one button that goes on.
pub fn primary(ui: &mut Ui, look: Look<'_>, text: &str) -> Response {
    let text = RichText::new(text).font(bold(14.0)).color(look.palette.on_accent);
    let response = ui.add(Button::new(text).fill(look.palette.accent).stroke(Stroke::NONE));
    focus_ring(ui, &response, look);
    response
}

pub fn focus_ring(ui: &Ui, response: &Response, look: Look<'_>) {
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

/// A named number between a minus and a plus.
pub fn number(ui: &mut Ui, name: &str, value: &mut usize, range: std::ops::RangeInclusive<usize>) {
    ui.horizontal(|ui| {
        let label = ui.label(name);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 4.0;
            let step = |ui: &mut Ui, sign: &str, verb: &str, enabled: bool| {
                let response = ui.add_enabled(enabled, Button::new(sign).min_size(vec2(28.0, 28.0)));
                self::name(&response, &format!("{name}: {verb}"));
                usize::from(response.clicked())
            };
            let more = step(ui, "+", "more", *value < *range.end());
            let typed = egui::DragValue::new(value).range(range.clone()).clamp_existing_to_range(false);
            ui.add(typed.speed(0.1).update_while_editing(false)).labelled_by(label.id);
            *value = *value + more - step(ui, "−", "fewer", *value > *range.start());
        });
    });
}

/// One choice of a few, side by side across the width.
pub fn segments<T: PartialEq + Copy>(ui: &mut Ui, look: Look<'_>, value: &mut T, choices: &[(T, &str)]) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    ui.painter().rect(
        row,
        8.0,
        look.palette.desk,
        Stroke::new(1.0, look.palette.rule),
        egui::StrokeKind::Inside,
    );
    let galleys: Vec<_> = choices
        .iter()
        .map(|(_, name)| ui.painter().layout_no_wrap((*name).into(), bold(13.0), Color32::PLACEHOLDER))
        .collect();
    let spare = (row.width() - 6.0 - galleys.iter().map(|galley| galley.size().x).sum::<f32>())
        / choices.len() as f32;
    let mut left = row.left() + 3.0;
    for (&(choice, name), galley) in choices.iter().zip(galleys) {
        let rect =
            egui::Rect::from_min_size(egui::pos2(left, row.top() + 3.0), vec2(galley.size().x + spare, 26.0));
        left = rect.right();
        let response = ui.interact(rect, ui.make_persistent_id((name, choices[0].1)), Sense::click());
        if response.clicked() {
            *value = choice;
        }
        let chosen = *value == choice;
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, chosen, name));
        let fill = if chosen {
            look.palette.accent
        } else {
            look.palette.accent.faded(if response.hovered() { 0.12 } else { 0.0 })
        };
        ui.painter().rect_filled(rect, 6.0, fill);
        ui.painter().galley(
            rect.center() - galley.size() / 2.0,
            galley,
            if chosen { look.palette.on_accent } else { look.palette.ink }.into(),
        );
        focus_ring(ui, &response, look);
    }
}

/// One choice of many.
pub fn dropdown<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    let choices: Vec<(T, String)> = choices.into_iter().collect();
    let current =
        choices.iter().find(|(choice, _)| choice == value).map(|(_, text)| text.clone()).unwrap_or_default();
    let combo = egui::ComboBox::from_id_salt(name)
        .selected_text(&current)
        .width(ui.available_width().min(300.0))
        .icon(|ui, rect, visuals, _| icons::chevron(ui.painter(), rect.center(), visuals.fg_stroke.color))
        .truncate();
    let shown = combo.show_ui(ui, |ui| {
        for (choice, text) in choices {
            if ui.selectable_value(value, choice, text).clicked() {
                ui.close();
            }
        }
    });
    shown.response.widget_info(|| WidgetInfo {
        current_text_value: Some(current.clone()),
        ..WidgetInfo::labeled(Role::ComboBox, true, name)
    });
}

pub fn difficulty(ui: &mut Ui, look: Look<'_>, value: &mut Difficulty) {
    segments(ui, look, value, &Difficulty::ALL.map(|level| (level, level.name())));
}

pub fn bar(ui: &mut Ui, look: Look<'_>, share: f32, name: &str) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    response.widget_info(|| WidgetInfo {
        value: Some(share.into()),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, name)
    });
    ui.painter().rect_filled(rect, 3.0, look.palette.soft_ink.faded(0.2));
    ui.painter().rect_filled(rect.with_max_x(rect.left() + rect.width() * share), 3.0, look.palette.accent);
}

pub fn card(look: Look<'_>) -> Frame {
    Frame::new()
        .fill(look.palette.card.into())
        .stroke(Stroke::new(1.0, look.palette.rule))
        .corner_radius(12)
        .inner_margin(14)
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
pub fn problems(ui: &mut Ui, look: Look<'_>, problems: &[Diagnostic], buttons: impl FnOnce(&mut Ui)) {
    const MOST_SHOWN: usize = 100;
    let is_error = problems.iter().any(|problem| problem.severity == Severity::Error);
    let tint = if is_error { look.palette.error.faded(0.1) } else { look.palette.glow.faded(0.28) };
    Frame::new().fill(tint.into()).corner_radius(10).inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        egui::ScrollArea::vertical()
            .id_salt("problems")
            .max_height(92.0)
            .min_scrolled_height(92.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                problems.iter().take(MOST_SHOWN).for_each(|problem| {
                    announce(&ui.add(egui::Label::new(bidi::quotations_in_order(&in_words(problem))).wrap()))
                });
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

pub fn modal<R>(
    ctx: &egui::Context,
    name: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> egui::ModalResponse<R> {
    let frame =
        Frame::window(&ctx.global_style()).inner_margin(20).shadow(ctx.global_style().visuals.popup_shadow);
    egui::Modal::new(egui::Id::unique(name)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 64.0));
        contents(ui)
    })
}

/// Lets Page Up and Page Down move the scroll area that this is called in.
pub fn scroll_by_keys(ui: &Ui) {
    let pages = ui.input(|input| {
        input.num_presses(egui::Key::PageUp) as f32 - input.num_presses(egui::Key::PageDown) as f32
    });
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * 0.85));
    }
}

/// Gives a dialog's first widget the focus whenever nothing else in the dialog has it.
pub fn keep_focus_inside(ui: &Ui, first: &Response) {
    let (ctx, focused) = (ui.ctx(), ui.memory(|memory| memory.focused()));
    let elsewhere =
        focused.and_then(|id| ctx.read_response(id)).is_none_or(|focused| focused.layer_id != ui.layer_id());
    let is_on_top = ctx.memory(|memory| memory.top_modal_layer()) == Some(ui.layer_id())
        && !egui::Popup::is_any_open(ctx);
    if elsewhere
        && is_on_top
        && first.enabled()
        && !ui.input(|input| input.key_pressed(egui::Key::Tab) || input.pointer.any_down())
    {
        first.request_focus();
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
