//! A row for each word, with its list's title beside it, and perhaps a clue and a hidden answer.

use std::collections::{HashMap, HashSet};

use super::{Layout, TitledList, is_answer_name, left_out, unused_column};
use crate::format::line_kinds::is_number;
use crate::format::list::{Guess, NamedColumns, Row, Table, is_column_name, named_columns};
use crate::model::Diagnostic;
use crate::model::text::is_among;

const TITLE_COLUMNS: &str = "title theme topic category list puzzle chapter section unit lesson week group subject name titel titre título titolo thema thème tema";
/// A title that heads fewer rows than this, on average, is more likely a word.
const FEWEST_ROWS: usize = 3;
/// Without a header, a title, a word, a clue and an answer are looked for in so many columns.
const COLUMNS_SEARCHED: usize = 8;
/// Looking at a few rows first keeps the guess quick for one long list.
const ROWS_SAMPLED: usize = 40;
/// A header is among so many rows at the top, and the titles among so many columns at the left.
const CORNER: usize = 3;

pub fn is_title_name(name: &str) -> bool {
    let name = name.to_lowercase();
    !name.is_empty() && name.split([' ', '_']).all(|word| is_among(word, TITLE_COLUMNS))
}

/// Whether a column holds more than numbers.
fn has_text(rows: &[Row], column: usize) -> bool {
    rows.iter().map(|row| row.cell(column)).any(|cell| !cell.is_empty() && !is_number(cell))
}

/// The rows of one list.
struct Group<'t> {
    title: &'t str,
    rows: Vec<&'t Row>,
}

impl Group<'_> {
    fn has_one_value_in(&self, column: usize) -> bool {
        let mut cells = self.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        cells.next().is_none_or(|first| cells.all(|cell| cell == first))
    }
}

struct Columns<'t> {
    above: &'t [Row],
    header: Option<&'t Row>,
    rows: &'t [Row],
    title: usize,
    word: usize,
    clue: Option<usize>,
    answer: Option<usize>,
}

impl<'t> Columns<'t> {
    fn of(table: &'t Table) -> Option<Self> {
        // A row with only a title is no heading if its list's words follow beside it.
        let is_heading = |pair: &[Row]| {
            pair[0].is_lone() && pair[0].filled().all(|(column, _)| !pair[1].cell(column).is_empty())
        };
        let (above, rows) = table.rows.split_at(table.rows.windows(2).position(|pair| !is_heading(pair))?);
        Self::by_names(above, rows).or_else(|| Self::by_places(above, rows, table.width()))
    }

    /// If the first row names a column of titles and one of words.
    fn by_names(above: &'t [Row], rows: &'t [Row]) -> Option<Self> {
        let (header, rows) = rows.split_first()?;
        let named = |is_name: fn(&str) -> bool| {
            header.filled().filter(move |(_, name)| is_name(name)).map(|(column, _)| column)
        };
        let title = named(is_title_name)
            .find(|&column| has_text(rows, column))
            .or_else(|| named(is_title_name).next())?;
        let answer = named(is_answer_name).next();
        let mut others = header.clone();
        for column in [title].into_iter().chain(answer) {
            others.cells[column].clear();
        }
        let NamedColumns { words, clues } = named_columns(&others);
        Some(Self { above, header: Some(header), rows, title, word: words?, clue: clues, answer })
    }

    /// The titles are the first column of text, and the words the second.
    fn by_places(above: &'t [Row], rows: &'t [Row], width: usize) -> Option<Self> {
        let mut filled = (0..width.min(COLUMNS_SEARCHED)).filter(|&column| has_text(&rows[1..], column));
        let mut columns = Self {
            above,
            header: None,
            rows,
            title: filled.next()?,
            word: filled.next()?,
            clue: None,
            answer: None,
        };
        if let [first, _, _, ..] = &columns.groups()[..]
            && first.rows.len() == 1
            && is_column_name(rows[0].cell(columns.word))
        {
            columns.header = Some(&rows[0]);
            columns.rows = &rows[1..];
        }
        // A hidden answer is the same all through its list, and clues are not.
        let groups = columns.groups();
        let is_steady = |column: usize| groups.iter().all(|group| group.has_one_value_in(column));
        columns.answer = filled.clone().find(|&column| is_steady(column));
        columns.clue = filled.find(|&column| !is_steady(column));
        Some(columns)
    }

    /// In the order of their first rows. An empty title cell carries on from the row above, as merged cells do.
    fn groups(&self) -> Vec<Group<'t>> {
        let mut groups = Vec::new();
        let mut places = HashMap::new();
        let mut title = "";
        for row in self.rows {
            if !row.cell(self.title).is_empty() {
                title = row.cell(self.title);
            }
            let place = *places.entry(title.to_lowercase()).or_insert_with(|| {
                groups.push(Group { title, rows: Vec::new() });
                groups.len() - 1
            });
            groups[place].rows.push(row);
        }
        groups
    }

    /// Whether the titles stop for good above the last row, as a short column of words does.
    fn titles_end_early(&self) -> bool {
        let is_untitled = |row: &Row| row.cell(self.title).is_empty();
        self.rows.iter().position(is_untitled).is_some_and(|at| self.rows[at..].iter().all(is_untitled))
    }
}

/// Whether the first rows name a column of titles, or have one in which over a quarter are repeats.
fn may_have_titles(table: &Table) -> bool {
    let width = table.width();
    let sample = &table.rows[..table.rows.len().min(ROWS_SAMPLED)];
    let repeats = |column| {
        sample.iter().map(|row| row.cell(column)).collect::<HashSet<_>>().len() < sample.len() * 3 / 4
    };
    let is_named = || sample.iter().take(CORNER).flat_map(Row::filled).any(|(_, name)| is_title_name(name));
    width > 1 && ((0..CORNER.min(width - 1)).any(repeats) || is_named())
}

pub fn guess(table: &Table) -> Option<Guess<Layout>> {
    if !may_have_titles(table) {
        return None;
    }
    let columns = Columns::of(table)?;
    let lists = columns.groups().len();
    let words: HashSet<&str> = columns.rows.iter().map(|row| row.cell(columns.word)).collect();
    if lists < 2 || columns.rows.len() < lists * FEWEST_ROWS || words.len() <= lists {
        return None;
    }
    match columns.header {
        Some(_) => Some(Guess::new(Layout::TitledRows, "the header names them")),
        None if columns.titles_end_early() => None,
        None => Some(Guess::new(Layout::TitledRows, "each title stands for several rows")),
    }
}

pub fn lists(table: &Table, warnings: &mut Vec<Diagnostic>) -> Vec<TitledList> {
    let Some(columns) = Columns::of(table) else { return Vec::new() };
    let Columns { title, word, clue, answer, .. } = columns;
    warnings.extend(columns.above.iter().map(|row| left_out(row, "a heading")));
    let is_unused = |column: usize| {
        ![Some(title), Some(word), clue, answer].contains(&Some(column)) && has_text(columns.rows, column)
    };
    let unused = (0..table.width()).filter(|&column| is_unused(column));
    warnings.extend(unused.map(|column| unused_column(column, columns.header)));
    let list = |Group { title, rows }: Group<'_>| {
        let entries =
            rows.iter().map(|row| (row.line, row.cell(word), clue.map_or("", |clue| row.cell(clue))));
        let answer = answer
            .and_then(|column| rows.iter().map(|row| row.cell(column)).find(|answer| !answer.is_empty()));
        TitledList::of_cells(title, entries, answer)
    };
    columns.groups().into_iter().map(list).collect()
}
