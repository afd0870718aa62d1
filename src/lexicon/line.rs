//! One line of a dictionary: `word`, `word;score` or `word;score;clue`.

use crate::model::Spelling;
use crate::model::alphabet::Alphabet;
use crate::model::text::quoted;

pub const MAX_LENGTH: usize = 32;
/// A cell's possible letters are the bits of one `u64`.
const MAX_ALPHABET: usize = 64;
const BEST_SCORE: f64 = 100.0;
/// A word without a score is taken to be middling.
const DEFAULT_SCORE: u8 = 50;
/// The bit that makes a letter small.
const LOWER_CASE: u8 = b'a' - b'A';
/// The longest word that [`read_plain`] takes.
const PLAIN_BYTES: usize = size_of::<u128>();

/// A word's letters, as their numbers in the alphabet. A to Z come first in every alphabet.
pub type Codes = [u8; MAX_LENGTH];

pub struct Line<'a> {
    /// Its length in bytes fits a `u16`.
    pub word: &'a str,
    /// How many of the codes are its own.
    pub letters: usize,
    pub score: u8,
}

/// Reads the line that `text` begins with, and gives its length too, if it is a word of A to Z with a score
/// from 10 to 100. Most are, and this reads them several times as fast as [`read`].
#[inline]
pub fn read_plain<'a>(text: &'a str, codes: &mut Codes) -> Option<(Line<'a>, usize)> {
    let ahead: &[u8; PLAIN_BYTES] = text.as_bytes().first_chunk()?;
    codes[..PLAIN_BYTES].copy_from_slice(&ahead.map(code_of));
    let letters = leading_letters(*ahead);
    let (word, rest) = text.split_at(letters);
    let (score, after) = match rest.as_bytes() {
        [b';', b'1', b'0', b'0', after @ ..] => (100, after),
        [b';', tens @ b'0'..=b'9', units @ b'0'..=b'9', after @ ..] => {
            ((tens - b'0') * 10 + (units - b'0'), after)
        }
        _ => return None,
    };
    let to_end = match after {
        [b'\n', ..] => 0,
        [b';', ..] | [b'\r', b'\n', ..] => memchr::memchr(b'\n', after)?,
        _ => return None,
    };
    (letters > 0).then_some((Line { word, letters, score }, text.len() - after.len() + to_end))
}

/// Tests all the bytes at once, as one number, since the end of a loop over them could not be foreseen.
fn leading_letters(bytes: [u8; PLAIN_BYTES]) -> usize {
    const TOP_BIT: u8 = 0x80;
    let in_each = |byte| u128::from_le_bytes([byte; PLAIN_BYTES]);
    let lower_case = u128::from_le_bytes(bytes) | in_each(LOWER_CASE);
    let before_a = lower_case.wrapping_sub(in_each(b'a'));
    let after_z = lower_case.wrapping_add(in_each(TOP_BIT - 1 - b'z'));
    // A carry spoils only the bytes after the first that is no letter.
    let others = (before_a | after_z) & in_each(TOP_BIT);
    (others.trailing_zeros() / u8::BITS) as usize
}

/// `None` for a blank line, a comment, or the line that tells Excel the separator.
pub fn read<'a>(
    line: &'a str,
    spelling: &Spelling,
    alphabet: &mut Alphabet,
    codes: &mut Codes,
) -> Result<Option<Line<'a>>, String> {
    let [word, score, _] = fields(line);
    if word.is_empty() || word.starts_with('#') || word.starts_with("sep=") {
        return Ok(None);
    }
    let score = parse_score(score)?;
    let own = encode(word, spelling, alphabet)?;
    if !(1..=MAX_LENGTH).contains(&own.len()) || word.len() > u16::MAX.into() {
        return Err(format!("{} does not have 1 to {MAX_LENGTH} letters.", quoted(word)));
    }
    codes[..own.len()].copy_from_slice(&own);
    Ok(Some(Line { word, letters: own.len(), score }))
}

pub fn clues(line: &str) -> Vec<&str> {
    let [.., clues] = fields(line);
    clues.split('|').filter(|clue| !clue.is_empty()).collect()
}

pub fn code_of(letter: u8) -> u8 {
    (letter | LOWER_CASE).wrapping_sub(b'a')
}

/// The word, its score and its clues. A comma parts them only before a score, since a phrase may have one.
fn fields(line: &str) -> [&str; 3] {
    let split_at = |marks: &[char]| {
        // A spreadsheet pads its rows with empty cells.
        let mut fields = line.trim_end().trim_end_matches(marks).splitn(3, marks).map(str::trim);
        [(); 3].map(|()| fields.next().unwrap_or_default())
    };
    let [word, score, clues] = split_at(&[';', '\t']);
    if word.contains(',')
        && let by_commas @ [word, score, _] = split_at(&[',']).map(unquoted)
        && word.contains(char::is_alphabetic)
        && whole_number(score).is_some()
    {
        return by_commas;
    }
    // A clue's quotes are its own, unless even the score has them.
    [unquoted(word), unquoted(score), if score.starts_with('"') { unquoted(clues) } else { clues }]
}

/// A spreadsheet puts quotes round some cells.
fn unquoted(field: &str) -> &str {
    field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|inner| !inner.contains('"'))
        .unwrap_or(field)
}

fn parse_score(field: &str) -> Result<u8, String> {
    if field.is_empty() {
        return Ok(DEFAULT_SCORE);
    }
    let score =
        whole_number(field).ok_or_else(|| format!("{} is not a whole-number score.", quoted(field)))?;
    Ok(score.clamp(0.0, BEST_SCORE) as u8)
}

/// A spreadsheet may write 50 as 50.0.
fn whole_number(field: &str) -> Option<f64> {
    field.parse::<f64>().ok().filter(|number| number.fract() == 0.0)
}

fn encode(word: &str, spelling: &Spelling, alphabet: &mut Alphabet) -> Result<Vec<u8>, String> {
    let mut codes = Vec::with_capacity(word.len());
    // Spelling each of the bank's phrases in full would double the time to index it.
    if spelling.is_english() && word.bytes().all(|byte| byte.is_ascii_alphabetic() || b" -'".contains(&byte))
    {
        codes.extend(word.bytes().filter(u8::is_ascii_alphabetic).map(code_of));
        return Ok(codes);
    }
    for letter in spelling.letters(word) {
        if alphabet.code(letter).is_none() && alphabet.letters().len() == MAX_ALPHABET {
            return Err(format!(
                "{} takes the dictionary past {MAX_ALPHABET} different letters.",
                quoted(word)
            ));
        }
        codes.push(alphabet.add(letter) as u8);
    }
    Ok(codes)
}

#[cfg(test)]
mod tests {
    use super::{
        Alphabet, Line, MAX_LENGTH, PLAIN_BYTES, Spelling, clues, leading_letters, read, read_plain,
    };

    #[test]
    fn a_line_is_read_as_a_spreadsheet_saves_it() {
        for (line, word, score, clue) in [
            ("\"otter\";\"70\";\"Swimmer\"", "otter", 70, Some("Swimmer")),
            ("otter\t70.0\tSwimmer\r", "otter", 70, Some("Swimmer")),
            ("otter,70,\"Sleek, wet; a swimmer\"", "otter", 70, Some("Sleek, wet; a swimmer")),
            ("otter;70;Swimmer;;\r", "otter", 70, Some("Swimmer")),
            ("otter,70,\"Swimmer\",", "otter", 70, Some("Swimmer")),
            ("hello;70;\"Hi there!\"", "hello", 70, Some("\"Hi there!\"")),
            ("yes, sir;70", "yes, sir", 70, None),
            ("yes, sir", "yes, sir", 50, None),
        ] {
            let read = read(line, &Spelling::default(), &mut Alphabet::default(), &mut [0; MAX_LENGTH])
                .unwrap()
                .unwrap();
            assert_eq!((read.word, read.score, clues(line).first().copied()), (word, score, clue));
        }
    }

    #[test]
    fn any_byte_but_a_letter_ends_a_word() {
        for (byte, place) in (0..=u8::MAX).flat_map(|byte| (0..PLAIN_BYTES).map(move |place| (byte, place))) {
            let mut bytes = *b"aZzAmaZzAmaZzAma";
            bytes[place] = byte;
            assert_eq!(leading_letters(bytes), if byte.is_ascii_alphabetic() { PLAIN_BYTES } else { place });
        }
    }

    #[test]
    fn the_quick_reading_agrees_with_the_full_one_or_declines() {
        let longest = "z".repeat(PLAIN_BYTES);
        let plain =
            ["Otter;55", "otter;100", "otter;07\r", "otter;90;River animal", &format!("{longest};50")];
        let others =
            ["otter;101", "otter;5", "otter;5x", ";50", "sea otter;50", "café;50", "a[b;50", "a@b;50"];
        let followed = |line: &str| format!("{line}\nwater vole;50;Ratty\n");
        for line in plain {
            let (mut quick, mut full) = ([0; MAX_LENGTH], [0; MAX_LENGTH]);
            let text = followed(line);
            let (read_quickly, length) = read_plain(&text, &mut quick).unwrap();
            let Line { word, letters, score } =
                read(line, &Spelling::default(), &mut Alphabet::default(), &mut full).unwrap().unwrap();
            assert_eq!((read_quickly.word, read_quickly.score, length), (word, score, line.len()));
            assert_eq!(quick[..read_quickly.letters], full[..letters]);
        }
        for line in others.into_iter().chain([&*format!("{longest}z;50")]) {
            assert!(read_plain(&followed(line), &mut [0; MAX_LENGTH]).is_none(), "{line}");
        }
    }
}
