//! A recipe as it is stored: inside a puzzle's .ipuz file, and in the library.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::recipe::{
    CrosswordOptions, Difficulty, Kind, Pin, Recipe, SearchOptions, Source, Style, Symmetry,
};
use super::shape::Shape;
use crate::lexicon::Theme;
use crate::model::{Making, Pos, Puzzle, Span, Word, limits};

const VERSION: u64 = 1;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// All of a recipe but what a puzzle's metadata holds, and a dictionary of the user's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    version: u64,
    #[serde(skip_serializing_if = "is_default")]
    search: Option<SearchRecord>,
    #[serde(skip_serializing_if = "is_default")]
    crossword: Option<CrosswordRecord>,
    size: Option<(usize, usize)>,
    seed: u64,
    allow_missing: bool,
    fold_accents: bool,
    drop_articles: bool,
    own_dictionary: bool,
    /// Where the words come from, if they are not the user's own.
    #[serde(skip_serializing_if = "is_default")]
    draw: Option<Draw>,
    /// `None` until they have been drawn.
    words: Option<Vec<WordRecord>>,
    #[serde(skip_serializing_if = "is_default")]
    banned: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    other_clues: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Draw {
    Theme { name: String, pick: Option<usize> },
    Random { count: usize, proper_nouns: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct WordRecord {
    text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    clue: Option<String>,
    /// Its first and last cell, as [row, column] from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pin: Option<[[usize; 2]; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SearchRecord {
    difficulty: Difficulty,
    directions: Vec<String>,
    message: Option<String>,
    theme_message: bool,
    pad: bool,
    top_up: bool,
    connected: bool,
    #[serde(skip_serializing_if = "is_default")]
    shape: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    silhouette: Vec<Vec<usize>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct CrosswordRecord {
    style: Style,
    symmetry: Option<Symmetry>,
    partners: bool,
    #[serde(skip_serializing_if = "is_default")]
    pattern: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    max_entries: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    min_score: u8,
}

impl Record {
    pub fn of(recipe: &Recipe) -> Self {
        let word = |word: &Word| {
            let pin = recipe.pins.iter().find(|pin| pin.word == word.text());
            let ends = pin.map(|pin| [pin.span.start(), pin.span.end()].map(|pos| [pos.row, pos.col]));
            WordRecord { text: word.text().to_owned(), clue: word.clue().map(str::to_owned), pin: ends }
        };
        Self {
            version: VERSION,
            search: recipe.search().map(|options| SearchRecord {
                difficulty: options.difficulty,
                directions: options.directions.iter().map(|way| way.compass().to_owned()).collect(),
                message: options.message.clone(),
                theme_message: options.theme_message,
                pad: options.pad,
                top_up: options.top_up,
                connected: options.connected,
                shape: options.shape.as_ref().and_then(Shape::name).map(str::to_owned),
                silhouette: options.shape.as_ref().map(Shape::runs).unwrap_or_default(),
            }),
            crossword: recipe.crossword().map(|options| CrosswordRecord {
                style: options.style,
                symmetry: options.symmetry,
                partners: options.partners,
                pattern: options.pattern.as_ref().map(|pattern| pattern.text()),
                max_entries: options.max_entries,
                min_score: options.min_score,
            }),
            size: recipe.size,
            seed: recipe.seed,
            allow_missing: recipe.allow_missing,
            fold_accents: recipe.fold_accents,
            drop_articles: recipe.drop_articles,
            own_dictionary: recipe.dictionary.is_some() || recipe.lacks_dictionary,
            draw: match *recipe.origin() {
                Source::Words(_) => None,
                Source::Theme(theme) => {
                    Some(Draw::Theme { name: theme.name().to_owned(), pick: recipe.pick })
                }
                Source::Random { count, proper_nouns } => Some(Draw::Random { count, proper_nouns }),
            },
            words: matches!(recipe.source, Source::Words(_))
                .then(|| recipe.words().iter().map(word).collect()),
            banned: recipe.banned.clone(),
            other_clues: recipe.other_clues.clone(),
        }
    }

    /// The record inside a puzzle, if it has one that this version understands.
    pub fn inside(puzzle: &Puzzle) -> Option<Self> {
        Self::deserialize(puzzle.metadata().making.0.as_deref()?).ok()
    }

    /// `None` if it is damaged, or from a newer version.
    pub fn recipe(&self) -> Option<Recipe> {
        if self.version != VERSION {
            return None;
        }
        limits::check_word_count(self.words.as_ref().map_or(0, Vec::len)).ok()?;
        let (drawn_from, pick) = match &self.draw {
            Some(Draw::Theme { name, pick }) => (Theme::named(name).ok().map(Source::Theme), *pick),
            Some(Draw::Random { count, proper_nouns }) => {
                (Some(Source::Random { count: *count, proper_nouns: *proper_nouns }), None)
            }
            None => (None, None),
        };
        let word = |word: &WordRecord| {
            Some(Word::new(&word.text).ok()?.with_clue(word.clue.as_deref().unwrap_or_default()))
        };
        let (source, drawn_from) = match &self.words {
            Some(words) => (Source::Words(words.iter().map(word).collect::<Option<_>>()?), drawn_from),
            None => (drawn_from?, None),
        };
        let pin = |word: &WordRecord| {
            let [start, end] = word.pin?.map(|[row, col]| Pos::new(row, col));
            Some(Pin { word: word.text.clone(), span: Span::new(start, end)? })
        };
        Some(Recipe {
            size: self.size,
            seed: self.seed,
            pick: pick.filter(|_| drawn_from.is_some() || self.words.is_none()),
            allow_missing: self.allow_missing,
            fold_accents: self.fold_accents,
            drop_articles: self.drop_articles,
            pins: self.words.iter().flatten().filter_map(pin).collect(),
            banned: self.banned.clone(),
            other_clues: self.other_clues.clone(),
            drawn_from,
            lacks_dictionary: self.own_dictionary,
            ..Recipe::new(source, self.kind()?)
        })
    }

    fn kind(&self) -> Option<Kind> {
        if let Some(crossword) = &self.crossword {
            return Some(Kind::Crossword(CrosswordOptions {
                style: crossword.style,
                symmetry: crossword.symmetry,
                partners: crossword.partners,
                pattern: crossword.pattern.as_deref().map(str::parse).transpose().ok()?,
                max_entries: crossword.max_entries,
                min_score: crossword.min_score,
            }));
        }
        let search = self.search.as_ref()?;
        Some(Kind::Search(SearchOptions {
            difficulty: search.difficulty,
            directions: search.directions.iter().map(|name| name.parse().ok()).collect::<Option<_>>()?,
            message: search.message.clone(),
            theme_message: search.theme_message,
            pad: search.pad,
            top_up: search.top_up,
            connected: search.connected,
            shape: match &search.shape {
                Some(name) => Some(Shape::named(name).ok()?),
                None => Shape::from_runs(&search.silhouette),
            },
        }))
    }
}

impl Recipe {
    /// Gives a puzzle this recipe's title, credits and language, and the record of the rest.
    pub(crate) fn stamp(&self, puzzle: &mut Puzzle) {
        let about = puzzle.metadata_mut();
        // The direction of reading belongs to the layout, which has been done.
        let language = about.language.take();
        *about = self.metadata();
        about.language = language;
        about.making = Making(serde_json::to_value(Record::of(self)).ok().map(Arc::new));
    }
}
