//! The export dialog's choices.

use egui::Ui;

use super::plan::Content;
use super::{ExportDialog, Goal, Part};
use crate::generate::batch::MAX_COUNT;
use crate::generate::presets::BookKind;
use crate::generate::{Style, fresh_seed};
use crate::gui::request::{Purpose, Request};
use crate::gui::theme::Look;
use crate::gui::theme_menu;
use crate::gui::widgets::{self, caption, dropdown, note, number, segments, tick};
use crate::model::Given;
use crate::model::text::counted;
use crate::scene::Paper;
use crate::scene::typefaces::{EARLY_READER, USUAL};

const LARGEST_CLASS: usize = 100;
const MOST_STARTERS: usize = 99;
const GOALS: [(Goal, &str); 6] = [
    (Goal::Printer, "Print"),
    (Goal::Pages, "PDF"),
    (Goal::Word, "Word"),
    (Goal::WebPage, "Web page"),
    (Goal::Picture, "Picture"),
    (Goal::Clipboard, "Clipboard"),
];

impl ExportDialog {
    pub(super) fn form(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        ui.spacing_mut().item_spacing.y = 4.0;
        if self.subject.is_some() {
            self.goal_choices(ui, look);
            self.puzzle_choices(ui, look);
        } else {
            self.book_form(ui, look, requests);
        }
        self.lettering(ui);
        self.page_choices(ui, look);
    }

    fn goal_choices(&mut self, ui: &mut Ui, look: Look<'_>) {
        let before = self.goal;
        segments(ui, look, &mut self.goal, &GOALS);
        if self.goal != before {
            (self.format, self.part) = (self.goal.formats()[0].0, Part::Whole);
        }
        let parts = [(Part::Whole, "Whole"), (Part::Grid, "Grid alone"), (Part::Table, "Grid as a table")];
        match self.goal {
            Goal::WebPage => {
                _ = note(ui, "One file to mail or post. It plays in any browser, with no network.")
            }
            Goal::Word => {
                _ = note(ui, "The grid is a table, and the rest is text. The preview is a likeness.")
            }
            Goal::Picture => segments(ui, look, &mut self.part, &parts[..2]),
            Goal::Clipboard => segments(ui, look, &mut self.part, &parts),
            Goal::Printer | Goal::Pages => {}
        }
    }

    fn puzzle_choices(&mut self, ui: &mut Ui, look: Look<'_>) {
        let (Some(subject), plan) = (&self.subject, &mut self.plan) else { return };
        let crossword = subject.game.puzzle().as_crossword();
        let has_solution = crossword.is_none_or(|crossword| crossword.no_checking().is_none());
        let mut contents = vec![
            (Content::AsItStands, "As it stands"),
            (Content::Blank, "Blank"),
            (Content::Solution, "Solution"),
        ];
        contents.retain(|(content, _)| match content {
            Content::AsItStands => subject.is_played(),
            Content::Blank => true,
            Content::Solution => has_solution,
        });
        if self.goal != Goal::WebPage && contents.len() > 1 {
            segments(ui, look, &mut plan.content, &contents);
        }
        if crossword.is_none() {
            caption(ui, "Solvers see");
            dropdown(
                ui,
                "Solvers see",
                &mut plan.briefing.given,
                Given::ALL.map(|given| (given, given.name().to_owned())),
            );
        }
        widgets::field(
            ui,
            "Instructions",
            &mut plan.briefing.instructions,
            "The usual line, in the puzzle's language",
        );
        if !has_solution || plan.content == Content::AsItStands && self.goal != Goal::WebPage {
            return;
        }
        ui.add_space(4.0);
        let is_set = !self.goal.is_picture();
        if is_set {
            tick(ui, &mut plan.has_levels, "Three levels of the same words");
        }
        if !(is_set && plan.has_levels) {
            let name = if crossword.is_some() { "Starter letters" } else { "Starter words" };
            number(ui, name, &mut plan.starters, 0..=MOST_STARTERS);
            if is_set && !subject.recipe.is_dense() {
                number(ui, "Different layouts", &mut plan.count, 1..=LARGEST_CLASS);
            }
        }
    }

    fn lettering(&mut self, ui: &mut Ui) {
        caption(ui, "Font");
        let built_in = [
            (None, USUAL.to_owned()),
            (Some(EARLY_READER.to_owned()), format!("{EARLY_READER}, for early readers")),
        ];
        let installed = self.installed_fonts.iter().map(|name| (Some(name.clone()), name.clone()));
        dropdown(ui, "Font", &mut self.options.font, built_in.into_iter().chain(installed));
        tick(ui, &mut self.options.lower_case, "Lower-case letters");
    }

    fn page_choices(&mut self, ui: &mut Ui, look: Look<'_>) {
        let (options, goal) = (&mut self.options, self.goal);
        let is_crossword = match &self.subject {
            Some(subject) => Some(subject.game.puzzle().as_crossword().is_some()),
            None if self.plan.from_files => None,
            None => Some(matches!(self.plan.kind, BookKind::Crossword(_))),
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        let switches = [
            (&mut options.large_print, "Large print", !goal.is_picture()),
            (&mut options.typed_order, "List the words in their typed order", is_crossword != Some(true)),
            (&mut options.word_bank, "Word bank", is_crossword != Some(false)),
            (
                &mut options.checking,
                "Let solvers check their letters",
                goal == Goal::WebPage && is_crossword == Some(true),
            ),
            (&mut options.keys, "Answer keys", goal.has_pages()),
            (&mut options.name_lines, "Lines for name and date", goal.has_pages() && self.subject.is_some()),
            (&mut options.ink_saver, "Save ink", goal.has_pages()),
        ];
        for (is_on, name, _) in switches.into_iter().filter(|(.., applies)| *applies) {
            tick(ui, is_on, name);
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        if goal.has_pages() {
            caption(ui, "Paper");
            segments(ui, look, &mut options.paper, &Paper::ALL.map(|paper| (paper, paper.name())));
        }
        if goal.formats().len() > 1 && self.subject.is_some() {
            caption(ui, "File type");
            segments(ui, look, &mut self.format, goal.formats());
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
