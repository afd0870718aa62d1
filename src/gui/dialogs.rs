//! Small modal questions and messages.

use std::path::Path;

use egui::{Key, Response, Ui};

use super::help::{self, Page};
use super::opening;
use super::request::{Delivery, Edit, Purpose, Request};
use super::theme::Look;
use super::widgets::{self, button_row, field, primary};
use crate::game::{Action, Game};
use crate::model::text::{printable, quoted};
use crate::model::{Diagnostic, Remedy, Word, WordSearch};
use crate::store::files;

pub enum Dialog {
    Problem(Diagnostic),
    /// `text` is the file's, where it may yet be of use. `words` are those being pasted for its grid.
    CannotOpen {
        name: String,
        problem: Diagnostic,
        text: String,
        words: String,
    },
    Confirm {
        question: String,
        detail: String,
        verb: &'static str,
        then: Box<Request>,
    },
    Unsaved(Box<Game>, Box<Request>),
    Path(Box<Purpose>, String),
    /// The word and its clue.
    AddWord(String, String),
    RemoveWord(Vec<String>, String),
    Rebus(String),
    Help(Page),
}

/// Which button was pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Main,
    Second,
    Third,
    Close,
}

impl Dialog {
    pub fn confirm(question: &str, detail: &str, verb: &'static str, then: Request) -> Self {
        Self::Confirm { question: question.into(), detail: printable(detail), verb, then: Box::new(then) }
    }

    pub fn replace(path: &Path, then: Request) -> Self {
        Self::confirm("Replace the file?", &format!("{} exists already.", path.display()), "Replace", then)
    }

    pub fn path(purpose: Purpose) -> Self {
        let suggested = match &purpose {
            Purpose::Output(delivery) => {
                std::env::home_dir().unwrap_or_default().join(delivery.file_name()).display().to_string()
            }
            _ => String::new(),
        };
        Self::Path(Box::new(purpose), suggested)
    }

    pub fn remove_word(search: &WordSearch) -> Self {
        let words: Vec<String> = search.words().iter().map(|word| word.text().to_owned()).collect();
        Self::RemoveWord(words.clone(), words.into_iter().next().unwrap_or_default())
    }

    /// Returns itself for as long as it stays open.
    pub fn show(mut self, ctx: &egui::Context, look: Look<'_>, requests: &mut Vec<Request>) -> Option<Self> {
        let width = if matches!(self, Self::Help(_)) { 620.0 } else { 480.0 };
        let shown = widgets::modal(ctx, "dialog", width, |ui| self.contents(ui, look));
        match shown.inner.or(shown.should_close().then_some(Answer::Close)) {
            None => return Some(self),
            Some(Answer::Close) => {}
            Some(answer) => requests.extend(self.outcome(answer)),
        }
        ctx.request_repaint();
        None
    }

    fn contents(&mut self, ui: &mut Ui, look: Look<'_>) -> Option<Answer> {
        let mut first_field: Option<Response> = None;
        let (labels, ready): (&[&str], bool) = match self {
            Self::Problem(problem) => {
                explain(ui, "That did not work", &problem.to_string());
                (&[], true)
            }
            Self::CannotOpen { name, problem, words, .. } => {
                explain(ui, &format!("Cannot open {}", printable(name)), &problem.to_string());
                match problem.remedy {
                    Some(Remedy::SupplyWords) => {
                        let label = widgets::caption(ui, "Paste or type its words here");
                        egui::ScrollArea::vertical().max_height(140.0).show(ui, |ui| {
                            let edit =
                                egui::TextEdit::multiline(words).desired_width(f32::INFINITY).margin(8);
                            let response = ui.add(edit).labelled_by(label.id);
                            widgets::keep_focus_inside(ui, &response);
                        });
                        (&["Play", "Words from a file…", "Choose another…"], !words.trim().is_empty())
                    }
                    Some(Remedy::MakePuzzle) => (&["Make a puzzle from it", "Choose another…"], true),
                    _ => (&["Choose another…", "Type a path…"], true),
                }
            }
            Self::Confirm { question, detail, verb, .. } => {
                explain(ui, question, detail);
                (&[*verb], true)
            }
            Self::Unsaved(game, _) => {
                explain(
                    ui,
                    "Save this puzzle first?",
                    &format!("{} is not in a file of its own yet.", quoted(game.puzzle().heading())),
                );
                (&["Save…", "Don't save"], true)
            }
            Self::Path(purpose, path) => {
                ui.heading(purpose.title());
                first_field = Some(field(ui, "The file's path", path, ""));
                (
                    if matches!(**purpose, Purpose::Output(_)) { &["Save"] } else { &["Open"] },
                    !path.trim().is_empty(),
                )
            }
            Self::AddWord(word, clue) => {
                ui.heading("Add a word");
                first_field = Some(field(ui, "Word or phrase", word, ""));
                field(ui, "Clue", clue, "Optional");
                (&["Add"], Word::new(word).is_ok())
            }
            Self::RemoveWord(words, chosen) => {
                ui.heading("Remove a word");
                widgets::dropdown(
                    ui,
                    "Word to remove",
                    chosen,
                    words.iter().map(|word| (word.clone(), word.clone())),
                );
                (&["Remove"], true)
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
        ui.add_space(10.0);
        buttons(ui, look, labels, ready, first_field)
    }

    fn outcome(self, answer: Answer) -> Option<Request> {
        Some(match (self, answer) {
            (Self::CannotOpen { problem, text, words, .. }, _) => match (problem.remedy, answer) {
                (Some(Remedy::SupplyWords), Answer::Main) => opening::with_words(&text, words.as_bytes()),
                (Some(Remedy::SupplyWords), Answer::Second) => Request::Pick(Purpose::WordsFor(text)),
                (Some(Remedy::MakePuzzle), Answer::Main) => Request::MakeFrom(text),
                (None, Answer::Second) => Request::Show(Self::path(Purpose::Puzzle)),
                _ => Request::Pick(Purpose::Puzzle),
            },
            (Self::Confirm { then, .. }, _) => *then,
            (Self::Unsaved(game, then), Answer::Main) => {
                Request::Pick(Purpose::Output(Delivery::of_puzzle(*game, Some(then))))
            }
            (Self::Unsaved(_, then), _) => Request::Discard(then),
            (Self::Path(purpose, typed), _) => {
                let path = files::typed_path(&typed);
                let overwrites = matches!(*purpose, Purpose::Output(_)) && path.exists();
                let request = Request::Use(*purpose, vec![path.clone()]);
                if overwrites { Request::Show(Self::replace(&path, request)) } else { request }
            }
            (Self::AddWord(word, clue), _) => {
                Request::Edit(Edit::Add(Word::new(&word).ok()?.with_clue(&clue)))
            }
            (Self::RemoveWord(_, word), _) => Request::Edit(Edit::Remove(word)),
            (Self::Rebus(letters), _) => Request::Play(Action::Type(letters)),
            (Self::Problem(_) | Self::Help(_), _) => return None,
        })
    }
}

fn explain(ui: &mut Ui, heading: &str, detail: &str) {
    ui.heading(heading);
    egui::ScrollArea::vertical()
        .id_salt("detail")
        .max_height(200.0)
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
        let main = ui.add_enabled_ui(ready, |ui| primary(ui, look, main)).inner;
        let others = others.iter().zip([Answer::Second, Answer::Third]).chain([(&"Cancel", Answer::Close)]);
        others
            .for_each(|(label, meaning)| answer = answer.or(ui.button(*label).clicked().then_some(meaning)));
        main
    });
    widgets::keep_focus_inside(ui, first_field.as_ref().unwrap_or(&main));
    answer.or(main.clicked().then_some(if labels.is_empty() { Answer::Close } else { Answer::Main }))
}
