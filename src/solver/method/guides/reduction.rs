use super::{Essay, EssayPictures, Guide, Problem};

pub const GUIDE: Guide = Guide { essays: ESSAYS, problems: PROBLEMS };

const ESSAYS: &[Essay] = &[
    Essay {
        title: "A big cube is a 3x3x3 in pieces",
        paragraphs: &[
            "Turn only the outer layers of a big cube, and it behaves as a 3x3x3 with fat centres and \
             long edges. So first mend the centres, then the edges, and then solve it by the beginner \
             method, which you should know already. A larger cube takes longer, but nothing new.",
            "A slice is one inner layer: 2R is the second from the right, and 3R the third. Every slice \
             that you turn breaks four centres, so each algorithm here turns it back before it ends.",
        ],
        pictures: EssayPictures::Steps(&[
            ("Some pieces are missing on top", ""),
            ("A slice lifts them", "2R"),
            ("The top turns them out of it", "U"),
            ("The slice goes back", "2R'"),
        ]),
    },
    Essay {
        title: "Parity",
        paragraphs: &[
            "A 3x3x3 can never have just one edge flipped, or just two corners swapped. A big cube can \
             seem to, because its edges are made of pieces that look alike. This is called parity. It is \
             chance, and no mistake of yours.",
            "If the cube's side is odd, the middle piece of each edge shows it up while you join the \
             edges. If it is even, you only see it in the last layer, where two short stages check for it.",
        ],
        pictures: EssayPictures::None,
    },
];

const PROBLEMS: &[Problem] = &[
    ("centres", "Finish the centres with one slide.", "2R U2 2R'"),
    (
        "centres",
        "One piece is missing on top. Set it up, and cycle it in.",
        "F (2R U' 2L' U 2R' U' 2L U)",
    ),
    (
        "edges",
        "Three edges are unfinished. Bring one to the top front, and join.",
        "U 2U' (R U' R') 2U",
    ),
    (
        "edges",
        "Two edges are left. Bring two like pieces level first.",
        "L2 2U' (R U R') (F R' F' R) 2U",
    ),
    (
        "middle edges",
        "It is a 3x3x3 now. Put the last middle edge in.",
        "U (U R U' R') (U' F' U F)",
    ),
];
