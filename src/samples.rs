//! The puzzles that are built into the program.

use crate::format::Opened;
use crate::model::{Diagnostic, Puzzle};

const FILES: [&[u8]; 15] = [
    include_bytes!("../puzzles/by-the-sea.ipuz"),
    include_bytes!("../puzzles/on-the-farm.ipuz"),
    include_bytes!("../puzzles/dinosaurs.ipuz"),
    include_bytes!("../puzzles/pets.ipuz"),
    include_bytes!("../puzzles/winter.ipuz"),
    include_bytes!("../puzzles/space.ipuz"),
    include_bytes!("../puzzles/music.ipuz"),
    include_bytes!("../puzzles/science.ipuz"),
    include_bytes!("../puzzles/kitchen.ipuz"),
    include_bytes!("../puzzles/mythology.ipuz"),
    include_bytes!("../puzzles/crossword-mini.ipuz"),
    include_bytes!("../puzzles/crossword-animals.ipuz"),
    include_bytes!("../puzzles/crossword-weather.ipuz"),
    include_bytes!("../puzzles/crossword-books.ipuz"),
    include_bytes!("../puzzles/crossword-travel.ipuz"),
];

/// The one that a new player starts on.
pub fn first() -> Result<Opened, Diagnostic> {
    Puzzle::read(FILES[0])
}

pub fn all() -> Vec<Puzzle> {
    FILES.into_iter().filter_map(|bytes| Some(Puzzle::read(bytes).ok()?.puzzle)).collect()
}
