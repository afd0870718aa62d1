//! The word-search maker's guarantees, checked by a plain scan that shares no code with it.

use std::collections::BTreeSet;

use wordloom::{Direction, Pos, Word, WordSearch};

/// In ROT13.
const RUDE: &str = "shpx fuvg phag pbpx qvpx cvff fyhg juber cbea encr anmv nff gvg frk snt phz";

pub type Cells = BTreeSet<Pos>;

pub fn places(search: &WordSearch, word: &Word) -> BTreeSet<Cells> {
    let place = |(start, way): (Pos, Direction)| {
        let cell = |(steps, letter)| {
            (start + way * steps).filter(|&pos| search.grid().get(pos) == Some(&Some(letter)))
        };
        word.letters().iter().copied().enumerate().map(cell).collect::<Option<Cells>>()
    };
    search.grid().iter().flat_map(|(pos, _)| Direction::ALL.map(|way| (pos, way))).filter_map(place).collect()
}

/// Returns each word's own cells.
pub fn assert_fair(search: &WordSearch) -> Vec<Cells> {
    let all: Vec<BTreeSet<Cells>> = search.words().iter().map(|word| places(search, word)).collect();
    let own = |(word, places): (&Word, &BTreeSet<Cells>)| {
        let mut alone = places.iter().filter(|place| {
            !all.iter().flatten().any(|other| other.len() > place.len() && place.is_subset(other))
        });
        let place = alone.next().unwrap_or_else(|| panic!("{word:?} has no place of its own"));
        assert_eq!(alone.next(), None, "{word:?} stands twice");
        place.clone()
    };
    let placed: Vec<Cells> = search.words().iter().zip(&all).map(own).collect();
    for coded in RUDE.split(' ') {
        let rude = Word::new(
            &coded.bytes().map(|byte| char::from(b'a' + (byte - b'a' + 13) % 26)).collect::<String>(),
        )
        .unwrap();
        assert!(
            places(search, &rude).iter().all(|place| placed.iter().any(|word| place.is_subset(word))),
            "{coded} in ROT13"
        );
    }
    placed
}

pub fn is_connected(placed: &[Cells]) -> bool {
    let mut piece = placed[0].clone();
    for word in placed.iter().cycle().take(placed.len().pow(2)) {
        if !word.is_disjoint(&piece) {
            piece.extend(word);
        }
    }
    placed.iter().all(|word| word.is_subset(&piece))
}

/// The letters that no word covers, as a page is read.
pub fn leftover(search: &WordSearch, placed: &[Cells]) -> String {
    let is_left = |pos: &Pos| !placed.iter().any(|word| word.contains(pos));
    search
        .grid()
        .iter()
        .filter(|(pos, _)| is_left(pos))
        .filter_map(|(_, cell)| cell.map(|letter| letter.to_string()))
        .collect()
}

/// Whether two of the three longest words lie side by side for most of their length.
pub fn is_bunched(search: &WordSearch) -> bool {
    let mut spans: Vec<_> = (0..search.words().len()).filter_map(|word| search.key(word)).collect();
    spans.sort_by_key(|span| std::cmp::Reverse(span.cells().count()));
    [(0, 1), (0, 2), (1, 2)].into_iter().any(|(a, b)| {
        let (a, b) = (spans[a], spans[b]);
        // Each direction is four places from its opposite.
        let is_parallel = a.direction() as usize % 4 == b.direction() as usize % 4;
        let is_beside =
            |pos: &Pos| a.cells().any(|other| pos.row.abs_diff(other.row) + pos.col.abs_diff(other.col) == 1);
        is_parallel && b.cells().filter(is_beside).count() * 2 > b.cells().count()
    })
}
