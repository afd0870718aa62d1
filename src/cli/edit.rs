//! `wordloom edit`.

use std::io::{self, Write};

use clap::ArgMatches;

use super::args::EditArguments;
use super::input;
use super::output::{self, Matter};
use super::report::{Failure, report};
use super::values::Size;
use crate::book::{Book, BookEdit, Part};
use crate::document::{Document, Edit};
use crate::format::Opened;
use crate::game::Game;
use crate::generate::{Kind, Recipe, fresh_seed};
use crate::model::text::{counted, quoted};
use crate::model::{Control, Diagnostic, Puzzle, Word};

pub fn run(arguments: &EditArguments, matches: &ArgMatches) -> Result<(), Failure> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let book = input::book(&arguments.file)?;
    let input_is_book = book.is_some();
    let matter = match (book, arguments.puzzle) {
        (Some(book), number) => edit_book(book, number, arguments, matches, seed)?,
        (None, None) => edit_puzzle(arguments, matches, seed)?,
        (None, Some(_)) => {
            return Err(Diagnostic::error("--puzzle is for books, and this is not one.").into());
        }
    };
    let mut inputs = Vec::from_iter(arguments.dictionary.as_deref());
    if !arguments.output.may_replace(&arguments.file, input_is_book) {
        inputs.push(&arguments.file);
    }
    output::write(matter, &arguments.output, &arguments.pages, &inputs)?;
    if arguments.seed.is_none() && (arguments.shuffle || !arguments.difficulty.is_empty()) {
        _ = writeln!(io::stderr(), "--seed {seed} makes this again.");
    }
    Ok(())
}

fn edit_book(
    mut book: Book,
    number: Option<usize>,
    arguments: &EditArguments,
    matches: &ArgMatches,
    seed: u64,
) -> Result<Matter, Failure> {
    let puzzle_numbered = |number| {
        let place = book.place_of(number)?;
        Some((place, book.parts()[place].document()?.clone()))
    };
    let Some((place, mut document)) = number.and_then(puzzle_numbered) else {
        let message = format!("This is a book of {}.", counted(book.documents().count(), "puzzle"));
        let hint = match number {
            Some(number) => format!("There is no puzzle {number}."),
            None => "Say which to change with --puzzle. For the book's own details, use `wordloom export`."
                .to_owned(),
        };
        return Err(Diagnostic::error(message).with_hint(hint).into());
    };
    change(&mut document, arguments, matches, seed)?;
    book.apply(BookEdit::Replace(place, Part::Puzzle(document)));
    Ok(Matter { edited: number.map(|number| number - 1), ..Matter::of_book(&book)? })
}

fn change(
    document: &mut Document,
    arguments: &EditArguments,
    matches: &ArgMatches,
    seed: u64,
) -> Result<Puzzle, Diagnostic> {
    let rules = Edit::Choose(Box::new(rules(arguments, document.recipe())?));
    let warnings = document
        .apply_all([rules].into_iter().chain(changes(arguments, matches, seed)?), &Control::default())?;
    let edited =
        document.puzzle().ok_or_else(|| Diagnostic::error("A puzzle needs at least one word."))?.clone();
    warnings.iter().for_each(report);
    Ok(edited)
}

fn edit_puzzle(arguments: &EditArguments, matches: &ArgMatches, seed: u64) -> Result<Matter, Failure> {
    let Opened { puzzle, progress, .. } = input::open(&arguments.file, &arguments.text)?;
    let edited = change(&mut Document::from(puzzle.clone()), arguments, matches, seed)?;
    let keeps_game = edited.has_same_grid(&puzzle);
    if !keeps_game && !progress.is_untouched() {
        report(&Diagnostic::warning(
            "The grid has changed, so the game that was saved in the file starts again.",
        ));
    }
    let game = if keeps_game { Game::resume(edited, progress) } else { Game::new(edited) };
    Ok(Matter::new(vec![game], arguments.pages.is_book(false, arguments.output.format).then(String::new)))
}

/// The puzzle's recipe with the rules that the user has changed, for the words that it has.
fn rules(arguments: &EditArguments, own: &Recipe) -> Result<Recipe, Diagnostic> {
    let mut recipe = own.clone();
    recipe.size = arguments.size.map_or(recipe.size, |Size(size)| size);
    recipe.allow_missing |= arguments.allow_missing;
    recipe.dictionary = input::dictionary(arguments.dictionary.as_deref())?;
    match &mut recipe.kind {
        Kind::Search(_) if arguments.partners => {
            return Err(Diagnostic::error("--partners is for crosswords."));
        }
        Kind::Search(options) => {
            options.pad |= arguments.pad;
            options.top_up |= arguments.top_up;
            if let Some(message) = &arguments.message {
                options.message = Some(message.trim().to_owned()).filter(|message| !message.is_empty());
                options.theme_message = false;
            }
        }
        Kind::Crossword(_) if arguments.pad || arguments.top_up || arguments.message.is_some() => {
            return Err(Diagnostic::error("--message, --pad and --top-up are for word searches."));
        }
        Kind::Crossword(options) => options.partners |= arguments.partners,
    }
    if recipe.kind != own.kind
        || recipe.size != own.size
        || recipe.allow_missing != own.allow_missing
        || recipe.dictionary.is_some()
    {
        // Changed rules would otherwise draw other words from the theme.
        (recipe.drawn_from, recipe.pick) = (None, None);
    }
    Ok(recipe)
}

/// The changes in the order in which they were typed.
fn changes(arguments: &EditArguments, matches: &ArgMatches, seed: u64) -> Result<Vec<Edit>, Diagnostic> {
    let places = |option: &str| matches.indices_of(option).into_iter().flatten();
    let mut placed: Vec<(usize, Edit)> = Vec::new();
    for (place, text) in places("add").zip(&arguments.add) {
        let (word, clue) = text.split_once('=').unwrap_or((text, ""));
        if word.contains([',', ';']) || word.contains(": ") {
            let message = format!("{} is added as one word.", quoted(word));
            report(
                &Diagnostic::warning(message).with_hint("Give each word its own --add, and a clue after =."),
            );
        }
        placed.push((place, Edit::Add(vec![Word::new(word)?.with_clue(clue)])));
    }
    for (place, word) in places("remove").zip(&arguments.remove) {
        placed.push((place, Edit::Remove(word.clone())));
    }
    for (place, (old, new)) in places("replace").zip(&arguments.replace) {
        placed.push((place, Edit::Replace(old.clone(), Word::new(new)?)));
    }
    for (place, (word, clue)) in places("clue").zip(&arguments.clue) {
        placed.push((place, Edit::Clue(word.clone(), clue.clone())));
    }
    for (place, title) in places("title").zip(&arguments.title) {
        placed.push((place, Edit::Title(title.clone())));
    }
    if arguments.shuffle
        && let Some(place) = matches.index_of("shuffle")
    {
        placed.push((place, Edit::Shuffle(seed)));
    }
    for (place, &level) in places("difficulty").zip(&arguments.difficulty) {
        placed.extend([(place, Edit::Shuffle(seed)), (place, Edit::Difficulty(level))]);
    }
    placed.sort_by_key(|&(place, _)| place);
    Ok(placed.into_iter().map(|(_, edit)| edit).collect())
}
