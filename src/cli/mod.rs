//! The command line. Results go to standard output; warnings, errors and progress to standard error.

mod args;
mod books;
mod check;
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

use args::{Arguments, Command, ListArguments, SpellingArguments};
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use input::{open, open_titled};
use report::{Failure, print, report};

use crate::format::{reading_report, solution_json};
use crate::lexicon::Theme;
use crate::model::text::quoted;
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
    let arguments: Vec<_> = arguments.into_iter().collect();
    let matches = match Arguments::command().try_get_matches_from(&arguments) {
        Ok(matches) => matches,
        Err(error) => return report::misuse(&error, &arguments),
    };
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
        Command::Check { files, text } => check::run(&files, &text)?,
        Command::Words { file, lists: true, layout, list, .. } => {
            let lists = input::lists(&file, layout, &list)?;
            print(&reading_report::of_lists(&lists))?;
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
    print(&text)?;
    import.into_words().map_err(|problem| problem.in_file(path.display()))?;
    Ok(())
}

fn themes(search: &str) -> Result<(), Failure> {
    let line = |theme: Theme| {
        let about = format!("{} ({} words)", theme.title(), theme.words().len());
        format!("{:25}{about:42}{}, for {}\n", theme.name(), theme.group_name(), theme.audience())
    };
    let found = Theme::search(search);
    if found.is_empty() {
        return Err(Diagnostic::error(format!("No theme matches {}.", quoted(search))).into());
    }
    Ok(print(&found.into_iter().map(line).collect::<String>())?)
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
