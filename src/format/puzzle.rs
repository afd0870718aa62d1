//! Finds the reader or the writer for a puzzle.

use std::borrow::Cow;
use std::str::FromStr;

use encoding_rs::Encoding;

use super::decode::decode;
use super::{Opened, Written, across_text, archive, classic, ipuz, jpz, puz, text, tidy, workbook, xd};
use crate::model::{Crossword, Diagnostic, Progress, Puzzle, Word, limits};

impl Puzzle {
    /// Reads a word search in any common text layout or a workbook, or .ipuz, .puz, .jpz, .xd or Across Lite text.
    ///
    /// ```
    /// let opened = wordloom::Puzzle::read(b"Pets\r\n\r\nC,A,T\r\nO,H,I\r\nW,X,Y\r\ncat, cow, dog")?;
    /// assert_eq!(opened.puzzle.metadata().title, "Pets");
    /// assert_eq!(opened.warnings[0].to_string(), "Line 6: \"dog\" is not in the grid.");
    /// # Ok::<(), wordloom::Diagnostic>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<Opened, Diagnostic> {
        Self::read_with(bytes, None, None)
    }

    /// The same, in an encoding that the user has named, or with words for a grid that has none.
    pub(crate) fn read_with(
        bytes: &[u8],
        encoding: Option<&'static Encoding>,
        words: Option<&[Word]>,
    ) -> Result<Opened, Diagnostic> {
        limits::check_file_size(bytes.len() as u64)?;
        if !archive::is_zip(bytes) {
            return read_unzipped(bytes, encoding, words);
        }
        let files = archive::unpack(bytes)?;
        let Some(book) = workbook::read(bytes, &files)? else {
            let (file, warning) = archive::main_file(&files)?;
            return Ok(read_unzipped(file, encoding, words)?.after(warning));
        };
        let sheet = book.choose(None)?;
        Ok(text::read_puzzle(&sheet.value.lines(), words)?.after(sheet.doubt))
    }
}

impl Opened {
    /// With earlier warnings before its own.
    fn after(mut self, warnings: impl IntoIterator<Item = Diagnostic>) -> Self {
        self.warnings.splice(0..0, warnings);
        self
    }
}

fn read_unzipped(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    words: Option<&[Word]>,
) -> Result<Opened, Diagnostic> {
    if let Some(start) = puz::find_start(bytes) {
        return puz::read(&bytes[start..]);
    }
    let decoded = decode(bytes, encoding)?;
    let opened = match read_structured(&decoded.text) {
        Some(opened) => opened?,
        None => text::read_puzzle(&tidy::lines(&decoded.text)?.content, words)?,
    };
    Ok(opened.after(decoded.warnings))
}

/// Whether pasted text that will not open as a puzzle was meant for one, and not for a word list.
pub fn is_meant_as_puzzle(text: &str) -> bool {
    read_structured(text).is_some()
        || tidy::lines(text).is_ok_and(|lines| text::plainly_holds_grid(&lines.content))
}

/// Whether a file that is no workbook can only be a puzzle.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    archive::is_zip(bytes) || puz::find_start(bytes).is_some()
}

/// A book's file has a field of this name, for its version.
pub fn is_book(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().starts_with(b"{")
        && str::from_utf8(bytes).is_ok_and(|text| text.contains("\"wordloom:book\""))
}

/// Reads a text format that shows what it is; `None` for any other text.
pub(super) fn read_structured(text: &str) -> Option<Result<Opened, Diagnostic>> {
    match text.trim_start() {
        json if is_book(json.as_bytes()) => Some(Err(Diagnostic::error("This is a book, not one puzzle.")
            .with_hint("Open it in the window, or print it with `wordloom export`."))),
        // A flash card may begin with a gap to fill in, as "{{c1::Paris}}".
        json if json.starts_with('{') && !json.starts_with("{{") || json.starts_with("ipuz(") => {
            Some(ipuz::read(text))
        }
        _ if across_text::is_across_text(text) => Some(across_text::read(text)),
        xml if jpz::is_jpz(xml) => Some(jpz::read(xml)),
        _ if xd::is_xd(text) => Some(xd::read(text)),
        _ => None,
    }
}

/// [`Puzzle::read`] without its warnings.
impl FromStr for Puzzle {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        Ok(Self::read(text.as_bytes())?.puzzle)
    }
}

/// A text file's text, or a workbook's cells as tab-separated lines, with any warnings.
pub fn read_text(bytes: &[u8]) -> Result<(Cow<'_, str>, Vec<Diagnostic>), Diagnostic> {
    limits::check_file_size(bytes.len() as u64)?;
    if !archive::is_zip(bytes) {
        return decode(bytes, None).map(|decoded| (decoded.text, decoded.warnings));
    }
    let book = workbook::read(bytes, &archive::unpack(bytes)?)?.ok_or_else(archive::holds_nothing_known)?;
    let sheet = book.choose(None)?;
    let text = sheet.value.table()?.rows.iter().map(|row| row.cells.join("\t") + "\n").collect();
    Ok((text, sheet.doubt.into_iter().collect()))
}

pub fn write_classic(puzzle: &Puzzle, progress: &Progress) -> Result<Written, Diagnostic> {
    puzzle.as_search().map(|search| classic::write(search, progress)).ok_or_else(|| {
        Diagnostic::error("The classic text format holds only word searches.")
            .with_hint("Use .ipuz, .puz or .xd.")
    })
}

pub fn write_puz(puzzle: &Puzzle, progress: &Progress) -> Result<Written, Diagnostic> {
    puz::write(crossword_for(".puz", puzzle)?, progress)
}

pub fn write_xd(puzzle: &Puzzle, progress: &Progress) -> Result<Written, Diagnostic> {
    xd::write(crossword_for(".xd", puzzle)?, progress)
}

fn crossword_for<'a>(format: &str, puzzle: &'a Puzzle) -> Result<&'a Crossword, Diagnostic> {
    puzzle.as_crossword().ok_or_else(|| {
        Diagnostic::error(format!("The {format} format holds only crosswords."))
            .with_hint("Use .ipuz or .txt.")
    })
}
