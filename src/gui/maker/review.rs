//! Under the preview: the words as they were understood, or the clues to edit, each with its problem.

use egui::{Frame, Margin, RichText, TextEdit, Ui, vec2};

use super::draft::Draft;
use crate::format::WordList;
use crate::gui::theme::{Look, bold};
use crate::gui::widgets;
use crate::model::text::counted;
use crate::model::{Crossword, Diagnostic, Remedy, Word};

/// Laying out more words than this would slow typing down.
const MOST_SHOWN: usize = 300;

/// The buttons that fix a problem.
pub fn remedies(ui: &mut Ui, problems: &[Diagnostic], draft: &mut Draft) {
    let Some(problem) = problems.iter().find(|problem| problem.remedy.is_some() || !problem.words.is_empty())
    else {
        return;
    };
    ui.horizontal_wrapped(|ui| {
        match problem.remedy {
            Some(Remedy::Resize(rows, cols)) if ui.button(format!("Use {rows} × {cols}")).clicked() => {
                (draft.rows, draft.cols) = (rows, cols)
            }
            Some(Remedy::ChooseSize) if draft.is_sized && ui.button("Choose the size for me").clicked() => {
                draft.is_sized = false
            }
            Some(Remedy::TopUp) if ui.button("Add words to fill the grid").clicked() => draft.top_up = true,
            _ => {}
        }
        let needs_partners =
            draft.is_crossword && !draft.is_dense() && draft.symmetry.is_some() && !draft.partners;
        draft.partners |= needs_partners && ui.button("Use dictionary words as partners").clicked();
        draft.allow_missing |= !problem.words.is_empty()
            && !draft.allow_missing
            && ui.button("Leave out what does not fit").clicked();
    });
}

/// `typed` is the user's own list, from which a word can be removed.
pub fn words(
    ui: &mut Ui,
    look: Look<'_>,
    words: &[Word],
    typed: Option<&WordList>,
    problems: &[Diagnostic],
    draft: &mut Draft,
) {
    let clues = words.iter().filter(|word| word.clue().is_some()).count();
    let with_clues =
        if clues > 0 && typed.is_some() { format!(", {clues} with clues") } else { String::new() };
    widgets::caption(ui, &format!("{}{with_clues}", counted(words.len(), "word")));
    let is_blamed =
        |word: &&Word| problems.iter().any(|problem| problem.words.iter().any(|text| text == word.text()));
    let (blamed, fine): (Vec<&Word>, Vec<&Word>) = words.iter().partition(is_blamed);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        for word in blamed.into_iter().take(MOST_SHOWN) {
            let remove =
                egui::Button::new(RichText::new(format!("Remove {}", word.text())).color(look.palette.error));
            if let Some(list) =
                typed.filter(|_| ui.add(remove).on_hover_text("This word does not fit").clicked())
            {
                draft.words = WordList::plain_text(
                    &list.words.iter().filter(|other| *other != word).cloned().collect::<Vec<_>>(),
                );
            }
        }
        for word in fine.into_iter().take(MOST_SHOWN) {
            let text = word
                .clue()
                .filter(|_| typed.is_some())
                .map_or(word.text().to_owned(), |clue| format!("{}: {clue}", word.text()));
            let galley = ui.painter().layout(
                text,
                crate::gui::theme::regular(13.5),
                look.palette.ink.into(),
                ui.max_rect().width() - 24.0,
            );
            let (rect, response) =
                ui.allocate_exact_size(galley.size() + vec2(18.0, 8.0), egui::Sense::hover());
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, galley.text()));
            ui.painter().rect(
                rect,
                12.0,
                look.palette.card,
                egui::Stroke::new(1.0, look.palette.rule),
                egui::StrokeKind::Inside,
            );
            ui.painter().galley(rect.center() - galley.size() / 2.0, galley, look.palette.ink.into());
        }
    });
}

/// `generated` has the clues as the maker wrote them, so that the rows keep their order while being edited.
pub fn clues(ui: &mut Ui, look: Look<'_>, generated: &Crossword, draft: &mut Draft) {
    let mut entries: Vec<_> = generated
        .entries()
        .iter()
        .map(|entry| (entry, generated.answer(entry).unwrap_or_default()))
        .collect();
    entries.sort_by_key(|(entry, _)| !entry.clue.is_empty());
    let lacking = entries
        .iter()
        .filter(|(entry, answer)| draft.clues.get(answer).unwrap_or(&entry.clue).trim().is_empty())
        .count();
    widgets::caption(
        ui,
        &if lacking > 0 {
            format!("Clues: {lacking} still to write")
        } else {
            "Clues: click any to rewrite it".into()
        },
    );
    ui.spacing_mut().item_spacing.y = 3.0;
    for (entry, answer) in entries.into_iter().take(MOST_SHOWN) {
        let mut clue = draft.clues.get(&answer).unwrap_or(&entry.clue).clone();
        let tint = look.palette.error.faded(if clue.trim().is_empty() { 0.14 } else { 0.0 });
        Frame::new().fill(tint.into()).corner_radius(6).inner_margin(Margin::symmetric(4, 0)).show(
            ui,
            |ui| {
                ui.horizontal(|ui| {
                    let name = RichText::new(format!("{}{} {answer}", entry.number, &entry.axis.name()[..1]))
                        .font(bold(13.0));
                    let label = ui.allocate_ui_with_layout(
                        vec2(140.0, 28.0),
                        egui::Layout::left_to_right(egui::Align::Center),
                        |ui| {
                            ui.set_min_width(140.0);
                            ui.add(egui::Label::new(name).truncate())
                        },
                    );
                    let room = ui.available_width() - if draft.is_dense() { 92.0 } else { 0.0 };
                    let edit = TextEdit::singleline(&mut clue)
                        .id_salt(&answer)
                        .hint_text("Needs a clue")
                        .margin(Margin::symmetric(8, 5))
                        .desired_width(room);
                    if ui.add(edit).labelled_by(label.inner.id).changed() {
                        draft.clues.insert(answer.clone(), clue);
                    }
                    if draft.is_dense() {
                        let strike =
                            ui.button("Replace").on_hover_text("Strike this word out and refill its corner");
                        strike.widget_info(|| {
                            egui::WidgetInfo::labeled(egui::Role::Button, true, format!("Replace {answer}"))
                        });
                        draft.struck.extend(strike.clicked().then_some(answer));
                    }
                });
            },
        );
    }
}
