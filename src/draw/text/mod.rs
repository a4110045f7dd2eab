//! Text as glyphs: the embedded font, others for what it lacks, and the icons.

mod cache;
mod fonts;
mod glyph;
mod icons;
mod name;
mod outlines;
mod pieces;
mod style;

pub use cache::FontFamily;
pub use fonts::Fonts;
pub use glyph::{Glyph, GlyphRun};
pub use icons::Icon;
pub use name::ScalableName;
pub use outlines::{FontFile, has_signs_for_letters};
pub use pieces::is_right_to_left;
pub use style::{Font, FontStyle};
