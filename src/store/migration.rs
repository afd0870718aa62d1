//! Brings what earlier releases kept elsewhere to its place: the maker's one draft and games of puzzles that
//! were in no file into the library, and the one choice of list into each game.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::library::DocumentId;
use super::versioned::Versioned;
use super::{Store, files};
use crate::document::Document;
use crate::format::{WordList, decode};
use crate::generate::{
    CrosswordOptions, Difficulty, Kind, Recipe, SearchOptions, Shape, Source, Style, Symmetry,
};
use crate::lexicon::{Dictionary, Theme};
use crate::model::{Diagnostic, Letter, Severity, Word};

/// The shape that comes from a draft's `silhouette`.
const PICTURE: &str = "picture";

/// Version 1 of `draft.json`, the only one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Draft {
    is_crossword: bool,
    /// "own", "theme" or "random".
    source: String,
    words: String,
    theme: String,
    /// How many random words, or with `picks` how many of the theme's.
    count: usize,
    picks: bool,
    proper_nouns: bool,
    title: String,
    is_sized: bool,
    rows: usize,
    cols: usize,
    seed: u64,
    allow_missing: bool,
    fold_accents: bool,
    dictionary: Option<PathBuf>,
    difficulty: Difficulty,
    directions: Vec<String>,
    message: String,
    theme_message: bool,
    top_up: bool,
    connected: bool,
    shape: String,
    silhouette: Option<PathBuf>,
    style: Style,
    symmetry: Option<Symmetry>,
    partners: bool,
    pattern: Option<PathBuf>,
    struck: Vec<String>,
    /// Rewritten clues, by answer.
    clues: BTreeMap<String, String>,
}

impl Versioned for Draft {
    const VERSION: u64 = 1;
}

impl Store {
    pub fn migrate(&mut self) {
        let settings = self.settings();
        if let Some(given) = settings.list_mode {
            self.choose_lists(given);
            self.save_settings(&settings);
        }
        if !self.library_folder(false).exists() && self.folder.join("games").exists() {
            self.adopt_unsaved_games();
            _ = std::fs::create_dir_all(self.library_folder(false));
        }
        let path = self.folder.join("draft.json");
        let Some(draft) = self.load::<Draft, _>(&path, Some).found() else { return };
        for recipe in draft.recipes(&mut self.problems) {
            let document = Document::unlaid(recipe);
            if !document.is_blank()
                && let Err(problem) = self.keep_document(&DocumentId::fresh(), &document)
            {
                self.problems.push(problem);
                return;
            }
        }
        // The original stays, under a name that is not read again.
        _ = std::fs::rename(&path, path.with_extension("migrated"));
    }
}

impl Draft {
    /// The draft as it was shown, and any words that were typed before a theme was chosen instead.
    fn recipes(&self, problems: &mut Vec<Diagnostic>) -> Vec<Recipe> {
        let list = WordList::parse(&self.words).unwrap_or_default();
        let kind = self.kind(problems);
        let with_rewritten_clue = |word: &Word| match self.clues.get(&Letter::join(word.letters())) {
            Some(clue) if self.is_crossword => word.clone().with_clue(clue),
            _ => word.clone(),
        };
        let typed = Recipe {
            size: self.is_sized.then_some((self.rows, self.cols)),
            seed: self.seed,
            title: Some(self.title.trim().to_owned()).filter(|title| !title.is_empty()),
            allow_missing: self.allow_missing,
            fold_accents: self.fold_accents,
            dictionary: load(self.dictionary.as_deref(), Dictionary::read, problems)
                .map(|(own, _)| Arc::new(own)),
            banned: self.struck.clone(),
            other_clues: self.clues.clone(),
            ..Recipe::new(Source::Words(list.words.iter().map(with_rewritten_clue).collect()), kind)
        };
        let drawn = match self.source.as_str() {
            "theme" => Theme::named(&self.theme).ok().map(Source::Theme),
            "random" if typed.is_dense() => Some(Source::Words(Vec::new())),
            "random" => Some(Source::Random { count: self.count, proper_nouns: self.proper_nouns }),
            _ => None,
        };
        let drawn = drawn.map(|source| Recipe {
            pick: (self.picks && self.source == "theme").then_some(self.count),
            source,
            ..typed.clone()
        });
        let typed = Recipe { title: typed.title.clone().or(list.title), ..typed };
        match drawn {
            None => vec![typed],
            Some(drawn) if list.words.is_empty() => vec![drawn],
            Some(drawn) => vec![typed, drawn],
        }
    }

    fn kind(&self, problems: &mut Vec<Diagnostic>) -> Kind {
        if self.is_crossword {
            let pattern = load(self.pattern.as_deref(), |bytes| decode(bytes, None)?.text.parse(), problems);
            return Kind::Crossword(CrosswordOptions {
                style: self.style,
                symmetry: self.symmetry,
                partners: self.partners,
                pattern,
                ..CrosswordOptions::default()
            });
        }
        Kind::Search(SearchOptions {
            difficulty: self.difficulty,
            directions: self.directions.iter().filter_map(|name| name.parse().ok()).collect(),
            message: Some(self.message.trim().to_owned()).filter(|message| !message.is_empty()),
            theme_message: self.theme_message && self.message.trim().is_empty(),
            pad: false,
            top_up: self.top_up,
            connected: self.connected,
            shape: match self.shape.as_str() {
                PICTURE => load(self.silhouette.as_deref(), Shape::from_image, problems),
                name => Shape::named(name).ok(),
            },
        })
    }
}

/// A file that the draft names, if it can still be read.
fn load<T>(
    path: Option<&Path>,
    parse: impl FnOnce(&[u8]) -> Result<T, Diagnostic>,
    problems: &mut Vec<Diagnostic>,
) -> Option<T> {
    match files::load(path?, parse) {
        Ok(loaded) => Some(loaded),
        Err(problem) => {
            let problem = problem.with_hint("Your draft is kept without it.");
            problems.push(Diagnostic { severity: Severity::Warning, ..problem });
            None
        }
    }
}
