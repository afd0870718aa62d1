//! The request that follows from a file or from pasted text. Whatever reads one runs off the UI thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::request::{Dialog, List, Purpose, Request};
use crate::book::{Book, Made, Part};
use crate::format::list::Overrides;
use crate::format::{WordList, is_book, is_meant_as_puzzle, read_text};
use crate::generate::{Kind, Shape};
use crate::lexicon::Dictionary;
use crate::model::{Control, Diagnostic, Puzzle, Remedy};
use crate::scene::book::CoverPicture;
use crate::store::{Origin, files};

/// A puzzle is played, and a word list goes to the editor.
pub fn puzzle_file(path: PathBuf) -> Request {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    let cannot_open =
        |problem, bytes| Request::Show(Dialog::CannotOpen { name, problem, bytes, words: String::new() });
    let bytes = match files::read(&path) {
        Ok(bytes) => bytes,
        Err(problem) => return cannot_open(problem, Vec::new()),
    };
    if is_book(&bytes) {
        return match Book::read(&bytes) {
            Ok(book) => Request::OpenBook(Box::new(book)),
            Err(problem) => cannot_open(problem, Vec::new()),
        };
    }
    match Puzzle::read(&bytes) {
        Ok(mut opened) => {
            files::title_after_file(&mut opened.puzzle, &path);
            Request::start(opened, Origin::in_file(&path))
        }
        Err(problem) if problem.remedies.contains(&Remedy::MakePuzzle) => list(bytes),
        Err(problem) => cannot_open(problem, bytes),
    }
}

/// The file that pasted text names, as it does when a file is copied.
pub fn copied_file(text: &str) -> Option<PathBuf> {
    let path = (text.trim().lines().count() == 1).then(|| files::typed_path(text))?;
    (path.is_absolute() && path.is_file()).then_some(path)
}

/// Where lists are expected too, a text file is taken for those.
pub fn is_named_as_puzzle(path: &Path) -> bool {
    const SUFFIXES: [&str; 5] = ["ipuz", "puz", "jpz", "xd", "wlbook"];
    path.extension().is_some_and(|own| SUFFIXES.iter().any(|suffix| own.eq_ignore_ascii_case(suffix)))
}

/// A puzzle is played, and anything else is a word list.
pub fn pasted(text: String) -> Request {
    match Puzzle::read(text.as_bytes()) {
        Ok(opened) => Request::start(opened, Origin::default()),
        Err(problem) if is_meant_as_puzzle(&text) => {
            let name = "the pasted text".into();
            Request::Show(Dialog::CannotOpen { name, problem, bytes: text.into(), words: String::new() })
        }
        Err(_) => list(text.into()),
    }
}

pub fn list(bytes: Vec<u8>) -> Request {
    Request::AddList(Box::new(List::read(bytes.into(), Overrides::default())))
}

pub fn grid_with_words(grid: &[u8], list: &[u8]) -> Result<Request, Diagnostic> {
    let list = WordList::read(list)?;
    let mut opened = Puzzle::read_with(grid, None, Some(&list.words))?;
    opened.warnings.extend(list.warnings);
    Ok(Request::start(opened, Origin::default()))
}

/// A file that goes into a puzzle.
pub fn ingredient(purpose: Purpose, path: &Path) -> Result<Request, Diagnostic> {
    files::load(path, |bytes| {
        Ok(match purpose {
            Purpose::WordsFor(grid) => grid_with_words(&grid, bytes)?,
            Purpose::Silhouette => {
                let shape = Shape::from_image(bytes)?;
                Request::choose(|recipe| {
                    if let Kind::Search(options) = &mut recipe.kind {
                        options.shape = Some(shape);
                    }
                })
            }
            Purpose::CoverPicture => Request::SetCoverPicture(CoverPicture::read(bytes)?),
            Purpose::Pattern => {
                let pattern = read_text(bytes)?.0.parse()?;
                Request::choose(|recipe| {
                    if let Kind::Crossword(options) = &mut recipe.kind {
                        options.pattern = Some(pattern);
                        recipe.size = None;
                    }
                })
            }
            Purpose::Dictionary | Purpose::ExtraWords => {
                let (own, warnings) = Dictionary::read(bytes)?;
                let dictionary =
                    if matches!(purpose, Purpose::ExtraWords) { own.on_top_of(None) } else { own };
                let choice = Request::choose(|recipe| {
                    recipe.dictionary = Some(Arc::new(dictionary));
                    recipe.lacks_dictionary = false;
                });
                if warnings.is_empty() {
                    return Ok(choice);
                }
                let detail: Vec<String> = warnings.iter().map(Diagnostic::to_string).collect();
                Request::Show(Dialog::confirm("Use this dictionary?", &detail.join(" "), "Use it", choice))
            }
            _ => list(bytes.to_vec()),
        })
    })
}

/// Puzzles and other books, to add to a book. A file that will not open is named, and the rest go on.
pub fn book_parts(paths: &[PathBuf], control: &Control) -> Result<Made, Diagnostic> {
    let mut made = Made { parts: Vec::new(), warnings: Vec::new() };
    for (nth, path) in paths.iter().enumerate() {
        control.check()?;
        control.report_batch(nth, paths.len());
        let read = |bytes: &[u8]| {
            if is_book(bytes) {
                return Ok((Book::read(bytes)?.parts().to_vec(), Vec::new()));
            }
            let mut opened = Puzzle::read(bytes)?;
            files::title_after_file(&mut opened.puzzle, path);
            Ok((vec![Part::Puzzle(opened.puzzle.into())], opened.warnings))
        };
        match files::load(path, read) {
            Ok((parts, warnings)) => {
                made.parts.extend(parts);
                made.warnings.extend(warnings.into_iter().map(|warning| warning.in_file(path.display())));
            }
            Err(problem) => made.warnings.push(problem),
        }
    }
    Ok(made)
}
