//! A crossword's keys, and what its cursor lights up.

use egui::{Event, ImeEvent, Key, PointerButton, Pos2};
use unicode_segmentation::UnicodeSegmentation;

use crate::game::{Action, Game};
use crate::gui::widgets::arrow;
use crate::model::{Crossword, Pos};
use crate::scene::Palette;
use crate::scene::board::Emphasis;

pub fn read(event: &Event, cell_at: impl Fn(Pos2) -> Option<Pos>) -> Vec<Action> {
    let action = match event {
        // Letters come as text, never as key codes: dead keys and input methods have none.
        Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) => {
            return text
                .graphemes(true)
                .filter(|letter| !letter.trim().is_empty())
                .map(|letter| Action::Type(letter.into()))
                .collect();
        }
        Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
            cell_at(*pos).map(Action::Point)
        }
        Event::Key { key, pressed: true, modifiers, .. } => match key {
            Key::Tab | Key::Enter if modifiers.shift => Some(Action::PreviousEntry),
            Key::Tab | Key::Enter => Some(Action::NextEntry),
            Key::Space => Some(Action::Turn),
            Key::Backspace => Some(Action::Backspace),
            Key::Delete => Some(Action::Delete),
            Key::Home => Some(Action::Home),
            Key::End => Some(Action::End),
            _ => arrow(*key).map(Action::Move),
        },
        _ => None,
    };
    action.into_iter().collect()
}

pub fn emphasis(game: &Game, crossword: &Crossword, palette: &Palette) -> Emphasis {
    if game.is_solved() {
        return Emphasis::default();
    }
    let cursor = game.cursor();
    let cells = cursor.linked(crossword).into_iter().flat_map(|entry| &crossword.entries()[entry].cells);
    Emphasis {
        tints: cells.map(|&pos| (pos, palette.entry)).collect(),
        entry: cursor.cells(crossword).to_vec(),
        cursor: Some(cursor.pos),
        ..Emphasis::default()
    }
}

/// A cell in words, for screen readers.
pub fn describe(game: &Game, crossword: &Crossword, pos: Pos) -> String {
    let square = crossword.square(pos);
    let mark = game.progress().marks.get(&pos);
    let text = game.text_at(pos);
    let mut parts = vec![if text.is_empty() { "empty" } else { text }.to_owned()];
    if let Some(square) = square
        && !square.number.is_empty()
    {
        parts.push(format!("number {}", square.number));
    }
    let states = [
        (square.is_some_and(|square| square.circled), "circled"),
        (square.is_some_and(|square| square.shade.is_some()), "shaded"),
        (mark.is_some_and(|mark| mark.pencil), "in pencil"),
        (mark.is_some_and(|mark| mark.wrong), "wrong"),
        (mark.is_some_and(|mark| mark.revealed), "revealed"),
    ];
    parts.extend(states.into_iter().filter(|(holds, _)| *holds).map(|(_, state)| state.to_owned()));
    parts.join(", ")
}
