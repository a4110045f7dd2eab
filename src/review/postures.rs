//! How each piece lies after each turn of a solve.
//!
//! The solve is followed backwards from its end, so a piece is known by where it finishes, and no
//! colours are needed. A big cube is seen as the 3x3x3 that it is reduced to.

use std::sync::LazyLock;

use super::solve::Reconstruction;
use crate::cube::{Face, Rotation, Size, Vector};

/// The places of a 3x3x3, and its core.
const CELLS: usize = 27;

/// The 24 rotations by number, since a long history takes millions of their products.
pub struct RotationTable {
    pub all: Vec<Rotation>,
    then: [[u8; 24]; 24],
    inverse: [u8; 24],
    /// By the faces that the top and the front are carried to.
    numbers: [[Option<u8>; 6]; 6],
}

pub static ROTATIONS: LazyLock<RotationTable> = LazyLock::new(|| {
    let all = Rotation::all(Size::STANDARD);
    let number = |wanted| all.iter().position(|&one| one == wanted).unwrap_or_default() as u8;
    let then = std::array::from_fn(|a| std::array::from_fn(|b| number(all[a].then(all[b]))));
    let mut numbers = [[None; 6]; 6];
    for &way in &all {
        numbers[way.face(Face::Up).index()][way.face(Face::Front).index()] = Some(number(way));
    }
    RotationTable { then, numbers, inverse: std::array::from_fn(|a| number(all[a].inverse())), all }
});

impl RotationTable {
    fn number(&self, carry: impl Fn(Face) -> Face) -> Option<u8> {
        self.numbers[carry(Face::Up).index()][carry(Face::Front).index()]
    }

    fn face(&self, rotation: u8, face: Face) -> Face {
        self.all[usize::from(rotation)].face(face)
    }

    /// How a piece lies in a cube that is itself held in some way.
    pub fn within(&self, rotation: u8, holding: u8) -> u8 {
        self.then[usize::from(rotation)][usize::from(self.inverse[usize::from(holding)])]
    }
}

pub fn middle_of(faces: &[Face]) -> Vector {
    faces.iter().fold(Vector([0; 3]), |sum, face| sum + face.normal())
}

pub fn cell(Vector([x, y, z]): Vector) -> usize {
    (9 * x + 3 * y + z + 13) as usize
}

#[derive(Clone, Copy)]
pub struct Posture {
    /// For each cell, the rotation of the piece that ends there.
    pub rotations: [u8; CELLS],
    /// How the cube is held, going by its centres; none while those are not gathered.
    pub holding: Option<u8>,
    pub are_edges_paired: bool,
}

struct TrackedPiece {
    cell: usize,
    /// For a centre piece, its face.
    face: Option<Face>,
    /// Its layer, counted towards each face, at the end of the solve.
    layers: [u8; 6],
    rotation: u8,
}

/// Before the first turn, and after each. The puzzle must be a cube.
pub fn postures(solve: &Reconstruction) -> Vec<Posture> {
    let (size, turns) = (solve.size(), solve.turns());
    let (table, last) = (&*ROTATIONS, size.longest_side() as i32 - 1);
    let first_stickers = size.spots().filter(|&spot| size.piece_spots(spot).next() == Some(spot));
    let mut pieces: Vec<TrackedPiece> = first_stickers
        .map(|spot| {
            let at = size.piece(spot);
            TrackedPiece {
                cell: cell(Vector(at.0.map(|part| part / last.max(1)))),
                face: (size.spots_of(at).count() == 1).then_some(spot.face),
                layers: Face::ALL.map(|face| ((at.dot(face.normal()) + last) / 2) as u8),
                rotation: 0,
            }
        })
        .collect();
    let mut postures = Vec::with_capacity(turns.len() + 1);
    postures.push(posture(&pieces, table));
    for turn in turns.iter().rev() {
        let back = turn.inverse().rotation();
        let back = usize::from(table.number(|face| back.face(face)).unwrap_or_default());
        let (end, layers) = (turn.axis().face(), turn.layers());
        for piece in &mut pieces {
            let rotation = usize::from(piece.rotation);
            let towards = table.face(table.inverse[rotation], end);
            if layers.contains(&piece.layers[towards.index()].into()) {
                piece.rotation = table.then[rotation][back];
            }
        }
        postures.push(posture(&pieces, table));
    }
    postures.reverse();
    postures
}

fn posture(pieces: &[TrackedPiece], table: &RotationTable) -> Posture {
    let mut rotations = [0; CELLS];
    pieces.iter().for_each(|piece| rotations[piece.cell] = piece.rotation);
    let holding = table.number(|face| table.face(rotations[cell(face.normal())], face));
    let is_gathered = |&holding: &u8| {
        let mut centres = pieces.iter().filter_map(|piece| Some((piece.face?, piece.rotation)));
        centres.all(|(face, rotation)| table.face(rotation, face) == table.face(holding, face))
    };
    let is_paired =
        |piece: &TrackedPiece| piece.face.is_some() || rotations[piece.cell] == piece.rotation;
    let are_edges_paired = pieces.iter().all(is_paired);
    Posture { rotations, holding: holding.filter(is_gathered), are_edges_paired }
}
