//! Pages are read back as SVG, which draws the same scenes as PDF and PNG.

use wordloom::{Format, Game};

use crate::support::*;

fn pages(arguments: &[&str]) -> Vec<Vec<String>> {
    pages_of("otter\nheron\nwillow", arguments)
}

#[test]
fn an_ordinary_puzzle_takes_one_page_and_its_key_another() {
    for (name, paper) in [
        ("space.ipuz", "a4"),
        ("space.ipuz", "letter"),
        ("crossword-travel.ipuz", "a4"),
        ("crossword-travel.ipuz", "letter"),
    ] {
        let pages = pages(&[
            "export",
            project("puzzles").join(name).to_str().unwrap(),
            "--paper",
            paper,
            "--name-lines",
        ]);
        assert!(
            pages.len() == 2 && has(&pages[0], "Name") && has(&pages[1], "Answer key"),
            "{name} on {paper}"
        );
    }
}

#[test]
fn a_class_set_has_numbered_keys_and_true_instructions_and_titles_stay_text() {
    let pages = pages(&split("new search --words - --count 2 --directions S --title <b>&\" --paper a5"));
    assert_eq!(
        pages.iter().map(|page| &page[0]).collect::<Vec<_>>(),
        ["1. <b>&\"", "2. <b>&\"", "1. <b>&\"", "2. <b>&\""]
    );
    assert!(
        has(&pages[0], "Find the words. They run down.")
            && has(&pages[0], "willow")
            && pages[0][2..] != pages[1][2..]
    );
}

#[test]
fn a_picture_is_wide_and_only_the_solution_is_in_colour() {
    let mut game = Game::new(open(fixture("inputs/clean.txt")));
    let colourful = |game: &Game| {
        let picture = image::load_from_memory(&game.write(Format::Png).unwrap().bytes).unwrap().into_rgb8();
        assert!(picture.width() >= 1600);
        picture.pixels().filter(|pixel| pixel[0].abs_diff(pixel[2]) > 60).count()
    };
    assert_eq!(colourful(&game), 0);
    game.apply(wordloom::Action::ShowSolution);
    assert!(colourful(&game) > 10_000);
}

#[test]
fn a_letter_that_no_font_has_is_named() {
    let puzzle: wordloom::Puzzle = "Ωж ł \u{10fffd}\n\nA B\nC D\nab".parse().unwrap();
    let warnings = puzzle.write(Format::Pdf).unwrap().warnings;
    assert!(
        warnings.len() == 1 && warnings[0].message.contains("U+10FFFD") && !warnings[0].message.contains('Ω'),
        "{warnings:?}"
    );
}
