//! A book as a .wlbook file, and as the library keeps it.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Book, Part};
use crate::document::Stored;
use crate::format::json;
use crate::model::Diagnostic;
use crate::scene::PrintOptions;
use crate::scene::book::{Binding, Insert};

const VERSION: u64 = 1;
/// More real puzzles than this would not fit the limit on a file's size.
const MOST_PARTS: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub struct StoredBook<P = StoredPart> {
    #[serde(rename = "wordloom:book")]
    version: u64,
    binding: Binding,
    print: PrintOptions,
    parts: Vec<P>,
}

/// All that can be relied on in a later version's file.
#[derive(Deserialize)]
struct Head {
    #[serde(rename = "wordloom:book")]
    version: u64,
}

/// Counts the parts without keeping them.
#[derive(Deserialize)]
struct Outline {
    parts: Vec<IgnoredAny>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredPart {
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
        self.unpack(Some)
    }
}

impl<P> StoredBook<P> {
    fn unpack(self, parse: impl Fn(P) -> Option<StoredPart>) -> Result<Book, Diagnostic> {
        let mut parts = Vec::new();
        for stored in self.parts {
            let part = parse(stored).and_then(|stored| match stored {
                StoredPart::Puzzle(stored) => stored.document(None).map(Part::Puzzle),
                StoredPart::Insert(insert) => Some(Part::Insert(insert)),
            });
            parts.push(part.ok_or_else(|| {
                Diagnostic::error(format!("Part {} of the book is damaged.", parts.len() + 1))
            })?);
        }
        Ok(Book { binding: self.binding, options: self.print, parts })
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
        if serde_json::from_slice::<Outline>(bytes).map_err(damaged)?.parts.len() > MOST_PARTS {
            return Err(Diagnostic::error("The book is damaged: it has more parts than any book."));
        }
        // One part is parsed at a time, since all together would take many times the file's size.
        let stored: StoredBook<&RawValue> = serde_json::from_slice(bytes).map_err(damaged)?;
        stored.unpack(|part| json::parse(part.get()).ok())
    }
}
