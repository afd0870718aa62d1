//! The command line. Results go to standard output; warnings, errors and progress to standard error.

mod args;
mod new;
mod output;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use args::{Arguments, Command};
use clap::{CommandFactory, Parser};

use crate::export::BOOK_TITLE;
use crate::format::{Opened, solution_json};
use crate::game::Game;
use crate::lexicon::Theme;
use crate::model::text::{counted, listed, printable, quoted};
use crate::model::{Diagnostic, Puzzle, Severity};
use crate::store::{crash_log, files};
use crate::terminal;

/// Why a command stopped.
enum Failure {
    Refused(Diagnostic),
    /// The reasons have been given already.
    Reported,
    Output(io::Error),
}

impl From<Diagnostic> for Failure {
    fn from(problem: Diagnostic) -> Self {
        Self::Refused(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// The whole program, on the process's own arguments.
pub fn run() -> ExitCode {
    crash_log::install();
    let Arguments { file, command } = Arguments::parse();
    match command.map_or_else(|| open_window(file), execute) {
        Ok(()) => return ExitCode::SUCCESS,
        // Whoever was reading has seen enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => {
            report(&Diagnostic::error(format!("Reading or writing failed: {}.", files::cause(&error))))
        }
        Err(Failure::Refused(problem)) => report(&problem),
        Err(Failure::Reported) => {}
    }
    ExitCode::FAILURE
}

#[cfg(feature = "gui")]
fn open_window(file: Option<PathBuf>) -> Result<(), Failure> {
    Ok(crate::gui::run(file)?)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<PathBuf>) -> Result<(), Failure> {
    Err(Diagnostic::error("This build has no window.")
        .with_hint("Use `wordloom play` to play in the terminal.")
        .into())
}

fn execute(command: Command) -> Result<(), Failure> {
    match command {
        Command::Play { file, highlight } => {
            let opened = file.map_or_else(
                || Ok::<_, Failure>(terminal::ask_for_puzzle(open_titled)?),
                |file| Ok(Some(open_titled(&file)?)),
            )?;
            opened.map_or(Ok(()), |opened| terminal::play(opened, highlight))?;
        }
        Command::Solve { file, json } => solve(&open(&file)?.puzzle, json)?,
        Command::Check { files } => check(&files)?,
        Command::New(new) => new::make(*new)?,
        Command::Export { files, output, title, pages } => {
            let is_book = pages.is_book(files.len() > 1);
            let game = |file: &PathBuf| {
                let draws = output.format.is_drawing();
                let Opened { mut puzzle, progress, .. } =
                    if draws { open_titled(file)? } else { open(file)? };
                title.iter().filter(|_| !is_book || !draws).for_each(|title| puzzle.set_title(title));
                Ok(if is_book { Game::new(puzzle) } else { Game::resume(puzzle, progress) })
            };
            let games = files.iter().map(game).collect::<Result<_, Diagnostic>>()?;
            output::write(games, &output, &pages, is_book.then(|| title.unwrap_or(BOOK_TITLE.into())))?;
        }
        Command::Themes => {
            let line = |theme: &Theme| {
                format!("{:22}{} ({} words)\n", theme.name(), theme.title(), theme.words().len())
            };
            io::stdout().write_all(Theme::all().iter().map(line).collect::<String>().as_bytes())?;
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "wordloom", &mut script);
            io::stdout().write_all(&script)?;
        }
        Command::ManualPages { folder } => clap_mangen::generate_to(Arguments::command(), folder)?,
    }
    Ok(())
}

fn report(problem: &Diagnostic) {
    let (label, colour) = match problem.severity {
        Severity::Warning => ("warning", anstyle::AnsiColor::Yellow),
        Severity::Error => ("error", anstyle::AnsiColor::Red),
    };
    let style = colour.on_default().bold();
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {problem}");
}

/// Reads a file, or standard input for `-`, and names it in any problem.
fn read<T>(
    path: &Path,
    parse: impl FnOnce(&[u8]) -> Result<(T, Vec<Diagnostic>), Diagnostic>,
) -> Result<T, Diagnostic> {
    let (bytes, name) = if path == "-" {
        (files::read_all(io::stdin()), "standard input".into())
    } else {
        (files::read(path), path.to_string_lossy())
    };
    let (value, warnings) =
        bytes.and_then(|bytes| parse(&bytes)).map_err(|problem| problem.in_file(&name))?;
    warnings.into_iter().for_each(|warning| report(&warning.in_file(&name)));
    Ok(value)
}

fn open(path: &Path) -> Result<Opened, Diagnostic> {
    read(path, |bytes| {
        Puzzle::read(bytes)
            .map(|mut opened| (std::mem::take(&mut opened.warnings), opened))
            .map(|(warnings, opened)| (opened, warnings))
    })
}

fn open_titled(path: &Path) -> Result<Opened, Diagnostic> {
    let mut opened = open(path)?;
    files::title_after_file(&mut opened.puzzle, path);
    Ok(opened)
}

fn solve(puzzle: &Puzzle, json: bool) -> Result<(), Failure> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    if json {
        solution_json::write(puzzle, &mut out)?;
    } else if puzzle.as_crossword().is_some_and(|crossword| crossword.no_checking().is_some()) {
        return Err(Diagnostic::error("There is no answer key to print.").into());
    } else {
        terminal::moves::key(puzzle).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(out.flush()?)
}

fn check(paths: &[PathBuf]) -> Result<(), Failure> {
    let mut all_sound = true;
    for path in paths {
        let verdict = match open(path).inspect_err(report).map(|opened| opened.puzzle) {
            Err(_) => Err("cannot be opened".to_owned()),
            Ok(Puzzle::WordSearch(search)) => {
                let missing: Vec<String> = (0..)
                    .zip(search.words())
                    .filter(|&(index, _)| search.key(index).is_none())
                    .map(|(_, word)| quoted(word.text()))
                    .collect();
                let sound = format!(
                    "ok: a {} × {} word search with {}",
                    search.grid().rows(),
                    search.grid().cols(),
                    counted(search.words().len(), "word")
                );
                if missing.is_empty() {
                    Ok(sound)
                } else {
                    Err(format!("cannot be completed: the grid lacks {}", listed(missing)))
                }
            }
            Ok(Puzzle::Crossword(crossword)) => {
                crate::generate::clues::missing(&crossword)
                    .into_iter()
                    .for_each(|warning| report(&warning.in_file(path.display())));
                Ok(format!(
                    "ok: a {} × {} crossword with {}",
                    crossword.cells().rows(),
                    crossword.cells().cols(),
                    counted(crossword.entries().len(), "clue")
                ))
            }
        };
        all_sound &= verdict.is_ok();
        writeln!(
            io::stdout(),
            "{}: {}",
            printable(&path.to_string_lossy()),
            verdict.unwrap_or_else(|why| why)
        )?;
    }
    if all_sound { Ok(()) } else { Err(Failure::Reported) }
}
