//! What people call a cube's colours.

use super::colour::{Shade, levels, tone};
use super::costs::assignment;
use crate::cube::StickerColour;

/// One of the six colours of a real cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RealColour {
    /// In lower case. No two on one cube are the same.
    pub name: &'static str,
    /// As the photos show it.
    pub rgb: [u8; 3],
}

impl RealColour {
    /// As such stickers look in white light.
    pub fn usual(colour: StickerColour) -> Self {
        let (name, rgb) = NAMED[colour as usize];
        Self { name, rgb }
    }
}

/// As stickers look in white light, in the order of [`StickerColour`]. The usual six come first,
/// in the order of `Face::ALL` on today's cubes.
pub const NAMED: [(&str, [u8; 3]); 9] = [
    ("white", [255, 255, 255]),
    ("orange", [255, 105, 35]),
    ("green", [40, 170, 95]),
    ("red", [190, 30, 35]),
    ("yellow", [240, 230, 70]),
    ("blue", [30, 85, 195]),
    ("black", [35, 35, 35]),
    ("pink", [255, 110, 170]),
    ("purple", [125, 50, 165]),
];

/// What it costs to suppose a colour that few cubes have.
const RARITY: f32 = 4.5;

/// The place of each shade in [`NAMED`]. They are named together, so that of two reddish colours
/// the yellower and lighter is orange, whatever the light.
pub fn of(shades: &[Shade; 6]) -> [usize; 6] {
    let cost = |colour: usize, name: usize| {
        let Some(shade) = shades.get(colour) else { return 0.0 };
        let (is, ought) = (tone(shade.levels()), tone(levels(NAMED[name].1)));
        let apart = |k: usize, spread: f32| ((is[k] - ought[k]) / spread).powi(2) / 2.0;
        apart(0, 0.16) + apart(1, 0.16) + apart(2, 0.35) + if name < 6 { 0.0 } else { RARITY }
    };
    let chosen = assignment(NAMED.len(), cost);
    std::array::from_fn(|colour| chosen[colour])
}
