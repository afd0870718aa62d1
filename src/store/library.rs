//! My puzzles: a file for each document, under an id that never changes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::versioned::Versioned;
use super::{Store, files};
use crate::book::{Book, BookEdit, Part, StoredBook};
use crate::document::{Document, Edit, Stored};
use crate::generate::fresh_seed;
use crate::lexicon::Dictionary;
use crate::model::text::{quoted, stable_hash};
use crate::model::{Diagnostic, Word};
use crate::scene::book::Binding;

/// A card has this many of its words, to be found by.
const WORDS_ON_CARD: usize = 60;
/// Enough to tell untitled puzzles apart on one line.
const WORDS_IN_NAME: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DocumentId(String);

impl DocumentId {
    pub fn fresh() -> Self {
        Self(format!("{:x}-{:x}", chrono::Utc::now().timestamp_millis(), fresh_seed()))
    }

    /// An id from a damaged file must not lead out of the folder.
    fn file_name(&self) -> String {
        self.0.replace(['/', '\\'], "_") + ".json"
    }
}

impl std::fmt::Display for DocumentId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

/// What a list shows of a document, so that listing needs no puzzle built.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    pub title: String,
    pub is_crossword: bool,
    /// How many puzzles it has, if it is a book. Its `words` are then their titles.
    pub puzzle_count: Option<usize>,
    /// `None` while it has no layout.
    pub size: Option<(usize, usize)>,
    /// Its layout's fingerprint and level, or empty.
    pub puzzle: String,
    pub level: String,
    pub word_count: usize,
    pub words: Vec<String>,
    /// In milliseconds since 1970.
    pub changed: i64,
}

impl Card {
    fn of(document: &Document) -> Self {
        let placed = document.puzzle().map(|puzzle| puzzle.words()).unwrap_or_default();
        let words = if document.recipe().words().is_empty() { &placed } else { document.recipe().words() };
        Self {
            title: document.recipe().metadata().title,
            is_crossword: document.recipe().search().is_none(),
            puzzle_count: None,
            size: document.puzzle().map(|puzzle| puzzle.size()),
            puzzle: document.puzzle().map(super::fingerprint).unwrap_or_default(),
            level: document.puzzle().map(|puzzle| puzzle.level_name().into()).unwrap_or_default(),
            word_count: words.len().max(placed.len()),
            words: words.iter().take(WORDS_ON_CARD).map(Word::text).map(str::to_owned).collect(),
            changed: chrono::Utc::now().timestamp_millis(),
        }
    }

    fn of_book(book: &Book) -> Self {
        Self {
            title: book.binding().heading().to_owned(),
            puzzle_count: Some(book.documents().count()),
            words: book.parts().iter().take(WORDS_ON_CARD).map(Part::title).collect(),
            changed: chrono::Utc::now().timestamp_millis(),
            ..Self::default()
        }
    }

    /// The title, or failing that its first words.
    pub fn name(&self) -> String {
        match (self.title.as_str(), &self.words[..]) {
            ("", []) => "Untitled".into(),
            ("", words) if words.len() > WORDS_IN_NAME => words[..WORDS_IN_NAME].join(", ") + "…",
            ("", words) => words.join(", "),
            (title, _) => title.to_owned(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub id: DocumentId,
    pub card: Card,
    pub is_deleted: bool,
}

#[derive(Serialize, Deserialize)]
struct DocumentFile {
    card: Card,
    /// The name of the user's dictionary among those kept, which many documents may share.
    dictionary: Option<String>,
    /// It has one of these.
    #[serde(skip_serializing_if = "Option::is_none")]
    document: Option<Stored>,
    #[serde(skip_serializing_if = "Option::is_none")]
    book: Option<StoredBook>,
}

impl Versioned for DocumentFile {
    const VERSION: u64 = 1;
}

/// What the library keeps.
#[derive(Clone)]
pub enum Work {
    Document(Document),
    Book(Book),
}

/// The start of a [`DocumentFile`].
#[derive(Deserialize)]
struct Head {
    version: u64,
    card: Card,
}

/// A document's place in the library, held for as long as it is being edited.
#[derive(Debug)]
pub struct Claim {
    pub id: DocumentId,
    _lock: Option<File>,
}

impl Store {
    pub(super) fn library_folder(&self, is_deleted: bool) -> PathBuf {
        self.folder.join(if is_deleted { "puzzles/deleted" } else { "puzzles" })
    }

    fn dictionary_folder(&self) -> PathBuf {
        self.folder.join("dictionaries")
    }

    fn document_path(&self, id: &DocumentId) -> PathBuf {
        self.library_folder(false).join(id.file_name())
    }

    /// Every document, deleted ones too, the latest changed first.
    pub fn library(&mut self) -> Vec<Listing> {
        let mut listings = Vec::new();
        for is_deleted in [false, true] {
            for entry in std::fs::read_dir(self.library_folder(is_deleted)).into_iter().flatten().flatten() {
                let name = entry.file_name();
                if let Some(id) = name.to_str().and_then(|name| name.strip_suffix(".json"))
                    && !id.starts_with('.')
                    && let Some(card) = self.card(&entry.path())
                {
                    listings.push(Listing { id: DocumentId(id.to_owned()), card, is_deleted });
                }
            }
        }
        listings.sort_by_key(|listing| std::cmp::Reverse(listing.card.changed));
        listings
    }

    /// Whether any document has changed since this file did, or at all.
    pub fn was_editing_after(&self, file: Option<&Path>) -> bool {
        let modified = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
        let folder = self.library_folder(false);
        // Replacing a file changes its folder.
        folder.read_dir().is_ok_and(|mut entries| entries.next().is_some())
            && modified(&folder) > file.and_then(modified)
    }

    fn card(&mut self, path: &Path) -> Option<Card> {
        match std::fs::read(path).ok().and_then(|bytes| serde_json::from_slice::<Head>(&bytes).ok()) {
            Some(Head { version: DocumentFile::VERSION, card }) => Some(card),
            // The full reading says what is wrong with it.
            _ => self.load(path, |file: DocumentFile| Some(file.card)).found(),
        }
    }

    pub fn work(&mut self, id: &DocumentId) -> Option<Work> {
        let dictionaries = self.dictionary_folder();
        let dictionary = |name: String| {
            let bytes = files::read(&dictionaries.join(Path::new(&name).file_name()?)).ok()?;
            Some(Arc::new(Dictionary::read_owned(bytes).ok()?.0))
        };
        self.load(&self.document_path(id), |file: DocumentFile| match file.book {
            Some(book) => Some(Work::Book(book.book().ok()?)),
            None => file.document?.document(file.dictionary.and_then(dictionary)).map(Work::Document),
        })
        .found()
    }

    pub fn keep_document(&mut self, id: &DocumentId, document: &Document) -> Result<(), Diagnostic> {
        self.keep_work(id, &Work::Document(document.snapshot()))
    }

    pub fn keep_work(&mut self, id: &DocumentId, work: &Work) -> Result<(), Diagnostic> {
        self.write_work(id, work).map_err(|error| {
            let card = match work {
                Work::Document(document) => Card::of(document),
                Work::Book(book) => Card::of_book(book),
            };
            Diagnostic::warning(format!(
                "{} cannot be kept in {}: {}.",
                quoted(&card.name()),
                self.folder.display(),
                files::cause(&error)
            ))
            .with_hint("Use Save as to keep it somewhere else.")
        })
    }

    fn write_work(&self, id: &DocumentId, work: &Work) -> std::io::Result<()> {
        let file = match work {
            Work::Document(document) => DocumentFile {
                card: Card::of(document),
                dictionary: match &document.recipe().dictionary {
                    Some(own) => Some(self.keep_dictionary(own)?),
                    None => None,
                },
                document: Some(Stored::of(document)),
                book: None,
            },
            Work::Book(book) => DocumentFile {
                card: Card::of_book(book),
                dictionary: None,
                document: None,
                book: Some(StoredBook::of(book)),
            },
        };
        self.write(&self.document_path(id), &file)
    }

    fn keep_dictionary(&self, dictionary: &Dictionary) -> std::io::Result<String> {
        let folder = self.dictionary_folder();
        let name = format!("{}.txt", stable_hash(dictionary.text()));
        if !folder.join(&name).exists() {
            std::fs::create_dir_all(&folder)?;
            files::replace(&folder.join(&name), dictionary.text().as_bytes())?;
        }
        Ok(name)
    }

    /// Claims a document for editing. If another running copy has it, this one is given a new id, and edits a copy.
    pub fn claim(&self, id: DocumentId) -> Claim {
        match self.lock(&self.document_path(&id)) {
            Ok(lock) => Claim { id, _lock: lock },
            Err(super::Taken) => self.claim(DocumentId::fresh()),
        }
    }

    /// Gives a document a title, under its own id or a new one.
    pub fn retitle(&mut self, id: &DocumentId, as_id: &DocumentId, title: &str) -> Result<(), Diagnostic> {
        let mut work = self.work(id).ok_or_else(gone)?;
        match &mut work {
            Work::Document(document) => document.change(Edit::Title(title.to_owned()))?,
            Work::Book(book) => {
                book.apply(BookEdit::Bind(Binding { title: title.to_owned(), ..book.binding().clone() }))
            }
        }
        self.keep_work(as_id, &work)
    }

    /// Moves a document among the deleted ones, or back.
    pub fn set_deleted(&mut self, id: &DocumentId, is_deleted: bool) -> Result<(), Diagnostic> {
        let (from, to) = (self.library_folder(!is_deleted), self.library_folder(is_deleted));
        let moved = std::fs::create_dir_all(&to)
            .and_then(|()| std::fs::rename(from.join(id.file_name()), to.join(id.file_name())));
        moved.map_err(|error| {
            Diagnostic::error(format!("The puzzle cannot be moved: {}.", files::cause(&error)))
        })
    }
}

pub fn gone() -> Diagnostic {
    Diagnostic::error("That puzzle is no longer in My puzzles, or cannot be read.")
}
