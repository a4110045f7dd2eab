//! Layer by layer with slice moves, after Selim Tezel's "Rubik's Cube: Secrets Revealed".

use super::{gitelson, lines};
use crate::solver::method::recipe::{
    AlgorithmRecipe, AlgorithmUse, Condition, GripRecipe, Method, MethodStyle, Pace, StageRecipe,
    TaskRecipe,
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

const UNDER_ITS_PLACE: &str = "the edge is at the bottom front, under its place";

const TOP_EDGES: StageRecipe = StageRecipe {
    name: "top edges",
    aim: "Make a cross of the first colour on top, matching the side centres. Fetch each edge from below.",
    tips: &[
        "Hold the {first} centre on top. The Standard Move has four beats: escape, come down, \
         lock on, come up. The middle slice does the lifting, so no other top piece is disturbed.",
    ],
    tasks: &[TaskRecipe {
        pieces: "UF UR UB UL",
        pace: Pace::OneByOne,
        spin_why: "Turn the whole cube so that the marked edge's place is at the top front.",
        setups: "D",
        setup_why: "Turn the bottom layer until the marked edge is in front, right under its place.",
        algorithms: &[
            AlgorithmRecipe::new(STANDARD, "Standard Move: the edge steps aside, its place comes down, and they go up together.")
                .when(UNDER_ITS_PLACE)
                .named("Standard Move")
                .spotted("The edge is in the bottom layer, with its {first} sticker on the side.").taking("DF"),
            AlgorithmRecipe::new("D M D M'", "The top colour faces down. The Catapult Move flips the edge, so that it faces you.")
                .then(STANDARD)
                .when(UNDER_ITS_PLACE)
                .named("Catapult Move")
                .spotted("The edge is in the bottom layer, with its {first} sticker facing down.")
                .because("The edge steps aside, goes on to the back while the slice is down, and is swung to the front, turned over, as the slice comes up.").taking("DF"),
            AlgorithmRecipe::new(STANDARD, "The marked edge is on top, but wrong. The Standard Move drops it to the bottom.")
                .then("D (D M D M') (D M D' M')")
                .when("the marked edge is at the top front")
                .named("Wrong on top")
                .called("Standard Move")
                .spotted("A {first} edge is in the top layer, but flipped or over the wrong centre.").taking("UF"),
            // Our addition: his two moves cannot reach an edge in the equator.
            AlgorithmRecipe::new(EQUATOR_I, "The marked edge is in the middle layer. Equator Move I drops it to the bottom.")
                .then("D (D M D' M')")
                .when("the marked edge is at the front right")
                .named("In the equator")
                .called("Equator Move I")
                .spotted("A {first} edge is in the middle layer.").taking("FR"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const EQUATOR: StageRecipe = StageRecipe {
    name: "equator",
    aim: "Finish the middle layer by bringing its four edges up from the bottom.",
    tips: &[
        "Keep {first} on top. Find a bottom edge without {last}. Face the centre that has its \
         side colour, and turn the bottom layer until the edge is under the centre that has its \
         bottom colour, on the right or the left.",
    ],
    tasks: &[TaskRecipe {
        pieces: "FR FL BL BR",
        pace: Pace::OneByOne,
        spin_why: "Turn the whole cube to face the matching centre, as the side of the marked edge asks.",
        setups: "D",
        setup_why: "Turn the bottom layer until the marked edge is under the centre that matches its bottom.",
        algorithms: &[
            AlgorithmRecipe::new(EQUATOR_I, "Equator Move I: lift the edge from the bottom right to the front right, then mend the top.")
                .named("Equator Move I")
                .because("The first three turns lower the place and put the edge in it, the next three raise it again, and the last three mend the top edge that this cost.")
                .taking("DR"),
            AlgorithmRecipe::new("F' D M' D' M F M' D M", "Equator Move II: lift the edge from the bottom left to the front left, then mend the top.")
                .named("Equator Move II")
                .because("It is Equator Move I in a mirror.")
                .taking("DL"),
            AlgorithmRecipe::new(EQUATOR_I, DROP_EDGE)
                .taking("FR")
                .then("D y F' D M' D' M F M' D M")
                .when("the marked edge is at the front right")
                .named("Stuck in the equator")
                .called("Equator Move I")
                .spotted("An edge without {last} is in the equator, but flipped or in the wrong place."),
        ],
        ..TaskRecipe::USUAL
    }],
};

const DROP_EDGE: &str =
    "The marked edge is in the equator, but wrong. Lifting another into its place drops it.";

const PLACE_CORNERS: StageRecipe = StageRecipe {
    name: "place last corners",
    aim: "Put each corner of the last layer between its three centres, however it is twisted.",
    tips: &[
        "Hold the unfinished layer facing you, and turn it until as many corners as possible lie \
         between their own centres. Swap neighbours until all four do.",
    ],
    tasks: &[TaskRecipe {
        goal: Condition::Placed,
        pieces: "FUR FUL FDL FDR",
        grip: GripRecipe::LAST_LAYER_IN_FRONT,
        setups: "F",
        setup_why: "Turn the front layer so that swapping the two marked corners will help.",
        algorithms: &[AlgorithmRecipe::new(
            "R' F' R F Uw F U' F' E F",
            "Corner Swap Move: exchange the two right corners, keeping the equator.",
        )
                .named("Corner Swap Move")
                .spotted("Two neighbouring corners belong in each other's places. For two diagonal ones, swap any neighbours first.")
                .because("His basic swap costs an edge of the equator. Turning the equator along with the top keeps that edge out of harm's way.")
        .when("the two corners to swap are on the right")],
        ..TaskRecipe::USUAL
    }],
};

const PLACE_EDGES: StageRecipe = StageRecipe {
    name: "place last edges",
    aim: "Put each edge of the last layer between its two centres, even if it is flipped.",
    tips: &[
        "Hold the unfinished layer at the bottom. An edge is in place if it has the colour of the \
         centre on its side, either way round.",
    ],
    tasks: &[TaskRecipe {
        goal: Condition::Placed,
        pieces: "DF DR DB DL",
        algorithms: &[
            AlgorithmRecipe::new(
                "M D M' D2 M D M'",
                "Move the three marked edges round: left to right, right to back, back to left.",
            )
                .named("Three edges, to the right")
                .spotted("One edge is in place. With it in front, the left edge belongs on the right.")
                .because("Each M brings a top edge down and each M' takes it back, so only bottom edges are traded. The bottom makes one full turn, so its corners come home.")
            .when(STAYS_IN_FRONT),
            AlgorithmRecipe::new(
                "M D' M' D2 M D' M'",
                "Move the three marked edges round: right to left, left to back, back to right.",
            )
                .named("Three edges, to the left")
                .spotted("One edge is in place. With it in front, the right edge belongs on the left.")
                .because("It is the same, with the quarter turns of the bottom reversed.")
            .when(STAYS_IN_FRONT),
            AlgorithmRecipe::new("M D M' D2 M D M'", PLACE_ONE)
                .then("y M D M' D2 M D M'")
                .named("Opposites")
                .spotted("No edge is in place, and each belongs on the far side."),
            AlgorithmRecipe::new("M D M' D2 M D M'", PLACE_ONE)
                .then("y' M D M' D2 M D M'")
                .when("the bottom front edge belongs on the right")
                .named("Neighbours")
                .spotted("No edge is in place, and each belongs on a side next to its own."),
        ],
        choice: AlgorithmUse::ByCase,
        ..TaskRecipe::USUAL
    }],
};

const STAYS_IN_FRONT: &str = "the bottom edge that is in place is in front";
const PLACE_ONE: &str =
    "No bottom edge is in place yet. Moving any three of them round places one.";

const TWIST_CORNERS: StageRecipe = StageRecipe {
    name: "twist last corners",
    aim: "Twist the corners two at a time. Undoing the first twist on the second restores the rest.",
    tips: &[
        "Hold the unfinished layer on top. Each move puts the front right corner right and passes \
         its twist on to the corner behind it. Work round the layer; the last two always come \
         right together.",
    ],
    tasks: &[TaskRecipe {
        pieces: "UFR UFL UBL UBR",
        grip: GripRecipe::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new("(R' D R D' R' D R) U (R' D' R D R' D' R) U'", "Twist the front right corner clockwise, then the back right one the other way.")
                .named("Clockwise first")
                .because("The first bracket twists one corner and upsets the lower layers. The top then offers another, and the same turns backwards twist that one the other way and restore the rest.")
                .when(TWIST_ON_RIGHT),
            AlgorithmRecipe::new("(R' D' R D R' D' R) U (R' D R D' R' D R) U'", "Twist the front right corner anticlockwise, then the back right one the other way.")
                .named("Anticlockwise first")
                .because("It is the same two brackets in the other order.")
                .when(TWIST_ON_RIGHT),
        ],
        ..TaskRecipe::USUAL
    }],
};

const TWIST_ON_RIGHT: &str = "the two corners to twist are on the right";

const FLIP_EDGES: StageRecipe = StageRecipe {
    name: "flip last edges",
    aim: "Flip the edges two at a time. Undoing the first flip on the second restores the rest.",
    tips: &[
        "Edges are flipped two at a time. If all four are wrong, make either move twice.",
    ],
    tasks: &[TaskRecipe {
        pieces: "UF UR UB UL",
        grip: GripRecipe::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new(
                "(M D2 M' D M D' M') U2 (M D M' D' M D2 M') U2",
                "Flip the front edge, bring the back edge there, and do it all backwards.",
            )
                .named("Opposites")
                .because("The first bracket flips one edge and upsets the lower layers. The top then offers another, and the same turns backwards flip that one and restore the rest.")
            .when("the edges to flip are at the front and back"),
            AlgorithmRecipe::new(
                "(M D2 M' D M D' M') U (M D M' D' M D2 M') U'",
                "Flip the front edge, bring the right edge there, and do it all backwards.",
            )
                .named("Neighbours")
                .because("Only the turn of the top differs: it offers the right edge, not the back one.")
            .when("the edges to flip are at the front and right"),
        ],
        ..TaskRecipe::USUAL
    }],
};
