//! A document at one moment, and the layout that it may owe.

use std::sync::Arc;

use crate::generate::{Kind, Made, Manner, Recipe, Source, Start, Symmetry, clues};
use crate::model::{Control, Diagnostic, Puzzle, Sketch};

/// Cheap to copy, which is how undo works.
#[derive(Clone, Debug)]
pub struct State {
    pub recipe: Arc<Recipe>,
    /// The latest layout that succeeded. The next starts from it, so mending a mistake moves nothing.
    pub puzzle: Option<Arc<Puzzle>>,
    pub owed: Option<Owed>,
    /// Why the layout that is owed failed.
    pub problem: Option<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// The grid that a setter is working in. The puzzle then follows it, and no layout is ever owed.
    pub sketch: Option<Arc<Sketch>>,
    pub other_kind: Option<OtherKind>,
}

/// The choices that a puzzle had when it was of the other kind, for switching back.
#[derive(Clone, Debug)]
pub struct OtherKind {
    pub kind: Kind,
    pub size: Option<(usize, usize)>,
}

/// A layout still to be made.
#[derive(Clone, Debug, Default)]
pub struct Owed {
    pub manner: Manner,
    /// Each word retyped since the latest layout, as it was and as it is.
    pub renamed: Vec<(String, String)>,
    /// What the edits since then did not do as asked.
    pub warnings: Vec<Diagnostic>,
    /// The latest layout has every word, and only wants tightening.
    pub has_rough_layout: bool,
}

/// All that a layout needs, to be run on any thread.
#[derive(Clone)]
pub struct LayoutJob {
    recipe: Arc<Recipe>,
    previous: Option<Arc<Puzzle>>,
    manner: Manner,
    renamed: Vec<(String, String)>,
}

impl LayoutJob {
    pub fn run(&self, control: &Control) -> Result<Made, Diagnostic> {
        let start = Start {
            previous: self.previous.as_deref(),
            manner: self.manner,
            renamed: &self.renamed,
            uses: None,
        };
        self.recipe.make_from(start, control)
    }
}

impl State {
    pub fn new(recipe: Recipe) -> Self {
        let mut state = Self::of(recipe, None);
        state.owe(Manner::Afresh);
        state
    }

    pub fn of(recipe: Recipe, puzzle: Option<Puzzle>) -> Self {
        Self {
            recipe: Arc::new(recipe),
            puzzle: puzzle.map(Arc::new),
            owed: None,
            problem: None,
            warnings: Vec::new(),
            sketch: None,
            other_kind: None,
        }
    }

    /// Whether there is anything to make a puzzle from.
    pub fn has_words(&self) -> bool {
        self.recipe.source != Source::Words(Vec::new()) || self.recipe.is_dense()
    }

    /// Whether the latest layout is of the words and choices as they are now.
    pub fn is_current(&self) -> bool {
        self.owed.as_ref().is_none_or(|owed| owed.has_rough_layout)
    }

    pub fn recipe_mut(&mut self) -> &mut Recipe {
        Arc::make_mut(&mut self.recipe)
    }

    /// Notes that a layout is owed, which keeps no more of the latest than any edit since then allows.
    pub fn owe(&mut self, manner: Manner) {
        self.problem = None;
        if !self.has_words() {
            self.puzzle = None;
            self.owed = None;
            self.warnings.clear();
            return;
        }
        let is_same_kind = self
            .puzzle
            .as_ref()
            .is_some_and(|puzzle| puzzle.as_search().is_some() == self.recipe.search().is_some());
        let manner = if is_same_kind { manner } else { Manner::Afresh };
        let owed = self.owed.get_or_insert_with(|| Owed { manner, ..Owed::default() });
        owed.manner = owed.manner.max(manner);
        owed.has_rough_layout = false;
    }

    /// Brings the latest layout's title, credits and record up to date.
    pub fn restamp(&mut self) {
        if let Some(puzzle) = &mut self.puzzle {
            self.recipe.stamp(Arc::make_mut(puzzle));
        }
    }

    /// With `rough_first`, a layout that would be slow only for its tightening comes without that first.
    pub fn layout_job(&self, rough_first: bool) -> Option<LayoutJob> {
        let owed = self.owed.as_ref()?;
        let is_tightened = self.recipe.size.is_none()
            && self
                .recipe
                .crossword()
                .is_some_and(|options| !options.is_dense() && options.outline() == Symmetry::None);
        let is_rough =
            rough_first && is_tightened && owed.manner != Manner::InPlace && !owed.has_rough_layout;
        Some(LayoutJob {
            recipe: Arc::clone(&self.recipe),
            previous: self.puzzle.clone(),
            manner: if is_rough { Manner::Rough } else { owed.manner },
            renamed: owed.renamed.clone(),
        })
    }

    pub fn adopt(&mut self, job: &LayoutJob, result: Result<Made, Diagnostic>) {
        match result {
            Ok(Made { puzzle, mut warnings, recipe }) => {
                // Entries without clues are counted afresh whenever a clue is typed.
                let unclued = puzzle.as_crossword().and_then(clues::missing);
                warnings.retain(|warning| Some(warning) != unclued.as_ref());
                let of_edits = self.owed.take().unwrap_or_default().warnings;
                warnings.splice(0..0, of_edits.clone());
                let tightening = Owed {
                    manner: Manner::Afresh,
                    renamed: Vec::new(),
                    warnings: of_edits,
                    has_rough_layout: true,
                };
                self.owed = (job.manner == Manner::Rough).then_some(tightening);
                self.recipe = Arc::new(recipe);
                self.puzzle = Some(Arc::new(puzzle));
                self.warnings = warnings;
                self.problem = None;
            }
            // The rough layout will do.
            Err(_) if self.is_current() => self.owed = None,
            Err(problem) => {
                self.problem = Some(problem);
                self.warnings.clear();
            }
        }
    }
}
