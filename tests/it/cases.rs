//! Small files as people really save them, each held against its folder's `expected.json`.
//!
//! A case runs its commands on FILE and solves the last file written, or else FILE itself. It must then meet
//! every check beside it, and those of one of its `either`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::*;

struct Outcome {
    exit: i32,
    said: String,
    /// What `solve --json` prints.
    solved: Value,
    /// The last file, as JSON and as text.
    written: Value,
    text: String,
}

fn outcome(file: &std::path::Path, commands: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    // Messages quote the name, so it must not give away what they are to say.
    let name = format!("f.{}", file.extension().unwrap().display());
    std::fs::copy(file, folder.path().join(&name)).unwrap();
    let (mut last, mut said) = (name.clone(), String::new());
    for command in commands {
        let command = command.replace("FILE", &name);
        let unquoted = |(nth, part): (usize, &'_ str)| -> Vec<String> {
            if nth % 2 == 1 { vec![part.into()] } else { part.split_whitespace().map(String::from).collect() }
        };
        let words: Vec<String> = command.split('\'').enumerate().flat_map(unquoted).collect();
        let mut arguments: Vec<&str> = words.iter().map(String::as_str).collect();
        arguments.extend(if words[0] == "new" { &["--seed", "1"][..] } else { &[] });
        let done = run_in(folder.path(), &arguments, "");
        said += &done.err;
        if done.code != 0 {
            return Outcome {
                exit: done.code,
                said,
                solved: Value::Null,
                written: Value::Null,
                text: String::new(),
            };
        }
        last = words.iter().skip_while(|word| *word != "-o").nth(1).unwrap().clone();
    }
    let solved = run_in(folder.path(), &["solve", &last, "--json"], "");
    let bytes = std::fs::read(folder.path().join(&last)).unwrap();
    let encoding = if last.ends_with(".puz") { encoding_rs::WINDOWS_1252 } else { encoding_rs::UTF_8 };
    Outcome {
        exit: solved.code,
        said: if commands.is_empty() { solved.err } else { said },
        solved: serde_json::from_str(&solved.out).unwrap_or_default(),
        written: serde_json::from_slice(&bytes).unwrap_or_default(),
        text: encoding.decode(&bytes).0.into_owned(),
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn strings(list: &Value) -> Vec<&str> {
    items(list).map(|item| item.as_str().unwrap_or(".")).collect()
}

/// Whether a text has any of the choices that bars part.
fn has_any(text: &str, choices: &str) -> bool {
    choices.to_lowercase().split('|').any(|choice| text.to_lowercase().contains(choice))
}

fn sorted<T: Ord>(mut list: Vec<T>) -> Vec<T> {
    list.sort();
    list
}

impl Outcome {
    fn words(&self) -> Vec<&str> {
        let answers = items(&self.solved["entries"]).map(|entry| &entry["answer"]);
        sorted(
            items(&self.solved["words"])
                .map(|word| &word["word"])
                .chain(answers)
                .filter_map(Value::as_str)
                .collect(),
        )
    }

    fn entries(&self) -> Vec<String> {
        let line = |entry: &Value| {
            let [number, direction, answer, clue] =
                ["number", "direction", "answer", "clue"].map(|key| entry[key].as_str().unwrap());
            format!("{number} {direction} {answer}: {clue}")
        };
        sorted(items(&self.solved["entries"]).map(line).collect())
    }

    fn clues(&self) -> Value {
        let of_entry = |entry: &Value| (entry["answer"].as_str().unwrap().to_owned(), entry["clue"].clone());
        let entries: BTreeMap<_, _> = items(&self.solved["entries"]).map(of_entry).collect();
        self.written.pointer("/wordloom:extras/clues").cloned().unwrap_or(json!(entries))
    }

    fn grid(&self) -> Vec<Vec<&str>> {
        items(&self.solved["grid"]).map(strings).collect()
    }

    /// The cells under each word, with spaces between them.
    fn spelled(&self) -> Vec<String> {
        let grid = self.grid();
        let along = |word: &Value| {
            let end = |end: &str| [0, 1].map(|axis| word["places"][0][end][axis].as_i64().unwrap() - 1);
            let ([top, left], [bottom, right]) = (end("start"), end("end"));
            let cell = |nth| {
                grid[(top + nth * (bottom - top).signum()) as usize]
                    [(left + nth * (right - left).signum()) as usize]
            };
            (0..=(bottom - top).abs().max((right - left).abs())).map(cell).collect::<Vec<_>>().join(" ")
        };
        let is_placed = |word: &Value| !word["places"][0].is_null();
        sorted(
            items(&self.solved["words"])
                .map(|word| if is_placed(word) { along(word) } else { "(not in the grid)".into() })
                .collect(),
        )
    }

    fn reads_across(&self, is_leftwards: bool) -> bool {
        let grid = self.grid();
        items(&self.solved["entries"]).filter(|entry| entry["direction"] == "across").all(|entry| {
            let [row, col] = [0, 1].map(|axis| entry["start"][axis].as_u64().unwrap() as usize - 1);
            let line: String = if is_leftwards {
                grid[row][..=col].iter().rev().copied().collect()
            } else {
                grid[row][col..].concat()
            };
            line.starts_with(entry["answer"].as_str().unwrap())
        })
    }

    fn meets(&self, check: &str, wanted: &Value) -> bool {
        let has_cell = |cell: &&str| self.grid().concat().contains(cell);
        let says = |choices: &&str| has_any(&self.said, choices);
        let pairs = || wanted.as_object().unwrap().iter();
        match check {
            "why" | "file" | "run" | "either" | "exit" => true,
            "says" => strings(wanted).iter().all(says),
            "quiet" => *wanted == self.said.is_empty(),
            "title" => self.solved["title"] == *wanted,
            "words" => self.words() == sorted(strings(wanted)),
            "count" => *wanted == self.words().len(),
            "among" => self.words().iter().all(|word| strings(wanted).contains(word)),
            "clues" => self.clues() == *wanted,
            "spelled" => self.spelled() == sorted(strings(wanted)),
            "grid" => self.grid().iter().map(|row| row.join(" ")).eq(strings(wanted)),
            "cells" => strings(wanted).iter().all(has_cell),
            "never" => !strings(wanted).iter().any(has_cell),
            "across" => self.reads_across(wanted == "leftwards"),
            "entries" => self.entries() == sorted(strings(wanted)),
            "json" => pairs().all(|(path, value)| {
                self.written.pointer(&format!("/{path}")).unwrap_or(&Value::Null) == value
            }),
            "holds" => strings(wanted).iter().all(|choices| has_any(&self.text, choices)),
            "holds_or_says" => {
                pairs().all(|(text, name)| has_any(&self.text, text) || says(&name.as_str().unwrap()))
            }
            _ => panic!("there is no check called {check}"),
        }
    }

    fn meets_all(&self, case: &Value, choice: &Value) -> bool {
        let exits = choice.get("exit").or(case.get("exit")).cloned().unwrap_or(json!([0]));
        let mut checks = [case, choice].into_iter().flat_map(|checks| checks.as_object().unwrap());
        items(&exits).any(|exit| *exit == self.exit)
            && checks.all(|(check, wanted)| self.meets(check, wanted))
    }
}

fn assert_all_hold(group: &str) {
    let folder = fixture("cases").join(group);
    let cases: BTreeMap<String, Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(cases.len() >= 9);
    for (name, case) in cases {
        let outcome = outcome(&folder.join(case["file"].as_str().unwrap_or(&name)), &strings(&case["run"]));
        let choices = case.get("either").cloned().unwrap_or(json!([{}]));
        assert!(
            items(&choices).any(|choice| outcome.meets_all(&case, choice)),
            "{name}: {}\n{}{}",
            case["why"],
            outcome.said,
            outcome.solved
        );
    }
}

#[test]
fn lists_give_the_right_words_and_clues() {
    assert_all_hold("lists");
}

#[test]
fn each_language_is_spelled_its_own_way() {
    assert_all_hold("languages");
}

#[test]
fn grids_keep_every_row_and_gain_no_words() {
    assert_all_hold("grids");
}

#[test]
fn other_programs_files_lose_nothing_unsaid() {
    assert_all_hold("crosswords");
}
