//! Word files: each grid a table, and everything else ordinary text that can be changed.

mod grid;
mod text;

use std::io::Cursor;

use docx_rs::{Docx, PageMargin, RunFonts, Style, StyleType};
use text::Setter;

use crate::game::Game;
use crate::model::Diagnostic;
use crate::scene::key::Key;
use crate::scene::{PrintOptions, lists};

/// Word measures in twentieths of a point, and type in halves.
const TWIPS_PER_POINT: f32 = 20.0;
const MARGIN: usize = 900;
/// Word allows no more columns in a table.
const MOST_CELLS_A_SIDE: usize = 63;
/// Every computer has it.
const USUAL_FONT: &str = "Arial";
const TITLE_STYLE: &str = "Heading1";
const TITLE_SIZE: f32 = 22.0;
/// Allows for the title being taller than a line, and for the spacers.
const SPARE_LINES: usize = 3;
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
    let mut docx = blank_document(width, height, options);
    let setter = |game, starts_page| Setter { game, options, width: width - 2 * MARGIN, starts_page };
    let title = |nth: usize| lists::title(games[nth].puzzle(), nth, games.len());
    let body_height = height - 2 * MARGIN;
    for (nth, game) in games.iter().enumerate() {
        docx = sheet(docx, &setter(game, nth > 0), &title(nth), body_height);
    }
    for (nth, game) in games.iter().enumerate() {
        if let Some(Key { solved, title, .. }) = Key::of(game, title(nth), nth, options, warnings) {
            docx = key(docx, &Setter { game: &solved, ..setter(game, true) }, &title, body_height);
        }
    }
    if games.iter().any(has_circles) {
        warnings.push(Diagnostic::warning("A Word table cannot hold circles, so circled cells are shaded."));
    }
    let mut bytes = Cursor::new(Vec::new());
    let packed = docx.build().pack(&mut bytes);
    packed.map_err(|error| Diagnostic::error(format!("The Word file could not be made: {error}.")))?;
    Ok(bytes.into_inner())
}

fn blank_document(width: usize, height: usize, options: &PrintOptions) -> Docx {
    let font = options.font.as_deref().unwrap_or(USUAL_FONT);
    let margin = MARGIN as i32;
    let title = Style::new(TITLE_STYLE, StyleType::Paragraph).name("heading 1");
    Docx::new()
        .page_size(width as u32, height as u32)
        .page_margin(PageMargin::new().top(margin).bottom(margin).left(margin).right(margin))
        .default_fonts(RunFonts::new().ascii(font).hi_ansi(font).cs(font))
        .default_size(half_points(options.type_size(11.0)))
        .add_style(title.size(half_points(TITLE_SIZE)).bold().outline_lvl(0))
}

fn has_circles(game: &Game) -> bool {
    let Some(crossword) = game.puzzle().as_crossword() else { return false };
    crossword.cells().values().iter().any(|cell| cell.square().is_some_and(|square| square.circled))
}

fn half_points(points: f32) -> usize {
    (points * 2.0).round() as usize
}

fn sheet(mut docx: Docx, setter: &Setter<'_>, title: &str, height: usize) -> Docx {
    let Setter { game, options, .. } = *setter;
    if options.grid_only {
        // A table cannot start a page or end a document by itself.
        if setter.starts_page {
            docx = docx.add_paragraph(setter.spacer().page_break_before(true));
        }
        return docx.add_table(grid::table(setter, grid_height(height, 0))).add_paragraph(setter.spacer());
    }
    let heading = setter.heading(title, &lists::preamble(game, options), options.name_lines);
    let sections = lists::main_list(game, options);
    let bank = lists::word_bank(game.puzzle(), options).map(|bank| setter.words(&bank)).unwrap_or_default();
    let blanks = setter.blanks();
    let (lines, words, clues) = match &sections[..] {
        [section] if section.items[0].number.is_empty() => {
            let words = setter.words(section);
            (words.len(), words, None)
        }
        [] => (0, Vec::new(), None),
        _ => (setter.clue_lines(&sections), Vec::new(), Some(setter.clues(&sections))),
    };
    let text_height =
        (heading.len() + SPARE_LINES + lines + bank.len() + blanks.len() * 2) * setter.line_height();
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
    let heading = setter.heading(title, &preamble, false);
    let places = setter.places();
    let lines = heading.len() + SPARE_LINES + setter.clue_lines(&places);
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
