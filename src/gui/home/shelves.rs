//! Everything there is to play.

use egui::{Align2, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::format::Opened;
use crate::game::Game;
use crate::generate::presets::{self, Daily};
use crate::generate::{Difficulty, Recipe, fresh_seed};
use crate::gui::request::{Purpose, Request};
use crate::gui::theme::{Look, bold, regular};
use crate::gui::{bidi, paint, theme_menu, widgets};
use crate::lexicon::Theme;
use crate::model::text::{clock, printable};
use crate::samples;
use crate::scene::board::Emphasis;
use crate::store::{Origin, Records, Store, Summary};

const MOST_CONTINUED: usize = 5;
/// How many of the latest saves are read in looking for unfinished ones.
const SAVES_READ: usize = 24;
const GAP: f32 = 14.0;

pub struct Shelves {
    today: chrono::NaiveDate,
    dailies: [Recipe; 3],
    unfinished: Vec<Summary>,
    samples: Vec<Game>,
    records: Records,
    theme: Theme,
    difficulty: Difficulty,
}

impl Shelves {
    pub fn new(store: &mut Store) -> Self {
        let worth_continuing = |(nth, saved): &(usize, Summary)| {
            !saved.game.is_solved() && (*nth == 0 || !saved.game.progress().is_untouched())
        };
        let unfinished =
            store.recent_games().take(SAVES_READ).enumerate().filter(worth_continuing).take(MOST_CONTINUED);
        let today = chrono::Local::now().date_naive();
        Self {
            today,
            dailies: Daily::ALL.map(|daily| daily.recipe(today)),
            unfinished: unfinished.map(|(_, saved)| saved).collect(),
            samples: samples::all().into_iter().map(Game::new).collect(),
            records: store.records(),
            theme: Theme::all()[0],
            difficulty: Difficulty::Standard,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let today = chrono::Local::now().date_naive();
        if today != self.today {
            (self.today, self.dailies) = (today, Daily::ALL.map(|daily| daily.recipe(today)));
        }
        heading(ui, &format!("Today, {}", today.format("%-d %B")));
        requests.extend(dailies(ui, look, &self.dailies));
        if !self.unfinished.is_empty() {
            heading(ui, "Continue");
            let about =
                |game: &Game| format!("{} · {}", game.tally_in_words(), clock(game.progress().millis / 1000));
            let chosen = shelf(
                ui,
                look,
                "Continue",
                self.unfinished.iter().map(|saved| (&saved.game, about(&saved.game))),
            );
            requests.extend(chosen.map(|nth| Request::Resume(self.unfinished[nth].path.clone())));
        }
        heading(ui, "Quick play");
        requests.extend(self.quick_play(ui, look));
        heading(ui, "Puzzles");
        let about = |game: &Game| {
            let ((rows, cols), hides) = (
                game.puzzle().size(),
                game.puzzle().as_search().is_some_and(|search| search.hidden_answer().is_some()),
            );
            format!(
                "{rows} × {cols} {}",
                if hides { "hidden answer".into() } else { game.puzzle().kind_name().to_lowercase() }
            )
        };
        let chosen = shelf(ui, look, "Play", self.samples.iter().map(|game| (game, about(game))));
        requests.extend(chosen.map(|nth| {
            Request::start(Opened::new(self.samples[nth].puzzle().clone(), Vec::new()), Origin::default())
        }));
        if !self.records.recent_files.is_empty() {
            heading(ui, "Recent files");
        }
        for path in &self.records.recent_files {
            let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
            let opened = ui
                .add(egui::Button::new(name).truncate())
                .on_hover_text(printable(&path.to_string_lossy()))
                .clicked();
            requests.extend(opened.then(|| Request::Use(Purpose::Puzzle, vec![path.clone()])));
        }
        if !self.records.best_times.is_empty() {
            heading(ui, "Best times");
        }
        self.records
            .best_times
            .iter()
            .for_each(|(class, &seconds)| _ = ui.label(format!("{class}: {}", clock(seconds))));
    }

    fn quick_play(&mut self, ui: &mut Ui, look: Look<'_>) -> Option<Request> {
        let mut play = false;
        widgets::card(look).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                let width = ui.available_width() - 90.0;
                ui.allocate_ui(vec2((width * 0.38).min(260.0), 32.0), |ui| {
                    self.theme = theme_menu::dropdown(ui, self.theme.title()).unwrap_or(self.theme);
                });
                ui.allocate_ui(vec2((width * 0.6).min(420.0), 32.0), |ui| {
                    widgets::difficulty(ui, look, &mut self.difficulty)
                });
                play = widgets::button_row(ui, |ui| widgets::primary(ui, look, "Play")).clicked();
            });
        });
        play.then(|| Request::Make(Box::new(presets::quick_play(self.theme, self.difficulty, fresh_seed()))))
    }
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(16.0);
    ui.label(RichText::new(text).font(bold(17.0)));
}

/// A card that is one button. Returns its area, and whether it was pressed.
fn tile(ui: &mut Ui, look: Look<'_>, size: egui::Vec2, name: &str) -> (Rect, bool) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    let stroke = if response.hovered() || response.has_focus() {
        Stroke::new(2.0, look.palette.accent)
    } else {
        Stroke::new(1.0, look.palette.rule)
    };
    ui.painter().rect(rect, 12.0, look.palette.card, stroke, StrokeKind::Inside);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    (rect, response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked())
}

/// A title and a line under it, each cut to the width.
fn legend(ui: &Ui, look: Look<'_>, space: Rect, title: &str, about: &str) {
    for (text, font, colour, y) in
        [(title, bold(14.5), look.palette.ink, 0.0), (about, regular(12.5), look.palette.soft_ink, 21.0)]
    {
        ui.painter().galley(
            space.min + vec2(0.0, y),
            bidi::line(ui.painter(), text, font, space.width()),
            colour.into(),
        );
    }
}

fn dailies(ui: &mut Ui, look: Look<'_>, recipes: &[Recipe]) -> Option<Request> {
    let size = vec2(((ui.available_width() - 2.0 * GAP) / 3.0).floor(), 76.0);
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for (nth, (daily, recipe)) in Daily::ALL.into_iter().zip(recipes).enumerate() {
            let (rect, pressed) = tile(ui, look, size, daily.name());
            let side = recipe.size.map_or(0, |(side, _)| side);
            let badge = Rect::from_center_size(rect.left_center() + vec2(38.0, 0.0), vec2(46.0, 46.0));
            let pen = look.palette.pen(nth);
            ui.painter().rect(
                badge,
                if daily == Daily::Search { 23.0 } else { 8.0 },
                pen.faded(look.palette.tint),
                Stroke::new(1.5, pen),
                StrokeKind::Inside,
            );
            ui.painter().text(
                badge.center(),
                Align2::CENTER_CENTER,
                format!("{side}×{side}"),
                bold(12.0),
                look.palette.ink.into(),
            );
            let about =
                recipe.theme().map_or(if side < 10 { "A few minutes" } else { "A full grid" }, Theme::title);
            legend(
                ui,
                look,
                Rect::from_min_max(rect.min + vec2(72.0, 19.0), rect.max - vec2(6.0, 0.0)),
                daily.name(),
                about,
            );
            chosen = chosen.take().or(pressed.then(|| Request::Make(Box::new(recipe.clone()))));
        }
    });
    chosen
}

/// Thumbnails in rows. Returns the one that was pressed.
fn shelf<'a>(
    ui: &mut Ui,
    look: Look<'_>,
    verb: &str,
    games: impl Iterator<Item = (&'a Game, String)>,
) -> Option<usize> {
    let across = ((ui.available_width() + GAP) / 190.0).floor().max(2.0);
    let width = ((ui.available_width() + GAP) / across - GAP).floor();
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for (nth, (game, about)) in games.enumerate() {
            let (rect, pressed) =
                tile(ui, look, vec2(width, width + 44.0), &format!("{verb} {}", game.puzzle().heading()));
            chosen = chosen.or(pressed.then_some(nth));
            if ui.is_rect_visible(rect) {
                let board = paint::fitted(
                    game,
                    Rect::from_min_size(rect.min, vec2(width, width)).shrink(14.0),
                    look.palette,
                );
                paint::board(ui.painter(), &board, game, Emphasis { glow: 1.0, ..Emphasis::default() });
                legend(
                    ui,
                    look,
                    Rect::from_min_size(rect.min + vec2(14.0, width - 6.0), vec2(width - 24.0, 40.0)),
                    game.puzzle().heading(),
                    &about,
                );
            }
        }
    });
    chosen
}
