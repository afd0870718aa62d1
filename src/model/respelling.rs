//! Matches a file's words to its grid where the two are spelled differently.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

use super::occurrences::Occurrences;
use super::{Diagnostic, Grid, Letter, Spelling, Word};

/// Grids in capitals drop accents and write ß as SS, while their lists do not, or the reverse.
/// A word that is missing as typed takes the grid's spelling. Returns whether any did.
pub fn adopt_grid_spellings(
    grid: &Grid<Option<Letter>>,
    words: &mut [Word],
    found: &Occurrences,
) -> Result<bool, Diagnostic> {
    let mut spellings: Vec<(usize, Vec<Letter>)> = Vec::new();
    for index in (0..words.len()).filter(|&index| !found.has(index)) {
        let mut ways = other_spellings(&words[index]);
        ways.dedup();
        spellings.extend(ways.into_iter().filter(|way| !way.is_empty()).map(|way| (index, way)));
    }
    if spellings.is_empty() {
        return Ok(false);
    }
    let bare_grid = grid.map(|cell| cell.map(Letter::bare));
    let loose =
        Occurrences::scan(&bare_grid, &spellings.iter().map(|(_, way)| &way[..]).collect::<Vec<_>>())?;
    let mut in_use: HashSet<Vec<Letter>> = words.iter().map(|word| word.letters().to_vec()).collect();
    let mut adopted = HashSet::new();
    for (number, &(index, _)) in spellings.iter().enumerate() {
        let Some(span) = loose.all(number).next() else { continue };
        let letters: Vec<Letter> = span.cells().filter_map(|pos| grid[pos]).collect();
        if !adopted.contains(&index) && in_use.insert(letters.clone()) {
            adopted.insert(index);
            words[index] = words[index].clone().with_letters(letters);
        }
    }
    Ok(!adopted.is_empty())
}

/// The ways in which a grid might have the word, each without accents.
fn other_spellings(word: &Word) -> Vec<Vec<Letter>> {
    // One language for each custom that changes more than accents.
    static CUSTOMS: LazyLock<[Spelling; 8]> = LazyLock::new(|| {
        ["en", "de", "cy", "nl", "cs", "hr", "he", "ja"].map(|tag| Spelling {
            language: tag.parse().ok(),
            fold_accents: true,
            drop_articles: false,
        })
    });
    let text = word.text();
    let mut ways = vec![word.letters().to_vec()];
    ways.extend(CUSTOMS.iter().map(|spelling| spelling.letters(&spelling.hidden_part(text))));
    let with_notes = CUSTOMS[0].letters(text);
    let with_sharp_s = Letter::spell(&Letter::join(word.letters()).replace("SS", "ẞ"));
    let by_graphemes =
        text.graphemes(true).filter_map(Letter::new).filter(Letter::belongs_in_words).collect();
    let by_characters = text.chars().filter_map(|c| Letter::new(&c.to_string())).collect();
    ways.extend([with_notes, with_sharp_s, by_graphemes, by_characters]);
    ways.into_iter().map(|way| way.into_iter().map(Letter::bare).collect()).collect()
}
