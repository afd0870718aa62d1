//! No bytes may make a reader panic, and whatever opens can be played and saved again.

#![no_main]

use wordloom::{Action, Dictionary, Format, Game, Pattern, Puzzle, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = (WordList::read(bytes), Dictionary::read(bytes), String::from_utf8_lossy(bytes).parse::<Pattern>());
    let Ok(opened) = Puzzle::read(bytes) else { return };
    let mut game = Game::new(opened.puzzle);
    for action in [Action::Type("a".into()), Action::NextEntry, Action::Backspace, Action::Hint, Action::ShowSolution] {
        game.apply(action);
    }
    _ = (game.write(Format::Puz), game.write(Format::Classic));
    let saved = game.write(Format::Ipuz).expect("ipuz holds everything");
    assert_eq!(Puzzle::read(&saved.bytes).expect("our own file opens").puzzle.size(), game.puzzle().size());
});
