//! The export dialog's choices.

use egui::Ui;

use super::plan::Content;
use super::{ExportDialog, Goal, Part};
use crate::gui::theme::Look;
use crate::gui::widgets::{self, caption, note, number, segments, tick};
use crate::scene::Paper;

const LARGEST_CLASS: usize = 100;
const MOST_STARTERS: usize = 99;
const ROW_GAP: f32 = 4.0;
const GOALS: [(Goal, &str); 6] = [
    (Goal::Printer, "Print"),
    (Goal::Pages, "PDF"),
    (Goal::Word, "Word"),
    (Goal::WebPage, "Web page"),
    (Goal::Picture, "Picture"),
    (Goal::Clipboard, "Clipboard"),
];

impl ExportDialog {
    pub(super) fn form(&mut self, ui: &mut Ui, look: Look<'_>) {
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        self.goal_choices(ui, look);
        self.puzzle_choices(ui, look);
        self.fonts.show(ui, &mut self.options.font, None);
        self.page_choices(ui, look);
    }

    fn goal_choices(&mut self, ui: &mut Ui, look: Look<'_>) {
        let before = self.goal;
        segments(ui, look, &mut self.goal, &GOALS);
        if self.goal != before {
            self.format = self.goal.formats()[0].0;
            self.part = Part::Whole;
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
        let subject = &self.subject;
        let plan = &mut self.plan;
        let crossword = subject.game.puzzle().as_crossword();
        let has_solution = subject.game.has_solution();
        let mut contents = Vec::new();
        if subject.is_played() {
            contents.push((Content::AsItStands, "As it stands"));
        }
        contents.push((Content::Blank, "Blank"));
        if has_solution {
            contents.push((Content::Solution, "Solution"));
        }
        if self.goal != Goal::WebPage && contents.len() > 1 {
            segments(ui, look, &mut plan.content, &contents);
        }
        if crossword.is_none() && self.part == Part::Whole {
            widgets::given(ui, &mut plan.briefing.given);
        }
        if self.part == Part::Whole {
            widgets::field(
                ui,
                "Instructions",
                &mut plan.briefing.instructions,
                "The usual line, in the puzzle's language",
            );
        }
        if !has_solution || plan.content == Content::AsItStands && self.goal != Goal::WebPage {
            return;
        }
        ui.add_space(ROW_GAP);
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

    fn page_choices(&mut self, ui: &mut Ui, look: Look<'_>) {
        let options = &mut self.options;
        let goal = self.goal;
        let is_crossword = self.subject.game.puzzle().as_crossword().is_some();
        ui.spacing_mut().item_spacing.y = 0.0;
        let switches = [
            (&mut options.lower_case, "Lower-case letters", true),
            (&mut options.large_print, "Large print", !goal.is_picture()),
            (
                &mut options.typed_order,
                "List the words in their typed order",
                !is_crossword && self.part == Part::Whole,
            ),
            (&mut options.word_bank, "Word bank", is_crossword && self.part == Part::Whole),
            (&mut options.checking, "Let solvers check their letters", goal == Goal::WebPage && is_crossword),
            (&mut options.keys, "Answer keys", goal.has_pages()),
            (&mut options.name_lines, "Lines for name and date", goal.has_pages()),
            (&mut options.ink_saver, "Save ink", goal.has_pages()),
        ];
        for (is_on, name, _) in switches.into_iter().filter(|(.., applies)| *applies) {
            tick(ui, is_on, name);
        }
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        if goal.has_pages() {
            caption(ui, "Paper");
            let names = Paper::ALL.map(Paper::name);
            segments(
                ui,
                look,
                &mut options.paper,
                &Paper::ALL.into_iter().zip(names.iter().map(String::as_str)).collect::<Vec<_>>(),
            );
        }
        if goal.formats().len() > 1 {
            caption(ui, "File type");
            segments(ui, look, &mut self.format, goal.formats());
        }
    }
}
