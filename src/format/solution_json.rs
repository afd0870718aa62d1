//! The JSON of `solve --json`. Its fields are a public interface.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::model::occurrences::Occurrences;
use crate::model::{Crossword, Letter, Pos, Puzzle, WordSearch};

#[derive(Serialize)]
struct Search<'a> {
    kind: &'static str,
    title: Option<&'a str>,
    grid: Vec<Vec<Option<&'a str>>>,
    words: Vec<ListedWord<'a>>,
    leftover: String,
}

#[derive(Serialize)]
struct ListedWord<'a> {
    word: &'a str,
    places: Places<'a>,
}

/// Streamed, because a grid of one letter has millions.
struct Places<'a> {
    search: &'a WordSearch,
    found: &'a Occurrences,
    word: usize,
}

#[derive(Serialize)]
struct Place {
    start: [usize; 2],
    end: [usize; 2],
}

impl Serialize for Places<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let key = self.search.key(self.word);
        let spans = key.into_iter().chain(self.found.all(self.word).filter(|&span| Some(span) != key));
        serializer.collect_seq(spans.map(|span| Place { start: cell(span.start()), end: cell(span.end()) }))
    }
}

fn cell(pos: Pos) -> [usize; 2] {
    [pos.row + 1, pos.col + 1]
}

pub fn write(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let title = Some(puzzle.metadata().title.as_str()).filter(|title| !title.is_empty());
    match puzzle {
        Puzzle::WordSearch(search) => {
            let found = search.occurrences().map_err(io::Error::other)?;
            serde_json::to_writer(&mut *out, &search_json(search, &found, title))?;
        }
        Puzzle::Crossword(crossword) => serde_json::to_writer(&mut *out, &crossword_json(crossword, title))?,
    }
    writeln!(out)
}

fn search_json<'a>(search: &'a WordSearch, found: &'a Occurrences, title: Option<&'a str>) -> Search<'a> {
    let rows = search.grid().lines();
    let grid = rows.map(|row| row.iter().map(|cell| cell.as_ref().map(Letter::as_str)).collect()).collect();
    let words = search
        .words()
        .iter()
        .enumerate()
        .map(|(index, word)| ListedWord { word: word.text(), places: Places { search, found, word: index } });
    Search { kind: "word-search", title, grid, words: words.collect(), leftover: search.leftover() }
}

fn crossword_json(crossword: &Crossword, title: Option<&str>) -> serde_json::Value {
    let cells = crossword.cells();
    let letter = |pos| crossword.square(pos).map(|_| crossword.solution_at(pos).unwrap_or_default());
    let grid: Vec<Vec<_>> = (0..cells.rows())
        .map(|row| (0..cells.cols()).map(|col| letter(Pos::new(row, col))).collect())
        .collect();
    let entries = crossword.entries().iter().map(|entry| {
        json!({
            "number": entry.number,
            "direction": entry.axis.key().to_lowercase(),
            "start": cell(entry.cells[0]),
            "answer": crossword.answer(entry),
            "clue": entry.clue,
            "enumeration": Some(&entry.enumeration).filter(|lengths| !lengths.is_empty()),
        })
    });
    json!({"kind": "crossword", "title": title, "grid": grid, "entries": entries.collect::<Vec<_>>()})
}
