//! Word files: each grid a table, and everything else ordinary text that can be changed.

mod grid;
mod text;

use std::io::Cursor;

use docx_rs::{Docx, PageMargin, RunFonts, Style, StyleType};
use text::Setter;

use crate::game::Game;
use crate::model::Diagnostic;
use crate::scene::{PrintOptions, lists};

/// Word measures in twentieths of a point, and type in halves.
const TWIPS_PER_POINT: f32 = 20.0;
const MARGIN: usize = 900;
/// Word allows no more columns in a table.
const MOST_CELLS_A_SIDE: usize = 63;
/// Every computer has it.
const USUAL_FONT: &str = "Arial";
const TITLE_STYLE: &str = "Heading1";
/// The share of a page's height that a grid may take, and the least that it is squeezed to for its lists.
const MOST_GRID_SHARE: f32 = 0.78;
const LEAST_GRID_SHARE: f32 = 0.42;

pub fn write(
    games: &[Game],
    options: &PrintOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<u8>, Diagnostic> {
    super::check_side(games, MOST_CELLS_A_SIDE, "a Word file")?;
    let (width, height) = options.paper.size();
    let (width, height) = ((width * TWIPS_PER_POINT) as usize, (height * TWIPS_PER_POINT) as usize);
    let (font, margin) = (options.font.as_deref().unwrap_or(USUAL_FONT), MARGIN as i32);
    let mut docx = Docx::new()
        .page_size(width as u32, height as u32)
        .page_margin(PageMargin::new().top(margin).bottom(margin).left(margin).right(margin))
        .default_fonts(RunFonts::new().ascii(font).hi_ansi(font).cs(font))
        .default_size(half_points(options.type_size(11.0)))
        .add_style(
            Style::new(TITLE_STYLE, StyleType::Paragraph).name("heading 1").size(44).bold().outline_lvl(0),
        );
    let setter = |game, starts_page| Setter { game, options, width: width - 2 * MARGIN, starts_page };
    let (titles, body_height) =
        (|nth: usize| lists::title(games[nth].puzzle(), nth, games.len()), height - 2 * MARGIN);
    for (nth, game) in games.iter().enumerate() {
        docx = sheet(docx, &setter(game, nth > 0), &titles(nth), body_height);
    }
    for (nth, game) in games.iter().enumerate().filter(|_| options.keys && !options.grid_only) {
        if game.puzzle().as_crossword().is_some_and(|crossword| crossword.no_checking().is_some()) {
            warnings.push(lists::no_key(&titles(nth)));
        } else {
            docx =
                key(docx, &Setter { game: &game.solved(), ..setter(game, true) }, &titles(nth), body_height);
        }
    }
    let has_circles = |game: &Game| {
        let cells =
            game.puzzle().as_crossword().map(|crossword| crossword.cells().values()).unwrap_or_default();
        cells.iter().any(|cell| cell.square().is_some_and(|square| square.circled))
    };
    if games.iter().any(has_circles) {
        warnings.push(Diagnostic::warning("A Word table cannot hold circles, so circled cells are shaded."));
    }
    let mut bytes = Cursor::new(Vec::new());
    let packed = docx.build().pack(&mut bytes);
    packed.map_err(|error| Diagnostic::error(format!("The Word file could not be made: {error}.")))?;
    Ok(bytes.into_inner())
}

fn half_points(points: f32) -> usize {
    (points * 2.0).round() as usize
}

fn sheet(mut docx: Docx, setter: &Setter<'_>, title: &str, height: usize) -> Docx {
    let (game, options) = (setter.game, setter.options);
    if options.grid_only {
        // A table cannot start a page or end a document by itself.
        docx = if setter.starts_page {
            docx.add_paragraph(setter.spacer().page_break_before(true))
        } else {
            docx
        };
        return docx.add_table(grid::table(setter, grid_height(height, 0))).add_paragraph(setter.spacer());
    }
    let heading = setter.heading(title, &lists::preamble(game, options), options.name_lines);
    let sections = lists::main_list(game, options);
    let (bank, blanks) = (lists::word_bank(game.puzzle(), options), setter.blanks());
    let bank = bank.map(|bank| setter.words(&bank)).unwrap_or_default();
    let (lines, words, clues) = match &sections[..] {
        [section] if section.items[0].number.is_empty() => {
            let words = setter.words(section);
            (words.len(), words, None)
        }
        [] => (0, Vec::new(), None),
        _ => (setter.clue_lines(&sections), Vec::new(), Some(setter.clues(&sections))),
    };
    let text_height = (heading.len() + 3 + lines + bank.len() + blanks.len() * 2) * setter.line_height();
    docx = heading.into_iter().fold(docx, Docx::add_paragraph);
    docx =
        docx.add_table(grid::table(setter, grid_height(height, text_height))).add_paragraph(setter.spacer());
    if let Some(clues) = clues {
        docx = docx.add_table(clues).add_paragraph(setter.spacer());
    }
    [words, bank, blanks].into_iter().flatten().fold(docx, Docx::add_paragraph)
}

fn key(docx: Docx, setter: &Setter<'_>, title: &str, height: usize) -> Docx {
    let puzzle = setter.game.puzzle();
    let preamble = [vec![puzzle.phrases().answer_key.to_owned()], lists::key_preamble(puzzle)].concat();
    let (heading, places) = (setter.heading(title, &preamble, false), setter.places());
    let lines = heading.len() + 3 + setter.clue_lines(&places);
    let grid = grid::table(setter, grid_height(height, lines * setter.line_height()));
    let docx =
        heading.into_iter().fold(docx, Docx::add_paragraph).add_table(grid).add_paragraph(setter.spacer());
    if places.is_empty() {
        docx
    } else {
        docx.add_table(setter.clues(&places)).add_paragraph(setter.spacer())
    }
}

fn grid_height(page: usize, text: usize) -> usize {
    let share = |share: f32| (page as f32 * share) as usize;
    page.saturating_sub(text).clamp(share(LEAST_GRID_SHARE), share(MOST_GRID_SHARE))
}
