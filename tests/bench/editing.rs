use wordloom::{Document, Edit, Kind, Puzzle, Recipe, Source, Span};

use crate::making::list;
use crate::{Row, timed};

pub const ROWS: &[Row] = &[
    ("edit one of 20 words: word search", || edit(Kind::Search(Default::default()))),
    ("edit one of 20 words: free-form", || edit(Kind::Crossword(Default::default()))),
];

const LISTS: u64 = 10;

fn places(document: &Document) -> Vec<(String, Span)> {
    let Some(Puzzle::WordSearch(search)) = document.puzzle() else { return Vec::new() };
    search
        .words()
        .iter()
        .enumerate()
        .map(|(nth, word)| (word.text().into(), search.key(nth).unwrap()))
        .collect()
}

/// Adds, removes and replaces a word of each list, and adds the share of the other words that stayed put.
fn edit(kind: Kind) -> String {
    let mut cases = Vec::new();
    for seed in 0..LISTS {
        let mut words = list(21, 142, seed);
        let (new, old) = (words.remove(0), words[7].text().to_owned());
        let document = Document::new(Recipe::new(Source::Words(words), kind.clone())).unwrap();
        let edits =
            [Edit::Add(vec![new.clone()]), Edit::Remove(old.clone()), Edit::Replace(old.clone(), new)];
        cases.extend(edits.map(|edit| (document.clone(), edit, old.clone())));
    }
    let (mut others, mut kept) = (0, 0);
    let time = timed(cases.len() as u64, |nth| {
        let (document, edit, old) = &mut cases[nth as usize];
        let mut before = places(document);
        document.apply(edit.clone()).unwrap();
        before.retain(|(text, _)| text != old);
        let after = places(document);
        (others, kept) =
            (others + before.len(), kept + before.iter().filter(|place| after.contains(place)).count());
    });
    (kept * 100).checked_div(others).map_or(time.clone(), |share| format!("{time}, {share}% kept"))
}
