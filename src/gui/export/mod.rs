//! Exporting, printing and copying, beside a preview of the real pages.

mod form;
mod plan;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Sense, Ui, vec2};
pub use plan::Subject;
use plan::{Content, Plan};

use super::request::{Delivery, Purpose, Request};
use super::task::{self, Task};
use super::theme::Look;
use super::{paint, widgets};
use crate::export::{Export, Format};
use crate::game::Game;
use crate::generate::presets::BookKind;
use crate::generate::{Difficulty, fresh_seed};
use crate::model::Diagnostic;
use crate::scene::fonts::Fonts;
use crate::scene::{PrintOptions, Scene};

const FORM_WIDTH: f32 = 290.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Picture,
    Clipboard,
    Pages,
    Printer,
    Book,
}

impl Goal {
    fn heading(self) -> &'static str {
        match self {
            Self::Picture => "Export picture",
            Self::Clipboard => "Copy picture",
            Self::Pages => "Export worksheet",
            Self::Printer => "Print",
            Self::Book => "Make a puzzle book",
        }
    }

    fn verb(self) -> &'static str {
        match self {
            Self::Clipboard => "Copy",
            Self::Printer => "Print",
            Self::Picture | Self::Pages | Self::Book => "Export…",
        }
    }
}

pub struct ExportDialog {
    goal: Goal,
    /// `None` for a book.
    subject: Option<Subject>,
    plan: Plan,
    format: Format,
    options: PrintOptions,
    book_title: String,
    /// What the preview was begun for.
    previewed: Option<(Plan, Export)>,
    task: Option<Task<Preview>>,
    preview: Option<Preview>,
    problems: Vec<Diagnostic>,
    page: usize,
}

struct Preview {
    /// The games are kept for as long as this holds, since making them is the slow part.
    plan: Plan,
    games: Arc<[Game]>,
    game_warnings: Vec<Diagnostic>,
    scenes: Vec<Scene>,
    page_warnings: Vec<Diagnostic>,
}

impl ExportDialog {
    pub fn new(goal: Goal, subject: Option<Subject>, options: PrintOptions) -> Self {
        let is_picture = matches!(goal, Goal::Picture | Goal::Clipboard);
        let plan = Plan {
            content: if is_picture { Content::AsItStands } else { Content::Blank },
            count: if goal == Goal::Book { 20 } else { 1 },
            from_files: false,
            files: Vec::new(),
            theme: None,
            kind: BookKind::HiddenAnswer,
            difficulty: Difficulty::Standard,
            seed: fresh_seed(),
        };
        Self {
            goal,
            subject,
            plan,
            format: if is_picture { Format::Png } else { Format::Pdf },
            options,
            book_title: crate::export::BOOK_TITLE.into(),
            previewed: None,
            task: None,
            preview: None,
            problems: Vec::new(),
            page: 0,
        }
    }

    pub fn print_options(&self) -> &PrintOptions {
        &self.options
    }

    pub fn add_files(&mut self, paths: &[PathBuf]) {
        self.plan.files.extend_from_slice(paths);
    }

    fn export(&self) -> Export {
        let is_book = self.goal == Goal::Book;
        let options = PrintOptions {
            keys: self.options.keys && self.plan.content != Content::Solution,
            name_lines: self.options.name_lines && !is_book,
            ..self.options.clone()
        };
        let pages = (!matches!(self.goal, Goal::Picture | Goal::Clipboard)).then_some(options);
        Export { format: self.format, pages, book_title: is_book.then(|| self.book_title.clone()) }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &egui::Context, look: Look<'_>, requests: &mut Vec<Request>) -> bool {
        let height = (ctx.content_rect().height() - 170.0).clamp(120.0, 600.0);
        let shown = widgets::modal(ctx, "export", 860.0, |ui| {
            ui.heading(self.goal.heading());
            let (body, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            let (left, right) = body.split_left_right_at_x(body.left() + FORM_WIDTH + 12.0);
            egui::ScrollArea::vertical().auto_shrink(false).show(
                &mut ui.new_child(egui::UiBuilder::new().max_rect(left)),
                |ui| {
                    ui.set_width(FORM_WIDTH - 6.0);
                    self.form(ui, look, requests);
                },
            );
            self.pages(&mut ui.new_child(egui::UiBuilder::new().max_rect(right)), look);
            self.buttons(ui, look, requests)
        });
        self.follow_choices(ctx);
        shown.inner && !shown.should_close()
    }

    fn follow_choices(&mut self, ctx: &egui::Context) {
        let wanted = (self.plan.clone(), self.export());
        if self.previewed.as_ref() != Some(&wanted) {
            self.previewed = Some(wanted.clone());
            let ((plan, export), subject) = (wanted, self.subject.clone());
            let kept = self
                .preview
                .as_ref()
                .filter(|preview| preview.plan == plan)
                .map(|preview| (Arc::clone(&preview.games), preview.game_warnings.clone()));
            self.task = Some(Task::spawn(ctx, move |control| {
                let (games, game_warnings) = kept.map_or_else(
                    || {
                        plan.games(subject.as_ref(), control)
                            .map(|(games, warnings)| (games.into(), warnings))
                    },
                    Ok,
                )?;
                let (fonts, mut page_warnings) = (Fonts::default(), Vec::new());
                let scenes = export.scenes(&games, &fonts, control, &mut page_warnings)?;
                page_warnings.extend(fonts.warning());
                Ok(Preview { plan, games, game_warnings, scenes, page_warnings })
            }));
        }
        if let Some(result) = Task::finish(&mut self.task) {
            self.problems = result.as_ref().map_or_else(
                |problem| vec![problem.clone()],
                |preview| [&preview.game_warnings[..], &preview.page_warnings].concat(),
            );
            self.preview = result.ok();
            ctx.request_repaint();
        }
    }

    fn pages(&mut self, ui: &mut Ui, look: Look<'_>) {
        if !self.problems.is_empty() {
            widgets::problems(ui, look, &self.problems, |_| {});
        }
        let space = ui.available_rect_before_wrap();
        ui.painter().rect_filled(space, 10.0, look.palette.desk);
        if let Some(scenes) =
            self.preview.as_ref().map(|preview| &preview.scenes).filter(|scenes| !scenes.is_empty())
        {
            self.page = self.page.min(scenes.len() - 1);
            paint::sheet(&ui.painter_at(space), &scenes[self.page], space.shrink(14.0));
        }
        if self.task.take_if(|task| task.show_over(ui, look, space, "Making the puzzles…")).is_some() {
            (self.preview, self.problems) = (None, vec![task::cancelled()]);
        }
    }

    /// Returns whether the dialog stays open.
    fn buttons(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) -> bool {
        let current = self.previewed == Some((self.plan.clone(), self.export())) && self.task.is_none();
        let games = self
            .preview
            .as_ref()
            .filter(|preview| current && !preview.games.is_empty())
            .map(|preview| Arc::clone(&preview.games));
        let delivery = |games| Delivery { games, export: self.export() };
        let pages = self.preview.as_ref().map_or(0, |preview| preview.scenes.len());
        let (stays, page) = widgets::button_row(ui, |ui| {
            let main =
                ui.add_enabled_ui(games.is_some(), |ui| widgets::primary(ui, look, self.goal.verb())).inner;
            widgets::keep_focus_inside(ui, &main);
            requests.extend(games.filter(|_| main.clicked()).map(|games| match self.goal {
                Goal::Clipboard => Request::Copy(Box::new(games[0].clone())),
                Goal::Printer => Request::Print(delivery(games)),
                _ => Request::Pick(Purpose::Output(delivery(games))),
            }));
            let (stays, mut page) = (!ui.button("Close").clicked(), self.page);
            if pages > 1 {
                ui.add_space(24.0);
                page += usize::from(ui.add_enabled(page + 1 < pages, egui::Button::new("Next")).clicked());
                ui.label(format!("Page {} of {pages}", self.page + 1));
                page -= usize::from(ui.add_enabled(page > 0, egui::Button::new("Previous")).clicked());
            }
            (stays, page)
        });
        self.page = page;
        stays
    }
}
