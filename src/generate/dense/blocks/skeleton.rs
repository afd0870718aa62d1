//! Lays the reserved words out, with the blocks that they leave no choice about.

use super::{Draft, Fixed, TIDY_CLUMP, slots};
use crate::generate::dense::design::{Design, Reserved, SHORTEST_ENTRY, is_word_line};
use crate::generate::effort::Dice;
use crate::generate::recipe::{Style, Symmetry};
use crate::lexicon::Dictionary;
use crate::model::{Pos, Word};

/// With fewer rows than this, theme words have only one row between them.
const FEWEST_ROOMY_ROWS: usize = 13;
/// An American theme takes the tidiest of so many ways to lay it out.
const LAYOUTS_COMPARED: usize = 4;

impl<'a> Draft<'a> {
    pub(super) fn around(
        design: Design,
        reserved: &[Reserved],
        dictionary: &'a Dictionary,
        dice: &mut Dice,
    ) -> Option<Self> {
        let is_theme = design.style == Style::American && reserved.len() > 1;
        let lay_out = |dice: &mut Dice| {
            let mut draft = Self::new(design, dictionary, dice);
            let may_crowd = is_theme && dice.one_in(2);
            for (word, row) in reserved.iter().zip(choose_rows(design, reserved, may_crowd, dice)?) {
                draft.reserve(word, row, dice)?;
            }
            Some(draft)
        };
        if !is_theme {
            return lay_out(dice);
        }
        let judged = (0..LAYOUTS_COMPARED).filter_map(|_| {
            let mut draft = lay_out(dice)?;
            draft.block_short_runs()?;
            let (apart, hinge) = draft.flow.weak_points(&draft.blocks);
            let clump = draft.flow.largest_clump(&draft.blocks).max(TIDY_CLUMP);
            Some(((apart, hinge.is_some(), clump), draft))
        });
        judged.min_by_key(|&(faults, _)| faults).map(|(_, draft)| draft)
    }

    /// Cells too few for an entry can only be blocks. `None` if one of them is a reserved word's.
    fn block_short_runs(&mut self) -> Option<()> {
        while let Some(pos) = self.first_in_short_run() {
            if self.locked[pos] {
                return None;
            }
            self.set(pos, true);
            self.lock(pos);
        }
        Some(())
    }

    fn first_in_short_run(&self) -> Option<Pos> {
        self.open.iter().enumerate().find_map(|(line, &open)| {
            slots(open).find(|slot| slot.len() < SHORTEST_ENTRY).map(|slot| self.cell(line, slot.start))
        })
    }

    fn lock(&mut self, pos: Pos) {
        for pos in [pos, self.image(pos)] {
            self.locked[pos] = true;
        }
    }

    /// Writes a theme word in, and locks its slot and the blocks at its ends.
    fn reserve(&mut self, reserved: &Reserved, row: usize, dice: &mut Dice) -> Option<()> {
        let (_, cols) = self.design.size;
        let length = reserved.word.len();
        let spare = cols - length;
        let is_centred = reserved.is_centre || self.design.symmetry == Symmetry::Mirror && length * 2 >= cols;
        let start = if is_centred { spare / 2 } else { *dice.pick(&[0, spare])? };
        let end = start + length;
        for col in start.saturating_sub(1)..(end + 1).min(cols) {
            let pos = Pos::new(row, col);
            self.set(pos, !(start..end).contains(&col));
            self.lock(pos);
        }
        self.write(&reserved.word, Pos::new(row, start));
        if let Some(partner) = &reserved.partner {
            self.write(partner, self.image(Pos::new(row, end - 1)));
        }
        Some(())
    }

    fn write(&mut self, word: &Word, start: Pos) {
        for (col, &letter) in (start.col..).zip(word.letters()) {
            self.fixed[Pos::new(start.row, col)] = Some(Fixed { letter, code: self.dictionary.code(letter) });
        }
    }
}

/// A row for each theme word, spread down the grid. With `may_crowd`, one row between two of them will do.
fn choose_rows(
    design: Design,
    reserved: &[Reserved],
    may_crowd: bool,
    dice: &mut Dice,
) -> Option<Vec<usize>> {
    let (rows, _) = design.size;
    let reach = if design.symmetry == Symmetry::Rotational { (rows - 1) / 2 } else { rows };
    let suits = |&row: &usize| match design.style {
        Style::British => is_word_line(row, rows),
        _ => (design.theme_margin()..rows - design.theme_margin()).contains(&row),
    };
    let is_roomy = rows >= FEWEST_ROOMY_ROWS && design.style != Style::British && reserved.len() <= reach / 3;
    let rows_between = if is_roomy && !may_crowd { 2 } else { 1 };
    let mut free: Vec<usize> = (0..reach).filter(suits).collect();
    let mut chosen = Vec::new();
    for word in reserved {
        let row = if word.is_centre { rows / 2 } else { *dice.pick(&free)? };
        free.retain(|other| other.abs_diff(row) > rows_between);
        chosen.push(row);
    }
    // But for the centre, they go down the grid in their own order.
    let has_centre = reserved.first().is_some_and(|first| first.is_centre);
    chosen[usize::from(has_centre)..].sort_unstable();
    Some(chosen)
}
