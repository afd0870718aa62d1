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
    sheets: [Sheet; 3],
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
        let (fonts, mut problems) = (export.fonts()?, book.gaps());
        let matter = Matter { games: &games, binding: &binding, options: book.options(), fonts: &fonts };
        let interior = book::interior(matter, control)?;
        let cover =
            has_cover.then(|| book::cover(matter, interior.pages.len(), &mut problems)).transpose()?;
        problems.extend(
            interior
                .warnings
                .into_iter()
                .filter(|_| !games.is_empty())
                .chain(book.repeats())
                .chain(fonts.warning()),
        );
        let mut pages = interior.starts.iter().copied().peekable();
        let is_set =
            |part: &crate::book::Part| part.document().is_none_or(|document| document.puzzle().is_some());
        let starts = book
            .parts()
            .iter()
            .map(|part| if is_set(part) { pages.next() } else { pages.peek().copied() }.unwrap_or(0));
        Ok(Self {
            starts: starts.collect(),
            pages: interior.pages.into_iter().map(Arc::new).collect(),
            cover: cover.map(Arc::new),
            font: export.font().map(str::to_owned),
            problems,
        })
    }
}

impl Spread {
    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>, book: &Book, notes: Vec<Diagnostic>) {
        self.controls(ui, look);
        self.follow(book, ui.ctx());
        let problems = [self.problems.clone(), notes].concat();
        if !problems.is_empty() {
            let foot = egui::Panel::bottom("book problems")
                .frame(egui::Frame::NONE)
                .show_separator_line(false)
                .resizable(false);
            foot.show(ui, |ui| widgets::problems(ui, look, &problems, |_| {}));
        }
        let space = ui.available_rect_before_wrap().shrink(4.0);
        self.pages(ui, space);
        if self
            .task
            .take_if(|task| self.proof.is_none() && task.show_over(ui, look, space, "Setting the pages…"))
            .is_some()
        {
            self.problems = vec![task::cancelled()];
        }
    }

    pub fn is_up_to_date(&self) -> bool {
        !self.is_stale && self.task.is_none() && !self.sheets.iter().any(Sheet::is_drawing)
    }

    fn controls(&mut self, ui: &mut Ui, look: Look<'_>) {
        let (count, was_cover) = (self.proof.as_ref().map_or(0, |proof| proof.pages.len()), self.shows_cover);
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
            let (book, has_cover) = (book.clone(), self.shows_cover);
            self.task = Some(Task::spawn(ctx, move |control| Proof::of(&book, has_cover, control)));
        }
        match Task::finish(&mut self.task) {
            Some(Ok(proof)) => (self.problems, self.proof) = (proof.problems.clone(), Some(proof)),
            Some(Err(problem)) => self.problems = vec![problem],
            None => {}
        }
        if let Some(proof) = self.proof.as_ref().filter(|_| self.task.is_none())
            && let Some(page) = self.wanted_part.take().and_then(|part| proof.starts.get(part))
        {
            (self.spread, self.shows_cover) = (page.div_ceil(2), false);
            ctx.request_repaint();
        }
    }

    fn pages(&mut self, ui: &Ui, space: Rect) {
        let (Some(proof), [left, right, cover]) = (&self.proof, &mut self.sheets) else { return };
        if self.shows_cover {
            return proof.cover.iter().for_each(|scene| cover.show(ui, space, scene, proof.font.as_deref()));
        }
        let both = vec2(2.0 * proof.pages[0].width, proof.pages[0].height);
        let open = Rect::from_center_size(space.center(), both * (space.size() / both).min_elem().max(0.0));
        let (left_half, right_half) = open.split_left_right_at_fraction(0.5);
        for (sheet, half, page) in
            [(left, left_half, (2 * self.spread).wrapping_sub(1)), (right, right_half, 2 * self.spread)]
        {
            if let Some(scene) = proof.pages.get(page) {
                sheet.show(ui, half, scene, proof.font.as_deref());
            }
        }
        ui.painter().vline(
            open.center().x,
            open.y_range(),
            egui::Stroke::new(1.0, egui::Color32::from_black_alpha(60)),
        );
    }
}
