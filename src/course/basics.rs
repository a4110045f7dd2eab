//! The first chapter: the three kinds of piece, and how turns are made and written.

use super::phase::Phase;
use super::route::Route;
use crate::cube::{Cube, Face, Random, Size, Spot, Turn, simplify};
use crate::notation::{self, Dialect};
use crate::solver::{Solution, Stage, Step};

const OUTER_TURNS: [(&str, &str); 8] = [
    (
        "R",
        "Press on a sticker under the arrow, drag along it, and let go. The face marked F is the front, so R, the right layer, is the one marked R.",
    ),
    (
        "U'",
        "U is the upper layer. A letter alone means clockwise, as if you faced that side; with ′ it means anticlockwise.",
    ),
    ("F2", "F is the front layer. A 2 means a half turn: drag twice, or twice as far."),
    ("L", "L is the left layer. Seen from the left, this is clockwise."),
    ("D", "D, for down, is the bottom layer. B is the back, which you will seldom need."),
    (
        "y",
        "A frame shows that all layers go together. This mixes nothing: you only hold the cube another way.",
    ),
    ("x", "The whole cube can be tipped over too. R is always the layer that is on the right now."),
    (
        "R U R' U'",
        "An algorithm is a few turns that are learnt as one movement. This is the commonest.",
    ),
];

const INNER_TURNS: [(&str, &str); 4] = [
    (
        "R",
        "Drag along the arrow. An outer layer turns as on the 3x3x3, and keeps centres and edges whole.",
    ),
    (
        "2U'",
        "A slice is one inner layer: 2U is the second from the top. It splits centres and edges.",
    ),
    ("2R2", "2R is the second layer from the right. A 2 after it means a half turn, as ever."),
    ("Uw", "A w, for wide, takes the outer layer and its slice. Drag the two one after the other."),
];

/// The heading and the text of a phase that shows one kind of piece, and that kind's stickers.
pub fn piece_lesson(phase: Phase, size: Size) -> Option<(&'static str, &'static str, Vec<Spot>)> {
    let (stickers, heading, text) = match (phase, size.longest_side() > 3) {
        (Phase::Centres, false) => (
            1,
            "A centre has one colour.",
            "The six centres, marked on the cube, never change places with each other. So a centre tells the colour that its whole face must have.",
        ),
        (Phase::Edges, false) => (
            2,
            "An edge has two colours.",
            "The two stickers of an edge are one piece, and never part. It belongs between the two centres of its colours. There are twelve.",
        ),
        (Phase::Corners, false) => (
            3,
            "A corner has three colours.",
            "It belongs between the three centres of its colours. There are eight. To solve the cube is to bring pieces home, not stickers, and a few at a time.",
        ),
        (Phase::Centres, true) => (
            1,
            "A centre is four pieces.",
            "Each has one colour, and can go to any face. No fixed piece tells a face's colour, so the corners must.",
        ),
        (Phase::Edges, true) => (
            2,
            "An edge is two pieces.",
            "Both have the same two colours. A scramble parts them, and you must join them again.",
        ),
        (Phase::Corners, true) => (
            3,
            "A corner is as it was.",
            "There are eight, each with three colours, just as on the 3x3x3.",
        ),
        _ => return None,
    };
    let is_of_kind = |spot: &Spot| size.piece_spots(*spot).count() == stickers;
    Some((heading, text, size.spots().filter(is_of_kind).collect()))
}

/// One turn of each kind, which together lead to the solved cube.
pub(super) fn tour(solved: &Cube) -> Route {
    let size = solved.size();
    let turns = if size.longest_side() > 3 { &INNER_TURNS[..] } else { &OUTER_TURNS };
    let step = |&(text, why): &(&str, &str)| {
        let turns = notation::parse(text, Dialect::Wca, size).ok()?;
        Some(Step { why: why.to_owned(), turns, ..Step::default() })
    };
    route_to(solved, turns.iter().filter_map(step).collect())
}

/// Two turns from solved, both of layers that are in view.
pub(super) fn easy_mix(solved: &Cube, random: &mut Random) -> Route {
    let (size, faces, first) =
        (solved.size(), [Face::Up, Face::Right, Face::Front], random.below(3));
    let depth = usize::from(size.longest_side() > 3);
    let turns = [(first, 0), (first + 1, depth)].into_iter().filter_map(|(face, depth)| {
        Turn::from_face(size, faces[face % 3], depth..=depth, [1, 3][random.below(2)])
    });
    route_to(solved, vec![undoing(turns.collect())])
}

/// Takes back what was made since a route's start, and then follows that.
pub(super) fn way_back(route: &Route, made: &[Turn]) -> Route {
    let all = notation::invert(made).into_iter().chain(route.solution.turns());
    let turns = simplify(route.start.size(), all);
    route_to(&route.start.after(route.solution.turns()), vec![undoing(turns)])
}

fn undoing(turns: Vec<Turn>) -> Step {
    let why = "Take back the turns that mixed it, the last one first.".to_owned();
    Step { why, turns, ..Step::default() }
}

fn route_to(solved: &Cube, steps: Vec<Step>) -> Route {
    let stage = Stage { name: "turns", aim: "", steps };
    let start = solved.after(notation::invert(&stage.turns().collect::<Vec<_>>()));
    Route { start, solution: Solution { stages: vec![stage] }, syllabus: None }
}
