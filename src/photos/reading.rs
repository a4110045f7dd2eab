//! Six photos read as one cube.

use std::array::from_fn;

use super::bitmap::Bitmap;
use super::costs::{least_by, median};
use super::doubt::{self, Doubt};
use super::findings::Findings;
use super::grid::{FaceGrid, SIDES};
use super::names::RealColour;
use super::photo::{Photo, PhotoError};
use super::pieces::Fit;
use crate::cube::{Cube, CubeColours, Size};

#[derive(Clone, Debug)]
pub struct Reading {
    /// Held with white up and green in front or, without fixed centres, as near to that as it gets.
    pub cube: Cube,
    /// The real colour of the stickers that belong on each face, in the order of `Face::ALL`.
    pub colours: [RealColour; 6],
    /// In the order of `Face::ALL`.
    pub shots: [Shot; 6],
    /// With any, the cube is only the best guess. The gravest is first.
    pub doubts: Vec<Doubt>,
}

/// The photo that became a face.
#[derive(Clone, Debug)]
pub struct Shot {
    /// Its place among those given.
    pub photo: usize,
    /// Squared up and turned, so that its rows and columns are the face's.
    pub picture: Bitmap,
}

impl Reading {
    pub fn cube_colours(&self) -> CubeColours {
        CubeColours::named(self.colours.map(|colour| colour.name)).unwrap_or(CubeColours::USUAL)
    }

    /// Finds the size unless it is given.
    pub fn new(photos: &[Photo], size: Option<Size>) -> Result<Self, PhotoError> {
        let refusal = |message| PhotoError { message, photos: Vec::new() };
        if photos.len() != 6 {
            return Err(refusal(format!("six photos are needed, not {}", photos.len())));
        }
        let side = side(photos, size).map_err(refusal)?;
        let size = Size::new([side; 3]).map_err(refusal)?;
        let grid = |(n, photo): (usize, &'_ Photo)| {
            photo.grid(side).cloned().map_err(|message| PhotoError { message, photos: vec![n] })
        };
        let grids: Vec<FaceGrid> = photos.iter().enumerate().map(grid).collect::<Result<_, _>>()?;
        let colours: Vec<[u8; 3]> = grids.iter().flat_map(|grid| grid.colours.clone()).collect();
        let findings = Findings::new(size, &colours);
        // A faint grid that fits nothing is part of the background.
        let is_faint = |grid: &FaceGrid| grid.score < 0.25 * median(grids.iter().map(|g| g.score));
        if let Some(n) = grids.iter().position(is_faint).filter(|_| doubt::is_poor(&findings)) {
            return Err(PhotoError { message: photos[n].lack_of(side), photos: vec![n] });
        }
        if let Some(pair @ [a, b]) = doubt::doubled(&findings, &colours) {
            let [a, b] = [photos[a].name(), photos[b].name()];
            let message = format!("{a} and {b} seem to show the same face, so one is missing");
            return Err(PhotoError { message, photos: pair.into() });
        }
        let Fit { layout, cube, .. } = findings.best.clone();
        let shots = layout.poses.map(|pose| {
            let seen = &grids[usize::from(pose.photo)].picture;
            let picture = Bitmap::from_fn(seen.width(), seen.height(), |x, y| {
                let (y, x) = pose.source(layout.colouring.mirrored, seen.width(), (y, x));
                seen.pixel(x, y)
            });
            Shot { photo: pose.photo.into(), picture }
        });
        let doubts = doubt::all(&findings, from_fn(|face| photos[shots[face].photo].name()));
        Ok(Self { cube, colours: findings.colours(), shots, doubts })
    }
}

/// The side that the photos show best. One that was given need only come near that.
fn side(photos: &[Photo], given: Option<Size>) -> Result<usize, String> {
    // The root keeps one photo from outvoting the rest.
    let score = |side| photos.iter().map(|photo| photo.score(side).sqrt()).sum::<f32>();
    let seen = least_by(SIDES, |&side| -score(side)).unwrap_or(3);
    let Some(size) = given else { return Ok(seen) };
    match size.cube_side().filter(|side| SIDES.contains(side)) {
        Some(side) if score(side) > 0.7 * score(seen) => Ok(side),
        Some(_) => {
            Err(format!("the size given is {size}, but the photos show a {seen}x{seen}x{seen}"))
        }
        None => Err(format!("only cubes of sides 2 to 7 can be read, not a {size}")),
    }
}
