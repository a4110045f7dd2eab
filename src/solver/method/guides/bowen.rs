use super::{Essay, EssayPictures, Guide, Problem};
use crate::cube::Face;

pub const GUIDE: Guide = Guide { essays: ESSAYS, problems: PROBLEMS };

const ESSAYS: &[Essay] = &[
    Essay {
        title: "Bowen's names for the pieces",
        paragraphs: &[
            "Bowen calls a sticker a segment, and gives it three letters. The first is its face. The other \
             two, in either order, are the nearest faces round it: a capital if the piece touches that face, \
             and a small letter if not. So a corner has three capitals, an edge two, and a centre one.",
            "Once pieces are joined, fewer letters do: FU is both halves of that edge, seen from the front, \
             and R is all four centre pieces on the right.",
        ],
        pictures: EssayPictures::Stickers(&[
            ("Ufl", Face::Up, &[(2, 1)]),
            ("RFd", Face::Right, &[(2, 0)]),
            ("FDL", Face::Front, &[(3, 0)]),
            ("FU", Face::Front, &[(0, 1), (0, 2)]),
            ("R", Face::Right, &[(1, 1), (1, 2), (2, 1), (2, 2)]),
        ]),
    },
    Essay {
        title: "His notation for cycles",
        paragraphs: &[
            "He writes what an algorithm does as a list in brackets, whose segments go round one place. \
             B L U L' U' B' is (UF,BU,UL): the sticker at UF goes to BU, that one to UL, and that one to UF. \
             The order of the letters shows flips: UF to BU leaves the top sticker on the back.",
            "A piece that is only twisted goes round its own stickers, as in (FLU,LUF,UFL).",
        ],
        pictures: EssayPictures::None,
    },
];

const PROBLEMS: &[Problem] = &[
    ("centres", "Finish the centres with three plain turns.", "2R U2 2R'"),
    (
        "pair edges",
        "Two edges are left to pair. Bring their halves to the front first.",
        "R2 (Uw' R U R' F R' F' R Uw)",
    ),
    (
        "last cross",
        "No edge shows {last} on top. Make the cross with both algorithms.",
        "(B L U L' U' B') y (B U L U' L' B')",
    ),
];
