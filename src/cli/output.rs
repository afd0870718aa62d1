//! Writing what `new` and `export` have made.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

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
use crate::store::{batch, files};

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
        let gaps = book.gaps();
        let (games, binding) = book.matter();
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
    let count = matter.games.len();
    let mut binding = matter.binding.map(|binding| pages.binding.bind(binding)).transpose()?;
    let has_title_page = binding.is_some() && output.format.has_title_page();
    let games = pages.prepare(matter.games, has_title_page, matter.edited)?;
    // Levels make three of each puzzle.
    for (before, _) in binding.iter_mut().flat_map(|binding| &mut binding.inserts) {
        *before *= games.len() / count.max(1);
    }
    let export = pages.export(output.format, binding, matter.options);
    let mut made = with_progress(|control| export.run(&games, control))?;
    let mut paths = files::numbered(&output.path, made.contents.len());
    let summary = match &paths[..] {
        [first, .., last] => Some(format!("Wrote {} to {}.", first.display(), last.display())),
        _ => None,
    };
    if let Some(path) = &pages.binding.cover {
        if paths.iter().any(|own| files::is_same_place(own, path)) {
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
    refuse_inputs(inputs.iter().copied().chain(pages.binding.inputs()), &paths)?;
    write_unless_interrupted(&paths, &made.contents)?;
    made.warnings.iter().for_each(report);
    if let Some(summary) = summary {
        _ = writeln!(std::io::stderr(), "{}", printable(&summary));
    }
    Ok(())
}

fn refuse_inputs<'a>(inputs: impl Iterator<Item = &'a Path>, outputs: &[PathBuf]) -> Result<(), Diagnostic> {
    let existing: Vec<&PathBuf> = outputs.iter().filter(|output| output.exists()).collect();
    for input in inputs {
        let sources = match files::lists_in(input) {
            Ok(lists) => lists,
            // The shell may have opened standard input on the very file.
            Err(_) if input == "-" => vec![PathBuf::from("/dev/stdin")],
            Err(_) => vec![input.to_owned()],
        };
        if let Some(output) =
            existing.iter().find(|output| sources.iter().any(|source| files::is_same(source, output)))
        {
            return Err(Diagnostic::error(format!(
                "{} is an input, and would be written over.",
                output.display()
            ))
            .with_hint("Choose another name with -o."));
        }
    }
    Ok(())
}

/// Ctrl-C waits until the half-written files are gone, and then ends the program as it always does.
fn write_unless_interrupted(paths: &[PathBuf], contents: &[Vec<u8>]) -> Result<(), Diagnostic> {
    // The number of the signal, or 0.
    let caught = Arc::new(AtomicUsize::new(0));
    let is_over = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // Without the handlers, the worst is a hidden folder left behind.
        _ = flag::register_conditional_default(signal, Arc::clone(&is_over));
        _ = flag::register_usize(signal, Arc::clone(&caught), signal as usize);
    }
    let written = batch::write(paths, contents, || caught.load(SeqCst) != 0);
    is_over.store(true, SeqCst);
    match caught.load(SeqCst) {
        0 => {}
        signal => _ = signal_hook::low_level::emulate_default_handler(signal as i32),
    }
    written
}
