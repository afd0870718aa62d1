use std::path::PathBuf;

use clap::{ArgGroup, Args, Parser, Subcommand};
use encoding_rs::Encoding;

use super::sheets::SheetArguments;
use super::values::{
    Output, Size, clue_column, difficulty, layout, one_of, output, pair, positive, replacement, size,
    size_or_auto, word_column,
};
use crate::format::encoding_named;
use crate::format::list::{Clues, Overrides, Separator, Words};
use crate::format::lists::Layout;
use crate::generate::batch::MAX_COUNT;
use crate::generate::{Difficulty, Style, Symmetry};
use crate::model::{Direction, Language};
use crate::terminal::Highlight;

/// Play and make word searches and crosswords
#[derive(Parser)]
#[command(name = "wordloom", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "With no command, wordloom opens its window.\nWORDLOOM_HOME, when set, holds all settings and saved games."
)]
pub struct Arguments {
    /// A puzzle to open in the window
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in the terminal
    Play {
        /// The puzzle; asked for if left out
        file: Option<PathBuf>,
        /// How to mark found words [default: color on a terminal, else upper]
        #[arg(long, ignore_case = true)]
        highlight: Option<Highlight>,
        #[command(flatten)]
        text: TextArguments,
    },
    /// Print the answer key, as moves that `play` accepts
    Solve {
        /// The puzzle; - is standard input
        file: PathBuf,
        /// Print the grid and every answer as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        text: TextArguments,
    },
    /// Report every problem; exit 1 if a puzzle cannot be completed
    Check {
        /// The puzzles
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        text: TextArguments,
    },
    /// Show how a word list is read, and why
    Words {
        /// The list; - is standard input
        file: PathBuf,
        /// Print the reading and the words as JSON
        #[arg(long)]
        json: bool,
        /// Read it as many titled lists; it may be a folder
        #[arg(long, conflicts_with = "json")]
        lists: bool,
        /// How the lists lie in their file [default: guessed]
        #[arg(long, requires = "lists", ignore_case = true, value_parser = layout())]
        layout: Option<Layout>,
        #[command(flatten)]
        list: ListArguments,
        #[command(flatten)]
        spelling: SpellingArguments,
    },
    /// Make a puzzle
    #[command(subcommand)]
    New(Box<New>),
    /// Change a puzzle, moving as little as will do
    Edit(Box<EditArguments>),
    /// Convert or draw puzzles; several into one PDF make a book
    Export {
        /// The puzzles, or a .wlbook
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// The file to write: .txt, .ipuz, .puz, .xd, .png, .svg, .pdf, .html, .docx or .wlbook
        #[arg(short, long, value_name = "OUT", value_parser = output)]
        output: Output,
        /// The book's title, or a single puzzle's
        #[arg(long, value_name = "TEXT")]
        title: Option<String>,
        #[command(flatten)]
        text: TextArguments,
        #[command(flatten)]
        pages: SheetArguments,
    },
    /// List the built-in themes, group by group
    Themes {
        /// Only those with these words in their name, title, group or audience
        search: Vec<String>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    ManualPages { folder: PathBuf },
}

#[derive(Subcommand)]
pub enum New {
    /// Make a word search
    #[command(group(ArgGroup::new("source").args(["words", "theme", "random", "lists"]).required(true)))]
    Search {
        #[command(flatten)]
        recipe: RecipeArguments,
        #[command(flatten)]
        search: SearchArguments,
        #[command(flatten)]
        pages: SheetArguments,
    },
    /// Make a crossword
    #[command(group(ArgGroup::new("source").args(["words", "theme", "random", "lists"])))]
    Crossword {
        #[command(flatten)]
        recipe: RecipeArguments,
        #[command(flatten)]
        crossword: CrosswordArguments,
        #[command(flatten)]
        pages: SheetArguments,
    },
}

#[derive(Args)]
pub struct RecipeArguments {
    /// A word list, with or without clues; - is standard input
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// Many titled lists, for a puzzle from each
    #[arg(long, value_name = "FILE|FOLDER", requires = "output", conflicts_with = "count")]
    pub lists: Option<PathBuf>,
    /// How the lists lie in their file [default: guessed]
    #[arg(long, requires = "lists", ignore_case = true, value_parser = layout())]
    pub layout: Option<Layout>,
    /// A built-in theme. With --count: several, separated by commas, or `all`
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub theme: Vec<String>,
    /// This many words from the dictionary
    #[arg(long, value_name = "N", value_parser = positive)]
    pub random: Option<usize>,
    /// Allow names of places and people among random words
    #[arg(long, requires = "random")]
    pub proper_nouns: bool,
    /// How many of the theme's or the list's words to use
    #[arg(long, value_name = "N", requires = "source", conflicts_with = "random", value_parser = positive)]
    pub pick: Option<usize>,
    /// Replace the built-in dictionary: word, word;score or word;score;clue lines
    #[arg(long, value_name = "FILE")]
    pub dictionary: Option<PathBuf>,
    /// N or ROWSxCOLS; otherwise it is chosen
    #[arg(long, value_parser = size)]
    pub size: Option<(usize, usize)>,
    /// Make the same puzzle again
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The puzzle's title, or the book's
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Make N puzzles: one PDF, or numbered files
    #[arg(long, value_name = "N", requires = "output", conflicts_with = "levels", value_parser = clap::value_parser!(u16).range(1..=MAX_COUNT as i64))]
    pub count: Option<u16>,
    /// Accept a puzzle without every word, naming those left out
    #[arg(long)]
    pub allow_missing: bool,
    /// The file to write: .txt, .ipuz, .puz, .xd, .png, .svg, .pdf, .html, .docx or .wlbook [default: standard output]
    #[arg(short, long, value_name = "OUT", value_parser = output)]
    pub output: Option<Output>,
    #[command(flatten)]
    pub list: ListArguments,
    #[command(flatten)]
    pub spelling: SpellingArguments,
}

#[derive(Args)]
pub struct TextArguments {
    /// The text's encoding, such as utf-16le or macintosh [default: detected]
    #[arg(long, value_name = "LABEL", value_parser = encoding_named)]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Args)]
#[command(next_help_heading = "Reading the list")]
pub struct ListArguments {
    /// What stands between columns: any text, or tab, space, spaces, line or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<Separator>,
    /// The column of the words, from 1, or `all`
    #[arg(long, value_name = "N", value_parser = word_column)]
    word_column: Option<Words>,
    /// The column of the clues, from 1, or `none`
    #[arg(long, value_name = "N", value_parser = clue_column)]
    clue_column: Option<Clues>,
    /// The first row below any title names the columns
    #[arg(long, conflicts_with = "no_header")]
    header: bool,
    /// There is no such row
    #[arg(long)]
    no_header: bool,
    /// How many rows at the top are a title
    #[arg(long, value_name = "N")]
    title_rows: Option<usize>,
    /// How many rows at the foot are notes
    #[arg(long, value_name = "N")]
    note_rows: Option<usize>,
    /// The sheet of a workbook [default: the fullest that is not hidden]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    #[command(flatten)]
    text: TextArguments,
}

impl ListArguments {
    pub fn overrides(&self) -> Overrides {
        Overrides {
            encoding: self.text.encoding,
            sheet: self.sheet.clone(),
            separator: self.separator.clone(),
            title_rows: self.title_rows,
            header: (self.header || self.no_header).then_some(self.header),
            note_rows: self.note_rows,
            words: self.word_column,
            clues: self.clue_column,
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Spelling")]
pub struct SpellingArguments {
    /// The words' language, as a BCP 47 tag such as tr or de-AT
    #[arg(long, value_name = "CODE")]
    pub language: Option<Language>,
    /// Write É as E and ß as SS in the grid, or as the language does
    #[arg(long)]
    pub fold_accents: bool,
    /// Keep leading articles in the list and out of the grid
    #[arg(long)]
    pub drop_articles: bool,
}

#[derive(Args)]
pub struct EditArguments {
    /// The puzzle
    pub file: PathBuf,
    /// The file to write, which may be FILE: .txt, .ipuz, .puz, .xd, .png, .svg, .pdf, .html, .docx or .wlbook
    #[arg(short, long, value_name = "OUT", value_parser = output)]
    pub output: Output,
    #[command(flatten)]
    pub text: TextArguments,
    /// Which puzzle of a .wlbook to change, from 1
    #[arg(long, value_name = "N", value_parser = positive)]
    pub puzzle: Option<usize>,
    /// Add a word, perhaps with its clue
    #[arg(long, value_name = "WORD[=CLUE]", help_heading = CHANGES)]
    pub add: Vec<String>,
    /// Take a word out
    #[arg(long, value_name = "WORD", help_heading = CHANGES)]
    pub remove: Vec<String>,
    /// Change a word; its own clue stays
    #[arg(long, value_name = "OLD=NEW", value_parser = replacement, help_heading = CHANGES)]
    pub replace: Vec<(String, String)>,
    /// Give a word a clue
    #[arg(long, value_name = "WORD=TEXT", value_parser = pair, help_heading = CHANGES)]
    pub clue: Vec<(String, String)>,
    /// Give the puzzle a title
    #[arg(long, value_name = "TEXT", help_heading = CHANGES)]
    pub title: Vec<String>,
    /// Lay the words out afresh, under the puzzle's own rules
    #[arg(long, help_heading = CHANGES)]
    pub shuffle: bool,
    /// Lay a word search out afresh, under this level's rules
    #[arg(long, ignore_case = true, value_parser = difficulty(), help_heading = CHANGES)]
    pub difficulty: Vec<Difficulty>,
    /// Make the same new layout again
    #[arg(long, value_name = "N", help_heading = RULES)]
    pub seed: Option<u64>,
    /// N or ROWSxCOLS, or `auto` to let it be chosen
    #[arg(long, value_parser = size_or_auto, help_heading = RULES)]
    pub size: Option<Size>,
    /// The hidden answer; empty for none
    #[arg(long, value_name = "TEXT", help_heading = RULES)]
    pub message: Option<String>,
    /// If no grid leaves exactly the hidden answer, let the first leftover letters spell it
    #[arg(long, help_heading = RULES)]
    pub pad: bool,
    /// May add dictionary words to fill a word search
    #[arg(long, help_heading = RULES)]
    pub top_up: bool,
    /// May add dictionary words to join up a free-form crossword
    #[arg(long, help_heading = RULES)]
    pub partners: bool,
    /// Accept a puzzle without every word, naming those left out
    #[arg(long, help_heading = RULES)]
    pub allow_missing: bool,
    /// Replace the built-in dictionary
    #[arg(long, value_name = "FILE", help_heading = RULES)]
    pub dictionary: Option<PathBuf>,
    #[command(flatten)]
    pub pages: SheetArguments,
}

const CHANGES: &str = "Changes, made in the order given";
const RULES: &str = "Rules";

#[derive(Args)]
#[command(next_help_heading = "Word search")]
pub struct SearchArguments {
    /// Sets the directions, the crossing and the filler
    #[arg(long, default_value = "standard", ignore_case = true, value_parser = difficulty())]
    pub difficulty: Difficulty,
    /// Go from beginner to expert through a book, with a section for each level
    #[arg(long, conflicts_with_all = ["difficulty", "directions"])]
    pub rising: bool,
    /// Override the difficulty's directions, as in E,S,SE
    #[arg(long, value_delimiter = ',')]
    pub directions: Vec<Direction>,
    /// Make the leftover letters spell TEXT exactly
    #[arg(long, value_name = "TEXT")]
    pub message: Option<String>,
    /// Hide one of the theme's own answers
    #[arg(long, requires = "theme", conflicts_with = "message")]
    pub theme_message: bool,
    /// If no grid leaves exactly the hidden answer, let the first leftover letters spell it
    #[arg(long)]
    pub pad: bool,
    /// May add theme or dictionary words to fill the grid
    #[arg(long)]
    pub top_up: bool,
    /// Make all words hang together through shared letters
    #[arg(long)]
    pub connected: bool,
    /// A silhouette image, or circle, diamond, heart, star, triangle, hexagon, ring, cross, house or tree
    #[arg(long, value_name = "NAME|FILE")]
    pub shape: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Crossword")]
pub struct CrosswordArguments {
    /// Only the listed words, or a dense grid
    #[arg(long, default_value = "freeform", ignore_case = true)]
    #[arg(value_parser = one_of(["freeform", "american", "british"], [Style::Freeform, Style::American, Style::British]))]
    pub style: Style,
    /// The outline's symmetry [default: none for freeform, else rotational]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of(["none", "rotational", "mirror"], [Symmetry::None, Symmetry::Rotational, Symmetry::Mirror]))]
    pub symmetry: Option<Symmetry>,
    /// May add dictionary words to a free-form grid: as partners for symmetry, or as bridges
    #[arg(long)]
    pub partners: bool,
    /// Fill this grid: . open, # block, letters fixed
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    pub pattern: Option<PathBuf>,
    /// At most so many entries in a dense grid; 72 gives an open 15x15
    #[arg(long, value_name = "N", value_parser = positive, conflicts_with = "pattern")]
    pub max_entries: Option<usize>,
    /// Words on top of the bank, and preferred: word, word;score or word;score;clue lines
    #[arg(long, value_name = "FILE")]
    pub extra_words: Option<PathBuf>,
    /// Words that are never added
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    pub ban: Vec<String>,
    /// Fill only with words of this score or more, out of 100
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=100))]
    pub min_score: u8,
}
