//! `wordloom export`.

use std::path::{Path, PathBuf};

use super::args::TextArguments;
use super::input::{self, open, open_titled};
use super::output::{self, Matter};
use super::report::Failure;
use super::sheets::SheetArguments;
use super::values::Output;
use crate::export::Format;
use crate::format::Opened;
use crate::game::Game;

/// Books and puzzles go in the order given. The first book's binding serves for all.
pub fn run(
    files: &[PathBuf],
    output: &Output,
    title: Option<String>,
    text: &TextArguments,
    pages: &SheetArguments,
) -> Result<(), Failure> {
    let books = files.iter().map(|file| input::book(file)).collect::<Result<Vec<_>, _>>()?;
    let is_book = pages.is_book(files.len() > 1 || books[0].is_some(), output.format);
    let draws = output.format.is_sheet();
    let titles_book = is_book && draws;
    let mut matter = Matter::new(Vec::new(), None);
    let mut inserts = Vec::new();
    for (file, book) in files.iter().zip(&books) {
        if let Some(book) = book {
            let own = Matter::of_book(book)?;
            for (before, insert) in own.binding.iter().flat_map(|binding| &binding.inserts) {
                inserts.push((matter.games.len() + before, insert.clone()));
            }
            matter.binding = matter.binding.or(own.binding);
            matter.options = matter.options.or(own.options);
            matter.games.extend(own.games);
            continue;
        }
        let Opened { mut puzzle, progress, .. } =
            if draws { open_titled(file, text)? } else { open(file, text)? };
        if !titles_book && let Some(title) = &title {
            puzzle.set_title(title);
        }
        let is_unplayed = titles_book || output.format == Format::Book;
        matter.games.push(if is_unplayed { Game::new(puzzle) } else { Game::resume(puzzle, progress) });
    }
    let mut binding = matter.binding.unwrap_or_default();
    binding.title = title.unwrap_or(binding.title);
    binding.inserts = inserts;
    matter.binding = is_book.then_some(binding);
    let is_rewrite = files.len() == 1 && output.may_replace(&files[0], books[0].is_some());
    let inputs: Vec<&Path> =
        if is_rewrite { Vec::new() } else { files.iter().map(PathBuf::as_path).collect() };
    Ok(output::write(matter, output, pages, &inputs)?)
}
