//! A book as a document: puzzles, sections and pages of text in order, with their binding.
//! [`Book::apply`] is the only way to change one.

mod making;
mod stored;

use std::collections::HashMap;

pub use making::{Made, rising};
pub use stored::StoredBook;

use crate::document::Document;
use crate::game::Game;
use crate::model::text::{counted, listed_briefly, quoted};
use crate::model::{Diagnostic, Letter, Puzzle};
use crate::scene::PrintOptions;
use crate::scene::book::{Binding, Insert};

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every part is a puzzle")]
pub enum Part {
    Puzzle(Document),
    Insert(Insert),
}

impl Part {
    pub fn document(&self) -> Option<&Document> {
        if let Self::Puzzle(document) = self { Some(document) } else { None }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Puzzle(document) => document
                .latest_grid()
                .map_or_else(|| document.recipe().metadata().title, |puzzle| puzzle.heading().to_owned()),
            Self::Insert(insert) => insert.title.clone(),
        }
    }
}

/// The numbers are places among the parts.
pub enum BookEdit {
    Add(usize, Vec<Part>),
    Remove(usize),
    Move { from: usize, to: usize },
    Replace(usize, Part),
    ReplaceAll(Vec<Part>),
    Bind(Binding),
    Print(PrintOptions),
}

/// Cheap to copy, which is how undo works.
#[derive(Clone, Debug)]
pub struct Book {
    /// Without its inserts, which are among the parts.
    binding: Binding,
    options: PrintOptions,
    parts: Vec<Part>,
}

impl Book {
    pub fn new(
        puzzles: impl IntoIterator<Item = Puzzle>,
        mut binding: Binding,
        options: PrintOptions,
    ) -> Self {
        let mut parts: Vec<Part> = puzzles.into_iter().map(|puzzle| Part::Puzzle(puzzle.into())).collect();
        let count = parts.len();
        binding.inserts.sort_by_key(|&(before, _)| before);
        for (before, insert) in std::mem::take(&mut binding.inserts).into_iter().rev() {
            parts.insert(before.min(count), Part::Insert(insert));
        }
        Self { binding, options, parts }
    }

    pub fn apply(&mut self, edit: BookEdit) {
        let count = self.parts.len();
        match edit {
            BookEdit::Add(at, parts) => {
                let at = at.min(count);
                self.parts.splice(at..at, parts);
            }
            BookEdit::Remove(at) if at < count => {
                self.parts.remove(at);
            }
            BookEdit::Move { from, to } if from.max(to) < count => {
                let part = self.parts.remove(from);
                self.parts.insert(to, part);
            }
            BookEdit::Replace(at, part) if at < count => self.parts[at] = part,
            BookEdit::ReplaceAll(parts) => self.parts = parts,
            BookEdit::Bind(binding) => self.binding = binding,
            BookEdit::Print(options) => self.options = options,
            BookEdit::Remove(_) | BookEdit::Move { .. } | BookEdit::Replace(..) => {}
        }
    }

    pub fn binding(&self) -> &Binding {
        &self.binding
    }

    pub fn options(&self) -> &PrintOptions {
        &self.options
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.parts.iter().filter_map(Part::document)
    }

    /// The place among the parts of the puzzle with this number, from 1.
    pub fn place_of(&self, number: usize) -> Option<usize> {
        (0..self.parts.len())
            .filter(|&place| self.parts[place].document().is_some())
            .nth(number.checked_sub(1)?)
    }

    /// What is printed: the puzzles that have a grid, and the binding with its inserts among them.
    pub fn matter(&self) -> (Vec<Game>, Binding) {
        let mut games = Vec::new();
        let mut binding = self.binding.clone();
        for part in &self.parts {
            match part {
                Part::Puzzle(document) => games.extend(document.puzzle().cloned().map(Game::new)),
                Part::Insert(insert) => binding.inserts.push((games.len(), insert.clone())),
            }
        }
        (games, binding)
    }

    /// An error for each puzzle that has no grid.
    pub fn gaps(&self) -> Vec<Diagnostic> {
        let unlaid = || {
            Diagnostic::error("Its words are not laid out.").with_hint("Open it in the editor to see why.")
        };
        let gap = |part: &Part| {
            let document = part.document().filter(|document| document.puzzle().is_none())?;
            Some(document.problem().cloned().unwrap_or_else(unlaid).in_file(quoted(&part.title())))
        };
        self.parts.iter().filter_map(gap).collect()
    }

    /// Names the words that are in more than one of the maker's own lists.
    pub fn repeats(&self) -> Option<Diagnostic> {
        const MOST_NAMED: usize = 25;
        let mut places: HashMap<&[Letter], Vec<usize>> = HashMap::new();
        let mut repeated = Vec::new();
        for (number, document) in
            (1..).zip(self.documents()).filter(|(_, document)| document.recipe().drawn_from.is_none())
        {
            for word in document.recipe().words() {
                let numbers = places.entry(word.letters()).or_default();
                numbers.push(number);
                if numbers.len() == 2 {
                    repeated.push(word);
                }
            }
        }
        if repeated.is_empty() {
            return None;
        }
        let named = repeated.iter().map(|word| {
            let numbers: Vec<String> =
                places[word.letters()].iter().take(MOST_NAMED).map(usize::to_string).collect();
            format!("{} (puzzles {})", quoted(word.text()), numbers.join(", "))
        });
        let verb = if repeated.len() == 1 { "is" } else { "are" };
        let message = format!(
            "{} {verb} in more than one list: {}.",
            counted(repeated.len(), "word"),
            listed_briefly(MOST_NAMED, named)
        );
        Some(Diagnostic::warning(message))
    }
}
