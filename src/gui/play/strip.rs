//! A narrow window's word list: those still to find, a few at a time.

use egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::Play;
use crate::gui::theme::{LIST_SIZE, Look, regular};
use crate::gui::{bidi, widgets};

const ARROW_WIDTH: f32 = 26.0;
const PADDING: f32 = 7.0;

impl Play {
    pub(super) fn strip(&mut self, ui: &mut Ui, look: Look<'_>, space: Rect) {
        let (game, room) = (&self.game, space.shrink2(vec2(ARROW_WIDTH, 3.0)));
        let words = game.puzzle().as_search().into_iter().flat_map(|search| search.keys());
        let left = words.filter(|&(word, _)| !game.is_found(word));
        let left: Vec<(usize, String)> =
            left.filter_map(|(word, _)| Some((word, game.prompt(word)?))).collect();
        if left.is_empty() {
            ui.put(space, egui::Label::new(game.tally_in_words()));
            return;
        }
        let widest = room.width() - 2.0 * PADDING;
        let set = |text: &str| match bidi::line(ui.painter(), text, regular(LIST_SIZE), widest) {
            line if line.elided => bidi::paragraph(ui.painter(), text, regular(12.5), widest, false),
            line => line,
        };
        let page = |words: &mut dyn Iterator<Item = &(usize, String)>| {
            let mut used = 0.0;
            let fits = |(_, galley): &(usize, std::sync::Arc<egui::Galley>)| {
                used += galley.size().x + 2.0 * PADDING;
                used <= room.width() + 0.5
            };
            words.map(|(word, text)| (*word, set(text))).take_while(fits).collect::<Vec<_>>()
        };
        let start = self.strip_start.min(left.len() - 1);
        let (shown, before) = (page(&mut left[start..].iter()), page(&mut left[..start].iter().rev()).len());
        let spare = (room.width() - shown.iter().map(|(_, galley)| galley.size().x).sum::<f32>())
            / shown.len() as f32;
        let mut x = room.left();
        for (word, galley) in &shown {
            let rect = Rect::from_x_y_ranges(x..=x + galley.size().x + spare, room.y_range());
            x = rect.right();
            let response = ui.interact(rect, ui.make_persistent_id(word), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, galley.text()));
            if response.clicked() {
                self.chosen_word = Some(*word).filter(|_| self.chosen_word != Some(*word));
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
