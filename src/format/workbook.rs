//! An xlsx or ods sheet as tab-separated text, so that it takes the same path as a saved CSV file.
//! Cells are streamed: one stray cell in a far corner must not cost a sheet's worth of memory.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Xlsx};
use roxmltree::Node;

use super::archive::Files;
use super::{Text, xml};
use crate::model::text::quoted;
use crate::model::{Diagnostic, limits};

/// Wider gaps between cells mean nothing more than this one.
const WIDEST_GAP: usize = 8;

#[derive(Default)]
struct Sheet {
    name: String,
    cells: BTreeMap<(usize, usize), String>,
    bytes: u64,
}

impl Sheet {
    fn insert(&mut self, row: usize, col: usize, text: &str) -> Result<(), Diagnostic> {
        if !text.trim().is_empty() {
            self.bytes += text.len() as u64 + 64;
            limits::check_file_size(self.bytes)?;
            self.cells.insert((row, col), text.replace(['\n', '\r', '\t'], " "));
        }
        Ok(())
    }

    fn to_text(&self) -> String {
        let (mut text, mut at) = (String::new(), (0, 0));
        for (&(row, col), cell) in &self.cells {
            if row > at.0 {
                // Blank rows are kept, so that a message's line is the sheet's row.
                text += &"\n".repeat((row - at.0).min(1 << 20));
                at.1 = 0;
            }
            text += &"\t".repeat((col - at.1).min(WIDEST_GAP));
            // Quotes keep a cell whole, whatever punctuation it holds.
            let plain = cell.chars().all(char::is_alphanumeric);
            text += &if plain { cell.clone() } else { format!("\"{}\"", cell.replace('"', "\"\"")) };
            at = (row, col);
        }
        text
    }
}

/// The fullest sheet; `None` if the zip is no workbook.
pub fn as_text(bytes: &[u8], files: &Files) -> Result<Option<Text>, Diagnostic> {
    let file = |wanted: &str| {
        files.iter().find(|(name, _)| name == wanted).map(|(_, bytes)| String::from_utf8_lossy(bytes))
    };
    let mut sheets = match file("content.xml") {
        _ if file("xl/workbook.xml").is_some() => xlsx(bytes)?,
        Some(content) if content.contains(":spreadsheet>") => ods(&content)?,
        _ => return Ok(None),
    };
    sheets.retain(|sheet| !sheet.cells.is_empty());
    let sheet = sheets.iter().rev().max_by_key(|sheet| sheet.cells.len());
    let sheet = sheet.ok_or_else(|| Diagnostic::error("The workbook is empty."))?;
    let others = Diagnostic::warning(format!("Only the fullest sheet, {}, was read.", quoted(&sheet.name)));
    Ok(Some(Text {
        text: sheet.to_text(),
        warnings: (sheets.len() > 1).then_some(others).into_iter().collect(),
    }))
}

fn xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostic> {
    let damaged = |error| Diagnostic::error(format!("The workbook cannot be read: {error}."));
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut total) = (Vec::new(), 0);
    for about in workbook.sheets_metadata().to_vec() {
        if about.visible != SheetVisible::Visible || about.typ != calamine::SheetType::WorkSheet {
            continue;
        }
        let mut cells = workbook.worksheet_cells_reader(&about.name).map_err(damaged)?;
        let mut sheet = Sheet { name: about.name, bytes: total, ..Sheet::default() };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, col) = cell.get_position();
            sheet.insert(row as usize, col as usize, &Data::from(cell.get_value().clone()).to_string())?;
        }
        total = sheet.bytes;
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Read here because calamine expands an ods file's repeated cells before they can be counted.
fn ods(content: &str) -> Result<Vec<Sheet>, Diagnostic> {
    let document = xml::parse(content)?;
    let repeats = |node: Node<'_, '_>, name| {
        xml::attribute(node, name).and_then(|n| n.parse::<u32>().ok()).unwrap_or(1) as usize
    };
    let (mut sheets, mut total) = (Vec::new(), 0);
    for table in xml::all(document.root(), "table") {
        let name = xml::attribute(table, "name").unwrap_or_default().to_owned();
        let (mut sheet, mut top) = (Sheet { name, bytes: total, ..Sheet::default() }, 0);
        for row in xml::all(table, "table-row") {
            let (rows, mut left) = (repeats(row, "number-rows-repeated"), 0);
            for cell in row.children().filter(Node::is_element) {
                let (cols, text) = (repeats(cell, "number-columns-repeated"), ods_text(cell));
                for nth in 0..if text.trim().is_empty() { 0 } else { rows.saturating_mul(cols) } {
                    sheet.insert(top + nth / cols, left + nth % cols, &text)?;
                }
                left += cols;
            }
            top += rows;
        }
        total = sheet.bytes;
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn ods_text(cell: Node<'_, '_>) -> String {
    let paragraphs = cell.children().filter(|child| child.tag_name().name() == "p");
    let part = |node: Node<'_, '_>| match node.tag_name().name() {
        "p" | "s" | "tab" | "line-break" => " ".to_owned(),
        _ => node.text().filter(|_| node.is_text()).unwrap_or_default().to_owned(),
    };
    paragraphs.flat_map(|paragraph| paragraph.descendants()).map(part).collect::<String>().trim().to_owned()
}
