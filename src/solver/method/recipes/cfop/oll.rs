//! Orientation of the last layer: all 57 cases, by their usual numbers and shapes.

use crate::solver::method::recipe::{
    AlgorithmRecipe, AlgorithmUse, Condition, GripRecipe, StageRecipe, TaskRecipe,
};

pub const STAGE: StageRecipe = StageRecipe {
    name: "OLL",
    aim: "Orient the last layer: one algorithm brings the last colour to the top of all its pieces.",
    tips: &[
        "Look only at {last}. The shape on top narrows it to a few cases, and the {last} stickers on \
         the sides tell those apart. Turn the top layer until it matches the picture.",
        "Begin with two looks, as in twolook: make the cross, then finish with one of cases 21 to 27. \
         Add the others a shape at a time. Brackets mark runs that come up again and again; learn \
         each as one movement. A small letter turns two layers: r is Rw.",
    ],
    tasks: &[TaskRecipe {
        goal: Condition::Facing,
        pieces: "UF UR UB UL UFR UFL UBL UBR",
        grip: GripRecipe::LAST_LAYER_UP,
        setups: "U",
        setup_why: "Turn the top layer until its pattern lies as the algorithm needs.",
        algorithms: CASES,
        choice: AlgorithmUse::ByCase,
        ..TaskRecipe::USUAL
    }],
};

const PAIR: &str = "A pair leaves its slot one way and returns another, which turns the top pieces that it passes.";
const TWO: &str =
    "It is two shorter cases in a row: the first leaves the pattern that the second solves.";
const ROUND: &str = "Finished pieces ride round the top and back, twisting corners. With only R and U, no edge can flip.";
const WIDE: &str = "As in the cases with a cross, finished pieces ride round the top; the wide turns make edges flip too.";
const WRAP: &str = "The opening turns bring top pieces within reach of a short run, and the closing turns put them back.";
const SLICE: &str = "The middle slice is out of line for part of the way, so edges are flipped apart from the corners.";
const CORNERS: &str =
    "Two short runs are made and then undone in turn, which moves three corners and nothing else.";

const fn case(name: &'static str, turns: &'static str, because: &'static str) -> AlgorithmRecipe {
    AlgorithmRecipe::new(turns, "{case}: bring the top colour of the marked pieces to the top.")
        .named(name)
        .because(because)
}

pub const CASES: &[AlgorithmRecipe] = &[
    case("OLL 1 (dot)", "R U2 R2 F R F' U2 (R' F R F')", PAIR),
    case("OLL 2 (dot)", "F (R U R' U') F' f (R U R' U') f'", TWO),
    case("OLL 3 (dot)", "f (R U R' U') f' U' F (R U R' U') F'", TWO),
    case("OLL 4 (dot)", "f (R U R' U') f' U F (R U R' U') F'", TWO),
    case("OLL 5 (square)", "r' U2 R U R' U r", WIDE),
    case("OLL 6 (square)", "r U2 R' U' R U' r'", WIDE),
    case("OLL 7 (small lightning)", "r U R' U R U2 r'", WIDE),
    case("OLL 8 (small lightning)", "r' U' R U' R' U2 r", WIDE),
    case("OLL 9 (fish)", "(R U R' U') R' F R2 U R' U' F'", PAIR),
    case("OLL 10 (fish)", "(R U R' U) (R' F R F') (R U2 R')", PAIR),
    case("OLL 11 (small lightning)", "r U R' U (R' F R F') R U2 r'", PAIR),
    case("OLL 12 (small lightning)", "M' (R' U' R U' R' U2 R) U' M", SLICE),
    case("OLL 13 (knight move)", "F U R U' R2 F' R U (R U' R')", PAIR),
    case("OLL 14 (knight move)", "R' F R U R' F' R (F U' F')", PAIR),
    case("OLL 15 (knight move)", "(r' U' r) (R' U' R U) (r' U r)", WRAP),
    case("OLL 16 (knight move)", "(r U r') (R U R' U') (r U' r')", WRAP),
    case("OLL 17 (dot)", "(R U R' U) (R' F R F') U2 (R' F R F')", PAIR),
    case("OLL 18 (dot)", "r U R' U R U2 r2 U' R U' R' U2 r", TWO),
    case("OLL 19 (dot)", "M U (R U R' U') M' (R' F R F')", SLICE),
    case("OLL 20 (dot)", "(r U R' U') M2 (U R U' R') U' M'", SLICE),
    case("OLL 21 (H)", "R U2 R' U' (R U R' U') R U' R'", ROUND),
    case("OLL 22 (Pi)", "R U2 R2 U' R2 U' R2 U2 R", ROUND),
    case("OLL 23 (Headlights)", "R2 D' (R U2 R') D (R U2 R)", CORNERS),
    case("OLL 24 (Chameleon)", "(r U R' U') (r' F R F')", CORNERS),
    case("OLL 25 (Bowtie)", "F' (r U R' U') r' F R", CORNERS),
    case("OLL 26 (Antisune)", "R U2 R' U' R U' R'", ROUND),
    case("OLL 27 (Sune)", "R U R' U R U2 R'", ROUND),
    case("OLL 28 (corners done)", "(r U R' U') M (U R U' R')", SLICE),
    case("OLL 29 (awkward)", "(R U R' U') (R U' R') (F' U' F) (R U R')", PAIR),
    case("OLL 30 (awkward)", "F R' F R2 U' R' U' (R U R') F2", WRAP),
    case("OLL 31 (P)", "R' U' F (U R U' R') F' R", WRAP),
    case("OLL 32 (P)", "L U F' (U' L' U L) F L'", WRAP),
    case("OLL 33 (T)", "(R U R' U') (R' F R F')", PAIR),
    case("OLL 34 (C)", "R U R2 U' R' F R U R U' F'", PAIR),
    case("OLL 35 (fish)", "R U2 R2 F R F' (R U2 R')", PAIR),
    case("OLL 36 (W)", "(L' U' L U') (L' U L U) (L F' L' F)", PAIR),
    case("OLL 37 (fish)", "(F R' F' R) (U R U' R')", PAIR),
    case("OLL 38 (W)", "(R U R' U) (R U' R' U') (R' F R F')", PAIR),
    case("OLL 39 (big lightning)", "L F' (L' U' L U) F U' L'", WRAP),
    case("OLL 40 (big lightning)", "R' F (R U R' U') F' U R", WRAP),
    case("OLL 41 (awkward)", "(R U R' U R U2 R') F (R U R' U') F'", TWO),
    case("OLL 42 (awkward)", "(R' U' R U' R' U2 R) F (R U R' U') F'", TWO),
    case("OLL 43 (P)", "F' (U' L' U L) F", WRAP),
    case("OLL 44 (P)", "F (U R U' R') F'", WRAP),
    case("OLL 45 (T)", "F (R U R' U') F'", WRAP),
    case("OLL 46 (C)", "R' U' (R' F R F') U R", WRAP),
    case("OLL 47 (L)", "R' U' (R' F R F')2 U R", WRAP),
    case("OLL 48 (L)", "F (R U R' U')2 F'", WRAP),
    case("OLL 49 (L)", "r U' r2 U r2 U r2 U' r", WIDE),
    case("OLL 50 (L)", "r' U r2 U' r2 U' r2 U r'", WIDE),
    case("OLL 51 (line)", "F (U R U' R')2 F'", WRAP),
    case("OLL 52 (line)", "(R U R' U) R U' B U' B' R'", PAIR),
    case("OLL 53 (L)", "r' U' R U' R' U R U' R' U2 r", WIDE),
    case("OLL 54 (L)", "r U R' U R U' R' U R U2 r'", WIDE),
    case("OLL 55 (line)", "R' F R U R U' R2 F' R2 U' R' U (R U R')", PAIR),
    case("OLL 56 (line)", "(r U r') (U R U' R')2 (r U' r')", WRAP),
    case("OLL 57 (corners done)", "(R U R' U') M' (U R U' r')", SLICE),
];
