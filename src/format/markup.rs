//! The HTML in clues and titles, and the codes on flash cards.

use std::collections::HashMap;

use crate::model::italics;
use crate::model::text::is_among;

/// Anything else in angle brackets is the clue's own text.
const INLINE_TAGS: &str = "a b big code em font i img mark rb ruby s small span strike strong sub sup tt u";
/// Those that start a new line.
const BLOCK_TAGS: &str = "blockquote br center div h1 h2 h3 h4 hr li ol p table tbody td th tr ul";

pub const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
pub const LOWERED_DIGITS: &str = "₀₁₂₃₄₅₆₇₈₉";

/// The text without its formatting. Raised and lowered digits keep their meaning.
pub fn plain(html: &str) -> String {
    without_marks(&with_italics(html))
}

/// The same for a piece cut out of a line, where a tag's partner may be in another piece.
pub fn plain_piece(html: &str) -> String {
    without_marks(&text_of(html, |_| true))
}

pub fn without_marks(marked: &str) -> String {
    italics::lifted(marked).0
}

/// The text without its formatting, but with its [`italics`] marked. A tag that lacks its partner is text,
/// as in the clue "What `<a>` makes".
pub fn with_italics(html: &str) -> String {
    let is_markup = whole_tags(html);
    text_of(html, |nth| is_markup[nth])
}

pub fn tags_with_attributes(html: &str) -> impl Iterator<Item = String> {
    let tags = html.split('<').skip(1).zip(whole_tags(html)).filter(|&(_, is_whole)| is_whole);
    tags.filter_map(|(part, _)| Tag::of(part)).filter(|tag| tag.inside.contains('=')).map(|tag| tag.name)
}

struct Tag<'a> {
    name: String,
    /// All that stands between its brackets.
    inside: &'a str,
    /// The text up to the next `<`.
    after: &'a str,
}

impl<'a> Tag<'a> {
    /// From what follows a `<`.
    fn of(part: &'a str) -> Option<Self> {
        let (inside, after) = part.split_once('>')?;
        let name = inside.trim_start_matches('/').split([' ', '/', '\n']).next()?.to_ascii_lowercase();
        let is_known = is_among(&name, INLINE_TAGS) || is_among(&name, BLOCK_TAGS);
        is_known.then_some(Self { name, inside, after })
    }

    fn is_closing(&self) -> bool {
        self.inside.starts_with('/')
    }

    fn needs_no_partner(&self) -> bool {
        match self.name.as_str() {
            "br" | "hr" => true,
            "img" => self.inside.contains('='),
            _ => self.inside.ends_with('/') && !self.inside.contains('='),
        }
    }
}

/// For each `<` in turn, whether it starts a tag that has its partner or needs none.
fn whole_tags(html: &str) -> Vec<bool> {
    let mut are_whole = Vec::new();
    let mut unclosed: HashMap<String, Vec<usize>> = HashMap::new();
    for (nth, part) in html.split('<').skip(1).enumerate() {
        are_whole.push(false);
        let Some(tag) = Tag::of(part) else { continue };
        if tag.needs_no_partner() {
            are_whole[nth] = true;
        } else if !tag.is_closing() {
            unclosed.entry(tag.name).or_default().push(nth);
        } else if let Some(opening) = unclosed.get_mut(&tag.name).and_then(Vec::pop) {
            are_whole[opening] = true;
            are_whole[nth] = true;
        }
    }
    are_whole
}

/// `is_markup` is asked about each tag, by the number of `<`s before it.
fn text_of(html: &str, is_markup: impl Fn(usize) -> bool) -> String {
    let mut parts = html.split('<');
    let mut text = unescaped(parts.next().unwrap_or_default());
    let mut digits = None;
    for (nth, part) in parts.enumerate() {
        let content = if let Some(tag) = Tag::of(part).filter(|_| is_markup(nth)) {
            match tag.name.as_str() {
                "i" | "em" if tag.is_closing() => text.push(italics::END),
                "i" | "em" => text.push(italics::START),
                "sup" | "sub" if tag.is_closing() => digits = None,
                "sup" => digits = Some(RAISED_DIGITS),
                "sub" => digits = Some(LOWERED_DIGITS),
                name if is_among(name, BLOCK_TAGS) && !text.ends_with('\n') => text.push('\n'),
                _ => {}
            }
            unescaped(tag.after)
        } else {
            text.push('<');
            unescaped(part)
        };
        text += &match digits {
            Some(digits) => with_digits(&content, digits),
            None => content,
        };
    }
    text.trim().to_owned()
}

/// With each of 0 to 9 changed for its own among `digits`.
pub fn with_digits(text: &str, digits: &str) -> String {
    let changed = |c: char| digits.chars().nth(c.to_digit(10)? as usize);
    text.chars().map(|c| changed(c).unwrap_or(c)).collect()
}

fn unescaped(text: &str) -> String {
    html_escape::decode_html_entities(text).chars().map(as_windows).collect()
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
    if !text.contains(['[', '{']) {
        return text;
    }
    for open in ["[sound:", "[anki:", "[/anki:"] {
        text = replace_between(&text, open, "]", |_| " ".to_owned());
    }
    replace_between(&text, "{{c", "}}", |code| match code.split("::").nth(1) {
        Some(answer) => answer.to_owned(),
        None => ["{{c", code, "}}"].concat(),
    })
}

/// Each `open` and `close` go too, with what stands between them.
fn replace_between(text: &str, open: &str, close: &str, replacement: impl Fn(&str) -> String) -> String {
    let mut done = String::new();
    let mut rest = text;
    while let Some((before, tail)) = rest.split_once(open)
        && let Some((inside, after)) = tail.split_once(close)
    {
        done += before;
        done += &replacement(inside);
        rest = after;
    }
    done + rest
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
