use crate::model::text::quoted;
use crate::model::{Diagnostic, Letter, Word};

macro_rules! themes {
    ($($name:literal)*) => {
        &[$(Theme { name: $name, text: include_str!(concat!("../../assets/themes/", $name, ".txt")) }),*]
    };
}

const THEMES: &[Theme] = themes! {
    "africa" "ancient-egypt" "ancient-greece" "ancient-rome" "animals" "architecture" "art" "australia"
    "autumn" "baking" "birds" "board-games" "books" "breakfast" "britain" "camping" "canada"
    "capital-cities" "carnival" "chemistry" "christmas" "circus" "city-life" "classic-cars" "clothes"
    "computers" "countries" "cycling" "dance" "day-of-the-dead" "desert" "desserts" "detectives"
    "dinosaurs" "diwali" "dogs" "earth-day" "easter" "explorers" "fairy-tales" "farm" "feelings"
    "first-actions" "first-animals" "first-body" "first-clothes" "first-colors-and-shapes"
    "first-describing-words" "first-family" "first-food" "first-home" "first-outdoors"
    "first-things-that-go" "first-toys" "fishing" "flowers" "france" "fruit-and-vegetables" "garden"
    "geography" "golf" "government" "grammar" "grandmas-house" "halloween" "hanukkah" "harvest"
    "herbs-and-spices" "holi" "horses" "human-body" "india" "insects" "inventions" "italy" "japan" "jobs"
    "kitchen" "knitting-and-sewing" "kwanzaa" "latin-america" "lunar-new-year" "mathematics" "medicine"
    "mid-autumn-festival" "middle-ages" "midsummer" "money" "mothers-and-fathers" "mountains" "movies"
    "music" "mythology" "new-year" "nowruz" "ocean" "old-main-street" "passover" "pets" "photography"
    "physics" "playground-games" "polar-life" "rainforest" "ramadan-and-eid" "reptiles" "rivers-and-lakes"
    "rocks-and-gems" "sailing" "school" "science" "seaside" "soccer" "space" "sports" "spring"
    "st-patricks-day" "steam-trains" "summer" "tea-and-coffee" "thanksgiving" "the-fifties"
    "the-seventies" "the-sixties" "theater" "travel" "trees" "united-states" "valentines-day" "vikings"
    "weather" "winter" "woodworking" "world-dishes"
};

/// The groups that themes are browsed by: each one's key in the files, its name, and a word that stands for it.
const GROUPS: [(&str, &str, &str); 12] = [
    ("animals", "Animals", "otter"),
    ("nature", "Nature", "maple"),
    ("science", "Science and space", "comet"),
    ("food", "Food and drink", "scone"),
    ("world", "Around the world", "atlas"),
    ("arts", "Arts and stories", "tempo"),
    ("school", "School subjects", "ruler"),
    ("hobbies", "Sports and hobbies", "rally"),
    ("everyday", "Everyday life", "clock"),
    ("nostalgia", "Looking back", "vinyl"),
    ("festivals", "Seasons and festivals", "feast"),
    ("first-words", "First words", "duck"),
];
const AUDIENCES: [(&str, &str); 4] =
    [("young", "ages 5–7"), ("children", "children"), ("everyone", "everyone"), ("adults", "adults")];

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
        let find = |name_of: fn(Self) -> &'static str| {
            THEMES.iter().copied().find(|&theme| Letter::spell(name_of(theme)) == wanted)
        };
        find(Self::name).or_else(|| find(Self::title)).ok_or_else(|| {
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

    /// Each group's key, name and emblem.
    pub(crate) fn groups() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
        GROUPS.into_iter()
    }

    /// The key of its group.
    pub(crate) fn group(self) -> &'static str {
        self.fields("group: ").next().unwrap_or_default()
    }

    pub(crate) fn group_name(self) -> &'static str {
        GROUPS.into_iter().find(|(key, ..)| *key == self.group()).map_or("", |(_, name, _)| name)
    }

    /// Whom it is for, in words.
    pub(crate) fn audience(self) -> &'static str {
        let own = self.fields("audience: ").next();
        AUDIENCES.into_iter().find(|(key, _)| Some(*key) == own).map_or("", |(_, name)| name)
    }

    /// The themes that have every word of a query in their name, title, group or audience, group by group.
    pub(crate) fn search(query: &str) -> Vec<Self> {
        let query = query.to_lowercase();
        let matches = |theme: &Self| {
            let about =
                [theme.name, theme.title(), theme.group_name(), theme.audience()].join(" ").to_lowercase();
            query.split_whitespace().all(|word| about.contains(word))
        };
        let mut found: Vec<Self> = THEMES.iter().copied().filter(matches).collect();
        found.sort_by_cached_key(|theme| GROUPS.iter().position(|(key, ..)| *key == theme.group()));
        found
    }

    /// Its words, each with a clue.
    pub fn words(self) -> Vec<Word> {
        self.own_entries().filter_map(|(word, clue)| Some(Word::new(word).ok()?.with_clue(clue))).collect()
    }

    /// Whether any theme has a word with these letters.
    pub(super) fn any_has(letters: &[Letter]) -> bool {
        let first = letters.first().map_or("", Letter::as_str);
        Self::entries().any(|(word, _)| word.starts_with(first) && Letter::spell(word) == letters)
    }

    /// Every theme's words, each with its clue.
    pub(super) fn entries() -> impl Iterator<Item = (&'static str, &'static str)> {
        THEMES.iter().copied().flat_map(Self::own_entries)
    }

    fn own_entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        super::lines(self.text)
            .filter_map(|line| Some(line.split_at(memchr::memchr(b'|', line.as_bytes())?)))
            .map(|(word, clue)| (word, clue[1..].trim_end()))
    }

    pub(crate) fn answers(self) -> Vec<&'static str> {
        self.fields("answer: ").collect()
    }

    fn fields(self, key: &'static str) -> impl Iterator<Item = &'static str> {
        self.text.lines().filter_map(move |line| line.strip_prefix(key))
    }
}
