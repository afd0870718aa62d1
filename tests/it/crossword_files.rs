//! Crosswords as .ipuz, .puz and .jpz files.

use proptest::prelude::*;
use serde_json::{Value, json};
use wordloom::{Action, Format, Game, Miss, Outcome, Puzzle, Scope, Style};

use crate::support::*;

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(fixture(name)).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(bytes(name)).unwrap()
}

fn warnings(file: &[u8]) -> Vec<String> {
    Puzzle::read(file).unwrap().warnings.iter().map(ToString::to_string).collect()
}

fn first_clue(file: &[u8]) -> String {
    crossword(&Puzzle::read(file).unwrap().puzzle).entries()[0].clue.clone()
}

#[test]
fn ipuz_and_jpz_give_the_same_puzzle_with_all_its_features() {
    let puzzle = open(fixture("features.ipuz"));
    assert_eq!(
        summary(&puzzle),
        [
            "1 Across STARAT Gaze & H₂O, x < y",
            "7 Across PEN See 1 Across",
            "1 Down STARUP Rising",
            "2 Down TO Towards"
        ]
    );
    assert_eq!(
        (puzzle.metadata().author.as_str(), puzzle.metadata().notes.as_str()),
        ("Wordloom", "Two\nlines")
    );
    for file in [
        bytes("features.jpz"),
        zipped(&[("p.xml", &bytes("features.jpz"))]),
        format!("ipuz({})", text("features.ipuz")).into(),
        puzzle.write(Format::Ipuz).unwrap().bytes,
    ] {
        assert_eq!(Puzzle::read(&file).unwrap().puzzle, puzzle);
    }
    let written: Value = serde_json::from_slice(&puzzle.write(Format::Ipuz).unwrap().bytes).unwrap();
    assert_eq!(written["puzzle"][0][0], json!({"cell": 1, "style": {"shapebg": "circle"}}));
    assert_eq!(
        written["puzzle"][1],
        json!([{"cell": 0, "value": "U"}, "#", {"cell": 0, "style": {"color": "FFEEAA"}}, null])
    );
    assert_eq!(
        (&written["puzzle"][2][2]["style"]["barred"], &written["clues"]["Across"][0]["enumeration"]),
        (&json!("T"), &json!("6,3"))
    );
}

#[test]
fn a_puz_from_another_writer_opens_with_its_rebus_and_progress() {
    let opened = Puzzle::read(&[b"junk before", &bytes("features.puz")[..]].concat()).unwrap();
    assert_eq!(opened.warnings, []);
    assert_eq!(
        summary(&opened.puzzle),
        ["1 Across STARAT Café look", "3 Across PEN Writer", "1 Down STARUP Rising", "2 Down TON Weight"]
    );
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        run_in(folder.path(), &["export", fixture("features.puz").to_str().unwrap(), "-o", "out.ipuz"], "")
            .code,
        0
    );
    let converted = read_json(folder.path().join("out.ipuz"));
    assert_eq!(
        (&converted["saved"][2], &converted["puzzle"][0][1]["style"]["shapebg"]),
        (&json!(["P", "E", ""]), &json!("circle"))
    );
}

#[test]
fn a_bad_checksum_is_a_warning_and_a_scrambled_puzzle_plays_unchecked() {
    let mut file = bytes("features.puz");
    // The header's flag for a scrambled solution. Setting it also spoils the checksums.
    file[0x32] = 4;
    let opened = Puzzle::read(&file).unwrap();
    assert!(
        opened.warnings[0].message.contains("checksums") && opened.warnings[1].message.contains("scrambled")
    );
    let mut game = Game::new(opened.puzzle);
    assert_eq!(
        [Action::Type("x".into()), Action::Check(Scope::Grid)].map(|action| game.apply(action)),
        [Outcome::Changed, Outcome::Missed(Miss::NoSolution)]
    );
}

#[test]
fn a_solution_that_is_all_crosses_is_none() {
    let mut file = bytes("features.puz");
    // The size is in the header, and the solution follows it.
    let cells = usize::from(file[0x2c]) * usize::from(file[0x2d]);
    for cell in file[0x34..][..cells].iter_mut().filter(|cell| **cell != b'.') {
        *cell = b'X';
    }
    let puzzle = Puzzle::read(&file).unwrap().puzzle;
    assert_eq!(crossword(&puzzle).answer(&crossword(&puzzle).entries()[0]), None);
}

#[test]
fn what_a_format_cannot_hold_or_show_is_named() {
    let warning = open(fixture("features.ipuz")).write(Format::Puz).unwrap().warnings[0].to_string();
    assert!(
        ["bars", "shape", "shading", "given", "links", "numbering"]
            .iter()
            .all(|feature| warning.contains(feature)),
        "{warning}"
    );
    let diagonal = text("features.ipuz").replace("\"Down\":", "\"Diagonal\":");
    assert!(diagonal.parse::<Puzzle>().unwrap_err().message.contains("diagonal entries"));
    let pictured = text("features.ipuz").replace("\"barred\"", "\"imagebg\"");
    assert!(Puzzle::read(pictured.as_bytes()).unwrap().warnings[0].message.contains("pictures"));
}

#[test]
fn a_styled_cell_of_a_word_search_keeps_its_letter() {
    let file = json!({"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/wordsearch#1"],
        "dimensions": {"width": 3, "height": 2}, "solution": ["CAT"],
        "puzzle": [[{"cell": "C", "style": {"highlight": true}}, {"value": "A"}, "T"], ["X", "Y", "Z"]]});
    let puzzle: Puzzle = file.to_string().parse().unwrap();
    assert!(search(&puzzle).key(0).is_some());
}

#[test]
fn any_field_is_kept_through_an_edit_or_else_named() {
    let mut file: Value = serde_json::from_str(&text("features.ipuz")).unwrap();
    let kept = json!({"editor": "E. Ditor", "date": "03/14/2021", "org.example:mood": "calm"});
    file.as_object_mut().unwrap().extend(kept.as_object().unwrap().clone());
    (file["never-seen"], file["rights"]) = (json!([1]), json!("Free"));
    file["puzzle"][0][0]["style"] = json!({"sparkle": true});
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.ipuz"), file.to_string()).unwrap();
    let said = run_in(folder.path(), &["edit", "in.ipuz", "--title", "New", "-o", "out.ipuz"], "").err;
    assert!(said.contains("\"never-seen\"") && said.contains("\"sparkle\""), "{said}");
    let written = read_json(folder.path().join("out.ipuz"));
    assert!(kept.as_object().unwrap().iter().all(|(key, value)| written[key] == *value));
    assert_eq!(written["wordloom:extras"]["details"]["rights"], "Free");
    assert!(run_in(folder.path(), &["export", "out.ipuz", "-o", "out.puz"], "").err.contains("editor"));
}

#[test]
fn text_that_looks_like_html_comes_back_from_a_puz() {
    let title = "A <b>bold</b> move &amp; Ã©";
    let folder = tempfile::tempdir().unwrap();
    run_in(
        folder.path(),
        &["export", fixture("features.puz").to_str().unwrap(), "--title", title, "-o", "a.puz"],
        "",
    );
    assert_eq!(open(folder.path().join("a.puz")).metadata().title, title);
}

#[test]
fn a_picture_or_a_link_in_a_clue_is_named() {
    let puz = bytes("features.puz");
    let at = puz.windows(4).position(|window| window == b"Caf\xe9").unwrap();
    for (html, lost) in
        [("<img alt='' src='x.png'/>", "pictures"), ("<a href='x'>Here</a>", "addresses of links")]
    {
        let files = [
            [&puz[..at], html.as_bytes(), &puz[at..]].concat(),
            text("features.ipuz").replace("<b>Gaze</b>", html).into_bytes(),
            text("features.jpz").replace("<b>Gaze</b>", html).into_bytes(),
            text("features.jpz").replace("<b>Gaze</b>", &html.replace('<', "&lt;")).into_bytes(),
        ];
        for file in files {
            assert!(warnings(&file).concat().contains(lost), "{lost}: {:?}", warnings(&file));
            assert!(!first_clue(&file).contains('='));
        }
    }
}

#[test]
fn angle_brackets_that_are_not_markup_stay_in_a_clue() {
    let puz = bytes("features.puz");
    let old = b"Caf\xe9 look";
    let at = puz.windows(old.len()).position(|window| window == old).unwrap();
    for (written, shown) in [
        ("What <a> makes in <i>HTML</i>", "What <a> makes in HTML"),
        ("<b> &amp; <img>, for two", "<b> & <img>, for two"),
        ("</p> ends one", "</p> ends one"),
        ("<i> gives <i>this</i>", "<i> gives this"),
        ("If a <b and c> d &amp; e", "If a <b and c> d & e"),
        ("<br>, in HTML", "<br>, in HTML"),
        ("Two<br>lines", "Two lines"),
        ("<a href=x>Linked</a> x<sup>2</sup>", "Linked x²"),
    ] {
        assert_eq!(first_clue(&[&puz[..at], written.as_bytes(), &puz[at + old.len()..]].concat()), shown);
    }
    for (name, tag) in [("features.ipuz", "<a>"), ("features.jpz", "&lt;a&gt;")] {
        let file = text(name).replace("<b>Gaze</b>", tag);
        assert_eq!(first_clue(file.as_bytes()), "<a> & H₂O, x < y", "{name}");
    }
}

#[test]
fn an_entry_that_the_clue_lists_pass_over_is_named() {
    for (name, clue, entry) in [
        ("features.ipuz", r#"["1", "Rising"], "#, "1 Down"),
        ("features.jpz", r#"<clue word="3" number="2">Towards</clue>"#, "2 Down"),
        ("cases/grids/plain.xd", "A3. Tiny biter ~ GNAT\n", "3 Across"),
    ] {
        let whole = text(name);
        assert_eq!(warnings(whole.as_bytes()), [""; 0], "{name}");
        assert_eq!(
            warnings(whole.replace(clue, "").as_bytes()),
            [format!("The file has no clue for {entry}.")]
        );
    }
    // Its columns are numbered, but were never meant for answers.
    assert_eq!(warnings(&bytes("cases/crosswords/bending-entry.ipuz")), [""; 0]);
}

#[test]
fn a_jpz_of_another_kind_is_refused_by_name() {
    for kind in ["word-search", "acrostic", "coded", "sudoku"] {
        let file = text("features.jpz").replace("crossword>", &format!("{kind}>"));
        let message = file.parse::<Puzzle>().unwrap_err().message;
        assert!(message.starts_with(&format!("This puzzle needs {kind}")), "{message}");
    }
}

#[test]
fn a_zip_of_several_puzzles_says_which_was_read() {
    let jpz = bytes("features.jpz");
    assert_eq!(warnings(&zipped(&[("about.txt", b"Enjoy"), ("a.xml", &jpz)])), [""; 0]);
    assert_eq!(
        warnings(&zipped(&[("a.xml", &jpz), ("b.xml", &jpz)])),
        ["Only the first puzzle in the zipped file, \"a.xml\", was read. Unzip it for the others."]
    );
}

#[test]
fn a_rebus_that_a_puz_would_cut_short_is_refused() {
    let puzzle: Puzzle = text("features.ipuz").replace("\"star\"", "\"a;b\"").parse().unwrap();
    assert_eq!(
        puzzle.write(Format::Puz).unwrap_err().message,
        "The .puz format cannot hold a rebus cell with a semicolon."
    );
}

#[test]
fn json_that_would_swell_in_memory_is_refused_unparsed() {
    let swollen = format!("{{\"puzzle\": [{}", "{},".repeat(400_000));
    assert!(swollen.parse::<Puzzle>().unwrap_err().message.contains("more values than any puzzle"));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn writing_then_reading_gives_the_same_game(side in 5..10usize, seed: u64, title in "[A-Za-zéΩ&<] ?[a-z]{0,9}", typed in prop::collection::vec("[a-zéж]{1,3}", 0..6)) {
        let mut recipe = recipe("", crossword_options(|options| options.style = Style::American));
        (recipe.size, recipe.seed, recipe.title) = (Some((side, side)), seed, Some(title));
        let mut game = Game::new(recipe.make().unwrap().puzzle);
        for text in typed {
            game.apply(Action::Type(text));
        }
        let folder = tempfile::tempdir().unwrap();
        let written = game.write(Format::Puz).unwrap();
        let opened = Puzzle::read(&written.bytes).unwrap();
        prop_assert_eq!((&opened.puzzle, opened.warnings, written.warnings), (game.puzzle(), vec![], vec![]));
        std::fs::write(folder.path().join("in.puz"), written.bytes).unwrap();
        run_in(folder.path(), &["export", "in.puz", "-o", "out.ipuz"], "");
        // A .puz has no room for how the puzzle was made.
        let json = |bytes: Vec<u8>| serde_json::from_slice::<serde_json::Map<_, _>>(&bytes).unwrap();
        let mut expected = json(game.write(Format::Ipuz).unwrap().bytes);
        let extras = expected.remove("wordloom:extras").unwrap();
        prop_assert_eq!(extras.as_object().unwrap().keys().collect::<Vec<_>>(), ["making"]);
        prop_assert_eq!(json(std::fs::read(folder.path().join("out.ipuz")).unwrap()), expected);
    }
}

#[test]
fn an_entry_numbered_zero_keeps_its_number() {
    let file = text("features.jpz").replace(r#"number="2""#, r#"number="0""#);
    let puzzle = Puzzle::read(file.as_bytes()).unwrap().puzzle;
    assert!(summary(&puzzle).contains(&"0 Down TO Towards".into()));
    assert_eq!(reopened(&puzzle), puzzle);
}
