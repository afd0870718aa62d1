//! `wordloom check`.

use std::path::{Path, PathBuf};

use super::args::TextArguments;
use super::input;
use super::report::{Failure, print, report};
use crate::book::Book;
use crate::generate::clues;
use crate::model::text::{counted, listed, printable, quoted};
use crate::model::{Puzzle, WordSearch};

enum Verdict {
    /// With what it is.
    Sound(String),
    Unsound(String),
}

pub fn run(paths: &[PathBuf], text: &TextArguments) -> Result<(), Failure> {
    let mut are_sound = true;
    for path in paths {
        let line = match verdict(path, text) {
            Verdict::Sound(what) => format!("ok: {what}"),
            Verdict::Unsound(why) => {
                are_sound = false;
                why
            }
        };
        print(&format!("{}: {line}\n", printable(&path.to_string_lossy())))?;
    }
    if are_sound { Ok(()) } else { Err(Failure::Reported) }
}

fn verdict(path: &Path, text: &TextArguments) -> Verdict {
    let puzzle = match input::book(path) {
        Ok(Some(book)) => return of_book(&book),
        Ok(None) => input::open(path, text).map(|opened| opened.puzzle),
        Err(problem) => Err(problem),
    };
    match puzzle {
        Err(problem) => {
            report(&problem);
            Verdict::Unsound("cannot be opened".into())
        }
        Ok(Puzzle::WordSearch(search)) => of_search(&search),
        Ok(Puzzle::Crossword(crossword)) => {
            if let Some(warning) = clues::missing(&crossword) {
                report(&warning.in_file(path.display()));
            }
            let (rows, cols) = (crossword.cells().rows(), crossword.cells().cols());
            Verdict::Sound(format!(
                "a {rows} × {cols} crossword with {}",
                counted(crossword.entries().len(), "clue")
            ))
        }
    }
}

fn of_book(book: &Book) -> Verdict {
    let gaps = book.gaps();
    gaps.iter().chain(&book.repeats()).for_each(report);
    let what = format!("a book of {}", counted(book.documents().count(), "puzzle"));
    if gaps.is_empty() {
        Verdict::Sound(what)
    } else {
        Verdict::Unsound(format!("cannot be printed: {what}"))
    }
}

fn of_search(search: &WordSearch) -> Verdict {
    let words = search.words().iter().enumerate();
    let missing: Vec<String> = words
        .filter(|&(index, _)| search.key(index).is_none())
        .map(|(_, word)| quoted(word.text()))
        .collect();
    if !missing.is_empty() {
        return Verdict::Unsound(format!("cannot be completed: the grid lacks {}", listed(missing)));
    }
    let (rows, cols) = (search.grid().rows(), search.grid().cols());
    Verdict::Sound(format!("a {rows} × {cols} word search with {}", counted(search.words().len(), "word")))
}
