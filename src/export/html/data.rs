//! A puzzle as the page's script has it. assets/player/types.js describes each field.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use crate::game::Game;
use crate::model::text::stable_hash;
use crate::model::{Axis, Crossword, Entry, Find, Letter, Pos, Puzzle, Spelling, Word, WordSearch, italics};
use crate::scene::{Colour, PrintOptions, lists};

pub fn puzzle(game: &Game, nth: usize, count: usize, options: &PrintOptions) -> Value {
    let puzzle = game.puzzle();
    let (rows, cols) = puzzle.size();
    let mut data = match puzzle {
        Puzzle::WordSearch(search) => search_data(game, search, options),
        Puzzle::Crossword(crossword) => crossword_data(game, crossword, options),
    };
    // Progress is filed under all that it could disagree with.
    data["id"] = json!(stable_hash(&data.to_string()));
    let language = puzzle.language().filter(|language| language.is_determined());
    let common = [
        ("title", json!(lists::title(puzzle, nth, count))),
        ("mark", json!(puzzle.briefing().level.map_or("", |level| level.mark()))),
        ("preamble", json!(lists::preamble(&game.blank(), options))),
        ("language", json!(language.map_or("en".to_owned(), ToString::to_string))),
        ("rightToLeft", json!(puzzle.metadata().is_right_to_left())),
        ("lowerCase", json!(options.lower_case)),
        ("rows", json!(rows)),
        ("cols", json!(cols)),
    ];
    for (name, value) in common {
        data[name] = value;
    }
    data
}

/// Cells are counted row by row, from the top left.
fn index(game: &Game, pos: Pos) -> usize {
    pos.row * game.puzzle().size().1 + pos.col
}

fn search_data(game: &Game, search: &WordSearch, options: &PrintOptions) -> Value {
    let word = |(nth, word): (usize, &Word)| {
        json!({
            "letters": word.letters().iter().map(Letter::as_str).collect::<Vec<_>>().join(" "),
            "text": word.text(),
            "before": lists::listing(game, nth, false, options),
            "after": lists::listing(game, nth, true, options),
            "pen": game.pen(nth),
            "isPlaced": search.key(nth).is_some(),
        })
    };
    let find = |find: &Find| json!({"word": find.word, "from": index(game, find.span.start()), "to": index(game, find.span.end())});
    let answer = search.hidden_answer().map(|_| {
        json!({
            "label": lists::answer_label(search),
            "cells": search.closing_cells().iter().map(|&pos| index(game, pos)).collect::<Value>(),
            "lengths": search.closing_words().iter().map(Vec::len).collect::<Value>(),
        })
    });
    json!({
        "kind": "search",
        "letters": search.grid().values().iter().map(|cell| cell.as_ref().map_or("", Letter::as_str)).collect::<Value>(),
        "words": search.words().iter().enumerate().map(word).collect::<Value>(),
        "order": lists::list_order(game, search, options),
        "starters": game.progress().finds.iter().map(find).collect::<Value>(),
        "answer": answer,
    })
}

/// Every cell of a crossword, blocks and gaps too.
fn squares(game: &Game, crossword: &Crossword) -> Value {
    let is_drawn = crossword.drawn_cells();
    let enclosed: HashSet<Pos> = crossword.enclosed_gaps().into_iter().collect();
    let mut looks = crossword.cells().map(|_| Vec::new());
    for gap in crossword.word_breaks() {
        let side = if gap.before.row == gap.after.row { "left" } else { "above" };
        looks[gap.before.max(gap.after)]
            .push(format!("{}-{side}", if gap.is_hyphen { "hyphen" } else { "break" }));
    }
    let cell = |pos: Pos| {
        let Some(square) = crossword.square(pos) else {
            let unfilled = if enclosed.contains(&pos) { "gap" } else { "void" };
            return json!({"look": if is_drawn(pos) { "block" } else { unfilled }});
        };
        let flags =
            [(square.circled, "circled"), (square.bar_above, "bar-above"), (square.bar_left, "bar-left")];
        let flags = flags.into_iter().filter_map(|(is_set, name)| is_set.then_some(name));
        let texts = [
            ("look", flags.chain(looks[pos].iter().map(String::as_str)).collect::<Vec<_>>().join(" ")),
            ("number", square.number.clone()),
            ("given", square.given.clone()),
            ("written", game.progress().marks.get(&pos).map(|mark| mark.text.clone()).unwrap_or_default()),
            ("shade", square.shade.map(|rgb| Colour { rgb, alpha: 255 }.in_hex()).unwrap_or_default()),
        ];
        let mut cell: BTreeMap<_, _> = texts.into_iter().filter(|(_, text)| !text.is_empty()).collect();
        cell.insert("solution", crossword.solution_at(pos).unwrap_or_default().to_owned());
        json!(cell)
    };
    crossword.cells().positions().map(cell).collect()
}

fn crossword_data(game: &Game, crossword: &Crossword, options: &PrintOptions) -> Value {
    let entry = |(nth, entry): (usize, &Entry)| {
        json!({
            "number": entry.number,
            "axis": usize::from(entry.axis == Axis::Down),
            "cells": entry.cells.iter().map(|&pos| index(game, pos)).collect::<Value>(),
            "clue": italics::runs(&entry.full_clue(), &entry.italics),
            "linked": crossword.linked(nth),
        })
    };
    let spelling = Spelling::of(game.puzzle().language());
    let (pairs, own_letters) = spelling.special_letters();
    let is_solvable = crossword.no_checking().is_none();
    let bank = lists::word_bank(game.puzzle(), options).map(|bank| {
        json!({"heading": bank.heading, "words": bank.items.into_iter().map(|item| item.text).collect::<Value>()})
    });
    json!({
        "kind": "crossword",
        "squares": squares(game, crossword),
        "entries": crossword.entries().iter().enumerate().map(entry).collect::<Value>(),
        "headings": Axis::BOTH.map(|axis| game.puzzle().phrases().axis(axis)),
        "bank": bank,
        "isSolvable": is_solvable,
        "allowsChecking": is_solvable && options.checking,
        "pairs": pairs,
        "ownLetters": own_letters,
        "forms": BTreeMap::from_iter(spelling.special_forms()),
    })
}
