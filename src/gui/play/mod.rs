//! The play screen, for both kinds of puzzle.

mod board;
mod circling;
mod clue_bar;
mod clue_list;
mod finish;
mod status;
mod strip;
mod toolbar;
mod typing;
mod viewport;
mod word_list;

use circling::Circling;
use egui::{Frame, Margin, Ui};
use viewport::Viewport;

use super::command::Command;
use super::request::Request;
use super::theme::{Look, bold};
use super::{bidi, widgets};
use crate::game::{Action, Game, Miss, Outcome, Typing};
use crate::model::{Given, Puzzle, Span};
use crate::store::Sitting;
use crate::store::statistics::Verdict;

/// A longer gap between frames means that the computer slept.
const LONGEST_FRAME_SECONDS: f64 = 5.0;
/// A lower side panel has only the finish.
const ROOM_FOR_FINISH_AND_LIST: f32 = 600.0;
/// The clock is drawn this long after each second, so that it has surely turned.
const TICK_DELAY_MILLIS: u64 = 5;
const ZOOM_STEP: f32 = 1.25;
/// A list of more words gets a wider panel.
const MOST_WORDS_IN_SLIM_PANEL: usize = 20;
/// A title of more letters is set smaller.
const LONGEST_LARGE_TITLE: usize = 36;

pub struct Play {
    pub game: Game,
    pub sitting: Sitting,
    pub paused: bool,
    /// The clock waits for the first touch, so that a window nobody uses draws nothing.
    begun: bool,
    last_tick: Option<f64>,
    viewport: Viewport,
    circling: Circling,
    /// The word that the next hint is for.
    chosen_word: Option<usize>,
    /// What the clue lists last scrolled to.
    followed: clue_list::AtCursor,
    moment: Moment,
    pub verdict: Verdict,
    /// In a narrow window, the list is in front of the grid.
    shows_list: bool,
    /// The first word in a narrow window's strip.
    strip_start: usize,
}

/// The last thing that happened, and when.
#[derive(Default)]
struct Moment {
    at: f64,
    message: String,
    is_miss: bool,
    /// A selection that is fading away.
    missed: Option<Span>,
    found: bool,
}

impl Play {
    pub fn new(game: Game, sitting: Sitting) -> Self {
        Self {
            game,
            sitting,
            paused: false,
            begun: false,
            last_tick: None,
            viewport: Viewport::default(),
            circling: Circling::default(),
            chosen_word: None,
            followed: clue_list::AtCursor::default(),
            moment: Moment { at: f64::NEG_INFINITY, ..Moment::default() },
            verdict: Verdict::default(),
            shows_list: false,
            strip_start: 0,
        }
    }

    pub fn tell(&mut self, message: String, ctx: &egui::Context) {
        self.moment = Moment { at: ctx.input(|input| input.time), message, ..Moment::default() };
    }

    pub fn perform(&mut self, command: Command) {
        match command {
            Command::Pause => self.paused = !self.paused,
            Command::Pencil => self.game.typing.pencil = !self.game.typing.pencil,
            Command::ZoomIn => self.viewport.zoom(ZOOM_STEP),
            Command::ZoomOut => self.viewport.zoom(1.0 / ZOOM_STEP),
            Command::ZoomToFit => self.viewport.fit(),
            _ => {}
        }
    }

    /// Plays an action, asks for it to be saved, and notes what to say about it.
    pub fn act(&mut self, action: Action, ctx: &egui::Context, requests: &mut Vec<Request>) {
        let action = match (action, self.chosen_word.filter(|&word| !self.game.is_found(word))) {
            (Action::Hint, Some(word)) => Action::HintFor(word),
            (action, _) => action,
        };
        let was_solved = self.game.is_solved();
        let outcome = self.game.apply(action.clone());
        let has_finished = self.game.is_solved() && !was_solved;
        self.begun = true;
        self.paused = false;
        ctx.request_repaint();
        if outcome.is_progress() {
            requests.push(Request::KeepGame);
        }
        if has_finished && action != Action::Undo {
            requests.push(Request::NoteFinish);
            self.viewport = Viewport::default();
            self.shows_list = false;
        }
        self.follow(&action);
        if outcome != Outcome::Unchanged {
            self.tell(self.describe(&action, &outcome), ctx);
            self.moment.is_miss = matches!(outcome, Outcome::Missed(_) | Outcome::FullButWrong);
            self.moment.found = matches!(outcome, Outcome::Found(..)) || has_finished;
            if let (Action::Select(from, to), Outcome::Missed(Miss::NotListed(_) | Miss::AlreadyFound(_))) =
                (action, outcome)
            {
                self.moment.missed = Span::new(from, to);
            }
        }
    }

    /// Brings into view the cell that an action has led to.
    fn follow(&mut self, action: &Action) {
        if matches!(action, Action::Hint | Action::HintFor(_))
            && let Some((span, _)) = self.game.open_hints().last()
        {
            self.viewport.bring_into_view(span.start());
        } else if matches!(action, Action::Move(_)) || self.game.puzzle().as_search().is_none() {
            self.viewport.bring_into_view(self.game.cursor().pos);
        }
    }

    fn describe(&self, action: &Action, outcome: &Outcome) -> String {
        match action {
            _ if self.game.is_solved() && outcome.is_progress() => String::new(),
            Action::Restart => "Restarted. Undo brings your game back.".into(),
            _ => self.game.describe(outcome).unwrap_or_default(),
        }
    }

    /// Runs the clock while the game is in view and has the player's attention.
    pub fn keep_time(&mut self, ctx: &egui::Context, in_view: bool, requests: &mut Vec<Request>) {
        let (now, focused) = ctx.input(|input| (input.time, input.focused));
        let running = in_view && focused && self.begun && !self.paused && !self.game.is_solved();
        if let Some(last) = self.last_tick {
            let millis = ((now - last).clamp(0.0, LONGEST_FRAME_SECONDS) * 1000.0).round() as u64;
            self.game.pass_time(if self.game.is_solved() { 0 } else { millis });
            if !running {
                requests.push(Request::KeepGame);
            }
        }
        self.last_tick = running.then_some(now);
        if running {
            // egui wakes a frame early, which would draw twice for one tick.
            let early = ctx.input(|input| input.predicted_dt);
            let millis = 1000 + TICK_DELAY_MILLIS - self.game.progress().millis % 1000;
            ctx.request_repaint_after_secs(millis as f32 / 1000.0 + early);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look<'_>, active: bool, requests: &mut Vec<Request>) {
        self.game.typing = Typing {
            skip_filled: look.settings.skip_filled,
            skip_full_entries: look.settings.skip_full_entries,
            moves_on: look.settings.moves_on,
            auto_check: look.settings.auto_check,
            strict_accents: look.settings.strict_accents,
            ..self.game.typing
        };
        let is_solved = self.game.is_solved();
        let mut actions = Vec::new();
        self.shows_list &= look.is_narrow && !is_solved;
        let side = Frame::side_top_panel(ui.style()).inner_margin(Margin::same(look.margin() + 2));
        if is_solved || !look.is_narrow {
            let panel =
                egui::Panel::left("side").frame(side).resizable(false).exact_size(self.side_width(ui, look));
            panel.show(ui, |ui| self.side_panel(ui, look, &mut actions, requests));
        }
        let desk =
            Frame::new().fill(look.palette.desk.into()).inner_margin(Margin::symmetric(look.margin(), 0));
        egui::CentralPanel::no_frame().frame(desk).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            widgets::bare(egui::Panel::top("toolbar"))
                .exact_size(look.bar_height())
                .show(ui, |ui| self.toolbar(ui, look, requests));
            if self.shows_list {
                self.side_panel(ui, look, &mut actions, requests);
            } else {
                actions.extend(self.clue_bar(ui, look));
                let height = self.status_height(look);
                widgets::bare(egui::Panel::bottom("status"))
                    .exact_size(height)
                    .show(ui, |ui| self.status(ui, look, requests));
            }
            self.shows_list &= actions.is_empty();
            for action in actions {
                self.act(action, ui.ctx(), requests);
            }
            if !self.shows_list {
                self.board(ui, look, active, requests);
            }
        });
    }

    fn side_width(&self, ui: &Ui, look: Look<'_>) -> f32 {
        let is_wordy = self.game.puzzle().as_search().is_none_or(|search| {
            search.words().len() > MOST_WORDS_IN_SLIM_PANEL
                || self.game.puzzle().briefing().given == Given::Clues
        });
        let most = ui.available_width() * if look.is_narrow { 0.44 } else { 0.36 };
        most.min(if is_wordy { 340.0 } else { 280.0 })
    }

    fn side_panel(
        &mut self,
        ui: &mut Ui,
        look: Look<'_>,
        actions: &mut Vec<Action>,
        requests: &mut Vec<Request>,
    ) {
        ui.spacing_mut().item_spacing.y = 5.0;
        if self.game.is_solved() && ui.available_height() < ROOM_FOR_FINISH_AND_LIST {
            egui::ScrollArea::vertical()
                .id_salt("finish")
                .auto_shrink(false)
                .show(ui, |ui| self.finish(ui, look, requests));
            return;
        }
        self.about(ui, look);
        if self.game.is_solved() {
            widgets::card(look).show(ui, |ui| self.finish(ui, look, requests));
        } else {
            let (done, all) = self.game.tally();
            widgets::note(ui, self.game.tally_in_words());
            widgets::bar(ui, look, done as f32 / all.max(1) as f32, "Progress");
        }
        ui.add_space(if look.is_short { 0.0 } else { 6.0 });
        match self.game.puzzle() {
            _ if self.paused => {}
            Puzzle::WordSearch(search) => {
                word_list::show(ui, look, &self.game, search, &mut self.chosen_word)
            }
            Puzzle::Crossword(crossword) => {
                actions.extend(clue_list::show(ui, look, &self.game, crossword, &mut self.followed))
            }
        }
    }

    /// The title, credits, instructions and notes.
    fn about(&self, ui: &mut Ui, look: Look<'_>) {
        let title = self.game.puzzle().heading();
        let about = self.game.puzzle().metadata();
        let prose = [&about.author, &about.copyright, &about.briefing.instructions, &about.notes];
        let prose: Vec<&str> =
            prose.into_iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
        let area = egui::ScrollArea::vertical().id_salt("about").min_scrolled_height(20.0);
        area.max_height(if look.is_short { 46.0 } else { 140.0 }).show(ui, |ui| {
            let size = if look.is_short || title.chars().count() > LONGEST_LARGE_TITLE { 17.0 } else { 22.0 };
            bidi::label(ui, title, bold(size), about.is_right_to_left());
            if !prose.is_empty() {
                widgets::note(ui, prose.join("\n"));
            }
        });
    }
}
