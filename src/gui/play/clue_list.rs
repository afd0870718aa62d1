//! A crossword's Across and Down lists, which follow the cursor.

use egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use crate::game::{Action, Game};
use crate::gui::theme::{LIST_SIZE, Look, bold, regular};
use crate::gui::{bidi, widgets};
use crate::model::{Axis, Crossword};

pub fn show(
    ui: &mut Ui,
    look: Look<'_>,
    game: &Game,
    crossword: &Crossword,
    followed: &mut (Option<usize>, Option<usize>),
) -> Option<Action> {
    let (current, crossing) = (game.cursor().entry, game.cursor().crossing(crossword));
    let moved = std::mem::replace(followed, (current, crossing)) != (current, crossing);
    let linked = current.map(|entry| crossword.linked(entry)).unwrap_or_default();
    let (palette, size) = (look.palette, LIST_SIZE - 1.0);
    let indent = size
        * (1.4
            + 0.62
                * crossword.entries().iter().map(|entry| entry.number.len().min(5)).max().unwrap_or(0)
                    as f32);
    let (right_to_left, mut action) = (crossword.is_right_to_left(), None);
    for axis in Axis::BOTH {
        let side = if right_to_left { egui::Align::RIGHT } else { egui::Align::LEFT };
        ui.with_layout(egui::Layout::top_down(side), |ui| widgets::caption(ui, axis.name()));
        let height =
            if axis == Axis::Across { (ui.available_height() - 34.0) / 2.0 } else { ui.available_height() };
        egui::ScrollArea::vertical()
            .id_salt(axis)
            .max_height(height)
            .min_scrolled_height(20.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (index, entry) in
                    crossword.entries().iter().enumerate().filter(|(_, entry)| entry.axis == axis)
                {
                    let is_dim = game.is_filled(entry) && current != Some(index);
                    let ink = if is_dim { palette.soft_ink } else { palette.ink }.into();
                    let (clue, width) = (entry.full_clue(), ui.available_width() - indent - 8.0);
                    let galley = bidi::with_italics(
                        ui.painter(),
                        (&clue, &entry.italics),
                        regular(size),
                        width,
                        right_to_left,
                    );
                    let (rect, response) = ui
                        .allocate_exact_size(vec2(ui.available_width(), galley.size().y + 9.0), Sense::CLICK);
                    let state = if game.is_filled(entry) { ", filled" } else { "" };
                    response.widget_info(|| {
                        WidgetInfo::selected(
                            Role::ListItem,
                            true,
                            current == Some(index),
                            format!("{}: {clue}{state}", entry.name()),
                        )
                    });
                    action = action.take().or(response.clicked().then_some(Action::GoToEntry(index)));
                    if moved && [current, crossing].contains(&Some(index)) {
                        ui.scroll_to_rect(
                            rect.expand2(vec2(0.0, (height - rect.height()).clamp(0.0, 60.0) / 2.0)),
                            None,
                        );
                    }
                    if !ui.is_rect_visible(rect) {
                        continue;
                    }
                    if linked.contains(&index) || response.hovered() {
                        ui.painter().rect_filled(
                            rect,
                            6.0,
                            palette.accent.faded(if current == Some(index) { 0.2 } else { 0.08 }),
                        );
                    }
                    if crossing == Some(index) {
                        ui.painter().rect_filled(rect, 6.0, palette.accent.faded(0.06));
                        ui.painter().rect_filled(rect.with_max_x(rect.left() + 4.0), 2.0, palette.accent);
                    }
                    let (edge, inwards, number_side) = if right_to_left {
                        (rect.right_top(), -1.0, Align2::LEFT_TOP)
                    } else {
                        (rect.min, 1.0, Align2::RIGHT_TOP)
                    };
                    let corner = edge + vec2(indent * inwards, 4.5);
                    ui.painter().text(
                        corner - vec2(size * 0.6 * inwards, 0.0),
                        number_side,
                        &entry.number,
                        if is_dim { regular(size) } else { bold(size) },
                        ink,
                    );
                    ui.painter().galley(corner, galley, ink);
                }
            });
    }
    action
}
