//! Text as glyphs: the embedded font, others for what it lacks, and the icons.

mod fonts;
mod glyph;
mod icons;
mod name;
mod outlines;

pub use fonts::{Font, FontFamily, FontStyle, Fonts};
pub use glyph::{Glyph, GlyphRun};
pub use icons::Icon;
pub use name::ScalableName;
pub use outlines::FontFile;
