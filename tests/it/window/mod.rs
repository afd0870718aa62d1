//! The window without a display, driven through its accessibility tree.

mod circling;
mod files;
mod making;
mod typing;

use std::path::{Path, PathBuf};

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::Queryable;
use wordloom::program::Window;
use wordloom::{Game, Pos};

pub struct App {
    harness: egui_kittest::Harness<'static, Window>,
}

impl App {
    fn start(home: &Path, file: Option<PathBuf>) -> Self {
        let builder = egui_kittest::Harness::builder()
            .with_size([1120.0, 780.0])
            .with_step_dt(0.02)
            .allow_missing_glyphs();
        let mut app =
            Self { harness: builder.build_eframe(|setup| Window::new(&setup.egui_ctx, home.into(), file)) };
        app.settle();
        app
    }

    fn settle(&mut self) {
        self.harness.run_steps(4);
    }

    fn game(&self) -> &Game {
        self.harness.state().game().unwrap()
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |app| app.shows(text));
    }

    /// Waits for work on another thread.
    fn wait_until(&mut self, what: &str, has_happened: impl Fn(&Self) -> bool) {
        for _ in 0..6000 {
            self.harness.step();
            if has_happened(self) {
                return self.settle();
            }
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        panic!("{what:?} never appeared in {:#?}", self.harness.root());
    }

    fn cell(&self, pos: Pos) -> egui::Rect {
        self.harness.get_by_label_contains(&format!("{pos}: ")).rect()
    }

    fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().unwrap().click_accesskit();
        self.settle();
    }

    fn menu(&mut self, menu: &str, item: &str) {
        self.harness.get_all_by_label(menu).next().unwrap().click();
        self.settle();
        self.click(item);
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)]
            .into_iter()
            .for_each(|event| self.send([event]));
    }

    fn circle(&mut self, word: usize) {
        let span = crate::support::search(self.game().puzzle()).key(word).unwrap();
        self.drag(self.cell(span.start()).center(), self.cell(span.end()).center());
    }

    /// Answers the typed-path dialog.
    fn open(&mut self, path: &Path) {
        self.key(Modifiers::COMMAND, Key::L);
        self.send([Event::Text(path.display().to_string())]);
        self.key(Modifiers::NONE, Key::Enter);
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}
