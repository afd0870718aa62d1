//! Every screen, at small sizes and with large text: nothing is cut off, overlaps, or breaks inside a word.

use egui::epaint::TextShape;
use egui::epaint::text::Glyph;
use egui::{Event, Key, Modifiers, Rect, Shape, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use wordloom::{Document, Edit, Format, Recipe, Source};

use super::App;
use crate::support::*;

const LONG_TITLE: &str = "Countries and capitals of the whole world, for the year six";
/// Rounding to pixels moves things by less than this.
const SLACK: f32 = 1.0;
/// Text as short as this is taken for a cell's letter or number.
const LONGEST_CELL_TEXT: usize = 3;
/// Scroll bars float over their contents, so they do not count as controls.
const WIDEST_SCROLL_BAR: f32 = 12.0;

/// The visible texts in front of any dialog's backdrop, each with its box and the box that it is cut to.
fn texts(app: &App) -> Vec<(&TextShape, Rect, Rect)> {
    let (screen, mut texts) = (app.harness.ctx.content_rect(), Vec::new());
    let mut shapes: Vec<_> =
        app.harness.output().shapes.iter().rev().map(|clipped| (&clipped.shape, clipped.clip_rect)).collect();
    while let Some((shape, clip)) = shapes.pop() {
        match shape {
            Shape::Vec(inner) => shapes.extend(inner.iter().rev().map(|shape| (shape, clip))),
            Shape::Rect(backdrop) if backdrop.rect.contains_rect(screen) && backdrop.fill.a() > 0 => {
                texts.clear()
            }
            Shape::Text(text) if text.galley.job.sections.iter().any(|part| part.format.color.a() > 0) => {
                let rect = text.galley.mesh_bounds.translate(text.pos.to_vec2());
                if rect.is_positive() && clip.intersects(rect) {
                    texts.push((text, rect, clip));
                }
            }
            _ => {}
        }
    }
    texts
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).size().min_elem() > 2.0 * SLACK
}

fn breaks_inside_a_word(text: &TextShape) -> bool {
    let is_letter = |glyph: Option<&Glyph>| glyph.is_some_and(|glyph| glyph.chr.is_alphabetic());
    text.galley.rows.windows(2).any(|rows| {
        !rows[0].ends_with_newline && is_letter(rows[0].glyphs.last()) && is_letter(rows[1].glyphs.first())
    })
}

fn text_faults(app: &App) -> Vec<String> {
    let screen = app.harness.ctx.content_rect();
    let texts = texts(app);
    let is_in_field = |rect: Rect| {
        let mut fields =
            app.harness.root().children_recursive().filter(|node| node.accesskit_node().is_text_input());
        fields.any(|field| field.rect().intersects(rect))
    };
    let is_cell = |text: &TextShape| text.galley.text().len() <= LONGEST_CELL_TEXT;
    let mut faults = Vec::new();
    for (nth, &(text, rect, clip)) in texts.iter().enumerate() {
        let (words, room) = (text.galley.text(), clip.intersect(screen).expand(SLACK));
        // A large grid scrolls sideways, and so do a field and a table of cells.
        let scrolls_sideways = words.chars().count() <= LONGEST_CELL_TEXT || is_in_field(rect);
        // Only what scrolls may be cut at its foot.
        let is_cut_at_foot = rect.bottom() > room.bottom() && clip.contains_rect(screen);
        if is_cut_at_foot || !scrolls_sideways && (rect.left() < room.left() || rect.right() > room.right()) {
            faults.push(format!("{words:?} is cut off"));
        }
        if breaks_inside_a_word(text) {
            faults.push(format!("{words:?} breaks inside a word"));
        }
        for &(other, other_rect, other_clip) in &texts[nth + 1..] {
            if !(is_cell(text) && is_cell(other))
                && overlap(rect.intersect(clip), other_rect.intersect(other_clip))
            {
                faults.push(format!("{words:?} overlaps {:?}", other.galley.text()));
            }
        }
    }
    faults
}

fn control_faults(app: &App) -> Vec<String> {
    let screen = app.harness.ctx.content_rect();
    let mut controls = app.harness.ctx.interactive_rects_last_pass();
    controls.retain(|rect| rect.size().min_elem() > WIDEST_SCROLL_BAR);
    let holds = |outer: Rect, inner: Rect| outer.expand(SLACK).contains_rect(inner);
    let mut faults = Vec::new();
    for (nth, &rect) in controls.iter().enumerate() {
        for &other in &controls[nth + 1..] {
            if overlap(rect, other) && !holds(rect, other) && !holds(other, rect) {
                faults.push(format!("the controls at {rect} and {other} overlap"));
            }
        }
        if !holds(screen, rect) {
            faults.push(format!("the control at {rect} leaves the window"));
        }
    }
    faults
}

struct Tour {
    app: App,
    faults: Vec<String>,
}

impl Tour {
    /// Checks the screen, and again at each step of scrolling it down.
    fn look_at(&mut self, name: &str, steps: usize) {
        let screen = self.app.harness.ctx.content_rect();
        let over = screen.lerp_inside(vec2(0.3, 0.6));
        let wheel = |by: f32| Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: vec2(0.0, by),
            modifiers: Modifiers::NONE,
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Trackpad,
        };
        for step in 0..=steps {
            self.app.harness.run_steps(12);
            for fault in [text_faults(&self.app), control_faults(&self.app)].concat() {
                self.faults.push(format!("{name}: {fault}"));
            }
            let by = if step < steps { -0.6 } else { steps as f32 } * screen.height();
            self.app.send([Event::PointerMoved(over), wheel(by)]);
            self.app.harness.run_steps(12);
            self.app.send([Event::PointerGone]);
        }
    }

    /// Looks behind a button that only a small window has.
    fn look_behind(&mut self, button: &str, name: &str, steps: usize) -> bool {
        let is_there = self.app.has(button);
        if is_there {
            self.app.click(button);
            self.look_at(name, steps);
        }
        is_there
    }

    fn escape(&mut self) {
        self.app.key(Modifiers::NONE, Key::Escape);
    }

    fn play(&mut self, name: &str, drawer: &str) {
        self.look_at(name, 1);
        let grid = self.app.rect_of("Puzzle grid");
        let least = self.app.harness.ctx.content_rect().height() * 0.55;
        if grid.height() < least {
            self.faults.push(format!("{name}: the grid has only {grid}"));
        }
        self.app.key(Modifiers::COMMAND, Key::I);
        self.look_at("a hint", 0);
        if self.look_behind(drawer, "the drawer", 2) {
            self.app.click(drawer);
        }
    }

    fn dialog(&mut self, modifiers: Modifiers, key: Key, name: &str, button: &str) {
        self.app.key(modifiers, key);
        self.app.wait_for_preview(button);
        self.look_at(name, 4);
        self.look_behind("Preview", name, 0);
        self.escape();
    }

    fn games(&mut self, folder: &std::path::Path) {
        self.play("the first puzzle", "Words");
        if self.look_behind("Menu", "the menus", 4) {
            self.escape();
        }
        self.app.key(Modifiers::NONE, Key::F1);
        for page in ["Playing", "Making", "Printing", "Shortcuts", "About"] {
            assert!(self.look_behind(page, page, 2), "Help has no page {page}");
        }
        self.escape();
        self.dialog(Modifiers::COMMAND, Key::P, "print or share", "Print");
        self.dialog(Modifiers::COMMAND, Key::S, "save as", "Save…");
        self.app.open(&fixture("inputs/grid-only.txt"));
        self.app.wait_for("Paste or type");
        self.look_at("a question", 0);
        self.escape();
        for _ in 0..200 {
            if !self.app.game().is_solved() {
                self.app.key(Modifiers::COMMAND, Key::I);
            }
        }
        assert!(self.app.game().is_solved());
        self.look_at("the finish", 1);

        let mut many = Recipe::new(Source::Random { count: 200, proper_nouns: true }, options(|_| {}));
        many.title = Some(LONG_TITLE.into());
        let mut long_clue = Document::from(open(project("puzzles/crossword-mini.ipuz")));
        long_clue.apply(Edit::Clue("1 Across".into(), "Something rather long ".repeat(14))).unwrap();
        let puzzles =
            [(many.make().unwrap().puzzle, "Words"), (long_clue.puzzle().unwrap().clone(), "Clues")];
        for (puzzle, drawer) in puzzles {
            let path = folder.join(format!("{drawer}.ipuz"));
            std::fs::write(&path, puzzle.write(Format::Ipuz).unwrap().bytes).unwrap();
            self.app.open(&path);
            self.app.wait_until("the file", |app| app.game().puzzle().size() == puzzle.size());
            self.play(drawer, drawer);
        }
    }

    fn setter(&mut self) {
        self.app.key(Modifiers::COMMAND, Key::U);
        self.look_behind("Choices", "a crossword's choices", 2);
        self.app.click("Work on this grid by hand");
        self.app.send([Event::Text("qq".into())]);
        self.look_at("the setter's grid", 0);
        self.look_behind("Choices", "the setter's tools", 3);
        self.look_behind("Words", "the setter's words", 0);
        self.look_behind("All clues", "the setter's clues", 1);
    }

    fn book(&mut self) {
        self.app.key(Modifiers::COMMAND, Key::B);
        self.app.send([Event::Paste(super::books::LISTS.into())]);
        self.app.wait_for_preview("Add 3 puzzles");
        self.look_at("adding puzzles", 2);
        self.look_behind("Preview", "the lists", 0);
        self.app.click("Add 3 puzzles");
        self.app.wait_for("1. River Bank");
        self.app.click("Add");
        self.app.click("A page of text");
        self.look_at("a book", 1);
        self.look_behind("Pages", "a book's pages", 0);
        self.app.wait_for("at least 24");
        self.look_at("a book's problems", 0);
        self.look_behind("Choices", "a book's choices", 6);
    }

    fn editor_and_home(&mut self) {
        self.app.key(Modifiers::COMMAND, Key::N);
        self.app.send([Event::Paste(format!(
            "Title: {LONG_TITLE}\nArgentina - Buenos Aires\nbeleive - trust\nChile - Santiago\njump - leap"
        ))]);
        self.app.wait_for("4 words");
        self.app.puzzle();
        self.look_at("the editor", 0);
        self.look_behind("Puzzle", "the editor's grid", 0);
        self.look_behind("Choices", "the editor's choices", 0);
        self.app.click("More choices");
        self.look_at("more choices", 5);
        self.app.click("Crossword");
        if self.app.has("Puzzle") {
            self.app.click("Puzzle");
        }
        self.app.wait_for("Cannot place");
        self.look_at("a problem", 0);
        self.look_behind("Words", "the editor's words", 0);
        self.app.click(if self.app.has("Change") { "Change" } else { "See how the list was read" });
        self.look_at("the reading", 3);
        self.look_behind("Preview", "the reading's table", 0);
        self.escape();
        self.app.click("Back to My puzzles");
        self.look_at("my puzzles", 0);
        self.look_behind("Statistics", "statistics", 2);
        self.app.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::H);
        self.look_at("home", 26);
        self.app.open_card("Animals pack");
        self.look_at("a pack", 2);
    }
}

fn tour(window: Vec2, percent: u16) {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.json"), format!(r#"{{"version": 1, "text_size": {percent}}}"#))
        .unwrap();
    let app = App::sized(home.path(), None, window * 100.0 / f32::from(percent));
    assert_eq!(app.harness.ctx.zoom_factor(), f32::from(percent) / 100.0);
    let mut tour = Tour { app, faults: Vec::new() };
    tour.games(home.path());
    tour.setter();
    tour.book();
    tour.editor_and_home();
    tour.faults.sort();
    tour.faults.dedup();
    assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
}

#[test]
fn every_screen_fits_800_by_600() {
    tour(vec2(800.0, 600.0), 100);
}

#[test]
fn every_screen_fits_800_by_600_with_text_twice_as_large() {
    tour(vec2(800.0, 600.0), 200);
}

#[test]
fn every_screen_fits_1366_by_768() {
    tour(vec2(1366.0, 768.0), 100);
}

#[test]
fn every_screen_fits_1366_by_768_with_text_twice_as_large() {
    tour(vec2(1366.0, 768.0), 200);
}
