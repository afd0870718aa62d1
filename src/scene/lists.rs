//! The words that go with a grid, for pages, Word files and web pages alike.

use std::ops::Range;

use super::PrintOptions;
use crate::game::Game;
use crate::model::phrases::filled;
use crate::model::text::{listed_briefly, listed_with, quoted};
use crate::model::{
    Axis, Crossword, Diagnostic, Direction, Given, Language, Letter, Level, Phrases, Puzzle, Spelling, Word,
    WordSearch,
};

/// A word or a clue.
#[derive(Default)]
pub struct ListItem {
    /// Of its word or entry in the puzzle.
    pub index: usize,
    pub number: String,
    pub text: String,
    pub italics: Vec<Range<usize>>,
    /// The pen that it is struck through with.
    pub struck: Option<usize>,
    /// A box to tick stands where a number would.
    pub has_box: bool,
}

pub struct Section {
    /// Empty if it has none.
    pub heading: &'static str,
    pub items: Vec<ListItem>,
}

/// The word list with finds struck through, or the clues.
pub fn main_list(game: &Game, options: &PrintOptions) -> Vec<Section> {
    let mut sections = match game.puzzle() {
        Puzzle::WordSearch(search) => {
            vec![Section { heading: "", items: search_items(game, search, options) }]
        }
        Puzzle::Crossword(crossword) => {
            Axis::BOTH.map(|axis| clues(crossword, axis, game.puzzle().phrases())).into()
        }
    };
    sections.retain(|section| !section.items.is_empty());
    sections
}

fn clues(crossword: &Crossword, axis: Axis, phrases: &Phrases) -> Section {
    let entries = crossword.entries().iter().enumerate().filter(|(_, entry)| entry.axis == axis);
    let items = entries.map(|(index, entry)| ListItem {
        index,
        number: entry.number.clone(),
        text: entry.full_clue(),
        italics: entry.italics.clone(),
        ..ListItem::default()
    });
    Section { heading: phrases.axis(axis), items: items.collect() }
}

/// A word search's words in the order of its list. That goes by what is shown, so it gives nothing away.
pub fn list_order(game: &Game, search: &WordSearch, options: &PrintOptions) -> Vec<usize> {
    let words = search.words();
    let spelling = Spelling::of(game.puzzle().language());
    let mut order: Vec<usize> = (0..words.len()).collect();
    match game.puzzle().briefing().given {
        _ if options.typed_order => {}
        Given::Words | Given::Nothing => {
            order.sort_by_cached_key(|&word| spelling.sort_key(words[word].letters()))
        }
        Given::Clues => order.sort_by_cached_key(|&word| game.prompt(word).map(|clue| clue.to_lowercase())),
        Given::Lengths => order.sort_by_key(|&word| words[word].len()),
    }
    order
}

fn search_items(game: &Game, search: &WordSearch, options: &PrintOptions) -> Vec<ListItem> {
    let is_clued = game.puzzle().briefing().given == Given::Clues;
    let item = |(nth, index): (usize, usize)| {
        let text = listing(game, index, game.is_found(index), options)?;
        let number = if is_clued { (nth + 1).to_string() } else { String::new() };
        // A clue with its word beside it is plainly done.
        let struck = (game.is_found(index) && !is_clued).then(|| game.pen(index));
        Some(ListItem { index, number, text, struck, ..ListItem::default() })
    };
    list_order(game, search, options).into_iter().enumerate().filter_map(item).collect()
}

/// A word's line in the list, before or after it is found; `None` if it has none.
pub fn listing(game: &Game, index: usize, is_found: bool, options: &PrintOptions) -> Option<String> {
    let puzzle = game.puzzle();
    let search = puzzle.as_search()?;
    let word = &search.words()[index];
    let given = puzzle.briefing().given;
    let own = cased(word, puzzle.language(), options);
    match word.clue().filter(|_| given == Given::Clues) {
        _ if search.key(index).is_none() => Some(format!("{own} ({})", puzzle.phrases().not_in_grid)),
        Some(clue) if is_found => Some(format!("{clue} → {own}")),
        None if is_found || matches!(given, Given::Words | Given::Clues) => Some(own),
        _ => game.prompt(index),
    }
}

/// In lower case, a word typed all in capitals loses them, and a name keeps its own.
fn cased(word: &Word, language: Option<&Language>, options: &PrintOptions) -> String {
    if options.lower_case && !word.text().contains(char::is_lowercase) {
        Language::lower_case(language, word.text())
    } else {
        word.text().to_owned()
    }
}

/// What a word search's key lists, if its sheet kept the words back.
pub fn key_list(solved: &Game, options: &PrintOptions) -> Option<Section> {
    let search = solved.puzzle().as_search().filter(|_| solved.puzzle().briefing().given != Given::Words)?;
    let items =
        search_items(solved, search, options).into_iter().map(|item| ListItem { struck: None, ..item });
    Some(Section { heading: "", items: items.collect() })
}

fn has_word_bank(puzzle: &Puzzle, options: &PrintOptions) -> bool {
    puzzle.as_crossword().is_some_and(|crossword| crossword.no_checking().is_none())
        && (options.word_bank || puzzle.briefing().level == Some(Level::Easy))
}

/// A crossword's answers in alphabetical order, which gives no place away.
pub fn word_bank(puzzle: &Puzzle, options: &PrintOptions) -> Option<Section> {
    if !has_word_bank(puzzle, options) {
        return None;
    }
    let mut answers = puzzle.answers_as_typed();
    let spelling = Spelling::of(puzzle.language());
    answers.sort_by_cached_key(|answer| spelling.sort_key(answer.letters()));
    let item = |answer| ListItem { text: cased(answer, puzzle.language(), options), ..ListItem::default() };
    Some(Section { heading: puzzle.phrases().word_bank, items: answers.iter().map(item).collect() })
}

/// Names the words that a list of clues gives away, because they have none.
pub fn unclued(puzzle: &Puzzle) -> Option<Diagnostic> {
    const MOST_NAMED: usize = 7;
    let words = puzzle.as_search().filter(|_| puzzle.briefing().given == Given::Clues)?.words();
    let unclued = words.iter().filter(|word| word.clue().is_none());
    let names = listed_briefly(MOST_NAMED, unclued.map(|word| quoted(word.text())));
    let message = format!("There is no clue for {names}, so the list shows the word itself.");
    (!names.is_empty()).then(|| Diagnostic::warning(message))
}

/// The lines under the title: the credits, the instructions or how the game ended, and the notes.
pub fn preamble(game: &Game, options: &PrintOptions) -> Vec<String> {
    let puzzle = game.puzzle();
    let about = puzzle.metadata();
    let credits: Vec<&str> =
        [about.author.as_str(), &about.copyright].into_iter().filter(|text| !text.is_empty()).collect();
    let task = match game.finish_in_words() {
        Some(finish) => finish,
        None if game.is_solved() => puzzle.phrases().answer_key.to_owned(),
        None => instructions(puzzle, options),
    };
    let notes = about.notes.lines().map(str::to_owned);
    [credits.join(" · "), task].into_iter().chain(notes).filter(|line| !line.is_empty()).collect()
}

/// The maker's own line, or one that is true of this puzzle.
pub fn instructions(puzzle: &Puzzle, options: &PrintOptions) -> String {
    let briefing = puzzle.briefing();
    let phrases = puzzle.phrases();
    match puzzle {
        _ if !briefing.instructions.is_empty() => briefing.instructions.clone(),
        Puzzle::Crossword(_) if has_word_bank(puzzle, options) => phrases.answer_from_bank.into(),
        Puzzle::Crossword(_) => phrases.answer_clues.into(),
        Puzzle::WordSearch(search) => {
            let task = match (briefing.given, search.keys().count()) {
                (_, 1) => phrases.find_word.into(),
                (Given::Words, _) => phrases.find_words.into(),
                (Given::Clues, _) => phrases.find_from_clues.into(),
                (Given::Lengths | Given::Nothing, count) => filled(phrases.find_hidden, count),
            };
            filled(&task, directions(&ways_used(search), phrases))
        }
    }
}

/// The ways that its words run, as its readers think of them.
pub fn ways_used(search: &WordSearch) -> Vec<Direction> {
    search.directions().into_iter().map(|way| search.way_as_read(way)).collect()
}

pub fn directions(ways: &[Direction], phrases: &Phrases) -> String {
    let used: Vec<Direction> = Direction::ALL.into_iter().filter(|way| ways.contains(way)).collect();
    let has = |way| used.contains(&way);
    let is_diagonal = used.iter().any(|way| way.is_diagonal());
    let is_backwards = has(Direction::W) || has(Direction::NW) || has(Direction::SW);
    let are_used = [has(Direction::E), has(Direction::S), has(Direction::N), is_diagonal, is_backwards];
    if used.len() == Direction::ALL.len() {
        phrases.in_eight_ways.into()
    } else if !are_used.contains(&false) {
        phrases.in_any_way.into()
    } else {
        let ways = phrases.ways.into_iter().zip(are_used);
        listed_with(phrases.and, ways.filter_map(|(name, is_used)| is_used.then_some(name)))
    }
}

/// The lines under a key's title.
pub fn key_preamble(puzzle: &Puzzle) -> Vec<String> {
    let phrases = puzzle.phrases();
    let mut lines = Vec::new();
    if let Some(level) = puzzle.briefing().level {
        lines.push(format!("{} {}", phrases.level(level), level.mark()));
    }
    if let Some(answer) = puzzle.as_search().and_then(WordSearch::hidden_answer) {
        lines.push(filled(phrases.hidden_answer, answer));
    }
    lines
}

/// A sheet's title among so many. The levels of one list are not numbered, which would rank their solvers.
pub fn title(puzzle: &Puzzle, nth: usize, count: usize) -> String {
    if count > 1 && puzzle.briefing().level.is_none() {
        format!("{}. {}", nth + 1, puzzle.heading())
    } else {
        puzzle.heading().to_owned()
    }
}

/// What stands over the boxes for the letters that are left over.
pub fn answer_label(search: &WordSearch) -> &'static str {
    let phrases = Phrases::of(search.metadata.language.as_ref());
    match search.hidden_answer() {
        Some(_) if search.is_padded() => phrases.first_leftover_spell,
        Some(_) => phrases.leftover_spell,
        None => phrases.leftover,
    }
}

/// A hidden answer's boxes in rows of at most `width`; `None` is the gap between two words.
pub fn answer_rows(search: &WordSearch, width: usize) -> Vec<Vec<Option<Letter>>> {
    let mut rows: Vec<Vec<Option<Letter>>> = Vec::new();
    for word in search.closing_words() {
        for part in word.chunks(width.max(1)) {
            let boxes = part.iter().copied().map(Some);
            match rows.last_mut().filter(|row| row.len() + 1 + part.len() <= width) {
                Some(row) => row.extend([None].into_iter().chain(boxes)),
                None => rows.push(boxes.collect()),
            }
        }
    }
    rows
}
