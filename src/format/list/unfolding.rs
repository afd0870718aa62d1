//! Lists that are folded to suit a page: tables side by side, and clues on lines of their own.

use super::items::Item;
use super::names::named_columns;
use super::table::{Row, Table};
use crate::model::Diagnostic;

/// A header, or the first of the pairs, stands within so many rows of the top.
const ROWS_SEARCHED: usize = 6;
/// Fewer words than this with a long line under each may be chance.
const FEWEST_PAIRS: usize = 3;
/// So many lines may be a title or a note.
const MOST_UNPAIRED: usize = 2;
/// A line of fewer words than this is a term.
const WORDS_IN_A_PHRASE: usize = 3;
const CLUE_LABELS: [&str; 5] = ["q", "question", "clue", "definition", "meaning"];
const WORD_LABELS: [&str; 4] = ["a", "answer", "word", "term"];

/// Puts the tables of "Word, Clue, Word, Clue" one under another.
pub fn stack_tables(table: &mut Table) -> Option<Diagnostic> {
    let mut top = table.rows.iter().take(ROWS_SEARCHED).enumerate();
    let (at, width) = top.find_map(|(at, row)| Some((at, width_of_repeat(row)?)))?;
    let count = table.rows[at].cells.len().div_ceil(width);
    let body = table.rows.split_off(at + 1);
    table.rows[at].cells.truncate(width);
    for nth in 0..count {
        // A row may run on beyond the header.
        let most = if nth + 1 < count { width } else { usize::MAX };
        let part = |row: &Row| Row {
            cells: row.cells.iter().skip(nth * width).take(most).cloned().collect(),
            typed: None,
            ..*row
        };
        table.rows.extend(body.iter().map(part).filter(|row| row.filled().next().is_some()));
    }
    let message = "The header repeats, so the tables side by side are read as one.";
    Some(Diagnostic::warning(message).at(table.rows[at].line).with_hint("To read one, use --word-column."))
}

/// After how many columns a header starts again.
fn width_of_repeat(header: &Row) -> Option<usize> {
    let named = named_columns(header);
    let words = named.words?;
    let is_same = |a: usize, b: usize| header.cell(a).eq_ignore_ascii_case(header.cell(b));
    let width = (words + 1..header.cells.len()).find(|&column| is_same(column, words))? - words;
    let repeats = (width..header.cells.len()).all(|column| is_same(column, column - width));
    (repeats && named.clues? < width).then_some(width)
}

/// Joins each word to a clue on the line below or above it, if nearly all the lines are such pairs.
pub fn pair_lines(items: &[Item]) -> Option<Vec<Item>> {
    let is_term = |item: &Item| {
        let is_uncut = || !item.text.contains(['\t', ',', ';', '|', ':', '=']);
        words_in(item) < WORDS_IN_A_PHRASE && is_uncut() || after(&WORD_LABELS, item).is_some()
    };
    // This rules most lists out without reading them through.
    if !items.iter().take(ROWS_SEARCHED).any(is_term) {
        return None;
    }
    let is_clue = |item: &Item| words_in(item) >= WORDS_IN_A_PHRASE && after(&WORD_LABELS, item).is_none();
    let in_order = |is_first: &dyn Fn(&Item) -> bool, is_second: &dyn Fn(&Item) -> bool| {
        joined(items, |first, second| {
            is_first(first) && is_second(second) && !(first.is_marked && second.is_marked)
        })
    };
    let is_whole = |paired: &Vec<Item>| {
        let pairs = items.len() - paired.len();
        let ends_in_pair = paired.last().is_some_and(|last| last.text.contains('\n'));
        pairs >= FEWEST_PAIRS && paired.len() - pairs <= MOST_UNPAIRED && ends_in_pair
    };
    // Phrases of three words may alternate with shorter ones in any list.
    let clues: Vec<usize> = items.iter().filter(|item| is_clue(item)).map(words_in).collect();
    if clues.len() * 3 < items.len() || clues.iter().sum::<usize>() <= clues.len() * WORDS_IN_A_PHRASE {
        return None;
    }
    [in_order(&is_term, &is_clue), in_order(&is_clue, &is_term)].into_iter().find(is_whole)
}

/// The items, with a line break between the two of each pair.
pub fn joined(items: &[Item], is_pair: impl Fn(&Item, &Item) -> bool) -> Vec<Item> {
    let unlabelled = |item| after(&WORD_LABELS, item).or(after(&CLUE_LABELS, item)).unwrap_or(&item.text);
    let mut paired = Vec::new();
    let mut rest = items.iter().peekable();
    while let Some(first) = rest.next() {
        paired.push(match rest.next_if(|second| is_pair(first, second)) {
            Some(second) => Item { text: format!("{}\n{}", unlabelled(first), unlabelled(second)), ..*first },
            None => first.clone(),
        });
    }
    paired
}

fn words_in(item: &Item) -> usize {
    item.text.split_whitespace().count()
}

/// The rest of "Answer: otter".
fn after<'t>(labels: &[&str], item: &'t Item) -> Option<&'t str> {
    let (label, rest) = item.text.split_once(':')?;
    labels.iter().any(|known| label.trim().eq_ignore_ascii_case(known)).then_some(rest.trim())
}
