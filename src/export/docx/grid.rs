//! The grid, as a table of square cells.

use docx_rs::{
    AlignmentType, HeightRule, LineSpacing, LineSpacingType, Paragraph, Run, Shading, Table,
    TableAlignmentType, TableBorder, TableBorderPosition, TableCell, TableCellBorder,
    TableCellBorderPosition, TableCellMargins, TableLayoutType, TableRow, VAlignType, WidthType,
};

use super::text::Setter;
use super::{TWIPS_PER_POINT, half_points};
use crate::export::table;
use crate::scene::board::LETTER_SHARE;

const LARGEST_CELL: usize = 800;
/// Lines are measured in eighths of a point.
const RULE: usize = 6;
const BAR: usize = 20;
/// The shares of a crossword cell's height that its number's line and its letter's take.
const NUMBER_LINE: f32 = 0.3;
const LETTER_LINE: f32 = 0.6;
/// The same for a word search's letter, which has the cell to itself.
const LONE_LINE: f32 = 0.8;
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
    let line = |text: &str, size: f32, share: f32| {
        let run = Run::new().add_text(text).size(half_points(size));
        let spacing = LineSpacing::new().line_rule(LineSpacingType::Exact).line((side as f32 * share) as i32);
        let run = if own.is_bold && share > NUMBER_LINE { run.bold() } else { run };
        Paragraph::new().add_run(run).size(half_points(size)).line_spacing(spacing)
    };
    let letters = unicode_width::UnicodeWidthStr::width(own.letter.as_str()) as f32;
    let size = setter
        .options
        .type_size(points * LETTER_SHARE)
        .min(points * LONE_LINE)
        .min(points * 1.1 / letters.max(1.0));
    let mut cell = TableCell::new().width(side, WidthType::Dxa);
    cell = if is_crossword {
        let number = line(&own.number, points * 0.26, NUMBER_LINE).indent(
            Some(NUMBER_INSET),
            None,
            Some(NUMBER_INSET),
            None,
        );
        let is_mirrored = setter.game.puzzle().metadata().is_right_to_left();
        cell.add_paragraph(if is_mirrored { number.align(AlignmentType::Right) } else { number })
            .add_paragraph(
                line(&own.letter, size.min(points * LETTER_LINE), LETTER_LINE).align(AlignmentType::Center),
            )
    } else {
        cell.vertical_align(VAlignType::Center)
            .add_paragraph(line(&own.letter, size, LONE_LINE).align(AlignmentType::Center))
    };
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
