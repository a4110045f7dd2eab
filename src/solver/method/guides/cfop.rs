use super::{Essay, EssayPictures, Guide, Problem};

pub const GUIDE: Guide = Guide { essays: ESSAYS, problems: PROBLEMS };

const ESSAYS: &[Essay] = &[Essay {
    title: "How to learn it",
    paragraphs: &[
        "Learn the beginner method first, then replace it a stage at a time: the pairs by \
         understanding them, then PLL, and OLL last. You will be slower for a while after each change.",
        "A case is known when you see it without thinking. Drill one stage alone, and let the cases \
         that you miss come round again.",
    ],
    pictures: EssayPictures::None,
}];

const PROBLEMS: &[Problem] = &[
    ("cross", "Plan this cross before you turn. Five turns are enough.", "R' F L' B2 D"),
    ("four pairs", "Put the last pair in without looking it up.", "U2 (R U2 R') U' (R U R')"),
    ("OLL", "Orient this layer in two looks.", "F (R U R' U') F' U (R U R' U R U2 R')"),
    ("PLL", "Name the case, then solve it.", "U (R U R' U') R' F R2 U' R' U' (R U R' F') U"),
];
