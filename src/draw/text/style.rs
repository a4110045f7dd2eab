//! The size and weight of text.

const LARGEST_SIZE: u16 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub enum FontStyle {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    /// The em, in pixels.
    pub size: u16,
    pub style: FontStyle,
}

impl Font {
    pub fn new(size: f32, style: FontStyle) -> Self {
        Self { size: (size.round() as u16).clamp(1, LARGEST_SIZE), style }
    }
}
