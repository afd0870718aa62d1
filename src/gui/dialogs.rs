//! Small modal questions and messages.

use egui::{Key, Response, Ui};

use super::command::Command;
use super::help;
use super::request::{Delivery, Dialog, Purpose, Request, Shelving};
use super::theme::Look;
use super::widgets::{self, button_row, field, primary, primary_if};
use crate::export::{Export, Format};
use crate::game::{Action, Game};
use crate::model::Remedy;
use crate::model::text::printable;
use crate::store::files;

/// Which button was pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Main,
    Second,
    Third,
    Close,
}

impl Dialog {
    /// Returns itself for as long as it stays open.
    pub fn show(mut self, ctx: &egui::Context, look: Look<'_>, requests: &mut Vec<Request>) -> Option<Self> {
        let width = if matches!(self, Self::Help(_)) { 620.0 } else { 480.0 };
        let shown = widgets::modal(ctx, look, "dialog", width, |ui| self.contents(ui, look));
        match shown.inner.or(shown.should_close().then_some(Answer::Close)) {
            None => return Some(self),
            Some(Answer::Close) => {}
            Some(answer) => requests.extend(self.outcome(answer)),
        }
        ctx.request_repaint();
        None
    }

    /// Returns the button that was pressed.
    fn contents(&mut self, ui: &mut Ui, look: Look<'_>) -> Option<Answer> {
        let mut first_field: Option<Response> = None;
        let (labels, ready): (&[&str], bool) = match self {
            Self::Problem(problem) => {
                explain(ui, look, "That did not work", &widgets::in_words(problem));
                (&[], true)
            }
            Self::CannotOpen { name, problem, words, .. } => {
                explain(ui, look, &format!("Cannot open {}", printable(name)), &problem.to_string());
                match problem.remedies.first() {
                    Some(Remedy::SupplyWords) => {
                        words_field(ui, look, words);
                        let labels: &[&str] = if look.is_narrow {
                            &["Play", "File…", "It is a list"]
                        } else {
                            &["Play", "Words from a file…", "It is a word list"]
                        };
                        (labels, !words.trim().is_empty())
                    }
                    _ => (&["Choose another…", "Type a path…"], true),
                }
            }
            Self::Confirm { question, detail, verb, .. } => {
                explain(ui, look, question, detail);
                (&[*verb], true)
            }
            Self::Format(game, format) => {
                formats(ui, look, game, format);
                (&["Save…"], true)
            }
            Self::Path { purpose, typed: path, is_fallback } => {
                ui.heading(purpose.title());
                if *is_fallback {
                    widgets::announce(&widgets::note(ui, "The system's file dialog did not open."));
                }
                first_field = Some(field(ui, "The file's path", path, ""));
                (
                    if matches!(**purpose, Purpose::Output(_)) { &["Save"] } else { &["Open"] },
                    !path.trim().is_empty(),
                )
            }
            Self::Rename(_, title) => {
                ui.heading("Rename the puzzle");
                first_field = Some(field(ui, "Title", title, ""));
                (&["Rename"], true)
            }
            Self::Rebus(letters) => {
                ui.heading("Several letters in one cell");
                first_field = Some(field(ui, "Letters", letters, ""));
                (&["Write"], !letters.trim().is_empty())
            }
            Self::Help(page) => {
                help::show(ui, look, page);
                (&[], true)
            }
        };
        ui.add_space(if look.is_short { 0.0 } else { 10.0 });
        buttons(ui, look, labels, ready, first_field)
    }

    fn outcome(self, answer: Answer) -> Option<Request> {
        Some(match (self, answer) {
            (Self::CannotOpen { problem, bytes, words, .. }, _) => match (problem.remedies.first(), answer) {
                (Some(Remedy::SupplyWords), Answer::Main) => {
                    Request::OpenWithWords { grid: bytes, list: words.into() }
                }
                (Some(Remedy::SupplyWords), Answer::Second) => Request::Pick(Purpose::WordsFor(bytes)),
                (Some(Remedy::SupplyWords), _) => Request::ReadList(bytes),
                (_, Answer::Second) => Request::Command(Command::OpenByPath),
                _ => Request::Pick(Purpose::Puzzle),
            },
            (Self::Confirm { then, .. }, _) => *then,
            (Self::Format(game, format), _) => {
                Request::save_as(Delivery { games: [*game].into(), export: Export::new(format) })
            }
            (Self::Path { purpose, typed, .. }, _) => {
                let path = files::typed_path(&typed);
                let overwrites = matches!(*purpose, Purpose::Output(_)) && path.exists();
                let request = Request::Use(*purpose, vec![path.clone()]);
                if overwrites { Request::Show(Self::replace(&[path], request)) } else { request }
            }
            (Self::Rename(id, title), _) => Request::Library(id, Shelving::Rename(title)),
            (Self::Rebus(letters), _) => Request::Play(Action::Type(letters)),
            (Self::Problem(_) | Self::Help(_), _) => return None,
        })
    }
}

fn words_field(ui: &mut Ui, look: Look<'_>, words: &mut String) {
    let label = widgets::caption(ui, "Paste or type its words here");
    let height = if look.is_short { 44.0 } else { 140.0 };
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        let edit = egui::TextEdit::multiline(words).desired_width(f32::INFINITY).margin(8);
        let response = ui.add(edit).labelled_by(label.id);
        widgets::keep_focus_inside(ui, &response);
    });
}

fn formats(ui: &mut Ui, look: Look<'_>, game: &Game, chosen: &mut Format) {
    const IPUZ: (Format, &str, &str) =
        (Format::Ipuz, "ipuz", "Keeps everything, and can be edited again on any computer.");
    let choices: &[_] = if game.puzzle().as_crossword().is_some() {
        &[
            IPUZ,
            (Format::Puz, "Across Lite", "A .puz file, which most crossword apps open."),
            (Format::Xd, "xd", "Plain text with the grid, clues and answers."),
        ]
    } else {
        &[IPUZ, (Format::Classic, "Classic text", "Only the grid and the words, for other programs.")]
    };
    ui.heading("Save the puzzle as");
    widgets::segments(
        ui,
        look,
        chosen,
        &choices.iter().map(|&(format, name, _)| (format, name)).collect::<Vec<_>>(),
    );
    if let Some((.., about)) = choices.iter().find(|(format, ..)| format == chosen) {
        widgets::note(ui, *about);
    }
}

fn explain(ui: &mut Ui, look: Look<'_>, heading: &str, detail: &str) {
    ui.add(egui::Label::new(egui::RichText::new(heading).heading()).truncate());
    egui::ScrollArea::vertical()
        .id_salt("detail")
        .max_height(if look.is_short { 90.0 } else { 200.0 })
        .show(ui, |ui| widgets::announce(&ui.label(detail)));
}

/// The main button, any others, and one to leave. Return in a field presses the main one.
fn buttons(
    ui: &mut Ui,
    look: Look<'_>,
    labels: &[&str],
    ready: bool,
    first_field: Option<Response>,
) -> Option<Answer> {
    let entered = first_field.is_some()
        && ui.memory(|memory| memory.focused().is_none())
        && ui.input(|input| input.key_pressed(Key::Enter));
    let mut answer = (entered && ready).then_some(Answer::Main);
    let main = button_row(ui, |ui| {
        let Some((main, others)) = labels.split_first() else { return primary(ui, look, "Close") };
        let main = primary_if(ui, look, main, ready);
        let others = others.iter().zip([Answer::Second, Answer::Third]).chain([(&"Cancel", Answer::Close)]);
        for (label, meaning) in others {
            if ui.button(*label).clicked() {
                answer.get_or_insert(meaning);
            }
        }
        main
    });
    widgets::keep_focus_inside(ui, first_field.as_ref().unwrap_or(&main));
    answer.or(main.clicked().then_some(if labels.is_empty() { Answer::Close } else { Answer::Main }))
}
