use wordloom::{CrosswordOptions, Kind, Puzzle, Recipe, SearchOptions, Source, Style, Symmetry, Word};

use crate::{Row, timed};

pub const ROWS: &[Row] = &[
    ("search: 20 words, size chosen", || search(20, 135, None, None)),
    ("search: 15 x 15, 47 words, 1.18 a cell", || search(47, 265, Some(15), None)),
    ("search: 15 x 15, 40 words, 1.23 a cell", || search(40, 276, Some(15), None)),
    ("search: 15 x 15, 47 words, connected, 8 left", || search(47, 265, Some(15), Some("lanterns"))),
    ("search: 20 x 20, 80 words, connected, 14 left", || search(80, 465, Some(20), Some("under the bridge"))),
    ("search: 100 x 100, 1,000 words", || search(1000, 7500, Some(100), None)),
    ("search: 2,000 words, 10 left", || exact(2000, None)),
    ("search: 100 x 100, topped up, 10 left", || exact(20, Some(100))),
    ("free-form: 20 words", || free_form(20, Symmetry::None)),
    ("free-form: 80 words", || free_form(80, Symmetry::None)),
    ("free-form: 40 words, symmetric", || free_form(40, Symmetry::Rotational)),
    ("dense: American 15 x 15", || dense(Style::American, 15)),
    ("dense: American 21 x 21", || dense(Style::American, 21)),
    ("dense: British 15 x 15", || dense(Style::British, 15)),
];

const RUNS: u64 = 10;

/// Dictionary words of four letters or more, none inside another, with exactly this many letters in all.
pub fn list(count: usize, letters: usize, seed: u64) -> Vec<Word> {
    let bank = include_str!("../../assets/words/clues.txt");
    let mut pool: Vec<&str> =
        bank.lines().filter_map(|line| line.split(';').next()).filter(|word| word.len() > 3).collect();
    // A shuffle that no new version of a library can change.
    pool.sort_by_cached_key(|word| {
        word.bytes().fold(seed + 1, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23)
        })
    });
    let (mut words, mut left): (Vec<&str>, usize) = (Vec::new(), letters);
    for word in pool {
        let to_come = count - words.len();
        // The letters still needed must stay near the mean for the words to come, and end at none.
        let keeps_pace = to_come > 0
            && (left * count).abs_diff(word.len() * count + (to_come - 1) * letters)
                < count * (to_come.min(8));
        let nests = |other: &&str| {
            other.contains(word) || word.contains(other) || other.chars().rev().eq(word.chars())
        };
        if keeps_pace && !words.iter().any(nests) {
            left -= word.len();
            words.push(word);
        }
    }
    assert_eq!((words.len(), left), (count, 0));
    words.into_iter().map(|word| Word::new(word).unwrap()).collect()
}

/// With 6.8 letters to a word.
fn ordinary_list(count: usize, seed: u64) -> Vec<Word> {
    list(count, count * 68 / 10, seed)
}

/// Times one recipe for each seed, and adds the mean of a figure over those that were made.
fn measure(recipe: impl Fn(u64) -> Recipe, figure: impl Fn(&Puzzle) -> usize, unit: &str) -> String {
    let (mut recipes, mut figures): (Vec<Recipe>, Vec<usize>) = ((0..RUNS).map(recipe).collect(), Vec::new());
    let time = timed(RUNS, |seed| {
        recipes[seed as usize].seed = seed;
        figures.extend(recipes[seed as usize].make().map(|made| figure(&made.puzzle)));
    });
    format!(
        "{time}, {} of {RUNS} made, {:.1} {unit}",
        figures.len(),
        figures.iter().sum::<usize>() as f64 / figures.len() as f64
    )
}

fn entries(puzzle: &Puzzle) -> usize {
    if let Puzzle::Crossword(crossword) = puzzle { crossword.entries().len() } else { 0 }
}

fn area(puzzle: &Puzzle) -> usize {
    puzzle.size().0 * puzzle.size().1
}

fn search(count: usize, letters: usize, side: Option<usize>, message: Option<&str>) -> String {
    let recipe = |seed| {
        let mut options = SearchOptions::default();
        (options.message, options.connected) = (message.map(String::from), message.is_some());
        let mut recipe = Recipe::new(Source::Words(list(count, letters, seed)), Kind::Search(options));
        recipe.size = side.map(|side| (side, side));
        recipe
    };
    measure(recipe, area, "cells")
}

/// A given side is filled by top-up.
fn exact(count: usize, side: Option<usize>) -> String {
    let recipe = |seed| {
        let mut options = SearchOptions::default();
        (options.message, options.top_up) = (Some("hello there".into()), side.is_some());
        let mut recipe = Recipe::new(Source::Words(ordinary_list(count, seed)), Kind::Search(options));
        recipe.size = side.map(|side| (side, side));
        recipe
    };
    measure(recipe, area, "cells")
}

fn free_form(count: usize, symmetry: Symmetry) -> String {
    let recipe = |seed| {
        let mut options = CrosswordOptions::default();
        options.symmetry = Some(symmetry);
        let mut recipe = Recipe::new(Source::Words(ordinary_list(count, seed)), Kind::Crossword(options));
        recipe.allow_missing = symmetry != Symmetry::None;
        recipe
    };
    if symmetry == Symmetry::None {
        measure(recipe, area, "cells")
    } else {
        measure(recipe, entries, "words")
    }
}

fn dense(style: Style, side: usize) -> String {
    let recipe = |_| {
        let mut options = CrosswordOptions::default();
        options.style = style;
        let mut recipe = Recipe::new(Source::Words(Vec::new()), Kind::Crossword(options));
        recipe.size = Some((side, side));
        recipe
    };
    measure(recipe, entries, "words")
}
