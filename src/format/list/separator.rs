//! Guesses what cuts a list's lines into cells.
//!
//! The mark that stands on the most lines wins, and of two such the one that comes first on them. Only
//! where no mark stands on every line do capitals and spaces have a say.

use super::items::Item;
use super::reading::{Guess, Separator};
use super::table::{CLUE_MARKS, split_at_change_of_writing, split_outside};
use crate::model::drop_repeats;
use crate::model::text::{counted, is_among};

/// The usual marks. Of two that tie, the earlier wins.
const MARKS: [&str; 11] = ["\t", ";", "|", ",", ":", " - ", " – ", "—", "=", " / ", "/"];
/// What home-made separators such as "->", "::" and "/////" are made of.
const SYMBOLS: &str = "-=<>:;/\\|~*#@+_^%$&→⇒↔–—";
const NAME_ENDINGS: &str = "Jr Sr JR SR II III IV DC Inc Ltd PhD MD";
/// The lines looked at for a home-made separator, which must then be on most of the rest.
const LINES_SAMPLED: usize = 8;

struct Candidate {
    separator: Separator,
    /// Where it first stands on each line that has it.
    places: Vec<Option<usize>>,
}

impl Candidate {
    fn new(separator: Separator, items: &[Item], place: impl Fn(&str) -> Option<usize>) -> Self {
        Self { separator, places: items.iter().map(|item| place(&item.text)).collect() }
    }

    fn lines(&self) -> usize {
        self.places.iter().flatten().count()
    }

    /// Of the lines that have both, whether it is first on more than the other is.
    fn comes_before(&self, other: &Self) -> bool {
        let both = self.places.iter().zip(&other.places).filter_map(|(own, other)| own.zip(*other));
        both.clone().filter(|(own, other)| own < other).count()
            > both.filter(|(own, other)| own > other).count()
    }
}

/// `spaces_part_words` is false beside a grid, which can tell a phrase from several words better.
pub fn guess(items: &[Item], spaces_part_words: bool) -> Guess<Separator> {
    let best = best_mark(items);
    let lines = best.as_ref().map_or(0, Candidate::lines);
    // One line may be a title.
    let changes = || items.iter().filter(|item| split_at_change_of_writing(&item.text).is_some()).count();
    if lines < items.len() && items.len() > 1 && changes() >= (items.len() - 1).max(2).max(lines + 1) {
        return Guess::new(Separator::ChangeOfWriting, "the case or script changes once on each line");
    }
    match (best, items) {
        (Some(best), _) if lines == items.len() => Guess::new(best.separator, "it stands on every line"),
        (Some(best), _)
            if best.separator == Separator::text(",") && items.iter().all(has_only_own_commas) =>
        {
            Guess::new(Separator::None, "its only commas are inside names or numbers")
        }
        (Some(best), _) => {
            Guess::new(best.separator, format!("it stands on {lines} of {}", counted(items.len(), "line")))
        }
        (None, [only])
            if spaces_part_words
                && only.text.trim().contains(' ')
                && !only.text.contains(['"', '(', '[']) =>
        {
            Guess::new(Separator::text(" "), "the list is one line with only spaces in it")
        }
        (None, _) => Guess::new(Separator::None, "no line has one"),
    }
}

/// As in "Martin Luther King, Jr.", "Washington, D.C." and "1,000".
fn has_only_own_commas(item: &Item) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    item.text.match_indices(',').all(|(at, _)| {
        let (before, after) = (&item.text[..at], &item.text[at + 1..]);
        let is_in_number =
            before.ends_with(is_digit) && after.chars().take_while(|&c| is_digit(c)).count() == 3;
        is_in_number || is_among(&after.trim().replace('.', ""), NAME_ENDINGS)
    })
}

fn best_mark(items: &[Item]) -> Option<Candidate> {
    let place_of = |line: &str, mark: &str| match mark {
        "\t" => line.find('\t'),
        _ => split_outside(line, mark).map(|(before, _)| before.len()),
    };
    let of_mark = |mark: &str| Candidate::new(Separator::text(mark), items, |line| place_of(line, mark));
    let on_most_lines = |candidate: &Candidate| candidate.lines() * 2 > items.len();
    let tab = of_mark("\t");
    if on_most_lines(&tab) {
        return Some(tab);
    }
    let mut home_made: Vec<&str> = home_made_marks(items).collect();
    drop_repeats(&mut home_made, |mark| *mark);
    let mut candidates: Vec<Candidate> = home_made.into_iter().map(of_mark).filter(on_most_lines).collect();
    for mark in MARKS {
        let candidate = of_mark(mark);
        // A slash is usually inside a word, as in "and/or".
        if !mark.contains('/') || on_most_lines(&candidate) && items.len() > 2 {
            candidates.push(candidate);
        }
    }
    candidates.push(Candidate::new(Separator::ClueMark, items, |line| {
        CLUE_MARKS.iter().filter_map(|mark| place_of(line, mark)).min()
    }));
    let is_better = |new: &Candidate, best: &Candidate| {
        new.lines() > best.lines() || new.lines() == best.lines() && new.comes_before(best)
    };
    let best = candidates.into_iter().reduce(|best, new| if is_better(&new, &best) { new } else { best })?;
    // Padding beside a real mark is no separator, so wide spaces must be on more lines than it.
    let gap = Candidate::new(Separator::Gap, items, |line| {
        if line.contains("  ") { line.trim().find("  ") } else { None }
    });
    let best = if gap.lines() > best.lines() { gap } else { best };
    (best.lines() > 0).then_some(best)
}

/// The first run of symbols on each of the first lines, if it is no usual mark.
fn home_made_marks(items: &[Item]) -> impl Iterator<Item = &str> {
    items.iter().take(LINES_SAMPLED).filter_map(|item| {
        // Bold and italic words have stars or strokes round them.
        let text = item.text.trim_start_matches(['*', '_']);
        text.split(|c| !SYMBOLS.contains(c)).find(|run| is_home_made_mark(run))
    })
}

fn is_home_made_mark(run: &str) -> bool {
    match run.chars().count() {
        0 => false,
        1 => "→⇒↔~".contains(run),
        // Semicolons in a row are a spreadsheet's empty cells, and "</" closes a tag.
        _ => !run.contains(['*', '_', ';']) && !run.contains("</") && run != "><",
    }
}

/// Quizlet can export all its cards on one line, as "rouge,red;vert,green". Returns them one by one, with
/// the mark that stood between them.
pub fn cards_on_one_line(item: &Item) -> Option<(Vec<Item>, &'static str)> {
    [";", "|", ","].into_iter().find_map(|between| {
        let cards: Vec<&str> = item.text.split(between).filter(|card| !card.trim().is_empty()).collect();
        let is_in_every_card = |inside: &&str| {
            *inside != between && cards.iter().all(|card| split_outside(card, inside).is_some())
        };
        if cards.len() < 2 || !["\t", ",", ":", " - ", "="].iter().any(is_in_every_card) {
            return None;
        }
        let card = |text: &&str| Item { text: text.trim().to_owned(), after_gap: false, ..*item };
        Some((cards.iter().map(card).collect(), between))
    })
}
