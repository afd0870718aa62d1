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
use crate::model::text::counted;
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
    let is_rewrite = arguments.output.may_replace(&arguments.file, input_is_book);
    let inputs: Vec<_> = arguments
        .dictionary
        .as_deref()
        .into_iter()
        .chain((!is_rewrite).then_some(&*arguments.file))
        .collect();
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
    let place = number.and_then(|number| book.place_of(number));
    let Some((place, mut document)) =
        place.and_then(|place| Some((place, book.parts()[place].document()?.clone())))
    else {
        let message = format!("This is a book of {}.", counted(book.documents().count(), "puzzle"));
        return Err(Diagnostic::error(message)
            .with_hint(number.map_or("Say which to change with --puzzle.".into(), |number| {
                format!("There is no puzzle {number}.")
            }))
            .into());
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
            (options.pad, options.top_up) =
                (options.pad || arguments.pad, options.top_up || arguments.top_up);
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
    let add = |text: &String| {
        let (word, clue) = text.split_once('=').unwrap_or((text, ""));
        Ok(vec![Edit::Add(vec![Word::new(word)?.with_clue(clue)])])
    };
    let replace = |(old, new): &(String, String)| Ok(vec![Edit::Replace(old.clone(), Word::new(new)?)]);
    let by_option: [(&str, Vec<Vec<Edit>>); 7] = [
        ("add", arguments.add.iter().map(add).collect::<Result<_, Diagnostic>>()?),
        ("remove", arguments.remove.iter().map(|word| vec![Edit::Remove(word.clone())]).collect()),
        ("replace", arguments.replace.iter().map(replace).collect::<Result<_, Diagnostic>>()?),
        (
            "clue",
            arguments.clue.iter().map(|(word, clue)| vec![Edit::Clue(word.clone(), clue.clone())]).collect(),
        ),
        ("title", arguments.title.iter().map(|title| vec![Edit::Title(title.clone())]).collect()),
        ("shuffle", if arguments.shuffle { vec![vec![Edit::Shuffle(seed)]] } else { Vec::new() }),
        (
            "difficulty",
            arguments
                .difficulty
                .iter()
                .map(|&level| vec![Edit::Shuffle(seed), Edit::Difficulty(level)])
                .collect(),
        ),
    ];
    let mut placed: Vec<(usize, Vec<Edit>)> = Vec::new();
    for (option, edits) in by_option {
        placed.extend(matches.indices_of(option).into_iter().flatten().zip(edits));
    }
    placed.sort_by_key(|(index, _)| *index);
    Ok(placed.into_iter().flat_map(|(_, edits)| edits).collect())
}
