//! Parsers for the values of options.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::export::Format;
use crate::format::list::{Clues, Words};
use crate::format::lists::Layout;
use crate::generate::Difficulty;

/// Rows and columns; `None` lets them be chosen.
#[derive(Clone, Copy)]
pub struct Size(pub Option<(usize, usize)>);

#[derive(Clone)]
pub struct Output {
    pub path: PathBuf,
    pub format: Format,
}

impl Output {
    /// Whether a puzzle's or a book's file may be written over by this: only in its own format.
    pub fn may_replace(&self, input: &Path, is_book: bool) -> bool {
        let own = input.canonicalize().ok().and_then(|path| Format::of_path(&path));
        own == Some(self.format)
            && if is_book { self.format == Format::Book } else { !self.format.is_sheet() }
    }
}

pub fn output(path: &str) -> Result<Output, &'static str> {
    let format = Format::of_path(path.as_ref())
        .ok_or("the name must end in .txt, .ipuz, .puz, .xd, .png, .svg, .pdf, .html, .docx or .wlbook")?;
    Ok(Output { path: path.into(), format })
}

pub fn cover(path: &str) -> Result<PathBuf, &'static str> {
    (Format::of_path(path.as_ref()) == Some(Format::Pdf))
        .then(|| path.into())
        .ok_or("the name must end in .pdf")
}

pub fn layout() -> impl TypedValueParser<Value = Layout> {
    one_of(["columns", "rows", "sheets", "titled-rows", "blocks"], Layout::ALL)
}

pub fn positive(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().ok().filter(|&number| number > 0).ok_or("expected a whole number from 1 up")
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    positive(rows)
        .and_then(|rows| Ok((rows, positive(cols)?)))
        .map_err(|_| "expected a size such as 15 or 12x20")
}

pub fn size_or_auto(text: &str) -> Result<Size, &'static str> {
    if text.eq_ignore_ascii_case("auto") { Ok(Size(None)) } else { size(text).map(|size| Size(Some(size))) }
}

pub fn word_column(text: &str) -> Result<Words, &'static str> {
    if text.eq_ignore_ascii_case("all") {
        Ok(Words::EveryCell)
    } else {
        positive(text).map(|n| Words::Column(n - 1))
    }
}

pub fn clue_column(text: &str) -> Result<Clues, &'static str> {
    if text.eq_ignore_ascii_case("none") {
        Ok(Clues::None)
    } else {
        positive(text).map(|n| Clues::Column(n - 1))
    }
}

pub fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(word, rest)| (word.trim().to_owned(), rest.to_owned()))
        .ok_or("expected a word, then =")
}

/// A clue may hold an =, but between words a second one is a slip.
pub fn replacement(text: &str) -> Result<(String, String), &'static str> {
    let (old, new) = pair(text)?;
    if new.contains('=') {
        return Err("expected OLD=NEW, with only one =; a clue is given with --clue");
    }
    Ok((old, new))
}

pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(["beginner", "easy", "standard", "expert"], Difficulty::ALL)
}

pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    names: [&'static str; N],
    values: [T; N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).map(move |name| {
        values[names.iter().position(|known| known.eq_ignore_ascii_case(&name)).unwrap_or(0)]
    })
}
