//! The options that say what a sheet shows, and what they make of the puzzles.

use clap::Args;

use super::books::BookArguments;
use super::report::report;
use super::values::one_of;
use crate::export::{Export, Format};
use crate::game::Game;
use crate::generate::Recipe;
use crate::model::text::printable;
use crate::model::{Briefing, Control, Crossword, Diagnostic, Given};
use crate::scene::book::Binding;
use crate::scene::{Paper, PrintOptions};
use crate::store;

#[derive(Args)]
#[command(next_help_heading = "Sheets")]
pub struct SheetArguments {
    /// Show the solution
    #[arg(long)]
    solved: bool,
    /// A4, Letter, A5, or inches such as 8.5x11 [default: by locale]. Makes PNG and SVG show pages too
    #[arg(long)]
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
    #[command(flatten)]
    pub binding: BookArguments,
}

impl SheetArguments {
    pub fn is_book(&self, by_default: bool, format: Format) -> bool {
        self.book || format == Format::Book || self.binding.ask_for_book() || by_default && !self.sheets
    }

    /// The games as they are to be shown. With `only`, the others keep what their solvers are told.
    pub fn prepare(
        &self,
        games: Vec<Game>,
        has_title_page: bool,
        only: Option<usize>,
    ) -> Result<Vec<Game>, Diagnostic> {
        if self.show.is_some() && games.iter().all(|game| game.puzzle().as_search().is_none()) {
            report(&Diagnostic::warning("--show is for word searches, and is ignored."));
        }
        if self.word_bank && games.iter().all(|game| game.puzzle().as_search().is_some()) {
            report(&Diagnostic::warning("--word-bank is for crosswords, and is ignored."));
        }
        let mut prepared = Vec::new();
        for (nth, mut game) in games.into_iter().enumerate() {
            let puzzle = game.puzzle();
            let own = puzzle.briefing();
            if self.solved
                && let Some(why) = puzzle.as_crossword().and_then(Crossword::no_checking)
            {
                return Err(Diagnostic::error(why).with_hint("Leave out --solved."));
            }
            let briefing = Briefing {
                given: self.show.filter(|_| puzzle.as_search().is_some()).unwrap_or(own.given),
                instructions: printable(self.instructions.as_ref().unwrap_or(&own.instructions).trim()),
                level: own.level,
            };
            if only.is_none_or(|only| only == nth) {
                game.brief(briefing);
            }
            if !has_title_page {
                game.credit(self.binding.author.as_deref(), self.binding.copyright.as_deref());
            }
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

    /// `own` are the choices that a book has already.
    pub fn export(&self, format: Format, binding: Option<Binding>, own: Option<PrintOptions>) -> Export {
        self.warn_of_ignored(format, binding.is_some());
        let is_paged = self.ask_for_pages() || own.is_some() || self.binding.ask_for_book();
        let own =
            own.unwrap_or_else(|| PrintOptions { paper: store::local_paper(), ..PrintOptions::default() });
        let options = PrintOptions {
            paper: self.paper.unwrap_or(own.paper),
            large_print: self.large_print || own.large_print,
            ink_saver: self.ink_saver || own.ink_saver,
            name_lines: self.name_lines,
            word_bank: self.word_bank || own.word_bank,
            keys: own.keys && !self.no_key && !self.solved,
            lower_case: self.lower_case || own.lower_case,
            font: self.font.clone().or(own.font),
            typed_order: self.typed_order || own.typed_order,
            grid_only: self.grid_only,
            checking: own.checking && !self.no_checking,
        };
        Export { format, options, is_paged, binding, is_cover: false }
    }

    /// Whether any is given that would mean nothing on a bare picture.
    fn ask_for_pages(&self) -> bool {
        self.paper.is_some()
            || self.large_print
            || self.ink_saver
            || self.name_lines
            || self.word_bank
            || self.no_key
            || self.book
    }

    fn warn_of_ignored(&self, format: Format, is_bound: bool) {
        let is_styled = self.lower_case || self.typed_order || self.grid_only || self.font.is_some();
        if (self.ask_for_pages() || is_styled) && !format.is_sheet() {
            report(&Diagnostic::warning(
                "Page options apply only to .pdf, .png, .svg, .html and .docx, and are ignored.",
            ));
        }
        let is_web_page = format == Format::Html;
        let ignored = [
            (is_web_page && self.paper.is_some(), "--paper"),
            (is_web_page && self.name_lines, "--name-lines"),
            (is_web_page && self.grid_only, "--grid-only"),
            (!is_web_page && format != Format::Book && self.no_checking, "--no-checking"),
            (
                !format.has_title_page() && format.is_sheet() && self.binding.ask_for_front_matter(),
                "--subtitle, --isbn or --text-page",
            ),
            (
                !format.has_title_page() && format.is_sheet() && self.binding.ask_for_designed_pages(),
                "--design, but for its font",
            ),
        ];
        for (_, name) in ignored.into_iter().filter(|&(is_ignored, _)| is_ignored) {
            report(&Diagnostic::warning(format!("A .{} file has no use for {name}.", format.suffix())));
        }
        if is_bound && self.name_lines && format.has_title_page() {
            report(&Diagnostic::warning("A book has no lines for a name, so --name-lines is ignored."));
        }
        if format == Format::Book && (self.solved || self.starters.is_some() || self.grid_only) {
            report(
                &Diagnostic::warning("A .wlbook does not keep circled words, --solved or --grid-only.")
                    .with_hint("Give them when you export it."),
            );
        }
    }
}
