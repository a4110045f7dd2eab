//! Colours: mixing them, and telling how well one reads on another.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Colour {
    pub const BLACK: Self = Self::hex(0);
    pub const WHITE: Self = Self::hex(0xff_ffff);
    pub const CLEAR: Self = Self::BLACK.with_alpha(0);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: u8::MAX }
    }

    /// From X's sixteen bits a channel.
    pub fn from_wide(rgb: [u16; 3]) -> Self {
        Self { rgb: rgb.map(|channel| (channel >> 8) as u8), alpha: u8::MAX }
    }

    pub fn wide(self) -> [u16; 3] {
        self.rgb.map(|channel| u16::from(channel) * 0x101)
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self { alpha, ..self }
    }

    pub fn is_opaque(self) -> bool {
        self.alpha == u8::MAX
    }

    /// `share` of the way to another colour.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let channel = |index: usize| {
            let (from, to) = (f32::from(self.rgb[index]), f32::from(other.rgb[index]));
            (from + (to - from) * share + 0.5) as u8
        };
        Self { rgb: std::array::from_fn(channel), ..self }
    }

    /// WCAG's contrast ratio, from 1 to 21. Text wants 4.5.
    pub fn contrast(self, other: Self) -> f32 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// Black or white, whichever reads better on this colour.
    pub fn opposite(self) -> Self {
        let is_light = self.contrast(Self::BLACK) >= self.contrast(Self::WHITE);
        if is_light { Self::BLACK } else { Self::WHITE }
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.rgb.map(|channel| match f32::from(channel) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}
