//! Finds the lines that are the grid, and reads them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::line_kinds::{cell, is_spaced_row, measures, tokens, unspaced_row};
use super::tidy::Line;
use crate::model::limits::{self, MAX_SIDE};
use crate::model::occurrences::Occurrences;
use crate::model::text::{counted, quoted};
use crate::model::{Diagnostic, Grid, Letter, column_name};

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
    let Some(range) = announced_run(lines).or_else(|| unannounced_run(lines)) else { return Ok(None) };
    let rows = lines[range.clone()]
        .iter()
        .map(|line| (line, unspaced_row(&line.text).unwrap_or_default()))
        .collect();
    Ok(Some(Block { grid: rectangle(rows)?, lines: range, beside: Vec::new() }))
}

/// Splits off what stands well to the right of a row: after an empty cell, or three spaces.
fn split_beside(text: &str) -> (&str, &str) {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let gaps = ["\t\t", ",,", ";;", "   "].into_iter().filter_map(|gap| text.split_once(gap));
    let is_word =
        |rest: &str| tokens(rest).any(|token| cell(token).is_none() && token.parse::<usize>().is_err());
    gaps.filter(|(row, rest)| is_spaced_row(row) && is_word(rest))
        .min_by_key(|(row, _)| row.len())
        .unwrap_or((text, ""))
}

fn is_numeric(line: &Line) -> bool {
    tokens(&line.text).all(|token| token.parse::<usize>().is_ok())
}

fn spaced_run(lines: &[Line]) -> Option<Range<usize>> {
    let row = |line: &Line| {
        Some(split_beside(&line.text).0)
            .filter(|row| is_spaced_row(row))
            .map(|row| tokens(row).take(MAX_SIDE + 8).count())
    };
    let widths: Vec<Option<usize>> = lines.iter().map(row).collect();
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in (0..lines.len()).filter(|&at| widths[at].is_some()) {
        let near = |run: &Range<usize>| {
            widths[at]
                .zip(widths[run.start])
                .is_some_and(|(a, b)| a == b || run.len() > 1 && a.abs_diff(b) == 1)
        };
        match runs.last_mut() {
            Some(run) if run.end == at && (!lines[at].after_gap || near(run)) => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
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
        beside
            .extend((!rest.is_empty()).then(|| Line { text: super::line_kinds::bare(rest), ..line.clone() }));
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

fn commonest(widths: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    widths.for_each(|width| *counts.entry(width).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(width, _)| width)
}

fn rectangle(rows: Vec<(&Line, Row)>) -> Result<Grid<Option<Letter>>, Diagnostic> {
    let cols = commonest(rows.iter().map(|(_, row)| row.len()));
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

/// Unspaced rows under a header that gives both sides.
fn announced_run(lines: &[Line]) -> Option<Range<usize>> {
    let first = lines.iter().position(|line| measures(&line.text).is_some())?;
    let (mut size, mut start) = (Vec::new(), first);
    while let Some(numbers) =
        lines.get(start).and_then(|line| measures(&line.text)).filter(|_| size.len() < 2)
    {
        size.extend(numbers);
        start += 1;
    }
    let [a, b, ..] = size[..] else { return None };
    let width = |at: usize| Some(unspaced_row(&lines.get(at)?.text)?.len());
    let start = (start..start + 3)
        .find(|&at| {
            width(at).is_some_and(|n| n == a || n == b) && !super::line_kinds::is_flag(&lines[at].text)
        })
        .map(|at| {
            // A ragged first row is still the first row.
            if at > start
                && width(at - 1).zip(width(at)).is_some_and(|(x, y)| x.abs_diff(y) == 1)
                && !super::line_kinds::is_flag(&lines[at - 1].text)
            {
                at - 1
            } else {
                at
            }
        })?;
    let usual = commonest((start..start + a.min(b).min(MAX_SIDE)).filter_map(width));
    let rows = if usual == b { a } else { b };
    let is_row = |&at: &usize| {
        width(at)
            .is_some_and(|n| n == usual || !is_numeric(&lines[at]) && !(lines[at].after_gap && at > start))
    };
    let count = (start..lines.len()).take(rows).take_while(is_row).count();
    (count > 0).then_some(start..start + count)
}

/// Unspaced rows look like words, so a run of them is the grid only if the other lines' words are in it.
fn unannounced_run(lines: &[Line]) -> Option<Range<usize>> {
    let rows: Vec<Option<Row>> = lines.iter().map(|line| unspaced_row(&line.text)).collect();
    let width = |at: usize| rows.get(at).and_then(Option::as_ref).map(Vec::len);
    let capitals = |at: usize| !lines[at].text.chars().any(char::is_lowercase);
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in (0..lines.len()).filter(|&at| width(at) > Some(1)) {
        let continues = |run: &Range<usize>| {
            // One ragged row between two good ones does not end a run.
            let resumes = width(at + 1) == width(run.start)
                && !lines[at + 1].after_gap
                && width(at) > width(run.start).map(|n| n * 3 / 4);
            run.end == at
                && !lines[at].after_gap
                && capitals(at) == capitals(run.start)
                && (width(at) == width(run.start) || resumes && run.len() < MAX_SIDE)
        };
        match runs.last_mut() {
            Some(run) if continues(run) => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs.retain(|run| run.len() > 2);
    runs.sort_by_key(|run| std::cmp::Reverse(run.len() * width(run.start).unwrap_or(0)));
    let standing = |run: &Range<usize>, others: &mut dyn Iterator<Item = &Line>| {
        let cols = width(run.start).unwrap_or(0);
        let letter = |pos: crate::model::Pos| rows[run.start + pos.row].as_ref()?.get(pos.col).copied()?;
        let words: Vec<Vec<Letter>> = others
            .flat_map(|line| tokens(&line.text))
            .take(200)
            .map(Letter::spell)
            .filter(|word| (3..=MAX_SIDE).contains(&word.len()))
            .collect();
        let found = Occurrences::scan(
            &Grid::from_fn(run.len().min(MAX_SIDE), cols, letter),
            &words.iter().map(Vec::as_slice).collect::<Vec<_>>(),
        );
        (
            found
                .map_or(0, |found| (0..words.len()).filter(|&word| found.all(word).next().is_some()).count()),
            words.len(),
        )
    };
    let mut run = runs.into_iter().take(3).find(|run| {
        let (found, words) = standing(run, &mut lines[run.end..].iter().chain(&lines[..run.start]));
        let is_all = run.len() + 2 >= lines.len()
            && run.len() > 4
            && width(run.start) > Some(5)
            && run.clone().all(|at| width(at) == width(run.start));
        found > 0 && (found * 4 >= words || found > 3) || is_all
    })?;
    // A word as long as the grid is wide may have been taken for a row.
    while let Some(shorter) = (1..=4.min(run.len() / 2))
        .flat_map(|n| [(run.start..run.end - n, run.end - n), (run.start + n..run.end, run.start + n - 1)])
        .find_map(|(rest, edge)| {
            (standing(&rest, &mut std::iter::once(&lines[edge])).0 > 0
                && rows[edge] != rows[rest.start]
                && width(edge) > Some(3))
            .then_some(rest)
        })
    {
        run = shorter;
    }
    // A ragged row at either end belongs to the grid if nothing else shares its paragraph.
    let ends_paragraph = |at: usize| lines.get(at).is_none_or(|line| line.after_gap || is_numeric(line));
    let is_ragged = |at: usize| {
        width(at).zip(width(run.start)).is_some_and(|(a, b)| a.abs_diff(b) == 1)
            && capitals(at) == capitals(run.start)
    };
    let after = is_ragged(run.end)
        && !ends_paragraph(run.end)
        && ends_paragraph(run.end + 1)
        && run.end + 1 < lines.len();
    Some(run.start..run.end + usize::from(after))
}
