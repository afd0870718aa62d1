use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::App;
use egui::{Event, Key, Modifiers, PointerButton, RawInput, Rect, pos2};
use wordloom::program::Window;

use crate::making::list;
use crate::reading::random_puzzle;
use crate::{Row, timed};

pub const ROWS: &[Row] = &[
    ("frame in mid-drag: 20 x 20, 40 words", || mid_drag(20, 40, 1.0)),
    ("frame in mid-drag: 200 x 200, 200 words", || mid_drag(200, 200, 1.0)),
    ("frame in mid-drag: 200 x 200, zoomed out", || mid_drag(200, 200, 0.45)),
    ("window: first layout of a 20-word free-form", first_free_form),
    ("window: candidates after a keystroke, 15 x 15", candidates),
    ("window: Home with 1,000 puzzles", || home(1000)),
];

/// Far longer than any row takes.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Gives another thread a moment, unless the wait that began then has gone on too long.
pub fn pause(began: Instant) {
    assert!(began.elapsed() < LONGEST_WAIT, "the window never showed what was waited for");
    std::thread::sleep(Duration::from_millis(1));
}

/// The window, without a display.
struct Host {
    ctx: egui::Context,
    window: Window,
}

impl Host {
    fn new(home: &Path, file: Option<PathBuf>) -> Self {
        let ctx = egui::Context::default();
        Self { window: Window::new(&ctx, home.into(), file), ctx }
    }

    fn frame(&mut self, events: impl IntoIterator<Item = Event>) -> Vec<egui::ClippedPrimitive> {
        let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1120.0, 780.0)));
        let input = RawInput { screen_rect, events: events.into_iter().collect(), ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.window.ui(ui, &mut eframe::Frame::_new_kittest()));
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point)
    }

    /// Presses a shortcut, and draws what it leads to.
    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.frame([Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }]);
        self.frame([]);
    }

    fn paste_and_wait(&mut self, list: &str) {
        self.frame([Event::Paste(list.into())]);
        let began = Instant::now();
        while self.window.document().and_then(|document| document.puzzle()).is_none() {
            pause(began);
            self.frame([]);
        }
    }
}

fn pasted_list(seed: u64) -> String {
    list(20, 135, seed).iter().map(|word| format!("{} - A clue of a few words\n", word.text())).collect()
}

/// From the paste into an empty crossword to the frame that shows every word.
fn first_free_form() -> String {
    let home = tempfile::tempdir().unwrap();
    let ready = |seed| {
        let mut host = Host::new(home.path(), None);
        host.press(Modifiers::COMMAND, Key::N);
        let crossword_switch = pos2(1045.0, 143.0);
        let click = |pressed| Event::PointerButton {
            pos: crossword_switch,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(crossword_switch), click(true), click(false), Event::PointerGone] {
            host.frame([event]);
        }
        assert!(matches!(host.window.document().unwrap().recipe().kind, wordloom::Kind::Crossword(_)));
        (host, pasted_list(seed))
    };
    let mut hosts: Vec<_> = (0..10).map(ready).collect();
    timed(10, |_| hosts.pop().map(|(mut host, list)| host.paste_and_wait(&list)))
}

/// In a grid of which only the blocks and a few letters are in.
fn candidates() -> String {
    use egui_kittest::kittest::Queryable;
    let home = tempfile::tempdir().unwrap();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles/crossword-travel.ipuz");
    let builder = egui_kittest::Harness::builder().with_size([1120.0, 780.0]);
    let mut app = builder.build_eframe(|setup| Window::new(&setup.egui_ctx, home.path().into(), Some(path)));
    app.key_press_modifiers(Modifiers::COMMAND, Key::U);
    app.run_steps(3);
    app.get_by_label("Work on this grid by hand").click_accesskit();
    app.run_steps(3);
    for key in [Key::ArrowRight, Key::ArrowDown].repeat(14) {
        app.key_press_modifiers(Modifiers::SHIFT, key);
    }
    for key in [Key::Delete, Key::Enter] {
        app.key_press(key);
    }
    app.run_steps(3);
    timed(20, |nth| {
        app.event(Event::Text(["s", "t", "a", "r", "e"][nth as usize % 5].into()));
        if nth % 2 == 1 {
            app.key_press(Key::Enter);
        }
        app.run_steps(2);
        let began = Instant::now();
        while !app.state().shows_candidates() {
            pause(began);
            app.step();
        }
    })
}

/// From the shortcut to the frame that lists them.
fn home(puzzles: usize) -> String {
    let home = tempfile::tempdir().unwrap();
    let mut host = Host::new(home.path(), None);
    host.paste_and_wait(&pasted_list(0));
    host.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::M);
    let first = home.path().join("puzzles").read_dir().unwrap().next().unwrap().unwrap().path();
    for nth in 1..puzzles {
        std::fs::copy(&first, first.with_file_name(format!("{nth}.json"))).unwrap();
    }
    timed(10, |_| host.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::M))
}

/// Layout and tessellation of the whole window, with half the words found.
fn mid_drag(side: usize, words: usize, zoom: f32) -> String {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("puzzle.ipuz");
    let mut game = wordloom::Game::new(random_puzzle(side, words).parse().unwrap());
    // The third hint for a word circles it.
    for _ in 0..words / 2 * 3 {
        game.apply(wordloom::Action::Hint);
    }
    std::fs::write(&path, game.write(wordloom::Format::Ipuz).unwrap().bytes).unwrap();

    let mut host = Host::new(home.path(), Some(path));
    let mut frame = |event| host.frame([event]);
    let start = pos2(600.0, 300.0);
    let press = Event::PointerButton {
        pos: start,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: egui::Modifiers::NONE,
    };
    for event in [Event::PointerMoved(start), Event::PointerMoved(start), Event::Zoom(zoom), press] {
        frame(event);
    }
    timed(300, |step| frame(Event::PointerMoved(start + egui::Vec2::splat(step as f32 / 2.0))))
}
