//! `wordloom new`.

use std::io::{self, Write};
use std::path::Path;

use clap::CommandFactory;

use super::args::{Arguments, CrosswordArguments, New, RecipeArguments, SearchArguments};
use super::input::{self, read};
use super::output;
use super::report::{Failure, report};
use crate::export::{BOOK_TITLE, Format};
use crate::format::decode;
use crate::game::Game;
use crate::generate::batch::Batch;
use crate::generate::{CrosswordOptions, Kind, Recipe, SearchOptions, Shape, Source, Style, fresh_seed};
use crate::lexicon::Theme;
use crate::model::Control;
use crate::model::{Diagnostic, Language};

pub fn make(new: New) -> Result<(), Failure> {
    let other_file = match &new {
        New::Search { search, .. } => search.shape.clone(),
        New::Crossword { crossword, .. } => crossword.pattern.clone(),
    };
    let (arguments, kind, pages) = match new {
        New::Search { recipe, search, pages } => (recipe, Kind::Search(search_options(search)?), pages),
        New::Crossword { recipe, crossword, pages } => {
            let has_source = recipe.words.is_some() || recipe.random.is_some() || !recipe.theme.is_empty();
            if crossword.style == Style::Freeform && crossword.pattern.is_none() && !has_source {
                let message =
                    "a free-form crossword needs --words, --theme or --random; --style american needs none";
                Arguments::command().error(clap::error::ErrorKind::MissingRequiredArgument, message).exit();
            }
            (recipe, Kind::Crossword(crossword_options(crossword)?), pages)
        }
    };
    let themes: Vec<Theme> = match &arguments.theme[..] {
        [all] if all == "all" => Theme::all().to_vec(),
        names => names.iter().map(|name| Theme::named(name)).collect::<Result<_, _>>()?,
    };
    let mut recipe = recipe(&arguments, kind)?;
    let count = usize::from(arguments.count.unwrap_or(1));
    let is_pdf = arguments.output.as_ref().is_some_and(|output| output.format == Format::Pdf);
    // Many layouts of one list are a class set; anything else in numbers is a book.
    let is_book = pages.is_book(count > 1 && is_pdf && arguments.words.is_none());
    let book_title = is_book.then(|| {
        recipe.title.take().or(themes.first().filter(|_| themes.len() == 1).map(|theme| theme.title().into()))
    });

    let progress =
        if count > 1 { indicatif::ProgressBar::new(count as u64) } else { indicatif::ProgressBar::hidden() };
    let made =
        recipe.make_many(count, &themes, &Control::default(), |done| progress.set_position(done as u64));
    progress.finish_and_clear();
    let Batch { puzzles, warnings } = made?;
    warnings.iter().for_each(report);
    let games: Vec<Game> = puzzles.into_iter().map(Game::new).collect();
    match &arguments.output {
        Some(output) => {
            let inputs: Vec<&Path> = [&arguments.words, &arguments.dictionary, &other_file]
                .into_iter()
                .filter_map(Option::as_deref)
                .collect();
            output::write(
                games,
                output,
                &pages,
                book_title.map(|title| title.unwrap_or(BOOK_TITLE.into())),
                &inputs,
            )?
        }
        None => {
            let written = pages.prepare(games)?[0].write(if matches!(recipe.kind, Kind::Search(_)) {
                Format::Classic
            } else {
                Format::Ipuz
            })?;
            written.warnings.iter().for_each(report);
            io::stdout().write_all(&written.bytes)?;
        }
    }
    if arguments.seed.is_none() {
        _ = writeln!(io::stderr(), "--seed {} makes this again.", recipe.seed);
    }
    Ok(())
}

fn recipe(arguments: &RecipeArguments, kind: Kind) -> Result<Recipe, Diagnostic> {
    let list = match &arguments.words {
        Some(path) => input::import(path, &arguments.list)?
            .into_words()
            .map_err(|problem| problem.in_file(path.display()))?,
        None => Default::default(),
    };
    let source = arguments.random.map_or(Source::Words(list.words), |count| Source::Random {
        count,
        proper_nouns: arguments.proper_nouns,
    });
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
    let SearchArguments { difficulty, directions, message, theme_message, pad, top_up, connected, shape } =
        arguments;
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
    CrosswordArguments { style, symmetry, partners, pattern }: CrosswordArguments,
) -> Result<CrosswordOptions, Diagnostic> {
    let load = |path: &Path| {
        read(path, |bytes| decode(bytes, None).and_then(|text| Ok((text.text.parse()?, text.warnings))))
    };
    Ok(CrosswordOptions { style, symmetry, partners, pattern: pattern.as_deref().map(load).transpose()? })
}
