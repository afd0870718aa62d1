//! Reading the files that a command names.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::args::{ListArguments, TextArguments};
use super::report::report;
use crate::book::Book;
use crate::format::lists::{Layout, Lists};
use crate::format::{Import, Opened, is_book};
use crate::lexicon::Dictionary;
use crate::model::{Diagnostic, Puzzle};
use crate::store::files;

/// Reads a file, or standard input for `-`, and names it in any problem.
pub fn read<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<(T, Vec<Diagnostic>), Diagnostic>,
) -> Result<T, Diagnostic> {
    read_owned(path, |bytes| parse(&bytes))
}

fn read_owned<T>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> Result<(T, Vec<Diagnostic>), Diagnostic>,
) -> Result<T, Diagnostic> {
    let (bytes, name) = if path == "-" {
        (files::read_all(io::stdin()), "standard input".into())
    } else {
        (files::read(path), path.to_string_lossy())
    };
    let (value, warnings) = bytes.and_then(parse).map_err(|problem| problem.in_file(&name))?;
    for warning in warnings {
        report(&warning.in_file(&name));
    }
    Ok(value)
}

pub fn open(path: &Path, text: &TextArguments) -> Result<Opened, Diagnostic> {
    read(path, |bytes| {
        let mut opened = Puzzle::read_with(bytes, text.encoding, None)?;
        let warnings = std::mem::take(&mut opened.warnings);
        Ok((opened, warnings))
    })
}

pub fn open_titled(path: &Path, text: &TextArguments) -> Result<Opened, Diagnostic> {
    let mut opened = open(path, text)?;
    files::title_after_file(&mut opened.puzzle, path);
    Ok(opened)
}

pub fn import(path: &Path, arguments: &ListArguments) -> Result<Import, Diagnostic> {
    read(path, |bytes| {
        let import = Import::read(bytes, &arguments.overrides())?;
        let warnings = import.list.warnings.clone();
        Ok((import, warnings))
    })
}

pub fn dictionary(path: Option<&Path>) -> Result<Option<Arc<Dictionary>>, Diagnostic> {
    path.map(|path| read_owned(path, Dictionary::read_owned).map(Arc::new)).transpose()
}

pub fn lists(path: &Path, layout: Option<Layout>, arguments: &ListArguments) -> Result<Lists, Diagnostic> {
    if path.is_dir() {
        return files::read_lists(path, layout, &arguments.overrides());
    }
    read(path, |bytes| Ok((Lists::read(bytes, layout, &arguments.overrides())?, Vec::new())))
}

/// `None` if the file is anything else. Standard input can be read only once, so it is never taken for a book.
pub fn book(path: &Path) -> Result<Option<Book>, Diagnostic> {
    if !path.is_file() {
        return Ok(None);
    }
    files::load(path, |bytes| is_book(bytes).then(|| Book::read(bytes)).transpose())
}
