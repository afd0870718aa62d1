//! The HTML in clues and titles, and the codes on flash cards.

use crate::model::italics;
use crate::model::text::is_among;

/// Anything else in angle brackets is the clue's own text.
const INLINE_TAGS: &str = "a b big code em font i img mark rb ruby s small span strike strong sub sup tt u";
/// Those that start a new line.
const BLOCK_TAGS: &str = "blockquote br center div h1 h2 h3 h4 hr li ol p table tbody td th tr ul";

/// The text without its formatting. Raised and lowered digits keep their meaning.
pub fn plain(html: &str) -> String {
    without_marks(&with_italics(html))
}

pub fn without_marks(marked: &str) -> String {
    italics::lifted(marked).0
}

/// The same, but with its [`italics`] marked.
pub fn with_italics(html: &str) -> String {
    let (mut text, mut digits) = (String::new(), None);
    for (nth, part) in html.split('<').enumerate() {
        let tag = part.split_once('>').filter(|_| nth > 0).and_then(|(tag, rest)| {
            let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next()?.to_ascii_lowercase();
            (is_among(&name, INLINE_TAGS) || is_among(&name, BLOCK_TAGS)).then_some((
                name,
                tag.starts_with('/'),
                rest,
            ))
        });
        let mut content = part;
        match tag {
            Some((name, closing, rest)) => {
                content = rest;
                match name.as_str() {
                    "i" | "em" => text.push(if closing { italics::END } else { italics::START }),
                    "sup" => digits = Some("⁰¹²³⁴⁵⁶⁷⁸⁹").filter(|_| !closing),
                    "sub" => digits = Some("₀₁₂₃₄₅₆₇₈₉").filter(|_| !closing),
                    name if is_among(name, BLOCK_TAGS) && !text.ends_with('\n') => text.push('\n'),
                    _ => {}
                }
            }
            None if nth > 0 => text.push('<'),
            None => {}
        }
        let shifted =
            |c: char| digits.and_then(|digits| digits.chars().nth(c.to_digit(10)? as usize)).unwrap_or(c);
        text.extend(html_escape::decode_html_entities(content).chars().map(as_windows).map(shifted));
    }
    text.trim().to_owned()
}

/// HTML takes the control codes from 128 to 159 for Windows-1252's quotes and dashes.
fn as_windows(c: char) -> char {
    match u8::try_from(c) {
        Ok(byte @ 0x80..=0x9f) => encoding_rs::WINDOWS_1252.decode(&[byte]).0.chars().next().unwrap_or(c),
        _ => c,
    }
}

/// Without Anki's "[sound:…]" codes, and with each "{{c1::answer::hint}}" as its answer.
pub fn without_card_codes(text: &str) -> String {
    let mut text = text.to_owned();
    if !text.contains('[') && !text.contains('{') {
        return text;
    }
    for (open, close) in [("[sound:", "]"), ("[anki:", "]"), ("[/anki:", "]"), ("{{c", "}}")] {
        let (mut kept, mut rest) = (String::new(), text.as_str());
        while let Some((before, (code, after))) =
            rest.split_once(open).and_then(|(before, tail)| Some((before, tail.split_once(close)?)))
        {
            kept += before;
            kept += if close == "}}" { code.split("::").nth(1).unwrap_or_default() } else { " " };
            rest = after;
        }
        text = kept + rest;
    }
    text
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
