//! The built-in fonts, and the system's once they have been found.

use egui::Ui;

use super::task::Task;
use super::widgets;
use crate::scene::typefaces::{EARLY_READER, Typeface, USUAL};

pub struct FontMenu {
    search: Option<Task<Vec<String>>>,
    installed: Vec<String>,
}

impl FontMenu {
    pub fn new(ctx: &egui::Context) -> Self {
        Self { search: Some(Task::spawn(ctx, |_| Ok(Typeface::installed_names()))), installed: Vec::new() }
    }

    /// `unchosen` is the font that serves if none is chosen, unless that is the usual one.
    pub fn show(&mut self, ui: &mut Ui, font: &mut Option<String>, unchosen: Option<&str>) {
        if let Some(Ok(names)) = Task::finish(&mut self.search) {
            self.installed = names;
        }
        let unchosen = unchosen.unwrap_or(USUAL);
        let choice = |name: &str| {
            let label =
                if name == EARLY_READER { format!("{name}, for early readers") } else { name.to_owned() };
            ((name != unchosen).then(|| name.to_owned()), label)
        };
        let names = [USUAL, EARLY_READER].into_iter().chain(self.installed.iter().map(String::as_str));
        // Only the user may change `font`: in a book each change is an edit, which Undo would bring on again.
        let now = font.clone().filter(|name| name != unchosen);
        let mut shown = now.clone();
        widgets::caption(ui, "Font");
        widgets::dropdown(ui, "Font", &mut shown, names.map(choice));
        if shown != now {
            *font = shown;
        }
    }
}
