//! The grid, as a table of square cells.

use docx_rs::{
    AlignmentType, HeightRule, LineSpacing, LineSpacingType, Paragraph, Run, Shading, Table,
    TableAlignmentType, TableBorder, TableBorderPosition, TableCell, TableCellBorder,
    TableCellBorderPosition, TableCellMargins, TableLayoutType, TableRow, VAlignType, WidthType,
};
use unicode_width::UnicodeWidthStr;

use super::text::Setter;
use super::{TWIPS_PER_POINT, half_points};
use crate::export::table;
use crate::scene::board::LETTER_SHARE;
use crate::scene::squares::TEXT_ROOM;

/// In twips.
const LARGEST_CELL: usize = 800;
/// Lines are measured in eighths of a point.
const RULE: usize = 6;
const BAR: usize = 20;
/// The shares of a crossword cell's height that its number's line and its letter's take.
const NUMBER_LINE: f32 = 0.3;
const LETTER_LINE: f32 = 0.6;
/// The same for a word search's letter, which has the cell to itself.
const LONE_LINE: f32 = 0.8;
/// A little under its line, as a share of the cell.
const NUMBER_SIZE: f32 = 0.26;
/// Keeps a number off its cell's rules, in twips.
const NUMBER_INSET: i32 = 25;

/// As large as fits the page's width and this height.
pub fn table(setter: &Setter<'_>, height: usize) -> Table {
    let puzzle = setter.game.puzzle();
    let cells = table::cells(setter.game, setter.options);
    let least = if setter.options.large_print {
        (setter.options.smallest_cell() * TWIPS_PER_POINT) as usize
    } else {
        0
    };
    let side = (height / cells.rows()).max(least).min(setter.width / cells.cols()).min(LARGEST_CELL);
    let is_crossword = puzzle.as_crossword().is_some();
    let row = |row: &[table::TableCell]| {
        let cells = row.iter().map(|own| cell(own, side, is_crossword, setter)).collect();
        TableRow::new(cells).row_height(side as f32).height_rule(HeightRule::Exact).cant_split()
    };
    let table = Table::without_borders(cells.lines().map(row).collect())
        .set_grid(vec![side; cells.cols()])
        .width(side * cells.cols(), WidthType::Dxa)
        .layout(TableLayoutType::Fixed)
        .align(TableAlignmentType::Center)
        .margins(TableCellMargins::new().margin(0, 0, 0, 0));
    // A shape is its own frame, and a crossword has its lines.
    if puzzle.as_search().is_none_or(|search| search.grid().values().contains(&None)) {
        return table;
    }
    let sides = [
        TableBorderPosition::Top,
        TableBorderPosition::Left,
        TableBorderPosition::Bottom,
        TableBorderPosition::Right,
    ];
    sides.into_iter().fold(table, |table, side| table.set_border(TableBorder::new(side).size(RULE)))
}

fn cell(own: &table::TableCell, side: usize, is_crossword: bool, setter: &Setter<'_>) -> TableCell {
    let points = side as f32 / TWIPS_PER_POINT;
    let line = |run: Run, size: f32, share: f32| {
        let spacing = LineSpacing::new().line_rule(LineSpacingType::Exact).line((side as f32 * share) as i32);
        Paragraph::new().add_run(run.size(half_points(size))).size(half_points(size)).line_spacing(spacing)
    };
    let share = if is_crossword { LETTER_LINE } else { LONE_LINE };
    let length = own.letter.width().max(1) as f32;
    let size =
        setter.options.type_size(points * LETTER_SHARE).min(points * share).min(points * TEXT_ROOM / length);
    let run = Run::new().add_text(&own.letter);
    let letter = line(if own.is_bold { run.bold() } else { run }, size, share).align(AlignmentType::Center);

    let mut cell = TableCell::new().width(side, WidthType::Dxa);
    if is_crossword {
        let inset = Some(NUMBER_INSET);
        let mut number = line(Run::new().add_text(&own.number), points * NUMBER_SIZE, NUMBER_LINE)
            .indent(inset, None, inset, None);
        if setter.game.puzzle().metadata().is_right_to_left() {
            number = number.align(AlignmentType::Right);
        }
        cell = cell.add_paragraph(number);
    } else {
        cell = cell.vertical_align(VAlignType::Center);
    }
    cell = cell.add_paragraph(letter);
    if let Some(fill) = own.fill {
        cell = cell.shading(Shading::new().fill(fill.in_hex()));
    }
    if !own.is_ruled {
        return cell;
    }
    let sides = [
        (TableCellBorderPosition::Top, own.bar_above),
        (TableCellBorderPosition::Left, own.bar_left),
        (TableCellBorderPosition::Bottom, false),
        (TableCellBorderPosition::Right, false),
    ];
    for (side, is_barred) in sides {
        cell = cell.set_border(TableCellBorder::new(side).size(if is_barred { BAR } else { RULE }));
    }
    cell
}
