//! From the bytes of a file to a small bitmap, the way up that a viewer shows it.

use std::io::Cursor;

use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::bitmap::Bitmap;

pub const MOST_BYTES: usize = 64 << 20;
const MOST_MEGAPIXELS: usize = 65;
/// The longest side that is kept. More would cost time and find no more stickers.
const WORKING_SIDE: usize = 1300;

const CUT_OFF: &str = "the file is cut off; copy it again";

pub fn decode(bytes: &[u8]) -> Result<Bitmap, String> {
    let bitmap = match bytes {
        [] => Err("the file is empty".into()),
        _ if bytes.len() > MOST_BYTES => Err(format!("the file is over {} MB", MOST_BYTES >> 20)),
        [0xff, 0xd8, ..] => jpeg(bytes),
        [0x89, b'P', b'N', b'G', ..] => png(bytes),
        _ => Err(match other_format(bytes) {
            Some(format) => format!("{format} pictures cannot be read; save it as JPEG or PNG"),
            None => "it is not a JPEG or PNG picture".into(),
        }),
    }?;
    Ok(upright(bitmap, orientation(bytes).unwrap_or(1)))
}

/// From the first twelve bytes of a file. Its format may be one that cannot be read.
pub fn is_picture(start: &[u8]) -> bool {
    matches!(start, [0xff, 0xd8, ..] | [0x89, b'P', b'N', b'G', ..])
        || other_format(start).is_some()
}

fn other_format(bytes: &[u8]) -> Option<&'static str> {
    match bytes.get(4..12)? {
        b"ftypheic" | b"ftypheix" | b"ftypmif1" | b"ftypmsf1" => Some("HEIC"),
        b"ftypavif" => Some("AVIF"),
        [.., b'W', b'E', b'B', b'P'] => Some("WebP"),
        _ => None,
    }
}

fn check_size((width, height): (usize, usize)) -> Result<(), String> {
    match width.saturating_mul(height) {
        0 => Err("the picture has no pixels".into()),
        pixels if pixels > MOST_MEGAPIXELS * 1_000_000 => {
            Err(format!("the picture is {width} by {height}: over {MOST_MEGAPIXELS} megapixels"))
        }
        _ => Ok(()),
    }
}

fn damaged(cause: impl ToString) -> String {
    format!("the picture is damaged ({})", cause.to_string().trim().trim_matches('"'))
}

fn small(bytes: &[u8], (width, height): (usize, usize)) -> Bitmap {
    Bitmap::shrunk(bytes, (width, height), width.max(height).div_ceil(WORKING_SIDE))
}

fn jpeg(bytes: &[u8]) -> Result<Bitmap, String> {
    let refusal = |error: zune_jpeg::errors::DecodeErrors| match error.is_recoverable_eof() {
        true => CUT_OFF.into(),
        false => damaged(error),
    };
    let options = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(refusal)?;
    let size = decoder.dimensions().unwrap_or_default();
    check_size(size)?;
    // The decoder would make up what is missing. The headers may hold a whole thumbnail.
    let scans = bytes.get(decoder.inner_reader().position().unwrap_or(0) as usize..);
    if !scans.unwrap_or_default().windows(2).any(|marker| marker == [0xff, 0xd9]) {
        return Err(CUT_OFF.into());
    }
    let scale = match size.0.max(size.1).div_ceil(WORKING_SIDE) {
        ..=1 => None,
        2..=3 => Some(JpegScale::Half),
        4..=5 => Some(JpegScale::Quarter),
        _ => Some(JpegScale::Eighth),
    };
    decoder.set_options(options.jpeg_set_scale(scale));
    let pixels = decoder.decode().map_err(refusal)?;
    Ok(small(&pixels, decoder.output_dimensions().unwrap_or(size)))
}

fn png(bytes: &[u8]) -> Result<Bitmap, String> {
    let refusal = |error| match error {
        png::DecodingError::IoError(_) => CUT_OFF.into(),
        other => damaged(other),
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(refusal)?.size();
    check_size((width as usize, height as usize))?;
    let mut reader = decoder.read_info().map_err(refusal)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(refusal)?;
    Ok(small(&pixels[..frame.buffer_size()], (frame.width as usize, frame.height as usize)))
}

fn orientation(bytes: &[u8]) -> Option<u32> {
    let tags = exif::Reader::new()
        .continue_on_error(true)
        .read_from_container(&mut Cursor::new(bytes))
        .or_else(|error| error.distill_partial_result(drop));
    tags.ok()?.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

/// Four of EXIF's eight orientations are mirror images, which would make another cube.
fn upright(stored: Bitmap, orientation: u32) -> Bitmap {
    let (width, height) = (stored.width(), stored.height());
    let pixel = |x, y| {
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { width - 1 - x } else { x };
        stored.pixel(x, if matches!(orientation, 3 | 4 | 6 | 7) { height - 1 - y } else { y })
    };
    match orientation {
        2..=4 => Bitmap::from_fn(width, height, pixel),
        5..=8 => Bitmap::from_fn(height, width, |x, y| pixel(y, x)),
        _ => stored,
    }
}
