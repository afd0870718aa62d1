//! Lists set in balanced columns, flowing on to further pages.

use super::pages::Pages;
use super::{Align, Colour, Figure, Font};

/// A word, a clue or a heading.
pub struct ListItem {
    pub number: String,
    pub text: String,
    pub is_heading: bool,
    pub struck: Option<Colour>,
}

struct Row {
    number: String,
    text: String,
    font: Font,
    height: f32,
    struck: Option<Colour>,
    /// A column should not end after it.
    holds_on: bool,
    is_heading: bool,
}

pub struct Columns {
    rows: Vec<Row>,
    count: usize,
    width: f32,
    gap: f32,
    indent: f32,
}

impl Columns {
    /// Short items get as many columns as their widths allow; sentences get columns of a readable width.
    pub fn new(items: &[ListItem], size: f32, pages: &Pages<'_>) -> Self {
        let (font, fonts, room) = (Font::regular(size, pages.palette.ink), pages.fonts, pages.body().width);
        let (bold, gap) = (Font { bold: true, ..font }, size * 1.2);
        let widest = |width: &dyn Fn(&ListItem) -> f32| items.iter().map(width).fold(0.0, f32::max);
        let indent = widest(&|item| {
            if item.number.is_empty() { 0.0 } else { fonts.width(&item.number, bold) + size * 0.5 }
        })
        .min(room / 3.0);
        let natural = indent
            + widest(&|item| fonts.width(&item.text, if item.is_heading { bold } else { font }))
            + size * 0.3;
        let mean = items.iter().map(|item| item.text.len()).sum::<usize>() / items.len().max(1);
        let readable = size
            * if mean > 60 {
                24.0
            } else if mean > 30 || size > 10.5 {
                15.0
            } else {
                12.5
            };
        let most =
            (((room + gap) / (natural.min(readable) + gap)) as usize).clamp(1, 6).min(items.len().max(1));
        // The fewest columns that are no taller, so that the last one is not left empty.
        let count = items.len().div_ceil(items.len().div_ceil(most).max(1)).max(1);
        let width = (room + gap) / count as f32 - gap;
        let spacing = size
            * if pages.options.large_print {
                0.1
            } else if indent > 0.0 {
                0.22
            } else {
                0.3
            };
        let mut rows = Vec::new();
        for item in items {
            let font = if item.is_heading { bold } else { font };
            let lines = fonts.wrap(&item.text, font, width - if item.is_heading { 0.0 } else { indent });
            let last = lines.len() - 1;
            if let Some(Row { height, .. }) = rows.last_mut().filter(|_| item.is_heading) {
                *height += size * 0.6;
            }
            rows.extend(lines.into_iter().enumerate().map(|(nth, text)| Row {
                number: if nth == 0 {
                    fonts.wrap(&item.number, bold, room / 3.0 - size * 0.4).swap_remove(0)
                } else {
                    String::new()
                },
                text,
                font,
                height: size * 1.2 + if nth == last { spacing } else { 0.0 },
                struck: item.struck,
                holds_on: nth < last && last < 5 || item.is_heading,
                is_heading: item.is_heading,
            }));
        }
        Self { rows, count, width, gap, indent }
    }

    /// The height of the list if it all stands on one page.
    pub fn height(&self) -> f32 {
        self.balanced(&self.rows)
    }

    /// Rows in each column, filling them to a height.
    fn split(&self, mut rows: &[Row], height: f32) -> Vec<usize> {
        let mut take = || {
            let mut used = 0.0;
            let fitting = rows.iter().take_while(|row| {
                used += row.height;
                used <= height + 0.01
            });
            let fitting = fitting.count();
            let whole =
                rows[..fitting].iter().rposition(|row| !row.holds_on).map_or(fitting, |last| last + 1);
            rows = &rows[whole..];
            whole
        };
        (0..self.count).map(|_| take()).collect()
    }

    fn balanced(&self, rows: &[Row]) -> f32 {
        let step = rows.first().map_or(1.0, |row| row.font.size * 0.25);
        let mut height = rows.iter().map(|row| row.height).sum::<f32>() / self.count as f32;
        while self.split(rows, height).iter().sum::<usize>() < rows.len() {
            height += step + height / 400.0;
        }
        height
    }

    pub fn draw(&self, pages: &mut Pages<'_>) {
        let mut rest = &self.rows[..];
        while let Some(first) = rest.first() {
            let is_last =
                |pages: &Pages<'_>| self.split(rest, pages.room()).iter().sum::<usize>() == rest.len();
            if !is_last(pages) {
                pages.need(first.height * 4.0);
            }
            let height = if is_last(pages) { self.balanced(rest).min(pages.room()) } else { pages.room() };
            // Short words leave the columns half empty, so the block is centred by its real width.
            let widest = rest
                .iter()
                .take(400)
                .map(|row| self.indent + pages.fonts.width(&row.text, row.font))
                .fold(0.0, f32::max);
            let inset = if self.indent == 0.0 && rest.len() <= 400 {
                (self.width - widest).max(0.0) / 2.0
            } else {
                0.0
            };
            for (column, count) in self.split(rest, height).into_iter().enumerate() {
                let (x, mut y) = (pages.body().x + inset + column as f32 * (self.width + self.gap), pages.y);
                for row in rest.split_off(..count).unwrap_or_default() {
                    self.draw_row(row, (x, y + row.font.size * 0.6), pages);
                    y += row.height;
                }
            }
            pages.y += height;
        }
    }

    fn draw_row(&self, row: &Row, (left, y): (f32, f32), pages: &mut Pages<'_>) {
        let (x, size) = (left + if row.is_heading { 0.0 } else { self.indent }, row.font.size);
        let start = if pages.right_to_left { Align::Right } else { Align::Left };
        if !row.number.is_empty() {
            pages.add([Font { bold: true, ..row.font }.text(
                &row.number,
                (pages.as_read(x - size * 0.5), y),
                start.mirrored(),
            )]);
        }
        let colour = if row.struck.is_some() { pages.palette.soft_ink } else { row.font.colour };
        pages.add([Font { colour, ..row.font }.text(&row.text, (pages.as_read(x), y), start)]);
        let (from, to) = (
            (pages.as_read(x + size * 0.05), y + size * 0.06),
            (pages.as_read(x + pages.fonts.width(&row.text, row.font)), y + size * 0.06),
        );
        pages.add(row.struck.map(|pen| Figure::Line { from, to }.stroked(pen, size * 0.1)));
    }
}
