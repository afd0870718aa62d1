//! Writing what `new` and `export` have made.

use std::io::Write;
use std::path::Path;

use super::args::{Output, PageArguments};
use super::report::report;
use crate::export::{Export, Format};
use crate::game::Game;
use crate::model::Control;
use crate::model::Diagnostic;
use crate::model::text::printable;
use crate::scene::PrintOptions;
use crate::store::{self, files};

impl PageArguments {
    pub fn is_book(&self, by_default: bool) -> bool {
        self.book || by_default && !self.sheets
    }
}

/// `inputs` are the files that must not be written over.
pub fn write(
    games: Vec<Game>,
    output: &Output,
    pages: &PageArguments,
    book_title: Option<String>,
    inputs: &[&Path],
) -> Result<(), Diagnostic> {
    let PageArguments { solved, paper, large_print, ink_saver, name_lines, word_bank, no_key, book, .. } =
        *pages;
    if let Some(why) =
        games.iter().filter(|_| solved).find_map(|game| game.puzzle().as_crossword()?.no_checking())
    {
        return Err(Diagnostic::error(why).with_hint("Leave out --solved."));
    }
    let games = if solved { games.iter().map(Game::solved).collect() } else { games };
    let asks_for_pages =
        paper.is_some() || large_print || ink_saver || name_lines || word_bank || no_key || book;
    if asks_for_pages && !output.format.is_drawing() {
        report(&Diagnostic::warning("Page options apply only to .pdf, .png and .svg, and are ignored."));
    }
    let options = PrintOptions {
        paper: paper.unwrap_or_else(store::local_paper),
        large_print,
        ink_saver,
        name_lines,
        word_bank,
        keys: !no_key && !solved,
    };
    let export = Export {
        format: output.format,
        pages: (asks_for_pages || output.format == Format::Pdf).then_some(options),
        book_title,
    };
    let made = export.run(&games, &Control::default())?;
    let outputs = files::numbered(&output.path, made.contents.len());
    if let Some(input) =
        inputs.iter().find(|input| outputs.iter().any(|output| files::is_same(input, output)))
    {
        return Err(Diagnostic::error(format!(
            "{} is an input, and would be written over.",
            input.display()
        ))
        .with_hint("Choose another name with -o."));
    }
    let paths = files::write(&output.path, &made.contents)?;
    made.warnings.iter().for_each(report);
    if let [first, .., last] = &paths[..] {
        _ = writeln!(
            std::io::stderr(),
            "{}",
            printable(&format!("Wrote {} to {}.", first.display(), last.display()))
        );
    }
    Ok(())
}
