//! Exporting, printing and copying, beside a preview of the real pages.

mod form;
mod plan;

use std::sync::Arc;

use egui::Ui;
pub use plan::Subject;
use plan::{Content, Plan};

use super::font_menu::FontMenu;
use super::request::{Delivery, Request};
use super::sheet::Sheet;
use super::task::{self, Task};
use super::theme::Look;
use super::widgets;
use crate::export::{Export, Format, table};
use crate::game::Game;
use crate::model::Diagnostic;
use crate::model::text::printable;
use crate::scene::{PrintOptions, Scene};

const DIALOG_WIDTH: f32 = 900.0;
const DESK_ROUNDING: f32 = 10.0;

/// Where the puzzle is going.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Printer,
    Pages,
    Word,
    WebPage,
    Picture,
    Clipboard,
}

impl Goal {
    /// The kinds of file that it can make, the usual one first.
    fn formats(self) -> &'static [(Format, &'static str)] {
        match self {
            Self::Printer => &[(Format::Pdf, "PDF")],
            Self::Pages => &[(Format::Pdf, "PDF"), (Format::Png, "PNG"), (Format::Svg, "SVG")],
            Self::Word => &[(Format::Docx, "Word")],
            Self::WebPage => &[(Format::Html, "Web page")],
            Self::Picture => &[(Format::Png, "PNG"), (Format::Svg, "SVG")],
            Self::Clipboard => &[(Format::Png, "PNG")],
        }
    }

    fn has_pages(self) -> bool {
        matches!(self, Self::Printer | Self::Pages | Self::Word)
    }

    /// Whether it is one picture of one game.
    fn is_picture(self) -> bool {
        matches!(self, Self::Picture | Self::Clipboard)
    }

    fn verb(self) -> &'static str {
        match self {
            Self::Clipboard => "Copy",
            Self::Printer => "Print",
            _ => "Export…",
        }
    }
}

/// How much of the puzzle a picture or the clipboard gets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Whole,
    Grid,
    Table,
}

pub struct ExportDialog {
    goal: Goal,
    subject: Subject,
    plan: Plan,
    format: Format,
    part: Part,
    options: PrintOptions,
    fonts: FontMenu,
    /// What the preview was begun for.
    previewed: Option<(Plan, Export)>,
    task: Option<Task<Preview>>,
    preview: Option<Preview>,
    problems: Vec<Diagnostic>,
    page: usize,
    sheet: Sheet,
}

struct Preview {
    /// The games are kept for as long as this holds, since making them is the slow part.
    plan: Plan,
    games: Arc<[Game]>,
    game_warnings: Vec<Diagnostic>,
    scenes: Vec<Arc<Scene>>,
    font: Option<String>,
    page_warnings: Vec<Diagnostic>,
}

impl ExportDialog {
    pub fn new(goal: Goal, subject: Subject, options: PrintOptions, ctx: &egui::Context) -> Self {
        let plan = Plan {
            content: if goal.is_picture() && subject.is_played() {
                Content::AsItStands
            } else {
                Content::Blank
            },
            count: 1,
            briefing: subject.game.puzzle().briefing().clone(),
            starters: 0,
            has_levels: false,
        };
        Self {
            goal,
            subject,
            plan,
            format: goal.formats()[0].0,
            part: Part::Whole,
            options,
            fonts: FontMenu::new(ctx),
            previewed: None,
            task: None,
            preview: None,
            problems: Vec::new(),
            page: 0,
            sheet: Sheet::default(),
        }
    }

    pub fn print_options(&self) -> &PrintOptions {
        &self.options
    }

    /// The choices that count for this goal.
    fn wanted(&self) -> (Plan, Export) {
        let mut plan = self.plan.clone();
        plan.briefing.instructions = printable(plan.briefing.instructions.trim());
        if self.goal.is_picture() {
            plan.count = 1;
            plan.has_levels = false;
        } else if self.goal == Goal::WebPage {
            plan.content = Content::Blank;
        }
        let options = PrintOptions {
            keys: self.options.keys && plan.content != Content::Solution,
            grid_only: self.goal.is_picture() && self.part != Part::Whole,
            ..self.options.clone()
        };
        (plan, Export { options, is_paged: self.goal.has_pages(), ..Export::new(self.format) })
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &egui::Context, look: Look<'_>, requests: &mut Vec<Request>) -> bool {
        let shown = widgets::modal(ctx, look, "export", DIALOG_WIDTH, |ui| {
            if let Some(mut pane) = widgets::two_panes(ui, look, "Print or share", |ui| self.form(ui, look)) {
                self.pages(&mut pane, look);
            }
            self.buttons(ui, look, requests)
        });
        self.follow_choices(ctx);
        let stays = shown.inner && !shown.should_close();
        if !stays {
            self.keep_briefing(requests);
        }
        stays
    }

    /// What solvers are told belongs to the puzzle. It is kept once, not at each key that is typed.
    fn keep_briefing(&mut self, requests: &mut Vec<Request>) {
        let briefing = self.wanted().0.briefing;
        if *self.subject.game.puzzle().briefing() != briefing {
            self.subject.game.brief(briefing.clone());
            requests.push(Request::Brief(briefing));
        }
    }

    fn follow_choices(&mut self, ctx: &egui::Context) {
        let wanted = self.wanted();
        if self.previewed.as_ref() != Some(&wanted) {
            self.previewed = Some(wanted.clone());
            let (plan, export) = wanted;
            self.begin_preview(plan, export, ctx);
        }
        if let Some(result) = Task::finish(&mut self.task) {
            self.problems = match &result {
                Ok(preview) => [&preview.game_warnings[..], &preview.page_warnings].concat(),
                Err(problem) => vec![problem.clone()],
            };
            self.preview = result.ok();
            ctx.request_repaint();
        }
    }

    fn begin_preview(&mut self, plan: Plan, export: Export, ctx: &egui::Context) {
        let subject = self.subject.clone();
        let kept = self
            .preview
            .as_ref()
            .filter(|preview| preview.plan == plan)
            .map(|preview| (Arc::clone(&preview.games), preview.game_warnings.clone()));
        self.task = Some(Task::spawn(ctx, move |control| {
            let (games, game_warnings) = match kept {
                Some(kept) => kept,
                None => {
                    let (games, warnings) = plan.games(&subject, control)?;
                    (games.into(), warnings)
                }
            };
            let fonts = export.fonts()?;
            let mut page_warnings = export.cautions(&games, &fonts);
            let scenes = export.scenes(&games, &fonts, control, &mut page_warnings)?;
            let scenes = scenes.into_iter().map(Arc::new).collect();
            page_warnings.extend(fonts.warning());
            Ok(Preview { plan, games, game_warnings, scenes, font: export.options.font, page_warnings })
        }));
    }

    fn pages(&mut self, ui: &mut Ui, look: Look<'_>) {
        if !self.problems.is_empty() {
            widgets::problems(ui, look, &self.problems);
        }
        let space = ui.available_rect_before_wrap();
        ui.painter().rect_filled(space, DESK_ROUNDING, look.palette.desk);
        if let Some(preview) = self.preview.as_ref().filter(|preview| !preview.scenes.is_empty()) {
            self.page = self.page.min(preview.scenes.len() - 1);
            self.sheet.show(
                ui,
                space.shrink(look.margin().into()),
                &preview.scenes[self.page],
                preview.font.as_deref(),
            );
        }
        if self.task.take_if(|task| task.show_over(ui, look, space, "Making the puzzles…")).is_some() {
            self.preview = None;
            self.problems = vec![task::cancelled()];
        }
    }

    /// Returns whether the dialog stays open.
    fn buttons(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) -> bool {
        let (plan, export) = self.wanted();
        let is_current = self.task.is_none() && self.previewed == Some((plan, export.clone()));
        let ready = self.preview.as_ref().filter(|preview| is_current && !preview.games.is_empty());
        let delivery = ready.map(|preview| Delivery { games: Arc::clone(&preview.games), export });
        widgets::button_row(ui, |ui| {
            let main = widgets::primary_if(ui, look, self.goal.verb(), delivery.is_some());
            widgets::keep_focus_inside(ui, &main);
            if main.clicked()
                && let Some(delivery) = delivery
            {
                self.keep_briefing(requests);
                requests.push(self.request_for(delivery));
            }
            let stays = !ui.button("Close").clicked();
            self.pager(ui);
            stays
        })
    }

    fn request_for(&self, delivery: Delivery) -> Request {
        match (self.goal, self.part) {
            (Goal::Clipboard, Part::Table) => {
                Request::CopyTable(table::clipping(&delivery.games[0], &delivery.export.options))
            }
            (Goal::Clipboard, _) => Request::CopyPicture(delivery),
            (Goal::Printer, _) => Request::Print(delivery),
            _ => Request::save_as(delivery),
        }
    }

    /// From the right.
    fn pager(&mut self, ui: &mut Ui) {
        let pages = self.preview.as_ref().map_or(0, |preview| preview.scenes.len());
        if pages < 2 {
            return;
        }
        let name = format!("Page {} of {pages}", self.page + 1);
        widgets::pager(ui, &mut self.page, pages, &name);
    }
}
