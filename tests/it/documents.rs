//! A document keeps what was meant through every edit, undo and reload.

use proptest::prelude::*;
use wordloom::{
    Difficulty, Direction, Document, Edit, Kind, Pos, Puzzle, Recipe, Shape, Source, Span, Theme, Word,
    WordSearch,
};

use crate::fairness::*;
use crate::support::*;

const WORDS: &str = "otter,heron,willow,trout,reeds,salmon,ripple,meander,estuary,current,pebble,minnow";
const MORE: [&str; 10] =
    ["bridge", "canoe", "delta", "stream", "rapids", "kingfisher", "weir", "source", "barge", "eddy"];

fn word(text: &str) -> Word {
    Word::new(text).unwrap()
}

fn free_form() -> Kind {
    crossword_options(|_| {})
}

fn grid(document: &Document) -> &WordSearch {
    search(document.puzzle().unwrap())
}

fn place(document: &Document, text: &str) -> Option<Span> {
    grid(document).key(grid(document).words().iter().position(|word| word.text() == text)?)
}

fn listed(document: &Document) -> Vec<String> {
    let Source::Words(words) = &document.recipe().source else { panic!("the words are not settled") };
    words.iter().map(|word| word.text().to_owned()).collect()
}

fn clue_of<'d>(document: &'d Document, answer: &str) -> &'d str {
    let crossword = crossword(document.puzzle().unwrap());
    &crossword.entries().iter().find(|entry| crossword.answer(entry).unwrap() == answer).unwrap().clue
}

fn reloaded(document: &Document) -> Document {
    reopened(document.puzzle().unwrap()).into()
}

/// Each answer's first cell, measured from that of `anchor`, since the frame may grow on any side.
fn starts(document: &Document, anchor: &str) -> Vec<(String, isize, isize)> {
    let crossword = crossword(document.puzzle().unwrap());
    let all: Vec<(String, Pos)> =
        crossword.entries().iter().map(|entry| (crossword.answer(entry).unwrap(), entry.cells[0])).collect();
    let origin = all.iter().find(|(answer, _)| answer == anchor).unwrap().1;
    all.into_iter()
        .map(|(answer, pos)| {
            (answer, pos.row as isize - origin.row as isize, pos.col as isize - origin.col as isize)
        })
        .collect()
}

#[derive(Clone, Debug)]
enum Step {
    Add(usize),
    Remove(usize),
    Replace(usize, usize),
    Clue(usize),
    Place(usize, usize, usize, usize),
    Shuffle(u64),
    Sort,
    Undo,
    Reload,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let any = || 0..100_usize;
    let step = prop_oneof![
        any().prop_map(Step::Add),
        any().prop_map(Step::Remove),
        (any(), any()).prop_map(|(old, new)| Step::Replace(old, new)),
        any().prop_map(Step::Clue),
        (any(), 0..6_usize, 0..6_usize, 0..3_usize)
            .prop_map(|(word, row, col, way)| Step::Place(word, row, col, way)),
        (0..100_u64).prop_map(Step::Shuffle),
        Just(Step::Sort),
        Just(Step::Undo),
        Just(Step::Reload),
    ];
    prop::collection::vec(step, 1..10)
}

impl Step {
    fn edit(&self, words: &[String]) -> Option<Edit> {
        let own = |nth: usize| words[nth % words.len()].clone();
        let more = |nth: usize| word(MORE[nth % MORE.len()]);
        Some(match *self {
            Self::Add(new) => Edit::Add(vec![more(new)]),
            Self::Remove(old) => Edit::Remove(own(old)),
            Self::Replace(old, new) => Edit::Replace(own(old), more(new)),
            Self::Clue(nth) => Edit::Clue(own(nth), "My own clue".into()),
            Self::Place(nth, row, col, way) => {
                let start = Pos::new(row, col);
                Edit::Place(
                    own(nth),
                    Span::new(start, (start + Direction::ALL[way] * (own(nth).len() - 1))?)?,
                )
            }
            Self::Shuffle(seed) => Edit::Shuffle(seed),
            Self::Sort => Edit::Sort,
            Self::Undo | Self::Reload => return None,
        })
    }
}

/// Takes the steps, and calls `check` after each. A refused edit changes nothing, and an undo restores exactly.
fn walk(mut document: Document, steps: &[Step], check: impl Fn(&Document)) {
    let mut history: Vec<Puzzle> = Vec::new();
    for step in steps {
        let before = document.puzzle().unwrap().clone();
        match (step, step.edit(&listed(&document))) {
            (Step::Reload, _) => {
                let again = reloaded(&document);
                assert_eq!((again.puzzle(), listed(&again)), (Some(&before), listed(&document)));
                (document, history) = (again, Vec::new());
            }
            (_, None) => {
                document.apply(Edit::Undo).unwrap();
                assert_eq!(document.puzzle(), Some(&history.pop().unwrap_or(before)));
            }
            (_, Some(edit)) => match document.apply(edit.clone()) {
                Err(_) => assert_eq!(document.puzzle(), Some(&before)),
                Ok(_) => {
                    if let Edit::Place(text, span) = edit {
                        assert_eq!(place(&document, &text), Some(span));
                    }
                    history.push(before);
                }
            },
        }
        check(&document);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_word_search_stays_fair_and_within_its_rules(steps in steps(), hides: bool, pads: bool, seed: u64) {
        let message = hides.then(|| "Deep water".to_owned());
        let kind = options(|options| {
            options.difficulty = Difficulty::Easy;
            options.message = message;
            options.pad = pads;
            options.top_up = hides && !pads;
        });
        let mut recipe = recipe(WORDS, kind);
        recipe.seed = seed;
        walk(Document::new(recipe).unwrap(), &steps, |document| {
            let (search, own) = (grid(document), listed(document));
            let left = leftover(search, &assert_fair(search));
            assert!(!hides || left == "DEEPWATER" || pads && left.starts_with("DEEPWATER"), "{left}");
            assert_eq!(texts(search.words())[..own.len()], own);
            assert!((0..search.words().len()).all(|word| Direction::ALL[..4].contains(&search.key(word).unwrap().direction())));
        });
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_free_form_crossword_has_exactly_its_words(steps in steps(), seed: u64) {
        let mut recipe = recipe(WORDS, free_form());
        recipe.seed = seed;
        walk(Document::new(recipe).unwrap(), &steps, |document| {
            let crossword = crossword(document.puzzle().unwrap());
            let mut answers: Vec<String> = crossword.entries().iter().map(|entry| crossword.answer(entry).unwrap().to_lowercase()).collect();
            let mut own = listed(document);
            answers.sort();
            own.sort();
            assert_eq!(answers, own);
            let cells = |entry: &wordloom::Entry| entry.cells.iter().copied().collect();
            assert!(is_connected(&crossword.entries().iter().map(cells).collect::<Vec<Cells>>()));
        });
    }
}

#[test]
fn mending_a_typo_keeps_the_clue_and_every_other_word_in_place() {
    let mut document = Document::new(recipe(&WORDS.replace("heron", "herron"), free_form())).unwrap();
    document.apply(Edit::Clue("herron".into(), "Our grey neighbour".into())).unwrap();
    let before = starts(&document, "MEANDER");
    document.apply(Edit::Replace("herron".into(), word("heron"))).unwrap();
    let after = starts(&document, "MEANDER");
    assert!(before.iter().filter(|start| after.contains(start)).count() >= 9);
    assert_eq!(clue_of(&document, "HERON"), "Our grey neighbour");

    let other = Document::new(recipe("heron,otter", free_form())).unwrap();
    assert_ne!(clue_of(&other, "HERON"), "Our grey neighbour");
}

#[test]
fn a_title_or_a_clue_or_sorting_moves_nothing() {
    let mut document = Document::new(recipe(WORDS, options(|_| {}))).unwrap();
    let before = rows(grid(&document));
    for edit in [Edit::Title("River".into()), Edit::Clue("otter".into(), "Swimmer".into()), Edit::Sort] {
        document.apply(edit).unwrap();
        assert_eq!(rows(grid(&document)), before);
    }
    assert!(listed(&document).is_sorted() && document.puzzle().unwrap().metadata().title == "River");
}

#[test]
fn sorting_and_adding_keep_a_theme_whose_words_are_still_to_be_drawn() {
    let mut document = Document::new(recipe(WORDS, options(|_| {}))).unwrap();
    let themed = Recipe::new(Source::Theme(Theme::named("pets").unwrap()), options(|_| {}));
    document
        .apply_all(
            [Edit::Choose(Box::new(themed)), Edit::Sort, Edit::Add(vec![word("weir")])],
            &Default::default(),
        )
        .unwrap();
    assert_eq!(grid(&document).words().len(), 21);
}

#[test]
fn a_long_list_of_repeats_is_named_in_part_and_counted() {
    let mut document = Document::new(recipe(WORDS, options(|_| {}))).unwrap();
    let problem = document.apply(Edit::Add(WORDS.split(',').map(word).collect())).unwrap_err();
    assert!(problem.message.ends_with("\"reeds\" and 7 more are already in the list."), "{problem}");
}

#[test]
fn a_repeat_gives_its_clue_to_a_word_without_one_and_any_other_is_named() {
    let mut document = Document::new(recipe(WORDS, free_form())).unwrap();
    let clued = |text, clue| word(text).with_clue(clue);
    document.apply(Edit::Add(vec![clued("Otter", "Swimmer")])).unwrap();
    assert_eq!(clue_of(&document, "OTTER"), "Swimmer");
    let more = vec![clued("otter", "Holt dweller"), clued("heron", "Wader"), word("trout"), word("stream")];
    let warnings = document.apply(Edit::Add(more)).unwrap();
    assert_eq!(
        warnings[0].message,
        r#""otter" and "trout" are already in the list. "otter" keeps the clue that it had."#
    );
    assert_eq!([clue_of(&document, "OTTER"), clue_of(&document, "HERON")], ["Swimmer", "Wader"]);
    assert_eq!(listed(&document).join(","), format!("{WORDS},stream"));
}

#[test]
fn a_saved_file_carries_its_rules_pins_and_silhouette() {
    let triangle = Shape::from_image(&triangle_picture(3..62)).unwrap();
    let kind = options(|options| (options.directions, options.shape) = (vec![Direction::S], Some(triangle)));
    let mut document = Document::new(recipe("otter,heron,willow,ice cream", kind)).unwrap();
    let pinned = place(&document, "heron").unwrap();
    document.apply(Edit::Place("heron".into(), pinned)).unwrap();
    let outline = |document: &Document| rows(grid(document)).concat().replace(char::is_alphabetic, "X");

    let mut elsewhere = reloaded(&document);
    elsewhere.apply(Edit::Shuffle(99)).unwrap();
    assert_ne!(rows(grid(&elsewhere)), rows(grid(&document)));
    assert_eq!((outline(&elsewhere), place(&elsewhere, "heron")), (outline(&document), Some(pinned)));
    assert!((0..4).all(|word| grid(&elsewhere).key(word).unwrap().direction() == Direction::S));
}

#[test]
fn a_classic_file_is_edited_under_the_rules_that_its_grid_shows() {
    let down_only: Puzzle = "4 4\nC D H X\nA O E Y\nT G N Z\nQ W V K\n3\ncat\ndog\nhen".parse().unwrap();
    let mut document = Document::from(down_only);
    document.apply(Edit::Add(vec![word("pig")])).unwrap();
    document.apply(Edit::Shuffle(3)).unwrap();
    assert!((0..4).all(|word| grid(&document).key(word).unwrap().direction() == Direction::S));
}

#[test]
fn the_same_words_and_clues_switch_kind_and_back() {
    let mut document =
        Document::new(recipe(WORDS, options(|options| options.difficulty = Difficulty::Beginner))).unwrap();
    document
        .apply_all([Edit::Clue("otter".into(), "Swimmer".into()), Edit::SwitchKind], &Default::default())
        .unwrap();
    assert_eq!(clue_of(&document, "OTTER"), "Swimmer");
    document.apply(Edit::SwitchKind).unwrap();
    assert_eq!(grid(&document).words()[0].clue(), Some("Swimmer"));
    assert!(
        (0..12).all(|word| Direction::ALL[..2].contains(&grid(&document).key(word).unwrap().direction()))
    );
}

#[test]
fn an_edit_that_would_lose_the_hidden_answer_says_what_would_keep_it() {
    let kind =
        options(|options| (options.message, options.difficulty) = (Some("wet".into()), Difficulty::Beginner));
    let mut recipe = recipe("cat,dog", kind);
    recipe.size = Some((3, 3));
    let mut document = Document::new(recipe).unwrap();
    let problem = document.apply(Edit::Remove("dog".into())).unwrap_err().to_string();
    assert!(problem.contains("--pad") && problem.contains("--top-up"), "{problem}");
    assert_eq!(grid(&document).hidden_answer(), Some("wet"));
}

#[test]
fn the_command_line_edits_in_order_and_leaves_its_input_alone() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command: &str| run_in(folder.path(), &split(command), &WORDS.replace("heron", "herron"));
    assert_eq!(run("new search --words - --seed 1 -o a.ipuz").code, 0);
    let edited = run(
        "edit a.ipuz --replace herron=heron --clue heron=Wader --remove trout --add weir --title River -o b.ipuz",
    );
    assert_eq!((edited.code, edited.err.as_str()), (0, ""));
    let (before, after) = (
        Document::from(open(folder.path().join("a.ipuz"))),
        Document::from(open(folder.path().join("b.ipuz"))),
    );
    assert!(listed(&before).contains(&"herron".into()) && grid(&after).words()[1].clue() == Some("Wader"));
    assert!(listed(&after).iter().filter(|word| place(&before, word) == place(&after, word)).count() >= 9);
    assert!(run("edit a.ipuz --remove whale -o c.ipuz").err.contains("\"whale\" is not in the list"));
    assert!(!folder.path().join("c.ipuz").exists());
}
