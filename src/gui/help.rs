//! How to play, the shortcuts, and the licences.

use egui::{RichText, Ui};

use super::command::Command;
use super::request::HelpPage as Page;
use super::theme::{Look, bold};
use super::widgets;

const PLAYING: [(&str, &str); 6] = [
    (
        "Word searches",
        "Drag across a word from either end, or click its first letter and then its last. Words run in straight lines, in up to eight directions.",
    ),
    (
        "Hidden answers",
        "In some puzzles the letters left over spell an answer, read like a page. It lights up when you find the last word.",
    ),
    (
        "Crosswords",
        "Click a cell or a clue and type. Click the cell again, or press Space, to switch between Across and Down. The Game menu checks and reveals.",
    ),
    (
        "Hints and points",
        "Hint shows a word's first letter, then its direction, then the word; click a word in the list first to choose it. Each letter scores 10, and more in diagonal and backwards words. Each hint costs 15.",
    ),
    ("Large grids", "Scroll, or drag with the right button, to move. Pinch, or scroll with Ctrl, to zoom."),
    (
        "Your games",
        "Every move is saved. The home screen lists unfinished games, and opening a puzzle again takes it up where you left it.",
    ),
];

const MAKING: [(&str, &str); 5] = [
    (
        "Words and clues",
        "Type a word and press Enter, or Tab to give it a clue. Paste or drop a whole list, and press Change above the words if it was not read as you meant.",
    ),
    (
        "Changes",
        "A change moves only the words that it must, and Undo takes any change back. Shuffle makes a new layout under the same rules.",
    ),
    (
        "Placing a word",
        "In a word search, drag a word to move it, or an end to turn it. Or choose Move word in the Edit menu and use the keys. A word that you place stays put, until you click its lock.",
    ),
    (
        "Hidden answers",
        "The leftover letters spell it. If your words do not come out even, Pad lets the first leftover letters spell it, and Add words fills the grid from the dictionary.",
    ),
    (
        "My puzzles",
        "Everything that you make is kept as you go, and listed on the home screen. Save as writes a file that can be edited on another computer.",
    ),
];

const KEYS: [(&str, &str); 11] = [
    ("Move in the grid", "Arrow keys"),
    ("Mark a word's first or last letter", "Space or Enter"),
    ("Cancel a selection", "Escape"),
    ("Switch between Across and Down", "Space"),
    ("Next or previous clue", "Tab or Shift+Tab"),
    ("Start or end of an entry", "Home or End"),
    ("Erase and step back, or erase", "Backspace or Delete"),
    ("Editor: move or turn the picked word", "Arrow keys or Space"),
    ("Editor: put it there", "Enter"),
    ("Editor: pick another word", "Page Up or Page Down"),
    ("Go to the menus", "F10"),
];

const LICENCES: [(&str, &str); 3] = [
    ("Wordloom: MIT or Apache-2.0", include_str!("../../LICENSE-MIT")),
    ("The Inter typeface: SIL Open Font License", include_str!("../../assets/fonts/LICENSE-Inter")),
    ("SCOWL word lists, by Kevin Atkinson and others", include_str!("../../assets/words/LICENSE-SCOWL")),
];

pub fn show(ui: &mut Ui, look: Look<'_>, page: &mut Page) {
    widgets::segments(
        ui,
        look,
        page,
        &[
            (Page::Playing, "How to play"),
            (Page::Making, "How to make"),
            (Page::Shortcuts, "Shortcuts"),
            (Page::About, "About"),
        ],
    );
    let height = (ui.ctx().content_rect().height() - 190.0).min(480.0);
    let area = egui::ScrollArea::vertical()
        .id_salt(*page as u8)
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false);
    area.show(ui, |ui| {
        widgets::scroll_by_keys(ui);
        match page {
            Page::Playing => topics(ui, &PLAYING),
            Page::Making => topics(ui, &MAKING),
            Page::Shortcuts => shortcuts(ui),
            Page::About => about(ui),
        }
    });
}

fn topics(ui: &mut Ui, topics: &[(&str, &str)]) {
    for &(title, text) in topics {
        ui.add_space(4.0);
        ui.label(RichText::new(title).font(bold(15.0)));
        ui.label(text);
    }
}

fn shortcuts(ui: &mut Ui) {
    let ctx = ui.ctx().clone();
    let commands = Command::all().filter_map(|command| {
        Some((command.label().trim_end_matches('…'), ctx.format_shortcut(&command.shortcut()?)))
    });
    ui.spacing_mut().interact_size.y = 20.0;
    egui::Grid::new("shortcuts").min_col_width(260.0).show(ui, |ui| {
        for (what, keys) in KEYS.into_iter().map(|(what, keys)| (what, keys.to_owned())).chain(commands) {
            ui.label(what);
            ui.label(RichText::new(keys).font(bold(14.0)));
            ui.end_row();
        }
    });
}

fn about(ui: &mut Ui) {
    ui.heading(concat!("Wordloom ", env!("CARGO_PKG_VERSION")));
    ui.label("Play and make word searches and crosswords. The clues and themes are model-written.");
    widgets::note(
        ui,
        format!("Your puzzles, games and settings are kept in {}.", crate::store::default_folder().display()),
    );
    for (title, text) in LICENCES {
        ui.collapsing(title, |ui| ui.small(text));
    }
    widgets::note(
        ui,
        "Built with egui and other open-source crates. Each package lists their licences in THIRD-PARTY.txt.",
    );
}
