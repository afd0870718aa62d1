//! Bytes to puzzles and back. Formats are told apart by content, never by name.

mod archive;
mod classic;
mod entries;
pub(crate) mod ipuz;
mod jpz;
mod markup;
mod puz;
pub(crate) mod solution_json;
mod text;
mod workbook;
mod xml;

use std::str::FromStr;

pub(crate) use text::decode::decode;
pub use text::word_list::WordList;

use crate::model::{Diagnostic, Progress, Puzzle, limits};

/// A puzzle as read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What was odd about the file, or could not be kept.
    pub warnings: Vec<Diagnostic>,
    pub(crate) progress: Progress,
}

impl Opened {
    pub(crate) fn new(puzzle: Puzzle, warnings: Vec<Diagnostic>) -> Self {
        Self { puzzle, warnings, progress: Progress::default() }
    }
}

/// A file's contents, and what its format could not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// What was left out.
    pub warnings: Vec<Diagnostic>,
}

impl Puzzle {
    /// Reads a word search in any common text layout or a workbook, or an .ipuz, .puz or .jpz file.
    ///
    /// ```
    /// let opened = wordloom::Puzzle::read(b"Pets\r\n\r\nC,A,T\r\nO,H,I\r\nW,X,Y\r\ncat, cow, dog")?;
    /// assert_eq!(opened.puzzle.metadata().title, "Pets");
    /// assert_eq!(opened.warnings[0].to_string(), "Line 6: \"dog\" is not in the grid.");
    /// # Ok::<(), wordloom::Diagnostic>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Opened, Diagnostic> {
        limits::check_file_size(bytes.len() as u64)?;
        if archive::is_zip(bytes) {
            let files = archive::unpack(bytes)?;
            return match workbook::as_text(bytes, &files)? {
                Some(sheet) => with_warnings(sheet.warnings, text::read_puzzle(&sheet.text)),
                None => read_unzipped(archive::main_file(&files)?),
            };
        }
        read_unzipped(bytes)
    }
}

fn read_unzipped(bytes: &[u8]) -> Result<Opened, Diagnostic> {
    if let Some(start) = puz::find_start(bytes) {
        return puz::read(&bytes[start..]);
    }
    let decoded = decode(bytes)?;
    let read = match decoded.text.trim_start() {
        json if json.starts_with('{') || json.starts_with("ipuz(") => ipuz::read(&decoded.text),
        xml if xml.starts_with("<?xml") || xml.starts_with("<crossword") => jpz::read(xml),
        _ => text::read_puzzle(&decoded.text),
    };
    with_warnings(decoded.warnings, read)
}

fn with_warnings(first: Vec<Diagnostic>, read: Result<Opened, Diagnostic>) -> Result<Opened, Diagnostic> {
    read.map(|opened| Opened { warnings: [first, opened.warnings].concat(), ..opened })
}

/// [`Puzzle::read`] without its warnings.
impl FromStr for Puzzle {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        Ok(Self::read(text.as_bytes())?.puzzle)
    }
}

impl WordList {
    /// Reads a list in any common text layout, or from an xlsx or ods workbook.
    pub fn read(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = read_text(bytes)?;
        let list = Self::parse(&text.text)?;
        if list.words.is_empty() {
            return Err(Diagnostic::error("The list has no words.").with_hint("Write one word on each line."));
        }
        Ok(Self { warnings: [text.warnings, list.warnings].concat(), ..list })
    }
}

/// Text, and any doubt about how it was read.
pub(crate) struct Text {
    pub text: String,
    pub warnings: Vec<Diagnostic>,
}

/// A text file's text, or a workbook's cells as tab-separated lines.
pub(crate) fn read_text(bytes: &[u8]) -> Result<Text, Diagnostic> {
    limits::check_file_size(bytes.len() as u64)?;
    if archive::is_zip(bytes) {
        return workbook::as_text(bytes, &archive::unpack(bytes)?)?.ok_or_else(archive::holds_nothing_known);
    }
    decode(bytes)
}

pub(crate) fn write_classic(puzzle: &Puzzle, progress: &Progress) -> Result<Written, Diagnostic> {
    puzzle.as_search().map(|search| classic::write(search, progress)).ok_or_else(|| {
        Diagnostic::error("The classic text format holds only word searches.").with_hint("Use .ipuz or .puz.")
    })
}

pub(crate) fn write_puz(puzzle: &Puzzle, progress: &Progress) -> Result<Written, Diagnostic> {
    let crossword = puzzle.as_crossword().ok_or_else(|| {
        Diagnostic::error("The .puz format holds only crosswords.").with_hint("Use .ipuz or .txt.")
    })?;
    puz::write(crossword, progress)
}

/// One warning for all that a format cannot hold.
fn losses(format: &str, lost: &[(bool, &str)]) -> Vec<Diagnostic> {
    let names: Vec<&str> = lost.iter().filter(|(is_lost, _)| *is_lost).map(|(_, name)| *name).collect();
    let message = format!("The {format} format cannot hold {}.", crate::model::text::listed(&names));
    (!names.is_empty())
        .then(|| Diagnostic::warning(message).with_hint("An .ipuz file can."))
        .into_iter()
        .collect()
}
