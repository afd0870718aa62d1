//! My puzzles.

use chrono::{Datelike, Local, TimeZone};
use egui::{
    Align, Button, Layout, Margin, Rect, RichText, Role, Sense, Stroke, StrokeKind, TextEdit, Ui, UiBuilder,
    WidgetInfo, vec2,
};

use super::art;
use super::cards::Headway;
use crate::gui::request::{Dialog, Request, Shelving};
use crate::gui::theme::{Look, bold, regular};
use crate::gui::{bidi, icons, widgets};
use crate::model::text::{counted, quoted};
use crate::store::history::{History, Key};
use crate::store::library::{Card, DocumentId, Listing};

const ROW_HEIGHT: f32 = 80.0;
const ROW_PITCH: f32 = ROW_HEIGHT + 8.0;

pub struct Library {
    pub listings: Vec<Listing>,
    query: String,
    shows_deleted: bool,
    /// The puzzle that was deleted a moment ago, and its name.
    just_deleted: Option<(DocumentId, String)>,
}

impl Library {
    pub fn new(listings: Vec<Listing>) -> Self {
        Self { listings, query: String::new(), shows_deleted: false, just_deleted: None }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>, history: &History, requests: &mut Vec<Request>) {
        ui.add_space(look.margin().into());
        self.search_bar(ui, requests);
        let query = self.query.to_lowercase();
        let is_shown =
            |listing: &&Listing| listing.is_deleted == self.shows_deleted && matches(&listing.card, &query);
        let shown: Vec<&Listing> = self.listings.iter().filter(is_shown).collect();
        if shown.is_empty() {
            let why = if query.is_empty() {
                "Every puzzle that you make is kept here."
            } else {
                "No puzzle matches."
            };
            ui.add_space(60.0);
            ui.vertical_centered(|ui| ui.label(RichText::new(why).size(16.0).weak()));
        }
        let (_, all) = ui.allocate_space(vec2(ui.available_width(), shown.len() as f32 * ROW_PITCH));
        // One row beyond the view on each side is drawn too, so that Tab can reach it.
        let near_view = ui.clip_rect().expand(ROW_PITCH);
        for (nth, listing) in shown.into_iter().enumerate() {
            let rect = Rect::from_min_size(
                all.min + vec2(0.0, nth as f32 * ROW_PITCH),
                vec2(all.width(), ROW_HEIGHT),
            );
            if !rect.intersects(near_view) {
                continue;
            }
            let Some(request) = row(ui, look, rect, listing, history) else { continue };
            self.just_deleted = matches!(request, Request::Library(_, Shelving::Delete))
                .then(|| (listing.id.clone(), listing.card.name()));
            requests.push(request);
        }
    }

    fn search_bar(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let deleted = self.listings.iter().filter(|listing| listing.is_deleted).count();
        self.shows_deleted &= deleted > 0;
        widgets::button_row(ui, |ui| {
            if deleted > 0 {
                let switch = Button::new(format!("Deleted ({deleted})")).selected(self.shows_deleted);
                self.shows_deleted ^= ui.add(switch).clicked();
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let search = TextEdit::singleline(&mut self.query).hint_text("Search titles and words");
                let width = ui.available_width().min(340.0);
                widgets::name(
                    &ui.add(search.margin(Margin::symmetric(10, 7)).desired_width(width)),
                    "Search my puzzles",
                );
            });
        });
        let Some((id, name)) = self.just_deleted.clone() else { return };
        ui.horizontal_wrapped(|ui| {
            widgets::announce(
                &ui.label(bidi::quotations_in_order(&format!("{} is deleted.", quoted(&name)))),
            );
            if ui.button("Bring it back").clicked() {
                requests.push(Request::Library(id, Shelving::BringBack));
                self.just_deleted = None;
            }
        });
    }
}

/// `query` is in lower case.
fn matches(card: &Card, query: &str) -> bool {
    let texts = || [card.title.as_str(), kind(card)].into_iter().chain(card.words.iter().map(String::as_str));
    query.split_whitespace().all(|wanted| texts().any(|text| text.to_lowercase().contains(wanted)))
}

fn kind(card: &Card) -> &'static str {
    match card.puzzle_count {
        Some(_) => "Book",
        None if card.is_crossword => "Crossword",
        None => "Word search",
    }
}

fn about(card: &Card) -> String {
    let changed = Local.timestamp_millis_opt(card.changed).single().unwrap_or_default();
    let now = Local::now();
    let when = match changed {
        _ if changed.date_naive() == now.date_naive() => "today, %H:%M",
        _ if changed.year() == now.year() => "%-d %B",
        _ => "%-d %B %Y",
    };
    if let Some(count) = card.puzzle_count {
        return format!("Book · {} · {}", counted(count, "puzzle"), changed.format(when));
    }
    let size = card.size.map_or("unfinished".into(), |(rows, cols)| format!("{rows} × {cols}"));
    format!("{} · {} · {size} · {}", kind(card), counted(card.word_count, "word"), changed.format(when))
}

/// Clicking the row edits its puzzle.
fn row(ui: &mut Ui, look: Look<'_>, rect: Rect, listing: &Listing, history: &History) -> Option<Request> {
    let palette = look.palette;
    let name = listing.card.name();
    let key = listing.id.to_string();
    let sense = if listing.is_deleted { Sense::hover() } else { Sense::CLICK };
    let whole = ui.interact(rect, ui.make_persistent_id(&key), sense);
    let headway = Headway::from(history.status(&Key::Fingerprint(listing.card.puzzle.clone())));
    let standing = if listing.card.level.is_empty() {
        String::new()
    } else {
        format!("{} · {}", listing.card.level, headway.words())
    };
    whole.widget_info(|| {
        WidgetInfo::labeled(Role::ListItem, true, format!("{name}: {}. {standing}", about(&listing.card)))
    });
    let edge = if whole.hovered() && !listing.is_deleted { palette.accent } else { palette.rule };
    ui.painter().rect(rect, widgets::CARD_RADIUS, palette.card, Stroke::new(1.0, edge), StrokeKind::Inside);
    let emblem = Rect::from_center_size(rect.left_center() + vec2(34.0, 0.0), vec2(44.0, 44.0));
    icons::emblem(ui.painter(), emblem, art::colour_of(&key), listing.card.is_crossword);

    let inside = UiBuilder::new().id_salt(&key).max_rect(rect.shrink(14.0));
    let mut inside = ui.new_child(inside.layout(Layout::right_to_left(Align::Center)));
    let request = buttons(&mut inside, look, listing, &name);
    let room = inside.available_width() - 54.0;
    for (text, font, ink, y) in [
        (name, bold(15.0), palette.ink, -7.0),
        (about(&listing.card), regular(13.0), palette.soft_ink, 14.0),
        (standing, regular(13.0), palette.ink, 33.0),
    ] {
        ui.painter().galley(
            emblem.right_top() + vec2(12.0, y),
            bidi::line(ui.painter(), &text, font, room),
            ink.into(),
        );
    }
    request.or(whole.clicked().then(|| Request::Library(listing.id.clone(), Shelving::Edit)))
}

/// From the right.
fn buttons(ui: &mut Ui, look: Look<'_>, listing: &Listing, name: &str) -> Option<Request> {
    let asking = |shelving| Request::Library(listing.id.clone(), shelving);
    let button = |ui: &mut Ui, verb: &str, enabled: bool| {
        let response = ui.add_enabled(enabled, Button::new(verb));
        widgets::name(&response, &format!("{verb} {name}"));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response
    };
    if listing.is_deleted {
        return button(ui, "Bring back", true).clicked().then(|| asking(Shelving::BringBack));
    }
    let can_play = listing.card.size.is_some();
    let is_book = listing.card.puzzle_count.is_some();
    let mut chosen = None;
    egui::Popup::menu(&button(ui, "More", true)).show(|ui| {
        widgets::as_menu(ui);
        if can_play && widgets::menu_item(ui, "Play") {
            chosen = Some(asking(Shelving::Play));
        }
        for (label, request) in [
            ("Edit", asking(Shelving::Edit)),
            ("Rename…", Request::Show(Dialog::Rename(listing.id.clone(), listing.card.title.clone()))),
            ("Duplicate", asking(Shelving::Duplicate(format!("{name} (copy)")))),
            ("Delete", asking(Shelving::Delete)),
        ] {
            if widgets::menu_item(ui, label) {
                chosen = Some(request);
            }
        }
    });
    if look.is_narrow {
        return chosen;
    }
    if button(ui, "Edit", true).clicked() {
        chosen = Some(asking(Shelving::Edit));
    }
    if (can_play || !is_book) && button(ui, "Play", can_play).clicked() {
        chosen = Some(asking(Shelving::Play));
    }
    chosen
}
