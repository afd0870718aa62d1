//! Shapes and measures text for pages and pictures: the chosen font first, then Inter, then the system's fonts.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use unicode_script::UnicodeScript;
use unicode_segmentation::UnicodeSegmentation;

use super::typefaces::{Face, Typeface, USUAL};
use super::{Font, wrapping};
use crate::model::Diagnostic;
use crate::model::text::listed_briefly;

/// The chosen font's two faces come before all those that stand in for it.
const FIRST_FALLBACK: usize = 2;

/// Lengths are in ems, from the start of the line's baseline.
pub struct Glyph {
    pub face: usize,
    pub id: u32,
    pub x: f32,
    pub rise: f32,
    pub advance: f32,
    /// The bytes of the text that it stands for.
    pub cluster: Range<usize>,
}

#[derive(Default)]
pub struct Shaped {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

/// One job's fonts. The system's are looked for only when Inter lacks a letter.
pub struct Fonts(RefCell<State>);

struct State {
    name: String,
    /// The chosen font, regular and bold, and then those that stand in for it.
    faces: Vec<Face>,
    shapers: HashMap<usize, Option<harfrust::Font>>,
    face_of: HashMap<char, Option<usize>>,
    system: Option<(fontique::Collection, fontique::SourceCache)>,
    missing: BTreeSet<char>,
    /// Regular and bold.
    shaped: [HashMap<String, Rc<Shaped>>; 2],
}

impl Default for Fonts {
    fn default() -> Self {
        Self::of(Typeface::usual())
    }
}

impl Fonts {
    pub fn named(name: Option<&str>) -> Result<Self, Diagnostic> {
        Ok(name.map(Typeface::named).transpose()?.map_or_else(Self::default, Self::of))
    }

    fn of(Typeface { name, faces }: Typeface) -> Self {
        let mut faces = Vec::from(faces);
        if name != USUAL {
            let [inter, _] = Typeface::usual().faces;
            faces.push(inter);
        }
        Self(RefCell::new(State {
            name,
            faces,
            shapers: HashMap::new(),
            face_of: HashMap::new(),
            system: None,
            missing: BTreeSet::new(),
            shaped: Default::default(),
        }))
    }

    pub fn name(&self) -> String {
        self.0.borrow().name.clone()
    }

    pub fn face(&self, face: usize) -> Face {
        self.0.borrow().faces[face].clone()
    }

    pub fn shape(&self, text: &str, bold: bool) -> Rc<Shaped> {
        let mut state = self.0.borrow_mut();
        if let Some(shaped) = state.shaped[usize::from(bold)].get(text) {
            return Rc::clone(shaped);
        }
        let shaped = Rc::new(state.shape(text, bold));
        state.shaped[usize::from(bold)].insert(text.to_owned(), Rc::clone(&shaped));
        shaped
    }

    pub fn width(&self, text: &str, font: Font) -> f32 {
        self.shape(text, font.bold).width * font.size
    }

    pub fn wrap(&self, text: &str, font: Font, width: f32) -> Vec<String> {
        // Kerning across a space can make a line a little wider than its words.
        wrapping::wrap(text, width - font.size * 0.1, |part| self.width(part, font))
    }

    /// One line, cut short if it is wider than `width`.
    pub fn shortened(&self, text: &str, font: Font, width: f32) -> String {
        if self.width(text, font) <= width {
            text.to_owned()
        } else {
            self.wrap(text, font, width - font.size).swap_remove(0) + "…"
        }
    }

    /// Names the letters that no font could draw.
    pub fn warning(&self) -> Option<Diagnostic> {
        const MOST_NAMED: usize = 20;
        let missing = &self.0.borrow().missing;
        if missing.is_empty() {
            return None;
        }
        let names =
            listed_briefly(MOST_NAMED, missing.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c))));
        let warning = Diagnostic::warning(format!("No installed font has {names}."));
        Some(warning.with_hint("Install a font for that script, such as one of the Noto family."))
    }
}

impl State {
    fn shape(&mut self, text: &str, bold: bool) -> Shaped {
        let mut shaped = Shaped::default();
        let bidi = unicode_bidi::ParagraphBidiInfo::new(text, None);
        let (levels, runs) =
            if text.is_empty() { Default::default() } else { bidi.visual_runs(0..text.len()) };
        for run in runs {
            let mut parts: Vec<(Range<usize>, usize)> = Vec::new();
            for (at, cluster) in text[run.clone()].grapheme_indices(true) {
                let face = self.face_for(cluster).unwrap_or(usize::from(bold));
                let end = run.start + at + cluster.len();
                match parts.last_mut() {
                    Some((part, last)) if *last == face => part.end = end,
                    _ => parts.push((run.start + at..end, face)),
                }
            }
            let backwards = levels[run.start].is_rtl();
            if backwards {
                parts.reverse();
            }
            for (part, face) in parts {
                self.shape_part(text, part, face, backwards, &mut shaped);
            }
        }
        shaped
    }

    /// Adds nothing if the face cannot shape it.
    fn shape_part(
        &mut self,
        text: &str,
        part: Range<usize>,
        face: usize,
        backwards: bool,
        shaped: &mut Shaped,
    ) {
        let source = &self.faces[face];
        let shaper = self
            .shapers
            .entry(face)
            .or_insert_with(|| harfrust::Font::new(Arc::clone(&source.data), source.index));
        let Some(shaper) = shaper.as_ref() else { return };
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(&text[part.clone()]);
        buffer.set_direction(if backwards {
            harfrust::Direction::RightToLeft
        } else {
            harfrust::Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        // Inter would turn "->" into an arrow and "3x3" into a sum.
        let literal =
            [harfrust::Feature::new(harfrust::Tag::new(b"calt"), u32::from(face >= FIRST_FALLBACK), ..)];
        let options = harfrust::ShapeOptions::new().features(&literal);
        if harfrust::shape(&harfrust::ShaperFont::new(shaper), &mut buffer, options).is_err() {
            return;
        }
        let starts: BTreeSet<usize> = buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        let em = source.units_per_em();
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let start = info.cluster as usize;
            let end = starts.range(start + 1..).next().map_or(part.end, |next| part.start + next);
            let advance = position.x_advance as f32 / em;
            shaped.glyphs.push(Glyph {
                face,
                id: info.glyph_id,
                x: shaped.width + position.x_offset as f32 / em,
                rise: position.y_offset as f32 / em,
                advance,
                cluster: part.start + start..end,
            });
            shaped.width += advance;
        }
    }

    /// `None` for the chosen font.
    fn face_for(&mut self, cluster: &str) -> Option<usize> {
        let c = cluster.chars().next()?;
        if let Some(&known) = self.face_of.get(&c) {
            return known;
        }
        let face = self.faces.iter().position(|face| face.has(c)).or_else(|| self.add_face_with(c));
        let fallback = face.filter(|&face| face >= FIRST_FALLBACK);
        self.face_of.insert(c, fallback);
        fallback
    }

    /// Takes on one of the system's fonts, or notes that none has the letter.
    fn add_face_with(&mut self, c: char) -> Option<usize> {
        let Some(face) = self.system_face(c) else {
            self.missing.insert(c);
            return None;
        };
        self.faces.push(face);
        Some(self.faces.len() - 1)
    }

    fn system_face(&mut self, c: char) -> Option<Face> {
        use fontique::{
            Collection, CollectionOptions, FallbackKey, GenericFamily, QueryStatus, Script, SourceCache,
        };
        let (collection, sources) = self
            .system
            .get_or_insert_with(|| (Collection::new(CollectionOptions::default()), SourceCache::default()));
        // The system's own choice for the script first; failing that, any font that has the letter.
        let every: Vec<_> = collection.family_ids().collect::<BTreeSet<_>>().into_iter().collect();
        let mut found = None;
        for families in [
            vec![GenericFamily::SansSerif.into()],
            every.into_iter().map(fontique::QueryFamily::Id).collect(),
        ] {
            let mut query = collection.query(sources);
            query.set_families(families);
            if let Ok(script) = Script::parse(c.script().short_name()) {
                query.set_fallbacks(FallbackKey::new(script, None));
            }
            query.matches_with(|font| {
                found = Some(Face { data: font.blob.clone().into_raw_parts().0, index: font.index })
                    .filter(|face| face.has(c));
                if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
            });
            if found.is_some() {
                break;
            }
        }
        found
    }
}
