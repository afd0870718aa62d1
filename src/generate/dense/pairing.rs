//! Explains theme answers that have no other of their length to face, before any search.

use super::design::Design;
use super::plan::{LONG_SHARE, SHORTEST_THEME_ANSWER};
use super::seating;
use crate::generate::job::cannot_place;
use crate::generate::recipe::{Style, Symmetry};
use crate::model::text::{listed, quoted};
use crate::model::{Diagnostic, Word};

/// A warning that names them, or an error if they take up so many rows that another answer has none.
pub fn check(words: &[Word], design: Design, allow_missing: bool) -> Result<Option<Diagnostic>, Diagnostic> {
    if design.symmetry != Symmetry::Rotational || words.len() < 2 {
        return Ok(None);
    }
    let mut without_row: Vec<Word> =
        words.iter().filter(|word| word.len() >= SHORTEST_THEME_ANSWER).cloned().collect();
    let reserved = seating::reserve(&mut without_row, design);
    let alone = reserved.iter().filter(|reserved| reserved.partner.is_none() && !reserved.is_centre);
    let mut alone: Vec<&Word> = alone.map(|reserved| &reserved.word).collect();
    if alone.is_empty() {
        return Ok(None);
    }
    // A shorter word finds a slot that the pattern has by chance.
    let (rows, cols) = design.size;
    without_row.retain(|word| word.len() * 100 >= rows.max(cols) * LONG_SHARE);
    if without_row.is_empty() || allow_missing || design.style != Style::American {
        let warning = Diagnostic::warning(no_partner_for(&alone));
        return Ok(Some(warning.with_hint("A dictionary entry takes the place opposite.")));
    }
    let is_only_one = |word: &&Word| words.iter().filter(|other| other.len() == word.len()).count() == 1;
    alone.extend(without_row.iter().filter(is_only_one));
    let why = format!(
        "no row of a {rows} × {cols} grid is left. {} Each takes two rows, so give answers in pairs, or try a \
         larger size or no symmetry.",
        no_partner_for(&alone)
    );
    Err(cannot_place(&without_row, &why))
}

fn no_partner_for(words: &[&Word]) -> String {
    let names = words.iter().map(|word| format!("{} ({})", quoted(word.text()), word.len()));
    format!("Symmetry pairs answers of equal length, and there is no partner for {}.", listed(names))
}
