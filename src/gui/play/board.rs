//! The grid on screen: its card, zoom and pan, input, and what screen readers are told.

use egui::{EventFilter, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{Play, typing};
use crate::game::Game;
use crate::gui::paint::{self, SMALLEST_LETTER};
use crate::gui::request::Request;
use crate::gui::theme::Look;
use crate::gui::widgets;
use crate::model::{Pos, Puzzle};
use crate::scene::Font;
use crate::scene::board::{Board, Emphasis, LETTER_SHARE, label_band};

const LABEL_SIZE: f32 = 12.0;
/// Past this many cells in view, letters would be unreadable and slow.
const MOST_LETTERS: usize = 7000;
/// Past this many, screen readers are given only the cursor's cell.
const MOST_ANNOUNCED: usize = 1600;
/// For large print, and for word searches in compact windows.
const LARGE_LETTER_SHARE: f32 = 0.6;
/// A smaller letter grows towards this size, by no more than that share of its cell.
const LEGIBLE_LETTER: f32 = 12.0;
const MOST_GROWTH_SHARE: f32 = 0.08;
/// The grid moves so many points a second for each point that a drag is past its edge.
const EDGE_PAN_RATE: f32 = 8.0;
/// A slower frame moves it no further.
const LONGEST_PAN_SECONDS: f32 = 0.1;

impl Play {
    pub(super) fn board(&mut self, ui: &mut Ui, look: Look<'_>, active: bool, requests: &mut Vec<Request>) {
        let palette = look.palette;
        let space = ui.available_rect_before_wrap();
        let is_search = self.game.puzzle().as_search().is_some();
        let labelled = is_search && look.settings.labels && !look.is_compact();
        let plain_border = if look.is_compact() { 5.0 } else { 12.0 };
        let border = Vec2::splat(if labelled { label_band(LABEL_SIZE) + 2.0 } else { plain_border });
        let legible = if self.game.is_solved() { 0.0 } else { smallest_cell(look) };
        let (view, origin, cell) =
            self.viewport.arrange(space.shrink2(border), self.game.puzzle().size(), legible);
        let card = view.expand2(border);
        paint::card(ui.painter(), card, &self.game, palette);
        if self.paused {
            let button = Rect::from_center_size(card.center(), vec2(120.0, 40.0));
            let resume = ui.put(button, |ui: &mut Ui| widgets::primary(ui, look, "Resume"));
            take_idle_focus(ui, &resume, active);
            self.paused = !resume.clicked();
            return;
        }

        let board = self.cells_in_view(look, view, origin, cell);
        let response = ui.interact(card, egui::Id::unique("board"), Sense::click_and_drag());
        take_idle_focus(ui, &response, active);
        let filter = EventFilter {
            tab: !is_search && !self.game.is_solved(),
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        if active && !egui::Popup::is_any_open(ui.ctx()) {
            self.zoom_and_pan(ui, &response, view);
            self.read_input(ui, &response, &board, view, requests);
        }

        let emphasis = self.emphasis(ui, look, &board, response.has_focus());
        let mut items = Vec::new();
        board.draw(&self.game, emphasis, &mut items);
        paint::items(&ui.painter_at(view.expand(1.5)), &items);
        if labelled {
            items.clear();
            board.draw_labels(paint::area(view), Font::regular(LABEL_SIZE, palette.soft_ink), &mut items);
            paint::items(ui.painter(), &items);
        }
        let (rows, cols) = self.game.puzzle().size();
        let whole = Rect::from_min_size(origin, vec2(cols as f32, rows as f32) * cell);
        scroll_marks(ui, look, card, view, whole);
        describe_cells(ui, &response, &board, &self.game);
    }

    fn cells_in_view(&self, look: Look<'_>, view: Rect, origin: egui::Pos2, cell: f32) -> Board<'static> {
        /// A cell that only rounding brings into view is left out.
        const SLIVER: f32 = 0.001;
        let puzzle = self.game.puzzle();
        let (rows, cols) = puzzle.size();
        let shown = |from: f32, to: f32, count: usize| {
            ((from / cell) as usize).min(count)..((to / cell - SLIVER).ceil() as usize).min(count)
        };
        let is_large = look.settings.large_print || look.is_compact() && puzzle.as_search().is_some();
        let share = if is_large { LARGE_LETTER_SHARE } else { LETTER_SHARE };
        let growth = (LEGIBLE_LETTER - cell * LETTER_SHARE).clamp(0.0, cell * MOST_GROWTH_SHARE);
        let mut board = Board {
            rows: shown(view.top() - origin.y, view.bottom() - origin.y, rows),
            cols: shown(view.left() - origin.x, view.right() - origin.x, cols),
            letter: cell * share + growth,
            lower_case: look.settings.lower_case,
            ..Board::whole(puzzle, (origin.x, origin.y), cell, look.palette)
        };
        if board.letter < SMALLEST_LETTER || board.rows.len() * board.cols.len() > MOST_LETTERS {
            board.letter = 0.0;
        }
        board
    }

    fn emphasis(&self, ui: &Ui, look: Look<'_>, board: &Board<'_>, has_focus: bool) -> Emphasis {
        let settled = look.motion(ui.ctx(), self.moment.at);
        match self.game.puzzle() {
            Puzzle::WordSearch(_) => {
                let grown = if self.moment.found { settled } else { 1.0 };
                let missed = self.moment.missed.map(|span| (span, 1.0 - settled));
                Emphasis {
                    latest: (!self.game.is_solved()).then_some(grown),
                    under: self.circling.marks(&self.game, board, missed, has_focus),
                    glow: grown,
                    ..Emphasis::default()
                }
            }
            Puzzle::Crossword(crossword) => typing::emphasis(&self.game, crossword, look.palette),
        }
    }

    fn read_input(
        &mut self,
        ui: &Ui,
        response: &Response,
        board: &Board<'_>,
        view: Rect,
        requests: &mut Vec<Request>,
    ) {
        let is_search = self.game.puzzle().as_search().is_some();
        let cell_at = |point: egui::Pos2| {
            let at = (point - egui::pos2(board.origin.0, board.origin.1)) / board.cell;
            view.contains(point).then(|| Pos::new(at.y as usize, at.x as usize))
        };
        // Each event in turn, so that a quick press and release, or several keys in one frame, all count.
        let (mut events, pointer) = ui.input(|input| (input.events.clone(), input.pointer.latest_pos()));
        // The grid may have scrolled under a pointer that is held still.
        if self.circling.is_dragging()
            && let Some(pointer) = pointer
        {
            events.push(egui::Event::PointerMoved(pointer));
        }
        for event in events {
            let is_key =
                matches!(event, egui::Event::Key { .. } | egui::Event::Text(_) | egui::Event::Ime(_));
            if matches!(event, egui::Event::PointerButton { pos, pressed: true, .. } if view.contains(pos)) {
                response.request_focus();
                self.begun = true;
            } else if is_key && !response.has_focus() {
                continue;
            }
            let actions = if is_search {
                self.circling.read(&event, &self.game, board, cell_at).into_iter().collect()
            } else {
                typing::read(&event, cell_at)
            };
            for action in actions {
                self.act(action, ui.ctx(), requests);
            }
        }
        if !is_search && response.has_focus() {
            let rect = paint::rect(board.area(self.game.cursor().pos));
            let ime = egui::output::IMEOutput {
                purpose: egui::IMEPurpose::Normal,
                rect,
                cursor_rect: rect,
                should_interrupt_composition: false,
            };
            ui.ctx().output_mut(|output| output.ime = Some(ime));
        }
    }

    fn zoom_and_pan(&mut self, ui: &Ui, response: &Response, view: Rect) {
        let zoom = ui.input(|input| input.zoom_delta());
        let pointer = ui.input(|input| input.pointer.latest_pos());
        let mut pan = Vec2::ZERO;
        if let Some(touch) = ui.input(|input| input.multi_touch()) {
            pan = touch.translation_delta;
            self.circling.cancel();
        }
        if response.dragged_by(egui::PointerButton::Secondary)
            || response.dragged_by(egui::PointerButton::Middle)
        {
            pan += response.drag_delta();
        }
        if response.contains_pointer()
            && let Some(pointer) = pointer
        {
            pan += ui.input(|input| input.smooth_scroll_delta);
            if zoom != 1.0 {
                self.viewport.zoom_about(zoom, pointer - view.min);
            }
        }
        // Dragging past the edge draws more of a large grid in.
        if self.circling.is_dragging()
            && let Some(pointer) = pointer
        {
            let seconds = ui.input(|input| input.stable_dt).min(LONGEST_PAN_SECONDS);
            pan += (view.clamp(pointer) - pointer) * seconds * EDGE_PAN_RATE;
        }
        if pan != Vec2::ZERO || zoom != 1.0 {
            self.viewport.pan(pan);
            ui.ctx().request_repaint();
        }
    }
}

/// A grid that would fit only with smaller cells scrolls.
fn smallest_cell(look: Look<'_>) -> f32 {
    if look.settings.large_print {
        28.0
    } else if look.is_compact() {
        15.0
    } else {
        18.0
    }
}

/// Keys go to the game unless the player has moved the focus somewhere else.
fn take_idle_focus(ui: &Ui, response: &Response, active: bool) {
    let tabbing = ui.input(|input| input.key_pressed(egui::Key::Tab));
    if active
        && !tabbing
        && !egui::Popup::is_any_open(ui.ctx())
        && ui.memory(|memory| memory.focused().is_none())
    {
        response.request_focus();
        ui.ctx().request_repaint();
    }
}

/// Thin bars along the card's edges that show which part of a large grid is in view.
fn scroll_marks(ui: &Ui, look: Look<'_>, card: Rect, view: Rect, whole: Rect) {
    let thumb = egui::emath::RectTransform::from_to(whole, view).transform_rect(view);
    let colour = look.palette.soft_ink.faded(0.6);
    if whole.width() > view.width() + 1.0 {
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(thumb.x_range(), card.bottom() - 6.0..=card.bottom() - 2.0),
            2.0,
            colour,
        );
    }
    if whole.height() > view.height() + 1.0 {
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(card.right() - 6.0..=card.right() - 2.0, thumb.y_range()),
            2.0,
            colour,
        );
    }
}

/// The grid is one tab stop, with a node for each cell in view and the cursor's as the active one.
fn describe_cells(ui: &mut Ui, response: &Response, board: &Board<'_>, game: &Game) {
    response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, "Puzzle grid"));
    if ui.ctx().accesskit_node_builder(response.id, |_| ()).is_none() {
        return;
    }
    let cursor = game.cursor().pos;
    let is_small = board.rows.len() * board.cols.len() <= MOST_ANNOUNCED;
    let circled: std::collections::HashSet<Pos> =
        game.progress().finds.iter().flat_map(|find| find.span.cells()).collect();
    let cells = ui.new_child(egui::UiBuilder::new().accessibility_parent(response.id));
    for pos in board.positions().filter(|&pos| is_small || pos == cursor) {
        let contents = match game.puzzle() {
            Puzzle::WordSearch(search) => search.grid()[pos]
                .map(|letter| format!("{letter}{}", if circled.contains(&pos) { ", circled" } else { "" })),
            Puzzle::Crossword(crossword) => {
                crossword.square(pos).map(|_| typing::describe(game, crossword, pos))
            }
        };
        let Some(contents) = contents else { continue };
        let cell = cells.interact(paint::rect(board.area(pos)), response.id.with(pos), Sense::hover());
        cell.widget_info(|| WidgetInfo::labeled(Role::GridCell, true, format!("{pos}: {contents}")));
        if pos == cursor {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_active_descendant(cell.id.accesskit_id())
            });
        }
    }
}
