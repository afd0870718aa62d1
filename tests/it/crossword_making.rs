use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use wordloom::{Crossword, Dictionary, Pos, Puzzle, Recipe, Source, Style, Symmetry, Theme};

use crate::support::*;

fn letters(crossword: &Crossword) -> BTreeMap<Pos, char> {
    let of_entry = |entry: &wordloom::Entry| {
        entry.cells.iter().copied().zip(crossword.answer(entry).unwrap().chars()).collect::<Vec<_>>()
    };
    crossword.entries().iter().flat_map(of_entry).collect()
}

/// Every run of letters, read afresh from the cells. Checks that they are one piece, of the right symmetry.
fn runs(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<String> {
    let (letters, (rows, cols)) = (letters(crossword(puzzle)), puzzle.size());
    let (mut reached, mut frontier) = (BTreeSet::new(), vec![*letters.keys().next().unwrap()]);
    while let Some(pos) = frontier.pop() {
        if letters.contains_key(&pos) && reached.insert(pos) {
            frontier.extend([(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(down, right)| {
                Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right))
            }));
        }
    }
    assert_eq!(reached.len(), letters.len(), "the grid is in pieces");
    let image = |pos: &Pos| {
        Pos::new(if symmetry == Symmetry::Mirror { pos.row } else { rows - 1 - pos.row }, cols - 1 - pos.col)
    };
    assert!(
        symmetry == Symmetry::None || letters.keys().all(|pos| letters.contains_key(&image(pos))),
        "not {symmetry:?}"
    );
    let at = |row, col| *letters.get(&Pos::new(row, col)).unwrap_or(&' ');
    let across = (0..rows).flat_map(|row| (0..=cols).map(move |col| (row, col)));
    let down = (0..cols).flat_map(|col| (0..=rows).map(move |row| (row, col)));
    let text: String = across.chain(down).map(|(row, col)| at(row, col)).collect();
    let mut runs: Vec<String> = text.split(' ').filter(|run| run.len() > 1).map(str::to_lowercase).collect();
    runs.sort();
    assert!(runs.windows(2).all(|pair| pair[0] != pair[1]), "a word is repeated");
    runs
}

const WORDS: &str = "badger,beaver,heron,kingfisher,lantern,meadow,newt,otter,reeds,stream,trout,willow";

#[test]
fn a_free_form_grid_holds_exactly_the_words_and_comes_again() {
    let mut recipe = recipe(WORDS, crossword_options(|_| {}));
    let puzzle = recipe.make().unwrap().puzzle;
    assert_eq!(runs(&puzzle, Symmetry::None).join(","), WORDS);
    assert!(puzzle.size().0 * puzzle.size().1 <= 156, "{:?}", puzzle.size());
    assert_eq!(recipe.make().unwrap().puzzle, puzzle);
    recipe.size = Some((9, 20));
    assert!(recipe.make().unwrap().puzzle.size().0 <= 9);
}

#[test]
fn words_that_cannot_cross_or_lack_a_clue_are_named() {
    assert!(
        recipe("otter,heron,quiz", crossword_options(|_| {}))
            .make()
            .unwrap_err()
            .message
            .contains("\"quiz\"")
    );
    let made = recipe("otter,ttorz", crossword_options(|_| {})).make().unwrap();
    assert!(
        made.warnings[0].message.contains("(TTORZ) needs a clue")
            && !made.warnings[0].message.contains("OTTER")
    );
}

#[test]
fn symmetric_grids_name_the_words_left_over_unless_partners_are_allowed() {
    for symmetry in [Symmetry::Rotational, Symmetry::Mirror] {
        let mut own = recipe(WORDS, crossword_options(|options| options.symmetry = Some(symmetry)));
        own.allow_missing = true;
        let made = own.make().unwrap();
        let placed = runs(&made.puzzle, symmetry);
        assert!(WORDS.split(',').all(|word| placed.iter().any(|run| run == word)
            != made.warnings.iter().any(|warning| warning.message.contains(&format!("\"{word}\"")))));
        let partnered = recipe(
            WORDS,
            crossword_options(|options| (options.symmetry, options.partners) = (Some(symmetry), true)),
        )
        .make()
        .unwrap();
        let placed = runs(&partnered.puzzle, symmetry);
        assert!(WORDS.split(',').all(|word| placed.iter().any(|run| run == word)));
    }
}

#[test]
fn dense_grids_of_every_size_keep_their_styles_rules() {
    for (style, side) in (5..=21).flat_map(|side| [(Style::American, side), (Style::British, side)]) {
        let mut recipe = recipe("", crossword_options(|options| options.style = style));
        recipe.size = Some((side, side));
        let made = recipe.make().unwrap_or_else(|problem| panic!("{style:?} {side}: {problem}"));
        let (words, cells) =
            (runs(&made.puzzle, Symmetry::Rotational), letters(crossword(&made.puzzle)).len());
        let crossed = words.iter().map(String::len).sum::<usize>() - cells;
        assert!(
            made.warnings.is_empty()
                && words.iter().all(|word| word.len() >= 3 && !words.contains(&format!("{word}s")))
        );
        assert!(
            if style == Style::American { crossed == cells } else { crossed * 2 < cells },
            "{style:?} {side}"
        );
        if side == 15 {
            let blocks = side * side - cells;
            assert!(words.len() <= 78 && (style == Style::British || blocks <= 42), "{style:?}");
        }
    }
}

#[test]
fn own_words_become_long_entries_opposite_each_other() {
    let puzzle = recipe(
        "kingfisher,riverbanks,waterfall,dragonfly",
        crossword_options(|options| options.style = Style::American),
    )
    .make()
    .unwrap()
    .puzzle;
    runs(&puzzle, Symmetry::Rotational);
    let cells = |word| {
        &crossword(&puzzle)
            .entries()
            .iter()
            .find(|entry| crossword(&puzzle).answer(entry).unwrap() == word)
            .unwrap()
            .cells
    };
    for (a, b) in [("KINGFISHER", "RIVERBANKS"), ("WATERFALL", "DRAGONFLY")] {
        assert!(cells(a).iter().all(|pos| cells(b).contains(&Pos::new(14 - pos.row, 14 - pos.col))));
    }
    let theme = Theme::named("space").unwrap();
    let themed = Recipe::new(
        Source::Theme(theme),
        crossword_options(|options| {
            (options.style, options.symmetry) = (Style::American, Some(Symmetry::Mirror))
        }),
    )
    .make()
    .unwrap();
    assert!(runs(&themed.puzzle, Symmetry::Mirror).iter().any(|run| run.len() > 5
        && theme.words().iter().any(|word| word.text().replace(' ', "").to_lowercase() == *run)));
}

#[test]
fn a_dictionary_fills_alike_however_it_was_saved() {
    let bank = std::fs::read_to_string(project("assets/words/clues.txt")).unwrap();
    let clean: String =
        bank.lines().map(|line| line.split(';').take(2).collect::<Vec<_>>().join(";") + "\n").collect();
    let fill = |text: &str| {
        let dictionary = Some(Arc::new(Dictionary::read(text.as_bytes()).unwrap().0));
        let dense = recipe("", crossword_options(|options| options.style = Style::American));
        let topped_up = recipe("otter", options(|options| options.top_up = true));
        let [dense, topped_up] = [dense, topped_up].map(|mut recipe| {
            (recipe.size, recipe.dictionary) = (Some((9, 9)), dictionary.clone());
            recipe.make().unwrap().puzzle
        });
        (summary(&dense), rows(search(&topped_up)))
    };
    let expected = fill(&clean);
    let with_mark = format!("\u{feff}sep=;\n{}", clean.trim_end());
    for saved in [clean.to_uppercase(), clean.replace('\n', "\r\n"), clean.replace(';', "\t"), with_mark] {
        assert_eq!(fill(&saved), expected);
    }
}

#[test]
fn a_pattern_is_filled_from_the_users_dictionary_or_explained_by_its_slot() {
    let fill = |pattern: &str| {
        let mut recipe =
            recipe("", crossword_options(|options| options.pattern = Some(pattern.parse().unwrap())));
        recipe.dictionary =
            Some(Arc::new(Dictionary::read(b"cat;50;Purrer\ncats\ncow;60\nenema\ntea").unwrap().0));
        recipe.make().map(|made| runs(&made.puzzle, Symmetry::None)).map_err(|problem| problem.message)
    };
    assert_eq!(fill("c.t\n.##\n.##").unwrap(), ["cat", "cow"]);
    assert!(fill("q..\n.##\n.##").unwrap_err().contains("1 Across (Q..)"));
    assert!(fill(".....").is_err(), "an unfit word was used");
    assert!(fill("....\n.###\nt###").is_err(), "two words of one stem were used");
}
