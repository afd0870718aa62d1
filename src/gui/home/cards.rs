//! A puzzle or a pack as a card, which says how far the player is with it.

use egui::{Color32, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::art::Art;
use crate::gui::theme::{DONE, Look, bold, regular};
use crate::gui::{bidi, icons, paint, widgets};
use crate::model::text::clock;
use crate::store::history::Status;

pub const GAP: f32 = 14.0;
/// Of what is under a card's picture.
const BODY_HEIGHT: f32 = 102.0;
const PICTURE_HEIGHT: f32 = 88.0;
const LEAST_WIDTH: f32 = 215.0;
/// A compact window has an emblem beside the words, in place of a picture above them.
const LEAST_COMPACT_WIDTH: f32 = 290.0;
const EMBLEM_SIDE: f32 = 56.0;
const PADDING: f32 = 13.0;

pub struct Card<'a> {
    /// What screen readers and tests call it.
    pub name: String,
    pub title: &'a str,
    pub level: &'a str,
    pub about: String,
    pub art: Option<&'a Art>,
    pub headway: Headway,
}

/// How far the player is.
pub enum Headway {
    Waiting,
    /// From 0 to 1.
    Under(f32, String),
    Done(String),
}

impl Headway {
    pub fn words(&self) -> &str {
        match self {
            Self::Waiting => "Not started",
            Self::Under(_, words) | Self::Done(words) => words,
        }
    }
}

impl From<Status<'_>> for Headway {
    fn from(status: Status<'_>) -> Self {
        match status {
            Status::Fresh => Self::Waiting,
            Status::Started(game) => {
                Self::Under(game.share, format!("{} · {}", game.tally, clock(game.seconds)))
            }
            Status::Solved(seconds) => Self::Done(format!("Solved in {}", clock(seconds))),
            Status::Shown => Self::Under(1.0, "Solution shown".into()),
        }
    }
}

pub fn heading(ui: &mut Ui, look: Look<'_>, text: &str) {
    ui.add_space(look.margin().into());
    ui.label(RichText::new(text).font(bold(17.0)));
}

/// Room for so many things of one height, in rows of `across`.
pub fn places(ui: &mut Ui, count: usize, across: usize, height: f32) -> Vec<Rect> {
    let pitch = vec2((ui.available_width() + GAP) / across as f32, height + GAP);
    let (_, all) =
        ui.allocate_space(vec2(ui.available_width(), count.div_ceil(across) as f32 * pitch.y - GAP));
    let corner = |nth: usize| (all.min + vec2((nth % across) as f32, (nth / across) as f32) * pitch).round();
    (0..count).map(|nth| Rect::from_min_size(corner(nth), (pitch - Vec2::splat(GAP)).floor())).collect()
}

/// Cards in rows. Returns the one that was pressed.
pub fn shelf<'a>(ui: &mut Ui, look: Look<'_>, cards: impl Iterator<Item = Card<'a>>) -> Option<usize> {
    let cards: Vec<Card<'_>> = cards.collect();
    let has_pictures = !look.is_compact() && cards.first()?.art.is_some();
    let (least, height) = if has_pictures {
        (LEAST_WIDTH, BODY_HEIGHT + PICTURE_HEIGHT)
    } else {
        (LEAST_COMPACT_WIDTH, BODY_HEIGHT)
    };
    let across = (((ui.available_width() + GAP) / (least + GAP)) as usize).max(1);
    let places = places(ui, cards.len(), across, height);
    show_all(ui, look, cards, &places)
}

/// Each card in its place. Returns the one that was pressed.
pub fn show_all<'a>(
    ui: &mut Ui,
    look: Look<'_>,
    cards: impl IntoIterator<Item = Card<'a>>,
    places: &[Rect],
) -> Option<usize> {
    let mut pressed = None;
    for (nth, (card, &rect)) in cards.into_iter().zip(places).enumerate() {
        if card.show(ui, look, rect) {
            pressed = Some(nth);
        }
    }
    pressed
}

impl Card<'_> {
    /// Any height beyond its words goes to its picture. Returns whether it was pressed.
    fn show(&self, ui: &mut Ui, look: Look<'_>, rect: Rect) -> bool {
        let id = ui.make_persistent_id((
            &self.name,
            rect.left() as i32,
            (rect.top() - ui.min_rect().top()) as i32,
        ));
        let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
        let spoken = || format!("{}: {}, {}, {}", self.name, self.level, self.about, self.headway.words());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spoken()));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if !ui.is_rect_visible(rect) {
            return response.clicked();
        }
        let painter = ui.painter();
        let (picture, body) = rect.split_top_bottom_at_y(rect.bottom() - BODY_HEIGHT);
        widgets::paint_card(ui, look, rect);
        let mut room = body.shrink(PADDING);
        match self.art {
            Some(art) if picture.height() > 1.0 => art.paint(painter, picture),
            Some(art) => {
                let centre = room.left_center() + vec2(EMBLEM_SIDE / 2.0, 0.0);
                art.paint_emblem(painter, Rect::from_center_size(centre, Vec2::splat(EMBLEM_SIDE)));
                room.min.x += EMBLEM_SIDE + PADDING;
            }
            None => {}
        }
        if response.hovered() || response.has_focus() {
            let ring = Stroke::new(2.0, look.palette.accent);
            painter.rect_stroke(rect, widgets::CARD_RADIUS, ring, StrokeKind::Outside);
        }
        self.words(ui, look, room);
        self.foot(ui, look, room.with_min_y(room.bottom() - 30.0));
        response.clicked()
    }

    fn words(&self, ui: &Ui, look: Look<'_>, room: Rect) {
        let (painter, palette) = (ui.painter(), look.palette);
        painter.galley(
            room.min,
            bidi::line(painter, self.title, bold(15.5), room.width()),
            palette.ink.into(),
        );
        let about = [self.level, &self.about]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · ");
        painter.galley(
            room.min + vec2(0.0, 21.0),
            bidi::line(painter, &about, regular(13.0), room.width()),
            palette.soft_ink.into(),
        );
    }

    /// How far the player is.
    fn foot(&self, ui: &Ui, look: Look<'_>, foot: Rect) {
        let (painter, palette) = (ui.painter(), look.palette);
        let words =
            |indent: f32| bidi::line(painter, self.headway.words(), regular(13.5), foot.width() - indent);
        match self.headway {
            Headway::Waiting => {
                painter.rect_filled(foot, 7.0, palette.accent.faded(0.13));
                painter.text(
                    foot.center(),
                    egui::Align2::CENTER_CENTER,
                    "Play",
                    bold(14.0),
                    palette.accent.into(),
                );
            }
            Headway::Under(share, _) => {
                painter.galley(foot.min + vec2(0.0, 2.0), words(0.0), palette.ink.into());
                widgets::paint_bar(ui, look, foot.with_min_y(foot.bottom() - 6.0), share);
            }
            Headway::Done(_) => {
                let centre = foot.left_center() + vec2(10.0, 0.0);
                painter.circle_filled(centre, 10.0, DONE);
                icons::tick(painter, centre, Color32::WHITE);
                paint::text_from(painter, centre + vec2(17.0, 0.0), words(27.0), palette.ink);
            }
        }
    }
}
