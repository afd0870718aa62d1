//! Answer keys: one to a page, or several at the back of a book.

use super::pages::{Pages, frame_gap};
use super::{Align, Area, Font, lists, worksheet};
use crate::game::Game;
use crate::model::Given;
use crate::model::phrases::filled;

/// A key is only glanced at, so its cells may be smaller than a puzzle's.
const SMALLEST_KEY_CELL: f32 = 7.0;
const LARGEST_KEY_CELL: f32 = 40.0;
const GAP: f32 = 16.0;

pub struct Key {
    pub solved: Game,
    pub title: String,
    /// Where its puzzle is, counted from 0.
    pub page: usize,
}

impl Key {
    pub fn draw_page(&self, pages: &mut Pages<'_>, bookmark: Option<String>, subtitle: &str) {
        let puzzle = self.solved.puzzle();
        pages.start_page(bookmark);
        pages.right_to_left = puzzle.metadata().is_right_to_left();
        worksheet::heading(pages, &self.title);
        let font = Font::regular(pages.options.type_size(10.5), pages.palette.soft_ink);
        pages.paragraph(
            &[vec![subtitle.to_owned()], lists::key_preamble(puzzle)].concat().join("\n"),
            font,
            Align::Left,
        );
        pages.y += GAP * 0.7;
        let list = lists::key_list(&self.solved, pages.options).into_iter().collect();
        worksheet::grid_with(pages, &self.solved, &[list], 0.0);
        pages.right_to_left = false;
    }

    fn page_in_words(&self) -> String {
        filled(self.solved.puzzle().phrases().page, self.page + 1)
    }

    /// Its caption's lines and its cell, if it is legible in a space.
    fn fit(&self, pages: &Pages<'_>, space: Area) -> Option<(Vec<(String, Font)>, f32)> {
        // Clues with their words need a page.
        if self.solved.puzzle().as_search().is_some() && self.solved.puzzle().briefing().given == Given::Clues
        {
            return None;
        }
        let (size, palette) = (pages.options.type_size(9.0), pages.palette);
        let (bold, soft) = (Font::bold(size, palette.ink), Font::regular(size, palette.soft_ink));
        let texts = [(self.title.clone(), bold), (self.page_in_words(), soft)]
            .into_iter()
            .chain(lists::key_preamble(self.solved.puzzle()).into_iter().map(|text| (text, soft)));
        let lines: Vec<_> = texts
            .flat_map(|(text, font)| {
                pages.fonts.wrap(&text, font, space.width).into_iter().map(move |line| (line, font))
            })
            .collect();
        let cell = Pages::fitting_cell(
            &self.solved,
            space.width,
            space.height - lines.len() as f32 * bold.line_height() - 6.0,
        );
        let smallest =
            if pages.options.large_print { pages.options.smallest_cell() } else { SMALLEST_KEY_CELL };
        (cell >= smallest).then_some((lines, cell.min(LARGEST_KEY_CELL)))
    }
}

/// Four to a page where they stay legible, else two or one. Returns the page that each key is on.
pub fn draw_at_back(pages: &mut Pages<'_>, mut keys: &[Key]) -> Vec<usize> {
    let mut placed = Vec::new();
    let title = Font::bold(pages.options.type_size(14.0), pages.palette.ink);
    while let Some(first) = keys.first() {
        let phrases = first.solved.puzzle().phrases();
        let (page, bookmark) = (pages.scenes.len(), placed.is_empty().then(|| phrases.answers.to_owned()));
        let (body, head) = (pages.body_of(page), title.line_height() + 8.0);
        let fitted = [2, 1].into_iter().find_map(|across| {
            let (width, height) = ((body.width + GAP) / across as f32, (body.height - head + GAP) / 2.0);
            let space = |nth: usize| {
                Area::new(
                    body.x + (nth % across) as f32 * width,
                    body.y + head + (nth / across) as f32 * height,
                    width - GAP,
                    height - GAP,
                )
            };
            keys.iter()
                .take(across * 2)
                .zip(0..)
                .map(|(key, nth)| Some((space(nth), key.fit(pages, space(nth))?)))
                .collect::<Option<Vec<_>>>()
        });
        let count = fitted.as_ref().map_or(1, Vec::len);
        if let Some(fitted) = fitted {
            pages.start_page(bookmark);
            pages.paragraph(phrases.answers, title, Align::Left);
            for (key, (space, (lines, cell))) in keys.iter().zip(fitted) {
                let mut y = space.y;
                for (line, font) in lines {
                    pages.add([font.text(line, (space.x, y + font.line_height() / 2.0), Align::Left)]);
                    y += font.line_height();
                }
                let (rows, cols) = key.solved.puzzle().size();
                pages.board(
                    &key.solved,
                    (space.x + frame_gap(cell) + 0.5, y + 5.0 + frame_gap(cell)),
                    cell,
                    0..rows,
                    0..cols,
                );
            }
        } else {
            first.draw_page(pages, bookmark, &format!("{} · {}", phrases.answer_key, first.page_in_words()));
        }
        placed.extend(vec![page; count]);
        keys = &keys[count..];
    }
    placed
}
