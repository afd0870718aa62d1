//! The setter's grid: typing, blocks, circles and a selection.

use std::collections::BTreeMap;

use egui::{
    Event, EventFilter, Id, ImeEvent, Key, PointerButton, Pos2, Response, Role, Sense, Stroke, StrokeKind,
    Ui, WidgetInfo,
};

use super::Setter;
use crate::document::SketchEdit;
use crate::gui::theme::Look;
use crate::gui::{paint, widgets};
use crate::model::{Axis, Direction, Pos, Sketch, Spelling, clusters};
use crate::scene::board::{Board, Emphasis};

const AMBER_PEN: usize = 3;

impl Setter {
    pub fn grid(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        sketch: &Sketch,
        spelling: &Spelling,
    ) -> Vec<SketchEdit> {
        let Some(game) = self.game.clone() else { return Vec::new() };
        let border = f32::from(look.margin()) * 0.75;
        let board = paint::fitted(&game, ui.available_rect_before_wrap().shrink(border), look.palette);
        let response = ui.interact(paint::rect(board.frame()), Id::unique("sketch"), Sense::click_and_drag());
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        }
        let filter = EventFilter {
            tab: false,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: self.anchor.is_some(),
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let before = (self.pos, self.axis);
        let mut edits = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) if response.has_focus() => {
                    edits.extend(clusters(&text).filter_map(|typed| self.type_in(typed, sketch, spelling)));
                }
                Event::Key { key, pressed: true, modifiers, .. } if response.has_focus() => {
                    edits.extend(self.key(key, modifiers.shift, sketch))
                }
                _ => edits.extend(self.pointer(&event, &response, &board)),
            }
        }
        if before != (self.pos, self.axis) {
            ui.ctx().request_repaint();
        }
        let contents = if sketch.is_open(self.pos) { sketch.text_at(self.pos) } else { "block" };
        let slot = self.slot().map(|slot| self.entries[slot].name()).unwrap_or_default();
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Grid,
                true,
                format!("Grid being set, at {} {contents}, {slot}", self.pos),
            )
        });
        widgets::announce(&response);
        paint::card(ui.painter(), response.rect.expand(border), &game, look.palette);
        paint::board(ui.painter(), &board, &game, self.emphasis(look, sketch));
        // The cursor may stand on a block, which has no tint.
        let outline =
            paint::rect(board.area(self.pos)).union(paint::rect(board.area(self.anchor.unwrap_or(self.pos))));
        if self.anchor.is_some() || !sketch.is_open(self.pos) {
            let colour = if self.anchor.is_some() { look.palette.accent } else { look.palette.spotlight };
            ui.painter().rect_stroke(outline, 2.0, Stroke::new(3.0, colour), StrokeKind::Inside);
        }
        edits
    }

    fn emphasis(&self, look: Look<'_>, sketch: &Sketch) -> Emphasis {
        let palette = look.palette;
        let entry = self
            .slot()
            .filter(|_| self.anchor.is_none())
            .map(|slot| self.entries[slot].cells.clone())
            .unwrap_or_default();
        let lit = if self.anchor.is_some() { self.selection() } else { entry.clone() };
        let dead = self.outlook.dead.iter().flat_map(|(slot, _)| &slot.cells);
        // One tint to a cell, the gravest, since two together make mud.
        let mut tints = BTreeMap::new();
        tints.extend(lit.into_iter().map(|pos| (pos, palette.entry)));
        tints.extend(self.outlook.tight.iter().map(|&pos| (pos, palette.pen(AMBER_PEN).faded(0.25))));
        tints.extend(dead.map(|&pos| (pos, palette.error.faded(0.25))));
        Emphasis {
            tints: tints.into_iter().filter(|&(pos, _)| sketch.is_open(pos)).collect(),
            cursor: Some(self.pos).filter(|&pos| sketch.is_open(pos) && self.anchor.is_none()),
            entry,
            ..Emphasis::default()
        }
    }

    fn step(&mut self, direction: Direction, sketch: &Sketch) {
        self.pos = sketch.cells.neighbour(self.pos, direction).unwrap_or(self.pos);
    }

    fn type_in(&mut self, typed: &str, sketch: &Sketch, spelling: &Spelling) -> Option<SketchEdit> {
        let edit = match typed {
            "." | "#" => SketchEdit::Block(self.pos),
            "*" => return Some(SketchEdit::Circle(self.selection())),
            _ => SketchEdit::Write(vec![(self.pos, spelling.letters(typed).first()?.to_string())]),
        };
        self.anchor = None;
        self.step(self.axis.direction(), sketch);
        Some(edit)
    }

    fn key(&mut self, key: Key, is_shifted: bool, sketch: &Sketch) -> Option<SketchEdit> {
        let erased = |cells: Vec<Pos>| {
            Some(SketchEdit::Write(cells.into_iter().map(|pos| (pos, String::new())).collect()))
        };
        match key {
            Key::Space => self.axis = self.axis.other(),
            Key::Escape => self.anchor = None,
            Key::Enter => self.go_to(self.slot_beside(is_shifted)?),
            Key::Delete => return erased(self.selection()),
            Key::Backspace => {
                if self.anchor.is_none() && sketch.text_at(self.pos).is_empty() {
                    self.step(self.axis.direction().opposite(), sketch);
                }
                return erased(self.selection());
            }
            _ => {
                let direction = widgets::arrow(key)?;
                let axis = if direction.step().0 == 0 { Axis::Across } else { Axis::Down };
                if is_shifted {
                    self.anchor.get_or_insert(self.pos);
                    self.step(direction, sketch);
                } else if axis == self.axis {
                    self.anchor = None;
                    self.step(direction, sketch);
                } else {
                    (self.anchor, self.axis) = (None, axis);
                }
            }
        }
        None
    }

    /// The next slot on the cursor's axis, or the one before, going round.
    fn slot_beside(&self, is_back: bool) -> Option<usize> {
        let (count, slot) = (self.entries.len(), self.slot().unwrap_or(0));
        let nth_other = |nth| if is_back { (slot + count - nth) % count } else { (slot + nth) % count };
        (1..=count).map(nth_other).find(|&other| self.entries[other].axis == self.axis)
    }

    pub(super) fn go_to(&mut self, slot: usize) {
        (self.pos, self.axis, self.anchor) = (self.entries[slot].cells[0], self.entries[slot].axis, None);
    }

    /// A click moves or turns, a drag selects, and the right button toggles a block.
    fn pointer(&mut self, event: &Event, response: &Response, board: &Board<'_>) -> Option<SketchEdit> {
        let cell_at = |point: Pos2| {
            let at = (point - response.rect.min) / board.cell;
            Pos::new((at.y as usize).min(board.rows.end - 1), (at.x as usize).min(board.cols.end - 1))
        };
        match *event {
            Event::PointerButton { pos, button, pressed: true, .. }
                if response.contains_pointer() && response.rect.contains(pos) =>
            {
                response.request_focus();
                if button == PointerButton::Primary && cell_at(pos) == self.pos && self.anchor.is_none() {
                    self.axis = self.axis.other();
                }
                (self.pos, self.anchor) = (cell_at(pos), None);
                return (button == PointerButton::Secondary).then_some(SketchEdit::Block(self.pos));
            }
            Event::PointerMoved(pos)
                if response.dragged_by(PointerButton::Primary) && cell_at(pos) != self.pos =>
            {
                (self.anchor, self.pos) = (self.anchor.or(Some(self.pos)), cell_at(pos));
            }
            _ => {}
        }
        None
    }
}
