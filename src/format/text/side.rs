//! The lines on one side of a grid, read as its word list.
//!
//! The grid settles what a list alone cannot: whether a line is a label, a phrase, several words or a note.

use super::SHORTEST_TELLING_WORD;
use crate::format::line_kinds::{bare, is_filler, is_flag, is_heading, is_number, is_sentence, measures};
use crate::format::list::{Found, Overrides, Setting, Sniffed, Words};
use crate::format::tidy::{Line, Lines};
use crate::model::occurrences::Occurrences;
use crate::model::{Diagnostic, Grid, Letter, Word, limits};

/// A count of the words comes within this many lines of the start of their list.
const LINES_BEFORE_WORDS: usize = 4;
/// What heads a generator's list of where the words are.
const KEY_HEADINGS: [&str; 6] = ["answer key", "answers", "key", "solution", "solutions", "word positions"];
/// A line of this many bytes is none of those, even with a spreadsheet's padding.
const TOO_LONG_FOR_HEADING: usize = 40;

pub struct Side<'a> {
    /// A count of the words, and any labels before it.
    pub lead: &'a [Line],
    pub title: String,
    pub words: Vec<(usize, Word)>,
    /// How many of the words stand in the grid.
    pub found: usize,
    /// The lines after the list that are not words.
    pub notes: &'a [Line],
    /// The lines after those, which say where the words are.
    pub key: &'a [Line],
}

/// One entry of the list, and what the grid says of it.
struct Entry {
    line: usize,
    word: Word,
    stands: bool,
    /// Its words, if the phrase is not in the grid but most of them are.
    parts: Vec<Word>,
}

impl Entry {
    fn is_in_grid(&self) -> bool {
        self.stands || !self.parts.is_empty()
    }
}

impl<'a> Side<'a> {
    pub fn read(lines: &'a [Line], grid: &Grid<Option<Letter>>) -> Result<Self, Diagnostic> {
        let (lead, rest) = lines.split_at(lead_length(lines, grid));
        let (rest, key) = rest.split_at(key_start(rest));
        let (mut own_title, mut entries) = read_entries(rest, grid)?;
        let count = lead.last().and_then(|line| measures(&line.text)?.pop());
        let is_counted_right = |entries: &[Entry]| count == Some(entries.len());
        let (list, notes) =
            rest.split_at(if is_counted_right(&entries) { rest.len() } else { notes_start(rest, &entries) });
        if !notes.is_empty() {
            // The commas in a note may have misled the first reading.
            (own_title, entries) = read_entries(list, grid)?;
        }
        let title = lead.iter().find(|line| measures(&line.text).is_none() && !is_filler(&line.text));
        let title = title.map(|line| bare(&line.text)).or(own_title).unwrap_or_default();
        let mut side = Self { lead, title, words: Vec::new(), found: 0, notes, key };
        let first_stands_apart = entries.len() > 2
            && list.get(1).is_some_and(|next| next.after_gap && next.number > entries[0].line);
        side.take_entries(is_counted_right(&entries), first_stands_apart, entries);
        Ok(side)
    }

    /// An entry that is not in the grid may be several words, a title or a label, unless the count includes it.
    fn take_entries(&mut self, is_counted_right: bool, first_stands_apart: bool, entries: Vec<Entry>) {
        let count = entries.len();
        for (nth, Entry { line, word, stands, parts }) in entries.into_iter().enumerate() {
            let is_label = is_heading(word.text()) || is_flag(word.text());
            let is_near_an_end = nth < 2 || nth + 1 == count;
            if stands || is_counted_right {
                self.found += usize::from(stands);
                self.words.push((line, word));
            } else if !parts.is_empty() && !is_label {
                self.found += parts.len();
                self.words.extend(parts.into_iter().map(|part| (line, part)));
            } else if nth == 0 && first_stands_apart && !is_label && self.title.is_empty() {
                word.text().clone_into(&mut self.title);
            } else if !(is_label && is_near_an_end) {
                self.words.push((line, word));
            }
        }
    }
}

fn is_of_digits(grid: &Grid<Option<Letter>>) -> bool {
    grid.values().iter().flatten().all(|letter| is_number(letter.as_str()))
}

fn lead_length(lines: &[Line], grid: &Grid<Option<Letter>>) -> usize {
    let of_digits = is_of_digits(grid);
    // In a grid of digits the words are numbers too, and only the right number first is a count.
    let is_count = |(at, line): (usize, &Line)| {
        measures(&line.text).is_some_and(|numbers| !of_digits || at == 0 && numbers == [lines.len() - 1])
    };
    let length = lines.iter().take(LINES_BEFORE_WORDS).enumerate().rposition(is_count).map_or(0, |at| at + 1);
    let labels = lines[..length].iter().filter(|line| measures(&line.text).is_none() && !is_flag(&line.text));
    let labels: Vec<Word> = labels.filter_map(|line| Word::new(&line.text).ok()).collect();
    if standing(grid, labels.iter()).contains(&true) { 0 } else { length }
}

fn key_start(lines: &[Line]) -> usize {
    let heads_key = |line: &Line| {
        let text = bare(&line.text).to_lowercase();
        (line.after_gap || text.ends_with(':')) && KEY_HEADINGS.contains(&text.trim_end_matches(':'))
    };
    (1..lines.len().saturating_sub(1))
        .find(|&at| lines[at].text.len() < TOO_LONG_FOR_HEADING && heads_key(&lines[at]))
        .unwrap_or(lines.len())
}

/// Notes are the paragraphs after the last one that is mostly in the grid, and sentences at that one's end.
fn notes_start(lines: &[Line], mut entries: &[Entry]) -> usize {
    let mut end = lines.len();
    while end > 0 {
        let start = lines[..end].iter().rposition(|line| line.after_gap).unwrap_or(0);
        let (earlier, own) =
            entries.split_at(entries.partition_point(|entry| entry.line < lines[start].number));
        let in_grid = own.iter().filter(|entry| entry.is_in_grid()).count();
        let is_prose = lines[start..end].iter().any(|line| is_sentence(&bare(&line.text)));
        let is_list = if is_prose { in_grid * 2 > own.len() } else { in_grid > 0 };
        // With none of its words in the grid, the list is still the list.
        if is_list || start == 0 && in_grid > 0 {
            return end - lines[start..end].iter().rev().take_while(|line| is_note(line, own)).count();
        }
        end = start;
        entries = earlier;
    }
    lines.len()
}

/// A sentence with none of the grid's words in it.
fn is_note(line: &Line, entries: &[Entry]) -> bool {
    let is_its_word = |entry: &Entry| {
        entry.line == line.number && entry.stands && entry.word.len() >= SHORTEST_TELLING_WORD
    };
    is_sentence(&bare(&line.text)) && !entries.iter().any(is_its_word)
}

fn read_list(lines: &[Line], grid: &Grid<Option<Letter>>) -> Result<Found, Diagnostic> {
    let read = |words: Option<Words>| {
        let is_labelled =
            |line: &&Line| bare(&line.text).ends_with(':') || line.text.to_lowercase().starts_with("title:");
        let title_rows = Some(lines.iter().take_while(is_labelled).count());
        let told = Overrides { title_rows, note_rows: Some(0), words, ..Overrides::default() };
        let lines = Lines { content: lines.to_vec(), comments: Vec::new() };
        Sniffed::text(lines, &told, Setting::BesideGrid).map(|sniffed| sniffed.found)
    };
    let found = read(None)?;
    // What looked like clues are more words, if they are in the grid.
    let clues: Vec<Word> =
        found.words.iter().filter_map(|(_, word)| Word::new(word.clue()?.split(',').next()?).ok()).collect();
    if are_mostly_true(&standing(grid, clues.iter())) { read(Some(Words::EveryCell)) } else { Ok(found) }
}

/// The list's title, if it has one, and its entries.
fn read_entries(
    lines: &[Line],
    grid: &Grid<Option<Letter>>,
) -> Result<(Option<String>, Vec<Entry>), Diagnostic> {
    let Found { title, mut words, .. } = read_list(lines, grid)?;
    if !is_of_digits(grid) && words.iter().any(|(_, word)| !is_number(word.text())) {
        words.retain(|(_, word)| !is_number(word.text()) || grid.values().contains(&Some(word.letters()[0])));
    }
    let stands = standing(grid, words.iter().map(|(_, word)| word));
    let mut entries = Vec::with_capacity(words.len());
    for ((line, word), stands) in words.into_iter().zip(stands) {
        let parts = if !stands && word.text().contains(' ') {
            word.text().split(' ').filter_map(|part| Word::new(part).ok()).collect()
        } else {
            Vec::new()
        };
        entries.push(Entry { line, word, stands, parts });
    }
    limits::check_word_count(entries.iter().map(|entry| entry.parts.len()).sum())?;
    sift_parts(&mut entries, grid);
    Ok((title, entries))
}

/// Keeps a phrase's parts only if most of them are in the grid, and then not an "and" that joins them.
fn sift_parts(entries: &mut [Entry], grid: &Grid<Option<Letter>>) {
    let mut all = standing(grid, entries.iter().flat_map(|entry| &entry.parts)).into_iter();
    for entry in entries {
        let own: Vec<bool> = all.by_ref().take(entry.parts.len()).collect();
        if are_mostly_true(&own) {
            let mut stands = own.into_iter();
            entry.parts.retain(|part| stands.next() == Some(true) || part.text() != "and");
        } else {
            entry.parts.clear();
        }
    }
}

fn are_mostly_true(answers: &[bool]) -> bool {
    answers.iter().filter(|&&answer| answer).count() * 2 > answers.len()
}

/// Which of the words are in the grid, accents aside.
fn standing<'w>(grid: &Grid<Option<Letter>>, words: impl Iterator<Item = &'w Word>) -> Vec<bool> {
    let bare: Vec<Vec<Letter>> =
        words.map(|word| word.letters().iter().map(|letter| letter.bare()).collect()).collect();
    if bare.is_empty() {
        return Vec::new();
    }
    let found = Occurrences::scan(
        &grid.map(|cell| cell.map(Letter::bare)),
        &bare.iter().map(Vec::as_slice).collect::<Vec<_>>(),
    );
    (0..bare.len()).map(|word| found.as_ref().is_ok_and(|found| found.has(word))).collect()
}
