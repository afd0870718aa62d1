use serde_json::{Value, json};

use super::{
    EXTENSION, Fields, coordinates, elapsed, items, metadata, object, positions, rows, scalar, size,
    unwrapped,
};
use crate::format::{Opened, entries, validate};
use crate::model::text::quoted;
use crate::model::{Diagnostic, Find, Grid, Letter, Progress, Puzzle, Span, Word, WordSearch, limits};

pub fn read(root: &Value) -> Result<Opened, Diagnostic> {
    if root["zigzag"] == true {
        return Err(entries::needs("words that zigzag"));
    }
    let (height, width) = size(root, "puzzle")?;
    let texts =
        Grid::from_fn(height, width, |pos| scalar(unwrapped(&root["puzzle"][pos.row][pos.col], "value")));
    if let Some((pos, text)) =
        texts.iter().find(|(_, text)| !text.is_empty() && Letter::in_cell(text).is_none())
    {
        return Err(Diagnostic::error(format!(
            "The cell {pos} holds {}, which is not one letter.",
            quoted(text)
        )));
    }
    let block = root["block"].as_str().unwrap_or("#");
    let grid = texts.map(|text| Letter::in_cell(text).filter(|_| text != block));

    let extras = &root[EXTENSION];
    let listed: Vec<String> = match &root["solution"] {
        Value::Object(places) => places.keys().cloned().collect(),
        Value::String(words) => {
            words.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
        }
        list => items(list).iter().map(scalar).collect(),
    };
    limits::check_word_count(listed.len())?;
    let word = |text: &String| {
        let word = Word::new(text)?.with_clue(&scalar(&extras["clues"][text]));
        let cells: Vec<Letter> =
            scalar(&extras["spellings"][text]).split(' ').filter_map(Letter::in_cell).collect();
        Ok((None, if cells.is_empty() { word } else { word.with_letters(cells) }))
    };
    let words = listed.iter().map(word).collect::<Result<_, Diagnostic>>()?;
    let mut warnings = Vec::new();
    let mut search = validate::word_search(metadata(root), grid, words, &mut warnings)?;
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
    let mut seen = std::collections::HashSet::new();
    progress.finds = circled.chain(named).filter(|find| seen.insert(find.word)).collect();
    Ok(Opened { puzzle: Puzzle::WordSearch(search), warnings, progress })
}

pub fn write(search: &WordSearch, progress: &Progress) -> (Fields, Fields) {
    let words = || search.words().iter().enumerate();
    let place = |word| {
        search
            .key(word)
            .map_or(json!({"style": "missing"}), |span| json!({"cells": coordinates(span.cells())}))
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
    (
        object([("puzzle", letters), ("solution", solution.into())]),
        object([
            ("answer", json!(search.hidden_answer())),
            ("padded", json!(search.is_padded())),
            ("clues", clues.into()),
            ("spellings", spellings.into()),
            ("found", found.collect()),
        ]),
    )
}
