//! The window without a display, driven through its accessibility tree.

mod books;
mod circling;
mod files;
mod layout;
mod making;
mod progress;
mod setting;
mod sharing;
mod typing;

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use wordloom::program::Window;
use wordloom::{Axis, Game, Pos, Puzzle};

/// Work on another thread is given this many frames, each followed by a pause: half a minute or more.
const MOST_WAITING_FRAMES: usize = 6000;
const PAUSE: Duration = Duration::from_millis(5);

pub struct App {
    harness: egui_kittest::Harness<'static, Window>,
}

impl App {
    fn start(home: &Path, file: Option<PathBuf>) -> Self {
        Self::sized(home, file, egui::vec2(1120.0, 780.0))
    }

    /// `size` is what is left after scaling.
    fn sized(home: &Path, file: Option<PathBuf>, size: egui::Vec2) -> Self {
        let builder =
            egui_kittest::Harness::builder().with_size(size).with_step_dt(0.02).allow_missing_glyphs();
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

    /// Waits for the layout that the last edit needs.
    fn puzzle(&mut self) -> Puzzle {
        self.wait_until("a layout", |app| app.harness.state().document().unwrap().puzzle().is_some());
        self.harness.state().document().unwrap().puzzle().unwrap().clone()
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn has(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).next().is_some()
    }

    fn is_enabled(&self, label: &str) -> bool {
        self.harness.query_all_by_label(label).last().is_some_and(|node| !node.accesskit_node().is_disabled())
    }

    fn rect_of(&self, label: &str) -> egui::Rect {
        self.harness.get_by_label(label).rect()
    }

    fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |app| app.shows(text));
    }

    /// Waits for work on another thread.
    fn wait_until(&mut self, what: &str, has_happened: impl Fn(&Self) -> bool) {
        self.step_until(what, has_happened);
        self.settle();
    }

    /// Stops at the very frame in which it happens.
    fn step_until(&mut self, what: &str, has_happened: impl Fn(&Self) -> bool) {
        for _ in 0..MOST_WAITING_FRAMES {
            self.harness.step();
            if has_happened(self) {
                return;
            }
            std::thread::sleep(PAUSE);
        }
        let labels: Vec<_> = self
            .harness
            .root()
            .children_recursive()
            .filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value()))
            .collect();
        panic!("{what:?} never appeared among {labels:?}");
    }

    /// A dialog's main button is off until then.
    fn wait_for_preview(&mut self, button: &str) {
        self.wait_until(button, |app| app.is_enabled(button));
    }

    fn cell(&self, pos: Pos) -> egui::Rect {
        self.starting(&pos.to_string()).rect()
    }

    fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().unwrap().click_accesskit();
        self.settle();
    }

    /// A cell or a card, whose label goes on after a colon.
    fn starting(&self, name: &str) -> egui_kittest::Node<'_> {
        let start = format!("{name}: ");
        self.harness.get_by(move |node| node.label().is_some_and(|label| label.starts_with(&start)))
    }

    fn open_card(&mut self, name: &str) {
        self.starting(name).click_accesskit();
        self.settle();
    }

    fn choose(&mut self, menu: &str, item: &str) {
        self.harness.get_all_by_role_and_label(egui::Role::ComboBox, menu).last().unwrap().click_accesskit();
        self.settle();
        self.click(item);
    }

    /// Whatever the puzzle is, with no help.
    fn solve(&mut self) {
        match self.game().puzzle().clone() {
            Puzzle::Crossword(crossword) => {
                let across = crossword.entries().iter().filter(|entry| entry.axis == Axis::Across);
                for entry in across {
                    self.send([Event::Text(crossword.answer(entry).unwrap())]);
                }
            }
            puzzle => {
                for word in 0..crate::support::search(&puzzle).words().len() {
                    self.circle(word);
                }
            }
        }
        assert!(self.game().is_solved());
    }

    /// Presses a button, and gives what the frames that follow ask of the system.
    fn commands_after(&mut self, label: &str) -> Vec<egui::OutputCommand> {
        self.harness.get_all_by_label(label).last().unwrap().click_accesskit();
        self.step_until("a command", |app| !app.harness.output().platform_output.commands.is_empty());
        self.harness.output().platform_output.commands.clone()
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

    fn enter(&mut self, text: &str, key: Key) {
        self.send([Event::Text(text.into())]);
        self.key(Modifiers::NONE, key);
    }

    fn retype(&mut self, field: &str, text: &str) {
        self.harness.get_by_label(field).focus();
        self.settle();
        self.key(Modifiers::COMMAND, Key::A);
        self.enter(text, Key::Enter);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        for event in
            [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)]
        {
            self.send([event]);
        }
    }

    fn circle(&mut self, word: usize) {
        let span = crate::support::search(self.game().puzzle()).key(word).unwrap();
        self.drag(self.cell(span.start()).center(), self.cell(span.end()).center());
    }

    /// Answers the typed-path dialog.
    fn open(&mut self, path: &Path) {
        self.key(Modifiers::COMMAND, Key::L);
        self.enter(&path.display().to_string(), Key::Enter);
    }
}

/// The window with a new puzzle in its editor, and the list pasted in if there is one.
fn editor(home: &Path, list: &str) -> App {
    let mut app = App::start(home, None);
    app.key(Modifiers::COMMAND, Key::N);
    if !list.is_empty() {
        app.send([Event::Paste(list.into())]);
        app.wait_for("Read as");
    }
    app
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}
