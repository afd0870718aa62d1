//! The sheets of an xlsx or ods workbook, with each cell as the sheet shows it.
//! Cells are streamed: one stray cell in a far corner must not cost a sheet's worth of memory.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Style, Xlsx};
use roxmltree::Node;
use ssfmt::{DateSystem, FormatOptions};

use super::archive::Files;
use super::list::{Guess, Row, Table};
use super::tidy::{Line, tidy};
use super::xml;
use crate::model::text::{listed, quoted};
use crate::model::{Diagnostic, limits};

/// What a cell costs beside its text, when a workbook is held to the limit on a file's size.
const BYTES_PER_CELL: u64 = 64;
/// Beside a grid, a wider gap between cells means nothing more than this one.
const WIDEST_GAP: usize = 8;
/// Excel's short date, and date with time, follow the reader's own settings and have no fixed order.
const LOCAL_DATE_FORMATS: [(u32, &str); 2] = [(14, "yyyy-mm-dd"), (22, "yyyy-mm-dd h:mm")];

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    is_hidden: bool,
    /// By row, and then by column.
    cells: BTreeMap<usize, BTreeMap<usize, String>>,
    /// The size so far of the whole workbook.
    bytes: u64,
}

impl Sheet {
    fn insert(&mut self, row: usize, col: usize, text: &str) -> Result<(), Diagnostic> {
        if !text.trim().is_empty() {
            self.bytes += text.len() as u64 + BYTES_PER_CELL;
            limits::check_file_size(self.bytes)?;
            // Two spaces keep a trace of a line break, which may part the words of a list.
            self.cells
                .entry(row)
                .or_default()
                .insert(col, tidy(&text.replace('\n', "  ").replace(['\r', '\t'], " ")));
        }
        Ok(())
    }

    fn cell_count(&self) -> usize {
        self.cells.values().map(BTreeMap::len).sum()
    }

    fn follows_empty_row(&self, row: usize) -> bool {
        row > 0 && !self.cells.contains_key(&(row - 1))
    }

    /// The rows that have anything in them.
    pub fn table(&self) -> Result<Table, Diagnostic> {
        let width = |cells: &BTreeMap<usize, String>| cells.last_key_value().map_or(0, |(col, _)| col + 1);
        limits::check_file_size(
            self.cells.values().map(|cells| width(cells) as u64 * size_of::<String>() as u64).sum(),
        )?;
        let row = |(&row, cells): (&usize, &BTreeMap<usize, String>)| {
            let texts = (0..width(cells)).map(|col| cells.get(&col).cloned().unwrap_or_default());
            Row {
                line: row + 1,
                after_gap: self.follows_empty_row(row),
                cells: texts.collect(),
                ..Row::default()
            }
        };
        Ok(Table { rows: self.cells.iter().map(row).collect(), joint: " ".into() })
    }

    /// The rows with tabs between their cells, which is how grids are looked for.
    pub fn lines(&self) -> Vec<Line> {
        let line = |(&row, cells): (&usize, &BTreeMap<usize, String>)| {
            let mut text = String::new();
            let mut previous = 0;
            for (&col, cell) in cells {
                text += &"\t".repeat((col - previous).min(WIDEST_GAP));
                // Quotes keep a cell whole, whatever punctuation it holds.
                if cell.chars().all(char::is_alphanumeric) {
                    text += cell;
                } else {
                    text += &format!("\"{}\"", cell.replace('"', "\"\""));
                }
                previous = col;
            }
            Line { number: row + 1, text, after_gap: self.follows_empty_row(row) }
        };
        self.cells.iter().map(line).collect()
    }
}

/// The sheets that have anything in them.
pub struct Workbook(Vec<Sheet>);

impl Workbook {
    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|sheet| sheet.name.clone()).collect()
    }

    pub fn visible(&self) -> Vec<&Sheet> {
        self.0.iter().filter(|sheet| !sheet.is_hidden).collect()
    }

    /// The sheet of this name, or else the fullest that is not hidden.
    pub fn choose(&self, told: Option<&str>) -> Result<Guess<&Sheet>, Diagnostic> {
        let choices = || {
            format!("Choose with --sheet among {}.", listed(self.0.iter().map(|sheet| quoted(&sheet.name))))
        };
        if self.0.is_empty() {
            return Err(Diagnostic::error("The workbook is empty."));
        }
        if let Some(name) = told {
            let wanted = name.trim().to_lowercase();
            let Some(sheet) = self.0.iter().find(|sheet| sheet.name.trim().to_lowercase() == wanted) else {
                let message = format!("There is no sheet called {} with anything in it.", quoted(name));
                return Err(Diagnostic::error(message).with_hint(choices()));
            };
            return Ok(Guess::told(sheet));
        }
        let visible = self.visible();
        let Some(&fullest) = visible.iter().rev().max_by_key(|sheet| sheet.cell_count()) else {
            return Err(Diagnostic::error("Only hidden sheets have anything in them.").with_hint(choices()));
        };
        if visible.len() == 1 {
            return Ok(Guess::new(fullest, "no other visible sheet has anything in it"));
        }
        let doubt =
            Diagnostic::warning(format!("Only the fullest sheet, {}, was read.", quoted(&fullest.name)))
                .with_hint(choices() + " For a puzzle from each, make a book (--lists).");
        Ok(Guess { doubt: Some(doubt), ..Guess::new(fullest, "it is the fullest") })
    }
}

/// `None` if the zip is no workbook.
pub fn read(bytes: &[u8], files: &Files) -> Result<Option<Workbook>, Diagnostic> {
    let file = |wanted: &str| {
        files.iter().find(|(name, _)| name == wanted).map(|(_, bytes)| String::from_utf8_lossy(bytes))
    };
    let mut sheets = if file("xl/workbook.xml").is_some() {
        xlsx(bytes)?
    } else if let Some(content) = file("content.xml").filter(|content| content.contains(":spreadsheet>")) {
        ods(&content)?
    } else {
        return Ok(None);
    };
    sheets.retain(|sheet| !sheet.cells.is_empty());
    Ok(Some(Workbook(sheets)))
}

fn xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostic> {
    let damaged = |error| Diagnostic::error(format!("The workbook cannot be read: {error}."));
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let date_system = if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let mut sheets = Vec::new();
    let mut total = 0;
    for about in
        workbook.sheets_metadata().to_vec().into_iter().filter(|about| about.typ == SheetType::WorkSheet)
    {
        let mut cells = workbook.worksheet_cells_reader(&about.name).map_err(damaged)?;
        let is_hidden = about.visible != SheetVisible::Visible;
        let mut sheet = Sheet { name: about.name, is_hidden, bytes: total, ..Sheet::default() };
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, col) = cell.get_position();
            let text = as_shown(&cell.get_value().clone().into(), cells.styles().get(style), &options);
            sheet.insert(row as usize, col as usize, &text)?;
        }
        total = sheet.bytes;
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn as_shown(value: &Data, style: Option<&Style>, options: &FormatOptions) -> String {
    let number = match value {
        Data::Int(number) => *number as f64,
        Data::Float(number) => *number,
        Data::DateTime(serial) => serial.as_f64(),
        Data::Bool(truth) => return truth.to_string().to_uppercase(),
        _ => return value.to_string(),
    };
    let code = style.and_then(|style| style.number_format.as_ref()).map_or("General", |format| {
        let local = LOCAL_DATE_FORMATS.iter().find(|(id, _)| format.format_id == Some(*id));
        local.map_or(&format.format_code, |(_, code)| code)
    });
    // Excel writes a long whole number in full only if its column is wide enough, as it will have been.
    if code == "General" && number.fract() == 0.0 {
        return number.to_string();
    }
    ssfmt::format(number, code, options).unwrap_or_else(|_| number.to_string())
}

/// Read here because calamine expands an ods file's repeated cells before they can be counted.
fn ods(content: &str) -> Result<Vec<Sheet>, Diagnostic> {
    let document = xml::parse(content)?;
    let hides = |style: &Node<'_, '_>| {
        xml::all(*style, "table-properties")
            .any(|properties| xml::attribute(properties, "display") == Some("false"))
    };
    let hiding_styles: Vec<_> = xml::all(document.root(), "style")
        .filter(hides)
        .filter_map(|style| xml::attribute(style, "name"))
        .collect();
    let mut sheets = Vec::new();
    let mut total = 0;
    for table in xml::all(document.root(), "table") {
        let name = xml::attribute(table, "name").unwrap_or_default().to_owned();
        let is_hidden =
            xml::attribute(table, "style-name").is_some_and(|style| hiding_styles.contains(&style));
        let mut sheet = Sheet { name, is_hidden, bytes: total, ..Sheet::default() };
        read_ods_cells(table, &mut sheet)?;
        total = sheet.bytes;
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn read_ods_cells(table: Node<'_, '_>, sheet: &mut Sheet) -> Result<(), Diagnostic> {
    let repeats = |node: Node<'_, '_>, name| {
        xml::attribute(node, name).and_then(|n| n.parse::<u32>().ok()).unwrap_or(1) as usize
    };
    let mut top = 0;
    for row in xml::all(table, "table-row") {
        let rows = repeats(row, "number-rows-repeated");
        let mut left = 0;
        for cell in row.children().filter(Node::is_element) {
            let cols = repeats(cell, "number-columns-repeated");
            let text = ods_text(cell);
            // One empty cell may be repeated to the sheet's far corner.
            if !text.is_empty() {
                for nth in 0..rows.saturating_mul(cols) {
                    sheet.insert(top + nth / cols, left + nth % cols, &text)?;
                }
            }
            left += cols;
        }
        top += rows;
    }
    Ok(())
}

fn ods_text(cell: Node<'_, '_>) -> String {
    let paragraphs = cell.children().filter(|child| child.tag_name().name() == "p");
    let part = |node: Node<'_, '_>| match node.tag_name().name() {
        "p" | "line-break" => "  ".to_owned(),
        "s" | "tab" => " ".to_owned(),
        _ if node.is_text() => node.text().unwrap_or_default().to_owned(),
        _ => String::new(),
    };
    paragraphs.flat_map(|paragraph| paragraph.descendants()).map(part).collect::<String>().trim().to_owned()
}
