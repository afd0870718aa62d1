//! `wordloom new`.

use std::io::{self, Write};
use std::path::Path;

use clap::CommandFactory;

use super::args::{Arguments, CrosswordArguments, New, RecipeArguments, SearchArguments};
use super::input::{self, read};
use super::output::{self, Matter};
use super::report::{Failure, report, with_progress};
use super::sheets::SheetArguments;
use crate::book::{self, Book, BookEdit, Made, Part};
use crate::export::Format;
use crate::format::decode;
use crate::game::Game;
use crate::generate::batch::Batch;
use crate::generate::{CrosswordOptions, Kind, Recipe, SearchOptions, Shape, Source, Style, fresh_seed};
use crate::lexicon::Theme;
use crate::model::{Diagnostic, Language};
use crate::scene::PrintOptions;
use crate::scene::book::Binding;

pub fn make(new: New) -> Result<(), Failure> {
    let (other_file, extra_words, banned) = match &new {
        New::Search { search, .. } => (search.shape.clone(), None, Vec::new()),
        New::Crossword { crossword, .. } => {
            (crossword.pattern.clone(), crossword.extra_words.clone(), crossword.ban.clone())
        }
    };
    let rises = matches!(&new, New::Search { search, .. } if search.rising);
    let (arguments, kind, pages) = match new {
        New::Search { recipe, search, pages } => (recipe, Kind::Search(search_options(search)?), pages),
        New::Crossword { recipe, crossword, pages } => {
            require_source(&recipe, &crossword);
            (recipe, Kind::Crossword(crossword_options(crossword)?), pages)
        }
    };
    let themes: Vec<Theme> = match &arguments.theme[..] {
        [all] if all == "all" => Theme::all().to_vec(),
        names => names.iter().map(|name| Theme::named(name)).collect::<Result<_, _>>()?,
    };
    let mut recipe = recipe(&arguments, kind)?;
    recipe.banned =
        banned.iter().map(|word| word.trim().to_owned()).filter(|word| !word.is_empty()).collect();
    if let Some(extra) = input::dictionary(extra_words.as_deref())? {
        recipe.dictionary = Some(extra.on_top_of(recipe.dictionary.as_deref()).into());
    }
    if let Some(options) = recipe.crossword()
        && !options.is_dense()
        && (options.max_entries.is_some() || options.min_score > 0)
    {
        report(&Diagnostic::warning(
            "--max-entries and --min-score are for American and British grids, and are ignored.",
        ));
    }
    let count = usize::from(arguments.count.unwrap_or(1));
    if rises && count == 1 && arguments.lists.is_none() {
        report(
            &Diagnostic::warning("--rising needs several puzzles to rise through.").with_hint("Add --count."),
        );
    }
    let format = arguments.output.as_ref().map_or(Format::Ipuz, |output| output.format);
    // Many layouts of one list are a class set; anything else in numbers is a book.
    let is_many = count > 1 && arguments.words.is_none() || arguments.lists.is_some();
    let is_book = pages.is_book(is_many && format == Format::Pdf, format);
    let has_book_title = is_book || arguments.lists.is_some();
    let title = if has_book_title { take_book_title(&mut recipe, &themes) } else { String::new() };
    let mut matter = match &arguments.lists {
        Some(path) => from_lists(path, &arguments, &recipe, rises)?,
        None => from_recipe(&recipe, count, &themes, rises)?,
    };
    let is_bound = is_book || has_book_title && format == Format::Html;
    matter.binding = match matter.binding {
        Some(binding) if is_bound => Some(Binding { title, ..binding }),
        _ => None,
    };
    match &arguments.output {
        Some(output) => {
            let inputs =
                [&arguments.words, &arguments.lists, &arguments.dictionary, &other_file, &extra_words];
            let inputs: Vec<&Path> = inputs.into_iter().filter_map(Option::as_deref).collect();
            output::write(matter, output, &pages, &inputs)?;
        }
        None => print(matter, &recipe.kind, &pages)?,
    }
    if arguments.seed.is_none() {
        _ = writeln!(io::stderr(), "--seed {} makes this again.", recipe.seed);
    }
    Ok(())
}

/// Exits with a usage error if a free-form crossword has no words to be made of.
fn require_source(recipe: &RecipeArguments, crossword: &CrosswordArguments) {
    let has_source = recipe.words.is_some()
        || recipe.lists.is_some()
        || recipe.random.is_some()
        || !recipe.theme.is_empty();
    if crossword.style == Style::Freeform && crossword.pattern.is_none() && !has_source {
        let message =
            "a free-form crossword needs --words, --lists, --theme or --random; --style american needs none";
        Arguments::command().error(clap::error::ErrorKind::MissingRequiredArgument, message).exit();
    }
}

/// The recipe's title, which its puzzles then do not have; or else that of the only theme.
fn take_book_title(recipe: &mut Recipe, themes: &[Theme]) -> String {
    match (recipe.title.take(), themes) {
        (Some(title), _) => title,
        (None, [theme]) => theme.title().into(),
        (None, _) => String::new(),
    }
}

/// Writes the one puzzle to standard output.
fn print(matter: Matter, kind: &Kind, pages: &SheetArguments) -> Result<(), Failure> {
    if pages.binding.ask_for_book() {
        return Err(Diagnostic::error("A book needs a file to go to.").with_hint("Name one with -o.").into());
    }
    let format = if matches!(kind, Kind::Search(_)) { Format::Classic } else { Format::Ipuz };
    let written = pages.prepare(matter.games, false, None)?[0].write(format)?;
    written.warnings.iter().for_each(report);
    Ok(io::stdout().write_all(&written.bytes)?)
}

fn from_recipe(recipe: &Recipe, count: usize, themes: &[Theme], rises: bool) -> Result<Matter, Failure> {
    let Batch { puzzles, warnings } =
        with_progress(|control| recipe.make_many(count, themes, rises, control))?;
    warnings.iter().for_each(report);
    if !rises {
        return Ok(Matter::new(puzzles.into_iter().map(Game::new).collect(), Some(String::new())));
    }
    let parts = puzzles.into_iter().map(|puzzle| Part::Puzzle(puzzle.into())).collect();
    bound(with_progress(|control| book::rising(parts, control))?)
}

/// Reports every problem of every list before it gives up.
fn from_lists(
    path: &Path,
    arguments: &RecipeArguments,
    rules: &Recipe,
    rises: bool,
) -> Result<Matter, Failure> {
    let lists = input::lists(path, arguments.layout, &arguments.list)?;
    _ = writeln!(io::stderr(), "{}", lists.summary());
    lists.problems().iter().for_each(report);
    let matter = bound(with_progress(|control| Made::of_lists(&lists, rules, rises, control))?)?;
    if lists.is_sound() { Ok(matter) } else { Err(Failure::Reported) }
}

fn bound(Made { parts, warnings }: Made) -> Result<Matter, Failure> {
    let mut book = Book::new([], Binding::default(), PrintOptions::default());
    book.apply(BookEdit::Add(0, parts));
    warnings.iter().chain(&book.repeats()).for_each(report);
    Ok(Matter { options: None, ..Matter::of_book(&book)? })
}

fn recipe(arguments: &RecipeArguments, kind: Kind) -> Result<Recipe, Diagnostic> {
    let list = match &arguments.words {
        Some(path) => input::import(path, &arguments.list)?
            .into_words()
            .map_err(|problem| problem.in_file(path.display()))?,
        None => Default::default(),
    };
    let source = match arguments.random {
        Some(count) => Source::Random { count, proper_nouns: arguments.proper_nouns },
        None => Source::Words(list.words),
    };
    Ok(Recipe {
        size: arguments.size,
        seed: arguments.seed.unwrap_or_else(fresh_seed),
        title: arguments.title.clone().or(list.title),
        pick: arguments.pick,
        allow_missing: arguments.allow_missing,
        language: arguments.spelling.language.clone().or(list.language.filter(Language::is_determined)),
        fold_accents: arguments.spelling.fold_accents,
        drop_articles: arguments.spelling.drop_articles,
        dictionary: input::dictionary(arguments.dictionary.as_deref())?,
        ..Recipe::new(source, kind)
    })
}

fn search_options(arguments: SearchArguments) -> Result<SearchOptions, Diagnostic> {
    let SearchArguments {
        difficulty, directions, message, theme_message, pad, top_up, connected, shape, ..
    } = arguments;
    let load = |path: &Path| match Shape::named(&path.to_string_lossy()) {
        Err(_) if path.exists() => read(path, |bytes| Ok((Shape::from_image(bytes)?, Vec::new()))),
        named => named,
    };
    Ok(SearchOptions {
        difficulty,
        directions,
        message,
        theme_message,
        pad,
        top_up,
        connected,
        shape: shape.as_deref().map(load).transpose()?,
    })
}

fn crossword_options(
    CrosswordArguments { style, symmetry, partners, pattern, max_entries, min_score, .. }: CrosswordArguments,
) -> Result<CrosswordOptions, Diagnostic> {
    let load = |path: &Path| {
        read(path, |bytes| decode(bytes, None).and_then(|text| Ok((text.text.parse()?, text.warnings))))
    };
    Ok(CrosswordOptions {
        style,
        symmetry,
        partners,
        max_entries,
        min_score,
        pattern: pattern.as_deref().map(load).transpose()?,
    })
}
