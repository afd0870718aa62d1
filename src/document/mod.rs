//! A puzzle that remembers how it was made. [`Document::apply`] is the only way to change one.
//!
//! An edit changes the recipe at once and may leave a layout owing, which is the slow part. The stored grid
//! is the truth, and the recipe only serves to make the next one, so a new generator never alters saved work.

mod adding;
mod changes;
mod edit;
mod rows;
mod sketching;
mod state;
mod stored;

pub use edit::Edit;
pub(crate) use rows::Row;
pub(crate) use sketching::{SIDES as SKETCH_SIDES, SketchEdit};
pub(crate) use state::LayoutJob;
use state::State;
pub(crate) use stored::Stored;

use crate::format::WordList;
use crate::generate::{Made, Recipe, Source};
use crate::model::{Cell, Control, Diagnostic, Entry, Grid, Puzzle, Sketch};

/// A puzzle with its words, choices and pins, and the history of its edits.
///
/// ```
/// use wordloom::{Document, Edit, Kind, Puzzle, Recipe, SearchOptions, Source, Word, WordList};
/// let words = WordList::parse("otter, herron, willow")?.words;
/// let mut document = Document::new(Recipe::new(Source::Words(words), Kind::Search(SearchOptions::default())))?;
/// let otter = |document: &Document| match document.puzzle() {
///     Some(Puzzle::WordSearch(search)) => search.key(0),
///     _ => None,
/// };
/// let before = otter(&document);
/// document.apply(Edit::Replace("herron".into(), Word::new("heron")?))?;
/// assert_eq!(otter(&document), before);
/// # Ok::<(), wordloom::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document {
    now: State,
    undo: Vec<State>,
    redo: Vec<State>,
}

impl Document {
    /// Makes a recipe's puzzle. A recipe with no words yet gives a document with no puzzle.
    pub fn new(recipe: Recipe) -> Result<Self, Diagnostic> {
        let mut document = Self::unlaid(recipe);
        document.lay_out(&Control::default())?;
        Ok(document)
    }

    /// With its first layout still owing.
    pub(crate) fn unlaid(recipe: Recipe) -> Self {
        Self::of_state(State::new(recipe))
    }

    fn of_state(now: State) -> Self {
        Self { now, undo: Vec::new(), redo: Vec::new() }
    }

    /// The same document without its history, which is cheap to copy.
    pub(crate) fn snapshot(&self) -> Self {
        Self::of_state(self.now.clone())
    }

    /// Makes one change, and returns what is not quite as asked. After an error nothing has changed.
    pub fn apply(&mut self, edit: Edit) -> Result<Vec<Diagnostic>, Diagnostic> {
        self.apply_all([edit], &Control::default())
    }

    /// Makes several changes in order and lays the words out once, which may move fewer of them.
    pub fn apply_all(
        &mut self,
        edits: impl IntoIterator<Item = Edit>,
        control: &Control,
    ) -> Result<Vec<Diagnostic>, Diagnostic> {
        let mut changed = self.clone();
        for edit in edits {
            // Words can be added only to a theme's that have been drawn.
            if matches!(edit, Edit::Add(_)) && !matches!(changed.recipe().source, Source::Words(_)) {
                changed.lay_out(control)?;
            }
            changed.change(edit)?;
        }
        changed.lay_out(control)?;
        *self = changed;
        Ok(self.warnings())
    }

    /// The puzzle; `None` while there are no words.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.now.puzzle.as_deref().filter(|_| self.now.is_current())
    }

    /// The words and choices. A changed copy can be given back with [`Edit::Choose`].
    pub fn recipe(&self) -> &Recipe {
        &self.now.recipe
    }

    /// The quick half of an edit. A front end that must not wait then runs [`Self::layout_job`] elsewhere.
    pub(crate) fn change(&mut self, edit: Edit) -> Result<(), Diagnostic> {
        let (from, to) = match edit {
            Edit::Undo => (&mut self.undo, &mut self.redo),
            Edit::Redo => (&mut self.redo, &mut self.undo),
            edit => return self.in_one_step(|state| state.change(edit)),
        };
        if let Some(state) = from.pop() {
            to.push(std::mem::replace(&mut self.now, state));
        }
        Ok(())
    }

    /// Adds a list's words, and its title and language if the document has none. `former` is what another
    /// reading of the same list added, which goes. Returns what this one adds.
    pub(crate) fn add_list(&mut self, list: &WordList, former: &WordList) -> Result<WordList, Diagnostic> {
        self.in_one_step(|state| state.add_list(list, former))
    }

    pub(crate) fn change_sketch(&mut self, edit: SketchEdit) -> Result<(), Diagnostic> {
        self.in_one_step(|state| state.change_sketch(edit))
    }

    /// The grid that is being set by hand.
    pub(crate) fn sketch(&self) -> Option<&Sketch> {
        self.now.sketch.as_deref()
    }

    /// Its numbered cells, and its entries with their clues.
    pub(crate) fn clued_sketch(&self) -> Option<(Grid<Cell>, Vec<Entry>)> {
        Some(self.now.clued(self.sketch()?))
    }

    fn in_one_step<T>(
        &mut self,
        change: impl FnOnce(&mut State) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let mut changed = self.now.clone();
        let result = change(&mut changed)?;
        self.undo.push(std::mem::replace(&mut self.now, changed));
        self.redo.clear();
        Ok(result)
    }

    /// The layout that is owed, if one is. A free-form crossword may owe a rough one and then a tight one.
    /// One that has failed is not offered again until something changes.
    pub(crate) fn layout_job(&self) -> Option<LayoutJob> {
        if self.now.problem.is_some() {
            return None;
        }
        self.now.layout_job(true)
    }

    /// Takes the result of the latest [`Self::layout_job`].
    pub(crate) fn adopt(&mut self, job: &LayoutJob, result: Result<Made, Diagnostic>) {
        self.now.adopt(job, result);
    }

    fn lay_out(&mut self, control: &Control) -> Result<(), Diagnostic> {
        if let Some(job) = self.now.layout_job(false) {
            self.now.adopt(&job, Ok(job.run(control)?));
        }
        Ok(())
    }

    /// Makes the layout that is owed, and keeps any failure as its problem.
    pub(crate) fn lay_out_or_note(&mut self, control: &Control) {
        if let Some(job) = self.now.layout_job(false) {
            self.now.adopt(&job, job.run(control));
        }
    }

    /// The latest grid, even if the words have changed since.
    pub(crate) fn latest_grid(&self) -> Option<&Puzzle> {
        self.now.puzzle.as_deref()
    }

    /// Why the words could not be laid out.
    pub(crate) fn problem(&self) -> Option<&Diagnostic> {
        self.now.problem.as_ref()
    }

    pub(crate) fn warnings(&self) -> Vec<Diagnostic> {
        let unclued = self.puzzle().and_then(Puzzle::as_crossword).and_then(crate::generate::clues::missing);
        self.now.warnings.iter().cloned().chain(unclued).collect()
    }

    pub(crate) fn rows(&self) -> Vec<Row> {
        rows::rows(&self.now)
    }

    /// Whether there is nothing in it to keep.
    pub(crate) fn is_blank(&self) -> bool {
        !self.now.has_words() && self.recipe().title.is_none()
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }
}

/// Any puzzle can be edited. One that Wordloom made has its rules and pins with it; another's are read off its grid.
impl From<Puzzle> for Document {
    fn from(puzzle: Puzzle) -> Self {
        Self::of_state(State::of(Recipe::of(&puzzle), Some(puzzle)))
    }
}
