//! Works out what the lines around the grid are: a title, a size, a count and the words.

use super::grid_block::{self, Block};
use super::line_kinds::{bare, is_flag, is_heading, measures};
use super::tidy::Line;
use super::validate;
use super::word_list::{self, Context};
use crate::format::Opened;
use crate::model::occurrences::Occurrences;
use crate::model::text::{counted, quoted};
use crate::model::{Diagnostic, Grid, Letter, Metadata, Puzzle, Remedy, Word, limits};

type Listed = Vec<(Option<usize>, Word)>;
/// A number from a header or a count, with the line that it stands on.
type Number<'a> = (usize, &'a Line);

pub fn recognise(lines: &[Line]) -> Result<Opened, Diagnostic> {
    let Some(Block { lines: at, grid, beside }) = grid_block::find(lines)? else {
        return Err(no_grid(lines));
    };
    let (above, below) = (&lines[..at.start], [&lines[at.end..], &beside[..]].concat());
    let is_digits = grid
        .values()
        .iter()
        .flatten()
        .all(|letter| letter.as_str().starts_with(|c: char| c.is_ascii_digit()));
    let header_length =
        above.iter().rev().take_while(|line| measures(&line.text).is_some() || is_filler(line)).count();
    let mut header = numbers(&above[above.len() - header_length..], &grid);
    if let [(rows, line), (cols, _), ..] = header[..] {
        limits::check_size(rows, cols).map_err(|error| error.at(line.number))?;
    }

    let mut warnings = Vec::new();
    let after = Side::read(&below, &grid, is_digits)?;
    let before = Side::read(&above[..above.len() - header_length], &grid, false)?;
    let words_first = before.found > after.found && (before.found > 1 || after.words.is_empty());
    let (list, other) = if words_first { (before, after) } else { (after, before) };
    let metadata = if words_first {
        let ignored = other.lines.first().filter(|_| !other.words.is_empty());
        warnings.extend(
            ignored.map(|line| Diagnostic::warning("The text below the grid was left out.").at(line.number)),
        );
        Metadata::titled(&list.title)
    } else {
        let mut prose = other
            .lines
            .iter()
            .filter(|line| !is_flag(&line.text) && measures(&line.text).is_none())
            .map(|line| bare(&line.text));
        let title = prose.next().unwrap_or_default();
        let title = title
            .split_once(':')
            .filter(|(key, _)| key.eq_ignore_ascii_case("title"))
            .map_or(&*title, |(_, rest)| rest);
        Metadata::new(title, "", "", &prose.collect::<Vec<_>>().join("\n"))
    };
    if header.is_empty() {
        header =
            if words_first { numbers(&list.lines[..list.lead], &grid) } else { numbers(other.lines, &grid) };
        header.retain(|&(number, _)| number == grid.rows() || number == grid.cols());
    }
    let last_line = lines[at.end - 1].number;
    if list.words.is_empty() {
        return Err(no_words(&header, &grid, last_line));
    }
    warnings.extend(check_header(&header, &grid, list.words.len()));
    let count = numbers(&list.lines[..list.lead], &grid)
        .pop()
        .filter(|_| !words_first || header.len() != 2 || list.lead > 1);
    if let Some((count, line)) = count.filter(|&(count, _)| count != list.words.len()) {
        let hint = if count > list.words.len() {
            "The file may have been cut short."
        } else {
            "All of them are used."
        };
        let message =
            format!("The count is {count}, but the list has {}.", counted(list.words.len(), "word"));
        warnings.push(Diagnostic::warning(message).at(line.number).with_hint(hint));
    }
    warnings.extend(list.warnings);
    let search = validate::word_search(metadata, grid, list.words, &mut warnings)?;
    Ok(Opened::new(Puzzle::WordSearch(search), warnings))
}

/// A label or a flag, which says nothing about the puzzle.
fn is_filler(line: &Line) -> bool {
    let text = bare(&line.text);
    is_flag(&text)
        || text.ends_with(':')
        || ["grid", "puzzle", "letters", "board"].contains(&text.to_lowercase().as_str())
}

fn numbers<'a>(lines: &'a [Line], grid: &Grid<Option<Letter>>) -> Vec<Number<'a>> {
    let of_line = |line: &'a Line| {
        let numbers = measures(&line.text).filter(|numbers| {
            numbers.len() <= 3 && !(numbers.len() == 3 && grid.cols() == 3 && numbers.is_sorted())
        });
        numbers.into_iter().flatten().map(move |number| (number, line))
    };
    lines.iter().flat_map(of_line).collect()
}

/// The lines on one side of the grid, read as a word list.
struct Side<'a> {
    lines: &'a [Line],
    /// How many lines come before the words: a count, and labels before it.
    lead: usize,
    title: String,
    words: Listed,
    /// How many of the words stand in the grid.
    found: usize,
    warnings: Vec<Diagnostic>,
}

impl<'a> Side<'a> {
    fn read(lines: &'a [Line], grid: &Grid<Option<Letter>>, is_digits: bool) -> Result<Self, Diagnostic> {
        let is_count = |(at, line): (usize, &Line)| {
            measures(&line.text).is_some_and(|numbers| !is_digits || at == 0 && numbers == [lines.len() - 1])
        };
        let is_word = |line: &Line| Word::new(&line.text).is_ok_and(|word| standing(grid, &[&word])[0]);
        let lead = lines.iter().take(4).enumerate().rposition(is_count).map_or(0, |at| at + 1);
        let lead = if lines[..lead]
            .iter()
            .any(|line| measures(&line.text).is_none() && !is_flag(&line.text) && is_word(line))
        {
            0
        } else {
            lead
        };
        let list = word_list::recognise(&lines[lead..], Context::Puzzle { is_digits })?;
        let title = lines[..lead]
            .iter()
            .find(|line| measures(&line.text).is_none() && !is_filler(line))
            .map(|line| bare(&line.text));
        let mut side = Self {
            lines,
            lead,
            title: title.or(list.title).unwrap_or_default(),
            words: Vec::new(),
            found: 0,
            warnings: list.warnings,
        };

        // The grid settles what the list alone cannot: whether a line is a label, a phrase or several words.
        let stands = standing(grid, &list.words.iter().map(|(_, word)| word).collect::<Vec<_>>());
        let parts: Vec<Vec<Word>> = list
            .words
            .iter()
            .zip(&stands)
            .map(|((_, word), &stands)| {
                word.text()
                    .split(' ')
                    .filter(|_| !stands && word.text().contains(' '))
                    .filter_map(|part| Word::new(part).ok())
                    .collect()
            })
            .collect();
        limits::check_word_count(parts.iter().map(Vec::len).sum())?;
        let mut parts_stand = standing(grid, &parts.iter().flatten().collect::<Vec<_>>()).into_iter();
        let count = list.words.len();
        let counted_right = numbers(&lines[..lead], grid).last().is_some_and(|&(number, _)| number == count);
        for (nth, (((line, word), stands), parts)) in
            list.words.into_iter().zip(stands).zip(parts).enumerate()
        {
            let parts_found = parts_stand.by_ref().take(parts.len()).filter(|&stands| stands).count();
            let part_count = parts.len();
            let is_label = is_heading(word.text()) || is_flag(word.text());
            let stands_apart = nth == 0
                && count > 2
                && lines.get(lead + 1).is_some_and(|next| next.after_gap && next.number > line);
            if stands || counted_right {
                side.found += usize::from(stands);
                side.words.push((Some(line), word));
            } else if parts_found * 2 > parts.len() && !is_label {
                side.found += parts_found;
                let is_joint = |part: &Word| parts_found < part_count && part.text() == "and";
                side.words
                    .extend(parts.into_iter().filter(|part| !is_joint(part)).map(|part| (Some(line), part)));
            } else if stands_apart && !is_label && side.title.is_empty() {
                word.text().clone_into(&mut side.title);
            } else if !(is_label && (nth < 2 || nth + 1 == count)) {
                side.words.push((Some(line), word));
            }
        }
        Ok(side)
    }
}

/// Which of the words are in the grid, accents aside.
fn standing(grid: &Grid<Option<Letter>>, words: &[&Word]) -> Vec<bool> {
    if words.is_empty() {
        return Vec::new();
    }
    let bare: Vec<Vec<Letter>> =
        words.iter().map(|word| word.letters().iter().map(|letter| letter.bare()).collect()).collect();
    let found = Occurrences::scan(
        &grid.map(|cell| cell.map(Letter::bare)),
        &bare.iter().map(Vec::as_slice).collect::<Vec<_>>(),
    );
    (0..words.len()).map(|word| found.as_ref().is_ok_and(|found| found.all(word).next().is_some())).collect()
}

fn check_header(header: &[Number<'_>], grid: &Grid<Option<Letter>>, words: usize) -> Option<Diagnostic> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let actual =
        format!("The grid is read as it stands: {} of {}.", counted(rows, "row"), counted(cols, "letter"));
    let &(_, line) = header.first()?;
    let message = match header.iter().map(|&(number, _)| number).collect::<Vec<_>>()[..] {
        [side] if [rows, cols, words].contains(&side) => return None,
        [a, b, ..] if (a, b) == (rows, cols) || (a, b) == (rows, words) && rows == cols => return None,
        [a, b, ..] if (b, a) == (rows, cols) => {
            let lower = line.text.to_lowercase();
            if lower.contains("col") || lower.contains("width") {
                return None;
            }
            "The width comes before the height.".to_owned()
        }
        _ => format!("The size {} does not match the grid.", quoted(&bare(&line.text))),
    };
    Some(Diagnostic::warning(message).at(line.number).with_hint(actual))
}

fn no_words(header: &[Number<'_>], grid: &Grid<Option<Letter>>, last_line: usize) -> Diagnostic {
    let promised = match header {
        [(rows, _), (cols, _), ..] if *cols == grid.cols() => *rows,
        [(cols, _), (rows, _), ..] if *cols == grid.cols() => *rows,
        _ => 0,
    };
    if promised > grid.rows() {
        return Diagnostic::error(format!(
            "The file is cut short: it ends after {} of {promised} rows.",
            grid.rows()
        ))
        .at(last_line)
        .with_hint("Add the other rows and the words.");
    }
    Diagnostic::error("The grid has no words to find; the file may have been cut short.")
        .at(last_line)
        .with_hint("List the words below the grid, one on each line.")
        .with_remedy(Remedy::SupplyWords)
}

fn no_grid(lines: &[Line]) -> Diagnostic {
    let Some(first) = lines.first() else {
        return Diagnostic::error("The file is empty but for comments and rules.");
    };
    if let Some([rows, cols]) = measures(&first.text).as_deref() {
        let missing = Diagnostic::error("No grid follows the size; the file may have been cut short.")
            .with_hint("Add a line of letters for each row.");
        return limits::check_size(*rows, *cols).err().unwrap_or(missing).at(first.number);
    }
    Diagnostic::error("There is no grid of letters here; it looks like a word list.")
        .at(first.number)
        .with_hint("Make a puzzle from it, or add a grid above the words.")
        .with_remedy(Remedy::MakePuzzle)
}
