//! How a list is read: every guess with its reason, and the choices that overrule them.

use std::fmt;
use std::str::FromStr;

use encoding_rs::Encoding;

use crate::model::Diagnostic;
use crate::model::text::{listed, quoted};

/// The reasons that come from the file's own words, and so leave no doubt.
pub const NAMED_BY_HEADER: &str = "the header names it";
pub const STATED_IN_FILE: &str = "the file says so";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess<T> {
    pub value: T,
    pub reason: String,
    /// Says what was guessed and how to overrule it, where it could well be wrong.
    pub doubt: Option<Diagnostic>,
}

impl<T> Guess<T> {
    pub fn new(value: T, reason: impl Into<String>) -> Self {
        Self { value, reason: reason.into(), doubt: None }
    }

    pub fn told(value: T) -> Self {
        Self::new(value, "you said so")
    }

    pub fn doubted(self, line: usize, message: &str, hint: &str) -> Self {
        Self { doubt: Some(Diagnostic::warning(message).at(line).with_hint(hint)), ..self }
    }
}

/// What cuts a line into cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Each line is one cell.
    None,
    /// This text, wherever it stands.
    Text(String),
    /// The first colon, dash or equals sign, since a typed list may mix them.
    ClueMark,
    /// Two spaces or more.
    Gap,
    /// The space where capitals give way to small letters, or one script to another.
    ChangeOfWriting,
    /// A word and its clue have a line each.
    LineBreak,
}

impl Separator {
    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// Its byte, if it is one that spreadsheets write, with quotes round any cell that holds it.
    pub fn delimiter(&self) -> Option<u8> {
        match self {
            Self::Text(text) if matches!(text.as_str(), "\t" | "," | ";" | "|") => text.bytes().next(),
            _ => None,
        }
    }

    /// Whether people put it only between a word and its clue, never between two words.
    pub fn leads_to_clue(&self) -> bool {
        match self {
            Self::Text(text) => self.delimiter().is_none() && text != "/",
            Self::ClueMark | Self::ChangeOfWriting | Self::LineBreak => true,
            Self::None | Self::Gap => false,
        }
    }
}

/// Any text, or the name of one that is awkward to type.
impl FromStr for Separator {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        Ok(match text.to_lowercase().as_str() {
            "" => {
                return Err(
                    Diagnostic::error("A separator cannot be empty.").with_hint("Write none for none.")
                );
            }
            "none" => Self::None,
            "tab" | "\\t" => Self::text("\t"),
            "space" => Self::text(" "),
            "spaces" => Self::Gap,
            "line" | "\\n" => Self::LineBreak,
            "comma" => Self::text(","),
            "semicolon" => Self::text(";"),
            "colon" => Self::text(":"),
            "pipe" => Self::text("|"),
            _ => Self::text(text),
        })
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "none",
            Self::ClueMark => "a colon or dash",
            Self::Gap => "wide spaces",
            Self::LineBreak => "a line break",
            Self::ChangeOfWriting => "a change of case or script",
            Self::Text(text) => match text.as_str() {
                "\t" => "tab",
                " " => "space",
                "," => "comma",
                ";" => "semicolon",
                ":" => "colon",
                other => return f.write_str(&quoted(other.trim())),
            },
        })
    }
}

/// Where the words are. Columns count from 0 here, and from 1 for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    Column(usize),
    EveryCell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clues {
    None,
    Column(usize),
    /// This column and all after it, since the separator also stands inside clues.
    From(usize),
}

impl Words {
    pub fn column(self) -> Option<usize> {
        match self {
            Self::Column(column) => Some(column),
            Self::EveryCell => None,
        }
    }
}

impl Clues {
    pub fn first_column(self) -> Option<usize> {
        match self {
            Self::Column(column) | Self::From(column) => Some(column),
            Self::None => None,
        }
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Column(column) => write!(f, "column {}", column + 1),
            Self::EveryCell => f.write_str("every cell"),
        }
    }
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Column(column) => write!(f, "column {}", column + 1),
            Self::From(column) => write!(f, "column {} to the end of the line", column + 1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Only a text file has one.
    pub encoding: Option<Guess<&'static Encoding>>,
    /// Only a workbook has one.
    pub sheet: Option<Guess<String>>,
    /// Only text has one.
    pub separator: Option<Guess<Separator>>,
    /// The rows at the top that are a title or headings.
    pub title_rows: Guess<usize>,
    /// Whether the row after those names the columns.
    pub header: Guess<bool>,
    /// The rows at the foot that are notes.
    pub note_rows: Guess<usize>,
    /// The rows among the words that head a group of them, in order. None does if the title was told.
    pub subheadings: Vec<usize>,
    pub words: Guess<Words>,
    pub clues: Guess<Clues>,
    /// Columns that only number the rows.
    pub numbering: Vec<usize>,
}

/// What the user has said, in place of each guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<String>,
    pub separator: Option<Separator>,
    pub title_rows: Option<usize>,
    pub header: Option<bool>,
    pub note_rows: Option<usize>,
    pub words: Option<Words>,
    pub clues: Option<Clues>,
}

/// One guess in words.
pub struct Statement<'a> {
    /// Its name in JSON, which must never change.
    pub key: &'static str,
    pub name: &'static str,
    pub value: String,
    pub reason: &'a str,
    pub doubt: Option<&'a Diagnostic>,
}

fn statement<'a, T>(
    key: &'static str,
    name: &'static str,
    guess: &'a Guess<T>,
    value: String,
) -> Statement<'a> {
    Statement { key, name, value, reason: &guess.reason, doubt: guess.doubt.as_ref() }
}

impl Reading {
    pub fn statements(&self) -> Vec<Statement<'_>> {
        let rows = |end: &str, count: usize| match count {
            0 => "none".to_owned(),
            1 => format!("the {end} row"),
            _ => format!("the {end} {count} rows"),
        };
        let mut statements = Vec::new();
        if let Some(guess) = &self.encoding {
            statements.push(statement("encoding", "Encoding", guess, guess.value.name().into()));
        }
        if let Some(guess) = &self.sheet {
            statements.push(statement("sheet", "Sheet", guess, guess.value.clone()));
        }
        if let Some(guess) = &self.separator {
            statements.push(statement("separator", "Separator", guess, guess.value.to_string()));
        }
        let header = if self.header.value { "yes" } else { "none" };
        statements.extend([
            statement("title_rows", "Title", &self.title_rows, rows("first", self.title_rows.value)),
            statement("header", "Header", &self.header, header.into()),
            statement("word_column", "Words", &self.words, self.words.value.to_string()),
            statement("clue_column", "Clues", &self.clues, self.clues.value.to_string()),
            statement("note_rows", "Notes", &self.note_rows, rows("last", self.note_rows.value)),
        ]);
        statements
    }

    /// What one of `count` rows is, unless it holds words.
    pub fn role_of_row(&self, row: usize, count: usize) -> Option<&'static str> {
        if row < self.title_rows.value {
            Some("Title")
        } else if row == self.title_rows.value && self.header.value {
            Some("Header")
        } else if row + self.note_rows.value >= count {
            Some("Note")
        } else if self.subheadings.binary_search(&row).is_ok() {
            Some("Heading")
        } else {
            None
        }
    }

    pub fn has_words_in(&self, column: usize) -> bool {
        match self.words.value {
            Words::Column(words) => words == column,
            Words::EveryCell => !self.numbering.contains(&column),
        }
    }

    /// What a column holds, if it is used.
    pub fn role_of_column(&self, column: usize) -> Option<&'static str> {
        match self.clues.value {
            _ if self.has_words_in(column) => Some("Words"),
            Clues::Column(clues) if clues == column => Some("Clues"),
            Clues::From(clues) if clues <= column => Some("Clues"),
            _ => None,
        }
    }

    /// "Read as word – clue, with a title."
    pub fn summary(&self) -> String {
        let layout = match (self.words.value, self.clues.value) {
            (Words::Column(0), Clues::Column(1) | Clues::From(1)) => "word – clue".into(),
            (Words::Column(1), Clues::Column(0)) => "clue – word".into(),
            (Words::Column(words), Clues::Column(clues) | Clues::From(clues)) => {
                format!("words in column {} and clues in column {}", words + 1, clues + 1)
            }
            (Words::Column(words @ 1..), Clues::None) => format!("words in column {}", words + 1),
            _ => "words without clues".to_owned(),
        };
        let parts = [
            (self.title_rows.value > 0, "a title"),
            (self.header.value, "a header"),
            (self.note_rows.value > 0, "notes"),
        ];
        let extras = listed(parts.into_iter().filter(|(is_there, _)| *is_there).map(|(_, name)| name));
        let sheet =
            self.sheet.as_ref().map(|sheet| format!(" sheet {}", quoted(&sheet.value))).unwrap_or_default();
        format!("Read{sheet} as {layout}{}{extras}.", if extras.is_empty() { "" } else { ", with " })
    }
}
