//! The orders and nets in which people list a puzzle's stickers.

use super::stickers::TypedSticker;
use crate::cube::Face::{self, Back, Down, Front, Left, Right, Up};
use crate::cube::{Size, Spot, Turn};
use crate::formats::picture::{self, CROSS, UPRIGHT};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceletLayout {
    /// Face by face, each as it lies in the cross.
    Faces([Face; 6]),
    /// Row by row across a net.
    Net(&'static [&'static [Face]]),
    /// The four sides in a row, with the top above one and the bottom below one, counted from 0.
    /// The side under the top is the front. Cubes only.
    Belt { top: usize, bottom: usize },
    /// Face by face, each as it lies in the upright net.
    SaveFile,
}

/// What an unlabelled string may be, the likeliest first.
pub const OF_STRINGS: [FaceletLayout; 10] = [
    FaceletLayout::Faces(Face::FACELET_ORDER),
    FaceletLayout::Faces([Up, Left, Front, Right, Back, Down]),
    FaceletLayout::Net(CROSS),
    FaceletLayout::Faces([Up, Front, Right, Back, Left, Down]),
    FaceletLayout::Faces([Up, Down, Front, Back, Left, Right]),
    FaceletLayout::Faces([Up, Down, Left, Right, Front, Back]),
    FaceletLayout::Faces([Front, Back, Up, Down, Left, Right]),
    FaceletLayout::Faces([Front, Right, Back, Left, Up, Down]),
    FaceletLayout::Faces(Face::ALL),
    FaceletLayout::SaveFile,
];

impl FaceletLayout {
    /// For each sticker as typed: its spot, and the quarter turns that its line needs there.
    pub fn places(self, size: Size) -> Vec<(Spot, u8)> {
        let facelets =
            |face| size.facelets_on(face).map(move |spot| (spot, if face == Back { 2 } else { 0 }));
        match self {
            Self::Faces(order) => order.into_iter().flat_map(facelets).collect(),
            Self::Net(net) => {
                net.iter().flat_map(|band| picture::rows(size, band)).flatten().flatten().collect()
            }
            Self::Belt { top, bottom } => {
                let mut sides = [Front, Right, Back, Left];
                sides.rotate_right(top);
                let quarters = ((bottom + 4 - top) % 4) as u8;
                let turn = Turn::from_face(size, Down, 0..=0, quarters.into());
                let under = size
                    .spots_on(Down)
                    .map(|spot| (turn.map_or(spot, |turn| turn.carry(size, spot)), quarters));
                let belt = picture::rows(size, &sides).flatten().flatten();
                facelets(Up).chain(belt).chain(under).collect()
            }
            Self::SaveFile => size.spots().map(|spot| (spot, 0)).collect(),
        }
    }

    /// Completes "the facelets are read ...".
    pub fn description(self) -> String {
        match self {
            Self::Faces(order) => {
                format!("in the order {}", order.map(|face| face.letter().to_string()).join(" "))
            }
            Self::Net(_) => "row by row across the net U / L F R B / D".into(),
            Self::Belt { .. } => "as the net U / F R B L / D".into(),
            Self::SaveFile => "as in a save file: U L F R D B, with the back upside down".into(),
        }
    }
}

/// If the rows have the lengths of a net's: its size, and the ways to read it, the likeliest first.
pub fn of_net(stickers: &[TypedSticker]) -> Option<(Size, Vec<FaceletLayout>)> {
    let rows: Vec<&[TypedSticker]> = stickers.chunk_by(|a, b| a.row == b.row).collect();
    let bands: Vec<_> = rows.chunk_by(|a, b| a.len() == b.len()).collect();
    let [top, belt, bottom] = bands[..] else { return None };
    let (x, y, z) = (top[0].len(), belt.len(), top.len());
    let size = Size::new([x, y, z]).ok().filter(|_| bottom[0].len() == x)?;
    if (belt[0].len(), bottom.len()) == (x + 2 * z, z + y) {
        return Some((size, vec![FaceletLayout::Net(UPRIGHT)]));
    }
    if (belt[0].len(), bottom.len()) != (2 * (x + z), z) {
        return None;
    }
    let cross = FaceletLayout::Net(CROSS);
    if size.cube_side().is_none() {
        return Some((size, vec![cross]));
    }
    // The top's last row, because pasting often loses the indentation of the first.
    let side_at =
        |row: &[TypedSticker]| (0..4).find(|side| belt[0][side * x].column == row[0].column);
    Some(match (side_at(top[z - 1]), side_at(bottom[0])) {
        // A cross that has lost all of its indentation looks the same.
        (Some(0), Some(0)) => (size, vec![cross, FaceletLayout::Belt { top: 0, bottom: 0 }]),
        (Some(top), Some(bottom)) if z > 1 => (size, vec![FaceletLayout::Belt { top, bottom }]),
        _ => (size, vec![cross]),
    })
}
