use super::{Essay, EssayPictures, Guide, Problem};

pub const GUIDE: Guide = Guide { essays: ESSAYS, problems: PROBLEMS };

const ESSAYS: &[Essay] = &[Essay {
    title: "What the pieces can and cannot do",
    paragraphs: &[
        "The centres are fixed to the three axles inside, and hold the other pieces in. Gitelson calls a \
         piece a cubelette and a place a cubicle, and names both by their sides: uf is the upper front \
         edge, ufr the upper front right corner. A run of turns that does one job is a process.",
        "No piece can change alone. Edges flip in twos. Corners twist in twos, opposite ways, or in \
         threes, the same way. Two pieces can swap only if two others do, or else three go round. So \
         each process of the last layer changes several pieces, and may spoil what a later stage mends: \
         keep to the order.",
        "Any process, repeated often enough, brings the cube back to where it began. Try each on a \
         solved cube until it does: you learn the turns, and see just what they change. His catalogue \
         of processes is the summary at the end; the exercises add those that are longer but easier to \
         remember.",
    ],
    pictures: EssayPictures::None,
}];

const PROBLEMS: &[Problem] = &[
    (
        "place last corners",
        "Swap the front corners his longer way: R U R' F', a turn of the top, the first four backwards, and the top again. Which turns of the top?",
        "(R U R' F') U' (F R U' R') U2",
    ),
    (
        "place last corners",
        "The same process swaps diagonal corners if only the turns of the top are changed, which is why he finds it easy to remember. Try it.",
        "(R U R' F') U2 (F R U' R') U",
    ),
    (
        "twist last corners",
        "This is pattern 2. Solve it with the algorithm of pattern 1 alone.",
        "(R' U' R U' R' U2 R U2)2",
    ),
    (
        "place last edges",
        "His favourite process moves three edges: five turns, U2, and the same five again. The five begin with L R'. Find the rest.",
        "(L R' F R L') U2 (L R' F R L')",
    ),
];
