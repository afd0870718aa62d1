//! A column for each list, or a row for each.

use super::{Layout, TitledList, is_answer_name, left_out, titled_rows};
use crate::format::line_kinds::is_number;
use crate::format::list::{Guess, Row, Table, is_clue_name, is_column_name};
use crate::model::Diagnostic;

/// Cells that [`stand_out`] by more than this are of another kind than the rest.
pub const PLAIN_DIFFERENCE: f32 = 0.45;
/// Few lists for one puzzle are longer, so a longer side counts lists.
const LONGEST_USUAL_LIST: usize = 40;

/// How much some cells differ from others in their capitals, spaces and digits, from 0 up.
pub fn stand_out<'a>(some: impl Iterator<Item = &'a str>, others: impl Iterator<Item = &'a str>) -> f32 {
    const SAMPLE: usize = 2000;
    fn shares<'a>(cells: impl Iterator<Item = &'a str>) -> [f32; 4] {
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).take(SAMPLE).collect();
        let traits: [fn(&str) -> bool; 4] = [
            |cell| cell.starts_with(char::is_uppercase),
            |cell| cell.contains(char::is_lowercase),
            |cell| cell.contains(' '),
            |cell| cell.contains(|c: char| c.is_ascii_digit()),
        ];
        traits.map(|has| cells.iter().filter(|cell| has(cell)).count() as f32 / cells.len().max(1) as f32)
    }
    shares(some).into_iter().zip(shares(others)).map(|(a, b)| (a - b).abs()).sum()
}

/// The rows below any heading of the whole table, and the first column that is not empty or a numbering.
fn body(table: &Table) -> (&[Row], usize) {
    let rows = &table.rows[table.rows.iter().position(|row| !row.is_lone()).unwrap_or(0)..];
    let is_blank = |column: usize| {
        rows.iter().skip(1).all(|row| row.cell(column).is_empty() || is_count(row.cell(column)))
    };
    (rows, (0..table.width()).find(|&column| !is_blank(column)).unwrap_or(0))
}

/// "Title, Word 1, Word 2" or "Theme, Words".
fn has_header(rows: &[Row], first: usize) -> bool {
    let is_name = |(_, cell): (usize, &str)| {
        let name = cell.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        name.is_empty() || is_column_name(name) || is_answer_name(name)
    };
    rows.first().is_some_and(|row| {
        titled_rows::is_title_name(row.cell(first))
            && row.filled().filter(|&(column, _)| column > first).all(is_name)
    })
}

fn holds_several(cell: &str) -> bool {
    words_in(cell).len() > 1
}

/// A cell may hold a whole list, with commas or line breaks in it.
fn words_in(cell: &str) -> Vec<&str> {
    let parts = cell.split([',', ';']).flat_map(|part| part.split("  ")).map(str::trim);
    Some(parts.filter(|part| !part.is_empty()).collect::<Vec<_>>())
        .filter(|parts| parts.len() > 2)
        .unwrap_or_else(|| vec![cell])
}

/// "Word 3", or just "3".
fn is_count(cell: &str) -> bool {
    let name = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    is_number(cell) || name.len() < cell.len() && is_column_name(name)
}

/// How much the first row and the first column stand out from the rest.
fn edges(rows: &[Row], first: usize, width: usize) -> (f32, f32) {
    let inside =
        || rows[1..].iter().flat_map(|row| (first + 1..row.cells.len()).map(|column| row.cell(column)));
    let top = stand_out((first + 1..width).map(|column| rows[0].cell(column)), inside());
    (top, stand_out(rows[1..].iter().map(|row| row.cell(first)), inside()))
}

pub fn guess(table: &Table) -> Option<Guess<Layout>> {
    let (rows, first) = body(table);
    let width = table.width();
    if rows.len() < 2 || width < first + 2 {
        return None;
    } else if rows[0].filled().filter(|(_, cell)| is_clue_name(cell) && !cell.contains(' ')).count() > 1 {
        return Some(Guess::new(Layout::Columns, "several columns are called clues"));
    } else if first > 0
        && titled_rows::is_title_name(rows[0].cell(first - 1))
        && !has_header(rows, first)
        && !is_number(rows[1].cell(first - 1))
    {
        return Some(Guess::new(Layout::Columns, "the first column names the rows"));
    } else if has_header(rows, first) {
        return Some(Guess::new(Layout::Rows, "the header names a title and its words"));
    } else if rows.iter().all(|row| holds_several(row.cell(first + 1))) {
        return Some(Guess::new(Layout::Rows, "the cell after each title has several words"));
    }
    let (top, left) = edges(rows, first, width);
    // A list has no holes, so holes across a row show that the lists run down.
    let rows_with_holes =
        rows.iter().filter(|row| (first..row.cells.len()).any(|column| row.cell(column).is_empty())).count();
    let has_holes = |column: &usize| {
        rows.iter()
            .map(|row| row.cell(*column))
            .skip_while(|cell| !cell.is_empty())
            .any(|cell| !cell.is_empty())
    };
    Some(match (rows_with_holes, (first..width).filter(has_holes).count()) {
        (1.., 0) => Guess::new(Layout::Columns, "the columns are of different lengths"),
        (0, 1..) => Guess::new(Layout::Rows, "the rows are of different lengths"),
        _ if top > left + PLAIN_DIFFERENCE / 2.0 => {
            Guess::new(Layout::Columns, "the first row looks like titles")
        }
        _ if left > top + PLAIN_DIFFERENCE / 2.0 => {
            Guess::new(Layout::Rows, "the first column looks like titles")
        }
        _ if rows.len() > LONGEST_USUAL_LIST && rows.len() > width => {
            by_shape(Layout::Rows, "the columns are too long for lists", rows)
        }
        _ if width > LONGEST_USUAL_LIST => by_shape(Layout::Columns, "the rows are too long for lists", rows),
        _ if rows.len() < width => by_shape(Layout::Rows, "the rows are longer than the columns", rows),
        _ => by_shape(Layout::Columns, "the columns are longer than the rows", rows),
    })
}

fn by_shape(layout: Layout, reason: &str, rows: &[Row]) -> Guess<Layout> {
    let other = if layout == Layout::Rows { "columns" } else { "rows" };
    let message = format!("Nothing but its shape shows that the table has {}.", layout.in_words());
    Guess::new(layout, reason).doubted(
        rows[0].line,
        &message,
        &format!("If the lists are its {other}, say so (--layout {other})."),
    )
}

/// Whether the guess is so plain that the table can hardly be one list, set out in columns or with its clues.
pub fn is_many(table: &Table, guess: &Guess<Layout>) -> bool {
    /// With titles, and without.
    const FEWEST_WORDS: [usize; 2] = [30, 200];
    let (rows, first) = body(table);
    if rows.iter().skip(1).all(|row| holds_several(row.cell(first + 1))) {
        return has_header(rows, first) && !is_clue_name(rows[0].cell(first + 1));
    }
    if guess.value == Layout::Columns && rows[0].filled().filter(|(_, cell)| is_clue_name(cell)).count() > 2 {
        return true;
    }
    let cells = || rows.iter().flat_map(Row::filled).map(|(_, cell)| cell);
    let names_columns = || {
        guess.value == Layout::Columns
            && rows[0].filled().filter(|(_, cell)| is_column_name(cell)).count() * 2 >= rows[0].cells.len()
    };
    let are_words = || {
        cells().filter(|cell| cell.split(' ').count() > 3 || is_number(cell)).count() * 10 < cells().count()
    };
    let (top, left) = edges(rows, first, table.width());
    let has_titles =
        has_header(rows, first) || if guess.value == Layout::Rows { left } else { top } > PLAIN_DIFFERENCE;
    let is_wide = table.width() >= first + if guess.value == Layout::Rows { 6 } else { 3 };
    rows.len() >= 3
        && is_wide
        && cells().count() >= FEWEST_WORDS[usize::from(!has_titles)]
        && are_words()
        && !names_columns()
}

/// Whether a sheet has three columns or more, all of single words or short phrases and none named as a list's are.
pub fn has_word_columns(table: &Table) -> bool {
    let (rows, first) = body(table);
    let is_short = |(_, cell): (usize, &str)| cell.split(' ').count() <= 3;
    table.width() >= first + 3
        && rows.iter().flat_map(Row::filled).all(is_short)
        && !rows[0].filled().any(|(_, cell)| is_column_name(cell))
}

fn headings<'t>(table: &'t Table, warnings: &mut Vec<Diagnostic>) -> (&'t [Row], usize) {
    let (rows, first) = body(table);
    warnings.extend(table.rows[..table.rows.len() - rows.len()].iter().map(|row| left_out(row, "a heading")));
    (rows, first)
}

/// A column with no title, or one called "Clue", has the clues of the column before it.
pub fn by_columns(table: &Table, warnings: &mut Vec<Diagnostic>) -> Vec<TitledList> {
    let (rows, first) = headings(table, warnings);
    let Some((titles, rows)) = rows.split_first() else { return Vec::new() };
    let is_empty = |column: usize| rows.iter().all(|row| row.cell(column).is_empty());
    let (mut lists, mut column) = (Vec::new(), first);
    while column < table.width() {
        let (title, next) = (titles.cell(column), titles.cell(column + 1));
        let is_list = !(title.is_empty() && is_empty(column));
        let has_clues = is_list && (next.is_empty() || is_clue_name(next) && next.split(' ').count() <= 2);
        let entries = rows
            .iter()
            .map(|row| (row.line, row.cell(column), if has_clues { row.cell(column + 1) } else { "" }));
        let unnamed = format!("Column {}", column + 1);
        lists.extend(
            is_list.then(|| {
                TitledList::of_cells(if title.is_empty() { &unnamed } else { title }, entries, None)
            }),
        );
        column += 1 + usize::from(has_clues);
    }
    lists
}

pub fn by_rows(table: &Table, warnings: &mut Vec<Diagnostic>) -> Vec<TitledList> {
    let (rows, first) = headings(table, warnings);
    let header = rows.first().filter(|_| has_header(rows, first));
    let answers = header
        .and_then(|header| header.filled().find(|(_, name)| is_answer_name(name)))
        .map(|(column, _)| column);
    let list = |row: &Row| {
        let cells = row.filled().filter(|&(column, _)| column > first && Some(column) != answers);
        let words = cells.flat_map(|(_, cell)| words_in(cell));
        let answer = answers.map(|column| row.cell(column)).filter(|answer| !answer.is_empty());
        TitledList::of_cells(row.cell(first), words.map(|word| (row.line, word.trim(), "")), answer)
    };
    rows[usize::from(header.is_some())..].iter().map(list).collect()
}
