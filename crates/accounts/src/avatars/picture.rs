//! Turns an upload into an avatar. Only its pixels carry over.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::codecs::png::PngDecoder;
use image::codecs::webp::{WebPDecoder, WebPEncoder};
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageError, ImageFormat, Limits};
use parlor_base::{ApiError, ApiResult};

const SIDE: u32 = 512;
/// The most pixels along either side of an upload.
const SIDE_LIMIT: u32 = 4096;
/// The most that a PNG may unpack besides its pixels, such as a colour profile.
const EXTRAS_LIMIT: u64 = 16 << 20;

/// A square, upright WebP.
pub fn develop(bytes: &[u8]) -> ApiResult<Vec<u8>> {
    let mut decoder = decoder(bytes)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > SIDE_LIMIT {
        return Err(oversized());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let whole = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    let side = width.min(height);
    let middle = whole.crop_imm((width - side) / 2, (height - side) / 2, side, side);
    let mut square = middle.resize_exact(SIDE, SIDE, FilterType::CatmullRom);
    square.apply_orientation(orientation);
    let mut webp = Vec::new();
    let encoder = WebPEncoder::new_lossless(&mut webp);
    encoder.encode(&square.into_rgba8(), SIDE, SIDE, ExtendedColorType::Rgba8).map_err(ApiError::internal)?;
    Ok(webp)
}

/// The decoders forgive a missing end, so whether the file is whole is checked here.
fn decoder(bytes: &[u8]) -> ApiResult<Box<dyn ImageDecoder + '_>> {
    let animated = || ApiError::invalid("picture_animated", "an avatar cannot be animated");
    let reader = Cursor::new(bytes);
    match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) if jpeg_is_whole(bytes) => Ok(Box::new(JpegDecoder::new(reader).map_err(unreadable)?)),
        Ok(ImageFormat::Png) if png_is_whole(bytes) => {
            let mut limits = Limits::default();
            limits.max_alloc = Some(EXTRAS_LIMIT);
            let png = PngDecoder::with_limits(reader, limits).map_err(unreadable)?;
            if png.is_apng().map_err(unreadable)? { Err(animated()) } else { Ok(Box::new(png)) }
        }
        Ok(ImageFormat::WebP) if webp_is_whole(bytes) => {
            let webp = WebPDecoder::new(reader).map_err(unreadable)?;
            if webp.has_animation() { Err(animated()) } else { Ok(Box::new(webp)) }
        }
        Ok(ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP) => Err(damaged()),
        _ if bytes.windows(4).take(4096).any(|word| word.eq_ignore_ascii_case(b"<svg")) => {
            Err(ApiError::invalid("picture_svg", "an avatar cannot be an SVG drawing; use JPEG, PNG or WebP"))
        }
        _ => Err(ApiError::invalid("picture_format", "this file is not a JPEG, PNG or WebP picture")),
    }
}

/// Walks the markers to the end of the image. Segments are stepped over, as one may hold a whole thumbnail.
fn jpeg_is_whole(mut rest: &[u8]) -> bool {
    loop {
        rest = match rest {
            [] => return false,
            [0xff, 0xd9, ..] => return true,
            [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..).unwrap_or_default()
            }
            [_, rest @ ..] => rest,
        }
    }
}

fn png_is_whole(bytes: &[u8]) -> bool {
    bytes.windows(8).any(|end| end == b"IEND\xae\x42\x60\x82")
}

fn webp_is_whole(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, _, _, a, b, c, d, rest @ ..] if rest.len() >= u32::from_le_bytes([*a, *b, *c, *d]) as usize)
}

fn unreadable(error: ImageError) -> ApiError {
    if matches!(error, ImageError::Limits(_)) { oversized() } else { damaged() }
}

fn damaged() -> ApiError {
    ApiError::invalid("picture_damaged", "this picture is cut short or damaged")
}

fn oversized() -> ApiError {
    let message = format!("a picture may be at most {SIDE_LIMIT} pixels wide and high");
    ApiError::invalid("picture_dimensions", message).with("max", SIDE_LIMIT)
}
