//! Finds a grid whose rows have no spaces in them, and so look like words.

use std::ops::Range;

use super::SHORTEST_TELLING_WORD;
use crate::format::line_kinds::{is_flag, measures, tokens, unspaced_row, usual_width};
use crate::format::tidy::Line;
use crate::model::limits::MAX_SIDE;
use crate::model::occurrences::Occurrences;
use crate::model::{Grid, Letter, Pos};

/// Enough words to tell whether some lines are their grid.
const WORDS_TRIED: usize = 200;
/// A list of numbers could have a line like a size on every line.
const SIZES_TRIED: usize = 8;
/// Each try scans a grid, so only the largest runs of like lines are tried.
const RUNS_TRIED: usize = 3;
/// For the same reason, only so many words as long as a row are taken off a run.
const TRIMS_TRIED: usize = 12;
/// Such a word is looked for within this many lines of each end of the run.
const DEEPEST_TRIM: usize = 4;
/// A narrower row may stand in the rest of its grid by chance.
const NARROWEST_TRIMMED: usize = 4;
/// The first row is within this many lines of the size, since switches may come between.
const FIRST_ROW_WITHIN: usize = 3;
/// Two lines of one width are common in any list.
const SHORTEST_RUN: usize = 3;
/// So many words are not in a run by chance, however many others are missing.
const ENOUGH_FOUND: usize = 4;
/// A list seldom has this many words, all of one length and at least this long.
const FEWEST_BARE_ROWS: usize = 5;
const NARROWEST_BARE_ROW: usize = 6;
/// A grid without words may still have a title and a note.
const LINES_ROUND_BARE_GRID: usize = 2;
/// No word of more bytes than this fits in a row.
const MOST_WORD_BYTES: usize = char::MAX.len_utf8() * MAX_SIDE;

/// The lines that are the grid, with any ragged one among them.
pub fn find(lines: &[Line]) -> Option<Range<usize>> {
    let file = File::new(lines);
    let first_number = lines.iter().position(|line| measures(&line.text).is_some());
    first_number.and_then(|at| file.under_size(at)).or_else(|| file.by_its_words())
}

/// The first two runs of rows that each stand under a size such as "7 9", and have it.
pub fn under_each_size(lines: &[Line]) -> Vec<Range<usize>> {
    let size =
        |(at, line): (usize, &Line)| Some((at, measures(&line.text).filter(|numbers| numbers.len() == 2)?));
    let sizes: Vec<(usize, Vec<usize>)> =
        lines.iter().enumerate().filter_map(size).take(SIZES_TRIED).collect();
    if sizes.is_empty() {
        return Vec::new();
    }
    let file = File::new(lines);
    let rows = |(at, size): (usize, Vec<usize>)| {
        file.under_size(at).filter(|rows| rows.len() > 1 && size.contains(&rows.len()))
    };
    sizes.into_iter().filter_map(rows).take(2).collect()
}

/// How many words were looked for in a run of rows, and how many stand in it.
struct Tally {
    tried: usize,
    found: usize,
}

struct File<'a> {
    lines: &'a [Line],
    /// Each line's cells, if it could be a row.
    rows: Vec<Option<Vec<Option<Letter>>>>,
}

impl<'a> File<'a> {
    fn new(lines: &'a [Line]) -> Self {
        Self { lines, rows: lines.iter().map(|line| unspaced_row(&line.text)).collect() }
    }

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

    /// The rows after a size that gives both sides, on this line or on two.
    fn under_size(&self, mut after: usize) -> Option<Range<usize>> {
        let mut size = Vec::new();
        while size.len() < 2
            && let Some(numbers) = self.lines.get(after).and_then(|line| measures(&line.text))
        {
            size.extend(numbers);
            after += 1;
        }
        let [a, b, ..] = size[..] else { return None };
        let fits = |&at: &usize| {
            self.width(at).is_some_and(|width| width == a || width == b) && !is_flag(&self.lines[at].text)
        };
        let first = (after..after + FIRST_ROW_WITHIN).find(fits)?;
        let start = first - usize::from(first > after && self.is_ragged(first - 1, first));
        let usual = usual_width((start..start + a.min(b).min(MAX_SIDE)).filter_map(|at| self.width(at)));
        let is_row = |&at: &usize| {
            self.width(at).is_some_and(|width| width == usual || at == start || !self.starts_paragraph(at))
        };
        let height = if usual == b { a } else { b };
        let count = (start..self.lines.len()).take(height).take_while(is_row).count();
        (count > 0).then(|| self.with_rows_beyond_size(start..start + count, usual))
    }

    /// The size may be too small. Further lines like the rows are rows too, if they are not words in the
    /// grid and either end with the paragraph or let more words be found.
    fn with_rows_beyond_size(&self, rows: Range<usize>, width: usize) -> Range<usize> {
        let is_like_row = |&at: &usize| {
            self.width(at) == Some(width)
                && !self.starts_paragraph(at)
                && self.is_capitals(at) == self.is_capitals(rows.start)
        };
        let is_no_word = |&at: &usize| !self.stands_in(&rows, at);
        let more = (rows.end..self.lines.len())
            .take(MAX_SIDE)
            .take_while(is_like_row)
            .take_while(is_no_word)
            .count();
        if more == 0 {
            return rows;
        }
        let taller = rows.start..rows.end + more;
        let words = || self.lines[taller.end..].iter();
        let ends_there = taller.end < self.lines.len()
            && (self.starts_paragraph(taller.end)
                || self.is_capitals(taller.end) != self.is_capitals(rows.start));
        if ends_there || self.words_in(&taller, words()).found > self.words_in(&rows, words()).found {
            taller
        } else {
            rows
        }
    }

    /// With no header, a run of like lines is the grid only if the other lines' words are in it.
    fn by_its_words(&self) -> Option<Range<usize>> {
        let mut run = self
            .runs()
            .into_iter()
            .take(RUNS_TRIED)
            .find(|run| self.holds_other_lines(run) || self.is_bare_grid(run))?;
        for _ in 0..TRIMS_TRIED {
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

    /// Whether a run has a quarter of the words on the other lines, or else enough of them.
    fn holds_other_lines(&self, run: &Range<usize>) -> bool {
        let Tally { tried, found } =
            self.words_in(run, self.lines[run.end..].iter().chain(&self.lines[..run.start]));
        found > 0 && found * 4 >= tried || found >= ENOUGH_FOUND
    }

    /// Whether a run is nearly the whole file, and too large and even for a list.
    fn is_bare_grid(&self, run: &Range<usize>) -> bool {
        run.len() + LINES_ROUND_BARE_GRID >= self.lines.len()
            && run.len() >= FEWEST_BARE_ROWS
            && self.width(run.start) >= Some(NARROWEST_BARE_ROW)
            && run.clone().all(|at| self.width(at) == self.width(run.start))
    }

    /// Runs of lines of one width and case, the largest first.
    fn runs(&self) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for at in (0..self.lines.len()).filter(|&at| self.width(at) > Some(1)) {
            let continues = |run: &Range<usize>| {
                let usual = self.width(run.start);
                // One ragged row between two good ones does not end a run, unless it lacks a quarter or more.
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
        runs.retain(|run| run.len() >= SHORTEST_RUN);
        runs.sort_by_key(|run| std::cmp::Reverse(run.len() * self.width(run.start).unwrap_or(0)));
        runs
    }

    /// A word as long as the grid is wide looks like a row, but it stands in the rest of the grid.
    fn without_listed_word(&self, run: &Range<usize>) -> Option<Range<usize>> {
        let cuts = 1..=DEEPEST_TRIM.min(run.len() / 2);
        let from_end = cuts.clone().map(|count| (run.start..run.end - count, run.end - count));
        let from_start = cuts.map(|count| (run.start + count..run.end, run.start + count - 1));
        let is_word = |(rest, edge): &(Range<usize>, usize)| {
            let repeats_a_plain_grid = rest.clone().all(|at| self.rows[at] == self.rows[*edge]);
            self.width(*edge) >= Some(NARROWEST_TRIMMED)
                && !repeats_a_plain_grid
                && self.stands_in(rest, *edge)
        };
        from_end.chain(from_start).find(is_word).map(|(rest, _)| rest)
    }

    /// Whether a word on one line stands in a run of rows.
    fn stands_in(&self, run: &Range<usize>, at: usize) -> bool {
        self.words_in(run, std::iter::once(&self.lines[at])).found > 0
    }

    fn words_in<'l>(&self, run: &Range<usize>, lines: impl Iterator<Item = &'l Line>) -> Tally {
        let spelled = lines
            .flat_map(|line| tokens(&line.text))
            .take(WORDS_TRIED)
            .filter(|token| token.len() <= MOST_WORD_BYTES);
        let words: Vec<Vec<Letter>> =
            spelled.map(Letter::spell).filter(|word| word.len() >= SHORTEST_TELLING_WORD).collect();
        let letter = |pos: Pos| *self.rows[run.start + pos.row].as_ref()?.get(pos.col)?;
        let grid = Grid::from_fn(run.len().min(MAX_SIDE), self.width(run.start).unwrap_or(0), letter);
        let found = Occurrences::scan(&grid, &words.iter().map(Vec::as_slice).collect::<Vec<_>>());
        let count = |found: Occurrences| (0..words.len()).filter(|&word| found.has(word)).count();
        Tally { tried: words.len(), found: found.map_or(0, count) }
    }
}
