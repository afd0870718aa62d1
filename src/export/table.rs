//! A grid as a table of cells, for Word files and the clipboard.

use std::collections::HashSet;

use crate::game::Game;
use crate::model::{Grid, Pos, Puzzle};
use crate::scene::palette::hex;
use crate::scene::squares::GAP_TINT;
use crate::scene::{Colour, PrintOptions};

/// Behind the letters of found words, since a table has no capsules.
const FOUND: Colour = hex(0xd0d0d0);
/// A table's cell cannot hold a circle.
const CIRCLED: Colour = hex(0xe2e2e2);
/// In points.
const PASTED_CELL: usize = 26;

#[derive(Default)]
pub struct TableCell {
    pub number: String,
    pub letter: String,
    pub is_bold: bool,
    pub fill: Option<Colour>,
    pub is_ruled: bool,
    /// A barred grid's heavy lines.
    pub bar_above: bool,
    pub bar_left: bool,
}

impl TableCell {
    fn in_text(&self) -> &str {
        // A filled cell that can hold a letter is always bold.
        let is_block = self.fill.is_some() && !self.is_bold;
        if is_block {
            "#"
        } else if self.letter.is_empty() {
            &self.number
        } else {
            &self.letter
        }
    }
}

pub fn cells(game: &Game, options: &PrintOptions) -> Grid<TableCell> {
    let puzzle = game.puzzle();
    let palette = options.palette();
    let cased = |text: &str| options.cased(text, puzzle.language());
    let (rows, cols) = puzzle.size();
    match puzzle {
        Puzzle::WordSearch(search) => {
            let found: HashSet<Pos> =
                game.progress().finds.iter().flat_map(|find| find.span.cells()).collect();
            Grid::from_fn(rows, cols, |pos| TableCell {
                letter: search.grid()[pos].map(|letter| cased(letter.as_str())).unwrap_or_default(),
                is_bold: found.contains(&pos),
                fill: found.contains(&pos).then_some(FOUND),
                ..TableCell::default()
            })
        }
        Puzzle::Crossword(crossword) => {
            let is_drawn = crossword.drawn_cells();
            let enclosed: HashSet<Pos> = crossword.enclosed_gaps().into_iter().collect();
            Grid::from_fn(rows, cols, |pos| match crossword.square(pos) {
                Some(square) => TableCell {
                    number: square.number.clone(),
                    letter: cased(game.text_at(pos)),
                    is_bold: true,
                    fill: square
                        .shade
                        .map(|shade| palette.shaded_square(shade))
                        .or(square.circled.then_some(CIRCLED)),
                    is_ruled: true,
                    bar_above: square.bar_above,
                    bar_left: square.bar_left,
                },
                None if is_drawn(pos) => {
                    TableCell { fill: Some(palette.block), is_ruled: true, ..TableCell::default() }
                }
                None => TableCell {
                    fill: enclosed.contains(&pos).then(|| palette.block.over(palette.card, GAP_TINT)),
                    ..TableCell::default()
                },
            })
        }
    }
}

/// For programs that paste HTML, and for those that paste only text.
pub struct Clipping {
    pub html: String,
    pub text: String,
}

pub fn clipping(game: &Game, options: &PrintOptions) -> Clipping {
    let cells = cells(game, options);
    let is_crossword = game.puzzle().as_crossword().is_some();
    let in_html = |cell: &TableCell| {
        let number = html_escape::encode_text(&cell.number);
        let letter = html_escape::encode_text(&cell.letter);
        let border = if cell.is_ruled { "border:1px solid #000;" } else { "" };
        let fill = cell.fill.map(|fill| format!("background:#{};", fill.in_hex())).unwrap_or_default();
        let (place, contents) = if is_crossword {
            ("vertical-align:top", format!(r#"<sup style="font-size:7pt">{number}</sup>{letter}"#))
        } else {
            ("text-align:center", letter.into_owned())
        };
        format!(
            r#"<td style="width:{PASTED_CELL}pt;height:{PASTED_CELL}pt;padding:0;{border}{fill}{place}">{contents}</td>"#
        )
    };
    let row = |row: &[TableCell]| format!("<tr>{}</tr>", row.iter().map(in_html).collect::<String>());
    let rows: String = cells.lines().map(row).collect();
    Clipping {
        html: format!(
            r#"<meta charset="utf-8"><table style="border-collapse:collapse;font:14pt Arial,sans-serif">{rows}</table>"#
        ),
        text: cells
            .lines()
            .map(|row| row.iter().map(TableCell::in_text).collect::<Vec<_>>().join("\t") + "\n")
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clipping_has_a_cell_for_each_letter_in_html_and_in_text() {
        let game = Game::new("2 3\nC A T\nX Y Z\n1\ncat".parse().unwrap());
        let Clipping { html, text } =
            clipping(&game, &PrintOptions { lower_case: true, ..PrintOptions::default() });
        assert_eq!(text, "c\ta\tt\nx\ty\tz\n");
        assert_eq!((html.matches("<tr>").count(), html.matches("<td ").count()), (2, 6));
    }
}
