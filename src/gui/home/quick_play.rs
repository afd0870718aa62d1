//! A new puzzle from two or three choices.

use egui::{Ui, vec2};

use crate::generate::presets::{self, Daily};
use crate::generate::{Difficulty, Recipe, Style, fresh_seed};
use crate::gui::theme::Look;
use crate::gui::{theme_menu, widgets};
use crate::lexicon::Theme;

/// The least width for the choices in one row.
const ONE_ROW: f32 = 860.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grid {
    Mini,
    Full(Style),
}

/// Of the three choices.
struct Widths {
    kind: f32,
    level: f32,
    theme: f32,
}

pub struct QuickPlay {
    is_crossword: bool,
    theme: Theme,
    difficulty: Difficulty,
    grid: Grid,
}

impl QuickPlay {
    pub fn new() -> Self {
        Self {
            is_crossword: false,
            theme: Theme::all()[0],
            difficulty: Difficulty::Standard,
            grid: Grid::Mini,
        }
    }

    /// Returns the recipe, once Play is pressed.
    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>) -> Option<Recipe> {
        let card = widgets::card(look).show(ui, |ui| {
            ui.set_width(ui.available_width());
            if ui.available_width() >= ONE_ROW {
                let widths = Widths { kind: 220.0, level: 330.0, theme: 210.0 };
                ui.horizontal(|ui| self.choices(ui, look, widths)).inner
            } else {
                let whole = ui.available_width();
                self.choices(ui, look, Widths { kind: whole, level: whole, theme: whole })
            }
        });
        card.inner.then(|| self.recipe(fresh_seed()))
    }

    /// Returns whether Play was pressed.
    fn choices(&mut self, ui: &mut Ui, look: Look<'_>, widths: Widths) -> bool {
        ui.allocate_ui(vec2(widths.kind, 32.0), |ui| {
            widgets::segments(
                ui,
                look,
                &mut self.is_crossword,
                &[(false, "Word search"), (true, "Crossword")],
            );
        });
        ui.allocate_ui(vec2(widths.level, 32.0), |ui| {
            if self.is_crossword {
                let full = Style::ALL.map(|style| (Grid::Full(style), style.name()));
                widgets::segments(ui, look, &mut self.grid, &[&[(Grid::Mini, "Mini")][..], &full].concat());
            } else {
                let levels = Difficulty::ALL.map(|level| (level, level.name()));
                widgets::segments(ui, look, &mut self.difficulty, &levels);
            }
        });
        if !self.is_crossword || self.grid == Grid::Full(Style::Freeform) {
            ui.allocate_ui(vec2(widths.theme, 30.0), |ui| {
                self.theme = theme_menu::dropdown(ui, self.theme.title()).unwrap_or(self.theme);
            });
        }
        let play = widgets::button_row(ui, |ui| widgets::primary(ui, look, "Play"));
        widgets::name(&play, "Quick play");
        play.clicked()
    }

    fn recipe(&self, seed: u64) -> Recipe {
        match self.grid {
            _ if !self.is_crossword => presets::quick_play(self.theme, self.difficulty, seed),
            Grid::Mini => presets::dense(Style::American, Daily::Mini.side(), seed),
            Grid::Full(Style::Freeform) => presets::free_form(self.theme, seed),
            Grid::Full(style) => presets::dense(style, Daily::Crossword.side(), seed),
        }
    }
}
