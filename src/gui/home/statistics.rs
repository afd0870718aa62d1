//! Counts, times and streaks.

use egui::{Align2, Rect, RichText, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::cards::{self, heading};
use crate::gui::theme::{DONE, Look, bold, regular};
use crate::gui::{bidi, paint, widgets};
use crate::model::text::clock;
use crate::store::Records;
use crate::store::statistics::Class;

const MOST_CHARTED: usize = 20;
const ROW_HEIGHT: f32 = 32.0;
const CHART_HEIGHT: f32 = 150.0;
/// The least width for the totals in one row.
const ONE_ROW: f32 = 680.0;

pub struct Statistics {
    classes: Vec<Class>,
    /// The one in the chart.
    chosen: usize,
}

impl Statistics {
    pub fn new(records: &Records) -> Self {
        Self { classes: records.classes(), chosen: 0 }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>, records: &Records) {
        ui.add_space(look.margin().into());
        let solved = |is_search| {
            self.classes.iter().filter(|class| class.is_search() == is_search).map(|class| class.solved).sum()
        };
        let totals = [
            ("Word searches solved", solved(true)),
            ("Crosswords solved", solved(false)),
            ("Days in a row", records.streak(look.today)),
            ("Longest streak", records.longest_streak()),
        ];
        let across = if ui.available_width() < ONE_ROW { 2 } else { totals.len() };
        let places = cards::places(ui, totals.len(), across, 78.0);
        for ((name, count), rect) in totals.into_iter().zip(places) {
            total(ui, look, rect, name, count);
        }
        if self.classes.is_empty() {
            ui.add_space(30.0);
            ui.vertical_centered(|ui| {
                ui.label(RichText::new("Solve a puzzle, and its time appears here.").size(16.0).weak())
            });
            return;
        }
        heading(ui, look, "Times");
        widgets::card(look).inner_margin(8).show(ui, |ui| self.table(ui, look));
        widgets::note(
            ui,
            "Only first goes with no hints, checks or reveals are timed. Typical is the median.",
        );
        let class = &self.classes[self.chosen];
        if !class.times.is_empty() {
            heading(ui, look, &format!("Latest times: {}", class.name));
            widgets::card(look).show(ui, |ui| chart(ui, look, class));
        }
    }

    fn table(&mut self, ui: &mut Ui, look: Look<'_>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        cells(ui, head, ["Puzzle", "Solved", "Best", "Typical"], bold(13.0), look.palette.soft_ink.into());
        for (nth, class) in self.classes.iter().enumerate() {
            let (rect, response) = ui.allocate_exact_size(head.size(), Sense::click());
            let [best, typical] = [class.best, class.typical()].map(|time| time.map_or("–".into(), clock));
            let spoken = format!("{}: {} solved, best {best}, typical {typical}", class.name, class.solved);
            response.widget_info(|| WidgetInfo::selected(Role::Row, true, nth == self.chosen, &spoken));
            if response.clicked() {
                self.chosen = nth;
            }
            if nth == self.chosen || response.hovered() || response.has_focus() {
                ui.painter().rect_filled(
                    rect,
                    6.0,
                    look.palette.accent.faded(if nth == self.chosen { 0.14 } else { 0.06 }),
                );
            }
            cells(
                ui,
                rect,
                [&class.name, &class.solved.to_string(), &best, &typical],
                regular(14.0),
                look.palette.ink.into(),
            );
        }
    }
}

fn total(ui: &Ui, look: Look<'_>, rect: Rect, name: &str, count: usize) {
    let (painter, palette) = (ui.painter(), look.palette);
    let response = ui.interact(rect, ui.make_persistent_id(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {count}")));
    widgets::paint_card(ui, look, rect);
    painter.text(
        rect.center() - vec2(0.0, 10.0),
        Align2::CENTER_CENTER,
        count,
        bold(28.0),
        palette.ink.into(),
    );
    painter.text(
        rect.center() + vec2(0.0, 20.0),
        Align2::CENTER_CENTER,
        name,
        regular(13.0),
        palette.soft_ink.into(),
    );
}

/// A name, and three figures at the right.
fn cells(ui: &Ui, row: Rect, [name, figures @ ..]: [&str; 4], font: egui::FontId, ink: egui::Color32) {
    let painter = ui.painter();
    let row = row.shrink2(vec2(8.0, 0.0));
    let column = (row.width() * 0.17).min(130.0);
    let galley = bidi::line(painter, name, font.clone(), row.width() - 3.0 * column);
    paint::text_from(painter, row.left_center(), galley, ink);
    for (nth, figure) in figures.into_iter().rev().enumerate() {
        painter.text(
            row.right_center() - vec2(nth as f32 * column, 0.0),
            Align2::RIGHT_CENTER,
            figure,
            font.clone(),
            ink,
        );
    }
}

/// A bar for each game, with its time above it and its day below.
fn chart(ui: &mut Ui, look: Look<'_>, class: &Class) {
    const BAR_PITCH: f32 = 48.0;
    const LABEL_HEIGHT: f32 = 18.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), CHART_HEIGHT), Sense::hover());
    let count = MOST_CHARTED.min((rect.width() / BAR_PITCH) as usize);
    let times = &class.times[class.times.len().saturating_sub(count)..];
    let spoken = || times.iter().map(|&(_, seconds)| clock(seconds)).collect::<Vec<_>>().join(", ");
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("Chart of times: {}", spoken())));
    let palette = look.palette;
    let bars = rect.shrink2(vec2(0.0, LABEL_HEIGHT));
    let longest = times.iter().map(|&(_, seconds)| seconds).max().unwrap_or(1);
    ui.painter().hline(rect.x_range(), bars.bottom(), Stroke::new(1.0, palette.rule));
    for (nth, &(day, seconds)) in times.iter().enumerate() {
        let x = bars.left() + (nth as f32 + 0.5) * BAR_PITCH;
        let top = bars.bottom() - (bars.height() * seconds as f32 / longest as f32).max(2.0);
        let (fill, font) = if class.best == Some(seconds) {
            (DONE, bold(11.5))
        } else {
            (palette.accent.into(), regular(11.5))
        };
        ui.painter().rect_filled(Rect::from_x_y_ranges(x - 14.0..=x + 14.0, top..=bars.bottom()), 4.0, fill);
        ui.painter().text(
            pos2(x, top - 3.0),
            Align2::CENTER_BOTTOM,
            clock(seconds),
            font,
            palette.ink.into(),
        );
        ui.painter().text(
            pos2(x, rect.bottom()),
            Align2::CENTER_BOTTOM,
            day.format("%-d %b"),
            regular(11.5),
            palette.soft_ink.into(),
        );
    }
}
