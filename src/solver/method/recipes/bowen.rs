//! The 4x4x4 by reduction to a 3x3x3, after Jonathan Bowen's 1983 card.
//!
//! His first four steps have no algorithms and he has neither parity, so those are our additions.

use super::{gitelson, lines};
use crate::solver::method::recipe::{
    AlgorithmRecipe, BySight, Condition, Holding, Method, MethodStyle, Pace, StageRecipe,
    TaskRecipe,
};

pub const METHOD: Method = Method {
    style: MethodStyle::Teaching,
    anchors: "",
    starts: 2,
    stages: &[
        CENTRES,
        PAIR_EDGES,
        StageRecipe { name: "first cross", ..gitelson::TOP_EDGES },
        StageRecipe { name: "first corners", ..gitelson::TOP_CORNERS },
        MIDDLE_EDGES,
        LAST_CROSS,
        ORDER_CROSS,
        PLACE_CORNERS,
        TWIST_CORNERS,
        lines::ARRANGE_CENTRES,
    ],
};

const CENTRES: StageRecipe = StageRecipe {
    name: "centres",
    aim: "Gather the four centre pieces of each colour, on faces arranged as the corners require.",
    tasks: &[centre("U"), centre("D"), centre("F"), centre("R"), centre("B")],
};

const fn centre(face: &'static str) -> TaskRecipe {
    TaskRecipe {
        goal: Condition::Facing,
        pieces: face,
        pace: Pace::OneByOne,
        grip: Holding::ANY,
        by_sight: Some(BySight {
            layers: "U D L R F B 2U 2D 2L 2R 2F 2B",
            most_turns: 3,
            why: "Slide the marked piece from the {from} to the {to}, where its colour is being gathered.",
        }),
        spin_why: "Turn the whole cube so that the centre being built is at the {home}, the marked piece at the {to}.",
        setups: "U D L R F B",
        setup_why: "Turn outer layers, which spoils no centre, to line up the marked piece and a gap for it.",
        algorithms: CYCLE_CENTRES,
    }
}

const CYCLE_CENTRES: &[AlgorithmRecipe] = &[AlgorithmRecipe::new(
    "2R U' 2L' U 2R' U' 2L U",
    "Cycle just three centre pieces, taking the marked one from the {from} to the {to}.",
)
.if_more_follows("The marked piece is opposite its centre. Cycle it to the {to} first.")];

const PAIR_EDGES: StageRecipe = StageRecipe {
    name: "pair edges",
    aim: "Join the two halves of every edge. After that, outer turns treat the cube as a 3x3x3.",
    tasks: &[TaskRecipe {
        goal: Condition::Paired,
        pieces: "UF UR UB UL FR FL BL BR DF DR DB DL",
        pace: Pace::OneByOne,
        grip: Holding {
            why: "Hold the cube with the face that will be finished first on top.",
            ..Holding::FIRST_LAYER_UP
        },
        spin_why: "Turn the whole cube, so that fewer turns bring the marked halves to the front.",
        setups: "U D L R F B",
        setup_why: "With outer turns, bring the marked halves to the front left and front right, level.",
        algorithms: &[AlgorithmRecipe::new(
            "Uw' R U R' F R' F' R Uw",
            "Slice the halves to one edge, flip that edge, and slice back to mend the centres.",
        )],
        ..TaskRecipe::USUAL
    }],
};

const MIDDLE_EDGES: StageRecipe = StageRecipe {
    name: "middle edges",
    aim: "With the finished layer at the bottom, bring four edges down into the middle layers.",
    tasks: &[TaskRecipe {
        pieces: "FR FL BL BR",
        pace: Pace::OneByOne,
        grip: Holding::LAST_LAYER_UP,
        spin_why: "Turn the whole cube so that the marked edge's place is at the front right.",
        setups: "U",
        setup_why: "Turn the top layer until the marked edge is in front.",
        algorithms: &[
            AlgorithmRecipe::new(gitelson::EDGE_TO_RIGHT, "The edge matches the front centre: lower it to the front right that way round.")
                .taking("UF"),
            AlgorithmRecipe::new("F' U2 L' U L U2 F", "The edge's top matches the front centre: turn it over on its way to the front right.")
                .taking("UF"),
AlgorithmRecipe::new(gitelson::EDGE_TO_RIGHT, gitelson::LIFT_EDGE).taking("FR"),
], ..TaskRecipe::USUAL
    }],
};

const LAST_EDGES: &str = "UF UR UB UL";
const LAST_CORNERS: &str = "UFR UFL UBL UBR";

const LAST_CROSS: StageRecipe = StageRecipe {
    name: "last cross",
    aim: "Flip the top edges until all four show the top colour on top, in any order.",
    tasks: &[TaskRecipe {
        goal: Condition::Facing,
        pieces: LAST_EDGES,
        grip: Holding::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new("2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", EDGE_PARITY)
                .when("a flipped edge is in front")
                .if_more_follows(EDGE_PARITY)
                .opening(),
            AlgorithmRecipe::new(
                "B L U L' U' B'",
                "Flip the front and back edges, so that their top colour faces up.",
            )
            .when("the edges to flip are at the front and back"),
            AlgorithmRecipe::new(
                "B U L U' L' B'",
                "Flip the back and left edges, so that their top colour faces up.",
            )
            .when("the edges to flip are at the back and left"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const EDGE_PARITY: &str =
    "Parity: an odd number of edges is flipped, as on no 3x3x3. Flip the front one alone.";

const SWAP_EDGES: AlgorithmRecipe = AlgorithmRecipe::new(
    "F' U' F U' F' U2 F U'",
    "Swap the right and back edges; the corners may move.",
)
.when("the edges to swap are at the right and back");

const ORDER_CROSS: StageRecipe = StageRecipe {
    name: "order last cross",
    aim: "Swap the top edges until each matches the centre on its side.",
    tasks: &[TaskRecipe {
        pieces: LAST_EDGES,
        grip: Holding::LAST_LAYER_UP,
        setups: "U",
        setup_why: "Turn the top layer so that swapping the two marked edges will help.",
        algorithms: &[SWAP_EDGES],
        ..TaskRecipe::USUAL
    }],
};

const PLACE_CORNERS: StageRecipe = StageRecipe {
    name: "place last corners",
    aim: "Put each top corner between the centres of its three colours, however it is twisted.",
    tasks: &[TaskRecipe {
        goal: Condition::Placed,
        pieces: LAST_CORNERS,
        grip: Holding::LAST_LAYER_UP,
        setups: "U",
        setup_why: "Turn the top layer, on the way to putting the cross back in order.",
        algorithms: &[
            AlgorithmRecipe::new("2R2 U2 2R2 Uw2 2R2 2U2", CORNER_PARITY)
                .when("the edges to exchange are at the front and back")
                .if_more_follows(CORNER_PARITY)
                .opening(),
            AlgorithmRecipe {
                why: "Put the cross back in order: swap the right and back edges. Corners move too.",
                ..SWAP_EDGES
            },
            AlgorithmRecipe::new(
                "U R U' L' U R' U' L",
                "Move the three marked corners round; the front right one stays.",
            )
            .when("the corner that is to stay is at the front right"),
            // As printed, it ends in B and leaves the back half turned.
            AlgorithmRecipe::new(
                "B L U L' U' L U L' U' L U L' U' B'",
                "Swap the two front corners, and the two back ones.",
            )
            .when("the two front corners belong in each other's places"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const CORNER_PARITY: &str =
    "Parity: the corners are one swap out, as on no 3x3x3. Swap two edges, then redo the cross.";

const TWIST_CORNERS: StageRecipe = StageRecipe {
    name: "twist last corners",
    aim: "With the last layer in front, twist its corners two at a time until they match.",
    tasks: &[TaskRecipe {
        pieces: "FUR FUL FDL FDR",
        grip: Holding::LAST_LAYER_IN_FRONT,
        algorithms: &[AlgorithmRecipe::new(
            "R F R' F R F2 R' L' F' L F' L' F2 L",
            "Twist the top left corner clockwise and the bottom left one anticlockwise.",
        )
        .when("the two corners to twist are on the left")],
        ..TaskRecipe::USUAL
    }],
};
