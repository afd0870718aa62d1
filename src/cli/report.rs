//! Problems and progress, on their way to standard error.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::model::text::printable;
use crate::model::{Control, Diagnostic, Severity};

/// Why a command stopped.
pub enum Failure {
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

pub fn report(problem: &Diagnostic) {
    let (label, colour) = match problem.severity {
        Severity::Warning => ("warning", anstyle::AnsiColor::Yellow),
        Severity::Error => ("error", anstyle::AnsiColor::Red),
    };
    let style = colour.on_default().bold();
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {problem}");
}

/// Prints results that a verdict follows, which a reader who has gone away must not change.
pub fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// A usage error quotes the arguments, and any control characters in them must not reach the terminal.
pub fn misuse(error: &clap::Error, arguments: &[OsString]) -> ExitCode {
    let is_harmless =
        |argument: &OsString| printable(&argument.to_string_lossy()) == argument.to_string_lossy();
    if !error.use_stderr() || arguments.iter().all(is_harmless) {
        error.exit();
    }
    for line in error.render().to_string().lines() {
        _ = writeln!(io::stderr(), "{}", printable(line));
    }
    ExitCode::from(2)
}

/// Shows a bar on a terminal, if the job is long enough to want one.
pub fn with_progress<T>(job: impl FnOnce(&Control) -> T) -> T {
    let control = &Control::default();
    if !io::stderr().is_terminal() {
        return job(control);
    }
    let (running, ended) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(move || show_progress(control, &ended));
        // Dropping it ends the bar, even if the job panics.
        let _running = running;
        job(control)
    })
}

fn show_progress(control: &Control, ended: &Receiver<()>) {
    const PATIENCE: Duration = Duration::from_millis(300);
    const STEPS: u64 = 1000;
    let style = ProgressStyle::with_template("{wide_bar} {percent}%");
    let bar = ProgressBar::new(STEPS).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    while ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
        bar.set_position((control.progress() * STEPS as f32) as u64);
    }
    bar.finish_and_clear();
}
