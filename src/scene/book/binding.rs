//! What makes puzzles a book.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, Rgba, RgbaImage};
use serde::{Deserialize, Serialize};

use crate::format::picture;
use crate::model::Diagnostic;
use crate::model::text::quoted;

const UNTITLED: &str = "Puzzle Book";
/// Enough for the largest cover at 300 dots an inch.
const LONGEST_PICTURE_SIDE: u32 = 3400;
const JPEG_QUALITY: u8 = 92;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Design {
    /// Centred, with fine rules.
    #[default]
    Classic,
    /// Black bands and large numbers.
    Bold,
    /// Round shapes, boxes to tick and a font for early readers.
    Playful,
}

/// A page of the author's own, or the opener of a section.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Insert {
    pub is_section: bool,
    pub title: String,
    /// Each line is a paragraph.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Binding {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    /// In place of the line that is made from the year and the author.
    pub copyright: String,
    pub year: Option<i32>,
    pub isbn: String,
    pub design: Design,
    pub has_contents: bool,
    pub has_instructions: bool,
    /// Cream paper is thicker than white.
    pub is_on_cream: bool,
    /// For the back cover.
    pub blurb: String,
    pub picture: Option<CoverPicture>,
    /// Each with the index of the puzzle that it comes before.
    #[serde(skip)]
    pub inserts: Vec<(usize, Insert)>,
}

impl Default for Binding {
    fn default() -> Self {
        Self {
            title: String::new(),
            subtitle: String::new(),
            author: String::new(),
            copyright: String::new(),
            year: None,
            isbn: String::new(),
            design: Design::default(),
            has_contents: true,
            has_instructions: true,
            is_on_cream: false,
            blurb: String::new(),
            picture: None,
            inserts: Vec::new(),
        }
    }
}

impl Binding {
    pub fn titled(title: &str) -> Self {
        Self { title: title.to_owned(), ..Self::default() }
    }

    pub fn heading(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or(UNTITLED)
    }
}

/// An ISBN without its label; empty if there is none. A wrong one must not reach the printer.
pub fn checked_isbn(text: &str) -> Result<&str, Diagnostic> {
    let labels = ["ISBN-13", "ISBN-10", "ISBN"];
    let text = text.trim();
    let unlabelled = labels.into_iter().find_map(|label| text.strip_prefix(label)).unwrap_or(text);
    let isbn = unlabelled.trim_start_matches([':', ' ']);
    match fault_in_isbn(isbn) {
        Some(why) => Err(Diagnostic::error(format!("{} is not an ISBN: {why}.", quoted(isbn)))),
        None => Ok(isbn),
    }
}

fn fault_in_isbn(isbn: &str) -> Option<&'static str> {
    const X: u32 = 10;
    let value = |c: char| if c.eq_ignore_ascii_case(&'x') { Some(X) } else { c.to_digit(10) };
    let digits: Option<Vec<u32>> = isbn.chars().filter(|c| !['-', ' '].contains(c)).map(value).collect();
    match digits.as_deref() {
        Some([]) => None,
        Some(digits) if [10, 13].contains(&digits.len()) => {
            let plain = if digits.len() == 10 { &digits[..9] } else { digits };
            if plain.contains(&X) {
                Some("an X can only be the last of ten digits")
            } else if !check_digit_agrees(digits) {
                Some("its last digit does not agree with the rest, so one is mistyped")
            } else {
                None
            }
        }
        _ => Some("one has 13 digits, or 10"),
    }
}

/// Thirteen digits are weighted 1, 3, 1, 3 and so on; ten are weighted from 10 down to 1.
fn check_digit_agrees(digits: &[u32]) -> bool {
    let sum = |weight: fn(u32) -> u32| (0..).zip(digits).map(|(nth, digit)| digit * weight(nth)).sum::<u32>();
    if digits.len() == 13 { sum(|nth| 1 + nth % 2 * 2) % 10 == 0 } else { sum(|nth| 10 - nth) % 11 == 0 }
}

/// A JPEG, upright and on white. It is stored in Base64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct CoverPicture(Arc<Vec<u8>>);

impl CoverPicture {
    pub fn read(bytes: &[u8]) -> Result<Self, Diagnostic> {
        let picture = picture::read(bytes, LONGEST_PICTURE_SIDE)?;
        let mut flat = RgbaImage::from_pixel(picture.width(), picture.height(), Rgba([255; 4]));
        image::imageops::overlay(&mut flat, &picture, 0, 0);
        Ok(Self(jpeg(flat.into())?))
    }

    /// Its middle, in this shape, and how many pixels wide that is.
    pub(super) fn cropped(&self, aspect: f32) -> Result<(Arc<Vec<u8>>, u32), Diagnostic> {
        let picture = picture::read(&self.0, LONGEST_PICTURE_SIDE)?;
        let width = picture.width().min((picture.height() as f32 * aspect) as u32).max(1);
        let height = picture.height().min((width as f32 / aspect) as u32).max(1);
        let left = (picture.width() - width) / 2;
        let top = (picture.height() - height) / 2;
        Ok((jpeg(picture.crop_imm(left, top, width, height))?, width))
    }
}

fn jpeg(picture: DynamicImage) -> Result<Arc<Vec<u8>>, Diagnostic> {
    let mut bytes = Vec::new();
    picture
        .into_rgb8()
        .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))
        .map_err(|error| Diagnostic::error(format!("The picture cannot be used: {error}.")))?;
    Ok(Arc::new(bytes))
}

impl From<CoverPicture> for String {
    fn from(picture: CoverPicture) -> Self {
        STANDARD.encode(&*picture.0)
    }
}

impl TryFrom<String> for CoverPicture {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Ok(Self(Arc::new(STANDARD.decode(text)?)))
    }
}
