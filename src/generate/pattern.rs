use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use crate::model::text::{counted, quoted};
use crate::model::{Cell, Diagnostic, Entry, Grid, Letter, Square, numbering};

/// Larger grids have more slots than a bounded search can fill.
const MAX_PATTERN_SIDE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Block,
    Open,
    Fixed(Letter),
}

impl Tile {
    fn read(symbol: &str) -> Result<Self, Diagnostic> {
        match (symbol, Letter::new(symbol).filter(Letter::belongs_in_words)) {
            ("." | "_" | "-" | "?", _) => Ok(Self::Open),
            ("#", _) => Ok(Self::Block),
            (_, Some(letter)) => Ok(Self::Fixed(letter)),
            _ => Err(Diagnostic::error(format!("{} has no meaning in a pattern.", quoted(symbol)))
                .with_hint("Use . for an open cell, # for a block, or a letter.")),
        }
    }
}

/// A crossword grid waiting to be filled. As text, `.` is open, `#` is a block, and letters are fixed.
///
/// ```
/// let pattern: wordloom::Pattern = "#...\n.A..\n...#".parse()?;
/// # Ok::<(), wordloom::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(pub(crate) Grid<Tile>);

impl Pattern {
    /// As [`FromStr`] reads it.
    pub(super) fn text(&self) -> String {
        let symbol = |tile: &Tile| match tile {
            Tile::Block => "#".to_owned(),
            Tile::Open => ".".to_owned(),
            Tile::Fixed(letter) => letter.to_string(),
        };
        self.0.lines().map(|row| row.iter().map(symbol).collect::<String>() + "\n").collect()
    }

    pub(super) fn slots(&self) -> Vec<Entry> {
        let cell =
            |tile: &Tile| if *tile == Tile::Block { Cell::Block } else { Cell::Open(Square::default()) };
        numbering::standard_entries(&self.0.map(cell))
    }

    /// "17 Across (Q..Z.)", with this for an empty cell.
    pub(super) fn describe(&self, slot: &Entry, blank: char) -> String {
        let letter =
            |&pos| if let Tile::Fixed(letter) = self.0[pos] { letter.to_string() } else { blank.into() };
        format!("{} ({})", slot.name(), slot.cells.iter().map(letter).collect::<String>())
    }
}

impl FromStr for Pattern {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let mut rows: Vec<Vec<Tile>> = Vec::new();
        for (line, content) in (1..).zip(text.lines()).filter(|(_, content)| !content.trim().is_empty()) {
            let tile = |symbol| Tile::read(symbol).map_err(|problem| problem.at(line));
            let symbols = content.graphemes(true).filter(|symbol| !symbol.trim().is_empty());
            let row: Vec<Tile> = symbols.take(MAX_PATTERN_SIDE + 1).map(tile).collect::<Result<_, _>>()?;
            if row.len() > MAX_PATTERN_SIDE || rows.len() == MAX_PATTERN_SIDE {
                return Err(Diagnostic::error(format!(
                    "A pattern has at most {MAX_PATTERN_SIDE} cells a side."
                ))
                .at(line));
            }
            if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                let message = format!(
                    "This row has {}, but the first has {}.",
                    counted(row.len(), "cell"),
                    first.len()
                );
                return Err(Diagnostic::error(message).at(line));
            }
            rows.push(row);
        }
        let cols = rows.first().ok_or_else(|| Diagnostic::error("The pattern is empty."))?.len();
        Ok(Self(Grid::from_fn(rows.len(), cols, |pos| rows[pos.row][pos.col])))
    }
}
