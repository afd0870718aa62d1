//! What `wordloom words` prints. The JSON's fields are a public interface.

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::Import;
use super::list::{LeftOut, Reading, Separator, Words};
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
        let is_as_listed = word.letters() == Letter::spell(word.text());
        if is_as_listed {
            word.text().to_owned()
        } else {
            format!("{} = {}", word.text(), cells(word).join(" "))
        }
    };
    let entries: Vec<String> = words.iter().map(entry).collect();
    let width = entries.iter().map(|entry| entry.width()).max().unwrap_or(0).min(WIDEST_COLUMN);
    for (word, entry) in words.iter().zip(entries) {
        let padding = " ".repeat(width.saturating_sub(entry.width()));
        lines.push(format!("  {entry}{padding}  {}", word.clue().unwrap_or_default()));
    }
    lines.extend(left_out_lines(&import.left_out));
    lines.iter().map(|line| printable(line.trim_end()) + "\n").collect()
}

fn cells(word: &Word) -> Vec<&str> {
    word.letters().iter().map(Letter::as_str).collect()
}

fn left_out_lines(left_out: &[LeftOut]) -> Vec<String> {
    if left_out.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![String::new(), "Left out:".into()];
    for cell in left_out.iter().take(MOST_LEFT_OUT_SHOWN) {
        let column = cell.column.map(|column| format!(", column {}", column + 1)).unwrap_or_default();
        lines.push(format!("  Line {}{column}: {} ({})", cell.line, quoted(&cell.text), cell.why));
    }
    if left_out.len() > MOST_LEFT_OUT_SHOWN {
        lines.push(format!("  And {} more; --json lists them all.", left_out.len() - MOST_LEFT_OUT_SHOWN));
    }
    lines
}

pub fn of_lists(lists: &Lists) -> String {
    let mut lines = vec![lists.summary()];
    for (number, titled) in (1..).zip(&lists.lists) {
        lines.push(format!("{number:3}. {}", list_line(titled)));
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}

/// "Pond (2 words, 1 clue): newt, frog".
fn list_line(titled: &TitledList) -> String {
    let words = titled.list.as_ref().map_or(&[][..], |list| &list.words);
    let mut facts = vec![counted(words.len(), "word")];
    let clues = words.iter().filter(|word| word.clue().is_some()).count();
    if clues > 0 {
        facts.push(counted(clues, "clue"));
    }
    if let Some(answer) = &titled.hidden_answer {
        facts.push(format!("hiding {}", quoted(answer)));
    }
    let texts: Vec<&str> = words.iter().map(Word::text).collect();
    format!("{} ({}): {}", titled.title, facts.join(", "), texts.join(", "))
}

pub fn json(import: &Import, words: &[Word]) -> Value {
    let word = |word: &Word| json!({"word": word.text(), "clue": word.clue(), "cells": cells(word)});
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
    let mut guesses = Map::new();
    for guess in reading.statements() {
        let value = match guess.key {
            "separator" => match separator {
                Some(Separator::None) => Value::Null,
                Some(Separator::Text(text)) => json!(text),
                _ => json!(guess.value),
            },
            "title_rows" => json!(reading.title_rows.value),
            "header" => json!(reading.header.value),
            "note_rows" => json!(reading.note_rows.value),
            "word_column" => match reading.words.value {
                Words::Column(column) => json!(column + 1),
                Words::EveryCell => json!("all"),
            },
            "clue_column" => json!(reading.clues.value.first_column().map(|column| column + 1)),
            _ => json!(guess.value),
        };
        guesses.insert(guess.key.into(), json!({"value": value, "reason": guess.reason}));
    }
    guesses
}
