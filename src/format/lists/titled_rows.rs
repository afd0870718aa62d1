//! A row for each word, with its list's title beside it, and perhaps a clue and a hidden answer.

use std::collections::{HashMap, HashSet};

use super::{Layout, TitledList, is_answer_name, left_out};
use crate::format::line_kinds::is_number;
use crate::format::list::{Guess, Row, Table, is_column_name, named_columns};
use crate::model::Diagnostic;
use crate::model::text::{is_among, quoted};

const TITLE_COLUMNS: &str = "title theme topic category list puzzle chapter section unit lesson week group subject name titel titre título titolo thema thème tema";
/// A title that heads fewer rows than this, on average, is more likely a word.
const FEWEST_ROWS: usize = 3;

pub fn is_title_name(name: &str) -> bool {
    let name = name.to_lowercase();
    !name.is_empty() && name.split([' ', '_']).all(|word| is_among(word, TITLE_COLUMNS))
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
        let has_text = |column: &usize| {
            rows[1..].iter().any(|row| !row.cell(*column).is_empty() && !is_number(row.cell(*column)))
        };
        let named = |is_name: fn(&str) -> bool| {
            rows[0].filled().filter(move |(_, name)| is_name(name)).map(|(column, _)| column)
        };
        let (title, answer) = (
            named(is_title_name).max_by_key(|column| (has_text(column), usize::MAX - column)),
            named(is_answer_name).next(),
        );
        let others = rows[0].cells.iter().enumerate().map(|(column, name)| {
            if [title, answer].contains(&Some(column)) { String::new() } else { name.clone() }
        });
        if let (Some(title), (Some(word), clue)) =
            (title, named_columns(&Row { cells: others.collect(), ..Row::default() }))
        {
            return Some(Self { above, header: Some(&rows[0]), rows: &rows[1..], title, word, clue, answer });
        }
        let mut filled = (0..table.width().min(8)).filter(has_text);
        let mut columns = Self {
            above,
            header: None,
            rows,
            title: filled.next()?,
            word: filled.next()?,
            clue: None,
            answer: None,
        };
        if let [(_, first), _, _, ..] = &columns.groups()[..]
            && first.len() == 1
            && is_column_name(rows[0].cell(columns.word))
        {
            (columns.header, columns.rows) = (Some(&rows[0]), &rows[1..]);
        }
        // A hidden answer is the same all through its list, and clues are not.
        let groups = columns.groups();
        let is_steady = |column: &usize| {
            groups.iter().all(|(_, rows)| {
                rows.iter()
                    .map(|row| row.cell(*column))
                    .filter(|cell| !cell.is_empty())
                    .collect::<HashSet<_>>()
                    .len()
                    <= 1
            })
        };
        (columns.answer, columns.clue) =
            (filled.clone().find(is_steady), filled.find(|column| !is_steady(column)));
        Some(columns)
    }

    /// In the order of their first rows. An empty title cell carries on from the row above, as merged cells do.
    fn groups(&self) -> Vec<(&'t str, Vec<&'t Row>)> {
        let (mut groups, mut places, mut title) = (Vec::new(), HashMap::new(), "");
        for row in self.rows {
            title = Some(row.cell(self.title)).filter(|own| !own.is_empty()).unwrap_or(title);
            let place = *places.entry(title.to_lowercase()).or_insert_with(|| {
                groups.push((title, Vec::new()));
                groups.len() - 1
            });
            groups[place].1.push(row);
        }
        groups
    }
}

pub fn guess(table: &Table) -> Option<Guess<Layout>> {
    // Looking at a few rows first keeps this quick for one long list.
    let start = || table.rows.iter().take(40);
    let repeats =
        |column| start().map(|row| row.cell(column)).collect::<HashSet<_>>().len() < start().count() * 3 / 4;
    let is_named = || start().take(3).flat_map(Row::filled).any(|(_, name)| is_title_name(name));
    let columns = (table.width() > 1 && ((0..3.min(table.width() - 1)).any(repeats) || is_named()))
        .then(|| Columns::of(table))??;
    let (count, lists) = (columns.rows.len(), columns.groups().len());
    let words: HashSet<&str> = columns.rows.iter().map(|row| row.cell(columns.word)).collect();
    let is_first_short = columns
        .rows
        .iter()
        .skip_while(|row| !row.cell(columns.title).is_empty())
        .all(|row| row.cell(columns.title).is_empty());
    let is_ragged_column = columns.header.is_none()
        && is_first_short
        && columns.rows.iter().any(|row| row.cell(columns.title).is_empty());
    let reason =
        if columns.header.is_some() { "the header names them" } else { "each title stands for several rows" };
    (lists > 1 && count >= lists * FEWEST_ROWS && words.len() > lists && !is_ragged_column)
        .then(|| Guess::new(Layout::TitledRows, reason))
}

pub fn lists(table: &Table, warnings: &mut Vec<Diagnostic>) -> Vec<TitledList> {
    let Some(columns) = Columns::of(table) else { return Vec::new() };
    let Columns { title, word, clue, answer, .. } = columns;
    warnings.extend(columns.above.iter().map(|row| left_out(row, "a heading")));
    let is_unused = |column: usize| {
        ![Some(title), Some(word), clue, answer].contains(&Some(column))
            && columns.rows.iter().any(|row| !row.cell(column).is_empty() && !is_number(row.cell(column)))
    };
    for column in (0..table.width()).filter(|&column| is_unused(column)) {
        let name =
            columns.header.map(|header| format!(", {},", quoted(header.cell(column)))).unwrap_or_default();
        warnings.push(Diagnostic::warning(format!("Column {}{name} is not used.", column + 1)));
    }
    let list = |(title, rows): (&str, Vec<&Row>)| {
        let entries =
            rows.iter().map(|row| (row.line, row.cell(word), clue.map_or("", |clue| row.cell(clue))));
        let answer = answer
            .and_then(|column| rows.iter().map(|row| row.cell(column)).find(|answer| !answer.is_empty()));
        TitledList::of_cells(title, entries, answer)
    };
    columns.groups().into_iter().map(list).collect()
}
