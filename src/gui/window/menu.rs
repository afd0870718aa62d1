//! The menus: in a bar, or in a dialog where the window has no room for one.

use egui::{Button, Ui};

use super::Window;
use crate::gui::command::{Command, MENUS};
use crate::gui::request::Request;
use crate::gui::theme::Look;
use crate::gui::{icons, widgets};

const MENU_WIDTH: f32 = 290.0;
/// How much of the window's height an open menu leaves, for the bar and a margin.
const HEIGHT_LEFT_FREE: f32 = 60.0;
const DIALOG_WIDTH: f32 = 420.0;
const TALLEST_IN_DIALOG: f32 = 420.0;
const GROUP_GAP: f32 = 9.0;
const ITEM_HEIGHT: f32 = 26.0;
/// From an item's left edge to the middle of its tick.
const TICK_INSET: f32 = 17.0;

impl Window {
    pub(super) fn menu_bar(&self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let wants_focus = ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::F10));
        let config = egui::containers::menu::MenuConfig::new().style(roomy);
        egui::MenuBar::new().style(roomy).config(config).ui(ui, |ui| {
            for (nth, (title, groups)) in MENUS.into_iter().enumerate() {
                let menu = ui.menu_button(title, |ui| self.drop_down(ui, groups, requests));
                if nth == 0 && wants_focus {
                    menu.response.request_focus();
                }
            }
        });
    }

    fn drop_down(&self, ui: &mut Ui, groups: &[&[Command]], requests: &mut Vec<Request>) {
        let height = ui.ctx().content_rect().height() - HEIGHT_LEFT_FREE;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            if let Some(command) = self.menu(ui, groups) {
                requests.push(Request::Command(command));
                ui.close();
            }
        });
    }

    /// Shows the menu with this index. Returns the one to show next, unless the dialog has closed.
    pub(super) fn menu_dialog(
        &self,
        ctx: &egui::Context,
        look: Look<'_>,
        mut open: usize,
        requests: &mut Vec<Request>,
    ) -> Option<usize> {
        let shown = widgets::modal(ctx, look, "menus", DIALOG_WIDTH, |ui| {
            let titles: Vec<_> = MENUS.into_iter().map(|(title, _)| title).enumerate().collect();
            widgets::segments(ui, look, &mut open, &titles);
            let height = widgets::body_height(ctx, look).min(TALLEST_IN_DIALOG);
            let area =
                egui::ScrollArea::vertical().id_salt(open).max_height(height).min_scrolled_height(height);
            let chosen = area.auto_shrink(false).show(ui, |ui| {
                roomy(ui.style_mut());
                ui.with_layout(egui::Layout::top_down_justified(egui::Align::LEFT), |ui| {
                    self.menu(ui, MENUS[open].1)
                })
                .inner
            });
            if let Some(command) = chosen.inner {
                requests.push(Request::Command(command));
            }
            let close = widgets::button_row(ui, |ui| ui.button("Close"));
            widgets::keep_focus_inside(ui, &close);
            chosen.inner.is_none() && !close.clicked()
        });
        (shown.inner && !shown.should_close()).then_some(open)
    }

    /// Returns the command that was chosen.
    fn menu(&self, ui: &mut Ui, groups: &[&[Command]]) -> Option<Command> {
        ui.set_min_width(MENU_WIDTH);
        let mut chosen = None;
        let shown = groups.iter().map(|group| {
            group.iter().filter_map(|&command| Some((command, self.is_enabled(command)?))).collect::<Vec<_>>()
        });
        for (nth, group) in shown.filter(|group| !group.is_empty()).enumerate() {
            if nth > 0 {
                ui.add(egui::Separator::default().spacing(GROUP_GAP));
            }
            for (command, enabled) in group {
                if self.menu_item(ui, command, enabled) {
                    chosen = Some(command);
                }
            }
        }
        chosen
    }

    /// Returns whether it was chosen.
    fn menu_item(&self, ui: &mut Ui, command: Command, enabled: bool) -> bool {
        let ticked = self.is_ticked(command);
        let item = Button::new(("    ", command.label())).shortcut_text(command.keys(ui.ctx()));
        let response = ui.add_enabled(enabled, item);
        if ticked {
            icons::tick(
                ui.painter(),
                response.rect.left_center() + egui::vec2(TICK_INSET, 0.0),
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
        response.clicked()
    }
}

fn roomy(style: &mut egui::Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = egui::vec2(10.0, 4.0);
    style.spacing.item_spacing = egui::vec2(2.0, 0.0);
    style.spacing.interact_size.y = ITEM_HEIGHT;
}
