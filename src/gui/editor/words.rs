//! The left pane: where the words come from and how they were read, above their table.

use egui::{Align, Frame, Layout, Margin, RichText, Ui};

use super::Editor;
use crate::format::Import;
use crate::generate::Source;
use crate::gui::request::{Purpose, Request};
use crate::gui::theme::{Look, bold};
use crate::gui::{bidi, theme_menu, widgets};
use crate::model::text::counted;

const RANDOM_WORDS: usize = 20;
/// The rest are in the dialog that Change opens.
const MOST_DOUBTS_SHOWN: usize = 2;

impl Editor {
    pub(super) fn words(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        ui.horizontal(|ui| {
            ui.label(RichText::new(counted(self.rows.len(), "word")).font(bold(17.0)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                ui.spacing_mut().button_padding.x = 9.0;
                requests.extend(import_menu(ui));
                if let Some(theme) = theme_menu::under(&ui.button("Theme")) {
                    requests.push(Request::choose(move |recipe| recipe.source = Source::Theme(theme)));
                }
            });
        });
        requests.extend(self.reading_line(ui, look));
        self.table(ui, look, requests);
    }

    fn reading_line(&self, ui: &mut Ui, look: Look<'_>) -> Option<Request> {
        let list = self.list.as_ref()?;
        let import = list.import.as_ref().ok()?;
        let is_pressed =
            if look.is_short { reading_link(ui, look, import) } else { reading_box(ui, look, import) };
        is_pressed.then(|| Request::ShowReading(Box::new(list.clone())))
    }
}

/// Returns whether it was pressed.
fn reading_link(ui: &mut Ui, look: Look<'_>, import: &Import) -> bool {
    let doubts = match import.list.warnings.len() {
        0 => String::new(),
        count => format!(": {}", counted(count, "warning")),
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::link(ui, look, &format!("See how the list was read{doubts}")).clicked()
}

/// Returns whether Change was pressed.
fn reading_box(ui: &mut Ui, look: Look<'_>, import: &Import) -> bool {
    let warnings = &import.list.warnings;
    let mut lines = vec![import.summary()];
    lines.extend(warnings.iter().take(MOST_DOUBTS_SHOWN).map(widgets::in_words));
    if warnings.len() > MOST_DOUBTS_SHOWN {
        lines.push(format!("And {} more.", warnings.len() - MOST_DOUBTS_SHOWN));
    }
    let fill =
        if warnings.is_empty() { look.palette.soft_ink.faded(0.1) } else { look.palette.glow.faded(0.28) };
    let frame = Frame::new().fill(fill.into()).corner_radius(8).inner_margin(Margin::symmetric(10, 7));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, 0.0);
        for line in lines {
            widgets::announce(&ui.label(RichText::new(bidi::quotations_in_order(&line)).size(13.0)));
        }
        import.reading.is_some() && widgets::link(ui, look, "Change").clicked()
    });
    shown.inner
}

fn import_menu(ui: &mut Ui) -> Option<Request> {
    let menu = egui::Popup::menu(&ui.button("Paste or import")).gap(4.0).show(|ui| {
        widgets::as_menu(ui);
        let [pastes, opens, draws] =
            ["Paste a list", "From a file…", "Words at random"].map(|item| widgets::menu_item(ui, item));
        if pastes {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
        }
        if opens {
            Some(Request::Pick(Purpose::WordList))
        } else if draws {
            let random = Source::Random { count: RANDOM_WORDS, proper_nouns: false };
            Some(Request::choose(|recipe| recipe.source = random))
        } else {
            None
        }
    });
    menu?.inner
}
