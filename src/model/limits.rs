//! The bounds that every reader and maker holds to.

use super::Diagnostic;

pub const MAX_SIDE: usize = 500;
pub const MAX_WORDS: usize = 20_000;
pub const MAX_FILE_BYTES: u64 = 32 << 20;

pub fn check_size(rows: usize, cols: usize) -> Result<(), Diagnostic> {
    if rows == 0 || cols == 0 {
        Err(Diagnostic::error(format!("A grid of {rows} × {cols} has no cells.")))
    } else if rows.max(cols) > MAX_SIDE {
        Err(Diagnostic::error(format!(
            "A grid of {rows} × {cols} is too large: the limit is {MAX_SIDE} cells a side."
        )))
    } else {
        Ok(())
    }
}

pub fn check_word_count(count: usize) -> Result<(), Diagnostic> {
    if count > MAX_WORDS {
        return Err(Diagnostic::error("There are too many words: the limit is 20,000."));
    }
    Ok(())
}

pub fn check_file_size(bytes: u64) -> Result<(), Diagnostic> {
    if bytes > MAX_FILE_BYTES {
        return Err(Diagnostic::error("The file is too large: the limit is 32 MiB, also after unzipping."));
    }
    Ok(())
}
