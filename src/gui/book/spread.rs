//! The middle pane: two facing pages or the cover, and whatever is wrong with the book.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use crate::book::Book;
use crate::export::{Export, Format};
use crate::gui::sheet::Sheet;
use crate::gui::task::{self, Task};
use crate::gui::theme::Look;
use crate::gui::widgets;
use crate::model::{Control, Diagnostic};
use crate::scene::Scene;
use crate::scene::book::{self, Matter};

#[derive(Default)]
pub struct Spread {
    pub is_stale: bool,
    /// The place of a part to turn to, once its page is known.
    pub wanted_part: Option<usize>,
    shows_cover: bool,
    /// The first has only a right-hand page.
    spread: usize,
    task: Option<Task<Proof>>,
    proof: Option<Proof>,
    problems: Vec<Diagnostic>,
    left: Sheet,
    right: Sheet,
    cover: Sheet,
}

struct Proof {
    pages: Vec<Arc<Scene>>,
    cover: Option<Arc<Scene>>,
    /// For each part, its page, or the next part's if it has none.
    starts: Vec<usize>,
    font: Option<String>,
    problems: Vec<Diagnostic>,
}

impl Proof {
    fn of(book: &Book, has_cover: bool, control: &Control) -> Result<Self, Diagnostic> {
        let (games, binding) = book.matter();
        let export = Export {
            options: book.options().clone(),
            binding: Some(binding.clone()),
            ..Export::new(Format::Pdf)
        };
        let fonts = export.fonts()?;
        let mut problems = book.gaps();
        let matter = Matter { games: &games, binding: &binding, options: book.options(), fonts: &fonts };
        let interior = book::interior(matter, control)?;
        let cover =
            has_cover.then(|| book::cover(matter, interior.pages.len(), &mut problems)).transpose()?;
        if !games.is_empty() {
            problems.extend(interior.warnings);
        }
        problems.extend(book.repeats());
        problems.extend(fonts.warning());
        Ok(Self {
            starts: starts_of_parts(book, &interior.starts),
            pages: interior.pages.into_iter().map(Arc::new).collect(),
            cover: cover.map(Arc::new),
            font: export.font().map(str::to_owned),
            problems,
        })
    }
}

/// A puzzle with no grid is not set, so `set_starts` has nothing for it.
fn starts_of_parts(book: &Book, set_starts: &[usize]) -> Vec<usize> {
    let mut pages = set_starts.iter().copied().peekable();
    let mut starts = Vec::new();
    for part in book.parts() {
        let is_set = part.document().is_none_or(|document| document.puzzle().is_some());
        let page = if is_set { pages.next() } else { pages.peek().copied() };
        starts.push(page.unwrap_or(0));
    }
    starts
}

impl Spread {
    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>, book: &Book, notes: Vec<Diagnostic>) {
        self.controls(ui, look);
        self.follow(book, ui.ctx());
        let problems = [self.problems.clone(), notes].concat();
        if !problems.is_empty() {
            let foot = widgets::bare(egui::Panel::bottom("book problems"));
            foot.show(ui, |ui| widgets::problems(ui, look, &problems));
        }
        let space = ui.available_rect_before_wrap().shrink(4.0);
        self.pages(ui, space);
        if self.proof.is_none()
            && let Some(task) = &self.task
            && task.show_over(ui, look, space, "Setting the pages…")
        {
            self.task = None;
            self.problems = vec![task::cancelled()];
        }
    }

    pub fn is_up_to_date(&self) -> bool {
        let is_drawing = if self.shows_cover {
            self.cover.is_drawing()
        } else {
            self.left.is_drawing() || self.right.is_drawing()
        };
        !self.is_stale && self.task.is_none() && !is_drawing
    }

    fn controls(&mut self, ui: &mut Ui, look: Look<'_>) {
        let count = self.proof.as_ref().map_or(0, |proof| proof.pages.len());
        let was_cover = self.shows_cover;
        widgets::button_row(ui, |ui| {
            if !self.shows_cover && count > 0 {
                self.spread = self.spread.min(count / 2);
                let name = match 2 * self.spread {
                    0 => format!("Page 1 of {count}"),
                    left if left == count => format!("Page {count} of {count}"),
                    left => format!("Pages {left}–{} of {count}", left + 1),
                };
                widgets::pager(ui, &mut self.spread, count / 2 + 1, &name);
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.set_max_width(ui.available_width().min(170.0));
                widgets::segments(ui, look, &mut self.shows_cover, &[(false, "Inside"), (true, "Cover")]);
            });
        });
        self.is_stale |= self.shows_cover && !was_cover;
    }

    fn follow(&mut self, book: &Book, ctx: &egui::Context) {
        let is_unbegun = self.proof.is_none() && self.task.is_none() && self.problems.is_empty();
        if std::mem::take(&mut self.is_stale) || is_unbegun {
            let book = book.clone();
            let has_cover = self.shows_cover;
            self.task = Some(Task::spawn(ctx, move |control| Proof::of(&book, has_cover, control)));
        }
        match Task::finish(&mut self.task) {
            Some(Ok(proof)) => (self.problems, self.proof) = (proof.problems.clone(), Some(proof)),
            Some(Err(problem)) => self.problems = vec![problem],
            None => {}
        }
        if self.task.is_none()
            && let Some(proof) = &self.proof
            && let Some(page) = self.wanted_part.take().and_then(|part| proof.starts.get(part))
        {
            (self.spread, self.shows_cover) = (page.div_ceil(2), false);
            ctx.request_repaint();
        }
    }

    fn pages(&mut self, ui: &Ui, space: Rect) {
        let Some(proof) = &self.proof else { return };
        let font = proof.font.as_deref();
        if self.shows_cover {
            if let Some(scene) = &proof.cover {
                self.cover.show(ui, space, scene, font);
            }
            return;
        }
        let both = vec2(2.0 * proof.pages[0].width, proof.pages[0].height);
        let open = Rect::from_center_size(space.center(), both * (space.size() / both).min_elem().max(0.0));
        let (left_half, right_half) = open.split_left_right_at_fraction(0.5);
        let right_page = 2 * self.spread;
        if right_page > 0
            && let Some(scene) = proof.pages.get(right_page - 1)
        {
            self.left.show(ui, left_half, scene, font);
        }
        if let Some(scene) = proof.pages.get(right_page) {
            self.right.show(ui, right_half, scene, font);
        }
        ui.painter().vline(
            open.center().x,
            open.y_range(),
            egui::Stroke::new(1.0, egui::Color32::from_black_alpha(60)),
        );
    }
}
