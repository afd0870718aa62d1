//! Writes a .puz file.

use encoding_rs::WINDOWS_1252;

use super::{
    Body, CIRCLED, NO_SOLUTION, PENCIL, PLAIN_TEXT, RESERVED_AT, REVEALED, SIZE_AT, WRONG, checksum,
};
use crate::format::results::{Written, details_named, losses};
use crate::format::{entries, plain_grid};
use crate::model::{Cell, Crossword, Diagnostic, Entry, Mark, Progress, Solution};

/// Rebus keys are two digits.
const MAX_REBUSES: usize = 100;

pub fn write(crossword: &Crossword, progress: &Progress) -> Result<Written, Diagnostic> {
    let too_much = |what: &str| {
        Diagnostic::error(format!("The .puz format cannot hold {what}.")).with_hint("Use .ipuz.")
    };
    if crossword.is_right_to_left() {
        let marks =
            progress.marks.iter().map(|(&pos, mark)| (crossword.cells().mirror(pos), mark.clone())).collect();
        let mut written = write(&crossword.mirrored(), &Progress { marks, ..progress.clone() })?;
        written.warnings.extend(losses(".puz", &[(true, plain_grid::MIRRORED)]));
        return Ok(written);
    }
    let cells = crossword.cells();
    let (Ok(cols), Ok(rows)) = (u8::try_from(cells.cols()), u8::try_from(cells.rows())) else {
        return Err(too_much("more than 255 cells a side"));
    };
    let slots = plain_grid::slots(crossword);
    let about = &crossword.metadata;
    let mut strings = vec![about.title.clone(), about.author.clone(), about.copyright.clone()];
    strings.extend(slots.iter().map(|(_, entry)| entry.map_or("-".into(), Entry::full_clue)));
    strings.push(about.notes.clone());

    let mark = |pos| {
        let given =
            crossword.square(pos).map(|square| square.given.clone()).filter(|given| !given.is_empty());
        given
            .map(|text| Mark { revealed: true, ..Mark::ink(text) })
            .or_else(|| progress.marks.get(&pos).cloned())
            .unwrap_or_default()
    };
    let mut texts = strings
        .iter()
        .chain(crossword.squares().map(|square| &square.solution))
        .chain(progress.marks.values().map(|mark| &mark.text));
    let encoding = Encoding { latin: texts.all(|text| fits_version_1(text)) };

    let (mut solution, mut state, mut keys, mut flags, mut typed) = (vec![], vec![], vec![], vec![], vec![]);
    let mut rebuses: Vec<&str> = Vec::new();
    for (pos, cell) in cells.iter() {
        let (answer, mark) = (crossword.solution_at(pos).unwrap_or_default(), mark(pos));
        let (answer_byte, is_rebus) = encoding.cell(answer, b'X');
        let (state_byte, typed_rebus) = encoding.cell(&mark.text, b'-');
        if is_rebus && !rebuses.contains(&answer) {
            rebuses.push(answer);
        }
        if rebuses.len() > MAX_REBUSES {
            return Err(too_much("more than 100 different rebus or non-Latin cells"));
        }
        solution.push(cell.square().map_or(b'.', |_| answer_byte));
        state.push(cell.square().map_or(b'.', |_| state_byte));
        keys.push(rebuses.iter().position(|&rebus| rebus == answer).map_or(0, |key| key as u8 + 1));
        typed.extend(encoding.bytes(if typed_rebus { &mark.text } else { "" }).into_iter().chain([0]));
        let ringed = cell.square().is_some_and(|square| square.circled || square.shade.is_some());
        let bits = [(ringed, CIRCLED), (mark.pencil, PENCIL), (mark.wrong, WRONG), (mark.revealed, REVEALED)];
        flags.push(bits.into_iter().filter(|(set, _)| *set).map(|(_, bit)| bit).sum::<u8>());
    }

    let lock = if crossword.solution == Solution::Known { 0 } else { NO_SOLUTION };
    let count = u16::try_from(slots.len()).map_err(|_| too_much("so many clues"))?;
    let size = [[cols, rows], count.to_le_bytes(), 1u16.to_le_bytes(), lock.to_le_bytes()].concat();
    let strings: Vec<Vec<u8>> = strings.iter().map(|string| encoding.bytes(string)).collect();
    let strings: Vec<&[u8]> = strings.iter().map(Vec::as_slice).collect();
    let version = if encoding.latin { b"1.3" } else { b"2.0" };
    let mut bytes =
        Body { version, size: &size, solution: &solution, state: &state, strings: &strings }.signature();
    bytes.extend(version);
    bytes.resize(RESERVED_AT, 0);
    bytes.extend(PLAIN_TEXT);
    bytes.resize(SIZE_AT, 0);
    bytes.extend([size, solution, state, strings.join(&0), vec![0]].concat());

    let table: String = rebuses.iter().enumerate().map(|(key, rebus)| format!("{key:2}:{rebus};")).collect();
    let clock = if progress.millis >= 1000 { format!("{},1", progress.millis / 1000) } else { String::new() };
    for (name, data) in [
        ("GRBS", keys),
        ("RTBL", encoding.bytes(&table)),
        ("LTIM", clock.into()),
        ("GEXT", flags),
        ("RUSR", typed),
    ] {
        if data.iter().any(|&byte| byte != 0) {
            let length = u16::try_from(data.len()).map_err(|_| too_much("so many rebus cells"))?;
            bytes.extend(
                [name.as_bytes(), &length.to_le_bytes(), &checksum(&data, 0).to_le_bytes(), &data, &[0]]
                    .concat(),
            );
        }
    }
    Ok(Written { bytes, warnings: cautions(crossword) })
}

fn cautions(crossword: &Crossword) -> Vec<Diagnostic> {
    let details = details_named(&crossword.metadata.details);
    let mut lost: Vec<(bool, &str)> = plain_grid::lost(crossword);
    lost.extend([
        (crossword.cells().values().contains(&Cell::Void), "the shape (absent cells become blocks)"),
        (crossword.squares().any(|square| square.shade.is_some()), "shading (it becomes circles)"),
        (crossword.squares().any(|square| !square.given.is_empty()), "given letters (they are filled in as revealed)"),
        (
            crossword.squares().any(|square| !fits_version_1(&square.solution)),
            "letters outside the Western Latin alphabet (they become rebus cells, which other programs may not show)",
        ),
        (crossword.entries().iter().any(|entry| !entry.italics.is_empty()), "italics"),
        (!crossword.metadata.details.is_empty(), &details),
    ]);
    losses(".puz", &lost).into_iter().chain(entries::scrambled_is_lost(crossword)).collect()
}

/// Bytes that happen to be UTF-8 as well would be read back as that.
fn fits_version_1(text: &str) -> bool {
    let (bytes, _, has_others) = WINDOWS_1252.encode(text);
    text.is_ascii() || !has_others && str::from_utf8(&bytes).is_err()
}

/// Windows-1252 where it will do, since older programs read nothing else; otherwise UTF-8.
struct Encoding {
    latin: bool,
}

impl Encoding {
    fn bytes(&self, text: &str) -> Vec<u8> {
        if self.latin { WINDOWS_1252.encode(text).0.into_owned() } else { text.into() }
    }

    /// The grid's one byte for a cell, and whether it needs a rebus to say the rest.
    fn cell(&self, text: &str, empty: u8) -> (u8, bool) {
        let is_plain = |byte: u8| (self.latin || byte.is_ascii()) && !b".:-".contains(&byte);
        match self.bytes(text)[..] {
            [] => (empty, false),
            [only] if is_plain(only) => (only, false),
            [first, ..] => (if is_plain(first) { first } else { b'X' }, true),
        }
    }
}
