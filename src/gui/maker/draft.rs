//! Everything typed and chosen in the maker. It is saved as it changes, and the preview follows from it alone.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::format::{WordList, decode};
use crate::generate::{
    Control, CrosswordOptions, Difficulty, Kind, Made, Recipe, SearchOptions, Shape, Source, Style, Symmetry,
    refill,
};
use crate::lexicon::{Dictionary, Theme};
use crate::model::{Crossword, Diagnostic, Puzzle};
use crate::store::files;

pub const FILE: &str = "draft.json";
/// The shape that comes from `silhouette`.
pub const PICTURE: &str = "picture";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Words {
    #[default]
    Own,
    Theme,
    Random,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub is_crossword: bool,
    pub source: Words,
    pub words: String,
    pub theme: String,
    /// How many random words, or with `picks` how many of the theme's.
    pub count: usize,
    pub picks: bool,
    pub proper_nouns: bool,
    pub title: String,
    pub is_sized: bool,
    pub rows: usize,
    pub cols: usize,
    pub seed: u64,
    pub allow_missing: bool,
    pub fold_accents: bool,
    pub dictionary: Option<PathBuf>,

    pub difficulty: Difficulty,
    /// Compass names; none leaves it to the difficulty.
    pub directions: Vec<String>,
    pub message: String,
    pub theme_message: bool,
    pub top_up: bool,
    pub connected: bool,
    pub shape: String,
    pub silhouette: Option<PathBuf>,

    pub style: Style,
    pub symmetry: Option<Symmetry>,
    pub partners: bool,
    pub pattern: Option<PathBuf>,
    /// Fill words that the user has thrown out, in order.
    pub struck: Vec<String>,
    /// Rewritten clues, by answer.
    pub clues: BTreeMap<String, String>,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            is_crossword: false,
            source: Words::Own,
            words: String::new(),
            theme: Theme::all()[0].name().into(),
            count: 20,
            picks: false,
            proper_nouns: false,
            title: String::new(),
            is_sized: false,
            rows: 15,
            cols: 15,
            seed: 1,
            allow_missing: false,
            fold_accents: false,
            dictionary: None,
            difficulty: Difficulty::Standard,
            directions: Vec::new(),
            message: String::new(),
            theme_message: false,
            top_up: false,
            connected: false,
            shape: String::new(),
            silhouette: None,
            style: Style::Freeform,
            symmetry: None,
            partners: false,
            pattern: None,
            struck: Vec::new(),
            clues: BTreeMap::new(),
        }
    }
}

fn load<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, Diagnostic>) -> Result<T, Diagnostic> {
    files::read(path).and_then(|bytes| parse(&bytes)).map_err(|problem| problem.in_file(path.display()))
}

impl Draft {
    pub fn is_dense(&self) -> bool {
        self.is_crossword && (self.style != Style::Freeform || self.pattern.is_some())
    }

    /// Whether the grid would be the same as `other`'s. Clues and the title are put on afterwards.
    pub fn same_grid(&self, other: &Self) -> bool {
        *self == Self { clues: self.clues.clone(), title: self.title.clone(), ..other.clone() }
    }

    pub fn make(&self, list: &WordList, control: &Control) -> Result<Made, Diagnostic> {
        let (recipe, warnings) = self.recipe(list)?;
        let mut made = recipe.make_with(control)?;
        made.warnings.retain(|warning| {
            Some(warning) != made.puzzle.as_crossword().and_then(crate::generate::clues::missing).as_ref()
        });
        made.warnings.extend(warnings);
        if let (Puzzle::Crossword(crossword), true) = (&mut made.puzzle, self.is_dense()) {
            // In the order struck, so that striking one more word leaves the earlier corners alone.
            for count in 1..=self.struck.len() {
                let struck = &self.struck[..count];
                let unwanted = |crossword: &Crossword| {
                    crossword
                        .entries()
                        .iter()
                        .position(|entry| crossword.answer(entry).is_some_and(|word| struck.contains(&word)))
                };
                while let Some(entry) = unwanted(crossword) {
                    match refill(crossword, entry, struck, &recipe, control) {
                        Ok(refilled) => *crossword = refilled,
                        Err(problem) => {
                            made.warnings.push(problem);
                            return Ok(made);
                        }
                    }
                }
            }
        }
        Ok(made)
    }

    /// The puzzle with the typed title and the rewritten clues.
    pub fn finish(&self, mut puzzle: Puzzle) -> Puzzle {
        if !self.title.trim().is_empty() {
            puzzle.set_title(&self.title);
        }
        if let Puzzle::Crossword(crossword) = &mut puzzle {
            for index in 0..crossword.entries().len() {
                let rewritten =
                    crossword.answer(&crossword.entries()[index]).and_then(|answer| self.clues.get(&answer));
                rewritten.into_iter().for_each(|clue| crossword.set_clue(index, clue.trim()));
            }
        }
        puzzle
    }

    fn recipe(&self, list: &WordList) -> Result<(Recipe, Vec<Diagnostic>), Diagnostic> {
        let source = match self.source {
            Words::Own => Source::Words(list.words.clone()),
            Words::Theme => Source::Theme(Theme::named(&self.theme)?),
            Words::Random if self.is_dense() => Source::Words(Vec::new()),
            Words::Random => Source::Random { count: self.count, proper_nouns: self.proper_nouns },
        };
        let (dictionary, warnings) =
            self.dictionary.as_deref().map(|path| load(path, Dictionary::read)).transpose()?.unzip();
        let recipe = Recipe {
            size: self.is_sized.then_some((self.rows, self.cols)),
            seed: self.seed,
            title: list.title.clone().filter(|_| self.source == Words::Own),
            pick: self.picks.then_some(self.count),
            allow_missing: self.allow_missing,
            fold_accents: self.fold_accents,
            dictionary: dictionary.map(Arc::new),
            ..Recipe::new(source, self.kind()?)
        };
        Ok((recipe, warnings.unwrap_or_default()))
    }

    fn kind(&self) -> Result<Kind, Diagnostic> {
        if self.is_crossword {
            let pattern = self
                .pattern
                .as_deref()
                .map(|path| load(path, |bytes| decode(bytes)?.text.parse()))
                .transpose()?;
            return Ok(Kind::Crossword(CrosswordOptions {
                style: self.style,
                symmetry: self.symmetry,
                partners: self.partners,
                pattern,
            }));
        }
        Ok(Kind::Search(SearchOptions {
            difficulty: self.difficulty,
            directions: self.directions.iter().map(|name| name.parse()).collect::<Result<_, _>>()?,
            message: Some(self.message.trim().to_owned()).filter(|message| !message.is_empty()),
            theme_message: self.theme_message,
            top_up: self.top_up,
            connected: self.connected,
            shape: match (self.shape.as_str(), &self.silhouette) {
                ("", _) | (PICTURE, None) => None,
                (PICTURE, Some(path)) => Some(load(path, Shape::from_image)?),
                (name, _) => Some(Shape::named(name)?),
            },
        }))
    }
}
