//! The 4x4x4 by reduction to a 3x3x3, after Jonathan Bowen's 1983 card.
//!
//! His first four steps have no algorithms and he has neither parity, so those are our additions.

use super::{gitelson, lines};
use crate::solver::method::recipe::{
    AlgorithmRecipe, BySight, Condition, GripRecipe, Method, MethodStyle, Pace, StageRecipe,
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
    tips: &[
        "No centre is fixed, so the corners must tell you which colour goes where: colours that \
         never share a corner are opposite, and any one corner shows the order of three. Build \
         {first}, then {last}, then the sides.",
        "Most pieces slide in with an inner slice, a turn of the face, and the slice back. The \
         algorithm is for when that would break a finished centre.",
    ],
    tasks: &[centre("U"), centre("D"), centre("F"), centre("R"), centre("B")],
};

const fn centre(face: &'static str) -> TaskRecipe {
    TaskRecipe {
        goal: Condition::Facing,
        pieces: face,
        pace: Pace::OneByOne,
        grip: GripRecipe::ANY,
        by_sight: Some(BySight {
            layers: "U D L R F B 2U 2D 2L 2R 2F 2B",
            most_turns: 3,
            why: "Slide the marked piece from the {from} to the {to}, where its colour is being gathered.",
        }),
        spin_why: "Turn the whole cube so that the centre being built is at the {home}, the marked piece at the {to}.",
        setups: "U D L R F B",
        setup_why: "Turn outer layers, which spoils no centre, to line up the marked piece and a gap for it.",
        algorithms: CYCLE_CENTRES,
        ..TaskRecipe::USUAL
    }
}

const CYCLE_CENTRES: &[AlgorithmRecipe] = &[AlgorithmRecipe::new(
    "2R U' 2L' U 2R' U' 2L U",
    "Cycle just three centre pieces, taking the marked one from the {from} to the {to}.",
)
                .named("One centre piece")
                .because("The two inner slices take turns to lift a piece while the top moves. Each goes back, so only three centre pieces change places.")
.if_more_follows("The marked piece is opposite its centre. Cycle it to the {to} first.")];

const PAIR_EDGES: StageRecipe = StageRecipe {
    name: "pair edges",
    aim: "Join the two halves of every edge. After that, outer turns treat the cube as a 3x3x3.",
    tips: &[
        "Outer turns never part a pair or spoil a centre, so use them freely to bring two halves \
         into position. From here on, a pair counts as one edge and four centre pieces as one \
         centre.",
    ],
    tasks: &[TaskRecipe {
        goal: Condition::Paired,
        pieces: "UF UR UB UL FR FL BL BR DF DR DB DL",
        pace: Pace::OneByOne,
        spin_why: "Turn the whole cube, so that fewer turns bring the marked halves to the front.",
        setups: "U D L R F B",
        setup_why: "With outer turns, bring the marked halves to the front left and front right, level.",
        algorithms: &[AlgorithmRecipe::new(
            "Uw' R U R' F R' F' R Uw",
            "Slice the halves to one edge, flip that edge, and slice back to mend the centres.",
        )
        .named("Two halves")
        .spotted(
            "The halves of one edge are at the front left and the front right, in the same layer.",
        )],
        ..TaskRecipe::USUAL
    }],
};

const MIDDLE_EDGES: StageRecipe = StageRecipe {
    name: "middle edges",
    aim: "With the first colour at the bottom, bring four edges down into the middle layers.",
    tips: &[
        "Turn the cube over, so that {last} is on top. Find a top edge without {last}, hold its \
         place at the front right, and turn the top layer until the edge is in front.",
    ],
    tasks: &[TaskRecipe {
        pieces: "FR FL BL BR",
        pace: Pace::OneByOne,
        grip: GripRecipe::LAST_LAYER_UP,
        spin_why: "Turn the whole cube so that the marked edge's place is at the front right.",
        setups: "U",
        setup_why: "Turn the top layer until the marked edge is in front.",
        algorithms: &[
            AlgorithmRecipe::new(gitelson::EDGE_TO_RIGHT, "The edge matches the front centre: lower it to the front right that way round.")
                .when("its place is at the front right, and the edge at the top front")
                .named("Front colour in front")
                .taking("UF"),
            AlgorithmRecipe::new("F' U2 L' U L U2 F", "The edge's top matches the front centre: turn it over on its way to the front right.")
                .when("its place is at the front right, and the edge at the top front")
                .named("Front colour on top")
                .taking("UF"),
            gitelson::LIFT_EDGE,
        ],
        ..TaskRecipe::USUAL
    }],
};

const LAST_EDGES: &str = "UF UR UB UL";
const LAST_CORNERS: &str = "UFR UFL UBL UBR";

const LAST_CROSS: StageRecipe = StageRecipe {
    name: "last cross",
    aim: "Flip the top edges until all four show the last colour on top, in any order.",
    tips: &[
        "Look only at the edges. If an odd number show {last} on top, begin with the parity \
         algorithm. If none does, make either of the others, and look again.",
    ],
    tasks: &[TaskRecipe {
        goal: Condition::Facing,
        pieces: LAST_EDGES,
        grip: GripRecipe::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new("2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", EDGE_PARITY)
                .named("Edge parity")
                .spotted("One or three edges show {last} on top.")
                .because("The inner slices make an odd number of quarter turns in all, which swaps the two halves of one edge. No outer turn can do that.")
                .when("a flipped edge is in front")
                .if_more_follows(EDGE_PARITY)
                .opening(),
            AlgorithmRecipe::new(
                "B L U L' U' B'",
                "Flip the front and back edges, so that their top colour faces up.",
            )
                .named("Line")
                .because("B tips an edge out of the top, four turns trade it for another, and B' brings that one up the other way round.")
            .when("the edges to flip are at the front and back"),
            AlgorithmRecipe::new(
                "B U L U' L' B'",
                "Flip the back and left edges, so that their top colour faces up.",
            )
                .named("Hook")
                .because("It is the algorithm for the line, backwards.")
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
                .named("Two neighbours")
                .because("A bottom corner and its edge ride once round the top and go back; on the way two top edges change places.")
.when("the edges to swap are at the right and back");

const ORDER_CROSS: StageRecipe = StageRecipe {
    name: "order last cross",
    aim: "Swap the top edges until each matches the centre on its side.",
    tips: &[
        "Turn the top layer until two edges match their centres. If the other two are opposite \
         each other, swap any two neighbours first, and look again.",
    ],
    tasks: &[TaskRecipe {
        pieces: LAST_EDGES,
        grip: GripRecipe::LAST_LAYER_UP,
        setups: "U",
        setup_why: "Turn the top layer so that swapping the two marked edges will help.",
        algorithms: &[SWAP_EDGES],
        ..TaskRecipe::USUAL
    }],
};

const PLACE_CORNERS: StageRecipe = StageRecipe {
    name: "place last corners",
    aim: "Put each top corner between the centres of its three colours, however it is twisted.",
    tips: &[
        "Count the corners that lie between their own centres. With one, move the other three \
         round, once or twice. With two, you have parity. With none, swap two pairs or move any \
         three, and look again.",
    ],
    tasks: &[TaskRecipe {
        goal: Condition::Placed,
        pieces: LAST_CORNERS,
        grip: GripRecipe::LAST_LAYER_UP,
        setups: "U",
        setup_why: "Turn the top layer, on the way to putting the cross back in order.",
        algorithms: &[
            AlgorithmRecipe::new("2R2 U2 2R2 Uw2 2R2 2U2", CORNER_PARITY)
                .then("(F' U' F U' F' U2 F U') U y (F' U' F U' F' U2 F U')")
                .named("Corner parity")
                .spotted("Two corners are in place and two are not, or all four must move round in one ring.")
                .because("Half turns of inner slices swap two edges and no corner. Putting the cross back in order then swaps corners as well.")
                .when("the edges to exchange are at the front and back")
                .if_more_follows(CORNER_PARITY)
                .opening(),
            AlgorithmRecipe {
                why: "Put the cross back in order: swap the right and back edges. Corners move too.",
                name: "",
                called: SWAP_EDGES.name,
                ..SWAP_EDGES
            },
            AlgorithmRecipe::new(
                "U R U' L' U R' U' L",
                "Move the three marked corners round; the front right one stays.",
            )
                .named("Three corners")
                .because("The right and left sides take turns to hide a corner while the top moves, so three corners move on and the edges come back.")
            .when("the corner that is to stay is at the front right"),
            // As printed, it ends in B and leaves the back half turned.
            AlgorithmRecipe::new(
                "B L U L' U' L U L' U' L U L' U' B'",
                "Swap the two front corners, and the two back ones.",
            )
                .named("Two pairs")
                .because("The four turns in the middle move three edges and swap two pairs of corners. Three goes bring the edges home, but not the corners.")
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
    tips: &[
        "Hold the unfinished layer facing you. Make the algorithm once or twice, until the top \
         left corner is right; then turn the whole cube like a wheel, and go on with the next.",
    ],
    tasks: &[TaskRecipe {
        pieces: "FUR FUL FDL FDR",
        grip: GripRecipe::LAST_LAYER_IN_FRONT,
        algorithms: &[AlgorithmRecipe::new(
            "R F R' F R F2 R' L' F' L F' L' F2 L",
            "Twist the top left corner clockwise and the bottom left one anticlockwise.",
        )
                .named("Two corners")
                .because("The first half twists three corners one way. The second is its mirror image, and twists three back; two corners get both, and so neither.")
        .when("the two corners to twist are on the left")],
        ..TaskRecipe::USUAL
    }],
};
