//! A word search, read and written.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::{
    EXTENSION, Fields, Symbols, about, coordinates, elapsed, first_value, items, object, other_fields,
    positions, rows, scalar, size,
};
use crate::format::unused::Unused;
use crate::format::{Opened, entries, validate};
use crate::model::text::quoted;
use crate::model::{Diagnostic, Find, Grid, Letter, Progress, Puzzle, Span, Word, WordSearch, limits};

/// The style of a word that has no cells, since a strict validator wants some field.
const MISSING: &str = "missing";

pub fn read(root: &Value) -> Result<Opened, Diagnostic> {
    if root["zigzag"] == true {
        return Err(entries::needs("words that zigzag"));
    }
    let extras = &root[EXTENSION];
    let listed: Vec<String> = match &root["solution"] {
        Value::Object(places) => places.keys().cloned().collect(),
        Value::String(words) => {
            words.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
        }
        list => items(list).iter().map(scalar).collect(),
    };
    limits::check_word_count(listed.len())?;
    let mut unused = Unused::default();
    let grid = letters(root, &listed, &mut unused)?;
    let word = |text: &String| {
        let word = Word::new(text)?.with_clue(&scalar(&extras["clues"][text]));
        let cells: Vec<Letter> =
            scalar(&extras["spellings"][text]).split(' ').filter_map(Letter::in_cell).collect();
        Ok((None, if cells.is_empty() { word } else { word.with_letters(cells) }))
    };
    let words = listed.iter().map(word).collect::<Result<_, Diagnostic>>()?;
    let mut warnings = Vec::new();
    let mut search = validate::word_search(about::read(root, "", &mut unused), grid, words, &mut warnings)?;
    let index: HashMap<&str, usize> = search.words().iter().map(Word::text).zip(0..).collect();
    let mut places = Vec::new();
    for (text, place) in other_fields(&root["solution"], "") {
        places.extend(index.get(text.as_str()).map(|&word| (word, spans(place))));
        for (key, _) in other_fields(place, "cells rect").filter(|(_, value)| *value != MISSING) {
            unused.field("a word's", key);
        }
    }
    search.prefer_places(places);
    warnings.extend(unused.warning());
    if extras["answer"].as_str().is_some_and(|answer| !search.set_answer(answer, extras["padded"] == true)) {
        warnings.push(Diagnostic::warning("The leftover letters do not spell the file's hidden answer."));
    }

    let mut progress = elapsed(root);
    let circled = items(&extras["found"]).iter().filter_map(|find| {
        let [start, end] = positions(&find["ends"], 1)[..] else { return None };
        let (word, span) = search.readings(Span::new(start, end)?).next()?;
        Some(Find { word, span })
    });
    let named = items(&root["saved"]).iter().take(listed.len()).filter_map(|text| {
        let word = search.index_of(&scalar(text))?;
        Some(Find { word, span: search.key(word)? })
    });
    let mut seen = HashSet::new();
    progress.finds = circled.chain(named).filter(|find| seen.insert(find.word)).collect();
    Ok(Opened { puzzle: Puzzle::WordSearch(search), warnings, progress })
}

fn letters(root: &Value, words: &[String], unused: &mut Unused) -> Result<Grid<Option<Letter>>, Diagnostic> {
    let (height, width) = size(root, "puzzle")?;
    let texts = Grid::from_fn(height, width, |pos| {
        let cell = &root["puzzle"][pos.row][pos.col];
        // Some writers label a styled letter as they would a crossword's number.
        match first_value(cell, unused) {
            Value::Null => scalar(&cell["cell"]),
            value => scalar(value),
        }
    });
    let symbols = Symbols::of_file(root);
    // A search for numbers seldom thinks to choose another symbol for an empty cell.
    let mut others = texts.values().iter().filter(|text| *text != Symbols::EMPTY).chain(words);
    let has_numbers =
        root["empty"].is_null() && others.any(|text| text.contains(|c: char| c.is_ascii_digit()));
    let is_hole =
        |text: &str| text.is_empty() || text == symbols.block || text == symbols.empty && !has_numbers;
    match texts.iter().find(|(_, text)| !is_hole(text) && Letter::in_cell(text).is_none()) {
        Some((pos, text)) => {
            Err(Diagnostic::error(format!("The cell {pos} holds {}, which is not one letter.", quoted(text))))
        }
        None => Ok(texts.map(|text| Letter::in_cell(text).filter(|_| !is_hole(text)))),
    }
}

/// Each line of cells that a word's place may mean, since files count from 1 or from 0.
fn spans(place: &Value) -> Vec<Span> {
    let (rect, [x, y]) = (&place["rect"], [0, 1].map(|axis| place[0][axis].as_i64()));
    let cells = match (x.zip(y), place[2].as_i64()) {
        // A start, a step and a length.
        (Some((x, y)), Some(length)) => {
            let reach =
                |axis: usize| place[1][axis].as_i64().unwrap_or(0).saturating_mul(length.saturating_sub(1));
            json!([[x, y], [x.saturating_add(reach(0)), y.saturating_add(reach(1))]])
        }
        _ if rect.is_array() => json!([[rect[0], rect[1]], [rect[2], rect[3]]]),
        _ => place["cells"].clone(),
    };
    let span = |first| {
        let cells = positions(&cells, first);
        Span::new(*cells.first()?, *cells.last()?)
    };
    [1, 0].into_iter().filter_map(span).collect()
}

pub fn write(search: &WordSearch, progress: &Progress) -> (Fields, Fields) {
    let words = || search.words().iter().enumerate();
    let place = |word| {
        search.key(word).map_or(json!({"style": MISSING}), |span| json!({"cells": coordinates(span.cells())}))
    };
    let solution: Fields = words().map(|(index, word)| (word.text().to_owned(), place(index))).collect();
    let clues: Fields =
        words().filter_map(|(_, word)| Some((word.text().to_owned(), json!(word.clue()?)))).collect();
    let spelling =
        |word: &Word| json!(word.letters().iter().map(Letter::as_str).collect::<Vec<_>>().join(" "));
    let respelled = search.words().iter().filter(|word| word.letters() != Letter::spell(word.text()));
    let spellings: Fields = respelled.map(|word| (word.text().to_owned(), spelling(word))).collect();
    // PyPI's validator refuses any word in the standard "saved" list, so finds are an extension.
    let found = progress.finds.iter().map(|find| {
        json!({"word": search.words()[find.word].text(), "ends": coordinates([find.span.start(), find.span.end()].into_iter())})
    });
    let letters = rows(search.grid(), |pos| json!(search.grid()[pos].as_ref().map(Letter::as_str)));
    let mut fields =
        Symbols::apart_from(&search.grid().values().iter().flatten().map(Letter::as_str).collect()).fields();
    fields.extend(object([("puzzle", letters), ("solution", solution.into())]));
    (
        fields,
        object([
            ("answer", json!(search.hidden_answer())),
            ("padded", json!(search.is_padded())),
            ("clues", clues.into()),
            ("spellings", spellings.into()),
            ("found", found.collect()),
        ]),
    )
}
