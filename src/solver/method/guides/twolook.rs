use super::{Essay, EssayPictures, Guide, Problem};

pub const GUIDE: Guide = Guide { essays: ESSAYS, problems: PROBLEMS };

const ESSAYS: &[Essay] = &[Essay {
    title: "From layers to speed",
    paragraphs: &[
        "Two things halve the turns of the beginner method. Each bottom corner goes in together with \
         the edge above it. And the last layer is first oriented, so that its top is all {last} (OLL), \
         and then permuted, so that its sides match (PLL). Each of those takes two looks: you look, \
         make one algorithm, and look again.",
        "Change one stage at a time, and do the rest as you always have. Begin with the last layer: you \
         know the algorithm for the line already, and Sune is the one that ordered the cross. Then take \
         up the pairs. Do not learn their cases by heart; watch what each does to the two pieces.",
        "Nothing here is wasted later. The cross, the pairs and these algorithms are all part of CFOP, \
         which only adds ways to do two looks in one.",
    ],
    pictures: EssayPictures::None,
}];

const PROBLEMS: &[Problem] = &[
    ("cross", "Plan this cross before you turn. Three turns are enough.", "R' F D2"),
    ("four pairs", "Join the last pair, and put it in.", "U' (R U R') U2 (R U' R')"),
    (
        "orient edges",
        "Line or hook? Turn the top first, and make the {last} cross.",
        "U f (R U R' U') f'",
    ),
    (
        "orient corners",
        "Twist these corners with Sune alone, in two goes.",
        "(R U R' U R U2 R') U' (R U R' U R U2 R')",
    ),
    (
        "permute corners",
        "Find the headlights, and solve it.",
        "U2 (R U R' U') R' F R2 U' R' U' (R U R' F') U2",
    ),
    (
        "permute edges",
        "Find the bar. Which way must the edges go?",
        "U (R U' R U R U R U' R' U' R2) U'",
    ),
];
