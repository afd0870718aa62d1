//! Writes .xd with its sections in order, which every version of the format reads.

use std::collections::HashSet;

use super::read::is_clue;
use super::{BLOCK, DATE, UNKNOWN, VOID, redated, spans};
use crate::format::results::{Written, losses};
use crate::format::unused::Unused;
use crate::format::{entries, ipuz, plain_grid};
use crate::model::text::{capitalised, is_among, printable};
use crate::model::{Axis, Cell, Crossword, Diagnostic, Entry, Metadata, Progress, Solution, Square, italics};

/// What stands for a rebus in the grid. A small letter stands for one that is circled or shaded too.
const KEYS: &str = "1234567890@$%&*+!?^<>()[]{}";
const SPECIAL_KEYS: &str = "zqxjkvbpygfwmucldrhsnioateαβγδεζηθικλμνξπρστυφχψω";

pub fn write(crossword: &Crossword, progress: &Progress) -> Result<Written, Diagnostic> {
    if crossword.is_right_to_left() {
        let mut written = write(&crossword.mirrored(), progress)?;
        written.warnings.extend(losses(".xd", &[(true, plain_grid::MIRRORED)]));
        return Ok(written);
    }
    let mut alphabet = Alphabet::new(crossword);
    let mut rows = Vec::new();
    for row in crossword.cells().lines() {
        rows.push(row.iter().map(|cell| alphabet.symbol(cell)).collect::<Result<String, _>>()?);
    }
    let has_circles = crossword.squares().any(|square| square.circled);
    let shades = || crossword.squares().filter_map(|square| square.shade);
    let has_shading = shades().next().is_some();
    let special = match (has_circles, has_shading) {
        (true, _) => "circle",
        (false, true) => "shaded",
        (false, false) => "",
    };
    let clues = Axis::BOTH.map(|axis| clues(crossword, axis)).join("\n\n");
    let notes = &crossword.metadata.notes;
    let are_notes_like_clue = notes.trim_start().lines().next().is_some_and(|line| is_clue(line.trim()));
    let sections = [
        headers(&crossword.metadata, &alphabet.header(), special),
        rows.join("\n"),
        clues,
        if are_notes_like_clue { format!("Notes:\n{notes}") } else { notes.clone() },
    ];
    let text = format!("{}\n", sections.join("\n\n\n").trim_end());

    let is_misread = |entry: &Entry| spans::with_italics(&entry.clue, &mut Unused::default()) != entry.clue;
    let mut lost = plain_grid::lost(crossword);
    lost.extend([
        (has_circles && has_shading, "shading beside circles (it becomes circles)"),
        (shades().any(|shade| shade != entries::PLAIN_SHADE), "the colours of shading"),
        (crossword.squares().any(|square| !square.given.is_empty()), "given letters"),
        (
            !special.is_empty() && crossword.solution != Solution::Known,
            "circles or shading without a solution",
        ),
        (text.contains('\u{a0}'), "no-break spaces (they become plain ones)"),
        (are_notes_like_clue, "notes that begin as a clue does (a line is put before them)"),
        (!progress.marks.is_empty(), "the letters written so far"),
        (crossword.entries().iter().any(is_misread), "backslashes and text like its own markup in clues"),
        (crossword.metadata.details.keys().any(|key| !is_header(key)), "other programs' own fields"),
        (
            crossword.metadata.details.iter().any(is_tidied),
            "the capitals or spacing of other programs' own fields",
        ),
    ]);
    let warnings = losses(".xd", &lost).into_iter().chain(entries::scrambled_is_lost(crossword)).collect();
    Ok(Written { bytes: text.into_bytes(), warnings })
}

fn is_special(square: &Square) -> bool {
    square.circled || square.shade.is_some()
}

/// Whether a detail with this name would be read back as one.
fn is_header(key: &str) -> bool {
    key.starts_with(char::is_alphabetic)
        && !key.contains([':', '.', '^'])
        && !is_among(&key.to_lowercase(), "title author copyright notes rebus special splitcharacter")
}

/// A header is one line, and its name has no case.
fn is_tidied((key, text): (&String, &String)) -> bool {
    let is_line = |text: &str| printable(text.trim()) == text;
    is_header(key)
        && !text.is_empty()
        && !(is_line(key) && capitalised(key).to_lowercase() == *key && is_line(text))
}

fn headers(about: &Metadata, rebuses: &str, special: &str) -> String {
    let mut headers = vec![("author", about.author.clone()), ("copyright", about.copyright.clone())];
    for (key, text) in about.details.iter().filter(|(key, _)| is_header(key)) {
        headers.push((key, if key == "date" { redated(text, ipuz::DATE, DATE) } else { text.clone() }));
    }
    headers.extend([("rebus", rebuses.to_owned()), ("special", special.to_owned())]);
    headers.retain(|(_, text)| !text.is_empty());
    // Even an empty title, since the first section is never the grid.
    headers.insert(0, ("title", about.title.clone()));
    headers
        .iter()
        .map(|(key, text)| printable(&format!("{}: {text}", capitalised(key))))
        .collect::<Vec<_>>()
        .join("\n")
}

fn clues(crossword: &Crossword, axis: Axis) -> String {
    let line = |(slot, entry): (Entry, Option<&Entry>)| {
        let (text, italics) =
            entry.map(|entry| (entry.full_clue(), entry.italics.clone())).unwrap_or_default();
        let marked =
            |(run, is_italic): (&str, bool)| if is_italic { format!("{{/{run}/}}") } else { run.to_owned() };
        let clue: String = italics::runs(&text, &italics).into_iter().map(marked).collect();
        format!(
            "{}{}. {clue} ~ {}",
            &axis.key()[..1],
            slot.number,
            crossword.answer(&slot).unwrap_or_default()
        )
    };
    plain_grid::slots(crossword)
        .into_iter()
        .filter(|(slot, _)| slot.axis == axis)
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Gives each cell its one character.
struct Alphabet<'a> {
    is_solved: bool,
    taken: HashSet<char>,
    /// Each key with its answer.
    rebuses: Vec<(char, &'a str)>,
}

impl<'a> Alphabet<'a> {
    fn new(crossword: &Crossword) -> Self {
        let taken = crossword.squares().filter_map(Self::own_symbol).collect();
        Self { is_solved: crossword.solution == Solution::Known, taken, rebuses: Vec::new() }
    }

    /// `None` if the answer cannot stand for itself.
    fn own_symbol(square: &Square) -> Option<char> {
        let letter = square
            .solution
            .parse::<char>()
            .ok()
            .filter(|letter| letter.is_alphanumeric() && !letter.is_lowercase())?;
        if !is_special(square) {
            return Some(letter);
        }
        let small = letter.to_lowercase().to_string().parse::<char>().ok()?;
        (small.is_lowercase() && entries::cell_text(&small.to_string()) == square.solution).then_some(small)
    }

    fn symbol(&mut self, cell: &'a Cell) -> Result<char, Diagnostic> {
        let square = match cell {
            Cell::Void => return Ok(VOID),
            Cell::Block => return Ok(BLOCK),
            Cell::Open(square) if !self.is_solved || square.solution.is_empty() => return Ok(UNKNOWN),
            Cell::Open(square) => square,
        };
        let mut keys = if is_special(square) { SPECIAL_KEYS } else { KEYS }.chars();
        let is_its_key = |key: &char| self.rebuses.contains(&(*key, &square.solution));
        if let Some(symbol) = Self::own_symbol(square).or_else(|| keys.clone().find(is_its_key)) {
            return Ok(symbol);
        }
        let is_writable = !square.solution.contains(char::is_whitespace) && !square.solution.ends_with(',');
        let key = keys.find(|&key| self.taken.insert(key)).filter(|_| is_writable).ok_or_else(|| {
            Diagnostic::error(
                "The .xd format cannot hold so many different rebus cells, or one with a space or a comma.",
            )
            .with_hint("Use .ipuz.")
        })?;
        self.rebuses.push((key, &square.solution));
        Ok(key)
    }

    fn header(&self) -> String {
        self.rebuses.iter().map(|(key, answer)| format!("{key}={answer}")).collect::<Vec<_>>().join(" ")
    }
}
