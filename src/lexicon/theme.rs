use crate::model::text::quoted;
use crate::model::{Diagnostic, Letter, Word};

macro_rules! themes {
    ($($name:literal)*) => {
        &[$(Theme { name: $name, text: include_str!(concat!("../../assets/themes/", $name, ".txt")) }),*]
    };
}

const THEMES: &[Theme] = themes! {
    "animals" "architecture" "art" "baking" "birds" "books" "camping" "countries"
    "dinosaurs" "fairy-tales" "farm" "fruit-and-vegetables" "garden" "geography" "human-body" "insects"
    "jobs" "kitchen" "mathematics" "music" "mythology" "ocean" "pets" "school"
    "science" "seaside" "space" "sports" "travel" "trees" "weather" "winter"
};

/// A built-in list of words on one topic, with model-written clues and a few hidden answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    name: &'static str,
    text: &'static str,
}

impl Theme {
    /// Every theme, by name.
    pub fn all() -> &'static [Self] {
        THEMES
    }

    /// Finds a theme by its name or title, whatever the case and spacing.
    pub fn named(name: &str) -> Result<Self, Diagnostic> {
        let wanted = Letter::spell(name);
        let matches =
            |theme: &&Self| [theme.name, theme.title()].iter().any(|name| Letter::spell(name) == wanted);
        THEMES.iter().find(matches).copied().ok_or_else(|| {
            Diagnostic::error(format!("There is no theme called {}.", quoted(name)))
                .with_hint("`wordloom themes` lists them.")
        })
    }

    /// The name that the command line takes.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The title for its puzzles.
    pub fn title(self) -> &'static str {
        self.fields("title: ").next().unwrap_or(self.name)
    }

    /// Its words, each with a clue.
    pub fn words(self) -> Vec<Word> {
        let entries = self.text.lines().filter_map(|line| line.split_once('|'));
        entries.filter_map(|(word, clue)| Some(Word::new(word).ok()?.with_clue(clue))).collect()
    }

    /// The first clue that any theme has for these letters.
    pub(crate) fn clue_for(letters: &[Letter]) -> Option<String> {
        let mut entries =
            THEMES.iter().flat_map(|theme| theme.text.lines()).filter_map(|line| line.split_once('|'));
        entries
            .find(|(word, _)| word.len() >= letters.len() && Letter::spell(word) == letters)
            .map(|(_, clue)| clue.to_owned())
    }

    pub(crate) fn answers(self) -> Vec<&'static str> {
        self.fields("answer: ").collect()
    }

    fn fields(self, key: &'static str) -> impl Iterator<Item = &'static str> {
        self.text.lines().filter_map(move |line| line.strip_prefix(key))
    }
}
