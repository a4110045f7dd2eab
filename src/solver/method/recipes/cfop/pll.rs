//! Permutation of the last layer: all 21 cases, by their usual letters.

use crate::solver::method::recipe::{
    AlgorithmRecipe, AlgorithmUse, GripRecipe, StageRecipe, TaskRecipe,
};

pub const STAGE: StageRecipe = StageRecipe {
    name: "PLL",
    aim: "Permute the last layer: one algorithm, and perhaps a turn of the top, solves the cube.",
    tips: &[
        "Look at the three top stickers on each side. Three alike are a bar; two alike corners round \
         another colour are headlights; a corner that matches the edge beside it makes a block. Where \
         these lie tells the case, whatever their colours. Turn the top until they lie as in the \
         picture, and turn it again at the end to line it up.",
        "Begin with two looks: T or Y puts the corners in order, then Ua, Ub, H or Z the edges.",
    ],
    tasks: &[TaskRecipe {
        pieces: "UF UR UB UL UFR UFL UBL UBR",
        grip: GripRecipe::LAST_LAYER_UP,
        spin_why: "Turn the whole cube until the top layer lies as the algorithm needs.",
        setups: "U",
        setup_why: "Turn the top layer until its pattern lies as the algorithm needs.",
        algorithms: CASES,
        choice: AlgorithmUse::ByShape,
        ..TaskRecipe::USUAL
    }],
};

const CORNERS: &str =
    "A short run and a turn of the bottom are made and undone in turn, which moves only corners.";
const EDGES: &str = "The turns of the right and the top cancel out for the corners, but leave three edges moved round.";
const SLICE: &str = "Slice turns hold no corners, so they trade edges while the corners only go round with the top.";
const TWO: &str = "It is two OLL algorithms in a row: the second undoes the twists of the first, but not its swaps.";
const SHIFTED: &str = "It is the T perm with its last four turns made first.";
const WRAP: &str = "The opening turns bring other pieces within reach of a T or Jb perm, and the closing turns put them back.";
const BLOCK: &str = "One pair is lifted out and back while a block goes round, which moves three corners and three edges.";
const SIDES: &str =
    "The right and left pairs come up in turn and go back with the top turned, trading two blocks.";
const PAIRS: &str =
    "Pairs leave their slots and return by another way, which swaps two corners and two edges.";

const fn case(name: &'static str, turns: &'static str, because: &'static str) -> AlgorithmRecipe {
    AlgorithmRecipe::new(turns, "{case}: put the pieces of the top layer in order.")
        .named(name)
        .because(because)
}

// These six are enough for two looks.
pub const H: AlgorithmRecipe = case("H perm", "M2 U M2 U2 M2 U M2", SLICE);
pub const T: AlgorithmRecipe = case("T perm", "(R U R' U') R' F R2 U' R' U' (R U R' F')", TWO);
pub const UA: AlgorithmRecipe = case("Ua perm", "R U' R U R U R U' R' U' R2", EDGES);
pub const UB: AlgorithmRecipe = case("Ub perm", "R2 U (R U R' U') R' U' R' U R'", EDGES);
pub const Y: AlgorithmRecipe =
    case("Y perm", "F (R U' R' U') (R U R' F') (R U R' U') (R' F R F')", TWO);
pub const Z: AlgorithmRecipe = case("Z perm", "M' U M2 U M2 U M' U2 M2", SLICE);

const CASES: &[AlgorithmRecipe] = &[
    case("Aa perm", "x R' U R' D2 R U' R' D2 R2 x'", CORNERS),
    case("Ab perm", "x R2 D2 R U R' D2 R U' R x'", CORNERS),
    case("E perm", "x' (R U' R' D) (R U R' D') (R U R' D) (R U' R' D') x", CORNERS),
    case("F perm", "R' U' F' (R U R' U') R' F R2 U' R' U' (R U R') U R", WRAP),
    case("Ga perm", "R2 U R' U R' U' R U' R2 U' D (R' U R) D'", BLOCK),
    case("Gb perm", "(R' U' R) U D' R2 U R' U R U' R U' R2 D", BLOCK),
    case("Gc perm", "R2 U' R U' R U R' U R2 U D' (R U' R') D", BLOCK),
    case("Gd perm", "(R U R') U' D R2 U' R U' R' U R' U R2 D'", BLOCK),
    H,
    case("Ja perm", "R' U L' U2 R U' R' U2 R L", SIDES),
    case("Jb perm", "(R U R' F') (R U R' U') R' F R2 U' R'", SHIFTED),
    case("Na perm", "(R U R' U) (R U R' F') (R U R' U') R' F R2 U' R' U2 (R U' R')", WRAP),
    case("Nb perm", "R' U R U' R' (F' U' F) (R U R') F R' F' R U' R", PAIRS),
    case("Ra perm", "(R U' R' U') R U R D R' U' R D' R' U2 R'", PAIRS),
    case("Rb perm", "R' U2 R U2 R' F (R U R' U') R' F' R2", PAIRS),
    T,
    UA,
    UB,
    case("V perm", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2", PAIRS),
    Y,
    Z,
];
