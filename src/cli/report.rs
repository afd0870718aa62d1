//! Problems, on their way to standard error.

use std::io::{self, Write};

use crate::model::{Diagnostic, Severity};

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
