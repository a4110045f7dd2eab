//! The ways in which six colours can lie on a solved cube, and how likely each is.

use super::costs::MARGIN;
use crate::cube::Face;

/// A guess at the cube and the camera.
#[derive(Clone, Copy, Debug)]
pub struct Colouring {
    /// The palette's colour for each face. White is up, and green in front if it can be.
    pub colours: [usize; 6],
    /// Whether the photos are mirror images.
    pub mirrored: bool,
    pub cost: f32,
}

/// Low enough that photos which fit as well in a mirror, as another cube, are in doubt.
const MIRRORED: f32 = 0.75 * MARGIN;
const JAPANESE: f32 = 1.25 * MARGIN;
pub const UNUSUAL: f32 = 3.0 * MARGIN;

/// All 30, given the colours' places in `names::NAMED`. Only the handedness of a known scheme
/// shows a mirror, so the mirror image of one is taken for that scheme in mirrored photos.
pub fn all(names: [usize; 6]) -> Vec<Colouring> {
    // A rare colour stands in for the usual one that is missing.
    let mut rare = (0..6).filter(|&colour| names[colour] >= 6);
    let is_known = rare.clone().count() < 2;
    let usual = |name| names.iter().position(|&other| other == name).or_else(|| rare.next());
    let western @ [white, orange, green, red, yellow, blue] =
        [0, 1, 2, 3, 4, 5].map(usual).map(|colour| colour.unwrap_or(0));
    let japanese = [white, orange, green, red, blue, yellow];
    let mut all = Vec::new();
    for down in [yellow, blue, green, red, orange] {
        let mut ring = vec![green, red, blue, orange, yellow];
        ring.retain(|&colour| colour != down);
        for [left, right, back] in
            [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]
        {
            let colours = [white, ring[left], ring[0], ring[right], down, ring[back]];
            let mut image = colours;
            image.swap(Face::Left.index(), Face::Right.index());
            let (colours, mirrored, cost) = match () {
                _ if !is_known || colours == western => (colours, false, 0.0),
                _ if colours == japanese => (colours, false, JAPANESE),
                _ if image == western => (image, true, MIRRORED),
                _ if image == japanese => (image, true, JAPANESE + MIRRORED),
                _ => (colours, false, UNUSUAL),
            };
            all.push(Colouring { colours, mirrored, cost });
        }
    }
    all
}
