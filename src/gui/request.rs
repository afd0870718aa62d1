//! What views and finished tasks ask the window to do. Only data: nothing here draws or acts.

use std::path::PathBuf;
use std::sync::Arc;

use super::command::Command;
use crate::book::{Book, BookEdit, Made};
use crate::document::{Edit, SketchEdit};
use crate::export::table::Clipping;
use crate::export::{Export, Files, Format};
use crate::format::list::Overrides;
use crate::format::{Import, Opened};
use crate::game::{Action, Game};
use crate::generate::Recipe;
use crate::generate::slot::Slot;
use crate::model::{Briefing, Control, Diagnostic};
use crate::scene::book::{Binding, CoverPicture};
use crate::store::library::DocumentId;
use crate::store::{Origin, files};

pub enum Request {
    Command(Command),
    Play(Action),
    /// The game has moved on, and is to be saved.
    KeepGame,
    NoteFinish,
    Show(Dialog),
    DismissTip,
    /// Asks for a file with the system's dialog.
    Pick(Purpose),
    /// The system's dialog was cancelled, or has failed: rfd gives one answer for both.
    NothingPicked {
        purpose: Purpose,
        was_instant: bool,
    },
    /// Uses a file that was picked, typed or dropped.
    Use(Purpose, Vec<PathBuf>),
    /// Opens a grid that has no words with the words of a list.
    OpenWithWords {
        grid: Vec<u8>,
        list: Vec<u8>,
    },
    Start {
        opened: Box<Opened>,
        origin: Origin,
    },
    Resume(PathBuf),
    /// Plays a daily or a pack's puzzle: as it was left, or else newly made.
    PlaySlot(Slot),
    /// Changes what solvers are told, in the document or the game in view.
    Brief(Briefing),
    /// Makes a puzzle to play.
    Make(Box<Recipe>),
    /// Plays another layout of the puzzle being played.
    PlayShuffled,
    Library(DocumentId, Shelving),
    /// Changes the document in the editor.
    Edit(Edit),
    /// Changes the grid that is being set by hand.
    Sketch(SketchEdit),
    /// Changes its choices, from whatever they are by then.
    Choose(Box<dyn FnOnce(&mut Recipe) + Send>),
    /// Opens a copy of a book's file.
    OpenBook(Box<Book>),
    /// Changes the open book.
    Book(BookEdit),
    /// Opens the puzzle at this place in the book.
    EditPart(usize),
    /// Asks which puzzles to add to the book: those of these lists, or else of themes.
    OfferPuzzles(Option<ListSource>),
    /// Makes puzzles for the book, which is slow.
    MakeParts(PartsJob),
    /// Adds these to the book, or with `true` puts them in place of all that it has.
    AddParts(Made, bool),
    RaiseDifficulty,
    /// Closes the window, giving up the work that could not be saved.
    CloseAnyway,
    SetCoverPicture(CoverPicture),
    /// Reads a list for the editor.
    ReadList(Vec<u8>),
    /// Adds a list to the document in the editor, or else to a new one.
    AddList(Box<List>),
    /// Shows how the last list was read, for the user to overrule.
    ShowReading(Box<List>),
    /// The last list again, read another way.
    ReplaceList(Box<List>),
    /// Makes files, and writes them unless others stand in their way.
    Write(Delivery, PathBuf),
    /// The user has agreed to replace what is there.
    Overwrite(Files, PathBuf),
    Written {
        message: String,
        warnings: Vec<Diagnostic>,
    },
    Print(Delivery),
    CopyPicture(Delivery),
    Copied(egui::ColorImage),
    CopyTable(Clipping),
}

impl Request {
    pub fn start(opened: Opened, origin: Origin) -> Self {
        Self::Start { opened: Box::new(opened), origin }
    }

    /// Asks where a file is to go.
    pub fn save_as(delivery: Delivery) -> Self {
        Self::Pick(Purpose::Output(Box::new(delivery)))
    }

    pub fn choose(change: impl FnOnce(&mut Recipe) + Send + 'static) -> Self {
        Self::Choose(Box::new(change))
    }
}

pub type PartsJob = Box<dyn FnOnce(&Control) -> Result<Made, Diagnostic> + Send>;

/// Where many lists are.
#[derive(Clone)]
pub enum ListSource {
    Path(PathBuf),
    Pasted(Arc<str>),
}

/// What can be done with one of My puzzles.
pub enum Shelving {
    Play,
    Edit,
    Rename(String),
    Duplicate(String),
    Delete,
    BringBack,
}

/// A word list as it came, and what one reading made of it.
#[derive(Clone)]
pub struct List {
    pub bytes: Arc<[u8]>,
    pub told: Overrides,
    pub import: Result<Import, Diagnostic>,
}

impl List {
    pub fn read(bytes: Arc<[u8]>, told: Overrides) -> Self {
        Self { import: Import::read(&bytes, &told), bytes, told }
    }
}

/// A small modal question or message.
pub enum Dialog {
    Problem(Diagnostic),
    /// `bytes` are the file's. `words` are those being pasted for its grid.
    CannotOpen {
        name: String,
        problem: Diagnostic,
        bytes: Vec<u8>,
        words: String,
    },
    Confirm {
        question: String,
        detail: String,
        verb: &'static str,
        then: Box<Request>,
    },
    /// `is_fallback` if it stands in for the system's dialog.
    Path {
        purpose: Box<Purpose>,
        typed: String,
        is_fallback: bool,
    },
    /// Which format to save a puzzle in.
    Format(Box<Game>, Format),
    Rename(DocumentId, String),
    Rebus(String),
    Help(HelpPage),
}

impl Dialog {
    pub fn confirm(question: &str, detail: &str, verb: &'static str, then: Request) -> Self {
        let detail = crate::model::text::printable(detail);
        Self::Confirm { question: question.into(), detail, verb, then: Box::new(then) }
    }

    pub fn replace(paths: &[PathBuf], then: Request) -> Self {
        let first = paths.first().map(|path| path.display().to_string()).unwrap_or_default();
        let (question, detail) = match paths.len() {
            0 | 1 => ("Replace the file?", format!("{first} exists already.")),
            count => ("Replace the files?", format!("{first} and {} more exist already.", count - 1)),
        };
        Self::confirm(question, &detail, "Replace", then)
    }

    /// Asks for a typed path in place of the system's dialog. A file to be written is suggested in `folder`.
    pub fn fallback(purpose: Purpose, folder: Option<PathBuf>) -> Self {
        let typed = match &purpose {
            Purpose::Output(delivery) => {
                let folder =
                    folder.filter(|folder| folder.is_dir()).or_else(std::env::home_dir).unwrap_or_default();
                folder.join(delivery.file_name()).display().to_string()
            }
            _ => String::new(),
        };
        Self::Path { purpose: Box::new(purpose), typed, is_fallback: true }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HelpPage {
    Playing,
    Making,
    Printing,
    Shortcuts,
    About,
}

/// What a file is wanted for.
pub enum Purpose {
    Puzzle,
    WordList,
    /// The words for the grid in these bytes.
    WordsFor(Vec<u8>),
    Silhouette,
    Dictionary,
    /// Words to go on top of the bank.
    ExtraWords,
    Pattern,
    BookPuzzles,
    Lists,
    ListsFolder,
    CoverPicture,
    Output(Box<Delivery>),
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Puzzle => "Open a puzzle",
            Self::WordList | Self::WordsFor(_) => "Choose a word list",
            Self::Silhouette => "Choose a silhouette",
            Self::Dictionary | Self::ExtraWords => "Choose a dictionary",
            Self::Pattern => "Choose a pattern",
            Self::BookPuzzles => "Choose the puzzles",
            Self::Lists => "Choose a file of lists",
            Self::ListsFolder => "Choose a folder of lists",
            Self::CoverPicture => "Choose a picture",
            Self::Output(_) => "Save as",
        }
    }
}

/// Games on their way to a file.
pub struct Delivery {
    pub games: Arc<[Game]>,
    pub export: Export,
}

impl Delivery {
    pub fn file_name(&self) -> String {
        let title = self
            .export
            .binding
            .as_ref()
            .map(Binding::heading)
            .or(self.games.first().map(|game| game.puzzle().heading()));
        let name =
            format!("{}{}", title.unwrap_or_default(), if self.export.is_cover { " cover" } else { "" });
        files::file_name(&name, self.export.format.suffix())
    }
}
