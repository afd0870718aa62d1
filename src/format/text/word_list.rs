//! Recognises the layout of a word list: its separator, its columns, and its title or header.

use super::line_kinds::{bare, is_heading};
use super::tidy::{self, Line, Splitter};
use super::validate;
use crate::model::text::quoted;
use crate::model::{Diagnostic, Word, limits};

/// What may stand between a word and its clue, or between words.
const SEPARATORS: [&str; 10] = ["\t", ";", ",", "|", ":", " - ", " – ", " — ", "=", "  "];
/// Those that only ever lead to a clue. One list may mix them.
const CLUE_MARKS: [&str; 5] = [":", " - ", " – ", " — ", "="];
const WORD_COLUMNS: [&str; 11] = [
    "word",
    "answer",
    "term",
    "entry",
    "solution",
    "vocabulary",
    "spelling",
    "wort",
    "mot",
    "palabra",
    "слово",
];
const CLUE_COLUMNS: [&str; 11] = [
    "clue",
    "definition",
    "hint",
    "meaning",
    "question",
    "description",
    "hinweis",
    "définition",
    "indice",
    "pista",
    "definición",
];

/// Words as they were typed, pasted or saved.
///
/// ```
/// let list = wordloom::WordList::parse("1. otter: River swimmer\n2. ice cream: Cold treat")?;
/// assert_eq!((list.words[1].text(), list.words[1].clue()), ("ice cream", Some("Cold treat")));
/// # Ok::<(), wordloom::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WordList {
    /// A line above the words that was taken as their title.
    pub title: Option<String>,
    /// The words in order, each once.
    pub words: Vec<Word>,
    /// Repeats, lines left out, and guesses that could be wrong.
    pub warnings: Vec<Diagnostic>,
}

impl WordList {
    /// Reads words one a line or separated, with or without clues, bullets, a title or a header row.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let Found { title, words, mut warnings } = recognise(&tidy::lines(text)?, Context::List)?;
        let mut words = words.into_iter().map(|(line, word)| (Some(line), word)).collect();
        validate::without_repeats(&mut words, &mut warnings);
        Ok(Self { title, words: words.into_iter().map(|(_, word)| word).collect(), warnings })
    }

    /// Words in a layout that is easy to edit, and that reads back as the same words.
    pub(crate) fn plain_text(words: &[Word]) -> String {
        let line = |word: &Word| {
            let needs_quotes = words.len() == 1 && word.text().contains(' ')
                || SEPARATORS.iter().any(|mark| word.text().contains(mark));
            let text = if needs_quotes {
                format!("\"{}\"", word.text().replace('"', "\"\""))
            } else {
                word.text().to_owned()
            };
            word.clue().map_or(format!("{text}\n"), |clue| format!("{text} - {clue}\n"))
        };
        words.iter().map(line).collect()
    }
}

/// In a puzzle file the grid can settle doubts later, so fewer guesses are made here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Context {
    List,
    Puzzle { is_digits: bool },
}

#[derive(Default)]
pub struct Found {
    pub title: Option<String>,
    pub words: Vec<(usize, Word)>,
    pub warnings: Vec<Diagnostic>,
}

struct Row {
    line: usize,
    after_gap: bool,
    cells: Vec<String>,
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

/// Which cells hold what.
enum Columns {
    AllWords,
    /// A row with more than `width` cells has unquoted separators in its last column.
    Table {
        word: usize,
        clue: Option<usize>,
        width: usize,
    },
}

pub fn recognise(lines: &[Line], context: Context) -> Result<Found, Diagnostic> {
    let mut found = Found::default();
    let mut lines = tidy::join_quoted(lines);
    lines.retain_mut(|line| strip_label(line, &mut found.title));
    let separator = choose_separator(&lines);
    let mut rows = split(&lines, separator)?;
    let header = take_header(&mut rows, context, &mut found);
    let numbers_are_words = context == Context::Puzzle { is_digits: true }
        || rows.iter().flat_map(Row::filled).all(|cell| is_number(cell));
    if header.is_none() && !numbers_are_words {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty() && !is_number(cell)));
        rows.retain(|row| !row.cells.is_empty());
    }
    let columns = header.unwrap_or_else(|| guess_columns(&rows, separator, context, &mut found));
    let is_one_line = rows.len() == 1
        && matches!(&rows[0].cells[..], [only] if numbered_items(only).len() == 1)
        && context == Context::List
        && !lines.iter().any(|line| line.text.contains('"'));
    for row in &rows {
        match columns {
            Columns::AllWords if is_one_line => {
                row.cells[0].split(' ').try_for_each(|word| found.push(row.line, word, ""))?
            }
            Columns::AllWords => row
                .filled()
                .flat_map(|cell| numbered_items(cell))
                .try_for_each(|word| found.push(row.line, &word, ""))?,
            Columns::Table { word, clue, width } => {
                let cells = clue
                    .and_then(|at| row.cells.get(at..if at + 1 == width { row.cells.len() } else { at + 1 }));
                let clue =
                    cells.unwrap_or_default().join(&format!("{} ", separator.unwrap_or(" ").trim_end()));
                let text = row.cells.get(word).map_or("", String::as_str);
                if text.is_empty() {
                    found
                        .warnings
                        .push(Diagnostic::warning("This row has no word, and is left out.").at(row.line));
                }
                found.push(row.line, text, &clue)?;
            }
        }
    }
    Ok(found)
}

impl Found {
    fn push(&mut self, line: usize, text: &str, clue: &str) -> Result<(), Diagnostic> {
        let text = without_bullet(text)
            .trim_end_matches([',', ';'])
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let text = text.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(&text);
        match Word::new(text) {
            Ok(word) => self
                .words
                .push((line, word.with_clue(&clue.split_whitespace().collect::<Vec<_>>().join(" ")))),
            Err(error) if text.len() > limits::MAX_SIDE => return Err(error.at(line)),
            Err(_) => {}
        }
        limits::check_word_count(self.words.len()).map_err(|error| error.at(line))
    }
}

fn is_number(cell: &str) -> bool {
    let digits = cell.trim_matches(['.', ')', '(', '#']);
    !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit() || c == '.')
}

/// Takes "Words to find:" off a line, and says whether anything is left of it.
fn strip_label(line: &mut Line, title: &mut Option<String>) -> bool {
    let text = bare(&line.text);
    let Some((label, rest)) = text.split_once(':') else { return true };
    let lists_words = rest.matches(',').count() > 2
        && rest.split(',').all(|word| !word.trim().contains(' '))
        && !label.contains([',', ';', '\t']);
    if label.eq_ignore_ascii_case("title") {
        *title = Some(rest.trim().to_owned());
        return false;
    } else if rest.trim().is_empty() && !label.contains([',', ';', '\t']) {
        *title = title.take().or(Some(label.to_owned()).filter(|label| !is_heading(label)));
        return false;
    } else if lists_words || is_heading(label) && (label.contains(' ') || label.to_lowercase().ends_with('s'))
    {
        line.text = rest.trim().to_owned();
    }
    true
}

fn without_bullet(text: &str) -> &str {
    let text = text.trim().trim_start_matches(|c| "-–—*•◦▪·‣●○■□☐☑✓>+\u{f0b7}".contains(c)).trim_start();
    let text = text.strip_prefix("[ ]").or(text.strip_prefix("[x]")).unwrap_or(text).trim_start();
    let after_digits = text.trim_start_matches('(').trim_start_matches(|c: char| c.is_ascii_digit());
    let after_marker = after_digits.trim_start_matches(['.', ')']);
    let numbered = text.trim_start_matches('(').starts_with(|c: char| c.is_ascii_digit())
        && after_marker.len() < after_digits.len();
    let lettered = text.split_once(") ").filter(|(letter, _)| letter.trim_start_matches('(').len() == 1);
    match lettered {
        _ if numbered && after_marker.contains(char::is_alphanumeric) => after_marker.trim_start(),
        Some((_, rest)) => rest,
        None => text,
    }
}

/// "cat 2. dog 3. cow" is three words.
fn numbered_items(cell: &str) -> Vec<String> {
    let tokens: Vec<&str> = cell.split(' ').collect();
    tokens
        .split(|token| is_number(token) && token.ends_with(['.', ')']) || *token == "•")
        .map(|item| item.join(" "))
        .collect()
}

/// The separator that comes first on the most lines, outside quotes.
fn choose_separator(lines: &[Line]) -> Option<&'static str> {
    let mut votes = [0; SEPARATORS.len()];
    for line in lines {
        let text = without_bullet(&line.text);
        let unquoted = text.split('"').step_by(2).collect::<Vec<_>>().join("_");
        let found = SEPARATORS.iter().enumerate().filter_map(|(which, mark)| {
            // Padding beside a real separator is not one itself.
            unquoted.find(mark).map(|at| (*mark == "  ", *mark != "\t", at, which))
        });
        found.min().into_iter().for_each(|(.., which)| votes[which] += 1);
    }
    (0..votes.len())
        .rev()
        .max_by_key(|&which| votes[which])
        .filter(|&which| votes[which] > 0)
        .map(|which| SEPARATORS[which])
}

fn split(lines: &[Line], separator: Option<&str>) -> Result<Vec<Row>, Diagnostic> {
    let mut splitter =
        separator.filter(|mark| "\t;,|".contains(mark)).map(|mark| Splitter::new(mark.as_bytes()[0]));
    // Bare numbers are numbering only if they count up.
    let leads = |(nth, line): (usize, &Line)| {
        line.text
            .split_whitespace()
            .next()
            .is_some_and(|lead| lead.trim_end_matches(':') == (nth + 1).to_string())
    };
    let counts_up = lines.len() > 1 && lines.iter().enumerate().all(leads);
    let mut rows = Vec::new();
    for line in lines {
        let too_many = separator.is_some_and(|mark| {
            line.text.split(mark).filter(|cell| !cell.trim().is_empty()).nth(2 * limits::MAX_WORDS).is_some()
        });
        limits::check_word_count(if too_many { usize::MAX } else { 0 })
            .map_err(|error| error.at(line.number))?;
        let text = line
            .text
            .trim_start()
            .split_once(char::is_whitespace)
            .filter(|_| counts_up)
            .map_or(&*line.text, |(_, rest)| rest.trim_start_matches([' ', '-']));
        let text = if text.starts_with(['\t', ',', ';']) { text } else { without_bullet(text) };
        let cells = match (&mut splitter, separator) {
            (Some(splitter), _) => splitter.fields(text),
            (None, Some("  ")) => text.split("  ").map(bare).filter(|cell| !cell.is_empty()).collect(),
            (None, Some(_)) => {
                let splits = CLUE_MARKS.iter().filter_map(|mark| text.split_once(mark));
                let first = splits
                    .filter(|(word, _)| word.matches('"').count() % 2 == 0)
                    .min_by_key(|(word, _)| word.len());
                first
                    .map_or_else(|| vec![bare(text)], |(word, clue)| vec![bare(word), clue.trim().to_owned()])
            }
            (None, None) => vec![bare(text)],
        };
        rows.push(Row { line: line.number, after_gap: line.after_gap, cells });
    }
    Ok(rows)
}

/// Takes off the title and header rows, and returns the columns that a header names.
fn take_header(rows: &mut Vec<Row>, context: Context, found: &mut Found) -> Option<Columns> {
    let column = |row: &Row, names: &[&str]| {
        let is_named = |cell: &String| {
            cell.len() < 24
                && cell
                    .to_lowercase()
                    .split([' ', '_', '('])
                    .any(|part| names.contains(&part.trim_end_matches('s')))
        };
        row.cells.iter().position(is_named)
    };
    let header = rows.iter().take(6).enumerate().find_map(|(at, row)| {
        let (word, clue) = (column(row, &WORD_COLUMNS)?, column(row, &CLUE_COLUMNS));
        let is_table = row.filled().count() > 1
            && rows[..at].iter().all(|above| above.filled().count() < row.filled().count() || clue.is_some());
        let is_labelled = clue.is_some() && row.cells[word].split(' ').count() < 3
            || at < 2
                && row.cells.len() < 6
                && is_heading(&row.cells[word])
                && row.filled().all(|cell| {
                    cell.split(' ').count() < 3
                        && cell.starts_with(|c: char| !c.is_lowercase())
                            == row.cells[word].starts_with(|c: char| !c.is_lowercase())
                })
                && rows[at + 1..]
                    .iter()
                    .any(|below| below.filled().any(|cell| is_number(cell) || cell.contains(' ')));
        (is_table && is_labelled && clue != Some(word))
            .then_some((at, Columns::Table { word, clue, width: row.cells.len() }))
    });
    if let Some((at, columns)) = header {
        let names = rows[at].cells.clone();
        found.title = found.title.take().or(rows
            .drain(..=at)
            .take(at)
            .next()
            .and_then(|row| row.filled().next().cloned()));
        rows.retain(|row| row.cells != names);
        return Some(columns);
    }
    // The lines above a lone heading, a gap or the first row of a table are no words.
    let lone = |row: &Row| row.filled().count() == 1;
    let is_lone_heading = |row: &Row| lone(row) && row.filled().all(|cell| is_heading(cell));
    let in_list = context == Context::List && rows.len() > 2;
    let first_gap = rows.iter().skip(1).position(|row| row.after_gap).map(|at| at + 1);
    let heading = rows.iter().take(4).enumerate().position(|(at, row)| {
        is_lone_heading(row)
            && (at == 0
                || first_gap.is_some_and(|gap| gap <= at)
                || row.filled().all(|cell| cell.contains(' ') || cell.eq_ignore_ascii_case("words")))
    });
    let above = match heading {
        Some(at) if in_list => at + 1,
        _ if in_list && lone(&rows[0]) && first_gap == Some(1) && !rows[2].after_gap => 1,
        _ if rows.len() > 2 && lone(&rows[0]) && !rows[1..].iter().any(lone) && context == Context::List => 1,
        _ => 0,
    };
    for row in rows.drain(..above) {
        let text = row.filled().next().cloned().unwrap_or_default();
        found.warnings.push(
            Diagnostic::warning(format!("{} is taken as a heading, not a word.", quoted(&text))).at(row.line),
        );
        found.title = found.title.take().or(Some(text).filter(|text| !is_heading(text)));
    }
    None
}

fn guess_columns(rows: &[Row], separator: Option<&str>, context: Context, found: &mut Found) -> Columns {
    let pairs: Vec<&Row> = rows.iter().filter(|row| row.cells.len() > 1).collect();
    let spaces = |cells: &[String]| cells.iter().map(|cell| cell.matches(' ').count()).max().unwrap_or(0);
    let first: usize = pairs.iter().map(|row| spaces(&row.cells[..1])).sum();
    let rest: usize = pairs.iter().map(|row| spaces(&row.cells[1..])).sum();
    let all_pairs = pairs.len() > 1 && pairs.iter().all(|row| row.cells.len() == 2);
    let word_then_clue = Columns::Table { word: 0, clue: Some(1), width: 2 };
    let mostly_phrases = pairs.iter().filter(|row| spaces(&row.cells[1..2]) > 0).count() * 2 > pairs.len();
    match separator {
        _ if pairs.is_empty() => Columns::AllWords,
        _ if all_pairs && first > 2 * rest && first > pairs.len() => {
            Columns::Table { word: 1, clue: Some(0), width: 2 }
        }
        Some(mark) if CLUE_MARKS.contains(&mark) => word_then_clue,
        _ if pairs.len() == 1 && pairs[0].cells.len() == 2 && rest > first + 1 => word_then_clue,
        _ if pairs.len() > 1 && rest >= first + pairs.len() && mostly_phrases => word_then_clue,
        _ if all_pairs && rest > first && mostly_phrases => word_then_clue,
        Some("\t" | ";" | "," | "|") if all_pairs && context == Context::List => {
            let doubt = Diagnostic::warning("The second column is taken as clues.").at(pairs[0].line);
            found.warnings.push(doubt.with_hint("If it holds more words, put one word on each line."));
            word_then_clue
        }
        _ => Columns::AllWords,
    }
}
