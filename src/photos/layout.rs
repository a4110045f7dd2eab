//! Searches for the ways in which six photos fit together.
//!
//! Photos are laid on the faces one by one. Each edge and corner that this completes costs what the
//! cheapest real piece would cost there, which is a lower bound: it may use a piece twice.

use super::costs::least;
use super::palette::Costs;
use super::scheme::Colouring;
use crate::cube::{Face, Rotation, Size, Spot};

/// How many part-made layouts are kept at each step.
const BEAM: usize = 6000;
/// Each face after the second completes a corner.
const ORDER: [Face; 6] = [Face::Front, Face::Up, Face::Right, Face::Down, Face::Left, Face::Back];

/// A photo, and the clockwise quarter turns that bring it upright on its face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PhotoPose {
    pub photo: u8,
    pub quarters: u8,
}

impl PhotoPose {
    /// Where a row and column of the face lie in the photo, which has `side` of each.
    pub fn source(self, mirrored: bool, side: usize, mut place: (usize, usize)) -> (usize, usize) {
        for _ in 0..self.quarters {
            place = (side - 1 - place.1, place.0);
        }
        if mirrored { (place.0, side - 1 - place.1) } else { place }
    }

    /// The number of the sticker that lands on a position of the face.
    pub fn sticker(self, mirrored: bool, side: usize, position: usize) -> usize {
        let (row, column) = self.source(mirrored, side, (position / side, position % side));
        (usize::from(self.photo) * side + row) * side + column
    }
}

#[derive(Clone, Copy, Debug)]
pub struct PhotoLayout {
    pub colouring: Colouring,
    /// In the order of `Face::ALL`.
    pub poses: [PhotoPose; 6],
    /// No cube laid out so costs less.
    pub bound: f32,
}

impl PhotoLayout {
    pub fn sticker(&self, size: Size, spot: Spot) -> usize {
        let pose = self.poses[spot.face.index()];
        pose.sticker(self.colouring.mirrored, size.longest_side(), spot.position.into())
    }

    /// The same cube, held another way.
    pub fn rotated(&self, rotation: Rotation) -> Self {
        let mut poses = self.poses;
        for (face, pose) in Face::ALL.into_iter().zip(self.poses) {
            let quarters = (pose.quarters + rotation.spin(face)) % 4;
            poses[rotation.face(face).index()] = PhotoPose { quarters, ..pose };
        }
        Self { poses, ..*self }
    }
}

/// The pieces that one, two or three faces share, with their cost for each way of covering those.
struct Joint {
    faces: Vec<Face>,
    /// The positions of each piece's stickers on `faces`.
    pieces: Vec<Vec<usize>>,
    /// The faces that those stickers can come from.
    homes: Vec<Vec<Face>>,
    /// By colouring and poses, once worked out.
    known: Vec<f32>,
}

impl Joint {
    fn all(size: Size, colourings: usize) -> Vec<Self> {
        let mut joints: Vec<Self> = Vec::new();
        let rotations = Rotation::all(size);
        for spot in size.spots() {
            let spots: Vec<Spot> = size.piece_spots(spot).collect();
            let is_fixed = 2 * usize::from(spot.position) + 1 == size.area(spot.face);
            if spots[0] != spot || (spots.len() == 1 && !is_fixed) {
                continue;
            }
            let faces: Vec<Face> = spots.iter().map(|spot| spot.face).collect();
            let piece = spots.iter().map(|spot| spot.position.into()).collect();
            if let Some(joint) = joints.iter_mut().find(|joint| joint.faces == faces) {
                joint.pieces.push(piece);
                continue;
            }
            let moves = if is_fixed { &rotations[..1] } else { &rotations[..] };
            let homes = moves.iter().map(|r| faces.iter().map(|&f| r.face(f)).collect()).collect();
            let known = vec![f32::NAN; colourings * 24_usize.pow(faces.len() as u32)];
            joints.push(Self { faces, pieces: vec![piece], homes, known });
        }
        joints
    }

    fn cost(&mut self, number: usize, layout: &PhotoLayout, side: usize, costs: &[Costs]) -> f32 {
        let poses = self.faces.iter().map(|face| layout.poses[face.index()]);
        let key =
            poses.clone().fold(number, |key, p| 24 * key + usize::from(4 * p.photo + p.quarters));
        if self.known[key].is_nan() {
            let Colouring { colours, mirrored, .. } = layout.colouring;
            let cheapest = |piece: &Vec<usize>| {
                let mut stickers = [&costs[0]; 3];
                for (n, pose) in poses.clone().enumerate() {
                    stickers[n] = &costs[pose.sticker(mirrored, side, piece[n])];
                }
                let cost = |(face, costs): (&Face, &Costs)| costs[colours[face.index()]];
                least(self.homes.iter().map(|home| home.iter().zip(stickers).map(cost).sum()))
            };
            self.known[key] = self.pieces.iter().map(cheapest).sum();
        }
        self.known[key]
    }
}

/// The most promising first. Each sticker's cheapest colour must cost nothing.
pub fn search(size: Size, costs: &[Costs], colourings: &[Colouring]) -> Vec<PhotoLayout> {
    let side = size.longest_side();
    let poses = distinct_poses(side, costs);
    let mut joints = Joint::all(size, colourings.len());
    let bare = |&colouring: &Colouring| PhotoLayout {
        colouring,
        poses: Default::default(),
        bound: colouring.cost,
    };
    let mut beam: Vec<(usize, PhotoLayout)> = colourings.iter().map(bare).enumerate().collect();
    for (step, face) in ORDER.into_iter().enumerate() {
        let is_completed = |joint: &&mut Joint| {
            joint.faces.contains(&face) && joint.faces.iter().all(|f| ORDER[..=step].contains(f))
        };
        let mut completed: Vec<&mut Joint> = joints.iter_mut().filter(is_completed).collect();
        // Without fixed centres, any way of holding the cube will do.
        let choices = if step == 0 && side.is_multiple_of(2) { &poses[..1] } else { &poses[..] };
        let mut next = Vec::new();
        for (number, layout) in beam {
            let is_free = |pose: &&PhotoPose| {
                ORDER[..step].iter().all(|face| layout.poses[face.index()].photo != pose.photo)
            };
            for &pose in choices.iter().filter(is_free) {
                let mut longer = layout;
                longer.poses[face.index()] = pose;
                for joint in &mut completed {
                    longer.bound += joint.cost(number, &longer, side, costs);
                }
                next.push((number, longer));
            }
        }
        if next.len() > BEAM {
            next.select_nth_unstable_by(BEAM, |a, b| a.1.bound.total_cmp(&b.1.bound));
            next.truncate(BEAM);
        }
        beam = next;
    }
    beam.sort_by(|a, b| a.1.bound.total_cmp(&b.1.bound));
    beam.into_iter().map(|(_, layout)| layout).collect()
}

/// Leaves out the turns of a photo that change nothing, or a solved cube would fill the beam.
fn distinct_poses(side: usize, costs: &[Costs]) -> Vec<PhotoPose> {
    let is_unchanged = |turned: PhotoPose| {
        (0..side * side).all(|position| {
            let [a, b] = [PhotoPose { quarters: 0, ..turned }, turned]
                .map(|pose| costs[pose.sticker(false, side, position)]);
            (0..6).any(|colour| a[colour] + b[colour] == 0.0)
        })
    };
    let of_photo = |photo| {
        let poses = (0..4).map(move |quarters| PhotoPose { photo, quarters });
        poses.take_while(|&pose| pose.quarters == 0 || !is_unchanged(pose))
    };
    (0..6).flat_map(of_photo).collect()
}
