//! The rules of the puzzle: shapes, stickers and turns.
//!
//! ```text
//!     0          U            y
//!   1 2 3      L F R          |
//!     4          D            +-- x
//!     5          B           /
//!                           z
//! ```
//!
//! Rows, columns and directions on a face are those of this upright net, so the back face is
//! upside down for someone who walks round to it. Positions in space are in half pieces from the
//! puzzle's centre, which keeps them whole numbers on odd and even sides alike.

mod colours;
mod diagram;
mod face;
mod holding;
mod merge;
mod moves;
mod puzzle;
mod random;
mod rotation;
mod scramble;
mod size;
mod state;
mod turn;

pub use colours::{CubeColours, StickerColour};
pub use diagram::{Angle, Diagram};
pub use face::{Axis, Direction, Face, Vector};
pub use holding::unrotated;
pub use merge::{Mergeable, Sum, blocks, merge_onto, merged, simplify, would_merge};
pub use moves::Move;
pub use puzzle::Puzzle;
pub use random::Random;
pub use rotation::Rotation;
pub use size::{Size, Spot};
pub use state::{Cube, Sticker};
pub use turn::{SeenTurn, Turn, carried};
