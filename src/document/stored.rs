//! A document as the library keeps it, whether or not its words have been laid out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Document;
use super::sketching::SIDES;
use super::state::{Owed, State};
use crate::format::ipuz;
use crate::generate::{Manner, Record};
use crate::lexicon::Dictionary;
use crate::model::{Briefing, Cell, Details, Grid, Metadata, Pos, Progress, Sketch, Square};

#[derive(Serialize, Deserialize)]
pub struct Stored {
    title: String,
    author: String,
    copyright: String,
    notes: String,
    language: Option<String>,
    #[serde(default)]
    briefing: Briefing,
    #[serde(default, skip_serializing_if = "Details::is_empty")]
    details: Details,
    making: Record,
    /// The latest layout, as ipuz.
    puzzle: Option<serde_json::Value>,
    /// Set if the words or choices have changed since that layout.
    owed: Option<Debt>,
    /// A grid that is being set by hand, row by row.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sketch: Option<Vec<Vec<StoredCell>>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredCell {
    Void,
    Block,
    Open(Square),
    Pinned(Square),
}

fn stored_rows(sketch: &Sketch) -> Vec<Vec<StoredCell>> {
    let cell = |pos: Pos| match sketch.cells[pos].clone() {
        Cell::Void => StoredCell::Void,
        Cell::Block => StoredCell::Block,
        Cell::Open(square) if sketch.pinned.contains(&pos) => StoredCell::Pinned(square),
        Cell::Open(square) => StoredCell::Open(square),
    };
    (0..sketch.cells.rows())
        .map(|row| (0..sketch.cells.cols()).map(|col| cell(Pos::new(row, col))).collect())
        .collect()
}

/// `None` if they are damaged.
fn sketch_of(rows: &[Vec<StoredCell>]) -> Option<Sketch> {
    let cols = rows.first()?.len();
    if cols == 0 || cols.max(rows.len()) > *SIDES.end() || rows.iter().any(|row| row.len() != cols) {
        return None;
    }
    let cells = Grid::from_fn(rows.len(), cols, |pos| match &rows[pos.row][pos.col] {
        StoredCell::Void => Cell::Void,
        StoredCell::Block => Cell::Block,
        StoredCell::Open(square) | StoredCell::Pinned(square) => Cell::Open(square.clone()),
    });
    let pinned =
        cells.positions().filter(|pos| matches!(rows[pos.row][pos.col], StoredCell::Pinned(_))).collect();
    Some(Sketch { cells, pinned })
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Debt {
    InPlace,
    SameSize,
    Afresh,
}

impl Stored {
    pub fn of(document: &Document) -> Self {
        let (state, recipe) = (&document.now, document.recipe());
        let debt = |owed: &Owed| match owed.manner {
            Manner::InPlace => Debt::InPlace,
            Manner::SameSize => Debt::SameSize,
            Manner::Afresh | Manner::Rough => Debt::Afresh,
        };
        Self {
            title: recipe.title.clone().unwrap_or_default(),
            author: recipe.author.clone(),
            copyright: recipe.copyright.clone(),
            notes: recipe.notes.clone(),
            language: recipe.language.as_ref().map(ToString::to_string),
            briefing: recipe.briefing.clone(),
            details: recipe.details.clone(),
            making: Record::of(recipe),
            puzzle: state.puzzle.as_ref().map(|puzzle| ipuz::to_value(puzzle, &Progress::default())),
            // A rough layout that was left as it stood stays so.
            owed: state.owed.as_ref().filter(|_| !state.is_current()).map(debt),
            sketch: state.sketch.as_deref().map(stored_rows),
        }
    }

    /// `None` if it is damaged.
    pub fn document(self, dictionary: Option<Arc<Dictionary>>) -> Option<Document> {
        let language = self.language.as_deref().map(str::parse).transpose().ok()?;
        let about = Metadata {
            language,
            briefing: self.briefing,
            details: self.details,
            ..Metadata::new(&self.title, &self.author, &self.copyright, &self.notes)
        };
        let mut recipe = self.making.recipe()?.with_metadata(&about);
        recipe.lacks_dictionary &= dictionary.is_none();
        recipe.dictionary = dictionary;
        let puzzle = self.puzzle.as_ref().map(ipuz::from_value).transpose().ok()?;
        let mut state = State::of(recipe, puzzle.map(|opened| opened.puzzle));
        if let Some(rows) = &self.sketch {
            state.sketch = Some(Arc::new(sketch_of(rows)?));
        } else if let Some(debt) = self.owed {
            state.owe(match debt {
                Debt::InPlace => Manner::InPlace,
                Debt::SameSize => Manner::SameSize,
                Debt::Afresh => Manner::Afresh,
            });
        }
        Some(Document::of_state(state))
    }
}
