//! What people call their columns and their lists.

use super::table::Row;
use crate::model::Language;
use crate::model::text::is_among;

const WORD_COLUMNS: &str = "word answer term entry solution vocabulary vocab spelling keyword headword front phrase \
    wort wörter begriff lösung antwort mot terme réponse palabra término respuesta parola palavra woord слово \
    słowo hasło ord slovo sana kata kelime szó";
const CLUE_COLUMNS: &str = "clue definition hint meaning question description translation back gloss \
    hinweis frage bedeutung übersetzung définition indice traduction pista definición significado traducción \
    definizione definição omschrijving betekenis перевод значение \
    definicja znaczenie tłumaczenie ledtråd förklaring betydelse význam nápověda překlad vihje arti petunjuk anlam ipucu";
const OTHER_COLUMNS: &str = "# no nr num number id name country capital category topic theme level difficulty tag note \
    example sentence type pos length score count frequency rank symbol element year date pronunciation reading";
/// A class list's column is called one of these and "name".
const KINDS_OF_NAME: &str = "first last full student pupil child";
/// Languages as they name themselves.
const NATIVE_NAMES: &str = "deutsch englisch français anglais español inglés italiano inglese português inglês nederlands \
    engels svenska suomi dansk norsk polski türkçe русский 日本語 中文 pinyin kanji kana romaji";
/// A title has one of these words, or one of the numbered kind before a number.
const TITLE_WORDS: &str = "words spellings vocabulary vocab wordlist wordsearch crossword vocabulaire vocabulario wortschatz \
    mots palabras wörter lernwörter";
const NUMBERED_TITLE_WORDS: &str =
    "week unit lesson chapter year grade list set level term module semaine leçon woche lektion";
/// A column's name has at most this many words.
const LONGEST_NAME: usize = 3;
/// A cell may be of any length, and its start shows whether it is a name or a title.
const WORDS_READ: usize = 20;

fn is_named_in(word: &str, names: &str) -> bool {
    is_among(word, names) || word.strip_suffix('s').is_some_and(|singular| is_among(singular, names))
}

fn words_of(cell: &str) -> Vec<String> {
    cell.split([' ', '_', '(', ')', '/', '*', '.', ':'])
        .filter(|word| !word.is_empty())
        .take(WORDS_READ)
        .map(str::to_lowercase)
        .collect()
}

/// The column with just such a name, or else with a short name that has one in it, as "French word" has.
fn column_named(row: &Row, names: &str, other_than: Option<usize>) -> Option<usize> {
    let cells = row
        .filled()
        .filter(|&(column, _)| Some(column) != other_than)
        .map(|(column, cell)| (column, words_of(cell)));
    let named = cells.filter(|(_, words)| {
        words.len() <= LONGEST_NAME && words.iter().any(|word| is_named_in(word, names))
    });
    named.min_by_key(|(_, words)| words.len()).map(|(column, _)| column)
}

/// The columns that a row, taken as a header, names for the words and for the clues.
#[derive(Clone, Copy, Default)]
pub struct NamedColumns {
    pub words: Option<usize>,
    pub clues: Option<usize>,
}

pub fn named_columns(row: &Row) -> NamedColumns {
    let words = column_named(row, WORD_COLUMNS, None);
    NamedColumns { words, clues: column_named(row, CLUE_COLUMNS, words) }
}

pub fn is_clue_name(cell: &str) -> bool {
    words_of(cell).first().is_some_and(|word| is_named_in(word, CLUE_COLUMNS))
}

/// "Words" or "Word list", but not "Word count".
pub fn is_word_name(cell: &str) -> bool {
    let words = words_of(cell);
    words.iter().any(|word| is_named_in(word, WORD_COLUMNS)) && !words.iter().any(|word| word == "count")
}

/// Whether a cell is nothing but a name that columns have.
pub fn is_column_name(cell: &str) -> bool {
    let is_name = |word: &String| {
        Language::is_name(word)
            || [WORD_COLUMNS, CLUE_COLUMNS, OTHER_COLUMNS, NATIVE_NAMES]
                .iter()
                .any(|names| is_named_in(word, names))
    };
    let words = words_of(cell);
    match &words[..] {
        [kind, name] if is_named_in(kind, KINDS_OF_NAME) => is_named_in(name, "name"),
        _ => !words.is_empty() && words.iter().all(is_name),
    }
}

/// "Week 3", "Spelling list" or "Ocean words".
pub fn sounds_like_title(text: &str) -> bool {
    let words = words_of(text);
    let is_title_pair = |pair: &[String]| {
        let is_numbered =
            is_named_in(&pair[0], NUMBERED_TITLE_WORDS) && pair[1].starts_with(|c: char| c.is_ascii_digit());
        is_numbered
            || ["word", "spelling"].contains(&pair[0].as_str())
                && ["list", "search", "bank"].contains(&pair[1].as_str())
    };
    words.len() > 1
        && (words.windows(2).any(is_title_pair) || words.iter().any(|word| is_named_in(word, TITLE_WORDS)))
}
