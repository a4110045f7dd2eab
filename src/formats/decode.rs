//! Bytes to text.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Why a text with zero bytes is refused. They pad UTF-32, and UTF-16 that lacks its mark.
pub const NOT_TEXT: &str = "this is not text in UTF-8: it has zero bytes";

/// UTF-8, or UTF-16 after a byte-order mark, as valid UTF-8. A stray byte becomes U+FFFD.
pub fn to_utf8<'a>(source: impl Read + 'a) -> impl Read + 'a {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(source)
}
