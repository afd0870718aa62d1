//! The menu bar.

use egui::{Button, Ui};

use super::Window;
use crate::gui::command::{Command, MENUS};
use crate::gui::request::Request;

impl Window {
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
