//! A word search's list, and the blanks of its hidden answer.

use egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::game::Game;
use crate::gui::theme::{LIST_SIZE, Look, regular};
use crate::gui::{bidi, widgets};
use crate::model::{Direction, Given, WordSearch};
use crate::scene::lists::{answer_label, answer_rows};

/// A longer list is laid out only where it is in view, one line to a word.
const MOST_WRAPPED: usize = 400;

struct List<'a> {
    look: Look<'a>,
    game: &'a Game,
    search: &'a WordSearch,
    /// Those that have a line.
    words: &'a [usize],
    /// The room for the numbers.
    indent: f32,
    right_to_left: bool,
}

pub fn show(ui: &mut Ui, look: Look<'_>, game: &Game, search: &WordSearch, chosen: &mut Option<usize>) {
    let has_blanks = search.hidden_answer().is_some() && !game.is_solved();
    if has_blanks && !look.is_short {
        let panel = egui::Panel::bottom("answer").frame(egui::Frame::NONE).show_separator_line(false);
        panel.show(ui, |ui| blanks(ui, look, search));
    }
    let is_listed = |word: &usize| game.puzzle().briefing().given != Given::Nothing || game.is_found(*word);
    let words: Vec<usize> = (0..search.words().len()).filter(is_listed).collect();
    let (count, size) = (words.len(), LIST_SIZE);
    let indent = size * (0.55 * search.words().len().to_string().len() as f32 + 0.75);
    let list = List {
        look,
        game,
        search,
        words: &words,
        indent,
        right_to_left: game.puzzle().metadata().is_right_to_left(),
    };
    let (area, height) = (egui::ScrollArea::vertical().auto_shrink(false), ui.available_height());
    ui.spacing_mut().item_spacing.y = 0.0;
    if count > MOST_WRAPPED {
        area.show_rows(ui, size * 1.7, count, |ui, rows| {
            rows.for_each(|row| list.row(ui, row..=row, 1, (size * 1.7, false), chosen));
        });
        return;
    }
    // Two columns, if that saves scrolling and every word fits one.
    let widest = words.iter().map(|&word| list.text(word)).max_by_key(String::len).unwrap_or_default();
    let narrow = ui.painter().layout_no_wrap(widest, regular(size), look.palette.ink.into()).size().x
        + list.indent
        + 10.0
        < ui.available_width() / 2.0;
    let rows = if narrow && count as f32 * size * 1.55 > height { count.div_ceil(2) } else { count };
    let pitch = (height / rows.max(1) as f32).floor().clamp(size * 1.45, size * 2.0);
    area.show(ui, |ui| {
        widgets::scroll_by_keys(ui);
        (0..rows).for_each(|row| list.row(ui, row..=count - 1, rows, (pitch, true), chosen));
        if has_blanks && look.is_short {
            blanks(ui, look, search);
        }
    });
}

impl List<'_> {
    fn text(&self, index: usize) -> String {
        let word = &self.search.words()[index];
        if self.search.key(index).is_none() {
            let near = self.search.nearest_match(index).map(|letters| format!("; nearest {letters}"));
            return format!("{} (not in the grid{})", word.text(), near.unwrap_or_default());
        }
        self.game
            .prompt(index)
            .filter(|_| !self.game.is_found(index))
            .unwrap_or_else(|| word.text().to_owned())
    }

    /// One line of the list: every `step`th of the words, side by side.
    fn row(
        &self,
        ui: &mut Ui,
        places: std::ops::RangeInclusive<usize>,
        step: usize,
        (pitch, wraps): (f32, bool),
        chosen: &mut Option<usize>,
    ) {
        let (palette, size) = (self.look.palette, LIST_SIZE);
        let is_split = wraps && step < self.words.len();
        let width = ui.available_width() / if is_split { 2.0 } else { 1.0 };
        let lay_out = |word: usize| {
            let (text, room) = (self.text(word), width - self.indent - 6.0);
            if wraps || self.right_to_left {
                (word, bidi::paragraph(ui.painter(), &text, regular(size), room, self.right_to_left))
            } else {
                (word, bidi::line(ui.painter(), &text, regular(size), room))
            }
        };
        let cells: Vec<_> = places.step_by(step).map(|place| lay_out(self.words[place])).collect();
        let tallest = cells.iter().map(|(_, galley)| galley.size().y).fold(0.0, f32::max);
        let (_, line) = ui.allocate_space(vec2(
            ui.available_width(),
            pitch.max(tallest + size * 0.5 * f32::from(tallest > pitch)),
        ));
        for (column, (word, galley)) in cells.into_iter().enumerate() {
            let column = if self.right_to_left && is_split { 1 - column } else { column };
            let rect =
                Rect::from_min_size(line.min + vec2(column as f32 * width, 0.0), vec2(width, line.height()));
            let (found, missing) = (self.game.is_found(word), self.search.key(word).is_none());
            let response = ui.interact(
                rect,
                ui.make_persistent_id(word),
                if found || missing { Sense::hover() } else { Sense::CLICK },
            );
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::ListItem,
                    true,
                    format!("{}. {}{}", word + 1, self.text(word), if found { ", found" } else { "" }),
                )
            });
            if response.clicked() {
                *chosen = Some(word).filter(|_| *chosen != Some(word));
            }
            if !ui.is_rect_visible(rect) {
                continue;
            }
            if *chosen == Some(word) && !found {
                ui.painter().rect_filled(rect, 6.0, palette.accent.faded(0.14));
            }
            let (edge, inwards, number_side) = if self.right_to_left {
                (rect.right(), -1.0, Align2::LEFT_CENTER)
            } else {
                (rect.left(), 1.0, Align2::RIGHT_CENTER)
            };
            let corner = pos2(edge + self.indent * inwards, rect.center().y - galley.size().y / 2.0);
            ui.painter().text(
                corner + vec2(-size * 0.55 * inwards, size * 0.64),
                number_side,
                word + 1,
                regular(size * 0.8),
                palette.soft_ink.into(),
            );
            let ink = if missing {
                palette.error
            } else if found {
                palette.soft_ink
            } else {
                palette.ink
            };
            ui.painter().galley(corner, galley.clone(), ink.into());
            for struck in
                galley.rows.iter().filter(|_| found).map(|row| row.rect().translate(corner.to_vec2()))
            {
                let stroke = Stroke::new(2.0 * palette.boldness.sqrt(), palette.pen(self.game.pen(word)));
                ui.painter().hline(struck.x_range().expand(3.0), struck.center().y + 1.0, stroke);
            }
        }
    }
}

fn blanks(ui: &mut Ui, look: Look<'_>, search: &WordSearch) {
    let count: usize = search.closing_words().iter().map(Vec::len).sum();
    let side = if count > 36 || look.is_compact() { 18.0 } else { 26.0 };
    let rows = answer_rows(search, (ui.available_width() / side) as usize);
    widgets::caption(ui, "Hidden answer");
    if search.is_padded() {
        widgets::note(ui, answer_label(search));
    }
    let right_to_left = search.way_as_read(Direction::E) != Direction::E;
    let area = egui::ScrollArea::vertical().id_salt("blanks").max_height(130.0).min_scrolled_height(130.0);
    area.show(ui, |ui| {
        let size = vec2(ui.available_width(), rows.len() as f32 * (side + 4.0));
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{count} blanks")));
        let edge = Stroke::new(1.0, look.palette.soft_ink.faded(0.5));
        for (row, letters) in rows.iter().enumerate() {
            for col in (0..letters.len()).filter(|&col| letters[col].is_some()) {
                let x =
                    if right_to_left { rect.width() - (col + 1) as f32 * side } else { col as f32 * side };
                let tile = Rect::from_min_size(
                    rect.min + vec2(x, row as f32 * (side + 4.0)),
                    vec2(side - 3.0, side),
                );
                ui.painter().rect(tile, 5.0, look.palette.card, edge, StrokeKind::Inside);
            }
        }
    });
}
