//! Word lists as people type, paste and save them.

use wordloom::WordList;

use crate::support::*;

fn pairs(list: &WordList) -> Vec<(&str, Option<&str>)> {
    list.words.iter().map(|word| (word.text(), word.clue())).collect()
}

#[test]
fn plain_lists_in_any_layout() {
    let layouts = [
        "otter\nice cream\ncrème",
        "otter, ice cream, crème",
        "otter;ice cream;crème;;\r\n",
        "otter\tice cream\tcre\u{300}me",
        "otter,\nice cream,\ncrème.",
        "• otter\n• ice\u{a0}cream\n• crème",
        "1. otter\n2) ice cream\n(3) crème",
        "1 otter\n2 ice cream\n3 crème",
        "1,otter\n2,ice cream\n3,crème",
        "1. otter 2. ice cream 3. crème",
        "- otter\n\n- ice cream\n\n- crème\n- OTTER",
        "Week 3 spellings\n\notter\nice cream\ncrème",
        "Words to find:\notter\nice cream\ncrème",
        "1. otter    2. ice cream\n3. crème",
        "- otter    - ice cream\n- crème",
        "☐ otter ☐ ice cream\n☐ crème",
        "Spelling List Week 3\n1. otter\n2. ice cream\n3. crème",
        "[\"otter\", \"ice cream\", \"crème\"]",
        "Word\notter\nice cream\ncrème",
        "“otter”, “ice cream”, “crème”",
        "# for class 4\notter    ice cream    crème",
    ];
    for layout in layouts {
        assert_eq!(
            pairs(&WordList::parse(layout).unwrap()),
            [("otter", None), ("ice cream", None), ("crème", None)],
            "{layout:?}"
        );
    }
    assert_eq!(
        texts(&WordList::parse("otter heron T-shirt o’clock").unwrap().words),
        ["otter", "heron", "T-shirt", "o'clock"]
    );
    assert_eq!(WordList::parse("cat, dog, cow\nhen, pig, ice cream").unwrap().words.len(), 6);
}

#[test]
fn lists_with_clues_in_any_layout() {
    let expected = [
        ("otter", Some("River swimmer")),
        ("heron", Some("Tall, gray wader")),
        ("crème", Some("French topping")),
    ];
    let layouts = [
        "otter,River swimmer\nheron,\"Tall, gray wader\"\ncrème,French topping",
        "otter, River swimmer\nheron, Tall, gray wader\ncrème, French topping",
        "otter: River swimmer\nheron: Tall, gray wader\ncrème: French topping",
        "1. otter - River swimmer\n2. heron - Tall, gray wader\n3. crème - French topping",
        "otter – River swimmer\nheron - Tall, gray wader\ncrème: French topping",
        "otter\tRiver swimmer\nheron\tTall, gray wader\ncrème\tFrench topping",
        "sep=;\nWord;Clue;;\notter;River swimmer;;\nheron;Tall, gray wader;;\ncrème;French topping;;",
        "River life,,\n,,\nNo.,Clue,Answer\n1,River swimmer,otter\n2,\"Tall,\ngray wader\",heron\n3,French topping,crème",
        "River life\notter,River swimmer\nheron,\"Tall, gray wader\"\ncrème,French topping",
        "**otter**- River swimmer\n**heron**- Tall, gray wader\n**crème**- French topping",
        "Wort;Hinweis\notter;River swimmer\nheron;Tall, gray wader\ncrème;French topping",
        "River swimmer;otter\nTall, gray wader;heron\nFrench topping;crème",
    ];
    let workbooks = ["list.xlsx", "list.ods"].map(|name| std::fs::read(fixture(name)).unwrap());
    for bytes in layouts.map(Vec::from).into_iter().chain(workbooks) {
        assert_eq!(
            pairs(&WordList::read(&bytes).unwrap()),
            expected,
            "{:?}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn one_line_lists_as_people_say_them() {
    for line in ["cat, dog and cow", "cat, dog, and cow", "Animals: cat, dog, cow", "cat - dog - cow"] {
        assert_eq!(texts(&WordList::parse(line).unwrap().words), ["cat", "dog", "cow"], "{line}");
    }
    assert_eq!(
        pairs(&WordList::parse("CAT A furry pet\nDOG It barks").unwrap())[1],
        ("DOG", Some("It barks"))
    );
}

#[test]
fn guesses_and_repeats_are_said() {
    let said =
        |text| WordList::parse(text).unwrap().warnings.iter().map(ToString::to_string).collect::<String>();
    assert!(said("cat\ndog\nCat").starts_with("Line 3: \"Cat\" is listed twice"));
    assert!(said("cat,feline\ndog,canine").contains("taken as clues"));
    assert!(said("Animals\n\ncat\ndog").contains("\"Animals\" is taken as a heading"));
    assert!(WordList::read(b"word,clue\n").unwrap_err().message.contains("no words"));
}

#[test]
fn a_labelled_hidden_answer_is_no_word() {
    for text in ["cat\ndog\nhorse\nHidden answer: Well done", "Secret message: Well done\ncat\ndog\nhorse"] {
        let list = WordList::parse(text).unwrap();
        assert_eq!(texts(&list.words), ["cat", "dog", "horse"]);
        assert!(list.warnings.iter().any(|warning| warning.message.starts_with("\"Well done\" is left out")));
    }
    assert_eq!(WordList::parse("secret: Not to be told\ncat: Pet\ndog: Barker").unwrap().words.len(), 3);
}

#[test]
fn a_clue_keeps_a_tag_that_is_only_text() {
    let list = WordList::parse("anchor\tWhat <a> makes\n<b>otter\tRiver swimmer</b>").unwrap();
    assert_eq!(pairs(&list), [("anchor", Some("What <a> makes")), ("otter", Some("River swimmer"))]);
}

#[test]
fn only_a_flash_cards_gap_loses_its_braces() {
    let list = WordList::parse("template\tHas {{city}} in it\nSeine\tRiver of {{c1::Paris::city}}").unwrap();
    assert_eq!(pairs(&list), [("template", Some("Has {{city}} in it")), ("Seine", Some("River of Paris"))]);
}
