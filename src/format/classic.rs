//! Writes the classic word-search format, with nothing added: other programs read it.

use unicode_segmentation::UnicodeSegmentation;

use super::results::{Written, details_named, losses};
use crate::model::{Given, Language, Letter, Progress, Word, WordSearch};

pub fn write(search: &WordSearch, progress: &Progress) -> Written {
    let (grid, words) = (search.grid(), search.words());
    let mut lines = vec![format!("{} {}", grid.rows(), grid.cols())];
    for row in grid.lines() {
        lines.push(
            row.iter().map(|cell| cell.as_ref().map_or(".", Letter::as_str)).collect::<Vec<_>>().join(" "),
        );
    }
    lines.push(words.len().to_string());
    lines.extend(words.iter().map(spelling));
    let metadata = &search.metadata;
    let details = details_named(&metadata.details);
    let lost = [
        (!metadata.title.is_empty(), "the title"),
        (!progress.finds.is_empty(), "the words found so far"),
        (
            [&metadata.author, &metadata.copyright, &metadata.notes].iter().any(|text| !text.is_empty()),
            "the credits and notes",
        ),
        (!metadata.details.is_empty(), &details),
        (metadata.language.as_ref().is_some_and(Language::is_determined), "the language"),
        (metadata.briefing.given != Given::Words, "the choice of what solvers see"),
        (!metadata.briefing.instructions.is_empty(), "the instructions"),
        (search.hidden_answer().is_some(), "the hidden answer's blanks"),
        (grid.values().contains(&None), "the shape (cells outside it are written as dots)"),
        (words.iter().any(|word| word.clue().is_some()), "the clues"),
        (words.iter().any(|word| spelling(word) != word.text()), "the words' spaces, punctuation or accents"),
    ];
    Written { bytes: (lines.join("\n") + "\n").into_bytes(), warnings: losses("classic", &lost) }
}

/// Just the letters that stand in the grid, in the case they were typed in where that is known.
fn spelling(word: &Word) -> String {
    let typed: String = word.text().graphemes(true).filter(|part| !Letter::spell(part).is_empty()).collect();
    if Letter::spell(&typed) == word.letters() { typed } else { Letter::join(word.letters()).to_lowercase() }
}
