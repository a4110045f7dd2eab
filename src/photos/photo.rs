//! One photo, reduced to the face that it shows.

use super::bitmap::Bitmap;
use super::costs::least_by;
use super::decode::decode;
use super::grid::{self, FaceGrid};

const ADVICE: &str = "show one whole face, from straight in front";

/// Why there is no reading at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhotoError {
    /// Names the files and the cause.
    pub message: String,
    /// Those to take again, by their places among the photos that were read together.
    pub photos: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Photo {
    name: String,
    /// One for each side that the face might have, and never none: the other photos settle which.
    grids: Vec<FaceGrid>,
}

impl Photo {
    /// From a JPEG or PNG file. Messages call it by `name`.
    pub fn new(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let grids = grid::find(&decode(bytes).map_err(|cause| format!("{name}: {cause}"))?);
        if grids.is_empty() {
            return Err(format!("{name}: no face of a cube was found in it; {ADVICE}"));
        }
        Ok(Self { name: name.into(), grids })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The face cut out and squared up, to show until the six have been read.
    pub fn picture(&self) -> &Bitmap {
        &least_by(&self.grids, |grid| -grid.score).unwrap_or(&self.grids[0]).picture
    }

    pub(super) fn score(&self, side: usize) -> f32 {
        self.grid(side).map_or(0.0, |grid| grid.score)
    }

    pub(super) fn grid(&self, side: usize) -> Result<&FaceGrid, String> {
        self.grids.iter().find(|grid| grid.side == side).ok_or_else(|| self.lack_of(side))
    }

    pub(super) fn lack_of(&self, side: usize) -> String {
        format!("{}: no face of {side} by {side} stickers was found in it; {ADVICE}", self.name)
    }
}
