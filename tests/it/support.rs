//! What more than one file of tests needs.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use wordloom::{
    Crossword, CrosswordOptions, Format, Kind, Puzzle, Recipe, SearchOptions, Source, Word, WordSearch,
};

pub const RIVER_ROWS: [&str; 7] =
    ["LTWENFHPM", "DHERONHHW", "LZHLMVNWO", "WFRETTOBL", "MQNREEDSL", "RJLFLZJRI", "BTUORTKBW"];
pub const RIVER_WORDS: [&str; 6] = ["heron", "otter", "willow", "reeds", "trout", "newt"];

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn fixture(name: &str) -> PathBuf {
    project("tests/fixtures").join(name)
}

pub fn open(path: impl AsRef<Path>) -> Puzzle {
    Puzzle::read(&std::fs::read(path).unwrap()).unwrap().puzzle
}

/// The puzzle as it comes back from an .ipuz.
pub fn reopened(puzzle: &Puzzle) -> Puzzle {
    Puzzle::read(&puzzle.write(Format::Ipuz).unwrap().bytes).unwrap().puzzle
}

pub fn read_json(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    }
}

pub fn search(puzzle: &Puzzle) -> &WordSearch {
    let Puzzle::WordSearch(search) = puzzle else { panic!("not a word search") };
    search
}

pub fn crossword(puzzle: &Puzzle) -> &Crossword {
    let Puzzle::Crossword(crossword) = puzzle else { panic!("not a crossword") };
    crossword
}

/// Cells outside the shape are dots.
pub fn rows(search: &WordSearch) -> Vec<String> {
    let cells: Vec<&str> =
        search.grid().iter().map(|(_, cell)| cell.as_ref().map_or(".", |letter| letter.as_str())).collect();
    cells.chunks(search.grid().cols()).map(<[&str]>::concat).collect()
}

pub fn texts(words: &[Word]) -> Vec<&str> {
    words.iter().map(Word::text).collect()
}

pub fn answers(grid: &Crossword) -> Vec<String> {
    grid.entries().iter().map(|entry| grid.answer(entry).unwrap()).collect()
}

/// Each entry's number, axis, answer and clue.
pub fn summary(puzzle: &Puzzle) -> Vec<String> {
    let crossword = crossword(puzzle);
    crossword
        .entries()
        .iter()
        .map(|entry| {
            format!("{} {:?} {} {}", entry.number, entry.axis, crossword.answer(entry).unwrap(), entry.clue)
        })
        .collect()
}

/// From words with commas between them.
pub fn recipe(words: &str, kind: Kind) -> Recipe {
    Recipe::new(Source::Words(words.split(',').filter_map(|word| Word::new(word).ok()).collect()), kind)
}

/// A word search's choices.
pub fn options(change: impl FnOnce(&mut SearchOptions)) -> Kind {
    let mut options = SearchOptions::default();
    change(&mut options);
    Kind::Search(options)
}

pub fn crossword_options(change: impl FnOnce(&mut CrosswordOptions)) -> Kind {
    let mut options = CrosswordOptions::default();
    change(&mut options);
    Kind::Crossword(options)
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// The program in a folder, which is also its home, and with no display.
pub fn program(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wordloom"));
    command.args(arguments).current_dir(folder).env("WORDLOOM_HOME", folder.join("home"));
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    command
}

/// The arguments of a command line, none of which holds a space.
pub fn split(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

pub fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Run {
    let mut command = assert_cmd::Command::from_std(program(folder, arguments));
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &[&str], input: &str) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

pub fn solution(path: &Path) -> Value {
    serde_json::from_str(&run(&["solve", path.to_str().unwrap(), "--json"], "").out).unwrap()
}

/// The texts on each page that a command prints, given a list as its input.
pub fn pages_of(list: &str, arguments: &[&str]) -> Vec<Vec<String>> {
    let folder = tempfile::tempdir().unwrap();
    let done = run_in(folder.path(), &[arguments, &["-o", "page.svg"]].concat(), list);
    assert_eq!(done.code, 0, "{}", done.err);
    let mut paths: Vec<_> = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|suffix| suffix == "svg"));
    paths.sort();
    let texts = |path| {
        let svg = std::fs::read_to_string(path).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        document
            .descendants()
            .filter(|node| node.has_tag_name("text"))
            .map(|node| node.text().unwrap_or_default().to_owned())
            .collect()
    };
    paths.into_iter().map(texts).collect()
}

/// Whether one of a page's texts is exactly this.
pub fn has(page: &[String], text: &str) -> bool {
    page.iter().any(|line| line == text)
}

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut archive, bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A PNG of a black triangle on white, within these of its 64 rows and columns.
pub fn triangle_picture(within: Range<u32>) -> Vec<u8> {
    let is_inside = |x: u32, y: u32| within.contains(&x) && within.contains(&y) && x < y;
    let picture = image::GrayImage::from_fn(64, 64, |x, y| [if is_inside(x, y) { 0 } else { 255 }].into());
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}
