//! Loose worksheets, and then their keys.

use super::fonts::Fonts;
use super::key::Key;
use super::pages::Pages;
use super::{PrintOptions, Scene, lists, worksheet};
use crate::game::Game;
use crate::model::{Control, Diagnostic};

pub fn sheets(
    games: &[Game],
    options: &PrintOptions,
    fonts: &Fonts,
    control: &Control,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Scene>, Diagnostic> {
    let mut pages = Pages::new(options, fonts, options.paper.size());
    let mut keys = Vec::new();
    for (nth, game) in games.iter().enumerate() {
        control.check()?;
        let title = lists::title(game.puzzle(), nth, games.len());
        let page = pages.scenes.len();
        worksheet::draw(&mut pages, game, &title);
        keys.extend(Key::of(game, title, page, options, warnings));
    }
    for key in &keys {
        let name = key.solved.puzzle().phrases().answer_key;
        key.draw_page(&mut pages, Some(format!("{name}: {}", key.title)), name);
    }
    warnings.extend(pages.warning());
    Ok(pages.scenes)
}
