//! Gives each line around a grid its role: a title, a note, the size, a count, or words.

use super::grid_block::Block;
use super::side::Side;
use crate::format::line_kinds::{bare, is_filler, is_flag, measures};
use crate::format::list::labelled_title;
use crate::format::tidy::Line;
use crate::model::{Diagnostic, Word};

/// A number from a size or a count, with the line that it stands on.
#[derive(Clone)]
pub struct Number {
    pub value: usize,
    pub line: Line,
}

#[derive(Default)]
pub struct Roles {
    pub title: String,
    /// Prose above the grid, after the title.
    pub preamble: Vec<Line>,
    pub size: Vec<Number>,
    pub count: Option<Number>,
    pub words: Vec<(usize, Word)>,
    /// What follows the words and is not more of them.
    pub notes: Vec<Line>,
    /// The first line of text that has no use: an answer key, or words on the wrong side of the grid.
    pub unused: Option<Line>,
}

impl Roles {
    pub fn assign(lines: &[Line], block: &Block) -> Result<Self, Diagnostic> {
        let grid = &block.grid;
        let above = &lines[..block.lines.start];
        let below = [&lines[block.lines.end..], &block.beside[..]].concat();
        let is_about_size = |line: &&Line| measures(&line.text).is_some() || is_filler(&line.text);
        let (above, header) =
            above.split_at(above.len() - above.iter().rev().take_while(is_about_size).count());
        let before = Side::read(above, grid)?;
        let after = Side::read(&below, grid)?;
        let words_come_first = before.found > after.found && (before.found > 1 || after.words.is_empty());

        let mut roles = Self { size: numbers(header, grid.cols()), ..Self::default() };
        let list = if words_come_first {
            roles.title.clone_from(&before.title);
            if !after.words.is_empty() {
                roles.unused = below.first().cloned();
            }
            before
        } else {
            roles.take_title(above);
            after
        };
        if roles.size.is_empty() {
            // Away from the grid, a number is its size only if it is right.
            roles.size = numbers(if words_come_first { list.lead } else { above }, grid.cols());
            roles.size.retain(|number| [grid.rows(), grid.cols()].contains(&number.value));
        }
        let lead_is_size = words_come_first && roles.size.len() == 2 && list.lead.len() == 1;
        if !lead_is_size {
            roles.count = numbers(list.lead, grid.cols()).pop();
        }
        roles.unused = roles.unused.or(list.key.first().cloned());
        Ok(Self { words: list.words, notes: list.notes.to_vec(), ..roles })
    }

    fn take_title(&mut self, above: &[Line]) {
        let mut prose = above.iter().filter(|line| !is_flag(&line.text) && measures(&line.text).is_none());
        let title = prose.next().map(|line| bare(&line.text)).unwrap_or_default();
        self.title = labelled_title(&title).unwrap_or(&title).to_owned();
        self.preamble = prose.cloned().collect();
    }
}

/// The numbers of any sizes and counts among the lines. "1 2 3" over three columns only labels them.
fn numbers(lines: &[Line], columns: usize) -> Vec<Number> {
    let is_size = |numbers: &Vec<usize>| match numbers.len() {
        ..=2 => true,
        3 => columns != 3 || !numbers.is_sorted(),
        _ => false,
    };
    let of_line = |line: &Line| -> Vec<Number> {
        let values = measures(&line.text).filter(is_size).unwrap_or_default();
        values.into_iter().map(|value| Number { value, line: line.clone() }).collect()
    };
    lines.iter().flat_map(of_line).collect()
}
