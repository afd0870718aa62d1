//! What `wordloom words` prints. The JSON's fields are a public interface.

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::Import;
use super::list::{Clues, Reading, Separator, Words};
use super::lists::{Lists, TitledList};
use crate::model::text::{counted, printable, quoted};
use crate::model::{Letter, Word};

/// People need a taste of what was left out; the JSON has all of it.
const MOST_LEFT_OUT_SHOWN: usize = 20;
/// One very long entry must not push every clue across the screen.
const WIDEST_COLUMN: usize = 30;

/// `words` are the list's, spelled as the user asked.
pub fn text(import: &Import, words: &[Word]) -> String {
    let mut lines = vec![import.summary()];
    for guess in import.reading.iter().flat_map(Reading::statements) {
        lines.push(format!("  {:11}{} ({})", guess.name, guess.value, guess.reason));
    }
    lines.push(String::new());
    let title =
        import.list.title.as_ref().map(|title| format!(", titled {}", quoted(title))).unwrap_or_default();
    lines.push(format!("{}{title}:", counted(words.len(), "word")));
    let entry = |word: &Word| {
        let cells: Vec<&str> = word.letters().iter().map(Letter::as_str).collect();
        let is_as_listed = word.letters() == Letter::spell(word.text());
        if is_as_listed { word.text().to_owned() } else { format!("{} = {}", word.text(), cells.join(" ")) }
    };
    let width = words.iter().map(|word| entry(word).width()).max().unwrap_or(0).min(WIDEST_COLUMN);
    for word in words {
        let padding = " ".repeat(width.saturating_sub(entry(word).width()));
        lines.push(format!("  {}{padding}  {}", entry(word), word.clue().unwrap_or_default()));
    }
    if !import.left_out.is_empty() {
        lines.extend([String::new(), "Left out:".into()]);
    }
    for cell in import.left_out.iter().take(MOST_LEFT_OUT_SHOWN) {
        let column = cell.column.map(|column| format!(", column {}", column + 1)).unwrap_or_default();
        lines.push(format!("  Line {}{column}: {} ({})", cell.line, quoted(&cell.text), cell.why));
    }
    if import.left_out.len() > MOST_LEFT_OUT_SHOWN {
        lines.push(format!(
            "  And {} more; --json lists them all.",
            import.left_out.len() - MOST_LEFT_OUT_SHOWN
        ));
    }
    lines.iter().map(|line| printable(line.trim_end()) + "\n").collect()
}

pub fn of_lists(lists: &Lists) -> String {
    let line = |(number, titled): (usize, &TitledList)| {
        let words = titled.list.as_ref().map_or(&[][..], |list| &list.words);
        let clues = words.iter().filter(|word| word.clue().is_some()).count();
        let clues = if clues > 0 { format!(", {}", counted(clues, "clue")) } else { String::new() };
        let answer = titled
            .hidden_answer
            .as_ref()
            .map(|answer| format!(", hiding {}", quoted(answer)))
            .unwrap_or_default();
        let texts: Vec<&str> = words.iter().map(Word::text).collect();
        format!(
            "{number:3}. {} ({}{clues}{answer}): {}",
            titled.title,
            counted(words.len(), "word"),
            texts.join(", ")
        )
    };
    [lists.summary()]
        .into_iter()
        .chain((1..).zip(&lists.lists).map(line))
        .map(|line| printable(&line) + "\n")
        .collect()
}

pub fn json(import: &Import, words: &[Word]) -> Value {
    let word = |word: &Word| {
        let cells: Vec<&str> = word.letters().iter().map(Letter::as_str).collect();
        json!({"word": word.text(), "clue": word.clue(), "cells": cells})
    };
    let left_out = import.left_out.iter().map(|cell| {
        json!({"line": cell.line, "column": cell.column.map(|column| column + 1), "text": cell.text, "why": cell.why})
    });
    json!({
        "title": import.list.title,
        "reading": import.reading.as_ref().map(guesses),
        "words": words.iter().map(word).collect::<Value>(),
        "left_out": left_out.collect::<Value>(),
        "warnings": import.list.warnings.iter().map(ToString::to_string).collect::<Value>(),
    })
}

fn guesses(reading: &Reading) -> Map<String, Value> {
    let separator = reading.separator.as_ref().map(|guess| &guess.value);
    let value = |key: &str, in_words: String| match (key, separator, reading.words.value, reading.clues.value)
    {
        ("separator", Some(Separator::None), ..) | ("clue_column", _, _, Clues::None) => Value::Null,
        ("separator", Some(Separator::Text(text)), ..) => json!(text),
        ("title_rows", ..) => json!(reading.title_rows.value),
        ("header", ..) => json!(reading.header.value),
        ("note_rows", ..) => json!(reading.note_rows.value),
        ("word_column", _, Words::EveryCell, _) => json!("all"),
        ("word_column", _, Words::Column(column), _)
        | ("clue_column", _, _, Clues::Column(column) | Clues::From(column)) => {
            json!(column + 1)
        }
        _ => json!(in_words),
    };
    let statements = reading.statements().into_iter();
    statements
        .map(|guess| {
            (guess.key.into(), json!({"value": value(guess.key, guess.value), "reason": guess.reason}))
        })
        .collect()
}
