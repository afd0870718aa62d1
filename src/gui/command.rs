//! One list of commands gives the menus, the shortcuts, the tooltips and the help sheet.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::game::Scope;
use crate::model::Given;
use crate::store::Appearance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Home,
    Statistics,
    /// Opens the menus of a window that has no room for their bar.
    Menu,
    /// Leaves the editor for the book that its puzzle is in.
    BackToBook,
    MyPuzzles,
    New,
    NewGrid,
    NewBook,
    SetGrid,
    FillGrid,
    Open,
    OpenByPath,
    Save,
    ExportPicture,
    CopyPicture,
    ExportPages,
    Print,
    Quit,
    Undo,
    Redo,
    EditPuzzle,
    PlayPuzzle,
    AddWord,
    RemoveWord,
    MoveWord,
    SortWords,
    Shuffle,
    Hint,
    Pause,
    Restart,
    ShowSolution,
    PlayAnother,
    List(Given),
    Pencil,
    Rebus,
    Check(Scope),
    Reveal(Scope),
    AutoCheck,
    ClearWrong,
    SkipFilled,
    SkipFullEntries,
    MovesOn,
    StrictAccents,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Look(Appearance),
    HighContrast,
    LargePrint,
    LargerText,
    SmallerText,
    LowerCase,
    Labels,
    ReducedMotion,
    HowToPlay,
    Shortcuts,
    About,
}

use Command as C;

/// Its place among the [`MENUS`].
pub const GAME_MENU: usize = 2;

/// Each menu's groups of commands.
pub const MENUS: [(&str, &[&[Command]]); 5] = [
    (
        "File",
        &[
            &[C::Home, C::MyPuzzles, C::Statistics, C::New, C::NewGrid, C::NewBook],
            &[C::Open, C::OpenByPath, C::Save],
            &[C::ExportPages, C::Print, C::ExportPicture, C::CopyPicture],
            &[C::Quit],
        ],
    ),
    (
        "Edit",
        &[
            &[C::Undo, C::Redo],
            &[C::EditPuzzle, C::PlayPuzzle],
            &[C::AddWord, C::RemoveWord, C::MoveWord, C::SortWords, C::Shuffle],
            &[C::SetGrid, C::FillGrid],
        ],
    ),
    (
        "Game",
        &[
            &[C::Hint, C::Pause, C::Restart, C::ShowSolution, C::PlayAnother],
            &[C::List(Given::Words), C::List(Given::Clues), C::List(Given::Lengths), C::List(Given::Nothing)],
            &[
                C::Check(Scope::Letter),
                C::Check(Scope::Entry),
                C::Check(Scope::Grid),
                C::ClearWrong,
                C::Reveal(Scope::Letter),
                C::Reveal(Scope::Entry),
                C::Reveal(Scope::Grid),
            ],
            &[
                C::Pencil,
                C::Rebus,
                C::AutoCheck,
                C::SkipFilled,
                C::SkipFullEntries,
                C::MovesOn,
                C::StrictAccents,
            ],
        ],
    ),
    (
        "View",
        &[
            &[C::ZoomIn, C::ZoomOut, C::ZoomToFit],
            &[
                C::Look(Appearance::System),
                C::Look(Appearance::Light),
                C::Look(Appearance::Dark),
                C::HighContrast,
            ],
            &[C::LargePrint, C::LargerText, C::SmallerText],
            &[C::LowerCase, C::Labels, C::ReducedMotion],
        ],
    ),
    ("Help", &[&[C::HowToPlay, C::Shortcuts, C::About]]),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        MENUS.into_iter().flat_map(|(_, groups)| groups.iter().copied().flatten().copied())
    }

    pub fn label(self) -> &'static str {
        self.definition().0
    }

    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        self.definition().1
    }

    fn definition(self) -> (&'static str, Option<KeyboardShortcut>) {
        let plain = |key| Some(KeyboardShortcut::new(Modifiers::NONE, key));
        let command = |key| Some(KeyboardShortcut::new(Modifiers::COMMAND, key));
        let shifted = |key| Some(KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key));
        match self {
            C::Home => ("Home screen", shifted(Key::H)),
            C::MyPuzzles => ("My puzzles", shifted(Key::M)),
            C::Statistics => ("Statistics", None),
            C::BackToBook => ("Back to the book", None),
            C::Menu => ("Menu", plain(Key::F10)),
            C::New => ("New puzzle…", command(Key::N)),
            C::NewGrid => ("New empty grid", None),
            C::SetGrid => ("Work on the grid by hand", None),
            C::FillGrid => ("Fill the grid", command(Key::F)),
            C::NewBook => ("New puzzle book…", command(Key::B)),
            C::Open => ("Open…", command(Key::O)),
            C::OpenByPath => ("Open by path…", command(Key::L)),
            C::Save => ("Save puzzle as…", command(Key::S)),
            C::ExportPicture => ("Export picture…", command(Key::E)),
            C::CopyPicture => ("Copy…", shifted(Key::K)),
            C::ExportPages => ("Print or share…", shifted(Key::E)),
            C::Print => ("Print…", command(Key::P)),
            C::Quit => ("Quit", command(Key::Q)),
            C::Undo => ("Undo", command(Key::Z)),
            C::Redo => ("Redo", shifted(Key::Z)),
            C::EditPuzzle => ("Edit puzzle", command(Key::U)),
            C::PlayPuzzle => ("Play puzzle", command(Key::Enter)),
            C::AddWord => ("Add word", shifted(Key::A)),
            C::RemoveWord => ("Remove word", shifted(Key::D)),
            C::MoveWord => ("Move word", command(Key::J)),
            C::SortWords => ("Sort words", None),
            C::Shuffle => ("Shuffle", shifted(Key::R)),
            C::Hint => ("Hint", command(Key::I)),
            C::Pause => ("Pause", shifted(Key::P)),
            C::Restart => ("Restart", command(Key::R)),
            C::ShowSolution => ("Show solution…", None),
            C::PlayAnother => ("Next puzzle", shifted(Key::N)),
            C::List(Given::Words) => ("List the words", None),
            C::List(Given::Lengths) => ("List only their lengths", None),
            C::List(Given::Clues) => ("List their clues", None),
            C::List(Given::Nothing) => ("List nothing", None),
            C::Pencil => ("Pencil", command(Key::D)),
            C::Rebus => ("Several letters in a cell…", plain(Key::Insert)),
            C::Check(Scope::Letter) => ("Check letter", None),
            C::Check(Scope::Entry) => ("Check entry", command(Key::K)),
            C::Check(Scope::Grid) => ("Check grid", command(Key::G)),
            C::Reveal(Scope::Letter) => ("Reveal letter", None),
            C::Reveal(Scope::Entry) => ("Reveal entry", None),
            C::Reveal(Scope::Grid) => ("Reveal grid…", None),
            C::AutoCheck => ("Check while typing", None),
            C::SkipFilled => ("Skip filled cells", None),
            C::SkipFullEntries => ("Tab skips full entries", None),
            C::MovesOn => ("Move on after an answer", None),
            C::ClearWrong => ("Clear wrong letters", shifted(Key::G)),
            C::StrictAccents => ("Strict accents", None),
            C::ZoomIn => ("Zoom in", command(Key::Plus)),
            C::ZoomOut => ("Zoom out", command(Key::Minus)),
            C::ZoomToFit => ("Fit the grid", command(Key::Num0)),
            C::Look(Appearance::System) => ("Follow the system", None),
            C::Look(Appearance::Light) => ("Light", None),
            C::Look(Appearance::Dark) => ("Dark", None),
            C::HighContrast => ("High contrast", None),
            C::LargePrint => ("Large print", None),
            C::LargerText => ("Larger text", command(Key::CloseBracket)),
            C::SmallerText => ("Smaller text", command(Key::OpenBracket)),
            C::LowerCase => ("Lower-case letters", None),
            C::Labels => ("Row and column labels", None),
            C::ReducedMotion => ("Reduced motion", None),
            C::HowToPlay => ("How to play", plain(Key::F1)),
            C::Shortcuts => ("Keyboard shortcuts", command(Key::Slash)),
            C::About => ("About Wordloom", None),
        }
    }

    /// Its shortcut as the keyboard shows it, or nothing.
    pub fn keys(self, ctx: &egui::Context) -> String {
        let Some(shortcut) = self.shortcut() else { return String::new() };
        let named = ctx.format_shortcut(&shortcut);
        let key = shortcut.logical_key;
        match named.strip_suffix(key.name()) {
            Some(modifiers) => modifiers.to_owned() + key.symbol_or_name(),
            None => named,
        }
    }

    /// A button for it, with its shortcut as the tooltip. Returns whether it was pressed.
    pub fn button(self, ui: &mut egui::Ui, button: egui::Button<'_>, enabled: bool) -> bool {
        let response = ui.add_enabled(enabled, button);
        let keys = self.keys(ui.ctx());
        if keys.is_empty() { response.clicked() } else { response.on_hover_text(keys).clicked() }
    }

    /// The commands whose keys were pressed. While `typing`, a text field keeps its own undo.
    pub fn pressed(ctx: &egui::Context, typing: bool) -> Vec<Self> {
        let habits = [(C::Redo, Key::Y), (C::ZoomIn, Key::Equals)]
            .map(|(command, key)| (command, KeyboardShortcut::new(Modifiers::COMMAND, key)));
        let mut bindings: Vec<_> =
            Self::all().filter_map(|command| Some((command, command.shortcut()?))).chain(habits).collect();
        // egui ignores an extra Shift, so the shortcuts that need it must be tried first.
        bindings.sort_by_key(|(_, shortcut)| !shortcut.modifiers.shift);
        bindings.retain(|(command, _)| !(typing && matches!(command, C::Undo | C::Redo | C::Rebus)));
        ctx.input_mut(|input| {
            let presses = |(command, shortcut): (Self, KeyboardShortcut)| {
                vec![command; input.count_and_consume_key(shortcut.modifiers, shortcut.logical_key)]
            };
            bindings.into_iter().flat_map(presses).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Command;

    #[test]
    fn shortcuts_show_the_sign_on_the_key() {
        let ctx = egui::Context::default();
        ctx.set_os(egui::os::OperatingSystem::Windows);
        assert_eq!(
            [Command::LargerText, Command::Print].map(|command| command.keys(&ctx)),
            ["Ctrl+]", "Ctrl+P"]
        );
    }

    #[test]
    fn no_two_commands_share_a_shortcut_or_a_label() {
        let all: Vec<Command> = Command::all().collect();
        for (nth, a) in all.iter().enumerate() {
            for b in &all[nth + 1..] {
                assert!(
                    a.label() != b.label() && (a.shortcut().is_none() || a.shortcut() != b.shortcut()),
                    "{a:?} and {b:?}"
                );
            }
        }
    }
}
