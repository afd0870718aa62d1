//! The editor's grid: a click picks a word, and in a word search a drag or the keys place it.

use egui::{
    Event, EventFilter, Id, Key, PointerButton, Pos2, Rect, Response, Role, Sense, Stroke, Ui, Vec2,
    WidgetInfo,
};

use super::placing::{Grip, Room, point};
use crate::document::{Edit, Row};
use crate::game::Game;
use crate::generate::Recipe;
use crate::gui::theme::Look;
use crate::gui::{paint, widgets};
use crate::model::{Letter, Pos, Span};
use crate::scene::board::{Board, Emphasis};
use crate::scene::{Align, Figure, Font};

const BORDER: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// Solved, so that every word shows.
    pub game: &'a Game,
    pub rows: &'a [Row],
    pub recipe: &'a Recipe,
}

#[derive(Default)]
pub struct Canvas {
    pub wants_focus: bool,
    uses_keys: bool,
    grip: Option<Grip>,
    /// Where the picked word would go.
    ghost: Option<Span>,
    /// The cell pressed, if its word was picked already: a click there goes on to the word that crosses it.
    pressed_again: Option<Pos>,
}

impl Subject<'_> {
    fn span(&self, row: Option<usize>) -> Option<Span> {
        let cells = &self.rows.get(row?)?.cells;
        self.game.puzzle().as_search().and(Span::new(*cells.first()?, *cells.last()?))
    }

    fn room(&self) -> Room {
        let (rows, cols) = self.game.puzzle().size();
        let ways = self.recipe.search().map(|options| options.ways(self.recipe.is_right_to_left()));
        Room { rows, cols, ways: ways.unwrap_or_default() }
    }

    /// The first row through a cell, going round from row `first`.
    fn row_at(&self, pos: Pos, first: usize) -> Option<usize> {
        (0..self.rows.len())
            .map(|nth| (first + nth) % self.rows.len())
            .find(|&row| self.rows[row].cells.contains(&pos))
    }
}

impl Canvas {
    pub fn advice(&self) -> &'static str {
        if self.uses_keys {
            "Arrows move it, Space turns it, Enter places it."
        } else {
            "Drag a word to move it, or an end to turn it."
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        space: Rect,
        subject: Subject<'_>,
        picked: &mut Option<usize>,
    ) -> Option<Edit> {
        let board = paint::fitted(subject.game, space.shrink(BORDER), look.palette);
        let card = paint::rect(board.frame()).expand(BORDER);
        let response = ui.interact(card, Id::unique("preview"), Sense::click_and_drag());
        self.follow_focus(ui, &response);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, self.spoken(subject, *picked)));
        if response.has_focus() {
            widgets::announce(&response);
        }

        let mut edit = None;
        for event in ui.input(|input| input.events.clone()) {
            edit = edit.or(match event {
                Event::Key { key, pressed: true, modifiers, .. } if response.has_focus() => {
                    self.key(key, modifiers.shift, subject, picked)
                }
                _ => self.pointer(&event, &response, &board, subject, picked),
            });
        }
        paint::card(ui.painter(), card, subject.game, look.palette);
        self.paint(ui, look, &board, subject, *picked);
        edit
    }

    fn spoken(&self, subject: Subject<'_>, picked: Option<usize>) -> String {
        let (rows, cols) = subject.game.puzzle().size();
        let mut spoken = format!("Preview, {rows} by {cols}");
        if let Some(row) = picked.and_then(|row| subject.rows.get(row))
            && let Some(span) = self.ghost.or(subject.span(picked))
        {
            spoken += &format!(": {} from {} to {}", row.text, span.start(), span.end());
        }
        spoken
    }

    fn follow_focus(&mut self, ui: &Ui, response: &Response) {
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
            self.uses_keys = true;
        }
        self.uses_keys |=
            response.gained_focus() && self.grip.is_none() && ui.input(|input| input.key_pressed(Key::Tab));
        if !response.has_focus() && self.grip.is_none() {
            (self.uses_keys, self.ghost) = (false, None);
        }
        let filter = EventFilter {
            tab: false,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: self.ghost.is_some(),
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    }

    fn pointer(
        &mut self,
        event: &Event,
        response: &Response,
        board: &Board<'_>,
        subject: Subject<'_>,
        picked: &mut Option<usize>,
    ) -> Option<Edit> {
        let in_cells =
            |pos: Pos2| (pos - egui::pos2(board.origin.0, board.origin.1)) / board.cell - Vec2::splat(0.5);
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                if response.contains_pointer() && paint::rect(board.frame()).contains(pos) =>
            {
                let cell = Pos::new(in_cells(pos).y.round() as usize, in_cells(pos).x.round() as usize);
                let row = subject.row_at(cell, picked.unwrap_or(0));
                self.pressed_again = (row == *picked).then_some(cell);
                *picked = row;
                self.ghost = None;
                self.uses_keys = false;
                self.grip = subject.span(row).map(|span| Grip::at(span, in_cells(pos)));
                response.request_focus();
            }
            Event::PointerMoved(pos) => {
                let (grip, span) = self.grip.zip(subject.span(*picked))?;
                let dragged = subject.room().dragged(span, grip, in_cells(pos));
                self.ghost = dragged.or(self.ghost).filter(|&ghost| ghost != span);
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                if let (Some(cell), None) = (self.pressed_again.take(), self.ghost) {
                    *picked = subject.row_at(cell, picked.map_or(0, |row| row + 1));
                }
                if self.grip.take().is_some() {
                    return self.place(subject, *picked);
                }
            }
            _ => {}
        }
        None
    }

    fn key(
        &mut self,
        key: Key,
        is_shifted: bool,
        subject: Subject<'_>,
        picked: &mut Option<usize>,
    ) -> Option<Edit> {
        let span = self.ghost.or(subject.span(*picked));
        match key {
            Key::PageDown | Key::PageUp => {
                let count = subject.rows.len().max(1);
                let onwards = if key == Key::PageDown { 1 } else { count - 1 };
                *picked = Some(picked.map_or(0, |row| (row + onwards) % count));
                self.ghost = None;
            }
            Key::Escape => (self.ghost, self.grip) = (None, None),
            Key::Delete | Key::Backspace => {
                return Some(Edit::Remove(subject.rows.get((*picked)?)?.name.clone()));
            }
            Key::Enter => {
                self.ghost = span;
                return self.place(subject, *picked);
            }
            Key::Space => self.ghost = subject.room().turned(span?, !is_shifted),
            _ => self.ghost = subject.room().moved(span?, widgets::arrow(key)?),
        }
        self.uses_keys = true;
        None
    }

    fn place(&mut self, subject: Subject<'_>, picked: Option<usize>) -> Option<Edit> {
        Some(Edit::Place(subject.rows.get(picked?)?.name.clone(), self.ghost.take()?))
    }

    fn paint(&self, ui: &Ui, look: Look<'_>, board: &Board<'_>, subject: Subject<'_>, picked: Option<usize>) {
        let palette = look.palette;
        let span = subject.span(picked);
        let search = subject.game.puzzle().as_search();
        let cells = picked.and_then(|row| subject.rows.get(row)).into_iter().flat_map(|row| &row.cells);
        let emphasis = Emphasis {
            under: span.and_then(|span| board.capsule(span, palette.accent, 2.2)).into_iter().collect(),
            tints: cells.map(|&pos| (pos, palette.accent.faded(0.24))).collect(),
            glow: if search.is_some_and(|search| search.hidden_answer().is_some()) { 1.0 } else { 0.0 },
            ..Emphasis::default()
        };
        paint::board(ui.painter(), board, subject.game, emphasis);
        if let (Some(ghost), Some(span), Some(search)) = (self.ghost, span, search)
            && let Some(letters) = search.letters_on(span)
        {
            paint_ghost(ui, board, ghost, &letters);
        }
        if let Some(span) = self.ghost.or(span) {
            paint_handles(ui, board, span);
        }
    }
}

fn paint_ghost(ui: &Ui, board: &Board<'_>, ghost: Span, letters: &[Letter]) {
    let centre = |pos| board.area(pos).centre();
    let capsule =
        Figure::Capsule { from: centre(ghost.start()), to: centre(ghost.end()), radius: board.cell * 0.4 };
    let font = Font::bold(board.letter, board.palette.on_accent);
    let mut items = vec![capsule.filled(board.palette.accent)];
    for (pos, letter) in ghost.cells().zip(letters) {
        items.push(font.text(letter.as_str(), centre(pos), Align::Centre));
    }
    paint::items(ui.painter(), &items);
}

/// They show that an end can be taken hold of.
fn paint_handles(ui: &Ui, board: &Board<'_>, span: Span) {
    let outwards = (point(span.end()) - point(span.start())).normalized() * board.cell * 0.38;
    let radius = (board.cell * 0.13).min(5.5);
    for (end, reach) in [(span.start(), -outwards), (span.end(), outwards)] {
        let at = paint::rect(board.area(end)).center() + reach;
        ui.painter().circle(at, radius, board.palette.card, Stroke::new(2.0, board.palette.accent));
    }
}
