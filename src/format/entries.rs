//! From a file's clue list to entries: what the crossword readers have in common.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::{Opened, markup};
use crate::model::text::{counted, listed_briefly, printable, quoted};
use crate::model::{
    Axis, Cell, Crossword, Diagnostic, Entry, Grid, Letter, Metadata, Pos, Progress, Puzzle, Solution, Span,
    limits, numbering,
};

/// For a highlight, and any other shading whose colour is not given.
pub const PLAIN_SHADE: [u8; 3] = [0xd0; 3];
/// Far beyond any real rebus or linked answer. They bound what a damaged file can cost.
const LONGEST_REBUS: usize = 64;
const MOST_PARTS: usize = 64;
/// Enough entries to show what is wrong, without drowning the message.
const MOST_NAMED: usize = 10;

/// A clue as the file gives it.
#[derive(Default)]
pub struct Clue {
    pub axis: Axis,
    /// Perhaps several, as in "5/12", or none.
    pub number: String,
    pub text: String,
    pub enumeration: String,
    /// Empty if they follow from the number.
    pub cells: Vec<Pos>,
    pub continued: Vec<(Option<Axis>, String)>,
}

pub fn needs(feature: &str) -> Diagnostic {
    Diagnostic::error(format!("This puzzle needs {feature}, which Wordloom does not support."))
}

pub fn is_diagonal(cells: &[Pos]) -> bool {
    let slants =
        |pair: &[Pos]| pair[0].row.abs_diff(pair[1].row) == 1 && pair[0].col.abs_diff(pair[1].col) == 1;
    cells.len() > 1 && cells.windows(2).all(slants)
}

/// The axis of a clue list whose heading does not say.
pub fn axis_of(cells: &[Pos]) -> Option<Axis> {
    let [first, second, ..] = cells else { return None };
    Some(if first.col == second.col { Axis::Down } else { Axis::Across })
}

/// What a cell holds, as it is compared and shown.
pub fn cell_text(text: &str) -> String {
    let text = text.trim();
    Letter::in_cell(text).map_or_else(
        || printable(&text.to_uppercase()).nfc().take(LONGEST_REBUS).collect(),
        |letter| letter.to_string(),
    )
}

pub fn resolve(
    cells: &mut Grid<Cell>,
    clues: Vec<Clue>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Entry>, Diagnostic> {
    limits::check_word_count(clues.len())?;
    if cells.values().iter().filter_map(Cell::square).all(|square| square.number.is_empty()) {
        numbering::number(cells);
    }
    let mut starts: HashMap<String, Pos> = HashMap::new();
    for (pos, square) in cells.iter().filter_map(|(pos, cell)| Some((pos, cell.square()?))) {
        starts.entry(square.number.clone()).or_insert(pos);
    }
    starts.remove("");
    let resolver = Resolver { cells, starts };
    let standard = numbering::standard_entries(cells);
    let [mut across, mut down] =
        Axis::BOTH.map(|axis| standard.iter().filter(move |entry| entry.axis == axis));

    let (mut entries, mut continuations) = (Vec::new(), Vec::new());
    for mut clue in clues {
        if is_diagonal(&clue.cells) {
            return Err(needs("diagonal entries"));
        }
        clue.cells.retain(|&pos| cells.get(pos).and_then(Cell::square).is_some());
        if clue.number.is_empty() && clue.cells.is_empty() {
            let next = if clue.axis == Axis::Across { across.next() } else { down.next() };
            clue.cells = next.map(|entry| entry.cells.clone()).unwrap_or_default();
        }
        let mut parts = resolver.parts(&clue).into_iter();
        let Some(mut head) = parts.next() else {
            let name = format!("{} {}", clue.number, clue.axis.name());
            let text = quoted(&markup::without_marks(&clue.text));
            warnings.push(Diagnostic::warning(format!(
                "{name}, {text}, has no place in the grid and is not shown."
            )));
            continue;
        };
        for part in parts.take(MOST_PARTS) {
            head.continued.push((part.axis, part.number.clone()));
            continuations.push(Entry { clue: format!("See {}", head.name()), ..part });
        }
        entries.push(Entry { clue: clue.text, enumeration: clue.enumeration, ..head });
    }
    let mut clued: HashSet<(Axis, Pos)> = entries.iter().map(|entry| (entry.axis, entry.cells[0])).collect();
    entries.extend(continuations.into_iter().filter(|entry| clued.insert((entry.axis, entry.cells[0]))));
    Ok(entries)
}

struct Resolver<'a> {
    cells: &'a Grid<Cell>,
    starts: HashMap<String, Pos>,
}

impl Resolver<'_> {
    /// The entries that one clue covers, without their texts.
    fn parts(&self, clue: &Clue) -> Vec<Entry> {
        let mut parts = match clue.cells[..] {
            [] if self.starts.contains_key(&clue.number) => Vec::from_iter(self.run(clue.axis, &clue.number)),
            [] => self.listed_runs(clue),
            _ => self.split(clue),
        };
        if parts.len() == 1 {
            parts.extend(
                clue.continued
                    .iter()
                    .take(MOST_PARTS)
                    .filter_map(|(axis, number)| self.named_run(*axis, clue.axis, number)),
            );
        }
        parts
    }

    fn run(&self, axis: Axis, number: &str) -> Option<Entry> {
        let cells = numbering::run_from(self.cells, *self.starts.get(number)?, axis);
        Some(Entry { number: number.to_owned(), axis, cells, ..Entry::default() })
    }

    /// A number without a direction means the clue's own, if an entry starts that way there.
    fn named_run(&self, axis: Option<Axis>, own: Axis, number: &str) -> Option<Entry> {
        let whole = |axis: Axis| {
            let entry = self.run(axis, number)?;
            let before = self.cells.neighbour(entry.cells[0], axis.direction().opposite());
            let is_tail = before.is_some_and(|pos| numbering::run_from(self.cells, pos, axis).len() > 1);
            (entry.cells.len() > 1 && !is_tail).then_some(entry)
        };
        match axis {
            Some(axis) => self.run(axis, number),
            None => whole(own).or_else(|| whole(own.other())),
        }
    }

    /// For a number such as "5/12" or "5, 12 down".
    fn listed_runs(&self, clue: &Clue) -> Vec<Entry> {
        let run = |(nth, part): (usize, &str)| {
            let part = part.trim();
            let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
            let number = &part[..part.len() - rest.len()];
            let axis =
                Axis::BOTH.into_iter().find(|axis| rest.trim().to_uppercase().starts_with(&axis.key()[..1]));
            self.named_run(axis.or((nth == 0).then_some(clue.axis)), clue.axis, number)
        };
        clue.number.split([',', '/', '&']).take(MOST_PARTS).enumerate().filter_map(run).collect()
    }

    /// Cells that form several numbered runs are a linked answer. Any other path stays one entry.
    fn split(&self, clue: &Clue) -> Vec<Entry> {
        let number_at =
            |pos: Pos| self.cells[pos].square().map(|square| square.number.clone()).unwrap_or_default();
        let (mut parts, mut rest) = (Vec::new(), &clue.cells[..]);
        while let Some(axis) = axis_of(rest) {
            let (cells, number) = (numbering::run_from(self.cells, rest[0], axis), number_at(rest[0]));
            let Some(after) = rest.strip_prefix(&cells[..]).filter(|_| !number.is_empty() && cells.len() > 1)
            else {
                break;
            };
            rest = after;
            parts.push(Entry { number, axis, cells, ..Entry::default() });
        }
        if rest.is_empty() && parts.len() > 1 {
            return parts;
        }
        let number = if clue.number.is_empty() { number_at(clue.cells[0]) } else { clue.number.clone() };
        vec![Entry { number, axis: clue.axis, cells: clue.cells.clone(), ..Entry::default() }]
    }
}

/// Whether an entry's cells follow from its number alone.
pub fn is_regular(crossword: &Crossword, entry: &Entry) -> bool {
    let (first, last) = (entry.cells[0], entry.cells[entry.cells.len() - 1]);
    Span::new(first, last).is_some()
        && crossword
            .square(first)
            .is_some_and(|square| square.number == entry.number && !entry.number.is_empty())
        && numbering::run_from(crossword.cells(), first, entry.axis) == entry.cells
}

/// Drops progress that has no cell to stand in, and says if clues are missing or checking is off.
pub fn opened(crossword: Crossword, mut progress: Progress, mut warnings: Vec<Diagnostic>) -> Opened {
    progress.marks.retain(|&pos, mark| crossword.is_writable(pos) && !mark.text.is_empty());
    warnings.extend(crossword.no_checking().map(Diagnostic::warning));
    warnings.extend(missing_clues(&crossword));
    Opened { puzzle: Puzzle::Crossword(crossword), warnings, progress }
}

/// Names the numbered runs of cells that the file's clue lists pass over, and that are therefore no entries.
fn missing_clues(crossword: &Crossword) -> Option<Diagnostic> {
    let mirrored = crossword.is_right_to_left().then(|| crossword.mirrored());
    let crossword = mirrored.as_ref().unwrap_or(crossword);
    // Where answers take paths of their own, a run of cells need not be one.
    if !crossword.entries().iter().all(|entry| is_regular(crossword, entry)) {
        return None;
    }
    let name = |run: Entry| {
        let number = &crossword.square(run.cells[0])?.number;
        let is_passed_over = !number.is_empty() && crossword.entry_at(run.cells[0], run.axis).is_none();
        is_passed_over.then(|| format!("{number} {}", run.axis.name()))
    };
    let names = listed_briefly(
        MOST_NAMED,
        numbering::standard_entries(crossword.cells()).into_iter().filter_map(name),
    );
    (!names.is_empty()).then(|| Diagnostic::warning(format!("The file has no clue for {names}.")))
}

pub fn diagramless() -> Diagnostic {
    Diagnostic::warning("This is a diagramless crossword; it is shown with its blocks and numbers.")
}

/// "#RRGGBB" or "RRGGBB". White is no shading.
pub fn shade(hex: &str) -> Option<[u8; 3]> {
    let digits = Some(hex.trim_start_matches('#')).filter(|digits| digits.len() == 6)?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue]).filter(|&colour| colour != [255; 3])
}

/// Bars that a file gives below or right of a cell, as (the cell past the bar, the axis it cuts).
pub fn add_bars(cells: &mut Grid<Cell>, bars: Vec<(Pos, Axis)>) {
    for (pos, axis) in bars {
        if cells.contains(pos)
            && let Some(square) = cells[pos].square_mut()
        {
            match axis {
                Axis::Across => square.bar_left = true,
                Axis::Down => square.bar_above = true,
            }
        }
    }
}

/// A list's heading is shown only as Across or Down, so any other is named.
pub fn other_heading(heading: &str) -> Option<Diagnostic> {
    let is_usual = |axis: &Axis| heading.trim_end_matches([':', ' ']).eq_ignore_ascii_case(axis.key());
    let message =
        format!("The clue list {} loses its heading: its clues are under Across and Down.", quoted(heading));
    (!heading.is_empty() && !Axis::BOTH.iter().any(is_usual)).then(|| Diagnostic::warning(message))
}

/// Clues that are not to be tied to entries go into the notes, and every entry is left without one.
pub fn set_apart(
    cells: &mut Grid<Cell>,
    clues: &[Clue],
    metadata: &mut Metadata,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Entry>, Diagnostic> {
    limits::check_word_count(clues.len())?;
    let mut notes = vec![metadata.notes.clone()];
    for clue in clues {
        let entry = Entry {
            clue: markup::without_marks(&clue.text),
            enumeration: clue.enumeration.clone(),
            ..Entry::default()
        };
        notes.push(printable(format!("{} {}: {}", clue.number, clue.axis.name(), entry.full_clue()).trim()));
    }
    metadata.notes = notes.join("\n").trim().to_owned();
    warnings.push(Diagnostic::warning("The clues are not tied to entries, so they are listed in the notes."));
    let unclued = |entry: Entry| Clue { axis: entry.axis, cells: entry.cells, ..Clue::default() };
    let slots = numbering::standard_entries(cells).into_iter().map(unclued).collect();
    resolve(cells, slots, warnings)
}

/// A text's lines with their numbers, whichever way they end, and without the space round them.
pub fn numbered_lines(text: &str) -> Result<Vec<(usize, &str)>, Diagnostic> {
    /// Room for the most clues, each with a few lines about it.
    const MOST_LINES: usize = 10 * limits::MAX_WORDS;
    let lines = text.lines().flat_map(|line| line.trim_end().split('\r')).map(str::trim);
    let lines: Vec<_> = (1..).zip(lines).take(MOST_LINES + 1).collect();
    if lines.len() > MOST_LINES {
        return Err(Diagnostic::error("There are more lines than any crossword has."));
    }
    Ok(lines)
}

/// The characters of a grid that is typed a row to a line.
pub fn typed_grid(rows: &[(usize, &str)]) -> Result<Grid<char>, Diagnostic> {
    let width = rows.first().map_or(0, |(_, row)| row.nfc().count());
    limits::check_size(rows.len(), width)?;
    let mut letters = Vec::new();
    for &(line, row) in rows {
        let length = row.nfc().count();
        if length != width {
            return Err(Diagnostic::error(format!(
                "This row has {}, but the first has {width}.",
                counted(length, "cell")
            ))
            .at(line));
        }
        letters.extend(row.nfc());
    }
    Ok(Grid::from_fn(rows.len(), width, |pos| letters[pos.row * width + pos.col]))
}

pub fn scrambled_is_lost(crossword: &Crossword) -> Option<Diagnostic> {
    (crossword.solution == Solution::Scrambled)
        .then(|| Diagnostic::warning("The scrambled solution is not written; keep the original file for it."))
}
