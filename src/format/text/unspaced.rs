//! Finds a grid whose rows have no spaces in them, and so look like words.

use std::ops::Range;

use super::grid_block::commonest;
use super::line_kinds::{is_flag, measures, tokens, unspaced_row};
use super::tidy::Line;
use crate::model::limits::MAX_SIDE;
use crate::model::occurrences::Occurrences;
use crate::model::{Grid, Letter, Pos};

/// Enough words to tell whether some lines are their grid.
const WORDS_TRIED: usize = 200;

/// The lines that are the grid, with any ragged one among them.
pub fn find(lines: &[Line]) -> Option<Range<usize>> {
    let file = File { lines, rows: lines.iter().map(|line| unspaced_row(&line.text)).collect() };
    file.under_header().or_else(|| file.by_its_words())
}

struct File<'a> {
    lines: &'a [Line],
    /// Each line's cells, if it could be a row.
    rows: Vec<Option<Vec<Option<Letter>>>>,
}

impl File<'_> {
    fn width(&self, at: usize) -> Option<usize> {
        Some(self.rows.get(at)?.as_ref()?.len())
    }

    fn is_capitals(&self, at: usize) -> bool {
        !self.lines[at].text.contains(char::is_lowercase)
    }

    fn starts_paragraph(&self, at: usize) -> bool {
        self.lines.get(at).is_none_or(|line| line.after_gap || measures(&line.text).is_some())
    }

    /// Whether a line is one letter longer or shorter than a row.
    fn is_ragged(&self, at: usize, row: usize) -> bool {
        self.width(at).zip(self.width(row)).is_some_and(|(a, b)| a.abs_diff(b) == 1)
            && self.is_capitals(at) == self.is_capitals(row)
            && !is_flag(&self.lines[at].text)
    }

    /// The rows after a header that gives both sides.
    fn under_header(&self) -> Option<Range<usize>> {
        let mut after = self.lines.iter().position(|line| measures(&line.text).is_some())?;
        let mut size = Vec::new();
        while let Some(numbers) =
            self.lines.get(after).and_then(|line| measures(&line.text)).filter(|_| size.len() < 2)
        {
            size.extend(numbers);
            after += 1;
        }
        let [a, b, ..] = size[..] else { return None };
        let fits = |&at: &usize| {
            self.width(at).is_some_and(|width| width == a || width == b) && !is_flag(&self.lines[at].text)
        };
        let first = (after..after + 3).find(fits)?;
        let start = first - usize::from(first > after && self.is_ragged(first - 1, first));
        let usual = commonest((start..start + a.min(b).min(MAX_SIDE)).filter_map(|at| self.width(at)));
        let is_row = |&at: &usize| {
            self.width(at).is_some_and(|width| width == usual || at == start || !self.starts_paragraph(at))
        };
        let count = (start..self.lines.len()).take(if usual == b { a } else { b }).take_while(is_row).count();
        Some(start..start + count).filter(|rows| !rows.is_empty())
    }

    /// With no header, a run of like lines is the grid only if the other lines' words are in it.
    fn by_its_words(&self) -> Option<Range<usize>> {
        let is_grid = |run: &Range<usize>| {
            let (found, words) =
                self.words_in(run, self.lines[run.end..].iter().chain(&self.lines[..run.start]));
            let is_even = run.clone().all(|at| self.width(at) == self.width(run.start));
            let is_bare_grid = is_even
                && run.len() + 2 >= self.lines.len()
                && run.len() > 4
                && self.width(run.start) > Some(5);
            found > 0 && (found * 4 >= words || found > 3) || is_bare_grid
        };
        let mut run = self.runs().into_iter().take(3).find(is_grid)?;
        // Each pass scans the grid, so only so many words as long as a row are looked for.
        for _ in 0..12 {
            let Some(shorter) = self.without_listed_word(&run) else { break };
            run = shorter;
        }
        // A ragged last row belongs to the grid if nothing else shares its paragraph.
        let ends_ragged = run.end + 1 < self.lines.len()
            && self.is_ragged(run.end, run.start)
            && !self.starts_paragraph(run.end)
            && self.starts_paragraph(run.end + 1);
        Some(run.start..run.end + usize::from(ends_ragged))
    }

    /// Runs of three or more lines of one width and case, the largest first.
    fn runs(&self) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for at in (0..self.lines.len()).filter(|&at| self.width(at) > Some(1)) {
            let continues = |run: &Range<usize>| {
                let usual = self.width(run.start);
                // One ragged row between two good ones does not end a run.
                let resumes = self.width(at + 1) == usual
                    && !self.lines[at + 1].after_gap
                    && self.width(at) > usual.map(|n| n * 3 / 4);
                let is_alike = self.is_capitals(at) == self.is_capitals(run.start)
                    && (self.width(at) == usual || resumes);
                run.end == at && !self.lines[at].after_gap && is_alike
            };
            match runs.last_mut() {
                Some(run) if continues(run) => run.end += 1,
                _ => runs.push(at..at + 1),
            }
        }
        runs.retain(|run| run.len() > 2);
        runs.sort_by_key(|run| std::cmp::Reverse(run.len() * self.width(run.start).unwrap_or(0)));
        runs
    }

    /// A word as long as the grid is wide looks like a row, but it stands in the rest of the grid.
    fn without_listed_word(&self, run: &Range<usize>) -> Option<Range<usize>> {
        let cuts = 1..=4.min(run.len() / 2);
        let from_end = cuts.clone().map(|count| (run.start..run.end - count, run.end - count));
        let from_start = cuts.map(|count| (run.start + count..run.end, run.start + count - 1));
        let is_word = |(rest, edge): &(Range<usize>, usize)| {
            let repeats_a_plain_grid = rest.clone().all(|at| self.rows[at] == self.rows[*edge]);
            self.width(*edge) > Some(3)
                && !repeats_a_plain_grid
                && self.words_in(rest, [&self.lines[*edge]].into_iter()).0 > 0
        };
        from_end.chain(from_start).find(is_word).map(|(rest, _)| rest)
    }

    /// How many of the words on some lines stand in a run of rows, and how many were tried.
    fn words_in<'l>(&self, run: &Range<usize>, lines: impl Iterator<Item = &'l Line>) -> (usize, usize) {
        let spelled = lines
            .flat_map(|line| tokens(&line.text))
            .take(WORDS_TRIED)
            .filter(|token| token.len() <= 4 * MAX_SIDE);
        let words: Vec<Vec<Letter>> = spelled.map(Letter::spell).filter(|word| word.len() > 2).collect();
        let letter = |pos: Pos| *self.rows[run.start + pos.row].as_ref()?.get(pos.col)?;
        let grid = Grid::from_fn(run.len().min(MAX_SIDE), self.width(run.start).unwrap_or(0), letter);
        let found = Occurrences::scan(&grid, &words.iter().map(Vec::as_slice).collect::<Vec<_>>());
        let count =
            |found: Occurrences| (0..words.len()).filter(|&word| found.all(word).next().is_some()).count();
        (found.map_or(0, count), words.len())
    }
}
