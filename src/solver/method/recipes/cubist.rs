//! Corners first, in the order of Ideal's 1981 solution booklet.

use super::lines;
use crate::solver::method::recipe::{
    AlgorithmRecipe, BySight, Condition, Method, MethodStyle, Pace, StageRecipe, TaskRecipe,
};

pub const METHOD: Method = Method {
    style: MethodStyle::Cancelling,
    anchors: "U",
    starts: 24,
    stages: &[
        TOP_CORNERS,
        THREE_TOP_EDGES,
        BOTTOM_CORNERS,
        BOTTOM_EDGES,
        LAST_TOP_EDGE,
        MIDDLE_EDGES,
        lines::TURN_CENTRES,
    ],
};

/// For the 2x2x2.
pub const CORNERS_ONLY: Method =
    Method { anchors: "", stages: &[TOP_CORNERS, BOTTOM_CORNERS], ..METHOD };

const TOP_CORNERS: StageRecipe = StageRecipe {
    name: "top corners",
    aim: "Put the four top corners in place, so that they match on top and along the sides.",
    tasks: &[TaskRecipe {
        pieces: "UFR UFL UBL UBR",
        pace: Pace::OneByOne,
        by_sight: Some(BySight {
            layers: "U D L R F B",
            most_turns: 2,
            why: "Bring the marked corner to the {home}, top colour up.",
        }),
        setups: "D",
        setup_why: "Turn the bottom layer to bring the marked corner near its place.",
        algorithms: &[
            corner("R' D' R"),
            corner("F D F'"),
            corner("R' D R"),
            corner("F D' F'"),
            corner("R' D2 R"),
            corner("F D2 F'"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const fn corner(turns: &'static str) -> AlgorithmRecipe {
    AlgorithmRecipe::new(turns, "Lower the marked corner's place, turn the corner in, and lift it.")
        .if_more_follows("First get the marked corner to the bottom, top colour sideways.")
}

const TOP_EDGES: &str = "UF UR UB UL";

const THREE_TOP_EDGES: StageRecipe = StageRecipe {
    name: "three top edges",
    aim: "Put three edges between the top corners. The fourth place stays open as a slot.",
    tasks: &[TaskRecipe {
        pieces: TOP_EDGES,
        pace: Pace::AllButOne,
        setups: "D E",
        setup_why: "Turn the free lower layers to bring the marked edge within reach.",
        algorithms: &[
            top_edge("F E F'"),
            top_edge("F E' F'"),
            top_edge("F' E F"),
            top_edge("F' E' F"),
            top_edge("M D M'"),
            top_edge("M D' M'"),
            top_edge("M D2 M'"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const fn top_edge(turns: &'static str) -> AlgorithmRecipe {
    AlgorithmRecipe::new(turns, "Lower the marked edge's place, turn the edge in, and lift it.")
        .if_more_follows("The marked edge is out of reach: first move it to a better spot.")
}

const LOWER_CORNERS: &str = "DFR DFL DBL DBR";

const BOTTOM_CORNERS: StageRecipe = StageRecipe {
    name: "bottom corners",
    aim: "Put each bottom corner under its top corner, then twist them until they match.",
    tasks: &[
        TaskRecipe {
            goal: Condition::Placed,
            pieces: LOWER_CORNERS,
            setups: "D",
            setup_why: "Turn the bottom layer so that one swap will put all its corners in order.",
            algorithms: &[
                AlgorithmRecipe::new(
                    "F D' B' D F' D' B",
                    "Order the bottom corners by swapping neighbours; twists can wait.",
                ),
                AlgorithmRecipe::new(
                    "F D L D' L' F'",
                    "Order the bottom corners by a diagonal swap; twists can wait.",
                ),
            ],
            ..TaskRecipe::USUAL
        },
        TaskRecipe {
            pieces: LOWER_CORNERS,
            setups: "D",
            setup_why: "Turn the bottom layer, ready for twisting its corners.",
            algorithms: &[
                AlgorithmRecipe::new(
                    "R' D' R D' R' D2 R",
                    "Twist three bottom corners anticlockwise, keeping their order.",
                ),
                AlgorithmRecipe::new(
                    "R' D2 R D R' D R",
                    "Twist three bottom corners clockwise, keeping their order.",
                ),
                AlgorithmRecipe::new(
                    "R' D' R D' R' D R D' R' D2 R",
                    "Twist all four bottom corners, two each way, keeping their order.",
                ),
            ],
            ..TaskRecipe::USUAL
        },
    ],
};

const BOTTOM_EDGES: StageRecipe = StageRecipe {
    name: "bottom edges",
    aim: "Put in the four bottom edges. Working under the open slot keeps the top safe.",
    tasks: &[TaskRecipe {
        pieces: "DF DR DB DL",
        pace: Pace::OneByOne,
        setups: "D E",
        setup_why: "Bring the marked edge's place under the slot, and the edge near it.",
        algorithms: &[
            through_slot("F E F'"),
            through_slot("F E' F'"),
            through_slot("F' E F"),
            through_slot("F' E' F"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const fn through_slot(turns: &'static str) -> AlgorithmRecipe {
    AlgorithmRecipe::new(turns, "Turn the slot's side, slide the marked edge in, and turn back.")
        .if_more_follows("The marked edge is stuck: first pass it out by the slot's side.")
}

const LAST_TOP_EDGE: StageRecipe = StageRecipe {
    name: "last top edge",
    aim: "Close the slot with the last top edge, without losing the bottom edge below it.",
    tasks: &[TaskRecipe {
        pieces: TOP_EDGES,
        pace: Pace::OneByOne,
        setups: "E",
        setup_why: "Turn the middle layer to bring the marked edge behind the slot's side.",
        algorithms: &[
            AlgorithmRecipe::new("F E F2 E F", CLOSE_SLOT),
            AlgorithmRecipe::new("F' E' F2 E' F'", CLOSE_SLOT),
            AlgorithmRecipe::new(
                "F E F E F E F",
                "The marked edge is in the slot, but flipped: take it once round.",
            ),
        ],
        ..TaskRecipe::USUAL
    }],
};

const CLOSE_SLOT: &str = "Lift the marked edge into the slot; the edge below comes back.";

const MIDDLE_EDGES: StageRecipe = StageRecipe {
    name: "middle edges",
    aim: "Put the middle layer's edges and centres in place, then flip the edges that need it.",
    tasks: &[
        TaskRecipe {
            goal: Condition::Placed,
            pieces: "FR FL BL BR F",
            setups: "E",
            setup_why: "Turn the middle layer, ready for reordering its edges.",
            algorithms: &[
                AlgorithmRecipe::new("F2 E F2", CYCLE_MIDDLE),
                AlgorithmRecipe::new("F2 E' F2", CYCLE_MIDDLE),
                AlgorithmRecipe::new(
                    "F2 E2 F2",
                    "Swap middle edges in pairs; the second half turn restores the rest.",
                ),
            ],
            ..TaskRecipe::USUAL
        },
        TaskRecipe {
            pieces: "FR FL BL BR",
            algorithms: &[
                AlgorithmRecipe::new("(E F)2 E F2 (E' F)2 E' F2", FLIP_MIDDLE),
                AlgorithmRecipe::new("[R2: (E F)2 E F2 (E' F)2 E' F2]", FLIP_MIDDLE),
            ],
            ..TaskRecipe::USUAL
        },
    ],
};

const CYCLE_MIDDLE: &str = "Reorder the middle edges; the second half turn restores the rest.";
const FLIP_MIDDLE: &str = "Flip the two marked edges where they are; everything else comes back.";
