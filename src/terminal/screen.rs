//! The game as lines of text. Every line is indented, so that only the finish begins with "Solved".

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::Highlight;
use crate::game::Game;
use crate::model::pens::PEN_COUNT;
use crate::model::{Axis, Crossword, Language, Pos, Puzzle, Span, Square, Word, WordSearch, column_name};

const COLOURS: [AnsiColor; PEN_COUNT] = [
    AnsiColor::Red,
    AnsiColor::Cyan,
    AnsiColor::Magenta,
    AnsiColor::Yellow,
    AnsiColor::Green,
    AnsiColor::Blue,
    AnsiColor::BrightBlack,
];
const LIST_WIDTH: usize = 60;
/// A crossword cell has a character on each side of its letters, for a circle or the mark of a mistake.
const CELL_MARGINS: usize = 2;

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

fn painted(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

fn colour(game: &Game, word: usize) -> Style {
    COLOURS[game.pen(word)].on_default()
}

pub fn draw(game: &Game, highlight: Highlight) -> String {
    let about = game.puzzle().metadata();
    let points = game.points_to_show().map(|points| format!(", {points} points")).unwrap_or_default();
    let mut lines =
        vec![String::new(), format!("{}: {}{points}", game.puzzle().heading(), game.tally_in_words())];
    for text in [&about.author, &about.copyright, &about.notes] {
        lines.extend(text.lines().map(str::to_owned));
    }
    lines.push(String::new());
    lines.extend(match game.puzzle() {
        Puzzle::WordSearch(search) => search_lines(search, game, highlight),
        Puzzle::Crossword(crossword) => [cell_lines(crossword, game), clue_lines(crossword, game)].concat(),
    });
    lines.iter().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect::<String>() + "\n"
}

/// The letters between rulers, in lines of one width.
fn letter_lines(search: &WordSearch, game: &Game, highlight: Highlight) -> Vec<String> {
    let grid = search.grid();
    let mut finder = grid.map(|_| None);
    for find in &game.progress().finds {
        for pos in find.span.cells() {
            finder[pos] = Some(find.word);
        }
    }
    let widest = grid.values().iter().flatten().map(|letter| letter.as_str().width()).max().unwrap_or(1);
    let width = widest.max(column_name(grid.cols() - 1).len()) + 1;
    let margin = grid.rows().to_string().len();
    let cell = |pos: Pos| {
        let letter = grid[pos].map(|letter| letter.to_string()).unwrap_or_default();
        match (highlight, finder[pos]) {
            (Highlight::Color, Some(word)) => {
                painted(&letter, colour(game, word).bold().invert()) + &" ".repeat(width - letter.width())
            }
            (Highlight::Color, None) => padded(&letter, width),
            (Highlight::Upper, None) => {
                padded(&Language::lower_case(game.puzzle().language(), &letter), width)
            }
            // Kana and digits have no capitals.
            (Highlight::Upper, Some(_)) => {
                padded(&if letter.to_lowercase() == letter { letter + "*" } else { letter }, width)
            }
        }
    };
    let names: String = (0..grid.cols()).map(|col| padded(&column_name(col), width)).collect();
    let ruler = format!("{0:margin$}  {names} {0:margin$}", "");
    let mut lines = vec![ruler.clone()];
    for row in 0..grid.rows() {
        let letters: String = (0..grid.cols()).map(|col| cell(Pos::new(row, col))).collect();
        lines.push(format!("{0:>margin$}  {letters} {0:<margin$}", row + 1));
    }
    lines.push(ruler);
    lines
}

fn word_entries(search: &WordSearch, game: &Game) -> Vec<String> {
    let digits = search.words().len().to_string().len();
    let entry = |(index, word): (usize, &Word)| {
        let (mark, text) = match (game.is_found(index), search.key(index), search.nearest_match(index)) {
            (true, ..) => ("[x]", word.text().to_owned()),
            (false, Some(_), _) => ("[ ]", game.prompt(index).unwrap_or_default()),
            (false, None, None) => ("[?]", format!("{} (missing from the grid)", word.text())),
            (false, None, Some(near)) => ("[?]", format!("{} (the grid has {near})", word.text())),
        };
        format!("{:>digits$}. {mark} {text}", index + 1)
    };
    search.words().iter().enumerate().map(entry).collect()
}

/// The grid, with the word list in columns beside it.
fn search_lines(search: &WordSearch, game: &Game, highlight: Highlight) -> Vec<String> {
    let mut lines = letter_lines(search, game, highlight);
    let entries = word_entries(search, game);
    let column = entries.iter().map(|entry| entry.width()).max().unwrap_or(0) + 2;
    let height = lines.len().max(entries.len().div_ceil((LIST_WIDTH / column).max(1)));
    lines.resize(height, " ".repeat(lines[0].len()));
    for (index, entry) in entries.iter().enumerate() {
        let struck = highlight == Highlight::Color && game.is_found(index);
        let text = if struck { painted(entry, colour(game, index).strikethrough()) } else { entry.clone() };
        lines[index % height] += &format!(
            "{}{text}{}",
            if index < height { "    " } else { "" },
            " ".repeat(column - entry.width())
        );
    }
    lines
}

/// Two lines to a row: a rule with the cells' numbers in it, then the letters. An extra row and column close it.
fn cell_lines(crossword: &Crossword, game: &Game) -> Vec<String> {
    let cells = crossword.cells();
    let is_drawn = crossword.drawn_cells();
    let needed = |pos| number(crossword, pos).width().max(game.text_at(pos).width() + CELL_MARGINS);
    let width = cells.positions().map(needed).fold(1 + CELL_MARGINS, usize::max);
    let mut lines = Vec::new();
    for row in 0..=cells.rows() {
        let mut rule = String::new();
        let mut letters = String::new();
        for col in 0..=cells.cols() {
            let pos = Pos::new(row, col);
            rule += &rule_above(crossword, pos, width, is_drawn);
            letters += wall_before(crossword, pos, is_drawn);
            letters += &match crossword.square(pos) {
                Some(square) => square_text(game, pos, square, width),
                None if is_drawn(pos) => "#".repeat(width),
                None => " ".repeat(width),
            };
        }
        lines.extend([rule, letters]);
    }
    lines
}

fn number(crossword: &Crossword, pos: Pos) -> &str {
    crossword.square(pos).map_or("", |square| &square.number)
}

/// From the first row, this wraps round to far off the grid.
fn above(pos: Pos) -> Pos {
    Pos::new(pos.row.wrapping_sub(1), pos.col)
}

fn left_of(pos: Pos) -> Pos {
    Pos::new(pos.row, pos.col.wrapping_sub(1))
}

/// With the corner before it.
fn rule_above(crossword: &Crossword, pos: Pos, width: usize, is_drawn: impl Fn(Pos) -> bool) -> String {
    let has_corner = [pos, above(pos), left_of(pos), above(left_of(pos))].into_iter().any(&is_drawn);
    let corner = if has_corner { "+" } else { " " };
    let stroke = if crossword.square(pos).is_some_and(|square| square.bar_above) {
        "="
    } else if is_drawn(pos) || is_drawn(above(pos)) {
        "-"
    } else {
        " "
    };
    let number = number(crossword, pos);
    format!("{corner}{number}{}", stroke.repeat(width - number.width()))
}

fn wall_before(crossword: &Crossword, pos: Pos, is_drawn: impl Fn(Pos) -> bool) -> &'static str {
    if crossword.square(pos).is_some_and(|square| square.bar_left) {
        "‖"
    } else if is_drawn(pos) || is_drawn(left_of(pos)) {
        "|"
    } else {
        " "
    }
}

fn square_text(game: &Game, pos: Pos, square: &Square, width: usize) -> String {
    let text = padded(game.text_at(pos), width - CELL_MARGINS);
    if game.progress().marks.get(&pos).is_some_and(|mark| mark.wrong) {
        format!(" {text}!")
    } else if square.circled || square.shade.is_some() {
        format!("({text})")
    } else {
        format!(" {text} ")
    }
}

fn clue_lines(crossword: &Crossword, game: &Game) -> Vec<String> {
    let mut lines = Vec::new();
    for axis in Axis::BOTH {
        lines.push(axis.name().to_owned());
        for entry in crossword.entries().iter().filter(|entry| entry.axis == axis) {
            let length = if entry.enumeration.is_empty() {
                format!(" ({})", entry.cells.len())
            } else {
                String::new()
            };
            lines.push(format!(
                "{:>3}. [{}] {}{length}",
                entry.number,
                if game.is_filled(entry) { 'x' } else { ' ' },
                entry.full_clue()
            ));
        }
    }
    lines
}

pub fn help(puzzle: &Puzzle) -> String {
    let moves = match puzzle {
        Puzzle::Crossword(crossword) => crossword_help(crossword),
        Puzzle::WordSearch(search) => search_help(search),
    };
    moves + "hint, undo, redo, restart, help, quit"
}

/// Its example is no answer of this puzzle.
fn crossword_help(crossword: &Crossword) -> String {
    let unused = |word: &&str| {
        crossword.entries().iter().all(|entry| crossword.answer(entry) != Some(word.to_uppercase()))
    };
    let word = ["otter", "heron", "zebra"].into_iter().find(unused).unwrap_or("answer");
    format!(
        "Type a clue's number, a or d, and the answer: 12a {word}\nPut several letters for one cell in brackets: 3d ba[ck]s\nOther moves: check, "
    )
}

/// Its example gives neither a word nor a place away.
fn search_help(search: &WordSearch) -> String {
    let word = ["banana", "walrus", "tomato"]
        .into_iter()
        .find(|word| search.index_of(word).is_none())
        .unwrap_or("xxxxxx");
    let is_innocent = |&row: &usize| {
        Span::new(Pos::new(row, 6), Pos::new(row, 1)).is_none_or(|span| search.word_at(span).is_none())
    };
    let row = (0..).find(is_innocent).unwrap_or(0) + 1;
    let forms = [
        (format!("G{row} B{row}"), "its first and last cell"),
        (format!("G{row} W"), "its first cell and direction: N NE E SE S SW W NW"),
        (format!("G{row} W 6"), "the same, with its length"),
        (format!("{row} 7 {row} 2"), "row and column of each end"),
        (format!("{word} G{row} W"), "any of these after the word or its number"),
    ];
    let forms: String = forms.iter().map(|(typed, meaning)| format!("  {typed:14}{meaning}\n")).collect();
    format!("If {word} ran left from G{row} to B{row}, you could type:\n{forms}Other moves: ")
}
