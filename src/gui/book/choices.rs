//! The right pane: the book's front matter, design, paper and cover.

use egui::Ui;

use super::BookEditor;
use crate::book::BookEdit;
use crate::gui::request::{Purpose, Request};
use crate::gui::theme::Look;
use crate::gui::widgets::{self, caption, field, tick};
use crate::scene::Paper;
use crate::scene::book::{Binding, Design};

/// The usual sizes of puzzle books and paperbacks, in inches.
const TRIMS: [(f32, f32); 7] =
    [(8.5, 11.0), (8.0, 10.0), (7.0, 10.0), (6.0, 9.0), (5.5, 8.5), (5.0, 8.0), (8.5, 8.5)];

impl BookEditor {
    pub(super) fn choices(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        let (mut binding, mut options) = (self.book.binding().clone(), self.book.options().clone());
        egui::ScrollArea::vertical().id_salt("book choices").auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 4.0);
            ui.spacing_mut().item_spacing.y = 3.0;
            field(ui, "Title", &mut binding.title, "");
            field(ui, "Subtitle", &mut binding.subtitle, "");
            field(ui, "Author", &mut binding.author, "");
            caption(ui, "Design");
            widgets::segments(
                ui,
                look,
                &mut binding.design,
                &Design::ALL.map(|design| (design, design.name())),
            );
            paper(ui, &mut options.paper);
            for (is_on, name) in [
                (&mut options.large_print, "Large print"),
                (&mut options.lower_case, "Lower-case letters"),
                (&mut binding.has_contents, "List of contents"),
                (&mut binding.has_instructions, "How to play"),
                (&mut options.keys, "Answer keys"),
                (&mut options.word_bank, "Word banks for crosswords"),
                (&mut options.ink_saver, "Save ink"),
            ] {
                tick(ui, is_on, name);
            }
            ui.add_space(4.0);
            if ui.add_enabled(self.has_puzzles(), egui::Button::new("Let the difficulty rise")).clicked() {
                requests.push(Request::RaiseDifficulty);
            }
            self.fonts.show(ui, &mut options.font, binding.design.font());
            field(ui, "Copyright notice", &mut binding.copyright, "The year and the author");
            field(ui, "ISBN", &mut binding.isbn, "");
            widgets::long_field(ui, "Back cover", &mut binding.blurb);
            tick(ui, &mut binding.is_on_cream, "Cream paper");
            cover_picture(ui, &mut binding, requests);
        });
        if binding != *self.book.binding() {
            requests.push(Request::Book(BookEdit::Bind(binding)));
        }
        if options != *self.book.options() {
            requests.push(Request::Book(BookEdit::Print(options)));
        }
    }
}

fn cover_picture(ui: &mut Ui, binding: &mut Binding, requests: &mut Vec<Request>) {
    if binding.picture.is_some() {
        if ui.button("Stop using my picture").clicked() {
            binding.picture = None;
        }
    } else if ui.button("Use my own picture…").clicked() {
        requests.push(Request::Pick(Purpose::CoverPicture));
    }
}

/// A usual size, or any that is typed.
fn paper(ui: &mut Ui, paper: &mut Paper) {
    let mut sizes = TRIMS.map(|(width, height)| Paper::of_inches(width, height)).to_vec();
    sizes.extend([Paper::A4, Paper::A5]);
    if !sizes.contains(paper) {
        sizes.push(*paper);
    }
    let name = |paper: Paper| match paper {
        Paper::A4 | Paper::A5 => paper.name(),
        _ => format!("{} × {} in", paper.inches().0, paper.inches().1),
    };
    caption(ui, "Page size");
    widgets::dropdown(ui, "Page size", paper, sizes.into_iter().map(|paper| (paper, name(paper))));
    let key = ui.make_persistent_id("typed size");
    let mut typed: String = ui.data(|data| data.get_temp(key)).unwrap_or_default();
    let response = widgets::other_field(ui, "Another size", &mut typed, "Or type one, such as 7.5x9.25");
    match typed.parse() {
        Ok(size) if response.changed() => *paper = size,
        Err(problem) if !typed.is_empty() && !response.has_focus() => {
            widgets::note(ui, problem.to_string());
        }
        _ => {}
    }
    ui.data_mut(|data| data.insert_temp(key, typed));
}
