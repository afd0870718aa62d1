//! The HTML in clues and titles.

/// Anything else in angle brackets is the clue's own text.
const TAGS: [&str; 20] = [
    "a", "b", "big", "br", "center", "div", "em", "font", "i", "img", "p", "s", "small", "span", "strike",
    "strong", "sub", "sup", "tt", "u",
];

/// The text without its formatting. Raised and lowered digits keep their meaning.
pub fn plain(html: &str) -> String {
    let (mut text, mut digits) = (String::new(), None);
    for (nth, part) in html.split('<').enumerate() {
        let tag = part.split_once('>').filter(|_| nth > 0).and_then(|(tag, rest)| {
            let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next()?.to_ascii_lowercase();
            TAGS.contains(&name.as_str()).then_some((name, tag.starts_with('/'), rest))
        });
        let mut content = part;
        match tag {
            Some((name, closing, rest)) => {
                content = rest;
                match name.as_str() {
                    "sup" => digits = Some("⁰¹²³⁴⁵⁶⁷⁸⁹").filter(|_| !closing),
                    "sub" => digits = Some("₀₁₂₃₄₅₆₇₈₉").filter(|_| !closing),
                    "br" | "p" | "div" if !text.ends_with('\n') => text.push('\n'),
                    _ => {}
                }
            }
            None if nth > 0 => text.push('<'),
            None => {}
        }
        let shifted =
            |c: char| digits.and_then(|digits| digits.chars().nth(c.to_digit(10)? as usize)).unwrap_or(c);
        text.extend(html_escape::decode_html_entities(content).chars().map(shifted));
    }
    text.trim().to_owned()
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
