//! The left pane: where the words come from and how they were read, above their table.

use egui::{Align, Frame, Layout, Margin, RichText, Ui};

use super::Editor;
use crate::format::WordList;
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
                let theme = theme_menu::under(&ui.button("Theme"));
                requests.extend(
                    theme.map(|theme| Request::choose(move |recipe| recipe.source = Source::Theme(theme))),
                );
            });
        });
        requests.extend(self.reading_line(ui, look));
        self.table(ui, look, requests);
    }

    fn reading_line(&self, ui: &mut Ui, look: Look<'_>) -> Option<Request> {
        let list = self.list.as_ref()?;
        let import = list.import.as_ref().ok()?;
        let WordList { warnings, .. } = &import.list;
        if look.is_short {
            let doubts = if warnings.is_empty() {
                String::new()
            } else {
                format!(": {}", counted(warnings.len(), "warning"))
            };
            ui.spacing_mut().item_spacing.y = 2.0;
            let link = widgets::link(ui, look, &format!("See how the list was read{doubts}"));
            return link.clicked().then(|| Request::ShowReading(Box::new(list.clone())));
        }
        let fill = if warnings.is_empty() {
            look.palette.soft_ink.faded(0.1)
        } else {
            look.palette.glow.faded(0.28)
        };
        let frame = Frame::new().fill(fill.into()).corner_radius(8).inner_margin(Margin::symmetric(10, 7));
        let shown = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, 0.0);
            let doubts = warnings.iter().take(MOST_DOUBTS_SHOWN).map(widgets::in_words);
            let more = warnings
                .len()
                .checked_sub(MOST_DOUBTS_SHOWN + 1)
                .map(|others| format!("And {} more.", others + 1));
            for line in [import.summary()].into_iter().chain(doubts).chain(more) {
                widgets::announce(&ui.label(RichText::new(bidi::quotations_in_order(&line)).size(13.0)));
            }
            import.reading.is_some() && widgets::link(ui, look, "Change").clicked()
        });
        shown.inner.then(|| Request::ShowReading(Box::new(list.clone())))
    }
}

fn import_menu(ui: &mut Ui) -> Option<Request> {
    let menu = egui::Popup::menu(&ui.button("Paste or import")).gap(4.0).show(|ui| {
        widgets::as_menu(ui);
        let [pastes, opens, draws] =
            ["Paste a list", "From a file…", "Words at random"].map(|item| widgets::menu_item(ui, item));
        if pastes {
            ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
        }
        let random = Source::Random { count: RANDOM_WORDS, proper_nouns: false };
        opens
            .then_some(Request::Pick(Purpose::WordList))
            .or(draws.then(|| Request::choose(|recipe| recipe.source = random)))
    });
    menu?.inner
}
