//! Layer by layer with slice moves, after Selim Tezel's "Rubik's Cube: Secrets Revealed".

use super::{gitelson, lines};
use crate::solver::method::recipe::{
    AlgorithmRecipe, Condition, Holding, Method, MethodStyle, Pace, StageRecipe, TaskRecipe,
};

pub const METHOD: Method = Method {
    style: MethodStyle::Teaching,
    anchors: "U F",
    starts: 6,
    // He leaves the top corners as an exercise.
    stages: &[
        TOP_EDGES,
        gitelson::TOP_CORNERS,
        EQUATOR,
        PLACE_CORNERS,
        PLACE_EDGES,
        TWIST_CORNERS,
        FLIP_EDGES,
        lines::TURN_CENTRES,
    ],
};

const STANDARD: &str = "D M D' M'";
const EQUATOR_I: &str = "F D' M' D M F' M' D' M";

const LAST_LAYER_DOWN: Holding = Holding {
    why: "Hold the cube with the unfinished layer at the bottom.",
    ..Holding::FIRST_LAYER_UP
};

const TOP_EDGES: StageRecipe = StageRecipe {
    name: "top edges",
    aim: "Make a cross on top, matching the side centres, by fetching each edge from the bottom.",
    tasks: &[TaskRecipe {
        pieces: "UF UR UB UL",
        pace: Pace::OneByOne,
        spin_why: "Turn the whole cube so that the marked edge's place is at the top front.",
        setups: "D",
        setup_why: "Turn the bottom layer until the marked edge is in front, right under its place.",
        algorithms: &[
            AlgorithmRecipe::new(STANDARD, "Standard Move: the edge steps aside, its place comes down, and they go up together.").taking("DF"),
            AlgorithmRecipe::new("D M D M'", "The top colour faces down. The Catapult Move flips the edge, so that it faces you.").taking("DF"),
            AlgorithmRecipe::new(STANDARD, "The marked edge is on top, but wrong. The Standard Move drops it to the bottom.").taking("UF"),
            // Our addition: his two moves cannot reach an edge in the equator.
            AlgorithmRecipe::new(EQUATOR_I, "The marked edge is in the middle layer. Equator Move I drops it to the bottom.").taking("FR"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const EQUATOR: StageRecipe = StageRecipe {
    name: "equator",
    aim: "Finish the middle layer by bringing its four edges up from the bottom.",
    tasks: &[TaskRecipe {
        pieces: "FR FL BL BR",
        pace: Pace::OneByOne,
        spin_why: "Turn the whole cube to face the centre that matches the marked edge's side colour.",
        setups: "D",
        setup_why: "Turn the bottom layer until the marked edge is under the centre that matches its bottom.",
        algorithms: &[
            AlgorithmRecipe::new(EQUATOR_I, "Equator Move I: lift the edge from the bottom right to the front right, then mend the top.")
                .taking("DR"),
            AlgorithmRecipe::new("F' D M' D' M F M' D M", "Equator Move II: lift the edge from the bottom left to the front left, then mend the top.")
                .taking("DL"),
AlgorithmRecipe::new(EQUATOR_I, DROP_EDGE).taking("FR"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const DROP_EDGE: &str =
    "The marked edge is in the equator, but wrong. Lifting another into its place drops it.";

const PLACE_CORNERS: StageRecipe = StageRecipe {
    name: "place last corners",
    aim: "Put each corner of the last layer between its three centres, however it is twisted.",
    tasks: &[TaskRecipe {
        goal: Condition::Placed,
        pieces: "FUR FUL FDL FDR",
        grip: Holding::LAST_LAYER_IN_FRONT,
        setups: "F",
        setup_why: "Turn the front layer so that swapping the two marked corners will help.",
        algorithms: &[AlgorithmRecipe::new(
            "R' F' R F Uw F U' F' E F",
            "Corner Swap Move: exchange the two right corners, keeping the equator.",
        )
        .when("the two corners to swap are on the right")],
        ..TaskRecipe::USUAL
    }],
};

const PLACE_EDGES: StageRecipe = StageRecipe {
    name: "place last edges",
    aim: "Put each edge of the last layer between its two centres, even if it is flipped.",
    tasks: &[TaskRecipe {
        goal: Condition::Placed,
        pieces: "DF DR DB DL",
        grip: LAST_LAYER_DOWN,
        algorithms: &[
            AlgorithmRecipe::new(
                "M D M' D2 M D M'",
                "Move the three marked edges round: left to right, right to back, back to left.",
            )
            .when(STAYS_IN_FRONT)
            .if_more_follows(PLACE_ONE),
            AlgorithmRecipe::new(
                "M D' M' D2 M D' M'",
                "Move the three marked edges round: right to left, left to back, back to right.",
            )
            .when(STAYS_IN_FRONT)
            .if_more_follows(PLACE_ONE),
        ],
        ..TaskRecipe::USUAL
    }],
};

const STAYS_IN_FRONT: &str = "the bottom edge that is in place is in front";
const PLACE_ONE: &str =
    "No bottom edge is in place yet. Moving any three of them round places one.";

const TWIST_CORNERS: StageRecipe = StageRecipe {
    name: "twist last corners",
    aim: "Twist the corners two at a time. Undoing the first twist on the second restores the rest.",
    tasks: &[TaskRecipe {
        pieces: "UFR UFL UBL UBR",
        grip: Holding::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new("R' D R D' R' D R U R' D' R D R' D' R U'", "Twist the front right corner clockwise, then the back right one the other way.")
                .when(TWIST_ON_RIGHT),
            AlgorithmRecipe::new("R' D' R D R' D' R U R' D R D' R' D R U'", "Twist the front right corner anticlockwise, then the back right one the other way.")
                .when(TWIST_ON_RIGHT),
        ],
        ..TaskRecipe::USUAL
    }],
};

const TWIST_ON_RIGHT: &str = "the two corners to twist are on the right";

const FLIP_EDGES: StageRecipe = StageRecipe {
    name: "flip last edges",
    aim: "Flip the edges two at a time. Undoing the first flip on the second restores the rest.",
    tasks: &[TaskRecipe {
        pieces: "UF UR UB UL",
        grip: Holding::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new(
                "M D2 M' D M D' M' U2 M D M' D' M D2 M' U2",
                "Flip the front edge, bring the back edge there, and do it all backwards.",
            )
            .when("the edges to flip are at the front and back"),
            AlgorithmRecipe::new(
                "M D2 M' D M D' M' U M D M' D' M D2 M' U'",
                "Flip the front edge, bring the right edge there, and do it all backwards.",
            )
            .when("the edges to flip are at the front and right"),
        ],
        ..TaskRecipe::USUAL
    }],
};
