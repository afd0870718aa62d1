//! Typed moves to actions, and a puzzle's key to typed moves.

use crate::game::{Action, Game, Miss, Scope};
use crate::model::text::quoted;
use crate::model::{Axis, Crossword, Direction, Entry, Pos, Puzzle, Span, WordSearch};

const LONGEST_COLUMN_NAME: usize = 4;
const AXIS_ENDINGS: [(&str, Axis); 4] =
    [("across", Axis::Across), ("down", Axis::Down), ("a", Axis::Across), ("d", Axis::Down)];

pub enum Move {
    Play(Action),
    Missed(Miss),
    Help,
    Quit,
    NotUnderstood,
}

pub fn parse(line: &str, game: &Game) -> Move {
    let tokens: Vec<&str> = line.split_whitespace().collect();
    let action = match (tokens.join(" ").to_lowercase().as_str(), game.puzzle()) {
        ("quit" | "q" | "exit", _) => return Move::Quit,
        ("help" | "?", _) => return Move::Help,
        ("hint", _) => Some(Ok(Action::Hint)),
        ("undo", _) => Some(Ok(Action::Undo)),
        ("redo", _) => Some(Ok(Action::Redo)),
        ("restart", _) => Some(Ok(Action::Restart)),
        ("check", Puzzle::Crossword(_)) => Some(Ok(Action::Check(Scope::Grid))),
        (_, Puzzle::WordSearch(search)) => selection(&tokens, search, game),
        (_, Puzzle::Crossword(crossword)) => answer(&tokens, crossword),
    };
    match action {
        Some(Ok(action)) => Move::Play(action),
        Some(Err(miss)) => Move::Missed(miss),
        None => Move::NotUnderstood,
    }
}

/// A row or column counted from 1, as an index. Zero and huge numbers come out far off the grid.
fn index(token: &str) -> Option<usize> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| token.parse::<u32>().unwrap_or(0).wrapping_sub(1) as usize)
}

fn cell(token: &str) -> Option<Pos> {
    let (letters, digits) = token.split_at(token.find(|c: char| !c.is_ascii_alphabetic())?);
    if !(1..=LONGEST_COLUMN_NAME).contains(&letters.len()) {
        return None;
    }
    let col =
        letters.bytes().fold(0, |col, letter| col * 26 + usize::from(letter.to_ascii_uppercase() - b'A') + 1);
    Some(Pos::new(index(digits)?, col - 1))
}

enum Reach {
    To(Pos),
    /// With the steps to the last letter, if a length was typed.
    Along(Direction, Option<usize>),
}

/// "B3 F3", "B3 E", "B3 E 5" or "3 2 3 6".
fn place(tokens: &[&str]) -> Option<(Pos, Reach)> {
    Some(match *tokens {
        [from, to] if let Some(to) = cell(to) => (cell(from)?, Reach::To(to)),
        [from, way] => (cell(from)?, Reach::Along(way.parse().ok()?, None)),
        [from, way, length] => (cell(from)?, Reach::Along(way.parse().ok()?, Some(index(length)?))),
        [a, b, c, d] => (Pos::new(index(a)?, index(b)?), Reach::To(Pos::new(index(c)?, index(d)?))),
        _ => return None,
    })
}

/// The place is read from the end, since a phrase before it may have any number of words.
fn selection(tokens: &[&str], search: &WordSearch, game: &Game) -> Option<Result<Action, Miss>> {
    let tokens: Vec<&str> = tokens.iter().map(|token| token.trim_end_matches(',')).collect();
    let (name, (from, reach)) = (2..=4).find_map(|count| {
        let (name, rest) = tokens.split_at(tokens.len().checked_sub(count)?);
        Some((name, place(rest)?))
    })?;
    Some(named_word(&name.join(" "), search).and_then(|word| {
        let to = match reach {
            Reach::To(to) => to,
            Reach::Along(way, Some(steps)) => (from + way * steps).ok_or(Miss::OffGrid)?,
            Reach::Along(way, None) => end_along(from, way, word, search, game)?,
        };
        Ok(word.map_or(Action::Select(from, to), |word| Action::SelectWord(word, from, to)))
    }))
}

fn named_word(name: &str, search: &WordSearch) -> Result<Option<usize>, Miss> {
    match index(name.trim_end_matches('.')) {
        _ if name.is_empty() => Ok(None),
        Some(word) if word < search.words().len() => Ok(Some(word)),
        Some(_) => search.index_of(name).map(Some).ok_or(Miss::NoSuchNumber(name.to_owned())),
        None => search.index_of(name).map(Some).ok_or(Miss::NotListed(quoted(name))),
    }
}

/// Where a word from this cell ends: the longest one still to find, if there is one.
fn end_along(
    from: Pos,
    way: Direction,
    word: Option<usize>,
    search: &WordSearch,
    game: &Game,
) -> Result<Pos, Miss> {
    if let Some(word) = word {
        return (from + way * (search.words()[word].len() - 1)).ok_or(Miss::OffGrid);
    }
    let ray: Vec<Pos> =
        search.grid().ray(from, way).take_while(|&pos| search.grid()[pos].is_some()).collect();
    let words = ray
        .iter()
        .filter_map(|&to| Span::new(from, to))
        .flat_map(|span| search.readings(span).map(move |(word, _)| (word, span.end())));
    let best = words.max_by_key(|&(word, _)| !game.is_found(word)).map(|(_, to)| to);
    best.or(ray.get(1).and(ray.last().copied())).ok_or(Miss::OffGrid)
}

/// "12a otter", "12 across otter" or "12-down heron".
fn answer(tokens: &[&str], crossword: &Crossword) -> Option<Result<Action, Miss>> {
    let entry = |count: usize| {
        let name = tokens.get(..count)?.concat().to_lowercase();
        let (number, axis) =
            AXIS_ENDINGS.into_iter().find_map(|(ending, axis)| Some((name.strip_suffix(ending)?, axis)))?;
        let number = number.trim_end_matches('-');
        match crossword.find(axis, number) {
            _ if tokens.len() == count => None,
            Some(entry) => Some(Ok(Action::Answer(entry, tokens[count..].concat()))),
            None if index(number).is_some() => {
                Some(Err(Miss::NoSuchNumber(format!("{number} {}", axis.name()))))
            }
            None => None,
        }
    };
    entry(1).or_else(|| entry(2))
}

/// The moves that solve a puzzle, one a line.
pub fn key(puzzle: &Puzzle) -> Vec<String> {
    match puzzle {
        Puzzle::WordSearch(search) => {
            let line = |(word, span): (usize, Span)| {
                let text = search.words()[word].text();
                let name = if named_word(text, search) == Ok(Some(word)) {
                    text.to_owned()
                } else {
                    (word + 1).to_string()
                };
                format!("{name} {} {}", span.start(), span.end())
            };
            search.keys().map(line).collect()
        }
        Puzzle::Crossword(crossword) => {
            let line = |entry: &Entry| {
                let ending = match entry.axis {
                    Axis::Across => 'a',
                    Axis::Down => 'd',
                };
                Some(format!("{}{ending} {}", entry.number, crossword.answer(entry)?))
            };
            crossword.entries().iter().filter_map(line).collect()
        }
    }
}
