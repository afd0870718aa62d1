//! Finds the lines that are the grid, and reads them.

use std::ops::Range;

use super::unspaced;
use crate::format::line_kinds::{
    TOKENS_READ, bare, cell, is_spaced_row, measures, tokens, unspaced_row, usual_width,
};
use crate::format::tidy::Line;
use crate::model::limits::{self, MAX_SIDE};
use crate::model::text::{counted, quoted};
use crate::model::{Diagnostic, Grid, Letter, column_name};

/// What sets a column of words off from the grid: an empty cell, or three spaces.
const GAPS: [&str; 4] = ["\t\t", ",,", ";;", "   "];

/// Fewer rows or columns than this could be anything.
const SMALLEST_PLAIN_GRID: usize = 3;
/// The longest side with a label at each end, and one more to show that it is too long.
const SIDE_READ: usize = MAX_SIDE + 3;
/// So many rows show whether a grid is one of digits.
const ROWS_SAMPLED: usize = 4;
/// One row with no size above it is a grid only if it is this wide, in a file of no more lines than this.
const NARROWEST_LONE_ROW: usize = 5;
const MOST_LINES_WITH_LONE_ROW: usize = 3;

type Row = Vec<Option<Letter>>;

pub struct Block {
    pub lines: Range<usize>,
    pub grid: Grid<Option<Letter>>,
    /// Words that stood in a column to the right of the grid.
    pub beside: Vec<Line>,
}

pub fn find(lines: &[Line]) -> Result<Option<Block>, Diagnostic> {
    if let Some(range) = spaced_run(lines) {
        return read_spaced(lines, range).map(Some);
    }
    if let Some(range) = unspaced::find(lines) {
        return read_unspaced(lines, range, Vec::new()).map(Some);
    }
    // The rows may have words beside them: look again with those moved to the end.
    let mut left = lines.to_vec();
    let mut right = Vec::new();
    for line in &mut left {
        if let Some((row, words)) = GAPS.into_iter().find_map(|gap| line.text.trim().split_once(gap)) {
            right.push(Line { text: bare(words), after_gap: true, ..line.clone() });
            line.text = row.to_owned();
        }
    }
    if right.is_empty() {
        return Ok(None);
    }
    let range = unspaced::find(&[&left[..], &right].concat()).filter(|range| range.end <= left.len());
    let Some(range) = range else { return Ok(None) };
    right.retain(|line| (left[range.start].number..=left[range.end - 1].number).contains(&line.number));
    read_unspaced(&left, range, right).map(Some)
}

fn read_unspaced(lines: &[Line], range: Range<usize>, beside: Vec<Line>) -> Result<Block, Diagnostic> {
    let rows = lines[range.clone()].iter().map(|line| (line, unspaced_row(&line.text).unwrap_or_default()));
    Ok(Block { grid: rectangle(rows.collect())?, lines: range, beside })
}

/// Splits off the words that stand to the right of a spaced row.
fn split_beside(text: &str) -> (&str, &str) {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let gaps = GAPS.into_iter().filter(|gap| text.contains(gap)).filter_map(|gap| text.split_once(gap));
    let is_word = |rest: &str| tokens(rest).any(|token| cell(token).is_none() && !is_whole_number(token));
    gaps.filter(|(row, rest)| is_spaced_row(row) && is_word(rest))
        .min_by_key(|(row, _)| row.len())
        .unwrap_or((text, ""))
}

fn is_whole_number(token: &str) -> bool {
    token.parse::<usize>().is_ok()
}

fn is_numeric(line: &Line) -> bool {
    tokens(&line.text).all(is_whole_number)
}

/// Each line's number of cells if it is a spaced row, and the runs of such lines.
fn spaced_runs(lines: &[Line]) -> (Vec<Option<usize>>, Vec<Range<usize>>) {
    let row = |line: &Line| {
        let (row, _) = split_beside(&line.text);
        is_spaced_row(row).then(|| tokens(row).take(TOKENS_READ).count())
    };
    let widths: Vec<Option<usize>> = lines.iter().map(row).collect();
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in (0..lines.len()).filter(|&at| widths[at].is_some()) {
        let near = |run: &Range<usize>| {
            widths[at].zip(widths[run.start]).is_some_and(|(a, b)| run.len() > 1 && a.abs_diff(b) <= 1)
        };
        match runs.last_mut() {
            Some(run) if run.end == at && (!lines[at].after_gap || near(run)) => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    (widths, runs)
}

/// The grids that nobody could take for a list of words: those with spaced letters, or under their size.
fn plain_grids(lines: &[Line]) -> Vec<Range<usize>> {
    let (widths, mut grids) = spaced_runs(lines);
    for run in &mut grids {
        run.start += lines[run.clone()].iter().take_while(|line| is_numeric(line)).count();
    }
    grids.retain(|run| run.len() >= SMALLEST_PLAIN_GRID && widths[run.start] >= Some(SMALLEST_PLAIN_GRID));
    grids.extend(unspaced::under_each_size(lines));
    grids.sort_by_key(|run| run.start);
    grids
}

pub fn plainly_holds_grid(lines: &[Line]) -> bool {
    spaced_run(lines).is_some() || !unspaced::under_each_size(lines).is_empty()
}

/// The line at which a second grid begins, with its size if that stands above it.
pub fn second_grid(lines: &[Line]) -> Option<usize> {
    let [first, second, ..] = &plain_grids(lines)[..] else { return None };
    let between = lines.get(first.end..second.start)?;
    let has_size =
        between.last().and_then(|line| measures(&line.text)).is_some_and(|numbers| numbers.len() > 1);
    // One odd line between two runs is a damaged row of a single grid.
    let is_apart = has_size || between.len() > 1 || lines[second.start].after_gap;
    is_apart.then(|| second.start - usize::from(has_size))
}

fn spaced_run(lines: &[Line]) -> Option<Range<usize>> {
    let (widths, runs) = spaced_runs(lines);
    let mut run =
        runs.into_iter().rev().max_by_key(|run| widths[run.clone()].iter().flatten().sum::<usize>())?;
    // Numbers above letters are a header or column labels.
    let has_digits = |line: &Line| tokens(&line.text).nth(1).is_some_and(is_whole_number);
    while run.len() > 1
        && is_numeric(&lines[run.start])
        && !lines[run.start + 1..run.end].iter().take(ROWS_SAMPLED).any(has_digits)
    {
        run.start += 1;
    }
    let announced = run.start > 0 && measures(&lines[run.start - 1].text).is_some();
    let is_sure = run.len() > 1
        || announced && !is_numeric(&lines[run.start])
        || widths[run.start] >= Some(NARROWEST_LONE_ROW) && lines.len() <= MOST_LINES_WITH_LONE_ROW;
    is_sure.then_some(run)
}

fn read_spaced(lines: &[Line], range: Range<usize>) -> Result<Block, Diagnostic> {
    let mut beside = Vec::new();
    let mut rows: Vec<(&Line, Vec<&str>)> = Vec::new();
    for line in lines[range.clone()].iter().take(SIDE_READ) {
        let (row, rest) = split_beside(&line.text);
        if !rest.is_empty() {
            beside.push(Line { text: bare(rest), ..line.clone() });
        }
        rows.push((line, tokens(row).take(SIDE_READ).collect()));
    }
    strip_labels(&mut rows);
    let mut cells = Vec::with_capacity(rows.len());
    for (line, row) in rows {
        cells.push((line, read_cells(line, &row)?));
    }
    let grid = rectangle(cells)?;
    check_unbroken(&lines[range.end..], grid.cols())?;
    Ok(Block { lines: range, grid, beside })
}

fn read_cells(line: &Line, row: &[&str]) -> Result<Row, Diagnostic> {
    let not_a_letter = |token: &str| {
        Diagnostic::error(format!("{} stands where the grid should have one letter.", quoted(token)))
            .at(line.number)
            .with_hint("Put one letter in each cell, with a space between cells.")
    };
    row.iter().map(|token| cell(token).ok_or_else(|| not_a_letter(token))).collect()
}

/// More rows further down show that the line straight below the grid is a damaged one.
fn check_unbroken(below: &[Line], cols: usize) -> Result<(), Diagnostic> {
    let is_row = |line: &Line| is_spaced_row(&line.text) && tokens(&line.text).count() == cols;
    match below.first() {
        Some(next) if !next.after_gap && measures(&next.text).is_none() && below.iter().any(is_row) => {
            let hint = format!("Give it {} with spaces between them, or remove it.", counted(cols, "letter"));
            Err(Diagnostic::error("This line breaks the grid in two.").at(next.number).with_hint(hint))
        }
        _ => Ok(()),
    }
}

/// Takes off row numbers, and the column letters that go with them.
fn strip_labels(rows: &mut Vec<(&Line, Vec<&str>)>) {
    let is_ruler = |row: &[&str]| {
        row.iter().enumerate().all(|(col, token)| token.eq_ignore_ascii_case(&column_name(col)))
    };
    let body: Vec<&Vec<&str>> = rows.iter().map(|(_, row)| row).filter(|row| !is_ruler(row)).collect();
    let label =
        |row: &[&str]| row.first().and_then(|token| token.trim_end_matches(['.', ':']).parse::<usize>().ok());
    let is_letters = |row: &[&str]| row.get(1).is_some_and(|token| !is_whole_number(token));
    let Some(first @ (0 | 1)) = body.first().and_then(|row| label(row)) else { return };
    let are_numbered = (first..).zip(&body).all(|(n, row)| label(row) == Some(n) && is_letters(row));
    if body.len() < 2 || !are_numbered {
        return;
    }
    rows.retain(|(_, row)| !is_ruler(row));
    for (_, row) in rows {
        let label = row.remove(0);
        row.pop_if(|last| *last == label);
    }
}

fn rectangle(rows: Vec<(&Line, Row)>) -> Result<Grid<Option<Letter>>, Diagnostic> {
    let cols = usual_width(rows.iter().map(|(_, row)| row.len()));
    if rows.len() > MAX_SIDE || cols > MAX_SIDE {
        return Err(Diagnostic::error(format!(
            "The grid is too large: the limit is {MAX_SIDE} cells a side."
        ))
        .at(rows[0].0.number));
    }
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != cols) {
        let hint = if row.len() < cols {
            "Add what is missing; the file may have been cut short."
        } else {
            "Remove what is extra."
        };
        let message = format!("This row has {}, but the others have {cols}.", counted(row.len(), "letter"));
        return Err(Diagnostic::error(message).at(line.number).with_hint(hint));
    }
    limits::check_size(rows.len(), cols)?;
    Ok(Grid::from_fn(rows.len(), cols, |pos| rows[pos.row].1[pos.col]))
}
