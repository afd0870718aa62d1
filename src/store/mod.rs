//! Everything on disk: users' files, their puzzles, saved games, settings and records.

pub(crate) mod batch;
pub(crate) mod crash_log;
pub(crate) mod files;
pub(crate) mod history;
#[cfg(test)]
mod history_tests;
pub(crate) mod library;
#[cfg(test)]
mod library_tests;
mod migration;
mod records;
mod save_file;
mod saver;
mod saves;
mod settings;
mod standings;
pub(crate) mod statistics;
#[cfg(test)]
mod tests;
mod versioned;

use std::collections::HashSet;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
pub(crate) use records::Records;
pub(crate) use save_file::{Origin, fingerprint};
pub(crate) use saver::Saver;
pub(crate) use saves::Sitting;
pub(crate) use settings::{Appearance, Geometry, Settings};
pub(crate) use standings::Standing;

use crate::model::Diagnostic;

/// The folder that holds settings and saved games, and what has gone wrong with it.
#[derive(Debug)]
pub struct Store {
    folder: PathBuf,
    problems: Vec<Diagnostic>,
    /// Files that could not be used, each reported once.
    left_alone: HashSet<PathBuf>,
    /// A failing disk is reported once, not after every move.
    write_failure_told: bool,
}

/// Another running copy has the file.
struct Taken;

impl Store {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder, problems: Vec::new(), left_alone: HashSet::new(), write_failure_told: false }
    }

    /// Keeps other running copies off a file for as long as the lock is held. A disk that cannot lock gives
    /// none, which is no reason not to go on.
    fn lock(&self, path: &Path) -> Result<Option<File>, Taken> {
        let locks = self.folder.join("locks");
        let name = locks.join(path.with_extension("lock").file_name().unwrap_or_default());
        match std::fs::create_dir_all(&locks).and_then(|()| File::create(name)).ok() {
            Some(file) if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) => Err(Taken),
            lock => Ok(lock),
        }
    }

    /// Where pages wait for the PDF viewer.
    pub fn print_folder(&self) -> Result<PathBuf, Diagnostic> {
        let folder = self.folder.join("print");
        let made = std::fs::create_dir_all(&folder);
        made.map(|()| folder).map_err(|error| {
            Diagnostic::error(format!("The pages cannot be kept for printing: {}.", files::cause(&error)))
                .with_hint("Export a PDF instead.")
        })
    }

    /// Problems that the player has not yet been told of.
    pub fn take_problems(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.problems)
    }
}

/// `WORDLOOM_HOME`, or else the platform's data folder.
pub fn default_folder() -> PathBuf {
    let platform = || {
        etcetera::base_strategy::choose_native_strategy()
            .map_or_else(|_| std::env::temp_dir(), |base| base.data_dir())
    };
    std::env::var_os("WORDLOOM_HOME")
        .filter(|home| !home.is_empty())
        .map_or_else(|| platform().join("wordloom"), PathBuf::from)
}

/// The paper that is usual where the user lives.
pub fn local_paper() -> crate::scene::Paper {
    let named = ["LC_ALL", "LC_PAPER"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|locale| !locale.is_empty()));
    crate::scene::Paper::for_locale(&named.or_else(sys_locale::get_locale).unwrap_or_default())
}
