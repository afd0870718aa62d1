//! Users' pictures, the right way up.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult};

use crate::model::Diagnostic;

/// Room for any phone's photograph.
const MOST_PIXELS: u64 = 110_000_000;
/// Red, green and blue, as a photograph has.
const BYTES_PER_PIXEL: u64 = 3;

/// No larger than `longest_side`.
pub fn read(bytes: &[u8], longest_side: u32) -> Result<DynamicImage, Diagnostic> {
    decode(bytes, longest_side).map_err(|error| match error {
        ImageError::Limits(_) => Diagnostic::error(format!(
            "The picture is too large: the limit is {} megapixels.",
            MOST_PIXELS / 1_000_000
        )),
        _ => Diagnostic::error("The picture cannot be read.").with_hint("Use a PNG, JPEG, GIF or BMP file."),
    })
}

fn decode(bytes: &[u8], longest_side: u32) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MOST_PIXELS * BYTES_PER_PIXEL);
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if picture.width().max(picture.height()) > longest_side {
        picture = picture.thumbnail(longest_side, longest_side);
    }
    picture.apply_orientation(orientation);
    Ok(picture)
}
