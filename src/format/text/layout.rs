//! Builds a word search from its lines, and says where they disagree with one another.

use super::grid_block;
use super::roles::{Number, Roles};
use super::unspaced;
use crate::format::line_kinds::{bare, measures};
use crate::format::tidy::Line;
use crate::format::{Opened, validate};
use crate::model::text::{counted, quoted};
use crate::model::{Diagnostic, Grid, Letter, Metadata, Puzzle, Remedy, Word, limits};

const ONE_TO_A_FILE: &str = "Put each puzzle in a file of its own.";

/// `supplied` are words for a grid that has none in its file.
pub fn read_puzzle(lines: &[Line], supplied: Option<&[Word]>) -> Result<Opened, Diagnostic> {
    let (lines, later) = lines.split_at(grid_block::second_grid(lines).unwrap_or(lines.len()));
    let block = grid_block::find(lines)?.ok_or_else(|| no_grid(lines))?;
    let mut roles = Roles::assign(lines, &block)?;
    if let [rows, cols, ..] = &roles.size[..] {
        limits::check_size(rows.value, cols.value).map_err(|error| error.at(rows.line.number))?;
    }
    // What follows the words may be the next puzzle's title, or its rows without spaces.
    let mut second_puzzle = later.first().map(|line| line.number);
    if second_puzzle.is_some() || unspaced::find(&roles.notes).is_some() {
        second_puzzle = std::mem::take(&mut roles.notes).first().map(|line| line.number).or(second_puzzle);
    }
    let words: Vec<validate::Listed> = match supplied {
        Some(words) => words.iter().map(|word| (None, word.clone())).collect(),
        None => std::mem::take(&mut roles.words).into_iter().map(|(line, word)| (Some(line), word)).collect(),
    };
    if words.is_empty() {
        return Err(no_words(&roles.size, &block.grid, lines[block.lines.end - 1].number, second_puzzle));
    }
    let mut warnings = doubts(&roles, &block.grid, words.len(), second_puzzle);
    let notes: Vec<String> = roles.preamble.iter().chain(&roles.notes).map(|line| bare(&line.text)).collect();
    let metadata = Metadata::new(&roles.title, "", "", &notes.join("\n"));
    let search = validate::word_search(metadata, block.grid, words, &mut warnings)?;
    Ok(Opened::new(Puzzle::WordSearch(search), warnings))
}

fn doubts(
    roles: &Roles,
    grid: &Grid<Option<Letter>>,
    words: usize,
    second_puzzle: Option<usize>,
) -> Vec<Diagnostic> {
    let from_here_on = |line: &Line, fate: &str| {
        let message = format!("{} and what follows it are {fate}.", quoted(&bare(&line.text)));
        Diagnostic::warning(message).at(line.number)
    };
    let mut doubts = Vec::new();
    doubts.extend(check_size(&roles.size, grid, words));
    if let Some(count) = &roles.count {
        doubts.extend(check_count(count, words));
    }
    if let Some(line) = roles.notes.first() {
        doubts.push(from_here_on(line, "kept as notes, not words"));
    }
    if let Some(line) = &roles.unused {
        doubts.push(from_here_on(line, "left out"));
    }
    if let Some(line) = second_puzzle {
        let message = "A second grid follows; only the first puzzle is read.";
        doubts.push(Diagnostic::warning(message).at(line).with_hint(ONE_TO_A_FILE));
    }
    doubts
}

fn check_size(size: &[Number], grid: &Grid<Option<Letter>>, words: usize) -> Option<Diagnostic> {
    let line = &size.first()?.line;
    let (rows, cols) = (grid.rows(), grid.cols());
    let says_which_is_which = ["col", "width"].iter().any(|name| line.text.to_lowercase().contains(name));
    let message = match size.iter().map(|number| number.value).collect::<Vec<_>>()[..] {
        [side] if [rows, cols, words].contains(&side) => return None,
        [a, b, ..] if (a, b) == (rows, cols) || (a, b) == (rows, words) && rows == cols => return None,
        [a, b, ..] if (b, a) == (rows, cols) && says_which_is_which => return None,
        [a, b, ..] if (b, a) == (rows, cols) => "The width comes before the height.".to_owned(),
        _ => format!("The size {} does not match the grid.", quoted(&bare(&line.text))),
    };
    let actual =
        format!("The grid is read as it stands: {} of {}.", counted(rows, "row"), counted(cols, "letter"));
    Some(Diagnostic::warning(message).at(line.number).with_hint(actual))
}

fn check_count(count: &Number, words: usize) -> Option<Diagnostic> {
    let hint =
        if count.value > words { "The file may have been cut short." } else { "All of them are used." };
    let message = format!("The count is {}, but the list has {}.", count.value, counted(words, "word"));
    (count.value != words).then(|| Diagnostic::warning(message).at(count.line.number).with_hint(hint))
}

fn no_words(
    size: &[Number],
    grid: &Grid<Option<Letter>>,
    last_line: usize,
    second_puzzle: Option<usize>,
) -> Diagnostic {
    if let Some(line) = second_puzzle {
        return Diagnostic::error("A second grid follows the first, which has no words.")
            .at(line)
            .with_hint(ONE_TO_A_FILE);
    }
    let promised = match size {
        [rows, cols, ..] | [cols, rows, ..] if cols.value == grid.cols() => rows.value,
        _ => 0,
    };
    if promised > grid.rows() {
        let message = format!("The file is cut short: it ends after {} of {promised} rows.", grid.rows());
        return Diagnostic::error(message).at(last_line).with_hint("Add the other rows and the words.");
    }
    Diagnostic::error("The grid has no words to find; the file may have been cut short.")
        .at(last_line)
        .with_hint("List the words below the grid, one on each line.")
        .with_remedy(Remedy::SupplyWords)
}

fn no_grid(lines: &[Line]) -> Diagnostic {
    let Some(first) = lines.first() else {
        return Diagnostic::error("The file is empty but for comments and rules.");
    };
    if let Some([rows, cols]) = measures(&first.text).as_deref() {
        let missing = Diagnostic::error("No grid follows the size; the file may have been cut short.")
            .with_hint("Add a line of letters for each row.");
        return limits::check_size(*rows, *cols).err().unwrap_or(missing).at(first.number);
    }
    Diagnostic::error("There is no grid of letters here; it looks like a word list.")
        .at(first.number)
        .with_hint("Make a puzzle from it, or add a grid above the words.")
        .with_remedy(Remedy::MakePuzzle)
}
