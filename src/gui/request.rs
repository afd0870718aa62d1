use std::path::PathBuf;
use std::sync::Arc;

use super::command::Command;
use super::dialogs::Dialog;
use crate::export::Export;
use crate::format::Opened;
use crate::game::{Action, Game};
use crate::generate::Recipe;
use crate::model::{Diagnostic, Word};
use crate::store::Origin;

/// Something that a view or a finished task asks the window to do.
pub enum Request {
    Command(Command),
    Play(Action),
    Show(Dialog),
    DismissTip,
    /// Asks for a file with the system's dialog.
    Pick(Purpose),
    /// Uses a file that was picked, typed or dropped.
    Use(Purpose, Vec<PathBuf>),
    /// Opens a file's contents, or pasted text.
    Read(Vec<u8>),
    Start {
        opened: Box<Opened>,
        origin: Origin,
        file: Option<PathBuf>,
    },
    Resume(PathBuf),
    Make(Box<Recipe>),
    /// Opens the maker on these words, asking first if it holds others.
    MakeFrom(String),
    ReplaceWords(String),
    Edit(Edit),
    /// An [`Edit`] is done.
    Edited(Box<Opened>),
    /// The user has agreed to replace what is there.
    Write(Delivery, PathBuf),
    Written {
        message: String,
        warnings: Vec<Diagnostic>,
        saves_puzzle: bool,
        then: Option<Box<Request>>,
    },
    Print(Delivery),
    Copy(Box<Game>),
    Copied(egui::ColorImage),
    /// Goes on with a request although the puzzle is unsaved.
    Discard(Box<Request>),
}

pub enum Edit {
    Add(Word),
    Remove(String),
    Shuffle,
}

/// What a file is wanted for.
pub enum Purpose {
    Puzzle,
    WordList,
    /// The words for this grid's text.
    WordsFor(String),
    Silhouette,
    Dictionary,
    Pattern,
    BookPuzzles,
    Output(Delivery),
}

/// Games on their way to a file.
pub struct Delivery {
    pub games: Arc<[Game]>,
    pub export: Export,
    /// What was waiting for the puzzle to be saved.
    pub then: Option<Box<Request>>,
}

impl Delivery {
    pub fn file_name(&self) -> String {
        let title =
            self.export.book_title.as_deref().or(self.games.first().map(|game| game.puzzle().heading()));
        crate::store::files::file_name(title.unwrap_or_default(), self.export.format.suffix())
    }

    /// A puzzle for keeping: ipuz unless the user names another format.
    pub fn of_puzzle(game: Game, then: Option<Box<Request>>) -> Self {
        Self { games: Arc::new([game]), export: Export::new(crate::export::Format::Ipuz), then }
    }
}

impl Request {
    pub fn start(opened: Opened, origin: Origin) -> Self {
        Self::Start { opened: Box::new(opened), origin, file: None }
    }
}
