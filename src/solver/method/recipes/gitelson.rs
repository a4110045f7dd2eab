//! Layer by layer, after Martin Gitelson's 1991 tutorial.

use super::lines;
use crate::solver::method::recipe::{
    AlgorithmRecipe, BySight, Condition, Holding, Method, MethodStyle, Pace, StageRecipe,
    TaskRecipe,
};

pub const METHOD: Method = Method {
    style: MethodStyle::Teaching,
    anchors: "U F",
    starts: 6,
    stages: &[
        TOP_EDGES,
        TOP_CORNERS,
        MIDDLE_EDGES,
        PLACE_CORNERS,
        TWIST_CORNERS,
        PLACE_EDGES,
        FLIP_EDGES,
        lines::TURN_CENTRES,
    ],
};

pub const TOP_EDGES: StageRecipe = StageRecipe {
    name: "top edges",
    aim: "Make a cross on top. Each of its edges must also match the centre on its side.",
    tasks: &[TaskRecipe {
        pieces: "UF UR UB UL",
        pace: Pace::OneByOne,
        by_sight: Some(BySight {
            layers: "U D L R F B",
            most_turns: 4,
            why: "Bring the marked edge from the {from} to the {to}, top colour up.",
        }),
        ..TaskRecipe::USUAL
    }],
};

pub const TOP_CORNERS: StageRecipe = StageRecipe {
    name: "top corners",
    aim: "Finish the top layer: bring each corner under its place, then lift it in.",
    tasks: &[TaskRecipe {
        pieces: "UFR UFL UBL UBR",
        pace: Pace::OneByOne,
        spin_why: "Turn the whole cube so that the marked corner's place is at the top front right.",
        setups: "D",
        setup_why: "Turn the bottom layer until the marked corner is right under its place.",
        algorithms: &[
            AlgorithmRecipe::new("R' D' R", "The top colour faces right: lower the right side, turn the corner in, and lift it.")
                .taking("DFR"),
            AlgorithmRecipe::new("F D F'", "The top colour faces you: lower the front, turn the corner in, and lift it.")
                .taking("DFR"),
            AlgorithmRecipe::new("R' D R F D2 F'", "The top colour faces down: three turns bring it to the side, three more lift the corner.")
                .taking("DFR"),
AlgorithmRecipe::new("R' D' R", DROP_CORNER).taking("UFR"),
AlgorithmRecipe::new("F D F'", DROP_CORNER).taking("UFR"),
], ..TaskRecipe::USUAL
    }],
};

const DROP_CORNER: &str =
    "The marked corner is on top, but wrong. Lifting another into its place pushes it down.";

const MIDDLE_EDGES: StageRecipe = StageRecipe {
    name: "middle edges",
    aim: "With the finished layer at the bottom, bring four edges down into the middle layer.",
    tasks: &[TaskRecipe {
        pieces: "FR FL BL BR",
        pace: Pace::OneByOne,
        grip: Holding::LAST_LAYER_UP,
        spin_why: "Turn the whole cube to face the centre that matches the marked edge's side colour.",
        setups: "U",
        setup_why: "Turn the top layer until the marked edge is in front, above the centre that it matches.",
        algorithms: &[
            AlgorithmRecipe::new(EDGE_TO_RIGHT, "The edge belongs on the right: lift the corner there, join the two, and lower both.")
                .taking("UF"),
            AlgorithmRecipe::new("U' L' U L U F U' F'", "The edge belongs on the left: lift the corner there, join the two, and lower both.")
                .taking("UF"),
AlgorithmRecipe::new(EDGE_TO_RIGHT, LIFT_EDGE).taking("FR"),
], ..TaskRecipe::USUAL
    }],
};

pub const EDGE_TO_RIGHT: &str = "U R U' R' U' F' U F";
pub const LIFT_EDGE: &str =
    "The marked edge is in the middle, but wrong. Lowering another into its place lifts it out.";

const PLACE_CORNERS: StageRecipe = StageRecipe {
    name: "place last corners",
    aim: "Put each top corner between the centres of its three colours, however it is twisted.",
    tasks: &[TaskRecipe {
        goal: Condition::Placed,
        pieces: "UFR UFL UBL UBR",
        grip: Holding::LAST_LAYER_UP,
        setups: "U",
        setup_why: "Turn the top layer until two corners are in place and only the marked two are not.",
        algorithms: &[
            AlgorithmRecipe::new("B U' F' U B' U' F U2", "Swap the two front corners. Twists and top edges do not matter yet.")
                .when("the two corners to swap are in front"),
            AlgorithmRecipe::new("U F U R U' R' F'", "Swap the front left corner with the back right. Twists and top edges do not matter yet.")
                .when("the corners to swap are at the front left and back right"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const TWIST_CORNERS: StageRecipe = StageRecipe {
    name: "twist last corners",
    aim: "Twist the top corners where they are, until all four show the top colour on top.",
    tasks: &[TaskRecipe {
        pieces: "UFR UFL UBL UBR",
        grip: Holding::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new(
                "R' U' R U' R' U2 R U2",
                "Twist every top corner but the back left one anticlockwise.",
            )
            .when("the corner to be left alone is at the back left")
            .if_more_follows(TWIST_TO_THREE),
            AlgorithmRecipe::new(
                "R' U2 R U R' U R U2",
                "Twist every top corner but the front right one clockwise.",
            )
            .when("the corner to be left alone is at the front right")
            .if_more_follows(TWIST_TO_THREE),
            AlgorithmRecipe::new(
                "R' U' R U' R' U R U' R' U2 R",
                "Two top colours face left and two face right: this twists all four up.",
            )
            .when("the top colours of the corners face left and right"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const TWIST_TO_THREE: &str =
    "Twist the three marked corners so that just one corner is right: a pattern we can finish.";

const PLACE_EDGES: StageRecipe = StageRecipe {
    name: "place last edges",
    aim: "Put each top edge between the centres of its two colours, even if it is flipped.",
    tasks: &[TaskRecipe {
        goal: Condition::Placed,
        pieces: "UF UR UB UL",
        grip: Holding::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new(
                "R L U2 R' L' F' B' U2 F B",
                "Every top edge belongs on the opposite side: swap them across.",
            ),
            // As printed, with D and D' the other way round, it swaps the other two pairs.
            AlgorithmRecipe::new(
                "F2 B2 D L2 F2 B2 R2 F2 B2 D' F2 B2",
                "Swap the front edge with the right one, and the back edge with the left one.",
            )
            .when("the front edge belongs on the right"),
            AlgorithmRecipe::new(
                "R2 U F B' R2 F' B U R2",
                "Move the three marked edges round clockwise; the left one stays.",
            )
            .when(PLACED_ON_LEFT),
            AlgorithmRecipe::new(
                "R2 U' F B' R2 F' B U' R2",
                "Move the three marked edges round anticlockwise; the left one stays.",
            )
            .when(PLACED_ON_LEFT),
        ],
        ..TaskRecipe::USUAL
    }],
};

const PLACED_ON_LEFT: &str = "the one top edge that is in place is on the left";

const FLIP_EDGES: StageRecipe = StageRecipe {
    name: "flip last edges",
    aim: "Flip the top edges that are in place but the wrong way round. There are two or four.",
    tasks: &[TaskRecipe {
        pieces: "UF UR UB UL",
        grip: Holding::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new(
                "R2 F2 R2 F2 R U' R2 U F R U F2 U' F",
                "Flip the front and right edges; everything else comes back.",
            )
            .when("the flipped edges are at the front and right"),
            AlgorithmRecipe::new(
                "L F' U L' F B' U R' F U' R F' B U'",
                "Flip the front and back edges; everything else comes back.",
            )
            .when("the flipped edges are at the front and back"),
            AlgorithmRecipe::new(
                "R2 B2 R2 U2 R L' B L R' U2 R2 B2 R2 U",
                "Flip all four top edges; everything else comes back.",
            ),
        ],
        ..TaskRecipe::USUAL
    }],
};
