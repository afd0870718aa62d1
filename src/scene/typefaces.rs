//! The fonts that a sheet can be set in: two built in, and whatever the system has.

use std::sync::Arc;

use fontique::{Collection, CollectionOptions, FontStyle, FontWeight, FontWidth};
use skrifa::MetadataProvider;
use skrifa::raw::TableProvider;

use crate::model::Diagnostic;
use crate::model::text::quoted;

pub const USUAL: &str = "Inter";
/// It has the single-storey a and g that children learn to write.
pub const EARLY_READER: &str = "Andika";

pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
static EARLY_REGULAR: &[u8] = include_bytes!("../../assets/fonts/Andika-Regular.ttf");
static EARLY_BOLD: &[u8] = include_bytes!("../../assets/fonts/Andika-Bold.ttf");

#[derive(Clone)]
pub struct Face {
    pub data: Arc<dyn AsRef<[u8]> + Send + Sync>,
    pub index: u32,
}

impl Face {
    fn built_in(bytes: &'static [u8]) -> Self {
        Self { data: Arc::new(bytes), index: 0 }
    }

    pub fn tables(&self) -> Option<skrifa::FontRef<'_>> {
        skrifa::FontRef::from_index((*self.data).as_ref(), self.index).ok()
    }

    pub fn units_per_em(&self) -> f32 {
        self.tables().and_then(|font| font.head().ok()).map_or(1000.0, |head| head.units_per_em().into())
    }

    /// Colour bitmaps cannot be printed as vectors, so only outlines count.
    pub fn has(&self, c: char) -> bool {
        self.tables().is_some_and(|font| {
            font.charmap().map(c).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
        })
    }
}

pub struct Typeface {
    pub name: String,
    /// Regular and bold.
    pub faces: [Face; 2],
}

impl Typeface {
    pub fn usual() -> Self {
        Self { name: USUAL.into(), faces: [REGULAR, BOLD].map(Face::built_in) }
    }

    pub fn named(name: &str) -> Result<Self, Diagnostic> {
        let name = name.trim();
        if name.eq_ignore_ascii_case(USUAL) {
            return Ok(Self::usual());
        }
        if name.eq_ignore_ascii_case(EARLY_READER) {
            return Ok(Self {
                name: EARLY_READER.into(),
                faces: [EARLY_REGULAR, EARLY_BOLD].map(Face::built_in),
            });
        }
        Self::installed(name).ok_or_else(|| {
            Diagnostic::error(format!("No font called {} is installed.", quoted(name)))
                .with_hint(format!("{USUAL}, and {EARLY_READER} for early readers, are built in."))
        })
    }

    fn installed(name: &str) -> Option<Self> {
        let family = Collection::new(CollectionOptions::default()).family_by_name(name)?;
        let face = |weight| {
            let font = family.match_font(FontWidth::NORMAL, FontStyle::Normal, weight, false)?;
            Some(Face { data: font.load(None)?.into_raw_parts().0, index: font.index() })
        };
        Some(Self { name: family.name().into(), faces: [face(FontWeight::NORMAL)?, face(FontWeight::BOLD)?] })
    }

    /// The system's fonts, in alphabetical order.
    pub fn installed_names() -> Vec<String> {
        let mut system = Collection::new(CollectionOptions::default());
        let others = system
            .family_names()
            .filter(|name| ![USUAL, EARLY_READER].contains(name) && !name.starts_with('.'));
        let mut names: Vec<String> = others.map(str::to_owned).collect();
        names.sort_by_cached_key(|name| name.to_lowercase());
        names.dedup();
        names
    }
}
