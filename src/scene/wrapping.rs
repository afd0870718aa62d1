//! Breaks text into lines, also in scripts that have no spaces.

use icu_segmenter::LineSegmenter;
use icu_segmenter::options::LineBreakOptions;

use crate::model::clusters;

/// Letters measured one by one come out narrower than they are when set together.
const UNKERNED: f32 = 1.03;

/// Breaks inside a word only if it is too long for a line of its own. There is always one line at least.
pub fn wrap(text: &str, width: f32, measure: impl Fn(&str) -> f32) -> Vec<String> {
    let breaks: Vec<usize> = LineSegmenter::new_auto(LineBreakOptions::default()).segment_str(text).collect();
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut used = 0.0;
    for word in breaks.windows(2).map(|ends| &text[ends[0]..ends[1]]) {
        let fits = measure(word.trim_end()) <= width;
        let parts = if fits { vec![word] } else { clusters(word).collect() };
        for part in parts {
            if used + measure(part.trim_end()) > width && !line.trim().is_empty() {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
                used = 0.0;
            }
            line += part;
            used += measure(part) * if fits { 1.0 } else { UNKERNED };
        }
    }
    lines.push(line.trim_end().to_owned());
    lines
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn scripts_without_spaces_break_between_words_and_never_before_a_stop() {
        let lines = |text, width| wrap(text, width, |part| part.chars().count() as f32);
        assert_eq!(lines("ภาษาไทยภาษาไทย", 9.0), ["ภาษาไทย", "ภาษาไทย"]);
        assert_eq!(lines("今天天气。明天", 4.0), ["今天天", "气。明天"]);
        assert_eq!(lines("a well-known word", 8.0), ["a well-", "known", "word"]);
    }
}
