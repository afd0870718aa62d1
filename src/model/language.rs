//! What each language asks of a grid.

use std::fmt;
use std::str::FromStr;

use icu_casemap::CaseMapper;
use icu_locale_core::{LanguageIdentifier, Locale};
use unicode_script::{Script, UnicodeScript};

use super::Diagnostic;
use super::text::{is_among, quoted};

/// One language's puzzle customs. Each list is separated by spaces.
#[derive(Clone, Copy)]
pub(super) struct Customs {
    code: &'static str,
    name: &'static str,
    /// One that ends in an apostrophe is written close to its noun.
    pub articles: &'static str,
    /// Pairs that fill one cell.
    pub digraphs: &'static str,
    /// Letters of its alphabet that only look like accented ones, and are never folded.
    pub own_letters: &'static str,
    /// Letters that folding writes out, where other languages drop their marks.
    pub written_out: &'static [(&'static str, &'static str)],
}

const PLAIN: Customs =
    Customs { code: "", name: "", articles: "", digraphs: "", own_letters: "", written_out: &[] };

const fn language(code: &'static str, name: &'static str, articles: &'static str) -> Customs {
    Customs { code, name, articles, ..PLAIN }
}

const ENGLISH: Customs = language("en", "English", "the a an");

/// In the order of their names, as menus show them.
const KNOWN: &[Customs] = &[
    language("ar", "Arabic", ""),
    language("my", "Burmese", ""),
    language("ca", "Catalan", "el la els les l' un una"),
    language("zh", "Chinese", ""),
    Customs { digraphs: "DŽ LJ NJ", ..language("hr", "Croatian", "") },
    Customs { digraphs: "CH", ..language("cs", "Czech", "") },
    Customs { own_letters: "Æ Ø Å", ..language("da", "Danish", "en et") },
    Customs { digraphs: "IJ", ..language("nl", "Dutch", "de het een 't") },
    ENGLISH,
    Customs { own_letters: "Õ Ä Ö Ü", ..language("et", "Estonian", "") },
    Customs { own_letters: "Å Ä Ö", ..language("fi", "Finnish", "") },
    language("fr", "French", "le la les l' un une des du"),
    Customs {
        written_out: &[("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE")],
        ..language("de", "German", "der die das ein eine")
    },
    language("el", "Greek", "ο η το οι τα ένας μία μια ένα"),
    language("he", "Hebrew", ""),
    language("hi", "Hindi", ""),
    language("hu", "Hungarian", "a az egy"),
    Customs { own_letters: "Æ Ö", ..language("is", "Icelandic", "") },
    language("id", "Indonesian", ""),
    language("ga", "Irish", "an na"),
    language("it", "Italian", "il lo la i gli le l' un uno una un'"),
    language("ja", "Japanese", ""),
    language("ko", "Korean", ""),
    language("la", "Latin", ""),
    Customs { own_letters: "Æ Ø Å", ..language("no", "Norwegian", "en ei et") },
    language("fa", "Persian", ""),
    language("pl", "Polish", ""),
    language("pt", "Portuguese", "o a os as um uma uns umas"),
    language("ro", "Romanian", "un o"),
    language("ru", "Russian", ""),
    Customs { digraphs: "CH", ..language("sk", "Slovak", "") },
    Customs { own_letters: "Ñ", ..language("es", "Spanish", "el la los las un una unos unas") },
    Customs { own_letters: "Å Ä Ö", ..language("sv", "Swedish", "en ett") },
    language("ta", "Tamil", ""),
    language("th", "Thai", ""),
    Customs { own_letters: "Ç Ğ İ Ö Ş Ü", ..language("tr", "Turkish", "") },
    language("uk", "Ukrainian", ""),
    language("ur", "Urdu", ""),
    language("vi", "Vietnamese", ""),
    Customs { digraphs: "CH DD FF NG LL PH RH TH", ..language("cy", "Welsh", "y yr") },
    language("yi", "Yiddish", ""),
];

/// The bytes of "DŽ".
const LONGEST_DIGRAPH: usize = 3;
const RIGHT_TO_LEFT_LANGUAGES: [&str; 9] = ["ar", "ckb", "dv", "fa", "he", "ps", "ug", "ur", "yi"];
const RIGHT_TO_LEFT_SCRIPTS: [Script; 4] = [Script::Arabic, Script::Hebrew, Script::Syriac, Script::Thaana];

/// The language of a puzzle's words, which settles how they are written into cells.
///
/// ```
/// let language: wordloom::Language = "de-at".parse()?;
/// assert_eq!(language.to_string(), "de-AT");
/// # Ok::<(), wordloom::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language(LanguageIdentifier);

impl Language {
    /// Those that menus offer. Any other tag is spelled plainly.
    pub(crate) fn known() -> impl Iterator<Item = Self> {
        KNOWN.iter().filter_map(|customs| customs.code.parse().ok())
    }

    /// Whether this is a known language's name in English.
    pub(crate) fn is_name(text: &str) -> bool {
        KNOWN.iter().any(|customs| customs.name.eq_ignore_ascii_case(text))
    }

    /// Whether any known language has this article.
    pub(crate) fn is_any_article(word: &str) -> bool {
        KNOWN.iter().any(|customs| is_among(word, customs.articles))
    }

    /// Whether any known language writes this pair of capitals in one cell.
    pub(crate) fn is_any_digraph(pair: &str) -> bool {
        pair.len() <= LONGEST_DIGRAPH
            && pair.starts_with(char::is_uppercase)
            && KNOWN.iter().any(|customs| is_among(pair, customs.digraphs))
    }

    /// For text in a right-to-left script, an undetermined language that says only that.
    pub(crate) fn of_script(text: &str) -> Option<Self> {
        let script = text.chars().find(|c| c.is_alphabetic())?.script();
        if !RIGHT_TO_LEFT_SCRIPTS.contains(&script) {
            return None;
        }
        format!("und-{}", script.short_name()).parse().ok()
    }

    /// The tag's first part, as the table of customs has it.
    pub(crate) fn code(&self) -> &str {
        match self.0.language.as_str() {
            "nb" | "nn" => "no",
            "iw" => "he",
            code => code,
        }
    }

    /// Its name in English, or else its tag.
    pub(crate) fn name(&self) -> String {
        match Self::customs(Some(self)).name {
            "" => self.to_string(),
            name => name.to_owned(),
        }
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        match self.0.script {
            Some(own) => RIGHT_TO_LEFT_SCRIPTS.iter().any(|script| script.short_name() == own.as_str()),
            None => RIGHT_TO_LEFT_LANGUAGES.contains(&self.code()),
        }
    }

    /// Whether more is known of it than its script.
    pub(crate) fn is_determined(&self) -> bool {
        self.code() != "und"
    }

    pub(crate) fn capitals(&self, text: &str) -> String {
        CaseMapper::new().uppercase_to_string(text, &self.0).into_owned()
    }

    pub(crate) fn upper_case(language: Option<&Self>, text: &str) -> String {
        language.map_or_else(|| text.to_uppercase(), |language| language.capitals(text))
    }

    pub(crate) fn lower_case(language: Option<&Self>, text: &str) -> String {
        match language {
            Some(language) => CaseMapper::new().lowercase_to_string(text, &language.0).into_owned(),
            None => text.to_lowercase(),
        }
    }

    /// Words of no stated language are taken for English.
    pub(super) fn customs(language: Option<&Self>) -> Customs {
        let Some(language) = language else { return ENGLISH };
        KNOWN.iter().find(|customs| customs.code == language.code()).copied().unwrap_or(PLAIN)
    }
}

/// Takes a BCP 47 tag, or a well-known language's name in English.
impl FromStr for Language {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let named = KNOWN.iter().find(|customs| customs.name.eq_ignore_ascii_case(text.trim()));
        let tag = named.map_or(text.trim(), |customs| customs.code).replace('_', "-");
        Locale::try_from_str(&tag).map(|locale| Self(locale.id)).map_err(|_| {
            Diagnostic::error(format!("{} is not a language tag.", quoted(text)))
                .with_hint("Use one such as fr, tr or de-AT.")
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
