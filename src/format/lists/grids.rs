//! A column for each list, or a row for each.

use super::{Layout, TitledList, is_answer_name, left_out, titled_rows, unused_column};
use crate::format::line_kinds::is_number;
use crate::format::list::{Guess, Row, Table, is_clue_name, is_column_name, is_word_name};
use crate::model::Diagnostic;

/// Cells that [`stand_out`] by more than this are of another kind than the rest.
pub const PLAIN_DIFFERENCE: f32 = 0.45;
/// Few lists for one puzzle are longer, so a longer side counts lists.
const LONGEST_USUAL_LIST: usize = 40;
/// A narrower table may be one list with its clues.
const FEWEST_LIST_COLUMNS: usize = 3;
/// A title and five words. A shorter row may be one word and what is known of it.
const SHORTEST_LIST_ROW: usize = 6;
/// A cell of more words than this is a clue or a note.
const WORDS_IN_A_PHRASE: usize = 3;

/// How much some cells differ from others in their capitals, spaces and digits, from 0 up.
pub fn stand_out<'a>(some: impl Iterator<Item = &'a str>, others: impl Iterator<Item = &'a str>) -> f32 {
    /// Enough cells to show what all are like.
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

/// A table without its headings and its numbering.
struct Body<'t> {
    /// Those of the whole table.
    headings: &'t [Row],
    rows: &'t [Row],
    /// The first column that is not empty or a numbering.
    first: usize,
    width: usize,
}

/// How much the first row and the first column [`stand_out`] from the rest.
struct Edges {
    top: f32,
    left: f32,
}

impl<'t> Body<'t> {
    fn of(table: &'t Table) -> Self {
        let (headings, rows) =
            table.rows.split_at(table.rows.iter().position(|row| !row.is_lone()).unwrap_or(0));
        let is_blank = |column: usize| {
            rows.iter().skip(1).all(|row| row.cell(column).is_empty() || is_count(row.cell(column)))
        };
        let width = table.width();
        Self { headings, rows, first: (0..width).find(|&column| !is_blank(column)).unwrap_or(0), width }
    }

    /// "Title, Word 1, Word 2" or "Theme, Words".
    fn has_header(&self) -> bool {
        let is_name = |cell: &str| {
            let name = cell.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
            name.is_empty() || is_column_name(name) || is_answer_name(name)
        };
        self.rows.first().is_some_and(|row| {
            let names = || row.filled().filter(|&(column, _)| column > self.first).map(|(_, cell)| cell);
            titled_rows::is_title_name(row.cell(self.first))
                && (names().all(is_name)
                    || names().filter(|name| is_count(name)).count() > 1
                    || names().any(|name| name.eq_ignore_ascii_case("words")))
        })
    }

    fn cells(&self) -> impl Iterator<Item = &'t str> {
        self.rows.iter().flat_map(Row::filled).map(|(_, cell)| cell)
    }

    /// How many cells of the first row are names of this kind.
    fn names(&self, is_name: impl Fn(&str) -> bool) -> usize {
        self.rows[0].filled().filter(|(_, cell)| is_name(cell)).count()
    }

    fn edges(&self) -> Edges {
        let Self { rows, first, width, .. } = *self;
        let inside =
            || rows[1..].iter().flat_map(|row| (first + 1..row.cells.len()).map(|column| row.cell(column)));
        Edges {
            top: stand_out((first + 1..width).map(|column| rows[0].cell(column)), inside()),
            left: stand_out(rows[1..].iter().map(|row| row.cell(first)), inside()),
        }
    }

    fn guess_by_cells(&self) -> Option<Guess<Layout>> {
        let Self { rows, first, .. } = *self;
        if self.names(|cell| is_clue_name(cell) && !cell.contains(' ')) > 1 {
            Some(Guess::new(Layout::Columns, "several columns are called clues"))
        } else if self.has_header() {
            Some(Guess::new(Layout::Rows, "the header names a title and its words"))
        } else if first > 0
            && titled_rows::is_title_name(rows[0].cell(first - 1))
            && !is_number(rows[1].cell(first - 1))
        {
            Some(Guess::new(Layout::Columns, "the first column names the rows"))
        } else if rows.iter().all(|row| holds_several(row.cell(first + 1))) {
            Some(Guess::new(Layout::Rows, "the cell after each title has several words"))
        } else {
            None
        }
    }

    /// A list has no holes, so holes across a row show that the lists run down.
    fn guess_by_holes(&self) -> Option<Guess<Layout>> {
        let Self { rows, first, width, .. } = *self;
        let row_has_holes = |row: &Row| (first..row.cells.len()).any(|column| row.cell(column).is_empty());
        let column_has_holes = |column: usize| {
            let cells = rows.iter().map(|row| row.cell(column));
            cells.skip_while(|cell| !cell.is_empty()).any(|cell| !cell.is_empty())
        };
        match (rows.iter().any(row_has_holes), (first..width).any(column_has_holes)) {
            (true, false) => Some(Guess::new(Layout::Columns, "the columns are of different lengths")),
            (false, true) => Some(Guess::new(Layout::Rows, "the rows are of different lengths")),
            _ => None,
        }
    }

    fn guess_by_edges(&self) -> Option<Guess<Layout>> {
        let Edges { top, left } = self.edges();
        if top > left + PLAIN_DIFFERENCE / 2.0 {
            Some(Guess::new(Layout::Columns, "the first row looks like titles"))
        } else if left > top + PLAIN_DIFFERENCE / 2.0 {
            Some(Guess::new(Layout::Rows, "the first column looks like titles"))
        } else {
            None
        }
    }

    fn guess_by_shape(&self) -> Guess<Layout> {
        let height = self.rows.len();
        let (layout, reason) = if height > LONGEST_USUAL_LIST && height > self.width {
            (Layout::Rows, "the columns are too long for lists")
        } else if self.width > LONGEST_USUAL_LIST {
            (Layout::Columns, "the rows are too long for lists")
        } else if height < self.width {
            (Layout::Rows, "the rows are longer than the columns")
        } else {
            (Layout::Columns, "the columns are longer than the rows")
        };
        let other = if layout == Layout::Rows { "columns" } else { "rows" };
        let message = format!("Nothing but its shape shows that the table has {}.", layout.in_words());
        let hint = format!("If the lists are its {other}, say so (--layout {other}).");
        Guess::new(layout, reason).doubted(self.rows[0].line, &message, &hint)
    }

    fn leave_out_headings(&self, warnings: &mut Vec<Diagnostic>) {
        warnings.extend(self.headings.iter().map(|row| left_out(row, "a heading")));
    }
}

fn is_short(cell: &str) -> bool {
    cell.split(' ').count() <= WORDS_IN_A_PHRASE
}

fn holds_several(cell: &str) -> bool {
    words_in(cell).len() > 1
}

/// A cell may hold a whole list, with commas or line breaks in it.
fn words_in(cell: &str) -> Vec<&str> {
    let parts = cell.split([',', ';']).flat_map(|part| part.split("  ")).map(str::trim);
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    if parts.len() > 2 { parts } else { vec![cell] }
}

/// "Word 3", or just "3".
fn is_count(cell: &str) -> bool {
    let name = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    is_number(cell) || name.len() < cell.len() && is_column_name(name)
}

pub fn guess(table: &Table) -> Option<Guess<Layout>> {
    let body = Body::of(table);
    if body.rows.len() < 2 || body.width < body.first + 2 {
        return None;
    }
    let plain = body.guess_by_cells().or_else(|| body.guess_by_holes()).or_else(|| body.guess_by_edges());
    Some(plain.unwrap_or_else(|| body.guess_by_shape()))
}

/// Whether the guess is so plain that the table can hardly be one list, set out in columns or with its clues.
pub fn is_many(table: &Table, guess: &Guess<Layout>) -> bool {
    /// Fewer words than this may be one list in groups.
    const FEWEST_TITLED_WORDS: usize = 30;
    /// Without titles, only its size tells against one list set out in columns.
    const FEWEST_UNTITLED_WORDS: usize = 200;
    let body = Body::of(table);
    let Body { rows, first, width, .. } = body;
    if rows.iter().skip(1).all(|row| holds_several(row.cell(first + 1))) {
        return body.has_header() && !is_clue_name(rows[0].cell(first + 1));
    }
    let runs_down = guess.value == Layout::Columns;
    if runs_down && body.names(is_clue_name) >= FEWEST_LIST_COLUMNS {
        return true;
    }
    let least_width = if runs_down { FEWEST_LIST_COLUMNS } else { SHORTEST_LIST_ROW };
    if rows.len() <= 2 || width < first + least_width {
        return false;
    }
    let Edges { top, left } = body.edges();
    let title_edge = if runs_down { top } else { left };
    let has_titles = body.has_header() || title_edge > PLAIN_DIFFERENCE;
    let fewest_words = if has_titles { FEWEST_TITLED_WORDS } else { FEWEST_UNTITLED_WORDS };
    let count = body.cells().count();
    // One cell in ten may be something else.
    let are_words = || body.cells().filter(|cell| !is_short(cell) || is_number(cell)).count() * 10 < count;
    let names_columns = || runs_down && body.names(is_column_name) * 2 >= rows[0].cells.len();
    count >= fewest_words && are_words() && !names_columns()
}

/// Whether a sheet has three columns or more, all of single words or short phrases and none named as a list's are.
pub fn has_word_columns(table: &Table) -> bool {
    let body = Body::of(table);
    body.width >= body.first + FEWEST_LIST_COLUMNS
        && body.cells().all(is_short)
        && body.names(is_column_name) == 0
}

/// A column with no title, or one called "Clue", has the clues of the column before it.
pub fn by_columns(table: &Table, warnings: &mut Vec<Diagnostic>) -> Vec<TitledList> {
    let body = Body::of(table);
    body.leave_out_headings(warnings);
    let Some((titles, rows)) = body.rows.split_first() else { return Vec::new() };
    let mut lists = Vec::new();
    let mut column = body.first;
    while column < body.width {
        let title = titles.cell(column);
        if title.is_empty() && rows.iter().all(|row| row.cell(column).is_empty()) {
            column += 1;
            continue;
        }
        let next = titles.cell(column + 1);
        let has_clues = next.is_empty() || is_clue_name(next) && next.split(' ').count() <= 2;
        let entries = rows
            .iter()
            .map(|row| (row.line, row.cell(column), if has_clues { row.cell(column + 1) } else { "" }));
        let title = if title.is_empty() { format!("Column {}", column + 1) } else { title.to_owned() };
        lists.push(TitledList::of_cells(&title, entries, None));
        column += if has_clues { 2 } else { 1 };
    }
    lists
}

pub fn by_rows(table: &Table, warnings: &mut Vec<Diagnostic>) -> Vec<TitledList> {
    let body = Body::of(table);
    body.leave_out_headings(warnings);
    let Body { rows, first, .. } = body;
    let header = if body.has_header() { rows.first() } else { None };
    let answers = header
        .and_then(|header| header.filled().find(|(_, name)| is_answer_name(name)))
        .map(|(column, _)| column);
    let unused = header.map(|header| other_columns(header, first)).unwrap_or_default();
    warnings.extend(unused.iter().map(|&column| unused_column(column, header)));
    let holds_words = |column: usize| column > first && Some(column) != answers && !unused.contains(&column);
    let list = |row: &Row| {
        let cells = row.filled().filter(|&(column, _)| holds_words(column));
        let words = cells.flat_map(|(_, cell)| words_in(cell));
        let answer = answers.map(|column| row.cell(column)).filter(|answer| !answer.is_empty());
        TitledList::of_cells(row.cell(first), words.map(|word| (row.line, word.trim(), "")), answer)
    };
    rows[usize::from(header.is_some())..].iter().map(list).collect()
}

/// The columns after the titles' that a header names as something other than words or a hidden answer.
fn other_columns(header: &Row, titles: usize) -> Vec<usize> {
    let names_words = |name: &str| is_count(name) || is_word_name(name);
    if !header.filled().any(|(_, name)| names_words(name)) {
        return Vec::new();
    }
    header
        .filled()
        .filter(|&(column, name)| column > titles && !names_words(name) && !is_answer_name(name))
        .map(|(column, _)| column)
        .collect()
}
