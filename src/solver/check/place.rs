//! Words for where a piece lies.

use crate::cube::{Face, Size, Spot, Vector};

/// "corner", "edge" or "centre". A side of 1 puts two opposite stickers on every piece.
pub fn kind(size: Size, piece: Vector) -> &'static str {
    let spots = size.spots_of(piece);
    match spots.filter(|spot| spot.face.is_positive() || size.layers(spot.face.axis()) > 1).count()
    {
        3 => "corner",
        2 => "edge",
        _ => "centre",
    }
}

/// "the top-front-right corner", or a row and column of the net where faces are not enough.
pub fn name(size: Size, piece: Vector) -> String {
    use Face::{Back, Down, Front, Left, Right, Up};
    let kind = kind(size, piece);
    let spots: Vec<Spot> = [Up, Down, Front, Back, Left, Right]
        .into_iter()
        .filter_map(|face| size.spots_of(piece).find(|spot| spot.face == face))
        .collect();
    let off_middle = piece.0.iter().filter(|&&part| part != 0).count();
    if off_middle == spots.len() && size.sides().iter().all(|&side| side > 1) {
        let faces: Vec<&str> = spots.iter().map(|spot| face_name(spot.face)).collect();
        return format!("the {} {kind}", faces.join("-"));
    }
    let (row, column) = size.row_and_column(spots[0]);
    let face = face_name(spots[0].face);
    format!("the {kind} piece in row {}, column {} of the {face} face", row + 1, column + 1)
}

pub fn face_name(face: Face) -> &'static str {
    ["top", "left", "front", "right", "bottom", "back"][face.index()]
}
