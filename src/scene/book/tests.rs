use proptest::prelude::*;

use super::*;
use crate::generate::{CrosswordOptions, Kind, Recipe, SearchOptions, Source, Style};
use crate::model::{Briefing, Given, Level, Puzzle, Word};
use crate::scene::pages::MARGIN;
use crate::scene::typefaces::EARLY_READER;
use crate::scene::{Area, Figure, Item, Paper, sheets, worksheet};

/// Kinds of puzzle.
const HIDDEN_ANSWER: u8 = 0;
const HUGE_SEARCH: u8 = 1;
const CROSSWORD: u8 = 2;

/// The box that an item's ink stays in.
fn extent(item: &Item, fonts: &Fonts) -> Area {
    let between = |a: (f32, f32), b: (f32, f32)| {
        Area::new(a.0.min(b.0), a.1.min(b.1), (a.0 - b.0).abs(), (a.1 - b.1).abs())
    };
    match item {
        Item::Text(text) => {
            let (width, size) = (fonts.width(&text.text, text.font), text.font.size);
            Area::new(text.origin(width).0, text.at.1 - size * 0.4, width, size * 0.8)
        }
        Item::Sideways(_) | Item::Picture { .. } => unreachable!("only a cover has these"),
        Item::Figure { figure: Figure::Rectangle { area, .. }, .. } => *area,
        Item::Figure { figure: Figure::Line { from, to }, .. } => between(*from, *to),
        Item::Figure { figure: Figure::OpenRing { centre, radius, .. }, .. } => {
            between(*centre, *centre).grown(*radius)
        }
        Item::Figure { figure: Figure::Capsule { from, to, radius }, .. } => {
            between(*from, *to).grown(*radius)
        }
    }
}

fn puzzle(kind: u8, words: usize, side: usize, clue_words: usize, title: &str, seed: u64) -> Puzzle {
    let dense = CrosswordOptions { style: Style::American, ..CrosswordOptions::default() };
    let search = SearchOptions {
        message: (kind == HIDDEN_ANSWER).then(|| "The quick brown fox".into()),
        top_up: kind == HIDDEN_ANSWER,
        ..SearchOptions::default()
    };
    let random = Source::Random { count: words, proper_nouns: true };
    let recipe = match kind {
        HIDDEN_ANSWER => Recipe::new(random, Kind::Search(search)),
        HUGE_SEARCH => {
            Recipe { size: Some((side + 20, 95 - side)), ..Recipe::new(random, Kind::Search(search)) }
        }
        _ => Recipe {
            size: Some((5 + side % 11, 5 + side % 11)),
            ..Recipe::new(Source::Words(Vec::new()), Kind::Crossword(dense))
        },
    };
    let mut puzzle = Recipe { seed, title: Some(title.into()), ..recipe }.make().unwrap().puzzle;
    match &mut puzzle {
        Puzzle::Crossword(crossword) => crossword.set_clue(1, &"Unconscionably wordy ".repeat(clue_words)),
        Puzzle::WordSearch(search) if kind == HUGE_SEARCH => {
            *search = search.with_word(Word::new("WMWMWMWMWMWMWMWMWMWX").unwrap()).unwrap()
        }
        Puzzle::WordSearch(_) => {}
    }
    puzzle
}

#[test]
fn an_isbn_loses_its_label_and_a_wrong_one_is_told_why() {
    for (typed, isbn) in [
        ("", ""),
        ("ISBN 978-0-306-40615-7", "978-0-306-40615-7"),
        ("ISBN-13: 9780306406157", "9780306406157"),
        ("ISBN-10: 0-306-40615-2", "0-306-40615-2"),
        ("080442957X", "080442957X"),
    ] {
        assert_eq!(checked_isbn(typed).unwrap(), isbn);
    }
    for (typed, why) in [("0-306-40615-3", "mistyped"), ("978030640615X", "an X"), ("12345", "13 digits")] {
        assert!(checked_isbn(typed).unwrap_err().message.contains(why), "{typed}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn nothing_leaves_the_margins_or_overlaps_other_text(
        (kind, words, side, clue_words) in (0..3u8, 4..80usize, 0..70usize, 1..120usize),
        title in "[A-Za-zΩЖ<&\" ]{0,120}",
        (paper, switches, copies, seed) in (0..5usize, any::<[bool; 9]>(), 1..4usize, 0..1000u64),
        (given, level, starters, language) in (0..4usize, 0..6usize, 0..3usize, "en|es|fr|de|it|pt|nl"),
        instructions in "([A-Za-z<&]{1,30} ){0,20}",
    ) {
        let [large_print, ink_saver, name_lines, word_bank, is_book, lower_case, typed_order, is_early, has_grid_only] = switches;
        let options = PrintOptions {
            paper: Paper::ALL[paper],
            font: is_early.then(|| EARLY_READER.into()),
            grid_only: has_grid_only && seed % 3 == 0,
            large_print, ink_saver, name_lines, word_bank, lower_case, typed_order,
            ..PrintOptions::default()
        };
        let mut puzzle = puzzle(kind, words, side, clue_words, &title, seed);
        puzzle.metadata_mut().language = language.parse().ok();
        puzzle.metadata_mut().briefing = Briefing { given: Given::ALL[given], instructions, level: Level::ALL.get(level).copied() };
        let games = vec![Game::new(puzzle).with_starters(starters).unwrap(); copies];
        let fonts = Fonts::named(options.font.as_deref()).unwrap();
        let mut binding = Binding { design: Design::ALL[seed as usize % 3], author: title.clone(), ..Binding::titled(&title) };
        binding.inserts = [true, false].map(|is_section| (1, Insert { is_section, title: title.clone(), text: title.repeat(9) })).into();
        let mut warnings = Vec::new();
        let mut scenes = if is_book {
            let book = interior(Matter { games: &games, binding: &binding, options: &options, fonts: &fonts }, &Control::default()).unwrap();
            prop_assert!(book.starts[0].is_multiple_of(2) && book.pages.len().is_multiple_of(2));
            book.pages
        } else {
            sheets(&games, &options, &fonts, &Control::default(), &mut warnings).unwrap()
        };
        scenes.push(worksheet::picture(&games[0].solved(), &PrintOptions { grid_only: false, ..options }, &fonts));
        for (page, scene) in scenes.iter().enumerate() {
            let inside = Area::new(0.0, 0.0, scene.width, scene.height).grown(0.1 - MARGIN);
            let mut texts = Vec::new();
            for item in &scene.items {
                let area = extent(item, &fonts);
                prop_assert!(area.x >= inside.x && area.y >= inside.y && area.right() <= inside.right() && area.bottom() <= inside.bottom(), "{item:?} leaves page {page}");
                if let Item::Text(text) = item {
                    let is_cell_number = kind == CROSSWORD && !is_book && text.text.parse::<u32>().is_ok();
                    let is_large = large_print && !is_book && warnings.is_empty() && page + 1 < scenes.len();
                    let least = if is_large { 17.99 } else if is_book && page + 1 < scenes.len() { 6.99 } else { 4.8 };
                    prop_assert!(text.font.size >= least || is_cell_number, "{text:?} is too small");
                    texts.push((area, text));
                }
            }
            texts.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
            for (nth, (a, first)) in texts.iter().enumerate() {
                for (b, second) in texts[nth + 1..].iter().take_while(|(b, _)| b.y < a.bottom()) {
                    prop_assert!(a.right().min(b.right()) <= a.x.max(b.x), "{first:?} overlaps {second:?} on page {page}");
                }
            }
        }
    }
}
