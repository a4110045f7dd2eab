use super::{Essay, EssayPictures, Guide, Problem};

pub const GUIDE: Guide = Guide { essays: ESSAYS, problems: PROBLEMS };

const ESSAYS: &[Essay] = &[Essay {
    title: "Why corners first",
    paragraphs: &[
        "While the edges are unsolved, corners can be moved with short algorithms that spoil nothing. \
         Once the corners are done, the slices between them are free, and carry the edges home.",
        "The pictures show each algorithm from the front. The solver makes it from whichever side it \
         fits, and merges turns where two algorithms meet, so its lessons look shorter than this guide.",
    ],
    pictures: EssayPictures::None,
}];

const PROBLEMS: &[Problem] = &[
    (
        "top corners",
        "The last top corner has {first} facing down. Bring it up.",
        "R' D2 R D R' D' R",
    ),
    (
        "bottom corners",
        "Twist the bottom corners, using one algorithm twice.",
        "(R' D' R D' R' D2 R) D (R' D' R D' R' D2 R) D'",
    ),
    ("middle edges", "Put the middle edges in order.", "E R2 E R2 E2"),
];
