//! The last stage in orient mode, which none of the authors needed: the lines on the centres.

use crate::solver::method::recipe::{
    AlgorithmRecipe, Condition, GripRecipe, StageRecipe, TaskRecipe,
};

/// For the 3x3x3, whose centres turn on the spot.
pub const TURN_CENTRES: StageRecipe = StageRecipe {
    name: "turn centres",
    aim: "Turn each centre until its line points the same way as the others on its face.",
    tips: &[
        "A centre turns on the spot with its face. Quarter turns come in pairs, so pass one on \
         from centre to centre until it meets another; a half turn can be made alone.",
    ],
    tasks: &[TaskRecipe {
        goal: Condition::Upright,
        pieces: "U L F R D B",
        grip: GripRecipe::ANY,
        algorithms: &[
            AlgorithmRecipe::new("M' E M U M' E' M U'", QUARTERS)
                .named("Top clockwise, right back")
                .because(SWAP_CENTRES).when(TOP_AND_RIGHT),
            AlgorithmRecipe::new("M' E M U' M' E' M U", QUARTERS)
                .named("Top anticlockwise, right back")
                .because(SWAP_CENTRES).when(TOP_AND_RIGHT),
            AlgorithmRecipe::new("M' E2 M U M' E2 M U'", QUARTERS)
                .named("Top clockwise, bottom back")
                .because(SWAP_CENTRES).when(TOP_AND_BOTTOM),
            AlgorithmRecipe::new("M' E2 M U' M' E2 M U", QUARTERS)
                .named("Top anticlockwise, bottom back")
                .because(SWAP_CENTRES).when(TOP_AND_BOTTOM),
            AlgorithmRecipe::new("M' E M U2 M' E' M U2", HALVES)
                .named("Top and right by half")
                .because(SWAP_CENTRES).when(TOP_AND_RIGHT),
            AlgorithmRecipe::new("M' E2 M U2 M' E2 M U2", HALVES)
                .named("Top and bottom by half")
                .because(SWAP_CENTRES).when(TOP_AND_BOTTOM),
            AlgorithmRecipe::new(
                "(U R L U2 R' L')2",
                "Give the marked centre a half turn; everything else comes back.",
            )
                .named("Top by half")
                .because("The six turns give the top centre a quarter turn and swap pieces in pairs. A second go swaps them back.")
            .when("the marked centre is on top"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const SWAP_CENTRES: &str = "Three slice turns bring another centre to the top, so the turn of the top and its undoing act on different centres.";
const QUARTERS: &str = "Give the two marked centres a quarter turn each, in opposite directions.";
const HALVES: &str = "Give the two marked centres a half turn each; everything else comes back.";
const TOP_AND_RIGHT: &str = "the marked centres are on top and on the right";
const TOP_AND_BOTTOM: &str = "the marked centres are on top and at the bottom";

/// For the 4x4x4, where a centre piece's line is right in just one of the four places on its face.
pub const ARRANGE_CENTRES: StageRecipe = StageRecipe {
    name: "turn centres",
    aim: "Move the pieces of each centre round until their lines agree with the rest of the face.",
    tips: &[
        "Each centre piece has one place on its face in which its line is right. Finish one face \
         at a time; a swap needs a second one, so leave that on a face still to come.",
    ],
    // Each face touches the next, which takes the other half of a swap.
    tasks: &[arrange("U"), arrange("F"), arrange("R"), arrange("B"), arrange("L"), arrange("D")],
};

const fn arrange(face: &'static str) -> TaskRecipe {
    TaskRecipe {
        goal: Condition::Upright,
        pieces: face,
        grip: GripRecipe::ANY,
        algorithms: ARRANGE,
        ..TaskRecipe::USUAL
    }
}

const ARRANGE: &[AlgorithmRecipe] = &[
    AlgorithmRecipe::new(
        "[2D 2B: 2R U' 2L' U 2R' U' 2L U]",
        "Move the three marked pieces round clockwise; their lines turn with them.",
    )
    .named("Three clockwise")
    .when(SPARE_LOWER_LEFT),
    AlgorithmRecipe::new(
        "[2D 2B: U' 2L' U 2R U' 2L U 2R']",
        "Move the three marked pieces round anticlockwise; their lines turn with them.",
    )
    .named("Three anticlockwise")
    .when(SPARE_LOWER_LEFT),
    AlgorithmRecipe::new(
        "2R U' 2L' U 2R' U' 2L U2 F2 2R' F 2L F' 2R F 2L' F U'",
        "Swap the two marked pieces, and with them two on a face that comes later.",
    )
    .named("Two swaps")
    .when("the marked pieces are the front's upper two or the top's right two"),
];

const SPARE_LOWER_LEFT: &str = "the marked pieces are in front, with the fourth at the lower left";
