//! Reads a word list, whatever its layout.

use super::items::{self, Label, is_number, without_bullet};
use super::line_kinds::is_heading;
use super::table::{self, Columns, Row, SEPARATORS};
use super::tidy::{self, Line};
use super::validate;
use crate::model::text::quoted;
use crate::model::{Diagnostic, Word, limits};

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

pub fn recognise(lines: &[Line], context: Context) -> Result<Found, Diagnostic> {
    let mut found = Found::default();
    let unlabelled =
        tidy::join_quoted(lines).into_iter().filter_map(|line| found.without_label(line, context));
    let lines: Vec<Line> =
        unlabelled.flat_map(|line| items::one_to_a_line(&line)).take(3 * limits::MAX_WORDS).collect();
    let separator = table::choose_separator(&lines);
    let mut rows = table::rows(&lines, separator)?;
    let columns =
        found.take_header(&mut rows).unwrap_or_else(|| found.guess_columns(&mut rows, separator, context));
    if let ([row], Columns::AllWords, Context::List) = (&mut rows[..], columns, context)
        && !lines.iter().any(|line| line.text.contains('"'))
    {
        found.split_single_line(row);
    }
    for row in &rows {
        let Columns::Table { word, clue, width } = columns else {
            row.filled().try_for_each(|word| found.push(row.line, word, ""))?;
            continue;
        };
        let cells =
            clue.and_then(|at| row.cells.get(at..if at + 1 == width { row.cells.len() } else { at + 1 }));
        let clue = cells.unwrap_or_default().join(&format!("{} ", separator.unwrap_or(" ").trim_end()));
        match row.cells.get(word).filter(|text| !text.is_empty()) {
            Some(text) => found.push(row.line, text, &clue)?,
            None => found
                .warnings
                .push(Diagnostic::warning("This row has no word, and is left out.").at(row.line)),
        }
    }
    Ok(found)
}

impl Found {
    fn push(&mut self, line: usize, text: &str, clue: &str) -> Result<(), Diagnostic> {
        let single_spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = single_spaced(without_bullet(text).trim_matches([',', ';', '*', '_', '`', '[', ']', '"']));
        let text = text.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(&text);
        match Word::new(text) {
            Ok(word) => self.words.push((line, word.with_clue(&single_spaced(clue)))),
            Err(error) if text.len() > limits::MAX_SIDE => return Err(error.at(line)),
            Err(_) => {}
        }
        limits::check_word_count(self.words.len()).map_err(|error| error.at(line))
    }

    fn note_heading(&mut self, line: usize, text: &str) {
        self.warnings.push(
            Diagnostic::warning(format!("{} is taken as a heading, not a word.", quoted(text))).at(line),
        );
    }

    fn without_label(&mut self, line: Line, context: Context) -> Option<Line> {
        let text = match items::label(&line, if context == Context::List { 3 } else { 2 }) {
            None => return Some(line),
            Some(Label::Alone(title)) => {
                self.title = self.title.take().or(title);
                return None;
            }
            Some(Label::Guessed(label, rest)) if context == Context::List => {
                self.note_heading(line.number, &label);
                rest
            }
            Some(Label::Heading(rest) | Label::Guessed(_, rest)) => rest,
        };
        Some(Line { text, ..line })
    }

    /// Takes off a header row and the title above it, and returns the columns that it names.
    fn take_header(&mut self, rows: &mut Vec<Row>) -> Option<Columns> {
        let (at, columns) = table::header(rows)?;
        let names = rows[at].cells.clone();
        self.title = self.title.take().or(rows
            .drain(..=at)
            .take(at)
            .next()
            .and_then(|row| row.filled().next().cloned()));
        rows.retain(|row| row.cells != names);
        Some(columns)
    }

    /// Takes off a title and any column of numbers, and guesses from what is left.
    fn guess_columns(&mut self, rows: &mut Vec<Row>, separator: Option<&str>, context: Context) -> Columns {
        for row in rows.drain(..if context == Context::List { table::title_rows(rows) } else { 0 }) {
            let text = row.filled().next().cloned().unwrap_or_default();
            self.note_heading(row.line, &text);
            self.title = self.title.take().or(Some(text).filter(|text| !is_heading(text)));
        }
        if context != (Context::Puzzle { is_digits: true })
            && !rows.iter().flat_map(Row::filled).all(|cell| is_number(cell))
        {
            rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty() && !is_number(cell)));
            rows.retain(|row| !row.cells.is_empty());
        }
        match table::guess_columns(rows, separator) {
            Columns::Doubtful if context == Context::List => {
                let doubt = Diagnostic::warning("The second column is taken as clues.").at(rows[0].line);
                self.warnings.push(doubt.with_hint("If it holds more words, put one word on each line."));
                table::WORD_THEN_CLUE
            }
            columns => columns,
        }
    }

    /// A list of one line is spaced words, or a sentence such as "cat, dog and horse".
    fn split_single_line(&mut self, row: &mut Row) {
        let Some(last) = row.cells.pop() else { return };
        match table::last_two(&last) {
            _ if row.cells.is_empty() => row.cells.extend(last.split(' ').map(str::to_owned)),
            Some(words) if row.cells.iter().all(|cell| !cell.contains(' ')) => {
                let guess = Diagnostic::warning(format!(
                    "{} is taken as the end of the list, not a phrase.",
                    quoted(&last)
                ));
                self.warnings.push(guess.at(row.line).with_hint("Put a phrase in quotes to keep it whole."));
                row.cells.extend(words.map(str::to_owned));
            }
            _ => row.cells.push(last),
        }
    }
}
