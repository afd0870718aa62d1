/// sRGB, with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

pub const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour { rgb: [red, green, blue], alpha: 255 }
}

pub const SPOTLIT_INK: Colour = hex(0x16181d);
/// What WCAG asks of text.
pub const LEAST_CONTRAST: f32 = 4.5;

impl Colour {
    pub fn faded(self, share: f32) -> Self {
        Self { alpha: (f32::from(self.alpha) * share) as u8, ..self }
    }

    /// The solid colour that a share of this one makes on a ground.
    pub fn over(self, ground: Self, share: f32) -> Self {
        let mixed =
            |nth: usize| f32::from(self.rgb[nth]) * share + f32::from(ground.rgb[nth]) * (1.0 - share);
        Self { rgb: [0, 1, 2].map(|nth| mixed(nth) as u8), alpha: 255 }
    }

    /// As WCAG measures it, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        const FLARE: f32 = 0.05;
        let ratio = (self.luminance() + FLARE) / (other.luminance() + FLARE);
        ratio.max(ratio.recip())
    }

    /// From 0 to 1. The numbers are those that define sRGB.
    fn luminance(self) -> f32 {
        let [red, green, blue] = self.rgb.map(|channel| {
            let level = f32::from(channel) / 255.0;
            if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// "1a2b3c".
    pub fn in_hex(self) -> String {
        self.rgb.map(|channel| format!("{channel:02x}")).concat()
    }
}

/// The colours of a crossword's letters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inks {
    pub own: Colour,
    pub pencil: Colour,
    pub revealed: Colour,
    pub wrong: Colour,
}

impl Inks {
    /// For pale cells, and for the cursor's cell in any palette.
    pub const DARK: Self =
        Self { own: SPOTLIT_INK, pencil: hex(0x555962), revealed: hex(0x1a4fb0), wrong: hex(0xa31f18) };
    const PALE: Self =
        Self { own: hex(0xffffff), pencil: hex(0xd8dbe1), revealed: hex(0xc9dfff), wrong: hex(0xffd0c9) };
    const PRINT: Self =
        Self { own: hex(0x000000), pencil: hex(0x484848), revealed: hex(0x000000), wrong: hex(0x000000) };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    /// Behind the grid's card.
    pub desk: Colour,
    pub panel: Colour,
    pub card: Colour,
    pub rule: Colour,
    pub ink: Colour,
    pub soft_ink: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    pub error: Colour,
    /// Behind hints and warnings.
    pub glow: Colour,
    /// Behind a hidden answer's letters and the crossword cursor's, which are then dark.
    pub spotlight: Colour,
    /// A crossword's plain cell, and one in the current entry.
    pub square: Colour,
    pub entry: Colour,
    pub inks: Inks,
    pub block: Colour,
    pub grid_line: Colour,
    /// For capsules, as [`Game::pen`](crate::game::Game::pen) chooses among them.
    pub pens: &'static [Colour],
    /// How strongly a capsule is tinted.
    pub tint: f32,
    /// Scales the width of capsules' outlines. With none, they are narrow strokes.
    pub boldness: f32,
}

impl Palette {
    pub const LIGHT: Self = Self {
        desk: hex(0xf4f1e9),
        panel: hex(0xfbfaf6),
        card: hex(0xffffff),
        rule: hex(0xe0dbce),
        ink: hex(0x20242c),
        soft_ink: hex(0x62666f),
        accent: hex(0x2461d1),
        on_accent: hex(0xffffff),
        error: hex(0xb3261e),
        glow: hex(0xffdc5e),
        spotlight: hex(0xffdc5e),
        square: hex(0xffffff),
        entry: hex(0xd0e0fa),
        inks: Inks::DARK,
        block: hex(0x20242c),
        grid_line: hex(0x70747c),
        pens: &[
            hex(0xd9542b),
            hex(0x1b9086),
            hex(0x7a5cd0),
            hex(0xc78a00),
            hex(0xcc3d8a),
            hex(0x4e9428),
            hex(0x2b86c9),
        ],
        tint: 0.17,
        boldness: 1.0,
    };

    pub const DARK: Self = Self {
        desk: hex(0x15171c),
        panel: hex(0x1b1e24),
        card: hex(0x262a33),
        rule: hex(0x3a3f4a),
        ink: hex(0xeeebe3),
        soft_ink: hex(0xa6abb5),
        accent: hex(0x7fb0ff),
        on_accent: hex(0x10151f),
        error: hex(0xff9c90),
        glow: hex(0x7a6210),
        spotlight: hex(0xffd45e),
        square: hex(0x565c68),
        entry: hex(0x2c5699),
        inks: Inks::PALE,
        block: hex(0x030405),
        grid_line: hex(0x15171c),
        pens: &[
            hex(0xff8f66),
            hex(0x47cdbf),
            hex(0xb29bff),
            hex(0xf0bd45),
            hex(0xf57dbb),
            hex(0x8fce62),
            hex(0x62bdf5),
        ],
        tint: 0.2,
        boldness: 1.0,
    };

    /// The pens are Okabe and Ito's, which stay distinct under the common colour blindnesses. On white the
    /// three palest are darkened.
    pub const LIGHT_CONTRAST: Self = Self {
        desk: hex(0xffffff),
        panel: hex(0xffffff),
        rule: hex(0x444444),
        ink: hex(0x000000),
        soft_ink: hex(0x2e2e2e),
        accent: hex(0x0040b0),
        error: hex(0x9c1c00),
        block: hex(0x000000),
        grid_line: hex(0x000000),
        pens: &[
            hex(0x0072b2),
            hex(0xd55e00),
            hex(0x000000),
            hex(0x009e73),
            hex(0xb8558c),
            hex(0xa87400),
            hex(0x2f96d0),
        ],
        tint: 0.14,
        boldness: 1.7,
        ..Self::LIGHT
    };

    pub const DARK_CONTRAST: Self = Self {
        desk: hex(0x000000),
        panel: hex(0x000000),
        card: hex(0x000000),
        rule: hex(0xbbbbbb),
        ink: hex(0xffffff),
        soft_ink: hex(0xdddddd),
        accent: hex(0x9cc6ff),
        on_accent: hex(0x000000),
        square: hex(0x000000),
        entry: hex(0x123a75),
        block: hex(0x777777),
        grid_line: hex(0xffffff),
        pens: &[
            hex(0x56b4e9),
            hex(0xe69f00),
            hex(0xffffff),
            hex(0xf0e442),
            hex(0xcc79a7),
            hex(0x009e73),
            hex(0xd55e00),
        ],
        boldness: 1.7,
        ..Self::DARK
    };

    /// Greys only, so that a page looks the same from any printer.
    pub const PRINT: Self = Self {
        rule: hex(0x808080),
        ink: hex(0x000000),
        soft_ink: hex(0x484848),
        accent: hex(0x000000),
        error: hex(0x000000),
        spotlight: hex(0xffffff),
        inks: Inks::PRINT,
        block: hex(0x000000),
        grid_line: hex(0x000000),
        pens: &[hex(0x000000)],
        tint: 0.1,
        boldness: 0.85,
        ..Self::LIGHT
    };

    pub const INK_SAVER: Self =
        Self { block: hex(0xc8c8c8), grid_line: hex(0x555555), tint: 0.0, boldness: 0.7, ..Self::PRINT };

    /// Grey capsules leave a small key's letters clear.
    pub const BOOK: Self = Self { pens: &[hex(0x707070)], tint: 0.22, ..Self::PRINT };

    /// In a small, full grid, outlines would be a tangle.
    pub const SMALL_KEY: Self = Self { tint: 0.3, boldness: 0.0, ..Self::PRINT };

    pub fn pen(&self, number: usize) -> Colour {
        self.pens[number % self.pens.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::{Inks, Palette, hex};

    const ON_SCREEN: [Palette; 4] =
        [Palette::LIGHT, Palette::DARK, Palette::LIGHT_CONTRAST, Palette::DARK_CONTRAST];

    #[test]
    fn contrast_agrees_with_the_published_figures() {
        for (ink, on_white) in [(0x000000, 21.0), (0x767676, 4.54), (0xff0000, 4.0), (0x0000ff, 8.59)] {
            assert!((hex(ink).contrast(hex(0xffffff)) - on_white).abs() < 0.01, "{ink:06x}");
        }
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
        for palette in ON_SCREEN {
            let inks = [palette.ink, palette.soft_ink, palette.accent, palette.error];
            let on_grounds = inks
                .into_iter()
                .flat_map(|ink| [palette.desk, palette.panel, palette.card].map(|ground| (ink, ground)));
            for (ink, ground) in
                on_grounds.chain([(palette.on_accent, palette.accent), (palette.ink, palette.glow)])
            {
                assert!(ink.contrast(ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }

    #[test]
    fn a_crossword_s_letters_blocks_entry_and_cursor_all_stand_out() {
        let black = hex(0);
        for palette in ON_SCREEN {
            let grounds = [
                (palette.square, palette.inks),
                (palette.entry, palette.inks),
                (palette.spotlight, Inks::DARK),
            ];
            for (ground, Inks { own, pencil, revealed, wrong }) in grounds {
                for ink in [own, pencil, revealed, wrong] {
                    assert!(ink.contrast(ground) >= 4.5, "{ink:?} on {ground:?}");
                }
            }
            let (entry_outline, cursor_outline) = (palette.accent, Inks::DARK.own);
            assert!(palette.block.contrast(palette.square) >= 3.0, "{palette:?}");
            assert!(entry_outline.contrast(palette.square) >= 3.0, "{palette:?}");
            for ground in [palette.square, palette.entry] {
                assert!(palette.spotlight.contrast(ground).max(cursor_outline.contrast(ground)) >= 3.0);
            }
            assert!(
                palette.spotlight.contrast(black) > palette.block.contrast(black),
                "the cursor is dimmer"
            );
        }
    }
}
