//! A book as a .wlbook file, and as the library keeps it.

use serde::{Deserialize, Serialize};

use super::{Book, Part};
use crate::document::Stored;
use crate::model::Diagnostic;
use crate::scene::PrintOptions;
use crate::scene::book::{Binding, Insert};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct StoredBook {
    #[serde(rename = "wordloom:book")]
    version: u64,
    binding: Binding,
    print: PrintOptions,
    parts: Vec<StoredPart>,
}

/// All that can be relied on in a later version's file.
#[derive(Deserialize)]
struct Head {
    #[serde(rename = "wordloom:book")]
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredPart {
    Puzzle(Box<Stored>),
    Insert(Insert),
}

impl StoredBook {
    pub fn of(book: &Book) -> Self {
        let part = |part: &Part| match part {
            Part::Puzzle(document) => StoredPart::Puzzle(Box::new(Stored::of(document))),
            Part::Insert(insert) => StoredPart::Insert(insert.clone()),
        };
        Self {
            version: VERSION,
            binding: book.binding.clone(),
            print: book.options.clone(),
            parts: book.parts.iter().map(part).collect(),
        }
    }

    pub fn book(self) -> Result<Book, Diagnostic> {
        let part = |(nth, part): (usize, StoredPart)| match part {
            StoredPart::Puzzle(stored) => stored
                .document(None)
                .map(Part::Puzzle)
                .ok_or_else(|| Diagnostic::error(format!("Part {} of the book is damaged.", nth + 1))),
            StoredPart::Insert(insert) => Ok(Part::Insert(insert)),
        };
        Ok(Book {
            binding: self.binding,
            options: self.print,
            parts: self.parts.into_iter().enumerate().map(part).collect::<Result<_, _>>()?,
        })
    }
}

impl Book {
    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(&StoredBook::of(self)).unwrap_or_default()
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let damaged = |error: serde_json::Error| Diagnostic::error(format!("The book is damaged: {error}."));
        if serde_json::from_slice::<Head>(bytes).map_err(damaged)?.version > VERSION {
            return Err(Diagnostic::error("The book is from a newer version of Wordloom.")
                .with_hint("Update Wordloom to open it."));
        }
        serde_json::from_slice::<StoredBook>(bytes).map_err(damaged)?.book()
    }
}
