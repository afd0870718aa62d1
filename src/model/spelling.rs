//! How a word as it is listed becomes the letters in its cells.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::letter::is_vowel_point;
use super::text::is_among;
use super::{Language, Letter, Word};

/// Letters whose special form would give away where a word ends, each above its ordinary one.
const HEBREW_FINALS: [&str; 2] = ["ךםןףץ", "כמנפצ"];
/// Japanese grids write small kana large.
const SMALL_KANA: [&str; 2] =
    ["ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ", "あいうえおつやゆよわかけアイウエオツヤユヨワカケ"];
/// What folding writes out in every language that has no custom of its own.
const LIGATURES: [(&str, &str); 3] = [("ẞ", "SS"), ("Æ", "AE"), ("Œ", "OE")];
const ARABIC_STRETCH: char = '\u{640}';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    pub language: Option<Language>,
    pub fold_accents: bool,
    pub drop_articles: bool,
}

impl Spelling {
    pub fn of(language: Option<&Language>) -> Self {
        Self { language: language.cloned(), ..Self::default() }
    }

    /// Every way in which a puzzle in this language may have been spelled, the plainest first.
    pub fn variants(language: Option<&Language>) -> [Self; 4] {
        [(false, false), (true, false), (false, true), (true, true)]
            .map(|(fold_accents, drop_articles)| Self { fold_accents, drop_articles, ..Self::of(language) })
    }

    pub fn is_english(&self) -> bool {
        self.language.as_ref().is_none_or(|language| language.code() == "en")
    }

    /// The word with the letters that it has under this spelling.
    pub fn apply(&self, word: &Word) -> Word {
        match self.letters(&self.hidden_part(word.text())) {
            letters if letters.is_empty() => word.clone(),
            letters => word.clone().with_letters(letters),
        }
    }

    /// What goes into the grid: not a note in brackets, and perhaps not an article.
    pub fn hidden_part<'t>(&self, text: &'t str) -> Cow<'t, str> {
        without_notes(&text[self.article_length(text)..])
    }

    /// The bytes at the start of the text that are an article to be dropped, with the space after it.
    pub fn article_length(&self, text: &str) -> usize {
        if !self.drop_articles {
            return 0;
        }
        let articles = Language::customs(self.language.as_ref()).articles;
        // A list may give both genders, as in "el/la estudiante".
        let is_article = |start: &str| {
            let start = start.trim_end().to_lowercase().replace('’', "'");
            start.split('/').all(|part| is_among(part, articles))
        };
        let mut ends = text.match_indices([' ', '\'', '’']).take(2).map(|(at, mark)| at + mark.len());
        ends.find(|&end| is_article(&text[..end]) && Letter::spell(&without_notes(&text[end..])).len() > 1)
            .unwrap_or(0)
    }

    /// The cells of all of a text.
    pub fn letters(&self, text: &str) -> Vec<Letter> {
        let letters = match &self.language {
            None => Letter::spell(text),
            Some(language) => {
                let capitals = language.capitals(&grid_forms(language, text));
                // Two letters make no pair across a break between words.
                capitals
                    .split([' ', '-', '\'', '’'])
                    .flat_map(|part| self.paired(Letter::spell(part)))
                    .collect()
            }
        };
        if self.fold_accents {
            letters.into_iter().flat_map(|letter| self.folded(letter)).collect()
        } else {
            letters
        }
    }

    fn paired(&self, letters: Vec<Letter>) -> Vec<Letter> {
        let mut cells: Vec<Letter> = Vec::with_capacity(letters.len());
        for letter in letters {
            match cells.last().and_then(|last| self.digraph(last.as_str(), letter.as_str())) {
                Some(pair) => {
                    cells.pop();
                    cells.push(pair);
                }
                None => cells.push(letter),
            }
        }
        cells
    }

    /// The one cell that these two capitals fill, if they do.
    pub fn digraph(&self, first: &str, second: &str) -> Option<Letter> {
        let mut digraphs = Language::customs(self.language.as_ref()).digraphs.split_whitespace();
        digraphs.find(|pair| pair.strip_prefix(first) == Some(second)).and_then(Letter::in_cell)
    }

    fn folded(&self, letter: Letter) -> Vec<Letter> {
        let customs = Language::customs(self.language.as_ref());
        let written_out =
            customs.written_out.iter().chain(&LIGATURES).find(|(from, _)| *from == letter.as_str());
        match written_out {
            Some((_, pair)) if !self.is_own(letter) => Letter::spell(pair),
            _ => vec![self.bare(letter)],
        }
    }

    /// Without accents, unless the language counts it as a letter of its own.
    pub fn bare(&self, letter: Letter) -> Letter {
        if self.is_own(letter) { letter } else { letter.bare() }
    }

    /// What alphabetical order goes by. É sorts with E; Ñ and Turkish Ç follow N and C, and Nordic Å follows Z.
    pub fn sort_key(&self, letters: &[Letter]) -> Vec<(Letter, Letter)> {
        let follows_base =
            self.language.as_ref().is_some_and(|language| matches!(language.code(), "es" | "tr"));
        let key = |&letter: &Letter| {
            (if follows_base { letter.bare() } else { self.bare(letter) }, self.bare(letter))
        };
        letters.iter().map(key).collect()
    }

    /// The letters that a cell holds in another form than their capital, each with that form.
    pub fn special_forms(&self) -> Vec<(char, String)> {
        let special = ["ßĳ", HEBREW_FINALS[0], SMALL_KANA[0]].into_iter().flat_map(str::chars);
        let forms = special.map(|c| (c, Letter::join(&self.letters(&c.to_string()))));
        forms.filter(|(c, form)| *form != c.to_uppercase().to_string()).collect()
    }

    /// The pairs that fill one cell, and the letters that only look accented.
    pub fn special_letters(&self) -> (Vec<&'static str>, Vec<&'static str>) {
        let customs = Language::customs(self.language.as_ref());
        (customs.digraphs.split_whitespace().collect(), customs.own_letters.split_whitespace().collect())
    }

    fn is_own(&self, letter: Letter) -> bool {
        is_among(letter.as_str(), Language::customs(self.language.as_ref()).own_letters)
    }
}

/// The text with each letter in the form that this language's grids use.
fn grid_forms(language: &Language, text: &str) -> String {
    let swapped = |c: char, [from, to]: [&str; 2]| {
        from.chars().zip(to.chars()).find(|&(special, _)| special == c).map_or(c, |(_, ordinary)| ordinary)
    };
    match language.code() {
        "ja" => text.nfkc().map(|c| swapped(c, SMALL_KANA)).collect(),
        // Compatibility forms are Arabic's joined shapes, and the Dutch ligature ĳ.
        "nl" => text.nfkc().collect(),
        _ if language.is_determined() && language.is_right_to_left() => {
            let unpointed = text.nfkc().filter(|&c| !is_vowel_point(c) && c != ARABIC_STRETCH);
            unpointed.map(|c| swapped(c, HEBREW_FINALS)).collect()
        }
        // "SS" would be two letters.
        _ => text.replace('ß', "ẞ"),
    }
}

/// Without what stands in brackets, unless that is all there is.
fn without_notes(text: &str) -> Cow<'_, str> {
    const OPENING: [char; 4] = ['(', '[', '{', '（'];
    const CLOSING: [char; 4] = [')', ']', '}', '）'];
    if !text.contains(OPENING) {
        return text.into();
    }
    let mut outside = String::new();
    let mut depth = 0_usize;
    for c in text.chars() {
        if OPENING.contains(&c) {
            depth += 1;
        } else if CLOSING.contains(&c) {
            depth = depth.saturating_sub(1);
        } else if depth == 0 {
            outside.push(c);
        }
    }
    if Letter::spell(&outside).is_empty() { text.into() } else { outside.trim().to_owned().into() }
}
