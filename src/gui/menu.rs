//! The menu bar, and which commands apply just now.

use egui::{Button, Ui};

use super::command::{Command, MENUS};
use super::request::Request;
use super::theme::TEXT_SIZES;
use super::window::{Screen, Window};
use crate::game::Game;
use crate::store::{ListMode, Settings};

/// The setting that a command switches on and off.
pub fn switch(command: Command, settings: &mut Settings) -> Option<&mut bool> {
    Some(match command {
        Command::AutoCheck => &mut settings.auto_check,
        Command::SkipFilled => &mut settings.skip_filled,
        Command::HighContrast => &mut settings.high_contrast,
        Command::LargePrint => &mut settings.large_print,
        Command::LowerCase => &mut settings.lower_case,
        Command::Labels => &mut settings.labels,
        Command::ReducedMotion => &mut settings.reduced_motion,
        _ => return None,
    })
}

impl Window {
    pub(super) fn game_in_view(&self) -> Option<&Game> {
        self.play.as_ref().filter(|_| matches!(self.screen, Screen::Play)).map(|play| &play.game)
    }

    /// `None` for a command that belongs to the other kind of puzzle, and is left out of the menus.
    pub(super) fn is_enabled(&self, command: Command) -> Option<bool> {
        use Command as C;
        let game = self.game_in_view();
        let (search, crossword) = (
            game.and_then(|game| game.puzzle().as_search()),
            game.and_then(|game| game.puzzle().as_crossword()),
        );
        let unsolved = game.is_some_and(|game| !game.is_solved());
        let can_help = unsolved && crossword.is_none_or(|crossword| crossword.no_checking().is_none());
        Some(match command {
            C::Save | C::ExportPicture | C::CopyPicture | C::ExportPages | C::Print => {
                self.subject().is_some()
            }
            C::Undo => game.is_some_and(Game::can_undo),
            C::Redo => game.is_some_and(Game::can_redo),
            C::AddWord | C::RemoveWord | C::Shuffle => search.is_some(),
            C::Hint | C::ShowSolution => can_help,
            C::Pause => unsolved,
            C::Restart | C::ZoomIn | C::ZoomOut | C::ZoomToFit => game.is_some(),
            C::List(mode) => {
                search?.words().iter().any(|word| word.clue().is_some()) || mode != ListMode::Clues
            }
            C::Check(_) | C::Reveal(_) | C::AutoCheck => crossword.map(|_| can_help)?,
            C::Pencil | C::Rebus | C::SkipFilled => crossword.map(|_| unsolved)?,
            C::LargerText => self.settings.text_size < *TEXT_SIZES.end(),
            C::SmallerText => self.settings.text_size > *TEXT_SIZES.start(),
            _ => true,
        })
    }

    fn is_ticked(&self, command: Command) -> bool {
        match command {
            Command::List(mode) => self.settings.list_mode == mode,
            Command::Look(appearance) => self.settings.appearance == appearance,
            Command::Pencil => self.game_in_view().is_some_and(|game| game.typing.pencil),
            Command::Pause => self.play.as_ref().is_some_and(|play| play.paused),
            _ => switch(command, &mut self.settings.clone()).is_some_and(|on| *on),
        }
    }

    pub(super) fn menu_bar(&self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let roomy = |style: &mut egui::Style| {
            egui::containers::menu::menu_style(style);
            (style.spacing.button_padding, style.spacing.item_spacing, style.spacing.interact_size.y) =
                (egui::vec2(10.0, 4.0), egui::vec2(2.0, 0.0), 26.0);
        };
        let wants_focus = ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::F10));
        egui::MenuBar::new().style(roomy).config(egui::containers::menu::MenuConfig::new().style(roomy)).ui(
            ui,
            |ui| {
                for (nth, (title, groups)) in MENUS.into_iter().enumerate() {
                    let height = ui.ctx().content_rect().height() - 60.0;
                    let menu = ui.menu_button(title, |ui| {
                        egui::ScrollArea::vertical()
                            .max_height(height)
                            .min_scrolled_height(height)
                            .show(ui, |ui| self.menu(ui, groups, requests));
                    });
                    if nth == 0 && wants_focus {
                        menu.response.request_focus();
                    }
                }
            },
        );
    }

    fn menu(&self, ui: &mut Ui, groups: &[&[Command]], requests: &mut Vec<Request>) {
        ui.set_min_width(270.0);
        let shown = groups.iter().map(|group| {
            group.iter().filter_map(|&command| Some((command, self.is_enabled(command)?))).collect::<Vec<_>>()
        });
        for (nth, group) in shown.filter(|group| !group.is_empty()).enumerate() {
            if nth > 0 {
                ui.add(egui::Separator::default().spacing(9.0));
            }
            for (command, enabled) in group {
                let keys = command
                    .shortcut()
                    .map(|shortcut| ui.ctx().format_shortcut(&shortcut))
                    .unwrap_or_default();
                let ticked = self.is_ticked(command);
                let response = ui.add_enabled(
                    enabled,
                    Button::new(command.label()).shortcut_text(if ticked { "✓" } else { &keys }),
                );
                let role = if ticked { egui::Role::MenuItemCheckBox } else { egui::Role::MenuItem };
                response.widget_info(|| egui::WidgetInfo {
                    selected: ticked.then_some(true),
                    ..egui::WidgetInfo::labeled(role, enabled, command.label())
                });
                if response.clicked() {
                    requests.push(Request::Command(command));
                    ui.close();
                }
            }
        }
    }
}
