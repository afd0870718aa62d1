use serde::{Deserialize, Serialize};

use super::Palette;

/// A size of page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 in.
    Letter,
    /// 148 × 210 mm.
    A5,
    /// 6 × 9 in.
    SixByNine,
    /// 8 × 10 in.
    EightByTen,
}

impl Paper {
    pub(crate) const ALL: [Self; 5] = [Self::A4, Self::Letter, Self::A5, Self::SixByNine, Self::EightByTen];

    pub(crate) fn name(self) -> &'static str {
        ["A4", "Letter", "A5", "6x9", "8x10"][self as usize]
    }

    /// In points.
    pub(crate) fn size(self) -> (f32, f32) {
        [(595.28, 841.89), (612.0, 792.0), (419.53, 595.28), (432.0, 648.0), (576.0, 720.0)][self as usize]
    }

    /// For a locale such as "en-US" or "fr_CA.UTF-8".
    pub(crate) fn for_locale(locale: &str) -> Self {
        let letter_regions =
            ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "DO", "BZ"];
        if locale.split(['-', '_', '.']).skip(1).any(|part| letter_regions.contains(&part)) {
            Self::Letter
        } else {
            Self::A4
        }
    }
}

/// How pages are laid out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PrintOptions {
    /// The size of the pages.
    pub paper: Paper,
    /// Letters, words and clues of at least 18 pt.
    pub large_print: bool,
    /// Grey blocks, lighter letters and untinted capsules.
    pub ink_saver: bool,
    /// Lines for a name and the date.
    pub name_lines: bool,
    /// Lists a crossword's answers under its clues.
    pub word_bank: bool,
    /// Answer keys, on pages of their own.
    pub keys: bool,
    /// Small letters in the grid.
    pub lower_case: bool,
    /// The name of a font: `Andika`, which is built in for early readers, or any that is installed.
    pub font: Option<String>,
    /// Keeps a word list in its own order, in place of the alphabet's.
    pub typed_order: bool,
    /// The grid with no title, lists or key.
    #[serde(skip)]
    pub grid_only: bool,
    /// A crossword's web page has a button that marks wrong letters.
    pub checking: bool,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            large_print: false,
            ink_saver: false,
            name_lines: false,
            word_bank: false,
            keys: true,
            lower_case: false,
            font: None,
            typed_order: false,
            grid_only: false,
            checking: true,
        }
    }
}

pub const LARGE_PRINT: f32 = 18.0;

impl PrintOptions {
    pub(crate) fn palette(&self) -> &'static Palette {
        if self.ink_saver { &Palette::INK_SAVER } else { &Palette::PRINT }
    }

    /// A size of type, raised for large print.
    pub(crate) fn type_size(&self, usual: f32) -> f32 {
        if self.large_print { usual.max(LARGE_PRINT) } else { usual }
    }

    /// Below this a grid is split over pages rather than shrunk.
    pub(crate) fn smallest_cell(&self) -> f32 {
        if self.large_print { LARGE_PRINT / 0.8 } else { 10.0 }
    }

    /// Small cells give more of their room to the letter.
    pub(crate) fn letter_size(&self, cell: f32) -> f32 {
        // Small letters fill less of a cell than capitals do.
        let share = if self.lower_case { 0.6 } else { 0.56 };
        self.type_size((cell * share).max((cell * 0.7).min(7.0)))
    }
}
