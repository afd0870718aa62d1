//! The built-in themes, by group and searchable.

use egui::{Button, Popup, PopupCloseBehavior, Response, RichText, TextEdit, Ui, vec2};

use super::{icons, widgets};
use crate::lexicon::Theme;

const WIDTH: f32 = 300.0;

/// A drop-down that shows `current`. Returns the theme that was just picked.
pub fn dropdown(ui: &mut Ui, current: &str) -> Option<Theme> {
    let size = vec2(ui.available_width().min(WIDTH), 28.0);
    let button = ui.add(Button::new(current).right_text("   ").min_size(size).truncate());
    widgets::name(&button, &format!("Theme: {current}"));
    icons::chevron(
        ui.painter(),
        button.rect.right_center() - vec2(19.0, 0.0),
        egui::Vec2::DOWN,
        ui.visuals().text_color(),
    );
    under(&button)
}

/// The menu that a button opens. Returns the theme that was just picked.
pub fn under(button: &Response) -> Option<Theme> {
    let menu = Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).width(WIDTH);
    menu.show(|ui| contents(ui, button))?.inner
}

fn contents(ui: &mut Ui, button: &Response) -> Option<Theme> {
    let key = button.id.with("query");
    let mut query: String =
        ui.data(|data| data.get_temp(key)).filter(|_| !button.clicked()).unwrap_or_default();
    let search =
        ui.add(TextEdit::singleline(&mut query).hint_text("Search themes").margin(6).desired_width(WIDTH));
    widgets::name(&search, "Search themes");
    let themes = Theme::search(&query);
    let is_entered = search.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let entered = if is_entered { themes.first().copied() } else { None };
    if !widgets::is_focus_inside(ui) {
        search.request_focus();
    }
    ui.data_mut(|data| data.insert_temp(key, query));
    let height = (ui.ctx().content_rect().height() * 0.4).min(380.0);
    let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
    let clicked = area.show(ui, |ui| list(ui, &themes)).inner;
    let picked = entered.or(clicked);
    if picked.is_some() {
        ui.close();
    }
    picked
}

/// Returns the one that was clicked.
fn list(ui: &mut Ui, themes: &[Theme]) -> Option<Theme> {
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.x) = (0.0, 8.0);
    let mut clicked = None;
    for group in themes.chunk_by(|a, b| a.group() == b.group()) {
        ui.add_space(6.0);
        widgets::caption(ui, group[0].group_name());
        for &theme in group {
            let audience = RichText::new(theme.audience()).size(12.5).weak();
            let item = ui.add(Button::new(theme.title()).right_text(audience));
            widgets::name(&item, theme.title());
            if item.clicked() {
                clicked.get_or_insert(theme);
            }
        }
    }
    if themes.is_empty() {
        widgets::note(ui, "No theme matches.");
    }
    clicked
}
