//! A document as the library keeps it, whether or not its words have been laid out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Document;
use super::state::{Owed, State};
use crate::format::ipuz;
use crate::generate::{Manner, Record};
use crate::lexicon::Dictionary;
use crate::model::{Briefing, Metadata, Progress};

#[derive(Serialize, Deserialize)]
pub struct Stored {
    title: String,
    author: String,
    copyright: String,
    notes: String,
    language: Option<String>,
    #[serde(default)]
    briefing: Briefing,
    making: Record,
    /// The latest layout, as ipuz.
    puzzle: Option<serde_json::Value>,
    /// Set if the words or choices have changed since that layout.
    owed: Option<Debt>,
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
            making: Record::of(recipe),
            puzzle: state.puzzle.as_ref().map(|puzzle| ipuz::to_value(puzzle, &Progress::default())),
            // A rough layout that was left as it stood stays so.
            owed: state.owed.as_ref().filter(|_| !state.is_current()).map(debt),
        }
    }

    /// `None` if it is damaged.
    pub fn document(self, dictionary: Option<Arc<Dictionary>>) -> Option<Document> {
        let language = self.language.as_deref().map(str::parse).transpose().ok()?;
        let about = Metadata {
            language,
            briefing: self.briefing,
            ..Metadata::new(&self.title, &self.author, &self.copyright, &self.notes)
        };
        let mut recipe = self.making.recipe()?.with_metadata(&about);
        recipe.lacks_dictionary &= dictionary.is_none();
        recipe.dictionary = dictionary;
        let puzzle = self.puzzle.as_ref().map(ipuz::from_value).transpose().ok()?;
        let mut state = State::of(recipe, puzzle.map(|opened| opened.puzzle));
        if let Some(debt) = self.owed {
            state.owe(match debt {
                Debt::InPlace => Manner::InPlace,
                Debt::SameSize => Manner::SameSize,
                Debt::Afresh => Manner::Afresh,
            });
        }
        Some(Document::of_state(state))
    }
}
