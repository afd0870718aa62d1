//! Writes several files, all or none.
//!
//! Each is written in full into a hidden folder beside its place. Only then are they moved in, and if a move
//! fails, the files that were there are put back.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use tempfile::TempDir;

use super::files::{cause, target_of};
use crate::model::Diagnostic;

/// Held while there are hidden folders.
static UNDER_WAY: Mutex<()> = Mutex::new(());

/// Lets a batch on another thread end and tidy up, before the program does.
pub fn wait() {
    drop(UNDER_WAY.lock());
}

struct Staged<'a> {
    name: &'a Path,
    target: PathBuf,
    new: PathBuf,
    /// Where the file that it replaces waits.
    old: Option<PathBuf>,
}

/// `is_stopped` is asked before each file is staged. Once the moves have begun, they are finished.
pub fn write(
    paths: &[PathBuf],
    contents: &[Vec<u8>],
    is_stopped: impl Fn() -> bool,
) -> Result<(), Diagnostic> {
    let _under_way = UNDER_WAY.lock();
    let (mut folders, mut staged) = (HashMap::new(), Vec::new());
    for (path, bytes) in paths.iter().zip(contents) {
        if is_stopped() {
            return Err(Diagnostic::error("Stopped, and no file was changed."));
        }
        staged.push(stage(path, bytes, staged.len(), &mut folders).map_err(|error| failure(path, &error))?);
    }
    move_in(&staged)
}

fn failure(path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::error(format!("{} cannot be written: {}.", path.display(), cause(error)))
}

fn stage<'a>(
    name: &'a Path,
    bytes: &[u8],
    nth: usize,
    folders: &mut HashMap<PathBuf, TempDir>,
) -> io::Result<Staged<'a>> {
    let target = std::path::absolute(target_of(name)?)?;
    let folder = match folders.entry(target.parent().unwrap_or(&target).to_owned()) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(place) => {
            let folder = tempfile::Builder::new().prefix(".wordloom-").tempdir_in(place.key());
            // Its message would name the hidden folder.
            place.insert(folder.map_err(|error| io::Error::from(error.kind()))?)
        }
    };
    let (new, old) = (folder.path().join(format!("new-{nth}")), folder.path().join(format!("old-{nth}")));
    let mut file = File::create(&new)?;
    file.write_all(bytes)?;
    let Ok(about) = target.metadata() else { return Ok(Staged { name, target, new, old: None }) };
    // A power cut must leave the old contents or the new. Where there are no old ones, the wait is saved.
    file.sync_all()?;
    // Some disks have no permissions, and some no links.
    _ = file.set_permissions(about.permissions());
    if fs::hard_link(&target, &old).is_err() {
        fs::copy(&target, &old)?;
    }
    Ok(Staged { name, target, new, old: Some(old) })
}

fn move_in(staged: &[Staged<'_>]) -> Result<(), Diagnostic> {
    for (done, file) in staged.iter().enumerate() {
        if let Err(error) = fs::rename(&file.new, &file.target) {
            for moved in staged[..done].iter().rev() {
                _ = match &moved.old {
                    Some(old) => fs::rename(old, &moved.target),
                    None => fs::remove_file(&moved.target),
                };
            }
            return Err(failure(file.name, &error));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Writes four files of which only the first is there already. `meddle` is run as each is staged.
    fn left_after(meddle: impl Fn(usize, &[PathBuf]) -> bool) -> (String, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["a", "b", "c", "d"].map(|name| folder.path().join(name));
        fs::write(&paths[0], "old").unwrap();
        let asked = Cell::new(0);
        let problem =
            write(&paths, &vec![b"new".to_vec(); 4], || meddle(asked.replace(asked.get() + 1), &paths));
        let entry = |entry: fs::DirEntry| {
            format!(
                "{} {}",
                entry.file_name().display(),
                fs::read_to_string(entry.path()).unwrap_or_default()
            )
        };
        let mut left: Vec<String> = folder.path().read_dir().unwrap().flatten().map(entry).collect();
        left.sort();
        (problem.unwrap_err().message, left)
    }

    #[test]
    fn a_stopped_batch_leaves_nothing_behind() {
        assert_eq!(left_after(|nth, _| nth == 3).1, ["a old"]);
    }

    #[test]
    fn a_move_that_fails_takes_back_those_before_it() {
        let (message, left) = left_after(|nth, paths| nth == 3 && fs::create_dir(&paths[2]).is_err());
        assert!(message.contains("c cannot be written"), "{message}");
        assert_eq!(left, ["a old", "c "]);
    }
}
