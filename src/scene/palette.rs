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

impl Colour {
    pub fn faded(self, share: f32) -> Self {
        Self { alpha: (f32::from(self.alpha) * share) as u8, ..self }
    }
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
    /// Behind the crossword cursor and hints.
    pub glow: Colour,
    /// Behind a hidden answer's letters, which are then in [`SPOTLIT_INK`].
    pub spotlight: Colour,
    pub block: Colour,
    pub grid_line: Colour,
    /// For capsules, as [`Game::pen`](crate::game::Game::pen) chooses among them.
    pub pens: &'static [Colour],
    /// How strongly a capsule is tinted.
    pub tint: f32,
    /// Scales the width of capsules' outlines.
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
        block: hex(0x0b0c0f),
        grid_line: hex(0x7f8694),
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
        block: hex(0x000000),
        grid_line: hex(0x000000),
        pens: &[hex(0x000000)],
        tint: 0.1,
        boldness: 0.85,
        ..Self::LIGHT
    };

    pub const INK_SAVER: Self =
        Self { block: hex(0xc8c8c8), grid_line: hex(0x555555), tint: 0.0, boldness: 0.7, ..Self::PRINT };

    pub fn pen(&self, number: usize) -> Colour {
        self.pens[number % self.pens.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::{Colour, Palette};

    fn contrast(a: Colour, b: Colour) -> f32 {
        let linear = |channel: u8| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        let luminance = |colour: Colour| {
            colour
                .rgb
                .iter()
                .zip([0.2126, 0.7152, 0.0722])
                .map(|(&c, weight)| linear(c) * weight)
                .sum::<f32>()
                + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
        for palette in [Palette::LIGHT, Palette::DARK, Palette::LIGHT_CONTRAST, Palette::DARK_CONTRAST] {
            let inks = [palette.ink, palette.soft_ink, palette.accent, palette.error];
            let on_grounds = inks
                .into_iter()
                .flat_map(|ink| [palette.desk, palette.panel, palette.card].map(|ground| (ink, ground)));
            for (ink, ground) in
                on_grounds.chain([(palette.on_accent, palette.accent), (palette.ink, palette.glow)])
            {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
