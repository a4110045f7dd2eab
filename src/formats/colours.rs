//! How colours and faces are written in text, each list in the order of `Face::ALL`.

pub const FACE_LETTERS: &str = "ULFRDB";
pub const COLOUR_INITIALS: &str = "RYWGOB";
pub const COLOUR_NAMES: [&str; 6] = ["red", "yellow", "white", "green", "orange", "blue"];
pub const SIDE_NAMES: [&[&str]; 6] =
    [&["top", "up"], &["left"], &["front"], &["right"], &["bottom", "down"], &["back"]];
