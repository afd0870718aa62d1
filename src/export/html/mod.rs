//! One web page that plays its puzzles, and needs nothing from anywhere else.

mod data;
mod phrases;

use std::collections::BTreeSet;

use base64::Engine;
use serde_json::{Value, json};

use crate::game::Game;
use crate::model::pens::PEN_COUNT;
use crate::model::text::printable;
use crate::model::{Crossword, Diagnostic};
use crate::scene::squares::GAP_TINT;
use crate::scene::{Colour, Palette, PrintOptions};

/// A browser would be slow with more cells than this, and no screen could show them.
const MOST_CELLS_A_SIDE: usize = 100;
/// Odd, so that the mask goes through every byte before it repeats. page.js has the same number.
const VEIL_STEP: u8 = 167;

const STYLE: &str = include_str!("../../../assets/player/player.css");
const SCRIPT: &str = concat!(
    include_str!("../../../assets/player/search_rules.js"),
    include_str!("../../../assets/player/crossword_rules.js"),
    include_str!("../../../assets/player/elements.js"),
    include_str!("../../../assets/player/search_view.js"),
    include_str!("../../../assets/player/crossword_view.js"),
    include_str!("../../../assets/player/page.js"),
);

pub fn write(games: &[Game], title: &str, options: &PrintOptions) -> Result<String, Diagnostic> {
    super::check_side(games, MOST_CELLS_A_SIDE, "a web page")?;
    let puzzles: Vec<Value> =
        games.iter().enumerate().map(|(nth, game)| data::puzzle(game, nth, games.len(), options)).collect();
    let title = printable(title);
    let (phrases, language) = phrases::of(games.first().and_then(|game| game.puzzle().language()));
    let hidden = veiled(&json!({"title": title, "phrases": phrases, "puzzles": puzzles}).to_string());
    let needs_script = phrases["needsScript"].as_str().unwrap_or_default();
    let title = html_escape::encode_text(&title);
    let font = options.font.as_deref().map(|name| super::css_family(name) + ", ").unwrap_or_default();
    let text_size = if options.large_print { 22 } else { 16 };
    let crosswords = games.iter().filter_map(|game| game.puzzle().as_crossword());
    let shades = crosswords.flat_map(Crossword::squares).filter_map(|square| square.shade).collect();
    let light = colour_rules(&Palette::LIGHT, &shades);
    let dark = colour_rules(&Palette::DARK, &shades);
    let print = colour_rules(options.palette(), &shades);
    Ok(format!(
        r#"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
:root {{ font: {text_size}px/1.35 {font}Inter, system-ui, sans-serif; }}
{light}
@media screen and (prefers-color-scheme: dark) {{ {dark} }}
@media print {{ {print} }}
{STYLE}</style>
</head>
<body data-puzzles="{hidden}">
<noscript>{needs_script}</noscript>
<script>
"use strict";
{SCRIPT}</script>
</body>
</html>
"#
    ))
}

/// Keeps the answers from a glance at the source, and users' text out of the markup. `unveiled` in page.js undoes it.
fn veiled(text: &str) -> String {
    let bytes: Vec<u8> =
        text.bytes().enumerate().map(|(nth, byte)| byte ^ (nth as u8).wrapping_mul(VEIL_STEP)).collect();
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

/// The window's own colours, for the style sheet.
fn colour_rules(palette: &Palette, shades: &BTreeSet<[u8; 3]>) -> String {
    let shaded: String = shades.iter().map(|&shade| shade_rule(palette, shade)).collect();
    format!(":root {{ {} }}{shaded}", variables(palette))
}

/// The colours that cells of this shade have in place of the page's.
fn shade_rule(palette: &Palette, shade: [u8; 3]) -> String {
    let square = palette.shaded_square(shade);
    let entry = palette.shaded_tint(shade, palette.entry);
    let wrong = palette.inks.on(square).on(entry).wrong;
    let own =
        [("square", square), ("entry", entry), ("spotlight", palette.shaded_cursor(shade)), ("wrong", wrong)];
    let variables = own.map(|(name, colour)| variable(name, colour)).concat();
    format!("\n[data-shade=\"{}\"] {{ {variables}}}", Colour { rgb: shade, alpha: u8::MAX }.in_hex())
}

fn variables(palette: &Palette) -> String {
    let named = [
        ("desk", palette.desk),
        ("panel", palette.panel),
        ("card", palette.card),
        ("rule", palette.rule),
        ("ink", palette.ink),
        ("soft-ink", palette.soft_ink),
        ("accent", palette.accent),
        ("on-accent", palette.on_accent),
        ("spotlight", palette.spotlight),
        ("square", palette.square),
        ("entry", palette.entry),
        ("block", palette.block),
        ("gap", palette.block.over(palette.card, GAP_TINT)),
        ("grid-line", palette.grid_line),
        ("letter", palette.inks.own),
        ("wrong", palette.inks.wrong),
    ];
    let pens = (0..PEN_COUNT).map(|pen| variable(&format!("pen-{pen}"), palette.pen(pen)));
    named.into_iter().map(|(name, colour)| variable(name, colour)).chain(pens).collect()
}

fn variable(name: &str, colour: Colour) -> String {
    format!("--{name}: #{}; ", colour.in_hex())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Puzzle;
    use crate::scene::palette::{SPOTLIT_INK, hex};

    #[test]
    fn a_shaded_cell_has_legible_colours_in_light_in_dark_and_in_print() {
        let puzzle = Puzzle::read(include_bytes!("../../../tests/fixtures/features.ipuz")).unwrap().puzzle;
        let page = write(&[Game::new(puzzle)], "", &PrintOptions::default()).unwrap();
        let rules: Vec<&str> =
            page.lines().filter(|line| line.starts_with("[data-shade=\"ffeeaa\"]")).collect();
        assert_eq!(rules.len(), 3);
        for (rule, palette) in rules.into_iter().zip([Palette::LIGHT, Palette::DARK, Palette::PRINT]) {
            let colour = |name: &str| {
                let (_, value) = rule.split_once(&format!("--{name}: #")).unwrap();
                hex(u32::from_str_radix(&value[..6], 16).unwrap())
            };
            for ground in ["square", "entry"].map(colour) {
                assert!(palette.inks.own.contrast(ground) >= 4.5, "{rule}");
                assert!(colour("wrong").contrast(ground) >= 4.5, "{rule}");
            }
            assert!(SPOTLIT_INK.contrast(colour("spotlight")) >= 4.5, "{rule}");
        }
    }
}
