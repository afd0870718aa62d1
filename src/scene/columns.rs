//! Lists set in balanced columns, flowing on to further pages. Two lists never share a column.

use std::ops::Range;

use super::lists::Section;
use super::pages::Pages;
use super::{Align, Area, Figure, Font, Point, ROUNDING};
use crate::model::italics;

const MOST_COLUMNS: usize = 6;
/// In ems: between two columns, between two lists, and the room that a tick box and a heading take.
const COLUMN_GAP: f32 = 1.2;
const LIST_GAP: f32 = 0.8;
const BOX_ROOM: f32 = 1.2;
const HEADING_HEIGHT: f32 = 1.55;
/// In ems: from a number to its text, and from one line of an item to the next.
const NUMBER_GAP: f32 = 0.5;
const ROW_HEIGHT: f32 = 1.2;
/// An item of up to so many lines is never split between columns.
const MOST_LINES_KEPT_WHOLE: usize = 5;
/// A longer list is not measured for centring.
const MOST_ROWS_CENTRED: usize = 400;

/// One list, or Across and Down.
pub struct Lists {
    /// Each across the whole width, one under the other.
    stacked: Vec<Columns>,
    /// Each in columns of its own, if there are enough of those.
    abreast: Option<[Columns; 2]>,
    size: f32,
}

impl Lists {
    pub fn new(sections: &[Section], size: f32, pages: &Pages<'_>) -> Self {
        let (indent, most) = measure(sections, size, pages);
        let columns = |section: &Section, first, count, of| {
            Columns::new(section, Frame { first, count, of, indent, size }, pages)
        };
        let whole_width = |section: &Section| {
            let items = &section.items;
            // The fewest columns that are no taller, so that the last one is not left empty.
            let count = items.len().div_ceil(items.len().div_ceil(most).max(1)).max(1);
            columns(section, 0, count, count)
        };
        let abreast = match sections {
            [across, down] => (1..most)
                .map(|left| [columns(across, 0, left, most), columns(down, left, most - left, most)])
                .min_by(|a, b| tallest(a).total_cmp(&tallest(b))),
            _ => None,
        };
        let mut lists = Self { stacked: sections.iter().map(whole_width).collect(), abreast: None, size };
        let stacked_height = lists.height();
        lists.abreast = abreast.filter(|pair| tallest(pair) <= stacked_height + size * 2.0);
        lists
    }

    /// Their height if they all stand on one page.
    pub fn height(&self) -> f32 {
        if let Some(pair) = &self.abreast {
            return tallest(pair);
        }
        let gaps = self.stacked.len().saturating_sub(1) as f32 * self.size * LIST_GAP;
        self.stacked.iter().map(Columns::height).sum::<f32>() + gaps
    }

    pub fn draw(&self, pages: &mut Pages<'_>) {
        if let Some(pair) = self.abreast.as_ref().filter(|pair| tallest(pair) <= pages.room()) {
            let top = pages.y;
            for list in pair {
                pages.y = top;
                list.draw(pages);
            }
            pages.y = top + tallest(pair);
            return;
        }
        for (nth, list) in self.stacked.iter().enumerate() {
            if nth > 0 {
                pages.y += self.size * LIST_GAP;
            }
            list.draw(pages);
        }
    }
}

fn tallest([first, second]: &[Columns; 2]) -> f32 {
    first.height().max(second.height())
}

/// The room for the numbers, and how many columns there is room for. Short items get as many as their widths
/// allow; sentences get columns of a readable width.
fn measure(sections: &[Section], size: f32, pages: &Pages<'_>) -> (f32, usize) {
    let bold = Font::bold(size, pages.palette.ink);
    let room = pages.body().width;
    let items = || sections.iter().flat_map(|section| &section.items);
    let numbers = items().filter(|item| !item.number.is_empty());
    let indent = numbers
        .map(|item| pages.fonts.width(&item.number, bold) + size * NUMBER_GAP)
        .fold(0.0, f32::max)
        .min(room / 3.0);
    let indent = if items().any(|item| item.has_box) { size * BOX_ROOM } else { indent };
    let widest =
        items().map(|item| pages.fonts.width(&item.text, Font { bold: false, ..bold })).fold(0.0, f32::max);
    let mean_length = items().map(|item| item.text.len()).sum::<usize>() / items().count().max(1);
    let readable_ems = match mean_length {
        61.. => 24.0,
        mean if mean > 30 || size > 10.5 => 15.0,
        _ => 12.5,
    };
    let mut width = (indent + widest + size * 0.3).min(size * readable_ems);
    if let [_, _] = sections {
        width = sections.iter().map(|section| pages.fonts.width(section.heading, bold)).fold(width, f32::max);
    }
    let gap = size * COLUMN_GAP;
    (indent, (((room + gap) / (width + gap)) as usize).clamp(1, MOST_COLUMNS))
}

/// A list takes `count` columns from the `first`, of so many across the page.
#[derive(Clone, Copy)]
struct Frame {
    first: usize,
    count: usize,
    of: usize,
    indent: f32,
    size: f32,
}

struct Row {
    number: String,
    text: String,
    italics: Vec<Range<usize>>,
    height: f32,
    struck: Option<usize>,
    has_box: bool,
    /// A column should not end after it.
    holds_on: bool,
}

/// How many of the first rows make a column of at most this height.
fn one_column(rows: &[Row], height: f32) -> usize {
    let mut used = 0.0;
    let mut count = 0;
    for (nth, row) in rows.iter().enumerate() {
        used += row.height;
        if used > height + ROUNDING {
            break;
        }
        if !row.holds_on {
            count = nth + 1;
        }
    }
    count
}

struct Columns {
    heading: &'static str,
    rows: Vec<Row>,
    frame: Frame,
    width: f32,
    font: Font,
}

impl Columns {
    fn new(section: &Section, frame: Frame, pages: &Pages<'_>) -> Self {
        let size = frame.size;
        let fonts = pages.fonts;
        let room = pages.body().width;
        let font = Font::regular(size, pages.palette.ink);
        let gap = size * COLUMN_GAP;
        let width = (room + gap) / frame.of as f32 - gap;
        let spacing = size
            * match (pages.options.large_print, frame.indent > 0.0) {
                (true, _) => 0.1,
                (false, true) => 0.22,
                (false, false) => 0.3,
            };
        let mut rows = Vec::new();
        for item in &section.items {
            let lines = fonts.wrap(&item.text, font, width - frame.indent);
            let last = lines.len() - 1;
            let mut number =
                fonts.wrap(&item.number, Font { bold: true, ..font }, room / 3.0 - size * 0.4).swap_remove(0);
            let mut end = 0;
            for (nth, text) in lines.into_iter().enumerate() {
                let start = end + item.text[end..].find(&text).unwrap_or(0);
                end = start + text.len();
                rows.push(Row {
                    number: std::mem::take(&mut number),
                    italics: italics::within(&item.italics, start..end),
                    text,
                    height: size * ROW_HEIGHT + if nth == last { spacing } else { 0.0 },
                    struck: item.struck,
                    has_box: item.has_box && nth == 0,
                    holds_on: nth < last && last < MOST_LINES_KEPT_WHOLE,
                });
            }
        }
        Self { heading: section.heading, rows, frame, width, font }
    }

    fn heading_height(&self) -> f32 {
        if self.heading.is_empty() { 0.0 } else { self.font.size * HEADING_HEIGHT }
    }

    fn height(&self) -> f32 {
        self.heading_height() + self.balanced(&self.rows)
    }

    /// Rows in each column, filling them to a height.
    fn split(&self, mut rows: &[Row], height: f32) -> Vec<usize> {
        let mut counts = Vec::new();
        for _ in 0..self.frame.count {
            let count = one_column(rows, height);
            counts.push(count);
            rows = &rows[count..];
        }
        counts
    }

    fn fits(&self, rows: &[Row], height: f32) -> bool {
        self.split(rows, height).iter().sum::<usize>() == rows.len()
    }

    /// About the least height at which the columns hold these rows.
    fn balanced(&self, rows: &[Row]) -> f32 {
        let mut height = rows.iter().map(|row| row.height).sum::<f32>() / self.frame.count as f32;
        while !self.fits(rows, height) {
            // The steps grow with the height, so that a very long list does not take long.
            height += self.font.size * 0.25 + height / 400.0;
        }
        height
    }

    fn left_of(&self, column: usize, pages: &Pages<'_>) -> f32 {
        pages.body().x + (self.frame.first + column) as f32 * (self.width + self.font.size * COLUMN_GAP)
    }

    fn draw(&self, pages: &mut Pages<'_>) {
        // Enough for any whole item, so that a heading always has one under it.
        let some_rows = self.font.size * 1.5 * MOST_LINES_KEPT_WHOLE as f32;
        pages.need(self.height().min(self.heading_height() + some_rows));
        if !self.heading.is_empty() {
            let at = (pages.as_read(self.left_of(0, pages)), pages.y + self.font.size * ROW_HEIGHT / 2.0);
            pages.add([Font { bold: true, ..self.font }.text(self.heading, at, pages.line_start())]);
            pages.y += self.heading_height();
        }
        let mut rest = &self.rows[..];
        while !rest.is_empty() {
            if !self.fits(rest, pages.room()) {
                pages.need(some_rows);
            }
            let height = if self.fits(rest, pages.room()) {
                self.balanced(rest).min(pages.room())
            } else {
                pages.room()
            };
            let inset = self.inset(rest, pages);
            for (column, count) in self.split(rest, height).into_iter().enumerate() {
                let x = self.left_of(column, pages) + inset;
                let mut y = pages.y;
                for row in rest.split_off(..count).unwrap_or_default() {
                    self.draw_row(row, (x, y + self.font.size * ROW_HEIGHT / 2.0), pages);
                    y += row.height;
                }
            }
            pages.y += height;
        }
    }

    /// Short words leave the columns half empty, so a plain list is centred by its real width.
    fn inset(&self, rows: &[Row], pages: &Pages<'_>) -> f32 {
        if self.frame.indent > 0.0 || !self.heading.is_empty() || rows.len() > MOST_ROWS_CENTRED {
            return 0.0;
        }
        let widest = rows.iter().map(|row| pages.fonts.width(&row.text, self.font)).fold(0.0, f32::max);
        (self.width - widest).max(0.0) / 2.0
    }

    fn draw_row(&self, row: &Row, (left, y): Point, pages: &mut Pages<'_>) {
        let x = left + self.frame.indent;
        let size = self.font.size;
        let start = pages.line_start();
        if row.has_box {
            let centre = pages.as_read(left + size * 0.4);
            let area = Area::new(centre, y, 0.0, 0.0).grown(size * 0.36);
            pages.add([Figure::Rectangle { area, radius: size * 0.16 }.stroked(pages.palette.soft_ink, 0.8)]);
        } else if !row.number.is_empty() {
            let at = (pages.as_read(x - size * NUMBER_GAP), y);
            pages.add([Font { bold: true, ..self.font }.text(&row.number, at, start.mirrored())]);
        }
        let colour = if row.struck.is_some() { pages.palette.soft_ink } else { self.font.colour };
        // Scripts that run from the right have no italics.
        let slanted = if start == Align::Left { &row.italics[..] } else { &[] };
        let mut run_start = x;
        for (run, italic) in italics::runs(&row.text, slanted) {
            let font = Font { colour, italic, ..self.font };
            pages.add([font.text(run, (pages.as_read(run_start), y), start)]);
            run_start += pages.fonts.width(run, font);
        }
        if let Some(pen) = row.struck {
            let level = y + size * 0.06;
            let from = (pages.as_read(x + size * 0.05), level);
            let to = (pages.as_read(x + pages.fonts.width(&row.text, self.font)), level);
            pages.add([Figure::Line { from, to }.stroked(pages.palette.pen(pen), size * 0.1)]);
        }
    }
}
