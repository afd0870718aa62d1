//! A crossword's shaded cells. A file may ask for any colour, so the colour is mixed into the cell's own:
//! enough to show, and never so much that its letter is hard to read.

use super::palette::{Colour, Inks, LEAST_CONTRAST, Palette};

/// The most that a shade may move a cell's tone, out of 255.
const MOST_TONE_SHIFT: f32 = 60.0;
/// A shaded cell differs from a plain one by this much in red, green or blue.
const LEAST_DIFFERENCE: u8 = 20;
/// The cursor and the current entry must still be known by their own colours.
const MOST_SHARE_WHEN_LIT: f32 = 0.3;
/// From one colour to another, in steps too small to see.
const STEPS: u8 = 64;

impl Palette {
    pub fn shaded_square(&self, shade: [u8; 3]) -> Colour {
        shaded(self.square, shade, 1.0, self.inks.own)
    }

    /// Under a tint, such as the current entry's.
    pub fn shaded_tint(&self, shade: [u8; 3], tint: Colour) -> Colour {
        let ground = tint.over(self.square, f32::from(tint.alpha) / 255.0);
        shaded(ground, shade, MOST_SHARE_WHEN_LIT, self.inks.own)
    }

    pub fn shaded_cursor(&self, shade: [u8; 3]) -> Colour {
        shaded(self.spotlight, shade, MOST_SHARE_WHEN_LIT, Inks::DARK.own)
    }
}

impl Inks {
    /// The fainter inks, each brought as near to the strongest as this ground needs.
    pub fn on(self, ground: Colour) -> Self {
        let legible = |ink| nudged(ink, self.own, |ink| ink.contrast(ground) >= LEAST_CONTRAST);
        Self {
            own: self.own,
            pencil: legible(self.pencil),
            revealed: legible(self.revealed),
            wrong: legible(self.wrong),
        }
    }
}

fn shaded(ground: Colour, shade: [u8; 3], most_share: f32, ink: Colour) -> Colour {
    // Green carries most of a colour's tone. The further that is from the cell's, the fainter it is laid on.
    let distance = shade[1].abs_diff(ground.rgb[1]).max(1);
    let share = (MOST_TONE_SHIFT / f32::from(distance)).min(most_share);
    let legible = |colour| nudged(colour, ground, |colour| ink.contrast(colour) >= LEAST_CONTRAST);
    let toned = legible(Colour { rgb: [shade[1]; 3], alpha: u8::MAX }.over(ground, share));
    // The hue has a share of its own, or every pale shade would be the same grey on a dark cell.
    let hue = shade.map(|channel| f32::from(channel) - f32::from(shade[1]));
    let strongest = hue.into_iter().map(f32::abs).fold(1.0, f32::max);
    let hue_share = (MOST_TONE_SHIFT / strongest).clamp(share, most_share);
    let channel = |nth: usize| (f32::from(toned.rgb[nth]) + hue_share * hue[nth]).round() as u8;
    let mixed = Colour { rgb: [0, 1, 2].map(channel), alpha: u8::MAX };
    legible(nudged(mixed, ink, |colour| difference(colour, ground) >= LEAST_DIFFERENCE))
}

/// The first colour on the way from one to the other that will do.
fn nudged(from: Colour, towards: Colour, will_do: impl Fn(Colour) -> bool) -> Colour {
    let mut way = (0..STEPS).map(|step| towards.over(from, f32::from(step) / f32::from(STEPS)));
    way.find(|&colour| will_do(colour)).unwrap_or(towards)
}

fn difference(a: Colour, b: Colour) -> u8 {
    a.rgb.into_iter().zip(b.rgb).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::model::{Mark, Pos, Progress, Puzzle};
    use crate::scene::board::{Board, Emphasis};
    use crate::scene::{Figure, Item};

    const PALETTES: [Palette; 5] =
        [Palette::LIGHT, Palette::DARK, Palette::LIGHT_CONTRAST, Palette::DARK_CONTRAST, Palette::PRINT];

    #[test]
    fn every_shade_shows_and_leaves_every_ink_a_contrast_of_four_and_a_half() {
        let levels = || (0..=u8::MAX).step_by(15);
        let shades: Vec<[u8; 3]> = levels()
            .flat_map(|red| levels().flat_map(move |green| levels().map(move |blue| [red, green, blue])))
            .collect();
        for palette in PALETTES {
            for &shade in &shades {
                let cells = [
                    (palette.square, palette.shaded_square(shade), palette.inks),
                    (palette.entry, palette.shaded_tint(shade, palette.entry), palette.inks),
                    (palette.spotlight, palette.shaded_cursor(shade), Inks::DARK),
                ];
                for (plain, ground, inks) in cells {
                    assert!(difference(ground, plain) >= 20, "{shade:?} is lost on {plain:?}");
                    let Inks { own, pencil, revealed, wrong } = inks.on(ground);
                    for ink in [own, pencil, revealed, wrong] {
                        assert!(ink.contrast(ground) >= 4.5, "{ink:?} on {shade:?} over {plain:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn pale_shades_differ_on_a_dark_cell() {
        let [yellow, grey, blue] = [[0xff, 0xff, 0xcc], [0xdd; 3], [0xcc, 0xe5, 0xff]]
            .map(|shade| Palette::DARK.shaded_square(shade));
        assert!([(yellow, grey), (grey, blue), (blue, yellow)].iter().all(|&(a, b)| difference(a, b) >= 20));
    }

    #[test]
    fn a_pale_shade_is_printed_as_it_is() {
        for shade in [[0xd0; 3], [0xff, 0xee, 0xaa]] {
            assert_eq!(Palette::PRINT.shaded_square(shade).rgb, shade);
        }
    }

    #[test]
    fn a_shaded_cell_is_drawn_legibly_in_the_entry_and_under_the_cursor_too() {
        let ipuz = r#"{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
            "dimensions": {"width": 3, "height": 1},
            "puzzle": [[{"cell": 1, "style": {"color": "f0f0f0"}}, 0, 0]],
            "solution": [["C", "A", "T"]], "clues": {"Across": [[1, "Pet"]]}}"#;
        let pos = Pos::new(0, 0);
        let mut progress = Progress::default();
        progress.marks.insert(pos, Mark { pencil: true, ..Mark::ink("C") });
        let game = Game::resume(Puzzle::read(ipuz.as_bytes()).unwrap().puzzle, progress);
        for palette in PALETTES {
            let in_entry = Emphasis { tints: vec![(pos, palette.entry)], ..Emphasis::default() };
            let under_cursor = Emphasis { cursor: Some(pos), ..in_entry.clone() };
            let states = [
                (Emphasis::default(), palette.square),
                (in_entry, palette.entry),
                (under_cursor, palette.spotlight),
            ];
            for (emphasis, plain) in states {
                let board = Board::whole(game.puzzle(), (0.0, 0.0), 40.0, &palette);
                let mut items = Vec::new();
                board.draw(&game, emphasis, &mut items);
                let cell = Figure::Rectangle { area: board.area(pos), radius: 0.0 };
                let mut ground = palette.card;
                let mut inks = Vec::new();
                for item in items {
                    match item {
                        Item::Figure { figure, fill: Some(fill), .. } if figure == cell => ground = fill,
                        Item::Text(text) => inks.push(text.font.colour),
                        _ => {}
                    }
                }
                assert_eq!(inks.len(), 2, "a number and a letter");
                assert!(ground.alpha == u8::MAX && ground != plain, "{ground:?}");
                assert!(inks.iter().all(|ink| ink.contrast(ground) >= 4.5), "{inks:?} on {ground:?}");
            }
        }
    }
}
