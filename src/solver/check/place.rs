//! Words for where a piece lies.

use itertools::Itertools;

use crate::cube::{Face, Size, Spot, Vector};

/// "corner", "edge" or "centre". A side of 1 puts two opposite stickers on every piece.
pub fn kind(size: Size, piece: Vector) -> &'static str {
    let counts = |spot: &Spot| spot.face.is_positive() || size.layers(spot.face.axis()) > 1;
    match size.spots_of(piece).filter(counts).count() {
        3 => "corner",
        2 => "edge",
        _ => "centre",
    }
}

/// "the top-front-right corner", or a row and column of the net where faces are not enough.
pub fn name(size: Size, piece: Vector) -> String {
    let (kind, spots) = (kind(size, piece), in_spoken_order(size.spots_of(piece)));
    let off_middle = piece.0.iter().filter(|&&part| part != 0).count();
    if off_middle == spots.len() && size.sides().iter().all(|&side| side > 1) {
        return format!("the {} {kind}", spots.iter().map(|spot| face_name(spot.face)).join("-"));
    }
    let (row, column) = size.row_and_column(spots[0]);
    let face = face_name(spots[0].face);
    format!("the {kind} piece in row {}, column {} of the {face} face", row + 1, column + 1)
}

/// The stickers of a piece, sorted as in "top front right".
pub fn in_spoken_order(spots: impl Iterator<Item = Spot>) -> Vec<Spot> {
    use Face::{Back, Down, Front, Left, Right, Up};
    let order = [Up, Down, Front, Back, Left, Right];
    spots.sorted_by_key(|spot| order.iter().position(|&face| face == spot.face)).collect()
}

pub fn face_name(face: Face) -> &'static str {
    ["top", "left", "front", "right", "bottom", "back"][face.index()]
}
