//! Finds the lines that are the grid, and reads them.

use std::ops::Range;

use super::unspaced;
use crate::format::line_kinds::{bare, cell, is_spaced_row, measures, tokens, unspaced_row, usual_width};
use crate::format::tidy::Line;
use crate::model::limits::{self, MAX_SIDE};
use crate::model::text::{counted, quoted};
use crate::model::{Diagnostic, Grid, Letter, column_name};

/// What sets a column of words off from the grid: an empty cell, or three spaces.
const GAPS: [&str; 4] = ["\t\t", ",,", ";;", "   "];

/// Fewer rows or columns than this could be anything.
const SMALLEST_PLAIN_GRID: usize = 3;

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
    let block = |lines: &[Line], range: Range<usize>, beside| {
        let rows =
            lines[range.clone()].iter().map(|line| (line, unspaced_row(&line.text).unwrap_or_default()));
        Ok(Some(Block { grid: rectangle(rows.collect())?, lines: range, beside }))
    };
    if let Some(range) = unspaced::find(lines) {
        return block(lines, range, Vec::new());
    }
    // The rows may have words beside them: look again with those moved to the end.
    let (mut left, mut right) = (lines.to_vec(), Vec::new());
    for line in &mut left {
        if let Some((row, words)) = GAPS.into_iter().find_map(|gap| line.text.trim().split_once(gap)) {
            right.push(Line { text: bare(words), after_gap: true, ..line.clone() });
            line.text = row.to_owned();
        }
    }
    let range = unspaced::find(&[&left[..], &right].concat())
        .filter(|range| range.end <= left.len() && !right.is_empty());
    let Some(range) = range else { return Ok(None) };
    right.retain(|line| (left[range.start].number..=left[range.end - 1].number).contains(&line.number));
    block(&left, range, right)
}

/// Splits off the words that stand to the right of a spaced row.
fn split_beside(text: &str) -> (&str, &str) {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let gaps = GAPS.into_iter().filter(|gap| text.contains(gap)).filter_map(|gap| text.split_once(gap));
    let is_word =
        |rest: &str| tokens(rest).any(|token| cell(token).is_none() && token.parse::<usize>().is_err());
    gaps.filter(|(row, rest)| is_spaced_row(row) && is_word(rest))
        .min_by_key(|(row, _)| row.len())
        .unwrap_or((text, ""))
}

fn is_numeric(line: &Line) -> bool {
    tokens(&line.text).all(|token| token.parse::<usize>().is_ok())
}

/// Each line's number of cells if it is a spaced row, and the runs of such lines.
fn spaced_runs(lines: &[Line]) -> (Vec<Option<usize>>, Vec<Range<usize>>) {
    let row = |line: &Line| {
        Some(split_beside(&line.text).0)
            .filter(|row| is_spaced_row(row))
            .map(|row| tokens(row).take(MAX_SIDE + 8).count())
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
    while run.len() > 1
        && is_numeric(&lines[run.start])
        && !lines[run.start + 1..run.end]
            .iter()
            .take(4)
            .any(|line| tokens(&line.text).nth(1).is_some_and(|token| token.parse::<usize>().is_ok()))
    {
        run.start += 1;
    }
    let announced = run.start > 0 && measures(&lines[run.start - 1].text).is_some();
    let is_sure = run.len() > 1
        || announced && !is_numeric(&lines[run.start])
        || widths[run.start] > Some(4) && lines.len() < 4;
    is_sure.then_some(run)
}

fn read_spaced(lines: &[Line], range: Range<usize>) -> Result<Block, Diagnostic> {
    let mut beside = Vec::new();
    let mut rows: Vec<(&Line, Vec<&str>)> = Vec::new();
    for line in lines[range.clone()].iter().take(MAX_SIDE + 3) {
        let (row, rest) = split_beside(&line.text);
        beside.extend((!rest.is_empty()).then(|| Line { text: bare(rest), ..line.clone() }));
        rows.push((line, tokens(row).take(MAX_SIDE + 3).collect()));
    }
    strip_labels(&mut rows);
    let cells = |(line, row): (_, Vec<&str>)| {
        let line: &Line = line;
        let not_a_letter = |token| {
            Diagnostic::error(format!("{} stands where the grid should have one letter.", quoted(token)))
                .at(line.number)
                .with_hint("Put one letter in each cell, with a space between cells.")
        };
        Ok((
            line,
            row.into_iter()
                .map(|token| cell(token).ok_or_else(|| not_a_letter(token)))
                .collect::<Result<Row, _>>()?,
        ))
    };
    let grid = rectangle(rows.into_iter().map(cells).collect::<Result<_, Diagnostic>>()?)?;
    let stray = lines[range.end..]
        .iter()
        .find(|line| is_spaced_row(&line.text) && tokens(&line.text).count() == grid.cols());
    if let Some(between) =
        stray.and(lines.get(range.end)).filter(|line| measures(&line.text).is_none() && !line.after_gap)
    {
        return Err(Diagnostic::error("This line breaks the grid in two.").at(between.number).with_hint(
            format!("Give it {} with spaces between them, or remove it.", counted(grid.cols(), "letter")),
        ));
    }
    Ok(Block { lines: range, grid, beside })
}

/// Takes off row numbers, and the column letters that go with them.
fn strip_labels(rows: &mut Vec<(&Line, Vec<&str>)>) {
    let is_ruler = |row: &[&str]| {
        row.iter().enumerate().all(|(col, token)| token.eq_ignore_ascii_case(&column_name(col)))
    };
    let body: Vec<&Vec<&str>> = rows.iter().map(|(_, row)| row).filter(|row| !is_ruler(row)).collect();
    let label =
        |row: &[&str]| row.first().and_then(|token| token.trim_end_matches(['.', ':']).parse::<usize>().ok());
    let first = body.first().and_then(|row| label(row)).filter(|&first| first <= 1);
    let is_letters = |row: &[&str]| row.get(1).is_some_and(|token| token.parse::<usize>().is_err());
    if body.len() > 1
        && first.is_some_and(|first| {
            (first..).zip(&body).all(|(n, row)| label(row) == Some(n) && is_letters(row))
        })
    {
        rows.retain(|(_, row)| !is_ruler(row));
        for (_, row) in rows {
            let label = row.remove(0);
            row.pop_if(|last| *last == label);
        }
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
