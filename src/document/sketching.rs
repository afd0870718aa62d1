//! A document as a setter's grid. Its clues are filed under their answers, so they stay with their words.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::state::State;
use crate::generate::{Kind, Source, Start, Style, clues};
use crate::lexicon::bank;
use crate::model::mentions::mentions;
use crate::model::text::{listed, printable};
use crate::model::{
    Cell, Crossword, Diagnostic, Entry, Grid, Letter, Pos, Puzzle, Sketch, Square, Word, numbering,
};

/// The sides that a grid can be set at.
pub const SIDES: std::ops::RangeInclusive<usize> = 3..=50;
const USUAL_SIDE: usize = 15;

#[derive(Clone, Debug)]
pub enum SketchEdit {
    /// Starts from the latest grid, or with `false` or none from an empty one.
    Begin(bool),
    /// The setter's own letters, which are pinned. Empty text erases.
    Write(Vec<(Pos, String)>),
    /// A fill's letters, which are not.
    Fill(Vec<(Pos, Letter)>),
    /// Pins these cells' letters, or lets them go if all are pinned.
    Pin(Vec<Pos>),
    /// Toggles a block, and its mirror image.
    Block(Pos),
    Circle(Vec<Pos>),
    /// For the answer with these letters.
    Clue(String, String),
    /// Takes an entry's word out, for good.
    Ban(Entry),
    Resize(usize, usize),
}

impl State {
    pub fn change_sketch(&mut self, edit: SketchEdit) -> Result<(), Diagnostic> {
        self.warnings.clear();
        let mut sketch = match (&edit, &self.sketch) {
            (SketchEdit::Begin(keeps_grid), _) => self.begin(*keeps_grid)?,
            (_, Some(sketch)) => Sketch::clone(sketch),
            (_, None) => return Err(Diagnostic::error("The grid is not open for setting.")),
        };
        let moves_numbers = matches!(edit, SketchEdit::Block(_) | SketchEdit::Resize(..));
        match edit {
            SketchEdit::Begin(_) => {}
            SketchEdit::Write(texts) => {
                for (pos, text) in texts {
                    sketch.write(pos, &text, true);
                }
            }
            SketchEdit::Fill(letters) => {
                for (pos, letter) in letters {
                    sketch.write(pos, letter.as_str(), false);
                }
            }
            SketchEdit::Pin(cells) => toggle_pins(&mut sketch, &cells),
            SketchEdit::Block(pos) => {
                self.toggle_block(&mut sketch, pos);
                if sketch.entries().is_empty() {
                    return Err(Diagnostic::error("A block there would leave the grid with no entry."));
                }
            }
            SketchEdit::Circle(cells) => toggle_circles(&mut sketch, &cells),
            SketchEdit::Clue(answer, clue) if clue.trim().is_empty() => {
                self.recipe_mut().other_clues.remove(&answer);
            }
            SketchEdit::Clue(answer, clue) => {
                self.recipe_mut().other_clues.insert(answer, printable(clue.trim()));
            }
            SketchEdit::Ban(entry) => self.strike_out(&mut sketch, &entry),
            SketchEdit::Resize(rows, cols) => resize(&mut sketch, rows, cols),
        }
        if let Some(before) = self.sketch.clone().filter(|_| moves_numbers) {
            self.renumber_mentions(&before, &sketch);
        }
        self.sketch = Some(Arc::new(sketch));
        self.follow_sketch();
        Ok(())
    }

    /// The user's own words are pinned, and every clue is kept.
    fn begin(&mut self, keeps_grid: bool) -> Result<Sketch, Diagnostic> {
        let latest = self.puzzle.as_deref().and_then(Puzzle::as_crossword).filter(|_| keeps_grid);
        let latest =
            latest.map(|latest| if latest.is_right_to_left() { latest.mirrored() } else { latest.clone() });
        let (rows, cols) = latest
            .as_ref()
            .map(|latest| (latest.cells().rows(), latest.cells().cols()))
            .or(self.recipe.size)
            .unwrap_or((USUAL_SIDE, USUAL_SIDE));
        if rows.max(cols) > *SIDES.end() {
            return Err(Diagnostic::error(format!(
                "A grid of more than {} cells a side cannot be set by hand.",
                SIDES.end()
            )));
        }
        let spelling = self.recipe.spelling();
        let own: Vec<_> = self.recipe.words().iter().map(|word| spelling.apply(word)).collect();
        for word in &own {
            if let Some(clue) = word.clue() {
                self.recipe_mut().other_clues.insert(Letter::join(word.letters()), clue.to_owned());
            }
        }
        let mut sketch = Sketch::empty(rows, cols);
        if let Some(latest) = &latest {
            self.copy_grid(latest, &own, &mut sketch);
        }
        self.hand_over(latest.as_ref());
        if let Some(latest) = &latest {
            self.keep_word_breaks(latest, &sketch);
            self.warnings.extend(losses(latest));
        }
        Ok(sketch)
    }

    /// Takes a crossword's cells without their numbers, and files its clues.
    fn copy_grid(&mut self, crossword: &Crossword, own: &[Word], sketch: &mut Sketch) {
        sketch.cells = crossword.cells().clone();
        // Pinning half of the entries or more would leave a fill no room.
        let pins_own = own.len() * 2 < crossword.entries().len();
        for entry in crossword.entries() {
            let answer = sketch.answer(entry);
            if pins_own && own.iter().any(|word| word.letters() == answer) {
                sketch.pinned.extend(&entry.cells);
            }
            if !entry.clue.is_empty() {
                self.recipe_mut().other_clues.insert(Letter::join(&answer), entry.clue.clone());
            }
        }
        for pos in crossword.cells().positions() {
            if let Some(square) = sketch.cells[pos].square_mut() {
                square.number.clear();
            }
        }
    }

    /// Makes the recipe that of a grid set by hand, which owes no layout.
    fn hand_over(&mut self, latest: Option<&Crossword>) {
        let recipe = self.recipe_mut();
        let mut options = recipe.crossword().cloned().unwrap_or_default();
        if latest.is_some() {
            options.symmetry = Some(options.outline());
        }
        options.pattern = None;
        // Only its style says whether every letter must be crossed.
        if options.style == Style::Freeform {
            options.style =
                if latest.is_some_and(|latest| latest.has_gaps()) { Style::British } else { Style::American };
        }
        recipe.kind = Kind::Crossword(options);
        recipe.drawn_from = None;
        recipe.pick = None;
        recipe.source = Source::Words(recipe.words().to_vec());
        self.owed = None;
        self.problem = None;
    }

    /// Lists each phrase of an opened crossword whose breaks the dictionary would not give.
    fn keep_word_breaks(&mut self, crossword: &Crossword, sketch: &Sketch) {
        let (_, entries) = self.clued(sketch);
        let is_lost = |old: &&Entry| {
            old.enumeration.contains([',', '-'])
                && entries.iter().any(|new| new.cells == old.cells && new.enumeration != old.enumeration)
        };
        let phrases = crossword.entries().iter().filter(is_lost).filter_map(|entry| crossword.word(entry));
        let words =
            self.recipe.words().iter().cloned().chain(phrases.map(|word| word.with_clue(""))).collect();
        self.recipe_mut().source = Source::Words(words);
    }

    fn toggle_block(&self, sketch: &mut Sketch, pos: Pos) {
        let size = (sketch.cells.rows(), sketch.cells.cols());
        let is_open = sketch.is_open(pos);
        let (row, col) = self
            .recipe
            .crossword()
            .map_or((pos.row, pos.col), |options| options.outline().image((pos.row, pos.col), size));
        for pos in [pos, Pos::new(row, col)] {
            if sketch.is_open(pos) == is_open {
                sketch.cells[pos] = if is_open { Cell::Block } else { Cell::Open(Square::default()) };
                sketch.pinned.remove(&pos);
            }
        }
    }

    /// Its letters go, but for those of the setter's own answers across it.
    fn strike_out(&mut self, sketch: &mut Sketch, entry: &Entry) {
        let answer = Letter::join(&sketch.answer(entry));
        let is_own = |other: &Entry| other.cells.iter().all(|pos| sketch.pinned.contains(pos));
        let is_held =
            |pos: &Pos| sketch.entry_at(*pos, entry.axis.other()).is_some_and(|other| is_own(&other));
        for pos in entry.cells.iter().copied().filter(|pos| !is_held(pos)).collect::<Vec<_>>() {
            sketch.write(pos, "", false);
        }
        if !answer.is_empty() {
            self.recipe_mut().banned.push(answer);
        }
    }

    /// A clue that names another entry follows it to its new number, if it still has the same cells.
    fn renumber_mentions(&mut self, before: &Sketch, after: &Sketch) {
        let [old, new] = [before, after].map(Sketch::entries);
        let mut astray = BTreeSet::new();
        for (answer, clue) in &mut self.recipe_mut().other_clues {
            for (number, axis) in mentions(clue) {
                let is_named = |entry: &&Entry| entry.axis == axis && entry.number == clue[number.clone()];
                let Some(named) = old.iter().find(is_named) else { continue };
                match new.iter().find(|entry| entry.cells == named.cells) {
                    Some(same) => clue.replace_range(number, &same.number),
                    None => _ = astray.insert(answer.clone()),
                }
            }
        }
        if !astray.is_empty() {
            let message = format!("An entry that is named in the clue for {} has changed.", listed(astray));
            self.warnings.push(Diagnostic::warning(message).with_hint("Mend the number in the clue."));
        }
    }

    /// Clues each answer that is new, and makes the puzzle if the grid is full.
    pub fn follow_sketch(&mut self) {
        let Some(sketch) = self.sketch.clone() else { return };
        let (cells, entries) = self.clued(&sketch);
        let answers = entries.iter().map(|entry| (Letter::join(&sketch.answer(entry)), entry.clue.clone()));
        let clued: Vec<(String, String)> =
            answers.filter(|(answer, clue)| !answer.is_empty() && !clue.is_empty()).collect();
        self.forget_banked_clues(&clued);
        let recipe = self.recipe_mut();
        recipe.other_clues.extend(clued);
        recipe.size = Some((cells.rows(), cells.cols()));
        let crossword =
            Crossword::new(self.recipe.metadata(), cells, entries).ok().filter(|_| sketch.is_full());
        let as_read = |crossword: Crossword| {
            if self.recipe.is_right_to_left() { crossword.mirrored() } else { crossword }
        };
        self.puzzle = crossword.map(|crossword| Arc::new(Puzzle::Crossword(as_read(crossword))));
        self.restamp();
    }

    /// Of the answers that are no longer among `clued`, a clue from the bank goes, to be chosen afresh if its word
    /// comes back. The setter's own waits for it.
    fn forget_banked_clues(&mut self, clued: &[(String, String)]) {
        let is_gone = |answer: &&String| !clued.iter().any(|(present, _)| present == *answer);
        let gone: HashSet<String> = self.recipe.other_clues.keys().filter(is_gone).cloned().collect();
        let banked = bank::look_up(&gone, true);
        self.recipe_mut().other_clues.retain(|answer, clue| {
            banked.get(answer).is_none_or(|banked| !banked.clues.contains(&clue.as_str()))
        });
    }

    /// The numbered cells, and the entries with the clues of those that are full.
    pub fn clued(&self, sketch: &Sketch) -> (Grid<Cell>, Vec<Entry>) {
        let spelling = self.recipe.spelling();
        let mut cells = sketch.cells.clone();
        let mut entries = numbering::number(&mut cells);
        let answers: Vec<Vec<Letter>> = entries.iter().map(|entry| sketch.answer(entry)).collect();
        // The list gives only word breaks now: its clues have been filed with the rest.
        let own: Vec<_> = self.recipe.words().iter().map(|word| spelling.apply(word).with_clue("")).collect();
        clues::write(&mut entries, &answers, &self.recipe, Start::default(), &own);
        (cells, entries)
    }
}

/// Clues are filed as plain text under their own answers, which leaves no place for these.
fn losses(crossword: &Crossword) -> Option<Diagnostic> {
    let has_italics = crossword.entries().iter().any(|entry| !entry.italics.is_empty());
    let has_links = crossword.entries().iter().any(|entry| !entry.continued.is_empty());
    let lost = match (has_italics, has_links) {
        (true, true) => "italics, and the links between them",
        (true, false) => "italics",
        (false, true) => "links to each other",
        (false, false) => return None,
    };
    Some(Diagnostic::warning(format!("Here the clues lose their {lost}. Undo brings them back.")))
}

fn toggle_pins(sketch: &mut Sketch, cells: &[Pos]) {
    let pins = cells.iter().any(|&pos| !sketch.text_at(pos).is_empty() && !sketch.pinned.contains(&pos));
    for &pos in cells {
        let text = sketch.text_at(pos).to_owned();
        sketch.write(pos, &text, pins);
    }
}

fn toggle_circles(sketch: &mut Sketch, cells: &[Pos]) {
    let circles = cells.iter().any(|&pos| sketch.cells[pos].square().is_some_and(|square| !square.circled));
    for &pos in cells {
        if let Some(square) = sketch.cells[pos].square_mut() {
            square.circled = circles;
        }
    }
}

fn resize(sketch: &mut Sketch, rows: usize, cols: usize) {
    let [rows, cols] = [rows, cols].map(|side| side.clamp(*SIDES.start(), *SIDES.end()));
    sketch.cells = Grid::from_fn(rows, cols, |pos| {
        sketch.cells.get(pos).cloned().unwrap_or(Cell::Open(Square::default()))
    });
    sketch.pinned.retain(|pos| pos.row < rows && pos.col < cols);
}

#[cfg(test)]
mod tests {
    use super::SketchEdit;
    use crate::document::Document;
    use crate::model::Puzzle;

    #[test]
    fn an_opened_crossword_keeps_its_word_breaks_and_names_what_it_loses() {
        let ipuz = r##"{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
            "dimensions": {"width": 5, "height": 3},
            "puzzle": [[1, 0, 0, 0, 0], [0, "#", "#", "#", "#"], [0, "#", "#", "#", "#"]],
            "solution": [["O", "X", "H", "A", "T"], ["W", "#", "#", "#", "#"], ["L", "#", "#", "#", "#"]],
            "clues": {"Across": [{"number": 1, "clue": "<i>Farm</i> wear", "enumeration": "2,3"}],
                "Down": [{"number": 1, "clue": "Hooter", "enumeration": "3"}]}}"##;
        let mut document = Document::from(Puzzle::read(ipuz.as_bytes()).unwrap().puzzle);
        document.change_sketch(SketchEdit::Begin(true)).unwrap();
        let (_, entries) = document.clued_sketch().unwrap();
        let clues: Vec<String> = entries.iter().map(|entry| entry.full_clue()).collect();
        assert_eq!(clues, ["Farm wear (2,3)", "Hooter (3)"]);
        assert!(document.warnings()[0].message.contains("italics"));
    }
}
