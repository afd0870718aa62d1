//! The menus: in a bar, or in a dialog where the window has no room for one.

use egui::{Button, Ui};

use super::Window;
use crate::gui::command::{Command, MENUS};
use crate::gui::request::Request;
use crate::gui::theme::Look;
use crate::gui::{icons, widgets};

impl Window {
    pub(super) fn menu_bar(&self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let wants_focus = ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::F10));
        egui::MenuBar::new().style(roomy).config(egui::containers::menu::MenuConfig::new().style(roomy)).ui(
            ui,
            |ui| {
                for (nth, (title, groups)) in MENUS.into_iter().enumerate() {
                    let height = ui.ctx().content_rect().height() - 60.0;
                    let menu = ui.menu_button(title, |ui| {
                        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(
                            ui,
                            |ui| {
                                if let Some(command) = self.menu(ui, groups) {
                                    requests.push(Request::Command(command));
                                    ui.close();
                                }
                            },
                        );
                    });
                    if nth == 0 && wants_focus {
                        menu.response.request_focus();
                    }
                }
            },
        );
    }

    /// Shows the menu with this index. Returns the one to show next, unless the dialog has closed.
    pub(super) fn menu_dialog(
        &self,
        ctx: &egui::Context,
        look: Look<'_>,
        mut open: usize,
        requests: &mut Vec<Request>,
    ) -> Option<usize> {
        let shown = widgets::modal(ctx, look, "menus", 420.0, |ui| {
            let titles: Vec<_> = MENUS.into_iter().map(|(title, _)| title).enumerate().collect();
            widgets::segments(ui, look, &mut open, &titles);
            let height = widgets::body_height(ctx, look).min(420.0);
            let area =
                egui::ScrollArea::vertical().id_salt(open).max_height(height).min_scrolled_height(height);
            let chosen = area.auto_shrink(false).show(ui, |ui| {
                roomy(ui.style_mut());
                ui.with_layout(egui::Layout::top_down_justified(egui::Align::LEFT), |ui| {
                    self.menu(ui, MENUS[open].1)
                })
                .inner
            });
            requests.extend(chosen.inner.map(Request::Command));
            let close = widgets::button_row(ui, |ui| ui.button("Close"));
            widgets::keep_focus_inside(ui, &close);
            chosen.inner.is_none() && !close.clicked()
        });
        (shown.inner && !shown.should_close()).then_some(open)
    }

    /// Returns the command that was chosen.
    fn menu(&self, ui: &mut Ui, groups: &[&[Command]]) -> Option<Command> {
        ui.set_min_width(290.0);
        let mut chosen = None;
        let shown = groups.iter().map(|group| {
            group.iter().filter_map(|&command| Some((command, self.is_enabled(command)?))).collect::<Vec<_>>()
        });
        for (nth, group) in shown.filter(|group| !group.is_empty()).enumerate() {
            if nth > 0 {
                ui.add(egui::Separator::default().spacing(9.0));
            }
            for (command, enabled) in group {
                let ticked = self.is_ticked(command);
                let item = Button::new(("    ", command.label())).shortcut_text(command.keys(ui.ctx()));
                let response = ui.add_enabled(enabled, item);
                if ticked {
                    icons::tick(
                        ui.painter(),
                        response.rect.left_center() + egui::vec2(17.0, 0.0),
                        ui.visuals().hyperlink_color,
                    );
                }
                if response.gained_focus() {
                    response.scroll_to_me(None);
                }
                let role = if ticked { egui::Role::MenuItemCheckBox } else { egui::Role::MenuItem };
                response.widget_info(|| egui::WidgetInfo {
                    selected: ticked.then_some(true),
                    ..egui::WidgetInfo::labeled(role, enabled, command.label())
                });
                if response.clicked() {
                    chosen = Some(command);
                }
            }
        }
        chosen
    }
}

fn roomy(style: &mut egui::Style) {
    egui::containers::menu::menu_style(style);
    (style.spacing.button_padding, style.spacing.item_spacing, style.spacing.interact_size.y) =
        (egui::vec2(10.0, 4.0), egui::vec2(2.0, 0.0), 26.0);
}
