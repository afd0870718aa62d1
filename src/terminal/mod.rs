//! The game in a terminal.

pub(crate) mod moves;
mod screen;

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;
use std::time::Instant;

use moves::Move;

use crate::format::Opened;
use crate::game::{Action, Game, Outcome};
use crate::model::Diagnostic;
use crate::model::text::{clock, printable, quoted};
use crate::samples;
use crate::store::{self, Origin, Sitting, Store, files};

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";
const LONGEST_LINE: u64 = 64 << 10;
/// Redirected play of a larger grid is drawn at the start and the end only: its redraws would run to gigabytes.
const MOST_CELLS_REDRAWN: usize = 100 * 100;

/// How found words are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Highlight {
    /// In ANSI colours
    #[value(alias = "colour")]
    Color,
    /// In upper case, on a lower-case grid
    Upper,
}

fn today() -> chrono::NaiveDate {
    chrono::Local::now().date_naive()
}

/// `None` at the end of input.
fn read_line() -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    Ok((length > 0).then(|| printable(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim())))
}

/// Asks until a file opens; `None` if the player gives up.
pub fn ask_for_puzzle(open: impl Fn(&Path) -> Result<Opened, Diagnostic>) -> io::Result<Option<Opened>> {
    let mut out = io::stdout();
    loop {
        let ending = if io::stdin().is_terminal() { " " } else { "\n" };
        write!(out, "Puzzle file (Return for the built-in puzzle):{ending}")?;
        out.flush()?;
        let Some(name) = read_line()? else { return Ok(None) };
        let path = files::typed_path(&name);
        if ["quit", "q"].contains(&name.to_lowercase().as_str()) && !path.exists() {
            return Ok(None);
        }
        let opened = if name.is_empty() { samples::first() } else { open(&path) };
        match opened {
            Ok(opened) => return Ok(Some(opened)),
            Err(problem) => writeln!(out, "  {problem}")?,
        }
    }
}

struct Terminal {
    game: Game,
    highlight: Highlight,
    /// Only a player at a keyboard has games saved.
    saving: Option<(Store, Sitting)>,
    out: anstream::AutoStream<io::Stdout>,
}

pub fn play(opened: Opened, highlight: Option<Highlight>) -> io::Result<()> {
    let colourful = io::stdout().is_terminal()
        && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let (game, saving) = if io::stdin().is_terminal() {
        let mut store = Store::at(store::default_folder());
        let (mut game, sitting) = store.begin(opened.puzzle, opened.progress, Origin::default());
        // A solved game has nothing to show here but its last line, so it is played again.
        if game.is_solved() {
            store.note_finish(&game, &sitting.origin, today());
            game.apply(Action::Restart);
        }
        game.typing.strict_accents = store.settings().strict_accents;
        (game, Some((store, sitting)))
    } else {
        (Game::new(opened.puzzle), None)
    };
    let highlight = highlight.unwrap_or(if colourful { Highlight::Color } else { Highlight::Upper });
    Terminal { game, highlight, saving, out: anstream::AutoStream::always(io::stdout()) }.run()
}

impl Terminal {
    fn run(&mut self) -> io::Result<()> {
        // The first screen is not cleared, so that warnings about the file stay in view.
        writeln!(
            self.out,
            "{}{}",
            screen::draw(&self.game, self.highlight),
            screen::help(self.game.puzzle())
        )?;
        self.save()?;
        while !self.game.is_solved() {
            if self.saving.is_some() {
                write!(self.out, "> ")?;
            }
            self.out.flush()?;
            let asked = Instant::now();
            let line = read_line()?;
            self.game.pass_time(asked.elapsed().as_millis() as u64);
            let Some(line) = line else { break };
            match moves::parse(&line, &self.game) {
                _ if line.is_empty() => {}
                Move::Play(action) => self.play(action)?,
                Move::Missed(miss) => writeln!(self.out, "  {miss}")?,
                Move::Help => writeln!(self.out, "{}", screen::help(self.game.puzzle()))?,
                Move::NotUnderstood => {
                    writeln!(self.out, "  {} is not understood. Type help for the moves.", quoted(&line))?
                }
                Move::Quit => break,
            }
        }
        if self.game.is_solved() {
            self.game.date_finish(today());
        }
        self.save()?;
        self.finish()
    }

    fn play(&mut self, action: Action) -> io::Result<()> {
        let before = self.game.tally();
        let outcome = self.game.apply(action);
        if outcome.is_progress() {
            self.save()?;
        }
        let (rows, cols) = self.game.puzzle().size();
        let is_search = self.game.puzzle().as_search().is_some();
        let changed = outcome.is_progress() && (!is_search || self.game.tally() != before);
        if changed && (self.saving.is_some() || rows * cols <= MOST_CELLS_REDRAWN || self.game.is_solved()) {
            let clear = if io::stdout().is_terminal() { CLEAR_SCREEN } else { "" };
            write!(self.out, "{clear}{}", screen::draw(&self.game, self.highlight))?;
        }
        match self.game.describe(&outcome) {
            Some(message) => writeln!(self.out, "  {message}"),
            None if outcome == Outcome::Unchanged => writeln!(self.out, "  That changes nothing."),
            None => Ok(()),
        }
    }

    fn save(&mut self) -> io::Result<()> {
        let Some((store, sitting)) = &mut self.saving else { return Ok(()) };
        store.save(sitting, &self.game);
        self.tell_problems()
    }

    fn tell_problems(&mut self) -> io::Result<()> {
        let Some((store, _)) = &mut self.saving else { return Ok(()) };
        for problem in store.take_problems() {
            writeln!(io::stderr(), "warning: {problem}")?;
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        if !self.game.is_solved() {
            return writeln!(self.out, "Stopped with {}.", self.game.tally_in_words());
        }
        let time = clock(self.game.seconds());
        let best = self.saving.as_mut().and_then(|(store, sitting)| {
            store.note_finish(&self.game, &sitting.origin, today()).verdict(&self.game, today()).best
        });
        self.tell_problems()?;
        let best =
            best.map(|best| format!(" Your best time at this size is {}.", clock(best))).unwrap_or_default();
        writeln!(self.out, "Solved in {time}, with {} points.{best}", self.game.points())?;
        if let Some(search) = self.game.puzzle().as_search()
            && let Some(message) = search.closing_message()
        {
            let which = if search.is_padded() { "first leftover" } else { "leftover" };
            writeln!(self.out, "The {which} letters spell: {message}")?;
        }
        Ok(())
    }
}
