//! Crosswords as plain text: .xd and Across Lite's.

use wordloom::{Format, Puzzle};

use crate::support::*;

fn text(name: &str) -> String {
    std::fs::read_to_string(fixture("cases/grids").join(name)).unwrap()
}

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

#[test]
fn they_read_alike_however_they_were_saved() {
    for name in ["plain.xd", "rebus-and-headings.xd", "across-lite-v1.txt", "across-lite-v2-rebus.txt"] {
        let clean = text(name);
        for saved in [
            format!("\u{feff}\n{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
            clean.replace(" ~ ", "\u{a0}~\u{a0}"),
            clean.replace('\n', " \t\n\n"),
            clean.replace("\n\n", "\n").replace('\t', "").trim_end().to_owned(),
        ] {
            let opened = Puzzle::read(saved.as_bytes()).unwrap();
            assert_eq!((opened.puzzle, opened.warnings), (clean.parse().unwrap(), vec![]), "{saved:?}");
        }
    }
}

#[test]
fn an_xd_is_written_as_the_specification_has_it_and_read_back_whole() {
    let xd = "Title: Rock pool\nAuthor: A. Setter\nDate: 2021-03-14\nEditor: E. Ditor\nRebus: z=STAR 1=#\nSpecial: shaded\n\n\n\
        zFISH\nT_##1\nSPeNT\n\n\n\
        A1. Five-armed ~ or so ~ STARFISH\nA3. Used {/up/} ~ SPENT\n\nD1. Begins ~ STARTS\nD2.  ~ H#T\n\n\nA note.\n";
    let opened = Puzzle::read(xd.as_bytes()).unwrap();
    assert_eq!(
        summary(&opened.puzzle)[..2],
        ["1 Across STARFISH Five-armed ~ or so", "3 Across SPENT Used up"]
    );
    let through_ipuz = reopened(&opened.puzzle);
    let written = through_ipuz.write(Format::Xd).unwrap();
    assert_eq!(
        (str::from_utf8(&written.bytes).unwrap(), written.warnings, opened.warnings),
        (xd, vec![], vec![])
    );
    let lost = open(fixture("features.ipuz")).write(Format::Xd).unwrap().warnings[0].to_string();
    assert!(["bars", "given", "links", "shading"].iter().all(|feature| lost.contains(feature)), "{lost}");
}

#[test]
fn full_stops_are_blocks_only_where_nothing_else_is() {
    let plain = text("plain.xd");
    assert_eq!(plain.replace('#', ".").parse::<Puzzle>(), plain.parse());
    let partial = Puzzle::read(plain.replace("\nGNAT", "\nG..T").as_bytes()).unwrap();
    assert!(
        partial.warnings[0].message.contains("no solution")
            && crossword(&partial.puzzle).entries().len() == 4
    );
    assert_eq!(reopened(&partial.puzzle), partial.puzzle);
    assert!(partial.puzzle.write(Format::Puz).unwrap().warnings[0].message.contains("a partial solution"));
}

#[test]
fn a_slip_is_named_with_its_line() {
    let (xd, across) = (text("plain.xd"), text("across-lite-v1.txt"));
    assert!(refusal(&xd.replace("O##A", "O#A")).starts_with("Line 6: This row has 3 cells"));
    assert!(
        refusal(&across.replace("\tTiny biter\n", ""))
            .starts_with("Line 14: This section has 1 clue, but the grid needs 2")
    );
    assert!(refusal(across.split("<DOWN>").next().unwrap()).contains("no <DOWN> section"));
    assert!(refusal(&across.repeat(2)).contains("second <TITLE>"));
    let warning = |text: String| Puzzle::read(text.as_bytes()).unwrap().warnings[0].to_string();
    assert!(warning(xd.replace("~ HAT", "~ CAP")).starts_with("Line 14: The answer here is \"CAP\""));
    assert!(warning(xd.replace("~ FISH", "~ FISH\nA1 ^Hint: Swims")).contains("\"Hint\""));
    let two_answers = text("rebus-and-headings.xd").replace("1=STAR", "1=SUN 1=STAR");
    assert!(warning(two_answers).contains("alternative letters for a cell"));
    assert!(warning(across.replace("4x3", "3x4")).contains("4 wide and 3 high"));
}

#[test]
fn xd_markup_is_not_shown_and_what_it_points_at_is_named() {
    for (written, shown, lost) in [
        ("{/{*Cod*}/}, {_carp_}, {-eel-} or {=ray=}", "Cod, carp, eel or ray", None),
        ("In H{~2~}O, 10{^3^} {#red|#c00|#f66#} ones", "In H₂O, 10³ red ones", None),
        (r"One\two{\\}three {\{*é*}\}", "One two three {*é*}", None),
        ("{a} {-} {/b {@c", "{a} {-} {/b {@c", None),
        ("See {@here|https://example.com/a_b@}", "See here", Some("the addresses of links")),
        ("See {@{*here*} | href: https://example.com@}!", "See here!", Some("the addresses of links")),
        ("{!A cod | src: cod.png!}, say", "A cod, say", Some("pictures")),
        ("{!![cod.png|A cod]!}, say", "A cod, say", Some("pictures")),
        ("{%Listen | ref: splash; type: audio%}", "Listen", Some("sounds and videos")),
    ] {
        let opened = Puzzle::read(text("plain.xd").replace("Cod or carp", written).as_bytes()).unwrap();
        assert_eq!(crossword(&opened.puzzle).entries()[0].clue, shown);
        let said: Vec<String> = opened.warnings.iter().map(ToString::to_string).collect();
        let expected = lost.map(|lost| format!("Some of the file is not shown or kept: {lost}."));
        assert_eq!(said, Vec::from_iter(expected), "{written}");
    }
}

#[test]
fn what_an_xd_changes_in_a_field_is_named() {
    let file = std::fs::read_to_string(fixture("american.ipuz")).unwrap();
    for (field, lost) in [
        (r#"{"myfield": "Kept","#, None),
        (r#"{"myField": "Kept","#, Some("capitals")),
        (r#"{"myfield": "Kept\u00a0too","#, Some("no-break")),
    ] {
        let puzzle = Puzzle::read(file.replacen('{', field, 1).as_bytes()).unwrap().puzzle;
        let written = puzzle.write(Format::Xd).unwrap();
        let said: String = written.warnings.iter().map(ToString::to_string).collect();
        assert!(str::from_utf8(&written.bytes).unwrap().contains("ield: Kept"));
        assert_eq!(["capitals", "no-break"].into_iter().find(|loss| said.contains(loss)), lost);
    }
}

#[test]
fn notes_that_look_like_the_rest_of_an_xd_stay_notes() {
    let mut file = read_json(fixture("american.ipuz"));
    for (notes, before) in [("Thanks\n## Grid\nBy us", ""), ("A1. is a tribute", "Notes:\n")] {
        file["notes"] = notes.into();
        let puzzle = Puzzle::read(file.to_string().as_bytes()).unwrap().puzzle;
        let written = puzzle.write(Format::Xd).unwrap();
        let again = Puzzle::read(&written.bytes).unwrap().puzzle;
        assert_eq!(summary(&again), summary(&puzzle));
        assert_eq!(again.metadata().notes, format!("{before}{}", puzzle.metadata().notes));
        let is_said = written.warnings.iter().any(|warning| warning.message.contains("begin as a clue"));
        assert_eq!(is_said, !before.is_empty());
    }
}
