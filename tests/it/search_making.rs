//! Each guarantee of the word-search maker.

use std::collections::BTreeSet;

use proptest::prelude::*;
use wordloom::{Control, Difficulty, Direction, Recipe, Shape, Source, Style, Theme, Word, WordSearch};

use crate::fairness::*;
use crate::support::*;

fn made(recipe: &Recipe) -> WordSearch {
    search(&recipe.make().unwrap().puzzle).clone()
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Few letters, chosen to make repeats, nested words and rude words likely.
    #[test]
    fn every_word_stands_once_and_nothing_rude_does(words in prop::collection::btree_set("[asteixcum]{3,7}", 1..25), expert: bool, seed: u64) {
        let kind = options(|options| options.difficulty = if expert { Difficulty::Expert } else { Difficulty::Standard });
        let mut recipe = recipe(&words.iter().cloned().collect::<Vec<_>>().join(","), kind);
        recipe.seed = seed;
        let search = made(&recipe);
        prop_assert_eq!(assert_fair(&search).len(), words.len());
        prop_assert_eq!(search, made(&recipe));
    }

    #[test]
    fn the_leftover_letters_spell_the_message(count in 10..36usize, message in "[b-dh-m]{3,14}", top_up: bool, joined: bool, seed: u64) {
        // Connecting a short list exactly is a long search that may fail; a theme covers that below.
        let connected = joined && top_up;
        let kind = options(|options| (options.message, options.top_up, options.connected) = (Some(message.clone()), top_up, connected));
        let mut recipe = Recipe::new(Source::Random { count, proper_nouns: false }, kind);
        recipe.seed = seed;
        let search = made(&recipe);
        let placed = assert_fair(&search);
        prop_assert_eq!(leftover(&search, &placed), message.to_uppercase());
        prop_assert!(placed.len() == count || top_up && placed.len() > count);
        prop_assert!(!connected || is_connected(&placed));
    }
}

#[test]
fn a_newspaper_puzzle_is_connected_and_leaves_exactly_its_answer() {
    let kind = options(|options| (options.message, options.connected) = (Some("lanterns".into()), true));
    let mut recipe = Recipe::new(Source::Theme(Theme::named("camping").unwrap()), kind);
    recipe.size = Some((15, 15));
    let search = made(&recipe);
    let placed = assert_fair(&search);
    assert!(is_connected(&placed));
    assert_eq!(placed.iter().flatten().collect::<BTreeSet<_>>().len(), 15 * 15 - "lanterns".len());
    assert_eq!(search.leftover(), "LANTERNS");
}

#[test]
fn awkward_words_and_other_scripts_work() {
    for words in [
        "cat,catalog,level,star,rats,log",
        "ice cream,T-shirt,o'clock,Straße,crème",
        "γάτα,σκύλος,ήλιος",
        "кошка,собака,ёж",
        "ねこ,さくら,ラーメン",
        "aaa,aab",
    ] {
        let search = made(&recipe(words, options(|_| {})));
        assert_fair(&search);
        assert_eq!(texts(search.words()).join(","), words);
    }
    let mut folded = recipe("Straße,crème", options(|_| {}));
    folded.fold_accents = true;
    let puzzle = folded.make().unwrap().puzzle;
    assert!(rows(search(&puzzle)).concat().is_ascii());
    assert_eq!(reopened(&puzzle), puzzle);
}

#[test]
fn words_spread_over_the_allowed_directions_and_the_grid() {
    for (difficulty, ways) in [(Difficulty::Beginner, 2), (Difficulty::Easy, 4), (Difficulty::Standard, 8)] {
        let search = made(&Recipe::new(
            Source::Random { count: 24, proper_nouns: true },
            options(|options| options.difficulty = difficulty),
        ));
        let (placed, side) = (assert_fair(&search), search.grid().rows());
        let used: BTreeSet<Direction> = (0..24).map(|word| search.key(word).unwrap().direction()).collect();
        assert_eq!(Vec::from_iter(used), Direction::ALL[..ways]);
        let covered: Cells = placed.iter().flatten().copied().collect();
        assert_eq!(
            covered.iter().map(|pos| (pos.row * 3 / side, pos.col * 3 / side)).collect::<BTreeSet<_>>().len(),
            9
        );
        assert!(
            ways > 2 || covered.len() == placed.iter().map(Cells::len).sum::<usize>(),
            "beginners' words share letters"
        );
    }
}

#[test]
fn a_beginner_never_reads_a_mirror_pair_backwards() {
    let search =
        made(&recipe("was,saw,top,pot", options(|options| options.difficulty = Difficulty::Beginner)));
    assert!((0..4).all(|word| [Direction::E, Direction::S].contains(&search.key(word).unwrap().direction())));
}

#[test]
fn the_default_size_is_the_longest_word_plus_four_and_filler_is_the_words_own() {
    let search = made(&recipe("otter,heron,willow", options(|_| {})));
    assert_eq!((search.grid().rows(), search.grid().cols()), (10, 10));
    assert!(rows(&search).concat().chars().all(|letter| "OTERHNWIL".contains(letter)));
}

#[test]
fn what_cannot_fit_is_named_with_what_would_work() {
    let mut recipe = recipe("kingfisher,cat", options(|_| {}));
    recipe.size = Some((5, 5));
    let problem = recipe.make().unwrap_err().to_string();
    assert!(problem.contains("\"kingfisher\"") && problem.contains("10"), "{problem}");
    recipe.allow_missing = true;
    let made = recipe.make().unwrap();
    assert!(
        made.warnings[0].message.contains("kingfisher") && texts(search(&made.puzzle).words()) == ["cat"]
    );

    let mut crowded = Recipe::new(Source::Random { count: 40, proper_nouns: false }, options(|_| {}));
    crowded.size = Some((7, 7));
    assert!(crowded.make().unwrap_err().to_string().contains("use a size of"));
}

#[test]
fn counting_rules_out_a_connected_grid_with_too_few_letters() {
    // Three words need two shared letters, which leaves two of the nine cells over, not one.
    let mut recipe = recipe(
        "cat,cow,two",
        options(|options| (options.message, options.connected) = (Some("x".into()), true)),
    );
    recipe.size = Some((3, 3));
    assert!(recipe.make().unwrap_err().to_string().contains("1 letter short"));
}

#[test]
fn every_theme_hides_its_answers() {
    for &theme in Theme::all() {
        let search =
            made(&Recipe::new(Source::Theme(theme), options(|options| options.theme_message = true)));
        assert_eq!(search.hidden_answer().unwrap().replace(' ', "").to_uppercase(), search.leftover());
    }
}

#[test]
fn a_pick_of_no_words_is_refused() {
    let kind = options(|options| options.message = Some("purr".into()));
    let mut recipe = Recipe::new(Source::Theme(Theme::named("pets").unwrap()), kind);
    recipe.pick = Some(0);
    assert_eq!(recipe.make().unwrap_err().message, "There are no words to make a puzzle from.");
}

#[test]
fn every_shape_holds_words() {
    let shapes = Shape::names().map(Shape::named).chain([Shape::from_image(&triangle_picture(6..58))]);
    let outlines: BTreeSet<Vec<bool>> = shapes
        .map(|shape| {
            let search = made(&recipe(
                "otter,heron,willow,trout",
                options(|options| options.shape = Some(shape.unwrap())),
            ));
            assert_fair(&search);
            search.grid().iter().map(|(_, cell)| cell.is_some()).collect()
        })
        .collect();
    assert!(outlines.len() == 11 && outlines.iter().all(|outline| outline.contains(&false)));
}

#[test]
fn editing_moves_nothing_that_can_stay() {
    let before = made(&recipe("otter,heron,willow,trout", options(|_| {})));
    let added = (&before + Word::new("reeds").unwrap()).unwrap();
    let changed = |a: &WordSearch, b: &WordSearch| {
        a.grid().iter().filter(|&(pos, cell)| b.grid()[pos] != *cell).count()
    };
    assert_eq!(assert_fair(&added).len(), 5);
    assert!((0..4).all(|word| added.key(word) == before.key(word)));
    assert!(changed(&before, &added) <= "reeds".len());
    let removed = (&added - "OTTER").unwrap();
    assert!(places(&removed, &before.words()[0]).is_empty());
    assert_eq!(removed.key(0), before.key(1));
    assert!(changed(&added, &removed) <= "otter".len());
    assert_eq!(assert_fair(&(&before + Word::new("hippopotamuses").unwrap()).unwrap()).len(), 5);
    let shuffled = before.shuffled(9).unwrap();
    assert_ne!(assert_fair(&shuffled), assert_fair(&before));
    assert_eq!(shuffled.words(), before.words());
}

#[test]
fn cancel_stops_a_search_that_is_under_way() {
    let hopeless =
        crossword_options(|options| (options.style, options.max_entries) = (Style::American, Some(60)));
    let mut recipe = recipe("", hopeless);
    recipe.size = Some((21, 21));
    let control = Control::default();
    std::thread::scope(|scope| {
        let job = scope.spawn(|| recipe.make_with(&control));
        while control.progress() == 0.0 && !job.is_finished() {
            std::thread::yield_now();
        }
        control.cancel();
        let when_cancelled = control.progress();
        assert_eq!(job.join().unwrap().unwrap_err().message, "Cancelled.");
        // A search that took no notice would go on to the end of its effort.
        assert!(when_cancelled > 0.0 && control.progress() < when_cancelled + 0.05);
    });
}

#[test]
fn a_spelling_list_is_padded_and_gains_no_strangers() {
    let list = "because,friend,school,people,island,answer,weight,minute";
    for difficulty in [Difficulty::Beginner, Difficulty::Standard] {
        let kind = options(|options| {
            options.message = Some("Well done".into());
            options.pad = true;
            options.difficulty = difficulty;
        });
        let mut recipe = recipe(list, kind);
        recipe.size = Some((12, 12));
        let puzzle = recipe.make().unwrap().puzzle;
        let search = search(&puzzle);
        assert!(leftover(search, &assert_fair(search)).starts_with("WELLDONE"));
        assert_eq!(texts(search.words()).join(","), list);
        assert_eq!(reopened(&puzzle), puzzle);
    }
}

#[test]
fn top_up_closes_a_beginners_grid_and_a_large_one() {
    for (difficulty, side) in
        [(Difficulty::Beginner, 11), (Difficulty::Beginner, 20), (Difficulty::Standard, 40)]
    {
        let kind = options(|options| {
            options.message = Some("Low tide".into());
            options.top_up = true;
            options.difficulty = difficulty;
        });
        let mut recipe = recipe("otter,heron,willow,trout", kind);
        recipe.size = Some((side, side));
        let search = made(&recipe);
        assert_eq!(leftover(&search, &assert_fair(&search)), "LOWTIDE");
    }
}

#[test]
fn the_longest_words_lie_apart() {
    let is_bunched = |&&theme: &&Theme| {
        is_bunched(&made(&Recipe::new(Source::Theme(theme), options(|options| options.theme_message = true))))
    };
    assert!(Theme::all().iter().take(20).filter(is_bunched).count() <= 1);
}

#[test]
fn hundreds_of_words_leave_exactly_their_answer() {
    let kind = options(|options| options.message = Some("Hello there".into()));
    let search = made(&Recipe::new(Source::Random { count: 300, proper_nouns: false }, kind));
    assert_eq!(
        (search.words().len(), leftover(&search, &assert_fair(&search)).as_str()),
        (300, "HELLOTHERE")
    );
}
