//! The export dialog's choices.

use egui::Ui;

use super::plan::{Content, Subject};
use super::{ExportDialog, Goal};
use crate::export::Format;
use crate::generate::batch::MAX_COUNT;
use crate::generate::presets::BookKind;
use crate::generate::{Style, fresh_seed};
use crate::gui::request::{Purpose, Request};
use crate::gui::theme::Look;
use crate::gui::theme_menu;
use crate::gui::widgets::{self, caption, note, number, segments};
use crate::model::text::counted;
use crate::scene::Paper;

const LARGEST_CLASS: usize = 100;

impl ExportDialog {
    pub(super) fn form(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let (has_crosswords, has_layouts) = match &self.subject {
            Some(Subject { game, recipe }) => {
                let can_solve =
                    game.puzzle().as_crossword().is_none_or(|crossword| crossword.no_checking().is_none());
                let choices = [
                    (Content::AsItStands, "As it stands"),
                    (Content::Blank, "Blank"),
                    (Content::Solution, "Solution"),
                ];
                caption(ui, "Show the puzzle");
                segments(ui, look, &mut self.plan.content, &choices[..2 + usize::from(can_solve)]);
                (game.puzzle().as_crossword().is_some(), !recipe.is_dense())
            }
            None => {
                self.book_form(ui, look, requests);
                (self.plan.from_files || matches!(self.plan.kind, BookKind::Crossword(_)), false)
            }
        };
        let formats = [(Format::Pdf, "PDF"), (Format::Png, "PNG"), (Format::Svg, "SVG")];
        if matches!(self.goal, Goal::Picture | Goal::Pages) {
            caption(ui, "File type");
            segments(ui, look, &mut self.format, &formats[usize::from(self.goal == Goal::Picture)..]);
        }
        if matches!(self.goal, Goal::Picture | Goal::Clipboard) {
            return;
        }
        caption(ui, "Paper");
        segments(ui, look, &mut self.options.paper, &Paper::ALL.map(|paper| (paper, paper.name())));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.checkbox(&mut self.options.keys, "Answer keys");
        if self.subject.is_some() {
            ui.checkbox(&mut self.options.name_lines, "Lines for name and date");
        }
        ui.checkbox(&mut self.options.large_print, "Large print");
        ui.checkbox(&mut self.options.ink_saver, "Save ink");
        if has_crosswords {
            ui.checkbox(&mut self.options.word_bank, "Word bank");
        }
        if has_layouts {
            caption(ui, "Class set");
            number(ui, "Different layouts", &mut self.plan.count, 1..=LARGEST_CLASS);
        }
    }

    fn book_form(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let plan = &mut self.plan;
        widgets::field(ui, "Title", &mut self.book_title, "");
        segments(ui, look, &mut plan.from_files, &[(false, "From themes"), (true, "From my files")]);
        if plan.from_files {
            note(ui, format!("{} chosen.", counted(plan.files.len(), "file")));
            ui.horizontal(|ui| {
                requests
                    .extend(ui.button("Add files…").clicked().then_some(Request::Pick(Purpose::BookPuzzles)));
                if ui.add_enabled(!plan.files.is_empty(), egui::Button::new("Clear")).clicked() {
                    plan.files.clear();
                }
            });
            return;
        }
        let kinds = [
            (BookKind::HiddenAnswer, "Hidden-answer word searches"),
            (BookKind::Search, "Word searches"),
            (BookKind::Crossword(Style::Freeform), "Free-form crosswords"),
            (BookKind::Crossword(Style::American), "American crosswords"),
            (BookKind::Crossword(Style::British), "British crosswords"),
        ];
        widgets::dropdown(
            ui,
            "Kind of puzzle",
            &mut plan.kind,
            kinds.map(|(kind, name)| (kind, name.to_owned())),
        );
        const ALL_THEMES: &str = "Every theme in turn";
        plan.theme =
            theme_menu::dropdown(ui, plan.theme.map_or(ALL_THEMES, |theme| theme.title())).or(plan.theme);
        plan.theme.take_if(|_| widgets::link(ui, look, ALL_THEMES).clicked());
        if !matches!(plan.kind, BookKind::Crossword(_)) {
            widgets::difficulty(ui, look, &mut plan.difficulty);
        }
        number(ui, "Puzzles", &mut plan.count, 1..=MAX_COUNT);
        if ui.button("Shuffle").clicked() {
            plan.seed = fresh_seed();
        }
    }
}
