//! Reading the files that users name, and naming those to be written.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::format::list::Overrides;
use crate::format::lists::{Layout, Lists};
use crate::model::limits::{self, MAX_FILE_BYTES};
use crate::model::text::capitalised;
use crate::model::{Diagnostic, Puzzle};

/// In characters. At four bytes each, they leave room for a suffix within the usual limit of 255.
const LONGEST_STEM: usize = 60;

/// The cause in plain words, without an error number.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder".into(),
        ErrorKind::PermissionDenied => "permission was denied".into(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        ErrorKind::IsADirectory => "it is a folder".into(),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "a file stands where a folder should be".into()
        }
        _ => error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(),
    }
}

fn unreadable(error: io::Error) -> Diagnostic {
    Diagnostic::error(format!("It cannot be opened: {}.", cause(&error)))
}

pub fn read(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let about = path.metadata().map_err(unreadable)?;
    if about.is_dir() {
        return Err(Diagnostic::error("This is a folder.").with_hint("Choose a file inside it."));
    }
    limits::check_file_size(about.len())?;
    read_all(File::open(path).map_err(unreadable)?)
}

/// A pipe or a device tells no size beforehand.
pub fn read_all(source: impl Read) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    limits::check_file_size(bytes.len() as u64).map(|()| bytes)
}

/// Reads and parses a file, and names it in any error.
pub fn load<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, Diagnostic>) -> Result<T, Diagnostic> {
    read(path).and_then(|bytes| parse(&bytes)).map_err(|problem| problem.in_file(path.display()))
}

/// Many lists from one file, or one from each file of a folder in the order of their names.
pub fn read_lists(path: &Path, layout: Option<Layout>, told: &Overrides) -> Result<Lists, Diagnostic> {
    if !path.is_dir() {
        return load(path, |bytes| Lists::read(bytes, layout, told));
    }
    let paths = lists_in(path).map_err(|error| unreadable(error).in_file(path.display()))?;
    // The number that puts a file in order is no part of its title.
    let title = |path: &Path| {
        let title = title_of(path);
        let unnumbered =
            title.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix([' ', '.']).map(str::trim);
        unnumbered.filter(|rest| !rest.is_empty()).map_or(title.clone(), capitalised)
    };
    Ok(Lists::of_files(paths.iter().map(|path| (title(path), read(path))), told))
}

/// A folder's files in the order of their names, without those that systems and office programs leave there.
pub fn lists_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_list = |path: &PathBuf| {
        path.is_file()
            && !name(path).starts_with(['.', '~'])
            && !["thumbs.db", "desktop.ini"].contains(&name(path).as_str())
    };
    let mut paths: Vec<PathBuf> =
        folder.read_dir()?.flatten().map(|entry| entry.path()).filter(is_list).collect();
    paths.sort_by_cached_key(|path| natural_order(&name(path)));
    Ok(paths)
}

/// Puts "list 2" before "list 10".
fn natural_order(name: &str) -> Vec<(u64, String)> {
    let chars: Vec<char> = name.chars().collect();
    let runs = chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| (run.parse().unwrap_or(u64::MAX), run)).collect()
}

fn title_of(path: &Path) -> String {
    capitalised(&path.file_stem().unwrap_or_default().to_string_lossy().replace(['-', '_'], " "))
}

/// Whether two paths lead to one file, through any links. A pipe is not opened, since that could wait for ever.
pub fn is_same(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// Whether writing to one path would replace what was written to the other. Neither need exist yet.
pub fn is_same_place(a: &Path, b: &Path) -> bool {
    let folder = |path: &Path| std::path::absolute(path).ok()?.parent()?.canonicalize().ok();
    is_same(a, b) || a.file_name() == b.file_name() && folder(a).is_some_and(|own| Some(own) == folder(b))
}

/// Gives an untitled puzzle its file's name.
pub fn title_after_file(puzzle: &mut Puzzle, path: &Path) {
    if puzzle.metadata().title.is_empty() {
        puzzle.set_title(&title_of(path));
    }
}

pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(target_of(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Writing goes through a link to its target, and respects a file that was made read-only.
pub(super) fn target_of(path: &Path) -> io::Result<PathBuf> {
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match target.metadata() {
        Ok(about) if about.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(about) if !about.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(about) if about.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        _ => Ok(target),
    }
}

/// `path` itself for one file; otherwise name-1.png, name-2.png and so on.
pub fn numbered(path: &Path, count: usize) -> Vec<PathBuf> {
    let name = |number: usize| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0width$}.", width = count.to_string().len()));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    };
    if count == 1 { vec![path.to_owned()] } else { (1..=count).map(name).collect() }
}

/// A path as typed, or as a terminal or file manager drops it: quoted, escaped, or a file:// address.
pub fn typed_path(typed: &str) -> PathBuf {
    let text = typed.trim();
    let unquoted = ['"', '\'']
        .iter()
        .find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text)
        .replace("'\\''", "'");
    let unescaped = unescaped(&unquoted);
    let address = unquoted
        .strip_prefix("file://")
        .map(|rest| percent_encoding::percent_decode_str(rest).decode_utf8_lossy().into_owned());
    let at_home = |text: &str| {
        text.strip_prefix("~/")
            .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
            .unwrap_or_else(|| text.into())
    };
    let readings = [Some(text), Some(&unquoted), Some(&unescaped), address.as_deref()];
    readings
        .into_iter()
        .flatten()
        .map(at_home)
        .find(|path| path.exists())
        .unwrap_or_else(|| at_home(&unquoted))
}

/// Each backslash gives way to the character after it, as in a shell.
fn unescaped(text: &str) -> String {
    let mut plain = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        plain.extend(if c == '\\' { chars.next() } else { Some(c) });
    }
    plain
}

/// A title as a file name that every system accepts, and that cannot lead into another folder.
pub fn file_name(title: &str, suffix: &str) -> String {
    let safe: String = title
        .chars()
        .map(|c| if c.is_control() || "/\\:*?\"<>|".contains(c) { ' ' } else { c })
        .take(LONGEST_STEM)
        .collect();
    let stem = safe.split_whitespace().collect::<Vec<_>>().join(" ");
    let stem = stem.trim_matches(['.', ' ', '-']);
    let device = stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_uppercase();
    let is_reserved = ["", "CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&device.as_str());
    match stem {
        "" => format!("Puzzle.{suffix}"),
        _ if is_reserved => format!("Puzzle {stem}.{suffix}"),
        _ => format!("{stem}.{suffix}"),
    }
}
