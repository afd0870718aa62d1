//! The entries that a clue names, as "See 17-Across" and "With 3- and 9-Down" do.

use std::ops::Range;

use super::Axis;

/// Each number's bytes in the clue, with its axis, from the last to the first.
pub fn mentions(clue: &str) -> Vec<(Range<usize>, Axis)> {
    let mut found = Vec::new();
    let mut axis = None;
    for word in clue.rsplit(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        if is_number && let Some(axis) = axis {
            let start = word.as_ptr().addr() - clue.as_ptr().addr();
            found.push((start..start + word.len(), axis));
        } else if !["and", "or"].contains(&word) {
            axis = Axis::BOTH.into_iter().find(|axis| word.eq_ignore_ascii_case(axis.name()));
        }
    }
    found
}
