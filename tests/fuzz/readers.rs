//! No bytes may make a reader panic. Whatever opens can be played, and is the same puzzle once it has been
//! written and read again, unless the writer has said what it lost.

#![no_main]

use wordloom::{Action, Dictionary, Format, Game, Pattern, Puzzle, WordList};

/// What every format holds: where each answer or word is, and its letters.
fn answers(puzzle: &Puzzle) -> Vec<String> {
    match puzzle {
        Puzzle::Crossword(crossword) => {
            let entries = crossword.entries().iter();
            entries
                .map(|entry| format!("{} {:?} {:?}", entry.number, entry.cells, crossword.answer(entry)))
                .collect()
        }
        Puzzle::WordSearch(search) => {
            search.words().iter().map(|word| format!("{:?}", word.letters())).collect()
        }
        _ => Vec::new(),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = (WordList::read(bytes), Dictionary::read(bytes), String::from_utf8_lossy(bytes).parse::<Pattern>());
    let Ok(opened) = Puzzle::read(bytes) else { return };
    let mut game = Game::new(opened.puzzle);
    for action in [Action::Type("0".into()), Action::NextEntry, Action::Backspace, Action::Hint] {
        game.apply(action);
    }
    let saved = game.write(Format::Ipuz).expect("ipuz holds everything");
    assert_eq!(&Puzzle::read(&saved.bytes).expect("our own ipuz opens").puzzle, game.puzzle());
    _ = game.write(Format::Classic);
    for format in [Format::Puz, Format::Xd] {
        if let Some(written) = game.puzzle().write(format).ok().filter(|written| written.warnings.is_empty())
        {
            let again = Puzzle::read(&written.bytes).expect("our own file opens").puzzle;
            assert_eq!(answers(&again), answers(game.puzzle()), "{format:?}");
            assert_eq!(again.metadata(), game.puzzle().metadata(), "{format:?}");
        }
    }
    game.apply(Action::ShowSolution);
});
