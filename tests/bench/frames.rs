use eframe::App;
use egui::{Event, PointerButton, RawInput, Rect, pos2};
use wordloom::program::Window;

use crate::reading::random_puzzle;
use crate::{Row, timed};

pub const ROWS: &[Row] = &[
    ("frame in mid-drag: 20 x 20, 40 words", || mid_drag(20, 40, 1.0)),
    ("frame in mid-drag: 200 x 200, 200 words", || mid_drag(200, 200, 1.0)),
    ("frame in mid-drag: 200 x 200, zoomed out", || mid_drag(200, 200, 0.45)),
];

/// Layout and tessellation of the whole window, with half the words found.
fn mid_drag(side: usize, words: usize, zoom: f32) -> String {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("puzzle.ipuz");
    let mut game = wordloom::Game::new(random_puzzle(side, words).parse().unwrap());
    (0..words / 2 * 3).for_each(|_| _ = game.apply(wordloom::Action::Hint));
    std::fs::write(&path, game.write(wordloom::Format::Ipuz).unwrap().bytes).unwrap();

    let ctx = egui::Context::default();
    let (mut window, mut host) =
        (Window::new(&ctx, home.path().into(), Some(path)), eframe::Frame::_new_kittest());
    let mut frame = |event| {
        let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1120.0, 780.0)));
        let mut output = ctx
            .run_ui(RawInput { screen_rect, events: vec![event], ..RawInput::default() }, |ui| {
                window.ui(ui, &mut host)
            });
        output.textures_delta.clear();
        ctx.tessellate(output.shapes, output.pixels_per_point)
    };
    let start = pos2(600.0, 300.0);
    let press = Event::PointerButton {
        pos: start,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: egui::Modifiers::NONE,
    };
    [Event::PointerMoved(start), Event::PointerMoved(start), Event::Zoom(zoom), press]
        .into_iter()
        .for_each(|event| _ = frame(event));
    timed(300, |step| frame(Event::PointerMoved(start + egui::Vec2::splat(step as f32 / 2.0))))
}
