//! The patterns whose turns grow in number with the puzzle.

use crate::cube::{Axis, Size, Turn};

pub struct PatternFamily {
    pub name: &'static str,
    pub title: &'static str,
    /// None on a size that cannot show it.
    pub turns: fn(Size) -> Option<Vec<Turn>>,
}

pub const ALL: [PatternFamily; 3] = [
    PatternFamily { name: "checkerboard", title: "Checkerboard", turns: checkerboard },
    PatternFamily { name: "stripes", title: "Stripes", turns: stripes },
    PatternFamily { name: "bullseye", title: "Bullseye", turns: bullseye },
];

/// Every second layer from each end. The two halves of an even side mirror each other, since its
/// corners must keep their colours.
fn checkerboard(size: Size) -> Option<Vec<Turn>> {
    let about = |axis| {
        let last = size.layers(axis) - 1;
        let layers = (0..=last).filter(move |&layer| layer.min(last - layer) % 2 == 1);
        layers.filter_map(move |layer| Turn::new(size, axis, layer..=layer, 2))
    };
    (size.sorted().sides()[1] >= 3).then(|| Axis::ALL.into_iter().flat_map(about).collect())
}

/// Level, unless the puzzle has only one level layer.
fn stripes(size: Size) -> Option<Vec<Turn>> {
    let axis = [Axis::Y, Axis::X, Axis::Z].into_iter().find(|&axis| size.layers(axis) > 1)?;
    let layers = (1..size.layers(axis)).step_by(2);
    layers.map(|layer| Turn::new(size, axis, layer..=layer, 2)).collect()
}

/// Six spots, then those undone within a narrower border, and so on inwards.
fn bullseye(size: Size) -> Option<Vec<Turn>> {
    let side = size.cube_side().filter(|&side| side >= 5)?;
    let spots = |border: usize| {
        let [one, other] = if border % 2 == 1 { [Axis::X, Axis::Y] } else { [Axis::Y, Axis::X] };
        [(one, 1), (other, 1), (one, -1), (other, -1)]
            .map(|(axis, quarters)| Turn::new(size, axis, border..=side - 1 - border, quarters))
    };
    (1..side.div_ceil(2)).flat_map(spots).collect()
}
