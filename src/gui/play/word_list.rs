//! A word search's list, and the blanks of its hidden answer.

use std::sync::Arc;

use egui::{Align2, Galley, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::game::Game;
use crate::gui::theme::{LIST_SIZE, Look, regular};
use crate::gui::{bidi, widgets};
use crate::model::{Direction, Given, WordSearch};
use crate::scene::lists::{answer_label, answer_rows};

/// A longer list is laid out only where it is in view, one line to a word.
const MOST_WRAPPED: usize = 400;
const UNWRAPPED_PITCH: f32 = LIST_SIZE * 1.7;
/// As a share of the text's size.
const DIGIT_WIDTH: f32 = 0.55;
/// A hidden answer of more letters has smaller blanks.
const MOST_LARGE_BLANKS: usize = 36;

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
    let count = words.len();
    let digits = search.words().len().to_string().len();
    let list = List {
        look,
        game,
        search,
        words: &words,
        indent: LIST_SIZE * (DIGIT_WIDTH * digits as f32 + 0.75),
        right_to_left: game.puzzle().metadata().is_right_to_left(),
    };
    let area = egui::ScrollArea::vertical().auto_shrink(false);
    ui.spacing_mut().item_spacing.y = 0.0;
    if count > MOST_WRAPPED {
        area.show_rows(ui, UNWRAPPED_PITCH, count, |ui, rows| {
            for row in rows {
                list.row(ui, row, count, UNWRAPPED_PITCH, chosen);
            }
        });
        return;
    }
    let rows = if list.wants_two_columns(ui) { count.div_ceil(2) } else { count };
    let pitch = (ui.available_height() / rows.max(1) as f32).floor().clamp(LIST_SIZE * 1.45, LIST_SIZE * 2.0);
    area.show(ui, |ui| {
        widgets::scroll_by_keys(ui);
        for row in 0..rows {
            list.row(ui, row, rows, pitch, chosen);
        }
        if has_blanks && look.is_short {
            blanks(ui, look, search);
        }
    });
}

impl List<'_> {
    fn is_missing(&self, word: usize) -> bool {
        self.search.key(word).is_none()
    }

    fn text(&self, index: usize) -> String {
        let word = &self.search.words()[index];
        if self.is_missing(index) {
            let near = self.search.nearest_match(index).map(|letters| format!("; nearest {letters}"));
            return format!("{} (not in the grid{})", word.text(), near.unwrap_or_default());
        }
        match self.game.prompt(index) {
            Some(prompt) if !self.game.is_found(index) => prompt,
            _ => word.text().to_owned(),
        }
    }

    /// If that saves scrolling and every word fits one.
    fn wants_two_columns(&self, ui: &Ui) -> bool {
        let longest =
            self.words.iter().map(|&word| self.text(word)).max_by_key(String::len).unwrap_or_default();
        let galley = ui.painter().layout_no_wrap(longest, regular(LIST_SIZE), self.look.palette.ink.into());
        let fits = galley.size().x + self.indent + 10.0 < ui.available_width() / 2.0;
        fits && self.words.len() as f32 * LIST_SIZE * 1.55 > ui.available_height()
    }

    fn lay_out(&self, ui: &Ui, word: usize, width: f32) -> Arc<Galley> {
        let text = self.text(word);
        let room = width - self.indent - 6.0;
        if self.words.len() <= MOST_WRAPPED || self.right_to_left {
            bidi::paragraph(ui.painter(), &text, regular(LIST_SIZE), room, self.right_to_left)
        } else {
            bidi::line(ui.painter(), &text, regular(LIST_SIZE), room)
        }
    }

    /// One line of the list. If there are fewer `rows` than words, the rest stand in a second column.
    fn row(&self, ui: &mut Ui, row: usize, rows: usize, pitch: f32, chosen: &mut Option<usize>) {
        let is_split = rows < self.words.len();
        let width = ui.available_width() / if is_split { 2.0 } else { 1.0 };
        let words = self.words[row..].iter().step_by(rows);
        let cells: Vec<_> = words.map(|&word| (word, self.lay_out(ui, word, width))).collect();
        let tallest = cells.iter().map(|(_, galley)| galley.size().y).fold(0.0, f32::max);
        let height = if tallest > pitch { tallest + LIST_SIZE * 0.5 } else { pitch };
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), height));
        for (column, (word, galley)) in cells.into_iter().enumerate() {
            let column = if self.right_to_left && is_split { 1 - column } else { column };
            let corner = line.min + vec2(column as f32 * width, 0.0);
            self.cell(ui, Rect::from_min_size(corner, vec2(width, line.height())), word, &galley, chosen);
        }
    }

    /// A click chooses a word that is still to be found, or lets it go.
    fn cell(&self, ui: &Ui, rect: Rect, word: usize, galley: &Arc<Galley>, chosen: &mut Option<usize>) {
        let found = self.game.is_found(word);
        let sense = if found || self.is_missing(word) { Sense::hover() } else { Sense::CLICK };
        let response = ui.interact(rect, ui.make_persistent_id(word), sense);
        let spoken = || format!("{}. {}{}", word + 1, self.text(word), if found { ", found" } else { "" });
        response.widget_info(|| WidgetInfo::labeled(Role::ListItem, true, spoken()));
        if response.clicked() {
            *chosen = if *chosen == Some(word) { None } else { Some(word) };
        }
        if !ui.is_rect_visible(rect) {
            return;
        }
        if *chosen == Some(word) && !found {
            ui.painter().rect_filled(rect, 6.0, self.look.palette.accent.faded(0.14));
        }
        self.paint_word(ui, rect, word, galley);
    }

    /// Its number and its text, which is struck out once it is found.
    fn paint_word(&self, ui: &Ui, rect: Rect, word: usize, galley: &Arc<Galley>) {
        let (painter, palette) = (ui.painter(), self.look.palette);
        let found = self.game.is_found(word);
        let (edge, inwards, number_side) = if self.right_to_left {
            (rect.right(), -1.0, Align2::LEFT_CENTER)
        } else {
            (rect.left(), 1.0, Align2::RIGHT_CENTER)
        };
        let corner = pos2(edge + self.indent * inwards, rect.center().y - galley.size().y / 2.0);
        let number_at = corner + vec2(-LIST_SIZE * DIGIT_WIDTH * inwards, LIST_SIZE * 0.64);
        painter.text(number_at, number_side, word + 1, regular(LIST_SIZE * 0.8), palette.soft_ink.into());
        let ink = if self.is_missing(word) {
            palette.error
        } else if found {
            palette.soft_ink
        } else {
            palette.ink
        };
        painter.galley(corner, galley.clone(), ink.into());
        if found {
            let stroke = Stroke::new(2.0 * palette.boldness.sqrt(), palette.pen(self.game.pen(word)));
            for row in &galley.rows {
                let struck = row.rect().translate(corner.to_vec2());
                painter.hline(struck.x_range().expand(3.0), struck.center().y + 1.0, stroke);
            }
        }
    }
}

fn blanks(ui: &mut Ui, look: Look<'_>, search: &WordSearch) {
    let count: usize = search.closing_words().iter().map(Vec::len).sum();
    let side = if count > MOST_LARGE_BLANKS || look.is_compact() { 18.0 } else { 26.0 };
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
