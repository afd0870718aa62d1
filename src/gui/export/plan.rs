//! Which games an export is of.

use std::path::PathBuf;

use crate::game::Game;
use crate::generate::{Control, CrosswordOptions, Difficulty, Kind, Recipe, SearchOptions, Source, Style};
use crate::lexicon::Theme;
use crate::model::{Diagnostic, Puzzle};
use crate::store::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    AsItStands,
    Blank,
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookKind {
    Search,
    HiddenAnswer,
    Crossword(Style),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub content: Content,
    /// Different layouts of one puzzle, or the puzzles in a book.
    pub count: usize,
    pub from_files: bool,
    pub files: Vec<PathBuf>,
    /// A theme's name, or empty for all of them in turn.
    pub theme: String,
    pub kind: BookKind,
    pub difficulty: Difficulty,
    pub seed: u64,
}

impl Plan {
    /// `game` is the one being exported; without one this is a book.
    pub fn games(
        &self,
        game: Option<&Game>,
        control: &Control,
    ) -> Result<(Vec<Game>, Vec<Diagnostic>), Diagnostic> {
        let report = |done| control.report_batch(done, self.count);
        let (puzzles, warnings) = match game {
            Some(game) if self.count == 1 && self.content == Content::AsItStands => {
                return Ok((vec![game.clone()], Vec::new()));
            }
            Some(game) => (game.puzzle().class_set(self.count, control, report)?, Vec::new()),
            None if self.from_files => self.read_files(control)?,
            None => {
                let themes = if self.theme.is_empty() {
                    Theme::all().to_vec()
                } else {
                    vec![Theme::named(&self.theme)?]
                };
                let kind = match self.kind {
                    BookKind::Crossword(style) => {
                        Kind::Crossword(CrosswordOptions { style, ..CrosswordOptions::default() })
                    }
                    kind => Kind::Search(SearchOptions {
                        difficulty: self.difficulty,
                        theme_message: kind == BookKind::HiddenAnswer,
                        ..SearchOptions::default()
                    }),
                };
                Recipe { seed: self.seed, ..Recipe::new(Source::Words(Vec::new()), kind) }
                    .make_many(self.count, &themes, control, report)?
            }
        };
        let prepared = |puzzle| {
            if self.content == Content::Solution { Game::new(puzzle).solved() } else { Game::new(puzzle) }
        };
        Ok((puzzles.into_iter().map(prepared).collect(), warnings))
    }

    fn read_files(&self, control: &Control) -> Result<(Vec<Puzzle>, Vec<Diagnostic>), Diagnostic> {
        let (mut puzzles, mut warnings) = (Vec::new(), Vec::new());
        for path in &self.files {
            control.check()?;
            control.report_batch(puzzles.len(), self.files.len());
            let mut opened = files::open_puzzle(path).map_err(|problem| problem.in_file(path.display()))?;
            files::title_after_file(&mut opened.puzzle, path);
            warnings.extend(opened.warnings.into_iter().map(|warning| warning.in_file(path.display())));
            puzzles.push(opened.puzzle);
        }
        Ok((puzzles, warnings))
    }
}
