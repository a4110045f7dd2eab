//! The icon, as window managers take it.

use crate::draw::view::Palette;
use crate::draw::view::icon::{self, Dot, SIDE};

/// For `_NET_WM_ICON`: width, height, then ARGB.
pub fn property(palette: &Palette) -> Vec<u32> {
    let argb = |dot: Dot| {
        let [red, green, blue] = match dot {
            Dot::Outside => return 0,
            Dot::Plastic => palette.body.rgb,
            Dot::Sticker(_) if palette.is_mono => palette.background.rgb,
            Dot::Sticker(face) => palette.faces[face.index()].rgb,
        };
        u32::from_be_bytes([u8::MAX, red, green, blue])
    };
    [SIDE as u32; 2].into_iter().chain(icon::dots().into_iter().map(argb)).collect()
}
