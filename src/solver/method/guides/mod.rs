//! What each method's guide adds to its recipe: essays before the stages, and exercises after them.

pub mod beginner;
pub mod bowen;
pub mod cfop;
pub mod cubist;
pub mod gitelson;
pub mod reduction;
pub mod tezel;
pub mod twolook;

use crate::cube::Face;

pub struct Guide {
    pub essays: &'static [Essay],
    pub problems: &'static [Problem],
}

pub struct Essay {
    pub title: &'static str,
    /// May name the colours of the `{first}` and the `{last}` layer.
    pub paragraphs: &'static [&'static str],
    pub pictures: EssayPictures,
}

/// Each picture begins with its caption.
pub enum EssayPictures {
    None,
    /// The turns that lead to each picture from the one before. The last is of the solved cube.
    Steps(&'static [(&'static str, &'static str)]),
    /// Some stickers of one face of the solved cube.
    Stickers(&'static [(&'static str, Face, &'static [RowAndColumn])]),
}

type RowAndColumn = (usize, usize);

/// The stage that an exercise belongs to, the question, and an answer. One for a stage that the cube
/// does not have is left out.
pub type Problem = (&'static str, &'static str, &'static str);
