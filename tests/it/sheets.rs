//! What teachers ask of a sheet, and the Word files and web pages that carry it.

use std::io::Read;

use wordloom::{Format, Puzzle};

use crate::support::*;

const TOWN: &str = "piscine\tpool\ngare\tstation\nmusée\tmuseum\nstade\tground";

fn sheets(list: &str, kind: &str, options: &[&str]) -> Vec<Vec<String>> {
    pages_of(list, &[&["new", kind, "--words", "-", "--seed", "1", "--paper", "a4"], options].concat())
}

fn says(page: &[String], text: &str) -> bool {
    page.join(" ").contains(text)
}

#[test]
fn a_list_of_clues_keeps_the_words_back_and_the_key_pairs_them() {
    let pages = sheets(TOWN, "search", &["--show", "clues"]);
    assert!(has(&pages[0], "station (4)") && !says(&pages[0], "gare") && has(&pages[1], "station → gare"));
    let pages = sheets(TOWN, "search", &["--show", "lengths"]);
    assert!(has(&pages[0], "7 letters") && !says(&pages[0], "piscine") && has(&pages[1], "piscine"));
    let pages = sheets(TOWN, "search", &["--show", "none"]);
    assert!(says(&pages[0], " 4 ") && !says(&pages[0], "letters") && !says(&pages[0], "piscine"));
}

#[test]
fn what_solvers_see_and_the_instructions_are_stored_with_the_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = [
        "new",
        "search",
        "--words",
        "-",
        "--show",
        "clues",
        "--instructions",
        "Traduis <vite> !",
        "-o",
        "p.ipuz",
    ];
    assert_eq!(run_in(folder.path(), &arguments, TOWN).code, 0);
    let pages = pages_of("", &["export", folder.path().join("p.ipuz").to_str().unwrap()]);
    assert!(has(&pages[0], "station (4)") && has(&pages[0], "Traduis <vite> !") && !says(&pages[0], "Find"));
    assert!(!run_in(folder.path(), &["play", "p.ipuz"], "quit\n").out.contains("gare"));
}

#[test]
fn printed_phrases_follow_the_language() {
    for language in ["es", "fr", "de", "it", "pt", "nl"] {
        let pages = [
            sheets(TOWN, "search", &["--language", language]),
            sheets(TOWN, "crossword", &["--language", language, "--word-bank"]),
        ];
        let text = pages.concat().concat().join(" ");
        for english in ["Find", "Word", "Answer", "Across", "Down", "Crossword"] {
            assert!(!text.contains(&format!("{english} ")), "{language}: {text}");
        }
    }
}

#[test]
fn lists_are_sorted_unless_the_typed_order_is_chosen() {
    let listed = |options: &[&str]| {
        let page = sheets("zèbre\néléphant\nfourmi\nchat", "search", options).swap_remove(0);
        page[page.len() - 4..].join(" ")
    };
    assert_eq!(listed(&[]), "chat éléphant fourmi zèbre");
    assert_eq!(listed(&["--typed-order"]), "zèbre éléphant fourmi chat");
}

#[test]
fn a_word_bank_is_spelled_as_typed_and_starters_are_given() {
    let list = "don't\tDo not\nice cream\tA cold treat\ntoast\tWarm bread";
    let letters = |page: &[String]| {
        page.iter().filter(|text| text.len() == 1 && text.chars().all(char::is_lowercase)).count()
    };
    let page = sheets(list, "crossword", &["--word-bank", "--starters", "3", "--lower-case"]).swap_remove(0);
    assert!(has(&page, "don't") && has(&page, "ice cream") && letters(&page) == 3);
    let refused = run(&["new", "search", "--words", "-", "--starters", "3", "-o", "p.pdf"], list);
    assert!(refused.code != 0 && refused.err.contains("would leave nothing to do"));
}

#[test]
fn three_levels_come_with_their_keys_and_only_the_keys_name_them() {
    let pages = sheets(TOWN, "search", &["--levels"]);
    assert_eq!(pages.len(), 6);
    for (nth, level) in ["Easy", "Standard", "Expert"].into_iter().enumerate() {
        assert!(has(&pages[nth], "gare") && !says(&pages[nth], level) && says(&pages[3 + nth], level));
    }
}

#[test]
fn the_levels_of_a_topped_up_puzzle_have_the_same_words() {
    let pages = sheets(TOWN, "search", &["--levels", "--top-up", "--size", "12x12"]);
    let words =
        |page: &[String]| page.iter().filter(|text| text.len() > 2 && !text.contains(' ')).cloned().collect();
    let lists: Vec<Vec<String>> = pages[..3].iter().map(|page| words(page)).collect();
    assert!(lists[0].len() > 6 && lists[0] == lists[1] && lists[1] == lists[2], "{lists:?}");
}

#[test]
fn credits_reach_a_file_without_a_title_page_and_what_it_ignores_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let command = "new search --theme ocean --count 2 --book --author Wordloom7 --subtitle Deep --design bold -o b.docx";
    let done = run_in(folder.path(), &split(command), "");
    assert!(
        done.err.contains("no use for --subtitle") && done.err.contains("no use for --design"),
        "{}",
        done.err
    );
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path().join("b.docx")).unwrap()).unwrap();
    assert!(
        std::io::read_to_string(zip.by_name("word/document.xml").unwrap()).unwrap().contains("Wordloom7")
    );
}

#[test]
fn a_font_is_built_in_or_installed_or_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let with =
        |font| run_in(folder.path(), &["new", "search", "--words", "-", "--font", font, "-o", "p.pdf"], TOWN);
    assert_eq!(with("andika").code, 0);
    assert!(String::from_utf8_lossy(&std::fs::read(folder.path().join("p.pdf")).unwrap()).contains("Andika"));
    assert!(with("No Such Font").err.contains("No font called \"No Such Font\" is installed."));
}

fn hostile() -> Puzzle {
    let mut recipe = recipe("otter,heron,willow", options(|_| {}));
    recipe.title = Some("</script><b>&amp; \"]]>".into());
    recipe.make().unwrap().puzzle
}

#[test]
fn a_word_file_has_a_table_of_square_cells_and_its_key_on_another_page() {
    let (puzzle, mut xml) = (hostile(), String::new());
    let mut archive =
        zip::ZipArchive::new(std::io::Cursor::new(puzzle.write(Format::Docx).unwrap().bytes)).unwrap();
    archive.by_name("word/document.xml").unwrap().read_to_string(&mut xml).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    fn all<'a>(node: roxmltree::Node<'a, 'a>, name: &str) -> Vec<roxmltree::Node<'a, 'a>> {
        node.descendants().filter(|node| node.tag_name().name() == name).collect()
    }
    let text = |node| all(node, "t").iter().filter_map(|text| text.text()).collect::<String>();
    let grid = all(document.root(), "tbl")[0];
    assert_eq!(all(grid, "tr").into_iter().map(text).collect::<Vec<_>>(), rows(search(&puzzle)));
    let measure =
        |element, name| all(grid, element)[0].attributes().find(|own| own.name() == name).unwrap().value();
    assert_eq!(measure("tcW", "w"), measure("trHeight", "val"));
    assert!(
        [puzzle.metadata().title.as_str(), "willow", "Answer key"]
            .iter()
            .all(|part| text(document.root()).contains(part))
    );
    assert!(!all(document.root(), "pageBreakBefore").is_empty());
}

#[test]
fn a_web_page_is_small_names_no_address_and_shows_no_answer_or_markup() {
    for puzzle in [hostile(), open(project("puzzles/crossword-travel.ipuz"))] {
        let page = String::from_utf8(puzzle.write(Format::Html).unwrap().bytes).unwrap();
        assert!(page.len() < 100_000);
        assert_eq!((page.matches("</script").count(), page.matches("<b>").count()), (1, 0));
        assert!(
            !page.replace("http://www.w3.org/2000/svg", "").contains("://")
                && !page.to_lowercase().contains("willow")
        );
    }
}

#[test]
fn italics_in_clues_are_printed_and_survive_a_saved_file() {
    let ipuz = std::fs::read_to_string(project("puzzles/crossword-mini.ipuz")).unwrap();
    let clue = crossword(&open(project("puzzles/crossword-mini.ipuz"))).entries()[0].clue.clone();
    let puzzle = Puzzle::read(ipuz.replacen(&clue, "Author of <i>Emma</i>", 1).as_bytes()).unwrap().puzzle;
    assert_eq!(crossword(&puzzle).entries()[0].clue, "Author of Emma");
    let written = |format| String::from_utf8(puzzle.write(format).unwrap().bytes).unwrap();
    assert!(written(Format::Ipuz).contains("Author of <i>Emma</i>"));
    let svg = written(Format::Svg);
    let slanted: Vec<&str> = svg.lines().filter(|line| line.contains("italic")).collect();
    assert!(matches!(slanted[..], [line] if line.ends_with(">Emma</text>")), "{slanted:?}");
    assert!(svg.contains(r#"xml:space="preserve">Author of </text>"#));
}

#[test]
fn an_edited_puzzle_is_itself_the_sheet_of_its_own_level() {
    let folder = tempfile::tempdir().unwrap();
    for command in [
        "new search --theme ocean --seed 1 -o a.ipuz",
        "edit a.ipuz --add zebra -o b.ipuz",
        "export b.ipuz --levels -o c.ipuz",
    ] {
        let done = run_in(folder.path(), &split(command), "");
        assert!(!done.err.contains("error"), "{}", done.err);
    }
    let grid = |name| rows(search(&open(folder.path().join(name))));
    assert_eq!(grid("c-2.ipuz"), grid("b.ipuz"));
    assert_ne!(grid("c-3.ipuz"), grid("b.ipuz"));
}
