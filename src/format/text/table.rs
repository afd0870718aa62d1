//! A list's lines as rows of cells, and which columns hold the words and the clues.

use super::items::{is_number, without_bullet};
use super::line_kinds::{bare, is_heading};
use super::tidy::{Line, Splitter};
use crate::model::{Diagnostic, limits};

/// What may stand between words, or between a word and its clue.
pub const SEPARATORS: [&str; 10] = ["\t", ";", ",", "|", "  ", ":", "- ", "– ", "—", "="];
/// Those that only ever lead to a clue. One list may mix them.
const CLUE_MARKS: &[&str] = SEPARATORS.split_at(5).1;
const WORD_COLUMNS: &str =
    "word answer term entry solution vocabulary spelling wort lösung mot palabra слово";
const CLUE_COLUMNS: &str =
    "clue definition hint meaning question description hinweis frage définition indice pista definición";

pub struct Row {
    pub line: usize,
    pub after_gap: bool,
    pub has_bullet: bool,
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    fn column_named(&self, names: &str) -> Option<usize> {
        let is_name =
            |part: &str| names.split(' ').any(|name| part == name || part.strip_suffix('s') == Some(name));
        self.cells
            .iter()
            .position(|cell| cell.len() < 24 && cell.to_lowercase().split([' ', '_', '(']).any(is_name))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Columns {
    AllWords,
    /// A row with more than `width` cells has unquoted separators in its last column.
    Table {
        word: usize,
        clue: Option<usize>,
        width: usize,
    },
    /// Two single words on each row: a word and its clue, or two words.
    Doubtful,
}

pub const WORD_THEN_CLUE: Columns = Columns::Table { word: 0, clue: Some(1), width: 2 };

/// The separator that comes first on the most lines, outside quotes.
pub fn choose_separator(lines: &[Line]) -> Option<&'static str> {
    let mut votes = [0; SEPARATORS.len()];
    for line in lines {
        let unquoted = without_bullet(&line.text).split('"').step_by(2).collect::<Vec<_>>().join("_");
        // A tab always wins, and padding beside a real separator is not one itself.
        let rank =
            |(which, mark): (usize, &&str)| Some((*mark == "  ", *mark != "\t", unquoted.find(mark)?, which));
        SEPARATORS
            .iter()
            .enumerate()
            .filter_map(rank)
            .min()
            .into_iter()
            .for_each(|(.., which)| votes[which] += 1);
    }
    let best = (0..votes.len()).rev().max_by_key(|&which| votes[which]).filter(|&which| votes[which] > 0);
    // "OTTER Playful swimmer", as crossword programs write it.
    let shouts = |line: &Line| {
        let lower = |text: &str| text.contains(char::is_lowercase);
        let parts = without_bullet(&line.text).split_once(' ');
        parts.is_some_and(|(word, clue)| {
            word.len() > 1
                && word.chars().all(char::is_uppercase)
                && lower(clue)
                && clue.starts_with(char::is_alphanumeric)
        })
    };
    if lines.len() > 1 && lines.iter().all(shouts) { Some(" ") } else { best.map(|which| SEPARATORS[which]) }
}

pub fn rows(lines: &[Line], separator: Option<&str>) -> Result<Vec<Row>, Diagnostic> {
    let mut splitter =
        separator.filter(|mark| "\t;,|".contains(mark)).map(|mark| Splitter::new(mark.as_bytes()[0]));
    // Bare numbers are numbering only if they count up.
    let leads = |(line, number): (&Line, usize)| {
        line.text
            .split_whitespace()
            .next()
            .is_some_and(|lead| lead.trim_end_matches(':') == number.to_string())
    };
    let counts_up = lines.len() > 1 && lines.iter().zip(1..).all(leads);
    let mut rows = Vec::new();
    for line in lines {
        let cells =
            separator.map_or(0, |mark| line.text.split(mark).filter(|cell| !cell.trim().is_empty()).count());
        limits::check_word_count(cells / 2).map_err(|error| error.at(line.number))?;
        let unnumbered = line.text.trim_start().split_once(char::is_whitespace).filter(|_| counts_up);
        let text = unnumbered.map_or(&*line.text, |(_, rest)| rest);
        // A leading separator is an empty first cell.
        let text = if text.starts_with(['\t', ',', ';']) { text } else { without_bullet(text) };
        let cells = match (&mut splitter, separator) {
            (Some(splitter), _) => splitter.fields(text),
            (None, Some("  ")) => text.split("  ").map(bare).filter(|cell| !cell.is_empty()).collect(),
            (None, Some(" ")) => text.splitn(2, ' ').map(bare).collect(),
            (None, Some(_)) => word_and_clue(text),
            (None, None) => vec![bare(text)],
        };
        rows.push(Row {
            line: line.number,
            after_gap: line.after_gap,
            has_bullet: text.trim() != line.text.trim(),
            cells,
        });
    }
    Ok(rows)
}

fn word_and_clue(text: &str) -> Vec<String> {
    let splits = CLUE_MARKS.iter().filter_map(|mark| text.split_once(mark));
    let first =
        splits.filter(|(word, _)| word.matches('"').count() % 2 == 0).min_by_key(|(word, _)| word.len());
    first.map_or_else(|| vec![bare(text)], |(word, clue)| vec![bare(word), clue.trim().to_owned()])
}

/// A header among the first rows: its index, and the columns that it names.
pub fn header(rows: &[Row]) -> Option<(usize, Columns)> {
    rows.iter().take(6).enumerate().find_map(|(at, row)| {
        let (word, clue) = (row.column_named(WORD_COLUMNS)?, row.column_named(CLUE_COLUMNS));
        let is_short = |cell: &String| cell.split(' ').count() < 3;
        // With no clue column, "word, cat" could be two words; a header is set off by what stands under it.
        let heads_other_data = at < 2
            && is_heading(&row.cells[word])
            && row.filled().all(is_short)
            && rows[at + 1..].iter().flat_map(Row::filled).any(|cell| is_number(cell) || cell.contains(' '));
        let is_header = row.filled().count() > 1
            && is_short(&row.cells[word])
            && clue.map_or(heads_other_data, |clue| clue != word);
        is_header.then_some((at, Columns::Table { word, clue, width: row.cells.len() }))
    })
}

/// How many rows at the top are a title or a heading, in a list without a header.
pub fn title_rows(rows: &[Row]) -> usize {
    let [first, rest @ ..] = rows else { return 0 };
    let is_lone = |row: &Row| row.filled().count() == 1;
    let first_gap = rest.iter().position(|row| row.after_gap).map(|at| at + 1);
    // Further down, a heading must be set off or unmistakable: LIST and GRID are also words.
    let is_label = |(at, row): (usize, &Row)| {
        let is_set_off = at == 0 || first_gap.is_some_and(|gap| gap <= at);
        is_lone(row)
            && row.filled().all(|cell| {
                is_heading(cell) && (is_set_off || cell.contains(' ') || cell.eq_ignore_ascii_case("words"))
            })
    };
    let stands_apart = first_gap == Some(1) && rest.get(1).is_some_and(|row| !row.after_gap)
        || !rest.iter().any(is_lone)
        || !first.has_bullet && rest.iter().all(|row| row.has_bullet);
    match rows.iter().take(4).enumerate().position(is_label) {
        _ if rest.len() < 2 => 0,
        Some(at) => at + 1,
        None => usize::from(is_lone(first) && stands_apart),
    }
}

/// Clues are told from words by having more spaces in them.
pub fn guess_columns(rows: &[Row], separator: Option<&str>) -> Columns {
    let pairs: Vec<&Row> = rows.iter().filter(|row| row.cells.len() > 1).collect();
    let spaces = |cells: &[String]| cells.iter().map(|cell| cell.matches(' ').count()).max().unwrap_or(0);
    let first: usize = pairs.iter().map(|row| spaces(&row.cells[..1])).sum();
    let rest: usize = pairs.iter().map(|row| spaces(&row.cells[1..])).sum();
    let all_pairs = pairs.iter().all(|row| row.cells.len() == 2);
    let mostly_phrases = pairs.iter().filter(|row| spaces(&row.cells[1..2]) > 0).count() * 2 > pairs.len();
    match pairs[..] {
        [] => Columns::AllWords,
        [_, _, ..] if all_pairs && first > 2 * rest && first > pairs.len() => {
            Columns::Table { word: 1, clue: Some(0), width: 2 }
        }
        _ if separator.is_some_and(|mark| mark == " " || CLUE_MARKS.contains(&mark)) => WORD_THEN_CLUE,
        [only] if all_pairs && rest > first + 1 && last_two(&only.cells[1]).is_none() => WORD_THEN_CLUE,
        [_] => Columns::AllWords,
        _ if mostly_phrases && (rest >= first + pairs.len() || all_pairs && rest > first) => WORD_THEN_CLUE,
        _ if all_pairs && separator != Some("  ") => Columns::Doubtful,
        _ => Columns::AllWords,
    }
}

/// The two words of "dog and horse".
pub fn last_two(cell: &str) -> Option<[&str; 2]> {
    let (a, b) = cell
        .split_once(" and ")
        .or(cell.split_once(" & "))
        .or(cell.strip_prefix("and ").map(|last| ("", last)))?;
    Some([a, b]).filter(|words| words.iter().all(|word| !word.contains(' ')))
}
