//! The left pane: the book's puzzles, sections and pages of text, in order.

use egui::{Align2, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::BookEditor;
use crate::book::{BookEdit, Part};
use crate::gui::request::{Purpose, Request};
use crate::gui::theme::{Look, bold, regular};
use crate::gui::{bidi, paint, widgets};
use crate::model::text::counted;
use crate::scene::book::Insert;

const ROW_HEIGHT: f32 = 28.0;
/// The most of the pane's height that the picked part's controls take.
const PICKED_SHARE: f32 = 0.6;

impl BookEditor {
    pub(super) fn parts(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        widgets::button_row(ui, |ui| {
            requests.extend(self.add_menu(ui));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.label(
                    egui::RichText::new(counted(self.book.documents().count(), "puzzle")).font(bold(17.0)),
                );
            });
        });
        if let Some(place) = self.picked {
            let foot = egui::Panel::bottom("picked part")
                .frame(egui::Frame::NONE.inner_margin(egui::Margin { top: 6, ..Default::default() }));
            let height = ui.available_height() * PICKED_SHARE;
            foot.resizable(false).show(ui, |ui| {
                let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                area.show(ui, |ui| requests.extend(self.picked_part(ui, place)));
            });
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = egui::ScrollArea::vertical().id_salt("parts").auto_shrink(false).min_scrolled_height(0.0);
        area.show_rows(ui, ROW_HEIGHT, self.book.parts().len(), |ui, shown| {
            if let Some(picked) = self.picked
                && std::mem::take(&mut self.seeks_picked)
            {
                ui.scroll_to_rect(widgets::row_rect(ui, picked, shown.start, ROW_HEIGHT), None);
            }
            let mut number = self.book.parts()[..shown.start].iter().filter_map(Part::document).count();
            for place in shown {
                if self.book.parts()[place].document().is_some() {
                    number += 1;
                }
                requests.extend(self.row(ui, look, place, number));
            }
        });
    }

    fn add_menu(&self, ui: &mut Ui) -> Option<Request> {
        let insert = |is_section, title: &str| {
            let part = Part::Insert(Insert { is_section, title: title.into(), text: String::new() });
            Request::Book(BookEdit::Add(self.place_for_new(), vec![part]))
        };
        let menu = egui::Popup::menu(&ui.button("Add")).gap(4.0).show(|ui| {
            widgets::as_menu(ui);
            let items = [
                ("Puzzles from lists or themes…", Request::OfferPuzzles(None)),
                ("Puzzles from files…", Request::Pick(Purpose::BookPuzzles)),
                ("A section", insert(true, "New section")),
                ("A page of text", insert(false, "New page")),
            ];
            items.map(|(name, request)| widgets::menu_item(ui, name).then_some(request))
        });
        menu?.inner.into_iter().flatten().next()
    }

    /// A double click on a puzzle edits it.
    fn row(&mut self, ui: &mut Ui, look: Look<'_>, place: usize, number: usize) -> Option<Request> {
        let part = &self.book.parts()[place];
        let palette = look.palette;
        let (title, font, kind) = match part {
            Part::Puzzle(document) => {
                let kind = match (document.puzzle(), document.recipe().search()) {
                    (None, _) => "No grid",
                    (_, Some(options)) => options.difficulty.name(),
                    (_, None) => "Crossword",
                };
                (format!("{number}. {}", part.title()), regular(14.0), kind)
            }
            Part::Insert(insert) => {
                (part.title(), bold(14.0), if insert.is_section { "Section" } else { "Text" })
            }
        };
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        let is_picked = self.picked == Some(place);
        response.widget_info(|| {
            WidgetInfo::selected(Role::ListItem, true, is_picked, format!("{title}: {kind}"))
        });
        if is_picked || response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, 6.0, palette.accent.faded(if is_picked { 0.16 } else { 0.07 }));
        }
        let is_gap = part.document().is_some_and(|document| document.puzzle().is_none());
        let ink = if is_gap { palette.error } else { palette.soft_ink };
        let label = ui.painter().text(
            rect.right_center() - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            kind,
            regular(12.0),
            ink.into(),
        );
        let galley = bidi::line(ui.painter(), &title, font, label.left() - rect.left() - 14.0);
        paint::text_from(ui.painter(), rect.left_center() + vec2(6.0, 0.0), galley, palette.ink);
        let request =
            (response.double_clicked() && part.document().is_some()).then_some(Request::EditPart(place));
        if response.clicked() {
            self.pick(Some(place));
        }
        request
    }

    fn picked_part(&self, ui: &mut Ui, place: usize) -> Option<Request> {
        let part = &self.book.parts()[place];
        let count = self.book.parts().len();
        // As the user counts, from 1.
        let mut position = place + 1;
        let mut edit = None;
        let mut is_to_edit = false;
        ui.horizontal(|ui| {
            is_to_edit = part.document().is_some() && ui.button("Edit puzzle").clicked();
            if ui.button("Remove").clicked() {
                edit = Some(BookEdit::Remove(place));
            }
            ui.spacing_mut().item_spacing.x = 0.0;
            for (name, heading, to) in [("Move up", Vec2::UP, place), ("Move down", Vec2::DOWN, place + 2)] {
                let (_, rect) = ui.allocate_space(vec2(24.0, 28.0));
                if widgets::chevron_button(ui, rect, name, heading, (1..=count).contains(&to)) {
                    position = to;
                }
            }
        });
        widgets::number(ui, "Place in the list", &mut position, 1..=count);
        if position != place + 1 {
            edit = Some(BookEdit::Move { from: place, to: position - 1 });
        }
        if let Part::Insert(insert) = part {
            let mut typed = insert.clone();
            widgets::field(ui, "Heading", &mut typed.title, "");
            widgets::long_field(ui, "Text", &mut typed.text);
            if edit.is_none() && typed != *insert {
                edit = Some(BookEdit::Replace(place, Part::Insert(typed)));
            }
        }
        edit.map(Request::Book).or(is_to_edit.then_some(Request::EditPart(place)))
    }
}
