//! Circling a word: by dragging, by two clicks, or by keyboard.

use egui::{Event, Key, PointerButton, Pos2};

use crate::game::{Action, Game, selection};
use crate::gui::widgets::arrow;
use crate::model::{Letter, Pos, Span};
use crate::scene::board::Board;
use crate::scene::{Figure, Item};

#[derive(Default)]
pub struct Circling {
    /// Where the button went down, while it is held.
    pressed: Option<Pos>,
    /// A first end marked by a click or a key.
    marked: Option<Pos>,
    /// The selection so far.
    span: Option<Span>,
    /// The cursor is shown only to those who use it.
    uses_keys: bool,
}

impl Circling {
    pub fn cancel(&mut self) {
        *self = Self { uses_keys: self.uses_keys, ..Self::default() };
    }

    pub fn is_dragging(&self) -> bool {
        self.pressed.is_some()
    }

    pub fn read(
        &mut self,
        event: &Event,
        game: &Game,
        board: &Board<'_>,
        cell_at: impl Fn(Pos2) -> Option<Pos>,
    ) -> Option<Action> {
        let grid = game.puzzle().as_search()?.grid();
        let towards = |anchor: Pos, point: Pos2| {
            let (x, y) = board.area(anchor).centre();
            selection::snap(grid, anchor, ((point.y - y) / board.cell, (point.x - x) / board.cell))
        };
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                self.uses_keys = false;
                let Some(cell) = cell_at(pos).filter(|&cell| grid.get(cell).is_some_and(Option::is_some))
                else {
                    self.cancel();
                    return None;
                };
                self.pressed = Some(cell);
                self.span = Span::new(self.marked.unwrap_or(cell), cell);
                return Some(Action::Point(cell));
            }
            Event::PointerMoved(pos) => match (self.pressed, self.marked) {
                (Some(pressed), Some(_)) if cell_at(pos) == Some(pressed) => {}
                (Some(anchor), _) | (None, Some(anchor)) => self.span = towards(anchor, pos),
                (None, None) => {}
            },
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                let pressed = self.pressed.take()?;
                let Some(dragged) = towards(pressed, pos).filter(|span| span.length() > 1) else {
                    return self.mark(pressed, game);
                };
                self.cancel();
                return Some(Action::Select(dragged.start(), dragged.end()));
            }
            Event::Key { key: Key::Escape, pressed: true, .. } | Event::WindowFocused(false) => self.cancel(),
            Event::Key { key: Key::Space | Key::Enter, pressed: true, repeat: false, .. } => {
                self.uses_keys = true;
                return self.mark(game.cursor().pos, game);
            }
            Event::Key { key, pressed: true, .. } => {
                let direction = arrow(key)?;
                self.uses_keys = true;
                return Some(Action::Move(direction));
            }
            _ => {}
        }
        None
    }

    /// Marks the first end, or with the second makes the selection. The same cell twice cancels.
    fn mark(&mut self, cell: Pos, game: &Game) -> Option<Action> {
        let first = self.marked;
        let alone = Span::new(cell, cell);
        self.cancel();
        match first {
            Some(first) if first != cell || game.puzzle().as_search()?.word_at(alone?).is_some() => {
                Some(Action::Select(first, cell))
            }
            Some(_) => None,
            None => {
                (self.marked, self.span) = (Some(cell), alone);
                None
            }
        }
    }

    fn selection(&self, game: &Game) -> Option<Span> {
        match self.marked.filter(|_| self.uses_keys) {
            Some(first) => Span::new(first, game.cursor().pos).or(Span::new(first, first)),
            None => self.span,
        }
    }

    pub fn spelled(&self, game: &Game) -> Option<String> {
        Some(Letter::join(&game.puzzle().as_search()?.letters_on(self.selection(game)?)?))
    }

    /// The hints, a fading miss (with the share of it that is left), the selection and the keyboard's cursor.
    pub fn marks(
        &self,
        game: &Game,
        board: &Board<'_>,
        missed: Option<(Span, f32)>,
        has_focus: bool,
    ) -> Vec<Item> {
        let palette = board.palette;
        let mut items = Vec::new();
        for (span, steps) in game.open_hints() {
            let from = board.area(span.start()).centre();
            let reach = if steps > 1 { board.cell * 0.42 } else { 0.0 };
            let (down, right) = span.direction().step();
            let to = (from.0 + right as f32 * reach, from.1 + down as f32 * reach);
            let capsule = Figure::Capsule { from, to, radius: board.cell * 0.37 };
            items.push(capsule.outlined(palette.glow, palette.ink, 1.0));
        }
        if let Some((span, left)) = missed
            && left > 0.0
        {
            items.extend(board.capsule(span, palette.error.faded(left), 1.6));
        }
        if let Some(span) = self.selection(game) {
            items.extend(board.capsule(span, palette.accent, 1.8));
        }
        if self.uses_keys && has_focus {
            let area = board.area(game.cursor().pos).grown(-1.5);
            items.push(Figure::Rectangle { area, radius: board.cell * 0.16 }.stroked(palette.ink, 2.5));
        }
        items
    }
}
