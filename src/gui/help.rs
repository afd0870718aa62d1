//! How to play, the shortcuts, and the licences.

use egui::{RichText, Ui};

use super::command::MENUS;
use super::request::HelpPage as Page;
use super::theme::{Look, bold};
use super::widgets;

const PLAYING: [(&str, &str); 8] = [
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
        "Click a cell or a clue and type. Click the cell again, or press Space, to switch between Across and Down. Tab goes to the next clue that is not full. The Game menu checks, clears wrong letters and reveals.",
    ),
    (
        "Hints and points",
        "Hint shows a word's first letter, then its direction, then the word; click a word in the list first to choose it. Each letter scores 10, and more in diagonal and backwards words. Each hint costs 15, and a game with any help sets no best time.",
    ),
    (
        "Every day",
        "Home has three new puzzles each day, and its calendar has those of every day before. Solving any one of a day's puzzles adds that day to your streak.",
    ),
    (
        "Easier on the eyes",
        "The View menu has large print, larger text, high contrast and a dark look. Where room is short, the list folds behind a button.",
    ),
    ("Large grids", "Scroll, or drag with the right button, to move. Pinch, or scroll with Ctrl, to zoom."),
    (
        "Your games",
        "Every move is saved. The home screen lists unfinished games, and opening a puzzle again takes it up where you left it.",
    ),
];

const MAKING: [(&str, &str); 6] = [
    (
        "Words and clues",
        "Type a word and press Enter, or Tab to give it a clue. Paste or open a whole list, and press Change above the words if it was not read as you meant.",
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
        "Setting a crossword",
        "Start an empty grid from the File menu, or work on any crossword by hand from the Edit menu. Type letters, or pick from what fits. Your own letters are pinned, and Fill works round them. Amber cells are tight, and red slots are dead.",
    ),
    (
        "My puzzles",
        "Everything that you make is kept as you go, and listed on the home screen. Save as writes a file that can be edited on another computer.",
    ),
];

const PRINTING: [(&str, &str); 5] = [
    (
        "Print or share",
        "One dialog prints the puzzle, or makes a PDF, a Word file, a web page or a picture of it. The preview follows your choices.",
    ),
    (
        "Sheets for a class",
        "Give the words, their clues, their lengths or nothing. Add your own instructions, small letters, a font for early readers, or a few starters. Three levels are told apart by dots in a corner.",
    ),
    (
        "A page that plays anywhere",
        "A web page is one file to mail or post. It plays in any browser, needs no network, and sends nothing.",
    ),
    (
        "In your own document",
        "A Word file has the grid as a table. Copy puts the grid alone on the clipboard, as a picture or a table.",
    ),
    (
        "Books",
        "New puzzle book makes a puzzle from each list of a spreadsheet, or from themes. Add sections and pages of your own, then export its pages and its cover for the printer.",
    ),
];

/// The keys that are no commands, by where they work.
const KEYS: [(&str, &[(&str, &str)]); 5] = [
    (
        "Word searches",
        &[
            ("Move in the grid", "Arrow keys"),
            ("Mark a word's first or last letter", "Space or Enter"),
            ("Cancel a selection", "Escape"),
        ],
    ),
    (
        "Crosswords",
        &[
            ("Switch between Across and Down", "Space"),
            ("Next or previous clue", "Tab or Shift+Tab"),
            ("Start or end of an entry", "Home or End"),
            ("Erase and step back, or erase", "Backspace or Delete"),
        ],
    ),
    (
        "Placing a word",
        &[
            ("Move or turn the picked word", "Arrow keys or Space"),
            ("Put it there", "Enter"),
            ("Pick another word", "Page Up or Page Down"),
        ],
    ),
    (
        "Setting a grid",
        &[
            ("Toggle a block", "Full stop or #"),
            ("Toggle a circle", "*"),
            ("Select a region", "Shift+Arrow keys"),
            ("Next slot", "Enter"),
        ],
    ),
    ("Everywhere", &[("Go to the menus", "F10"), ("Close a dialog", "Escape")]),
];

const LICENCES: [(&str, &str); 4] = [
    ("Wordloom: MIT or Apache-2.0", include_str!("../../LICENSE-MIT")),
    ("The Inter typeface: SIL Open Font License", include_str!("../../assets/fonts/LICENSE-Inter")),
    ("The Andika typeface: SIL Open Font License", include_str!("../../assets/fonts/LICENSE-Andika")),
    ("SCOWL, by Kevin Atkinson and others", include_str!("../../assets/words/LICENSE-SCOWL")),
];

pub fn show(ui: &mut Ui, look: Look<'_>, page: &mut Page) {
    widgets::segments(
        ui,
        look,
        page,
        &[
            (Page::Playing, "Playing"),
            (Page::Making, "Making"),
            (Page::Printing, "Printing"),
            (Page::Shortcuts, "Shortcuts"),
            (Page::About, "About"),
        ],
    );
    let height = (widgets::body_height(ui.ctx(), look) - if look.is_short { 0.0 } else { 10.0 }).min(480.0);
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
            Page::Printing => topics(ui, &PRINTING),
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
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (20.0, 4.0);
    for (place, keys) in KEYS {
        widgets::caption(ui, place);
        for (what, keys) in keys {
            shortcut(ui, what, keys);
        }
    }
    for (menu, groups) in MENUS {
        widgets::caption(ui, &format!("{menu} menu"));
        for command in groups.iter().copied().flatten().filter(|command| command.shortcut().is_some()) {
            shortcut(ui, command.label().trim_end_matches('…'), &command.keys(ui.ctx()));
        }
    }
}

fn shortcut(ui: &mut Ui, what: &str, keys: &str) {
    ui.columns_const(|[left, right]| {
        left.vertical(|ui| ui.label(what));
        right.vertical(|ui| ui.label(RichText::new(keys).font(bold(14.0))));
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
        widgets::fold(ui, title, |ui| _ = ui.small(text));
    }
    widgets::note(
        ui,
        "Built with egui and other open-source crates. Each package lists their licences in THIRD-PARTY.txt.",
    );
}
