//! Cross, first two layers, orientation and permutation of the last layer: the speedcubers' method.
//!
//! The algorithms are common property. They are written without the turn of the top that comes
//! before or after them.

pub mod oll;
pub mod pairs;
pub mod pll;

use super::lines;
use crate::solver::method::recipe::{
    AlgorithmRecipe, BySight, GripRecipe, Method, MethodStyle, StageRecipe, TaskRecipe,
};

pub const METHOD: Method = Method {
    style: MethodStyle::Teaching,
    anchors: "U F",
    starts: 1,
    stages: &[CROSS, pairs::STAGE, oll::STAGE, pll::STAGE, lines::TURN_CENTRES],
};

pub const CROSS: StageRecipe = StageRecipe {
    name: "cross",
    aim: "Make a cross of the first colour at the bottom, to match the side centres, in the fewest turns.",
    tips: &[
        "Hold the {first} centre at the bottom from the start. Any cross can be made in eight turns, \
         and most in six, so plan it all before the first turn.",
        "There is nothing to memorise: the cases are only the ways in for a single edge. The \
         edges need only be in the right order among themselves, since one turn of the bottom lines \
         them all up at the end.",
    ],
    tasks: &[TaskRecipe {
        pieces: "DF DR DB DL",
        grip: GripRecipe::FIRST_LAYER_DOWN,
        by_sight: Some(BySight {
            layers: "U D L R F B",
            most_turns: 8,
            why: "Bring all four edges of the bottom colour to the bottom. No way is shorter than this.",
        }),
        algorithms: &[
            AlgorithmRecipe::new("F2", "A half turn takes the edge from the top to the bottom.")
                .named("Edge facing up"),
            AlgorithmRecipe::new("F", "From the middle layer, one turn lowers the edge.")
                .named("Edge in the middle"),
            AlgorithmRecipe::new("R' F R", "R' takes the edge to the middle layer, F lowers it, and R brings back the edge that R' moved.")
                .named("Edge facing sideways"),
        ],
        ..TaskRecipe::USUAL
    }],
};
