//! Many titled lists in one file or folder. Their layout is a guess with a reason, like any other; each
//! list's own words are then read as a single list's are.

mod blocks;
mod grids;
mod titled_rows;

use std::borrow::Cow;

use super::decode::decode;
use super::line_kinds::{is_answer_name, labelled_answer};
use super::list::{Clues, Guess, Overrides, Row, Setting, Sniffed, Table, Words, after_marker};
use super::tidy::{self, Line, Lines};
use super::workbook::{self, Sheet, Workbook};
use super::{Import, WordList, archive};
use crate::model::text::{counted, is_among, printable, quoted};
use crate::model::{Diagnostic, Severity, limits};

const UNNAMED_SHEETS: &str = "sheet tabelle feuil feuille hoja foglio planilha blad";
const NAMES_OF_NOTES: &str = "notes readme instructions info settings todo license licence";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Columns,
    Rows,
    Sheets,
    /// A row for each word, with its list's title beside it.
    TitledRows,
    Blocks,
    Files,
}

impl Layout {
    /// Those that one file can have.
    pub const ALL: [Self; 5] = [Self::Columns, Self::Rows, Self::Sheets, Self::TitledRows, Self::Blocks];

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Columns => "a column for each list",
            Self::Rows => "a row for each list",
            Self::Sheets => "a sheet for each list",
            Self::TitledRows => "a title and a word in each row",
            Self::Blocks => "blocks under titles",
            Self::Files => "a file for each list",
        }
    }
}

#[derive(Clone, Debug)]
pub struct TitledList {
    pub title: String,
    /// Or why it cannot be read.
    pub list: Result<WordList, Diagnostic>,
    pub hidden_answer: Option<String>,
}

impl TitledList {
    fn new(title: &str, import: Result<Import, Diagnostic>, hidden_answer: Option<String>) -> Self {
        let title = title.trim_matches(['#', '*', '_', '[', ']', '=', ':', ' ', '"']);
        // A book numbers its puzzles itself.
        let title = printable(after_marker(title).unwrap_or(title).trim());
        Self { title, list: import.and_then(Import::into_words), hidden_answer }
    }

    /// From entries whose places leave nothing to guess: each a line, a word and its clue.
    fn of_cells<'a>(
        title: &str,
        entries: impl Iterator<Item = (usize, &'a str, &'a str)>,
        answer: Option<&str>,
    ) -> Self {
        let mut answer = answer.map(str::to_owned);
        let mut rows = Vec::new();
        for (line, word, clue) in entries.filter(|(_, word, clue)| !word.is_empty() || !clue.is_empty()) {
            match labelled_answer(word) {
                Some(own) => answer = Some(own.to_owned()),
                None => rows.push(Row { line, cells: vec![word.into(), clue.into()], ..Row::default() }),
            }
        }
        let told = Overrides {
            title_rows: Some(0),
            header: Some(false),
            note_rows: Some(0),
            words: (!rows.is_empty()).then_some(Words::Column(0)),
            clues: (!rows.is_empty()).then_some(Clues::Column(1)),
            ..Overrides::default()
        };
        Self::new(
            title,
            Sniffed::sheet(Table { rows, joint: " ".into() }, &told).map(Import::of_table),
            answer,
        )
    }

    /// A list that may have a title of its own, in place of this name.
    fn named(name: &str, mut import: Result<Import, Diagnostic>) -> Self {
        let hidden_answer = import.as_mut().ok().and_then(take_answer);
        if let Ok(Import { list, .. }) = &mut import {
            if list.words.first().is_some_and(|first| first.text().eq_ignore_ascii_case(name)) {
                list.title = Some(list.words.remove(0).text().to_owned());
            }
            // Among titled lists, a title is no surprise.
            list.warnings.retain(|warning| {
                list.title.is_none()
                    || warning.hint.as_ref().is_none_or(|hint| !hint.contains("--title-rows"))
            });
        }
        let title = import.as_ref().ok().and_then(|import| import.list.title.clone());
        Self::new(title.as_deref().unwrap_or(name), import, hidden_answer)
    }

    /// A sheet that still has the name that it came with must have its title inside.
    fn of_sheet(sheet: &Sheet, told: &Overrides) -> Self {
        let is_unnamed = is_among(
            &sheet.name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').to_lowercase(),
            UNNAMED_SHEETS,
        );
        let mut import = sheet.table().and_then(|table| Sniffed::sheet(table, told)).map(Import::of_table);
        if let Ok(Import { list, .. }) = &mut import
            && is_unnamed
            && list.title.is_none()
            && list.words.len() > 1
            && told.title_rows.is_none()
        {
            let title = list.title.insert(list.words.remove(0).text().to_owned());
            let message =
                format!("{} is taken as the title, since the sheet has no name of its own.", quoted(title));
            list.warnings.push(Diagnostic::warning(message + " If it is a word, name the sheet."));
        }
        Self::named(&sheet.name, import)
    }

    /// Its problems, each under its name.
    pub fn problems(&self) -> Vec<Diagnostic> {
        let mut problems = match &self.list {
            Ok(list) => list.warnings.clone(),
            Err(problem) => vec![problem.clone()],
        };
        if self.list.as_ref().is_ok_and(|list| list.words.len() == 1) {
            problems.push(Diagnostic::warning("It has only one word, so it may have been misread."));
        }
        problems.into_iter().map(|problem| problem.in_file(quoted(&self.title))).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Lists {
    pub layout: Guess<Layout>,
    pub lists: Vec<TitledList>,
    /// About the whole file.
    pub warnings: Vec<Diagnostic>,
}

impl Lists {
    pub fn read(bytes: &[u8], layout: Option<Layout>, told: &Overrides) -> Result<Self, Diagnostic> {
        limits::check_file_size(bytes.len() as u64)?;
        if archive::is_zip(bytes) {
            let book =
                workbook::read(bytes, &archive::unpack(bytes)?)?.ok_or_else(archive::holds_nothing_known)?;
            return Self::of_workbook(&book, layout, told);
        }
        let decoded = decode(bytes, told.encoding)?;
        let lines = tidy::lines(&decoded.text)?;
        let table = Table::delimited(&lines.content, told.separator.as_ref());
        let mut lists = Self::of_table(table, &with_headings(&lines), layout, told)?;
        lists.warnings.extend(decoded.warnings);
        Ok(lists)
    }

    /// Each with its name, without the suffix.
    pub fn of_files(
        files: impl Iterator<Item = (String, Result<Vec<u8>, Diagnostic>)>,
        told: &Overrides,
    ) -> Self {
        let mut all = Self {
            layout: Guess::new(Layout::Files, "it is a folder"),
            lists: Vec::new(),
            warnings: Vec::new(),
        };
        for (name, bytes) in files {
            if let Some(warning) = as_notes(&name) {
                all.warnings.push(warning);
            } else {
                let import = bytes.and_then(|bytes| Import::read(&bytes, told));
                all.lists.push(TitledList::named(&name, import));
            }
        }
        all
    }

    fn of_workbook(book: &Workbook, layout: Option<Layout>, told: &Overrides) -> Result<Self, Diagnostic> {
        let chosen = book.choose(told.sheet.as_deref())?.value;
        let mut sheets = if told.sheet.is_some() { vec![chosen] } else { book.visible() };
        let mut warnings: Vec<Diagnostic> = sheets.iter().filter_map(|sheet| as_notes(&sheet.name)).collect();
        sheets.retain(|sheet| as_notes(&sheet.name).is_none());
        if sheets.is_empty() {
            sheets.push(chosen);
            warnings.clear();
        }
        let has_many = |sheet: &&Sheet| {
            sheet.table().is_ok_and(|table| plain_layout(&table).is_some() || grids::has_word_columns(&table))
                || blocks::are_plain(&sheet.lines())
        };
        let by_sheet = match layout {
            Some(Layout::Sheets) => Some(Guess::told(Layout::Sheets)),
            None if sheets.len() > 1 && !sheets.iter().all(has_many) => {
                Some(Guess::new(Layout::Sheets, format!("{} have words", counted(sheets.len(), "sheet"))))
            }
            _ => None,
        };
        if let Some(layout) = by_sheet {
            return Ok(Self {
                layout,
                lists: sheets.iter().map(|sheet| TitledList::of_sheet(sheet, told)).collect(),
                warnings,
            });
        }
        let read = |sheet: &Sheet| Self::of_table(sheet.table()?, &sheet.lines(), layout, told);
        let mut all = read(sheets[0])?;
        for sheet in &sheets[1..] {
            let more = read(sheet).map_err(|problem| problem.in_file(quoted(&sheet.name)))?;
            all.lists.extend(more.lists);
            all.warnings.extend(more.warnings);
        }
        all.warnings.extend(warnings);
        Ok(all)
    }

    fn of_table(
        mut table: Table,
        lines: &[Line],
        layout: Option<Layout>,
        told: &Overrides,
    ) -> Result<Self, Diagnostic> {
        let title_rows = told.title_rows.unwrap_or(0);
        table.rows.drain(..title_rows.min(table.rows.len()));
        let lines = &lines[title_rows.min(lines.len())..];
        let guessed =
            || blocks::guess(lines).or_else(|| titled_rows::guess(&table)).or_else(|| grids::guess(&table));
        let layout = layout.map(Guess::told).or_else(guessed).ok_or_else(|| {
            Diagnostic::error("This looks like one list, not many.").with_hint(
                "Put a title above each list and a blank line between them, or name the layout (--layout).",
            )
        })?;
        let mut warnings: Vec<Diagnostic> = layout.doubt.iter().cloned().collect();
        let lists = match layout.value {
            Layout::Columns => grids::by_columns(&table, &mut warnings),
            Layout::Rows => grids::by_rows(&table, &mut warnings),
            Layout::TitledRows => titled_rows::lists(&table, &mut warnings),
            Layout::Blocks => blocks::lists(lines, told, &mut warnings),
            Layout::Sheets | Layout::Files => {
                return Err(Diagnostic::error("This is not a workbook, so it has no sheets."));
            }
        };
        Ok(Self { layout, lists, warnings })
    }

    /// "Read 50 lists, as a column for each list (it has titles in its first row)."
    pub fn summary(&self) -> String {
        let Guess { value, reason, .. } = &self.layout;
        format!("Read {}, as {} ({reason}).", counted(self.lists.len(), "list"), value.in_words())
    }

    pub fn problems(&self) -> Vec<Diagnostic> {
        let mut problems = Vec::new();
        if self.lists.is_empty() {
            problems.push(Diagnostic::error("There is no list in it."));
        }
        problems.extend_from_slice(&self.warnings);
        problems.extend(self.lists.iter().flat_map(TitledList::problems));
        problems
    }

    pub fn is_sound(&self) -> bool {
        self.problems().iter().all(|problem| problem.severity != Severity::Error)
    }
}

/// The layout of a table that can hardly be one list.
fn plain_layout(table: &Table) -> Option<Layout> {
    let guess = titled_rows::guess(table)
        .or_else(|| grids::guess(table).filter(|guess| grids::is_many(table, guess)));
    guess.map(|guess| guess.value)
}

/// A Markdown heading looks like a comment.
fn with_headings(lines: &Lines) -> Cow<'_, [Line]> {
    let mut headings = lines.comments.iter().filter(|comment| comment.text.starts_with('#')).peekable();
    if headings.peek().is_none() {
        return Cow::Borrowed(&lines.content);
    }
    let mut all: Vec<Line> = lines.content.iter().chain(headings).cloned().collect();
    all.sort_by_key(|line| line.number);
    Cow::Owned(all)
}

pub(super) fn has_blocks(lines: &Lines) -> bool {
    blocks::are_plain(&with_headings(lines))
}

/// For a table that is being read as a single list.
pub(super) fn warning_for_one(table: &Table, has_blocks: bool) -> Option<Diagnostic> {
    let layout = if has_blocks { Layout::Blocks } else { plain_layout(table)? };
    let message = format!("This looks like many lists ({}), but is read as one.", layout.in_words());
    Some(Diagnostic::warning(message).with_hint("For a puzzle from each, make a book (--lists)."))
}

/// A warning that a sheet or a file is passed over, if its name says that it is no list.
fn as_notes(name: &str) -> Option<Diagnostic> {
    let is_notes = is_among(&name.to_lowercase().replace(' ', ""), NAMES_OF_NOTES);
    is_notes.then(|| {
        Diagnostic::warning(format!("{} is left out, as notes.", quoted(name)))
            .with_hint("Rename it if it is a list.")
    })
}

/// Takes a labelled hidden answer out of a list that has been read by itself.
fn take_answer(import: &mut Import) -> Option<String> {
    let (line, answer) = import
        .table
        .rows
        .iter()
        .find_map(|row| Some((row.line, labelled_answer(&row.whole())?.to_owned())))?;
    let is_label = |text: &str| labelled_answer(text).is_some() || is_answer_name(text.trim_end_matches(':'));
    import.list.words.retain(|word| !is_label(word.text()));
    import.list.title.take_if(|title| is_label(title));
    import.list.warnings.retain(|warning| warning.line != Some(line));
    Some(answer)
}

fn text_list(title: &str, lines: Vec<Line>, told: &Overrides, answer: Option<String>) -> TitledList {
    let told = Overrides { title_rows: Some(0), ..told.clone() };
    let sniffed = Sniffed::text(Lines { content: lines, comments: Vec::new() }, &told, Setting::Alone);
    TitledList::new(title, sniffed.map(Import::of_table), answer)
}

fn left_out(row: &Row, why: &str) -> Diagnostic {
    Diagnostic::warning(format!("{} is left out as {why}.", quoted(&row.whole()))).at(row.line)
}

fn unused_column(column: usize, header: Option<&Row>) -> Diagnostic {
    let name = header.map(|header| format!(", {},", quoted(header.cell(column)))).unwrap_or_default();
    Diagnostic::warning(format!("Column {}{name} is not used.", column + 1))
}
