//! The maker's choices: a few in sight, and the rest under More.

use std::path::PathBuf;

use egui::{Button, TextEdit, Ui};

use super::draft::{Draft, PICTURE, Words};
use crate::generate::{Shape, Style, Symmetry};
use crate::gui::request::{Purpose, Request};
use crate::gui::theme::Look;
use crate::gui::widgets::{self, caption, field, note, number, segments};
use crate::model::Direction;
use crate::model::limits::MAX_SIDE;
use crate::model::text::{capitalised, printable};

pub fn show(ui: &mut Ui, look: Look<'_>, draft: &mut Draft, is_new: bool, requests: &mut Vec<Request>) {
    segments(ui, look, &mut draft.is_crossword, &[(false, "Word search"), (true, "Crossword")]);
    caption(ui, "Words");
    segments(
        ui,
        look,
        &mut draft.source,
        &[(Words::Own, "My own"), (Words::Theme, "A theme"), (Words::Random, "At random")],
    );
    match draft.source {
        Words::Own => own_words(ui, draft, is_new, requests),
        Words::Theme => widgets::dropdown(ui, "Theme", &mut draft.theme, widgets::theme_choices()),
        Words::Random if draft.is_dense() => _ = note(ui, "The whole grid is filled from the dictionary."),
        Words::Random => {
            ui.horizontal(|ui| number(ui, "How many", &mut draft.count, 1..=2000));
            ui.checkbox(&mut draft.proper_nouns, "Names of places and people too");
        }
    }
    field(ui, "Title", &mut draft.title, "Optional");
    if draft.is_crossword {
        caption(ui, "Style");
        segments(
            ui,
            look,
            &mut draft.style,
            &[(Style::Freeform, "Free-form"), (Style::American, "American"), (Style::British, "British")],
        );
        note(
            ui,
            if draft.is_dense() {
                "A full grid, with your words as its long entries."
            } else {
                "Only your words, crossing where they can."
            },
        );
    } else {
        caption(ui, "Difficulty");
        widgets::difficulty(ui, look, &mut draft.difficulty);
        let meanings = [
            "Across and down, with no shared letters.",
            "Across, down and diagonally forwards.",
            "All eight directions.",
            "Heavy crossing, and near misses to mislead.",
        ];
        note(ui, meanings[draft.difficulty as usize]);
        field(ui, "Hidden answer", &mut draft.message, "What the leftover letters spell");
        if draft.source == Words::Theme && draft.message.trim().is_empty() {
            ui.checkbox(&mut draft.theme_message, "Use one of the theme's answers");
        }
    }
    ui.collapsing("More", |ui| more(ui, look, draft, requests));
}

fn own_words(ui: &mut Ui, draft: &mut Draft, is_new: bool, requests: &mut Vec<Request>) {
    let hint = if draft.is_crossword {
        "Type or paste words, and any clues:\notter - Playful river swimmer"
    } else {
        "Type or paste words, one on each line\nor with commas between them"
    };
    egui::ScrollArea::vertical().id_salt("words").max_height(170.0).min_scrolled_height(170.0).show(
        ui,
        |ui| {
            let response = ui.add(
                TextEdit::multiline(&mut draft.words)
                    .hint_text(hint)
                    .desired_rows(9)
                    .desired_width(f32::INFINITY)
                    .margin(8),
            );
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_label("Your words"));
            if is_new {
                response.request_focus();
            }
        },
    );
    requests.extend(ui.button("From a file…").clicked().then_some(Request::Pick(Purpose::WordList)));
}

fn more(ui: &mut Ui, look: Look<'_>, draft: &mut Draft, requests: &mut Vec<Request>) {
    ui.checkbox(&mut draft.is_sized, "Set the size");
    if draft.is_sized {
        let range = if draft.is_dense() { 5..=21 } else { 2..=MAX_SIDE };
        ui.horizontal(|ui| {
            [("Rows", &mut draft.rows), ("Columns", &mut draft.cols)]
                .map(|(name, side)| number(ui, name, side, range.clone()))
        });
    }
    if draft.source == Words::Theme {
        ui.checkbox(&mut draft.picks, "Set the number of words");
        if draft.picks {
            ui.horizontal(|ui| number(ui, "How many", &mut draft.count, 1..=80));
        }
    }
    if draft.is_crossword {
        caption(ui, "Symmetry");
        let usual = if draft.is_dense() { Symmetry::Rotational } else { Symmetry::None };
        let mut symmetry = draft.symmetry.unwrap_or(usual);
        segments(
            ui,
            look,
            &mut symmetry,
            &[(Symmetry::None, "None"), (Symmetry::Rotational, "Rotational"), (Symmetry::Mirror, "Mirror")],
        );
        draft.symmetry = Some(symmetry).filter(|&symmetry| symmetry != usual);
        if symmetry != Symmetry::None && !draft.is_dense() {
            ui.checkbox(&mut draft.partners, "Dictionary words may be partners");
        }
        file_choice(ui, "Fill my own pattern…", &mut draft.pattern, Purpose::Pattern, requests);
    } else {
        search_options(ui, draft, requests);
    }
    ui.checkbox(&mut draft.fold_accents, "Drop accents in the grid");
    ui.checkbox(&mut draft.allow_missing, "Leave out words that do not fit");
    file_choice(ui, "Use my own dictionary…", &mut draft.dictionary, Purpose::Dictionary, requests);
    let mut seed = draft.seed as usize;
    ui.horizontal(|ui| number(ui, "Seed", &mut seed, 0..=u32::MAX as usize));
    draft.seed = seed as u64;
}

fn search_options(ui: &mut Ui, draft: &mut Draft, requests: &mut Vec<Request>) {
    caption(ui, "Shape");
    let named = Shape::names().map(|name| (name.to_owned(), capitalised(name)));
    let shapes = [(String::new(), "Rectangle".into())]
        .into_iter()
        .chain(named)
        .chain([(PICTURE.into(), "From a picture".into())]);
    widgets::dropdown(ui, "Shape", &mut draft.shape, shapes);
    if draft.shape == PICTURE {
        file_choice(ui, "Choose a silhouette…", &mut draft.silhouette, Purpose::Silhouette, requests);
    }
    caption(ui, "Directions");
    let name = |way: &Direction| format!("{way:?}");
    let usual: Vec<String> = draft.difficulty.directions().iter().map(name).collect();
    let mut chosen = if draft.directions.is_empty() { usual.clone() } else { draft.directions.clone() };
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 0.0);
        for (way, arrow) in Direction::ALL.iter().zip(["→", "↓", "↘", "↗", "←", "↑", "↖", "↙"])
        {
            let on = chosen.contains(&name(way));
            let response = ui
                .add(Button::new(arrow).selected(on).min_size(egui::vec2(29.0, 29.0)))
                .on_hover_text(capitalised(way.in_words()));
            response.widget_info(|| {
                egui::WidgetInfo::selected(egui::Role::CheckBox, true, on, capitalised(way.in_words()))
            });
            if response.clicked() && (!on || chosen.len() > 1) {
                chosen = Direction::ALL
                    .iter()
                    .map(name)
                    .filter(|other| chosen.contains(other) != (*other == name(way)))
                    .collect();
            }
        }
    });
    draft.directions = if chosen == usual { Vec::new() } else { chosen };
    ui.checkbox(&mut draft.top_up, "Add words to fill the grid");
    ui.checkbox(&mut draft.connected, "All words hang together");
}

fn file_choice(
    ui: &mut Ui,
    invitation: &str,
    file: &mut Option<PathBuf>,
    purpose: Purpose,
    requests: &mut Vec<Request>,
) {
    let Some(name) =
        file.as_ref().map(|path| printable(&path.file_name().unwrap_or_default().to_string_lossy()))
    else {
        return requests.extend(ui.button(invitation).clicked().then_some(Request::Pick(purpose)));
    };
    if ui.add(Button::new(format!("Stop using {name}")).truncate()).clicked() {
        *file = None;
    }
}
