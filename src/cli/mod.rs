//! The command line. Results go to standard output; warnings, errors and progress to standard error.

mod args;
mod books;
mod edit;
mod export;
mod input;
mod new;
mod output;
mod report;
mod sheets;
mod values;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use args::{Arguments, Command, ListArguments, SpellingArguments, TextArguments};
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use input::{open, open_titled};
use report::{Failure, report};

use crate::format::{reading_report, solution_json};
use crate::lexicon::Theme;
use crate::model::text::{counted, listed, printable, quoted};
use crate::model::{Diagnostic, Puzzle, Spelling, Word};
use crate::store::{crash_log, files};
use crate::terminal;

/// The whole program, on the process's own arguments.
pub fn run() -> ExitCode {
    run_on(std::env::args_os())
}

/// The same on these, of which the first is the program's name.
pub fn run_on(arguments: impl IntoIterator<Item = std::ffi::OsString>) -> ExitCode {
    crash_log::install();
    let matches = Arguments::command().get_matches_from(arguments);
    let Arguments { file, command } =
        Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match command.map_or_else(|| open_window(file), |command| execute(command, &matches)) {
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

fn execute(command: Command, matches: &ArgMatches) -> Result<(), Failure> {
    match command {
        Command::Play { file, highlight, text } => {
            let opened = match file {
                Some(file) => Some(open_titled(&file, &text)?),
                None => terminal::ask_for_puzzle(|file| open_titled(file, &text))?,
            };
            opened.map_or(Ok(()), |opened| terminal::play(opened, highlight))?;
        }
        Command::Solve { file, json, text } => solve(&open(&file, &text)?.puzzle, json)?,
        Command::Check { files, text } => check(&files, &text)?,
        Command::Words { file, lists: true, layout, list, .. } => {
            let lists = input::lists(&file, layout, &list)?;
            io::stdout().write_all(reading_report::of_lists(&lists).as_bytes())?;
            lists.problems().iter().for_each(report);
            if !lists.is_sound() {
                return Err(Failure::Reported);
            }
        }
        Command::Words { file, json, list, spelling, .. } => words(&file, json, &list, spelling)?,
        Command::New(new) => new::make(*new)?,
        Command::Edit(arguments) => {
            edit::run(&arguments, matches.subcommand().map_or(matches, |(_, own)| own))?
        }
        Command::Export { files, output, title, text, pages } => {
            export::run(&files, &output, title, &text, &pages)?
        }
        Command::Themes { search } => themes(&search.join(" "))?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "wordloom", &mut script);
            io::stdout().write_all(&script)?;
        }
        Command::ManualPages { folder } => clap_mangen::generate_to(Arguments::command(), folder)?,
    }
    Ok(())
}

fn words(path: &Path, json: bool, list: &ListArguments, spelling: SpellingArguments) -> Result<(), Failure> {
    let import = input::import(path, list)?;
    let SpellingArguments { language, fold_accents, drop_articles } = spelling;
    let spelling =
        Spelling { language: language.or(import.list.language.clone()), fold_accents, drop_articles };
    let words: Vec<Word> = import.list.words.iter().map(|word| spelling.apply(word)).collect();
    let text = if json {
        format!("{}\n", reading_report::json(&import, &words))
    } else {
        reading_report::text(&import, &words)
    };
    io::stdout().write_all(text.as_bytes())?;
    import.into_words().map_err(|problem| problem.in_file(path.display()))?;
    Ok(())
}

fn themes(search: &str) -> Result<(), Failure> {
    let line = |theme: Theme| {
        let about = format!("{} ({} words)", theme.title(), theme.words().len());
        format!("{:25}{about:42}{}, for {}\n", theme.name(), theme.group_name(), theme.audience())
    };
    match Theme::search(search) {
        found if found.is_empty() => {
            Err(Diagnostic::error(format!("No theme matches {}.", quoted(search))).into())
        }
        found => Ok(io::stdout().write_all(found.into_iter().map(line).collect::<String>().as_bytes())?),
    }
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

fn check(paths: &[PathBuf], text: &TextArguments) -> Result<(), Failure> {
    let mut all_sound = true;
    for path in paths {
        if let Ok(Some(book)) = input::book(path) {
            let gaps = book.gaps();
            gaps.iter().chain(&book.repeats()).for_each(report);
            all_sound &= gaps.is_empty();
            let verdict = if gaps.is_empty() { "ok: a book of" } else { "cannot be printed: a book of" };
            writeln!(
                io::stdout(),
                "{}: {verdict} {}",
                printable(&path.to_string_lossy()),
                counted(book.documents().count(), "puzzle")
            )?;
            continue;
        }
        let verdict = match open(path, text).inspect_err(report).map(|opened| opened.puzzle) {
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
