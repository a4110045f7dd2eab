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
    aim: "Put the four corners of the first colour on top, so that they match along the sides too.",
    tips: &["Hold {first} on top. Any one {first} corner is right to begin with, and gives the \
         colours of two sides. Every case is the same three beats: lower the corner's place, turn \
         the corner into it, and lift it. A corner that is wrong on top, or whose {first} sticker \
         faces down, must first be knocked to a side by any of them."],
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
            corner("R' D' R").named("Below, facing right"),
            corner("F D F'").named("Below, facing you"),
            corner("R' D R").named("To the left"),
            corner("F D' F'").named("Behind"),
            corner("R' D2 R").named("Across, by the right"),
            corner("F D2 F'").named("Across, by the front"),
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
    tips: &[
        "The lower two layers are free to turn, and the side centres do not matter yet: match the \
         edges to the top corners. To get an edge out of a wrong place on top, put any other in.",
    ],
    tasks: &[TaskRecipe {
        pieces: TOP_EDGES,
        pace: Pace::AllButOne,
        setups: "D E",
        setup_why: "Turn the free lower layers to bring the marked edge within reach.",
        algorithms: &[
            top_edge("F E F'").named("Below, by the right"),
            top_edge("F E' F'").named("At the back right"),
            top_edge("F' E F").named("At the back left"),
            top_edge("F' E' F").named("Below, by the left"),
            top_edge("M D M'").named("At the bottom left"),
            top_edge("M D' M'").named("At the bottom right"),
            top_edge("M D2 M'").named("Below, facing down"),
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
    tips: &[
        "First put the corners in order: turn the bottom until two of them are under their own \
         top corners, and swap the other two. Then twist them. For a pattern that is not \
         pictured, make either algorithm for three corners, and look again.",
    ],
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
                )
                .named("Swap neighbours")
                .because("The front and the back take turns to hide a corner while the bottom moves. With a last turn of the bottom, that comes to one swap."),
                AlgorithmRecipe::new(
                    "F D L D' L' F'",
                    "Order the bottom corners by a diagonal swap; twists can wait.",
                )
                .named("Swap diagonally")
                .because("Between F and F', four turns swap the corners in two pairs. With a last turn of the bottom, that comes to one diagonal swap."),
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
                )
                .named("Three anticlockwise")
                .because("A top corner rides once round the bottom and goes back, twisting three corners on the way."),
                AlgorithmRecipe::new(
                    "R' D2 R D R' D R",
                    "Twist three bottom corners clockwise, keeping their order.",
                )
                .named("Three clockwise")
                .because("It is the anticlockwise algorithm backwards."),
                AlgorithmRecipe::new(
                    "R' D' R D' R' D R D' R' D2 R",
                    "Twist all four bottom corners, two each way, keeping their order.",
                )
                .named("All four")
                .because("It is the anticlockwise algorithm twice over, with the turns that cancel left out."),
            ],
            ..TaskRecipe::USUAL
        },
    ],
};

const BOTTOM_EDGES: StageRecipe = StageRecipe {
    name: "bottom edges",
    aim: "Put in the four bottom edges. Working under the open slot keeps the top safe.",
    tips: &[
        "Hold the open slot at the top front, and turn the bottom layer until the place to fill \
         is under it. Turn the middle layer to bring the edge into position. An edge that is \
         wrong in the bottom comes out when another is put in its place.",
    ],
    tasks: &[TaskRecipe {
        pieces: "DF DR DB DL",
        pace: Pace::OneByOne,
        setups: "D E",
        setup_why: "Bring the marked edge's place under the slot, and the edge near it.",
        algorithms: &[
            through_slot("F E F'").named("At the back left"),
            through_slot("F E' F'").named("In the slot, by the right"),
            through_slot("F' E F").named("In the slot, by the left"),
            through_slot("F' E' F").named("At the back right"),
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
    tips: &[
        "Hold the slot at the top front, and turn the middle layer until the edge lies as in a \
         picture.",
    ],
    tasks: &[TaskRecipe {
        pieces: TOP_EDGES,
        pace: Pace::OneByOne,
        setups: "E",
        setup_why: "Turn the middle layer to bring the marked edge behind the slot's side.",
        algorithms: &[
            AlgorithmRecipe::new("F E F2 E F", CLOSE_SLOT).named("One way round"),
            AlgorithmRecipe::new("F' E' F2 E' F'", CLOSE_SLOT).named("The other way round"),
            AlgorithmRecipe::new(
                "F E F E F E F",
                "The marked edge is in the slot, but flipped: take it once round.",
            )
            .named("Flipped in the slot"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const CLOSE_SLOT: &str = "Lift the marked edge into the slot; the edge below comes back.";

const MIDDLE_EDGES: StageRecipe = StageRecipe {
    name: "middle edges",
    aim: "Put the middle layer's edges and centres in place, then flip the edges that need it.",
    tips: &[
        "Turn the middle layer until its centres match, to see which edges are out of place. Put \
         them in order first, however they are flipped; then flip them two at a time.",
    ],
    tasks: &[
        TaskRecipe {
            goal: Condition::Placed,
            pieces: "FR FL BL BR F",
            setups: "E",
            setup_why: "Turn the middle layer, ready for reordering its edges.",
            algorithms: &[
                AlgorithmRecipe::new("F2 E F2", CYCLE_MIDDLE)
                .named("Three edges"),
                AlgorithmRecipe::new("F2 E' F2", CYCLE_MIDDLE)
                .named("Three edges, the other way"),
                AlgorithmRecipe::new(
                    "F2 E2 F2",
                    "Swap middle edges in pairs; the second half turn restores the rest.",
                )
                .named("Two pairs"),
            ],
            ..TaskRecipe::USUAL
        },
        TaskRecipe {
            pieces: "FR FL BL BR",
            algorithms: &[
                AlgorithmRecipe::new("(E F)2 E F2 (E' F)2 E' F2", FLIP_MIDDLE)
                .named("Flip two")
                .because("The first half takes two edges round the slice, turning them over; the second half, its mirror image, mends the rest."),
                AlgorithmRecipe::new("[R2: (E F)2 E F2 (E' F)2 E' F2]", FLIP_MIDDLE)
                .named("Flip two, diagonally")
                .because("R2 brings the two edges to one side for the same algorithm, and R2 takes them back."),
            ],
            ..TaskRecipe::USUAL
        },
    ],
};

const CYCLE_MIDDLE: &str = "Reorder the middle edges; the second half turn restores the rest.";
const FLIP_MIDDLE: &str = "Flip the two marked edges where they are; everything else comes back.";
