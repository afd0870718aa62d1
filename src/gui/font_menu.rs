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
        font.take_if(|name| name == unchosen);
        let names = [USUAL, EARLY_READER].into_iter().chain(self.installed.iter().map(String::as_str));
        widgets::caption(ui, "Font");
        widgets::dropdown(ui, "Font", font, names.map(choice));
    }
}
