//! Writes a .puz file.

use encoding_rs::WINDOWS_1252;

use super::{
    Body, CIRCLED, NO_SOLUTION, ORDINARY, PENCIL, PLAIN_TEXT, RESERVED_AT, REVEALED, SIZE_AT, WRONG, checksum,
};
use crate::format::results::{Written, details_named, losses};
use crate::format::{entries, plain_grid};
use crate::model::{Cell, Crossword, Diagnostic, Entry, Mark, Pos, Progress, Solution};

/// Rebus keys are two digits.
const MAX_REBUSES: usize = 100;

pub fn write(crossword: &Crossword, progress: &Progress) -> Result<Written, Diagnostic> {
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

    let mut texts = strings
        .iter()
        .chain(crossword.squares().map(|square| &square.solution))
        .chain(progress.marks.values().map(|mark| &mark.text));
    let encoding = Encoding { latin: texts.all(|text| fits_version_1(text)) };
    let Layers { solution, state, rebus_keys, rebus_table, flags, typed_rebuses } =
        Layers::of(crossword, progress, &encoding)?;

    let lock = if crossword.solution == Solution::Known { 0 } else { NO_SOLUTION };
    let count = u16::try_from(slots.len()).map_err(|_| too_much("so many clues"))?;
    let size = [[cols, rows], count.to_le_bytes(), ORDINARY.to_le_bytes(), lock.to_le_bytes()].concat();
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

    let clock = if progress.millis >= 1000 { format!("{},1", progress.millis / 1000) } else { String::new() };
    for (name, data) in [
        ("GRBS", rebus_keys),
        ("RTBL", rebus_table),
        ("LTIM", clock.into()),
        ("GEXT", flags),
        ("RUSR", typed_rebuses),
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

fn too_much(what: &str) -> Diagnostic {
    Diagnostic::error(format!("The .puz format cannot hold {what}.")).with_hint("Use .ipuz.")
}

/// The parts of the file that tell of the cells.
#[derive(Default)]
struct Layers {
    solution: Vec<u8>,
    state: Vec<u8>,
    rebus_keys: Vec<u8>,
    rebus_table: Vec<u8>,
    flags: Vec<u8>,
    typed_rebuses: Vec<u8>,
}

impl Layers {
    fn of(crossword: &Crossword, progress: &Progress, encoding: &Encoding) -> Result<Self, Diagnostic> {
        let mut layers = Self::default();
        let mut rebuses: Vec<&str> = Vec::new();
        for (pos, cell) in crossword.cells().iter() {
            let answer = crossword.solution_at(pos).unwrap_or_default();
            let (answer_byte, is_rebus) = encoding.cell(answer, b'X');
            if is_rebus && !rebuses.contains(&answer) {
                if rebuses.len() == MAX_REBUSES {
                    return Err(too_much("more than 100 different rebus or non-Latin cells"));
                }
                // A semicolon ends an answer in the table.
                if answer.contains(';') {
                    return Err(too_much("a rebus cell with a semicolon"));
                }
                layers.rebus_table.extend(encoding.bytes(&format!("{:2}:{answer};", rebuses.len())));
                rebuses.push(answer);
            }
            layers.solution.push(cell.square().map_or(b'.', |_| answer_byte));
            let key = rebuses.iter().position(|&rebus| rebus == answer);
            layers.rebus_keys.push(key.map_or(0, |key| key as u8 + 1));

            let mark = mark_at(pos, crossword, progress);
            let (state_byte, is_typed_rebus) = encoding.cell(&mark.text, b'-');
            layers.state.push(cell.square().map_or(b'.', |_| state_byte));
            if is_typed_rebus {
                layers.typed_rebuses.extend(encoding.bytes(&mark.text));
            }
            layers.typed_rebuses.push(0);
            layers.flags.push(flags(cell, &mark));
        }
        Ok(layers)
    }
}

/// The format has no given letters, so they are written as revealed ones.
fn mark_at(pos: Pos, crossword: &Crossword, progress: &Progress) -> Mark {
    match crossword.square(pos).filter(|square| !square.given.is_empty()) {
        Some(square) => Mark { revealed: true, ..Mark::ink(square.given.clone()) },
        None => progress.marks.get(&pos).cloned().unwrap_or_default(),
    }
}

fn flags(cell: &Cell, mark: &Mark) -> u8 {
    let is_ringed = cell.square().is_some_and(|square| square.circled || square.shade.is_some());
    let bits = [(is_ringed, CIRCLED), (mark.pencil, PENCIL), (mark.wrong, WRONG), (mark.revealed, REVEALED)];
    bits.into_iter().filter(|(is_set, _)| *is_set).map(|(_, bit)| bit).sum()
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
