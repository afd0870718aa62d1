//! The editor's panes for a grid that is being set by hand.

mod grid;
mod panes;

use crate::document::Document;
use crate::game::Game;
use crate::generate::Style;
use crate::generate::dense::review;
use crate::generate::dense::setting::{Outlook, Setting};
use crate::gui::task::Task;
use crate::model::{Axis, Crossword, Diagnostic, Entry, Mark, Metadata, Pos, Progress, Puzzle, Sketch};

#[derive(Default)]
pub struct Setter {
    pos: Pos,
    axis: Axis,
    /// The other corner of the selection.
    anchor: Option<Pos>,
    pub wants_focus: bool,
    /// With their clues.
    entries: Vec<Entry>,
    /// For drawing: the pinned letters are in ink, and the rest in pencil.
    game: Option<Game>,
    /// The slot that the latest look was begun for, unless the grid has changed since.
    looked_at: Option<Option<usize>>,
    task: Option<Task<(Outlook, Vec<String>)>>,
    outlook: Outlook,
    remarks: Vec<String>,
    problem: Option<Diagnostic>,
    lists_clues: bool,
}

impl Setter {
    /// Catches up with a change to the document.
    pub fn refresh(&mut self, document: &Document) {
        let Some((sketch, (cells, entries))) = document.sketch().zip(document.clued_sketch()) else { return };
        let mark = |pos: Pos| {
            (pos, Mark { pencil: !sketch.pinned.contains(&pos), ..Mark::ink(sketch.text_at(pos)) })
        };
        let progress = Progress {
            marks: cells.positions().filter(|&pos| !sketch.text_at(pos).is_empty()).map(mark).collect(),
            ..Progress::default()
        };
        self.pos = Pos::new(self.pos.row.min(cells.rows() - 1), self.pos.col.min(cells.cols() - 1));
        if self.game.is_none() {
            self.pos = entries.first().map_or(self.pos, |first| first.cells[0]);
        }
        self.anchor.take_if(|anchor| !cells.contains(*anchor));
        let crossword = Crossword::new(Metadata::default(), cells, entries.clone());
        self.game = crossword.ok().map(|crossword| Game::resume(Puzzle::Crossword(crossword), progress));
        (self.entries, self.looked_at) = (entries, None);
    }

    /// The index of the entry under the cursor, on the other axis if there is none on its own.
    fn slot(&self) -> Option<usize> {
        let on = |axis| {
            self.entries.iter().position(|entry| entry.axis == axis && entry.cells.contains(&self.pos))
        };
        on(self.axis).or_else(|| on(self.axis.other()))
    }

    fn selection(&self) -> Vec<Pos> {
        let (a, b) = (self.pos, self.anchor.unwrap_or(self.pos));
        let row = |row| (a.col.min(b.col)..=a.col.max(b.col)).map(move |col| Pos::new(row, col));
        (a.row.min(b.row)..=a.row.max(b.row)).flat_map(row).collect()
    }

    /// What Fill is for: the selection, or else the empty cells, or else the whole grid again.
    pub fn region(&self, sketch: &Sketch) -> Vec<Pos> {
        match self.anchor {
            Some(_) => self.selection(),
            None => sketch
                .cells
                .positions()
                .filter(|&pos| sketch.is_full() || sketch.text_at(pos).is_empty())
                .collect(),
        }
    }

    pub fn is_looking(&self) -> bool {
        self.task.is_some() || self.looked_at != Some(self.slot())
    }

    /// Looks again, off the UI thread, whenever the grid or the slot has changed.
    pub fn follow(&mut self, document: &Document, ctx: &egui::Context) {
        if self.looked_at != Some(self.slot())
            && let Some(sketch) = document.sketch().cloned()
        {
            let (slot, recipe, entries) = (self.slot(), document.recipe().clone(), self.entries.clone());
            self.looked_at = Some(slot);
            self.task = Some(Task::spawn(ctx, move |_| {
                let is_american = recipe.crossword().is_some_and(|options| options.style == Style::American);
                let remarks = review::remarks(
                    &sketch,
                    &entries,
                    recipe.dictionary("fill").ok().as_deref(),
                    is_american,
                );
                let slot = slot.map(|slot| sketch.entries().swap_remove(slot));
                Ok((Setting { sketch: &sketch, recipe: &recipe }.outlook(slot.as_ref())?, remarks))
            }));
        }
        if let Some(result) = Task::finish(&mut self.task) {
            self.problem = result.as_ref().err().cloned();
            (self.outlook, self.remarks) = result.unwrap_or_default();
            ctx.request_repaint();
        }
    }
}
