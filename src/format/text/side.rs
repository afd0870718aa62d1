//! The lines on one side of a grid, read as its word list.
//!
//! The grid settles what a list alone cannot: whether a line is a label, a phrase, several words or a note.

use crate::format::line_kinds::{bare, is_filler, is_flag, is_heading, is_number, is_sentence, measures};
use crate::format::list::{Found, Overrides, Setting, Sniffed, Words};
use crate::format::tidy::{Line, Lines};
use crate::model::occurrences::Occurrences;
use crate::model::{Diagnostic, Grid, Letter, Word, limits};

/// A count of the words comes within this many lines of the start of their list.
const LINES_BEFORE_WORDS: usize = 4;
/// What heads a generator's list of where the words are.
const KEY_HEADINGS: [&str; 6] = ["answer key", "answers", "key", "solution", "solutions", "word positions"];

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
        let (mut found, mut entries) = read_entries(rest, grid)?;
        let count = lead.last().and_then(|line| measures(&line.text)?.pop());
        let is_counted_right = |entries: &[Entry]| count == Some(entries.len());
        let (list, notes) =
            rest.split_at(if is_counted_right(&entries) { rest.len() } else { notes_start(rest, &entries) });
        if !notes.is_empty() {
            // The commas in a note may have misled the first reading.
            (found, entries) = read_entries(list, grid)?;
        }
        let title = lead.iter().find(|line| measures(&line.text).is_none() && !is_filler(&line.text));
        let title = title.map(|line| bare(&line.text)).or(found.title).unwrap_or_default();
        let mut side = Self { lead, title, words: Vec::new(), found: 0, notes, key };
        let first_stands_apart = entries.len() > 2
            && list.get(1).is_some_and(|next| next.after_gap && next.number > entries[0].line);
        let (is_counted_right, count) = (is_counted_right(&entries), entries.len());
        for (nth, Entry { line, word, stands, parts }) in entries.into_iter().enumerate() {
            let is_label = is_heading(word.text()) || is_flag(word.text());
            if stands || is_counted_right {
                side.found += usize::from(stands);
                side.words.push((line, word));
            } else if !parts.is_empty() && !is_label {
                side.found += parts.len();
                side.words.extend(parts.into_iter().map(|part| (line, part)));
            } else if nth == 0 && first_stands_apart && !is_label && side.title.is_empty() {
                word.text().clone_into(&mut side.title);
            } else if !(is_label && (nth < 2 || nth + 1 == count)) {
                side.words.push((line, word));
            }
        }
        Ok(side)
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
        .find(|&at| lines[at].text.len() < 40 && heads_key(&lines[at]))
        .unwrap_or(lines.len())
}

/// Notes are the paragraphs after the last one that is mostly in the grid, and sentences at that one's end.
fn notes_start(lines: &[Line], entries: &[Entry]) -> usize {
    let (mut end, mut entries) = (lines.len(), entries);
    while end > 0 {
        let start = lines[..end].iter().rposition(|line| line.after_gap).unwrap_or(0);
        let (earlier, own) =
            entries.split_at(entries.partition_point(|entry| entry.line < lines[start].number));
        let in_grid = own.iter().filter(|entry| entry.is_in_grid()).count();
        let is_prose = lines[start..end].iter().any(|line| is_sentence(&bare(&line.text)));
        let is_list = if is_prose { in_grid * 2 > own.len() } else { in_grid > 0 };
        if is_list || start == 0 {
            // With none of its words in the grid, the list is still the list.
            if !is_list && in_grid == 0 {
                return lines.len();
            }
            let is_note = |line: &Line| {
                is_sentence(&bare(&line.text))
                    && !own
                        .iter()
                        .any(|entry| entry.line == line.number && entry.stands && entry.word.len() > 2)
            };
            return end - lines[start..end].iter().rev().take_while(|line| is_note(line)).count();
        }
        (end, entries) = (start, earlier);
    }
    lines.len()
}

fn read_entries(lines: &[Line], grid: &Grid<Option<Letter>>) -> Result<(Found, Vec<Entry>), Diagnostic> {
    let read = |words: Option<Words>| {
        let is_labelled =
            |line: &&Line| bare(&line.text).ends_with(':') || line.text.to_lowercase().starts_with("title:");
        let title_rows = Some(lines.iter().take_while(is_labelled).count());
        let told = Overrides { title_rows, note_rows: Some(0), words, ..Overrides::default() };
        let lines = Lines { content: lines.to_vec(), comments: Vec::new() };
        Sniffed::text(lines, &told, Setting::BesideGrid).map(|sniffed| sniffed.found)
    };
    let mut found = read(None)?;
    // What looked like clues are more words, if they are in the grid.
    let clues: Vec<Word> =
        found.words.iter().filter_map(|(_, word)| Word::new(word.clue()?.split(',').next()?).ok()).collect();
    if standing(grid, clues.iter()).into_iter().filter(|&stands| stands).count() * 2 > clues.len() {
        found = read(Some(Words::EveryCell))?;
    }
    let mut words = std::mem::take(&mut found.words);
    if !is_of_digits(grid) && words.iter().any(|(_, word)| !is_number(word.text())) {
        words.retain(|(_, word)| !is_number(word.text()) || grid.values().contains(&Some(word.letters()[0])));
    }
    let stands = standing(grid, words.iter().map(|(_, word)| word));
    let parts_of = |((_, word), &stands): (&(usize, Word), &bool)| -> Vec<Word> {
        let is_missing_phrase = !stands && word.text().contains(' ');
        word.text().split(' ').filter(|_| is_missing_phrase).filter_map(|part| Word::new(part).ok()).collect()
    };
    let parts: Vec<Vec<Word>> = words.iter().zip(&stands).map(parts_of).collect();
    limits::check_word_count(parts.iter().map(Vec::len).sum())?;
    let mut parts_stand = standing(grid, parts.iter().flatten()).into_iter();
    let entry = |(((line, word), stands), mut parts): (((usize, Word), bool), Vec<Word>)| {
        let standing: Vec<bool> = parts_stand.by_ref().take(parts.len()).collect();
        let in_grid = standing.iter().filter(|&&stands| stands).count();
        let are_words = in_grid * 2 > parts.len();
        let mut standing = standing.into_iter();
        parts.retain(|part| are_words && (standing.next() == Some(true) || part.text() != "and"));
        Entry { line, word, stands, parts }
    };
    Ok((found, words.into_iter().zip(stands).zip(parts).map(entry).collect()))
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
    (0..bare.len()).map(|word| found.as_ref().is_ok_and(|found| found.all(word).next().is_some())).collect()
}
