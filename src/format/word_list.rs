//! A word list from any file: text, a workbook, or a saved puzzle.

use super::decode::decode;
use super::line_kinds::plainly_labelled_answer;
use super::list::{Guess, LeftOut, Overrides, Reading, Row, Setting, Sniffed, Table};
use super::{Opened, archive, puzzle, text, tidy, validate, workbook};
use crate::model::text::quoted;
use crate::model::{Diagnostic, Language, Letter, Puzzle, Word, limits};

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
    /// Only a saved puzzle knows its own.
    pub(crate) language: Option<Language>,
}

impl WordList {
    /// Reads words one a line or separated, with or without clues, bullets, a title or a header row.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        Ok(Import::of_text(text, &Overrides::default())?.list)
    }

    /// A line typed by itself is one word or phrase, unless a mark parts it into several, or a word and its clue.
    pub(crate) fn of_typed_line(line: &str) -> Result<Vec<Word>, Diagnostic> {
        let is_parted = [",", ";", ": ", " - ", " – ", "="].iter().any(|mark| line.contains(mark));
        let words = if is_parted { Self::parse(line)?.words } else { Vec::new() };
        Ok(if words.is_empty() { vec![Word::new(line)?] } else { words })
    }

    /// Reads a list in any common text layout, an xlsx or ods workbook, or the words of a saved puzzle.
    pub fn read(bytes: &[u8]) -> Result<Self, Diagnostic> {
        Import::read(bytes, &Overrides::default())?.into_words()
    }
}

/// A list, and all about how it was read.
#[derive(Clone, Debug, Default)]
pub struct Import {
    pub list: WordList,
    /// `None` for a saved puzzle, which leaves nothing to guess.
    pub reading: Option<Reading>,
    pub table: Table,
    pub left_out: Vec<LeftOut>,
    /// The names of all a workbook's sheets that have anything in them.
    pub sheets: Vec<String>,
}

impl Import {
    pub fn read(bytes: &[u8], told: &Overrides) -> Result<Self, Diagnostic> {
        limits::check_file_size(bytes.len() as u64)?;
        if archive::is_zip(bytes)
            && let Some(book) = workbook::read(bytes, &archive::unpack(bytes)?)?
        {
            return Self::of_workbook(&book, told);
        }
        if told.sheet.is_some() {
            return Err(Diagnostic::error("This is not a workbook, so it has no sheets.")
                .with_hint("Leave out --sheet."));
        }
        if puzzle::is_binary(bytes) {
            return Ok(Self::of_puzzle(Puzzle::read(bytes)?));
        }
        let decoded = decode(bytes, told.encoding)?;
        let mut import = Self::of_text(&decoded.text, told)?;
        if let Some(reading) = &mut import.reading {
            reading.encoding = Some(match told.encoding {
                Some(_) => Guess::told(decoded.encoding),
                None => Guess::new(decoded.encoding, "the bytes read best that way"),
            });
        }
        import.list.warnings.splice(0..0, decoded.warnings);
        Ok(import)
    }

    pub fn of_text(text: &str, told: &Overrides) -> Result<Self, Diagnostic> {
        if let Some(opened) = puzzle::read_structured(text) {
            return Ok(Self::of_puzzle(opened?));
        }
        let lines = tidy::lines(text)?;
        match word_search_in(&lines.content, told) {
            Some(opened) => Ok(Self::of_puzzle(opened)),
            None => {
                let has_blocks = super::lists::has_blocks(&lines);
                Ok(Self::of_table(Sniffed::text(lines, told, Setting::Alone)?).warned_if_many(has_blocks))
            }
        }
    }

    fn of_workbook(book: &workbook::Workbook, told: &Overrides) -> Result<Self, Diagnostic> {
        let Guess { value: sheet, reason, doubt } = book.choose(told.sheet.as_deref())?;
        let lines = tidy::Lines { content: sheet.lines(), comments: Vec::new() };
        let mut import = match word_search_in(&lines.content, told) {
            Some(puzzle) => Self::of_puzzle(puzzle),
            None => {
                let has_blocks = super::lists::has_blocks(&lines);
                Self::of_table(Sniffed::sheet(sheet.table()?, told)?).warned_if_many(has_blocks)
            }
        };
        import.list.warnings.splice(0..0, doubt.clone());
        if let Some(reading) = &mut import.reading {
            reading.sheet = Some(Guess { value: sheet.name.clone(), reason, doubt });
        }
        Ok(Self { sheets: book.names(), ..import })
    }

    /// Warns if the table is plainly that of many lists.
    fn warned_if_many(mut self, has_blocks: bool) -> Self {
        self.list.warnings.splice(0..0, super::lists::warning_for_one(&self.table, has_blocks));
        self
    }

    pub(super) fn of_table(Sniffed { table, reading, found, doubts }: Sniffed) -> Self {
        let mut warnings = [doubts, found.warnings].concat();
        let mut words: Vec<_> = found.words.into_iter().map(|(line, word)| (Some(line), word)).collect();
        if let Some(warning) = table.rows.iter().find_map(warning_for_answer) {
            words.retain(|(line, _)| *line != warning.line);
            warnings.retain(|other| other.line != warning.line);
            warnings.push(warning);
        }
        validate::without_repeats(&mut words, &mut warnings, likeness);
        let words = words.into_iter().map(|(_, word)| word).collect();
        let list = WordList { title: found.title, words, warnings, language: None };
        Self { list, reading: Some(reading), table, left_out: found.left_out, sheets: Vec::new() }
    }

    fn of_puzzle(Opened { puzzle, warnings, .. }: Opened) -> Self {
        let about = puzzle.metadata();
        let title = Some(about.title.clone()).filter(|title| !title.is_empty());
        let list = WordList { title, words: puzzle.words(), warnings, language: about.language.clone() };
        Self { list, ..Self::default() }
    }

    /// The list, unless it is empty.
    pub fn into_words(self) -> Result<WordList, Diagnostic> {
        if self.list.words.is_empty() {
            return Err(Diagnostic::error("The list has no words.").with_hint("Write one word on each line."));
        }
        Ok(self.list)
    }

    pub fn summary(&self) -> String {
        self.reading.as_ref().map_or("Read as the words of a saved puzzle.".into(), Reading::summary)
    }
}

fn warning_for_answer(row: &Row) -> Option<Diagnostic> {
    let message =
        format!("{} is left out, as a hidden answer.", quoted(plainly_labelled_answer(&row.whole())?));
    Some(Diagnostic::warning(message).at(row.line).with_hint("Give it with --message."))
}

/// A grid with its words, unless the user has said how to cut the lines up.
fn word_search_in(lines: &[tidy::Line], told: &Overrides) -> Option<Opened> {
    if told.separator.is_some() || told.words.is_some() || !text::plainly_holds_grid(lines) {
        return None;
    }
    text::read_puzzle(lines, None).ok()
}

/// What makes two listed words the same before their language is known: "kır" and "kir" differ in Turkish.
fn likeness(word: &Word) -> (String, Vec<usize>) {
    (Letter::join(word.letters()), word.text().match_indices('ı').map(|(at, _)| at).collect())
}
