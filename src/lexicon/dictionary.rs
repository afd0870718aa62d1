use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, LazyLock};

use super::line::{self, Line, MAX_LENGTH};
use super::{LetterIndex, bank, blocklist, stem};
use crate::format::read_text;
use crate::model::alphabet::Alphabet;
use crate::model::text::counted;
use crate::model::{Diagnostic, Letter, Spelling, Word};

/// In a dictionary's text, the words above this line are preferred. If nothing follows it, the bank does.
const PREFERRED_ABOVE: &str = "#wordloom:preferred-above\n";
const PROPER_NOUNS: &str = include_str!("../../assets/words/proper-nouns.txt");

/// From this score up, a word of the built-in dictionary is an everyday one.
const EVERYDAY_SCORE: u8 = 90;

/// It is small because fresh memory is a third of the time to read a dictionary.
struct Listing {
    /// Where the word is in the text, in bytes. The rest of its line has its clues.
    start: u32,
    length: u16,
    score: u8,
}

/// A line that could not be read.
struct Skipped {
    line: usize,
    why: String,
}

/// Words to fill grids with, each with a score and perhaps clues.
pub struct Dictionary {
    text: Cow<'static, str>,
    listings: Vec<Listing>,
    /// So many of the first are preferred.
    preferred: usize,
    /// How much of the text is not the bank's.
    own_length: usize,
    spelling: Spelling,
    alphabet: Alphabet,
    by_length: Vec<LetterIndex>,
}

impl Dictionary {
    pub(crate) const LONGEST: usize = MAX_LENGTH;

    /// The English clue bank. It is indexed on first use.
    pub fn built_in() -> Arc<Self> {
        static BANK: LazyLock<Arc<Dictionary>> =
            LazyLock::new(|| Arc::new(Dictionary::index(bank::PLAIN.into(), Spelling::default()).0));
        Arc::clone(&BANK)
    }

    /// The clue bank with its phrases, names, abbreviations and foreign words, which only dense grids use.
    pub(crate) fn for_dense_grids() -> Arc<Self> {
        static BANK: LazyLock<Arc<Dictionary>> = LazyLock::new(|| {
            Arc::new(Dictionary::index(bank::text_for_grids().into(), Spelling::default()).0)
        });
        Arc::clone(&BANK)
    }

    /// The same words, written into cells in another way.
    pub(crate) fn spelled(self: &Arc<Self>, spelling: &Spelling) -> Arc<Self> {
        if self.spelling == *spelling {
            return Arc::clone(self);
        }
        Arc::new(Self::index(self.text().to_owned().into(), spelling.clone()).0)
    }

    /// These words, preferred, on top of another dictionary or else the bank.
    pub(crate) fn on_top_of(&self, base: Option<&Self>) -> Self {
        let text = format!("{}\n{PREFERRED_ABOVE}{}", self.text(), base.map_or("", Self::text));
        Self::index(text.into(), Spelling::default()).0
    }

    pub(crate) fn is_preferred(&self, listing: usize) -> bool {
        listing < self.preferred
    }

    pub(crate) fn has_preferred(&self) -> bool {
        self.preferred > 0
    }

    /// The lines that it was read from.
    pub(crate) fn text(&self) -> &str {
        &self.text[..self.own_length]
    }

    /// Reads `word`, `word;score` or `word;score;clue` lines. Scores run from 0 to 100, the best.
    /// The warnings name any lines left out.
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<Diagnostic>), Diagnostic> {
        Self::read_owned(bytes.to_vec())
    }

    /// The same, keeping the bytes as its text where it can. A copy is a twentieth of the time to fill a grid.
    pub(crate) fn read_owned(bytes: Vec<u8>) -> Result<(Self, Vec<Diagnostic>), Diagnostic> {
        let (text, mut warnings) = read_text(&bytes)?;
        let text = match text {
            Cow::Borrowed(text) if text.len() == bytes.len() => String::from_utf8(bytes).unwrap_or_default(),
            text => text.into_owned(),
        };
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        let (dictionary, skipped) = Self::index(text.into(), Spelling::default());
        if dictionary.listings.is_empty() {
            let problem = match skipped.first() {
                Some(first) => Diagnostic::error(&first.why).at(first.line),
                None => Diagnostic::error("The dictionary is empty."),
            };
            return Err(problem.with_hint("Write each line as word, word;score or word;score;clue."));
        }
        if let Some(first) = skipped.first() {
            let hint = match skipped.len() {
                1 => "It is left out.".to_owned(),
                count => format!("{} left out in all.", counted(count, "line")),
            };
            warnings.push(Diagnostic::warning(&first.why).at(first.line).with_hint(hint));
        }
        Ok((dictionary, warnings))
    }

    fn index(mut text: Cow<'static, str>, spelling: Spelling) -> (Self, Vec<Skipped>) {
        let own_length = text.len();
        if text.ends_with(PREFERRED_ABOVE) && spelling.is_english() {
            text.to_mut().push_str(&bank::text_for_grids());
        }
        let mut alphabet = Alphabet::default();
        alphabet.encode(&(b'A'..=b'Z').map(Letter::ascii).collect::<Vec<_>>());
        let mut by_length: Vec<LetterIndex> = (0..=MAX_LENGTH).map(|_| LetterIndex::default()).collect();
        let mut listings = Vec::with_capacity(memchr::memchr_iter(b'\n', text.as_bytes()).count() + 1);
        let mut preferred = 0;
        let mut skipped = Vec::new();
        let is_english = spelling.is_english();
        let mut codes = [0; MAX_LENGTH];
        let mut rest = &*text;
        for line in 1.. {
            let (read, content) =
                if is_english && let Some((plain, length)) = line::read_plain(rest, &mut codes) {
                    (Ok(Some(plain)), &rest[..length])
                } else {
                    let content = super::lines(rest).next().unwrap_or_default();
                    (line::read(content, &spelling, &mut alphabet, &mut codes), content)
                };
            match read {
                Ok(Some(Line { word, letters, score })) => {
                    let start = (word.as_ptr().addr() - text.as_ptr().addr()) as u32;
                    by_length[letters].push(listings.len(), &codes, letters);
                    listings.push(Listing { start, length: word.len() as u16, score });
                }
                Ok(None) if PREFERRED_ABOVE.strip_suffix('\n') == Some(content) => preferred = listings.len(),
                Ok(None) => {}
                Err(why) => skipped.push(Skipped { line, why }),
            }
            let Some(after) = rest.get(content.len() + 1..) else { break };
            rest = after;
        }
        for index in &mut by_length {
            index.set_alphabet(alphabet.letters().len());
        }
        (Self { text, listings, preferred, own_length, spelling, alphabet, by_length }, skipped)
    }

    /// Its words of one length; `None` if there are none.
    pub(crate) fn of_length(&self, length: usize) -> Option<&LetterIndex> {
        self.by_length.get(length).filter(|index| index.count() > 0)
    }

    pub(crate) fn alphabet(&self) -> &[Letter] {
        self.alphabet.letters()
    }

    pub(crate) fn code(&self, letter: Letter) -> Option<u8> {
        self.alphabet.code(letter).map(|code| code as u8)
    }

    pub(crate) fn entry(&self, listing: usize) -> &str {
        let Listing { start, length, .. } = self.listings[listing];
        &self.text[start as usize..][..length.into()]
    }

    /// Whether a listing of so many letters is several words. Its length spares most a look at the text.
    pub(crate) fn is_phrase(&self, listing: usize, letters: usize) -> bool {
        usize::from(self.listings[listing].length) > letters && self.entry(listing).contains([' ', '-'])
    }

    pub(crate) fn letters(&self, listing: usize) -> Vec<Letter> {
        self.spelling.letters(self.entry(listing))
    }

    pub(crate) fn score(&self, listing: usize) -> u8 {
        self.listings[listing].score
    }

    pub(crate) fn clues(&self, listing: usize) -> Vec<&str> {
        let from_word = &self.text[self.listings[listing].start as usize..];
        super::lines(from_word).next().map(line::clues).unwrap_or_default()
    }

    pub(crate) fn find(&self, letters: &[Letter]) -> Option<usize> {
        let index = self.of_length(letters.len())?;
        let pattern: Vec<Option<u8>> =
            letters.iter().map(|&letter| self.code(letter).map(Some)).collect::<Option<_>>()?;
        index.matching(&pattern).first().map(|&word| index.listing(word))
    }

    /// A listing as a word with its first clue; `None` if it is unfit for a classroom.
    pub(crate) fn word(&self, listing: usize) -> Option<Word> {
        let entry = self.entry(listing);
        let word = Word::new(entry).ok().filter(|_| !blocklist::is_unfit(&entry.to_lowercase()))?;
        Some(self.spelling.apply(&word).with_clue(self.clues(listing).first().unwrap_or(&"")))
    }

    /// The keys of some letters in this dictionary's language: two words are related if they share one.
    pub(crate) fn stems(&self, letters: &[Letter]) -> Vec<String> {
        stem::keys(&Letter::join(letters).to_lowercase(), &self.spelling)
    }

    /// Whether it is another listed word with an ending, as CATS and BAKED are.
    pub(crate) fn is_inflected(&self, listing: usize) -> bool {
        let entry = self.entry(listing).to_ascii_lowercase();
        self.spelling.is_english()
            && ["s", "ed", "ing", "est", "ly"].iter().any(|ending| entry.ends_with(ending))
            && stem::bases(&entry).any(|base| self.find(&Letter::spell(&base)).is_some())
    }

    /// Every listing, the everyday ones first, and how many of those there are.
    pub(crate) fn by_familiarity(&self) -> (Vec<usize>, usize) {
        let (mut everyday, rest): (Vec<usize>, Vec<usize>) =
            (0..self.listings.len()).partition(|&listing| self.score(listing) >= EVERYDAY_SCORE);
        let count = everyday.len();
        everyday.extend(rest);
        (everyday, count)
    }

    pub(crate) fn proper_nouns() -> impl Iterator<Item = &'static str> {
        PROPER_NOUNS.lines()
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dictionary of {}", counted(self.listings.len(), "word"))
    }
}
