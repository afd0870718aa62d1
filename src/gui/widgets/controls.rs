//! Ticks, steppers and choices, in one style.

use std::ops::RangeInclusive;

use egui::{
    Align, Color32, Layout, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo,
    pos2, vec2,
};

use super::{caption, focus_ring};
use crate::gui::icons;
use crate::gui::theme::{Look, bold, regular};
use crate::model::{Given, Language};

const HEIGHT: f32 = 28.0;
const TICK_SIDE: f32 = 18.0;
const DIGIT_WIDTH: f32 = 9.5;
const SEGMENT_HEIGHT: f32 = 26.0;
/// Round the segments, and the least beside a segment's name.
const SEGMENT_BORDER: f32 = 3.0;
const SEGMENT_PADDING: f32 = 4.0;

pub fn tick(ui: &mut Ui, is_on: &mut bool, text: &str) -> Response {
    let indent = TICK_SIDE + 9.0;
    let galley =
        ui.painter().layout(text.into(), regular(14.0), Color32::PLACEHOLDER, ui.available_width() - indent);
    let size = vec2(indent + galley.size().x, galley.size().y + 9.0);
    let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
    if response.clicked() {
        *is_on = !*is_on;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *is_on, text));
    let visuals = ui.visuals();
    let square = Rect::from_min_size(rect.min + vec2(0.0, 4.0), Vec2::splat(TICK_SIDE));
    let (accent, card) = (visuals.hyperlink_color, visuals.extreme_bg_color);
    let edge = if *is_on || response.hovered() { accent } else { visuals.weak_text_color() };
    ui.painter().rect(
        square,
        5.0,
        if *is_on { accent } else { card },
        Stroke::new(1.2, edge),
        StrokeKind::Inside,
    );
    if *is_on {
        icons::tick(ui.painter(), square.center(), card);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(
            square.expand(1.5),
            6.0,
            Stroke::new(2.0, visuals.text_color()),
            StrokeKind::Outside,
        );
    }
    ui.painter().galley(rect.min + vec2(indent, 4.5), galley, visuals.text_color());
    response
}

/// A button with no frame until it is pointed at. Returns it, and the colour for its picture.
fn quiet_button(ui: &mut Ui, rect: Rect, name: &str, enabled: bool) -> (Response, Color32) {
    let response =
        ui.interact(rect, ui.make_persistent_id(name), if enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, name));
    if enabled && (response.hovered() || response.has_focus()) {
        let style = ui.style().interact(&response);
        ui.painter().rect(rect, 6.0, style.bg_fill, style.bg_stroke, StrokeKind::Inside);
    }
    (response, ui.visuals().text_color().gamma_multiply(if enabled { 1.0 } else { 0.3 }))
}

/// Returns whether it was pressed.
pub fn chevron_button(ui: &mut Ui, rect: Rect, name: &str, heading: Vec2, enabled: bool) -> bool {
    let (response, ink) = quiet_button(ui, rect, name, enabled);
    icons::chevron(ui.painter(), rect.center(), heading, ink);
    response.clicked()
}

/// A named number between a minus and a plus. It can be typed too.
pub fn number(ui: &mut Ui, name: &str, value: &mut usize, range: RangeInclusive<usize>) {
    ui.horizontal(|ui| {
        let label = ui.label(name);
        let digits = value.to_string().len().max(3) as f32;
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let frame = room.with_min_x(room.right() - 2.0 * HEIGHT - digits * DIGIT_WIDTH - 10.0);
        let style = ui.visuals().widgets.inactive;
        ui.painter().rect(frame, 6.0, style.bg_fill, style.bg_stroke, StrokeKind::Inside);
        let steps = |ui: &mut Ui, x: f32, is_plus: bool, enabled: bool| {
            let rect = Rect::from_min_size(pos2(x, frame.top()), Vec2::splat(HEIGHT));
            let spoken = format!("{name}: {}", if is_plus { "more" } else { "fewer" });
            let (response, ink) = quiet_button(ui, rect, &spoken, enabled);
            icons::sign(ui.painter(), rect.center(), is_plus, ink);
            response.clicked()
        };
        if steps(ui, frame.left(), false, *value > *range.start()) {
            *value -= 1;
        }
        let middle = frame.shrink2(vec2(HEIGHT, 0.0));
        let centred =
            Layout::centered_and_justified(egui::Direction::LeftToRight).with_main_align(Align::Center);
        let mut inside = ui.new_child(UiBuilder::new().id_salt(name).max_rect(middle).layout(centred));
        (inside.spacing_mut().button_padding.x, inside.spacing_mut().interact_size.x) = (2.0, 0.0);
        let resting = &mut inside.visuals_mut().widgets.inactive;
        (resting.weak_bg_fill, resting.bg_stroke.color) = (Color32::TRANSPARENT, Color32::TRANSPARENT);
        let typed = egui::DragValue::new(value).range(range.clone()).clamp_existing_to_range(false);
        inside.add(typed.speed(0.1).update_while_editing(false)).labelled_by(label.id);
        if steps(ui, frame.right() - HEIGHT, true, *value < *range.end()) {
            *value += 1;
        }
    });
}

/// One choice of a few, side by side across the width, in as many rows as they need.
pub fn segments<T: PartialEq + Copy>(ui: &mut Ui, look: Look<'_>, value: &mut T, choices: &[(T, &str)]) {
    let palette = look.palette;
    let room = ui.available_width() - 2.0 * SEGMENT_BORDER;
    let named = |&(choice, name): &(T, &str)| {
        (choice, ui.painter().layout_no_wrap(name.into(), bold(13.0), Color32::PLACEHOLDER))
    };
    let segments: Vec<_> = choices.iter().map(named).collect();
    let spare = |row: &[(T, std::sync::Arc<egui::Galley>)]| {
        (room - row.iter().map(|(_, galley)| galley.size().x).sum::<f32>()) / row.len() as f32
    };
    let mut row_lengths = (1..segments.len()).map(|rows| segments.len().div_ceil(rows));
    let fits = |length: &usize| segments.chunks(*length).all(|row| spare(row) >= 2.0 * SEGMENT_PADDING);
    let rows = segments.chunks(row_lengths.find(fits).unwrap_or(1));
    let (_, frame) =
        ui.allocate_space(vec2(room, rows.len() as f32 * SEGMENT_HEIGHT) + Vec2::splat(2.0 * SEGMENT_BORDER));
    ui.painter().rect(frame, 8.0, palette.desk, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    for (nth, row) in rows.enumerate() {
        let mut corner = frame.min + vec2(SEGMENT_BORDER, SEGMENT_BORDER + nth as f32 * SEGMENT_HEIGHT);
        for (choice, galley) in row {
            let rect = Rect::from_min_size(corner, vec2(galley.size().x + spare(row), SEGMENT_HEIGHT));
            corner.x = rect.right();
            let response =
                ui.interact(rect, ui.make_persistent_id((galley.text(), choices[0].1)), Sense::click());
            if response.clicked() {
                *value = *choice;
            }
            let is_chosen = value == choice;
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, galley.text()));
            let (fill, ink) = if is_chosen {
                (palette.accent, palette.on_accent)
            } else {
                (palette.accent.faded(if response.hovered() { 0.12 } else { 0.0 }), palette.ink)
            };
            ui.painter().rect_filled(rect, 6.0, fill);
            ui.painter().galley(rect.center() - galley.size() / 2.0, galley.clone(), ink.into());
            focus_ring(ui, &response, look);
        }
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
        .icon(|ui, rect, visuals, _| {
            icons::chevron(ui.painter(), rect.center(), Vec2::DOWN, visuals.fg_stroke.color)
        })
        .height((ui.ctx().content_rect().height() * 0.45).min(320.0))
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

/// What a word search's list gives.
pub fn given(ui: &mut Ui, value: &mut Given) {
    caption(ui, "Solvers see");
    dropdown(ui, "Solvers see", value, Given::ALL.map(|given| (given, given.name().to_owned())));
}

/// The known languages by name, with the present one among them even if it is not known.
pub fn language(ui: &mut Ui, value: &mut Option<Language>) {
    let others = Language::known().filter(|language| Some(language) != value.as_ref());
    let mut choices: Vec<_> =
        others.chain(value.clone()).map(|language| (Some(language.clone()), language.name())).collect();
    choices.sort_by(|(_, a), (_, b)| a.cmp(b));
    choices.insert(0, (None, "Not set".to_owned()));
    caption(ui, "Language");
    dropdown(ui, "Language", value, choices);
}

/// A heading that shows or hides what is under it.
pub fn fold(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    let icon = |ui: &mut Ui, openness: f32, response: &Response| {
        let heading = Vec2::angled(openness * std::f32::consts::FRAC_PI_2);
        icons::chevron(ui.painter(), response.rect.center(), heading, ui.visuals().text_color());
    };
    egui::CollapsingHeader::new(title).icon(icon).show(ui, contents);
}

/// Arrows either side of a page's name, in a row that is laid out from the right.
pub fn pager(ui: &mut Ui, page: &mut usize, count: usize, name: &str) {
    let turns = |ui: &mut Ui, name: &str, heading: Vec2, enabled: bool| {
        let (_, rect) = ui.allocate_space(Vec2::splat(HEIGHT));
        chevron_button(ui, rect, name, heading, enabled)
    };
    ui.spacing_mut().item_spacing.x = 4.0;
    if turns(ui, "Next page", Vec2::RIGHT, *page + 1 < count) {
        *page += 1;
    }
    ui.label(name);
    if turns(ui, "Previous page", Vec2::LEFT, *page > 0) {
        *page -= 1;
    }
}
