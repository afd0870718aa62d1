use std::fmt;

use super::text::printable;

/// Whether a [`Diagnostic`] stopped the job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The job was done, but not quite as asked.
    Warning,
    /// The job was not done.
    Error,
}

/// What a front end can offer to do about a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Resize(usize, usize),
    ChooseSize,
    Pad,
    TopUp,
    Disconnect,
    DropAnswer,
    Partners,
    DropSymmetry,
    FreeForm,
    AllowMissing,
    /// The file is a grid without words.
    SupplyWords,
    /// The file is a word list without a grid.
    MakePuzzle,
}

/// A problem in plain words: what happened, where, and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether the job was still done.
    pub severity: Severity,
    /// The line of the input, from 1.
    pub line: Option<usize>,
    /// What happened. Free of control characters.
    pub message: String,
    /// What would help.
    pub hint: Option<String>,
    pub(crate) remedies: Box<[Remedy]>,
    /// The listed words that it is about.
    pub(crate) words: Box<[String]>,
}

impl Diagnostic {
    pub(crate) fn error(message: impl AsRef<str>) -> Self {
        let message = printable(message.as_ref());
        Self {
            severity: Severity::Error,
            line: None,
            message,
            hint: None,
            remedies: Box::default(),
            words: Box::default(),
        }
    }

    pub(crate) fn warning(message: impl AsRef<str>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    pub(crate) fn at(self, line: impl Into<Option<usize>>) -> Self {
        Self { line: line.into(), ..self }
    }

    pub(crate) fn with_hint(self, hint: impl AsRef<str>) -> Self {
        Self { hint: Some(printable(hint.as_ref())), ..self }
    }

    pub(crate) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedies: Box::new([remedy]), ..self }
    }

    /// Says which file the problem is in.
    pub(crate) fn in_file(self, name: impl fmt::Display) -> Self {
        let place = self.line.map_or(String::new(), |line| format!(", line {line}"));
        Self { message: printable(&format!("{name}{place}: {}", self.message)), line: None, ..self }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "Line {line}: ")?;
        }
        f.write_str(&self.message)?;
        if let Some(hint) = &self.hint {
            write!(f, " {hint}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostic {}
