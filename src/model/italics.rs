//! Italics in clues. A reader marks where they start and end; a crossword keeps them beside its plain text.

use std::ops::Range;

/// Unicode sets these aside for a program's own use, so no clue has them.
pub const START: char = '\u{fdd0}';
pub const END: char = '\u{fdd1}';

/// The text without its marks, and the bytes of it that stood between them.
pub fn lifted(marked: &str) -> (String, Vec<Range<usize>>) {
    let mut text = String::new();
    let mut ranges = Vec::new();
    let mut start = None;
    for c in marked.chars().chain([END]) {
        match c {
            START => start = start.or(Some(text.len())),
            END => {
                if let Some(start) = start.take() {
                    ranges.push(start..text.len());
                }
            }
            _ if text.is_empty() && c.is_whitespace() => {}
            _ => text.push(c),
        }
    }
    text.truncate(text.trim_end().len());
    for range in &mut ranges {
        range.end = range.end.min(text.len());
    }
    ranges.retain(|range| !range.is_empty());
    (text, ranges)
}

/// The text in parts, each with whether it is in italics.
pub fn runs<'t>(text: &'t str, italics: &[Range<usize>]) -> Vec<(&'t str, bool)> {
    let mut runs = Vec::new();
    let mut done = 0;
    for range in italics {
        let Some((before, slanted)) = text.get(done..range.start).zip(text.get(range.clone())) else { break };
        runs.extend([(before, false), (slanted, true)]);
        done = range.end;
    }
    runs.push((&text[done..], false));
    runs.retain(|(run, _)| !run.is_empty());
    runs
}

/// The italics of one line of a text, counted from that line's start.
pub fn within(italics: &[Range<usize>], line: Range<usize>) -> Vec<Range<usize>> {
    let in_line = |at: usize| at.clamp(line.start, line.end) - line.start;
    italics
        .iter()
        .map(|range| in_line(range.start)..in_line(range.end))
        .filter(|range| !range.is_empty())
        .collect()
}
