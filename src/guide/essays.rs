//! What a guide says before its stages: the pieces, and the ideas that are each method's own.

use super::document::{Block, Figure};
use super::vocabulary::Vocabulary;
use crate::cube::{Cube, Diagram, Face, Spot};
use crate::notation::{
    Dialect, {self},
};
use crate::solver::Solver;

pub fn pieces(vocabulary: &Vocabulary, solved: &Cube) -> Vec<Block> {
    let size = solved.size();
    let kinds = match size.longest_side() {
        2 => {
            "This cube is eight corners, each with three colours. It has no centres, so any one corner decides where all the others belong."
        }
        3 => {
            "You move pieces, not stickers. The six centres have one colour each and never change places, so each tells the colour of its whole side. The twelve edges have two colours, and the eight corners three. An edge can never become a corner, and each belongs between the centres of its own colours."
        }
        _ => {
            "You move pieces, not stickers. The eight corners have three colours, the twenty-four edge halves two, and the twenty-four centre pieces one. No piece can become another kind. Unlike a 3x3x3's, these centres move, so only the corners tell which colour goes where."
        }
    };
    let figure = |(stickers, caption): (usize, &str)| {
        let is_kind = |spot: &Spot| size.spots_of(size.piece(*spot)).count() == stickers;
        let shown: Vec<Spot> = size.spots().filter(is_kind).collect();
        let diagram = Diagram { shown, ..Diagram::of(solved.clone()) };
        (!diagram.shown.is_empty()).then(|| Figure { diagram, caption: caption.into() })
    };
    let figures = [(1, "Centres"), (2, "Edges"), (3, "Corners")].into_iter().filter_map(figure);
    vec![
        Block::Heading("The pieces".into()),
        vocabulary.paragraph(kinds),
        Block::Pictures(figures.collect()),
        vocabulary.paragraph(
            "This guide starts with {first} and ends with {last}, the colour opposite it. If your \
             cube has another colour opposite {first}, read that for {last}. The front is whichever \
             side faces you; a layer is all the pieces that turn together.",
        ),
        vocabulary.paragraph(
            "In the pictures, blank stickers can be any colour, and the side colours are only \
             examples: what counts is which stickers match. The piece to watch is marked, by a \
             ring or by an arrow to its place. Some pictures show one layer flat, with its side \
             stickers round it.",
        ),
    ]
}

pub fn of_the_method(vocabulary: &Vocabulary, solved: &Cube) -> Vec<Block> {
    let essay = |title: &str, paragraphs: &[&str]| -> Vec<Block> {
        let paragraphs = paragraphs.iter().map(|text| vocabulary.paragraph(text));
        [Block::Heading(title.into())].into_iter().chain(paragraphs).collect()
    };
    match vocabulary.syllabus.solver {
        Solver::Beginner => essay("How to use this guide", BEGINNER),
        Solver::Cfop => essay("How to learn it", CFOP),
        Solver::Cubist => essay("Why corners first", CUBIST),
        Solver::Gitelson => essay("What the pieces can and cannot do", GITELSON),
        Solver::Tezel => {
            [essay("The principle of restoration", TEZEL), vec![restoration(solved)]].concat()
        }
        Solver::Bowen => {
            let names = essay("Bowen's names for the pieces", BOWEN_NAMES);
            [names, vec![segments(solved)], essay("His notation for cycles", BOWEN_CYCLES)].concat()
        }
        Solver::Short | Solver::Wide => Vec::new(),
    }
}

const BEGINNER: &[&str] = &[
    "Do the stages in order, and check each against the picture of its goal. In each, find your \
     case, hold the cube as it says, and make the turns. Repeat until the goal is met; if it is met \
     already, go straight on.",
    "Halfway through an algorithm the cube looks worse. Keep going. If finished pieces are still \
     wrong at the end, a turn went astray: go back to the first stage whose goal is broken.",
];

const CFOP: &[&str] = &[
    "Learn the beginner method first, then replace it a stage at a time: the pairs by \
     understanding them, then PLL, and OLL last. You will be slower for a while after each change.",
    "A case is known when you see it without thinking. Drill one stage alone, and let the cases \
     that you miss come round again.",
];

const CUBIST: &[&str] = &[
    "While the edges are unsolved, corners can be moved with short algorithms that spoil nothing. \
     Once the corners are done, the slices between them are free, and carry the edges home.",
    "The pictures show each algorithm from the front. The solver makes it from whichever side it \
     fits, and merges turns where two algorithms meet, so its lessons look shorter than this guide.",
];

const GITELSON: &[&str] = &[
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
];

const TEZEL: &[&str] = &[
    "Put one piece right, and never mind the havoc elsewhere. Then turn its layer, so that it is \
     safe and a piece with the opposite fault stands in its place. Now make the very same turns \
     backwards. They mend the second piece, and undo the havoc as exactly as they made it.",
    "Tezel calls this dualism and palindromic restoration. It works whenever the first run changes \
     just one piece of that layer, and it lets you invent the last two stages for yourself. He names \
     a piece by its three layers: FTR is front, top, right; FTM is the top front edge, on the meridian.",
];

/// Two corners twisted, in four pictures.
fn restoration(solved: &Cube) -> Block {
    let steps = [
        ("R' D R D' R' D R", "One corner is right; below is havoc"),
        ("U", "The other takes its place"),
        ("R' D' R D R' D' R U'", "Backwards: all is restored"),
    ];
    let parse = |text| notation::parse(text, Dialect::Wca, solved.size()).unwrap_or_default();
    let all: Vec<_> = steps.iter().flat_map(|(turns, _)| parse(turns)).collect();
    let mut cube = solved.after(notation::invert(&all));
    let figure = |(turns, caption)| {
        cube = cube.after(parse(turns));
        Figure { diagram: Diagram::of(cube.clone()), caption: String::from(caption) }
    };
    Block::Pictures(
        [("", "Two corners are twisted")].into_iter().chain(steps).map(figure).collect(),
    )
}

const BOWEN_NAMES: &[&str] = &[
    "Bowen calls a sticker a segment, and gives it three letters. The first is its face. The other \
     two, in either order, are the nearest faces round it: a capital if the piece touches that face, \
     and a small letter if not. So a corner has three capitals, an edge two, and a centre one.",
    "Once pieces are joined, fewer letters do: FU is both halves of that edge, seen from the front, \
     and R is all four centre pieces on the right.",
];

const BOWEN_CYCLES: &[&str] = &[
    "He writes what an algorithm does as a list in brackets, whose segments go round one place. \
     B L U L' U' B' is (UF,BU,UL): the sticker at UF goes to BU, that one to UL, and that one to UF. \
     The order of the letters shows flips: UF to BU leaves the top sticker on the back.",
    "A piece that is only twisted goes round its own stickers, as in (FLU,LUF,UFL).",
];

fn segments(solved: &Cube) -> Block {
    let size = solved.size();
    let named = [
        ("Ufl", Face::Up, &[(2, 1)][..]),
        ("RFd", Face::Right, &[(2, 0)]),
        ("FDL", Face::Front, &[(3, 0)]),
        ("FU", Face::Front, &[(0, 1), (0, 2)]),
        ("R", Face::Right, &[(1, 1), (1, 2), (2, 1), (2, 2)]),
    ];
    let figure = |(name, face, cells): (&str, Face, &[(usize, usize)])| {
        let shown = cells.iter().map(|&(row, column)| size.spot(face, row, column)).collect();
        Figure { diagram: Diagram { shown, ..Diagram::of(solved.clone()) }, caption: name.into() }
    };
    Block::Pictures(named.map(figure).into())
}
