//! The last stage in orient mode, which none of the authors needed: the lines on the centres.

use crate::solver::method::recipe::{AlgorithmRecipe, Condition, Holding, StageRecipe, TaskRecipe};

/// For the 3x3x3, whose centres turn on the spot.
pub const TURN_CENTRES: StageRecipe = StageRecipe {
    name: "turn centres",
    aim: "Turn each centre until its line points the same way as the others on its face.",
    tasks: &[TaskRecipe {
        goal: Condition::Upright,
        pieces: "U L F R D B",
        grip: Holding::ANY,
        algorithms: &[
            AlgorithmRecipe::new("M' E M U M' E' M U'", QUARTERS).when(TOP_AND_RIGHT),
            AlgorithmRecipe::new("M' E M U' M' E' M U", QUARTERS).when(TOP_AND_RIGHT),
            AlgorithmRecipe::new("M' E2 M U M' E2 M U'", QUARTERS).when(TOP_AND_BOTTOM),
            AlgorithmRecipe::new("M' E2 M U' M' E2 M U", QUARTERS).when(TOP_AND_BOTTOM),
            AlgorithmRecipe::new("M' E M U2 M' E' M U2", HALVES).when(TOP_AND_RIGHT),
            AlgorithmRecipe::new("M' E2 M U2 M' E2 M U2", HALVES).when(TOP_AND_BOTTOM),
            AlgorithmRecipe::new(
                "(U R L U2 R' L')2",
                "Give the marked centre a half turn; everything else comes back.",
            )
            .when("the marked centre is on top"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const QUARTERS: &str = "Give the two marked centres a quarter turn each, in opposite directions.";
const HALVES: &str = "Give the two marked centres a half turn each; everything else comes back.";
const TOP_AND_RIGHT: &str = "the marked centres are on top and on the right";
const TOP_AND_BOTTOM: &str = "the marked centres are on top and at the bottom";

/// For the 4x4x4, where a centre piece's line is right in just one of the four places on its face.
pub const ARRANGE_CENTRES: StageRecipe = StageRecipe {
    name: "turn centres",
    aim: "Move the pieces of each centre round until their lines agree with the rest of the face.",
    // Each face touches the next, which takes the other half of a swap.
    tasks: &[arrange("U"), arrange("F"), arrange("R"), arrange("B"), arrange("L"), arrange("D")],
};

const fn arrange(face: &'static str) -> TaskRecipe {
    TaskRecipe {
        goal: Condition::Upright,
        pieces: face,
        grip: Holding::ANY,
        algorithms: ARRANGE,
        ..TaskRecipe::USUAL
    }
}

const ARRANGE: &[AlgorithmRecipe] = &[
    AlgorithmRecipe::new(
        "[2D 2B: 2R U' 2L' U 2R' U' 2L U]",
        "Move the three marked pieces round clockwise; their lines turn with them.",
    )
    .when(SPARE_LOWER_LEFT),
    AlgorithmRecipe::new(
        "[2D 2B: U' 2L' U 2R U' 2L U 2R']",
        "Move the three marked pieces round anticlockwise; their lines turn with them.",
    )
    .when(SPARE_LOWER_LEFT),
    AlgorithmRecipe::new(
        "2R U' 2L' U 2R' U' 2L U2 F2 2R' F 2L F' 2R F 2L' F U'",
        "Swap the two marked pieces, and with them two on a face that comes later.",
    )
    .when("the marked pieces are the front's upper two or the top's right two"),
];

const SPARE_LOWER_LEFT: &str = "the marked pieces are in front, with the fourth at the lower left";
