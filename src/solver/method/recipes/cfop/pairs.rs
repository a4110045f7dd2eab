//! The first two layers: 41 ways for a corner and its edge to lie on top or in their own slot.

use crate::solver::method::recipe::{
    AlgorithmRecipe, AlgorithmUse, GripRecipe, Pace, StageRecipe, TaskRecipe,
};

pub const STAGE: StageRecipe = StageRecipe {
    name: "four pairs",
    aim: "Join each corner of the first colour to its middle edge, and put the two in together (F2L).",
    tips: &[
        "A pair is a {first} corner and the edge that has its other two colours. Its slot is between \
         the centres of those colours. Hold the slot at the front right, and turn the top layer until \
         the corner is above the slot or, if it is in the slot, until the edge lies as pictured.",
        "Learn the first four cases, and understand the rest: nearly all of them use three turns and \
         a turn of the top to reach one of those four. Cases come in mirror images, with F' in the \
         place of R.",
    ],
    tasks: &[TaskRecipe {
        pieces: "DFR+FR DFL+FL DBL+BL DBR+BR",
        pace: Pace::OneByOne,
        grip: GripRecipe::LAST_LAYER_UP,
        spin_why: "Turn the whole cube so that the marked pair's slot is at the front right.",
        setups: "U",
        setup_why: "Turn the top layer until the marked pair lies as its case needs.",
        algorithms: CASES,
        choice: AlgorithmUse::ByCase,
        ..TaskRecipe::USUAL
    }],
};

const JOINED: &str = "The two are joined already: open the slot, turn them in, and close it.";
const APART: &str = "Opening the slot joins the two; turn them in, and close it.";
const JOIN: &str =
    "The first bracket hides the corner while the edge comes beside it. They go in joined.";
const PART: &str =
    "The first bracket leaves the two apart, just so that opening the slot joins them.";
const TIP: &str = "The first bracket tips the corner on to its side and lines up the edge; the last puts both in.";
const BORROW: &str = "A half turn hides the edge at the bottom while the corner is brought round; the second one restores the side.";
const CORNER: &str =
    "The first bracket brings the corner out, ready for its edge; the last puts both in.";
const EDGE: &str =
    "The first bracket brings the edge out, ready for its corner; the last puts both in.";
const BOTH: &str =
    "Both must come out of the slot before they can be joined the right way and put back.";

const fn case(name: &'static str, turns: &'static str, because: &'static str) -> AlgorithmRecipe {
    AlgorithmRecipe::new(turns, "{case}: put the marked corner and edge into their slot.")
        .named(name)
        .because(because)
}

const fn lift(name: &'static str, turns: &'static str, then: &'static str) -> AlgorithmRecipe {
    AlgorithmRecipe::new(
        turns,
        "A marked piece is stuck in the front right slot: lift it to the top.",
    )
    .taking("DFR FR")
    .then(then)
    .when("the slot that holds a marked piece is at the front right")
    .named(name)
    .because("Opening that slot and turning the top takes out whatever was in it.")
}

const CASES: &[AlgorithmRecipe] = &[
    case("F2L 1 (joined)", "R U' R'", JOINED),
    case("F2L 2 (joined)", "F' U F", JOINED),
    case("F2L 3 (apart)", "F' U' F", APART),
    case("F2L 4 (apart)", "R U R'", APART),
    case("F2L 5 (to join)", "(R U R') U2 (R U' R')", JOIN),
    case("F2L 6 (to join)", "(F' U' F) U2 (F' U F)", JOIN),
    case("F2L 7 (to join)", "(R U2 R') U2 (R U' R')", JOIN),
    case("F2L 8 (to join)", "(F' U2 F) U2 (F' U F)", JOIN),
    case("F2L 9 (to part)", "(R U' R') U (F' U' F)", PART),
    case("F2L 10 (to part)", "(R U R') U (R U R')", PART),
    case("F2L 11 (to part)", "(R U2 R') U (F' U' F)", PART),
    case("F2L 12 (to part)", "(F' U2 F) U' (R U R')", PART),
    case("F2L 13 (to part)", "(F' U F) U' (F' U' F)", PART),
    case("F2L 14 (to part)", "(R U' R') U (R U R')", PART),
    case("F2L 15 (to part)", "(F' U F) U2 (R U R')", PART),
    case("F2L 16 (to part)", "(R U' R') U2 (F' U' F)", PART),
    case("F2L 17 (corner up)", "(R U2 R') U' (R U R')", TIP),
    case("F2L 18 (corner up)", "(F' U2 F) U (F' U' F)", TIP),
    case("F2L 19 (corner up)", "(R U2 R') U (R U' R')", TIP),
    case("F2L 20 (corner up)", "(F' U2 F) U' (F' U F)", TIP),
    case("F2L 21 (corner up)", "(R U R') U (R U' R')", TIP),
    case("F2L 22 (corner up)", "(F' U' F) U' (F' U F)", TIP),
    case("F2L 23 (corner up)", "R2 U2 R' U' R U' R2", BORROW),
    case("F2L 24 (corner up)", "F2 U2 F U F' U F2", BORROW),
    case("F2L 25 (corner in the slot)", "(F' U F) U (R U' R')", CORNER),
    case("F2L 26 (corner in the slot)", "(R U' R') U' (F' U F)", CORNER),
    case("F2L 27 (corner in the slot)", "(R U' R') U (R U' R')", CORNER),
    case("F2L 28 (corner in the slot)", "(F' U F) U' (F' U F)", CORNER),
    case("F2L 29 (corner in the slot)", "(F' U' F) U (F' U' F)", CORNER),
    case("F2L 30 (corner in the slot)", "(R U R') U' (R U R')", CORNER),
    case("F2L 31 (edge in the slot)", "(R' F R F') (R U' R')", EDGE),
    case("F2L 32 (edge in the slot)", "(R U R' U')2 (R U R')", EDGE),
    case("F2L 33 (edge in the slot)", "(R U' R') U2 (R U' R')", EDGE),
    case("F2L 34 (edge in the slot)", "(R U R') U2 (R U R')", EDGE),
    case("F2L 35 (edge in the slot)", "(R U R') U (F' U' F)", EDGE),
    case("F2L 36 (edge in the slot)", "(F' U' F) U' (R U R')", EDGE),
    case("F2L 37 (both in the slot)", "R2 U2 F R2 F' U2 R' U R'", BOTH),
    case("F2L 38 (both in the slot)", "(R U' R') U' (R U R') U2 (R U' R')", BOTH),
    case("F2L 39 (both in the slot)", "(R U' R') U (R U2 R') U (R U' R')", BOTH),
    case("F2L 40 (both in the slot)", "(F' L' U2 L F) (R U R')", BOTH),
    case("F2L 41 (both in the slot)", "(R U' R') (F' L' U2 L F)", BOTH),
    lift("Corner in another slot", "R U R'", "y' R U R'"),
    lift("Pair in another slot", "R U' R'", "y' U R U R'"),
];
