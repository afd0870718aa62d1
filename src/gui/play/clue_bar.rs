//! A crossword's current clue, between arrows to the others.

use egui::{Align2, Rect, Ui, UiBuilder, Vec2, vec2};

use super::Play;
use crate::game::Action;
use crate::gui::theme::{LIST_SIZE, Look, bold, regular};
use crate::gui::{bidi, widgets};
use crate::model::{Axis, Entry};

impl Play {
    /// Its height suits the puzzle's longest clue, so that the grid holds still from clue to clue.
    pub(super) fn clue_bar(&self, ui: &mut Ui, look: Look<'_>) -> Option<Action> {
        let crossword =
            self.game.puzzle().as_crossword().filter(|_| !(look.is_compact() && self.game.is_solved()))?;
        let (size, padding, most_lines) =
            if look.is_compact() { (LIST_SIZE - 1.0, 4.0, 2.0) } else { (LIST_SIZE + 1.0, 11.0, 3.0) };
        let (arrow, name_width) = if look.is_compact() { (28.0, size * 2.8) } else { (38.0, size * 6.0) };
        let (right_to_left, width) =
            (crossword.is_right_to_left(), ui.available_width() - 2.0 * arrow - name_width);
        let set = |ui: &Ui, entry: &Entry| {
            bidi::with_italics(
                ui.painter(),
                (&entry.full_clue(), &entry.italics),
                regular(size),
                width - 6.0,
                right_to_left,
            )
        };
        let longest = crossword.entries().iter().max_by_key(|entry| entry.clue.len());
        let height =
            longest.map_or(0.0, |entry| set(ui, entry).size().y).clamp(size * 1.4, size * 1.25 * most_lines);
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), height + 2.0 * padding));
        ui.painter().rect_filled(bar, 10.0, look.palette.entry);
        // With no room for a line of their own, messages pass through here.
        if look.is_compact() && self.message(ui, look, bar.shrink2(vec2(8.0, 0.0))) {
            return None;
        }
        let entry =
            self.game.cursor().entry.filter(|_| !self.paused).map(|entry| &crossword.entries()[entry]);
        if let Some(entry) = entry {
            let (inside, galley) = (bar.shrink2(vec2(arrow, padding)), set(ui, entry));
            let (name_at, side, room) = if right_to_left {
                (inside.right_center(), Align2::RIGHT_CENTER, inside.with_max_x(inside.left() + width))
            } else {
                (inside.left_center(), Align2::LEFT_CENTER, inside.with_min_x(inside.right() - width))
            };
            let short = format!("{}{}", entry.number, if entry.axis == Axis::Across { "A" } else { "D" });
            let name = bidi::line(
                ui.painter(),
                &if look.is_compact() { short } else { entry.name() },
                bold(size),
                name_width - 4.0,
            );
            ui.painter().galley(side.anchor_size(name_at, name.size()).min, name, look.palette.ink.into());
            let room = Rect::from_center_size(room.center(), vec2(width, galley.size().y.min(height)));
            let mut inside = ui.new_child(UiBuilder::new().max_rect(room));
            let area = egui::ScrollArea::vertical().id_salt(("clue", entry.name())).min_scrolled_height(0.0);
            let spoken = format!("{}. {}", entry.name(), entry.full_clue());
            area.show(&mut inside, |ui| widgets::announce(&bidi::place(ui, galley, &spoken)));
        }
        let (left, right) = (bar.with_max_x(bar.left() + arrow), bar.with_min_x(bar.right() - arrow));
        let goes_back = widgets::chevron_button(ui, left, "Previous clue", Vec2::LEFT, true);
        let goes_on = widgets::chevron_button(ui, right, "Next clue", Vec2::RIGHT, true);
        goes_back.then_some(Action::PreviousEntry).or(goes_on.then_some(Action::NextEntry))
    }
}
