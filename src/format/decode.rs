//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::model::Diagnostic;
use crate::model::text::quoted;

/// So that the refusal can say what the file is.
const OTHER_FILES: [(&[u8], &str); 6] = [
    (b"%PDF", "a PDF document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF89a", "a picture"),
    (b"{\\rtf", "a rich text document"),
    (b"\xd0\xcf\x11\xe0", "an old or locked Office document"),
];

/// Some old programs pad a file with these.
const END_MARKS: [char; 2] = ['\0', '\x1a'];

/// Text, and any doubt about how it was read.
pub struct Text<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    pub warnings: Vec<Diagnostic>,
}

pub fn encoding_named(label: &str) -> Result<&'static Encoding, Diagnostic> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        Diagnostic::error(format!("There is no encoding called {}.", quoted(label)))
            .with_hint("Use a label such as utf-8, utf-16le, windows-1250 or macintosh.")
    })
}

/// A byte-order mark settles the encoding; failing that `told` does, and failing that the detector.
pub fn decode<'a>(bytes: &'a [u8], told: Option<&'static Encoding>) -> Result<Text<'a>, Diagnostic> {
    if let Some((_, what)) = OTHER_FILES.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Diagnostic::error(format!(
            "This is {what}, a binary file, not a puzzle or a word list."
        ))
        .with_hint("Use plain text, CSV, xlsx, ods, .ipuz, .puz, .jpz or .xd."));
    }
    let (text, encoding, is_damaged) = told.unwrap_or_else(|| detect(bytes)).decode(bytes);
    let text: Cow<'_, str> = match text {
        Cow::Borrowed(text) => text.trim_end_matches(END_MARKS).into(),
        Cow::Owned(text) => text.trim_end_matches(END_MARKS).to_owned().into(),
    };
    if text.contains('\0') {
        return Err(Diagnostic::error(
            "This is a binary file, or text in an encoding that cannot be detected.",
        )
        .with_hint("If it is text, save it as UTF-8, or name its encoding, as in --encoding utf-16le."));
    }
    if is_damaged && let Some((before, _)) = text.split_once(char::REPLACEMENT_CHARACTER) {
        return Err(Diagnostic::error(format!("The text is not valid {} here.", encoding.name()))
            .at(before.matches('\n').count() + 1)
            .with_hint("Save it as UTF-8, or name its encoding with --encoding."));
    }
    if text.trim().is_empty() {
        return Err(Diagnostic::error("The file is empty."));
    }
    let mut warnings = Vec::new();
    if told.is_none() && ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
        warnings.push(
            Diagnostic::warning(format!("The file is not in UTF-8, and was read as {}.", encoding.name()))
                .with_hint(
                    "If its letters look wrong, save it as UTF-8, or name its encoding with --encoding.",
                ),
        );
    }
    Ok(Text { text, encoding, warnings })
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}
