//! The options that say what a sheet shows, and what they make of the puzzles.

use clap::Args;

use super::report::report;
use super::values::one_of;
use crate::export::{Export, Format};
use crate::game::Game;
use crate::generate::Recipe;
use crate::model::text::printable;
use crate::model::{Briefing, Control, Diagnostic, Given};
use crate::scene::{Paper, PrintOptions};
use crate::store;

#[derive(Args)]
#[command(next_help_heading = "Sheets")]
pub struct SheetArguments {
    /// Show the solution
    #[arg(long)]
    solved: bool,
    /// The page size [default: A4 or Letter, by locale]. Makes PNG and SVG show pages too
    #[arg(long, ignore_case = true, value_parser = one_of(Paper::ALL.map(Paper::name), Paper::ALL))]
    paper: Option<Paper>,
    /// Set letters, words and clues at 18 pt or more
    #[arg(long)]
    large_print: bool,
    /// Use grey blocks, lighter letters and no tints
    #[arg(long)]
    ink_saver: bool,
    /// Add lines for a name and the date
    #[arg(long)]
    name_lines: bool,
    /// List a crossword's answers under its clues
    #[arg(long)]
    word_bank: bool,
    /// Leave out the answer keys
    #[arg(long)]
    no_key: bool,
    /// What the solver of a word search is given. It is stored with the puzzle
    #[arg(long, ignore_case = true, value_parser = one_of(["words", "clues", "lengths", "none"], Given::ALL))]
    show: Option<Given>,
    /// A line of your own in place of the usual one. It is stored with the puzzle
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,
    /// Use small letters in the grid
    #[arg(long)]
    lower_case: bool,
    /// Andika, which is built in for early readers, or any installed font
    #[arg(long, value_name = "NAME")]
    font: Option<String>,
    /// Keep the word list in its own order, not the alphabet's
    #[arg(long)]
    typed_order: bool,
    /// Show the grid with no title, lists or key
    #[arg(long)]
    grid_only: bool,
    /// Give N letters of a crossword, or circle N words of a word search
    #[arg(long, value_name = "N", conflicts_with = "levels")]
    starters: Option<usize>,
    /// Make an easy, a standard and an expert sheet of the same words
    #[arg(long, requires = "output")]
    levels: bool,
    /// Leave the Check button off a crossword's web page
    #[arg(long)]
    no_checking: bool,
    /// Bind as a book: title page, page numbers, keys at the back
    #[arg(long, conflicts_with = "sheets")]
    book: bool,
    /// Keep as loose sheets, each with its numbered key
    #[arg(long)]
    sheets: bool,
}

impl SheetArguments {
    pub fn is_book(&self, by_default: bool) -> bool {
        self.book || by_default && !self.sheets
    }

    /// The games as they are to be shown.
    pub fn prepare(&self, games: Vec<Game>) -> Result<Vec<Game>, Diagnostic> {
        if self.show.is_some() && games.iter().all(|game| game.puzzle().as_search().is_none()) {
            report(&Diagnostic::warning("--show is for word searches, and is ignored."));
        }
        let mut prepared = Vec::new();
        for mut game in games {
            let (puzzle, own) = (game.puzzle(), game.puzzle().briefing());
            if let Some(why) =
                puzzle.as_crossword().and_then(|crossword| crossword.no_checking()).filter(|_| self.solved)
            {
                return Err(Diagnostic::error(why).with_hint("Leave out --solved."));
            }
            game.brief(Briefing {
                given: self.show.filter(|_| puzzle.as_search().is_some()).unwrap_or(own.given),
                instructions: printable(self.instructions.as_ref().unwrap_or(&own.instructions).trim()),
                level: own.level,
            });
            if self.levels {
                let (levels, warnings) =
                    Recipe::of(game.puzzle()).levels(game.puzzle(), &Control::default())?;
                warnings.iter().for_each(report);
                prepared.extend(levels);
            } else {
                prepared.push(game.with_starters(self.starters.unwrap_or(0))?);
            }
        }
        Ok(if self.solved { prepared.iter().map(Game::solved).collect() } else { prepared })
    }

    pub fn export(&self, format: Format, book_title: Option<String>) -> Export {
        let Self {
            large_print, ink_saver, name_lines, word_bank, lower_case, typed_order, grid_only, ..
        } = *self;
        let is_paged = self.paper.is_some()
            || large_print
            || ink_saver
            || name_lines
            || word_bank
            || self.no_key
            || self.book;
        if (is_paged || lower_case || typed_order || grid_only || self.font.is_some()) && !format.is_sheet() {
            report(&Diagnostic::warning(
                "Page options apply only to .pdf, .png, .svg, .html and .docx, and are ignored.",
            ));
        }
        let options = PrintOptions {
            paper: self.paper.unwrap_or_else(store::local_paper),
            large_print,
            ink_saver,
            name_lines,
            word_bank,
            keys: !self.no_key && !self.solved,
            lower_case,
            font: self.font.clone(),
            typed_order,
            grid_only,
            checking: !self.no_checking,
        };
        Export { format, options, is_paged, book_title }
    }
}
