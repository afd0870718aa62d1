//! Zip files, unpacked within the size limit whatever their headers claim.

use std::io::{Cursor, Read};

use crate::model::Diagnostic;
use crate::model::limits::{self, MAX_FILE_BYTES};
use crate::model::text::quoted;

/// A JPZ puzzle has this element's name, within so many bytes of its start.
const JPZ_MARK: &[u8] = b"rectangular-puzzle";
const JPZ_MARK_WITHIN: usize = 4096;

pub type Files = Vec<(String, Vec<u8>)>;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub fn unpack(bytes: &[u8]) -> Result<Files, Diagnostic> {
    let damaged = || {
        Diagnostic::error("The zipped file is damaged, cut short or locked.")
            .with_hint("Save or download it again.")
    };
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let mut files = Vec::new();
    let mut total = 0;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|_| damaged())?;
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        let mut contents = Vec::new();
        total +=
            file.take(MAX_FILE_BYTES + 1 - total).read_to_end(&mut contents).map_err(|_| damaged())? as u64;
        limits::check_file_size(total)?;
        files.push((name, contents));
    }
    Ok(files)
}

/// The one puzzle in a zip, beside what macOS adds. Of several JPZ puzzles it is the first, with a warning.
pub fn main_file(files: &Files) -> Result<(&[u8], Option<Diagnostic>), Diagnostic> {
    let real: Vec<_> = files
        .iter()
        .filter(|(name, bytes)| {
            !bytes.is_empty() && !name.starts_with("__MACOSX") && !name.ends_with(".DS_Store")
        })
        .collect();
    if let [(_, only)] = real[..] {
        return Ok((only, None));
    }
    let mut puzzles = real.into_iter().filter(|(_, bytes)| is_jpz(bytes));
    let (name, bytes) = puzzles.next().ok_or_else(holds_nothing_known)?;
    let warning = puzzles.next().map(|_| {
        Diagnostic::warning(format!("Only the first puzzle in the zipped file, {}, was read.", quoted(name)))
            .with_hint("Unzip it for the others.")
    });
    Ok((bytes, warning))
}

fn is_jpz(bytes: &[u8]) -> bool {
    bytes.windows(JPZ_MARK.len()).take(JPZ_MARK_WITHIN).any(|part| part == JPZ_MARK)
}

pub fn holds_nothing_known() -> Diagnostic {
    Diagnostic::error("This zipped file is neither a workbook nor a single puzzle.")
        .with_hint("Unzip it, or save the document as plain text.")
}
