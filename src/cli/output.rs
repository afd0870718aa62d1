//! Writing what `new` and `export` have made.

use std::io::Write;
use std::path::Path;

use super::report::report;
use super::sheets::SheetArguments;
use super::values::Output;
use crate::game::Game;
use crate::model::text::printable;
use crate::model::{Control, Diagnostic};
use crate::store::files;

/// `inputs` are the files that must not be written over.
pub fn write(
    games: Vec<Game>,
    output: &Output,
    pages: &SheetArguments,
    book_title: Option<String>,
    inputs: &[&Path],
) -> Result<(), Diagnostic> {
    let made = pages.export(output.format, book_title).run(&pages.prepare(games)?, &Control::default())?;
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
