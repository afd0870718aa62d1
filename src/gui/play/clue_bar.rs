//! A crossword's current clue, between arrows to the others.

use std::sync::Arc;

use egui::{Align2, Galley, Rect, Ui, UiBuilder, Vec2, vec2};

use super::Play;
use crate::game::Action;
use crate::gui::theme::{LIST_SIZE, Look, bold, regular};
use crate::gui::{bidi, widgets};
use crate::model::{Axis, Entry};

/// The measures of the bar's parts.
struct Measures {
    text_size: f32,
    padding: f32,
    most_lines: f32,
    arrow_width: f32,
    name_width: f32,
    clue_width: f32,
    right_to_left: bool,
}

impl Play {
    /// Its height suits the puzzle's longest clue, so that the grid holds still from clue to clue.
    pub(super) fn clue_bar(&self, ui: &mut Ui, look: Look<'_>) -> Option<Action> {
        let crossword = self.game.puzzle().as_crossword()?;
        if look.is_compact() && self.game.is_solved() {
            return None;
        }
        let measures = Measures::new(look, ui.available_width(), crossword.is_right_to_left());
        let height = measures.clue_height(ui, crossword.entries());
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), height + 2.0 * measures.padding));
        ui.painter().rect_filled(bar, 10.0, look.palette.entry);
        // With no room for a line of their own, messages pass through here.
        if look.is_compact() && self.message(ui, look, bar.shrink2(vec2(8.0, 0.0))) {
            return None;
        }
        if !self.paused
            && let Some(entry) = self.game.cursor().entry
        {
            measures.show_entry(ui, look, bar, height, &crossword.entries()[entry]);
        }
        let left = bar.with_max_x(bar.left() + measures.arrow_width);
        let right = bar.with_min_x(bar.right() - measures.arrow_width);
        let goes_back = widgets::chevron_button(ui, left, "Previous clue", Vec2::LEFT, true);
        let goes_on = widgets::chevron_button(ui, right, "Next clue", Vec2::RIGHT, true);
        if goes_back { Some(Action::PreviousEntry) } else { goes_on.then_some(Action::NextEntry) }
    }
}

impl Measures {
    fn new(look: Look<'_>, width: f32, right_to_left: bool) -> Self {
        let is_compact = look.is_compact();
        let text_size = if is_compact { LIST_SIZE - 1.0 } else { LIST_SIZE + 1.0 };
        let arrow_width = if is_compact { 28.0 } else { 38.0 };
        let name_width = text_size * if is_compact { 2.8 } else { 6.0 };
        Self {
            text_size,
            padding: if is_compact { 4.0 } else { 11.0 },
            most_lines: if is_compact { 2.0 } else { 3.0 },
            arrow_width,
            name_width,
            clue_width: width - 2.0 * arrow_width - name_width,
            right_to_left,
        }
    }

    fn set(&self, ui: &Ui, entry: &Entry) -> Arc<Galley> {
        let clue = entry.full_clue();
        let font = regular(self.text_size);
        bidi::with_italics(
            ui.painter(),
            (&clue, &entry.italics),
            font,
            self.clue_width - 6.0,
            self.right_to_left,
        )
    }

    fn clue_height(&self, ui: &Ui, entries: &[Entry]) -> f32 {
        let longest = entries.iter().max_by_key(|entry| entry.clue.len());
        let needed = longest.map_or(0.0, |entry| self.set(ui, entry).size().y);
        needed.clamp(self.text_size * 1.4, self.text_size * 1.25 * self.most_lines)
    }

    /// Its name, and its clue, which scrolls if it is taller than `height`.
    fn show_entry(&self, ui: &mut Ui, look: Look<'_>, bar: Rect, height: f32, entry: &Entry) {
        let inside = bar.shrink2(vec2(self.arrow_width, self.padding));
        let width = self.clue_width;
        let (name_at, side, room) = if self.right_to_left {
            (inside.right_center(), Align2::RIGHT_CENTER, inside.with_max_x(inside.left() + width))
        } else {
            (inside.left_center(), Align2::LEFT_CENTER, inside.with_min_x(inside.right() - width))
        };
        let name = if look.is_compact() { short_name(entry) } else { entry.name() };
        let name = bidi::line(ui.painter(), &name, bold(self.text_size), self.name_width - 4.0);
        ui.painter().galley(side.anchor_size(name_at, name.size()).min, name, look.palette.ink.into());

        let clue = self.set(ui, entry);
        let room = Rect::from_center_size(room.center(), vec2(width, clue.size().y.min(height)));
        let mut inside = ui.new_child(UiBuilder::new().max_rect(room));
        let area = egui::ScrollArea::vertical().id_salt(("clue", entry.name())).min_scrolled_height(0.0);
        let spoken = format!("{}. {}", entry.name(), entry.full_clue());
        area.show(&mut inside, |ui| widgets::announce(&bidi::place(ui, clue, &spoken)));
    }
}

fn short_name(entry: &Entry) -> String {
    format!("{}{}", entry.number, if entry.axis == Axis::Across { "A" } else { "D" })
}
