//! A puzzle's language, in its file, its list and its play.

use wordloom::{Action, Document, Edit, Game, Kind, Puzzle, Recipe, Word};

use crate::fairness::assert_fair;
use crate::support::*;

fn in_language(tag: &str, words: &str, kind: Kind) -> Recipe {
    let mut recipe = recipe(words, kind);
    recipe.language = Some(tag.parse().unwrap());
    recipe
}

fn letters(word: &Word) -> String {
    word.letters().iter().map(|letter| letter.as_str()).collect::<Vec<_>>().join(" ")
}

fn type_all(puzzle: &Puzzle, keys: &str) -> Game {
    let mut game = Game::new(puzzle.clone());
    for key in keys.chars() {
        game.apply(Action::Type(key.into()));
    }
    game
}

#[test]
fn an_article_is_listed_and_not_hidden() {
    let mut recipe = in_language("fr", "la gare,l'école,le musée,lait", options(|_| {}));
    recipe.drop_articles = true;
    let puzzle = reopened(&recipe.make().unwrap().puzzle);
    assert_eq!(texts(search(&puzzle).words()), ["la gare", "l'école", "le musée", "lait"]);
    assert_eq!(
        search(&puzzle).words().iter().map(letters).collect::<Vec<_>>(),
        ["G A R E", "É C O L E", "M U S É E", "L A I T"]
    );
    assert_fair(search(&puzzle));
}

#[test]
fn the_language_is_stored_and_spells_later_words_too() {
    let puzzle = reopened(&in_language("cy", "llaeth,ffenestr", options(|_| {})).make().unwrap().puzzle);
    assert_eq!(puzzle.metadata().language.as_ref().unwrap().to_string(), "cy");
    let mut document = Document::from(puzzle);
    document.apply(Edit::Add(vec![Word::new("mynydd").unwrap()])).unwrap();
    assert_eq!(letters(&search(document.puzzle().unwrap()).words()[2]), "M Y N Y DD");
}

#[test]
fn english_words_never_top_up_another_language() {
    let recipe = in_language("de", "Haus,Garten", options(|options| options.top_up = true));
    assert!(recipe.make().unwrap_err().to_string().contains("--dictionary"));
}

#[test]
fn a_letter_without_its_accent_is_right_and_a_pair_is_typed_key_by_key() {
    let french = in_language("fr", "hôtel", Kind::Crossword(Default::default())).make().unwrap().puzzle;
    assert!(type_all(&french, "hotel").is_solved() && type_all(&french, "hôtel").is_solved());
    assert!(!type_all(&french, "hatel").is_solved());
    let spanish = in_language("es", "niño", Kind::Crossword(Default::default())).make().unwrap().puzzle;
    assert!(!type_all(&spanish, "nino").is_solved());
    let welsh = in_language("cy", "llaeth", Kind::Crossword(Default::default())).make().unwrap().puzzle;
    assert!(welsh.size().0 * welsh.size().1 == 4 && type_all(&welsh, "llaeth").is_solved());
}

#[test]
fn a_right_to_left_crossword_reopens_and_is_typed_leftwards() {
    let puzzle = reopened(
        &in_language("he", "שלום,מים,לחם", Kind::Crossword(Default::default())).make().unwrap().puzzle,
    );
    let across =
        crossword(&puzzle).entries().iter().find(|entry| entry.axis == wordloom::Axis::Across).unwrap();
    assert!(across.cells[0].col > across.cells[1].col);
    let single = in_language("he", "שלום", Kind::Crossword(Default::default())).make().unwrap().puzzle;
    assert!(type_all(&single, "שלום").is_solved());
}
