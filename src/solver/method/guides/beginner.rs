use super::{Essay, EssayPictures, Guide, Problem};

pub const GUIDE: Guide = Guide { essays: ESSAYS, problems: PROBLEMS };

const ESSAYS: &[Essay] = &[Essay {
    title: "How to use this guide",
    paragraphs: &[
        "Do the stages in order, and check each against the picture of its goal. In each, find your \
         case, hold the cube as it says, and make the turns. Repeat until the goal is met; if it is met \
         already, go straight on.",
        "Halfway through an algorithm the cube looks worse. Keep going. If finished pieces are still \
         wrong at the end, a turn went astray: go back to the first stage whose goal is broken.",
    ],
    pictures: EssayPictures::None,
}];

const PROBLEMS: &[Problem] = &[
    (
        "first cross",
        "One edge of the cross is missing. Find it, and bring it home.",
        "D2 (D R F' R')",
    ),
    ("first corners", "Finish the bottom layer.", "U2 (R U R' U')3"),
    ("middle edges", "One edge is left. Does it go right or left?", "U (U' L' U L) (U F U' F')"),
    (
        "last cross",
        "Make the {last} cross. How must you hold the cube first?",
        "y F R U R' U' F' F R U R' U' F'",
    ),
    (
        "twist last corners",
        "Three corners are twisted. Keep your nerve.",
        "(R' D' R D)2 U (R' D' R D)2 U (R' D' R D)2 U2",
    ),
];
