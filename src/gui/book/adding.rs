//! Which puzzles to add to a book: one from each of the maker's lists, or so many from themes.

use egui::{Label, RichText, Ui};

use crate::book::{self, Made, Part};
use crate::format::list::Overrides;
use crate::format::lists::{Layout, Lists, TitledList};
use crate::generate::batch::MAX_COUNT;
use crate::generate::presets::{self, BookKind};
use crate::generate::{Difficulty, Style, fresh_seed};
use crate::gui::request::{ListSource, PartsJob, Purpose, Request};
use crate::gui::task::Task;
use crate::gui::theme::{Look, bold};
use crate::gui::widgets::{self, Pressed, caption, dropdown, note, segments};
use crate::gui::{bidi, theme_menu};
use crate::lexicon::Theme;
use crate::model::text::{capitalised, counted};
use crate::model::{Diagnostic, Language, Word};
use crate::store::files;

const ALL_THEMES: &str = "Every theme in turn";
const ROW_HEIGHT: f32 = 42.0;
const USUAL_COUNT: usize = 20;
const ABOUT_THEMES: &str = "No word or hidden answer comes twice while fresh ones remain.";
const ABOUT_LISTS: &str = "Choose or paste your lists. A spreadsheet may have a column, a row or a \
    sheet for each, or rows of a title and a word, with or without clues and hidden answers. Text may have a \
    block under each title, and a folder a file for each.";

pub struct AddingDialog {
    from_lists: bool,
    source: Option<ListSource>,
    reading: Option<Task<Lists>>,
    lists: Option<Result<Lists, Diagnostic>>,
    language: Option<Language>,
    kind: BookKind,
    /// `None` lets it rise.
    difficulty: Option<Difficulty>,
    theme: Option<Theme>,
    count: usize,
}

impl AddingDialog {
    pub fn new() -> Self {
        Self {
            from_lists: true,
            source: None,
            reading: None,
            lists: None,
            language: None,
            kind: BookKind::Search,
            difficulty: Some(Difficulty::Standard),
            theme: None,
            count: USUAL_COUNT,
        }
    }

    pub fn read(&mut self, source: ListSource, layout: Option<Layout>, ctx: &egui::Context) {
        self.from_lists = true;
        self.source = Some(source.clone());
        self.reading = Some(Task::spawn(ctx, move |_| match source {
            ListSource::Path(path) => files::read_lists(&path, layout, &Overrides::default()),
            ListSource::Pasted(text) => Lists::read(text.as_bytes(), layout, &Overrides::default()),
        }));
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &egui::Context, look: Look<'_>, requests: &mut Vec<Request>) -> bool {
        if let Some(lists) = Task::finish(&mut self.reading) {
            self.lists = Some(lists);
        }
        let shown = widgets::modal(ctx, look, "adding", 860.0, |ui| {
            if let Some(mut pane) =
                widgets::two_panes(ui, look, "Add puzzles", |ui| self.form(ui, look, requests))
            {
                self.result(&mut pane, look);
            }
            self.buttons(ui, look, requests)
        });
        shown.inner && !shown.should_close()
    }

    /// Returns whether the dialog stays open.
    fn buttons(&self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) -> bool {
        let count = match &self.lists {
            _ if !self.from_lists => self.count,
            Some(Ok(lists)) if self.reading.is_none() => {
                lists.lists.iter().filter(|titled| titled.list.is_ok()).count()
            }
            _ => 0,
        };
        let pressed =
            widgets::main_or_cancel(ui, look, &format!("Add {}", counted(count, "puzzle")), count > 0);
        if pressed == Some(Pressed::Main) {
            requests.push(Request::MakeParts(self.job()));
        }
        pressed.is_none()
    }

    fn job(&self) -> PartsJob {
        let Self { theme, count, .. } = *self;
        let rises = self.difficulty.is_none();
        let mut rules = presets::book(self.kind, self.difficulty.unwrap_or_default(), fresh_seed());
        if self.from_lists
            && let Some(Ok(lists)) = self.lists.clone()
        {
            rules.language = self.language.clone();
            return Box::new(move |control| {
                let made = Made::of_lists(&lists, &rules, rises, control)?;
                Ok(Made { warnings: [lists.problems(), made.warnings].concat(), ..made })
            });
        }
        Box::new(move |control| {
            let themes = if theme.is_some() { theme.as_slice() } else { Theme::all() };
            let batch = rules.make_many(count, themes, rises, control)?;
            let parts = batch.puzzles.into_iter().map(|puzzle| Part::Puzzle(puzzle.into())).collect();
            Ok(Made {
                parts: if rises { book::rising(parts, control)?.parts } else { parts },
                warnings: batch.warnings,
            })
        })
    }

    fn form(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        ui.spacing_mut().item_spacing.y = 5.0;
        segments(ui, look, &mut self.from_lists, &[(true, "From my lists"), (false, "From themes")]);
        if self.from_lists {
            self.list_choices(ui, requests);
        } else {
            if let Some(theme) = theme_menu::dropdown(ui, self.theme.map_or(ALL_THEMES, Theme::title)) {
                self.theme = Some(theme);
            }
            if self.theme.is_some() && widgets::link(ui, look, ALL_THEMES).clicked() {
                self.theme = None;
            }
            widgets::number(ui, "Puzzles", &mut self.count, 1..=MAX_COUNT);
        }
        let mut kinds = vec![(BookKind::Search, "Word searches".to_owned())];
        if !self.from_lists {
            kinds.push((BookKind::HiddenAnswer, "Word searches with hidden answers".into()));
        } else if self.kind == BookKind::HiddenAnswer {
            self.kind = BookKind::Search;
        }
        kinds.extend(
            Style::ALL.map(|style| (BookKind::Crossword(style), format!("{} crosswords", style.name()))),
        );
        caption(ui, "Kind");
        dropdown(ui, "Kind", &mut self.kind, kinds);
        if !matches!(self.kind, BookKind::Crossword(_)) {
            caption(ui, "Difficulty");
            let levels = Difficulty::ALL.map(|level| (Some(level), level.name().to_owned()));
            dropdown(
                ui,
                "Difficulty",
                &mut self.difficulty,
                levels.into_iter().chain([(None, "Rising".into())]),
            );
        }
    }

    fn list_choices(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        ui.horizontal(|ui| {
            if ui.button("File…").clicked() {
                requests.push(Request::Pick(Purpose::Lists));
            }
            if ui.button("Folder…").clicked() {
                requests.push(Request::Pick(Purpose::ListsFolder));
            }
            if ui.button("Paste").clicked() {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
            }
        });
        let Some((source, lists)) = self.source.clone().zip(self.lists.as_ref()) else { return };
        let guess = lists.as_ref().ok().map(|lists| lists.layout.clone());
        let now = guess.as_ref().map(|guess| guess.value);
        let mut choices: Vec<Option<Layout>> =
            if now == Some(Layout::Files) { Vec::new() } else { Layout::ALL.map(Some).into() };
        if !choices.contains(&now) {
            choices.push(now);
        }
        let named =
            |layout: Option<Layout>| (layout, capitalised(layout.map_or("not found", Layout::in_words)));
        let mut layout = now;
        caption(ui, "Layout");
        dropdown(ui, "Layout", &mut layout, choices.into_iter().map(named));
        if let Some(guess) = guess {
            note(ui, capitalised(&guess.reason) + ".");
        }
        if layout != now {
            self.read(source, layout, ui.ctx());
        }
        widgets::language(ui, &mut self.language);
    }

    fn result(&self, ui: &mut Ui, look: Look<'_>) {
        match &self.lists {
            _ if !self.from_lists => _ = note(ui, ABOUT_THEMES),
            None => _ = note(ui, ABOUT_LISTS),
            Some(Err(problem)) => widgets::problems(ui, look, std::slice::from_ref(problem)),
            Some(Ok(lists)) => show_lists(ui, look, lists),
        }
    }
}

fn show_lists(ui: &mut Ui, look: Look<'_>, lists: &Lists) {
    let problems = lists.problems();
    if !problems.is_empty() {
        widgets::problems(ui, look, &problems);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show_rows(ui, ROW_HEIGHT, lists.lists.len(), |ui, shown| {
        for titled in &lists.lists[shown] {
            list_row(ui, titled);
        }
    });
}

/// Its title above as many of its words as fit.
fn list_row(ui: &mut Ui, titled: &TitledList) {
    let words = titled.list.as_ref().map_or(&[][..], |list| &list.words);
    let title = format!("{} ({})", bidi::in_order(&titled.title), counted(words.len(), "word"));
    let texts = words.iter().map(Word::text).collect::<Vec<_>>().join(", ");
    ui.allocate_ui(egui::vec2(ui.available_width(), ROW_HEIGHT), |ui| {
        ui.set_min_height(ROW_HEIGHT);
        ui.add(Label::new(RichText::new(title).font(bold(14.0))).truncate());
        ui.add(Label::new(RichText::new(bidi::in_order(&texts)).size(13.0).weak()).truncate());
    });
}
