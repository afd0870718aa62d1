//! Where a crossword's answers break into words, as their enumerations say.

use super::{Crossword, Entry, Pos};

/// A break between two cells that touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordBreak {
    pub before: Pos,
    pub after: Pos,
    pub is_hyphen: bool,
}

/// One word of an answer.
struct Piece {
    length: usize,
    has_hyphen_after: bool,
}

impl Crossword {
    pub(crate) fn word_breaks(&self) -> Vec<WordBreak> {
        let mut breaks = Vec::new();
        for (index, entry) in self.entries().iter().enumerate() {
            let Some(words) = pieces(entry).filter(|words| words.len() > 1) else { continue };
            let parts = self.linked(index).into_iter().map(|part| &self.entries()[part].cells);
            let cells: Vec<Pos> = parts.flatten().copied().collect();
            if words.iter().map(|word| word.length).sum::<usize>() != cells.len() {
                continue;
            }
            let mut end = 0;
            for word in words {
                end += word.length;
                if let Some(&[before, after]) = cells.get(end - 1..=end)
                    && before.row.abs_diff(after.row) + before.col.abs_diff(after.col) == 1
                {
                    breaks.push(WordBreak { before, after, is_hyphen: word.has_hyphen_after });
                }
            }
        }
        breaks
    }
}

/// Some formats have the enumeration only in the clue.
fn pieces(entry: &Entry) -> Option<Vec<Piece>> {
    let enumeration = match entry.enumeration.as_str() {
        "" => entry.clue.strip_suffix(')')?.rsplit_once('(')?.1,
        own => own,
    };
    let word = |part: &str| {
        let length: u16 = part.trim_matches([',', '-', ' ']).parse().ok().filter(|&length| length > 0)?;
        Some(Piece { length: length.into(), has_hyphen_after: part.ends_with('-') })
    };
    enumeration.split_inclusive([',', '-']).map(word).collect()
}
