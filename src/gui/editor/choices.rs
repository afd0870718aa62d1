//! The right pane: a few choices in sight, and the rest under More.

use egui::{Button, Margin, Ui};

use super::Editor;
use super::typing::Field;
use crate::document::{Edit, SketchEdit};
use crate::generate::{
    CrosswordOptions, Difficulty, Kind, Recipe, SearchOptions, Shape, Source, Style, Symmetry,
};
use crate::gui::command::Command;
use crate::gui::request::{Purpose, Request};
use crate::gui::theme::Look;
use crate::gui::widgets::{self, caption, dropdown, note, number, segments, tick};
use crate::model::limits::MAX_SIDE;
use crate::model::text::{capitalised, counted};
use crate::model::{Direction, Given, Language, Spelling};

const USUAL_SIDES: [usize; 6] = [8, 10, 12, 15, 20, 25];
const DENSE_SIDES: [usize; 6] = [5, 7, 9, 11, 15, 21];
/// Those of a newspaper's themeless 15 × 15.
const OPEN_GRID_ENTRIES: usize = 72;
const MOST_RANDOM_WORDS: usize = 2000;
const ENTRY_LIMITS: std::ops::RangeInclusive<usize> = 6..=200;

/// What to do if the words do not leave exactly the hidden answer over.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slack {
    Refuse,
    Pad,
    TopUp,
}

#[derive(Clone, PartialEq, Eq)]
enum Outline {
    Rectangle,
    Named(&'static str),
    /// The silhouette that it has now.
    Own,
    Picture,
}

/// Shows a copy of one choice, and asks for it to be stored if the user changes it.
fn choice<T: Clone + PartialEq + Send + 'static>(
    requests: &mut Vec<Request>,
    value: &T,
    show: impl FnOnce(&mut T),
    store: impl FnOnce(&mut Recipe, T) + Send + 'static,
) {
    let mut shown = value.clone();
    show(&mut shown);
    if shown != *value {
        requests.push(Request::choose(|recipe| store(recipe, shown)));
    }
}

/// The click that made `changed` of `shown` may also have entered a hidden answer, which neither knows of.
fn store_kind(recipe: &mut Recipe, shown: &Kind, mut changed: Kind) {
    if let (Kind::Search(stored), Kind::Search(shown), Kind::Search(changed)) =
        (&recipe.kind, shown, &mut changed)
        && changed.theme_message == shown.theme_message
    {
        changed.message.clone_from(&stored.message);
        changed.theme_message = stored.theme_message;
    }
    recipe.kind = changed;
}

impl Editor {
    pub(super) fn choices(&mut self, ui: &mut Ui, look: Look<'_>, requests: &mut Vec<Request>) {
        egui::ScrollArea::vertical().id_salt("choices").auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - 4.0);
            ui.spacing_mut().item_spacing.y = 6.0;
            let kind = self.document.recipe().kind.clone();
            let mut is_search = matches!(kind, Kind::Search(_));
            caption(ui, "Kind");
            segments(ui, look, &mut is_search, &[(true, "Word search"), (false, "Crossword")]);
            if is_search != matches!(kind, Kind::Search(_)) {
                requests.push(Request::Edit(Edit::SwitchKind));
            }
            let mut changed = kind.clone();
            match &mut changed {
                Kind::Search(options) => self.search_choices(ui, look, options, requests),
                Kind::Crossword(options) => self.crossword_choices(ui, look, options, requests),
            }
            if changed != kind {
                requests.push(Request::choose(move |recipe| store_kind(recipe, &kind, changed)));
            }
            if self.shows_more {
                more(ui, self.document.recipe(), requests);
            }
        });
    }

    fn search_choices(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        options: &mut SearchOptions,
        requests: &mut Vec<Request>,
    ) {
        let mut difficulty = options.difficulty;
        caption(ui, "Difficulty");
        dropdown(
            ui,
            "Difficulty",
            &mut difficulty,
            Difficulty::ALL.map(|level| (level, level.name().to_owned())),
        );
        if difficulty != options.difficulty {
            requests.push(Request::Edit(Edit::Difficulty(difficulty)));
        }
        let about = if options.directions.is_empty() {
            meaning(difficulty)
        } else {
            "In the directions that you chose."
        };
        note(ui, about);
        self.size_and_language(ui, requests);
        let show = |given: &mut Given| widgets::given(ui, given);
        let briefing = &self.document.recipe().briefing;
        choice(requests, &briefing.given, show, |recipe, given| recipe.briefing.given = given);
        self.hidden_answer(ui, look, options);
        shape(ui, options, requests);
        if self.more_switch(ui, look) {
            directions(ui, options, self.document.recipe().is_right_to_left());
            if options.message.is_none() {
                tick(ui, &mut options.top_up, "Add words to fill the grid");
            }
            tick(ui, &mut options.connected, "All words hang together");
        }
    }

    fn hidden_answer(&mut self, ui: &mut Ui, look: Look<'_>, options: &mut SearchOptions) {
        let label = caption(ui, "Hidden answer");
        let stored = ("", options.message.as_deref().unwrap_or_default());
        let field = self.typing.field(ui, Field::Answer, stored, |edit| {
            edit.hint_text("What the leftover letters spell")
                .margin(Margin::symmetric(8, 6))
                .desired_width(f32::INFINITY)
        });
        field.labelled_by(label.id);
        let has_theme = matches!(self.document.recipe().origin(), Source::Theme(_));
        if has_theme && tick(ui, &mut options.theme_message, "Use one of the theme's").changed() {
            options.message = None;
        }
        if options.message.is_none() {
            return;
        }
        let now = match (options.top_up, options.pad) {
            (true, _) => Slack::TopUp,
            (_, true) => Slack::Pad,
            _ => Slack::Refuse,
        };
        let mut slack = now;
        segments(
            ui,
            look,
            &mut slack,
            &[(Slack::Refuse, "Exact"), (Slack::Pad, "Pad"), (Slack::TopUp, "Add words")],
        );
        note(
            ui,
            match slack {
                Slack::Refuse => "Your words leave just the answer over.",
                Slack::Pad => "Other letters may follow the answer.",
                Slack::TopUp => "Dictionary words use up the rest.",
            },
        );
        if slack != now {
            (options.pad, options.top_up) = (slack == Slack::Pad, slack == Slack::TopUp);
        }
    }

    fn crossword_choices(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        options: &mut CrosswordOptions,
        requests: &mut Vec<Request>,
    ) {
        caption(ui, "Style");
        segments(ui, look, &mut options.style, &Style::ALL.map(|style| (style, style.name())));
        note(
            ui,
            if options.is_dense() {
                "A full grid, with your words as its long entries."
            } else {
                "Your words, crossing where they can."
            },
        );
        self.size_and_language(ui, requests);
        ui.add_space(4.0);
        if ui.add_enabled(self.has_crossword(), Button::new("Work on this grid by hand")).clicked() {
            requests.push(Request::Command(Command::SetGrid));
        }
        if ui.button("Start from an empty grid").clicked() {
            requests.push(Request::Sketch(SketchEdit::Begin(false)));
        }
        if !self.more_switch(ui, look) {
            return;
        }
        symmetry(ui, look, options);
        if options.is_dense() {
            let mut is_limited = options.max_entries.is_some();
            tick(ui, &mut is_limited, "Limit the entries");
            if is_limited {
                number(ui, "At most", options.max_entries.get_or_insert(OPEN_GRID_ENTRIES), ENTRY_LIMITS);
            } else {
                options.max_entries = None;
            }
            vocabulary(ui, self.document.recipe(), options, requests);
        } else {
            tick(ui, &mut options.partners, "Add words that join them");
        }
        if stops_using(ui, options.pattern.is_some(), "my own pattern", Purpose::Pattern, requests) {
            options.pattern = None;
        }
    }

    fn size_and_language(&self, ui: &mut Ui, requests: &mut Vec<Request>) {
        let recipe = self.document.recipe();
        let actual = self.document.latest_grid().map(|puzzle| puzzle.size());
        choice(
            requests,
            &recipe.size,
            |size| self::size(ui, size, actual, recipe.is_dense()),
            |recipe, size| recipe.size = size,
        );
        let show = |language: &mut Option<Language>| widgets::language(ui, language);
        choice(requests, &recipe.language, show, |recipe, language| recipe.language = language);
        if recipe.language.is_none() && recipe.words().iter().any(|word| !word.text().is_ascii()) {
            note(ui, "Instructions are in English until this is set.");
        }
        let spelling = Spelling { drop_articles: true, ..recipe.spelling() };
        if recipe.drop_articles || recipe.words().iter().any(|word| spelling.article_length(word.text()) > 0)
        {
            let show = |is_on: &mut bool| _ = tick(ui, is_on, "Keep articles out of the grid");
            choice(requests, &recipe.drop_articles, show, |recipe, is_on| recipe.drop_articles = is_on);
        }
    }

    /// Returns whether the rest are shown.
    fn more_switch(&mut self, ui: &mut Ui, look: Look<'_>) -> bool {
        ui.add_space(6.0);
        let name = if self.shows_more { "Fewer choices" } else { "More choices" };
        if widgets::link(ui, look, name).clicked() {
            self.shows_more = !self.shows_more;
        }
        self.shows_more
    }
}

fn meaning(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Beginner => "Across and down, with no shared letters.",
        Difficulty::Easy => "Across, down and diagonally forwards.",
        Difficulty::Standard => "All eight directions.",
        Difficulty::Expert => "Heavy crossing, and near misses to mislead.",
    }
}

fn size(ui: &mut Ui, size: &mut Option<(usize, usize)>, actual: Option<(usize, usize)>, is_dense: bool) {
    let in_words = |(rows, cols)| format!("{rows} × {cols}");
    let chosen = match actual {
        Some(actual) if size.is_none() => in_words(actual) + ", chosen to fit",
        _ => "Chosen to fit".into(),
    };
    let (sides, range) =
        if is_dense { (DENSE_SIDES, DENSE_SIDES[0]..=DENSE_SIDES[5]) } else { (USUAL_SIDES, 2..=MAX_SIDE) };
    let mut sizes: Vec<_> = sides.into_iter().map(|side| (side, side)).chain(size.or(actual)).collect();
    sizes.sort_unstable();
    sizes.dedup();
    caption(ui, "Size");
    dropdown(
        ui,
        "Size",
        size,
        [(None, chosen)].into_iter().chain(sizes.into_iter().map(|size| (Some(size), in_words(size)))),
    );
    if let Some((rows, cols)) = size {
        number(ui, "Rows", rows, range.clone());
        number(ui, "Columns", cols, range);
    }
}

fn shape(ui: &mut Ui, options: &mut SearchOptions, requests: &mut Vec<Request>) {
    let now = match &options.shape {
        Some(shape) => shape.name().map_or(Outline::Own, Outline::Named),
        None => Outline::Rectangle,
    };
    let mut choices = vec![(Outline::Rectangle, "Rectangle".to_owned())];
    choices.extend(Shape::names().map(|name| (Outline::Named(name), capitalised(name))));
    if now == Outline::Own {
        choices.push((Outline::Own, "My silhouette".into()));
    }
    choices.push((Outline::Picture, "From a picture…".into()));
    let mut outline = now.clone();
    caption(ui, "Shape");
    dropdown(ui, "Shape", &mut outline, choices);
    match outline {
        _ if outline == now => {}
        Outline::Named(name) => options.shape = Shape::named(name).ok(),
        Outline::Picture => requests.push(Request::Pick(Purpose::Silhouette)),
        Outline::Rectangle | Outline::Own => options.shape = None,
    }
}

fn directions(ui: &mut Ui, options: &mut SearchOptions, right_to_left: bool) {
    const GAP: f32 = 3.0;
    caption(ui, "Directions");
    let chosen = options.ways(right_to_left);
    let count = Direction::ALL.len() as f32;
    let width = ((ui.available_width() - (count - 1.0) * GAP) / count).min(32.0);
    ui.horizontal(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (GAP, 0.0);
        for way in Direction::ALL {
            let is_on = chosen.contains(&way);
            let name = capitalised(way.in_words());
            let response = ui.add(Button::new(arrow(way)).selected(is_on).min_size(egui::vec2(width, 28.0)));
            response.widget_info(|| egui::WidgetInfo::selected(egui::Role::CheckBox, true, is_on, &name));
            if response.on_hover_text(&name).clicked() && (!is_on || chosen.len() > 1) {
                let is_wanted =
                    |other: &Direction| if *other == way { !is_on } else { chosen.contains(other) };
                options.directions = Direction::ALL.into_iter().filter(is_wanted).collect();
            }
        }
    });
}

fn arrow(way: Direction) -> &'static str {
    match way {
        Direction::E => "→",
        Direction::S => "↓",
        Direction::SE => "↘",
        Direction::NE => "↗",
        Direction::W => "←",
        Direction::N => "↑",
        Direction::NW => "↖",
        Direction::SW => "↙",
    }
}

/// What both kinds of puzzle have under More.
fn more(ui: &mut Ui, recipe: &Recipe, requests: &mut Vec<Request>) {
    let mut switch = |name: &str, is_on: bool, store: fn(&mut Recipe, bool)| {
        choice(requests, &is_on, |is_on| _ = tick(ui, is_on, name), store);
    };
    switch("Drop accents in the grid", recipe.fold_accents, |recipe, is_on| recipe.fold_accents = is_on);
    switch("Leave out what does not fit", recipe.allow_missing, |recipe, is_on| recipe.allow_missing = is_on);
    match *recipe.origin() {
        Source::Theme(theme) => {
            let count = recipe.pick.unwrap_or(recipe.words().len());
            let most = theme.words().len();
            choice(
                requests,
                &count,
                |count| number(ui, "Theme words", count, 1..=most),
                |recipe, count| recipe.pick = Some(count),
            );
        }
        Source::Random { count, proper_nouns } => {
            let show = |(count, proper_nouns): &mut (usize, bool)| {
                tick(ui, proper_nouns, "Names of places and people too");
                number(ui, "Random words", count, 1..=MOST_RANDOM_WORDS);
            };
            choice(requests, &(count, proper_nouns), show, |recipe, (count, proper_nouns)| {
                recipe.source = Source::Random { count, proper_nouns }
            });
        }
        Source::Words(_) => {}
    }
    let has_own = recipe.dictionary.as_ref().is_some_and(|own| !own.has_preferred());
    if stops_using(ui, has_own, "my own dictionary", Purpose::Dictionary, requests) {
        requests.push(Request::choose(|recipe| recipe.dictionary = None));
    }
    let show = |seed: &mut usize| number(ui, "Seed", seed, 0..=u32::MAX as usize);
    choice(requests, &(recipe.seed as usize), show, |recipe, seed| recipe.seed = seed as u64);
}

/// A button that asks for a file, or once it is in use lets it go. Returns whether it is to go.
fn stops_using(
    ui: &mut Ui,
    is_in_use: bool,
    what: &str,
    purpose: Purpose,
    requests: &mut Vec<Request>,
) -> bool {
    let is_pressed =
        ui.button(if is_in_use { format!("Stop using {what}") } else { format!("Use {what}…") }).clicked();
    if is_pressed && !is_in_use {
        requests.push(Request::Pick(purpose));
    }
    is_pressed && is_in_use
}

pub(super) fn symmetry(ui: &mut Ui, look: Look<'_>, options: &mut CrosswordOptions) {
    caption(ui, "Symmetry");
    let mut symmetry = options.outline();
    segments(
        ui,
        look,
        &mut symmetry,
        &[(Symmetry::None, "None"), (Symmetry::Rotational, "Rotational"), (Symmetry::Mirror, "Mirror")],
    );
    if symmetry != options.outline() {
        options.symmetry = Some(symmetry);
    }
}

/// What a dense grid is filled from.
pub(super) fn vocabulary(
    ui: &mut Ui,
    recipe: &Recipe,
    options: &mut CrosswordOptions,
    requests: &mut Vec<Request>,
) {
    let mut floor = options.min_score.into();
    number(ui, "Lowest score", &mut floor, 0..=100);
    options.min_score = floor as u8;
    let has_extra = recipe.dictionary.as_ref().is_some_and(|dictionary| dictionary.has_preferred());
    if stops_using(ui, has_extra, "my own words too", Purpose::ExtraWords, requests) {
        requests.push(Request::choose(|recipe| recipe.dictionary = None));
    }
    if !recipe.banned.is_empty()
        && ui.button(format!("Allow {} again", counted(recipe.banned.len(), "banned word"))).clicked()
    {
        requests.push(Request::choose(|recipe| recipe.banned.clear()));
    }
}
