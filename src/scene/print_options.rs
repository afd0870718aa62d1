use serde::{Deserialize, Serialize};

use super::Palette;
use crate::model::{Diagnostic, Language};

/// In points.
pub const INCH: f32 = 72.0;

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
    /// Any width and height, in thousandths of an inch.
    Inches(u16, u16),
}

impl Paper {
    pub(crate) const ALL: [Self; 5] = [Self::A4, Self::Letter, Self::A5, Self::SixByNine, Self::EightByTen];

    /// The sides that a page can be laid out on, in inches.
    pub(crate) const SIDES: std::ops::RangeInclusive<f32> = 4.0..=36.0;

    pub(crate) fn name(self) -> String {
        match self {
            Self::A4 => "A4".into(),
            Self::Letter => "Letter".into(),
            Self::A5 => "A5".into(),
            _ => format!("{}x{}", self.inches().0, self.inches().1),
        }
    }

    pub(crate) fn of_inches(width: f32, height: f32) -> Self {
        let own = Self::Inches((width * 1000.0).round() as u16, (height * 1000.0).round() as u16);
        Self::ALL.into_iter().find(|known| known.inches() == own.inches()).unwrap_or(own)
    }

    pub(crate) fn inches(self) -> (f32, f32) {
        let side = |thousandths: u16| {
            (f32::from(thousandths) / 1000.0).clamp(*Self::SIDES.start(), *Self::SIDES.end())
        };
        match self {
            Self::A4 => (8.267_78, 11.692_92),
            Self::Letter => (8.5, 11.0),
            Self::A5 => (5.826_8, 8.267_78),
            Self::SixByNine => (6.0, 9.0),
            Self::EightByTen => (8.0, 10.0),
            Self::Inches(width, height) => (side(width), side(height)),
        }
    }

    /// In points.
    pub(crate) fn size(self) -> (f32, f32) {
        let (width, height) = self.inches();
        (width * INCH, height * INCH)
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

/// A name, or a size in inches such as "8.5x11".
impl std::str::FromStr for Paper {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let named = Self::ALL.into_iter().find(|paper| paper.name().eq_ignore_ascii_case(text.trim()));
        let side = |text: &str| {
            text.trim().trim_end_matches("in").trim().parse().ok().filter(|side| Self::SIDES.contains(side))
        };
        let sized = || {
            text.split_once(['x', 'X', '×'])
                .and_then(|(width, height)| Some(Self::of_inches(side(width)?, side(height)?)))
        };
        named.or_else(sized).ok_or_else(|| {
            Diagnostic::error(
                "Expected A4, Letter, A5, or a size such as 8.5x11, with sides of 4 to 36 inches.",
            )
        })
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
/// The least that a printer of books accepts.
pub const SMALLEST_TYPE: f32 = 7.0;
/// The most of a cell that its letter takes.
pub const FULLEST_CELL: f32 = 0.84;

impl PrintOptions {
    pub(crate) fn palette(&self) -> &'static Palette {
        if self.ink_saver { &Palette::INK_SAVER } else { &Palette::PRINT }
    }

    /// A grid's letters in the case that was asked for.
    pub(crate) fn cased(&self, letters: &str, language: Option<&Language>) -> String {
        if self.lower_case { Language::lower_case(language, letters) } else { letters.to_owned() }
    }

    /// A size of type, raised for large print.
    pub(crate) fn type_size(&self, usual: f32) -> f32 {
        if self.large_print { usual.max(LARGE_PRINT) } else { usual }
    }

    /// Below this a grid is split over pages rather than shrunk.
    pub(crate) fn smallest_cell(&self) -> f32 {
        if self.large_print { LARGE_PRINT / FULLEST_CELL } else { 10.0 }
    }

    /// Small cells give more of their room to the letter.
    pub(crate) fn letter_size(&self, cell: f32) -> f32 {
        // Small letters fill less of a cell than capitals do.
        let share = if self.lower_case { 0.6 } else { 0.56 };
        self.type_size((cell * share).max(SMALLEST_TYPE)).min(cell * FULLEST_CELL)
    }
}
