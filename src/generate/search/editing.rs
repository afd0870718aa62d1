//! Lays out a changed list with the words where they were.

use std::collections::{HashMap, HashSet};

use super::attempt::{Layout, attempt};
use super::rules::{Kept, Rules};
use super::sizing::Sizer;
use crate::generate::job::Job;
use crate::generate::supply;
use crate::model::limits::MAX_SIDE;
use crate::model::{Diagnostic, Letter, Pos, Span, Word, WordSearch};

/// Steps for each size before a larger one is tried. An exact hidden answer takes more moves to restore.
const EDIT_BUDGET: u64 = 300_000;
const EXACT_EDIT_BUDGET: u64 = 4_000_000;
/// The rows and columns to add in turn. An exact grid may need to shrink as well as to grow.
const EXACT_CHANGES: [(isize, isize); 6] = [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0), (1, 1)];
const GROWTHS: [usize; 4] = [0, 1, 2, 4];

/// `None` if no grid near the old one will do.
pub fn in_place(
    job: &mut Job<'_>,
    rules: &Rules<'_>,
    words: &[Word],
    old: &WordSearch,
) -> Result<Option<Layout>, Diagnostic> {
    let kept = kept(job, words, old);
    let rules = Rules { kept: Some(&kept), ..rules.clone() };
    let rules_to_try = if !rules.options.pad || !rules.is_exact() {
        vec![rules]
    } else if old.is_padded() || old.hidden_answer().is_none() {
        // A padded puzzle stays padded rather than move its words to be exact.
        vec![rules.padded()]
    } else {
        vec![rules.clone(), rules.padded()]
    };
    for rules in &rules_to_try {
        let sizer = Sizer::new(rules, words);
        let budget =
            if rules.is_exact() || rules.options.connected { EXACT_EDIT_BUDGET } else { EDIT_BUDGET };
        for size in job.recipe.size.map_or_else(|| sizes(rules, words, old), |size| vec![size]) {
            let mask = rules.mask(size);
            if sizer.is_worth_trying(&mask)
                && sizer.holds_longest(&mask)
                && let Ok(layout) = attempt(job, rules, &mask, words, budget)?
            {
                return Ok(Some(layout));
            }
        }
    }
    Ok(None)
}

/// The old size and those near it. A grid that had the room usual for its words grows to keep that.
fn sizes(rules: &Rules<'_>, words: &[Word], old: &WordSearch) -> Vec<(usize, usize)> {
    let (rows, cols) = (old.grid().rows(), old.grid().cols());
    let changes: Vec<(isize, isize)> = if rules.is_exact() {
        EXACT_CHANGES.into()
    } else {
        let usual = |words: &[Word]| Sizer::new(rules, words).roomy_sizes()[0].0;
        let was_roomy = rules.top_up.is_none() && rows.min(cols) >= usual(old.words());
        let needed = if was_roomy {
            usual(words).saturating_sub(rows.min(cols))
        } else {
            supply::longest(words).saturating_sub(rows.max(cols))
        };
        GROWTHS.map(|more| (needed + more) as isize).map(|more| (more, more)).into()
    };
    let changed = |(down, right): (isize, isize)| {
        Some((rows.checked_add_signed(down)?, cols.checked_add_signed(right)?))
    };
    changes
        .into_iter()
        .filter_map(changed)
        .filter(|&(rows, cols)| rows.min(cols) > 0 && rows.max(cols) <= MAX_SIDE)
        .collect()
}

fn kept(job: &Job<'_>, words: &[Word], old: &WordSearch) -> Kept {
    let mut kept = Kept::default();
    let mut were_listed = HashSet::new();
    let by_text: HashMap<&str, usize> = old.words().iter().map(Word::text).zip(0..).collect();
    for word in words {
        let former =
            old.index_with(word.letters()).or_else(|| by_text.get(job.start.former_text(word)).copied());
        let Some((index, span)) = former.and_then(|index| Some((index, old.key(index)?))) else { continue };
        were_listed.insert(index);
        if let Some(home) = Span::along(span.start(), span.direction(), word.len()) {
            kept.homes.insert(word.letters().to_vec(), home);
        }
        if old.words()[index].letters() != word.letters() {
            kept.retyped.push(word.letters().to_vec());
        }
    }
    for (index, span) in old.keys() {
        let word = &old.words()[index];
        if !were_listed.contains(&index) && !word.is_called_any(&job.recipe.banned) {
            kept.added.push((word.clone(), span));
        }
    }
    kept.filler = kept_filler(words, old);
    kept
}

/// An old hidden answer must not linger, and nor must letters that the words no longer have.
fn kept_filler(words: &[Word], old: &WordSearch) -> Vec<(Pos, Letter)> {
    let letters =
        |words: &[Word]| -> HashSet<Letter> { words.iter().flat_map(Word::letters).copied().collect() };
    let now = letters(words);
    // Filler drawn from a few words would look odd beside many more.
    let is_like_new_words =
        words.len() <= old.words().len() + old.words().len() / 2 || letters(old.words()) == now;
    if old.hidden_answer().is_some() || !is_like_new_words {
        return Vec::new();
    }
    let filler = old.leftover_cells().iter().filter_map(|&pos| Some((pos, old.grid()[pos]?)));
    filler.filter(|(_, letter)| letter.as_ascii().is_some() || now.contains(letter)).collect()
}
