//! A narrow window's word list: those still to find, a few at a time.

use std::sync::Arc;

use egui::{Galley, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::Play;
use crate::game::Game;
use crate::gui::theme::{LIST_SIZE, Look, regular};
use crate::gui::{bidi, widgets};

const ARROW_WIDTH: f32 = 26.0;
const PADDING: f32 = 7.0;

impl Play {
    pub(super) fn strip(&mut self, ui: &mut Ui, look: Look<'_>, space: Rect) {
        let left = still_to_find(&self.game);
        if left.is_empty() {
            ui.put(space, egui::Label::new(self.game.tally_in_words()));
            return;
        }
        let room = space.shrink2(vec2(ARROW_WIDTH, 3.0));
        let start = self.strip_start.min(left.len() - 1);
        let shown = as_many_as_fit(ui, &left[start..], room.width());
        let before = as_many_as_fit(ui, left[..start].iter().rev(), room.width()).len();
        let used: f32 = shown.iter().map(|(_, galley)| galley.size().x).sum();
        let spare = (room.width() - used) / shown.len() as f32;
        let mut x = room.left();
        for (word, galley) in &shown {
            let rect = Rect::from_x_y_ranges(x..=x + galley.size().x + spare, room.y_range());
            x = rect.right();
            let response = ui.interact(rect, ui.make_persistent_id(word), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, galley.text()));
            if response.clicked() {
                self.chosen_word = if self.chosen_word == Some(*word) { None } else { Some(*word) };
            }
            if self.chosen_word == Some(*word) {
                ui.painter().rect_filled(rect, 6.0, look.palette.accent.faded(0.14));
            }
            ui.painter_at(space).galley(
                rect.center() - galley.size() / 2.0,
                galley.clone(),
                look.palette.ink.into(),
            );
        }
        let next = start + shown.len().max(1);
        let (back, on) = (space.with_max_x(room.left()), space.with_min_x(room.right()));
        if widgets::chevron_button(ui, back, "Earlier words", Vec2::LEFT, start > 0) {
            self.strip_start = start - before.max(1);
        }
        if widgets::chevron_button(ui, on, "Later words", Vec2::RIGHT, next < left.len()) {
            self.strip_start = next;
        }
    }
}

/// Each word's number, and what the solver is given for it.
fn still_to_find(game: &Game) -> Vec<(usize, String)> {
    let Some(search) = game.puzzle().as_search() else { return Vec::new() };
    let left = search.keys().filter(|&(word, _)| !game.is_found(word));
    left.filter_map(|(word, _)| Some((word, game.prompt(word)?))).collect()
}

/// A prompt that is too long for one line is set smaller, in several.
fn as_many_as_fit<'a>(
    ui: &Ui,
    words: impl IntoIterator<Item = &'a (usize, String)>,
    width: f32,
) -> Vec<(usize, Arc<Galley>)> {
    let widest = width - 2.0 * PADDING;
    let mut fitting = Vec::new();
    let mut used = 0.0;
    for (word, text) in words {
        let mut galley = bidi::line(ui.painter(), text, regular(LIST_SIZE), widest);
        if galley.elided {
            galley = bidi::paragraph(ui.painter(), text, regular(12.5), widest, false);
        }
        used += galley.size().x + 2.0 * PADDING;
        if used > width + 0.5 {
            break;
        }
        fitting.push((*word, galley));
    }
    fitting
}
