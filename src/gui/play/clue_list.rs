//! A crossword's Across and Down lists, which follow the cursor.

use std::sync::Arc;

use egui::{Align2, Galley, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::game::{Action, Game};
use crate::gui::theme::{LIST_SIZE, Look, bold, regular};
use crate::gui::{bidi, widgets};
use crate::model::{Axis, Crossword};

const TEXT_SIZE: f32 = LIST_SIZE - 1.0;
/// As shares of the text's size: a digit's width, and the room beside a number.
const DIGIT_WIDTH: f32 = 0.62;
const NUMBER_MARGINS: f32 = 1.4;
/// Longer numbers get no more room.
const MOST_DIGITS: usize = 5;
const CAPTION_HEIGHT: f32 = 34.0;
/// So much of its neighbours is scrolled into view with a clue, if there is room.
const MOST_CONTEXT: f32 = 60.0;

/// The entries that the cursor is in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct AtCursor {
    entry: Option<usize>,
    crossing: Option<usize>,
}

struct Lists<'a> {
    look: Look<'a>,
    game: &'a Game,
    crossword: &'a Crossword,
    at_cursor: AtCursor,
    has_moved: bool,
    /// The current entry and those that are linked to it.
    linked: Vec<usize>,
    /// The room for the numbers.
    indent: f32,
    right_to_left: bool,
}

pub fn show(
    ui: &mut Ui,
    look: Look<'_>,
    game: &Game,
    crossword: &Crossword,
    followed: &mut AtCursor,
) -> Option<Action> {
    let at_cursor = AtCursor { entry: game.cursor().entry, crossing: game.cursor().crossing(crossword) };
    let digits = crossword.entries().iter().map(|entry| entry.number.len()).max().unwrap_or(0);
    let lists = Lists {
        look,
        game,
        crossword,
        at_cursor,
        has_moved: at_cursor != *followed,
        linked: game.cursor().linked(crossword),
        indent: TEXT_SIZE * (NUMBER_MARGINS + DIGIT_WIDTH * digits.min(MOST_DIGITS) as f32),
        right_to_left: crossword.is_right_to_left(),
    };
    *followed = at_cursor;
    let across = lists.list(ui, Axis::Across);
    let down = lists.list(ui, Axis::Down);
    across.or(down).map(Action::GoToEntry)
}

impl Lists<'_> {
    /// Returns the entry that was clicked.
    fn list(&self, ui: &mut Ui, axis: Axis) -> Option<usize> {
        let side = if self.right_to_left { egui::Align::RIGHT } else { egui::Align::LEFT };
        ui.with_layout(egui::Layout::top_down(side), |ui| widgets::caption(ui, axis.name()));
        let height = match axis {
            Axis::Across => (ui.available_height() - CAPTION_HEIGHT) / 2.0,
            Axis::Down => ui.available_height(),
        };
        let mut clicked = None;
        let area = egui::ScrollArea::vertical().id_salt(axis).auto_shrink([false, true]);
        area.max_height(height).min_scrolled_height(20.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, entry) in self.crossword.entries().iter().enumerate() {
                if entry.axis == axis && self.row(ui, index, height) {
                    clicked.get_or_insert(index);
                }
            }
        });
        clicked
    }

    /// Returns whether it was clicked.
    fn row(&self, ui: &mut Ui, index: usize, list_height: f32) -> bool {
        let entry = &self.crossword.entries()[index];
        let is_current = self.at_cursor.entry == Some(index);
        let is_crossing = self.at_cursor.crossing == Some(index);
        let is_filled = self.game.is_filled(entry);
        let clue = entry.full_clue();
        let width = ui.available_width() - self.indent - 8.0;
        let font = regular(TEXT_SIZE);
        let galley =
            bidi::with_italics(ui.painter(), (&clue, &entry.italics), font, width, self.right_to_left);
        let size = vec2(ui.available_width(), galley.size().y + 9.0);
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        let spoken = || format!("{}: {clue}{}", entry.name(), if is_filled { ", filled" } else { "" });
        response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, is_current, spoken()));
        if self.has_moved && (is_current || is_crossing) {
            let context = (list_height - rect.height()).clamp(0.0, MOST_CONTEXT);
            ui.scroll_to_rect(rect.expand2(vec2(0.0, context / 2.0)), None);
        }
        if ui.is_rect_visible(rect) {
            let accent = self.look.palette.accent;
            if self.linked.contains(&index) || response.hovered() {
                ui.painter().rect_filled(rect, 6.0, accent.faded(if is_current { 0.2 } else { 0.08 }));
            }
            if is_crossing {
                ui.painter().rect_filled(rect, 6.0, accent.faded(0.06));
                ui.painter().rect_filled(rect.with_max_x(rect.left() + 4.0), 2.0, accent);
            }
            self.paint_text(ui, rect, &entry.number, galley, is_filled && !is_current);
        }
        response.clicked()
    }

    fn paint_text(&self, ui: &Ui, row: Rect, number: &str, clue: Arc<Galley>, is_dim: bool) {
        let palette = self.look.palette;
        let (ink, font) =
            if is_dim { (palette.soft_ink, regular(TEXT_SIZE)) } else { (palette.ink, bold(TEXT_SIZE)) };
        let (edge, inwards, number_side) = if self.right_to_left {
            (row.right_top(), -1.0, Align2::LEFT_TOP)
        } else {
            (row.min, 1.0, Align2::RIGHT_TOP)
        };
        let corner = edge + vec2(self.indent * inwards, 4.5);
        let number_at = corner - vec2(TEXT_SIZE * 0.6 * inwards, 0.0);
        ui.painter().text(number_at, number_side, number, font, ink.into());
        ui.painter().galley(corner, clue, ink.into());
    }
}
