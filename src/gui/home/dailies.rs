//! One day's puzzles, beside a calendar of the others.

use chrono::{Datelike, Months, NaiveDate};
use egui::{Align2, Color32, Rect, RichText, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::art::Art;
use super::cards::{self, Card};
use crate::generate::presets::Daily;
use crate::generate::slot::Slot;
use crate::gui::request::Request;
use crate::gui::theme::{DONE, Look, bold, regular};
use crate::gui::widgets;
use crate::lexicon::Theme;
use crate::model::text::{LONG_DATE, counted};
use crate::store::history::{History, Key, Status};

const HEIGHT: f32 = 246.0;
/// The least width for the three puzzles and the calendar in one row.
const ONE_ROW: f32 = 880.0;
const WIDEST_CALENDAR: f32 = 380.0;
const WEEK: usize = 7;

pub struct Dailies {
    today: NaiveDate,
    day: NaiveDate,
    /// The first of the month that the calendar shows.
    month: NaiveDate,
    theme: &'static str,
    arts: [Art; 3],
}

impl Dailies {
    pub fn new(day: NaiveDate, today: NaiveDate) -> Self {
        let theme = Daily::Search.recipe(day).theme();
        let search = Art::search(0, &theme.map(Theme::words).unwrap_or_default());
        Self {
            today,
            day,
            month: day.with_day(1).unwrap_or(day),
            theme: theme.map_or("", Theme::title),
            arts: [search, Art::crossword(1, Daily::Mini.side()), Art::crossword(2, Daily::Crossword.side())],
        }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>, history: &History) -> Option<Request> {
        if look.today != self.today {
            *self = Self::new(look.today, look.today);
        }
        let mut day = self.heading(ui, look, history);
        let slots = Daily::ALL.map(|daily| Slot::Daily(daily, self.day));
        let cards = Daily::ALL.into_iter().zip(&self.arts).map(|(daily, art)| {
            let size = format!("{0} × {0}", daily.side());
            let (title, level, about) = match daily {
                Daily::Search => ("Word search", "Standard", self.theme.to_owned()),
                Daily::Mini => ("Mini", "Quick", size),
                Daily::Crossword => ("Crossword", "American", size),
            };
            let headway = history.status(&Key::Slot(Slot::Daily(daily, self.day))).into();
            Card { name: daily.name().into(), title, level, about, art: Some(art), headway }
        });
        let (pressed, calendar) = if look.is_compact() {
            let pressed = cards::shelf(ui, look, cards);
            ui.add_space(6.0);
            (pressed, ui.allocate_space(vec2(ui.available_width().min(WIDEST_CALENDAR), HEIGHT)).1)
        } else {
            // The calendar has the place after the cards.
            let count = Daily::ALL.len() + 1;
            let across = if ui.available_width() >= ONE_ROW { count } else { count / 2 };
            let places = cards::places(ui, count, across, HEIGHT);
            let pressed = cards::show_all(ui, look, cards, &places);
            (pressed, places[Daily::ALL.len()])
        };
        day = self.calendar(ui, look, calendar, history).unwrap_or(day);
        if day != self.day {
            *self = Self::new(day, self.today);
            ui.scroll_to_rect(Rect::from_min_size(ui.min_rect().min, Vec2::ZERO), None);
        }
        pressed.map(|nth| Request::PlaySlot(slots[nth]))
    }

    /// Returns the day to show.
    fn heading(&self, ui: &mut Ui, look: Look<'_>, history: &History) -> NaiveDate {
        ui.add_space(look.margin().into());
        let row = ui.horizontal(|ui| {
            let form = if self.day.year() == self.today.year() { "%A %-d %B" } else { LONG_DATE };
            ui.label(RichText::new(self.day.format(form).to_string()).font(bold(17.0)));
            if self.day != self.today {
                return widgets::link(ui, look, "Back to today").clicked();
            }
            let streak = history.records.streak(self.today);
            if streak > 0 {
                streak_badge(ui, streak);
            }
            false
        });
        if row.inner { self.today } else { self.day }
    }

    /// Returns the day that was pressed.
    fn calendar(&mut self, ui: &mut Ui, look: Look<'_>, rect: Rect, history: &History) -> Option<NaiveDate> {
        widgets::paint_card(ui, look, rect);
        let (head, body) = rect.shrink(8.0).split_top_bottom_at_y(rect.top() + 38.0);
        self.month_bar(ui, look, head);
        self.days(ui, look, body, history)
    }

    /// The month's name, between arrows to the others.
    fn month_bar(&mut self, ui: &mut Ui, look: Look<'_>, bar: Rect) {
        const ARROW_WIDTH: f32 = 30.0;
        let name = self.month.format("%B %Y").to_string();
        ui.painter().text(bar.center(), Align2::CENTER_CENTER, name, bold(14.5), look.palette.ink.into());
        let earlier = self.month.checked_sub_months(Months::new(1));
        let later = self.month.checked_add_months(Months::new(1)).filter(|&later| later <= self.today);
        for (name, rect, heading, month) in [
            ("Month before", bar.with_max_x(bar.left() + ARROW_WIDTH), Vec2::LEFT, earlier),
            ("Month after", bar.with_min_x(bar.right() - ARROW_WIDTH), Vec2::RIGHT, later),
        ] {
            if widgets::chevron_button(ui, rect, name, heading, month.is_some()) {
                self.month = month.unwrap_or(self.month);
            }
        }
    }

    /// Returns the one that was pressed.
    fn days(&self, ui: &Ui, look: Look<'_>, body: Rect, history: &History) -> Option<NaiveDate> {
        let palette = look.palette;
        let lead = self.month.weekday().num_days_from_monday() as usize;
        let length = usize::from(self.month.num_days_in_month());
        let (initials, days) = body.split_top_bottom_at_y(body.top() + 22.0);
        let cell = days.size() / vec2(WEEK as f32, (lead + length).div_ceil(WEEK) as f32);
        for (nth, initial) in "MTWTFSS".chars().enumerate() {
            let at = initials.left_center() + vec2((nth as f32 + 0.5) * cell.x, 0.0);
            ui.painter().text(at, Align2::CENTER_CENTER, initial, regular(12.0), palette.soft_ink.into());
        }
        let mut pressed = None;
        for (place, day) in (lead..).zip(self.month.iter_days().take(length)) {
            let corner = days.min + vec2((place % WEEK) as f32, (place / WEEK) as f32) * cell;
            let rect = Rect::from_min_size(corner, cell);
            if self.day_button(ui, look, rect, day, history) {
                pressed = Some(day);
            }
        }
        pressed
    }

    fn day_button(&self, ui: &Ui, look: Look<'_>, rect: Rect, day: NaiveDate, history: &History) -> bool {
        let statuses = Daily::ALL.map(|daily| history.status(&Key::Slot(Slot::Daily(daily, day))));
        let solved = statuses.iter().filter(|status| status.is_solved()).count();
        let palette = look.palette;
        let has_come = day <= self.today;
        let response = ui.interact(
            rect,
            ui.make_persistent_id(day),
            if has_come { Sense::click() } else { Sense::hover() },
        );
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, has_come, format!("{}: {solved} solved", day.format(LONG_DATE)))
        });
        let (fill, ink) = if solved > 0 {
            (DONE, Color32::WHITE)
        } else if statuses.iter().any(|status| !matches!(status, Status::Fresh)) {
            (DONE.gamma_multiply(0.25), palette.ink.into())
        } else {
            (Color32::TRANSPARENT, palette.ink.faded(if has_come { 1.0 } else { 0.4 }).into())
        };
        let radius = (rect.size().min_elem() / 2.0 - 3.0).min(14.0);
        ui.painter().circle_filled(rect.center(), radius, fill);
        if day == self.day || has_come && (response.hovered() || response.has_focus()) {
            ui.painter().circle_stroke(rect.center(), radius + 1.0, Stroke::new(2.0, palette.accent));
        }
        let font = if day == self.today { bold(12.5) } else { regular(12.5) };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, day.day(), font, ink);
        response.clicked()
    }
}

fn streak_badge(ui: &mut Ui, streak: usize) {
    let words = RichText::new(format!("{} in a row", counted(streak, "day"))).font(bold(12.5));
    let frame = egui::Frame::new().fill(DONE).corner_radius(12).inner_margin(egui::Margin::symmetric(10, 0));
    frame.show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.label(words.color(Color32::WHITE));
    });
}
