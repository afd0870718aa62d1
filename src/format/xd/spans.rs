//! The markup in an .xd clue: spans such as `{/italic/}`, which may stand one inside another.
//!
//! Version 3 has four styles. The draft of version 4 adds the rest, which Puzzmo's files already have.

use crate::format::markup::{LOWERED_DIGITS, RAISED_DIGITS, with_digits};
use crate::format::unused::Unused;
use crate::model::italics;

/// Italic, bold, underlined, struck, lowered, raised, small capitals, a colour, a link, a picture and a clip.
const MARKS: [char; 11] = ['/', '*', '_', '-', '~', '^', '=', '#', '@', '!', '%'];
/// Nothing between these is markup.
const LITERAL_START: &str = "{\\";
const LITERAL_END: &str = "\\}";
/// Each span copies what it holds, so their depth is bounded.
const MAX_DEPTH: usize = 8;

/// A span that has begun. Its brace and mark stay in the text unless it ends.
struct Begun {
    mark: char,
    at: usize,
}

/// The clue's text on one line, with its [`italics`] marked.
pub fn with_italics(clue: &str, unused: &mut Unused) -> String {
    let mut text = String::new();
    let mut begun: Vec<Begun> = Vec::new();
    let mut rest = clue;
    // A search for a literal's end beyond the last one would read all the rest for nothing.
    let last_literal_end = clue.rfind(LITERAL_END).unwrap_or(0);
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        if clue.len() - rest.len() < last_literal_end
            && let Some(tail) = rest.strip_prefix(LITERAL_START)
            && let Some((literal, after)) = tail.split_once(LITERAL_END)
        {
            // An empty one ends a line.
            text += if literal.is_empty() { " " } else { literal };
            rest = after;
        } else if first == '{'
            && begun.len() < MAX_DEPTH
            && let Some(mark) = after.chars().next().filter(|mark| MARKS.contains(mark))
        {
            begun.push(Begun { mark, at: text.len() });
            text.extend([first, mark]);
            rest = &after[1..];
        } else if let Some(after) = after.strip_prefix('}')
            && let Some(depth) = begun.iter().rposition(|span| span.mark == first)
        {
            let span = text.split_off(begun[depth].at);
            begun.truncate(depth);
            text += &shown(first, &span["{/".len()..], unused);
            rest = after;
        } else {
            // In version 3 a backslash ends a line.
            text.push(if first == '\\' { ' ' } else { first });
            rest = after;
        }
    }
    text
}

fn shown(mark: char, inside: &str, unused: &mut Unused) -> String {
    let before_bar = inside.split('|').next().unwrap_or_default().trim();
    match mark {
        '/' => format!("{}{inside}{}", italics::START, italics::END),
        '~' => with_digits(inside, LOWERED_DIGITS),
        '^' => with_digits(inside, RAISED_DIGITS),
        '#' => before_bar.to_owned(),
        '@' => {
            unused.element("a");
            before_bar.to_owned()
        }
        '!' => {
            unused.element("img");
            description(inside).to_owned()
        }
        '%' => {
            unused.feature("sounds and videos");
            before_bar.to_owned()
        }
        _ => inside.to_owned(),
    }
}

/// Of a picture: "A whale | src: address", or in the older form "[address|A whale|width|height]".
fn description(picture: &str) -> &str {
    let (first, others) = picture.split_once('|').unwrap_or((picture, ""));
    if others.contains("src:") || others.contains("ref:") {
        first.trim()
    } else {
        others.split('|').next().unwrap_or_default().trim_end_matches(']').trim()
    }
}
