//! Every layout of the same lists is read as the same lists.

use crate::support::*;

const LISTS: [(&str, &str); 4] = [
    ("River Bank", "otter heron willow reeds trout newt vole swan"),
    ("On the Farm", "goat tractor barn hay sheep plough hen gate cow"),
    ("Night Sky", "comet moon star orbit planet nova dusk"),
    ("Baking Day", "flour yeast oven dough scone whisk tray icing"),
];

fn words(list: &str) -> Vec<&str> {
    list.split(' ').collect()
}

fn each_list(text: impl Fn(&str, Vec<&str>) -> String) -> String {
    LISTS.map(|(title, list)| text(title, words(list))).concat()
}

fn each_word(line: impl Fn(&str, usize, &str) -> String) -> String {
    each_list(|title, words| {
        words.iter().enumerate().map(|(nth, word)| line(title, nth, word) + "\n").collect()
    })
}

fn columns(joint: &str) -> String {
    let row = |nth: usize| {
        LISTS.map(|(_, list)| words(list).get(nth).copied().unwrap_or_default()).join(joint) + "\r\n"
    };
    LISTS.map(|(title, _)| title).join(joint) + "\r\n" + &(0..9).map(row).collect::<String>()
}

fn workbook(sheets: &[(&str, Vec<&str>)]) -> Vec<u8> {
    let row = |cell: &&str| format!("<table-row><table-cell><p>{cell}</p></table-cell></table-row>");
    let table = |(name, cells): &(&str, Vec<&str>)| {
        format!(r#"<table name="{name}">{}</table>"#, cells.iter().map(row).collect::<String>())
    };
    let content = format!(
        r#"<o:spreadsheet xmlns:o="o">{}</o:spreadsheet>"#,
        sheets.iter().map(table).collect::<String>()
    );
    zipped(&[("content.xml", content.as_bytes())])
}

fn read(bytes: &[u8], options: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("lists"), bytes).unwrap();
    run_in(folder.path(), &[&["words", "lists"], options].concat(), "")
}

fn assert_read(done: &Run, layout: &str) {
    assert!(
        done.code == 0 && done.err.is_empty() && done.out.starts_with(&format!("Read 4 lists, as {layout}")),
        "{}{}",
        done.out,
        done.err
    );
    for ((number, (title, list)), line) in (1..).zip(LISTS).zip(done.out.lines().skip(1)) {
        assert!(
            line.starts_with(&format!("  {number}. {title} ("))
                && line.ends_with(&format!("): {}", words(list).join(", "))),
            "{line}"
        );
    }
}

fn layouts() -> Vec<(&'static str, String)> {
    let first_only = |title: &str, nth: usize| if nth == 0 { title.to_owned() } else { String::new() };
    vec![
        ("a column", columns(",")),
        ("a column", columns("\t")),
        ("a column", columns(";;")),
        ("a row", each_list(|title, words| format!("{title},{}\n", words.join(",")))),
        (
            "a row",
            "Title,Word 1,Word 2,Word 3\n".to_owned()
                + &each_list(|title, words| format!("{title},{}\n", words.join(","))),
        ),
        (
            "a row",
            "Theme,Words\n".to_owned()
                + &each_list(|title, words| format!("{title},\"{}\"\n", words.join(", "))),
        ),
        ("a title and", "Title,Word\n".to_owned() + &each_word(|title, _, word| format!("{title},{word}"))),
        ("a title and", each_word(|title, _, word| format!("{title}\t{word}\tA clue, for {word}"))),
        (
            "a title and",
            "Word;Puzzle title\n".to_owned() + &each_word(|title, _, word| format!("{word};{title}")),
        ),
        ("a title and", each_word(|title, nth, word| format!("{},{word}", first_only(title, nth)))),
        ("blocks", each_list(|title, words| format!("{title}\n{}\n\n", words.join("\n")))),
        ("blocks", each_list(|title, words| format!("{title}\n\n{}\n\n", words.join("\n")))),
        ("blocks", each_list(|title, words| format!("{title}\n{}\n\n", words.join(", ")))),
        ("blocks", each_list(|title, words| format!("# {title}\n- {}\n", words.join("\n- ")))),
        ("blocks", each_list(|title, words| format!("{title}:\n{} - its clue\n", words.join(" - a clue\n")))),
        ("blocks", each_list(|title, words| format!("{title}: {}\n", words.join(", ")))),
        (
            "a title and",
            "Module\tVocabulary\n".to_owned() + &each_word(|title, _, word| format!("{title}\t{word}")),
        ),
        ("a title and", each_list(|title, words| format!("{title}\n\t{}\n", words.join("\n\t")))),
        (
            "a column",
            (0..)
                .zip(columns(",").lines())
                .map(|(nth, line)| {
                    format!("{},{line}\n", if nth == 0 { "Title".into() } else { format!("Word {nth}") })
                })
                .collect(),
        ),
        ("blocks", each_list(|title, words| format!("7. {title}\n{}\n\n", words.join("\n")))),
        ("blocks", each_list(|title, words| format!("Puzzle 7\nTheme: {title}\n{}\n\n", words.join("\n")))),
    ]
}

#[test]
fn text_and_spreadsheets_of_every_usual_layout_give_the_same_lists() {
    for (layout, text) in layouts() {
        assert_read(&read(text.as_bytes(), &["--lists"]), layout);
    }
    assert_read(&read(&workbook(&LISTS.map(|(title, list)| (title, words(list)))), &["--lists"]), "a sheet");
    assert_read(
        &read(
            &workbook(&LISTS.map(|(title, list)| (title, [vec![title], words(list)].concat()))),
            &["--lists"],
        ),
        "a sheet",
    );
}

#[test]
fn columns_that_a_header_names_as_other_things_are_not_words() {
    let rows = each_list(|title, words| format!("{title},Easy,{},It is old\n", words[..2].join(",")));
    let done = read(format!("Title,Difficulty,Word 1,Word 2,Fun fact\n{rows}").as_bytes(), &["--lists"]);
    assert!(done.out.contains("1. River Bank (2 words): otter, heron\n"), "{}", done.out);
    assert!(done.err.contains("Column 5, \"Fun fact\", is not used"), "{}", done.err);
}

#[test]
fn a_sheet_of_notes_is_named_and_left_out() {
    let sheets =
        [vec![("Notes", vec!["Trim size", "Price"])], LISTS.map(|(title, list)| (title, words(list))).into()]
            .concat();
    let done = read(&workbook(&sheets), &["--lists"]);
    assert!(done.out.starts_with("Read 4 lists") && done.err.contains("\"Notes\" is left out"));
}

#[test]
fn a_folder_gives_its_files_in_the_order_of_their_numbers() {
    let folder = tempfile::tempdir().unwrap();
    for (number, (title, list)) in (8..).zip(LISTS) {
        std::fs::write(folder.path().join(format!("{number} {title}.txt")), list.replace(' ', "\n")).unwrap();
    }
    std::fs::write(folder.path().join(".DS_Store"), [0, 1]).unwrap();
    assert_read(&run(&["words", "--lists", folder.path().to_str().unwrap()], ""), "a file");
}

#[test]
fn clues_and_hidden_answers_come_with_or_without_a_header() {
    let rows = each_word(|title, _, word| format!("{title},{word},Clue {word},Well done"));
    let blocks = each_list(|title, words| {
        format!("{title}\nHidden answer: Well done\n{}: clue\n\n", words.join(": a clue\n"))
    });
    for text in ["Title,Word,Clue,Hidden answer\n".to_owned() + &rows, rows, blocks] {
        let done = read(text.as_bytes(), &["--lists"]);
        assert!(
            done.out.contains("1. River Bank (8 words, 8 clues, hiding \"Well done\")"),
            "{}{}",
            done.out,
            done.err
        );
    }
}

#[test]
fn a_layout_that_only_its_shape_shows_is_doubted_and_can_be_overruled() {
    let table = b"pets,cat,dog,hen\ntrees,oak,elm,ash\ncolours,red,tan,blue";
    assert!(read(table, &["--lists"]).err.contains("--layout columns"));
    assert!(read(table, &["--lists", "--layout", "columns"]).out.contains("2. cat (2 words): oak, red"));
}

#[test]
fn many_lists_read_as_one_get_a_warning_and_one_list_gets_none() {
    // Only the layouts that can hardly be one list.
    for nth in [0, 3, 6, 7, 10, 11, 13, 14] {
        let done = read(layouts()[nth].1.as_bytes(), &[]);
        assert!(done.err.contains("--lists"), "{nth}: {}", done.err);
    }
    let one = each_list(|_, words| words.join(", ") + "\n");
    assert_eq!(read(one.as_bytes(), &[]).err, "");
    assert!(read(one.replace(", ", "\n").as_bytes(), &["--lists"]).err.contains("one list, not many"));
}

#[test]
fn a_file_in_a_folder_may_end_with_its_hidden_answer() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Pets.txt"), "cat\ndog\nhorse\nHidden answer: Well done\n").unwrap();
    let done = run(&["words", "--lists", folder.path().to_str().unwrap()], "");
    assert!(done.out.contains("1. Pets (3 words, hiding \"Well done\")"), "{}{}", done.out, done.err);
}
