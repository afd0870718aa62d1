//! The store's JSON files. Each carries its format's version, and none is ever overwritten unread.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, files};
use crate::model::Diagnostic;

/// How many damaged copies of one file are kept beside it.
const MOST_SET_ASIDE: usize = 999;

/// The contents of one kind of file.
pub trait Versioned {
    /// Raised when a change would mislead a release that knows only the older format.
    const VERSION: u64;
}

pub enum Loaded<T> {
    Found(T),
    /// Never there, or damaged and now set aside.
    Absent,
    /// From a newer version, or unreadable: it must be left as it is.
    Untouchable,
}

impl<T> Loaded<T> {
    pub fn found(self) -> Option<T> {
        if let Self::Found(value) = self { Some(value) } else { None }
    }
}

#[derive(Serialize)]
struct WithVersion<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

impl Store {
    /// `check` turns what was parsed into what is wanted; `None` from it means damage.
    pub(super) fn load<T: DeserializeOwned + Versioned, U>(
        &mut self,
        path: &Path,
        check: impl FnOnce(T) -> Option<U>,
    ) -> Loaded<U> {
        if !path.exists() {
            return Loaded::Absent;
        }
        let name = path.display();
        let json = match std::fs::read(path) {
            Ok(bytes) => serde_json::from_slice::<serde_json::Value>(&bytes).unwrap_or_default(),
            Err(error) => {
                return self.leave(path, format!("{name} cannot be read: {}.", files::cause(&error)));
            }
        };
        let version = json["version"].as_u64();
        if version > Some(T::VERSION) {
            return self
                .leave(path, format!("{name} is from a newer version of Wordloom, and is left as it is."));
        }
        if let Some(value) = version.and_then(|_| serde_json::from_value(json).ok()).and_then(check) {
            return Loaded::Found(value);
        }
        match set_aside(path) {
            Some(aside) => {
                self.problems.push(Diagnostic::warning(format!(
                    "A saved file was damaged, and has been set aside as {}.",
                    aside.display()
                )));
                Loaded::Absent
            }
            None => self.leave(path, format!("{name} is damaged, and is left as it is.")),
        }
    }

    fn leave<T>(&mut self, path: &Path, message: String) -> Loaded<T> {
        if self.left_alone.insert(path.to_owned()) {
            self.problems.push(Diagnostic::warning(message));
        }
        Loaded::Untouchable
    }

    pub(super) fn write<T: Serialize + Versioned>(&self, path: &Path, contents: &T) -> std::io::Result<()> {
        std::fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        files::replace(path, &serde_json::to_vec(&WithVersion { version: T::VERSION, contents })?)
    }

    /// Writes a file whose loss is no reason to stop.
    pub(super) fn keep<T: Serialize + Versioned>(&mut self, path: &Path, contents: &T) {
        if let Err(error) = self.write(path, contents)
            && !self.write_failure_told
        {
            self.write_failure_told = true;
            let message =
                format!("Progress cannot be saved in {}: {}.", self.folder.display(), files::cause(&error));
            self.problems.push(Diagnostic::warning(message).with_hint("You can play on."));
        }
    }

    /// One of the small files beside the games, or its defaults.
    pub(super) fn read<T: DeserializeOwned + Versioned + Default>(&mut self, name: &str) -> T {
        self.load(&self.folder.join(name), Some).found().unwrap_or_default()
    }

    /// Changes such a file from what it holds now, which another running copy may have written.
    pub(super) fn update<T: DeserializeOwned + Serialize + Versioned + Default>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut T),
    ) -> T {
        let path = self.folder.join(name);
        let loaded = self.load(&path, Some);
        let may_write = !matches!(loaded, Loaded::Untouchable);
        let mut value = loaded.found().unwrap_or_default();
        change(&mut value);
        if may_write {
            self.keep(&path, &value);
        }
        value
    }
}

/// Renames a damaged file, and returns its new name.
fn set_aside(path: &Path) -> Option<PathBuf> {
    let mut names = (1..=MOST_SET_ASIDE).map(|n| path.with_extension(format!("damaged-{n}")));
    let aside = names.find(|aside| !aside.exists())?;
    std::fs::rename(path, &aside).ok()?;
    Some(aside)
}
