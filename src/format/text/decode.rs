//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::format::Text;
use crate::model::Diagnostic;

/// How much of a file decides its encoding.
const SAMPLE: usize = 64 << 10;

const OTHER_FILES: [(&[u8], &str); 6] = [
    (b"%PDF", "a PDF document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF89a", "a picture"),
    (b"{\\rtf", "a rich text document"),
    (b"\xd0\xcf\x11\xe0", "an old or locked Office document"),
];

pub fn decode(bytes: &[u8]) -> Result<Text, Diagnostic> {
    let not_text = |what: &str| {
        Diagnostic::error(format!("This is {what}, not a puzzle or a word list."))
            .with_hint("Use plain text, CSV, xlsx, ods, .ipuz, .puz or .jpz.")
    };
    if let Some((_, what)) = OTHER_FILES.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(not_text(&format!("{what}, a binary file")));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.trim_end_matches(['\0', '\x1a']);
    let sample = || text.chars().take(SAMPLE);
    let strange = sample().filter(|c| c.is_control() && !c.is_whitespace() && *c != '\x1b').count();
    if text.contains('\0') || strange > 8 && strange * 20 > sample().count() {
        return Err(not_text("a binary file"));
    }
    if let Some((before, _)) = text.split_once(char::REPLACEMENT_CHARACTER).filter(|_| damaged) {
        return Err(Diagnostic::error(format!(
            "The text is not valid {} here: it is cut short, or mixes encodings.",
            encoding.name()
        ))
        .at(before.matches('\n').count() + 1)
        .with_hint("Retype the line, or save the file again as UTF-8."));
    }
    if text.trim().is_empty() {
        return Err(Diagnostic::error("The file is empty."));
    }
    let guessed =
        Diagnostic::warning(format!("The file is not in UTF-8, and was read as {}.", encoding.name()))
            .with_hint("If its letters look wrong, save it as UTF-8.");
    let sure = [UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].contains(&encoding);
    Ok(Text { text: text.to_owned(), warnings: (!sure).then_some(guessed).into_iter().collect() })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    // In UTF-16, every space and line end has a zero byte on the same side.
    let zeros =
        |side: usize| sample.chunks_exact(2).filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    for (side, encoding) in [(1, UTF_16LE), (0, UTF_16BE)] {
        if zeros(side) * 24 > sample.len() && zeros(1 - side) * 4 < zeros(side) {
            return encoding;
        }
    }
    let (valid, invalid) = bytes.utf8_chunks().fold((0, 0), |(valid, invalid), chunk| {
        (valid + chunk.valid().chars().filter(|c| !c.is_ascii()).count(), invalid + chunk.invalid().len())
    });
    if valid >= 2 * invalid {
        return UTF_8;
    }
    // Only real words say which language it is: a grid's letters are noise to the detector.
    let lines = || bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    let is_prose = |line: &&[u8]| line.split(|byte| b" \t,;\xa0".contains(byte)).any(|word| word.len() > 2);
    let prose: Vec<&[u8]> = lines().filter(is_prose).take(2000).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&if prose.is_empty() { sample.to_vec() } else { prose.join(&b'\n') }, true);
    let encoding = detector.guess(None, Utf8Detection::Deny);

    // Old Macs put accented letters where Windows has punctuation, which never stands inside a word.
    let inside_word = |three: &[u8]| three[0].is_ascii_lowercase() && three[2].is_ascii_lowercase();
    let mac_letter =
        |three: &[u8]| inside_word(three) && matches!(three[1], 0x87..=0x89 | 0x8b | 0x8d..=0x90 | 0x99);
    let only_punctuation =
        sample.iter().all(|byte| byte.is_ascii() || matches!(byte, 0x85 | 0x91..=0x97 | 0xa0));
    match encoding {
        _ if only_punctuation => WINDOWS_1252,
        _ if sample.windows(3).any(mac_letter)
            && (encoding == WINDOWS_1252 || !sample.iter().any(|&byte| byte > 0xf0)) =>
        {
            MACINTOSH
        }
        _ => encoding,
    }
}
