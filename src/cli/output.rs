//! Writing what `new` and `export` have made.

use std::io::Write;
use std::path::Path;

use super::report::{Failure, report, with_progress};
use super::sheets::SheetArguments;
use super::values::Output;
use crate::book::Book;
use crate::export::{Export, Format};
use crate::game::Game;
use crate::model::Diagnostic;
use crate::model::text::printable;
use crate::scene::PrintOptions;
use crate::scene::book::Binding;
use crate::store::files;

/// What is to be written.
pub struct Matter {
    pub games: Vec<Game>,
    pub binding: Option<Binding>,
    /// A book's own choices.
    pub options: Option<PrintOptions>,
    /// The one puzzle of a book that is being changed.
    pub edited: Option<usize>,
}

impl Matter {
    /// With a title if it is a book.
    pub fn new(games: Vec<Game>, book_title: Option<String>) -> Self {
        Self { games, binding: book_title.as_deref().map(Binding::titled), options: None, edited: None }
    }

    /// Reports every puzzle that has no grid.
    pub fn of_book(book: &Book) -> Result<Self, Failure> {
        let (gaps, (games, binding)) = (book.gaps(), book.matter());
        gaps.iter().for_each(report);
        if gaps.is_empty() {
            Ok(Self { games, binding: Some(binding), options: Some(book.options().clone()), edited: None })
        } else {
            Err(Failure::Reported)
        }
    }
}

/// `inputs` are the files that must not be written over.
pub fn write(
    matter: Matter,
    output: &Output,
    pages: &SheetArguments,
    inputs: &[&Path],
) -> Result<(), Diagnostic> {
    let (count, mut binding) =
        (matter.games.len(), matter.binding.map(|binding| pages.binding.bind(binding)).transpose()?);
    let games = pages.prepare(matter.games, binding.is_some(), matter.edited)?;
    // Levels make three of each puzzle.
    for (before, _) in binding.iter_mut().flat_map(|binding| &mut binding.inserts) {
        *before *= games.len() / count.max(1);
    }
    let export = pages.export(output.format, binding, matter.options);
    let mut made = with_progress(|control| export.run(&games, control))?;
    let mut paths = files::numbered(&output.path, made.contents.len());
    let numbered = paths.clone();
    if let Some(path) = &pages.binding.cover {
        if paths.iter().any(|own| own == path || files::is_same(own, path)) {
            return Err(Diagnostic::error("The cover and the pages cannot go to one file."));
        }
        let cover = with_progress(|control| {
            Export { format: Format::Pdf, is_cover: true, ..export }.run(&games, control)
        })?;
        let new: Vec<Diagnostic> =
            cover.warnings.into_iter().filter(|new| !made.warnings.contains(new)).collect();
        made.warnings.extend(new);
        made.contents.extend(cover.contents);
        paths.push(path.clone());
    }
    let mut inputs = inputs.iter().copied().chain(pages.binding.inputs());
    if let Some(input) = inputs.find(|input| paths.iter().any(|output| files::is_same(input, output))) {
        return Err(Diagnostic::error(format!(
            "{} is an input, and would be written over.",
            input.display()
        ))
        .with_hint("Choose another name with -o."));
    }
    files::write_all(&paths, &made.contents)?;
    made.warnings.iter().for_each(report);
    if let [first, .., last] = &numbered[..] {
        _ = writeln!(
            std::io::stderr(),
            "{}",
            printable(&format!("Wrote {} to {}.", first.display(), last.display()))
        );
    }
    Ok(())
}
